import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Game } from '../../../src/engine/game.ts';
import { resolveSetup } from '../../../src/engine/setup.ts';
import { NO_CELL } from '../../../src/grid/grid.ts';
import { Phase } from '../../../src/modes/descent/sim/components.ts';
import { DEFUSE, POWER } from '../../../src/modes/descent/sim/input.ts';
import { descent } from '../../../src/modes/descent/sim/mode.ts';
import { allMonsters } from '../../../src/modes/descent/sim/queries.ts';
import { isVisible } from '../../../src/systems/fog-of-war.ts';
import { cellOf, placeAt } from '../../../src/systems/position.ts';
import { BOMB } from '../../../src/systems/steering.ts';
import { setTile } from '../../../src/systems/tiles.ts';
import {
  advance,
  bombsOf,
  EXPEDITION,
  heartsOf,
  hurtBy,
  LEFT,
  RIGHT,
  relicNames,
  STOP,
  until,
  WALK,
} from '../../support/descent.ts';
import { A, B, each, isDown, partyFrom } from '../../support/descent-party.ts';

const hall = (row, rules = EXPEDITION) => {
  const wall = '#'.repeat(row.length);
  return partyFrom([wall, row, wall].join('\n'), rules);
};
const columnOf = (world, miner) => cellOf(world, miner) % world.width;
const gameWith = (typed) =>
  new Game(descent, resolveSetup([descent], { mode: 'descent', ...typed }, 'party'));

function knockOut(world, miner) {
  world.components.Health.hearts[miner] = 0;
  until(world, 'minerDown');
  return world;
}

test('floors, quotas and monsters grow with the party, and each seat has its own kit', () => {
  const sizes = ['1', '2', '4'].map((players) => {
    const { world } = gameWith({ players, depth: '5' });
    return [world.state.floorWidth, world.state.quota, allMonsters(world).length];
  });
  for (const figure of [0, 1, 2])
    assert.ok(sizes[0][figure] < sizes[1][figure] && sizes[1][figure] < sizes[2][figure]);
  assert.equal(each(gameWith({ players: '3', kit2: 'sapper', kit3: 'burglar' }).world, bombsOf), [3, 5, 0]);
});

test("a friend's blast stuns and throws, and costs no heart", () => {
  const world = hall('#A.B.....#');
  assert.is(until(world, 'bombLaid', [BOMB, 0]).detail, 0);
  const { entity, detail } = until(world, 'minerStunned');
  assert.equal([entity, detail], [B, A]);
  assert.not(advance(world, EXPEDITION.stunTicks - 1, [0, LEFT | BOMB]).includes('bombLaid'));
  assert.equal([columnOf(world, B), each(world, heartsOf)], [5, [2, 3]]);
  advance(world, WALK + 1);
  assert.is(columnOf(world, B), 4);
});

test('a throw never ends in a trap', () => {
  const world = hall('#A.B.u...#');
  advance(world, 200, [BOMB, 0]);
  assert.equal([columnOf(world, B), heartsOf(world, B)], [4, 3]);
});

test("his own bomb hurts him even in a friend's flames", () => {
  const world = hall('#AB#');
  advance(world, 130, [BOMB, BOMB]);
  assert.equal(each(world, hurtBy), ['own-bomb', 'own-bomb']);
});

test('a lantern flies through rock, lights the way, takes nothing, and stays on the floor', () => {
  const world = knockOut(hall('#BA########.$..#'), A);
  assert.not(isVisible(world, world.width + 14));
  assert.equal(advance(world, 20 * WALK, [RIGHT | POWER, 0]), []);
  assert.equal([columnOf(world, A), world.state.gemsTaken], [14, 0]);
  assert.ok(isVisible(world, world.width + 12));
});

test('a lantern marks a cell and takes the mark back', () => {
  const world = knockOut(hall('#A.B#'), A);
  const { markedCell } = world.components.Lantern;
  advance(world, 1, [DEFUSE, 0]);
  assert.is(markedCell[A], cellOf(world, A));
  advance(world, 1, [DEFUSE, 0]);
  assert.is(markedCell[A], NO_CELL);
});

test("a lantern's bell wakes a monster, and must recharge", () => {
  const world = knockOut(hall('#B#A....s#'), A);
  assert.equal(advance(world, 1, [BOMB, 0]), ['bellRang', 'monsterAlerted']);
  assert.equal(advance(world, 1, [BOMB, 0]), ['powerRefused']);
});

test("a friend's third defusal brings a lantern back beside him, with one heart", () => {
  const world = knockOut(hall('#A#B***%#'), A);
  const kinds = [];
  for (let mine = 0; mine < 3; mine++) {
    advance(world, mine === 0 ? 1 : WALK, [0, RIGHT]);
    kinds.push(advance(world, 1, [0, STOP | DEFUSE]).at(-1));
  }
  assert.equal(kinds, ['lanternBrightened', 'lanternBrightened', 'minerRevived']);
  assert.equal([isDown(world, A), heartsOf(world, A), columnOf(world, A)], [false, 1, columnOf(world, B)]);
});

test('the run is lost when all are down', () => {
  const world = knockOut(hall('#A#B^#', { ...EXPEDITION, hearts: 1 }), A);
  assert.is(descent.outcome(world), 'playing');
  assert.is(until(world, 'lost', [0, RIGHT]).entity, B);
});

test('the first into the hatch is safe there, and all go down ten seconds later', () => {
  const world = hall('#A>....#B#');
  world.state.gemsLeft = 0;
  assert.is(until(world, 'hatchCountBegan', [RIGHT, 0]).detail, 10);
  advance(world, 599, [STOP | BOMB, 0]);
  assert.equal([descent.outcome(world), heartsOf(world, A)], ['playing', 3]);
  assert.equal(advance(world, 1), ['won']);
});

test('they go down at once when all who stand are in the hatch, and then shop with a cursor each', () => {
  const { world } = gameWith({ players: '2' });
  const hatch = world.cells.tile.indexOf(world.tiles.id.hatch);
  setTile(world, hatch, world.tiles.id.openHatch);
  for (const miner of [A, B]) placeAt(world, miner, hatch);
  assert.ok(advance(world, 1).includes('floorCleared'));
  world.state.purse = 1000;
  assert.equal(advance(world, 1, [BOMB, BOMB]), [], 'a press meant for the floor buys nothing');
  advance(world, 60);

  advance(world, 1, [RIGHT, LEFT]);
  assert.equal(advance(world, 1, [RIGHT | BOMB, STOP | BOMB]), ['relicBought', 'minerReady']);
  assert.equal([relicNames(world, A).length, world.entities.has(B, world.components.Ready)], [1, true]);
  advance(world, 1, [0, LEFT]);
  assert.not(world.entities.has(B, world.components.Ready), 'moving the cursor takes back the wish to leave');
  for (const input of [STOP, RIGHT, STOP, RIGHT, STOP, RIGHT, STOP, RIGHT, BOMB])
    advance(world, 1, [input, 0]);
  assert.is(world.state.phase, Phase.shop);
  advance(world, 1, [0, RIGHT]);
  assert.equal(advance(world, 1, [0, BOMB]), ['minerReady', 'floorBegan']);
});

test.run();
