// The open level, to paint. It is kept as a level file, and after each stroke the mode's own generator says whether it
// can be played.
import { download } from '../../../drivers/browser/storage/files.ts';
import type { Size } from '../../../grid/grid.ts';
import { ruleChangesFor } from '../../../packs/rules-file.ts';
import { element } from '../../dom.ts';
import { type Command, CommandButtons, runCommand } from '../widgets/commands.ts';
import { box, button, releaseFocus, replaceKeepingFocus } from '../widgets/controls.ts';
import { icon } from '../widgets/icons.ts';
import type { MapView } from '../widgets/map-view.ts';
import { UndoButtons } from '../widgets/undo-buttons.ts';
import {
  type Draft,
  generatedDraft,
  levelErrorOf,
  pictureOf,
  randomDraft,
  resized,
  sizeOf,
  writeDraft,
} from './draft.ts';
import { LevelEditor } from './level-editor.ts';
import { nameOfLevel } from './level-files.ts';
import { type LevelLibrary, painterOf } from './level-library.ts';
import { settingControls } from './level-settings.ts';
import { verdictOf } from './verdict.ts';

export class PaintView {
  readonly root: HTMLElement;
  readonly editor: LevelEditor;
  private readonly library: LevelLibrary;
  private readonly undo: UndoButtons;
  private readonly name = element('input', {
    type: 'text',
    ariaLabel: 'Name of the level',
    spellcheck: false,
  });
  private readonly fileButtons: CommandButtons;
  private readonly commands: readonly Command[];
  private readonly settings = box('options');
  private readonly status = element('p', { ariaLive: 'polite' });
  /** Those that need a map, which a file that cannot be read does not have. */
  private readonly mapControls: readonly HTMLElement[];
  private readonly playButtons: readonly HTMLButtonElement[];
  private shownPath = '';
  /** Names each stroke, which is one step to undo. */
  private strokes = 0;
  /** While the size is changed step by step: the level before the first step, and its file after the last. */
  private resizing: { path: string; rows: readonly string[]; text: string } | undefined;

  constructor(library: LevelLibrary, map: MapView) {
    const { workspace } = library;
    this.library = library;
    this.undo = new UndoButtons(workspace.changeSet);
    this.editor = new LevelEditor(workspace.host, map, (rows, continues) =>
      this.save({ ...this.draft, rows }, continues),
    );
    this.playButtons = [
      button('Bot plays it', () => this.play(false)),
      button([icon('play'), 'Play it'], () => this.play(true), 'primary'),
    ];
    const isStored = (): boolean => library.path in workspace.changeSet.changes;
    this.fileButtons = new CommandButtons([
      { icon: 'copy', label: 'Copy this level', key: 'D', run: () => library.copy() },
      {
        icon: 'bin',
        label: 'Delete this level',
        key: 'Shift+X',
        run: () => library.delete(),
        isEnabled: isStored,
      },
    ]);
    this.commands = [
      ...this.fileButtons.commands,
      { key: 'N', run: () => library.addRandom() },
      { key: 'F2', run: () => this.name.select() },
      { key: 'PageUp', run: () => this.openNext(-1) },
      { key: 'PageDown', run: () => this.openNext(1) },
    ];
    this.name.onchange = () => void workspace.reportErrors(() => this.rename());
    this.name.onkeydown = ({ key }) => {
      if (key === 'Escape') this.name.value = nameOfLevel(library.path);
      if (key === 'Escape' || key === 'Enter') releaseFocus(this.name);
    };

    const { toolbox, mirrorButtons, canvasArea, place } = this.editor;
    const starters = [button('Random', () => this.randomize()), button('Empty', () => this.empty())];
    const tools = box('tools', ...toolbox.buttons, ...mirrorButtons, box('pair', ...this.undo.buttons));
    const paintArea = box('paint-area', tools, canvasArea);
    const footer = element('footer', {}, toolbox.help, place);
    const save = button('Download', () => this.download());
    this.mapControls = [...starters, this.settings, paintArea, footer];
    this.root = box(
      'painting',
      box('options', this.name, ...this.fileButtons.buttons, ...starters, save),
      this.settings,
      paintArea,
      box('status', this.status, ...this.playButtons),
      footer,
    );
  }

  /** Only for the controls that show while the level can be read. */
  private get draft(): Draft {
    return this.library.read(this.library.path) as Draft;
  }

  refresh(): void {
    const { path, definition, files } = this.library;
    const draft = this.library.read(path);
    if (path !== this.shownPath || document.activeElement !== this.name) this.name.value = nameOfLevel(path);
    this.shownPath = path;
    this.undo.show(path);
    this.fileButtons.refresh();
    for (const control of this.mapControls) control.hidden = draft instanceof Error;
    if (draft instanceof Error) {
      this.showStatus('bad', `${draft.message}. The file is kept as it is. Download it to mend it.`);
      return;
    }
    const painter = painterOf(definition, draft.setup);
    const levelError = levelErrorOf(definition.mode, draft, ruleChangesFor(files, definition, draft.setup));
    const verdict = verdictOf(draft.rows, painter, levelError);
    this.showStatus(verdict.tone, verdict.text);
    const controls = settingControls(definition.mode, draft, painter, {
      save: (changed) => this.save(changed),
      resize: (size) => this.resize(size),
    });
    replaceKeepingFocus(this.settings, [...controls, this.editor.viewButtons]);
    this.editor.show(draft.rows, painter, verdict.place);
  }

  /** Returns whether it used the key. */
  handleKey(event: KeyboardEvent): boolean {
    return this.undo.handleKey(event) || runCommand(this.commands, event) || this.editor.handleKey(event);
  }

  private showStatus(tone: string, text: string): void {
    Object.assign(this.status, { className: tone, textContent: text });
    for (const playButton of this.playButtons) playButton.disabled = tone === 'bad';
  }

  private openNext(way: 1 | -1): void {
    const { levels, path, workspace } = this.library;
    workspace.reveal(levels[levels.indexOf(path) + way] ?? path);
  }

  private rename(): void {
    try {
      this.library.rename(this.name.value);
    } finally {
      this.name.value = nameOfLevel(this.library.path);
    }
  }

  private download(): void {
    const { library } = this;
    download(`${nameOfLevel(library.path).replaceAll('/', '-')}.txt`, library.textOf(library.path));
  }

  private save(draft: Draft, continues = false): void {
    const { workspace, path } = this.library;
    if (!continues) this.strokes++;
    workspace.type({ [path]: writeDraft(draft) }, `stroke ${this.strokes}`);
  }

  private randomize(): void {
    const { definition, workspace } = this.library;
    const setup = { ...this.draft.setup, seed: workspace.host.driver.randomSeed() };
    this.replace(randomDraft(definition.mode, setup), 'a random one');
  }

  private empty(): void {
    const { draft } = this;
    this.replace({ ...draft, rows: this.resizedRows([], sizeOf(draft.rows)) }, 'an empty one');
  }

  /** Backs up the old level, unless nothing of it was made by hand. */
  private replace(draft: Draft, what: string): void {
    const { workspace, path } = this.library;
    const { changeSet } = workspace;
    const edits = { [path]: writeDraft(draft) };
    const step = this.isHandMade() ? changeSet.replace(edits, `Replaced by ${what}`) : changeSet.edit(edits);
    if (step.hasBackups) workspace.announce(step, `Replaced ${nameOfLevel(path)} with ${what}.`);
  }

  private isHandMade(): boolean {
    const { setup, rows } = this.draft;
    const made = [
      this.resizedRows([], sizeOf(rows)),
      generatedDraft(this.library.definition.mode, setup).rows,
    ];
    return made.every((other) => other.join() !== rows.join());
  }

  private resizedRows(rows: readonly string[], size: Size): string[] {
    return resized(rows, size, painterOf(this.library.definition, this.draft.setup).brushes);
  }

  /** Each of several resizes in a row starts from the same level, so shrinking it and growing it again loses nothing. */
  private resize(size: Size): void {
    const { draft, resizing } = this;
    const { workspace, path } = this.library;
    const { changeSet } = workspace;
    const earlier = resizing?.path === path && resizing.text === changeSet.file(path) ? resizing : undefined;
    const { rows } = earlier ?? draft;
    const text = writeDraft({ ...draft, rows: this.resizedRows(rows, size) });
    const backups = !earlier && this.isHandMade() ? [changeSet.backupOf(path, 'Before it was resized')] : [];
    changeSet.edit({ [path]: text }, { backups });
    this.resizing = { path, rows, text };
  }

  private play(isHuman: boolean): void {
    const { runner, path } = this.library;
    const { setup, rows } = this.draft;
    runner.levelFile = path;
    runner.start({ setup, level: pictureOf(rows), isHuman, focusesGame: isHuman });
  }
}
