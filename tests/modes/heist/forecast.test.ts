import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { randomBelow } from '../../../src/core/random.ts';
import { hashWorld } from '../../../src/ecs/snapshot.ts';
import { DIRECTIONS } from '../../../src/grid/grid.ts';
import { Mood } from '../../../src/modes/heist/sim/components.ts';
import { conditionOf } from '../../../src/modes/heist/sim/conditions.ts';
import { kindOfGuard } from '../../../src/modes/heist/sim/guards/kinds.ts';
import { returnToPatrol } from '../../../src/modes/heist/sim/guards/moods.ts';
import { kickInput, stepInput, WAIT } from '../../../src/modes/heist/sim/input.ts';
import { OWN_TABLES } from '../../../src/modes/heist/sim/mode.ts';
import { previewStep } from '../../../src/modes/heist/sim/player/moves.ts';
import { Forecast } from '../../../src/modes/heist/sim/sight/forecast.ts';
import { seesPlayer } from '../../../src/modes/heist/sim/sight/spotting.ts';
import { watchedCells } from '../../../src/modes/heist/sim/sight/watched-cells.ts';
import { allGuards, guardsInView, isPlaying, playerCellOf } from '../../../src/modes/heist/sim/world.ts';
import { at, GUARDS, has, marked, play, playRandomly, RIGHT, worldFrom } from '../../support/heist.ts';
import { soakCount } from '../../support/soak.ts';

test("the forecast holds each guard's next step, and the cells that it will then watch", () => {
  const world = worldFrom(['@.p...s']);
  const { guards, watchedNow, watchedNext } = new Forecast(world);
  const [guard] = allGuards(world);
  assert.equal(guards, [
    { guard, steps: [at(world, 5)], cell: at(world, 5), facing: 6, mood: Mood.patrolling },
  ]);
  assert.equal([marked(world, watchedNow), marked(world, watchedNext)], [['@..!!!s'], ['@.!!!.s']]);
  play(world, WAIT);
  assert.equal(watchedCells(world), watchedNext);
});

test('a guard out of view is left out, even one that would spot the player', () => {
  const world = worldFrom(["@+'s"]);
  const forecast = new Forecast(world);
  assert.equal([forecast.guards, forecast.seenMoves()], [[], []]);
  assert.ok(has(play(world, RIGHT), 'spotted'));
});

test('a step onto an unwatched cell is marked if its noise would turn a guard', () => {
  const [quiet, noisy] = ['@...', '@*..'].map((row) => new Forecast(worldFrom([row, '....', ".s'."])));
  assert.equal(noisy.watchedNext, quiet.watchedNext);
  assert.equal([quiet.isSeenAfter(RIGHT), noisy.isSeenAfter(RIGHT)], [false, true]);
});

/** The wait, and each step and kick that is allowed, with the cell on which the view would mark it. */
function movesOf(world) {
  const here = playerCellOf(world);
  const moves = [{ input: WAIT, mark: here }];
  for (const direction of DIRECTIONS) {
    for (const inputOf of [stepInput, kickInput]) {
      const { action, cell, target } = previewStep(world, direction, inputOf === kickInput);
      if (action !== 'refused')
        moves.push({ input: inputOf(direction), mark: cell === here ? target : cell });
    }
  }
  return moves;
}

test('when a move is shown as safe, no guard that was in view spots the player', () => {
  const met = new Set();
  const counts = { safe: 0, warned: 0, noises: 0, doors: 0, lanterns: 0, doubleSteps: 0, foretoldSteps: 0 };
  for (let seed = 0; seed < soakCount(70, 2000); seed++) {
    for (const { world, random } of playRandomly(`forecast ${seed}`, 40, {
      huntTimePercent: seed % 2 ? 75 : 50,
    })) {
      const inView = guardsInView(world);
      if (inView.length === 0 || !isPlaying(world)) continue;
      const { GridPosition, Guard } = world.components;
      // Random play is soon hunted for good, and most of the game is played among guards at ease.
      if (world.state.tick % 7 === 0)
        for (const guard of allGuards(world))
          if (Guard.mood[guard] > Mood.patrolling) returnToPatrol(world, guard, { emit() {} });
      // A rare kind may not come into view in a small sample, so later games cast it.
      const unmet = GUARDS.findIndex(({ name }) => !met.has(name));
      if (seed > 50 && unmet >= 0) Guard.kind[inView[0]] = unmet;
      const [before, { depth }] = [hashWorld(world), world.state];
      const forecast = new Forecast(world);
      const seenMoves = forecast.seenMoves();
      assert.is(hashWorld(world), before, 'a forecast never writes the world');
      const moves = movesOf(world);
      const { input, mark } = moves[randomBelow(random, moves.length)];
      const wasCalm = allGuards(world).every((guard) => Guard.mood[guard] <= Mood.patrolling);
      const events = play(world, input);
      if (world.state.depth !== depth) continue;

      const isSeen =
        events.some(({ kind, entity }) => kind === 'spotted' && inView.includes(entity)) ||
        inView.some((guard) => seesPlayer(world, guard));
      if (seenMoves.includes(mark)) {
        counts.warned++;
        continue;
      }
      if (isSeen) assert.unreachable(`seed ${seed}, turn ${world.state.turns}: seen on ${mark}`);
      counts.safe++;
      for (const guard of inView) met.add(kindOfGuard(world, guard).name);
      met.add(conditionOf(world)?.name);
      counts.noises += has(events, 'noise');
      counts.doors += has(events, 'doorOpened');
      counts.lanterns += inView.some((guard) => kindOfGuard(world, guard).lanternRadius > 0);
      counts.doubleSteps += forecast.guards.some(({ steps }) => steps.length > 1);
      if (!wasCalm || input !== WAIT || allGuards(world).some((guard) => Guard.mood[guard] > Mood.patrolling))
        continue;
      // The arrows are of a floor without the player. A guard whose way a hidden player bars stays where it is.
      if (forecast.guards.some(({ steps }) => steps.includes(playerCellOf(world)))) continue;
      for (const { guard, cell, facing } of forecast.guards) {
        assert.equal([GridPosition.cell[guard], Guard.facing[guard]], [cell, facing]);
        counts.foretoldSteps++;
      }
    }
  }
  console.log(`note: ${JSON.stringify(counts)}`);
  assert.ok(
    Object.values(counts).every((count) => count > 0),
    JSON.stringify(counts),
  );
  assert.equal(
    [...GUARDS, ...OWN_TABLES.conditions].map(({ name }) => name).filter((name) => !met.has(name)),
    [],
  );
});

test.run();
