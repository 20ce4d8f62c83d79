import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { createRandom, randomBelow } from '../../../src/core/random.ts';
import { hashWorld, restoreSnapshot, takeSnapshot } from '../../../src/ecs/snapshot.ts';
import { Game } from '../../../src/engine/game.ts';
import { kingDistance } from '../../../src/grid/grid.ts';
import { createBot } from '../../../src/modes/heist/bot/bots.ts';
import { explorePath } from '../../../src/modes/heist/bot/travel.ts';
import { Mood } from '../../../src/modes/heist/sim/components.ts';
import { heist, OWN_TABLES } from '../../../src/modes/heist/sim/mode.ts';
import { RULES } from '../../../src/modes/heist/sim/rules.ts';
import { startRun } from '../../../src/modes/heist/sim/run.ts';
import { Tile } from '../../../src/modes/heist/sim/tiles.ts';
import { allGuards, isInView, playerCellOf } from '../../../src/modes/heist/sim/world.ts';
import { Sight } from '../../../src/systems/run-state.ts';
import { play } from '../../support/heist.ts';
import { soakCount } from '../../support/soak.ts';

/** Changes what the player cannot know. Unseen things nearby are left, since their light and steps reach him. */
function scramble(world, random) {
  const { tile, item, sight } = world.cells;
  const { Destination, Patrol, Initiative, Guard, GridPosition } = world.components;
  const isFar = (cell) => kingDistance(world, cell, playerCellOf(world)) > world.rules.sight + 3;
  const far = [...tile.keys()].filter(
    (cell) => isFar(cell) && tile[cell] !== Tile.bedrock && tile[cell] !== Tile.cage,
  );
  for (const cell of far)
    tile[cell] = [Tile.floor, Tile.rock, Tile.stairsDown, Tile.chest][randomBelow(random, 4)];
  for (let cell = 0; cell < item.length; cell++)
    if (sight[cell] === Sight.unknown) item[cell] = randomBelow(random, 6);
  for (const guard of allGuards(world)) {
    Destination.cell[guard] = Patrol.waypoint[guard] = Patrol.home[guard] = far[0];
    Patrol.routine[guard] = Destination.lookTurns[guard] = Initiative.dueTime[guard] = randomBelow(random, 4);
    if (isInView(world, guard)) continue;
    Guard.facing[guard] = randomBelow(random, 8);
    if (Guard.mood[guard] !== Mood.hunting) Guard.mood[guard] = randomBelow(random, 3);
    if (!isFar(GridPosition.cell[guard])) continue;
    GridPosition.cell[guard] = far[randomBelow(random, far.length)];
    Guard.kind[guard] = randomBelow(random, OWN_TABLES.guards.length);
  }
  world.state.mapVersion++;
}

/** The first turn at which a bot that is shown a scrambled world does otherwise, if there is one. */
function firstLeak(name, depth) {
  const random = createRandom('scramble');
  const [world, twin] = [0, 1].map(() =>
    startRun(OWN_TABLES, { ...RULES.stealth.normal, firstDepth: depth }, 'fair'),
  );
  const [bot, twinBot] = [world, twin].map((each) => createBot(each, name));
  while (world.state.tick < soakCount(120, 2000) && heist.outcome(world) === 'playing') {
    restoreSnapshot(twin, takeSnapshot(world));
    scramble(twin, random);
    const before = hashWorld(world);
    const input = bot();
    assert.is(hashWorld(world), before, 'a bot never writes the world');
    if (twinBot() !== input || `${explorePath(twin)}` !== `${explorePath(world)}`) return world.state.tick;
    play(world, input);
  }
  return undefined;
}

test('the thief and auto-explore know only what has been seen, and the walker is caught knowing more', () => {
  assert.equal(
    [3, 6].map((depth) => firstLeak('thief', depth)),
    [undefined, undefined],
  );
  assert.type(firstLeak('walker', 3), 'number');
});

test('the thief wins at least 30% of easy games, and far more than the walker', () => {
  const games = soakCount(8, 200);
  const [thief, walker] = ['thief', 'walker'].map((name) => {
    let wins = 0;
    for (let number = 0; number < games; number++) {
      const setup = { mode: 'heist', rules: 'stealth', difficulty: 'easy', seed: `bot ${number}` };
      const game = new Game(heist, setup, undefined, undefined, { isReplayable: false });
      if (game.playOut([createBot(game.world, name)]).outcome === 'won') wins++;
    }
    return wins;
  });
  assert.ok(thief >= 0.3 * games && thief >= 3 * walker, `${thief} and ${walker} of ${games}`);
});

test.run();
