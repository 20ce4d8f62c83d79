import type { Random } from '../../core/random.ts';
import { Verdict } from '../position.ts';
import { NO_PADDED } from '../rules/padded-grid.ts';
import type { TrialSolver } from './trial-solver.ts';

const DONORS_TRIED = 64;

/** Makes the unknown neighbours of a number all mines or all safe, which lets the rules go on. */
export interface Perturbation {
  readonly clue: number;
  readonly fills: boolean;
}

function popUntil(stack: number[], passes: (padded: number) => boolean): number {
  for (let padded = stack.pop(); padded !== undefined; padded = stack.pop())
    if (passes(padded)) return padded;
  return NO_PADDED;
}

/** Applies perturbations. Each mine added or removed is balanced at another unknown cell, so the total holds. */
export class MineSwapper {
  private readonly solver: TrialSolver;
  private readonly random: Random;
  /**
   * The neighbours of the latest mines. On a dense board, these are the likeliest cells to take a mine without
   * closing a wall.
   */
  private readonly looseEnds: number[] = [];
  private stranded: number[] = [];

  constructor(solver: TrialSolver, random: Random) {
    this.solver = solver;
    this.random = random;
  }

  apply({ clue, fills }: Perturbation): void {
    const { solver } = this;
    const group = solver.grid.around(clue, solver.unknowns[clue]);
    const isOutside = (padded: number): boolean => !group.includes(padded);
    for (const padded of group) {
      if (solver.hasMine(padded) === fills) continue;
      solver.flip(padded);
      solver.flip(fills ? this.mineToRemove(isOutside) : this.cellToMine(isOutside));
    }
  }

  /** The solver cannot reach the safe cells that are still hidden, so they become the first to receive mines. */
  markHiddenSafeStranded(): void {
    if (this.stranded.length === 0) this.stranded = [...this.solver.hiddenSafe.items];
  }

  private mineToRemove(isOutside: (padded: number) => boolean): number {
    const { hiddenMines, walls } = this.solver;
    const touchesSafeCell = (padded: number): boolean =>
      walls.solidAround(padded) !== 0xff && isOutside(padded);
    return (
      hiddenMines.pick(this.random, touchesSafeCell, DONORS_TRIED) || hiddenMines.pick(this.random, isOutside)
    );
  }

  private cellToMine(isOutside: (padded: number) => boolean): number {
    const { solver, looseEnds, random } = this;
    const { hiddenSafe, walls } = solver;
    const canBeMined = (padded: number): boolean =>
      solver.verdicts[padded] === Verdict.Unknown && !solver.hasMine(padded) && isOutside(padded);
    const isHarmless = (padded: number): boolean => canBeMined(padded) && !walls.wouldDivide(padded);
    const padded =
      popUntil(this.stranded, canBeMined) ||
      hiddenSafe.pick(random, isHarmless, DONORS_TRIED) ||
      popUntil(looseEnds, isHarmless) ||
      hiddenSafe.pick(random, isOutside);
    looseEnds.push(...solver.grid.around(padded, ~walls.solidAround(padded) & 0xff));
    return padded;
  }
}
