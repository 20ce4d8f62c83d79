import type { Credits } from '../../engine/replay/replay.ts';
import { LIMITS } from '../../net/limits.ts';
import type { MatchRoster } from '../../scene/view.ts';
import { cleanName } from '../../text/names.ts';
import type { PlayerName } from '../../text/player-names.ts';

/** Who was playing each seat of an online match, at the tick that its replay shows. */
export class ReplayRoster implements MatchRoster {
  readonly isFastForward = false;
  private readonly players: readonly PlayerName[];
  private readonly absences: NonNullable<Credits['absences']>;
  private readonly shownTick: () => number;
  private shown: { readonly tick: number; readonly names: readonly PlayerName[] } | undefined;

  constructor({ players = [], absences = [] }: Credits, shownTick: () => number) {
    // The file may have come from anywhere.
    this.players = players.map((name) =>
      typeof name === 'string' ? cleanName(name, LIMITS.nameLength) : name,
    );
    this.absences = absences;
    this.shownTick = shownTick;
  }

  get names(): readonly PlayerName[] {
    const tick = this.shownTick();
    if (this.shown?.tick === tick) return this.shown.names;
    const isGone = (seat: number): boolean =>
      (this.absences[seat] ?? []).filter((at) => at <= tick).length % 2 === 1;
    this.shown = { tick, names: this.players.map((name, seat) => (isGone(seat) ? '' : name)) };
    return this.shown.names;
  }

  get botSeats(): number {
    return this.names.reduce<number>((bits, name, seat) => (name === '' ? bits | (1 << seat) : bits), 0);
  }
}
