// Plays the scripts of games/ and writes their traces, saves and replays. A script has:
//
//   name, setup, level, changes   what a Game takes; the seed is the name and a count of the attempts
//   arrange(world)                edits the world after its first tick, and the trace starts from that save
//   play(game, random)            returns the function that gives each tick's inputs
//   ticks                         the most to play
//   wants                         facts that the trace must show, for which seeds are tried in turn
//   relic                         a row of RELICS, each of whose effects must change the game
//   saves                         by name: a test of the observation, and the first tick that passes is saved
//   hasReplay, isSoakOnly
import { mkdirSync, writeFileSync } from 'node:fs';
import { PACKS } from 'release/app/modes.ts';
import { createRandom } from 'release/core/random.ts';
import { readSave } from 'release/engine/files/read.ts';
import { writeReplay, writeSave } from 'release/engine/files/write.ts';
import { Game } from 'release/engine/game.ts';
import { pictureOf } from 'release/engine/replay.ts';
import { resolveSetup, typeOut } from 'release/engine/setup.ts';
import {
  describe,
  digestOf,
  eventsOf,
  observeGame,
  printGame,
} from '../../tests/compat/trace/observation.ts';
import { FOLDER, factsOf, inputsAt, readTraces, writeTraces } from '../../tests/compat/trace/trace-file.ts';
import * as arena from './games/arena.ts';
import * as descent from './games/descent.ts';
import * as heist from './games/heist.ts';
import * as minefield from './games/minefield.ts';

const GAMES = { descent, arena, heist, minefield };
const MODES = PACKS.map((pack) => pack.mode);
const CHECKPOINT_TICKS = 600;
/** These show that a game which is over stays as it is. */
const TICKS_PAST_THE_END = 3;
const MOST_ATTEMPTS = 100;

const load = (start) => readSave(Buffer.from(start, 'base64'), 'start', MODES).game;

function startOf(mode, { setup, level, changes, arrange }, seed) {
  const resolved = resolveSetup(MODES, { mode: mode.id, ...setup }, seed);
  const game = new Game(mode, resolved, level && pictureOf(level), changes, { isReplayable: false });
  if (arrange) {
    // A replay may begin anywhere but at tick 0 without matching its seed.
    game.step(new Uint32Array(game.rules.seats));
    arrange(game.world);
  }
  return Buffer.from(writeSave(game)).toString('base64');
}

function playScript(mode, script, seed) {
  const { observer } = GAMES[mode.id];
  const start = startOf(mode, script, seed);
  const game = load(start);
  const nextInputs = script.play(game, createRandom(`${seed}/input`));
  const [inputs, digests, events, checkpoints, saves, files] = [[], {}, {}, {}, {}, {}];
  let tick = 0;
  for (let ticksOver = 0; ; tick++) {
    const observation = observeGame(game, observer);
    for (const [name, section] of Object.entries(observation)) {
      digests[name] ??= [];
      digests[name].push(digestOf(section));
    }
    if (game.events.count > 0) events[tick] = eventsOf(game, observer);
    for (const [name, isDue] of Object.entries(script.saves ?? {})) {
      const file = `${mode.id}-${name}`;
      if (file in saves || tick === 0 || game.isOver || !isDue(observation, tick)) continue;
      saves[file] = tick;
      files[`saves/${file}.dfsave`] = writeSave(game);
    }
    ticksOver = game.isOver ? ticksOver + 1 : 0;
    const isLast = tick === script.ticks || ticksOver > TICKS_PAST_THE_END;
    if (isLast || tick % CHECKPOINT_TICKS === 0) checkpoints[tick] = describe(observation);
    if (isLast) break;
    const words = nextInputs();
    inputs.push(...words);
    game.step(Uint32Array.from(words));
  }
  const name = `${mode.id}-${script.name}`;
  if (script.hasReplay) files[`replays/${name}.dfreplay`] = writeReplay(game);
  for (const [section, values] of Object.entries(digests))
    digests[section] = Buffer.from(Uint16Array.from(values).buffer).toString('base64');
  const { arrange, hasReplay = false, isSoakOnly = false } = script;
  const flags = { isArranged: Boolean(arrange), hasReplay, isSoakOnly };
  const setup = typeOut(game.setup);
  const trace = {
    name,
    setup,
    ...flags,
    start,
    ticks: tick,
    inputs,
    digests,
    events,
    checkpoints,
    saves,
    effects: [],
  };
  return { trace, files };
}

/** Plays the same inputs with each effect of the relic taken away, and lists those that are missed. */
function provenEffects(mode, script, trace) {
  const { name, effects } = script.relic;
  const play = () => {
    let tick = 0;
    return () => inputsAt(trace, ++tick);
  };
  const isMissed = (effect) => {
    const value = effects[effect];
    effects[effect] = 0;
    const other = playScript(mode, { ...script, play, ticks: trace.ticks }, trace.setup.seed).trace;
    effects[effect] = value;
    return JSON.stringify(other.digests) !== JSON.stringify(trace.digests);
  };
  return Object.keys(effects)
    .filter(isMissed)
    .map((effect) => `${name} ${effect}`);
}

function recordScript(mode, script) {
  let missing = [];
  for (let attempt = 1; attempt <= MOST_ATTEMPTS; attempt++) {
    const { trace, files } = playScript(mode, script, `${script.name} ${attempt}`);
    if (script.relic) trace.effects = provenEffects(mode, script, trace);
    const facts = factsOf(trace);
    missing = [
      ...(script.wants ?? []).filter((fact) => !facts.has(fact)),
      ...Object.keys(script.saves ?? {}).filter(
        (name) => !((trace.saves[`${mode.id}-${name}`] ?? Infinity) < trace.ticks * 0.9),
      ),
    ];
    if (missing.length > 0) continue;
    for (const [path, bytes] of Object.entries(files)) writeFileSync(`${FOLDER}/${path}`, bytes);
    console.log(`${trace.name}: ${trace.ticks} ticks, attempt ${attempt}`);
    return trace;
  }
  throw new Error(
    `${mode.id}-${script.name}: no seed gave all that it wants; the last lacked ${missing.join(', ')}`,
  );
}

export function recordModes(onlyId) {
  for (const folder of ['saves', 'replays']) mkdirSync(`${FOLDER}/${folder}`, { recursive: true });
  for (const mode of MODES.filter(({ id }) => id === (onlyId ?? id))) {
    const { SCRIPTS, TABLES } = GAMES[mode.id];
    const rules = Object.entries(mode.rules).flatMap(([name, byDifficulty]) =>
      [...Object.keys(byDifficulty), 'won', 'lost'].map((word) => `${name} ${word}`),
    );
    writeTraces(mode.id, {
      tables: { rules, ...TABLES },
      traces: SCRIPTS.map((script) => recordScript(mode, script)),
    });
  }
}

export function printTick(name, tick) {
  const [modeId] = name.split('-');
  const trace = modeId in GAMES && readTraces(modeId).traces.find((each) => each.name === name);
  if (!trace) throw new Error(`There is no trace called ${name}`);
  if (!(tick >= 0 && tick <= trace.ticks)) throw new Error(`${name} has ticks 0 to ${trace.ticks}`);
  const game = load(trace.start);
  for (let played = 1; played <= tick; played++) game.step(inputsAt(trace, played));
  return printGame(game, GAMES[modeId].observer);
}
