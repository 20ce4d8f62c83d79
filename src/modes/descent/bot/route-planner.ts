import { MinHeap } from '../../../core/heap.ts';
import { NO_CELL } from '../../../grid/grid.ts';
import { Verdict } from '../../../minesweeper/position.ts';
import { CELL } from '../../../systems/position.ts';
import { pickTicksOf, walkSpeedOf } from '../sim/mechanics/miner.ts';
import { digsThrough, MAY_HIDE_MINE, Tile, twinOf } from '../sim/tables/tiles.ts';
import type { DescentWorld } from '../sim/world.ts';
import { type DangerMap, NEVER } from './danger-map.ts';
import { type HatchChoice, takesHatch } from './hatch-choice.ts';
import { FAR_FROM_GEMS, type KnownMap } from './known-map.ts';
import type { Skills } from './skills.ts';

/** The pause in which it reads the numbers, as a person would, before it acts on a deduction. */
export const READ_TICKS = 72;
/** What a likely hit costs, in ticks of walking. The lesser risks are shares of it. */
export const HURT = 3000;
const RISK = {
  contact: 2000,
  cornered: 900,
  slowWork: 1300,
  pressed: 30,
  distant: 6,
  waking: 60,
  echo: 40,
  ring: 40,
  /** A careless push could set off a mine. */
  roller: 90,
  gambleAPercent: 20,
};
/** A monster that can reach a cell within this time is taken to be there. */
const CONTACT_TICKS = 14;
/** Beyond this time, a monster will have turned to follow him, so where it could have been matters little. */
const FORESIGHT_TICKS = 50;
const SPARE_TICKS = 12;
/** To turn, let go and push again. */
const CONFIRM_TICKS = 5;
const LOOK_AHEAD = 3;
const PASSING_TICKS = 30;
/** A way that saves less than this is not looked for. */
const QUICKEST_STEP_TICKS = 12;

/** The cheapest way to each known cell, in time and risk, by walking, waiting, digging and defusing. */
export class RoutePlanner {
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
  /** Added for each cell of dirt. In a lair, a short cut might take a mine that the fight needs. */
  dirtRisk = 0;
  /** Until when he cannot be hurt. */
  safeUntil = 0;
  /** It never steps on a hatch that it would not go down, since even a shut one may open under it. */
  readonly hatches: HatchChoice = { riskyHatch: 0, takesRisky: true, takesSafe: true };
  /** By cell: the last tick at which he could leave it and still reach open ground before a monster. */
  private readonly lastExit: Int32Array;
  private readonly cameFrom: Int32Array;
  private readonly frontier = new MinHeap();
  private readonly walkTicks: Uint8Array;
  private readonly world: DescentWorld;
  private readonly miner: number;
  private readonly knownMap: KnownMap;
  private readonly danger: DangerMap;
  private readonly skills: Skills;
  private now = 0;
  private digTicks = 0;
  private speed = 0;

  constructor(world: DescentWorld, miner: number, knownMap: KnownMap, danger: DangerMap, skills: Skills) {
    const column = (): Int32Array => new Int32Array(knownMap.clues.length);
    this.world = world;
    this.miner = miner;
    this.knownMap = knownMap;
    this.danger = danger;
    this.skills = skills;
    this.cost = column();
    this.risk = column();
    this.leaves = column();
    this.arrives = column();
    this.lastExit = column();
    this.cameFrom = column();
    this.walkTicks = new Uint8Array(world.tiles.speedPercent.length);
  }

  /** Relics change the miner's speed, some of them in the middle of a floor. */
  private timeSteps(): void {
    const speed = walkSpeedOf(this.world, this.miner);
    if (speed === this.speed) return;
    this.speed = speed;
    this.walkTicks.set(
      this.world.tiles.speedPercent.map((percent) => Math.ceil((CELL * 100) / (speed * percent))),
    );
  }

  begin(start: number): void {
    this.now = this.world.state.tick;
    this.digTicks = pickTicksOf(this.world, this.miner);
    this.timeSteps();
    this.cost.fill(NEVER);
    this.frontier.clear();
    this.offer(start, NO_CELL, this.now, this.now, 0, this.lastExitOf(start, this.danger.monsterAt[start]));
  }

  /** The next cheapest cell, or NO_CELL when all have been given. */
  next(): number {
    const { frontier } = this;
    while (frontier.size > 0) {
      const cost = frontier.lowestPriority();
      const cell = frontier.pop();
      if (cost > this.cost[cell]) continue;
      for (let side = 0; side < 4; side++) {
        const beside = cell + this.knownMap.ring[side];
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
      if (this.isDangerous(from, now, until) || this.isDangerous(cell, now, until)) return false;
      const isWork = this.knownMap.tiles.solid[this.knownMap.cells.tile[cell]] === 1;
      if ((isWork ? this.lastExitOf(from, 0) - PASSING_TICKS : this.danger.monsterAt[cell]) < until)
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
    const { knownMap, danger } = this;
    if (danger.hunters === 0) return NEVER;
    if (!knownMap.leadsToOpenGround(cell)) return otherwise;
    const byOpenGround =
      danger.monsterAt[knownMap.openGround[cell]] -
      knownMap.toOpenGround.steps[cell] * this.walkTicks[Tile.floor];
    return Math.min(byOpenGround, danger.monsterAt[cell]);
  }

  private tryStep(from: number, cell: number): void {
    const { knownMap, danger } = this;
    const tile = knownMap.cells.tile[cell];
    let leaves = Math.max(this.arrives[from], danger.blockedUntil[cell]);
    let risk = this.risk[from] + danger.wakes[cell] * RISK.waking;
    let workTicks = 0;
    if (tile === Tile.bedrock) return;
    if ((tile === Tile.hatch || tile === Tile.openHatch) && !takesHatch(this.hatches, cell)) return;
    if (
      this.skills.onlyFlees &&
      (knownMap.tiles.solid[tile] || tile === Tile.hatch || tile === Tile.openHatch)
    )
      return;
    if (!knownMap.tiles.workable[tile]) {
      if (!knownMap.tiles.kinds[tile].isPassing) return;
      leaves = Math.max(leaves, this.now + PASSING_TICKS);
    } else if (MAY_HIDE_MINE[tile]) {
      const gamble = this.gambleOn(cell);
      if (gamble === NEVER) return;
      // Dirt away from the gems is only ever a short cut, and it does not look for long ones.
      if (
        !this.isThorough &&
        knownMap.gemDistanceOf(cell) === FAR_FROM_GEMS &&
        knownMap.tiles.solid[knownMap.cells.tile[from]]
      )
        return;
      // Defusing makes no noise to echo.
      risk +=
        gamble +
        this.dirtRisk +
        (danger.isOverheard && knownMap.verdicts[cell] !== Verdict.Mine ? RISK.echo : 0);
      workTicks =
        (knownMap.clues[from] > 0 ? this.world.rules.digTicks : this.digTicks) +
        CONFIRM_TICKS +
        (this.isHurried || gamble > 0 ? 0 : this.readTicks(cell));
    } else if (knownMap.tiles.solid[tile]) workTicks = this.digTicks * digsThrough(knownMap.tiles, tile);
    if (knownMap.tiles.kinds[tile].rolls) risk += RISK.roller;

    const walkTicks = this.walkTicks[tile];
    const half = walkTicks >> 1;
    if (danger.flames.lastTick >= this.now || danger.strikes.lastTick >= this.now) {
      const { flames, strikes } = danger;
      // He waits for a flame or a lunge to pass, where he can.
      const stays = workTicks + walkTicks + half + 4;
      let later = leaves;
      if (strikes.overlaps(cell, later, later + stays)) later = strikes.until[cell];
      if (flames.overlaps(cell, later, later + stays)) later = flames.until[cell];
      if (later > leaves && !this.isDangerous(from, this.arrives[from], later + workTicks + half + 2))
        leaves = later;
      const crosses = leaves + workTicks + half;
      // Sooner out is better even when it seems too late, as a lunge may fall short.
      if (this.isDangerous(from, this.arrives[from], crosses + 2)) risk += HURT >> 1;
      if (this.isDangerous(cell, leaves + half - 2, crosses + half)) risk += HURT;
    }
    const arrives = leaves + workTicks + walkTicks;
    const lastExit = this.lastExitOf(cell, this.lastExit[from] - walkTicks);
    if (danger.hunters > 0 && arrives > this.safeUntil)
      risk += this.monsterRisk(from, cell, arrives, workTicks + leaves - this.arrives[from]);

    if (!knownMap.tiles.ring[tile]) this.offer(cell, from, leaves, arrives, risk, lastExit);
    else if (twinOf(knownMap.cells.tile, cell) !== NO_CELL) {
      const twin = twinOf(knownMap.cells.tile, cell);
      this.offer(twin, from, leaves, arrives, risk + RISK.ring, this.lastExitOf(twin, NEVER));
    }
  }

  private readTicks(cell: number): number {
    const readAt = this.knownMap.readAt[cell];
    if (readAt > 0) return Math.max(0, readAt - this.now);
    return this.knownMap.isBesideBlank(cell) ? 0 : READ_TICKS;
  }

  /** The risk of going through a cell of dirt: 0 if it is sure, and NEVER if he will not. */
  private gambleOn(cell: number): number {
    const verdict = this.knownMap.verdicts[cell];
    if (verdict === Verdict.Safe || (verdict === Verdict.Mine && this.skills.defuses)) return 0;
    if (!this.mayGamble || (!this.isThorough && this.knownMap.gemDistanceOf(cell) === FAR_FROM_GEMS))
      return NEVER;
    const odds = verdict === Verdict.Mine ? 100 : this.knownMap.oddsOfMine(cell);
    return 1 + RISK.gambleAPercent * (this.skills.defuses ? Math.min(odds, 100 - odds) : odds);
  }

  isDangerous(cell: number, from: number, until: number): boolean {
    const { flames, strikes } = this.danger;
    const first = Math.max(from, this.safeUntil);
    return first <= until && (flames.overlaps(cell, first, until) || strikes.overlaps(cell, first, until));
  }

  private monsterRisk(from: number, cell: number, arrives: number, heldTicks: number): number {
    const { knownMap, danger } = this;
    const monsterAt = danger.monsterAt[cell];
    const stalled = heldTicks > 0 && arrives + SPARE_TICKS > danger.monsterAt[from] ? RISK.slowWork : 0;
    if (arrives + SPARE_TICKS <= monsterAt || arrives < danger.slowUntil) return stalled;
    if (monsterAt <= this.now + CONTACT_TICKS) return stalled + RISK.contact;
    if (monsterAt > this.now + FORESIGHT_TICKS) return stalled + RISK.distant;
    return stalled + (knownMap.toOpenGround.steps[cell] > 0 ? RISK.cornered : RISK.pressed);
  }
}
