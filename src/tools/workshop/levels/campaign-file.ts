// A campaign as its editor sees it: the JSON of its file, which may still be at fault. Fields that the editor does not
// know are kept.
import * as v from 'valibot';
import type { AssetFiles } from '../../../assets/asset-bundle.ts';
import { parseJson } from '../../../core/json.ts';
import { CAMPAIGN_PATH, levelPathOfFloor, modeOfCampaign } from '../../../engine/content/campaign.ts';
import { ContentFaults } from '../../../engine/content/faults.ts';

const FLOOR = v.looseObject({
  level: v.optional(v.string()),
  generate: v.optional(v.record(v.string(), v.unknown())),
  story: v.optional(v.string()),
  shop: v.optional(v.boolean()),
});
const CAMPAIGN = v.looseObject({
  mode: v.string(),
  floors: v.optional(v.array(FLOOR), []),
  ending: v.optional(v.string()),
});

export type Floor = v.InferOutput<typeof FLOOR>;
export type CampaignDraft = v.InferOutput<typeof CAMPAIGN>;

/** Undefined if there is no such file, or it cannot be read. */
export function campaignAt(files: AssetFiles, path: string): CampaignDraft | undefined {
  return new ContentFaults('').attempt(() => parseJson(path, files[path] ?? '', CAMPAIGN));
}

export const campaignPaths = (files: AssetFiles): string[] =>
  Object.keys(files)
    .filter((path) => CAMPAIGN_PATH.test(path))
    .sort();

/** Undefined if the file names none. */
export const campaignModeOf = (files: AssetFiles, path: string): string | undefined =>
  new ContentFaults('').attempt(() => modeOfCampaign(path, files[path]));

/** A file that names no mode stops every mode, so it counts as each one's. */
export const campaignPathOf = (files: AssetFiles, mode: string): string | undefined =>
  campaignPaths(files).find((path) => (campaignModeOf(files, path) ?? mode) === mode);

export function freeCampaignPath(files: AssetFiles, mode: string): string {
  let path = `campaigns/${mode}.json`;
  for (let number = 2; path in files; number++) path = `campaigns/${mode}-${number}.json`;
  return path;
}

export const levelOf = ({ level }: Floor): string | undefined => level && levelPathOfFloor(level);

/** The edit that stores a campaign. One with no floors is no campaign, so its file goes. */
export const campaignEdit = (path: string, campaign: CampaignDraft): Record<string, string | undefined> => ({
  [path]: campaign.floors.length > 0 ? `${JSON.stringify(campaign, null, 2)}\n` : undefined,
});

/** Edits of the campaigns that play a level, so that they play `to` in its place or, without it, lose those floors. */
export function campaignsFollowing(
  files: AssetFiles,
  from: string,
  to?: string,
): Record<string, string | undefined> {
  const edits = campaignPaths(files).map((path) => {
    const campaign = campaignAt(files, path);
    if (!campaign?.floors.some((floor) => levelOf(floor) === from)) return {};
    const floors = campaign.floors.flatMap((floor) =>
      levelOf(floor) !== from ? [floor] : to ? [{ ...floor, level: to }] : [],
    );
    return campaignEdit(path, { ...campaign, floors });
  });
  return Object.assign({}, ...edits);
}

/** The index of the floor that a fault names by its number. */
export function floorNamedBy(fault: string): number | undefined {
  const number = /^campaigns\/[^:]*: floor (\d+):/.exec(fault)?.[1];
  return number === undefined ? undefined : Number(number) - 1;
}

/** Sorts a mode's faults by the floor that they are in. `others` are of the file as a whole, or of the content. */
export function faultsByFloor(
  floors: readonly Floor[],
  faults: readonly string[],
): { byFloor: string[][]; others: string[] } {
  const byFloor = floors.map((): string[] => []);
  const others: string[] = [];
  // A level that is played twice is at fault twice.
  for (const fault of new Set(faults)) {
    const lists = byFloor.filter(
      (_, index) => floorNamedBy(fault) === index || fault.startsWith(`${levelOf(floors[index])}:`),
    );
    for (const list of lists)
      list.push(fault.replace(/^campaigns\/[^:]*: floor \d+: |^[^ ]*\.txt[:\d]*: /, ''));
    if (lists.length === 0) others.push(fault);
  }
  return { byFloor, others };
}
