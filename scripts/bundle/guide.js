import { Marked } from "marked";

/**
 * A page of the docs as it stands on the site, under the site's own title. The other pages are not
 * there, so links to them become plain text, and a link's hash in backticks becomes a real link.
 * @param {string} markdown
 */
export function guideMarkup(markdown) {
  const marked = new Marked({
    walkTokens(token) {
      if (token.type === "heading") token.depth++;
    },
    renderer: {
      link: ({ text }) => text,
      codespan: ({ text }) =>
        /^#[\w=&,.-]+$/.test(text) &&
        `<a href="${text}"><code>${text}</code></a>`.replaceAll("&", "&amp;"),
    },
  });
  return marked.parse(markdown, { async: false });
}
