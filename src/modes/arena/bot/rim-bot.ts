import { wrap } from '../../../core/numbers.ts';
import { type Random, randomBetween } from '../../../core/random.ts';
import { DIRECTIONS, DX, DY, rookDistance } from '../../../grid/grid.ts';
import { isBlocked } from '../../../systems/obstacles.ts';
import { cellOf } from '../../../systems/position.ts';
import { BOMB, STEER, steer } from '../../../systems/steering.ts';
import { allBombs, isFreeForBomb, isLobbed, landingCell } from '../sim/bombs.ts';
import { areRivals, walkingFighters } from '../sim/fighters.ts';
import { aimedReach, canAim, cellInFrom, placeOf, RIM } from '../sim/rim.ts';
import type { ArenaWorld } from '../sim/world.ts';
import { CELLS, NEVER, nextCell, strideTicks } from './perception.ts';
import type { Skill } from './skills.ts';

/** Costs are in cells of riding. */
const COST = { eachCellFromRival: 3, eachWayOut: 4 };
/** A team-mate this near may walk into the flames before the slow bomb goes off. */
const MATE_CLEARANCE = 4;
/** Unless it sets traps, it spares a rival who has a lobbed bomb this near. Two at once are seldom escaped. */
const FAIR_PLAY_CELLS = 6;
/** It spares two who fight each other within this many cells. */
const HUDDLE_CELLS = 3;
/** After a lob it rests for half the reload, and for up to this many times its `cooldownStrides`. */
const DAWDLE = 8;

/** Plays a knocked-out fighter. It rides to where it can land a bomb by a rival, and clear of its own team. */
export class RimBot {
  private readonly world: ArenaWorld;
  private readonly me: number;
  private readonly skill: Skill;
  private readonly random: Random;
  /** By cell: how poor a target it is, or NEVER. */
  private readonly costs = new Int32Array(CELLS);
  private goal: { readonly place: number; readonly reach: number } | undefined;
  private replanTick = 0;

  constructor(world: ArenaWorld, me: number, skill: Skill, random: Random) {
    this.world = world;
    this.me = me;
    this.skill = skill;
    this.random = random;
  }

  decide(): number {
    const { world, me } = this;
    const { tick } = world.state;
    if (tick >= this.replanTick) this.replan();
    const { goal } = this;
    if (!goal) return STEER;
    const place = placeOf(world, me);
    const { clockwise, inward } = RIM[place];
    if (place !== goal.place) return steerAlong(clockwise, stepsRound(place, goal.place));
    const reach = aimedReach(world, me);
    if (reach !== goal.reach) return steerAlong(inward, goal.reach - reach);
    const { reloadTicks } = world.components.Rider;
    if (reloadTicks[me] > 0) return STEER;
    // Another rider may have lobbed since the plan was made.
    this.replan();
    if (this.goal?.place !== place || this.goal.reach !== reach) return STEER;
    this.goal = undefined;
    const dawdleTicks =
      randomBetween(this.random, 0, DAWDLE * this.skill.cooldownStrides) * strideTicks(world);
    this.replanTick = tick + world.rules.reloadTicks / 2 + dawdleTicks;
    return STEER | BOMB;
  }

  private replan(): void {
    const { world, me, costs } = this;
    this.replanTick = world.state.tick + strideTicks(world);
    this.rateTargets();
    this.goal = undefined;
    const here = placeOf(world, me);
    const aimed = aimedReach(world, me);
    let least = NEVER;
    for (let place = 0; place < RIM.length; place++) {
      for (let reach = 1; reach <= world.rules.lobCells; reach++) {
        if (!canAim(world, place, reach)) continue;
        const cost =
          costs[cellInFrom(place, reach)] + Math.abs(stepsRound(here, place)) + Math.abs(reach - aimed);
        if (cost >= least) continue;
        least = cost;
        this.goal = { place, reach };
      }
    }
  }

  /** Fighters who shelter together are shut in by one bomb, and if they are the last, nobody wins. */
  private isHuddled(fighter: number): boolean {
    const { world } = this;
    const here = cellOf(world, fighter);
    return walkingFighters(world).some(
      (other) =>
        areRivals(world, fighter, other) && rookDistance(world, here, cellOf(world, other)) <= HUDDLE_CELLS,
    );
  }

  /** The free cells from which a flame would reach a rival. One that sets traps prefers those that shut him in. */
  private rateTargets(): void {
    const { world, me, costs } = this;
    const fighters = walkingFighters(world);
    const isByMate = (cell: number): boolean =>
      fighters.some(
        (other) =>
          !areRivals(world, me, other) && rookDistance(world, cell, cellOf(world, other)) <= MATE_CLEARANCE,
      );
    const lobbed = this.skill.setsTraps ? [] : allBombs(world).filter((bomb) => isLobbed(world, bomb));
    const taken = lobbed.map((bomb) =>
      world.entities.has(bomb, world.components.Aloft) ? landingCell(world, bomb) : cellOf(world, bomb),
    );
    costs.fill(NEVER);
    for (const rival of fighters) {
      if (!areRivals(world, me, rival)) continue;
      const from = cellOf(world, rival);
      if (taken.some((cell) => rookDistance(world, cell, from) <= FAIR_PLAY_CELLS)) continue;
      if (this.isHuddled(rival)) continue;
      const ways = DIRECTIONS.filter((direction) => !isBlocked(world, nextCell(from, direction)));
      const escapeCost = this.skill.setsTraps ? ways.length * COST.eachWayOut : 0;
      for (const direction of ways) {
        let cell = nextCell(from, direction);
        for (let step = 1; step < world.rules.lobRange && isFreeForBomb(world, cell); step++) {
          if (!isByMate(cell))
            costs[cell] = Math.min(costs[cell], escapeCost + step * COST.eachCellFromRival);
          cell = nextCell(cell, direction);
        }
      }
    }
  }
}

/** The shorter way round the rim: positive is clockwise. */
function stepsRound(from: number, to: number): number {
  return wrap(to - from + RIM.length / 2, RIM.length) - RIM.length / 2;
}

function steerAlong(direction: number, sign: number): number {
  return steer(DX[direction] * sign, DY[direction] * sign);
}
