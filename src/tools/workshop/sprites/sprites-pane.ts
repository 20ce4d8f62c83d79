// The Sprites tab: a pixel editor for one sheet at a time. The tools paint on the open sheet's cels, and after each
// change the sheet's files are written to the change set, from which the game redraws.

import { jsonPath, pngPath, sheetOfPath } from '../../../assets/asset-paths.ts';
import { fromBase64, toBase64 } from '../../../core/encoding.ts';
import { InputError, messageOf } from '../../../core/input-error.ts';
import { counted, wrap } from '../../../core/numbers.ts';
import { download } from '../../../drivers/browser/storage/files.ts';
import { loadSheet } from '../../../renderer/loaded-sheet.ts';
import { ANIMATIONS } from '../../../scene/animation-ref.ts';
import { element } from '../../dom.ts';
import type { Step } from '../changes/change-set.ts';
import { box, button, chooseFiles, hexOf, menu } from '../widgets/controls.ts';
import type { MapView } from '../widgets/map-view.ts';
import { UndoButtons } from '../widgets/undo-buttons.ts';
import type { Pane, Workspace } from '../workspace.ts';
import { copyAnimation, type Drawing, filesOf, readPicture } from './drawing.ts';
import { createGamePicker } from './game-picker.ts';
import { defaultAnimation, OpenSheet } from './open-sheet.ts';
import { colourOf, swapColour } from './picture.ts';
import { PixelEditor } from './pixel-editor.ts';
import { encodePng } from './png.ts';
import { type DroppedSheet, importSheet } from './sheet-import.ts';
import { TerrainPreview } from './terrain-preview.ts';
import { type GridItem, ThumbnailGrid } from './thumbnail-grid.ts';
import { Timeline } from './timeline.ts';

const FIRST_SHEET = 'actors/miner';

const baseName = (path: string): string => path.replace(/^.*\/|\.\w+$/g, '').toLowerCase();
const folderOf = (name = ''): string => name.slice(0, name.lastIndexOf('/'));

export class SpritesPane implements Pane {
  readonly title = 'Sprites';
  readonly main: HTMLElement;
  readonly dock: HTMLElement;
  readonly gameOverlay: HTMLElement;
  private readonly workspace: Workspace;
  private readonly onFiles: (files: File[]) => unknown;
  private readonly sheetNames: readonly string[];
  private readonly sheet: OpenSheet;
  private readonly undo: UndoButtons;
  private readonly editor: PixelEditor;
  private readonly preview: TerrainPreview;
  private readonly header = element('header');
  private readonly notice = box('notice');
  private readonly sheets = new ThumbnailGrid('sheets', (name) => this.goTo(name));
  private readonly animations = new ThumbnailGrid('animations', (name) => this.goTo(this.sheet.name, name));
  private readonly timeline = new Timeline({
    onSelect: (place) => this.selectFrame(place),
    onRetime: () => this.save(),
  });

  constructor(workspace: Workspace, map: MapView, onFiles: (files: File[]) => unknown) {
    const { host, changeSet } = workspace;
    this.workspace = workspace;
    this.onFiles = onFiles;
    this.sheetNames = [...new Set(ANIMATIONS.map(({ sheet }) => sheet))].sort();
    this.sheet = new OpenSheet(
      {
        files: () => changeSet.files,
        originals: () => host.art.display.assets.originals,
        animationsUsedBy: (name) => this.animationsUsedBy(name),
      },
      this.sheetNames.includes(FIRST_SHEET) ? FIRST_SHEET : this.sheetNames[0],
    );
    this.undo = new UndoButtons(changeSet);
    const editor = new PixelEditor(
      {
        onStrokeStart: () => this.showSheet(),
        onPaint: (continues) => this.save(continues),
        onSwap: (from, to) => this.swap(from, to),
      },
      this.undo.buttons,
    );
    this.editor = editor;
    this.preview = new TerrainPreview(host, map);
    const picker = createGamePicker(host, ({ ref, place }) => this.goTo(ref.sheet, ref.animation, place));
    this.gameOverlay = picker.overlay;
    this.main = box(
      'sprites',
      this.header,
      this.animations.root,
      this.notice,
      editor.root,
      editor.options,
      this.timeline.root,
      element('footer', {}, editor.toolbox.help),
    );
    this.dock = box('sheet-dock', picker.bar, box('columns', this.sheets.root, this.preview.root));
  }

  reveal(path: string): boolean {
    const name = sheetOfPath(path);
    if (name && name !== this.sheet.name) this.sheet.goTo(name);
    return name !== undefined;
  }

  refresh(): void {
    const { sheet } = this;
    const { changes } = this.workspace.changeSet;
    sheet.update();
    const { name } = sheet;
    const used = this.animationsUsedBy(name);
    const animations = [...(sheet.drawing?.animations.keys() ?? [])].map((id) => ({
      id,
      label: id,
      sheet: name,
      animation: id,
    }));
    this.showHeader();
    this.showNotice();
    this.undo.show(pngPath(name));
    this.preview.show(name);
    this.sheets.show(this.sheetItems(), name, (other) => (pngPath(other) in changes ? 'changed' : ''));
    this.animations.show(animations, sheet.animation, (id) =>
      sheet.borrowed.includes(id) ? 'borrowed' : used.includes(id) ? '' : 'unused',
    );
    this.showSheet();
  }

  animate(nowMs: number): void {
    const { assets } = this.workspace.host.art.display;
    this.sheets.animate(assets, nowMs);
    this.animations.animate(assets, nowMs);
    this.preview.animate();
  }

  handleKey(event: KeyboardEvent): boolean {
    const step = { ',': -1, '.': 1 }[event.key];
    if (step) this.selectFrame(wrap(this.sheet.place + step, this.sheet.cels.length));
    return step !== undefined || this.undo.handleKey(event) || this.editor.toolbox.handleKey(event);
  }

  /** A drop replaces the open sheet or, if that is out of sight, the sheet of its own name. */
  async openSheet(dropped: DroppedSheet): Promise<void> {
    const { workspace, sheet } = this;
    const { changeSet } = workspace;
    const fileName = (dropped.png ?? dropped.json)?.name ?? '';
    const namesake = this.sheetNames.find((name) => baseName(name) === baseName(fileName));
    const name = (this.main.hidden && namesake) || sheet.name;
    const target = {
      name,
      files: changeSet.files,
      served: changeSet.served,
      needed: this.animationsUsedBy(name),
    };
    const { sheet: imported, summary, untagged } = importSheet(target, dropped);
    // The game has limits of its own, such as on rotated frames.
    await loadSheet(name, filesOf(imported)).catch((error) => {
      throw new InputError(`${fileName}: ${messageOf(error)}`);
    });
    workspace.reveal(pngPath(name));
    const { animation } = sheet;
    const hasOthers = (sheet.drawing?.animations.size ?? 0) > 1;
    const step = changeSet.replace(filesOf(imported), `Replaced by ${fileName}`);
    const narrow = untagged &&
      hasOthers && { [`Only for ${animation}`]: () => this.useOnlyFor(step, name, animation, untagged) };
    workspace.announce(step, `Replaced ${name}: ${summary}.`, { ...narrow });
  }

  /** Takes a drop back, and uses its frames for one animation of the old sheet. */
  private useOnlyFor(drop: Step, name: string, animation: string, strip: Drawing): void {
    const { sheet, workspace } = this;
    workspace.changeSet.revert(drop);
    sheet.goTo(name, animation);
    sheet.update();
    void workspace.reportErrors(() => {
      if (sheet.drawing) copyAnimation(strip, sheet.drawing, animation);
      const step = workspace.changeSet.replace(sheet.write(), `Before ${animation} was replaced`);
      workspace.announce(step, `Replaced ${animation} of ${name}.`);
    });
  }

  private animationsUsedBy(name: string): string[] {
    const refs = ANIMATIONS.filter(({ sheet }) => sheet === name);
    return [...new Set(refs.map(({ animation }) => animation))];
  }

  private goTo(...where: Parameters<OpenSheet['goTo']>): void {
    this.sheet.goTo(...where);
    this.refresh();
  }

  private selectFrame(place: number): void {
    this.goTo(this.sheet.name, this.sheet.animation, place);
  }

  /** Hands the tools the current cels, so that they never paint on a version that has been replaced. */
  private showSheet(): void {
    const { sheet, editor } = this;
    sheet.update();
    const { cels, place } = sheet;
    const beside = (step: number) => (cels.length > 1 ? cels[wrap(place + step, cels.length)] : undefined);
    this.timeline.show(cels, place);
    editor.root.inert = cels.length === 0;
    if (cels.length > 0) editor.show({ cel: cels[place], before: beside(-1), after: beside(1), cels });
  }

  private save(continues = false): void {
    const { workspace } = this;
    void workspace.reportErrors(() => workspace.changeSet.edit(this.sheet.write(), { continues }));
    this.showSheet();
  }

  private swap(from: number, to: number): void {
    const { workspace, sheet } = this;
    if (colourOf(from) === colourOf(to)) {
      workspace.toast.info(
        'That is the chosen colour already. Choose the new one first, and then click the old.',
      );
      return;
    }
    for (const cel of sheet.drawing?.cels ?? []) swapColour(cel, from, to);
    this.save();
    const swapped = `Swapped ${hexOf(colourOf(from))} for ${hexOf(colourOf(to))} in`;
    const swapEverywhere = (): void => {
      const edits: Record<string, string> = {};
      for (const name of this.sheetNames) {
        const { image } = readPicture(name, workspace.changeSet.files);
        if (swapColour(image, from, to)) edits[pngPath(name)] = toBase64(encodePng(image));
      }
      const step = workspace.changeSet.replace(edits, 'Before a colour was swapped in every sheet');
      workspace.announce(step, `${swapped} ${counted(Object.keys(edits).length, 'more sheet')}.`);
    };
    workspace.toast.info(`${swapped} all of ${sheet.name}.`, {
      'In every sheet too': () => workspace.reportErrors(swapEverywhere),
    });
  }

  private sheetItems(): GridItem[] {
    const names = this.sheetNames.toSorted((a, b) => folderOf(a).localeCompare(folderOf(b)));
    return names.map((name, index) => ({
      id: name,
      label: baseName(name),
      sheet: name,
      animation: defaultAnimation(this.animationsUsedBy(name)),
      heading: folderOf(name) === folderOf(names[index - 1]) ? undefined : folderOf(name),
    }));
  }

  private showHeader(): void {
    const { workspace } = this;
    const { changeSet } = workspace;
    const { name } = this.sheet;
    const png = pngPath(name);
    const downloadBoth = (): void => {
      download(`${baseName(name)}.png`, fromBase64(changeSet.file(png) ?? ''));
      download(`${baseName(name)}.json`, changeSet.file(jsonPath(name)) ?? '');
    };
    const replace = button('Replace', () => chooseFiles('.png,.json', this.onFiles));
    replace.title = 'Choose or drop a PNG with its Aseprite or TexturePacker JSON, or a bare strip';
    const reset = button('Reset', () => workspace.reset([png], png));
    reset.disabled = !(png in changeSet.changes);
    this.header.replaceChildren(element('h1', {}, png), replace, button('Download', downloadBoth), reset);
  }

  /** Shows what is wrong with the sheet. For an animation that it lacks, offers those that it has. */
  private showNotice(): void {
    const { sheet } = this;
    const { problems, assets } = this.workspace.host.art.display;
    const lines = [...problems, ...assets.warnings].filter((line) =>
      line.startsWith(`sprites/${sheet.name}.`),
    );
    const own = [...(sheet.drawing?.animations.keys() ?? [])].filter(
      (name) => !sheet.borrowed.includes(name),
    );
    const choices = [
      ['', `For ${sheet.animation}, use...`] as const,
      ...own.map((name) => [name, name] as const),
    ];
    const offer = menu('Use another animation', choices, '', (name) => {
      sheet.drawing?.animations.set(sheet.animation, sheet.drawing.animations.get(name) ?? []);
      this.save();
    });
    const text = [...new Set([...lines, sheet.error])].join('\n').trim();
    this.notice.hidden = text === '';
    this.notice.replaceChildren(
      element('p', {}, text),
      ...(sheet.borrowed.includes(sheet.animation) ? [offer] : []),
    );
  }
}
