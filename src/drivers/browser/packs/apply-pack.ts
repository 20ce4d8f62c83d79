// The one way in which a set of pack files takes effect in a page: those of a pack that is played, or the workshop's.
import type { AssetFiles } from '../../../assets/asset-bundle.ts';
import type { ModeDefinition } from '../../../modes/mode-definition.ts';
import { soundOfPath } from '../../../packs/layout.ts';
import type { Pack } from '../../../packs/pack-file.ts';
import { definitionWithPack } from '../../../packs/pack-modes.ts';
import { textOverlayOf } from '../../../packs/pack-text.ts';
import type { App } from '../../../shell/app.ts';
import { useTextOverlay } from '../../../text/languages.ts';
import type { ArtLoader } from '../loading/art-loader.ts';
import type { LateAudio } from '../loading/late-audio.ts';

/** The parts of the page that a pack changes. */
export interface PackTarget {
  readonly art: ArtLoader;
  readonly audio: LateAudio;
  /** Absent while the page starts. */
  readonly app?: App;
  /** Every mode, as it is without a pack. */
  ownDefinitions(): Promise<readonly ModeDefinition[]>;
}

/** By name, as data URLs. */
function recordingsOf(files: AssetFiles): Map<string, string> {
  return new Map(
    Object.entries(files).flatMap(([path, content]) => {
      const sound = soundOfPath(path);
      return sound ? [[sound.name, `data:audio/${sound.format};base64,${content}`] as const] : [];
    }),
  );
}

/**
 * Puts these files in place of any that were applied before, and returns the modes that they make. An open game
 * keeps its content and rules. If a mode refuses the files, it throws an InputError and has changed nothing.
 * `made` are those modes, from a caller that has them already.
 */
export async function applyPack(
  target: PackTarget,
  pack: Pack,
  made?: ModeDefinition[],
): Promise<ModeDefinition[]> {
  const { art, audio, app } = target;
  const definitions = made ?? (await target.ownDefinitions()).map((own) => definitionWithPack(own, pack));
  useTextOverlay(textOverlayOf(pack.files));
  audio.useRecordings(recordingsOf(pack.files));
  await Promise.all([art.showChanges(pack.files), app?.languageLoader.reload()]);
  for (const definition of definitions) app?.dispatch({ kind: 'modeLoaded', definition });
  return definitions;
}
