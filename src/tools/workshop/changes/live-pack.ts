// Makes the workshop's changes take effect in the page, as a pack. Work in progress is often at fault, so a mode that
// refuses its files goes on with the last ones that it took, and the rest of the changes still apply.
import { type AssetFiles, isAssetPath } from '../../../assets/asset-bundle.ts';
import { applyPack, type PackTarget } from '../../../drivers/browser/packs/apply-pack.ts';
import { CAMPAIGN_PATH, modeOfCampaign } from '../../../engine/content/campaign.ts';
import { ContentFaults } from '../../../engine/content/faults.ts';
import type { ModeDefinition } from '../../../modes/mode-definition.ts';
import { isLevelPath, languageOfPath, soundOfPath } from '../../../packs/layout.ts';
import { definitionWithPack } from '../../../packs/pack-modes.ts';

export const WORKSHOP_PACK = { name: 'workshop', title: 'Workshop', author: '', description: '' };

const filesWhere = (files: AssetFiles, isWanted: (path: string) => unknown): AssetFiles =>
  Object.fromEntries(Object.entries(files).filter(([path]) => isWanted(path)));

const areSame = (a: AssetFiles, b: AssetFiles): boolean =>
  Object.keys({ ...a, ...b }).every((path) => a[path] === b[path]);

/** A mode's content, its campaign and the levels of that. A level on its own plays only when it is asked to. */
function filesOfMode(files: AssetFiles, mode: string): AssetFiles {
  // A campaign that cannot be read may be any mode's.
  const modeOf = (path: string): string =>
    new ContentFaults('').attempt(() => modeOfCampaign(path, files[path])) ?? mode;
  const campaigns = filesWhere(files, (path) => CAMPAIGN_PATH.test(path) && modeOf(path) === mode);
  const named = Object.values(campaigns).join().toLowerCase().replaceAll('\\\\', '/');
  const isUsed = (path: string): boolean =>
    path.startsWith(`content/${mode}/`) || (isLevelPath(path) && named.includes(path));
  return { ...campaigns, ...filesWhere(files, isUsed) };
}

interface ModeState {
  readonly tried: AssetFiles;
  readonly playing: AssetFiles;
  /** Made from `playing`. */
  readonly definition?: ModeDefinition;
  readonly faults: readonly string[];
}

const UNCHANGED: ModeState = { tried: {}, playing: {}, faults: [] };

export class LivePack {
  /** While false, new games have the game's own content. The art, words and sounds apply either way. */
  hasContent = false;
  private readonly target: PackTarget;
  private readonly modes = new Map<string, ModeState>();
  /** All but the art, as it was last applied. */
  private applied: AssetFiles = {};
  private latest: Promise<unknown> = Promise.resolve();

  constructor(target: PackTarget) {
    this.target = target;
  }

  /** Why a mode refuses its files as they now are. Each line names the file, the place and the cause. */
  faultsOf(mode: string): readonly string[] {
    return this.stateOf(mode).faults;
  }

  /** The files that a mode's new games are made from. It is the same object until they change. */
  playingFilesOf(mode: string): AssetFiles {
    return this.stateOf(mode).playing;
  }

  /** `files` are all the changes. Calls take effect in the order in which they were made. */
  apply(files: AssetFiles): Promise<void> {
    const done = this.latest.then(() => this.applyNow(files));
    this.latest = done.catch(() => {});
    return done;
  }

  private stateOf(mode: string): ModeState {
    return this.modes.get(mode) ?? UNCHANGED;
  }

  private tryMode(own: ModeDefinition, tried: AssetFiles): ModeState {
    const old = this.stateOf(own.mode.id);
    if (areSame(tried, old.tried)) return old;
    if (areSame(tried, old.playing)) return { ...old, tried, faults: [] };
    const faults = new ContentFaults(own.mode.id);
    const definition = faults.attempt(() => definitionWithPack(own, { info: WORKSHOP_PACK, files: tried }));
    return { ...old, tried, faults: faults.lines, ...(definition && { playing: tried, definition }) };
  }

  private async applyNow(files: AssetFiles): Promise<void> {
    const { target, modes } = this;
    const owns = await target.ownDefinitions();
    if (this.hasContent)
      for (const own of owns)
        if (own.mode.content) modes.set(own.mode.id, this.tryMode(own, filesOfMode(files, own.mode.id)));
    const wanted: AssetFiles = Object.assign(
      filesWhere(files, (path) => languageOfPath(path) ?? soundOfPath(path)),
      ...(this.hasContent ? [...modes.values()].map(({ playing }) => playing) : []),
    );
    const art = filesWhere(files, isAssetPath);
    // A stroke of the pencil must not make every mode again.
    if (areSame(wanted, this.applied)) return target.art.showChanges(art);
    const made = owns.map((own) => (this.hasContent && this.stateOf(own.mode.id).definition) || own);
    await applyPack(target, { info: WORKSHOP_PACK, files: { ...art, ...wanted } }, made);
    this.applied = wanted;
  }
}
