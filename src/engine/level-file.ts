import { InputError, printable, quote } from '../core/input-error.ts';
import { SETUP_KEYS, type Setup, type TypedSetup } from './setup.ts';

const LEVEL_VERSION = 1;
export const LARGEST_LEVEL_BYTES = 256 * 1024;
const LONGEST_SIDE = 256;

/** The map of a level file: rows of equal length, whose symbols the mode gives meaning to. */
export interface LevelPicture {
  readonly rows: readonly string[];
  /** Makes an error that names the file and, given a place in `rows`, the line and column. */
  error(cause: string, x?: number, y?: number): InputError;
}

export interface LevelFile {
  readonly setup: TypedSetup;
  readonly picture: LevelPicture;
}

interface Line {
  readonly text: string;
  readonly number: number;
  readonly indent: number;
}

export function formatLevelFile(setup: Setup, rows: readonly string[]): string {
  // A seed is any text, so one that would not survive as a bare word is written as a JSON string.
  const value = (text: string): string => (/^[\w-]+$/.test(text) ? text : asciiJson(text));
  const header = SETUP_KEYS.map((key) => `${key}: ${value(setup[key])}`);
  return [`deepfuse level ${LEVEL_VERSION}`, ...header, '', ...rows, ''].join('\n');
}

function asciiJson(text: string): string {
  const escaped = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(text).replace(/[^ -~]/g, escaped);
}

function filledLines(text: string): Line[] {
  return text
    .split(/\r\n|\r|\n/)
    .map((raw, index) => ({
      text: raw.trim(),
      number: index + 1,
      indent: raw.length - raw.trimStart().length,
    }))
    .filter((line) => line.text !== '');
}

export function parseLevelFile(fileName: string, text: string): LevelFile {
  const errorAt = (place: string, cause: string): InputError =>
    new InputError(`${printable(fileName)}${place}: ${cause}`);
  const lineError = (line: Line, cause: string): InputError => errorAt(`:${line.number}`, cause);

  const [first, ...lines] = filledLines(text);
  if (!first) throw errorAt('', 'the file is empty');
  const version = /^deepfuse\s+level\s+(\d+)$/i.exec(first.text)?.[1];
  if (!version) throw lineError(first, `a level starts with "deepfuse level ${LEVEL_VERSION}"`);
  if (Number(version) !== LEVEL_VERSION) {
    throw lineError(
      first,
      `this is a version ${version} level, and this Deepfuse reads version ${LEVEL_VERSION}`,
    );
  }

  const setup: Partial<Record<keyof Setup, string>> = {};
  const header = lines.filter((line) => line.text.includes(':'));
  for (const line of header) {
    const colon = line.text.indexOf(':');
    const name = line.text.slice(0, colon).trim();
    const key = SETUP_KEYS.find((known) => known === name.toLowerCase());
    if (!key) throw lineError(line, `unknown setting ${quote(name)}; choose from ${SETUP_KEYS.join(', ')}`);
    if (key in setup) throw lineError(line, `${key} is given twice`);
    const value = line.text.slice(colon + 1).trim();
    try {
      setup[key] = value.startsWith('"') ? JSON.parse(value) : value;
    } catch {
      throw lineError(line, `the quoted ${key} is not a whole JSON string`);
    }
  }

  const map = lines.filter((line) => !line.text.includes(':'));
  if (map.length === 0) throw errorAt('', 'there is no map after the settings');
  const width = map[0].text.length;
  if (Math.max(width, map.length) > LONGEST_SIDE) {
    throw lineError(map[0], `the map is ${width}×${map.length}; the most is ${LONGEST_SIDE}×${LONGEST_SIDE}`);
  }
  const ragged = map.find((line) => line.text.length !== width);
  if (ragged) throw lineError(ragged, `this row has ${ragged.text.length} cells, but the first has ${width}`);

  const error = (cause: string, x = 0, y?: number): InputError =>
    errorAt(y === undefined ? '' : `:${map[y].number}:${map[y].indent + x + 1}`, cause);
  return { setup, picture: { rows: map.map((line) => line.text.toLowerCase()), error } };
}
