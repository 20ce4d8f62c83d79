import type { AssetFiles } from '../assets/asset-bundle.ts';
import type { LoadedSheet } from './loaded-sheet.ts';

export type PostEffects = typeof import('./effects/post-effects.ts');

export interface Assets {
  readonly files: AssetFiles;
  /** The game's own files, to fall back on where a changed one fails. */
  readonly originals: AssetFiles;
  /** By path under `sprites/`, without the ending. */
  readonly sheets: ReadonlyMap<string, LoadedSheet>;
  /** The game's own sheets, to fall back on where a changed one lacks an animation. */
  readonly standIns: ReadonlyMap<string, LoadedSheet>;
  /** Sheets that are still on their way. They are drawn as nothing. */
  readonly awaited: ReadonlySet<string>;
  /** The code that runs post effects. It is there once one has been turned on. */
  readonly postEffects?: PostEffects;
  readonly problems: readonly string[];
  /** Things that can be drawn, but perhaps not as their author meant. */
  readonly warnings: readonly string[];
}
