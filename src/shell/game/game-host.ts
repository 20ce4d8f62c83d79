import { dailySeed } from '../../engine/daily.ts';
import { Game } from '../../engine/game.ts';
import { pictureOf } from '../../engine/replay/replay.ts';
import { resolveSetup, typeOut } from '../../engine/setup.ts';
import { definitionOf, onlineDefinitionOf } from '../../modes/mode-definition.ts';
import type { LiveMatch } from '../../net/client/live-match.ts';
import type { Pointing } from '../../scene/pointer.ts';
import type { Intent, Widgets, Wish } from '../../scene/view.ts';
import { dayAt } from '../dates.ts';
import { withoutMissingPads } from '../devices/pads.ts';
import { device } from '../devices/state.ts';
import type { Driver } from '../driver.ts';
import type { Model, NewGame, Playing } from '../model.ts';
import { MatchSession } from '../online/online-session.ts';
import { controllersFor } from '../online/people.ts';
import { fileNameOf, type Notes } from '../saves/notes.ts';
import type { Host, Keeper } from '../saves/save-service.ts';
import { forLibrary } from '../saves/state.ts';
import { FULL_SPEED } from '../storage/settings.ts';
import { Session } from './local-session.ts';
import { anotherGame } from './new-games.ts';
import { Monitor } from './profiler.ts';
import { drawFlowField, drawMonitor } from './profiler-overlay.ts';

/** The pages on which the game's view hears the pointer. */
const POINTED_PAGES: readonly Model['page'][] = ['playing', 'ending', 'ended'];
const NO_WIDGETS: Widgets = {};

/** Holds the game that is open: starts it, runs it, passes it what the player does, and tells the model how it goes. */
export class Table {
  session: Session | undefined;
  /** In place of a session. */
  online: MatchSession | undefined;
  monitor: Monitor | undefined;
  private isPointerDown = false;
  /** A button that was held as a game began belongs to the game before. */
  private isPressStale = false;
  private readonly driver: Driver;
  private readonly host: Host & { readonly keeper: Keeper };

  constructor(driver: Driver, host: Table['host']) {
    this.driver = driver;
    this.host = host;
  }

  get open(): Session | MatchSession | undefined {
    return this.session ?? this.online;
  }

  private get isRunning(): boolean {
    return this.host.model.page === 'playing';
  }

  /** Returns the time that has passed for the game. `elapsedMs` is the interval with any stall left out. */
  advance(intervalMs: number, elapsedMs: number): number {
    const { session, online, host } = this;
    if (online) {
      this.followServer(online, intervalMs);
      return elapsedMs;
    }
    // A turn-based game has no ticks to catch up on, and its clock must count a stall too.
    const gameMs = session?.isTurnBased ? Math.max(0, intervalMs) : this.slowed(elapsedMs);
    if (this.isRunning) this.runTicks(gameMs);
    else if (session?.isTurnBased) this.noteView(session, true);
    if (this.isRunning) host.keeper.autosaver.watch(elapsedMs, host.model.game);
    return gameMs;
  }

  /** Returns false if no game is open. */
  draw(gameMs: number): boolean {
    const { open, monitor } = this;
    open?.draw(gameMs, this.isRunning, this.host.model.settings.shakes);
    if (open && monitor) this.showMonitor(monitor, open);
    return open !== undefined;
  }

  tell(intent: Intent): void {
    this.follow(this.session?.view.obey?.(intent));
  }

  clear(): void {
    this.session = this.online = undefined;
    this.host.keeper.autosaver.follow(undefined);
  }

  setMonitoring(isOn: boolean): void {
    this.monitor = isOn ? new Monitor(() => this.driver.now()) : undefined;
    this.open?.timeWith(this.monitor);
  }

  /** The time that passes in a real-time game, which sets no records once any of it has been slowed. */
  private slowed(elapsedMs: number): number {
    const { settings, game } = this.host.model;
    if (settings.speed === FULL_SPEED) return elapsedMs;
    if (this.isRunning && !game?.isPractice) this.host.dispatch(device({ kind: 'slowed' }));
    return (elapsedMs * settings.speed) / FULL_SPEED;
  }

  private showMonitor(monitor: Monitor, { world, view }: Session | MatchSession): void {
    const field = view.flowField?.();
    const showsField = field !== undefined && this.host.model.monitor === 'flow';
    if (showsField) drawFlowField(this.host.surroundings.scene, world, field);
    drawMonitor(
      this.host.surroundings.scene,
      monitor,
      world,
      this.driver.drawCalls,
      field && !showsField ? 'F3: flow field' : 'F3: close',
    );
  }

  point(pointing: Pointing): void {
    this.isPointerDown = pointing.kind === 'pointer' && pointing.buttons !== 0;
    this.isPressStale &&= this.isPointerDown;
    if (this.isPressStale) return;
    if (this.host.model.page === 'clip' && this.isPointerDown)
      this.host.dispatch(forLibrary({ kind: 'stopClip' }));
    if (POINTED_PAGES.includes(this.host.model.page)) this.follow(this.session?.view.point?.(pointing));
  }

  /** After the view has heard a press. A turn is taken at once, so that the next press finds its result. */
  private follow(wish: Wish): void {
    const { session } = this;
    const { model } = this.host;
    if (wish === 'again' && model.game) this.host.dispatch(anotherGame(model, model.game));
    else if (session?.isTurnBased) this.runTicks(0);
  }

  startGame({ setup: wanted, seats, level, ruleChanges, isPractice, isDaily }: NewGame): void {
    const { driver } = this;
    const seed = isDaily ? dailySeed(dayAt(driver.date())) : (wanted.seed ?? driver.randomSeed());
    const { mode } = definitionOf(this.host.model.definitions, wanted.mode);
    const game = new Game(mode, resolveSetup([mode], typeOut({ ...wanted, seed }), seed), level, ruleChanges);
    // To start again is to give the last game up. To open a file is not.
    const { session } = this;
    const { model } = this.host;
    if (session?.game.mode === mode && model.game?.level === level) this.host.keeper.autosaver.retire();
    this.takeUp(game, { seats, level, isPractice });
  }

  resume(game: Game, { seats, isPractice, thinkingMs }: Notes, id?: string): void {
    const terms = {
      seats: withoutMissingPads(this.host.model, seats),
      level: game.level && pictureOf(game.level),
      isPractice,
    };
    this.takeUp(game, terms, { id, thinkingMs });
  }

  private takeUp(
    game: Game,
    terms: Pick<Playing, 'seats' | 'level' | 'isPractice'>,
    resumed?: { id?: string; thinkingMs: number },
  ): void {
    const { driver } = this;
    const { keeper } = this.host;
    const { setup, ruleChanges } = game;
    const session = new Session(
      definitionOf(this.host.model.definitions, setup.mode),
      game,
      terms.seats,
      this.host.surroundings,
    );
    session.thinkingMs = resumed?.thinkingMs ?? 0;
    this.session = session;
    this.online = undefined;
    keeper.run({ kind: 'dropReplay' });
    keeper.autosaver.follow(session, terms.isPractice, resumed?.id);
    this.isPressStale = this.isPointerDown;
    // A new game starts its figures afresh.
    if (this.monitor) this.setMonitoring(true);
    const playing = {
      ...terms,
      setup,
      seats: session.seats,
      ruleChanges,
      hasFlowField: session.view.flowField !== undefined,
    };
    this.host.dispatch({
      kind: 'gameStarted',
      game: playing,
      today: dayAt(driver.date()),
      isResumed: resumed !== undefined,
    });
    this.noteView(session, true);
  }

  join(match: LiveMatch): void {
    const { model, surroundings, keeper } = this.host;
    const definition = onlineDefinitionOf(model.definitions);
    this.clear();
    keeper.run({ kind: 'dropReplay' });
    this.online = new MatchSession(
      definition,
      match,
      controllersFor(model, match.ownSeats.length),
      surroundings,
    );
    if (this.monitor) this.setMonitoring(true);
    const setup = { ...match.settings, mode: definition.mode.id, seed: '' };
    const game = { setup, seats: this.online.seats, hasFlowField: false, isOnline: true };
    this.host.dispatch({ kind: 'gameStarted', game, today: dayAt(this.driver.date()) });
  }

  private followServer(online: MatchSession, intervalMs: number): void {
    online.advance(intervalMs, this.isRunning);
    this.noteView(online, true);
    if (online.match.isOver && !this.host.model.ending) this.host.dispatch(online.ending());
  }

  exportBoard(ending: string): void {
    if (!this.session) return;
    const { setup, world } = this.session.game;
    const format = definitionOf(this.host.model.definitions, setup.mode).files?.formats.find(
      (other) => other.ending === ending,
    );
    if (format) this.driver.offerFile(fileNameOf(this.session.game, ending), format.write(world));
  }

  private noteView({ view }: Session | MatchSession, mayHaveChanged: boolean): void {
    const status = mayHaveChanged ? view.status() : this.host.model.status;
    const widgets = view.widgets?.() ?? NO_WIDGETS;
    if (status !== this.host.model.status || widgets !== this.host.model.widgets)
      this.host.dispatch({ kind: 'viewChanged', status, widgets });
  }

  private runTicks(elapsedMs: number): void {
    const { session } = this;
    if (!session) return;
    // A turn-based view has things to say between ticks too, such as a hint.
    this.noteView(session, session.advance(elapsedMs) || session.isTurnBased);
    const wasOver = this.host.model.ending !== undefined;
    if (session.game.isOver !== wasOver)
      this.host.dispatch(wasOver ? { kind: 'gameRevived' } : session.ending());
  }
}
