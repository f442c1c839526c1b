// The shape of each language's `judge.js`: a sentence for each kind of cause and of evidence.

/** @import { Evidence, Verdict } from "../page/solver/protocol.js" */
/** @typedef {{ title: string, text: string, hint?: string }} Telling */

/**
 * @param {object} words
 * @param {{ [Kind in Verdict["cause"]["kind"]]:
 *   (cause: Verdict["cause"] & { kind: Kind }, verdict: Verdict) => Telling }} words.causes
 * @param {{ [Kind in Evidence["kind"]]:
 *   (evidence: Evidence & { kind: Kind }, size: number) => string }} words.evidence
 * @param {{ Python: string, JavaScript: string }} words.callHelp
 */
export function judgeWords({ causes, evidence, callHelp }) {
  // TypeScript can't see that the entry for a kind takes the value of that kind.
  return {
    /** @type {(verdict: Verdict) => Telling} */
    cause: (verdict) =>
      /** @type {Function} */ (causes[verdict.cause.kind])(verdict.cause, verdict),
    /** @type {(seen: Evidence, size: number) => string} */
    evidence: (seen, size) => evidence[seen.kind](/** @type {never} */ (seen), size),
    /** @param {string} kind */
    knows: (kind) => Object.hasOwn(causes, kind) || Object.hasOwn(evidence, kind),
    callHelp,
  };
}
