import { h, setAttribute, setText } from "../../player/dom.js";
import { isLocal, ownAddress, readAddress, recallAddress, rememberAddress } from "./site.js";

/** On a local address: a warning that others can't open it, and a field for a public one. */
export class AddressField {
  /** The address that links start with. */
  site = ownAddress();
  #words;
  #warning = h("p", { id: "share-warning", role: "status" });
  #input = h("input", {
    inputmode: "url",
    autocapitalize: "off",
    spellcheck: "false",
    placeholder: "https://example.org/undoku/",
    "aria-describedby": "share-warning",
    value: recallAddress(),
  });

  /**
   * @param {typeof import("../../locales/en/share.js").default} words
   * @param {() => void} onChange
   */
  constructor(words, onChange) {
    this.#words = words;
    if (!isLocal(this.site)) return;
    const label = h("label", {}, words.publicAddress, this.#input);
    this.element = h("div", { class: "share-address" }, this.#warning, label);
    this.#read(true);
    for (const type of ["input", "change"]) {
      this.#input.addEventListener(type, () => {
        this.#read(type === "change");
        onChange();
      });
    }
  }

  /** @param {boolean} isFinished Half an address is no fault yet. */
  #read(isFinished) {
    const words = this.#words;
    const text = this.#input.value.trim();
    const address = text ? readAddress(text) : ownAddress();
    const isValid = address instanceof URL;
    this.site = isValid ? address : ownAddress();
    if (isValid) rememberAddress(text);

    const fault = isValid || !isFinished ? "" : words[address];
    const local = this.site.protocol === "file:" ? words.isFile : words.isLocal;
    const warning = fault || (isLocal(this.site) ? local : "");
    setText(this.#warning, warning || words.isPublic);
    setAttribute(this.#warning, "class", fault ? "fault" : warning ? "warning" : "settled");
    setAttribute(this.#input, "aria-invalid", fault !== "" && "true");
  }
}
