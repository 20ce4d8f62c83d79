import { Game } from '../engine/game.ts';
import type { Bot, Inputs } from '../engine/mode.ts';
import type { Setup } from '../engine/setup.ts';
import { TickClock } from '../engine/tick-clock.ts';
import type { ModePack } from '../modes/mode-pack.ts';
import type { Scene } from '../scene/scene.ts';
import type { Frame, View } from '../scene/view.ts';
import type { HeldControls } from './held-controls.ts';

/** A game on a screen: it paces the ticks, feeds them input, and has the view draw between them. */
export class Session {
  readonly game: Game;
  readonly view: View;
  private readonly clock: TickClock;
  private readonly bot: Bot | undefined;
  private readonly inputs: Inputs;
  private readonly frame: Frame = { elapsedMs: 0, lateTicks: 0, shakes: true };
  private ticksSinceEnd = 0;

  constructor(pack: ModePack, setup: Setup, isWatched: boolean, scene: Scene) {
    this.game = new Game(pack.mode, setup);
    this.view = pack.createView(this.game.world, scene);
    this.clock = new TickClock(this.game.rules.ticksPerSecond);
    this.bot = isWatched ? pack.createBot(this.game.world, pack.botNames[0], 0) : undefined;
    this.inputs = new Uint32Array(this.game.rules.seats);
  }

  /** Runs the ticks that have fallen due. Returns whether anything happened in them. */
  advance(elapsedMs: number, controls: HeldControls): boolean {
    const { game, view } = this;
    let isEventful = false;
    for (let due = this.clock.advance(elapsedMs); due > 0 && !game.isOver; due--) {
      this.inputs[0] = this.bot ? this.bot() : view.input(controls);
      controls.settle();
      view.beforeTick();
      game.step(this.inputs);
      for (let index = 0; index < game.events.count; index++) view.react(game.events.items[index]);
      isEventful ||= game.events.count > 0;
    }
    return isEventful;
  }

  /** A paused game stands still, but one that is over plays out its animations. */
  draw(elapsedMs: number, isRunning: boolean, shakes: boolean): void {
    const { frame, game } = this;
    if (game.isOver) this.ticksSinceEnd += (elapsedMs * game.rules.ticksPerSecond) / 1000;
    frame.elapsedMs = isRunning || game.isOver ? elapsedMs : 0;
    frame.lateTicks = this.clock.fraction + this.ticksSinceEnd;
    frame.shakes = shakes;
    this.view.draw(frame);
  }
}
