// Tells a file of the wrong kind from a damaged one of the right kind. It knows only the formats that Deepfuse
// reads. `readAs` asks only once a reader has failed, so it can never turn a good file away.

import { peekText } from '../../core/encoding.ts';
import { type Cause, fault } from '../../core/fault.ts';
import { InputError, placed, printable } from '../../core/input-error.ts';
import { resemblesMbf } from '../../minesweeper/mbf.ts';

/** A file is judged by this much of its start. */
export const SAMPLE_BYTES = 64 * 1024;

interface Sample {
  readonly name: string;
  readonly bytes: Uint8Array;
  /** Without blanks at either end, or the zeros of UTF-16 that has lost its byte order mark. */
  readonly text: string;
}

interface Format {
  /** What only this kind of file starts with, and what to tell someone who gave it to the wrong reader. */
  readonly mark?: { readonly pattern: RegExp; readonly hint: Cause };
  /** Whether a file with no mark could be one, damaged or typed by hand. */
  resembles?(sample: Sample): boolean;
}

/** Whether at least half of what is not blank is among `symbols`. */
const mostly =
  (symbols: RegExp) =>
  ({ text }: Sample): boolean =>
    2 * (text.match(symbols)?.length ?? 0) >= text.replace(/\s/g, '').length;

/** JSON that has one of the format's keys, or is too broken to tell. */
const jsonWith =
  (keys: RegExp) =>
  ({ text, bytes }: Sample): boolean => {
    if (!/^[{[]/.test(text)) return false;
    if (keys.test(text)) return true;
    try {
      JSON.parse(text);
      return false;
    } catch {
      return bytes.length < SAMPLE_BYTES;
    }
  };

const resemblesGameFile = ({ text }: Sample): boolean => /^.{0,3}DF[SR]|^\ufffd(DF?)?$/s.test(text);

/** Only the commands and the workshop refuse one of the game's own files, so the hints for those are English. */
const FORMATS = {
  save: {
    mark: { pattern: /^\ufffdDFS/, hint: 'It is a save, which the game opens.' },
    resembles: resemblesGameFile,
  },
  replay: {
    mark: { pattern: /^\ufffdDFR/, hint: 'It is a replay, which the game and "deepfuse replay" open.' },
    resembles: resemblesGameFile,
  },
  backup: {
    mark: { pattern: /^\{.*"deepfuseBackup"/s, hint: 'It is a backup, which the game opens.' },
    resembles: jsonWith(/deepfuseBackup/),
  },
  level: {
    mark: {
      pattern: /^deepfuse\s+level/i,
      hint: 'It is a level, which the game, the workshop and "deepfuse sim --level" open.',
    },
    resembles: (sample) =>
      /^[ \t]*(mode|rules|seed|theme)[ \t]*:/im.test(sample.text) || mostly(/[#.%*+@=~^<>_]/g)(sample),
  },
  board: { resembles: mostly(/[*.@]/g) },
  mbf: { resembles: ({ bytes, name }) => resemblesMbf(bytes, name) },
  position: { resembles: mostly(/[\d?FH]/gi) },
  sheet: {
    mark: {
      pattern: /^\{.*"frames"\s*:/s,
      hint: fault('file-hint.sheet'),
    },
    resembles: jsonWith(/"(meta|textures|animations)"/),
  },
  png: {
    mark: { pattern: /^\ufffdPNG/, hint: fault('file-hint.png') },
  },
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are the signature of a zip
  pack: { mark: { pattern: /^PK[\x03\x05]/, hint: fault('file-hint.pack') } },
  shader: { resembles: ({ text }) => !/[^\s\P{Cc}]/u.test(text) },
  scenario: { resembles: jsonWith(/"(board|players|ticks|inputs)"/i) },
  timings: { resembles: jsonWith(/"(microseconds|size)"/) },
  map: {
    mark: { pattern: /^type\s+octile/i, hint: fault('file-hint.map') },
    resembles: (sample) => /^(type|height|width|map)\b/i.test(sample.text) || mostly(/[.#@TW]/g)(sample),
  },
  queries: {
    resembles: ({ text }) => /^"?version\b/i.test(text) || /^(.*?\d[\s",;]+){4}/.test(text.slice(0, 200)),
  },
} satisfies Record<string, Format>;

export type FormatName = keyof typeof FORMATS;

/** What one reader takes. */
export interface Wanted {
  readonly formats: readonly FormatName[];
  /** Follows the file's name. It says what the file is not, and what would be taken. */
  readonly refusal: Cause;
}

/** For files that have no mark, but whose ending says where they belong. */
const HINTS_BY_ENDING: readonly (readonly [RegExp, Cause])[] = [
  [/\.ase(prite)?$/i, fault('file-hint.aseprite')],
  [/\.(glsl|frag)$/i, fault('file-hint.shader')],
];

const formatOf = (name: FormatName): Format => FORMATS[name];
const textOf = (bytes: Uint8Array): string =>
  peekText(bytes.subarray(0, SAMPLE_BYTES)).replaceAll('\0', '').trim();

/** The format whose mark the file bears, whatever its name. */
export function markedFormat(bytes: Uint8Array): FormatName | undefined {
  const text = textOf(bytes);
  return (Object.keys(FORMATS) as FormatName[]).find((name) => formatOf(name).mark?.pattern.test(text));
}

export function wrongKindError(name: string, bytes: Uint8Array, { formats, refusal }: Wanted): InputError {
  const marked = markedFormat(bytes);
  const hint =
    marked && !formats.includes(marked)
      ? formatOf(marked).mark?.hint
      : HINTS_BY_ENDING.find(([ending]) => ending.test(name))?.[1];
  return new InputError(placed(printable(name), hint ? fault('file-hint', { refusal, hint }) : refusal));
}

/** An empty file could be of any kind, and every reader says that it is empty. */
export function couldBe(formats: readonly FormatName[], name: string, bytes: Uint8Array): boolean {
  const marked = markedFormat(bytes);
  if (marked) return formats.includes(marked);
  const sample = { name, bytes, text: textOf(bytes) };
  if (sample.text === '' && bytes.length < SAMPLE_BYTES) return true;
  return sample.text !== '' && formats.some((format) => formatOf(format).resembles?.(sample));
}

/** Runs `read`. If that refuses a file that is of no wanted kind, the error says so instead of what went wrong first. */
export function readAs<Result>(wanted: Wanted, name: string, bytes: Uint8Array, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError) || couldBe(wanted.formats, name, bytes)) throw error;
    throw wrongKindError(name, bytes, wanted);
  }
}
