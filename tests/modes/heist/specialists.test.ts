// The guards that differ by side effect, the gadgets for stealth, and gear.

import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { validateWorld } from '../../../src/engine/columns/validate.ts';
import { Mood } from '../../../src/modes/heist/sim/components.ts';
import { Refusal } from '../../../src/modes/heist/sim/events.ts';
import { generateFloor } from '../../../src/modes/heist/sim/generation/generate.ts';
import { kickInput, useInput, WAIT, WEAR } from '../../../src/modes/heist/sim/input.ts';
import { heist, OWN_TABLES } from '../../../src/modes/heist/sim/mode.ts';
import { chargesIn, gadgetIn, gadgetOn } from '../../../src/modes/heist/sim/player/gadgets.ts';
import { gearItem, gearOn, wornGear } from '../../../src/modes/heist/sim/player/gear.ts';
import { giveGadget } from '../../../src/modes/heist/sim/player/inventory.ts';
import { activeStatuses, giveStatus } from '../../../src/modes/heist/sim/player/statuses.ts';
import { targetsOf } from '../../../src/modes/heist/sim/player/targeting.ts';
import { spawnMiner } from '../../../src/modes/heist/sim/prefabs.ts';
import { Forecast } from '../../../src/modes/heist/sim/sight/forecast.ts';
import { seesPlayer } from '../../../src/modes/heist/sim/sight/spotting.ts';
import { watchedCells } from '../../../src/modes/heist/sim/sight/watched-cells.ts';
import { TILES } from '../../../src/modes/heist/sim/tiles.ts';
import {
  allGuards,
  guardAt,
  heartsOf,
  leapCooldownOf,
  minerCellOf,
  playerCellOf,
} from '../../../src/modes/heist/sim/world.ts';
import { Sight } from '../../../src/systems/run-state.ts';
import { faultsOf } from '../../support/content.ts';
import {
  at,
  DOWN,
  GUARDS,
  gadgetRow,
  has,
  LEFT,
  moodsOf,
  NORMAL,
  picture,
  placePlayer,
  play,
  RIGHT,
  setHearts,
  waits,
  worldFrom,
} from '../../support/heist.ts';

const use = (world, x = 0, y = 0) => play(world, useInput(0, at(world, x, y)));
const xOfPlayer = (world) => playerCellOf(world) - at(world, 0);

/** Waits for an event, and returns the events of its turn. */
function waitFor(world, kind) {
  for (let turn = 0; turn < 20; turn++) {
    const events = play(world, WAIT);
    validateWorld(heist, world);
    if (has(events, kind)) return events;
  }
  return assert.unreachable(`no ${kind}:\n${picture(world).join('\n')}`);
}

function wearing(name, rows) {
  const world = worldFrom(rows);
  if (!name) return world;
  world.cells.item[playerCellOf(world)] = gearItem(
    OWN_TABLES,
    OWN_TABLES.gear.findIndex((gear) => gear.name === name),
  );
  play(world, WEAR);
  return world;
}

test('a ram throws the player back with a crash, short of fire and stairs, and not with every blow', () => {
  const landings = ["å'@.....", "å'@.>...", "å'@#...."].map((row) => {
    const world = worldFrom([row]);
    assert.ok(has(waitFor(world, 'shoved'), 'noise'));
    assert.not(has(waitFor(world, 'hurt'), 'shoved'));
    return [xOfPlayer(world), heartsOf(world)];
  });
  assert.equal(landings, [
    [5, 3],
    [3, 3],
    [2, 3],
  ]);
});

test('a magpie takes a gadget in place of a heart, sleeps on it at home, and gives it up to a touch', () => {
  const world = worldFrom(["v'@"], { gadget: 'bell' });
  waitFor(world, 'robbed');
  assert.equal([gadgetIn(world, 0), heartsOf(world)], [undefined, 5]);
  play(world, ...waits(8));
  assert.equal([picture(world), moodsOf(world)], [['v.@'], ['asleep']]);
  play(world, LEFT, LEFT);
  assert.equal([gadgetIn(world, 0).name, chargesIn(world, 0), moodsOf(world)], ['bell', 3, ['asleep']]);
});

test('a stolen gadget with no slot to go back to is put underfoot, and with none to steal a magpie pecks', () => {
  const world = worldFrom(["v'@"], { gadget: 'bell' });
  waitFor(world, 'robbed');
  for (const [slot, name] of ['smoke', 'dart', 'map', 'dig'].entries())
    giveGadget(world, slot, gadgetRow(name));
  play(world, ...waits(8), LEFT, LEFT);
  assert.is(gadgetOn(world, playerCellOf(world)).name, 'bell');
  waitFor(worldFrom(["v'@"]), 'hurt');
});

test('a trick is announced a turn ahead, and comes to nothing if the player gets out of sight', () => {
  for (const [symbol, kind] of [
    ['ø', 'conjured'],
    ['ä', 'hooked'],
    ['ç', 'barricaded'],
    ['d', 'daubed'],
  ]) {
    const [stays, hides] = [WAIT, DOWN].map((input) => {
      const world = worldFrom([`${symbol}'.@..`, '###o##']);
      const first = play(world, WAIT);
      assert.equal([has(first, 'woundUp'), has(first, kind)], [true, false]);
      return has(play(world, input), kind);
    });
    assert.equal([stays, hides], [true, false], kind);
  }
});

test('a conjurer trades places, but not into water, and an angler reels the player in', () => {
  const after = (row) => {
    const world = worldFrom([row]);
    play(world, WAIT, WAIT);
    return picture(world)[0];
  };
  assert.equal([after("ø'.@.."), after("ä'..@.")], ['@..ø..', 'ä@....']);
  const world = worldFrom(["ø'.@~"]);
  assert.not(has(play(world, WAIT, RIGHT, ...waits(6)), 'conjured'));
});

test('the freed miner keeps up with a player whom a guard has moved', () => {
  const world = worldFrom(["ø'.@.."]);
  spawnMiner(world, playerCellOf(world));
  waitFor(world, 'conjured');
  assert.equal([xOfPlayer(world), minerCellOf(world)], [0, playerCellOf(world)]);
});

test("a mason's barricade spares what is in its way, can be kicked over, and falls", () => {
  const world = worldFrom(['....f..', "ç'.@...", '.......']);
  play(world, WAIT, WAIT);
  assert.equal(picture(world), ['....f..', 'ç..@þ..', '....þ..']);
  world.entities.despawn(allGuards(world)[0]);
  assert.ok(has(play(world, RIGHT), 'refused'));
  assert.equal(
    [has(play(world, ...waits(9)), 'barricadeFell'), has(play(world, WAIT), 'barricadeFell')],
    [false, true],
  );
  assert.is(picture(world)[1], '...@*..');
  const drawn = worldFrom(['#@þ..']);
  play(drawn, kickInput(3), ...waits(20));
  assert.equal(picture(drawn), ['#.*.@']);
});

test('a glowing player is seen in the dark as in the light, until a swim', () => {
  const world = worldFrom(["s'....@~"]);
  const isSeen = () => seesPlayer(world, allGuards(world)[0]);
  assert.not(isSeen());
  giveStatus(world, 'Glowing', 30);
  assert.ok(isSeen());
  play(world, RIGHT);
  assert.equal(activeStatuses(world), []);
});

test('a twin hunts what the other sees, through walls and out of earshot, unless it is drugged', () => {
  const world = worldFrom(["t'@.#......+.tz", '#...........###']);
  play(world, WAIT);
  assert.equal(moodsOf(world), ['hunting', 'hunting']);
  const drugged = worldFrom(["t'..@.tz"], { gadget: 'dart' });
  use(drugged, 6);
  play(drugged, LEFT, WAIT);
  assert.equal(moodsOf(drugged), ['hunting', 'asleep']);
});

test("a jester's bell sounds with each step on land, and not in a wait or in water", () => {
  const world = worldFrom(["i'@.~"]);
  waitFor(world, 'tagged');
  world.entities.despawn(allGuards(world)[0]);
  assert.equal(
    [WAIT, RIGHT, RIGHT].map((input) => has(play(world, input), 'noise')),
    [false, true, false],
  );
});

test('a porter who spots the player bars the stairs for a time', () => {
  const world = worldFrom(["ô'.@>"]);
  waitFor(world, 'stairsBarred');
  world.entities.despawn(allGuards(world)[0]);
  play(world, ...waits(24));
  assert.is(play(world, RIGHT)[0].detail, Refusal.barred);
  assert.ok(has(play(world, WAIT, RIGHT), 'won'));
});

test('each floor casts its own specialists by depth, with twins in twos, and floors have gear', () => {
  const casts = new Set();
  let gear = 0;
  for (let seed = 0; seed < 12; seed++) {
    const depth = 2 + (seed % 4);
    const { guards, items } = generateFloor(OWN_TABLES, NORMAL, depth, `cast ${seed}`);
    const cast = guards.map(({ kind }) => GUARDS[kind]).filter(({ row }) => row.isSpecialist);
    const twins = cast.filter(({ sharesSight }) => sharesSight).length;
    assert.ok(cast.length > 0 && new Set(cast).size <= NORMAL.specialists && twins % 2 === 0, `seed ${seed}`);
    assert.ok(cast.every(({ row }) => row.firstDepth <= depth));
    casts.add(
      cast
        .map(({ name }) => name)
        .sort()
        .join(),
    );
    gear += items.filter((item) => item >= gearItem(OWN_TABLES, 0)).length;
  }
  assert.ok(casts.size >= 5 && gear >= 5, `${casts.size} casts, ${gear} gear`);
});

test('a snare knocks out one walker, who drops the key, and a flier passes over', () => {
  const [walker, flier] = ['j', 'v'].map((symbol) => {
    const lane = worldFrom([`${symbol}......p`, '########', '@.......']);
    lane.cells.snareTurns[at(lane, 2)] = 30;
    const events = play(lane, ...waits(4));
    return [has(events, 'snared'), has(events, 'keyDropped'), lane.cells.snareTurns[at(lane, 2)]];
  });
  assert.equal(
    [walker, flier],
    [
      [true, true, 0],
      [false, false, 30],
    ],
  );
});

test('spores grow on bare ground only, and a cask needs a free cell', () => {
  const world = worldFrom(['@.~..', '#..#.'], { gadget: 'spores' });
  use(world, 1);
  assert.equal(picture(world), ['@"~..', '#""#.']);
  const cellar = worldFrom(['#f#', '~@.', '#>#'], { gadget: 'cask' });
  assert.equal(targetsOf(cellar, 0), [at(cellar, 2, 1)]);
  use(cellar, 2, 1);
  assert.is(picture(cellar)[1], '~@0');
});

test('a hush smothers a shout, and a pebble is no use on a hunter', () => {
  const moods = [undefined, 'hush'].map((gadget) => {
    const world = worldFrom(["s'..@", 'sz###'], { gadget });
    use(world);
    play(world, LEFT, WAIT);
    return moodsOf(world)[1] === 'asleep';
  });
  assert.equal(moods, [false, true]);
  const world = worldFrom(["s'.@"], { gadget: 'pebble' });
  play(world, WAIT);
  assert.equal(targetsOf(world, 0), []);
});

test('a hush follows the player, and the forecast knows that it smothers a bell', () => {
  const world = worldFrom([`@${'.'.repeat(15)}s'`], { gadget: 'hush' });
  giveGadget(world, 1, gadgetRow('bell'));
  use(world);
  assert.not(has(play(world, ...Array(8).fill(RIGHT), useInput(1, at(world, 12))), 'noise'));
  assert.equal(
    new Forecast(world).guards.map(({ mood }) => mood),
    [Mood.patrolling],
  );
});

test('gear is put on only by choice, one piece at a time, and what is taken off is left behind', () => {
  const world = worldFrom(['@ìü.f']);
  const names = () => [wornGear(world)?.name, gearOn(world, playerCellOf(world))?.name];
  assert.is(play(world, WEAR)[0].detail, Refusal.nothingToWear);
  const steps = [RIGHT, WEAR, RIGHT, WEAR].map((input) => play(world, input) && names());
  assert.equal(steps, [
    [undefined, 'cowl'],
    ['cowl', undefined],
    ['cowl', 'scarf'],
    ['scarf', 'cowl'],
  ]);
  assert.is(play(world, RIGHT, RIGHT, WEAR).at(-1).detail, Refusal.nothingToWear);
  play(world, LEFT, WEAR);
  assert.equal([names(), picture(world)], [[undefined, 'scarf'], ['..ì@f']]);
});

test('with any gear and with the glow, the tint is exactly where a guard would spot the player', () => {
  const rows = ['..&..~~..@', '..~..~~"..', 'n\'..".....', '..~...=...', '.s\'"......', '....&.....'];
  const tints = new Set();
  for (const name of [undefined, 'cowl', 'moss', 'reed', 'glow']) {
    const world = wearing(name === 'glow' ? undefined : name, rows);
    if (name === 'glow') giveStatus(world, 'Glowing', 30);
    else if (!name) play(world, WAIT);
    placePlayer(world, at(world, 4, 3));
    world.cells.sight.fill(Sight.visible);
    const watched = watchedCells(world).slice();
    tints.add(watched.join(''));
    for (const [cell, tile] of world.cells.tile.entries()) {
      if (TILES.solid[tile] || guardAt(world, cell)) continue;
      placePlayer(world, cell);
      assert.is(
        allGuards(world).some((guard) => seesPlayer(world, guard)),
        watched[cell] > 0,
        `${name} at ${cell}`,
      );
    }
  }
  assert.is(tints.size, 5);
});

/** What `measure` gives with nothing on, and with the gear. */
const compare = (name, rows, measure) => [undefined, name].map((worn) => measure(wearing(worn, rows)));

test('gear changes what is heard: rubble, a chest, a landing, footsteps and scent', () => {
  const noises = (input) => (world) => has(play(world, input), 'noise');
  assert.equal(compare('slippers', ['@*'], noises(RIGHT)), [true, false]);
  assert.equal(compare('slippers', ['@$'], noises(RIGHT)), [true, false]);
  assert.equal(compare('heels', ['#@...'], noises(kickInput(3))), [false, true]);
  const hearsSteps = (world) => has(play(world, ...waits(3)), 'footsteps');
  assert.equal(compare('ears', ['@.........s.......p'], hearsSteps), [false, true]);
  assert.equal(
    compare('kelp', ["@.....h'"], (world) => play(world, WAIT) && moodsOf(world)[0]),
    ['patrolling', 'searching'],
  );
});

test('gear changes the leap and the chase, and heals once on a floor', () => {
  const cooldown = (world) => play(world, kickInput(3)) && leapCooldownOf(world);
  assert.equal(
    [compare('heels', ['#@...'], cooldown), compare('moss', ['#@...'], cooldown)],
    [
      [8, 3],
      [8, 12],
    ],
  );
  const flees = (world) => play(world, WAIT, ...Array(25).fill(RIGHT)).some(({ kind }) => kind === 'hurt');
  assert.equal(compare('scarf', [`s'.@${'.'.repeat(30)}`], flees), [true, false]);
  const swims = (world) => {
    setHearts(world, 2);
    play(world, RIGHT, LEFT, RIGHT);
    return heartsOf(world);
  };
  assert.equal(compare('kelp', ['@~'], swims), [2, 3]);
});

test('gear may not share a name with a gadget, nor a symbol with anything', () => {
  const faults = faultsOf(heist, {
    'content/heist/gear.json': [{ name: 'smoke', like: 'cowl', symbol: 's' }],
  });
  assert.match(faults.join('\n'), /symbol: "s" is taken by "sentry"\n.*name: a gadget has this name/);
});

test.run();
