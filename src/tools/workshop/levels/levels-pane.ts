import { InputError, messageOf, printable } from '../../../core/input-error.ts';
import { clamp } from '../../../core/numbers.ts';
import { download } from '../../../drivers/browser/files.ts';
import { optionsOf, rulesFor, type Setup } from '../../../engine/setup.ts';
import type { ModeDefinition } from '../../../modes/mode-definition.ts';
import type { Painter } from '../../../modes/workbench.ts';
import { element } from '../../dom.ts';
import type { GameRunner } from '../game-runner.ts';
import { ruleChangesFor } from '../rules/rules-file.ts';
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
import { History } from '../widgets/undo-buttons.ts';
import type { Pane, Workspace } from '../workspace.ts';
import {
  type Draft,
  generatedDraft,
  levelErrorOf,
  levelPath,
  pictureOf,
  readDraft,
  resized,
  sizeOf,
  writeDraft,
} from './draft.ts';
import { LevelEditor } from './level-editor.ts';

const SIDE = { least: 5, most: 128 };

export class LevelsPane implements Pane {
  readonly title = 'Levels';
  readonly main: HTMLElement;
  readonly dock: HTMLElement;
  private readonly workspace: Workspace;
  private readonly runner: GameRunner;
  private readonly onFiles: (files: File[]) => unknown;
  private readonly history: History;
  private readonly editor: LevelEditor;
  private readonly header = element('header');
  private readonly settings = box('options');
  private readonly status = element('p', { ariaLive: 'polite' });
  private readonly playButtons: readonly HTMLButtonElement[];
  /** The modes that have levels to paint. */
  private readonly definitions: readonly ModeDefinition[];
  private definition: ModeDefinition;
  /** By mode: the level shown until one has been painted. */
  private readonly generated = new Map<string, Draft>();
  private followedMode = '';

  constructor(workspace: Workspace, runner: GameRunner, map: MapView, onFiles: (files: File[]) => unknown) {
    this.workspace = workspace;
    this.runner = runner;
    this.onFiles = onFiles;
    this.definitions = workspace.host.app.model.definitions.filter(({ workbench }) => workbench?.painter);
    this.definition = this.definitions[0];
    this.history = new History(workspace);
    this.editor = new LevelEditor(workspace.host, map, (rows, continues) =>
      this.keep({ ...this.draft, rows }, continues),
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
        box('tools', ...toolbox.buttons, ...mirrorButtons, box('pair', ...this.history.buttons)),
        canvasArea,
      ),
      box('status', this.status, ...this.playButtons),
      element('footer', {}, toolbox.help, place),
    );
    this.dock = box('columns', brushes.root);
  }

  private get draft(): Draft {
    const { mode } = this.definition;
    const path = levelPath(mode.id);
    const text = this.workspace.file(path);
    try {
      if (text !== undefined) return readDraft(path, text, [mode], mode.id);
    } catch (error) {
      this.workspace.toast.warn(messageOf(error));
    }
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
    const { draft, definition } = this;
    const painter = painterOf(definition, draft.setup);
    const fault = levelErrorOf(
      definition.mode,
      draft,
      ruleChangesFor(this.workspace.files, definition, draft.setup),
    );
    status.className = fault ? 'bad' : 'good';
    status.textContent = fault ? `Not playable yet: ${fault.cause}.` : 'Playable.';
    for (const playButton of this.playButtons) playButton.disabled = fault !== undefined;
    this.showHeader(draft, painter);
    this.showSettings(draft, painter);
    this.editor.show(draft.rows, painter, fault?.place);
  }

  animate(): void {
    this.editor.animate();
  }

  handleKey(event: KeyboardEvent): boolean {
    return this.history.handleKey(event) || this.editor.toolbox.handleKey(event);
  }

  openFile(fileName: string, text: string): void {
    const modes = this.workspace.host.app.model.definitions.map(({ mode }) => mode);
    const draft = readDraft(fileName, text, modes, this.definition.mode.id);
    const definition = this.definitions.find(({ mode }) => mode.id === draft.setup.mode);
    if (!definition)
      throw new InputError(
        `${printable(fileName)}: the workshop does not paint levels of ${draft.setup.mode}`,
      );
    // A board may be written as a part of itself, which the mode unfolds.
    const isPart =
      !painterOf(definition, draft.setup).isResizable &&
      sizeOf(draft.rows).width !== sizeOf(generatedDraft(definition.mode, draft.setup).rows).width;
    const fault = isPart && levelErrorOf(definition.mode, draft);
    if (fault) throw new InputError(`${printable(fileName)}: ${fault.cause}`);
    this.keep(isPart ? generatedDraft(definition.mode, draft.setup, draft.rows) : draft);
    this.workspace.reveal(levelPath(definition.mode.id));
    this.workspace.toast.info(`Opened ${printable(fileName)}.`, { Undo: () => this.history.undo() });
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

  private keep(draft: Draft, continues = false): void {
    this.history.edit({ [levelPath(draft.setup.mode)]: writeDraft(draft) }, continues);
  }

  private play(isHuman: boolean): void {
    const { setup, rows } = this.draft;
    this.runner.start({ setup, level: pictureOf(rows), isHuman, focusesGame: isHuman });
  }

  private showHeader(draft: Draft, { brushes }: Painter): void {
    const { workspace } = this;
    const { mode } = this.definition;
    const choosers = this.definitions.map((definition) => {
      const chooser = button(definition.cover.title, () => workspace.reveal(levelPath(definition.mode.id)));
      setPressed(chooser, definition === this.definition);
      return chooser;
    });
    const randomize = (): void =>
      this.keep(generatedDraft(mode, { ...draft.setup, seed: workspace.host.driver.randomSeed() }));
    this.header.replaceChildren(
      element('h1', {}, box('joined', ...choosers)),
      button('Random', randomize),
      button('Empty', () => this.keep({ ...draft, rows: resized([], sizeOf(draft.rows), brushes) })),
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
          (picked) => this.keep({ rows, setup: { ...setup, ...change(picked) } }),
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
        this.keep({ setup, rows: resized(rows, { ...size, [side]: length }, painter.brushes) });
      };
      return labelled(side, field);
    });
    const rules = choice('rules', Object.keys(mode.rules), setup.rules, (name) => ({
      rules: name,
      options: undefined,
    }));
    replaceKeepingFocus(this.settings, [rules, ...options, ...sides]);
  }
}

function painterOf({ mode, workbench }: ModeDefinition, setup: Setup): Painter {
  return workbench?.painter?.(rulesFor(mode, setup)) as Painter;
}
