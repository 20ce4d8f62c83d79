import * as v from 'valibot';
import { InputError, messageOf, printable } from './input-error.ts';

export const wholeBetween = (least: number, most: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

/** For a stray token V8 gives no position, only a quote that starts ten characters before it. */
const STRAY_TOKEN = /, \.\.\."(.*)"(?:\.\.\.)? is not valid JSON$/s;
const QUOTED_BEFORE = 10;
/** Near the start of a file, or in a very short one, it quotes from the start instead. */
const EARLY_STRAY_TOKEN = /, "(.*)"(?:\.\.\.)? is not valid JSON$/s;

/** The end of the shortest prefix that has a stray token. */
function findStrayToken(start: string): number {
  return start.split('').findIndex((_, last) => {
    try {
      JSON.parse(start.slice(0, last + 1));
      return false;
    } catch (error) {
      return EARLY_STRAY_TOKEN.test(messageOf(error)) || STRAY_TOKEN.test(messageOf(error));
    }
  });
}

/** Rewrites the JavaScript engine's message to give a line number in place of a character position. */
function syntaxCause(text: string, error: unknown): string {
  if (text.trim() === '') return 'the file is empty';
  const blanks = text.length - text.trimStart().length;
  const lineAt = (position: number): number => text.slice(0, blanks + position).split(/\r\n?|\n/).length;
  const cause = messageOf(error)
    .replace(STRAY_TOKEN, (_, quoted) => ` at position ${text.trim().indexOf(quoted) + QUOTED_BEFORE}`)
    .replace(EARLY_STRAY_TOKEN, (_, quoted) => ` at position ${findStrayToken(quoted)}`)
    .replace(/(in JSON )?at position (\d+).*/s, (_, __, position) => `at line ${lineAt(Number(position))}`);
  return `not JSON (${cause})`;
}

/** Parses and checks a JSON file. An error names the file, the path to the value, and the cause. */
export function parseJson<Schema extends v.GenericSchema>(
  fileName: string,
  text: string,
  schema: Schema,
): v.InferOutput<Schema> {
  const error = (cause: string): InputError =>
    new InputError(printable(`${fileName}: ${cause.replace(/\s+/g, ' ')}`));
  let data: unknown;
  try {
    data = JSON.parse(text.trim());
  } catch (cause) {
    throw error(syntaxCause(text, cause));
  }
  const parsed = v.safeParse(schema, data, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const isMissing = issue.path?.at(-1)?.origin === 'key' && issue.input === undefined;
  throw error(
    `${v.getDotPath(issue) ?? 'top level'}: ${isMissing ? 'it is missing' : issue.message.slice(0, 200)}`,
  );
}
