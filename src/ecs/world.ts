// A world is all the state of a game, in one buffer of whole numbers. `createWorld` lays a schema out in it, and
// hands out each column as a typed-array view:
//
//   state | entity masks | components | cells | secret cells | random state
//
// So a snapshot is a copy of the buffer, and a hash is one pass over it.

import { RANDOM_WORDS, type Random } from '../core/random.ts';
import type { Size } from '../grid/grid.ts';
import { COMPONENTS_A_MASK, Entities, type IdRange } from './entities.ts';
import {
  COLUMN_TYPES,
  type Column,
  type Columns,
  type ColumnType,
  type Fields,
  type Schema,
} from './schema.ts';

export interface Capacities extends Size {
  /** How many common ids there are, players included. */
  readonly entities: number;
  /** How many of the first ids can have the schema's `playerComponents`. */
  readonly players?: number;
  /** In place of the schema's own sizes, where they depend on the rules. */
  readonly idRanges?: Schema['idRanges'];
}

export interface Stopwatch {
  start(): void;
  /** Gives the time since the start, or since the last lap, to a system. */
  lap(system: string): void;
}

/** What every world has, whatever its mode. */
export interface AnyWorld extends Size {
  /** The whole state. Every column is a view of these words. */
  readonly words: Uint32Array;
  /** The part of `words` before the secrets and the random state. */
  readonly publicWords: Uint32Array;
  readonly schema: Schema;
  readonly entities: Entities;
  /** The schema's ranges of ids, for `entities.spawnIn`. */
  readonly idRanges: object;
  readonly random: Random;
  readonly state: { tick: number };
  /** See `defineCache`. */
  readonly caches: unknown[];
  /** While there is one, it times each system. It never changes the game. */
  stopwatch: Stopwatch | undefined;
  /** True in an online client's prediction, where systems leave knockouts and results to the server. */
  isPrediction: boolean;
}

type Section<S, Name extends keyof Schema> = S extends Record<Name, infer Found> ? Found : unknown;
type Components<C> = { readonly [Name in keyof C]: Columns<C[Name]> };

export type World<S> = AnyWorld & {
  readonly components: Components<Section<S, 'components'> & Section<S, 'playerComponents'>>;
  readonly idRanges: { readonly [Name in keyof Section<S, 'idRanges'>]: IdRange };
  readonly cells: Columns<Section<S, 'cells'>>;
  readonly secretCells: Columns<Section<S, 'secretCells'>>;
  readonly state: { -readonly [Name in keyof Section<S, 'state'>]: number };
};

function wordsFor(type: ColumnType, length: number): number {
  return Math.ceil((length * COLUMN_TYPES[type].BYTES_PER_ELEMENT) / 4);
}

function wordsForAll(fields: Fields, length: number): number {
  return Object.values(fields).reduce((sum, type) => sum + wordsFor(type, length), 0);
}

function wordsForComponents(components: Readonly<Record<string, Fields>>, length: number): number {
  return Object.values(components).reduce((sum, fields) => sum + wordsForAll(fields, length), 0);
}

function mapValues<From, To>(
  record: Readonly<Record<string, From>>,
  map: (value: From) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([name, value]) => [name, map(value)]));
}

interface StateHolder {
  values: Column;
}

// One prototype a schema, shared by its worlds, keeps the accessors as fast as plain fields.
const statePrototypes = new WeakMap<Schema, object>();

/** Lets systems write `state.gems += 1` while the value lives in the buffer. */
function createState(schema: Schema, names: readonly string[], values: Column): object {
  let prototype = statePrototypes.get(schema);
  if (!prototype) {
    prototype = {};
    for (const [index, name] of names.entries()) {
      Object.defineProperty(prototype, name, {
        get(this: StateHolder): number {
          return this.values[index];
        },
        set(this: StateHolder, value: number): void {
          this.values[index] = value;
        },
      });
    }
    statePrototypes.set(schema, prototype);
  }
  return Object.assign(Object.create(prototype), { values });
}

/** A world with no entities, and every column zero. */
export function createWorld<S extends Schema>(schema: S, capacities: Capacities): World<S> {
  const { width, height } = capacities;
  const { components: commonFields = {}, playerComponents: playerFields = {} } = schema;
  const { cells: cellFields = {}, secretCells: secretFields = {} } = schema;
  const stateNames = ['tick', ...Object.keys(schema.state ?? {})];
  // bitECS never uses id 0.
  const commonIds = { first: 1, end: capacities.entities + 1 };
  const playerSlots = (capacities.players ?? 1) + 1;
  let slots = commonIds.end;
  const idRanges = mapValues({ ...schema.idRanges, ...capacities.idRanges }, (size): IdRange => {
    slots += size;
    return { first: slots - size, end: slots };
  });
  const componentCount = Object.keys({ ...commonFields, ...playerFields }).length;
  const maskCount = Math.max(1, Math.ceil(componentCount / COMPONENTS_A_MASK));

  const words = new Uint32Array(
    stateNames.length +
      maskCount * slots +
      wordsForComponents(commonFields, slots) +
      wordsForComponents(playerFields, playerSlots) +
      wordsForAll(cellFields, width * height) +
      wordsForAll(secretFields, width * height) +
      RANDOM_WORDS,
  );
  let usedWords = 0;
  const take = (type: ColumnType, length: number): Column => {
    const column = new COLUMN_TYPES[type](words.buffer, usedWords * 4, length);
    usedWords += wordsFor(type, length);
    return column;
  };

  const state = createState(schema, stateNames, take('i32', stateNames.length));
  const masks = Array.from({ length: maskCount }, () => take('i32', slots) as Int32Array);
  const components = Object.assign(
    mapValues(commonFields, (fields) => mapValues(fields, (type) => take(type, slots))),
    mapValues(playerFields, (fields) => mapValues(fields, (type) => take(type, playerSlots))),
  );
  const cells = mapValues(cellFields, (type) => take(type, width * height));
  const publicWords = words.subarray(0, usedWords);
  const secretCells = mapValues(secretFields, (type) => take(type, width * height));
  const random = take('u32', RANDOM_WORDS);
  const entities = new Entities(components, masks, commonIds);
  return {
    width,
    height,
    words,
    publicWords,
    schema,
    entities,
    idRanges,
    random,
    state,
    components,
    cells,
    secretCells,
    caches: [],
    stopwatch: undefined,
    isPrediction: false,
  } as unknown as World<S>;
}

export interface CacheOf<W, Cache> {
  (world: W): Cache;
  /** For code that keeps a cache up to date, and has no reason to build it. */
  ifBuilt(world: W): Cache | undefined;
}

let cacheCount = 0;

/**
 * Declares memory that a system keeps beside a world, such as a flow field. It is built on first use and
 * dropped by a restore, so it must hold nothing that cannot be worked out from the world again.
 */
export function defineCache<W extends AnyWorld, Cache>(build: (world: W) => Cache): CacheOf<W, Cache> {
  const slot = cacheCount++;
  const keep = (world: W): Cache => {
    const cache = build(world);
    world.caches[slot] = cache;
    return cache;
  };
  const cacheOf = (world: W): Cache => (world.caches[slot] as Cache | undefined) ?? keep(world);
  return Object.assign(cacheOf, { ifBuilt: (world: W) => world.caches[slot] as Cache | undefined });
}
