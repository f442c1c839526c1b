// Each view but the race is loaded when it is first opened. These stand apart from views.js so that
// a view can read and write links, which need that list.

/** @import { View, ViewName } from "./views.js" */

/** @type {Partial<Record<ViewName, () => Promise<{ createView(page: import("./page.js").Page): View }>>>} */
export const VIEW_MODULES = {
  learn: () => import("./learn/view.js"),
  solver: () => import("./solver/view.js"),
  lab: () => import("./lab/view.js"),
  check: () => import("./check/view.js"),
  files: () => import("./files/view.js"),
  worksheet: () => import("./worksheet/view.js"),
  lectures: () => import("./lecture/view.js"),
  guide: () => import("./guide/view.js"),
};
