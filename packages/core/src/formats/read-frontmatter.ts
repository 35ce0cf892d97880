import { ConfigError, messageOf } from '../errors.ts';
import { readText, shownPath } from './read-text.ts';

const MAX_MARKDOWN_MIB = 1;
const MAX_FRONTMATTER_CHARS = 65_536;
/** Aliases of aliases multiply, so that a few dozen can stand for gigabytes. */
const MAX_ALIASES = 10;

/** A line's indent, dashes and key. YAML would take a no-break space there, as pasted from a web page, for text. */
const LINE_STRUCTURE = /^[ \u00a0]*(?:-[ \u00a0]+)*(?:[\w-]+:[ \u00a0]+)?/gm;

function countAliases(yaml: string): number {
  const marked = [...yaml.matchAll(/([&*])(?=([^\s,[\]{}]{1,100}))/g)];
  const anchors = new Set(marked.flatMap(([, mark, name]) => (mark === '&' ? [name] : [])));
  return marked.filter(([, mark, name]) => mark === '*' && anchors.has(name)).length;
}

function remedyFor(yaml: string): string {
  if (yaml.includes('\u00a0')) return 'retype its no-break spaces';
  return /(?![\t\n])\p{Cc}/u.test(yaml) ? 'remove its control characters' : 'quote values that hold : or #';
}

/** Splits a Markdown file into its YAML frontmatter, not yet checked, and its trimmed body. */
export async function readFrontmatter(path: string): Promise<{ data: unknown; body: string }> {
  const text = (await readText(path, MAX_MARKDOWN_MIB)).trimStart();
  // gray-matter runs a block that opens with `---js` as code, so only a bare fence counts.
  if (!/^---[ \t]*\n/.test(text) || !/\n---[ \t]*(\n|$)/.test(text)) {
    throw new ConfigError(`${shownPath(path)}: has no frontmatter; start it with YAML between two lines of ---`);
  }
  const yaml = text.slice(0, text.indexOf('\n---'));
  if (yaml.length > MAX_FRONTMATTER_CHARS)
    throw new ConfigError(
      `${shownPath(path)}: the frontmatter is over ${MAX_FRONTMATTER_CHARS} characters; shorten it`,
    );
  if (countAliases(yaml) > MAX_ALIASES)
    throw new ConfigError(
      `${shownPath(path)}: the frontmatter has over ${MAX_ALIASES} aliases; write their values out`,
    );
  const spaced = yaml.replace(LINE_STRUCTURE, (start) => start.replaceAll('\u00a0', ' '));
  const { default: matter } = await import('gray-matter');
  try {
    // Passing options turns off gray-matter's cache, which would hide an error on a second read.
    const { data, content } = matter(spaced + text.slice(yaml.length), { language: 'yaml' });
    return { data, body: content.trim() };
  } catch (error) {
    const cause = messageOf(error).split('\n')[0]?.replace(/:$/, '');
    throw new ConfigError(`${shownPath(path)}: the frontmatter is not valid YAML (${cause}); ${remedyFor(spaced)}`);
  }
}
