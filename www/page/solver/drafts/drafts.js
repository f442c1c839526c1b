// A student's named texts with their earlier versions, and the one that this tab has open.

import { loadWork, onChangeElsewhere, saveWork, storedNames } from "../../storage.js";

/**
 * @typedef {object} Draft
 * @property {string} id
 * @property {string} name
 * @property {string} text
 * @property {string} [call] The line that starts the code, if the student wrote one.
 * @property {string} [output] What its test program printed, for a language that is run elsewhere.
 * @property {number} time When it was last edited or imported. An untouched example has 0.
 */

/** @typedef {Pick<Draft, "text" | "time">} Version */

const VERSION_INTERVAL_MS = 5 * 60_000;
/** An edit that removes this many characters at once saves a version first. */
const LARGE_REMOVAL = 8;
/** A draft's oldest versions give way at these limits, as a site may store only about 5 MB. */
const MAX_VERSIONS = 100;
const MAX_VERSION_CHARACTERS = 500_000;

export class Drafts {
  /** @type {Draft} It is not stored until it has had some text. */
  current;
  #prefix;
  #hooks;
  /** Whether this tab has edited the current draft since opening it. */
  #isEdited = false;
  /** An edit after this time saves a version first. */
  #versionDue = 0;

  /**
   * @param {string} kind Keeps one set of drafts apart from another in storage.
   * @param {object} hooks
   * @param {() => string} hooks.defaultName
   * @param {() => void} hooks.onChange
   * @param {(original: Draft) => void} hooks.onFork This tab has moved to a copy of `original`.
   */
  constructor(kind, hooks) {
    this.#prefix = `${kind}-draft-`;
    this.#hooks = hooks;
    this.current = this.all()[0] ?? this.#create("");
    onChangeElsewhere(this.#prefix, () => this.#reconcile());
  }

  /** The stored drafts, the latest edited first. */
  all() {
    return storedNames(this.#prefix)
      .flatMap((name) => this.#load(name.slice(this.#prefix.length)) ?? [])
      .sort((a, b) => b.time - a.time);
  }

  /** @returns {Version[]} The current draft's earlier versions, the latest first. */
  versions() {
    const stored = loadWork(this.#versionsName(this.current.id));
    return Array.isArray(stored) ? stored.filter(isVersion) : [];
  }

  /** @param {string | undefined} id One that this browser doesn't have changes nothing. */
  open(id) {
    const draft = id && id !== this.current.id && this.#load(id);
    if (draft) this.#show(draft);
  }

  /**
   * Opens a text as a draft of its own. One that already has that text is used again.
   * @param {string} given
   * @param {{ name?: string, isExample?: boolean }} [options]
   */
  add(given, { name, isExample } = {}) {
    // An editor would change the line ends, which is no edit of the student's.
    const text = given.replace(/\r\n?/g, "\n");
    const same = [this.current, ...this.all()].find((draft) => draft.text === text);
    const draft = same ?? { ...this.#create(text, name), time: isExample ? 0 : Date.now() };
    if (text) this.#save(draft);
    this.#show(draft);
  }

  /** @param {string} text */
  edit(text) {
    if (text === this.current.text) return;
    // A tab that was frozen may not have heard of another's edit yet.
    this.#reconcile(true);
    const before = this.current.text;
    const isLarge = removedBy(before, text) >= Math.min(LARGE_REMOVAL, before.length);
    if (isLarge || Date.now() >= this.#versionDue) this.#saveVersion();
    this.#isEdited = true;
    this.#update({ text, time: Date.now() });
  }

  /** Has the text as it is now kept as a version, once it changes. */
  markVersion() {
    this.#versionDue = 0;
  }

  /** @param {Pick<Version, "text">} version The texts before and after it become versions. */
  restore({ text }) {
    this.markVersion();
    this.edit(text);
    this.markVersion();
  }

  /** @param {string} name */
  rename(name) {
    this.#reconcile();
    if (name) this.#update({ name: this.#unused(name, this.current.id) });
  }

  /** @param {string} call */
  setCall(call) {
    this.#reconcile();
    this.#update({ call });
  }

  /** @param {string} output */
  setOutput(output) {
    this.#reconcile();
    this.#update({ output });
  }

  /** Deletes the current draft with its versions. */
  remove() {
    saveWork(this.#prefix + this.current.id, undefined);
    saveWork(this.#versionsName(this.current.id), undefined);
    this.#show(this.all()[0] ?? this.#create(""));
  }

  /**
   * Follows what another tab did to the current draft. If both edited it, this one takes a copy.
   * @param {boolean} [isEditing]
   */
  #reconcile(isEditing = this.#isEdited) {
    const [ours, theirs] = [this.current, this.#load(this.current.id)];
    if (!theirs) {
      if (isEditing && ours.text) this.#save(ours);
    } else if (theirs.text === ours.text || !isEditing) {
      this.current = theirs;
    } else {
      this.current = { ...ours, ...this.#create(ours.text, ours.name), time: ours.time };
      this.#save(this.current);
      this.#hooks.onFork(theirs);
    }
    this.#hooks.onChange();
  }

  #saveVersion() {
    const { id, text, time } = this.current;
    this.#versionDue = Date.now() + VERSION_INTERVAL_MS;
    if (!text.trim()) return;
    let characters = 0;
    const older = this.versions()
      .filter((version) => version.text !== text)
      .filter((version) => {
        characters += version.text.length;
        return characters <= MAX_VERSION_CHARACTERS;
      });
    saveWork(this.#versionsName(id), [{ text, time }, ...older].slice(0, MAX_VERSIONS));
  }

  /** @param {Draft} draft */
  #show(draft) {
    this.current = draft;
    this.#isEdited = false;
    this.markVersion();
    this.#hooks.onChange();
  }

  /** @param {Partial<Draft>} patch */
  #update(patch) {
    this.current = { ...this.current, ...patch };
    this.#save(this.current);
    this.#hooks.onChange();
  }

  /**
   * @param {string} text
   * @returns {Draft}
   */
  #create(text, name = this.#hooks.defaultName()) {
    const id = crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
    return { id, name: this.#unused(name), text, time: 0 };
  }

  /**
   * @param {string} name
   * @param {string} [ownId] The draft that is being renamed.
   */
  #unused(name, ownId) {
    const taken = new Set(this.all().flatMap((draft) => (draft.id === ownId ? [] : draft.name)));
    let unused = name;
    for (let number = 2; taken.has(unused); number++) unused = `${name} (${number})`;
    return unused;
  }

  /**
   * @param {string} id
   * @returns {Draft | undefined}
   */
  #load(id) {
    const stored = loadWork(this.#prefix + id);
    if (!isVersion(stored)) return undefined;
    const { name, call = "", output = "" } = Object(stored);
    const { text, time } = stored;
    return { id, name: String(name), call: String(call), output: String(output), text, time };
  }

  /** @param {Draft} draft */
  #save({ id, ...draft }) {
    saveWork(this.#prefix + id, draft);
  }

  /** @param {string} id Versions are stored apart, so that a keystroke doesn't rewrite them. */
  #versionsName(id) {
    return `versions-${id}`;
  }
}

/**
 * @param {unknown} stored
 * @returns {stored is Version}
 */
function isVersion(stored) {
  const { text, time } = Object(stored);
  return typeof text === "string" && Number.isFinite(time);
}

/**
 * How many characters of `before` lie between the start and the end that `after` shares with it.
 * @param {string} before
 * @param {string} after
 */
function removedBy(before, after) {
  const shorter = Math.min(before.length, after.length);
  let shared = 0;
  while (shared < shorter && before[shared] === after[shared]) shared++;
  for (let back = 1; shared < shorter && before.at(-back) === after.at(-back); back++) shared++;
  return before.length - shared;
}
