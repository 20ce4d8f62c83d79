import * as assert from 'uvu/assert';
import { startAgain } from '../../../src/engine/replay/replay.ts';

/** Every tick's words, one a seat. */
export const inputsOf = ({ chapters }) => chapters.flatMap((chapter) => [...chapter.expandInputs()]);

/** The game that a replay's seed and inputs make, with none of its keyframes. */
export function playInputs(replay) {
  const game = startAgain(replay, false);
  const inputs = Uint32Array.from(inputsOf(replay));
  const { seats } = game.rules;
  for (let at = 0; at < inputs.length; at += seats) game.step(inputs.subarray(at, at + seats));
  return game;
}

/** These are what the replay viewer and `deepfuse replay` warn of. */
export function assertNoWarning({ isOlderRevision, firstBadTick }) {
  assert.not(isOlderRevision, 'the player warns that the replay is of an older revision');
  assert.is(firstBadTick, undefined, `the player warns that the replay diverges at tick ${firstBadTick}`);
}
