import {
  type AssetFiles,
  isAssetPath,
  SAVE_PATH,
  SAVE_TOKEN_HEADER,
  STACK_PATH,
} from '../../../assets/asset-bundle.ts';
import { InputError } from '../../../core/input-error.ts';
import { counted } from '../../../core/words.ts';
import { download } from '../../../drivers/browser/files.ts';
import { element } from '../../dom.ts';
import { RULES_PATH } from '../rules/rules-file.ts';
import { effectName, stackOf, switched } from '../shaders/effects.ts';
import { box, button, chooseFiles, code, heading, hint } from '../widgets/controls.ts';
import { Thumbnail } from '../widgets/thumbnail.ts';
import type { Pane, Workspace } from '../workspace.ts';
import { sheetOfPath } from './check-pack.ts';
import { writePack } from './pack-file.ts';

const PACK_NAME = 'deepfuse-pack.zip';

/** A sheet is one change, under the path of its PNG. */
export function changeList(changes: AssetFiles): string[] {
  return Object.keys(changes)
    .filter((path) => !(sheetOfPath(path) && path.endsWith('.json')))
    .sort();
}

export class PackPane implements Pane {
  readonly title = 'Pack';
  readonly main: HTMLElement;
  readonly dock = box('pack-actions');
  private readonly workspace: Workspace;
  private readonly onFiles: (files: File[]) => unknown;
  private readonly header = element('header');
  private readonly list = element('ul', { className: 'changes' });
  private thumbnails: Thumbnail[] = [];

  constructor(workspace: Workspace, onFiles: (files: File[]) => unknown) {
    this.workspace = workspace;
    this.onFiles = onFiles;
    this.main = box('pack', this.header, box('scrolls', this.list));
  }

  refresh(): void {
    const { workspace } = this;
    const paths = changeList(workspace.changes);
    const whenAny = (control: HTMLButtonElement, isAny = paths.length > 0): HTMLElement =>
      Object.assign(control, { disabled: !isAny });
    this.header.replaceChildren(
      element('h1', {}, `Your pack: ${counted(paths.length, 'change')}`),
      whenAny(button('Reset all', () => workspace.reset(paths, 'everything'))),
    );
    this.thumbnails = [];
    const empty = element(
      'li',
      {},
      hint('Nothing yet. Whatever you change in the other tabs is listed here.'),
    );
    this.list.replaceChildren(...(paths.length > 0 ? paths.map((path) => this.row(path)) : [empty]));

    const save = whenAny(
      button('Save to project', () => workspace.reportErrors(() => this.saveToProject())),
      paths.some(isAssetPath),
    );
    this.dock.replaceChildren(
      heading('Keep it, share it'),
      hint(
        workspace.storageFault ||
          'Changes are kept in this browser as you make them, and show with the workshop closed too.',
      ),
      box(
        'actions',
        whenAny(button('Export pack', () => download(PACK_NAME, writePack(workspace.changes)), 'primary')),
        hint('One zip of your changes. Unzipped, it is a folder for ', code('deepfuse serve --assets'), '.'),
        button('Import pack', () => chooseFiles('.zip', this.onFiles)),
        hint('Or drop a zip anywhere. It is laid over your changes.'),
        ...(workspace.host.art.bundle.saveToken
          ? [save, hint('Writes your shaders and sprites to the files that are being served.')]
          : []),
      ),
    );
  }

  animate(nowMs: number): void {
    for (const thumbnail of this.thumbnails) thumbnail.show(this.workspace.host.art.display.assets, nowMs);
  }

  private row(path: string): HTMLElement {
    const { workspace } = this;
    const ref = workspace.host.animations.find(({ sheet }) => sheet === sheetOfPath(path));
    const thumbnail = ref && new Thumbnail(ref);
    if (thumbnail) this.thumbnails.push(thumbnail);
    const picture =
      thumbnail?.root ?? element('span', { className: 'thumbnail' }, path.slice(path.lastIndexOf('.')));
    const opener = button(
      [path, element('small', {}, this.describe(path))],
      () => workspace.reveal(path),
      'file',
    );
    return element(
      'li',
      {},
      picture,
      opener,
      Object.assign(
        button('Reset', () => this.reset(path)),
        { ariaLabel: `Reset ${path}` },
      ),
    );
  }

  private describe(path: string): string {
    if (path === STACK_PATH)
      return `Effects that are on: ${stackOf(this.workspace.files).join(', ') || 'none'}`;
    if (path === RULES_PATH) return 'Rules, for games that start in the workshop';
    if (sheetOfPath(path)) return 'A sheet, with its JSON';
    if (path.startsWith('levels/')) return 'A level';
    return this.workspace.served(path) === undefined ? 'A new shader' : 'A changed shader';
  }

  private reset(path: string): void {
    const { workspace } = this;
    const effect = workspace.served(path) === undefined && effectName(path);
    if (effect)
      workspace.editAndSay(
        { [path]: undefined, ...switched(workspace.files, effect, false) },
        `Removed ${path}.`,
      );
    else workspace.reset([path], path);
  }

  private async saveToProject(): Promise<void> {
    const { workspace } = this;
    const { art } = workspace.host;
    const isNews = ([path, content]: [string, string]): boolean =>
      isAssetPath(path) && content !== workspace.served(path);
    const files = Object.fromEntries(Object.entries(workspace.changes).filter(isNews));
    const headers = { [SAVE_TOKEN_HEADER]: art.bundle.saveToken ?? '' };
    const response = await fetch(SAVE_PATH, { method: 'POST', headers, body: JSON.stringify(files) }).catch(
      () => undefined,
    );
    if (!response) throw new InputError('Nothing was saved: the server is not running.');
    if (response.status === 403)
      throw new InputError('Nothing was saved: the server has restarted. Reload this page.');
    if (!response.ok) throw new InputError(`Nothing was saved: ${await response.text()}`);
    // They are the project's now, and so no longer changes.
    art.bundle = { ...art.bundle, files: { ...art.bundle.files, ...files } };
    workspace.edit(workspace.changes);
    workspace.toast.info(`Wrote ${counted(Object.keys(files).length, 'file')} to the project.`);
  }
}
