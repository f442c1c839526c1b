// The transparent elements that lie over a drawn tree, for pointers, keyboards and screen readers.

import { html, nothing, render } from "lit-html";
import { returnKeys } from "../../ui/focus.js";

/** @import { PlacedNode } from "../../ui/tree/layout.js" */
/** @import { TreeNode } from "../../ui/tree/nodes.js" */

/**
 * @typedef {object} Actions
 * @property {(node: TreeNode) => string} describe
 * @property {(step: number) => boolean} canGoTo
 * @property {(step: number) => void} goTo
 */

/**
 * @param {HTMLElement} list The element with the role `tree`.
 * @param {PlacedNode[]} marks
 * @param {Actions} actions
 */
export function renderItems(list, marks, { describe, canGoTo, goTo }) {
  const nodes = marks.map(({ node }) => node);
  // A merged card stands for several of its parent's children.
  /** @type {Map<TreeNode | undefined, TreeNode[]>} */
  const families = new Map();
  for (const node of nodes) families.set(node.parent, [...(families.get(node.parent) ?? []), node]);
  const focused = /** @type {HTMLElement | null} */ (list.querySelector(":focus"));
  const tabStop =
    nodes.find(({ key }) => key === focused?.dataset.key) ??
    nodes.find(({ isCurrent }) => isCurrent) ??
    nodes[0];
  /** @param {TreeNode} node */
  const focus = (node) => /** @type {HTMLElement} */ (list.children[nodes.indexOf(node)]).focus();

  /** @param {PlacedNode} mark */
  function item({ node, x, y, radius }) {
    const { step, children, kind } = node;
    const label = describe(node);
    const siblings = families.get(node.parent) ?? [];
    const choose = step !== null && canGoTo(step) ? () => goTo(step) : undefined;
    /** @param {MouseEvent} event */
    const onClick = ({ detail }) => {
      choose?.();
      if (detail > 0) returnKeys(list);
    };
    /** @param {KeyboardEvent} event */
    const onKey = (event) => {
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      const next = movedBy(event.key, node, nodes);
      if (next) focus(next);
      else if (event.key === "Enter") choose?.();
      else return;
      event.preventDefault();
      event.stopPropagation();
    };
    return html`<div role="treeitem" data-key=${node.key} data-kind=${kind} title=${label}
      aria-label=${label} aria-level=${node.level + 1}
      aria-posinset=${siblings.indexOf(node) + 1} aria-setsize=${siblings.length}
      aria-expanded=${children.length > 0 || nothing} aria-current=${node.isCurrent ? "step" : nothing}
      aria-disabled=${!choose || nothing} tabindex=${node === tabStop ? 0 : -1}
      .style=${`left: ${x - radius}px; top: ${y - radius}px; width: ${2 * radius}px`} @click=${onClick} @keydown=${onKey}
    ></div>`;
  }

  render(marks.map(item), list);
  // The element that had the focus may now stand for another node.
  if (focused && !list.children[nodes.indexOf(tabStop)].matches(":focus")) focus(tabStop);
}

/**
 * The usual keys of a tree view.
 * @param {string} key
 * @param {TreeNode} node
 * @param {TreeNode[]} nodes In the order of the search.
 */
function movedBy(key, node, nodes) {
  const index = nodes.indexOf(node);
  return {
    ArrowUp: nodes[index - 1] ?? node,
    ArrowDown: nodes[index + 1] ?? node,
    ArrowLeft: node.parent ?? node,
    ArrowRight: nodes.find(({ parent }) => parent === node) ?? node,
    Home: nodes[0],
    End: nodes.at(-1),
  }[key];
}
