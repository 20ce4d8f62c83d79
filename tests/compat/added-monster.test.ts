// A new row among Descent's monsters renumbers those after it, and so changes the layout of every stored world.
// The traces must still pass, and must still be able to fail.

import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { systemNames } from '../../src/ecs/schedule.ts';
import { ReplayPlayer } from '../../src/engine/replay/replay-player.ts';
import { descent } from '../../src/modes/descent/sim/mode.ts';
import { MODES } from '../support/games.ts';
import {
  divergesWithout,
  follow,
  loadTraces,
  openReplay,
  openSave,
  startTrace,
  watch,
} from './trace/follow.ts';
import { assertNoWarning } from './trace/replays.ts';

const { traces, saves } = loadTraces('descent');

const { content, createMode } = descent.content;
const { monsters } = content.tables;
const newcomer = { ...monsters[0], name: 'newcomer', symbol: 'n', frequency: {} };
MODES[MODES.indexOf(descent)] = createMode({
  ...content,
  tables: { ...content.tables, monsters: [newcomer, ...monsters] },
});

for (const name of ['descent-haunted', 'descent-floor-8-normal', 'descent-classic-normal']) {
  const trace = traces.find((each) => each.name === name);
  test(`with a monster added, ${name} passes, and fails if a system is left out`, () => {
    const { mode, rules } = startTrace(trace);
    assert.is(startTrace(trace).world.monsters[0].name, 'newcomer');
    assert.not(divergesWithout(trace));
    assert.ok(systemNames(mode.schedule(rules)).some((system) => divergesWithout(trace, system)));
  });
}

for (const save of saves) {
  test(`with a monster added, the save ${save.name} plays on exactly`, () => {
    follow(save.trace, openSave(save), save.tick, Math.min(save.trace.ticks, save.tick + 60));
  });
}

test('with a monster added, a replay plays with no jump and no warning', () => {
  const trace = traces.find(({ name }) => name === 'descent-decoy');
  const player = new ReplayPlayer(openReplay(trace));
  watch(trace, player, trace.ticks);
  assertNoWarning(player);
});

test.run();
