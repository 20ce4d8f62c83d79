// Each gadget helps when the bot's tactics choose it. The same plain runner plays each drawn level with it and without.

import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { distancesFrom } from '../../../src/grid/distance-map.ts';
import { DIRECTIONS } from '../../../src/grid/grid.ts';
import { chooseGadgetInput, isWorthFetching } from '../../../src/modes/heist/bot/gadget-use.ts';
import { adjacentCell } from '../../../src/modes/heist/sim/geometry.ts';
import { stepInput, takeInput, WAIT, WEAR } from '../../../src/modes/heist/sim/input.ts';
import { giveGadget } from '../../../src/modes/heist/sim/player/inventory.ts';
import { previewStep } from '../../../src/modes/heist/sim/player/moves.ts';
import { watchedCells } from '../../../src/modes/heist/sim/sight/watched-cells.ts';
import { IS_PASSABLE, Tile } from '../../../src/modes/heist/sim/tiles.ts';
import {
  allGuards,
  heartsOf,
  isHunted,
  isPlayerSeen,
  isPlaying,
  playerCellOf,
} from '../../../src/modes/heist/sim/world.ts';
import { Progress, Sight } from '../../../src/systems/run-state.ts';
import { mapOf } from '../../../src/systems/tiles.ts';
import { at, GADGETS, gadgetRow, has, moodsOf, play, RIGHT, worldFrom } from '../../support/heist.ts';

function wayToStairs(world) {
  const distances = distancesFrom(mapOf(world), [world.cells.tile.indexOf(Tile.stairsDown)], IS_PASSABLE);
  const way = [];
  for (let cell = distances.nextFrom(playerCellOf(world)); cell >= 0; cell = distances.nextFrom(cell))
    way.push(cell);
  return way;
}

/** It knows the map, and takes a shortest way to the stairs. It waits at a watched cell, and hides from hunters in any hole. */
function run(rows, gadget, turns = 40) {
  const world = worldFrom(rows, { gadget });
  world.cells.knownTile.set(world.cells.tile);
  world.cells.sight.set(world.cells.sight.map((sight) => sight || Sight.remembered));
  if (isPlayerSeen(world)) play(world, WAIT);
  for (let turn = 0; turn < turns && isPlaying(world); turn++) {
    const here = playerCellOf(world);
    const towards = (test) => DIRECTIONS.find((side) => test(adjacentCell(world, here, side)));
    const way = wayToStairs(world);
    const isChased = isHunted(world);
    const hole = isChased ? towards((cell) => world.cells.tile[cell] === Tile.hole) : undefined;
    const direction = hole ?? towards((cell) => cell === way[0]);
    const move = direction === undefined ? undefined : previewStep(world, direction);
    const isHiding = isChased && world.cells.tile[here] === Tile.hole;
    const waits = isHiding || move?.action !== 'walk' || (!isChased && watchedCells(world)[move.cell] > 0);
    const situation = isChased ? 'chased' : world.state.gadgetsUsed > 0 ? 'free' : 'blocked';
    play(world, chooseGadgetInput(world, situation, way) ?? (waits ? WAIT : stepInput(direction)));
  }
  const { progress, timesSeen, gadgetsUsed } = world.state;
  return { isOut: progress === Progress.won, timesSeen, gadgetsUsed, hearts: heartsOf(world) };
}

const POST = ['..s....', "..'....", '.......', '@.....>'];
const LIT_HALL = ['...r....', "...'....", '........', '........', '....&...', '@......>'];
/** The sentry sees over the open chests, and has a lane of his own to the mushrooms. */
const YARD = ['@----"##', '.----.##', '.----.##', '.----.##', '.----.##', "....'s.>"];
const HAIRPIN = ['..#########', ".@......'s#", '######.####', '#......####', '#>#########'];

const BLOCKED = {
  douse: LIT_HALL,
  spores: LIT_HALL,
  pebble: POST,
  dart: POST,
  smoke: POST,
  cloak: POST,
  spring: POST,
  swap: ["@.....'s...>"],
  bell: YARD,
  flint: YARD,
  dig: HAIRPIN,
  bomb: HAIRPIN,
  snare: ['-p...s-', '@.....>'],
};

for (const [gadget, rows] of Object.entries(BLOCKED)) {
  test(`the ${gadget} gets the bot past a watcher unseen`, () => {
    const without = run(rows);
    assert.not(without.isOut && without.timesSeen === 0, 'it is needed');
    assert.equal(run(rows, gadget), { isOut: true, timesSeen: 0, gadgetsUsed: 1, hearts: 5 });
  });
}

const CORRIDOR = [`s'@${'.'.repeat(30)}>`, '#'.repeat(34)];
const CHASE_GADGETS = ['snare', 'cask', 'dig', 'spores', 'dart', 'smoke', 'cloak', 'swap', 'spring'];

for (const gadget of CHASE_GADGETS) {
  test(`the ${gadget} saves the bot a heart in a chase`, () => {
    const [without, withIt] = [run(CORRIDOR), run(CORRIDOR, gadget)];
    assert.ok(withIt.hearts > without.hearts && withIt.gadgetsUsed > 0, JSON.stringify([without, withIt]));
  });
}

/** The world after one choice, with a way that leads east. */
function stroll(rows, gadget) {
  const world = worldFrom(rows, { gadget });
  const here = playerCellOf(world);
  const input = chooseGadgetInput(world, 'free', [here + 1, here + 2]);
  play(world, input ?? WAIT);
  return world;
}

test('the hush lets the bot cross rubble beside a sleeper', () => {
  const [without, withIt] = [undefined, 'hush'].map((gadget) => {
    const world = stroll(['@*.>', '.sz.'], gadget);
    play(world, RIGHT);
    return moodsOf(world)[0];
  });
  assert.equal([without === 'asleep', withIt], [false, 'asleep']);
});

test('the trumpet tells the bot of a guard that stands behind the next door', () => {
  const [without, withIt] = [undefined, 'trumpet'].map((gadget) => {
    const world = stroll(["@+'s>"], gadget);
    return world.components.LastKnown.cell[allGuards(world)[0]] === at(world, 3);
  });
  assert.equal([without, withIt], [false, true]);
});

test('the map shows the bot the stairs, and is kept if they are known', () => {
  const knowsStairs = (world) => world.cells.knownTile.includes(Tile.stairsDown);
  assert.equal([stroll(['@.+.>']), stroll(['@.+.>'], 'map')].map(knowsStairs), [false, true]);
  assert.is(stroll(['@...>'], 'map').state.gadgetsUsed, 0);
});

test('every gadget is shown to help', () => {
  const shown = new Set([...Object.keys(BLOCKED), ...CHASE_GADGETS, 'hush', 'trumpet', 'map']);
  assert.equal(
    GADGETS.map(({ name }) => name).filter((name) => !shown.has(name)),
    [],
  );
});

test('the bot wears the better gear by its traits, and not while a guard that is awake could see the change', () => {
  const choice = (world) => chooseGadgetInput(world, 'free', []);
  const world = worldFrom(['@ûìû>']);
  const choices = [1, 2, 3].map(() => {
    play(world, RIGHT);
    const input = choice(world);
    if (input) play(world, input);
    return input;
  });
  assert.equal([choices, isWorthFetching(world, at(world, 2))], [[WEAR, WEAR, undefined], false]);
  const watched = worldFrom(["@ì....s'>"]);
  assert.not(has(play(watched, RIGHT), 'spotted'));
  assert.is(choice(watched), undefined);
});

test('with every slot full, the bot trades its least useful gadget for a better one, and for no worse one', () => {
  const choices = ['3', '7'].map((symbol) => {
    const world = worldFrom([`@${symbol}.>`]);
    for (const [slot, name] of ['smoke', 'bell', 'flint', 'cloak'].entries())
      giveGadget(world, slot, gadgetRow(name));
    play(world, RIGHT);
    return chooseGadgetInput(world, 'free', []);
  });
  assert.equal(choices, [takeInput(2), undefined]);
});

test.run();
