import * as v from 'valibot';
import { InputError, messageOf, printable } from './input-error.ts';

export const wholeBetween = (least: number, most: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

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
    throw error(`not JSON (${messageOf(cause)})`);
  }
  const parsed = v.safeParse(schema, data, { abortEarly: true });
  if (parsed.success) return parsed.output;
  throw error(`${v.getDotPath(parsed.issues[0]) ?? 'top level'}: ${parsed.issues[0].message.slice(0, 200)}`);
}
