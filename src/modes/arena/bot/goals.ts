import { type Random, randomBelow } from '../../../core/random.ts';
import { NO_CELL, rookDistance } from '../../../grid/grid.ts';
import { cellOf } from '../../../systems/position.ts';
import { kindAt } from '../../../systems/tiles.ts';
import { Curse, Power } from '../sim/components.ts';
import { hasPower } from '../sim/fighters.ts';
import { type Pickup, Tile } from '../sim/tiles.ts';
import type { ArenaWorld } from '../sim/world.ts';
import type { DangerMap } from './danger-map.ts';
import type { OtherFighters } from './other-fighters.ts';
import type { Pathfinder } from './pathfinder.ts';
import { CELLS, NEVER, nextCell, spareBombs } from './perception.ts';
import type { Skill } from './skills.ts';

// Values and costs are in ticks of walking: a pick-up of value 260 is worth a walk of 260 ticks.

const PICKUP_VALUE: Readonly<Record<Pickup, number>> = {
  bomb: 260,
  range: 220,
  speed: 260,
  kick: 260,
  throw: 240,
  remote: 260,
  pierce: 220,
  shield: 320,
  row: 200,
  curse: 120,
};
const DIGGING_VALUE = 60;
const CRATE_VALUE = 22;
const TRAP_VALUE = 200;
const AMBUSH_VALUE = 150;
const PASS_CURSE_VALUE = 150;
/** Keeps a bot from wavering between two goals that are as good as each other. */
const HYSTERESIS_VALUE = 20;
/** Each bot likes some cells a little better, so that four on a symmetric board do not move as one. */
const BIAS_VALUE = 12;
const NO_EXIT_COST = 8;
const CORNERED_COST = 400;
const CONTAGION_COST = 150;
/** For each tick in a line of fire. */
const EXPOSURE_COST = 1;
/** For each step that a team-mate is nearer than MATE_STEPS. In a huddle, nobody can lay a bomb. */
const HUDDLE_COST = 30;
const MATE_STEPS = 4;
const STALE_COST = 160;
const BELT_COST = 70;
const ICE_COST = 25;
/** For each tick later that the closing walls reach a cell. */
const SLAB_VALUE = 0.4;
/** The best distance from a rival: a bomb laid this close threatens him. */
const FIGHTING_STEPS = 1;
const FARTHEST_STEPS = 60;
const STALE_TICKS = 180;

/** Chooses where to go. It scores every safe cell by what is there, less the walk and the risk. */
export class Goals {
  current = NO_CELL;
  /** Where to wait for a flame strike. FlameStrike fills it. */
  readonly isAmbush = new Uint8Array(CELLS);
  private readonly world: ArenaWorld;
  private readonly me: number;
  private readonly skill: Skill;
  private readonly others: OtherFighters;
  private readonly danger: DangerMap;
  private readonly cellBias: Uint8Array;
  private readonly staleUntil = new Int32Array(CELLS);
  private readonly isTrapSpot = new Uint8Array(CELLS);

  constructor(
    world: ArenaWorld,
    me: number,
    skill: Skill,
    random: Random,
    others: OtherFighters,
    danger: DangerMap,
  ) {
    this.world = world;
    this.me = me;
    this.skill = skill;
    this.others = others;
    this.danger = danger;
    this.cellBias = Uint8Array.from({ length: CELLS }, () => randomBelow(random, BIAS_VALUE));
  }

  /** Lowers a cell's score for a while, because the bot found nothing to do there. */
  giveUp(cell: number): void {
    this.staleUntil[cell] = this.world.state.tick + STALE_TICKS;
  }

  /** Whether the goal is to spring a trap somewhere else, for which a bomb must be kept. */
  isHeadingForTrap(here: number): boolean {
    return this.current !== here && this.isTrapSpot[this.current] === 1;
  }

  choose(paths: Pathfinder): number {
    this.findTrapSpots();
    let best = NO_CELL;
    let bestValue = -Infinity;
    for (let index = 0; index < paths.safeCellCount; index++) {
      const cell = paths.safeCells[index];
      const ticks = paths.ticksTo(cell);
      const slabAt = this.danger.slabAt[cell];
      const travelCost = ticks + paths.exposureTo(cell) * EXPOSURE_COST;
      const valueBeforeRisk =
        this.lootValue(cell) +
        this.huntValue(cell) +
        (slabAt === NEVER ? 0 : slabAt * SLAB_VALUE) -
        travelCost;
      if (valueBeforeRisk <= bestValue) continue;
      const value = valueBeforeRisk - this.riskOf(cell, ticks);
      if (value <= bestValue) continue;
      best = cell;
      bestValue = value;
    }
    this.current = best;
    return best;
  }

  private lootValue(cell: number): number {
    const { world } = this;
    const { pickup, crumblesInto: isFading } = kindAt(world, cell);
    let value = this.cellBias[cell] + (cell === this.current ? HYSTERESIS_VALUE : 0);
    if (this.staleUntil[cell] > world.state.tick) value -= STALE_COST;
    // A pick-up in a line of fire will be gone by the time that the cell is safe.
    if (this.skill.collects && pickup && !isFading && this.danger.fires[cell] === 0)
      value += PICKUP_VALUE[pickup];
    const crates = this.skill.laysBombs ? this.cratesInReach(cell) : 0;
    return crates > 0 ? value + DIGGING_VALUE + crates * CRATE_VALUE : value;
  }

  private huntValue(cell: number): number {
    const { world, me, skill, others } = this;
    const steps = Math.min(others.stepsToRival[cell], FARTHEST_STEPS);
    const isCursed = world.components.Cursed.kind[me] !== Curse.none;
    const curseValue = skill.setsTraps && isCursed && steps === 0 ? PASS_CURSE_VALUE : 0;
    const distance = Math.abs(steps - FIGHTING_STEPS);
    const spotValue = this.isTrapSpot[cell] * TRAP_VALUE + this.isAmbush[cell] * AMBUSH_VALUE;
    return curseValue + spotValue - distance * skill.huntTicks;
  }

  private riskOf(cell: number, ticksTo: number): number {
    const { world, me, others, danger } = this;
    const { Cursed } = world.components;
    const { belt, isSlippery } = kindAt(world, cell);
    let risk = 0;
    if (belt !== undefined) risk += BELT_COST;
    if (isSlippery) risk += ICE_COST;
    for (const mate of others.mates)
      risk += HUDDLE_COST * Math.max(0, MATE_STEPS - rookDistance(world, cell, cellOf(world, mate)));
    if (Cursed.kind[me] === Curse.dropsy && others.deadEndEntrance(cell, danger) !== NO_CELL)
      risk += CORNERED_COST;
    if (!this.skill.expectsAmbush || others.blockedAt[cell] === NEVER) return risk;

    if (others.isCornered(cell, ticksTo, danger)) risk += CORNERED_COST;
    for (let direction = 0; direction < 4; direction++)
      if (danger.openAt[nextCell(cell, direction)] > 0) risk += NO_EXIT_COST;
    if (others.isContagious(cell)) risk += CONTAGION_COST;
    return risk;
  }

  /** Marks the entrances of the dead ends that rivals are in. */
  private findTrapSpots(): void {
    const { world, skill, others } = this;
    this.isTrapSpot.fill(0);
    if (!skill.setsTraps || !skill.laysBombs || spareBombs(world, this.me) === 0) return;
    for (const rival of others.rivals) {
      const entrance = others.deadEndEntrance(cellOf(world, rival), this.danger);
      if (entrance !== NO_CELL && others.depth < world.components.Loadout.range[this.me])
        this.isTrapSpot[entrance] = 1;
    }
  }

  /** How many crates a bomb here would break that no other will. A curse in the way counts as a crate. */
  private cratesInReach(origin: number): number {
    const { world, me } = this;
    const { tile } = world.cells;
    const range = world.components.Loadout.range[me];
    const endsFlame = world.tiles.endsFlame[hasPower(world, me, Power.pierce) ? 1 : 0];
    let crates = 0;
    for (let direction = 0; direction < 4; direction++) {
      for (let step = 1, cell = origin; step < range; step++) {
        cell = nextCell(cell, direction);
        if ((tile[cell] === Tile.crate || tile[cell] === Tile.curse) && this.danger.goneAt[cell] === NEVER)
          crates++;
        if (endsFlame[tile[cell]]) break;
      }
    }
    return crates;
  }
}
