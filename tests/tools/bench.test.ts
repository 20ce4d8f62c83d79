import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { MODE_DEFINITIONS } from '../../src/app/modes.ts';
import { Events } from '../../src/engine/events.ts';
import { step } from '../../src/modes/descent/sim/schedule.ts';
import { allCases } from '../../src/tools/bench/all-cases.ts';
import { Crowd, sideFor } from '../../src/tools/bench/crowd.ts';
import { measure } from '../../src/tools/bench/measure.ts';
import { compare, formatDuration, formatRun, parseRun } from '../../src/tools/bench/report.ts';
import { soakCount } from '../support/soak.ts';

const CASES = allCases(MODE_DEFINITIONS);

/** Measures a made-up case on a made-up clock, so that the right answer is known. */
function measureFake(costMsOf, trial = {}) {
  const clock = { nowMs: 0, runs: 0 };
  const run = () => (clock.nowMs += costMsOf(clock.runs++));
  const prepare = () => ({ run, ...trial, reset: trial.reset && (() => trial.reset(clock)) });
  const steps = measure([{ name: 'fake', size: 1, prepare }], () => clock.nowMs);
  const progress = [];
  for (let step = steps.next(); ; step = steps.next()) {
    if (step.done) return { result: step.value[0], progress };
    progress.push(step.value.done);
  }
}

test('the warm-up, the resets and a rare stall are no part of the median', () => {
  const costMsOf = (run) => (run < 20 ? 5 : run === 1300 ? 90 : 0.125);
  const { result, progress } = measureFake(costMsOf, { runsEach: 4, reset: (clock) => (clock.nowMs += 50) });
  assert.equal(result, { name: 'fake', size: 1, microseconds: 125, low: 125, high: 125 });
  assert.equal(progress, [0, 1 / 3, 2 / 3]);
});

test('a case that varies has a spread', () => {
  const { result } = measureFake((run) => 8 + (run % 5));
  assert.equal([result.low, result.microseconds, result.high], [8000, 10_000, 12_000]);
});

test('a comparison tells a change from noise', () => {
  const result = (microseconds, spread) => ({
    name: 'a',
    size: 1,
    microseconds,
    low: microseconds - spread,
    high: microseconds + spread,
  });
  const saved = parseRun('old.json', `\uFEFF${formatRun([result(100, 5)]).replaceAll('\n', '\r\n')}`);
  assert.is(compare(result(200, 5), saved).words, '2.00× slower');
  assert.is(compare(result(50, 5), saved).words, '2.00× faster');
  assert.is(compare(result(130, 30), saved).words, 'noise (+30%)', 'the spreads overlap');
  assert.is(compare(result(90, 1), saved).words, 'noise (-10%)', 'runs differ this much by chance');
  assert.is(compare({ ...result(100, 5), size: 2 }, saved).verdict, 'new');
  assert.is(compare(result(130, 20), [{ name: 'a', size: 1, microseconds: 100 }]).verdict, 'noise');
  assert.throws(
    () => parseRun('old.json', '[{"name": "a", "size": 1, "microseconds": 0}]'),
    /^old\.json: 0\.microseconds: /,
  );
});

test('times are shown to three figures, in the unit that suits them', () => {
  assert.equal([0.12345, 999.4, 999.6, 45_678].map(formatDuration), [
    '0.123 µs',
    '999 µs',
    '1 ms',
    '45.7 ms',
  ]);
});

test('each system has its three sizes, and every set of real-time rules has its tick', () => {
  const sizesOf = (wanted) => CASES.filter(({ name }) => name === wanted).map(({ size }) => size);
  for (const name of ['movement', 'fuse', 'blast', 'chase', 'autotile', 'snapshot', 'restore'])
    assert.equal(sizesOf(name), [1000, 10_000, 100_000], name);
  for (const { mode } of MODE_DEFINITIONS)
    for (const [rules, { normal }] of Object.entries(mode.rules))
      assert.equal(sizesOf(`tick-${mode.id}-${rules}`), normal.ticksPerSecond ? [1] : []);
});

test('every case runs two whole batches', () => {
  const cases = CASES.filter(({ size }) => size <= soakCount(2400, Infinity));
  assert.equal(new Set(cases.map(({ name }) => name)), new Set(CASES.map(({ name }) => name)));
  for (const { name, prepare } of cases) {
    assert.not.throws(() => {
      const { run, reset, runsEach = 1 } = prepare();
      for (let count = 0; count < 2 * runsEach; count++) {
        if (count % runsEach === 0) reset?.();
        run();
      }
    }, name);
  }
});

test('the crowd is what it is said to be: the monsters all live and mostly move, and the bombs go off and are replaced', () => {
  const crowd = new Crowd(sideFor(10_000), 10_000, 1000);
  const { world } = crowd;
  const { Monster, Strider, Fuse, Blast } = world.components;
  const count = (component) => world.entities.inIdOrder(component).length;
  for (let tick = 0; tick < 55; tick++) {
    crowd.refill();
    assert.is(count(Fuse), 1000);
    step(world, Uint32Array.of(crowd.patrol()), new Events());
  }
  assert.equal([world.width, world.state.tick, count(Monster)], [256, 55, 10_000]);
  assert.ok(Strider.unitsLeft.filter(Boolean).length > 8000);
  assert.ok(count(Blast) > 200);
});

test.run();
