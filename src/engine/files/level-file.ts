// Level files: a few `key: value` lines of setup, and then the map as text. The mode gives the symbols meaning.

import { type Cause, fault } from '../../core/fault.ts';
import { choose, InputError, placed, printable } from '../../core/input-error.ts';
import type { AnyWorld } from '../../ecs/world.ts';
import type { LevelPicture, Mode } from '../mode.ts';
import {
  type ModeOutline,
  optionNames,
  resolveSetup,
  SETUP_KEYS,
  type Setup,
  type TypedSetup,
  typeOut,
} from '../setup.ts';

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

const isSetting = (text: string): boolean => text.includes(':');

/** `lines` are those of the mode's `drawLevel`, whose settings take the place of the setup's. */
export function formatLevelFile(setup: Setup, lines: readonly string[]): string {
  // A seed is any text, so one that would not survive as a bare word is written as a JSON string.
  const value = (text: string): string => (/^[\w-]+$/.test(text) ? text : asciiJson(text));
  const header = Object.entries(typeOut(setup))
    .filter(([key]) => !lines.some((line) => line.startsWith(`${key}:`)))
    .map(([key, text]) => `${key}: ${value(text)}`);
  const rows = lines.filter((line) => !isSetting(line));
  return [`deepfuse level ${LEVEL_VERSION}`, ...header, ...lines.filter(isSetting), '', ...rows, ''].join(
    '\n',
  );
}

/** The level file that would start a game like this one. */
export function levelFileOf(mode: Mode, setup: Setup, world: AnyWorld): string {
  if (!mode.drawLevel) throw new InputError(fault('level-unsupported', { mode: mode.id }));
  return formatLevelFile(setup, mode.drawLevel(world));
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

type Refusal = (cause: Cause, line?: Line, column?: number) => InputError;

/** The first line and the settings may be left out. A file that names no mode is taken to be for `usualMode`. */
export function parseLevelFile(
  fileName: string,
  text: string,
  modes: readonly ModeOutline[],
  usualMode?: string,
): LevelFile {
  const refusal: Refusal = (cause, line, column) => {
    const place = [printable(fileName), line?.number, column].filter((part) => part !== undefined);
    return new InputError(placed(place.join(':'), cause));
  };
  const lines = filledLines(text);
  if (lines.length === 0) throw refusal(fault('file-empty'));
  const version = /^deepfuse\s+level\s+(\d+)$/i.exec(lines[0].text)?.[1];
  if (version && Number(version) !== LEVEL_VERSION) {
    throw refusal(fault('file-newer.level', { version, most: LEVEL_VERSION }), lines[0]);
  }
  const body = lines.slice(version ? 1 : 0);
  const settings = body.filter((line) => isSetting(line.text));
  const map = body.filter((line) => !isSetting(line.text));
  return { setup: readSettings(settings, modes, usualMode, refusal), picture: readPicture(map, refusal) };
}

function readSettings(
  lines: readonly Line[],
  modes: readonly ModeOutline[],
  usualMode: string | undefined,
  refusal: Refusal,
): TypedSetup {
  const keys = [...SETUP_KEYS, ...optionNames(modes)];
  const keyOf = (line: Line): string => line.text.slice(0, line.text.indexOf(':'));
  // The mode first and then the rules, since they decide what else there is to choose.
  const rank = (line: Line): number => keys.indexOf(keyOf(line).trim().toLowerCase());
  const setup: Record<string, string> = {};
  for (const line of lines.toSorted((a, b) => rank(a) - rank(b))) {
    try {
      const key = choose('setting', keyOf(line), keys);
      if (key in setup) throw new InputError(fault('level-setting-twice', { name: key }));
      const value = line.text.slice(keyOf(line).length + 1).trim();
      setup[key] = value.startsWith('"') ? JSON.parse(value) : value;
      resolveSetup(modes, { mode: usualMode, ...setup }, '');
    } catch (error) {
      throw refusal(error instanceof InputError ? error.fault : fault('level-bad-quotes'), line);
    }
  }
  return setup;
}

function readPicture(lines: readonly Line[], refusal: Refusal): LevelPicture {
  if (lines.length === 0) throw refusal(fault('level-no-map'));
  const width = lines[0].text.length;
  if (Math.max(width, lines.length) > LONGEST_SIDE) {
    throw refusal(fault('level-too-large', { width, height: lines.length, most: LONGEST_SIDE }), lines[0]);
  }
  const ragged = lines.find((line) => line.text.length !== width);
  if (ragged) throw refusal(fault('level-ragged', { cells: ragged.text.length, width }), ragged);
  return {
    rows: lines.map((line) => line.text.toLowerCase()),
    error: (cause, x = 0, y) =>
      y === undefined ? refusal(cause) : refusal(cause, lines[y], lines[y].indent + x + 1),
  };
}
