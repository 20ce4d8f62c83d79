import * as v from 'valibot';
import { DIFFICULTIES, type Difficulty } from '../../engine/mode.ts';
import { STORED_BINDINGS } from '../devices/bindings.ts';
import type { DocumentFormat } from './documents.ts';

export const LOUDEST = 10;
export const FULL_SPEED = 100;
/** In percent. */
export const SPEEDS = [50, 70, 85, FULL_SPEED] as const;
export const LONGEST_ADDRESS = 200;
export const ZOOMS = ['small', 'usual', 'large'] as const;
export const QUALITIES = ['auto', 'low', 'medium', 'high'] as const;
export const CALM_CHOICES = ['system', 'reduced', 'full'] as const;

const volume = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(LOUDEST));
const typed = v.pipe(v.string(), v.maxLength(LONGEST_ADDRESS));

// Every setting has a default, so adding one needs no migration.
const SETTINGS = v.object({
  music: v.optional(volume, 7),
  effects: v.optional(volume, 8),
  shakes: v.optional(v.boolean(), true),
  /** For a mode that is not in `difficulties`. Release 0.1 stored only this one. */
  difficulty: v.optional(v.picklist(DIFFICULTIES), 'normal'),
  /** By mode. */
  difficulties: v.optional(v.record(v.string(), v.picklist(DIFFICULTIES)), {}),
  speed: v.optional(v.picklist(SPEEDS), FULL_SPEED),
  rumbles: v.optional(v.boolean(), true),
  zoom: v.optional(v.picklist(ZOOMS), 'usual'),
  quality: v.optional(v.picklist(QUALITIES), 'auto'),
  isColourSafe: v.optional(v.boolean(), false),
  motion: v.optional(v.picklist(CALM_CHOICES), 'system'),
  flashes: v.optional(v.picklist(CALM_CHOICES), 'system'),
  /** A language's tag. One that this version lacks counts as `system`. */
  language: v.optional(typed, 'system'),
  /** For online play. An empty server is the site's own. */
  name: v.optional(typed, ''),
  server: v.optional(typed, ''),
  bindings: v.optional(STORED_BINDINGS, {}),
});

export type Settings = Readonly<v.InferOutput<typeof SETTINGS>>;

export const DEFAULT_SETTINGS: Settings = v.parse(SETTINGS, {});

export const SETTINGS_FORMAT: DocumentFormat<Settings> = {
  name: 'settings',
  schema: SETTINGS,
  migrations: [],
};

export function difficultyOf({ difficulties, difficulty }: Settings, mode: string): Difficulty {
  return difficulties[mode] ?? difficulty;
}

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

function rebaseFields<Fields extends object>(base: Fields, ours: Fields, stored: Fields): Fields {
  const names = Object.keys({ ...base, ...ours, ...stored }) as (keyof Fields)[];
  const fields = names.map((name) => [name, isSame(ours[name], base[name]) ? stored[name] : ours[name]]);
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
}

/** Applies what was changed here since `base` to what another tab has stored meanwhile. */
export function rebaseSettings(base: Settings, ours: Settings, stored: Settings): Settings {
  return {
    ...rebaseFields(base, ours, stored),
    difficulties: rebaseFields(base.difficulties, ours.difficulties, stored.difficulties),
    bindings: rebaseFields(base.bindings, ours.bindings, stored.bindings),
  };
}

export function differingSettings(ours: Settings, theirs: Settings): (keyof Settings)[] {
  return (Object.keys(ours) as (keyof Settings)[]).filter((name) => !isSame(ours[name], theirs[name]));
}
