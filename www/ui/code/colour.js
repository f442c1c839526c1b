// Splits a line of the listings into what is coloured. It knows only the words that they use.

const KEYWORDS =
  "and|bool|boolean|break|const|continue|def|for|function|if|in|int|is|let|not|of|return|while";
const TOKEN = new RegExp(
  `(?<comment>(?:#|//).*)|(?<keyword>\\b(?:${KEYWORDS})\\b)` +
    `|(?<constant>\\b(?:[Tt]rue|[Ff]alse|None|\\d+)\\b|".*?")|(?<name>\\w+)|.[^\\w#"/]*`,
  "g",
);

/**
 * @param {string} line
 * @returns {{ text: string, kind?: string }[]} Together they are the line.
 */
export function tokensOf(line) {
  return Array.from(line.matchAll(TOKEN), ({ 0: text, groups = {} }) => ({
    text,
    kind: Object.keys(groups).find((kind) => groups[kind]),
  }));
}
