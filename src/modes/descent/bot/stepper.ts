import { kingDistance } from '../../../grid/grid.ts';
import { Verdict } from '../../../minesweeper/position.ts';
import { IS_RING, MAY_HIDE_MINE, TILES, twinOf } from '../sim/tables/tiles.ts';
import type { Chart } from './chart.ts';
import { type Hands, Move } from './hands.ts';
import { READ_TICKS, type Routes } from './routes.ts';
import type { Skills } from './skills.ts';

/** The cells of dirt that a bot has acted on by reading numbers, and by chance. */
export interface Tally {
  deductions: number;
  guesses: number;
}

/** Turns the next cell of a route into an order for the hands: to walk, dig or defuse, and when. */
export class Stepper {
  private readonly chart: Chart;
  private readonly routes: Routes;
  private readonly hands: Hands;
  private readonly skills: Skills;
  private readonly tally: Tally;

  constructor(chart: Chart, routes: Routes, hands: Hands, skills: Skills, tally: Tally) {
    this.chart = chart;
    this.routes = routes;
    this.hands = hands;
    this.skills = skills;
    this.tally = tally;
  }

  /** The first step of a route that has just been found. */
  setOff(here: number, goal: number): void {
    const { chart, routes } = this;
    const { tile } = chart.cells;
    const first = routes.stepFrom(here, goal);
    const isJump = IS_RING[tile[first]] && kingDistance(chart, here, first) > 1;
    const next = isJump ? twinOf(tile, first) : first;
    let notBefore = routes.leaves[first];
    let move: number = Move.walk;
    if (MAY_HIDE_MINE[tile[next]] && next !== here) {
      // It cannot tell how to dig until it has seen the number that it stands on.
      if (chart.clues[here] < 0) {
        this.hands.aim(here, here, Move.walk, 0);
        return;
      }
      const verdict = chart.verdicts[next];
      const isMine = verdict === Verdict.Unknown ? chart.oddsOfMine(next) > 50 : verdict === Verdict.Mine;
      if (chart.clues[here] > 0) move = isMine && this.skills.defuses ? Move.defuse : Move.digAfresh;
      if (!chart.isPlain(next)) notBefore = Math.max(notBefore, this.read(next, routes.arrives[here]));
    }
    this.hands.aim(here, next, move, notBefore);
  }

  /** A later step, if it is a plain walk. Anything else takes fresh thought. */
  walkOn(here: number, goal: number): boolean {
    const { routes } = this;
    if (here === goal) return false;
    const next = routes.stepFrom(here, goal);
    const tile = this.chart.cells.tile[next];
    if (!TILES.safe[tile] || IS_RING[tile] || routes.leaves[next] > routes.arrives[here]) return false;
    this.hands.aim(here, next, Move.walk, 0);
    return true;
  }

  /** Returns when it may act on the cell. */
  private read(cell: number, now: number): number {
    const { readAt, verdicts } = this.chart;
    if (readAt[cell] === 0) {
      const isGuess = verdicts[cell] === Verdict.Unknown;
      readAt[cell] = isGuess ? now : now + READ_TICKS;
      this.tally[isGuess ? 'guesses' : 'deductions']++;
    }
    return this.routes.isHurried ? now : readAt[cell];
  }
}
