import { fitViewport, type Viewport } from '../../drivers/browser/graphics/viewport.ts';
import { DIFFICULTIES, type Difficulty } from '../../engine/mode.ts';
import { difficultyName, rulesName } from '../../modes/mode-info.ts';
import { translate } from '../../text/messages.ts';
import { type GameRunner, withoutSeed } from './game-runner.ts';
import { box, button, iconButton, menu, replaceKeepingFocus, setPressed } from './widgets/controls.ts';
import { icon } from './widgets/icons.ts';
import type { Workspace } from './workspace.ts';

/** The widths, in the game's pixels, at which its menus fit and its art is still large enough to judge. */
const VIEW = { narrowest: 427, widest: 520 };

/** Where no whole zoom suits the space, the game is drawn at the next one up and smoothed down. */
export function fitGameView(cssWidth: number, cssHeight: number, pixelRatio: number): Viewport {
  const plain = fitViewport(cssWidth, cssHeight, pixelRatio);
  if (cssWidth === 0 || (plain.width >= VIEW.narrowest && plain.width <= VIEW.widest)) return plain;
  const zoom = Math.ceil(plain.deviceWidth / VIEW.narrowest);
  return fitViewport(cssWidth, cssHeight, (zoom * VIEW.narrowest) / cssWidth);
}

/** The bar under the game, and the button over it that gives it the keyboard. */
export class GameToolbar {
  readonly bar = box('game-toolbar');
  readonly resumeButton: HTMLElement;
  private readonly workspace: Workspace;
  private readonly runner: GameRunner;
  private readonly freeze: HTMLButtonElement;

  constructor(workspace: Workspace, runner: GameRunner) {
    this.workspace = workspace;
    this.runner = runner;
    this.resumeButton = button([icon('play'), 'Click to play'], () => runner.focusGame(), 'resume primary');
    this.freeze = iconButton(
      'freeze',
      'Freeze the game',
      () => (runner.isFrozenByButton = !runner.isFrozenByButton),
    );
  }

  refresh(): void {
    const { runner } = this;
    const { setup, definition } = runner;
    const variants = this.workspace.host.app.model.modes.flatMap((info) =>
      info.rulesets.map(
        ({ rules }) =>
          [`${info.id}/${rules}`, `${translate(info.title)}: ${rulesName(info, rules)}`] as const,
      ),
    );
    const difficulties = DIFFICULTIES.map((name) => [name, difficultyName(definition.info, name)] as const);
    const start: GameRunner['start'] = (options) => {
      runner.start(options);
      this.refresh();
    };
    const seats = [
      button('Bot plays', () => start({ isHuman: false })),
      button('You play', () => {
        if (runner.isHuman) runner.focusGame();
        else start({ isHuman: true, focusesGame: true });
      }),
    ];
    for (const [index, seat] of seats.entries()) setPressed(seat, Number(runner.isHuman) === index);
    replaceKeepingFocus(this.bar, [
      menu('Mode', variants, `${setup.mode}/${setup.rules}`, (value) => {
        const [mode, rules] = value.split('/');
        start({ setup: { mode, rules, difficulty: setup.difficulty } });
      }),
      menu('Difficulty', difficulties, setup.difficulty, (difficulty) =>
        start({ setup: { ...setup, difficulty: difficulty as Difficulty } }),
      ),
      box('joined', ...seats),
      this.freeze,
      iconButton('restart', 'Restart this game', () => start()),
      iconButton('dice', 'Start on a new seed', () => start({ setup: withoutSeed(setup), level: null })),
    ]);
  }

  animate(): void {
    const { runner } = this;
    const { viewport, quality, canvas } = this.workspace.host.art.display;
    canvas.classList.toggle('smoothed', viewport.pixelRatio !== devicePixelRatio && quality.isWindowSized);
    setPressed(this.freeze, runner.isFrozenByButton);
    if (this.freeze.disabled === runner.canFreeze) this.freeze.disabled = !runner.canFreeze;
    const isAway = runner.isHuman && !runner.gameHasFocus;
    if (this.resumeButton.hidden === isAway) this.resumeButton.hidden = !isAway;
  }
}
