import { NO_CELL } from '../../../grid/grid.ts';
import { Verdict } from '../../../minesweeper/position.ts';
import { HAS_GEM, IS_OPEN, MAY_HIDE_MINE, TILES, Tile, WORTH } from '../sim/tables/tiles.ts';
import { type Chart, FAR_FROM_GEMS } from './chart.ts';
import { REACTION_TICKS } from './eyes.ts';
import { HURT, type Routes } from './routes.ts';
import { NEVER, type Threats } from './threats.ts';

/** What the bot is after just now. */
export interface Wants {
  /** The quota is still to be met. */
  needsGems: boolean;
  /** How much longer than the way to an open hatch an errand may be. */
  greedTicks: number;
  needsBombs: boolean;
  /** How loath it is to open a seam with a bomb, or NEVER. */
  blastPenalty: number;
  /** Cells where a bomb has proved to leave no way out. */
  readonly badSpots: Set<number>;
  /** The last goal, which it is slow to give up. */
  goal: number;
}

export const Errand = { none: 0, refuge: 1, fetch: 2, explore: 3, prospect: 4, blast: 5, leave: 6 } as const;

/** Added to the ticks that it takes to get there, so the least is the most wanted. */
const PENALTY = {
  richGem: 0,
  gem: 120,
  torch: 150,
  spareMine: 130,
  reading: 60,
  readingAStep: 45,
  explore: 420,
  refuge: 1500,
  narrow: 120,
  prospect: 2500,
  fickle: 100,
};
const WORK_LEAD_TICKS = 24;
const FULL_LEAD_TICKS = 120;
const DEEP = 3;
const LINGER_TICKS = 40;

/** Picks the best place to go. Afterwards `routes` holds the way there. */
export class Goals {
  cell = NO_CELL;
  errand: number = Errand.none;
  private score = NEVER;
  private readonly chart: Chart;
  private readonly threats: Threats;
  private readonly routes: Routes;

  constructor(chart: Chart, threats: Threats, routes: Routes) {
    this.chart = chart;
    this.threats = threats;
    this.routes = routes;
  }

  choose(here: number, wants: Wants | undefined, now: number): void {
    const { routes, threats } = this;
    const isUneasy = threats.hunters > 0 || threats.flames.lastTick >= now;
    this.cell = here;
    this.errand = Errand.none;
    this.score = NEVER;
    let leastPenalty = wants ? 0 : PENALTY.refuge;
    routes.begin(here);
    for (let cell = routes.next(); cell !== NO_CELL; cell = routes.next()) {
      if (routes.cost[cell] + leastPenalty >= this.score) return;
      if (cell === wants?.goal) leastPenalty = Math.min(PENALTY.fickle, wants.greedTicks);
      const arrives = routes.arrives[cell];
      if (
        isUneasy &&
        routes.isHarmed(cell, arrives, arrives + LINGER_TICKS) &&
        this.chart.cells.tile[cell] !== Tile.openHatch
      )
        continue;
      if (wants) this.weighErrands(cell, wants, now - this.chart.troddenAt[cell] <= 2 * REACTION_TICKS);
      if (isUneasy && threats.flames.until[cell] < arrives)
        this.offer(cell, Errand.refuge, this.refugePenalty(cell));
    }
  }

  /** The best refuge is far ahead of the monsters, and has room to dodge in. */
  private refugePenalty(cell: number): number {
    const lead = Math.max(-FULL_LEAD_TICKS, this.routes.leadAt(cell));
    const depth = this.threats.hunters > 0 ? Math.min(DEEP, this.chart.toMouth.steps[cell]) : 0;
    return PENALTY.refuge + 5 * Math.max(0, FULL_LEAD_TICKS - lead) + PENALTY.narrow * depth;
  }

  private offer(cell: number, errand: number, penalty: number): void {
    const score = this.routes.cost[cell] + penalty;
    if (score >= this.score) return;
    this.score = score;
    this.cell = cell;
    this.errand = errand;
  }

  private weighErrands(cell: number, wants: Wants, isFresh: boolean): void {
    const { chart, routes } = this;
    const tile = chart.cells.tile[cell];
    if (tile === Tile.floor && wants.blastPenalty === NEVER && !this.bordersTheUnseen(cell)) return;
    const fickle = cell === wants.goal ? 0 : PENALTY.fickle;
    if (tile === Tile.openHatch) this.offer(cell, Errand.leave, wants.greedTicks);
    if (this.threats.flames.until[cell] >= routes.arrives[cell]) return;
    // On its way out, it stops only for what lies loose.
    if (
      wants.greedTicks === 0 &&
      !wants.needsGems &&
      !(HAS_GEM[tile] && IS_OPEN[tile]) &&
      tile !== Tile.floor
    )
      return;
    const isQuick = IS_OPEN[tile] && chart.toMouth.steps[cell] === 0;
    const shortfall = (isQuick ? 0 : WORK_LEAD_TICKS) - routes.leadAt(cell);
    const base = fickle + (shortfall > 0 ? (HURT >> 1) + 8 * shortfall : 0);
    if (routes.cost[cell] + base >= this.score) return;

    if (
      wants.blastPenalty !== NEVER &&
      tile === Tile.floor &&
      !wants.badSpots.has(cell) &&
      this.facesSeam(cell)
    )
      this.offer(
        cell,
        Errand.blast,
        base + wants.blastPenalty + PENALTY.readingAStep * chart.gemDistance[cell],
      );
    if (isFresh) return;
    if (HAS_GEM[tile] && (wants.needsGems || !TILES.kinds[tile].isCracked))
      this.offer(cell, Errand.fetch, base + (WORTH[tile] > 1 ? PENALTY.richGem : PENALTY.gem));
    else if (tile === Tile.looseTorch) this.offer(cell, Errand.fetch, base + PENALTY.torch);
    else if (IS_OPEN[tile]) {
      if (this.bordersTheUnseen(cell)) this.offer(cell, Errand.explore, base + PENALTY.explore);
    } else if (routes.risk[cell] === 0 || !routes.mayGamble) this.weighDig(cell, base, wants);
  }

  private weighDig(cell: number, base: number, wants: Wants): void {
    const { chart } = this;
    const isMine = MAY_HIDE_MINE[chart.cells.tile[cell]] && chart.verdicts[cell] === Verdict.Mine;
    if (isMine && wants.needsBombs) this.offer(cell, Errand.fetch, base + PENALTY.spareMine);
    const distance = chart.gemDistance[cell];
    let isNearDoubt = false;
    let isAnyDoubt = false;
    for (let part = 0; part < 8; part++) {
      const near = cell + chart.ring[part];
      if (!chart.isDoubtful(near)) continue;
      isAnyDoubt = true;
      isNearDoubt ||= chart.gemDistance[near] <= 4;
    }
    if (isNearDoubt && distance < FAR_FROM_GEMS)
      this.offer(cell, Errand.fetch, base + PENALTY.reading + PENALTY.readingAStep * distance);
    else if (isAnyDoubt && wants.needsGems) this.offer(cell, Errand.prospect, base + PENALTY.prospect);
  }

  private bordersTheUnseen(cell: number): boolean {
    const { isSeen, ring } = this.chart;
    return !(
      isSeen[cell + ring[0]] &&
      isSeen[cell + ring[1]] &&
      isSeen[cell + ring[2]] &&
      isSeen[cell + ring[3]]
    );
  }

  /** Whether a bomb there would break dirt that may be mined, on the way to a gem. */
  private facesSeam(cell: number): boolean {
    const { chart } = this;
    for (let side = 0; side < 4; side++) {
      const wall = cell + chart.ring[side];
      const isOnTheWay = chart.gemDistance[wall] < Math.min(4, chart.gemDistance[cell]);
      if (isOnTheWay && MAY_HIDE_MINE[chart.cells.tile[wall]] && chart.verdicts[wall] !== Verdict.Safe)
        return true;
    }
    return false;
  }
}
