import { DIRECTIONS, kingDistance, neighbour } from '../../../grid/grid.ts';
import { Verdict } from '../../../minesweeper/position.ts';
import { chargeDirection, findMounds, findVeins } from '../sim/guardians/mounds.ts';
import type { Fight } from '../sim/tables/fights.ts';
import { MAY_HIDE_MINE } from '../sim/tables/tiles.ts';
import type { DescentWorld } from '../sim/world.ts';
import { NEVER } from './danger-map.ts';
import type { KnownMap } from './known-map.ts';
import { NO_GUARDIAN, type Perception } from './perception.ts';
import type { DigCounts } from './route-follower.ts';
import { READ_TICKS } from './route-planner.ts';
import type { Skills } from './skills.ts';

/** It takes in a new round's numbers for this long before it makes for anything. Veins are read one by one. */
const STUDY_TICKS: Readonly<Record<Fight['weakness'], number>> = {
  defusal: READ_TICKS,
  ramming: READ_TICKS,
  chain: 2 * READ_TICKS,
};
/** A friend of an earlier seat who is this near the work has it in hand. */
const CLAIM_CELLS = 2;
/** Added to the way to work that a friend has in hand, and to a place to wait for each cell that it is too near one. */
const PENALTY = { claimed: 300, crowding: 20 };

/** What is worth doing in a guardian's lair. It knows a guardian by its weakness, and mines by the numbers alone. */
export class FightGoals {
  /** What there is to do in each cell where there is anything. */
  readonly work = new Map<number, 'defuse' | 'bait' | 'bomb'>();
  private readonly world: DescentWorld;
  private readonly miner: number;
  private readonly skills: Skills;
  private readonly knownMap: KnownMap;
  private readonly perception: Perception;
  private readonly digCounts: DigCounts;
  /** All the cells that it has seen heaped up. */
  private readonly mounds = new Set<number>();
  /** When it will have read this round's numbers. NEVER between rounds. */
  private studiedAt = NEVER;

  constructor(
    world: DescentWorld,
    miner: number,
    skills: Skills,
    knownMap: KnownMap,
    perception: Perception,
    digCounts: DigCounts,
  ) {
    this.world = world;
    this.miner = miner;
    this.skills = skills;
    this.knownMap = knownMap;
    this.perception = perception;
    this.digCounts = digCounts;
  }

  get isOn(): boolean {
    return this.perception.known.guardian.kind !== NO_GUARDIAN;
  }

  /** A bot that lays no bombs can start a chain only with its pick. */
  get digsMines(): boolean {
    return this.isOn && !this.skills.bombs && this.weakness === 'chain';
  }

  private get weakness(): Fight['weakness'] {
    return (this.world.monsters[this.perception.known.guardian.kind].fight as Fight).weakness;
  }

  /** Call before each plan. */
  update(): void {
    const { world, knownMap, work, weakness } = this;
    const { guardian } = this.perception.known;
    work.clear();
    if (!guardian.isRoundOn) this.studiedAt = NEVER;
    else if (this.studiedAt === NEVER) {
      this.studiedAt = world.state.tick + STUDY_TICKS[weakness];
      for (const cell of findMounds(world.tiles, knownMap.map, guardian.cell)) this.mounds.add(cell);
      knownMap.beginRound();
      // A defusal is counted when it is made.
      if (weakness !== 'defusal' && this.skills.deduces) this.digCounts.deductions++;
    }
    if (world.state.tick < this.studiedAt || guardian.isCharging || this.skills.onlyFlees) return;
    const mines = [...this.mounds].filter((cell) => this.isMine(cell));
    if (weakness === 'chain') this.findChainWork(mines);
    else if (weakness === 'defusal') for (const mine of mines) work.set(mine, 'defuse');
    else this.findBaitingSpots(mines);
  }

  /** What it costs to share a cell's work with a friend or, where there is none, to wait beside one. */
  penaltyAt(cell: number): number {
    const { friendCells, earlierFriends } = this.perception.known;
    let penalty = 0;
    for (let index = 0; index < friendCells.length; index++) {
      const steps = kingDistance(this.knownMap, friendCells[index], cell);
      if (!this.work.has(cell)) penalty += PENALTY.crowding * Math.max(0, 2 * CLAIM_CELLS - steps);
      else if (index < earlierFriends && steps <= CLAIM_CELLS) penalty += PENALTY.claimed;
    }
    return penalty;
  }

  private isMine(cell: number): boolean {
    const { knownMap } = this;
    if (!MAY_HIDE_MINE[knownMap.cells.tile[cell]]) return false;
    return this.skills.deduces ? knownMap.verdicts[cell] === Verdict.Mine : !knownMap.isBesideBlank(cell);
  }

  private openSidesOf(cell: number): number[] {
    const { tiles, cells, ring } = this.knownMap;
    return DIRECTIONS.map((side) => cell + ring[side]).filter((beside) => tiles.safe[cells.tile[beside]]);
  }

  private findBaitingSpots(mines: readonly number[]): void {
    const { tiles, map } = this.knownMap;
    for (const mine of mines) {
      for (const spot of this.openSidesOf(mine))
        if (neighbour(map, spot, chargeDirection(tiles, map, spot)) === mine) this.work.set(spot, 'bait');
    }
  }

  /** It bombs the whole vein. With no bomb, or with a friend to lay one, it defuses in the others. */
  private findChainWork(mines: readonly number[]): void {
    const { world, knownMap, work, skills } = this;
    const { guardian, bombs, friendCells, earlierFriends } = this.perception.known;
    const [whole] = findVeins(knownMap, [...this.mounds], guardian.cell)
      .filter((vein) => vein.every((cell) => mines.includes(cell)))
      .sort((a, b) => b.length - a.length);
    if (!whole || bombs.count > 0) return;
    const held = world.components.Inventory.bombs[this.miner];
    const isClaimed = friendCells
      .slice(0, earlierFriends)
      .some((friend) => whole.some((cell) => kingDistance(knownMap, friend, cell) <= CLAIM_CELLS));
    if (!skills.bombs) for (const cell of whole) work.set(cell, 'defuse');
    else if (held > 0 && !isClaimed && !this.perception.known.isFriendDown)
      for (const spot of whole.flatMap((cell) => this.openSidesOf(cell))) work.set(spot, 'bomb');
    else for (const mine of mines) if (!whole.includes(mine)) work.set(mine, 'defuse');
  }
}
