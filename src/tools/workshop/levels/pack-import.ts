// Renames a pack's levels and campaigns, so that they can be imported beside a person's own.
import type { AssetFiles } from '../../../assets/asset-bundle.ts';
import { campaignModeOf, campaignPaths, campaignsFollowing, freeCampaignPath } from './campaign-file.ts';
import { freeLevelPath, nameOfLevel } from './level-files.ts';

function moved(files: AssetFiles, from: string, to: string): AssetFiles {
  const { [from]: text, ...rest } = files;
  return { ...rest, [to]: text };
}

/**
 * A mode has one campaign. So the pack's takes the path of the person's own for the same mode, where the two clash
 * like any other files, and leaves the path of one for another mode.
 */
export function withCampaignsAligned(mine: AssetFiles, pack: AssetFiles): AssetFiles {
  const aligned = { ...pack };
  const known = campaignPaths(pack).filter((path) => campaignModeOf(pack, path));
  for (const path of known) delete aligned[path];
  for (const path of known) {
    const mode = campaignModeOf(pack, path) as string;
    const rival = campaignPaths(mine).find((own) => campaignModeOf(mine, own) === mode && !(own in aligned));
    const free = path in mine ? freeCampaignPath({ ...mine, ...pack, ...aligned }, mode) : path;
    aligned[rival ?? free] = pack[path];
  }
  return aligned;
}

/** A path beside the person's own level. One that already holds the pack's level is used again. */
export function spareLevelPath(mine: AssetFiles, pack: AssetFiles, path: string): string {
  const taken = Object.entries(mine).filter(([, text]) => text !== pack[path]);
  return freeLevelPath({ ...Object.fromEntries(taken), ...pack }, nameOfLevel(path));
}

/** The pack with a level under its spare path. Its campaigns follow, but for one that the person has too. */
export function withLevelMoved(mine: AssetFiles, pack: AssetFiles, path: string): AssetFiles {
  const spare = spareLevelPath(mine, pack, path);
  const campaigns = Object.entries(campaignsFollowing(pack, path, spare)).filter(
    ([campaign]) => mine[campaign] !== pack[campaign],
  );
  return { ...moved(pack, path, spare), ...(Object.fromEntries(campaigns) as AssetFiles) };
}
