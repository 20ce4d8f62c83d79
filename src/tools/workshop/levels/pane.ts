import { InputError, messageOf, printable } from '../../../core/input-error.ts';
import { clamp } from '../../../core/numbers.ts';
import { download } from '../../../drivers/browser/files.ts';
import { optionsOf, rulesFor, type Setup } from '../../../engine/setup.ts';
import type { ModeDefinition } from '../../../modes/mode-definition.ts';
import type { Painter } from '../../../modes/workbench.ts';
import { element } from '../../dom.ts';
import type { Desk, Pane } from '../desk.ts';
import {
  box,
  button,
  chooseFiles,
  inWords,
  menu,
  replaceKeepingFocus,
  setPressed,
} from '../parts/controls.ts';
import { History } from '../parts/history.ts';
import { icon } from '../parts/icons.ts';
import type { MapView } from '../parts/map-view.ts';
import type { Player } from '../player.ts';
import { ruleChangesFor } from '../rules/rule-book.ts';
import {
  type Draft,
  dealtDraft,
  faultOf,
  levelPath,
  pictureOf,
  readDraft,
  resized,
  sizeOf,
  writeDraft,
} from './draft.ts';
import { LevelEasel } from './level-easel.ts';

const SIDE = { least: 5, most: 128 };

export class LevelsPane implements Pane {
  readonly title = 'Levels';
  readonly main: HTMLElement;
  readonly dock: HTMLElement;
  private readonly desk: Desk;
  private readonly player: Player;
  private readonly take: (files: File[]) => unknown;
  private readonly history: History;
  private readonly easel: LevelEasel;
  private readonly header = element('header');
  private readonly settings = box('options');
  private readonly verdict = element('p', { ariaLive: 'polite' });
  private readonly starters: readonly HTMLButtonElement[];
  /** The modes that have levels to paint. */
  private readonly definitions: readonly ModeDefinition[];
  private definition: ModeDefinition;
  /** By mode: the level shown until one has been painted. */
  private readonly dealt = new Map<string, Draft>();
  private followedMode = '';

  constructor(desk: Desk, player: Player, map: MapView, take: (files: File[]) => unknown) {
    this.desk = desk;
    this.player = player;
    this.take = take;
    this.definitions = desk.host.app.model.definitions.filter(({ workbench }) => workbench?.painter);
    this.definition = this.definitions[0];
    this.history = new History(desk);
    this.easel = new LevelEasel(desk.host, map, (rows, continues) =>
      this.keep({ ...this.draft, rows }, continues),
    );
    this.starters = [
      button('Bot plays it', () => this.play(false)),
      button([icon('play'), 'Play it'], () => this.play(true), 'primary'),
    ];
    const { toolbox, mirrorButtons, well, place, brushes } = this.easel;
    this.main = box(
      'levels',
      this.header,
      this.settings,
      box(
        'easel',
        box('tools', ...toolbox.buttons, ...mirrorButtons, box('pair', ...this.history.buttons)),
        well,
      ),
      box('verdict', this.verdict, ...this.starters),
      element('footer', {}, toolbox.help, place),
    );
    this.dock = box('halves', brushes.root);
  }

  private get draft(): Draft {
    const { mode } = this.definition;
    const path = levelPath(mode.id);
    const text = this.desk.file(path);
    try {
      if (text !== undefined) return readDraft(path, text, [mode], mode.id);
    } catch (error) {
      this.desk.toast.warn(messageOf(error));
    }
    const draft = this.dealt.get(mode.id) ?? dealtDraft(mode, this.setupLikeTheGame());
    this.dealt.set(mode.id, draft);
    return draft;
  }

  reveal(path: string): boolean {
    const definition = this.definitions.find(({ mode }) => levelPath(mode.id) === path);
    if (definition) Object.assign(this, { definition, followedMode: this.player.setup.mode });
    return definition !== undefined;
  }

  refresh(): void {
    const { player, verdict } = this;
    if (this.followedMode !== player.setup.mode) this.reveal(levelPath(player.setup.mode));
    const { draft, definition } = this;
    const painter = painterOf(definition, draft.setup);
    const fault = faultOf(definition.mode, draft, ruleChangesFor(this.desk.files, definition, draft.setup));
    verdict.className = fault ? 'bad' : 'good';
    verdict.textContent = fault ? `Not playable yet: ${fault.cause}.` : 'Playable.';
    for (const starter of this.starters) starter.disabled = fault !== undefined;
    this.showHeader(draft, painter);
    this.showSettings(draft, painter);
    this.easel.show(draft.rows, painter, fault?.place);
  }

  frame(): void {
    this.easel.frame();
  }

  press(event: KeyboardEvent): boolean {
    return this.history.press(event) || this.easel.toolbox.press(event);
  }

  takeFile(fileName: string, text: string): void {
    const modes = this.desk.host.app.model.definitions.map(({ mode }) => mode);
    const draft = readDraft(fileName, text, modes, this.definition.mode.id);
    const definition = this.definitions.find(({ mode }) => mode.id === draft.setup.mode);
    if (!definition)
      throw new InputError(
        `${printable(fileName)}: the workshop does not paint levels of ${draft.setup.mode}`,
      );
    // A board may be written as a part of itself, which the mode unfolds.
    const isPart =
      !painterOf(definition, draft.setup).isResizable &&
      sizeOf(draft.rows).width !== sizeOf(dealtDraft(definition.mode, draft.setup).rows).width;
    const fault = isPart && faultOf(definition.mode, draft);
    if (fault) throw new InputError(`${printable(fileName)}: ${fault.cause}`);
    this.keep(isPart ? dealtDraft(definition.mode, draft.setup, draft.rows) : draft);
    this.desk.reveal(levelPath(definition.mode.id));
    this.desk.toast.say(`Opened ${printable(fileName)}.`, { Undo: () => this.history.undo() });
  }

  private setupLikeTheGame(): Setup {
    const { mode } = this.definition;
    const { setup } = this.player;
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
    this.player.start({ setup, level: pictureOf(rows), isHuman, takesKeys: isHuman });
  }

  private showHeader(draft: Draft, { brushes }: Painter): void {
    const { desk } = this;
    const { mode } = this.definition;
    const choosers = this.definitions.map((definition) => {
      const chooser = button(definition.cover.title, () => desk.reveal(levelPath(definition.mode.id)));
      setPressed(chooser, definition === this.definition);
      return chooser;
    });
    const deal = (): void =>
      this.keep(dealtDraft(mode, { ...draft.setup, seed: desk.host.driver.randomSeed() }));
    this.header.replaceChildren(
      element('h1', {}, box('joined', ...choosers)),
      button('Random', deal),
      button('Empty', () => this.keep({ ...draft, rows: resized([], sizeOf(draft.rows), brushes) })),
      button('Open', () => chooseFiles('.txt', this.take)),
      button('Download', () => download(`${mode.id}-level.txt`, writeDraft(draft))),
    );
  }

  private showSettings(draft: Draft, painter: Painter): void {
    const { mode } = this.definition;
    const { setup, rows } = draft;
    const labelled = (name: string, control: HTMLElement): HTMLElement =>
      element('label', {}, inWords(name), control);
    const choice = (
      name: string,
      values: readonly string[],
      value: string,
      change: (value: string) => Partial<Setup>,
    ) =>
      labelled(
        name,
        menu(
          inWords(name),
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
        ariaLabel: inWords(side),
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
