import { InputError } from '../core/input-error.ts';
import { clamp } from '../core/numbers.ts';
import type { Game } from '../engine/game.ts';
import { LONGEST_FRAME_MS } from '../engine/tick-clock.ts';
import { definitionOf, type ModeDefinition } from '../modes/mode-definition.ts';
import type { LiveMatch } from '../net/client/live-match.ts';
import { Scene } from '../scene/scene.ts';
import type { Marks } from '../scene/view.ts';
import { dayAt } from './dates.ts';
import { DIRECTIONS, meaningOf } from './devices/bindings.ts';
import { HeldControls } from './devices/held-controls.ts';
import { catches } from './devices/rebinding.ts';
import { device } from './devices/state.ts';
import type { Driver, DriverListener, DriverMessage, LinkParameters, Mix } from './driver.ts';
import { Table } from './game/game-host.ts';
import type { Session, Surroundings } from './game/local-session.ts';
import { drawTitleScene } from './menus/title-scene.ts';
import type { Command, Message, Model, StoredName, Subscription, Update } from './model.ts';
import { Visitor } from './online/online-controller.ts';
import type { MatchSession } from './online/online-session.ts';
import type { Notes } from './saves/notes.ts';
import { Keeper } from './saves/save-service.ts';
import { isEntryKey } from './saves/save-store.ts';
import type { Screen } from './screen.ts';
import { load, type StoreFormat, save } from './storage/documents.ts';
import { PROFILE_FORMAT } from './storage/profile.ts';
import { RECORDS_FORMAT } from './storage/records.ts';
import { LOUDEST, SETTINGS_FORMAT } from './storage/settings.ts';
import { Timers } from './timers.ts';
import { init, subscriptions, update } from './update.ts';
import { screenOf } from './view.ts';

const FORMATS: Readonly<Record<StoredName, StoreFormat<unknown>>> = {
  settings: SETTINGS_FORMAT,
  records: RECORDS_FORMAT,
  profile: PROFILE_FORMAT,
};
/** The share of its volume that the music keeps on each page. The fanfares need quiet. */
const MUSIC_LEVELS: Partial<Record<Model['page'], number>> = { paused: 0.4, ending: 0, ended: 0.4 };

const LISTING_PAGES: readonly Model['page'][] = ['title', 'saves', 'saveAs', 'replays'];

/** Does something that the player's input may make impossible, and returns why if it does. */
function refusalOf(attempt: () => void): string | undefined {
  try {
    attempt();
    return undefined;
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

/** Runs the shell on a driver: feeds messages to `update`, carries out its commands and keeps its subscriptions. */
export class App implements DriverListener {
  model: Model;
  readonly surroundings: Surroundings;
  readonly keeper: Keeper;
  private readonly table: Table;
  private readonly visitor: Visitor;
  /** Resolves once what is stored has been read. */
  loaded: Promise<void> | undefined;
  private screen: Screen;
  private readonly driver: Driver;
  private readonly scene = new Scene();
  private readonly controls = new HeldControls();
  private readonly mix: Mix = { tune: undefined, musicVolume: 0, effectsVolume: 0 };
  private readonly timers = new Timers((message) => this.dispatch(message));
  /** The running subscriptions, each with the way to stop it. */
  private readonly subscribed = new Map<Subscription, () => void>();
  private readonly marks: Marks = {
    has: (name) => this.model.profile.marks.includes(name),
    set: (name, isSet) => {
      if (this.marks.has(name) !== isSet) this.dispatch({ kind: 'marked', name, isSet });
    },
  };
  private usualTune: Mix['tune'];
  private lastFrameMs: number | undefined;

  constructor(driver: Driver, definitions: readonly ModeDefinition[], link: LinkParameters) {
    const first = init(definitions, link, dayAt(driver.date()));
    this.driver = driver;
    this.scene.textScreen = driver.textScreen;
    this.surroundings = { controls: this.controls, scene: this.scene, marks: this.marks };
    this.keeper = new Keeper(driver, this);
    this.table = new Table(driver, this);
    this.visitor = new Visitor(driver, this);
    this.model = first[0];
    this.screen = screenOf(this.model);
    this.adopt(this.model);
    this.apply(first);
    driver.start(this);
  }

  get session(): Session | undefined {
    return this.table.session;
  }

  get online(): MatchSession | undefined {
    return this.table.online;
  }

  join(match: LiveMatch): void {
    this.table.join(match);
  }

  resume(game: Game, notes: Notes, id?: string): void {
    this.table.resume(game, notes, id);
  }

  message(message: DriverMessage): void {
    this.keeper.projector.noteTouch();
    if (message.kind === 'interrupted' || message.kind === 'unplugged') this.controls.releaseAll();
    if (message.kind === 'control') this.control(message.code, message.down, message.repeat ?? false);
    else if (message.kind === 'pointer' || message.kind === 'wheel' || message.kind === 'pointerGone')
      this.table.point(message);
    else this.dispatch(message);
  }

  frame(nowMs: number, width: number, height: number, zoom: number): void {
    const startedMs = this.table.monitor ? this.driver.now() : 0;
    const intervalMs = nowMs - (this.lastFrameMs ?? nowMs);
    const elapsedMs = clamp(intervalMs, 0, LONGEST_FRAME_MS);
    this.lastFrameMs = nowMs;
    this.timers.advance(elapsedMs);
    const gameMs = this.table.advance(intervalMs, elapsedMs);

    const { scene, model } = this;
    scene.clear();
    scene.width = width;
    scene.height = height;
    scene.zoom = zoom;
    if (!this.keeper.projector.showReplay(elapsedMs) && !this.table.draw(gameMs))
      drawTitleScene(scene, this.timers.nowMs, model.page === 'title');
    const view = (this.keeper.viewer ?? this.table.open)?.view;
    this.mix.tune = model.page === 'farewell' ? undefined : (view?.tune?.() ?? this.usualTune);
    this.driver.show(this.screen, scene, this.mix);
    scene.sounds.clear();
    scene.joltPixels = 0;
    this.table.monitor?.noteFrame(
      intervalMs,
      this.driver.now() - startedMs,
      this.table.open?.world.state.tick ?? 0,
    );
  }

  private control(code: string, down: boolean, isRepeat: boolean): void {
    const isOnMenu = this.screen.focus !== '';
    const meaning = meaningOf(this.model, code, isOnMenu);
    if (!down) this.controls.release(code);
    else if (catches(this.model, code)) {
      if (!isRepeat) this.dispatch(device({ kind: 'caught', code }));
    } else if (meaning) {
      this.controls.press(code, meaning, isRepeat);
      // A held key may run through a menu, but must not press one button after another.
      if (!isRepeat || (isOnMenu && DIRECTIONS.includes(meaning.intent)))
        this.dispatch({ kind: 'intent', ...meaning });
    }
  }

  /** Pauses and saves the game, for a platform that is about to stop. */
  putAway(): Promise<void> {
    try {
      this.message({ kind: 'interrupted' });
    } finally {
      // After a fault, the pause may not get that far.
      this.keeper.autosaver.save(this.model.game);
    }
    return this.keeper.autosaver.settled;
  }

  /** Public for the workshop, which starts and pauses games. */
  dispatch(message: Message): void {
    this.apply(update(this.model, message));
  }

  private apply([model, ...commands]: Update): void {
    // Most presses during play change nothing here, and must not cost a new screen.
    if (model !== this.model) this.adopt(model);
    for (const command of commands) this.run(command);
  }

  private adopt(model: Model): void {
    const isNewPage = model.page !== this.model.page;
    this.model = model;
    if (isNewPage) this.turnPage(model);
    this.screen = screenOf(model);
    this.scene.comfort = this.screen.outfit.comfort;
    this.usualTune = definitionOf(model.definitions, model.variant.mode).tune;
    this.mix.musicVolume = (model.settings.music / LOUDEST) * (MUSIC_LEVELS[model.page] ?? 1);
    this.mix.effectsVolume = model.settings.effects / LOUDEST;
    this.subscribe(subscriptions(model));
  }

  private turnPage({ page, game }: Model): void {
    const { keeper } = this;
    this.session?.view.point?.({ kind: 'pointerGone' });
    if (page === 'ending') keeper.autosaver.retire();
    else if (page !== 'playing') keeper.autosaver.save(game);
    if (LISTING_PAGES.includes(page)) keeper.run({ kind: 'listEntries' });
  }

  private subscribe(wanted: readonly Subscription[]): void {
    for (const [subscription, stop] of this.subscribed) {
      if (wanted.includes(subscription)) continue;
      stop();
      this.subscribed.delete(subscription);
    }
    for (const subscription of wanted) {
      if (!this.subscribed.has(subscription)) this.subscribed.set(subscription, this.begin(subscription));
    }
  }

  private begin(subscription: Subscription): () => void {
    switch (subscription) {
      case 'ticks':
        // The press that closed the menu must not drop a bomb as well.
        this.controls.settle();
        return () => {};
      case 'timings':
        this.table.setMonitoring(true);
        return () => this.table.setMonitoring(false);
      case 'storage':
        return this.driver.storage.watch((name) => {
          if (name in FORMATS) this.dispatch({ kind: 'storageChanged', name: name as StoredName });
          if (isEntryKey(name) && LISTING_PAGES.includes(this.model.page))
            this.keeper.run({ kind: 'listEntries' });
        });
    }
  }

  private run(command: Command): void {
    const { driver, model } = this;
    const notify = (notice: string | undefined): void => {
      if (notice) this.dispatch({ kind: 'notify', notice });
    };
    switch (command.kind) {
      case 'startGame':
        notify(refusalOf(() => this.table.startGame(command)));
        break;
      case 'library':
        this.keeper.run(command.inner);
        break;
      case 'online':
        this.visitor.run(command.inner);
        break;
      case 'tellView':
        this.table.tell(command.intent);
        break;
      case 'order':
        this.session?.order(command.input);
        break;
      case 'askForFile':
        driver.askForFile();
        break;
      case 'openWorkshop':
        driver.openWorkshop?.();
        break;
      case 'exportBoard':
        notify(refusalOf(() => this.table.exportBoard(command.ending)));
        break;
      case 'reseat':
        this.table.open?.seat(command.seat, command.controller);
        break;
      case 'followLink':
        driver.followLink(command.parameters);
        break;
      case 'showLink':
        driver.showLink?.(command.parameters);
        break;
      case 'dropGame':
        this.table.clear();
        break;
      case 'load':
        this.loaded = Promise.all([this.loaded, load(driver.storage, FORMATS[command.name])]).then(
          ([, { data, problem }]) => {
            if (data) this.dispatch({ kind: 'loaded', stored: { [command.name]: data } });
            notify(problem);
            if (command.after) this.dispatch(command.after);
          },
        );
        break;
      case 'save':
        save(driver.storage, FORMATS[command.name], model[command.name]).then(notify);
        break;
      case 'wait':
        this.timers.start(command.name, command.ms, command.reply);
        break;
      case 'sound':
        this.scene.play(command.sound);
        break;
      case 'shareLink':
        driver.shareLink(command.parameters).then(
          () => notify('Link copied'),
          () => notify('The clipboard is blocked. Right-click the button to copy its link.'),
        );
        break;
    }
  }
}
