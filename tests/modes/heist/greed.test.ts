// The freed miner, and the way to the hoard.

import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { createRandom, randomBelow } from '../../../src/core/random.ts';
import { validateWorld } from '../../../src/engine/columns/validate.ts';
import { DIRECTIONS, EAST, opposite } from '../../../src/grid/grid.ts';
import { exitCell } from '../../../src/modes/heist/bot/travel.ts';
import { Mood, Quest } from '../../../src/modes/heist/sim/components.ts';
import { Refusal } from '../../../src/modes/heist/sim/events.ts';
import { adjacentCell } from '../../../src/modes/heist/sim/geometry.ts';
import { returnToPatrol } from '../../../src/modes/heist/sim/guards/moods.ts';
import { digInput, stepInput, WAIT } from '../../../src/modes/heist/sim/input.ts';
import { heist, OWN_TABLES } from '../../../src/modes/heist/sim/mode.ts';
import { MOMENTS } from '../../../src/modes/heist/sim/moments.ts';
import { IGNORE_EVENTS } from '../../../src/modes/heist/sim/rehearsal.ts';
import { startRun } from '../../../src/modes/heist/sim/run.ts';
import { Forecast } from '../../../src/modes/heist/sim/sight/forecast.ts';
import { IS_GROUND, Tile } from '../../../src/modes/heist/sim/tiles.ts';
import {
  allGuards,
  guardsInView,
  isEscape,
  minerCellOf,
  playerCellOf,
} from '../../../src/modes/heist/sim/world.ts';
import { endingOf } from '../../../src/modes/heist/view/ending.ts';
import { featsOf } from '../../../src/modes/heist/view/feats.ts';
import { summarise } from '../../../src/modes/heist/view/summary.ts';
import { Progress } from '../../../src/systems/run-state.ts';
import {
  at,
  has,
  LEFT,
  moodsOf,
  NORMAL,
  picture,
  placePlayer,
  play,
  RIGHT,
  setHearts,
  worldFrom,
} from '../../support/heist.ts';
import { soakCount } from '../../support/soak.ts';

const withMiner = (rows, changes = {}) =>
  worldFrom(rows, { rules: { ...NORMAL, firstDepth: 8, ...changes } });
const refusalOf = (events) => events.find(({ kind }) => kind === 'refused')?.detail;

/** Sends the guards away, and steps into the first cell of a tile from beside it. */
function stepInto(world, tile) {
  for (const guard of allGuards(world)) world.entities.despawn(guard);
  const cell = world.cells.tile.indexOf(tile);
  const side = DIRECTIONS.find(
    (direction) => IS_GROUND[world.cells.tile[adjacentCell(world, cell, direction)]],
  );
  placePlayer(world, adjacentCell(world, cell, side));
  return play(world, stepInput(opposite(side)));
}

function afterRescue() {
  const world = startRun(OWN_TABLES, { ...NORMAL, firstDepth: 6 }, 'greed');
  assert.is(refusalOf(stepInto(world, Tile.gildedStairs)), Refusal.needsMiner);
  world.state.quest = Quest.hasKey;
  stepInto(world, Tile.cage);
  return world;
}

test('the miner trails a plain step, and closes up when the player waits or takes cover', () => {
  const world = withMiner(['@..0']);
  const gaps = [RIGHT, WAIT, RIGHT, RIGHT].map(
    (input) => play(world, input) && playerCellOf(world) - minerCellOf(world),
  );
  assert.equal(gaps, [1, 0, 1, 0]);
});

test('a guard who sees the miner comes to look, unless the rules say that he cannot be seen', () => {
  // The sentry is turned to the player's cell, which is the last that he sees, as the player leaves it.
  const leave = (changes) => {
    const world = withMiner(['..@..s', "#####'"], changes);
    const [guard] = allGuards(world);
    world.components.Guard.facing[guard] = 6;
    world.components.Initiative.dueTime[guard] = 48;
    return [has(play(world, LEFT), 'minerSpotted'), moodsOf(world)[0], world.state.timesSeen];
  };
  assert.equal(leave({}), [true, 'searching', 0]);
  assert.equal(leave({ seesMiner: false }), [false, 'patrolling', 0]);
});

test('whenever a guard who was in view sees the miner, that was forecast, and no forecast is idle', () => {
  let sightings = 0;
  for (let seed = 0; seed < soakCount(6, 200); seed++) {
    const random = createRandom(`miner ${seed}`);
    const world = withMiner(['@..."....', '...#...0.', '.=...s..p', '..s......', '....~~.&.', '..p......']);
    for (let turn = 0; turn < 60; turn++) {
      setHearts(world, 5);
      for (const guard of allGuards(world))
        if (world.components.Guard.mood[guard] !== Mood.patrolling)
          returnToPatrol(world, guard, IGNORE_EVENTS);
      const [forecast, inView] = [new Forecast(world), guardsInView(world)];
      const input = stepInput(randomBelow(random, 4));
      const isForecast = forecast.isMinerSeenAfter(input);
      const isSeen = play(world, input).some(
        ({ kind, entity }) => kind === 'minerSpotted' && inView.includes(entity),
      );
      assert.is(isForecast, isSeen, `seed ${seed}, turn ${turn}`);
      sightings += Number(isSeen);
    }
  }
  assert.ok(sightings > 0);
});

test('the miner digs a passage of three cells, noisily, twice a floor', () => {
  const world = withMiner(['@%%%%%%%', ".s'#####"]);
  const dig = digInput(EAST);
  play(world, dig);
  assert.equal([picture(world)[0].replace('s', '.'), moodsOf(world)[0] !== 'patrolling'], ['@...%%%%', true]);
  world.entities.despawn(allGuards(world)[0]);
  play(world, RIGHT, RIGHT, RIGHT, dig, RIGHT, RIGHT, RIGHT);
  assert.equal([playerCellOf(world), refusalOf(play(world, dig))], [at(world, 6), Refusal.cannotDig]);
  assert.is(refusalOf(play(worldFrom(['@%']), dig)), Refusal.cannotDig, 'not while he is caged');
});

test('after the rescue both ways are known, and exploring and the bot take the way out', () => {
  const world = afterRescue();
  assert.ok(world.cells.knownTile.includes(Tile.gildedStairs));
  assert.is(world.cells.tile[exitCell(world)], Tile.stairsUp);
  stepInto(world, Tile.stairsUp);
  assert.ok(isEscape(world));
});

test('the results do not count the hoard as a chest', () => {
  const moments = [MOMENTS.chestOpened, MOMENTS.hoardTaken].map(({ kind, label }) => ({
    kind,
    label: label(),
    tick: 0,
  }));
  assert.match(summarise(afterRescue(), 0, moments).details[0], /unseen, 1 chest, hoard$/);
});

test('three floors lead to the hoard, which pays only on the escape, and each has a way out', () => {
  const world = afterRescue();
  const depths = [0, 1, 2].map(() => stepInto(world, Tile.gildedStairs) && world.state.depth);
  assert.equal([depths, world.cells.tile.includes(Tile.gildedStairs)], [[8, 9, 10], false]);
  const { score } = world.state;
  assert.is(score, 500 + 3 * 250 + 2 * 300);
  stepInto(world, Tile.hoard);
  assert.is(world.state.score, score);
  validateWorld(heist, world);
  for (const _floor of [10, 7]) stepInto(world, Tile.stairsUp);
  assert.equal(
    [world.state.progress, world.state.score - score],
    [Progress.won, 2 * 250 + 300 + 1500 + 3000],
  );
  assert.is(endingOf(world).headline, 'Filthy rich!');

  const timid = startRun(OWN_TABLES, { ...NORMAL, firstDepth: 8 }, 'greed');
  stepInto(timid, Tile.stairsUp);
  assert.ok(isEscape(timid));
});

test("the ending's words and the feats fit the run", () => {
  const ended = (progress, hearts, state = {}) => {
    const world = startRun(OWN_TABLES, { ...NORMAL, teaches: true }, 'ending');
    setHearts(world, hearts);
    world.components.Thief.hurtBy[world.idRanges.player.first] = world.tables.damageSources.findIndex(
      ({ name }) => name === 'hound',
    );
    Object.assign(world.state, { progress, gadgetsUsed: 1, ...state });
    const { remark, reason } = endingOf(world);
    return [
      progress === Progress.won ? remark : `${reason} ${remark}`,
      ...featsOf(world).map(({ name }) => name),
    ];
  };
  assert.equal(
    [
      ended(Progress.won, 5),
      ended(Progress.won, 1, { timesSeen: 9, gadgetsUsed: 0 }),
      ended(Progress.won, 4, { timesSeen: 3, floorsGhosted: 1 }),
      ended(Progress.won, 4, { timesSeen: 3, hoardFloorsCleared: 1 }),
      ended(Progress.lost, 0, { depth: 3 }),
      ended(Progress.lost, 0, { depth: 9, tunnels: 1 }),
    ],
    [
      ['Nobody ever knew that you were there.', 'escape', 'unscathed', 'phantom'],
      ['You limp away on your last heart.', 'escape', 'bare-hands'],
      ['The imps gave chase 3 times.', 'ghost', 'escape'],
      ['You turned back short of the hoard.', 'escape'],
      ['The hound took your last heart on floor 3. The imps had a spare cage.'],
      ['The hound took your last heart in Deep 2. The way out was open, but you wanted more.', 'tunnel'],
    ],
  );
});

test.run();
