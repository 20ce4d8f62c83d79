import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { DIRECTIONS, EAST, WEST } from '../../../src/grid/grid.ts';
import { Refusal } from '../../../src/modes/heist/sim/events.ts';
import { kickInput, stepInput, takeInput, useInput, WAIT } from '../../../src/modes/heist/sim/input.ts';
import { chargesIn, gadgetIn } from '../../../src/modes/heist/sim/player/gadgets.ts';
import { previewStep } from '../../../src/modes/heist/sim/player/moves.ts';
import { goalOf, POINTS } from '../../../src/modes/heist/sim/quest.ts';
import { watchedCells } from '../../../src/modes/heist/sim/sight/watched-cells.ts';
import { Tile } from '../../../src/modes/heist/sim/tiles.ts';
import { heartsOf, minerCellOf, playerCellOf } from '../../../src/modes/heist/sim/world.ts';
import { Progress } from '../../../src/systems/run-state.ts';
import { setTile } from '../../../src/systems/tiles.ts';
import {
  at,
  DOWN,
  has,
  LEFT,
  marked,
  moodsOf,
  NORMAL,
  picture,
  play,
  playRandomly,
  RIGHT,
  setHearts,
  UP,
  waits,
  worldFrom,
} from '../../support/heist.ts';

const refusalOf = (world, input) => play(world, input).find(({ kind }) => kind === 'refused')?.detail;

test('a refused input takes no turn, and has a text', () => {
  const world = worldFrom(['@#s..p']);
  assert.equal(
    [RIGHT, kickInput(EAST), useInput(0), takeInput(0)].map((input) => refusalOf(world, input)),
    [Refusal.blocked, Refusal.noLanding, Refusal.emptySlot, Refusal.nothingToTake],
  );
  assert.equal(play(world, 0, 15), []);
  assert.equal([picture(world), world.state.turns], [['@#s...'], 0]);
});

test('a door opens under whoever steps in, and shuts behind them', () => {
  const world = worldFrom(['@+.']);
  assert.ok(has(play(world, RIGHT), 'doorOpened'));
  assert.ok(has(play(world, RIGHT), 'doorShut'));
  assert.equal(picture(world), ['.+@']);
});

test('each kind of cover hides as it says, even in the light', () => {
  const watched = (cover) => {
    const world = worldFrom([`@s'${cover}...`, `.${cover}..&..`]);
    const [far, near] = marked(world, watchedCells(world));
    return near[1] + far[3];
  };
  assert.equal(['.', '=', '~', '0', 'o'].map(watched), ['!!', '!=', '!~', '00', 'oo']);
  const world = worldFrom(['@s\'..."', '.....&.']);
  assert.is(marked(world, watchedCells(world))[0], '@s!!!!"');
});

test("a barrel cannot be entered in a guard's sight", () => {
  const world = worldFrom(["0@.'s"]);
  play(world, WAIT);
  assert.is(refusalOf(world, LEFT), Refusal.watched);
  assert.ok(has(play(worldFrom(["0@..'s"]), LEFT), 'hid'));
});

test('rubble wakes a sleeper, and floor does not', () => {
  assert.equal(
    ['@*..sz', '@...sz'].map((row) => has(play(worldFrom([row]), RIGHT), 'woke')),
    [true, false],
  );
});

test('a vault clears a guard, and then needs time', () => {
  const world = worldFrom(['@sz']);
  play(world, RIGHT);
  assert.equal([picture(world), moodsOf(world)], [['.s@'], ['asleep']]);
  play(world, ...waits(NORMAL.vaultTurns - 1));
  assert.is(refusalOf(world, LEFT), Refusal.winded);
  play(world, WAIT, LEFT);
  assert.equal(picture(world), ['@s.']);
});

test('a kick off a wall goes three cells back; a plain step kicks only in a chase', () => {
  const calm = worldFrom(['@~&..']);
  assert.is(refusalOf(calm, LEFT), Refusal.blocked);
  play(calm, kickInput(WEST));
  assert.equal(picture(calm), ['.~&@.']);
  const chased = worldFrom(["@'s.."]);
  play(chased, WAIT, LEFT);
  assert.equal(picture(chased), ['..s@.']);
});

test('fire spreads through what burns, leaves ash, and gives a turn to step out', () => {
  const world = worldFrom(['^""=0+."#@']);
  play(world, ...waits(4));
  assert.equal(picture(world), ['^^^=0+."#@']);
  play(world, ...waits(16));
  assert.equal(picture(world), [',,,,,,."#@']);
  const singed = worldFrom(['^"@']);
  play(singed, LEFT, WAIT);
  assert.is(heartsOf(singed), 5);
  play(singed, WAIT);
  assert.is(heartsOf(singed), 4);
});

test('food keeps until it is needed', () => {
  const world = worldFrom(['@f']);
  play(world, RIGHT, LEFT);
  assert.equal([picture(world), heartsOf(world)], [['@f'], 5]);
  setHearts(world, 3);
  play(world, RIGHT, LEFT);
  assert.equal([picture(world), heartsOf(world)], [['@.'], 4]);
});

test('four slots fill, a like gadget adds charges, and a fifth kind must be swapped for', () => {
  const world = worldFrom(['@123415']);
  assert.ok(has(play(world, ...Array(6).fill(RIGHT)), 'slotsFull'));
  assert.is(chargesIn(world, 0), 4);
  play(world, takeInput(1));
  assert.equal(
    [0, 1, 2, 3].map((slot) => gadgetIn(world, slot).name),
    ['smoke', 'swap', 'dart', 'bell'],
  );
});

test('a chest gives points and a charge, and creaks', () => {
  const world = worldFrom(["@$....s'"], { gadget: 'dart' });
  play(world, RIGHT);
  assert.equal(
    [world.state.score, chargesIn(world, 0), moodsOf(world), picture(world)[0][1]],
    [POINTS.treasure, 3, ['searching'], '-'],
  );
});

test('the stairs up need the miner, whose cage needs the key', () => {
  const world = worldFrom(['<@m', '.k.']);
  assert.equal(
    [refusalOf(world, LEFT), refusalOf(world, RIGHT), goalOf(world)],
    [Refusal.needsMiner, Refusal.needsKey, 'steal'],
  );
  play(world, DOWN, UP);
  assert.is(goalOf(world), 'rescue');
  play(world, RIGHT, LEFT);
  assert.equal(
    [world.state.progress, minerCellOf(world), world.state.floorsGhosted],
    [Progress.won, at(world, 1), 1],
  );
});

test("a player whose only step is into a barrel may take it, even in a guard's sight", () => {
  const world = worldFrom(["@0's"]);
  play(world, ...waits(3));
  assert.is(world.state.timesSeen, 1);
  play(world, RIGHT);
  assert.is(playerCellOf(world), at(world, 1));
});

test('a preview tells where a step ends, and a warned step is always seen', () => {
  let warned = 0;
  for (let seed = 0; seed < 6; seed++) {
    for (const { world } of playRandomly(`preview ${seed}`, 100)) {
      const endsWatched = ({ cell }) => cell !== playerCellOf(world) && watchedCells(world)[cell] > 0;
      const direction =
        DIRECTIONS.find((way) => endsWatched(previewStep(world, way))) ?? world.state.tick & 3;
      const move = previewStep(world, direction);
      const [isWarned, { depth }] = [endsWatched(move), world.state];
      const events = play(world, stepInput(direction));
      if (world.state.depth !== depth || world.state.progress !== Progress.playing) break;
      // A guard may move the player on from there.
      const thrown = events.find(({ kind }) => /^(shoved|hooked|conjured)$/.test(kind));
      assert.equal(
        [thrown?.detail ?? playerCellOf(world), has(events, 'refused')],
        [move.cell, move.action === 'refused'],
      );
      if (!isWarned || move.action !== 'walk') continue;
      assert.ok(
        moodsOf(world).includes('hunting') ||
          ['lostTrack', 'knockedOut', 'robbed'].some((kind) => has(events, kind)),
      );
      warned++;
    }
  }
  assert.ok(warned > 20);
});

test('a guard stamps out the sparks at its feet, so fire does not pass it', () => {
  const world = worldFrom(['^sz"#@']);
  setTile(world, at(world, 1), Tile.foliage);
  setTile(world, at(world, 2), Tile.foliage);
  assert.not.ok(has(play(world, ...waits(12)), 'ignited'));
  assert.is(world.cells.tile[at(world, 1)], Tile.foliage);
});

test.run();
