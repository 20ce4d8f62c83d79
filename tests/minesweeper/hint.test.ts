import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { createRandom, randomBelow } from '../../src/core/random.ts';
import { selfPlay } from '../../src/minesweeper/bot/self-play.ts';
import { countChances } from '../../src/minesweeper/counting/probability.ts';
import { dealUniform } from '../../src/minesweeper/dealing/uniform.ts';
import { findForcedMove } from '../../src/minesweeper/hint.ts';
import { finish } from '../../src/minesweeper/job.ts';
import { NO_CLUE } from '../../src/minesweeper/position.ts';
import { soakCount } from '../support/soak.ts';
import { everyLayout } from './brute-force.ts';
import {
  EXPERT,
  POSITIONS,
  pictureOf,
  positionFrom,
  runJob,
  smallPosition,
  tooHardPosition,
} from './support.ts';

const hint = (position, mines, options) => finish(findForcedMove(position, mines, options));

function forces(position, total, clues, { cell, isMine }) {
  const { layouts, withMine } = everyLayout(position, total, clues);
  return withMine[cell] === (isMine ? layouts : 0);
}

test('by brute force, the clues of a hint force it, none is spare, and the total is named only when needed', () => {
  const seen = { none: 0, total: 0, mine: 0, long: 0 };
  for (let seed = 0; seed < soakCount(1000, 20_000); seed++) {
    const { position, mines, random } = smallPosition(seed);
    // Flags fall anywhere, right or wrong.
    const flagged = Uint8Array.from(position.cells, () => randomBelow(random, 2));
    const safeOnly = seed % 2 === 0;
    const move = hint(position, mines, { flagged, near: randomBelow(random, flagged.length), safeOnly });
    const { covered, layouts, withMine } = everyLayout(position, mines);
    const isWanted = (cell) =>
      withMine[cell] === 0 || (withMine[cell] === layouts && !safeOnly && !flagged[cell]);
    const label = `${JSON.stringify(move)} for ${mines} mines in ${pictureOf(position)}`;
    assert.is(move.kind, covered.some(isWanted) ? 'forced' : 'none', label);
    if (move.kind === 'none') {
      const least = Math.min(layouts, ...covered.map((cell) => withMine[cell]));
      assert.ok(Math.abs(move.chance - least / layouts) < 1e-12, label);
      assert.is(withMine[move.safest], least < layouts ? least : undefined, label);
      seen.none++;
      continue;
    }
    const total = move.needsTotal ? mines : undefined;
    assert.ok(covered.includes(move.cell) && isWanted(move.cell), label);
    assert.ok(forces(position, total, move.clues, move), label);
    assert.is(move.needsTotal, !forces(position, undefined, undefined, move), label);
    for (const spare of move.clues)
      assert.not.ok(
        forces(
          position,
          total,
          move.clues.filter((clue) => clue !== spare),
          move,
        ),
        label,
      );
    seen.total += move.needsTotal;
    seen.mine += move.isMine;
    seen.long += move.clues.length > 2;
  }
  assert.ok(
    Object.values(seen).every((times) => times >= 10),
    JSON.stringify(seen),
  );
});

test('all through expert games, a cell shown as safe is no mine, and its clues alone prove it', () => {
  let hints = 0;
  for (let seed = 0; seed < soakCount(12, 400); seed++) {
    const board = dealUniform(EXPERT, 0, createRandom(`hints-${seed}`));
    for (const position of selfPlay(board, 0)) {
      const move = hint(position, EXPERT.mines, { near: 200, safeOnly: true });
      assert.is(move.kind === 'forced', finish(countChances(position, EXPERT.mines)).probability.includes(0));
      if (move.kind !== 'forced') continue;
      const cells = position.cells.map((value, cell) =>
        value < 0 || move.clues.includes(cell) ? value : NO_CLUE,
      );
      assert.is(finish(countChances({ ...position, cells }, EXPERT.mines)).probability[move.cell], 0);
      assert.is(board.mines[move.cell], 0);
      hints++;
    }
  }
  assert.ok(hints > 100);
});

test('the reference positions that only the total can crack say so', () => {
  const cases = POSITIONS.filter(({ kind }) => kind === 'mine-total');
  assert.is(cases.length, 4);
  for (const { rows, mines, probability } of cases) {
    const { cell, needsTotal } = hint(positionFrom(...rows), mines, { safeOnly: true });
    assert.equal([probability.flat()[cell], needsTotal], [0, true]);
  }
});

test('of two like steps the nearer is hinted, and a safe cell comes before a mine', () => {
  const position = positionFrom('1?1?#####?1?1');
  const safe = (cell, clues) => ({ kind: 'forced', cell, isMine: false, clues, needsTotal: false });
  assert.equal(hint(position, 2, { near: 0 }), safe(3, [2, 0]));
  assert.equal(hint(position, 2, { near: 12 }), safe(9, [10, 12]));
});

test('a mine comes first when the safe cell takes many more numbers, until it is flagged', () => {
  // Each of the four ones marks a mine, and the four needs them all.
  const position = positionFrom('1###1', '#???#', '##4##', '#?#?#', '1###1');
  const first = hint(position, 4, { near: 0 });
  assert.equal([first.cell, first.isMine, first.clues], [6, true, [0]]);
  const flagged = Uint8Array.from(position.cells, () => 1);
  const next = hint(position, 4, { near: 0, flagged });
  assert.equal([next.cell, next.isMine, next.clues.length], [7, false, 5]);
});

test('a flag is no evidence', () => {
  assert.equal(hint(positionFrom('?1?'), 1, { flagged: Uint8Array.of(1, 0, 0), near: 2 }), {
    kind: 'none',
    safest: 2,
    chance: 0.5,
  });
});

test('a position that is too hard says so, unless some other part of it has a move', () => {
  const { position, mines } = tooHardPosition();
  const { result, pauses } = runJob(findForcedMove(position, mines));
  assert.equal(result, { kind: 'too-hard' });
  assert.ok(pauses > 100);
  position.cells[62] = 0;
  assert.equal(hint(position, mines, { near: 0 }).clues, [62]);
});

test.run();
