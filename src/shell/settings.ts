import * as v from 'valibot';
import { DIFFICULTIES } from '../engine/mode.ts';
import type { StoreFormat } from './store.ts';

export const LOUDEST = 10;

const volume = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(LOUDEST));

// Every setting has a default, so adding one needs no migration.
const SETTINGS = v.object({
  music: v.optional(volume, 7),
  effects: v.optional(volume, 8),
  shakes: v.optional(v.boolean(), true),
  difficulty: v.optional(v.picklist(DIFFICULTIES), 'normal'),
});

export type Settings = Readonly<v.InferOutput<typeof SETTINGS>>;

export const DEFAULT_SETTINGS: Settings = v.parse(SETTINGS, {});

export const SETTINGS_FORMAT: StoreFormat<Settings> = { name: 'settings', schema: SETTINGS, migrations: [] };
