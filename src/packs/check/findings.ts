import type { AssetFiles } from '../../assets/asset-bundle.ts';
import { ContentFaults } from '../../engine/content/faults.ts';
import type { ModeDefinition } from '../../modes/mode-definition.ts';

/** What a pack is laid over. */
export interface OwnGame {
  readonly definitions: readonly ModeDefinition[];
  /** All of its shaders and sprites. */
  readonly files: AssetFiles;
}

export class Findings {
  /** What keeps a file from being read, or is past a limit. Not even the workshop takes such a pack. */
  readonly damage = new ContentFaults('');
  /** What keeps the pack from being played. The workshop takes it, so that it can be mended there. */
  readonly faults = new ContentFaults('');
  /** What has no effect, or may not be what the author meant. */
  readonly warnings: string[] = [];
}
