import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Quest } from '../../../src/modes/heist/sim/components.ts';
import { Refusal } from '../../../src/modes/heist/sim/events.ts';
import { DamageSource } from '../../../src/modes/heist/sim/guards/kinds.ts';
import { useInput, WAIT } from '../../../src/modes/heist/sim/input.ts';
import { chargesIn, gadgetIn } from '../../../src/modes/heist/sim/player/gadgets.ts';
import { knownAffectedCells, targetsOf } from '../../../src/modes/heist/sim/player/targeting.ts';
import { TILES } from '../../../src/modes/heist/sim/tiles.ts';
import {
  allGuards,
  heartsOf,
  isPlayerSeen,
  playerCellOf,
  playerOf,
} from '../../../src/modes/heist/sim/world.ts';
import { gadgetLore, guardLore, loreOf } from '../../../src/modes/heist/view/words.ts';
import { Sight } from '../../../src/systems/run-state.ts';
import {
  at,
  DOWN,
  GADGETS,
  GUARDS,
  has,
  LEFT,
  marked,
  moodsOf,
  picture,
  placePlayer,
  play,
  RIGHT,
  waits,
  worldFrom,
} from '../../support/heist.ts';

const use = (world, x = 0, y = 0) => play(world, useInput(0, at(world, x, y)));
const shown = (world, cells) => marked(world, Object.fromEntries(cells.map((cell) => [cell, 1])));

test('smoke hides the player from a hunter in the next cell, and thins', () => {
  const world = worldFrom(["..@'s.+"], { gadget: 'smoke' });
  play(world, RIGHT);
  assert.equal(shown(world, knownAffectedCells(world, 0, playerCellOf(world))), ['!!!!!!+']);
  use(world);
  assert.equal([moodsOf(world), isPlayerSeen(world)], [['searching'], false]);
  play(world, ...waits(8));
  assert.equal([world.cells.smokeTurns[at(world, 3)], heartsOf(world)], [1, 5]);
  play(world, WAIT);
  assert.not.ok(world.cells.smokeTurns.some(Boolean));
});

test('douse puts out a brazier or a patch of fire from afar', () => {
  const world = worldFrom(['@...&..^^'], { gadget: 'douse' });
  assert.equal(shown(world, targetsOf(world, 0)), ['@...!..!!']);
  use(world, 4);
  use(world, 7);
  assert.equal(picture(world), ['@...;..,,']);
});

test('a dart puts a guard to sleep, past any noise, and the jailer drops his key', () => {
  const world = worldFrom(["*@..j'"], { gadget: 'dart' });
  use(world, 4);
  assert.equal(picture(world), ['*@..jk']);
  play(world, LEFT, ...waits(23));
  assert.equal(moodsOf(world), ['asleep']);
  assert.ok(has(play(world, WAIT), 'woke'));
  assert.is(world.state.quest, Quest.findKey);
});

test('a bell draws a guard off its post', () => {
  const world = worldFrom(["@....s'..."], { gadget: 'bell' });
  use(world, 8);
  play(world, ...waits(3));
  assert.equal([picture(world), world.state.timesSeen], [['@.......s.'], 0]);
});

test('swap trades places, but never puts a guard where it cannot stand', () => {
  const world = worldFrom(["~@...s'"], { gadget: 'swap' });
  use(world, 5);
  assert.equal([picture(world), moodsOf(world)], [['~s...@.'], ['asleep']]);
  const swimming = worldFrom(["~@...s'"], { gadget: 'swap' });
  play(swimming, LEFT);
  assert.equal(targetsOf(swimming, 0), []);
});

test('dig makes up to three holes, and none in bedrock', () => {
  const world = worldFrom(['%@#%%%.'], { gadget: 'dig' });
  assert.equal(shown(world, targetsOf(world, 0)), ['!@!%%%.']);
  use(world, 2);
  use(world, 0);
  assert.equal(picture(world), ['o@ooo%.']);
});

test('a bomb opens walls, stuns a guard, and spares a player who got clear', () => {
  const world = worldFrom(['%%#@.sz', '%%%....', '%%%#...'], { gadget: 'bomb' });
  use(world);
  play(world, DOWN, RIGHT, WAIT, WAIT);
  assert.is(picture(world)[0], '%%#..s.');
  const events = play(world, WAIT);
  assert.equal(picture(world), ['%**..s.', '%%%.@..', '%%%*...']);
  assert.ok(has(events, 'detonated') && has(events, 'flame') && has(events, 'knockedOut'));
  assert.is(heartsOf(world), 5);
});

test('a bomb hurts a player who stays, and leaves the rim whole', () => {
  const world = worldFrom(['@'], { gadget: 'bomb' });
  use(world);
  play(world, ...waits(8));
  assert.equal(
    [heartsOf(world), world.components.Thief.hurtBy[playerOf(world)], picture(world)],
    [4, DamageSource.blast, ['@']],
  );
  assert.is(world.cells.tile.filter((tile) => TILES.solid[tile]).length, 8);
});

test('flint lights what burns, and draws guards', () => {
  const world = worldFrom(['@.."......s\''], { gadget: 'flint' });
  assert.equal(targetsOf(world, 0), [at(world, 3)]);
  use(world, 3);
  assert.equal([picture(world)[0][3], moodsOf(world)], ['^', ['searching']]);
});

test('a cloak gives seven unseen turns', () => {
  const world = worldFrom(["@'s"], { gadget: 'cloak' });
  placePlayer(world, at(world, 1));
  use(world);
  play(world, ...waits(6));
  assert.equal([world.state.timesSeen, gadgetIn(world, 0)], [0, undefined]);
  assert.ok(has(play(world, WAIT), 'cloakEnded'));
  assert.is(world.state.timesSeen, 1);
});

test('a spring leaps over what is low, and not over a wall', () => {
  const world = worldFrom(['.#@&sz~..'], { gadget: 'spring' });
  assert.equal(shown(world, targetsOf(world, 0)), ['.#@&s!!!.']);
  use(world, 7);
  assert.equal(picture(world), ['.#.&s.~@.']);
});

test('a map shows the floor and where the guards are', () => {
  const world = worldFrom(["@#>.s'"], { gadget: 'map' });
  assert.is(world.cells.sight[at(world, 2)], Sight.unknown);
  use(world);
  assert.equal(world.cells.knownTile, world.cells.tile);
  assert.is(world.components.LastKnown.cell[allGuards(world)[0]], at(world, 4));
});

test('a bad target costs neither a charge nor a turn', () => {
  for (const { name } of GADGETS.filter(({ aim }) => aim !== 'self')) {
    const world = worldFrom(['@#.&"sz'], { gadget: name });
    const charges = chargesIn(world, 0);
    const events = play(
      world,
      ...[at(world, 0), at(world, 3), at(world, 5), 0xffffff].map((cell) => useInput(0, cell)),
    );
    assert.equal(
      events.map(({ detail }) => detail),
      Array(4).fill(Refusal.badTarget),
      name,
    );
    assert.equal([chargesIn(world, 0), world.state.turns], [charges, 0]);
  }
});

test('all content has a title and lore in plain ASCII', () => {
  for (const { title, lore } of [
    ...GADGETS.map(gadgetLore),
    ...GUARDS.map(guardLore),
    ...TILES.kinds.map(({ name }) => loreOf(`heist-tile-${name}`)),
  ])
    assert.match(`${title}|${lore}`, /^[ -~]{3,16}\|[ -~]{5,70}$/);
});

test.run();
