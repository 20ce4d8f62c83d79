import { clamp } from '../../core/numbers.ts';
import type { Game } from '../../engine/game.ts';
import { TURN_BASED } from '../../engine/mode.ts';
import type { Replay } from '../../engine/replay/replay.ts';
import { ReplayPlayer } from '../../engine/replay/replay-player.ts';
import type { ModeDefinition } from '../../modes/mode-definition.ts';
import type { Scene } from '../../scene/scene.ts';
import type { Frame, Marks, View } from '../../scene/view.ts';
import { type Playback, SPEEDS } from '../saves/state.ts';

/** Above this speed the sounds would only be noise. */
const LOUDEST_SPEED = 2;
/** A view can follow a jump this long. After a longer one, its particles and captions would be of another time. */
const SHORT_JUMP_MS = 1500;

/** A replay on a screen: it moves through the recording at any speed, either way, and has the mode's view draw it. */
export class Viewer {
  readonly player: ReplayPlayer;
  view: View;
  private atMs = 0;
  private isPrepared = false;
  private readonly definition: ModeDefinition;
  private readonly scene: Scene;
  private readonly marks: Marks;
  private readonly frame: Frame = { elapsedMs: 0, lateTicks: 1, clockMs: 0, shakes: true, isPaused: false };

  constructor(definition: ModeDefinition, replay: Replay, scene: Scene, marks: Marks) {
    this.player = new ReplayPlayer(replay);
    this.definition = definition;
    this.scene = scene;
    // A replay shows the player's preferences, and earns him nothing.
    this.marks = { has: marks.has, set() {} };
    this.view = this.createView();
  }

  get game(): Game {
    return this.player.game;
  }

  get lengthMs(): number {
    return this.player.msAt(this.player.length);
  }

  get timeMs(): number {
    return this.atMs;
  }

  describe(title: string): Playback {
    const { player, lengthMs } = this;
    const moments = player.moments.map(({ tick, kind, label }) => ({ ms: player.msAt(tick), kind, label }));
    return { title, lengthMs, atMs: 0, moments, direction: 1, showsControls: true, speed: SPEEDS.indexOf(1) };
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

  /** Plays and draws one frame. Returns false if it has run into either end. */
  show(elapsedMs: number, { direction, speed }: Playback, shakes: boolean): boolean {
    const { player, frame } = this;
    const playedMs = elapsedMs * SPEEDS[speed];
    this.isPrepared ||= player.prepare();
    this.atMs = clamp(this.atMs + direction * playedMs, 0, this.lengthMs);
    if (direction > 0) this.playTo(this.positionDue());
    if (direction < 0) this.jumpTo(this.positionDue());
    if (direction < 0 || SPEEDS[speed] > LOUDEST_SPEED) this.scene.sounds.clear();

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
    frame.shakes = shakes;
    this.view.draw(frame);
    return direction > 0 ? this.atMs < this.lengthMs : direction === 0 || this.atMs > 0;
  }

  private positionDue(): number {
    const { player, atMs } = this;
    return atMs >= this.lengthMs ? player.length : atMs <= 0 ? 0 : player.positionAt(atMs);
  }

  private createView(): View {
    const { world, rules } = this.game;
    return this.definition.createView(world, this.scene, Array(rules.seats).fill(false), this.marks);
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
