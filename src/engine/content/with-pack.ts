import type { Mode } from '../mode.ts';
import { readCampaign } from './campaign.ts';
import {
  CONTENT_LIMITS,
  type ContentFiles,
  type ContentFormat,
  mapPath,
  type PackName,
  tablePath,
} from './content.ts';
import { ContentFaults } from './faults.ts';
import { mergeContent } from './read-content.ts';
import { withContent, withoutPack } from './with-content.ts';

function noteStrayFiles(format: ContentFormat, paths: readonly string[], faults: ContentFaults): void {
  const { mode, tables, folders } = format;
  const known = [
    ...Object.keys(tables).map((table) => tablePath(mode, table)),
    ...folders.map((folder) => mapPath(mode, folder, '*')),
  ];
  for (const path of paths) {
    if (!known.includes(path.replace(/[^/]*\.txt$/, '*.txt')))
      faults.add(path, `${mode} reads no such file; it reads ${known.join(', ')}`);
  }
}

/**
 * The mode as it plays with a pack's content and campaign, or as it is without one if the pack has neither for it.
 * Throws a ContentError that lists every fault.
 */
export function withPack(anyMode: Mode, files: ContentFiles, pack: PackName): Mode {
  const mode = withoutPack(anyMode);
  const support = mode.content;
  if (!support) return mode;
  const faults = new ContentFaults(mode.id);
  const paths = Object.keys(files).filter((path) => path.startsWith(`content/${mode.id}/`));
  noteStrayFiles(support.format, paths, faults);
  const merged = mergeContent(support.format, support.content, files, faults);
  // Maps and levels are drawn in the rows' symbols, so with rows left unread they would be blamed wrongly.
  const hasAllRows = faults.lines.length === 0;
  const campaign = readCampaign(support.format, files, faults);
  const drawn = hasAllRows ? campaign && { campaign } : { maps: support.content.maps };
  const content = { pack: { name: pack.name, title: pack.title }, ...merged, ...drawn };

  let changed: Mode | undefined;
  if (JSON.stringify(content).length > CONTENT_LIMITS.length)
    faults.add(`content/${mode.id}/`, 'with its campaign, it is larger than the limit of 1 MB');
  else if (paths.length > 0 || campaign) changed = faults.attempt(() => withContent(mode, content));
  faults.throwIfAny();
  return changed ?? mode;
}
