import type { AssetFiles } from '../assets/asset-bundle.ts';
import type { LoadedSheet } from './loaded-sheet.ts';

export interface Assets {
  readonly files: AssetFiles;
  /** The game's own files, for wherever a changed one fails. */
  readonly originals: AssetFiles;
  /** By path under `sprites/`, without the ending. */
  readonly sheets: ReadonlyMap<string, LoadedSheet>;
  /** The game's own sheets, for those that lack an animation. */
  readonly standIns: ReadonlyMap<string, LoadedSheet>;
  readonly problems: readonly string[];
  /** What is drawn, but perhaps not as its author meant. */
  readonly warnings: readonly string[];
}
