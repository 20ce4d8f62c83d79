// The shell is everything round a game: the menus, the settings, saves, replays and online rooms. It is built like an
// Elm program. `update` turns a message into the next model and some commands, `screenOf` turns the model into
// widgets, and the App runs the two on a Driver, handing each command to the service that does such work.

import { clamp } from '../core/numbers.ts';
import { LONGEST_FRAME_MS } from '../engine/tick-clock.ts';
import type { LazyMode, ModeDefinition } from '../modes/mode-definition.ts';
import { Scene } from '../scene/scene.ts';
import { ONE_COLUMN_METRICS } from '../scene/text/text-screen.ts';
import type { ProfileFlags } from '../scene/view.ts';
import { t } from '../text/messages.ts';
import { dayAt } from './dates.ts';
import { resolveInput } from './devices/bindings.ts';
import { ControlRouter } from './devices/control-router.ts';
import { HeldControls } from './devices/held-controls.ts';
import type { Driver, DriverListener, Mix } from './driver.ts';
import type { DriverMessage, LinkParameters } from './driver-messages.ts';
import { GameHost, type ResumedGame } from './game/game-host.ts';
import type { LocalSession } from './game/local-session.ts';
import { gameOfLink } from './game/new-games.ts';
import { ProfilerOverlay } from './game/profiler-overlay.ts';
import type { AppFrame, Session } from './game/session.ts';
import { LanguageLoader } from './loading/language-loader.ts';
import { ModeLoader } from './loading/mode-loader.ts';
import { modesOfLink } from './loading/needed-modes.ts';
import { drawTitleScene } from './menus/title-scene.ts';
import type { Command, Message, Model, ModelPort } from './model.ts';
import { OnlineController } from './online/online-controller.ts';
import { ReplayController } from './replay/replay-controller.ts';
import { forReplay } from './replay/state.ts';
import { isEntryKey } from './saves/entry.ts';
import { SaveService } from './saves/save-service.ts';
import { needsEntries } from './saves/update.ts';
import { controlOf, type Screen } from './screen.ts';
import { isDocumentName } from './storage/player-data.ts';
import { PlayerDataStore } from './storage/player-data-store.ts';
import { FULL_SPEED, LOUDEST } from './storage/settings.ts';
import { StorageQueue } from './storage/storage.ts';
import { Timers } from './timers.ts';
import { news } from './ui/notice.ts';
import type { Page } from './ui/page.ts';
import { currentInfo } from './ui/widgets.ts';
import { firstModel, update } from './update.ts';
import { screenOf } from './view.ts';

/** The share of its volume that the music keeps on each page. The fanfares need quiet. */
const MUSIC_LEVELS: Partial<Record<Page, number>> = { paused: 0.4, confirm: 0.4, ending: 0, ended: 0.4 };
const PLAYER_ACTIONS: readonly DriverMessage['kind'][] = [
  'control',
  'pointer',
  'wheel',
  'focused',
  'pressed',
  'picked',
];

export class App implements DriverListener, ModelPort {
  model: Model;
  /** Resolves once what is stored has been read, and the link has been followed. */
  readonly loaded: Promise<void>;
  readonly modeLoader: ModeLoader;
  readonly games: GameHost;
  readonly saves: SaveService;
  readonly replays: ReplayController;
  readonly profiler: ProfilerOverlay;
  readonly languageLoader: LanguageLoader;
  private readonly online: OnlineController;
  private readonly playerData: PlayerDataStore;
  private readonly storageQueue: StorageQueue;
  private readonly driver: Driver;
  private readonly scene = new Scene();
  private readonly controls = new HeldControls();
  private readonly controlRouter = new ControlRouter(this, this.controls, {
    screen: () => this.screen,
    isTurnBased: () => this.session?.isTurnBased ?? false,
    closeOverlay: () => this.games.closeOverlay(),
  });
  private readonly timers = new Timers((message) => this.dispatch(message));
  private readonly mix: Mix = { tune: undefined, musicVolume: 0, effectsVolume: 0 };
  private readonly appFrame: AppFrame = {
    intervalMs: 0,
    elapsedMs: 0,
    isRunning: false,
    speed: 1,
    shakes: true,
  };
  private screen: Screen;
  private usualTune: Mix['tune'];
  /** What the last frame showed. */
  private shownScreen: Screen;
  private lastFrameMs: number | undefined;

  constructor(driver: Driver, modes: readonly (ModeDefinition | LazyMode)[], link: LinkParameters) {
    const profileFlags: ProfileFlags = {
      has: (name) => this.model.profile.marks.includes(name),
      set: (name, isSet) => {
        if (profileFlags.has(name) !== isSet) this.dispatch({ kind: 'flagSet', name, isSet });
      },
    };
    const context = { controls: this.controls, scene: this.scene, profileFlags };
    const resume = (resumed: ResumedGame): void => this.games.resume(resumed);
    this.driver = driver;
    this.languageLoader = new LanguageLoader(driver, this);
    this.languageLoader.activate();
    this.scene.textScreen = driver.textScreen;
    this.model = firstModel(modes, dayAt(driver.date()));
    this.screen = this.shownScreen = screenOf(this.model);
    this.storageQueue = new StorageQueue(driver.storage);
    this.playerData = new PlayerDataStore(this.storageQueue, {
      current: () => this.model,
      adopt: (stored) => this.dispatch({ kind: 'loaded', stored }),
      notify: (notice) => this.notify(notice),
    });
    this.modeLoader = new ModeLoader(this, modes);
    this.saves = new SaveService(driver, this, this.storageQueue, this.modeLoader, resume);
    this.games = new GameHost(driver, this, context, this.saves);
    this.replays = new ReplayController(driver, this, context, {
      current: () => this.games.real?.game,
      resume,
    });
    this.online = new OnlineController(driver, this, this.saves.store, (match) => this.games.join(match));
    this.profiler = new ProfilerOverlay(driver, this.scene);
    this.adopt(this.model);
    this.loaded = this.load(link);
    driver.storage.watch((key) => this.noteStorageChange(key));
    driver.start(this);
  }

  /** The game that runs on this machine, if one is open. */
  get session(): LocalSession | undefined {
    return this.games.local;
  }

  /** What the scene shows: a replay, or else the open game. */
  get shownSession(): Session | undefined {
    return this.replays.session ?? this.games.session;
  }

  message(message: DriverMessage): void {
    this.languageLoader.activate();
    if (this.isStalePress(message)) return;
    if (this.modeLoader.isWaiting && this.dropsWhileLoading(message)) return;
    if (PLAYER_ACTIONS.includes(message.kind)) this.replays.noteTouch();
    if (message.kind === 'interrupted' || message.kind === 'unplugged') this.controlRouter.releaseAll();
    if (message.kind === 'control')
      this.controlRouter.handle(message.code, message.down, message.repeat ?? false);
    else if (message.kind === 'pointer' && message.buttons !== 0 && this.model.page === 'clip')
      this.dispatch(forReplay({ kind: 'stopClip' }));
    else if (message.kind === 'pointer' || message.kind === 'wheel' || message.kind === 'pointerGone')
      this.games.point(message);
    else this.dispatch(message);
    if (message.kind !== 'interrupted') return;
    this.modeLoader.noteInterruption();
    this.online.keeper?.save();
    // The platform may stop before any write ends.
    this.saves.store.keepRecoveryCopies();
    this.playerData.keepRecoveryCopies();
  }

  frame(nowMs: number, width: number, height: number, zoom: number, pixelRatio = 1): void {
    const { scene, appFrame: frame } = this;
    this.languageLoader.activate();
    this.profiler.beginFrame(this.model.profiler, this.games.session);
    frame.intervalMs = nowMs - (this.lastFrameMs ?? nowMs);
    frame.elapsedMs = clamp(frame.intervalMs, 0, LONGEST_FRAME_MS);
    this.lastFrameMs = nowMs;
    this.timers.advance(frame.elapsedMs);
    this.modeLoader.advance(frame.elapsedMs);
    this.controlRouter.advance(frame.elapsedMs);
    this.games.advance(frame);
    this.online.keeper?.advance(frame.elapsedMs);
    this.replays.advance(frame);

    const { model, shownSession } = this;
    scene.clear();
    scene.width = width;
    scene.height = height;
    scene.zoom = zoom;
    scene.metrics = this.driver.textMetrics ?? (this.driver.textScreen ? ONE_COLUMN_METRICS : scene.metrics);
    scene.pixelRatio = pixelRatio;
    if (shownSession) shownSession.draw(frame);
    // The cavern stands still behind a dialog, as a paused game does.
    else
      drawTitleScene(scene, this.screen.layout === 'dialog' ? 0 : this.timers.nowMs, model.page === 'title');
    this.profiler.draw(shownSession, this.screen);
    this.mix.tune = model.page === 'farewell' ? undefined : (shownSession?.view.tune?.() ?? this.usualTune);
    this.shownScreen = this.screen;
    this.driver.show(this.screen, scene, this.mix);
    scene.sounds.clear();
    scene.shakePixels = 0;
    this.profiler.endFrame();
  }

  /** Pauses and saves the game, for a platform that is about to stop. */
  putAway(): Promise<void> {
    try {
      this.message({ kind: 'interrupted' });
    } finally {
      // After a fault, the pause may not get that far.
      this.saves.autosaver.save();
    }
    return this.storageQueue.settle();
  }

  dispatch(message: Message): void {
    this.languageLoader.activate();
    const [model, ...commands] = update(this.model, message);
    // Most presses during play change nothing here, and must not cost a new screen.
    if (model !== this.model) this.adopt(model);
    for (const command of commands) this.run(command);
  }

  private notify(notice: string): void {
    this.dispatch({ kind: 'notify', notice });
  }

  /** A view reads the profile as it starts, so a link's game waits for the storage. */
  private async load(link: LinkParameters): Promise<void> {
    const language = this.playerData.open(() => this.languageLoader.start(link.lang));
    await Promise.all([language, this.saves.store.recover()]);
    await this.openLink(link);
    if (needsEntries(this.model)) await this.saves.run({ kind: 'listEntries' });
  }

  private openLink(link: LinkParameters): Promise<void> {
    const retry: Message = { kind: 'openLink', parameters: link };
    return this.modeLoader.runWith(modesOfLink(this.model, link), retry, async () => {
      const linked = gameOfLink(this.model, link);
      const isResumed = linked?.kind === 'game' && (await this.saves.resumeAfterReload());
      if (linked && !isResumed) this.dispatch(linked);
    });
  }

  /** Whether a press was aimed at a screen that has gone since the last frame. The next may have a widget of that name. */
  private isStalePress(message: DriverMessage): boolean {
    const { shownScreen, screen } = this;
    if (message.kind !== 'pressed' && message.kind !== 'picked') return false;
    return shownScreen.stage !== screen.stage && controlOf(shownScreen, message.widget) !== undefined;
  }

  /** Whether the message is a press, which would land on something not yet shown. The back key gives up the wait. */
  private dropsWhileLoading(message: DriverMessage): boolean {
    if (message.kind === 'pointer') return message.buttons !== 0;
    if (message.kind !== 'control') return message.kind === 'pressed' || message.kind === 'picked';
    if (!message.down) return false;
    const intent = resolveInput(this.model, message.code, true)?.intent;
    if (intent === 'back' || intent === 'pause') this.modeLoader.cancel();
    return true;
  }

  private noteStorageChange(key: string): void {
    if (isDocumentName(key)) this.playerData.reload(key);
    if (!isEntryKey(key)) return;
    this.saves.store.forget(key);
    if (needsEntries(this.model)) this.saves.run({ kind: 'listEntries' });
  }

  private adopt(model: Model): void {
    const before = this.model;
    const { page, settings } = model;
    this.model = model;
    this.screen = screenOf(model);
    this.scene.preferences = this.screen.deviceConfig.preferences;
    this.usualTune = currentInfo(model).tune;
    this.mix.musicVolume = (settings.music / LOUDEST) * (MUSIC_LEVELS[page] ?? 1);
    this.mix.effectsVolume = settings.effects / LOUDEST;
    this.appFrame.isRunning = page === 'playing';
    this.appFrame.speed = settings.speed / FULL_SPEED;
    this.appFrame.shakes = settings.shakes;
    this.saves.autosaver.noteGame(model.game);
    this.languageLoader.follow(model);
    if (before.playback && !model.playback) this.replays.close();
    if (before.saves.trouble && !model.saves.trouble) this.playerData.retry();
    if (page === before.page) return;
    this.session?.view.ui?.handlePointer?.({ kind: 'pointerGone' });
    // The press that closed a menu must not drop a bomb as well.
    if (page === 'playing') this.controls.consumePresses();
    else this.saves.autosaver.save();
  }

  private run(command: Command): void {
    const { driver } = this;
    switch (command.kind) {
      case 'game':
        this.games.run(command.inner);
        break;
      case 'saves':
        this.saves.run(command.inner);
        break;
      case 'replay':
        this.replays.run(command.inner);
        break;
      case 'online':
        this.online.run(command.inner);
        break;
      case 'save':
        this.playerData.save(command.name);
        break;
      case 'wait':
        this.timers.start(command.name, command.ms, command.reply);
        break;
      case 'sound':
        this.scene.play(command.sound);
        break;
      case 'askForFile':
        driver.askForFile();
        break;
      case 'openWorkshop':
        driver.openWorkshop?.();
        break;
      case 'packRequest':
        driver.onPackRequest?.(command.request);
        break;
      case 'loadModes':
        this.modeLoader.runWith(command.ids, command.reply, () => this.dispatch(command.reply));
        break;
      case 'openLink':
        this.openLink(command.parameters);
        break;
      case 'followLink':
        driver.followLink(command.parameters);
        break;
      case 'showLink':
        driver.showLink?.(command.parameters);
        break;
      case 'shareLink':
        driver.shareLink(command.parameters).then(
          () => this.dispatch(news(t('notice-link-copied'))),
          () => this.notify(t('notice-clipboard-blocked')),
        );
        break;
    }
  }
}
