// The code editor: CodeMirror, with one line that can be lit.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Compartment, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { tags } from "@lezer/highlight";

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

const COLOURS = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], color: "var(--keyword)" },
  { tag: tags.comment, color: "var(--muted)" },
  { tag: tags.function(tags.definition(tags.variableName)), fontWeight: "650" },
]);

const THEME = EditorView.theme({
  "&": { height: "100%", borderRadius: "inherit" },
  "&.cm-focused": { outline: "2px solid var(--placed)", outlineOffset: "-2px" },
  ".cm-scroller": { fontFamily: "inherit", lineHeight: "1.42" },
  ".cm-content": { padding: "0.6em 0", caretColor: "var(--ink)" },
  ".cm-gutters": { border: "none", background: "var(--shade)", color: "var(--muted)" },
  ".cm-placeholder": { color: "var(--muted)", whiteSpace: "pre-wrap" },
  ".lit": { background: "var(--placed-tint)", boxShadow: "inset 0.25em 0 var(--placed)" },
  ".at-fault": { background: "var(--undone-tint)", boxShadow: "inset 0.25em 0 var(--undone)" },
});

export class Editor {
  /** The editor's styles go into its shadow root, where a strict policy allows them. */
  element = Object.assign(document.createElement("div"), { className: "code-editor" });
  #view;
  #wording = new Compartment();
  #shown = { light: "", label: "" };

  /**
   * @param {string} code
   * @param {{ onChange: (code: string) => void, onRun: () => void }} listeners
   */
  constructor(code, { onChange, onRun }) {
    const root = this.element.attachShadow({ mode: "open" });
    const run = () => {
      onRun();
      return true;
    };
    this.#view = new EditorView({
      doc: code,
      root,
      parent: root,
      extensions: [
        keymap.of([{ key: "Mod-Enter", run }, indentWithTab, ...defaultKeymap, ...historyKeymap]),
        [pythonLanguage, indentUnit.of("    "), indentOnInput(), syntaxHighlighting(COLOURS)],
        [history(), lineNumbers(), litLine, THEME, this.#wording.of([])],
        // A dropped file is the page's to take, and replaces the code.
        EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
        EditorView.updateListener.of((update) => update.docChanged && onChange(this.code)),
      ],
    });
  }

  get code() {
    return this.#view.state.doc.toString();
  }

  set code(code) {
    this.#view.dispatch({ changes: { from: 0, to: this.#view.state.doc.length, insert: code } });
  }

  /**
   * @param {Light} light
   * @param {{ label: string, empty: string }} words
   */
  show(light, { label, empty }) {
    const { doc } = this.#view.state;
    /** @type {StateEffect<unknown>[]} */
    const effects = [];
    if (label !== this.#shown.label) {
      const named = EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" });
      effects.push(this.#wording.reconfigure([named, placeholder(empty)]));
    }
    const lit = light && light.line <= doc.lines ? light : null;
    const isMoved = JSON.stringify(lit) !== this.#shown.light;
    if (isMoved) effects.push(setLight.of(lit));
    this.#shown = { light: JSON.stringify(lit), label };
    if (effects.length > 0) this.#view.dispatch({ effects });
    if (isMoved && lit) this.#reveal(doc.line(lit.line).from);
  }

  /**
   * CodeMirror's own scrolling would move the page too, away from the board on a phone.
   * @param {number} position
   */
  #reveal(position) {
    const view = this.#view;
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
