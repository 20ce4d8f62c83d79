import { Game } from '../engine/game.ts';
import type { Inputs } from '../engine/mode.ts';
import type { Setup } from '../engine/setup.ts';
import { TickClock } from '../engine/tick-clock.ts';
import { defaultBot, type ModePack } from '../modes/mode-pack.ts';
import type { Scene } from '../scene/scene.ts';
import type { Frame, View } from '../scene/view.ts';
import type { Controller } from './bindings.ts';
import type { HeldControls } from './held-controls.ts';
import type { Monitor } from './monitor.ts';
import { BOT, fillSeats, peopleIn, type Seats } from './seats.ts';

/** A game on a screen: it paces the ticks, feeds them input, and has the view draw between them. */
export class Session {
  readonly game: Game;
  readonly view: View;
  readonly seats: Seats;
  private readonly clock: TickClock;
  private readonly controls: HeldControls;
  /** By seat: where its next input comes from. */
  private readonly sources: (() => number)[] = [];
  private readonly inputs: Inputs;
  private readonly frame: Frame = { elapsedMs: 0, lateTicks: 0, shakes: true };
  private ticksSinceEnd = 0;

  constructor(pack: ModePack, setup: Setup, seats: Seats, controls: HeldControls, scene: Scene) {
    this.game = new Game(pack.mode, setup);
    const { world, rules } = this.game;
    this.seats = fillSeats(seats, rules.seats);
    this.view = pack.createView(
      world,
      scene,
      this.seats.map((controller) => controller !== BOT),
    );
    this.clock = new TickClock(rules.ticksPerSecond);
    this.controls = controls;
    this.inputs = new Uint32Array(rules.seats);
    for (const [seat, controller] of this.seats.entries()) {
      if (controller !== BOT) this.seat(seat, controller);
      else this.sources[seat] = pack.createBot(world, defaultBot(pack, setup.difficulty), seat, setup.seed);
    }
  }

  /** Gives a person's seat to a controller. */
  seat(seat: number, controller: Controller): void {
    const own = this.controls.of(peopleIn(this.seats).length === 1 ? undefined : controller);
    this.sources[seat] = () => this.view.input(own, seat);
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
    const { game, view, inputs } = this;
    let isEventful = false;
    for (let due = this.clock.advance(elapsedMs * this.pace); due > 0 && !game.isOver; due--) {
      for (let seat = 0; seat < inputs.length; seat++) inputs[seat] = this.sources[seat]();
      this.controls.settle();
      view.beforeTick();
      game.step(inputs);
      for (let index = 0; index < game.events.count; index++) view.react(game.events.items[index]);
      isEventful ||= game.events.count > 0;
    }
    return isEventful;
  }

  /** A paused game stands still, but one that is over plays out its animations. */
  draw(elapsedMs: number, isRunning: boolean, shakes: boolean): void {
    const { frame, game } = this;
    if (game.isOver) this.ticksSinceEnd += (elapsedMs * game.rules.ticksPerSecond) / 1000;
    frame.elapsedMs = isRunning || game.isOver ? elapsedMs * this.pace : 0;
    frame.lateTicks = this.clock.fraction + this.ticksSinceEnd;
    frame.shakes = shakes;
    this.view.draw(frame);
  }
}
