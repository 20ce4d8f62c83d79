import { choose, InputError } from '../core/input-error.ts';
import { DIFFICULTIES, type Difficulty, type Mode } from './mode.ts';

/** All that it takes to start the same game again. */
export interface Setup {
  readonly mode: string;
  readonly rules: string;
  readonly difficulty: Difficulty;
  readonly seed: string;
}

export const SETUP_KEYS = ['mode', 'rules', 'difficulty', 'seed'] as const;

/** A setup as a person gave it, in a link, a command or a level file. */
export type TypedSetup = { readonly [Key in keyof Setup]?: string };

export const LONGEST_SEED = 200;

export function resolveSetup(modes: readonly Mode[], typed: TypedSetup, fallbackSeed: string): Setup {
  const ids = modes.map((mode) => mode.id);
  if (typed.mode === undefined) throw new InputError(`no mode given; choose from ${ids.join(', ')}`);
  const mode = choose('mode', typed.mode, ids);
  const ruleNames = Object.keys(modes[ids.indexOf(mode)].rules);
  const seed = typed.seed ?? fallbackSeed;
  if (seed.length > LONGEST_SEED) {
    throw new InputError(`the seed has ${seed.length} characters; the most is ${LONGEST_SEED}`);
  }
  return {
    mode,
    rules: choose('rules', typed.rules ?? ruleNames[0], ruleNames),
    difficulty: choose('difficulty', typed.difficulty ?? 'normal', DIFFICULTIES),
    seed,
  };
}
