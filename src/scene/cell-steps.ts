import { DX, DY, directionOf, opposite } from '../grid/grid.ts';
import { cellOf, offCentre, type PositionWorld } from '../systems/position.ts';
import type { TextScreen } from './scene.ts';
import { REPEAT_GAP_MS } from './text/text-screen.ts';
import type { Controls, Intent } from './view.ts';

/** By direction. */
const WAYS: readonly Intent[] = ['up', 'right', 'down', 'left'];
const NO_WAY = -1;
/** A key counts as let go after this long without a tap. */
const LET_GO_MS = 250;
const MOST_QUEUED = 2;
/** A body that has not moved for this long is up against something. */
const STUCK_TICKS = 3;

/** For a mode in which a body digs by pushing. */
export interface Digging {
  /** The body stands still because it is digging, not because it is stuck. */
  isBusy(): boolean;
  /** To dig that way may hurt, so a stray key repeat must not start it. */
  isRisky(direction: number): boolean;
}

const NO_DIGGING: Digging = { isBusy: () => false, isRisky: () => false };

/**
 * Controls for a text screen, which shows a body only by its cell: a push goes on to the middle of the next one.
 * Where there are no releases, a tap is one such step, and a stream of taps is a held key.
 */
export class CellSteps implements Controls {
  dx = 0;
  dy = 0;
  private readonly world: PositionWorld;
  private readonly eid: number;
  private readonly tickMs: number;
  private readonly digging: Digging;
  private controls: Controls | undefined;
  private readonly queue: { readonly way: number; readonly isAfterPause: boolean }[] = [];
  private step: { readonly way: number; readonly from: number; readonly isRisky: boolean } | undefined;
  private lastTap = { way: NO_WAY, sinceMs: Infinity, holdsMs: 0 };
  private last = { x: 0, y: 0, stillTicks: 0 };
  /** The cell and the way of a risky push that has been refused once. */
  private warned = '';

  constructor(world: PositionWorld, eid: number, ticksPerSecond: number, digging = NO_DIGGING) {
    this.world = world;
    this.eid = eid;
    this.tickMs = 1000 / ticksPerSecond;
    this.digging = digging;
  }

  wasPressed(intent: Intent): boolean {
    return this.controls?.wasPressed(intent) ?? false;
  }

  /** Call once a tick. With no text screen, it gives the controls back as they are. */
  follow(controls: Controls, screen: TextScreen | undefined): Controls {
    if (!screen) return controls;
    const { hearsReleases } = screen;
    const { dx, dy } = controls;
    this.controls = controls;
    this.queueTaps(controls, hearsReleases);
    if (this.isStepOver()) this.step = undefined;
    if (hearsReleases && dx !== 0 && dy !== 0) {
      this.step = undefined;
      this.queue.length = 0;
      return controls;
    }
    const { way: tapped, sinceMs, holdsMs } = this.lastTap;
    const streamed = sinceMs < holdsMs ? tapped : NO_WAY;
    const held = !hearsReleases ? streamed : dx !== 0 || dy !== 0 ? directionOf(dx, dy) : NO_WAY;
    const way = this.step?.way ?? this.beginStep(held, hearsReleases);
    this.dx = DX[way] ?? 0;
    this.dy = DY[way] ?? 0;
    return this;
  }

  private queueTaps(controls: Controls, hearsReleases: boolean): void {
    const { queue } = this;
    this.lastTap.sinceMs += this.tickMs;
    for (const [way, intent] of WAYS.entries()) {
      if (!controls.wasPressed(intent)) continue;
      const { way: lastWay, sinceMs } = this.lastTap;
      const isRepeat = !hearsReleases && way === lastWay && sinceMs <= REPEAT_GAP_MS + 1;
      // The next repeat is awaited a little longer than the last one took.
      this.lastTap = { way, sinceMs: 0, holdsMs: isRepeat ? sinceMs + 2.5 * this.tickMs : 0 };
      const turnsBack = this.step !== undefined && way === opposite(this.step.way);
      if (turnsBack || (isRepeat && this.step?.isRisky)) this.step = undefined;
      if (turnsBack || isRepeat) queue.length = 0;
      if (!isRepeat && queue.length < MOST_QUEUED) queue.push({ way, isAfterPause: sinceMs >= LET_GO_MS });
    }
  }

  private isStepOver(): boolean {
    const { world, eid, step, last } = this;
    const [x, y] = [world.components.Position.x[eid], world.components.Position.y[eid]];
    const stride = Math.abs(x - last.x) + Math.abs(y - last.y);
    this.last = { x, y, stillTicks: stride > 0 || this.digging.isBusy() ? 0 : last.stillTicks + 1 };
    if (!step) return false;
    const pastMiddle = offCentre(x) * DX[step.way] + offCentre(y) * DY[step.way];
    return (
      this.last.stillTicks >= STUCK_TICKS || (cellOf(world, eid) !== step.from && pastMiddle > -stride / 2)
    );
  }

  /** Returns the way to push in this tick. */
  private beginStep(held: number, hearsReleases: boolean): number {
    const { way = held, isAfterPause = false } = this.queue.shift() ?? {};
    if (way === NO_WAY) return way;
    const from = cellOf(this.world, this.eid);
    const isRisky = this.digging.isRisky(way);
    const wasWarned = this.warned === `${from} ${way}`;
    this.warned = isRisky ? `${from} ${way}` : '';
    this.last.stillTicks = 0;
    if (!isRisky || (!hearsReleases && wasWarned && isAfterPause)) {
      this.step = { way, from, isRisky };
      return way;
    }
    // The pause before a key repeats looks like a release, so repeats may keep a risky push going but never start one.
    const isPushing = this.dx === DX[way] && this.dy === DY[way];
    if (hearsReleases || !wasWarned) return way;
    return isPushing && !this.digging.isBusy() ? way : NO_WAY;
  }
}
