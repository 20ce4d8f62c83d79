import { test } from 'uvu';
import * as assert from 'uvu/assert';
import {
  defineSchedule,
  END_TICK,
  runIf,
  runSchedule,
  systemNames,
  withoutSystem,
} from '../../src/ecs/schedule.ts';

const note = (name) => (_world, log) => log.push(name);
const SCHEDULE = defineSchedule(
  { first: note('first'), pause: (world) => world.isPaused && END_TICK },
  runIf((world) => world.isDay, { sunset: (world) => (world.isDay = false), dusk: note('dusk') }),
  { last: note('last') },
);

function run(schedule, world) {
  const log = [];
  runSchedule(schedule, world, log, new Uint32Array());
  return log;
}

test('systems run in order, a condition is asked once for its group, and END_TICK skips the rest', () => {
  assert.equal(run(SCHEDULE, { isDay: true }), ['first', 'dusk', 'last']);
  assert.equal(run(SCHEDULE, { isDay: false }), ['first', 'last']);
  assert.equal(run(SCHEDULE, { isDay: true, isPaused: true }), ['first']);
});

test('a stopwatch hears the name of each system that ran', () => {
  const laps = [];
  run(SCHEDULE, { stopwatch: { start() {}, lap: (name) => laps.push(name) } });
  assert.equal(laps, ['first', 'pause', 'last']);
});

test('a system can be left out by its name, which must be there just once', () => {
  assert.equal(systemNames(SCHEDULE), ['first', 'pause', 'sunset', 'dusk', 'last']);
  assert.equal(run(withoutSystem(SCHEDULE, 'dusk'), { isDay: true }), ['first', 'last']);
  assert.throws(() => withoutSystem(SCHEDULE, 'dawn'), /no system dawn/);
  assert.throws(() => defineSchedule(SCHEDULE, { dusk() {} }), /lists dusk twice/);
});

test.run();
