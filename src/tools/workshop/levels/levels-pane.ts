// The Levels tab: for each mode that has brushes, a list of levels to paint, and a campaign to order them in.
import { CAMPAIGN_PATH } from '../../../engine/content/campaign.ts';
import { isLevelPath } from '../../../packs/layout.ts';
import { translate } from '../../../text/messages.ts';
import { element } from '../../dom.ts';
import type { GameRunner } from '../game-runner.ts';
import { box, button, setPressed } from '../widgets/controls.ts';
import type { MapView } from '../widgets/map-view.ts';
import type { Pane, Workspace } from '../workspace.ts';
import { campaignModeOf, floorNamedBy } from './campaign-file.ts';
import { CampaignView } from './campaign-view.ts';
import { LevelLibrary } from './level-library.ts';
import { LevelList } from './level-list.ts';
import { LevelThumbnails } from './level-thumbnails.ts';
import { PackChoice } from './pack-choice.ts';
import { PaintView } from './paint-view.ts';

export class LevelsPane implements Pane {
  readonly title = 'Levels';
  readonly main: HTMLElement;
  readonly dock: HTMLElement;
  readonly library: LevelLibrary;
  private readonly list: LevelList;
  private readonly packChoice: PackChoice;
  private readonly paintView: PaintView;
  private readonly campaignView: CampaignView;
  private readonly modeButtons: readonly HTMLButtonElement[];
  private readonly viewButtons: readonly HTMLButtonElement[];
  private view: PaintView | CampaignView;
  private followedMode = '';

  constructor(workspace: Workspace, runner: GameRunner, map: MapView, onFiles: (files: File[]) => unknown) {
    const library = new LevelLibrary(workspace, runner);
    const thumbnails = new LevelThumbnails(library);
    this.library = library;
    this.list = new LevelList(library, thumbnails, {
      choose: (path) => this.choose(path),
      openFiles: onFiles,
    });
    this.packChoice = new PackChoice(library);
    this.paintView = new PaintView(library, map);
    this.campaignView = new CampaignView(library, thumbnails);
    this.view = this.paintView;
    this.modeButtons = library.paintable.map(({ mode }) => {
      const open = (): void => {
        library.openMode(mode.id);
        this.refresh();
      };
      return button('', open);
    });
    this.viewButtons = Object.entries({ Paint: this.paintView, Campaign: this.campaignView }).map(
      ([label, view]) =>
        button(label, () => {
          this.view = view;
          this.refresh();
        }),
    );
    this.main = box(
      'levels',
      element(
        'header',
        {},
        element('h1', {}, box('joined', ...this.modeButtons)),
        box('joined', ...this.viewButtons),
      ),
      this.packChoice.root,
      this.paintView.root,
      this.campaignView.root,
    );
    this.dock = box('columns', this.list.root, this.paintView.editor.brushes.root);
  }

  reveal(path: string, fault = ''): boolean {
    const { library } = this;
    const isCampaign = CAMPAIGN_PATH.test(path);
    if (!isCampaign && !(isLevelPath(path) && library.open(path))) return false;
    this.followedMode = library.runner.setup.mode;
    this.view = isCampaign ? this.campaignView : this.paintView;
    if (isCampaign && path in library.files) {
      library.openMode(campaignModeOf(library.files, path));
      this.campaignView.campaign.select(floorNamedBy(fault) ?? 0);
    }
    return true;
  }

  refresh(): void {
    const { library, paintView, campaignView } = this;
    const { mode } = library.runner.setup;
    if (this.followedMode !== mode) library.openMode(mode);
    this.followedMode = mode;
    for (const [index, { info }] of library.paintable.entries()) {
      this.modeButtons[index].textContent = translate(info.title);
      setPressed(this.modeButtons[index], info.id === library.mode);
    }
    for (const [index, view] of [paintView, campaignView].entries()) {
      view.root.hidden = view !== this.view;
      setPressed(this.viewButtons[index], view === this.view);
    }
    paintView.editor.brushes.root.hidden = paintView.root.hidden;
    this.packChoice.refresh();
    this.list.refresh(this.view === paintView ? library.path : undefined);
    this.view.refresh();
  }

  animate(): void {
    if (this.view === this.paintView) this.paintView.editor.animate();
  }

  handleKey(event: KeyboardEvent): boolean {
    return this.view.handleKey(event);
  }

  private choose(level: string): void {
    const { workspace } = this.library;
    if (this.view === this.paintView) workspace.reveal(level);
    else void workspace.reportErrors(() => this.campaignView.campaign.insert({ level }));
  }
}
