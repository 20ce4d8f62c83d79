// The first part of a file. It says which game the file holds, and how its worlds are laid out.

import * as v from 'valibot';
import { InputError } from '../../core/input-error.ts';
import { parseJson, wholeBetween } from '../../core/json.ts';
import { CONTENT } from '../content/content.ts';
import { overfullError } from './container.ts';

const LONGEST_SIDE = 256;
/** In all the columns of a world. */
const MOST_VALUES = 2 ** 23;
/** Of all the worlds of a file, decoded. It bounds the time that it takes to validate them. */
const MOST_WORLD_BYTES = 2 ** 28;

const MOST_ID_RANGES = 64;
const MOST_PLAYERS = 16;
export const LONGEST_BOT_NAME = 4096;

const COLUMN = v.object({
  name: v.string(),
  bytes: v.picklist([1, 2, 4]),
  length: wholeBetween(1, MOST_VALUES),
  names: v.optional(v.array(v.string())),
  packing: v.optional(v.picklist(['bits', 'bytes'])),
  isEntity: v.optional(v.boolean()),
});

const ID_RANGE = v.object({ first: wholeBetween(1, MOST_VALUES), end: wholeBetween(1, MOST_VALUES) });

const PLAYER = v.union([v.pipe(v.string(), v.maxLength(200)), wholeBetween(0, 99)]);
const ABSENCES = v.pipe(v.array(wholeBetween(0, 2 ** 30)), v.maxLength(256));

const HEADER = v.object({
  setup: v.record(v.string(), v.string()),
  revision: wholeBetween(1, 2 ** 31),
  rules: v.record(v.string(), v.unknown()),
  /** Of a game that was played with a pack: all of it, so that the file opens without the pack. */
  content: v.optional(CONTENT),
  ruleChanges: v.optional(v.record(v.string(), v.union([v.number(), v.boolean()]))),
  level: v.optional(
    v.pipe(
      v.array(v.pipe(v.string(), v.nonEmpty(), v.maxLength(LONGEST_SIDE))),
      v.nonEmpty(),
      v.maxLength(LONGEST_SIDE),
      v.check((rows) => rows.every((row) => row.length === rows[0].length), 'the rows differ in length'),
    ),
  ),
  width: wholeBetween(1, LONGEST_SIDE),
  height: wholeBetween(1, LONGEST_SIDE),
  idRanges: v.optional(v.pipe(v.record(v.string(), ID_RANGE), v.maxEntries(MOST_ID_RANGES))),
  columns: v.pipe(v.array(COLUMN), v.maxLength(4096)),
  players: v.optional(v.pipe(v.array(PLAYER), v.maxLength(MOST_PLAYERS))),
  bots: v.optional(
    v.pipe(v.array(v.pipe(v.string(), v.maxLength(LONGEST_BOT_NAME))), v.maxLength(MOST_PLAYERS)),
  ),
  absences: v.optional(v.pipe(v.array(ABSENCES), v.maxLength(MOST_PLAYERS))),
});

export type Header = v.InferOutput<typeof HEADER>;
export type ColumnHeader = v.InferOutput<typeof COLUMN>;

export function valuesIn({ columns }: Header): number {
  return columns.reduce((sum, column) => sum + column.length, 0);
}

export function parseHeader(place: string, text: string): Header {
  const header = parseJson(place, text, HEADER);
  if (valuesIn(header) > MOST_VALUES)
    throw new InputError(`${place}: a world has ${valuesIn(header)} values; the most is ${MOST_VALUES}`);
  return header;
}

export function checkKeyframeCount(count: number, worldBytes: number): void {
  const most = Math.floor(MOST_WORLD_BYTES / worldBytes);
  if (count > most)
    throw overfullError(`it has too many keyframes, ${count}; for a world of this size the most is ${most}`);
}
