import { clamp } from '../core/numbers.ts';
import { LONGEST_FRAME_MS } from '../engine/tick-clock.ts';
import { type ModePack, packOf } from '../modes/mode-pack.ts';
import { Scene } from '../scene/scene.ts';
import { controllerOf, DIRECTIONS, intentOf } from './bindings.ts';
import type { Driver, DriverListener, DriverMessage, LinkParameters, Mix } from './driver.ts';
import { HeldControls } from './held-controls.ts';
import type { Command, Message, Model, StoredName, Subscription, Update } from './model.ts';
import { Monitor } from './monitor.ts';
import { drawFlowField, drawMonitor } from './monitor-view.ts';
import { screenOf } from './pages/pages.ts';
import { RECORDS_FORMAT } from './records.ts';
import type { Screen } from './screen.ts';
import { Session } from './session.ts';
import { LOUDEST, SETTINGS_FORMAT } from './settings.ts';
import { load, type StoreFormat, save } from './store.ts';
import { drawTitleScene } from './title-scene.ts';
import { init, subscriptions, update } from './update.ts';

const FORMATS: Readonly<Record<StoredName, StoreFormat<unknown>>> = {
  settings: SETTINGS_FORMAT,
  records: RECORDS_FORMAT,
};
/** The share of its volume that the music keeps on each page. The fanfares need quiet. */
const MUSIC_LEVELS: Partial<Record<Model['page'], number>> = { paused: 0.4, ending: 0, ended: 0.4 };

interface Timer {
  readonly dueMs: number;
  readonly reply: Message;
}

/** Runs the shell on a driver: feeds messages to `update`, carries out its commands and keeps its subscriptions. */
export class App implements DriverListener {
  model: Model;
  session: Session | undefined;
  private screen: Screen;
  private readonly driver: Driver;
  private readonly scene = new Scene();
  private readonly controls = new HeldControls();
  private readonly mix: Mix = { tune: undefined, musicVolume: 0, effectsVolume: 0 };
  private readonly timers = new Map<string, Timer>();
  /** The running subscriptions, each with the way to stop it. */
  private readonly subscribed = new Map<Subscription, () => void>();
  /** Counts only the time of frames that were shown. */
  private clockMs = 0;
  /** No timer is due before this. */
  private nextDueMs = Infinity;
  private monitor: Monitor | undefined;
  private lastFrameMs: number | undefined;

  constructor(driver: Driver, packs: readonly ModePack[], link: LinkParameters) {
    const first = init(packs, link);
    this.driver = driver;
    this.model = first[0];
    this.screen = screenOf(this.model);
    this.adopt(this.model);
    this.apply(first);
    driver.start(this);
  }

  message(message: DriverMessage): void {
    if (message.kind === 'interrupted' || message.kind === 'unplugged') this.controls.releaseAll();
    if (message.kind === 'control') this.control(message.code, message.down, message.repeat ?? false);
    else this.dispatch(message);
  }

  frame(nowMs: number, width: number, height: number): void {
    const startedMs = this.monitor ? this.driver.now() : 0;
    const intervalMs = nowMs - (this.lastFrameMs ?? nowMs);
    const elapsedMs = clamp(intervalMs, 0, LONGEST_FRAME_MS);
    this.lastFrameMs = nowMs;
    this.clockMs += elapsedMs;
    if (this.clockMs >= this.nextDueMs) this.fireTimers();
    if (this.subscribed.has('ticks')) this.runTicks(elapsedMs);

    const { scene, model } = this;
    scene.clear();
    scene.width = width;
    scene.height = height;
    if (this.session) this.session.draw(elapsedMs, this.subscribed.has('ticks'), model.settings.shakes);
    else drawTitleScene(scene, this.clockMs, model.page === 'title');
    if (this.monitor && this.session) this.showMonitor(this.monitor, this.session);
    this.driver.show(this.screen, scene, this.mix);
    scene.sounds.clear();
    this.monitor?.noteFrame(
      intervalMs,
      this.driver.now() - startedMs,
      this.session?.game.world.state.tick ?? 0,
    );
  }

  private showMonitor(monitor: Monitor, { game, view }: Session): void {
    const field = view.flowField?.();
    const showsField = field !== undefined && this.model.monitor === 'flow';
    if (showsField) drawFlowField(this.scene, game.world, field);
    drawMonitor(
      this.scene,
      monitor,
      game.world,
      this.driver.drawCalls,
      field && !showsField ? 'F3: flow field' : 'F3: close',
    );
  }

  private control(code: string, down: boolean, isRepeat: boolean): void {
    const intent = intentOf(code);
    if (!intent) return;
    if (!down) {
      this.controls.release(code);
      return;
    }
    this.controls.press(code, intent, isRepeat);
    // A held key may run through a menu, but must not press one button after another.
    if (isRepeat && (this.subscribed.has('ticks') || !DIRECTIONS.includes(intent))) return;
    this.dispatch({ kind: 'intent', intent, controller: controllerOf(code) });
  }

  private dispatch(message: Message): void {
    this.apply(update(this.model, message));
  }

  private apply([model, ...commands]: Update): void {
    // Most presses during play change nothing here, and must not cost a new screen.
    if (model !== this.model) this.adopt(model);
    for (const command of commands) this.run(command);
  }

  private adopt(model: Model): void {
    this.model = model;
    this.screen = screenOf(model);
    this.mix.tune = model.page === 'farewell' ? undefined : packOf(model.packs, model.variant.mode).tune;
    this.mix.musicVolume = (model.settings.music / LOUDEST) * (MUSIC_LEVELS[model.page] ?? 1);
    this.mix.effectsVolume = model.settings.effects / LOUDEST;
    this.subscribe(subscriptions(model));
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
        this.setMonitor(new Monitor(() => this.driver.now()));
        return () => this.setMonitor(undefined);
      case 'storage':
        return this.driver.storage.watch((name) => {
          if (name in FORMATS) this.dispatch({ kind: 'storageChanged', name: name as StoredName });
        });
    }
  }

  private setMonitor(monitor: Monitor | undefined): void {
    this.monitor = monitor;
    this.session?.timeWith(monitor);
  }

  private run(command: Command): void {
    const { driver, model } = this;
    const notify = (notice: string | undefined): void => {
      if (notice) this.dispatch({ kind: 'notify', notice });
    };
    switch (command.kind) {
      case 'startGame': {
        const setup = { ...command.setup, seed: command.setup.seed ?? driver.randomSeed() };
        const session = new Session(
          packOf(model.packs, setup.mode),
          setup,
          command.seats,
          this.controls,
          this.scene,
        );
        this.session = session;
        // A new game starts its figures afresh.
        if (this.monitor) this.setMonitor(new Monitor(() => driver.now()));
        this.dispatch({
          kind: 'gameStarted',
          game: { setup, seats: session.seats, hasFlowField: session.view.flowField !== undefined },
          status: session.view.status(),
        });
        break;
      }
      case 'reseat':
        this.session?.seat(command.seat, command.controller);
        break;
      case 'followLink':
        driver.followLink(command.parameters);
        break;
      case 'dropGame':
        this.session = undefined;
        break;
      case 'load':
        load(driver.storage, FORMATS[command.name]).then(({ data, problem }) => {
          if (data) this.dispatch({ kind: 'loaded', stored: { [command.name]: data } });
          notify(problem);
        });
        break;
      case 'save':
        save(driver.storage, FORMATS[command.name], model[command.name]).then(notify);
        break;
      case 'wait':
        this.timers.set(command.name, { dueMs: this.clockMs + command.ms, reply: command.reply });
        this.nextDueMs = Math.min(this.nextDueMs, this.clockMs + command.ms);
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

  private fireTimers(): void {
    for (const [name, { dueMs, reply }] of this.timers) {
      if (dueMs > this.clockMs) continue;
      this.timers.delete(name);
      this.dispatch(reply);
    }
    this.nextDueMs = Math.min(...Array.from(this.timers.values(), ({ dueMs }) => dueMs));
  }

  private runTicks(elapsedMs: number): void {
    const { session } = this;
    if (!session) return;
    const status = session.advance(elapsedMs) ? session.view.status() : this.model.status;
    if (status !== this.model.status) this.dispatch({ kind: 'statusChanged', status });
    if (!session.game.isOver) return;
    this.dispatch({ kind: 'gameEnded', result: session.game.result(), summary: session.view.summary() });
  }
}
