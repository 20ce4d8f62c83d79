import { MinHeap } from '../../../core/heap.ts';
import { NO_CELL } from '../../../grid/grid.ts';
import { Verdict } from '../../../minesweeper/position.ts';
import { CELL } from '../../../systems/position.ts';
import { pickTicksOf } from '../sim/mechanics/miner.ts';
import { IS_RING, IS_WORKABLE, MAY_HIDE_MINE, TILES, Tile, twinOf } from '../sim/tables/tiles.ts';
import type { DescentWorld } from '../sim/world.ts';
import { type Chart, FAR_FROM_GEMS } from './chart.ts';
import type { Skills } from './skills.ts';
import { NEVER, type Threats } from './threats.ts';

/** The pause in which it reads the numbers, as a person would, before it acts on a deduction. */
export const READ_TICKS = 72;
/** What a likely hurt weighs, in ticks of walking. The lesser risks are shares of it. */
export const HURT = 3000;
const RISK = {
  contact: 2000,
  cornered: 900,
  slowWork: 1300,
  pressed: 30,
  distant: 6,
  waking: 60,
  ring: 40,
  gambleAPercent: 20,
};
/** Nearer in time than this, it is sure where a monster will be. */
const CONTACT_TICKS = 14;
/** Further off in time than this, a monster will have turned to follow him. */
const FORESIGHT_TICKS = 50;
const SPARE_TICKS = 12;
/** To turn, let go and push afresh. */
const FUMBLE_TICKS = 5;
const LOOK_AHEAD = 3;
const PASSING_TICKS = 30;
/** A way that saves less than this is not looked for. */
const QUICKEST_STEP_TICKS = 12;

/** The cheapest way to each known cell, in time and risk, by walking, waiting, digging and defusing. */
export class Routes {
  readonly cost: Int32Array;
  /** The part of the cost that is not time. */
  readonly risk: Int32Array;
  /** The ticks of the game's clock at which he would set off for a cell, and be in the middle of it. */
  readonly leaves: Int32Array;
  readonly arrives: Int32Array;
  /** Whether to go through dirt that may hold a mine, and whether to skip the reading. */
  mayGamble = false;
  isHurried = false;
  /** Whether to try every tunnel, however pointless it looks. */
  isThorough = false;
  /** Until when he cannot be hurt. */
  safeUntil = 0;
  private readonly lastExit: Int32Array;
  private readonly cameFrom: Int32Array;
  private readonly frontier = new MinHeap();
  private readonly walkTicks: Uint8Array;
  private readonly world: DescentWorld;
  private readonly miner: number;
  private readonly chart: Chart;
  private readonly threats: Threats;
  private readonly skills: Skills;
  private now = 0;
  private digTicks = 0;

  constructor(world: DescentWorld, miner: number, chart: Chart, threats: Threats, skills: Skills) {
    const column = (): Int32Array => new Int32Array(chart.clues.length);
    this.world = world;
    this.miner = miner;
    this.chart = chart;
    this.threats = threats;
    this.skills = skills;
    this.cost = column();
    this.risk = column();
    this.leaves = column();
    this.arrives = column();
    this.lastExit = column();
    this.cameFrom = column();
    this.walkTicks = TILES.speedPercent.map((percent) =>
      Math.ceil((CELL * 100) / (world.rules.minerSpeed * percent)),
    );
  }

  begin(start: number): void {
    this.now = this.world.state.tick;
    this.digTicks = pickTicksOf(this.world, this.miner);
    this.cost.fill(NEVER);
    this.frontier.clear();
    this.offer(start, NO_CELL, this.now, this.now, 0, this.lastExitOf(start, this.threats.monsterAt[start]));
  }

  /** The next cheapest cell, or NO_CELL when all have been given. */
  next(): number {
    const { frontier } = this;
    while (frontier.size > 0) {
      const cost = frontier.lowestPriority();
      const cell = frontier.pop();
      if (cost > this.cost[cell]) continue;
      for (let side = 0; side < 4; side++) {
        const beside = cell + this.chart.ring[side];
        if (this.cost[beside] > cost + QUICKEST_STEP_TICKS) this.tryStep(cell, beside);
      }
      return cell;
    }
    return NO_CELL;
  }

  /** The ticks that he could stay in a cell, and still get out to open ground ahead of the monsters. */
  leadAt(cell: number): number {
    return this.lastExit[cell] - this.arrives[cell];
  }

  /** The cell after `here` on the way to a goal. Beyond a ring, that is the far one. */
  stepFrom(here: number, goal: number): number {
    let cell = goal;
    while (cell !== here && this.cameFrom[cell] !== here && this.cameFrom[cell] !== NO_CELL)
      cell = this.cameFrom[cell];
    return cell;
  }

  /** Whether the next steps of the last route are still well ahead of the threats as they now stand. */
  holds(here: number, goal: number): boolean {
    const now = this.world.state.tick;
    const late = Math.max(0, now - this.arrives[here]);
    let cell = here;
    for (let steps = 0; steps < LOOK_AHEAD && cell !== goal; steps++) {
      const from = cell;
      cell = this.stepFrom(from, goal);
      const arrives = this.arrives[cell] + late;
      const until = Math.max(arrives, now + SPARE_TICKS) + SPARE_TICKS;
      if (this.isHarmed(from, now, until) || this.isHarmed(cell, now, until)) return false;
      const isWork = TILES.solid[this.chart.cells.tile[cell]] === 1;
      if ((isWork ? this.lastExitOf(from, 0) - PASSING_TICKS : this.threats.monsterAt[cell]) < until)
        return false;
      if (isWork) break;
    }
    return here !== goal;
  }

  private offer(
    cell: number,
    from: number,
    leaves: number,
    arrives: number,
    risk: number,
    lastExit: number,
  ): void {
    const cost = arrives - this.now + risk;
    if (cost >= this.cost[cell]) return;
    this.cost[cell] = cost;
    this.risk[cell] = risk;
    this.leaves[cell] = leaves;
    this.arrives[cell] = arrives;
    this.lastExit[cell] = lastExit;
    this.cameFrom[cell] = from;
    this.frontier.push(cell, cost);
  }

  private lastExitOf(cell: number, otherwise: number): number {
    const { chart, threats } = this;
    if (threats.hunters === 0) return NEVER;
    if (!chart.hasMouth(cell)) return otherwise;
    const byMouth =
      threats.monsterAt[chart.mouth[cell]] - chart.toMouth.steps[cell] * this.walkTicks[Tile.floor];
    return Math.min(byMouth, threats.monsterAt[cell]);
  }

  private tryStep(from: number, cell: number): void {
    const { chart, threats } = this;
    const tile = chart.cells.tile[cell];
    let leaves = Math.max(this.arrives[from], threats.blockedUntil[cell]);
    let risk = this.risk[from] + threats.wakes[cell] * RISK.waking;
    let workTicks = 0;
    if (tile === Tile.bedrock) return;
    if (!IS_WORKABLE[tile]) {
      if (!TILES.kinds[tile].isPassing) return;
      leaves = Math.max(leaves, this.now + PASSING_TICKS);
    } else if (MAY_HIDE_MINE[tile]) {
      const gamble = this.gambleOn(cell);
      if (gamble === NEVER) return;
      // Dirt away from the gems is only ever a short cut, and it does not look for long ones.
      if (
        !this.isThorough &&
        chart.gemDistance[cell] === FAR_FROM_GEMS &&
        TILES.solid[chart.cells.tile[from]]
      )
        return;
      risk += gamble;
      workTicks =
        (chart.clues[from] > 0 ? this.world.rules.digTicks : this.digTicks) +
        FUMBLE_TICKS +
        (this.isHurried || gamble > 0 ? 0 : this.readTicks(cell));
    } else if (TILES.solid[tile]) workTicks = this.digTicks * (tile === Tile.rock ? 2 : 1);

    const walkTicks = this.walkTicks[tile];
    const half = walkTicks >> 1;
    if (threats.flames.lastTick >= this.now || threats.strikes.lastTick >= this.now) {
      const { flames, strikes } = threats;
      // He waits for a flame or a lunge to pass, where he can.
      const stays = workTicks + walkTicks + half + 4;
      let later = leaves;
      if (strikes.overlaps(cell, later, later + stays)) later = strikes.until[cell];
      if (flames.overlaps(cell, later, later + stays)) later = flames.until[cell];
      if (later > leaves && !this.isHarmed(from, this.arrives[from], later + workTicks + half + 2))
        leaves = later;
      const crosses = leaves + workTicks + half;
      // Sooner out is better even when it seems too late, as a lunge may fall short.
      if (this.isHarmed(from, this.arrives[from], crosses + 2)) risk += HURT >> 1;
      if (this.isHarmed(cell, leaves + half - 2, crosses + half)) risk += HURT;
    }
    const arrives = leaves + workTicks + walkTicks;
    const lastExit = this.lastExitOf(cell, this.lastExit[from] - walkTicks);
    if (threats.hunters > 0 && arrives > this.safeUntil)
      risk += this.monsterRisk(from, cell, arrives, workTicks + leaves - this.arrives[from]);

    if (!IS_RING[tile]) this.offer(cell, from, leaves, arrives, risk, lastExit);
    else if (twinOf(chart.cells.tile, cell) !== NO_CELL) {
      const twin = twinOf(chart.cells.tile, cell);
      this.offer(twin, from, leaves, arrives, risk + RISK.ring, this.lastExitOf(twin, NEVER));
    }
  }

  private readTicks(cell: number): number {
    const readAt = this.chart.readAt[cell];
    if (readAt > 0) return Math.max(0, readAt - this.now);
    return this.chart.isPlain(cell) ? 0 : READ_TICKS;
  }

  /** The risk of going through a cell of dirt: 0 if it is sure, and NEVER if he will not. */
  private gambleOn(cell: number): number {
    const verdict = this.chart.verdicts[cell];
    if (verdict === Verdict.Safe || (verdict === Verdict.Mine && this.skills.defuses)) return 0;
    if (!this.mayGamble || (!this.isThorough && this.chart.gemDistance[cell] === FAR_FROM_GEMS)) return NEVER;
    const odds = verdict === Verdict.Mine ? 100 : this.chart.oddsOfMine(cell);
    return 1 + RISK.gambleAPercent * (this.skills.defuses ? Math.min(odds, 100 - odds) : odds);
  }

  isHarmed(cell: number, from: number, until: number): boolean {
    const { flames, strikes } = this.threats;
    const first = Math.max(from, this.safeUntil);
    return first <= until && (flames.overlaps(cell, first, until) || strikes.overlaps(cell, first, until));
  }

  private monsterRisk(from: number, cell: number, arrives: number, heldTicks: number): number {
    const { chart, threats } = this;
    const monsterAt = threats.monsterAt[cell];
    const stalled = heldTicks > 0 && arrives + SPARE_TICKS > threats.monsterAt[from] ? RISK.slowWork : 0;
    if (arrives + SPARE_TICKS <= monsterAt || arrives < threats.slowUntil) return stalled;
    if (monsterAt <= this.now + CONTACT_TICKS) return stalled + RISK.contact;
    if (monsterAt > this.now + FORESIGHT_TICKS) return stalled + RISK.distant;
    return stalled + (chart.toMouth.steps[cell] > 0 ? RISK.cornered : RISK.pressed);
  }
}
