// One Run of a student's JavaScript, from the source to the lines at fault. The code runs in the
// sandbox, and is judged out here. docs/judging.md has the rules.

import { solve } from "../../../api/solve.js";
import { assess, verdictOf } from "../judge.js";
import { SCRIPT } from "./calls.js";
import { Exam, TICKS } from "./exam.js";
import { parseCode } from "./instrument.js";
import { editsOf, suspectOf } from "./mends.js";

/** @import { Doubt, Failure, Reply, Request, Suspect } from "../protocol.js" */
/** @import { Sitting } from "./exam.js" */
/** @import { Host, RunTrial } from "./worker.js" */

const OTHER_RULES = /diagonal|knight|killer|jigsaw/i;
/** Under a call that was guessed, these changes might only suit the code to the guess. */
const ADAPTS_TO_CALL = /^(["']\.["']|0|-1|[!=]=|String.*|)$/;
const MOST_SUSPECTS = 3;

/**
 * @param {Request} request
 * @param {Host} host
 * @param {(reply: Reply) => void} send
 */
export async function examine(request, host, send) {
  const code = request.code.replace(/\r\n?/g, "\n").replace(/^\ufeff/, "");
  const facts = { size: 0, puzzles: 0 };
  /** @param {Doubt} cause */
  const giveUp = (cause) => send({ verdict: { verdict: "unknown", cause, ...facts } });
  const [unreadCode, unreadCall] = [code, request.call ?? ""].map(syntaxError);
  if (unreadCode) return giveUp({ kind: "syntax", ...unreadCode });
  if (unreadCall) return giveUp({ kind: "call", ...unreadCall, line: null });

  const exam = new Exam({ ...request, code }, host);
  const { calls, own } = await exam.survey();
  const total = exam.puzzles.length;
  const sitting = await exam.choose(calls, (done) =>
    send({ progress: { stage: "battery", done, total } }),
  );
  const { call, trials } = sitting;
  const { size, puzzles } = Object.assign(facts, {
    size: sitting.verdict.size,
    puzzles: sitting.verdict.puzzles,
  });
  send({ call: { line: call.line, isSure: puzzles > 0 } });

  const puzzle = [own, request.puzzle].find((each) => each?.length === size * size);
  const shown = puzzle ? { puzzle, solutions: 1 } : exam.puzzles[total - 1];
  const played = await exam.trial(call, shown, {
    record: "play",
    ticks: puzzles === total ? undefined : TICKS.sample,
  });
  show("play", played, send);
  const isFair = puzzles === total && solve(shown.puzzle).verdict === "unique";
  if (isFair && assess(played, trials).failure) trials.push(played);
  const verdict = verdictOf(trials, total, { isSure: true });
  if (verdict.verdict !== "wrong") return send({ verdict });

  const failed = trials.find((trial) => trial.puzzle === verdict.witness) ?? trials[0];
  const witness = await exam.trial(call, await exam.shrink(sitting, failed), { record: "witness" });
  const { failure, board = null, doubt } = assess(witness, trials);
  if (!failure) return giveUp(doubt ?? { kind: "unreadable" });
  const cause = explained(failure, witness);
  const { excuse, isFinal } = excuseFor(cause, witness, sitting, code);
  const edits = editsOf(code).filter(({ text }) => !excuse || !ADAPTS_TO_CALL.test(text));
  const mends = exam.mends(sitting, witness, edits);
  // If one small change makes it right, then the call suits it, and its rules are the usual ones.
  const proof = excuse && !isFinal ? (await mends.next()).value : undefined;
  if (excuse && !proof) return giveUp(excuse);

  send({ call: { line: call.line, isSure: true } });
  send({ verdict: { verdict: "wrong", cause, witness: witness.puzzle, board, ...facts } });
  show("witness", witness, send);
  const { line, message = "" } = witness.run.error ?? {};
  /** @type {Suspect[]} */
  const raised = line ? [{ line, evidence: [{ kind: "raised", message }], mend: null }] : [];
  const found = proof ? [suspectOf(code, proof)] : [];
  for (;;) {
    const others = found.some((suspect) => suspect.line === line) ? [] : raised;
    send({ suspects: [...found, ...others].slice(0, MOST_SUSPECTS) });
    const edit = found.length < MOST_SUSPECTS && (await mends.next()).value;
    if (!edit) return;
    found.push(suspectOf(code, edit));
  }
}

/** @param {string} code */
function syntaxError(code) {
  try {
    parseCode(code);
  } catch (error) {
    const { loc, message } = Object(error);
    return { line: loc?.line ?? null, message: message.replace(/ \(\d+:\d+\)$/, "") };
  }
}

/**
 * Adds what only the run shows, such as that it reached the solution and went on.
 * @param {Failure} failure
 * @param {RunTrial} witness
 * @returns {Failure}
 */
function explained(failure, { run: { steps, stranger = "?" } }) {
  if (failure.kind === "not-a-digit") return { ...failure, value: stranger.slice(0, 40) };
  if (failure.kind !== "unsolved" || !steps?.isSolved) return failure;
  return { kind: steps.erasedOn ? "erased" : "not-returned", line: steps.erasedOn };
}

/**
 * Why a failure may be the page's own doing.
 * @param {Failure} cause
 * @param {RunTrial} witness
 * @param {Sitting} sitting
 * @param {string} code
 * @returns {{ excuse?: Doubt, isFinal?: boolean }} A mend overrules one that isn't final.
 */
function excuseFor({ kind }, { run }, { call, trials, verdict }, code) {
  const isLost = kind === "erased" || kind === "not-returned";
  const hasPassed = verdict.puzzles > 0;
  const hasWritten = trials[0].run.steps?.hasWritten;
  /** @type {(excuse: Doubt, isFinal?: boolean) => { excuse: Doubt, isFinal: boolean }} */
  const because = (excuse, isFinal = true) => ({ excuse, isFinal });

  if (call.line === SCRIPT && call.isUnnamed && !hasWritten) return because({ kind: "no-solver" });
  if (run.standIn) return because({ kind: "module", line: null, name: run.standIn });
  const mayHideAnswer = run.isUnread || call.isGuess || call.isUnnamed || code.includes("this.#");
  if (run.steps?.isSolved && !hasPassed && mayHideAnswer) return because({ kind: "unreadable" });
  if (OTHER_RULES.test(code)) return because({ kind: "other-rules" });
  // Some authors stand a 6×6's boxes on end.
  if (verdict.size === 6) return because({ kind: "other-rules" }, false);
  const isKnown = (call.isKnown || isLost) && !call.isUnnamed && !run.isUnread;
  if (run.isSetUp && (hasPassed || isKnown)) return {};
  const { line = null, message = "" } = run.error ?? {};
  return because({ kind: "call", line, message }, Boolean(call.isGuess) || !run.isSetUp);
}

/** @type {(name: "play" | "witness", trial: RunTrial, send: (reply: Reply) => void) => void} */
function show(name, { puzzle, run: { steps, output, isOutputCut, halted, error } }, send) {
  send({ following: { run: name, target: null, moment: null, choices: [] } });
  send({ events: steps?.events ?? new Uint32Array(), output, cells: puzzle.length });
  send({ recorded: { isWhole: !halted && !error, outputCut: isOutputCut } });
}
