import type { AnyWorld } from '../../ecs/world.ts';
import { dayOf } from '../../engine/daily.ts';
import type { Game } from '../../engine/game.ts';
import { type Inputs, NO_INPUT, TURN_BASED } from '../../engine/mode.ts';
import { totalWaitMs } from '../../engine/replay/replay.ts';
import { TickClock } from '../../engine/tick-clock.ts';
import { botsOf, defaultBot, type ModeDefinition } from '../../modes/mode-definition.ts';
import type { Frame, ProfileFlags, View } from '../../scene/view.ts';
import type { Controller } from '../devices/bindings.ts';
import type { HeldControls } from '../devices/held-controls.ts';
import { BOT, fillSeats, humansIn, type Seats } from '../devices/seats.ts';
import type { AppFrame, PlaySession, SessionContext } from './session.ts';
import type { GameEnded } from './state.ts';

/** How long a watched bot lingers over each move of a turn-based game. */
const BOT_TURN_MS = 110;
/** A game is worth keeping after this long, or in a turn-based one after this many moves, however quick. */
const PROGRESS = { ms: 5000, moves: 10 };

/** What a session needs beyond its game, which a save keeps in its notes. */
export interface SessionStart {
  readonly seats: Seats;
  /** The moves so far were not all this player's, or the rules were changed. */
  readonly earnsNothing: boolean;
  readonly thinkingMs?: number;
  readonly gainedFlags?: readonly string[];
}

/** A game that runs on this machine: it paces the ticks, feeds them input, and has the view draw between them. */
export class LocalSession implements PlaySession {
  readonly definition: ModeDefinition;
  readonly game: Game;
  view: View;
  seats: Seats;
  readonly isTurnBased: boolean;
  /** The flags that the player's profile got from this game. */
  readonly gainedFlags: string[];
  /** In a turn-based game: how long the clock has run since the last move. */
  thinkingMs: number;
  /** The inspector holds the game still, with no menu over it. It then moves only by `stepOnce`. */
  isFrozen = false;
  private readonly clock: TickClock;
  private readonly controls: HeldControls;
  private readonly createView: () => View;
  /** By seat: where its next input comes from. */
  private readonly sources: (() => number)[] = [];
  private readonly inputs: Inputs;
  private readonly orders: number[] = [];
  private readonly frame: Frame = { elapsedMs: 0, lateTicks: 0, clockMs: 0, shakes: true, isPaused: false };
  private ghost: object | undefined;
  private ticksSinceEnd = 0;
  private msSinceTurn = 0;
  /** The time of the ticks that `stepOnce` has run since the last frame. */
  private steppedMs = 0;
  /** The waits that the recording holds, added up. */
  private turnsMs: number;

  constructor(definition: ModeDefinition, game: Game, start: SessionStart, context: SessionContext) {
    const { world, rules } = game;
    this.definition = definition;
    this.game = game;
    this.seats = fillSeats(start.seats, rules.seats);
    this.isTurnBased = rules.ticksPerSecond === TURN_BASED;
    this.thinkingMs = start.thinkingMs ?? 0;
    this.gainedFlags = [...(start.gainedFlags ?? [])];
    const flags = this.trackFlags(context.profileFlags, start);
    this.createView = () => {
      const isHuman = this.seats.map((controller) => controller !== BOT);
      const view = definition.createView(world, context.scene, isHuman, flags);
      view.history?.load?.(game.moments);
      if (this.ghost) view.race?.(this.ghost);
      return view;
    };
    this.view = this.createView();
    this.clock = new TickClock(rules.ticksPerSecond);
    this.controls = context.controls;
    this.turnsMs = totalWaitMs(game);
    this.inputs = new Uint32Array(rules.seats);
    for (const seat of this.seats.keys()) this.connect(seat);
  }

  get world(): AnyWorld {
    return this.game.world;
  }

  get isOver(): boolean {
    return this.game.isOver;
  }

  get clockMs(): number {
    // The recording of a game that began online may start later than the game.
    const { world, rules } = this.game;
    return this.isTurnBased
      ? this.turnsMs + this.thinkingMs
      : (world.state.tick * 1000) / rules.ticksPerSecond;
  }

  /** False until the first move that starts the clock. */
  get hasBegun(): boolean {
    return this.game.recording.ticks > 0 && !this.view.pacing?.isClockStopped?.();
  }

  /** Whether to lose it would matter. A daily race has one try, so there the first move does. */
  get hasProgress(): boolean {
    const { recording, setup } = this.game;
    if (!this.hasBegun) return false;
    if (this.isTurnBased && recording.ticks >= PROGRESS.moves) return true;
    if (this.clockMs >= PROGRESS.ms) return true;
    return this.definition.info.isRace === true && dayOf(setup.seed) !== undefined;
  }

  seat(seat: number, controller: Controller): void {
    this.seats = this.seats.with(seat, controller);
    this.connect(seat);
    if (controller !== BOT) return;
    // The view follows the people, and one who is left alone may use any controller.
    this.view = this.createView();
    for (const [other, holder] of this.seats.entries()) if (holder !== BOT) this.connect(other);
  }

  private get isWaitingForBots(): boolean {
    return this.seats.includes(BOT) && this.definition.bots?.isOnItsWay?.() === true;
  }

  private connect(seat: number): void {
    const { definition, world } = this;
    const { difficulty, seed } = this.game.setup;
    const controller = this.seats[seat];
    if (controller === BOT) {
      this.sources[seat] = botsOf(definition).create(world, defaultBot(definition, difficulty), seat, seed);
      return;
    }
    const own = this.controls.of(humansIn(this.seats).length === 1 ? undefined : controller);
    this.sources[seat] = () => this.orders.shift() ?? this.view.input(own, seat);
  }

  race(ghost: object): void {
    this.ghost = ghost;
    this.view.race?.(ghost);
  }

  order(input: number): void {
    this.orders.push(input);
  }

  /** Makes the moves of an earlier game with this seed, as far as the one that started its clock. A bot makes its own. */
  repeatOpening(earlier: Game): void {
    for (const inputs of earlier.recording.play()) {
      if (this.seats[0] === BOT || !this.view.pacing?.isClockStopped?.()) return;
      this.inputs.set(inputs);
      this.tick(0);
    }
  }

  advance(frame: AppFrame): boolean {
    if (this.isWaitingForBots) return false;
    if (frame.isRunning && this.isTurnBased) this.takeTurns(this.playedMs(frame));
    // A turn-based view has things to say between ticks too, such as a hint. A frozen one may have been stepped.
    return this.isTurnBased || this.isFrozen || (frame.isRunning && this.runTicks(this.playedMs(frame)));
  }

  /** Runs one tick of a frozen game. A turn-based one needs a move for that, and a real-time one must not be over. */
  stepOnce(): void {
    if (this.isWaitingForBots) return;
    if (this.isTurnBased) {
      if (this.seats[0] !== BOT || !this.game.isOver) this.takeTurn();
    } else if (!this.game.isOver) {
      this.runTick();
      this.steppedMs += 1000 / this.game.rules.ticksPerSecond;
    }
  }

  /** Takes the turns that the player has ordered. One may come after the end, since it may be to undo. */
  takeTurns(elapsedMs: number): void {
    if (this.isFrozen) return;
    const isBot = this.seats[0] === BOT;
    this.msSinceTurn += elapsedMs;
    if (!this.view.pacing?.isClockStopped?.()) this.thinkingMs += elapsedMs;
    while (!isBot || (this.msSinceTurn >= BOT_TURN_MS && !this.game.isOver)) if (!this.takeTurn()) break;
  }

  ending(): GameEnded {
    const result = this.game.result();
    const summary = this.view.summary(this.clockMs, this.game.moments);
    return { kind: 'gameEnded', result, summary, ms: Math.round(summary.timeMs ?? this.clockMs) };
  }

  /** A paused game stands still, but one that is over plays out its animations. */
  draw(appFrame: AppFrame): void {
    const { frame, game } = this;
    const { isRunning, shakes } = appFrame;
    const elapsedMs = this.playedMs(appFrame) + this.steppedMs;
    this.steppedMs = 0;
    if (game.isOver) this.ticksSinceEnd += (elapsedMs * game.rules.ticksPerSecond) / 1000;
    frame.elapsedMs = isRunning || game.isOver ? elapsedMs * this.pace : 0;
    frame.lateTicks = (this.isFrozen && !this.isTurnBased ? 1 : this.clock.fraction) + this.ticksSinceEnd;
    frame.clockMs = this.clockMs;
    frame.shakes = shakes;
    frame.isPaused = !isRunning && !game.isOver;
    this.view.draw(frame);
  }

  private get pace(): number {
    return this.view.pacing?.speed?.() ?? 1;
  }

  /** A turn-based game has no ticks to catch up on, and its clock must count a stall too. */
  private playedMs({ intervalMs, elapsedMs, speed }: AppFrame): number {
    if (this.isTurnBased) return Math.max(0, intervalMs);
    return this.isFrozen ? 0 : elapsedMs * speed;
  }

  private trackFlags(profile: ProfileFlags, { earnsNothing }: SessionStart): ProfileFlags {
    const { gainedFlags } = this;
    return {
      earnsNothing,
      gained: gainedFlags,
      has: profile.has,
      set(name, isSet) {
        if (isSet && !profile.has(name) && !gainedFlags.includes(name)) gainedFlags.push(name);
        profile.set(name, isSet);
      },
    };
  }

  /** Returns false if there was no move to make. */
  private takeTurn(): boolean {
    const { inputs } = this;
    inputs[0] = this.sources[0]();
    this.controls.consumePresses();
    if (inputs[0] === NO_INPUT) return false;
    const waitMs = Math.floor(this.thinkingMs);
    this.tick(waitMs);
    this.turnsMs += waitMs;
    this.thinkingMs -= waitMs;
    this.msSinceTurn = 0;
    return true;
  }

  /** Returns whether anything happened in them. */
  private runTicks(elapsedMs: number): boolean {
    const { game } = this;
    let isEventful = false;
    for (let due = this.clock.advance(elapsedMs * this.pace); due > 0 && !game.isOver; due--) {
      this.runTick();
      isEventful ||= game.events.count > 0;
    }
    return isEventful;
  }

  private runTick(): void {
    const { inputs } = this;
    for (let seat = 0; seat < inputs.length; seat++) inputs[seat] = this.sources[seat]();
    this.controls.consumePresses();
    this.tick();
  }

  private tick(waitMs?: number): void {
    const { game, view } = this;
    view.beforeTick();
    game.step(this.inputs, waitMs);
    for (let index = 0; index < game.events.count; index++) view.react(game.events.items[index]);
  }
}
