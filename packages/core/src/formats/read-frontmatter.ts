import matter from 'gray-matter';
import { ConfigError, messageOf } from '../errors.ts';
import { readText, shownPath } from './read-text.ts';

const MAX_MARKDOWN_MIB = 1;

/** Splits a Markdown file into its YAML frontmatter, not yet checked, and its trimmed body. */
export async function readFrontmatter(path: string): Promise<{ data: unknown; body: string }> {
  const text = (await readText(path, MAX_MARKDOWN_MIB)).trimStart();
  // gray-matter runs a block that opens with `---js` as code, so only a bare fence counts.
  if (!/^---[ \t]*\n/.test(text) || !/\n---[ \t]*(\n|$)/.test(text)) {
    throw new ConfigError(`${shownPath(path)}: has no frontmatter; start it with YAML between two lines of ---`);
  }
  try {
    // Passing options turns off gray-matter's cache, which would hide an error on a second read.
    const { data, content } = matter(text, { language: 'yaml' });
    return { data, body: content.trim() };
  } catch (error) {
    const cause = messageOf(error).split('\n')[0]?.replace(/:$/, '');
    throw new ConfigError(
      `${shownPath(path)}: the frontmatter is not valid YAML (${cause}); quote values that hold : or #`,
    );
  }
}
