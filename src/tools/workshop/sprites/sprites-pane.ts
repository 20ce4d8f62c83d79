import { fromBase64 } from '../../../core/encoding.ts';
import { wrap } from '../../../core/numbers.ts';
import { counted } from '../../../core/words.ts';
import { download } from '../../../drivers/browser/files.ts';
import { element } from '../../dom.ts';
import { sheetOfPath } from '../pack/check-pack.ts';
import { box, button, chooseFiles, hexOf, menu } from '../widgets/controls.ts';
import type { MapView } from '../widgets/map-view.ts';
import { History } from '../widgets/undo-buttons.ts';
import type { Pane, Workspace } from '../workspace.ts';
import { borrow, type Drawing, swapColour } from './drawing.ts';
import { createGamePicker } from './game-picker.ts';
import { defaultAnimation, OpenSheet } from './open-sheet.ts';
import { PixelEditor } from './pixel-editor.ts';
import { colourOf } from './png.ts';
import { type DroppedSheet, jsonPath, pngPath, SheetLibrary } from './sheet-library.ts';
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
  readonly overGame: HTMLElement;
  private readonly workspace: Workspace;
  private readonly library: SheetLibrary;
  private readonly sheet: OpenSheet;
  private readonly history: History;
  private readonly editor: PixelEditor;
  private readonly preview: TerrainPreview;
  private readonly header = element('header');
  private readonly notice = box('notice');
  private readonly sheets = new ThumbnailGrid('sheets', (name) => this.goTo(name));
  private readonly animations = new ThumbnailGrid('animations', (animation) =>
    this.goTo(this.sheet.name, animation),
  );
  private readonly timeline = new Timeline({
    choose: (place) => this.choose(place),
    retimed: () => this.keep(),
  });
  private readonly onFiles: (files: File[]) => unknown;

  constructor(workspace: Workspace, map: MapView, onFiles: (files: File[]) => unknown) {
    this.workspace = workspace;
    this.onFiles = onFiles;
    this.library = new SheetLibrary(workspace);
    this.sheet = new OpenSheet(
      workspace,
      this.library,
      this.library.names.find((name) => name === FIRST_SHEET) ?? this.library.names[0],
    );
    this.history = new History(workspace);
    this.editor = new PixelEditor(
      { painted: (continues) => this.keep(continues), swap: (from, to) => this.swap(from, to) },
      this.history.buttons,
    );
    this.preview = new TerrainPreview(workspace.host, map);
    const picker = createGamePicker(workspace.host, ({ ref, frame }) =>
      this.goTo(ref.sheet, ref.animation, frame),
    );
    this.overGame = picker.overlay;
    const { editor } = this;
    const footer = element('footer', {}, editor.toolbox.help);
    this.main = box(
      'sprites',
      this.header,
      this.animations.root,
      this.notice,
      editor.root,
      editor.options,
      this.timeline.root,
      footer,
    );
    this.dock = box('sheet-dock', picker.bar, box('columns', this.sheets.root, this.preview.root));
  }

  reveal(path: string): boolean {
    const name = sheetOfPath(path);
    if (name && name !== this.sheet.name) this.sheet.goTo(name);
    return name !== undefined;
  }

  refresh(): void {
    const { workspace, sheet, library } = this;
    sheet.update();
    const { name, cels, frames } = sheet;
    const needed = library.animationsUsedBy(name);
    const animations = [...(sheet.drawing?.animations.keys() ?? [])].map((id) => ({
      id,
      label: id,
      sheet: name,
      animation: id,
    }));
    this.showHeader();
    this.showNotice();
    this.preview.show(name);
    this.sheets.show(this.gridItems(), name, (other) =>
      pngPath(other) in workspace.changes ? 'changed' : '',
    );
    this.animations.show(animations, sheet.animation, (id) =>
      sheet.borrowed.includes(id) ? 'borrowed' : needed.includes(id) ? '' : 'unused',
    );
    const place = frames.indexOf(sheet.frame);
    this.timeline.show(cels, place);
    this.editor.root.inert = !sheet.drawing;
    const beside = (step: number) => (cels.length > 1 ? cels[wrap(place + step, cels.length)] : undefined);
    if (place >= 0) this.editor.show({ cel: cels[place], before: beside(-1), after: beside(1), cels });
  }

  animate(nowMs: number): void {
    const { assets } = this.workspace.host.art.display;
    this.sheets.animate(assets, nowMs);
    this.animations.animate(assets, nowMs);
    this.preview.animate();
  }

  handleKey(event: KeyboardEvent): boolean {
    const { frames, frame } = this.sheet;
    const step = { ',': -1, '.': 1 }[event.key];
    if (step) this.choose(wrap(frames.indexOf(frame) + step, frames.length));
    return step !== undefined || this.history.handleKey(event) || this.editor.toolbox.handleKey(event);
  }

  /** It replaces the open sheet or, if that is out of sight, the one of its own name. */
  async openSheet(dropped: DroppedSheet): Promise<void> {
    const { workspace, sheet, library, history } = this;
    const namesake = library.names.find(
      (name) => baseName(name) === baseName((dropped.png ?? dropped.json)?.name ?? ''),
    );
    const name = (this.main.hidden && namesake) || sheet.name;
    const { files, summary, untagged } = await library.replacement(name, dropped);
    workspace.reveal(pngPath(name));
    const { drawing: before, animation } = sheet;
    history.edit(files);
    const alone = untagged &&
      before &&
      before.animations.size > 1 && {
        [`Only for ${animation}`]: () => this.useOnly(name, before, untagged, animation),
      };
    workspace.toast.info(`Replaced ${name}: ${summary}.`, { ...alone, Undo: () => history.undo() });
  }

  private useOnly(name: string, drawing: Drawing, strip: Drawing, animation: string): void {
    borrow(drawing, strip, [animation]);
    this.sheet.goTo(name, animation);
    this.sheet.drawing = drawing;
    this.keep();
  }

  private goTo(...place: Parameters<OpenSheet['goTo']>): void {
    this.sheet.goTo(...place);
    this.refresh();
  }

  private choose(place: number): void {
    this.goTo(this.sheet.name, this.sheet.animation, this.sheet.frames[place]);
  }

  private keep(continues = false): void {
    void this.workspace.reportErrors(() => this.history.edit(this.sheet.write(), continues));
  }

  private swap(from: number, to: number): void {
    const { workspace, history, sheet } = this;
    if (colourOf(from) === colourOf(to)) {
      workspace.toast.info(
        'That is the chosen colour already. Choose the new one first, and then click the old.',
      );
      return;
    }
    for (const cel of sheet.drawing?.cels ?? []) swapColour(cel, from, to);
    this.keep();
    const swapped = `Swapped ${hexOf(colourOf(from))} for ${hexOf(colourOf(to))} in`;
    const everywhere = async (): Promise<void> => {
      const files = await this.library.swapEverywhere(from, to);
      history.edit(files);
      workspace.toast.info(`${swapped} ${counted(Object.keys(files).length, 'more sheet')}.`, {
        Undo: () => history.undo(),
      });
    };
    workspace.toast.info(`${swapped} all of ${sheet.name}.`, {
      'In every sheet too': () => workspace.reportErrors(everywhere),
    });
  }

  private gridItems(): GridItem[] {
    const names = this.library.names.toSorted((a, b) => folderOf(a).localeCompare(folderOf(b)));
    return names.map((name, index) => ({
      id: name,
      label: baseName(name),
      sheet: name,
      animation: defaultAnimation(this.library.animationsUsedBy(name)),
      heading: folderOf(name) === folderOf(names[index - 1]) ? undefined : folderOf(name),
    }));
  }

  private showHeader(): void {
    const { workspace } = this;
    const { name } = this.sheet;
    const [png, json] = [pngPath(name), jsonPath(name)];
    const save = (): void => {
      download(`${baseName(name)}.png`, bytesOfBase64(workspace.file(png) ?? ''));
      download(`${baseName(name)}.json`, workspace.file(json) ?? '');
    };
    const replace = button('Replace', () => chooseFiles('.png,.json', this.onFiles));
    replace.title = 'Choose or drop a PNG with its Aseprite or TexturePacker JSON, or a bare strip';
    const reset = button('Reset', () => this.history.edit({ [png]: undefined, [json]: undefined }));
    reset.disabled = !(png in workspace.changes);
    this.header.replaceChildren(element('h1', {}, png), replace, button('Download', save), reset);
  }

  /** What is wrong with the sheet, and for an animation that it lacks, the offer of one that it has. */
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
      this.keep();
    });
    const text = [...lines, sheet.fault].join('\n').trim();
    this.notice.hidden = text === '';
    this.notice.replaceChildren(
      element('p', {}, text),
      ...(sheet.borrowed.includes(sheet.animation) ? [offer] : []),
    );
  }
}
