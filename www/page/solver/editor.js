// The code editor: CodeMirror, with one line that can be lit.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Compartment, EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const MOST_HANGING_COLUMNS = 18;

/** @typedef {{ line: number, isFault: boolean } | null} Light */

/** @type {import("@codemirror/state").StateEffectType<Light>} */
const setLight = StateEffect.define();

const litLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, changes, state }) {
    const effect = effects.find((each) => each.is(setLight));
    if (!effect) return marks.map(changes);
    const light = /** @type {Light} */ (effect.value);
    if (!light) return Decoration.none;
    const mark = Decoration.line({ class: light.isFault ? "lit at-fault" : "lit" });
    return Decoration.set(mark.range(state.doc.line(light.line).from));
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** A line that wraps goes on inside its own indent, so that it can't be taken for an outer one. */
const HANGING_INDENTS = EditorView.decorations.compute(["doc"], ({ doc }) => {
  const marks = Array.from({ length: doc.lines }, (_, index) => {
    const { text, from } = doc.line(index + 1);
    const indent = text.search(/[^ ]|$/) + 2;
    const width = `min(${indent} * var(--space-width), ${MOST_HANGING_COLUMNS}ch)`;
    const style = `padding-left: calc(6px + ${width}); text-indent: calc(-1 * ${width})`;
    return Decoration.line({ attributes: { style } }).range(from);
  });
  return Decoration.set(marks);
});

const COLOURS = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], color: "var(--keyword)" },
  { tag: tags.comment, color: "var(--muted)" },
  { tag: tags.function(tags.definition(tags.variableName)), fontWeight: "650" },
]);

const THEME = EditorView.theme({
  "&": { height: "100%", borderRadius: "inherit" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "inherit", lineHeight: "1.42" },
  ".cm-content": { padding: "0.6em 0", caretColor: "var(--ink)" },
  ".cm-gutters": { border: "none", background: "var(--shade)", color: "var(--muted)" },
  // It would inherit the hanging indent, and start under the line numbers.
  ".cm-placeholder": { color: "var(--muted)", whiteSpace: "pre-wrap", textIndent: "0" },
  ".lit": { background: "var(--placed-tint)", boxShadow: "inset 0.25em 0 var(--placed)" },
  ".at-fault": { background: "var(--undone-tint)", boxShadow: "inset 0.25em 0 var(--undone)" },
});

export class Editor {
  /** The editor's styles go into its shadow root, where a strict policy allows them. */
  element = Object.assign(document.createElement("div"), { className: "code-editor" });
  #view;
  #extensions;
  #setting = new Compartment();
  #shown = { id: "", light: "", setting: "" };

  /** @param {{ onChange: (code: string) => void, onRun: () => void }} listeners */
  constructor({ onChange, onRun }) {
    const root = this.element.attachShadow({ mode: "open" });
    const run = () => {
      onRun();
      return true;
    };
    this.#view = new EditorView({ root, parent: root });
    new ResizeObserver(() => {
      // CodeMirror scrolls by itself when it measures the lines again, so that has to come first.
      this.#view.requestMeasure();
      requestAnimationFrame(() => this.#revealLit());
    }).observe(this.element);
    this.#extensions = [
      keymap.of([{ key: "Mod-Enter", run }, indentWithTab, ...defaultKeymap, ...historyKeymap]),
      [indentUnit.of("    "), indentOnInput(), syntaxHighlighting(COLOURS)],
      [
        history(),
        lineNumbers(),
        EditorView.lineWrapping,
        HANGING_INDENTS,
        litLine,
        THEME,
        this.#setting.of([]),
      ],
      // The page opens a dropped file as a draft.
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
      EditorView.updateListener.of(
        ({ docChanged, state }) => docChanged && onChange(state.doc.toString()),
      ),
    ];
  }

  /**
   * Shows a draft. Another draft starts a new history, so that Undo can't bring the last one's text.
   * @param {{ id: string, text: string }} draft
   * @param {{ label: string, empty: string }} words
   * @param {boolean} isPython JavaScript's grammar is near enough to colour the other languages.
   */
  open({ id, text }, { label, empty }, isPython) {
    const view = this.#view;
    const isOther = view.state.doc.toString() !== text;
    if (!this.#shown.id || (isOther && id !== this.#shown.id)) {
      view.setState(EditorState.create({ doc: text, extensions: this.#extensions }));
      this.#shown = { id, light: "", setting: "" };
    } else if (isOther) {
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: text } });
    }
    const setting = [label, isPython].join();
    if (setting !== this.#shown.setting) {
      const grammar = isPython ? pythonLanguage : javascriptLanguage;
      const named = EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" });
      view.dispatch({ effects: this.#setting.reconfigure([grammar, named, placeholder(empty)]) });
    }
    Object.assign(this.#shown, { id, setting });
  }

  focus() {
    this.#view.focus();
  }

  /** @param {string} text Goes in at the cursor. */
  insert(text) {
    this.focus();
    this.#view.dispatch(this.#view.state.replaceSelection(text), { scrollIntoView: true });
  }

  /** @param {Light} light */
  light(light) {
    const { doc } = this.#view.state;
    const isThere =
      Number.isInteger(light?.line) && light && light.line > 0 && light.line <= doc.lines;
    const lit = isThere ? light : null;
    if (JSON.stringify(lit) === this.#shown.light) return;
    this.#shown.light = JSON.stringify(lit);
    this.#view.dispatch({ effects: setLight.of(lit) });
    this.#revealLit();
  }

  /** CodeMirror's own scrolling would move the page too, away from the board on a phone. */
  #revealLit() {
    const view = this.#view;
    const marks = view.state.field(litLine, false);
    if (!marks?.size) return;
    const position = marks.iter().from;
    view.requestMeasure({
      read: () => ({
        line: view.lineBlockAt(position),
        from: view.scrollDOM.scrollTop,
        room: view.scrollDOM.clientHeight,
      }),
      write({ line, from, room }) {
        const isInSight = line.top >= from && line.bottom + line.height <= from + room;
        if (!isInSight) view.scrollDOM.scrollTop = line.top - room / 2;
      },
    });
  }
}
