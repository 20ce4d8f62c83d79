// A trace is one game as release 0.1 played it. Its ticks count the steps from its start.
//
//   name, setup   the setup is for reading only, since `start` holds it too
//   start         a 0.1 save, in base64. Unless the trace `isArranged`, only its header is used
//   ticks, inputs one word a seat for each tick
//   digests       by section of the observation: 16 bits for each tick from 0, in base64
//   events        by tick, in order
//   checkpoints   by tick, at intervals and at the end: the whole observation as text
//   effects       the relic effects without which these inputs make another game
//   saves         by the name of a file in saves/: the tick at which it was written
//   hasReplay     whether replays/ has the whole game under its name
//   isSoakOnly
import { readFileSync, writeFileSync } from 'node:fs';
import { brotliCompressSync, brotliDecompressSync } from 'node:zlib';

export const FOLDER = 'tests/compat/0.1/traces';

/** Returns `{ tables, traces }`. The tables list, by topic, the facts that the mode's traces must show. */
export function readTraces(modeId) {
  return JSON.parse(brotliDecompressSync(readFileSync(`${FOLDER}/${modeId}.json.br`)).toString());
}

export function writeTraces(modeId, contents) {
  writeFileSync(`${FOLDER}/${modeId}.json.br`, brotliCompressSync(JSON.stringify(contents)));
}

export function inputsAt({ inputs, ticks }, tick) {
  const seats = inputs.length / ticks;
  return Uint32Array.from(inputs.slice((tick - 1) * seats, tick * seats));
}

/** What happens in a trace, such as `monsterKilled`, `monsterKilled bat`, `kit=mason` and `classic won`. */
export function factsOf({ setup, events, checkpoints, effects }) {
  const facts = new Set([`${setup.rules} ${setup.difficulty}`, ...effects]);
  for (const [name, value] of Object.entries(setup)) facts.add(`${name}=${value}`);
  for (const event of Object.values(events).flat()) {
    const [kind, who, , detail] = event.split(' ');
    facts.add(kind).add(`${kind} ${detail}`).add(`${kind} by ${who}`);
  }
  for (const line of Object.values(checkpoints).flat()) {
    const [section, field, value] = line.split(' ');
    if (section === 'result' && field === 'outcome') facts.add(`${setup.rules} ${value}`);
    if (section === 'run' && field === 'depth') facts.add(`${setup.rules} floor ${value}`);
  }
  return facts;
}
