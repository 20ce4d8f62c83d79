import { fault } from '../core/fault.ts';
import { choose, InputError, quote } from '../core/input-error.ts';
import {
  DIFFICULTIES,
  type Difficulty,
  type Mode,
  type Option,
  type OptionValues,
  type Rules,
} from './mode.ts';

/** All that it takes to start the same game again. */
export interface Setup {
  readonly mode: string;
  readonly rules: string;
  readonly difficulty: Difficulty;
  readonly seed: string;
  /** Only those that differ from their fallback. */
  readonly options?: OptionValues;
}

export const SETUP_KEYS = ['mode', 'rules', 'difficulty', 'seed'] as const;

/** A setup as a person gave it, in a link, a command or a level file. Options stand beside the other keys. */
export type TypedSetup = Readonly<Record<string, string | undefined>>;

/** What it takes to check a setup. */
export type ModeOutline = Pick<Mode, 'id' | 'options'> & { readonly rules: object };

export const LONGEST_SEED = 200;

export function optionsOf(mode: ModeOutline, rules: string): Readonly<Record<string, Option>> {
  return mode.options?.[rules] ?? {};
}

/** The names of the options that any rules of any of these modes have. */
export function optionNames(modes: readonly ModeOutline[]): string[] {
  return [...new Set(modes.flatMap((mode) => Object.values(mode.options ?? {}).flatMap(Object.keys)))];
}

function readOption(name: string, typed: string, option: Option): string {
  if ('values' in option) {
    const { values, unlisted } = option;
    const wanted = typed.trim().toLowerCase();
    return unlisted && !values.includes(wanted) ? unlisted.read(wanted) : choose(name, typed, values);
  }
  const number = /^\d+$/.test(typed.trim()) ? Number(typed) : Number.NaN;
  if (number >= option.least && number <= option.most) return String(number);
  throw new InputError(
    fault('setup-bad-number', { name, least: option.least, most: option.most, typed: quote(typed) }),
  );
}

export function resolveSetup(modes: readonly ModeOutline[], typed: TypedSetup, fallbackSeed: string): Setup {
  const ids = modes.map((mode) => mode.id);
  if (typed.mode === undefined) throw new InputError(fault('setup-no-mode', { choices: ids.join(', ') }));
  const mode = modes[ids.indexOf(choose('mode', typed.mode, ids))];
  const ruleNames = Object.keys(mode.rules);
  const rules = choose('rules', typed.rules ?? ruleNames[0], ruleNames);
  const difficulty = choose('difficulty', typed.difficulty ?? 'normal', DIFFICULTIES);
  const seed = typed.seed ?? fallbackSeed;
  if (seed.length > LONGEST_SEED) {
    throw new InputError(fault('setup-long-seed', { count: seed.length, most: LONGEST_SEED }));
  }

  const options: Record<string, string> = {};
  for (const name of optionNames(modes)) {
    const value = typed[name];
    if (value === undefined) continue;
    const option = optionsOf(mode, rules)[name];
    if (!option) throw new InputError(fault('setup-no-option', { rules, mode: mode.id, name }));
    const chosen = readOption(name, value, option);
    if (chosen !== option.fallback) options[name] = chosen;
  }
  return { mode: mode.id, rules, difficulty, seed, ...(Object.keys(options).length > 0 && { options }) };
}

/** The reverse of `resolveSetup`. */
export function typeOut({ options, ...setup }: Setup): Readonly<Record<string, string>> {
  return { ...setup, ...options };
}

export function rulesFor(
  mode: Mode,
  setup: Omit<Setup, 'seed'>,
  rules = mode.rules[setup.rules][setup.difficulty],
): Rules {
  const fallbacks = Object.entries(optionsOf(mode, setup.rules)).map(([name, { fallback }]) => [
    name,
    fallback,
  ]);
  return mode.configure?.(rules, { ...Object.fromEntries(fallbacks), ...setup.options }) ?? rules;
}
