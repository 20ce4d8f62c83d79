// The Sprites tab: a pixel editor for one sheet at a time. The tools paint on the open sheet's cels, and after each
// change the sheet's files are written to the change set, from which the game redraws.

import { jsonPath, pngPath, sheetOfPath } from '../../../assets/asset-paths.ts';
import { longestSideOf, sizeWarnings } from '../../../assets/sheet-matching.ts';
import { fromBase64, toBase64 } from '../../../core/encoding.ts';
import { counted } from '../../../core/numbers.ts';
import { download } from '../../../drivers/browser/storage/files.ts';
import { ANIMATIONS, animationsNeededFrom } from '../../../scene/animation-ref.ts';
import { element } from '../../dom.ts';
import { runCommand } from '../widgets/commands.ts';
import { box, button, chooseFiles, hexOf, releaseFocus, setPressed, toggle } from '../widgets/controls.ts';
import type { MapView } from '../widgets/map-view.ts';
import { UndoButtons } from '../widgets/undo-buttons.ts';
import type { Pane, Workspace } from '../workspace.ts';
import { AliasTable } from './alias-table.ts';
import { deleteAnimation, type SheetEdit, shrinkFrames, usesOf } from './animation-edits.ts';
import { readPicture } from './drawing.ts';
import { createGamePicker } from './game-picker.ts';
import { defaultAnimation, OpenSheet } from './open-sheet.ts';
import { colourOf, swapColour } from './picture.ts';
import { PixelEditor } from './pixel-editor.ts';
import { encodePng } from './png.ts';
import { SheetDrops } from './sheet-drops.ts';
import type { DroppedSheet } from './sheet-import.ts';
import { baseName, sheetNamesIn } from './sheet-list.ts';
import { TerrainPreview } from './terrain-preview.ts';
import { type GridItem, ThumbnailGrid } from './thumbnail-grid.ts';
import { Timeline } from './timeline.ts';
import { TimelineBars } from './timeline-bars.ts';
import { writeAfresh, writeRearranged, writeSheet } from './write-sheet.ts';

const FIRST_SHEET = 'actors/miner';
/** What a sheet is shrunk to when the game has none of its name: the side of a monster's frames. */
const USUAL_FRAME_PIXELS = 32;

const folderOf = (name = ''): string => name.slice(0, name.lastIndexOf('/'));

export class SpritesPane implements Pane {
  readonly title = 'Sprites';
  readonly main: HTMLElement;
  readonly dock: HTMLElement;
  readonly gameOverlay: HTMLElement;
  private readonly workspace: Workspace;
  private readonly onFiles: (files: File[]) => unknown;
  private readonly sheet: OpenSheet;
  private readonly undo: UndoButtons;
  private readonly editor: PixelEditor;
  private readonly bars: TimelineBars;
  private readonly drops: SheetDrops;
  private readonly preview: TerrainPreview;
  /** What the table takes the place of. */
  private readonly painting: HTMLElement;
  private readonly header = element('header');
  private readonly notice = box('notice');
  private readonly table = new AliasTable((edit) => this.change(edit));
  private readonly tableButton = toggle('Table', false, (isOn) => this.showTable(isOn));
  private readonly sheets = new ThumbnailGrid('sheets', (name) => this.goTo(name));
  private readonly animations = new ThumbnailGrid('animations', (name) => this.goToFrame(name));
  private readonly timeline = new Timeline({
    onSelect: (place) => this.goToFrame(this.sheet.animation, place),
    onRetime: () => this.save(),
  });

  constructor(workspace: Workspace, map: MapView, onFiles: (files: File[]) => unknown) {
    const { host, changeSet } = workspace;
    this.workspace = workspace;
    this.onFiles = onFiles;
    this.sheet = new OpenSheet(
      {
        files: () => changeSet.files,
        originals: () => host.art.display.assets.originals,
        animationsUsedBy: animationsNeededFrom,
      },
      FIRST_SHEET,
    );
    this.undo = new UndoButtons(changeSet);
    this.drops = new SheetDrops(workspace, this.sheet);
    const editor = new PixelEditor(
      {
        onEditStart: () => this.showSheet(),
        onPaint: (continues) => this.save(continues),
        onSwap: (from, to) => this.swap(from, to),
      },
      this.undo.buttons,
    );
    this.editor = editor;
    this.bars = new TimelineBars(this.sheet, {
      rearrange: (edit) => this.change(edit, writeRearranged),
      deleteAnimation: () => this.deleteAnimation(),
      goTo: (animation, place) => this.goToFrame(animation, place),
    });
    this.preview = new TerrainPreview(host, map);
    const picker = createGamePicker(host, ({ ref, place }) => {
      this.goTo(ref.sheet);
      this.goToFrame(this.sheet.playedFor(ref.animation), place);
    });
    this.gameOverlay = picker.overlay;
    this.tableButton.title = "Which of this sheet's animations plays for each of the game's. Key: T";
    this.table.root.hidden = true;
    this.painting = box(
      'painting',
      editor.root,
      editor.options,
      this.timeline.root,
      box('options timeline-bar', editor.playButton, element('span', {}, 'Frame'), this.bars.frameControls),
      element('footer', {}, editor.toolbox.help),
    );
    this.main = box(
      'sprites',
      this.header,
      this.animations.root,
      box('options timeline-bar', ...this.bars.animationControls, this.tableButton),
      this.notice,
      this.painting,
      this.table.root,
    );
    this.dock = box('sheet-dock', picker.bar, box('columns', this.sheets.root, this.preview.root));
  }

  reveal(path: string, animation?: string): boolean {
    const name = sheetOfPath(path);
    if (name && (name !== this.sheet.name || animation)) {
      this.sheet.goTo(name, animation);
      this.showTable(false);
    }
    return name !== undefined;
  }

  refresh(): void {
    const { sheet } = this;
    const { changes } = this.workspace.changeSet;
    const focused = this.main.querySelector(':focus');
    // An added sheet can be removed while it is open.
    if (!this.sheetNames.includes(sheet.name)) sheet.goTo(FIRST_SHEET);
    sheet.update();
    const { name } = sheet;
    const used = ANIMATIONS.flatMap((ref) => (ref.sheet === name ? sheet.playedFor(ref.animation) : []));
    const animations = [...(sheet.drawing?.animations.keys() ?? [])].map((id) => ({
      id,
      label: id,
      sheet: name,
      animation: id,
      isOwn: true,
    }));
    this.showHeader();
    this.showNotice();
    this.undo.show(pngPath(name));
    this.preview.show(name);
    this.sheets.show(this.sheetItems(), name, (other) => (pngPath(other) in changes ? 'changed' : ''));
    this.animations.show(animations, sheet.animation, (id) =>
      sheet.borrowed.includes(id) ? 'borrowed' : used.includes(id) ? '' : 'unused',
    );
    this.bars.refresh();
    if (!this.table.root.hidden) this.table.show(sheet);
    this.showSheet();
    // Or the next key would go to the game, if the control that had the focus is gone or disabled.
    if (focused && !this.main.querySelector(':focus:enabled')) releaseFocus(this.main);
  }

  animate(nowMs: number): void {
    const { assets } = this.workspace.host.art.display;
    this.sheets.animate(assets, nowMs);
    this.animations.animate(assets, nowMs);
    this.preview.animate();
    if (this.table.root.hidden) this.editor.animate(nowMs);
    else this.table.animate(assets, nowMs);
  }

  handleKey(event: KeyboardEvent): boolean {
    const isPainting = this.table.root.hidden === true;
    // An undo just before may have changed what the commands apply to.
    this.sheet.update();
    return (
      this.undo.handleKey(event) ||
      runCommand([{ key: 'T', run: () => this.showTable(isPainting) }], event) ||
      (isPainting && (runCommand(this.bars.commands, event) || this.editor.handleKey(event)))
    );
  }

  async openSheet(dropped: DroppedSheet): Promise<void> {
    this.showTable(await this.drops.open(dropped, !this.main.hidden));
  }

  private get sheetNames(): string[] {
    return sheetNamesIn(this.workspace.changeSet.files);
  }

  private goTo(...where: Parameters<OpenSheet['goTo']>): void {
    this.sheet.goTo(...where);
    this.refresh();
  }

  /** Choosing a frame stops the animation on it. */
  private goToFrame(animation: string, place?: number): void {
    if (place !== undefined) this.editor.play(false);
    this.sheet.goTo(this.sheet.name, animation, place);
    this.showTable(false);
  }

  private showTable(isShown: boolean): void {
    this.table.root.hidden = !isShown;
    this.painting.hidden = isShown;
    setPressed(this.tableButton, isShown);
    this.refresh();
  }

  /** Hands the tools the current cels, so that they never paint on a version that has been replaced. */
  private showSheet(): void {
    const { sheet } = this;
    sheet.update();
    const { cels, place, drawing } = sheet;
    const played = drawing?.animations.get(sheet.animation)?.map((index) => drawing.cels[index]) ?? [];
    this.timeline.show(cels, place);
    this.editor.show({ cels, place, played });
  }

  private save(continues = false): void {
    const { workspace } = this;
    void workspace.reportErrors(() => workspace.changeSet.edit(this.sheet.write(), { continues }));
    this.showSheet();
  }

  /** Makes an edit that Ctrl+Z takes back. With a `report`, the sheet is backed up first, and the edit announced. */
  private change(edit: SheetEdit, writer = writeSheet, report?: { reason: string; text(): string }): void {
    const { sheet, workspace } = this;
    sheet.update();
    void workspace.reportErrors(() => {
      if (sheet.drawing) edit(sheet, sheet.drawing);
      const files = sheet.write(writer);
      if (report) workspace.announce(workspace.changeSet.replace(files, report.reason), report.text());
      else workspace.changeSet.edit(files);
    });
    this.refresh();
  }

  private deleteAnimation(): void {
    const { sheet } = this;
    const { animation } = sheet;
    const uses = usesOf(sheet);
    const text = (): string => {
      const heirs = new Set(
        uses.map((use) => (sheet.borrowed.includes(use) ? "the game's own" : sheet.playedFor(use))),
      );
      return `Deleted ${animation}.${heirs.size > 0 ? ` In its place the game plays ${[...heirs].join(', ')}.` : ''}`;
    };
    this.change(deleteAnimation, writeRearranged, { reason: `Before ${animation} was deleted`, text });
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
    const { sheets } = this.workspace.host.art.display.assets;
    const names = this.sheetNames.toSorted((a, b) => folderOf(a).localeCompare(folderOf(b)));
    return names.map((name, index) => ({
      id: name,
      label: baseName(name),
      sheet: name,
      animation: defaultAnimation([
        ...animationsNeededFrom(name),
        ...(sheets.get(name)?.animations.keys() ?? []),
      ]),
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
    const isAdded = !(png in changeSet.served);
    const reset = button(isAdded ? 'Remove' : 'Reset', () => workspace.reset([png], png));
    const isInUse = isAdded && this.sheet.needed.length > 0;
    reset.disabled = !(png in changeSet.changes) || isInUse;
    if (isInUse) reset.title = 'The game draws this sheet, and has none of its own to go back to';
    this.header.replaceChildren(element('h1', {}, png), replace, button('Download', downloadBoth), reset);
  }

  /** Shows what is wrong with the sheet, and offers to shrink frames that are too large. */
  private showNotice(): void {
    const { sheet } = this;
    const { decoded, name } = sheet;
    const { changeSet, host } = this.workspace;
    const { problems, assets } = host.art.display;
    const lines = [...problems, ...assets.warnings].filter((line) => line.startsWith(`sprites/${name}.`));
    const original = pngPath(name) in changeSet.changes ? sheet.original : undefined;
    const tooLarge = decoded ? sizeWarnings(jsonPath(name), decoded, original) : [];
    const text = [...new Set([...tooLarge, ...lines, sheet.error])].join('\n').trim();
    const shrink = (): void => {
      const wanted = original ? longestSideOf(original) : USUAL_FRAME_PIXELS;
      const factor = Math.ceil((decoded ? longestSideOf(decoded) : wanted) / wanted);
      this.change(shrinkFrames(factor), writeAfresh, {
        reason: 'Before it was shrunk',
        text: () => `Shrank ${name} to ${sheet.cels[0].width}×${sheet.cels[0].height}.`,
      });
    };
    this.notice.hidden = text === '';
    this.notice.replaceChildren(
      element('p', {}, text),
      ...(tooLarge.length > 0 ? [button('Shrink', shrink)] : []),
    );
  }
}
