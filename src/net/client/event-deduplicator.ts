import type { Events, GameEvent } from '../../engine/events.ts';

/** How far a rollback may move an event in time, for it still to count as the same event. */
const TOLERANCE_SECONDS = 0.75;

interface Entry extends GameEvent {
  readonly tick: number;
  /** Whether the current prediction has already produced it again. */
  isClaimed: boolean;
}

/**
 * Remembers which predicted events have been shown, so that a rollback, which produces them again, shows none
 * twice.
 */
export class EventDeduplicator {
  private readonly toleranceTicks: number;
  private readonly isSame: (a: GameEvent, b: GameEvent) => boolean;
  private shown: Entry[] = [];
  private fresh: GameEvent[] = [];

  constructor(ticksPerSecond: number, subjectOf?: (event: GameEvent) => number) {
    // Not by entity, since a rollback may give a bomb another id.
    this.isSame = subjectOf
      ? (a, b) => subjectOf(a) === subjectOf(b)
      : (a, b) => a.cell === b.cell && a.detail === b.detail;
    this.toleranceTicks = TOLERANCE_SECONDS * ticksPerSecond;
  }

  /** Call before the ticks after `tick` are run again. */
  rewindTo(tick: number): void {
    this.shown = this.shown.filter((entry) => entry.tick + this.toleranceTicks > tick);
    for (const entry of this.shown) entry.isClaimed = false;
  }

  note(events: Events, tick: number, isConfirmed: boolean): void {
    for (let index = 0; index < events.count; index++) {
      const event = events.items[index];
      const entry = this.shown.find(
        (other) => !other.isClaimed && other.kind === event.kind && this.isSame(other, event),
      );
      if (!entry) this.fresh.push({ ...event });
      else this.shown.splice(this.shown.indexOf(entry), 1);
      if (!isConfirmed) this.shown.push({ ...event, tick, isClaimed: true });
    }
  }

  /** Hands over the events that have not been shown yet. */
  flush(show: (event: GameEvent) => void): void {
    for (const event of this.fresh) show(event);
    this.fresh.length = 0;
  }
}
