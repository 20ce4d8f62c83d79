import { DistanceMap, UNREACHED } from '../../../../grid/distance-map.ts';
import { xOf, yOf } from '../../../../grid/grid.ts';
import { CELL, cellOf, centreOf } from '../../../../systems/position.ts';
import { mapOf } from '../../../../systems/tiles.ts';
import { speedOf } from '../../sim/mechanics/monster-speed.ts';
import { allMonsters } from '../../sim/queries.ts';
import type { DescentWorld } from '../../sim/world.ts';

export const NEVER = UNREACHED;

/** Farther than this, a monster changes no decision. */
const HORIZON = 30;

/** When each cell becomes dangerous, in ticks from now. */
export class DangerMap {
  /** When a monster could first be there. */
  readonly monsterAt: Int32Array;
  /** The ticks that the fastest monster takes to cross a cell, or NEVER if nothing hunts. */
  hunterCellTicks = NEVER;
  private readonly world: DescentWorld;
  private readonly flood: DistanceMap;

  constructor(world: DescentWorld) {
    this.world = world;
    this.flood = new DistanceMap(world);
    this.monsterAt = new Int32Array(world.cells.tile.length);
  }

  update(): void {
    const { world } = this;
    this.monsterAt.fill(NEVER);
    this.hunterCellTicks = NEVER;
    for (const entity of allMonsters(world)) this.addMonster(entity);
  }

  private addMonster(entity: number): void {
    const { world, flood, monsterAt } = this;
    const { Monster, Strider, Position } = world.components;
    const goal = Strider.goal[entity];
    monsterAt[cellOf(world, entity)] = 0;
    const speed = speedOf(world, world.monsters[Monster.kind[entity]]);
    const cellTicks = Math.floor(CELL / speed);
    const gapX = Math.abs(centreOf(xOf(world, goal)) - Position.x[entity]);
    const gapY = Math.abs(centreOf(yOf(world, goal)) - Position.y[entity]);
    const arrival = Math.floor(Math.max(gapX, gapY) / speed);
    const delay = Monster.pauseTicks[entity];
    this.hunterCellTicks = Math.min(this.hunterCellTicks, cellTicks);
    flood.clear().addSource(goal).spread(mapOf(world), world.tiles.safe, HORIZON);
    for (let index = 0; index < flood.reachedCount; index++) {
      const cell = flood.reached[index];
      const steps = flood.steps[cell];
      monsterAt[cell] = Math.min(monsterAt[cell], arrival + (steps > 0 ? delay + steps * cellTicks : 0));
    }
  }
}
