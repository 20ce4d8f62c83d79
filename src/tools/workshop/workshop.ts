// The workshop is a set of editors beside the running game: shaders, sprites, content, rules, levels, and a pack of them.
//
// This file is its window, with the tabs, the routing of keys and dropped files, and the frame loop. Each tab is a
// `Pane`. A pane writes files to the `ChangeSet`, which stores them and lays them over the served ones. The game then
// loads them as it would any others, and the pane is refreshed from the result.
import { isShaderPath } from '../../assets/asset-bundle.ts';
import { assetsIn } from '../../assets/asset-paths.ts';
import { element } from '../dom.ts';
import { ContentPane } from './content/content-pane.ts';
import { GameRunner } from './game-runner.ts';
import { fitGameView, GameToolbar } from './game-toolbar.ts';
import type { Workshop, WorkshopHost } from './host.ts';
import { LevelsPane } from './levels/levels-pane.ts';
import { openFiles } from './open-files.ts';
import { PackPane } from './pack/pack-pane.ts';
import { RefusalBar } from './refusal-bar.ts';
import { RulesPane } from './rules/rules-pane.ts';
import { ShadersPane } from './shaders/shaders-pane.ts';
import { isSoundFile } from './sounds/sound-files.ts';
import { tryReadSheet } from './sprites/drawing.ts';
import { pixelText } from './sprites/pixel-text.ts';
import { SpritesPane } from './sprites/sprites-pane.ts';
import { box, button, iconButton, isTyping, setPressed } from './widgets/controls.ts';
import { MapView } from './widgets/map-view.ts';
import { type Pane, Workspace } from './workspace.ts';

const TAB_FONT = 'ui/font-bold';

class WorkshopWindow implements Workshop {
  private readonly root = element('section', { className: 'workshop', ariaLabel: 'Workshop', tabIndex: -1 });
  private readonly workspace: Workspace;
  private readonly runner: GameRunner;
  private readonly toolbar: GameToolbar;
  private readonly panes: readonly Pane[];
  private readonly tabs: readonly HTMLElement[];
  private readonly count = element('b');
  private readonly shaderRecoveryBar: HTMLElement;
  private readonly shaderRecoveryText = element('p', { role: 'alert' });
  private readonly refusalBar: RefusalBar;
  private readonly gameElement: HTMLElement;
  private pane: Pane;
  private isTicking = false;

  constructor(workspace: Workspace) {
    const { host } = workspace;
    const runner = new GameRunner(workspace);
    const map = new MapView(host);
    const content = new ContentPane(workspace, runner);
    const onFiles = (files: File[], target?: EventTarget | null): Promise<void> =>
      workspace.reportErrors(() =>
        files.length > 0 && files.every(isSoundFile)
          ? content.sounds.openFiles(files, target)
          : openFiles(files, { workspace, sprites, levels }),
      );
    const sprites: SpritesPane = new SpritesPane(workspace, map, onFiles);
    const levels: LevelsPane = new LevelsPane(workspace, runner, map, onFiles);
    this.workspace = workspace;
    this.runner = runner;
    this.toolbar = new GameToolbar(workspace, runner);
    this.panes = [
      new ShadersPane(workspace),
      sprites,
      content,
      new RulesPane(workspace, runner),
      levels,
      new PackPane(workspace, onFiles),
    ];
    this.pane = this.panes[0];
    this.gameElement = host.art.display.canvas.parentElement as HTMLElement;
    this.refusalBar = new RefusalBar(workspace);
    this.shaderRecoveryBar = this.createShaderRecoveryBar();

    const font = tryReadSheet(TAB_FONT, workspace.changeSet.served);
    this.tabs = this.panes.map((pane) =>
      button(pixelText(font, pane.title), () => this.selectTab(pane), 'tab'),
    );
    this.tabs.at(-1)?.append(this.count);
    const close = iconButton('close', 'Close the workshop (F4)', () => this.close());
    this.root.dataset.tool = '';
    this.root.append(
      box(
        'side',
        element('nav', {}, ...this.tabs, close),
        this.shaderRecoveryBar,
        ...this.panes.map(({ main }) => main),
        workspace.toast.root,
      ),
      box('under', this.toolbar.bar, this.refusalBar.root, ...this.panes.map(({ dock }) => dock)),
      box('over-game', sprites.gameOverlay, this.toolbar.resumeButton),
      workspace.dialog.root,
    );
    for (const { main, dock } of this.panes) {
      main.classList.add('main');
      dock.classList.add('dock');
    }
    workspace.reveal = (path, place) =>
      this.show(this.panes.find((pane) => pane.reveal?.(path, place)) ?? this.pane);
    workspace.refreshPanes = () => this.refresh();
    runner.onStart = () => this.refresh();
    host.art.listeners.add(() => this.refresh());
    addEventListener('resize', () => this.refresh());
    this.routeKeys();
    this.acceptDrops(onFiles);
  }

  private get isOpen(): boolean {
    return this.root.isConnected;
  }

  open(): void {
    if (!this.isOpen) document.body.append(this.root);
    this.workspace.host.art.display.overrideFit(fitGameView);
    this.runner.onOpen();
    void this.workspace.useContent(true);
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
    const { display } = this.workspace.host.art;
    this.workspace.dialog.cancel();
    this.root.remove();
    display.overrideFit();
    display.canvas.classList.remove('smoothed');
    this.runner.onClose();
    this.dropContentAfterTrial();
  }

  /** A trial that is played on keeps the changed content for its restarts. Any game after it has the game's own. */
  private dropContentAfterTrial(): void {
    if (this.isOpen) return;
    if (this.workspace.host.app.model.game?.isCustom)
      requestAnimationFrame(() => this.dropContentAfterTrial());
    else void this.workspace.useContent(false);
  }

  /** Clears the last tab's message, which would cover this tab's controls. */
  private selectTab(pane: Pane): void {
    if (pane !== this.pane) this.workspace.toast.clearInfo();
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
    // In a small window the tabs share one scroll position.
    if (isNew) for (const scroller of [this.root, ...this.root.children]) scroller.scrollTop = 0;
  }

  private refresh(): void {
    if (!this.isOpen) return;
    this.count.textContent = String(assetsIn(this.workspace.changeSet.changes).length || '');
    const { areShadersDisabled, haveShadersHung } = this.workspace.host.art;
    const why = haveShadersHung ? 'The graphics stopped last time, so your shaders are' : 'Your shaders are';
    const text = `${why} switched off. You can mend them here first.`;
    this.shaderRecoveryBar.hidden = !areShadersDisabled;
    // A screen reader would repeat an alert that is written again.
    if (this.shaderRecoveryText.textContent !== text) this.shaderRecoveryText.textContent = text;
    this.runner.followChanges();
    this.toolbar.refresh();
    this.refusalBar.refresh();
    this.pane.refresh();
  }

  private tick(nowMs: number): void {
    this.isTicking = this.isOpen;
    if (!this.isOpen) return;
    requestAnimationFrame((nextMs) => this.tick(nextMs));
    const { root, runner } = this;
    // The browser drops the focus when the control that had it is replaced, so it is put back on every frame.
    const hasFocus = root.contains(document.activeElement);
    if (runner.gameHasFocus && hasFocus) (document.activeElement as HTMLElement).blur();
    else if (!runner.gameHasFocus && !hasFocus) root.focus();
    root.classList.toggle('game-has-focus', runner.gameHasFocus);
    runner.animate(nowMs);
    this.toolbar.animate();
    this.pane.animate?.(nowMs);
  }

  /** The game listens on the window, so a key that stops here never steers it. */
  private routeKeys(): void {
    const { root, runner } = this;
    root.addEventListener('keydown', (event) => {
      // F3 goes on to the game, and opens the inspector.
      if (event.code === 'F3' && !event.defaultPrevented) return;
      event.stopPropagation();
      if (!isTyping(event) && this.pane.handleKey?.(event)) event.preventDefault();
    });
    root.addEventListener('keyup', (event) => {
      event.stopPropagation();
      // The key may have been pressed while the game had the focus, and the game must see it released.
      this.workspace.host.app.message({ kind: 'control', code: event.code, down: false });
    });
    for (const type of ['pointerdown', 'focusin'])
      root.addEventListener(type, () => (runner.gameHasFocus = false));
    this.gameElement.addEventListener('pointerdown', () => {
      runner.focusGame();
      if (root.contains(document.activeElement)) (document.activeElement as HTMLElement).blur();
    });
  }

  /** Captures files dropped anywhere in the window, before the game or the code editor sees them. */
  private acceptDrops(onFiles: (files: File[], target: EventTarget | null) => unknown): void {
    const listener = (event: DragEvent): void => {
      if (!this.isOpen || !event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      event.stopPropagation();
      this.root.classList.toggle('drop-target', event.type === 'dragover');
      if (event.type === 'drop') onFiles([...event.dataTransfer.files], event.target);
    };
    for (const type of ['dragover', 'dragleave', 'drop'] as const)
      addEventListener(type, listener, { capture: true });
  }

  private createShaderRecoveryBar(): HTMLElement {
    const { workspace } = this;
    const { art } = workspace.host;
    const reset = (): void => {
      workspace.reset(Object.keys(workspace.changeSet.changes).filter(isShaderPath), 'your shaders');
      // The game must have dropped them before it is let draw with changed shaders again.
      void workspace.redraw().then(() => art.enableShaders());
    };
    return box(
      'notice bad',
      this.shaderRecoveryText,
      button('Try them again', () => art.enableShaders()),
      button('Reset them', reset),
    );
  }
}

export async function createWorkshop(host: WorkshopHost): Promise<Workshop> {
  const workspace = new Workspace(host, await host.ownDefinitions());
  // Another tab may have changed the stored work since this page loaded.
  await workspace.changeSet.sync();
  await workspace.useContent(true);
  return new WorkshopWindow(workspace);
}
