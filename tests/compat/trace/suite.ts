// The tests that hold a mode to the games, saves and replays that release 0.1 recorded.
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { systemNames } from '../../../src/ecs/schedule.ts';
import { readReplay, readSave } from '../../../src/engine/files/read.ts';
import { writeReplay, writeSave } from '../../../src/engine/files/write.ts';
import { ReplayPlayer } from '../../../src/engine/replay/replay-player.ts';
import { MODES } from '../../support/games.ts';
import { soakCount } from '../../support/soak.ts';
import { assertAt, divergesWithout, follow, loadTraces, openReplay, openSave, startTrace, watch } from './follow.ts';
import { assertNoWarning, inputsOf } from './replays.ts';
import { factsOf } from './trace-file.ts';

/** Longer than any power or fuse that a save may hold. */
const TICKS_PLAYED_ON = soakCount(500, Infinity);

/** The traces that have passed, so that a divergence without a system is that system's doing. */
const passed = new Set();

function testCoverage(tables, traces) {
  test("the traces show everything in 0.1's tables", () => {
    const shown = new Set(traces.flatMap((trace) => [...factsOf(trace)]));
    for (const [topic, facts] of Object.entries(tables)) {
      assert.ok(facts.length > 0, `there are no ${topic}`);
      assert.equal(facts.filter((fact) => !shown.has(fact)), [], `no trace shows these ${topic}`);
    }
  });
}

function testInputs(trace) {
  test(`${trace.name}: the inputs alone make the same game at every tick`, () => {
    const game = startTrace(trace);
    assertAt(trace, 0, game);
    follow(trace, game, 0, trace.ticks);
    passed.add(trace);
  });
}

function seek(trace, player, tick) {
  player.seek(tick);
  assertAt(trace, player.position, player.game, false);
}

function testSave(save) {
  test(`${save.name}: the save plays on exactly, saves again, and keeps its whole replay`, () => {
    const { trace, tick } = save;
    const end = Math.min(trace.ticks, tick + TICKS_PLAYED_ON);
    const middle = Math.min(tick + 10, end - 1);
    const first = openSave(save);
    follow(trace, first, tick, middle);
    const { game } = readSave(writeSave(first), 'second save', MODES);
    follow(trace, game, middle, end);

    const replay = readReplay(writeReplay(game), 'replay', MODES);
    assert.equal(inputsOf(replay), trace.inputs.slice(0, end * game.rules.seats));
    const player = new ReplayPlayer(replay);
    assertAt(trace, 0, player.game, false);
    seek(trace, player, tick - 10);
    watch(trace, player, Math.min(end, middle + 10));
    while (!player.prepare());
    seek(trace, player, end);
    assertNoWarning(player);
  });
}

function testReplay(trace) {
  test(`${trace.name}: the replay plays with no jump and no warning`, () => {
    const player = new ReplayPlayer(openReplay(trace));
    assert.is(player.length, trace.ticks);
    assertAt(trace, 0, player.game);
    watch(trace, player, trace.ticks);
    assertNoWarning(player);
  });

  test(`${trace.name}: a seek to either side of each keyframe lands on the trace`, () => {
    const replay = openReplay(trace);
    const player = new ReplayPlayer(replay);
    assert.ok(replay.chapters.length > 1, 'it has several chapters');
    for (const { start, end } of replay.chapters.toReversed()) {
      for (const tick of [end, end - 1, start]) seek(trace, player, tick);
      watch(trace, player, Math.min(end, start + 20));
    }
    assertNoWarning(player);
  });
}

/** The systems come from the mode's own schedules. Sets of rules that share a schedule share its proof. */
function testEverySystem(mode, traces, newSystems) {
  const systemsOf = ({ setup }) => systemNames(mode.schedule(mode.rules[setup.rules][setup.difficulty])).join();
  for (const systems of new Set(traces.map(systemsOf))) {
    const candidates = traces.filter((trace) => systemsOf(trace) === systems);
    for (const system of systems.split(',').filter((name) => !newSystems.includes(name))) {
      test(`${candidates[0].setup.rules}: a trace fails without ${system}`, () => {
        assert.ok(
          candidates.some((trace) => passed.has(trace) && divergesWithout(trace, system)),
          'no passing trace misses it: it does nothing under these rules, or nothing observes what it does, or it belongs in newSystems',
        );
      });
    }
  }
}

/** `newSystems` names those whose work 0.1 did not have, so that no trace can show it. They need tests of their own. */
export function testAgainstRelease(modeId, { newSystems = [] } = {}) {
  const { tables, traces, saves } = loadTraces(modeId);
  testCoverage(tables, traces);
  for (const trace of traces) testInputs(trace);
  for (const save of saves) testSave(save);
  for (const trace of traces.filter(({ hasReplay }) => hasReplay)) testReplay(trace);
  testEverySystem(MODES.find(({ id }) => id === modeId), traces, newSystems);
  test.run();
}
