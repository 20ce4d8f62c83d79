// The panel that F3 opens in a page. It stands beside the game, so neither covers the other, and it is loaded on the
// first press. This file is its buttons and its input; tabs.ts fills it, and game-control.ts acts on the game.

import type { Display } from '../../drivers/browser/graphics/display.ts';
import { NO_ENTITY } from '../../ecs/entities.ts';
import { Colour } from '../../scene/palette.ts';
import type { Scene } from '../../scene/scene.ts';
import type { App } from '../../shell/app.ts';
import { resolveInput } from '../../shell/devices/bindings.ts';
import { BOT } from '../../shell/devices/seats.ts';
import type { Profiler } from '../../shell/game/profiler.ts';
import type { ProfilerPanel } from '../../shell/game/profiler-overlay.ts';
import type { Session } from '../../shell/game/session.ts';
import { element } from '../dom.ts';
import { WorldDescriber } from './describe-world.ts';
import { FrameFigures } from './frame-figures.ts';
import { GameControl } from './game-control.ts';
import { type Picked, Picker } from './picking.ts';
import { RowList } from './row-list.ts';
import { PICKED_TAB, type Subject, TABS, type Tab } from './tabs.ts';

/** The text is rewritten only this often, so that the panel adds little to the times that it shows. */
const REFRESH_MS = 100;
const PRESSING_KEYS = ['Space', 'Enter', 'NumpadEnter'];

const TEXTS = {
  question: 'You can play on, but this game will then set no record, and nor will another with its seed.',
  sandbox: 'This is a copy of the game, and is never saved. The real one waits where you left it.',
  online: 'The server runs an online match, so it can only be watched here.',
  turns: 'A tick is a turn here. Press the key of a move, and then Step.',
};

const button = (label: string, onclick: () => void, title = ''): HTMLButtonElement =>
  element('button', { onclick, title }, label);

function setText(target: HTMLElement, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

export class Inspector implements ProfilerPanel {
  private readonly app: App;
  private readonly display: Display;
  private readonly control: GameControl;
  private readonly root = element('aside', {
    className: 'inspector timings',
    ariaLabel: 'Inspector',
    lang: 'en',
  });
  private readonly nextKey = element('span');
  private readonly figures = new FrameFigures();
  private readonly freezeButton = button('Freeze', () => this.toggleFreeze(), 'F8');
  private readonly stepButton = button('Step', () => this.step(), 'F9');
  private readonly pickButton = button(
    'Pick',
    () => (this.isPicking = !this.isPicking),
    'A click picks, and does not play',
  );
  private readonly tickCount = element('span');
  private readonly question = element(
    'div',
    { className: 'notice', role: 'alert' },
    element('p', {}, TEXTS.question),
    button('Inspect it (F8)', () => this.control.answer(true)),
    button('Cancel', () => this.control.answer(false)),
  );
  private readonly sandboxNotice = element(
    'div',
    { className: 'notice' },
    element('p', {}, TEXTS.sandbox),
    button('Back to the real game', () => this.control.release()),
  );
  private readonly tabButtons = TABS.map((tab) => button(tab.title, () => this.open(tab)));
  private readonly help = element('p');
  private readonly list = new RowList('contents');
  private tab = TABS[0];
  private subject: Subject | undefined;
  private subjectGame: unknown;
  private marked: readonly number[] = [];
  private isPicking = false;
  private shown = { atMs: -Infinity, tick: 0 };

  constructor(app: App, display: Display) {
    this.app = app;
    this.display = display;
    this.control = new GameControl(app);
    const bar = element(
      'div',
      { className: 'bar' },
      this.freezeButton,
      this.stepButton,
      this.pickButton,
      this.tickCount,
    );
    const header = element('header', {}, element('h2', {}, 'Inspector'), this.nextKey);
    this.root.append(
      element('section', {}, header, bar, this.figures.root),
      element(
        'section',
        { className: 'details' },
        element('nav', { ariaLabel: 'Inspector tabs' }, ...this.tabButtons),
        element('div', { className: 'tab', tabIndex: 0 }, this.help, this.list.root),
      ),
      // Below the list, so that no row moves under the pointer when one appears.
      element('footer', {}, this.question, this.sandboxNotice),
    );
    this.listen();
  }

  show(profiler: Profiler, session: Session, scene: Scene, nextKey: string): void {
    const subject = this.follow(session, scene);
    if (!this.root.isConnected) this.setShown(true);
    const isStep = this.control.isFrozen && session.world.state.tick !== this.shown.tick;
    if (isStep || performance.now() - this.shown.atMs >= REFRESH_MS) {
      setText(this.nextKey, nextKey);
      this.figures.show(profiler, scene, [
        { label: 'Entities', value: String(session.world.entities.count()) },
      ]);
      this.showControls(subject);
      this.showTab(subject, profiler);
    }
    const { picker, picked } = subject;
    for (const entity of this.marked) picker.markEntity(entity, Colour.ice);
    if (picked?.entity === NO_ENTITY) picker.markCell(picked.cell, Colour.yellow);
    else if (picked) picker.markEntity(picked.entity, Colour.yellow);
  }

  hide(): void {
    if (this.root.isConnected) this.setShown(false);
  }

  close(): void {
    this.hide();
    this.control.release();
    this.subject = this.subjectGame = undefined;
  }

  private setShown(isShown: boolean): void {
    if (isShown) document.body.append(this.root);
    else this.root.remove();
    this.display.canvas.style.cursor = '';
    // The game's share of the window has changed.
    dispatchEvent(new Event('resize'));
  }

  /** A sandbox keeps what was chosen in its game. Any other game starts with nothing of it shown. */
  private follow(session: Session, scene: Scene): Subject {
    const { app, subject } = this;
    if (subject?.session === session) return subject;
    const game = app.games.real ?? session;
    const kept = game === this.subjectGame ? subject : undefined;
    if (!kept) {
      this.isPicking = !session.definition.presentation?.handlesTouch;
      if (this.tab.isSecret) this.tab = TABS[0];
    }
    this.subjectGame = game;
    this.shown.atMs = -Infinity;
    this.subject = {
      session,
      rules: app.session?.game.rules,
      describer: new WorldDescriber(session.definition.mode, session.world),
      picker: new Picker(session.world, session.view, scene),
      picked: kept?.picked,
      opened: kept?.opened ?? '',
    };
    return this.subject;
  }

  private showControls({ session }: Subject): void {
    const { control } = this;
    for (const each of [this.freezeButton, this.stepButton, this.pickButton]) each.disabled = !control.canAct;
    this.freezeButton.ariaPressed = String(control.isFrozen);
    this.pickButton.ariaPressed = String(this.isPicking && control.isLocal);
    this.display.canvas.style.cursor = this.picksNow ? 'crosshair' : '';
    setText(this.tickCount, `Tick ${session.world.state.tick}`);
    this.question.hidden = !control.isAsking;
    this.sandboxNotice.hidden = !control.isSandbox;
    for (const [index, tab] of TABS.entries()) {
      this.tabButtons[index].ariaPressed = String(tab === this.tab);
      this.tabButtons[index].disabled = tab.isSecret === true && !control.isLocal;
    }
    const waitsForMove =
      control.isFrozen && this.app.session?.isTurnBased && this.app.session.seats[0] !== BOT;
    setText(
      this.help,
      control.isLocal ? `${this.tab.help} ${waitsForMove ? TEXTS.turns : ''}` : TEXTS.online,
    );
  }

  private showTab(subject: Subject, profiler: Profiler): void {
    const { tick } = subject.session.world.state;
    const { rows, entities = [] } = this.tab.contents({
      subject,
      profiler,
      control: this.control,
      act: (action) => this.control.act(action),
      pick: (picked) => this.pick(picked),
    });
    this.list.show(rows, this.tab.isSecret === true && tick !== this.shown.tick);
    this.marked = entities;
    this.shown = { atMs: performance.now(), tick };
  }

  private get picksNow(): boolean {
    return this.isPicking && this.root.isConnected && this.control.canAct;
  }

  private open(tab: Tab): void {
    const showTab = (): void => {
      this.tab = tab;
    };
    if (tab.isSecret && !this.control.isInspected) this.control.act(showTab);
    else showTab();
  }

  private pick(picked: Picked): void {
    this.control.act(() => {
      if (this.subject) this.subject.picked = picked;
      this.tab = PICKED_TAB;
    });
  }

  private toggleFreeze(): void {
    this.control.act(() => {
      this.control.setFrozen(!this.control.isFrozen);
      this.isPicking ||= this.control.isFrozen;
    });
  }

  private step(): void {
    this.control.act(() => this.control.step());
  }

  private listen(): void {
    const { root, display } = this;
    const refreshSoon = (): void => {
      this.shown.atMs = -Infinity;
    };
    root.addEventListener('click', refreshSoon);
    // A click leaves the keys with the game. Only Tab brings the focus here, and then Space presses a button.
    root.addEventListener('mousedown', (event) => event.preventDefault());
    for (const type of ['keydown', 'keyup'] as const)
      root.addEventListener(type, (event) => PRESSING_KEYS.includes(event.code) && event.stopPropagation());

    const onKey = (event: KeyboardEvent): void => {
      const { code, repeat } = event;
      const isOurs = (code === 'F8' || code === 'F9') && !resolveInput(this.app.model, code, false);
      if (!isOurs || !root.isConnected) return;
      event.preventDefault();
      if (code === 'F9') this.step();
      else if (repeat) return;
      else if (this.control.isAsking) this.control.answer(true);
      else this.toggleFreeze();
      refreshSoon();
    };
    const onPress = (event: PointerEvent): void => {
      const { subject } = this;
      if (!subject || !this.picksNow || event.target !== display.canvas || event.button !== 0) return;
      // A finger on the stick is steering.
      if (event.pointerType !== 'mouse' && !this.control.isFrozen) return;
      if (subject.session.definition.presentation?.handlesTouch) event.stopImmediatePropagation();
      const { left, top } = display.canvas.getBoundingClientRect();
      const { cssPerPixel } = display.viewport;
      const [x, y] = [(event.clientX - left) / cssPerPixel, (event.clientY - top) / cssPerPixel];
      this.pick(subject.picker.pickAt(x, y, subject.picked?.entity ?? NO_ENTITY));
      refreshSoon();
    };
    addEventListener('keydown', onKey, { capture: true });
    display.canvas.addEventListener('pointerdown', onPress, { capture: true });
  }
}
