// Reads `campaigns/NAME.json`, and puts the level files that it names inside it.
import * as v from 'valibot';
import { quote } from '../../core/input-error.ts';
import { parseJson } from '../../core/json.ts';
import { type Campaign, CONTENT_LIMITS, type ContentFiles, type ContentFormat, STORY } from './content.ts';
import type { ContentFaults } from './faults.ts';

export const CAMPAIGN_PATH = /^campaigns\/[^/]+\.json$/;

const NAMES_A_MODE = v.looseObject({ mode: v.pipe(v.string(), v.trim(), v.toLowerCase()) });

const floorSchema = (generate: v.GenericSchema) =>
  v.strictObject({
    level: v.optional(v.pipe(v.string(), v.description('A level file, such as levels/beach.txt.'))),
    generate: v.optional(generate),
    story: v.optional(
      v.pipe(STORY, v.description("Shown before the floor: a message's key, or plain text.")),
    ),
    shop: v.optional(v.pipe(v.boolean(), v.description('Whether a shop comes after the floor.'))),
  });

export const campaignSchema = <Floor extends v.GenericSchema>(floor: Floor) =>
  v.strictObject({
    $schema: v.optional(v.string()),
    mode: v.string(),
    floors: v.pipe(v.array(floor), v.nonEmpty('it has no floors'), v.maxLength(CONTENT_LIMITS.floors)),
    ending: v.optional(v.pipe(STORY, v.description("Shown after a win: a message's key, or plain text."))),
  });

/** The schema of a whole campaign file, for editors. */
export const campaignFileSchema = (generate: v.GenericSchema) => campaignSchema(floorSchema(generate));

/** Throws an InputError if the file names none. */
export function modeOfCampaign(path: string, text: string): string {
  return parseJson(path, text, NAMES_A_MODE).mode;
}

/** The path that a floor's `level` means, however it was typed. */
export const levelPathOfFloor = (level: string): string => level.trim().toLowerCase().replaceAll('\\', '/');

function readFloors(
  path: string,
  floors: readonly unknown[],
  generate: v.GenericSchema,
  files: ContentFiles,
  faults: ContentFaults,
): Campaign['floors'] {
  return floors.flatMap((given, index): Campaign['floors'] => {
    const where = [path, `floor ${index + 1}`];
    const floor = faults.parse(floorSchema(generate), given, ...where);
    if (!floor) return [];
    const { level, story, shop } = floor;
    // The settings are kept as they were written, since the mode parses them again.
    const settings = (given as Campaign['floors'][number]).generate;
    const name = level === undefined ? undefined : levelPathOfFloor(level);
    if ((name === undefined) === (settings === undefined))
      faults.add(...where, 'give either "level" or "generate"');
    else if (name === undefined) return [{ generate: settings, story, shop }];
    else if (Object.hasOwn(files, name)) return [{ level: { name, text: files[name] }, story, shop }];
    else faults.add(...where, 'level', `the pack has no ${quote(name)}`);
    return [];
  });
}

/** The campaign that these files have for one mode, if any. */
export function readCampaign(
  { mode, generate }: ContentFormat,
  files: ContentFiles,
  faults: ContentFaults,
): Campaign | undefined {
  const [path, ...others] = Object.keys(files)
    .filter((path) => CAMPAIGN_PATH.test(path))
    .filter((path) => faults.attempt(() => modeOfCampaign(path, files[path])) === mode)
    .sort();
  if (path === undefined) return undefined;
  for (const other of others) faults.add(other, `${mode} already has a campaign, ${path}`);
  if (!generate) {
    faults.add(path, 'mode', `${mode} has no campaigns`);
    return undefined;
  }
  const file = faults.parse(campaignSchema(v.unknown()), parseJson(path, files[path], v.unknown()), path);
  const floors = file && readFloors(path, file.floors, generate, files, faults);
  // With a floor left out, later faults would be given the wrong numbers.
  return floors && floors.length === file.floors.length ? { path, floors, ending: file.ending } : undefined;
}
