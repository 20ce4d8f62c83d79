import { isShaderPath } from '../../assets/asset-bundle.ts';
import { element } from '../dom.ts';
import { Desk, type Pane } from './desk.ts';
import { takeFiles } from './drops.ts';
import type { Host, Workshop } from './host.ts';
import { LevelsPane } from './levels/pane.ts';
import { ChangesPane, changeList } from './pack/pane.ts';
import { box, button, iconButton, isTyping, setPressed } from './parts/controls.ts';
import { MapView } from './parts/map-view.ts';
import { pixelText } from './parts/pixel-text.ts';
import { Player } from './player.ts';
import { RulesPane } from './rules/pane.ts';
import { ShadersPane } from './shaders/pane.ts';
import { SpritesPane } from './sprites/pane.ts';
import { fitStage, Stage } from './stage.ts';

/** The frame round the game: its tabs, its keys and its clock. */
class Frame implements Workshop {
  private readonly root = element('section', { className: 'workshop', ariaLabel: 'Workshop', tabIndex: -1 });
  private readonly desk: Desk;
  private readonly player: Player;
  private readonly stage: Stage;
  private readonly panes: readonly Pane[];
  private readonly tabs: readonly HTMLElement[];
  private readonly count = element('b');
  private readonly rescue: HTMLElement;
  private readonly gameElement: HTMLElement;
  private pane: Pane;
  private isTicking = false;

  constructor(host: Host) {
    const desk = new Desk(host);
    const player = new Player(desk);
    const map = new MapView(host);
    const take = (files: File[]): Promise<void> =>
      desk.attempt(() => takeFiles(files, { desk, sprites, levels }));
    const sprites: SpritesPane = new SpritesPane(desk, map, take);
    const levels: LevelsPane = new LevelsPane(desk, player, map, take);
    this.desk = desk;
    this.player = player;
    this.stage = new Stage(desk, player);
    this.panes = [
      new ShadersPane(desk),
      sprites,
      new RulesPane(desk, player),
      levels,
      new ChangesPane(desk, take),
    ];
    this.pane = this.panes[0];
    this.gameElement = host.art.display.canvas.parentElement as HTMLElement;
    this.rescue = this.rescueBar();

    const font = host.art.display.assets.sheets.get('ui/font-bold');
    this.tabs = this.panes.map((pane) => button(pixelText(font, pane.title), () => this.choose(pane), 'tab'));
    this.tabs.at(-1)?.append(this.count);
    const close = iconButton('close', 'Close the workshop (F4)', () => this.close());
    this.root.dataset.tool = '';
    this.root.append(
      box(
        'side',
        element('nav', {}, ...this.tabs, close),
        this.rescue,
        ...this.panes.map(({ main }) => main),
        desk.toast.root,
      ),
      box('under', this.stage.bar, ...this.panes.map(({ dock }) => dock)),
      box('over-game', sprites.overGame, this.stage.resume),
    );
    for (const { main, dock } of this.panes) {
      main.classList.add('main');
      dock.classList.add('dock');
    }
    desk.reveal = (path) => this.show(this.panes.find((pane) => pane.reveal?.(path)) ?? this.pane);
    player.started = () => this.refresh();
    host.art.listeners.add(() => this.refresh());
    addEventListener('resize', () => this.refresh());
    this.guardKeys();
    this.acceptDrops(take);
  }

  private get isOpen(): boolean {
    return this.root.isConnected;
  }

  open(): void {
    if (!this.isOpen) document.body.append(this.root);
    this.desk.host.art.display.lendTo(fitStage);
    this.player.arrive();
    this.root.focus();
    this.show(this.pane);
    if (!this.isTicking) requestAnimationFrame((nowMs) => this.tick(nowMs));
    this.isTicking = true;
  }

  toggle(): void {
    if (this.isOpen) this.close();
    else this.open();
  }

  private close(): void {
    const { display } = this.desk.host.art;
    this.root.remove();
    display.lendTo();
    display.canvas.classList.remove('smoothed');
    this.player.leave();
  }

  /** The last tab's news would lie over this one's controls. */
  private choose(pane: Pane): void {
    if (pane !== this.pane) this.desk.toast.clearNews();
    this.show(pane);
  }

  private show(shown: Pane): void {
    const isNew = shown !== this.pane;
    this.pane = shown;
    this.root.dataset.pane = shown.title;
    for (const [index, pane] of this.panes.entries()) {
      pane.main.hidden = pane.dock.hidden = pane !== shown;
      setPressed(this.tabs[index], pane === shown);
    }
    this.refresh();
    // In a small window, one tab's place would otherwise be the next one's.
    if (isNew) for (const scroller of [this.root, ...this.root.children]) scroller.scrollTop = 0;
  }

  private refresh(): void {
    if (!this.isOpen) return;
    this.count.textContent = String(changeList(this.desk.changes).length || '');
    this.rescue.hidden = !this.desk.host.art.areShadersHeld;
    this.stage.refresh();
    this.pane.refresh();
  }

  private tick(nowMs: number): void {
    this.isTicking = this.isOpen;
    if (!this.isOpen) return;
    requestAnimationFrame((nextMs) => this.tick(nextMs));
    const { root, player } = this;
    // The focus also falls out when the control that had it is replaced.
    const hasFocus = root.contains(document.activeElement);
    if (player.hasKeys && hasFocus) (document.activeElement as HTMLElement).blur();
    else if (!player.hasKeys && !hasFocus) root.focus();
    root.classList.toggle('game-has-keys', player.hasKeys);
    player.frame(nowMs);
    this.stage.frame();
    this.pane.frame?.(nowMs);
  }

  /** The game listens on the window, so a key that stops here never steers it. */
  private guardKeys(): void {
    const { root, player } = this;
    root.addEventListener('keydown', (event) => {
      event.stopPropagation();
      if (!isTyping(event) && this.pane.press?.(event)) event.preventDefault();
    });
    root.addEventListener('keyup', (event) => {
      event.stopPropagation();
      // It may have gone down while the game had the keys.
      this.desk.host.app.message({ kind: 'control', code: event.code, down: false });
    });
    for (const type of ['pointerdown', 'focusin'])
      root.addEventListener(type, () => (player.hasKeys = false));
    this.gameElement.addEventListener('pointerdown', () => {
      player.giveKeys();
      if (root.contains(document.activeElement)) (document.activeElement as HTMLElement).blur();
    });
  }

  /** Anywhere in the window, and before the game or the editor can take them for their own. */
  private acceptDrops(take: (files: File[]) => unknown): void {
    const listener = (event: DragEvent): void => {
      if (!this.isOpen || !event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      event.stopPropagation();
      this.root.classList.toggle('awaits-drop', event.type === 'dragover');
      if (event.type === 'drop') take([...event.dataTransfer.files]);
    };
    for (const type of ['dragover', 'dragleave', 'drop'] as const)
      addEventListener(type, listener, { capture: true });
  }

  private rescueBar(): HTMLElement {
    const { desk } = this;
    const { art } = desk.host;
    const reset = (): void => {
      desk.reset(Object.keys(desk.changes).filter(isShaderPath), 'your shaders');
      void art.releaseShaders();
    };
    return box(
      'notice bad',
      element(
        'p',
        { role: 'alert' },
        'The graphics stopped last time, so your shaders are switched off. You can mend them here first.',
      ),
      button('Try them again', () => art.releaseShaders()),
      button('Reset them', reset),
    );
  }
}

export const createWorkshop = (host: Host): Workshop => new Frame(host);
