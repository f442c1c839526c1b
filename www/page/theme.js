const SYSTEM_IS_DARK = matchMedia("(prefers-color-scheme: dark)");

/** @param {import("./page.js").Page} page */
export function isDark(page) {
  const theme = page.player.getAttribute("theme");
  return theme === "dark" || (theme !== "light" && SYSTEM_IS_DARK.matches);
}

/**
 * Keeps the page in the link's theme, or else the system's.
 * @param {import("./page.js").Page} page
 */
export function followTheme(page) {
  page.onChange(() => {
    document.documentElement.dataset.theme = isDark(page) ? "dark" : "light";
  });
  SYSTEM_IS_DARK.addEventListener("change", () => page.update({}));
}
