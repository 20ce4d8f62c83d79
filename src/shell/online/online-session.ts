import { formatHash } from '../../core/hash.ts';
import { clamp } from '../../core/numbers.ts';
import type { AnyWorld } from '../../ecs/world.ts';
import { LONGEST_FRAME_MS } from '../../engine/tick-clock.ts';
import type { OnlineDefinition } from '../../modes/mode-definition.ts';
import type { LiveMatch, MatchPresenter } from '../../net/client/live-match.ts';
import { contentHashOf } from '../../net/match-settings.ts';
import { publicHash } from '../../net/secrets.ts';
import type { Controls, Frame, View } from '../../scene/view.ts';
import type { Controller } from '../devices/bindings.ts';
import type { HeldControls } from '../devices/held-controls.ts';
import type { Seats } from '../devices/seats.ts';
import type { AppFrame, PlaySession, SessionContext } from '../game/session.ts';
import type { GameEnded, OpenGame } from '../game/state.ts';
import { idOf } from './match-keeper.ts';

/** An online match on a screen. Unlike a local game it goes on behind the menus. */
export class OnlineSession implements PlaySession {
  readonly match: LiveMatch;
  readonly view: View;
  /** Every seat but this screen's own counts as a bot's. */
  readonly seats: Seats;
  readonly definition: OnlineDefinition;
  private readonly controls: HeldControls;
  private readonly presenter: MatchPresenter;
  /** By seat. */
  private readonly seatControls: Controls[] = [];
  private readonly frame: Frame = { elapsedMs: 0, lateTicks: 0, clockMs: 0, shakes: true, isPaused: false };
  private readonly orders: number[] = [];
  private isSteering = true;
  private ticksSinceEnd = 0;

  constructor(match: LiveMatch, seats: Seats, { controls, scene, profileFlags }: SessionContext) {
    const { definition, ownSeats, world } = match;
    this.definition = definition;
    this.match = match;
    this.controls = controls;
    this.seats = seats;
    const isHuman = this.seats.map((_, seat) => ownSeats.includes(seat));
    // To watch earns nothing.
    const flags =
      ownSeats.length > 0 ? profileFlags : { has: profileFlags.has, set() {}, earnsNothing: true };
    const view = definition.createView(world, scene, isHuman, flags, match);
    this.view = view;
    view.history?.load?.(match.confirmed.moments);
    for (const seat of ownSeats) this.seat(seat, this.seats[seat]);
    this.presenter = {
      beforeTick: view.beforeTick,
      react: view.react,
      smoothRollback: view.history?.smoothRollback,
      words: () => this.words(),
    };
  }

  get world(): AnyWorld {
    return this.match.world;
  }

  seat(seat: number, controller: Controller): void {
    this.seatControls[seat] = this.controls.of(this.match.ownSeats.length === 1 ? undefined : controller);
  }

  /** What the shell keeps of the match. Only a co-operative one that this screen plays in has an id, and sets records. */
  get description(): Pick<OpenGame, 'id' | 'isCustom'> {
    const { match, definition } = this;
    const { mode, level, ruleChanges } = match.confirmed.game;
    const isOtherPack = contentHashOf(mode) !== contentHashOf(definition.mode);
    return {
      id: definition.online.isCooperative && match.ownSeats.length > 0 ? idOf(match) : '',
      isCustom: isOtherPack || level !== undefined || ruleChanges !== undefined,
    };
  }

  get isOver(): boolean {
    return this.match.isOver;
  }

  order(input: number): void {
    this.orders.push(input);
  }

  advance({ intervalMs, isRunning }: AppFrame): boolean {
    this.isSteering = isRunning;
    this.match.advance(Math.max(0, intervalMs), this.presenter);
    return true;
  }

  ending(): GameEnded {
    const { world, definition, match, clockMs } = this;
    const outcome = definition.mode.outcome(world);
    const result = {
      seed: match.setup.seed,
      outcome: outcome === 'playing' ? 'timeout' : outcome,
      ticks: world.state.tick,
      score: definition.mode.score(world),
      hash: formatHash(publicHash(world)),
    } as const;
    return {
      kind: 'gameEnded',
      result,
      summary: this.view.summary(clockMs, match.confirmed.moments),
      ms: clockMs,
      hadBots: match.hasHadBots,
    };
  }

  draw({ elapsedMs, shakes }: AppFrame): void {
    const { frame, match } = this;
    const { ticksPerSecond } = match.rules;
    if (match.isOver) this.ticksSinceEnd += (elapsedMs * ticksPerSecond) / 1000;
    frame.elapsedMs = clamp(elapsedMs * (this.view.pacing?.speed?.() ?? 1), 0, LONGEST_FRAME_MS);
    frame.lateTicks = match.fraction + this.ticksSinceEnd;
    frame.clockMs = this.clockMs;
    frame.shakes = shakes;
    this.view.draw(frame);
  }

  private get clockMs(): number {
    return Math.round((this.world.state.tick * 1000) / this.match.rules.ticksPerSecond);
  }

  private words(): number[] {
    // A view's menu is that of the first person at the screen. Any others have controls in the game itself.
    const order = this.orders.shift();
    const { stopWord } = this.definition.online;
    const words = this.match.ownSeats.map((seat, person) => {
      if (person === 0 && order !== undefined) return stopWord | order;
      return this.isSteering ? this.view.input(this.seatControls[seat], seat) : stopWord;
    });
    this.controls.consumePresses();
    return words;
  }
}
