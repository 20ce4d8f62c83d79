import * as v from 'valibot';
import { type AssetFiles, STACK_PATH } from '../assets/asset-bundle.ts';
import { parseJson } from '../core/json.ts';

export const MOST_EFFECTS = 16;
const NAME = v.pipe(
  v.string(),
  v.trim(),
  v.toLowerCase(),
  v.transform((name) => name.replace(/\.glsl$/, '')),
);
const STACK = v.pipe(v.array(NAME), v.maxLength(MOST_EFFECTS));

/** The names of the effects that are on, first to last. */
export function readStack(files: AssetFiles): string[] {
  return [...new Set(parseJson(STACK_PATH, files[STACK_PATH]?.trim() || '[]', STACK))];
}
