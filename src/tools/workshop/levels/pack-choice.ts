import { levelPath } from '../../../packs/layout.ts';
import { element } from '../../dom.ts';
import { box, menu, replaceKeepingFocus } from '../widgets/controls.ts';
import { campaignPathOf } from './campaign-file.ts';
import { nameOfLevel, playedByPack } from './level-files.ts';
import type { LevelLibrary } from './level-library.ts';

/** Says what an exported pack plays in the open mode. While there is no campaign, it is a menu. */
export class PackChoice {
  readonly root = box('options pack-choice');
  private readonly library: LevelLibrary;
  private shown = '';

  constructor(library: LevelLibrary) {
    this.library = library;
  }

  refresh(): void {
    const { library } = this;
    const { files, mode, levels } = library;
    const hasCampaign = campaignPathOf(files, mode) !== undefined;
    const played = playedByPack(files, mode);
    const isAtFault = hasCampaign
      ? library.workspace.livePack.faultsOf(mode).length > 0
      : played !== undefined && library.faultOf(levelPath(mode)) !== undefined;
    const shown = JSON.stringify([mode, levels, played, isAtFault]);
    if (shown === this.shown) return;
    this.shown = shown;
    const choices = levels.map((path) => [path, `only the level "${nameOfLevel(path)}"`] as const);
    const choice = hasCampaign
      ? element('b', {}, played ?? '')
      : menu(
          'An exported pack plays',
          [['', 'generated floors'], ...choices],
          played ? levelPath(mode) : '',
          (path) => library.playAlone(path || undefined),
        );
    choice.classList.toggle('replaces', played !== undefined);
    replaceKeepingFocus(this.root, [
      element('label', {}, 'An exported pack plays', choice),
      ...(isAtFault ? [element('span', { className: 'bad' }, 'once it is mended')] : []),
    ]);
  }
}
