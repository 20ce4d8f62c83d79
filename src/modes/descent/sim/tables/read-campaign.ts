import { quote } from '../../../../core/input-error.ts';
import type { Campaign as CampaignFile, TextMap } from '../../../../engine/content/content.ts';
import type { ContentFaults } from '../../../../engine/content/faults.ts';
import { parseLevelFile } from '../../../../engine/files/level-file.ts';
import type { Level } from '../generation/level.ts';
import { checkLevel, readLevel } from '../level-file.ts';
import { optionsFor } from '../options.ts';
import { RULES } from '../rules.ts';
import type { Tables } from '../world.ts';
import { type Campaign, type CampaignFloor, FLOOR_SETTINGS, type FloorSettings } from './campaign.ts';
import { DEEPEST } from './fields.ts';

/** Of a level file's settings, only `depth` and `mood` count in a campaign. */
export function readFloorFile(
  { name, text }: TextMap,
  tables: Tables,
): { level: Level; depth?: number; mood?: string } {
  const outline = { id: 'descent', rules: { expedition: RULES.expedition }, options: optionsFor(tables) };
  const { setup, picture } = parseLevelFile(name, text, [outline], outline.id);
  const level = readLevel(tables, picture);
  checkLevel(tables, level, RULES.expedition.normal, picture);
  const mood = setup.mood?.trim().toLowerCase();
  return { level, depth: setup.depth === undefined ? undefined : Number(setup.depth), mood };
}

function readSettings(given: unknown, tables: Tables, place: string[], faults: ContentFaults): FloorSettings {
  const settings = faults.parse(FLOOR_SETTINGS, given, ...place) ?? {};
  for (const field of ['biome', 'vault', 'mood'] as const) {
    const name = settings[field];
    const row = tables[`${field}s`].find((other) => other.name === name);
    if (name !== undefined && (!row || row.off))
      faults.add(...place, field, row ? `${quote(name)} is off` : `no ${field} is called ${quote(name)}`);
  }
  return settings;
}

export function readCampaign(file: CampaignFile, tables: Tables, faults: ContentFaults): Campaign {
  const floors = file.floors.map(({ level, generate = {}, story, shop = false }, index): CampaignFloor => {
    const drawn = level && faults.attempt(() => readFloorFile(level, tables));
    const given = readSettings(generate, tables, [file.path, `floor ${index + 1}`, 'generate'], faults);
    const settings = drawn?.mood ? { ...given, mood: drawn.mood } : given;
    const depth = drawn?.depth ?? settings.depth ?? Math.min(index + 1, DEEPEST);
    return { depth, level: drawn?.level, settings, story: story?.trim() || undefined, hasShop: shop };
  });
  return { floors, ending: file.ending?.trim() || undefined };
}
