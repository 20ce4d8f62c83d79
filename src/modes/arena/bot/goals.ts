import { type Random, randomBelow } from '../../../core/random.ts';
import { NO_CELL } from '../../../grid/grid.ts';
import { cellOf } from '../../../systems/position.ts';
import { kindAt } from '../../../systems/tiles.ts';
import { Curse, Power } from '../sim/components.ts';
import { hasPower } from '../sim/fighters.ts';
import { type Pickup, Tile } from '../sim/tiles.ts';
import type { ArenaWorld } from '../sim/world.ts';
import type { Company } from './company.ts';
import type { Forecast } from './forecast.ts';
import type { Routes } from './routes.ts';
import { beside, CELLS, NEVER, spareBombs } from './sight.ts';
import type { Skill } from './skills.ts';

// Every worth is in ticks: how long a walk the thing would repay.

const PICKUP_WORTH: Readonly<Record<Pickup, number>> = {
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
const DIGGING_WORTH = 60;
const CRATE_WORTH = 22;
const TRAP_WORTH = 200;
const TAG_WORTH = 150;
/** Keeps a bot from wavering between two goals that are as good as each other. */
const LOYALTY_WORTH = 20;
/** Each bot likes some cells a little better, so that four on a symmetric board do not move as one. */
const WHIM_WORTH = 12;
const NO_EXIT_COST = 8;
const CORNERED_COST = 400;
const CONTAGION_COST = 150;
/** For each tick in a line of fire. */
const EXPOSURE_COST = 1;
const STALE_COST = 160;
const BELT_COST = 70;
const ICE_COST = 25;
/** For each tick later that the closing walls reach a cell. */
const SLAB_WORTH = 0.4;
/** A bomb laid from this close threatens a rival, so there is no need to stand on its toes. */
const FIGHTING_STEPS = 1;
const FARTHEST_STEPS = 60;
const STALE_TICKS = 180;

/** Chooses where to go. */
export class Goals {
  current = NO_CELL;
  private readonly world: ArenaWorld;
  private readonly me: number;
  private readonly skill: Skill;
  private readonly company: Company;
  private readonly forecast: Forecast;
  private readonly whims: Uint8Array;
  private readonly staleUntil = new Int32Array(CELLS);
  private readonly isTrapSpot = new Uint8Array(CELLS);

  constructor(
    world: ArenaWorld,
    me: number,
    skill: Skill,
    random: Random,
    company: Company,
    forecast: Forecast,
  ) {
    this.world = world;
    this.me = me;
    this.skill = skill;
    this.company = company;
    this.forecast = forecast;
    this.whims = Uint8Array.from({ length: CELLS }, () => randomBelow(random, WHIM_WORTH));
  }

  /** Puts a cell out of favour for a while, because nothing came of being there. */
  giveUp(cell: number): void {
    this.staleUntil[cell] = this.world.state.tick + STALE_TICKS;
  }

  /** Whether the goal is to spring a trap somewhere else, for which a bomb must be kept. */
  isStalking(here: number): boolean {
    return this.current !== here && this.isTrapSpot[this.current] === 1;
  }

  choose(routes: Routes): number {
    this.findTrapSpots();
    let best = NO_CELL;
    let bestWorth = -Infinity;
    for (let index = 0; index < routes.refugeCount; index++) {
      const cell = routes.refuges[index];
      const ticks = routes.ticksTo(cell);
      const slabAt = this.forecast.slabAt[cell];
      const toll = ticks + routes.exposureTo(cell) * EXPOSURE_COST;
      const promise =
        this.prizeWorth(cell) + this.huntWorth(cell) + (slabAt === NEVER ? 0 : slabAt * SLAB_WORTH) - toll;
      if (promise <= bestWorth) continue;
      const worth = promise - this.riskOf(cell, ticks);
      if (worth <= bestWorth) continue;
      best = cell;
      bestWorth = worth;
    }
    this.current = best;
    return best;
  }

  private prizeWorth(cell: number): number {
    const { world } = this;
    const { pickup, crumblesInto: isFading } = kindAt(world, cell);
    let worth = this.whims[cell] + (cell === this.current ? LOYALTY_WORTH : 0);
    if (this.staleUntil[cell] > world.state.tick) worth -= STALE_COST;
    // A pick-up in a line of fire will be gone by the time that the cell is safe.
    if (this.skill.collects && pickup && !isFading && this.forecast.fires[cell] === 0)
      worth += PICKUP_WORTH[pickup];
    const crates = this.skill.laysBombs ? this.cratesInReach(cell) : 0;
    return crates > 0 ? worth + DIGGING_WORTH + crates * CRATE_WORTH : worth;
  }

  private huntWorth(cell: number): number {
    const { world, me, skill, company } = this;
    const steps = Math.min(company.stepsToRival[cell], FARTHEST_STEPS);
    const isCursed = world.components.Cursed.kind[me] !== Curse.none;
    const tagWorth = skill.isCunning && isCursed && steps === 0 ? TAG_WORTH : 0;
    const distance = Math.abs(steps - FIGHTING_STEPS);
    return tagWorth + this.isTrapSpot[cell] * TRAP_WORTH - distance * skill.huntTicks;
  }

  private riskOf(cell: number, ticksTo: number): number {
    const { world, me, company, forecast } = this;
    const { Cursed } = world.components;
    const { belt, isSlippery } = kindAt(world, cell);
    let risk = 0;
    if (belt !== undefined) risk += BELT_COST;
    if (isSlippery) risk += ICE_COST;
    if (Cursed.kind[me] === Curse.dropsy && company.mouthOf(cell, forecast) !== NO_CELL)
      risk += CORNERED_COST;
    if (!this.skill.isWary || company.blockedAt[cell] === NEVER) return risk;

    if (company.isCornered(cell, ticksTo, forecast)) risk += CORNERED_COST;
    for (let direction = 0; direction < 4; direction++)
      if (forecast.openAt[beside(cell, direction)] > 0) risk += NO_EXIT_COST;
    if (company.isContagious(cell)) risk += CONTAGION_COST;
    return risk;
  }

  /** The mouths of the dead ends that rivals are in. */
  private findTrapSpots(): void {
    const { world, skill, company } = this;
    this.isTrapSpot.fill(0);
    if (!skill.isCunning || !skill.laysBombs || spareBombs(world, this.me) === 0) return;
    for (const rival of company.rivals) {
      const mouth = company.mouthOf(cellOf(world, rival), this.forecast);
      if (mouth !== NO_CELL && company.depth < world.components.Loadout.range[this.me])
        this.isTrapSpot[mouth] = 1;
    }
  }

  /** Those that no other bomb will take. A curse in the way is cleared like a crate. */
  private cratesInReach(origin: number): number {
    const { world, me } = this;
    const { tile } = world.cells;
    const range = world.components.Loadout.range[me];
    const endsFlame = world.tiles.endsFlame[hasPower(world, me, Power.pierce) ? 1 : 0];
    let crates = 0;
    for (let direction = 0; direction < 4; direction++) {
      for (let step = 1, cell = origin; step < range; step++) {
        cell = beside(cell, direction);
        if ((tile[cell] === Tile.crate || tile[cell] === Tile.curse) && this.forecast.goneAt[cell] === NEVER)
          crates++;
        if (endsFlame[tile[cell]]) break;
      }
    }
    return crates;
  }
}
