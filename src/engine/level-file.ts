import { choose, InputError, printable } from '../core/input-error.ts';
import type { LevelPicture, Mode } from './mode.ts';
import { resolveSetup, SETUP_KEYS, type Setup, type TypedSetup } from './setup.ts';

const LEVEL_VERSION = 1;
export const LARGEST_LEVEL_BYTES = 256 * 1024;
const LONGEST_SIDE = 256;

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

type Refusal = (cause: string, line?: Line, column?: number) => InputError;

export function parseLevelFile(fileName: string, text: string, modes: readonly Mode[]): LevelFile {
  const refusal: Refusal = (cause, line, column) => {
    const place = [printable(fileName), line?.number, column].filter((part) => part !== undefined);
    return new InputError(`${place.join(':')}: ${cause}`);
  };
  const [first, ...lines] = filledLines(text);
  if (!first) throw refusal('the file is empty');
  const version = /^deepfuse\s+level\s+(\d+)$/i.exec(first.text)?.[1];
  if (!version) throw refusal(`a level starts with "deepfuse level ${LEVEL_VERSION}"`, first);
  if (Number(version) !== LEVEL_VERSION) {
    throw refusal(
      `this is a version ${version} level, and this Deepfuse reads version ${LEVEL_VERSION}`,
      first,
    );
  }
  const isSetting = (line: Line): boolean => line.text.includes(':');
  return {
    setup: readSettings(lines.filter(isSetting), modes, refusal),
    picture: readPicture(
      lines.filter((line) => !isSetting(line)),
      refusal,
    ),
  };
}

function readSettings(lines: readonly Line[], modes: readonly Mode[], refusal: Refusal): TypedSetup {
  const setup: Partial<Record<keyof Setup, string>> = {};
  // The mode first, since it decides which rules there are.
  const isMode = (line: Line): number => Number(/^mode\b/i.test(line.text));
  if (!lines.some(isMode)) throw refusal('there is no "mode:" line');
  for (const line of lines.toSorted((a, b) => isMode(b) - isMode(a))) {
    try {
      const colon = line.text.indexOf(':');
      const key = choose('setting', line.text.slice(0, colon), SETUP_KEYS);
      if (key in setup) throw new InputError(`${key} is given twice`);
      const value = line.text.slice(colon + 1).trim();
      setup[key] = value.startsWith('"') ? JSON.parse(value) : value;
      resolveSetup(modes, setup, '');
    } catch (error) {
      throw refusal(
        error instanceof InputError ? error.message : 'the quoted value is not a whole JSON string',
        line,
      );
    }
  }
  return setup;
}

function readPicture(lines: readonly Line[], refusal: Refusal): LevelPicture {
  if (lines.length === 0) throw refusal('there is no map after the settings');
  const width = lines[0].text.length;
  if (Math.max(width, lines.length) > LONGEST_SIDE) {
    throw refusal(
      `the map is ${width}×${lines.length}; the most is ${LONGEST_SIDE}×${LONGEST_SIDE}`,
      lines[0],
    );
  }
  const ragged = lines.find((line) => line.text.length !== width);
  if (ragged) throw refusal(`this row has ${ragged.text.length} cells, but the first has ${width}`, ragged);
  return {
    rows: lines.map((line) => line.text.toLowerCase()),
    error: (cause, x = 0, y) =>
      y === undefined ? refusal(cause) : refusal(cause, lines[y], lines[y].indent + x + 1),
  };
}
