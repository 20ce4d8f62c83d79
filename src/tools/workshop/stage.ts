import { fitViewport, type Viewport } from '../../drivers/browser/viewport.ts';
import { DIFFICULTIES, type Difficulty } from '../../engine/mode.ts';
import type { Desk } from './desk.ts';
import { box, button, iconButton, inWords, menu, replaceKeepingFocus, setPressed } from './parts/controls.ts';
import { icon } from './parts/icons.ts';
import { type Player, withoutSeed } from './player.ts';

/** The widths, in the game's pixels, at which its menus fit and its art is still large enough to judge. */
const VIEW = { narrowest: 427, widest: 520 };

/** Where no whole zoom suits the stage, the game is drawn at the next one up and smoothed down. */
export function fitStage(cssWidth: number, cssHeight: number, pixelRatio: number): Viewport {
  const plain = fitViewport(cssWidth, cssHeight, pixelRatio);
  if (cssWidth === 0 || (plain.width >= VIEW.narrowest && plain.width <= VIEW.widest)) return plain;
  const zoom = Math.ceil(plain.deviceWidth / VIEW.narrowest);
  return fitViewport(cssWidth, cssHeight, (zoom * VIEW.narrowest) / cssWidth);
}

/** The bar under the game, and the button over it that hands the keys back. */
export class Stage {
  readonly bar = box('game-bar');
  readonly resume: HTMLElement;
  private readonly desk: Desk;
  private readonly player: Player;
  private readonly freeze: HTMLButtonElement;

  constructor(desk: Desk, player: Player) {
    this.desk = desk;
    this.player = player;
    this.resume = button([icon('play'), 'Click to play'], () => player.giveKeys(), 'resume primary');
    this.freeze = iconButton('freeze', 'Freeze the game', () => (player.isHeld = !player.isHeld));
  }

  refresh(): void {
    const { player } = this;
    const { setup, definition } = player;
    const variants = this.desk.host.app.model.definitions.flatMap(({ mode, cover, cards }) =>
      cards.map(({ rules }) => [`${mode.id}/${rules}`, `${cover.title}: ${rules}`] as const),
    );
    const difficulties = DIFFICULTIES.map(
      (name) => [name, definition.difficultyNames?.[name] ?? inWords(name)] as const,
    );
    const start: Player['start'] = (wish) => {
      player.start(wish);
      this.refresh();
    };
    const seats = [
      button('Bot plays', () => start({ isHuman: false })),
      button('You play', () => {
        if (player.isHuman) player.giveKeys();
        else start({ isHuman: true, takesKeys: true });
      }),
    ];
    for (const [index, seat] of seats.entries()) setPressed(seat, Number(player.isHuman) === index);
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

  frame(): void {
    const { player } = this;
    const { viewport, quality, canvas } = this.desk.host.art.display;
    canvas.classList.toggle('smoothed', viewport.pixelRatio !== devicePixelRatio && quality.isWindowSized);
    setPressed(this.freeze, player.isHeld);
    if (this.freeze.disabled === player.canFreeze) this.freeze.disabled = !player.canFreeze;
    const isAway = player.isHuman && !player.hasKeys;
    if (this.resume.hidden === isAway) this.resume.hidden = !isAway;
  }
}
