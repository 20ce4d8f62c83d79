// The Pack tab lists every change and backup, and moves changes out of the browser and in: as a zip, or to the
// project on disk.

import { isAssetPath, STACK_PATH } from '../../../assets/asset-bundle.ts';
import { assetsIn, sheetOfPath } from '../../../assets/asset-paths.ts';
import { contentsOf } from '../../../assets/changes.ts';
import { counted } from '../../../core/numbers.ts';
import { download } from '../../../drivers/browser/storage/files.ts';
import { MANIFEST_PATH } from '../../../packs/layout.ts';
import { packNameOf } from '../../../packs/manifest.ts';
import { writePack } from '../../../packs/pack-file.ts';
import { RULES_PATH } from '../../../packs/rules-file.ts';
import { ANIMATIONS } from '../../../scene/animation-ref.ts';
import { translate } from '../../../text/messages.ts';
import { element } from '../../dom.ts';
import { playedByPack } from '../levels/level-files.ts';
import { stackOf, switchOffIfNew } from '../shaders/effects.ts';
import { box, button, chooseFiles, code, heading, hint, replaceIfChanged } from '../widgets/controls.ts';
import { Thumbnail } from '../widgets/thumbnail.ts';
import type { Pane, Workspace } from '../workspace.ts';
import { BackupList } from './backup-list.ts';
import { gameOfPack } from './export-game.ts';
import { ManifestForm } from './manifest-form.ts';
import { PackCheck } from './pack-check.ts';
import { type Project, postChanges, saveToProject } from './save-to-project.ts';

const UNTITLED = 'deepfuse-pack';

/** By the first part of a path. */
const KINDS: Readonly<Record<string, string>> = {
  campaigns: 'A campaign',
  content: 'Content',
  levels: 'A level',
  'pack.json': "The pack's name, title, author and description",
  sounds: 'A sound',
  text: 'Messages',
};

const enabledIf = (isEnabled: boolean, control: HTMLButtonElement): HTMLElement =>
  Object.assign(control, { disabled: !isEnabled });

export class PackPane implements Pane {
  readonly title = 'Pack';
  readonly main: HTMLElement;
  readonly dock = box('pack-actions');
  private readonly workspace: Workspace;
  private readonly onFiles: (files: File[]) => unknown;
  private readonly header = element('header');
  private readonly list = element('ul', { className: 'changes' });
  private readonly played = hint();
  private readonly backups: BackupList;
  private readonly manifest: ManifestForm;
  private readonly check: PackCheck;
  private thumbnails: Thumbnail[] = [];
  private layout = '';

  constructor(workspace: Workspace, onFiles: (files: File[]) => unknown) {
    this.workspace = workspace;
    this.onFiles = onFiles;
    this.backups = new BackupList(workspace);
    this.manifest = new ManifestForm(workspace);
    this.check = new PackCheck(workspace);
    const parts = [
      this.manifest.root,
      this.check.root,
      heading('Changes'),
      this.played,
      this.list,
      this.backups.root,
    ];
    this.main = box('pack', this.header, box('scrolls', ...parts));
  }

  reveal(path: string): boolean {
    return path === MANIFEST_PATH;
  }

  refresh(): void {
    const { workspace } = this;
    const assets = assetsIn(workspace.changeSet.changes);
    replaceIfChanged(
      this.header,
      element('h1', {}, `Your pack: ${counted(assets.length, 'change')}`),
      enabledIf(
        assets.length > 0,
        button('Reset all', () => workspace.reset(assetsIn(workspace.changeSet.changes), 'everything')),
      ),
    );
    const empty = element(
      'li',
      {},
      hint('Nothing yet. Whatever you change in the other tabs is listed here.'),
    );
    const layout = JSON.stringify(assets.map((asset) => [asset, this.describe(asset)]));
    if (layout !== this.layout) {
      this.thumbnails = [];
      this.list.replaceChildren(...(assets.length > 0 ? assets.map((asset) => this.row(asset)) : [empty]));
    }
    this.layout = layout;
    this.played.textContent = this.describePlayed();
    this.check.refresh();
    this.manifest.refresh(this.check.faults);
    this.backups.refresh();
    this.showActions(assets);
  }

  animate(nowMs: number): void {
    for (const thumbnail of this.thumbnails) thumbnail.show(this.workspace.host.art.display.assets, nowMs);
  }

  private showActions(assets: readonly string[]): void {
    const { workspace } = this;
    const exportPack = (): void =>
      download(
        `${packNameOf(this.manifest.title ?? UNTITLED)}.zip`,
        writePack(contentsOf(workspace.changeSet.changes)),
      );
    const save = button('Save to project', () => workspace.reportErrors(() => this.save()));
    replaceIfChanged(
      this.dock,
      heading('Keep it, share it'),
      hint(workspace.storageError || 'Changes are kept in this browser as you make them.'),
      box(
        'actions',
        enabledIf(
          assets.length > 0,
          button('Export as a game', () => workspace.reportErrors(() => this.exportGame()), 'primary'),
        ),
        hint('One HTML file that plays your pack, from a double click or from any web host.'),
        enabledIf(assets.length > 0, button('Export pack', exportPack)),
        hint(
          'One zip of your changes, to drop on the title or to give to ',
          code('deepfuse serve --pack'),
          '.',
        ),
        button('Import pack', () => chooseFiles('.zip', this.onFiles)),
        hint('Or drop a zip anywhere. It asks before it replaces anything of yours.'),
        ...(workspace.host.art.bundle.saveToken
          ? [
              enabledIf(assets.some(isAssetPath), save),
              hint('Writes your shaders and sprites to the files that are being served.'),
            ]
          : []),
      ),
    );
  }

  private row(asset: string): HTMLElement {
    const { workspace } = this;
    const animation = ANIMATIONS.find(({ sheet }) => sheet === sheetOfPath(asset));
    const thumbnail = animation && new Thumbnail(animation);
    if (thumbnail) this.thumbnails.push(thumbnail);
    const reset = (): void => workspace.reset([asset], asset, switchOffIfNew(workspace.changeSet, asset));
    return element(
      'li',
      {},
      thumbnail?.root ?? element('span', { className: 'thumbnail' }, asset.slice(asset.lastIndexOf('.'))),
      button([asset, element('small', {}, this.describe(asset))], () => workspace.reveal(asset), 'file'),
      Object.assign(button('Reset', reset), { ariaLabel: `Reset ${asset}` }),
    );
  }

  private describePlayed(): string {
    const { host, changeSet } = this.workspace;
    const lines = host.app.model.modes.flatMap(({ id, title }) => {
      const played = playedByPack(changeSet.files, id);
      return played ? `In ${translate(title)}, it plays ${played}.` : [];
    });
    return [...lines, `Every ${lines.length > 0 ? 'other ' : ''}mode generates its floors as usual.`].join(
      ' ',
    );
  }

  private describe(asset: string): string {
    const { changeSet } = this.workspace;
    if (asset === STACK_PATH) return `Effects that are on: ${stackOf(changeSet.files).join(', ') || 'none'}`;
    if (asset === RULES_PATH) return 'Rules, for games that start in the workshop';
    if (sheetOfPath(asset)) return 'A sheet, with its JSON';
    const kind = KINDS[asset.split('/')[0]];
    if (kind) return kind;
    return asset in changeSet.served ? 'A changed shader' : 'A new shader';
  }

  private async exportGame(): Promise<void> {
    const { changeSet, toast } = this.workspace;
    toast.info('Making the game…');
    const { pack, faults } = await this.check.run();
    if (!pack) return toast.warn(`It cannot be played yet, so no game was made.\n${faults[0]}`);
    const name = `${packNameOf(pack.info.title)}.html`;
    download(name, await gameOfPack(pack, changeSet.served));
    toast.info(`Made ${name}. Open it to play, or send it to a friend.`);
  }

  private async save(): Promise<void> {
    const { host, changeSet, dialog, toast } = this.workspace;
    const { art } = host;
    const project: Project = {
      write: (changes) => postChanges(changes, art.bundle.saveToken ?? ''),
      serve: (files) => (art.bundle = { ...art.bundle, files: { ...art.bundle.files, ...files } }),
    };
    const saved = await saveToProject(changeSet, project, dialog.ask);
    if (saved)
      toast.info(
        saved.length > 0
          ? `Saved ${counted(saved.length, 'change')} to the project.`
          : 'The project was left as it is.',
      );
  }
}
