import { formatHash } from '../../core/hash.ts';
import { clamp } from '../../core/numbers.ts';
import type { AnyWorld } from '../../ecs/world.ts';
import { LONGEST_FRAME_MS } from '../../engine/tick-clock.ts';
import type { OnlineDefinition } from '../../modes/mode-definition.ts';
import type { LiveMatch, MatchPresenter } from '../../net/client/live-match.ts';
import { publicHash } from '../../net/secrets.ts';
import type { Controls, Frame, View } from '../../scene/view.ts';
import type { Controller } from '../devices/bindings.ts';
import type { HeldControls } from '../devices/held-controls.ts';
import { BOT, type Seats } from '../devices/seats.ts';
import type { Surroundings } from '../game/local-session.ts';
import type { Monitor } from '../game/profiler.ts';
import type { Message } from '../model.ts';

/** An online match on a screen. Unlike a Session it never pauses, and nothing of it is saved. */
export class MatchSession {
  readonly match: LiveMatch;
  readonly view: View;
  /** Every seat but this screen's own counts as a bot's. */
  readonly seats: Seats;
  private readonly definition: OnlineDefinition;
  private readonly controls: HeldControls;
  private readonly presenter: MatchPresenter;
  /** By seat. */
  private readonly hands: Controls[] = [];
  private readonly frame: Frame = { elapsedMs: 0, lateTicks: 0, clockMs: 0, shakes: true, isPaused: false };
  private isSteering = true;
  private ticksSinceEnd = 0;

  /** `people` has a controller for each of the match's own seats. */
  constructor(
    definition: OnlineDefinition,
    match: LiveMatch,
    people: Seats,
    { controls, scene, marks }: Surroundings,
  ) {
    const { ownSeats, rules, world } = match;
    this.definition = definition;
    this.match = match;
    this.controls = controls;
    this.seats = Array.from({ length: rules.seats }, (_, seat) => people[ownSeats.indexOf(seat)] ?? BOT);
    const isHuman = this.seats.map((_, seat) => ownSeats.includes(seat));
    const view = definition.createView(world, scene, isHuman, marks, match);
    this.view = view;
    for (const seat of ownSeats) this.seat(seat, this.seats[seat]);
    this.presenter = {
      beforeTick: view.beforeTick,
      react: view.react,
      correct: view.correct,
      words: () => this.words(),
    };
  }

  get world(): AnyWorld {
    return this.match.world;
  }

  seat(seat: number, controller: Controller): void {
    this.hands[seat] = this.controls.of(this.match.ownSeats.length === 1 ? undefined : controller);
  }

  timeWith(monitor: Monitor | undefined): void {
    this.world.stopwatch = monitor;
  }

  /** `isSteering` is false while the keys belong to a menu. */
  advance(intervalMs: number, isSteering: boolean): void {
    this.isSteering = isSteering;
    this.match.advance(Math.max(0, intervalMs), this.presenter);
  }

  ending(): Message {
    const { world, definition, frame } = this;
    const outcome = definition.mode.outcome(world);
    const result = {
      seed: '',
      outcome: outcome === 'playing' ? 'timeout' : outcome,
      ticks: world.state.tick,
      score: definition.mode.score(world),
      hash: formatHash(publicHash(world)),
    } as const;
    return { kind: 'gameEnded', result, summary: this.view.summary(frame.clockMs, []), ms: frame.clockMs };
  }

  draw(elapsedMs: number, _isRunning: boolean, shakes: boolean): void {
    const { frame, match } = this;
    const { ticksPerSecond } = match.rules;
    if (match.isOver) this.ticksSinceEnd += (elapsedMs * ticksPerSecond) / 1000;
    frame.elapsedMs = clamp(elapsedMs * (this.view.pace?.() ?? 1), 0, LONGEST_FRAME_MS);
    frame.lateTicks = match.fraction + this.ticksSinceEnd;
    frame.clockMs = Math.round((this.world.state.tick * 1000) / ticksPerSecond);
    frame.shakes = shakes;
    this.view.draw(frame);
  }

  private words(): number[] {
    const words = this.match.ownSeats.map((seat) =>
      this.isSteering ? this.view.input(this.hands[seat], seat) : this.definition.online.stopWord,
    );
    this.controls.settle();
    return words;
  }
}
