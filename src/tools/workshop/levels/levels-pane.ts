// The Levels tab: a map to paint for each mode that has brushes. The level is kept as a level file, and after each
// stroke the mode's own generator says whether it can be played.

import { InputError, printable } from '../../../core/input-error.ts';
import { clamp } from '../../../core/numbers.ts';
import { download } from '../../../drivers/browser/storage/files.ts';
import { optionsOf, rulesFor, type Setup } from '../../../engine/setup.ts';
import type { Size } from '../../../grid/grid.ts';
import { definitionOf, type ModeDefinition } from '../../../modes/mode-definition.ts';
import type { Painter } from '../../../modes/workshop.ts';
import { levelPath } from '../../../packs/layout.ts';
import { ruleChangesFor } from '../../../packs/rules-file.ts';
import { translate } from '../../../text/messages.ts';
import { element } from '../../dom.ts';
import type { GameRunner } from '../game-runner.ts';
import {
  box,
  button,
  chooseFiles,
  humanize,
  menu,
  replaceKeepingFocus,
  setPressed,
} from '../widgets/controls.ts';
import { icon } from '../widgets/icons.ts';
import type { MapView } from '../widgets/map-view.ts';
import { UndoButtons } from '../widgets/undo-buttons.ts';
import type { Pane, Workspace } from '../workspace.ts';
import {
  checkIsLevel,
  type Draft,
  generatedDraft,
  levelErrorOf,
  pictureOf,
  readDraft,
  resized,
  sizeOf,
  writeDraft,
} from './draft.ts';
import { LevelEditor } from './level-editor.ts';
import { verdictOf } from './verdict.ts';

const SIDE = { least: 5, most: 128 };

export class LevelsPane implements Pane {
  readonly title = 'Levels';
  readonly main: HTMLElement;
  readonly dock: HTMLElement;
  private readonly workspace: Workspace;
  private readonly runner: GameRunner;
  private readonly onFiles: (files: File[]) => unknown;
  private readonly undo: UndoButtons;
  private readonly editor: LevelEditor;
  private readonly header = element('header');
  private readonly settings = box('options');
  private readonly status = element('p', { ariaLive: 'polite' });
  private readonly playButtons: readonly HTMLButtonElement[];
  private definition: ModeDefinition;
  /** By mode: the level shown until one has been painted. */
  private readonly generated = new Map<string, Draft>();
  private followedMode = '';
  /** While the size is changed step by step: the level before the first step, and its file after the last. */
  private resizing: { rows: readonly string[]; text: string } | undefined;

  constructor(workspace: Workspace, runner: GameRunner, map: MapView, onFiles: (files: File[]) => unknown) {
    this.workspace = workspace;
    this.runner = runner;
    this.onFiles = onFiles;
    this.definition = this.definitions[0];
    this.undo = new UndoButtons(workspace.changeSet);
    this.editor = new LevelEditor(workspace.host, map, (rows, continues) =>
      this.save({ ...this.draft, rows }, continues),
    );
    this.playButtons = [
      button('Bot plays it', () => this.play(false)),
      button([icon('play'), 'Play it'], () => this.play(true), 'primary'),
    ];
    const { toolbox, mirrorButtons, canvasArea, place, brushes } = this.editor;
    this.main = box(
      'levels',
      this.header,
      this.settings,
      box(
        'paint-area',
        box('tools', ...toolbox.buttons, ...mirrorButtons, box('pair', ...this.undo.buttons)),
        canvasArea,
      ),
      box('status', this.status, ...this.playButtons),
      element('footer', {}, toolbox.help, place),
    );
    this.dock = box('columns', brushes.root);
  }

  /** The modes that have levels to paint, with the content that has been changed. */
  private get definitions(): readonly ModeDefinition[] {
    return this.workspace.host.app.model.definitions.filter(({ workshop }) => workshop?.painter);
  }

  /** The level that has been painted, or the error that it cannot be read for. */
  private storedDraft(): Draft | Error | undefined {
    const { mode } = this.definition;
    const path = levelPath(mode.id);
    const text = this.workspace.changeSet.file(path);
    try {
      return text === undefined ? undefined : readDraft(path, text, [mode], mode.id);
    } catch (error) {
      return error as Error;
    }
  }

  private get draft(): Draft {
    const { mode } = this.definition;
    const stored = this.storedDraft();
    if (stored instanceof Error) this.workspace.toast.warn(stored.message);
    else if (stored) return stored;
    const draft = this.generated.get(mode.id) ?? generatedDraft(mode, this.setupLikeTheGame());
    this.generated.set(mode.id, draft);
    return draft;
  }

  reveal(path: string): boolean {
    const definition = this.definitions.find(({ mode }) => levelPath(mode.id) === path);
    if (definition) Object.assign(this, { definition, followedMode: this.runner.setup.mode });
    return definition !== undefined;
  }

  refresh(): void {
    const { runner, status } = this;
    if (this.followedMode !== runner.setup.mode) this.reveal(levelPath(runner.setup.mode));
    this.definition = definitionOf(this.definitions, this.definition.mode.id);
    const { draft, definition } = this;
    const painter = painterOf(definition, draft.setup);
    const levelError = levelErrorOf(
      definition.mode,
      draft,
      ruleChangesFor(this.workspace.changeSet.files, definition, draft.setup),
    );
    const verdict = verdictOf(draft.rows, painter, levelError);
    status.className = verdict.tone;
    status.textContent = verdict.text;
    for (const playButton of this.playButtons) playButton.disabled = levelError !== undefined;
    this.undo.show(levelPath(definition.mode.id));
    this.showHeader(draft, painter);
    this.showSettings(draft, painter);
    this.editor.show(draft.rows, painter, verdict.place);
  }

  animate(): void {
    this.editor.animate();
  }

  handleKey(event: KeyboardEvent): boolean {
    return this.undo.handleKey(event) || this.editor.handleKey(event);
  }

  openFile(fileName: string, text: string): void {
    const modes = this.workspace.host.app.model.definitions.map(({ mode }) => mode);
    const draft = readDraft(fileName, text, modes, this.definition.mode.id);
    const definition = this.definitions.find(({ mode }) => mode.id === draft.setup.mode);
    if (!definition)
      throw new InputError(
        `${printable(fileName)}: the workshop does not paint levels of ${draft.setup.mode}`,
      );
    // A file may hold only a part of a symmetric board, which the mode mirrors to make the whole.
    const isPart =
      !painterOf(definition, draft.setup).isResizable &&
      sizeOf(draft.rows).width !== sizeOf(generatedDraft(definition.mode, draft.setup).rows).width;
    const levelError = isPart && levelErrorOf(definition.mode, draft);
    if (levelError) throw new InputError(`${printable(fileName)}: ${levelError.cause}`);
    if (!isPart) checkIsLevel(fileName, text, definition.mode, draft, painterOf(definition, draft.setup));
    const opened = isPart ? generatedDraft(definition.mode, draft.setup, draft.rows) : draft;
    this.workspace.reveal(levelPath(definition.mode.id));
    this.replace(opened, printable(fileName), true);
  }

  private setupLikeTheGame(): Setup {
    const { mode } = this.definition;
    const { setup } = this.runner;
    const like =
      setup.mode === mode.id
        ? setup
        : { mode: mode.id, rules: Object.keys(mode.rules)[0], difficulty: setup.difficulty };
    return { seed: '1', ...like };
  }

  private save(draft: Draft, continues = false): void {
    const { changeSet } = this.workspace;
    const path = levelPath(draft.setup.mode);
    // What is painted over a file that could not be read takes that file's place.
    if (this.storedDraft() instanceof Error)
      changeSet.replace({ [path]: writeDraft(draft) }, 'Could not be read');
    else changeSet.edit({ [path]: writeDraft(draft) }, { continues });
  }

  /** Backs up the old level, unless nothing of it was made by hand. */
  private replace(draft: Draft, what: string, isOpened = false): void {
    const { workspace } = this;
    const { changeSet } = workspace;
    const edits = { [levelPath(draft.setup.mode)]: writeDraft(draft) };
    const step = this.isHandMade() ? changeSet.replace(edits, `Replaced by ${what}`) : changeSet.edit(edits);
    if (isOpened || step.hasBackups) workspace.announce(step, `Replaced the level with ${what}.`);
  }

  private isHandMade(): boolean {
    const draft = this.storedDraft();
    if (!draft || draft instanceof Error) return draft !== undefined;
    const empty = resized([], sizeOf(draft.rows), painterOf(this.definition, draft.setup).brushes);
    const generated = generatedDraft(this.definition.mode, draft.setup).rows;
    return [empty, generated].every((rows) => rows.join() !== draft.rows.join());
  }

  /** Each of several resizes in a row starts from the same level, so shrinking it and growing it again loses nothing. */
  private resize(size: Size): void {
    const { draft, definition } = this;
    const { changeSet } = this.workspace;
    const path = levelPath(definition.mode.id);
    const earlier = this.resizing?.text === changeSet.file(path) ? this.resizing : undefined;
    const { rows } = earlier ?? draft;
    const text = writeDraft({
      ...draft,
      rows: resized(rows, size, painterOf(definition, draft.setup).brushes),
    });
    const backups = !earlier && this.isHandMade() ? [changeSet.backupOf(path, 'Before it was resized')] : [];
    changeSet.edit({ [path]: text }, { backups });
    this.resizing = { rows, text };
  }

  private play(isHuman: boolean): void {
    const { setup, rows } = this.draft;
    this.runner.start({ setup, level: pictureOf(rows), isHuman, focusesGame: isHuman });
  }

  private showHeader(draft: Draft, { brushes }: Painter): void {
    const { workspace } = this;
    const { mode } = this.definition;
    const choosers = this.definitions.map((definition) => {
      const chooser = button(translate(definition.info.title), () =>
        workspace.reveal(levelPath(definition.mode.id)),
      );
      setPressed(chooser, definition === this.definition);
      return chooser;
    });
    const randomize = (): void =>
      this.replace(
        generatedDraft(mode, { ...draft.setup, seed: workspace.host.driver.randomSeed() }),
        'a random one',
      );
    this.header.replaceChildren(
      element('h1', {}, box('joined', ...choosers)),
      button('Random', randomize),
      button('Empty', () =>
        this.replace({ ...draft, rows: resized([], sizeOf(draft.rows), brushes) }, 'an empty one'),
      ),
      button('Open', () => chooseFiles('.txt', this.onFiles)),
      button('Download', () => download(`${mode.id}-level.txt`, writeDraft(draft))),
    );
  }

  private showSettings(draft: Draft, painter: Painter): void {
    const { mode } = this.definition;
    const { setup, rows } = draft;
    const labelled = (name: string, control: HTMLElement): HTMLElement =>
      element('label', {}, humanize(name), control);
    const choice = (
      name: string,
      values: readonly string[],
      value: string,
      change: (value: string) => Partial<Setup>,
    ) =>
      labelled(
        name,
        menu(
          humanize(name),
          values.map((other) => [other, other]),
          value,
          (picked) => this.save({ rows, setup: { ...setup, ...change(picked) } }),
        ),
      );
    const options = Object.entries(optionsOf(mode, setup.rules)).flatMap(([name, option]) =>
      painter.options.includes(name) && 'values' in option
        ? [
            choice(name, option.values, setup.options?.[name] ?? option.fallback, (value) => ({
              options: { ...setup.options, [name]: value },
            })),
          ]
        : [],
    );
    const sides = (painter.isResizable ? (['width', 'height'] as const) : []).map((side) => {
      const size = sizeOf(rows);
      const field = element('input', {
        type: 'number',
        value: `${size[side]}`,
        min: `${SIDE.least}`,
        max: `${SIDE.most}`,
        ariaLabel: humanize(side),
      });
      field.onchange = () => {
        const length = clamp(Math.round(field.valueAsNumber || size[side]), SIDE.least, SIDE.most);
        this.resize({ ...size, [side]: length });
      };
      return labelled(side, field);
    });
    const rules = choice('rules', Object.keys(mode.rules), setup.rules, (name) => ({
      rules: name,
      options: undefined,
    }));
    replaceKeepingFocus(this.settings, [rules, ...options, ...sides, this.editor.viewButtons]);
  }
}

function painterOf({ mode, workshop }: ModeDefinition, setup: Setup): Painter {
  return workshop?.painter?.(rulesFor(mode, setup), mode.content?.content) as Painter;
}
