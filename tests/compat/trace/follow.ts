// Plays today's code along the traces, and explains where it leaves one.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { withoutSystem } from '../../../src/ecs/schedule.ts';
import { readReplay, readSave } from '../../../src/engine/files/read.ts';
import { startAgain } from '../../../src/engine/replay/replay.ts';
import { MODES } from '../../support/games.ts';
import * as arena from '../observe/arena.ts';
import * as descent from '../observe/descent.ts';
import * as heist from '../observe/heist.ts';
import * as minefield from '../observe/minefield.ts';
import { describe, digestOf, eventsOf, observeGame, printGame } from './observation.ts';
import { FOLDER, inputsAt, readTraces } from './trace-file.ts';

const OBSERVERS = { descent, arena, heist, minefield };
const MOST_LINES_SHOWN = 12;

/** A mode's traces, and each file of saves/ with the trace and the tick at which 0.1 wrote it. */
export function loadTraces(modeId) {
  const { tables, traces } = readTraces(modeId);
  for (const { digests } of traces)
    for (const section in digests) digests[section] = Buffer.from(digests[section], 'base64');
  return {
    tables,
    traces: traces.filter((trace) => process.env.SOAK || !trace.isSoakOnly),
    saves: traces.flatMap((trace) => Object.entries(trace.saves).map(([name, tick]) => ({ name, trace, tick }))),
  };
}

/** The save gives the rules that 0.1 had. Unless it was arranged, the world is made again from the seed. */
export function startTrace({ name, start, isArranged }) {
  const { game } = readSave(Buffer.from(start, 'base64'), name, MODES);
  return isArranged ? game : startAgain(game, false);
}

/** The sections in which a game differs from the trace at a tick. A seek or a load leaves no events to compare. */
function differencesAt(trace, tick, game, hasEvents = true) {
  const observer = OBSERVERS[trace.setup.mode];
  const observation = observeGame(game, observer);
  const sections = [];
  for (const section in trace.digests)
    if (digestOf(observation[section]) !== trace.digests[section].readUInt16LE(2 * tick)) sections.push(section);
  if (hasEvents && eventsOf(game, observer).join() !== (trace.events[tick] ?? []).join()) sections.push('events');
  return sections;
}

function diffLines(expected, actual) {
  const only = (lines, others, sign) =>
    lines.filter((line) => !others.includes(line)).slice(0, MOST_LINES_SHOWN).map((line) => `${sign} ${line}`);
  return [...only(expected, actual, '0.1:  '), ...only(actual, expected, 'today:')];
}

/** Throws unless the game is as the trace has it at this tick. */
export function assertAt(trace, tick, game, hasEvents = true) {
  const sections = differencesAt(trace, tick, game, hasEvents);
  const checkpoint = trace.checkpoints[tick];
  if (sections.length === 0 && !checkpoint) return;
  const observer = OBSERVERS[trace.setup.mode];
  const lines = describe(observeGame(game, observer));
  const details = checkpoint
    ? diffLines(checkpoint, lines)
    : diffLines([], lines.filter((line) => sections.includes(line.split(' ')[0])));
  if (sections.length === 0 && details.length === 0) return;
  if (sections.includes('events'))
    details.unshift(`0.1's events:   ${(trace.events[tick] ?? []).join(', ')}`, `today's events: ${eventsOf(game, observer).join(', ')}`);
  const file = `.cache/traces/${trace.name}-${tick}.txt`;
  mkdirSync('.cache/traces', { recursive: true });
  writeFileSync(file, printGame(game, observer));
  throw new Error(
    [
      `${trace.name} differs from 0.1 at tick ${tick}, in: ${sections.join(', ')}`,
      ...details,
      'For the exact difference, with a checkout of 0.1:',
      `node scripts/record-0.1/main.mjs CHECKOUT ${trace.name} ${tick} | diff - ${file}`,
    ].join('\n'),
  );
}

/** Loads a save, and checks that it stands where it stood. */
export function openSave({ name, trace, tick }) {
  const { game } = readSave(readFileSync(`${FOLDER}/saves/${name}.dfsave`), name, MODES);
  assertAt(trace, tick, game, false);
  return game;
}

export function openReplay({ name }) {
  return readReplay(readFileSync(`${FOLDER}/replays/${name}.dfreplay`), name, MODES);
}

/** Steps a game that stands at tick `from` on to tick `to`, and checks each step. */
export function follow(trace, game, from, to) {
  for (let tick = from + 1; tick <= to; tick++) {
    game.step(inputsAt(trace, tick));
    assertAt(trace, tick, game);
  }
}

/** The same for a ReplayPlayer, from where it is. */
export function watch(trace, player, to) {
  while (player.position < to) {
    player.step();
    assertAt(trace, player.position, player.game);
  }
}

/** Whether a trace comes out differently when its schedule lacks a system. With no system named, nothing is left out. */
export function divergesWithout(trace, systemName = undefined) {
  const game = startTrace(trace);
  const { mode, rules, world, events } = game;
  const schedule = systemName ? withoutSystem(mode.schedule(rules), systemName) : mode.schedule(rules);
  for (let tick = 1; tick <= trace.ticks; tick++) {
    events.clear();
    mode.step(world, inputsAt(trace, tick), events, schedule);
    if (differencesAt(trace, tick, game).length > 0) return true;
  }
  return false;
}
