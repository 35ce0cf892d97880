/** What would tell the judge which arm wrote an answer. Give the same lists for every arm of a batch. */
export interface Hidden {
  /** Brand terms, matched as whole words in any case. */
  terms?: readonly string[];
  /** Bare, or as `mcp__<server>__<tool>`. */
  toolNames?: readonly string[];
  /** The names of the arms' servers, skills and plugins. */
  names?: readonly string[];
}

/** One replacement for everything, since even "product A" and "product B" would tell the arms apart. */
export const BLANK = '[tool]';

const literal = (text: string): string => text.split(/\s+/).map(RegExp.escape).join('\\s+');

function anyOf(words: readonly string[]): string {
  const longestFirst = [...new Set(words.map((word) => word.trim()))]
    .filter(Boolean)
    .sort((a, b) => b.length - a.length);
  return longestFirst.length === 0 ? '(?!)' : `(?:${longestFirst.map(literal).join('|')})`;
}

/** A function that blanks tool names and brand terms. */
export function blinder({ terms = [], toolNames = [], names = [] }: Hidden): (text: string) => string {
  const bare = [...toolNames.map((name) => name.replace(/^mcp__.+?__/, '')), ...names];
  // A tool called `query` or `search` is also a plain word, so it is blanked only where it is used as a name.
  const plain = bare.filter((name) => /^\p{L}\p{Ll}*$/u.test(name));
  const distinctive = bare.filter((name) => !plain.includes(name));
  const pattern = new RegExp(
    [
      'mcp__[\\w-]+',
      // The tail takes in names such as `brand_search`, which the batch may never have called.
      `(?<![\\p{L}\\p{N}])${anyOf([...terms, ...distinctive])}(?:_\\w+)?(?![\\p{L}\\p{N}])`,
      `(?<=\`)${anyOf(plain)}(?=[\`(])`,
      `\\b${anyOf(plain)}(?= (?:tool|MCP|skill|plugin)\\b)`,
    ].join('|'),
    'giu',
  );
  return (text) => text.replace(pattern, BLANK);
}
