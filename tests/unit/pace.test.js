// The clock on made-up frames: no real time passes here.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Playback } from "../../www/player/model/playback.js";

/** Plays a track whose steps become known at `countedPerSecond`, and notes the step at each second. */
function play(steps, speed, countedPerSecond = Infinity) {
  const track = { step: 0, target: 0, isAtEnd: false };
  track.seek = (step) => Object.assign(track, { step, target: step, isAtEnd: step === steps });
  const playback = new Playback(track, () => {});
  playback.setSpeed(speed);
  playback.play();
  const atSecond = [0];
  for (let frame = 1; playback.isPlaying; frame++) {
    track.length = Math.min(steps, Math.floor((countedPerSecond * frame) / 60));
    track.horizon = track.length;
    playback.tick(1 / 60);
    if (frame % 60 === 0) atSecond.push(track.step);
  }
  return atSecond;
}

test("auto starts slowly enough to follow, and ends any run in about half a minute", () => {
  for (const steps of [200, 8365, 138_350_568, 2e9]) {
    for (const countedPerSecond of [steps / 15, Infinity]) {
      const atSecond = play(steps, "auto", countedPerSecond);
      assert.ok(atSecond[4] <= 10, `${atSecond[4]} of ${steps} steps after 4 s`);
      assert.ok(
        atSecond.length >= 20 && atSecond.length <= 33,
        `${steps} steps in ${atSecond.length} s`,
      );
    }
  }
});

test("auto never hurries a short run", () => {
  assert.equal(play(30, "auto").length, 15);
});

test("a fixed speed is kept", () => {
  assert.deepEqual(play(3, 0.5), [0, 1, 1, 2, 2]);
  assert.ok(Math.abs(play(1000, 100)[5] - 500) <= 1);
});
