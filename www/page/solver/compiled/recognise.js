// Tells Java, C and C++ from each other, and from every other text.

/** @typedef {"java" | "c" | "cpp"} CompiledLanguage */

const COMMENT_OR_LITERAL =
  /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n]){1,6}'/g;

/** A function's definition with its type first, which Python, JavaScript, Go and Rust never have. */
const TYPED_FUNCTION =
  /(?:\b(?:void|int|bool|_Bool|boolean|char|String)\b|[\w\]]>|\[\])[\s*&]{0,40}[\w:]{1,80} ?\((?:[^(){};]|\([*&] ?\w+\)){0,400}\)[\w\s,.]{0,80}\{/;
/** C#, and Python whose comments quote C. */
const OTHER_LANGUAGE =
  /^[ \t]*def \w+\(|^\s*using System\b|\bConsole\.Write|\[,\]|\.Length\b|\bforeach ?\(/m;
const JAVA =
  /^\s*import java|\bSystem\.|\[\] ?\[\]|\] ?\.length\b|\b(?:public|private) +\w|\bboolean\b/m;
const CPP = [
  /::|\busing +namespace\b|\b(?:class +\w|template ?<|vector ?<|public:|cout\b|new +(?:int|char)\b)/,
  /# *include *<(?:\w+|bits\/.*)>/,
  // A reference or a default value among the parameters.
  /[(,] *(?:int|bool|char|[A-Z][a-z]\w*) *(?:& *\w+ *[,)]|\( *&)|, *(?:int|bool) +\w+ *= *\w+ *\)/,
  // C doesn't take a constant as a global array's length.
  /^const +int +(\w+)\b[\s\S]{0,1000}^(?:static +)?\w+ +\w+ *\[\1\]/m,
];
/** A digit or a blank's mark. It is no bracket or name, and says much about the board. */
const CELL_LITERAL = /^'[\d._ *-]'$/;

/**
 * The code with spaces in place of its comments and of what its literals hold, but for such as
 * `'.'`. Every position stays the same.
 * @param {string} code
 */
export function withoutComments(code) {
  const spaces = (/** @type {string} */ text) => text.replace(/[^\n]/g, " ");
  return code.replace(COMMENT_OR_LITERAL, (text) => {
    if (text[0] === "/") return spaces(text);
    return CELL_LITERAL.test(text) ? text : text[0] + spaces(text.slice(1, -1)) + text[0];
  });
}

/**
 * @param {string} code
 * @returns {CompiledLanguage | undefined}
 */
export function compiledLanguageOf(code) {
  const text = withoutComments(code);
  if (!TYPED_FUNCTION.test(text) || OTHER_LANGUAGE.test(text)) return undefined;
  if (!/^\s*# *(?:include|define)\b|\bpublic *:/m.test(text) && JAVA.test(text)) return "java";
  return CPP.some((sign) => sign.test(text)) ? "cpp" : "c";
}
