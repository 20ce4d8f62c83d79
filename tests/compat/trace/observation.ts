// An observation is what a world means, apart from how it is stored: plain data in named sections.
// Lists have no order, and a boolean equals its 0 or 1, so neither entity ids nor tags can show in one.
// The recorded digests come from this file, so its results must never change.

class Grid {
  constructor(values, width, names) {
    Object.assign(this, { values, width, names });
  }
}

/** A typed array with a value a cell. With `names`, each value stands for its name. */
export const grid = (values, width, names = undefined) => new Grid(values, width, names);

/** Turns constants such as `{ asleep: 0, hunting: 1 }`, or a table's rows, into names by value. */
export function namesOf(table) {
  if (Array.isArray(table)) return table.map((row) => row.name);
  const names = [];
  for (const [name, value] of Object.entries(table)) names[value] = name;
  return names;
}

function mix(hash, value) {
  const mixed = Math.imul(hash ^ value, 0x9e3779b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) + (mixed >>> 13) + 1) | 0;
}

const textHashes = new Map();

function hashText(text) {
  let hash = textHashes.get(text);
  if (hash === undefined) {
    hash = [...text].reduce((sum, letter) => mix(sum, letter.codePointAt(0)), 1);
    textHashes.set(text, hash);
  }
  return hash;
}

/** By typed array. Most grids stay the same for many ticks, and comparing is far quicker than hashing. */
const gridHashes = new WeakMap();

function hashGrid({ values, names }) {
  const bytes = new Uint8Array(values.buffer, values.byteOffset, values.byteLength);
  const last = gridHashes.get(values);
  if (last && Buffer.compare(last.bytes, bytes) === 0) return last.hash;
  const codes = names?.map(hashText);
  let hash = 2;
  for (let cell = 0; cell < values.length; cell++) hash = mix(hash, codes ? codes[values[cell]] : values[cell]);
  gridHashes.set(values, { bytes: bytes.slice(), hash });
  return hash;
}

function hashOf(value) {
  if (typeof value === 'number' || typeof value === 'boolean') return Number(value);
  if (typeof value !== 'object') return hashText(String(value));
  if (value instanceof Grid) return hashGrid(value);
  let sum = 0;
  if (Array.isArray(value)) for (const item of value) sum = (sum + mix(3, hashOf(item))) | 0;
  else for (const key in value) sum = (sum + mix(hashText(key), hashOf(value[key]))) | 0;
  return sum;
}

/** 16 bits for one section. */
export const digestOf = (section) => mix(4, hashOf(section)) >>> 16;

/** Each row as runs of equal cells, such as `row 3: bedrock*2 dirt floor*7`. */
function describeGrid({ values, width, names }) {
  return Array.from({ length: values.length / width }, (_, y) => {
    const runs = [];
    for (const value of values.subarray(y * width, (y + 1) * width)) {
      if (runs.at(-1)?.value === value) runs.at(-1).length++;
      else runs.push({ value, length: 1 });
    }
    const words = runs.map(({ value, length }) => `${names ? names[value] : value}${length > 1 ? `*${length}` : ''}`);
    return `row ${y}: ${words.join(' ')}`;
  });
}

const keysOf = (value) => Object.keys(value).sort();

function describeInLine(value) {
  if (typeof value !== 'object') return String(typeof value === 'boolean' ? Number(value) : value);
  if (Array.isArray(value)) return `[${value.map(describeInLine).sort().join(', ')}]`;
  return keysOf(value).map((key) => `${key}=${describeInLine(value[key])}`).join(' ');
}

/** An observation as lines of text, each of which starts with the name of its section. */
export function describe(value) {
  if (value instanceof Grid) return describeGrid(value);
  if (Array.isArray(value)) return value.map(describeInLine).sort();
  if (typeof value !== 'object') return [describeInLine(value)];
  return keysOf(value).flatMap((key) => describe(value[key]).map((line) => `${key} ${line}`));
}

/** The events of a game's last step, in order, as `kind who cell detail`. */
export function eventsOf({ world, events }, { observeEvent }) {
  const lines = [];
  for (let index = 0; index < events.count; index++) {
    const event = events.items[index];
    const { who, detail } = observeEvent(world, event);
    lines.push(`${event.kind} ${who} ${event.cell} ${detail}`);
  }
  return lines;
}

/** A mode's observation, with the sections that every game has. */
export function observeGame({ mode, world }, { observe }) {
  const observation = observe(world);
  observation.result = { outcome: mode.outcome(world), score: mode.score(world) };
  observation.random = grid(world.random, world.random.length);
  return observation;
}

/** All that is compared at one tick, as text for `diff`. */
export function printGame(game, observer) {
  const events = eventsOf(game, observer).map((event) => `event ${event}`);
  return `${[...events, ...describe(observeGame(game, observer))].join('\n')}\n`;
}
