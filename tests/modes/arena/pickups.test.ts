import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Curse, Power } from '../../../src/modes/arena/sim/components.ts';
import { hasPower } from '../../../src/modes/arena/sim/fighters.ts';
import { PARTY } from '../../../src/modes/arena/sim/rules.ts';
import { Tile } from '../../../src/modes/arena/sim/tiles.ts';
import { BOMB } from '../../../src/systems/steering.ts';
import {
  A,
  advance,
  B,
  bombsOf,
  cellIn,
  curse,
  LEFT,
  looksLike,
  placeOf,
  powersOf,
  RIGHT,
  STOP,
  WALK,
  worldFrom,
} from '../../support/arena.ts';

function cursed(kind, drawing, changes = {}) {
  const world = worldFrom(drawing, changes);
  curse(world, A, kind);
  return world;
}

test('the bomb pick-up allows one more at a time', () => {
  const world = worldFrom('A.b...');
  for (let cell = 0; cell < 5; cell++) advance(world, WALK, BOMB | RIGHT);
  looksLike(world, 'x.x..A');
});

test('the range pick-up adds a cell to the blast', () => {
  const world = worldFrom('Ar.....');
  advance(world, WALK, RIGHT);
  advance(world, PARTY.fuseTicks + 6, BOMB);
  looksLike(world, '!!!!!.A');
});

test('the speed pick-up adds half a cell a second', () => {
  const world = worldFrom('As.......');
  advance(world, WALK, RIGHT);
  const [before] = placeOf(world, A);
  advance(world, 60);
  assert.is((placeOf(world, A)[0] - before).toFixed(3), '4.500');
});

test('bombs, range and speed stop at their limits', () => {
  const after = (symbol) => {
    const world = worldFrom(`A${symbol.repeat(12)}`);
    advance(world, 12 * WALK, RIGHT);
    looksLike(world, '............A');
    return world.components;
  };
  assert.equal(
    [after('b').Loadout.bombs[A], after('r').Loadout.range[A], after('s').Loadout.speedSteps[A]],
    [6, 8, 4],
  );
});

for (const [name, symbol] of Object.entries({
  kick: 'k',
  throw: 't',
  remote: 'd',
  pierce: 'p',
  shield: 'h',
  row: 'l',
})) {
  test(`the ${name} pick-up gives that power alone`, () => {
    const world = worldFrom(`A${symbol}.`);
    assert.equal(advance(world, 2 * WALK, RIGHT), ['pickedUp']);
    looksLike(world, '..A');
    assert.equal(powersOf(world, A), [Power[name]]);
  });
}

test('no seat always wins a dead heat for a pick-up', () => {
  const winners = [0, 1].map((wait) => {
    const world = worldFrom('A.k.B');
    const { Position } = world.components;
    // Level with each other, to the unit, at the two edges of the cell.
    Position.x[B]--;
    advance(world, wait);
    advance(world, 2 * WALK, RIGHT, LEFT);
    return [A, B].filter((fighter) => hasPower(world, fighter, Power.kick)).join();
  });
  assert.equal(winners.sort(), [`${A}`, `${B}`]);
});

test('the curse pick-up gives any of the four curses', () => {
  const world = worldFrom('Acccccccccccc');
  const curses = new Set();
  for (let tick = 0; tick < 300; tick++) {
    advance(world, 1, world.components.Cursed.kind[A] === Curse.reversed ? LEFT : RIGHT);
    curses.add(world.components.Cursed.kind[A]);
  }
  assert.equal([...curses].sort(), Object.values(Curse));
});

test('the slow curse halves the pace, and wears off after ten seconds', () => {
  const world = cursed(Curse.slow, 'A........');
  advance(world, 60, RIGHT);
  advance(world, 540, STOP);
  assert.equal(placeOf(world, A), [2, 0]);
  advance(world, 60, RIGHT);
  assert.equal(placeOf(world, A), [6, 0]);
});

test('the reversed curse turns a held key round for just as long as it lasts', () => {
  const world = cursed(Curse.reversed, '...A...', { curseTicks: 2 * WALK });
  advance(world, 2 * WALK, RIGHT);
  looksLike(world, '.A.....');
  advance(world, 4 * WALK);
  looksLike(world, '.....A.');
});

test('dropsy lays every bomb unasked', () => {
  const world = cursed(Curse.dropsy, 'A.....', { bombs: 3 });
  advance(world, 5 * WALK, RIGHT);
  looksLike(world, 'xxx..A');
});

test('the dud curse lays none', () => {
  const world = cursed(Curse.dud, 'A');
  advance(world, 1, BOMB);
  assert.equal(bombsOf(world), []);
});

test('a curse passes by touch, and does not pass straight back', () => {
  const world = cursed(Curse.dud, 'A.B...');
  const curses = () => [A, B].map((fighter) => world.components.Cursed.kind[fighter]);
  advance(world, WALK, RIGHT);
  assert.equal(curses(), [Curse.dud, Curse.none]);
  assert.equal(advance(world, 6 * WALK), ['cursed']);
  assert.equal(curses(), [Curse.none, Curse.dud]);
});

test('a pick-up that a flame has reached cannot be taken as it fades', () => {
  const world = worldFrom('A.b');
  world.cells.tile[cellIn(2, 0)] = Tile['fading-bomb'];
  assert.not.ok(advance(world, 2 * WALK, RIGHT).includes('pickedUp'));
  assert.equal([placeOf(world, A), world.components.Loadout.bombs[A]], [[2, 0], PARTY.bombs]);
});

test.run();
