import { defineEnum } from '../../../core/enums.ts';
import { NO_CELL } from '../../../grid/grid.ts';
import { Verdict } from '../../../minesweeper/position.ts';
import { MAY_HIDE_MINE, Tile } from '../sim/tables/tiles.ts';
import { type DangerMap, NEVER } from './danger-map.ts';
import type { FightGoals } from './fight-goals.ts';
import type { Friends } from './friends.ts';
import { FAR_FROM_GEMS, type KnownMap } from './known-map.ts';
import { REACTION_TICKS } from './perception.ts';
import { HURT, type RoutePlanner } from './route-planner.ts';

/** What the bot is after just now. */
export interface Wants {
  /** The quota is still to be met. */
  needsGems: boolean;
  /** How much longer than the way to an open hatch the way to another goal may be. */
  greedTicks: number;
  /** How much longer again the way to a sealed vault may be. */
  vaultTicks: number;
  needsBombs: boolean;
  /** To bring a fallen friend back. */
  needsDefusals: boolean;
  /** The penalty for opening a seam with a bomb, or NEVER to rule that out. */
  blastPenalty: number;
  /** Cells where a bomb has proved to leave no way out. */
  readonly badSpots: Set<number>;
  /** Where it could push a boulder or a cart at a monster from, or NO_CELL. */
  shotCell: number;
  /** The last goal, which it is slow to give up. */
  goal: number;
}

/** `probe` is digging far from any gem, in the hope of a number that allows a deduction. */
export const GoalKind = defineEnum(['none', 'refuge', 'fetch', 'explore', 'probe', 'blast', 'leave']);

/** Added to the ticks that it takes to get there, so the least is the most wanted. */
const PENALTY = {
  richGem: 0,
  gem: 120,
  torch: 150,
  shot: 60,
  crack: 330,
  /** To catch a thief, or to wipe a number. */
  errand: 110,
  spareMine: 130,
  reading: 60,
  readingAStep: 45,
  explore: 420,
  refuge: 1500,
  narrow: 120,
  probe: 2500,
  switching: 100,
  /** For work that a friend has in hand, and for each cell by which a refuge is too near a friend. */
  claimed: 800,
  crowding: 15,
};
const WORK_LEAD_TICKS = 24;
const FULL_LEAD_TICKS = 120;
const DEEP = 3;
const LINGER_TICKS = 40;

/** Picks the best place to go. Afterwards `routes` holds the way there. */
export class GoalPicker {
  cell = NO_CELL;
  kind: number = GoalKind.none;
  private score = NEVER;
  private readonly knownMap: KnownMap;
  private readonly danger: DangerMap;
  private readonly routes: RoutePlanner;
  private readonly friends: Friends;
  private here = NO_CELL;

  constructor(knownMap: KnownMap, danger: DangerMap, routes: RoutePlanner, friends: Friends) {
    this.friends = friends;
    this.knownMap = knownMap;
    this.danger = danger;
    this.routes = routes;
  }

  /** With no `wants`, it looks only for a refuge. */
  choose(here: number, wants: Wants | undefined, now: number): void {
    const { routes, danger } = this;
    const isInDanger = danger.hunters > 0 || danger.flames.lastTick >= now;
    this.cell = this.here = here;
    this.kind = GoalKind.none;
    this.score = NEVER;
    let leastPenalty = wants ? 0 : PENALTY.refuge;
    routes.begin(here);
    for (let cell = routes.next(); cell !== NO_CELL; cell = routes.next()) {
      if (routes.cost[cell] + leastPenalty >= this.score) return;
      if (cell === wants?.goal) leastPenalty = Math.min(PENALTY.switching, wants.greedTicks);
      const arrives = routes.arrives[cell];
      if (
        isInDanger &&
        routes.isDangerous(cell, arrives, arrives + LINGER_TICKS) &&
        this.knownMap.cells.tile[cell] !== Tile.openHatch
      )
        continue;
      if (wants) this.weighGoals(cell, wants, now - this.knownMap.visitedAt[cell] <= 2 * REACTION_TICKS);
      if (isInDanger && danger.flames.until[cell] < arrives)
        this.offer(cell, GoalKind.refuge, this.refugePenalty(cell));
    }
  }

  /** In a lair: the best work or, while there is none, a place to wait that nothing is about to strike. */
  chooseInFight(here: number, fight: FightGoals, now: number): void {
    const { routes, danger, knownMap } = this;
    this.cell = this.here = here;
    this.kind = GoalKind.none;
    this.score = NEVER;
    // No wisp ends a lair, so a bot that can only gamble must rather do that than wait.
    const waiting = PENALTY.refuge + (routes.mayGamble ? HURT : 0);
    routes.begin(here);
    for (let cell = routes.next(); cell !== NO_CELL; cell = routes.next()) {
      if (routes.cost[cell] + (fight.work.size > 0 ? 0 : waiting) >= this.score) return;
      const arrives = routes.arrives[cell];
      if (Math.max(danger.strikes.until[cell], danger.flames.until[cell]) >= arrives) continue;
      const work = fight.work.get(cell);
      const isDone = work === 'defuse' && now - knownMap.visitedAt[cell] <= 2 * REACTION_TICKS;
      if (work && !isDone)
        this.offer(cell, work === 'bomb' ? GoalKind.blast : GoalKind.fetch, fight.penaltyAt(cell));
      else if (knownMap.tiles.open[knownMap.cells.tile[cell]])
        this.offer(cell, GoalKind.refuge, waiting + fight.penaltyAt(cell));
    }
  }

  /** The best refuge is far ahead of the monsters, has room to dodge in, and leads them away from friends. */
  private refugePenalty(cell: number): number {
    const lead = Math.max(-FULL_LEAD_TICKS, this.routes.leadAt(cell));
    const depth = this.danger.hunters > 0 ? Math.min(DEEP, this.knownMap.toOpenGround.steps[cell]) : 0;
    const crowding = this.danger.hunters > 0 ? this.friends.crowdingAt(cell) : 0;
    return (
      PENALTY.refuge +
      5 * Math.max(0, FULL_LEAD_TICKS - lead) +
      PENALTY.narrow * depth +
      PENALTY.crowding * crowding
    );
  }

  private offer(cell: number, kind: number, penalty: number): void {
    const score = this.routes.cost[cell] + penalty;
    if (score >= this.score) return;
    this.score = score;
    this.cell = cell;
    this.kind = kind;
  }

  private weighGoals(cell: number, wants: Wants, wasJustVisited: boolean): void {
    const { knownMap, routes } = this;
    const tile = knownMap.cells.tile[cell];
    if (cell === wants.shotCell && routes.risk[cell] === 0) this.offer(cell, GoalKind.fetch, PENALTY.shot);
    const isErrand = cell === this.danger.thiefCell || this.hidesUsefulNumber(cell);
    if (tile === Tile.floor && wants.blastPenalty === NEVER && !isErrand && !this.bordersUnseen(cell)) return;
    const switching = cell === wants.goal ? 0 : PENALTY.switching;
    if (tile === Tile.openHatch) this.offer(cell, GoalKind.leave, wants.greedTicks + wants.vaultTicks);
    if (this.danger.flames.until[cell] >= routes.arrives[cell]) return;
    const isInVault = knownMap.vaults.isInside[cell] === 1 || knownMap.tiles.kinds[tile].holdsRelic;
    // On its way out, it stops only for what lies loose.
    if (
      wants.greedTicks === 0 &&
      !(isInVault && wants.vaultTicks > 0) &&
      !wants.needsGems &&
      !(knownMap.tiles.hasGem[tile] && knownMap.tiles.open[tile]) &&
      tile !== Tile.floor
    )
      return;
    const isQuick = knownMap.tiles.open[tile] && knownMap.toOpenGround.steps[cell] === 0;
    const shortfall = (isQuick ? 0 : WORK_LEAD_TICKS) - routes.leadAt(cell);
    const claimed = this.friends.hasClaimOn(cell, this.here) ? PENALTY.claimed : 0;
    const base =
      switching +
      claimed +
      (isInVault ? 0 : wants.vaultTicks) +
      (shortfall > 0 ? (HURT >> 1) + 8 * shortfall : 0);
    if (routes.cost[cell] + base >= this.score) return;

    if (
      wants.blastPenalty !== NEVER &&
      tile === Tile.floor &&
      !wants.badSpots.has(cell) &&
      this.facesSeam(cell)
    )
      this.offer(
        cell,
        GoalKind.blast,
        base + wants.blastPenalty + PENALTY.readingAStep * knownMap.gemDistanceOf(cell),
      );
    if (wasJustVisited) return;
    if (isErrand) this.offer(cell, GoalKind.fetch, base + PENALTY.errand);
    if (knownMap.tiles.hasGem[tile] && (wants.needsGems || !knownMap.tiles.kinds[tile].isCracked))
      this.offer(
        cell,
        GoalKind.fetch,
        base + (knownMap.tiles.worth[tile] > 1 ? PENALTY.richGem : PENALTY.gem),
      );
    else if (knownMap.tiles.treasure[tile]) this.offer(cell, GoalKind.fetch, base);
    else if (knownMap.tiles.kinds[tile].isSecret) this.offer(cell, GoalKind.fetch, base + PENALTY.crack);
    else if (tile === Tile.looseTorch) this.offer(cell, GoalKind.fetch, base + PENALTY.torch);
    else if (knownMap.tiles.open[tile]) {
      if (this.bordersUnseen(cell)) this.offer(cell, GoalKind.explore, base + PENALTY.explore);
    } else if (routes.risk[cell] === 0 || !routes.mayGamble) this.weighDig(cell, base, wants);
  }

  private weighDig(cell: number, base: number, wants: Wants): void {
    const { knownMap } = this;
    const isMine = MAY_HIDE_MINE[knownMap.cells.tile[cell]] && knownMap.verdicts[cell] === Verdict.Mine;
    if (isMine && (wants.needsDefusals || this.friends.isMarked(cell)))
      this.offer(cell, GoalKind.fetch, base);
    else if (isMine && wants.needsBombs) this.offer(cell, GoalKind.fetch, base + PENALTY.spareMine);
    const distance = knownMap.gemDistanceOf(cell);
    let hasUndecidedNearGem = false;
    let hasUndecided = false;
    for (let part = 0; part < 8; part++) {
      const near = cell + knownMap.ring[part];
      if (!knownMap.isUndecided(near)) continue;
      hasUndecided = true;
      hasUndecidedNearGem ||= knownMap.gemDistanceOf(near) <= 4;
    }
    if (hasUndecidedNearGem && distance < FAR_FROM_GEMS)
      this.offer(cell, GoalKind.fetch, base + PENALTY.reading + PENALTY.readingAStep * distance);
    else if (hasUndecided && wants.needsGems) this.offer(cell, GoalKind.probe, base + PENALTY.probe);
  }

  /** Whether ink hides a number that could settle some dirt. */
  private hidesUsefulNumber(cell: number): boolean {
    const { knownMap } = this;
    for (let part = 0; part < 8 && knownMap.isSmudged[cell]; part++)
      if (knownMap.isUndecided(cell + knownMap.ring[part])) return true;
    return false;
  }

  private bordersUnseen(cell: number): boolean {
    const { isSeen, ring } = this.knownMap;
    return !(
      isSeen[cell + ring[0]] &&
      isSeen[cell + ring[1]] &&
      isSeen[cell + ring[2]] &&
      isSeen[cell + ring[3]]
    );
  }

  /** Whether a bomb there would break dirt that may be mined, on the way to a gem. */
  private facesSeam(cell: number): boolean {
    const { knownMap } = this;
    for (let side = 0; side < 4; side++) {
      const wall = cell + knownMap.ring[side];
      const isOnTheWay = knownMap.gemDistanceOf(wall) < Math.min(4, knownMap.gemDistanceOf(cell));
      if (isOnTheWay && MAY_HIDE_MINE[knownMap.cells.tile[wall]] && knownMap.verdicts[wall] !== Verdict.Safe)
        return true;
    }
    return false;
  }
}
