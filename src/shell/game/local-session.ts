import type { AnyWorld } from '../../ecs/world.ts';
import type { Game } from '../../engine/game.ts';
import { type Inputs, NO_INPUT, TURN_BASED } from '../../engine/mode.ts';
import { chaptersOf } from '../../engine/replay/replay.ts';
import { TickClock } from '../../engine/tick-clock.ts';
import { defaultBot, type ModeDefinition } from '../../modes/mode-definition.ts';
import type { Scene } from '../../scene/scene.ts';
import type { Frame, Marks, View } from '../../scene/view.ts';
import type { Controller } from '../devices/bindings.ts';
import type { HeldControls } from '../devices/held-controls.ts';
import { BOT, fillSeats, peopleIn, type Seats } from '../devices/seats.ts';
import type { Message } from '../model.ts';
import type { Monitor } from './profiler.ts';

/** How long a watched bot lingers over each move of a turn-based game. */
const BOT_TURN_MS = 110;

export interface Surroundings {
  readonly controls: HeldControls;
  readonly scene: Scene;
  readonly marks: Marks;
}

/** A game on a screen: it paces the ticks, feeds them input, and has the view draw between them. */
export class Session {
  readonly game: Game;
  readonly view: View;
  readonly seats: Seats;
  readonly isTurnBased: boolean;
  /** In a turn-based game: how long the clock has run since the last move. */
  thinkingMs = 0;
  private readonly clock: TickClock;
  private readonly controls: HeldControls;
  /** By seat: where its next input comes from. */
  private readonly sources: (() => number)[] = [];
  private readonly inputs: Inputs;
  private readonly orders: number[] = [];
  private readonly frame: Frame = { elapsedMs: 0, lateTicks: 0, clockMs: 0, shakes: true, isPaused: false };
  private ticksSinceEnd = 0;
  private msSinceTurn = 0;
  /** The waits that the recording holds, added up. */
  private turnsMs: number;

  constructor(
    definition: ModeDefinition,
    game: Game,
    seats: Seats,
    { controls, scene, marks }: Surroundings,
  ) {
    const { world, rules, setup } = game;
    this.game = game;
    this.seats = fillSeats(seats, rules.seats);
    this.isTurnBased = rules.ticksPerSecond === TURN_BASED;
    const isHuman = this.seats.map((controller) => controller !== BOT);
    this.view = definition.createView(world, scene, isHuman, { ...marks, earnsNothing: !!game.ruleChanges });
    this.clock = new TickClock(rules.ticksPerSecond);
    this.controls = controls;
    this.view.recall?.(game.moments);
    this.turnsMs = chaptersOf(game)
      .flatMap(({ waitsMs }) => waitsMs)
      .reduce((sum, ms) => sum + ms, 0);
    this.inputs = new Uint32Array(rules.seats);
    for (const [seat, controller] of this.seats.entries()) {
      if (controller !== BOT) this.seat(seat, controller);
      else
        this.sources[seat] = definition.createBot(
          world,
          defaultBot(definition, setup.difficulty),
          seat,
          setup.seed,
        );
    }
  }

  get world(): AnyWorld {
    return this.game.world;
  }

  get clockMs(): number {
    const { recording, rules } = this.game;
    return this.isTurnBased
      ? this.turnsMs + this.thinkingMs
      : (recording.ticks * 1000) / rules.ticksPerSecond;
  }

  /** Gives a person's seat to a controller. */
  seat(seat: number, controller: Controller): void {
    const own = this.controls.of(peopleIn(this.seats).length === 1 ? undefined : controller);
    this.sources[seat] = () => this.orders.shift() ?? this.view.input(own, seat);
  }

  /** Has a word that a menu chose take the place of the person's next input. */
  order(input: number): void {
    this.orders.push(input);
  }

  /** Gives the game a stopwatch, or takes it away. */
  timeWith(monitor: Monitor | undefined): void {
    this.game.world.stopwatch = monitor;
  }

  private get pace(): number {
    return this.view.pace?.() ?? 1;
  }

  /** Runs the ticks that have fallen due. Returns whether anything happened in them. */
  advance(elapsedMs: number): boolean {
    if (this.isTurnBased) return this.takeTurns(elapsedMs);
    const { game, inputs } = this;
    let isEventful = false;
    for (let due = this.clock.advance(elapsedMs * this.pace); due > 0 && !game.isOver; due--) {
      for (let seat = 0; seat < inputs.length; seat++) inputs[seat] = this.sources[seat]();
      this.controls.settle();
      this.tick();
      isEventful ||= game.events.count > 0;
    }
    return isEventful;
  }

  /** A person may still move once the game is over, since the move may be to undo. */
  private takeTurns(elapsedMs: number): boolean {
    const { game, inputs } = this;
    const isBot = this.seats[0] === BOT;
    const firstTick = game.recording.ticks;
    this.msSinceTurn += elapsedMs;
    if (!this.view.holdsClock?.()) this.thinkingMs += elapsedMs;
    while (!isBot || (this.msSinceTurn >= BOT_TURN_MS && !game.isOver)) {
      inputs[0] = this.sources[0]();
      this.controls.settle();
      if (inputs[0] === NO_INPUT) break;
      const waitMs = Math.floor(this.thinkingMs);
      this.tick(waitMs);
      this.turnsMs += waitMs;
      this.thinkingMs -= waitMs;
      this.msSinceTurn = 0;
    }
    return game.recording.ticks > firstTick;
  }

  private tick(waitMs?: number): void {
    const { game, view } = this;
    view.beforeTick();
    game.step(this.inputs, waitMs);
    for (let index = 0; index < game.events.count; index++) view.react(game.events.items[index]);
  }

  /** The message that tells the shell how the game ended. */
  ending(): Message {
    const result = this.game.result();
    const summary = this.view.summary(this.clockMs, this.game.moments);
    return { kind: 'gameEnded', result, summary, ms: Math.round(summary.timeMs ?? this.clockMs) };
  }

  /** A paused game stands still, but one that is over plays out its animations. */
  draw(elapsedMs: number, isRunning: boolean, shakes: boolean): void {
    const { frame, game } = this;
    if (game.isOver) this.ticksSinceEnd += (elapsedMs * game.rules.ticksPerSecond) / 1000;
    frame.elapsedMs = isRunning || game.isOver ? elapsedMs * this.pace : 0;
    frame.lateTicks = this.clock.fraction + this.ticksSinceEnd;
    frame.clockMs = this.clockMs;
    frame.shakes = shakes;
    frame.isPaused = !isRunning && !game.isOver;
    this.view.draw(frame);
  }
}
