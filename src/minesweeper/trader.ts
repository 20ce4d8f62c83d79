import type { Random } from '../core/random.ts';
import { Verdict } from './position.ts';
import type { Rehearsal } from './rehearsal.ts';
import { NO_SPOT } from './spots.ts';

const DONORS_TRIED = 64;

/** Makes the unknown neighbours of a number all mines or all safe, which lets the rules go on. */
export interface Change {
  readonly clue: number;
  readonly fills: boolean;
}

function popUntil(spots: number[], passes: (spot: number) => boolean): number {
  for (let spot = spots.pop(); spot !== undefined; spot = spots.pop()) if (passes(spot)) return spot;
  return NO_SPOT;
}

/** Finds the unknown cells that a change trades with, so that the total stays as it is. */
export class Trader {
  private readonly play: Rehearsal;
  private readonly random: Random;
  /** Spots next to the mines last laid. On a dense board they are the few loose ends that safe cells have. */
  private readonly looseEnds: number[] = [];
  private stranded: number[] = [];

  constructor(play: Rehearsal, random: Random) {
    this.play = play;
    this.random = random;
  }

  make({ clue, fills }: Change): void {
    const { play } = this;
    const group = play.spots.around(clue, play.unknowns[clue]);
    const isOutside = (spot: number): boolean => !group.includes(spot);
    for (const spot of group) {
      if (play.hasMine(spot) === fills) continue;
      play.flip(spot);
      play.flip(fills ? this.mineToLift(isOutside) : this.cellToMine(isOutside));
    }
  }

  /** Play cannot reach the safe cells that are still hidden, so they become the first to be mined. */
  writeOffHiddenSafe(): void {
    if (this.stranded.length === 0) this.stranded = [...this.play.hiddenSafe.spots];
  }

  private mineToLift(isOutside: (spot: number) => boolean): number {
    const { hiddenMines, walls } = this.play;
    const touchesSafeCell = (spot: number): boolean => walls.solidAround(spot) !== 0xff && isOutside(spot);
    return (
      hiddenMines.pick(this.random, touchesSafeCell, DONORS_TRIED) || hiddenMines.pick(this.random, isOutside)
    );
  }

  private cellToMine(isOutside: (spot: number) => boolean): number {
    const { play, looseEnds, random } = this;
    const { hiddenSafe, walls } = play;
    const canBeMined = (spot: number): boolean =>
      play.verdicts[spot] === Verdict.Unknown && !play.hasMine(spot) && isOutside(spot);
    const isHarmless = (spot: number): boolean => canBeMined(spot) && !walls.wouldDivide(spot);
    const spot =
      popUntil(this.stranded, canBeMined) ||
      hiddenSafe.pick(random, isHarmless, DONORS_TRIED) ||
      popUntil(looseEnds, isHarmless) ||
      hiddenSafe.pick(random, isOutside);
    looseEnds.push(...play.spots.around(spot, ~walls.solidAround(spot) & 0xff));
    return spot;
  }
}
