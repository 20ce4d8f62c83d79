import { clamp } from '../../core/numbers.ts';
import type { AnyWorld } from '../../ecs/world.ts';
import type { Game } from '../../engine/game.ts';
import { TURN_BASED } from '../../engine/mode.ts';
import type { Replay } from '../../engine/replay/replay.ts';
import { ReplayPlayer } from '../../engine/replay/replay-player.ts';
import type { ModeDefinition } from '../../modes/mode-definition.ts';
import type { Scene } from '../../scene/scene.ts';
import type { Frame, ProfileFlags, View } from '../../scene/view.ts';
import type { AppFrame, Session, SessionContext } from '../game/session.ts';
import { gameName } from '../saves/labels.ts';
import { ReplayRoster } from './replay-roster.ts';
import { type Playback, SPEEDS } from './state.ts';

/** Above this speed the sounds would only be noise. */
const LOUDEST_SPEED = 2;
/** A view can follow a jump this long. After a longer one, its particles and captions would be of another time. */
const SHORT_JUMP_MS = 1500;

/** A replay on a screen: it moves through the recording at any speed, either way, and has the mode's view draw it. */
export class ReplaySession implements Session {
  readonly definition: ModeDefinition;
  readonly player: ReplayPlayer;
  view: View;
  /** As in Playback. */
  direction = 1;
  speed = SPEEDS.indexOf(1);
  /** Stops it for a menu, whatever its direction. */
  isHeld = false;
  followed: number | undefined;
  private atMs = 0;
  private isPrepared = false;
  private readonly scene: Scene;
  private readonly roster: ReplayRoster | undefined;
  private readonly profileFlags: ProfileFlags;
  private readonly frame: Frame = { elapsedMs: 0, lateTicks: 1, clockMs: 0, shakes: true, isPaused: false };

  constructor(definition: ModeDefinition, replay: Replay, { scene, profileFlags }: SessionContext) {
    this.player = new ReplayPlayer(replay);
    this.definition = definition;
    this.scene = scene;
    this.roster = replay.players && new ReplayRoster(replay, () => this.world.state.tick);
    // A replay shows the player's preferences, and earns nothing.
    this.profileFlags = { has: profileFlags.has, set() {} };
    this.view = this.createView();
  }

  get game(): Game {
    return this.player.game;
  }

  get world(): AnyWorld {
    return this.game.world;
  }

  /** Whether it has run into the end that it is playing towards. */
  get isAtEnd(): boolean {
    return this.direction > 0 ? this.atMs >= this.lengthMs : this.direction < 0 && this.atMs <= 0;
  }

  get lengthMs(): number {
    return this.player.msAt(this.player.length);
  }

  get timeMs(): number {
    return this.atMs;
  }

  describe(): Playback {
    const { player, lengthMs } = this;
    const title = gameName(this.definition.info, this.game.setup);
    const moments = player.moments.map(({ tick, kind, label }) => ({ ms: player.msAt(tick), kind, label }));
    const followable = this.view.follow && this.game.rules.seats;
    return {
      title,
      lengthMs,
      atMs: 0,
      moments,
      followable,
      direction: 1,
      showsControls: true,
      speed: SPEEDS.indexOf(1),
    };
  }

  follow(seat: number | undefined): void {
    if (seat !== this.followed) this.view.follow?.(seat);
    this.followed = seat;
  }

  seek(ms: number): void {
    this.atMs = clamp(ms, 0, this.lengthMs);
    this.jumpTo(this.positionDue());
  }

  stepBy(steps: number): void {
    const { player } = this;
    const position = clamp(player.position + steps, 0, player.length);
    if (steps > 0) this.playTo(position);
    else this.jumpTo(position);
    this.atMs = player.msAt(position);
  }

  advance(appFrame: AppFrame): boolean {
    const { player, direction, speed } = this;
    const playedMs = this.playedMs(appFrame);
    this.isPrepared ||= player.prepare();
    this.atMs = clamp(this.atMs + direction * playedMs, 0, this.lengthMs);
    if (direction > 0) this.playTo(this.positionDue());
    if (direction < 0) this.jumpTo(this.positionDue());
    if (direction < 0 || SPEEDS[speed] > LOUDEST_SPEED) this.scene.sounds.clear();
    return direction !== 0;
  }

  draw(appFrame: AppFrame): void {
    const { player, direction, frame } = this;
    const playedMs = this.playedMs(appFrame);
    const { ticksPerSecond } = this.game.rules;
    const isOver = player.position === player.length && this.game.isOver;
    // A still frame of a real-time game stands still, but a board's wave and an ending play out.
    const isAlive = direction !== 0 || isOver || ticksPerSecond === TURN_BASED;
    frame.elapsedMs = isAlive ? playedMs : 0;
    if (isOver) frame.lateTicks += (playedMs * ticksPerSecond) / 1000;
    else
      frame.lateTicks =
        direction > 0 ? ((this.atMs - player.msAt(player.position)) * ticksPerSecond) / 1000 : 1;
    frame.clockMs = this.atMs;
    frame.shakes = appFrame.shakes && this.speed <= 1;
    this.view.draw(frame);
  }

  private playedMs({ elapsedMs }: AppFrame): number {
    return this.isHeld ? 0 : elapsedMs * SPEEDS[this.speed];
  }

  private positionDue(): number {
    const { player, atMs } = this;
    return atMs >= this.lengthMs ? player.length : atMs <= 0 ? 0 : player.positionAt(atMs);
  }

  private createView(): View {
    const { world, rules } = this.game;
    const isHuman = Array(rules.seats).fill(false);
    const view = this.definition.createView(world, this.scene, isHuman, this.profileFlags, this.roster);
    if (this.followed !== undefined) view.follow?.(this.followed);
    return view;
  }

  private playTo(position: number): void {
    const { player, view } = this;
    const { events } = player.game;
    while (player.position < position) {
      view.beforeTick();
      player.step();
      for (let index = 0; index < events.count; index++) view.react(events.items[index]);
    }
  }

  private jumpTo(position: number): void {
    const { player } = this;
    if (position === player.position) return;
    const [first, last] = [Math.min(position, player.position), Math.max(position, player.position)];
    const isShort = player.msAt(last) - player.msAt(first) <= SHORT_JUMP_MS;
    const passesMoment = this.game.isOver || player.moments.some(({ tick }) => tick > first && tick <= last);
    this.view.beforeTick();
    player.seek(position);
    if (!isShort || passesMoment) this.view = this.createView();
  }
}
