import { percentOf } from '../../../core/numbers.ts';
import { DistanceMap, UNREACHED } from '../../../grid/distance-map.ts';
import { neighbour, xOf, yOf } from '../../../grid/grid.ts';
import { forEachCellInReach } from '../../../systems/blast.ts';
import { isBlocked } from '../../../systems/obstacles.ts';
import { CELL, cellOf, centreOf } from '../../../systems/position.ts';
import { mapOf } from '../../../systems/tiles.ts';
import { MONSTERS } from '../sim/monsters.ts';
import { type DescentWorld, Mood, Sight } from '../sim/world.ts';

export const NEVER = UNREACHED;

/** A bat's flutter makes it much slower than its speed; this is the least time a cell that is assumed. */
const QUICKEST_CELL_TICKS = 18;
/** Farther than this, a monster changes no decision. */
const HORIZON = 30;

/** When each cell becomes dangerous, in ticks from now, going by what the miner can see. */
export class Threats {
  /** When a monster could first be there. */
  readonly monsterAt: Int32Array;
  readonly burnsFrom: Int32Array;
  readonly burnsUntil: Int32Array;
  /** The time a cell of the fastest hunter, or NEVER if nothing hunts. */
  hunterCellTicks = NEVER;
  private readonly world: DescentWorld;
  private readonly flood: DistanceMap;

  constructor(world: DescentWorld) {
    this.world = world;
    this.flood = new DistanceMap(world);
    this.monsterAt = new Int32Array(world.cells.tile.length);
    this.burnsFrom = new Int32Array(world.cells.tile.length);
    this.burnsUntil = new Int32Array(world.cells.tile.length);
  }

  survey(): void {
    const { world } = this;
    const { Monster, Fuse, Blast } = world.components;
    this.monsterAt.fill(NEVER);
    this.burnsFrom.fill(NEVER);
    this.burnsUntil.fill(0);
    this.hunterCellTicks = NEVER;
    for (const eid of world.entities.inIdOrder(Monster)) {
      if (world.cells.sight[cellOf(world, eid)] === Sight.visible) this.addMonster(eid);
    }
    for (const eid of world.entities.inIdOrder(Blast)) this.addBomb(cellOf(world, eid), -Blast.ageTicks[eid]);
    for (const eid of world.entities.inIdOrder(Fuse)) {
      const cell = cellOf(world, eid);
      this.addBomb(cell, Math.min(Fuse.ticks[eid], this.burnsFrom[cell]));
    }
  }

  addBomb(cell: number, fuseTicks: number): void {
    const { blastRange, flameTicks } = this.world.rules;
    forEachCellInReach(this.world, cell, blastRange, 0, (burnt) => {
      this.burnsFrom[burnt] = Math.min(this.burnsFrom[burnt], fuseTicks);
      this.burnsUntil[burnt] = Math.max(this.burnsUntil[burnt], fuseTicks + flameTicks + blastRange);
    });
  }

  burnsDuring(cell: number, fromTick: number, toTick: number): boolean {
    return toTick >= this.burnsFrom[cell] && fromTick <= this.burnsUntil[cell];
  }

  private addMonster(eid: number): void {
    const { world, flood, monsterAt } = this;
    const { Monster, Strider, Position } = world.components;
    const goal = Strider.goal[eid];
    const mood = Monster.mood[eid];
    monsterAt[cellOf(world, eid)] = 0;
    if (mood === Mood.asleep) return;
    if (mood === Mood.windingUp || mood === Mood.charging) this.addCharge(eid);

    const speed = percentOf(MONSTERS[Monster.kind[eid]].speed, world.rules.monsterSpeedPercent);
    const cellTicks = Math.max(QUICKEST_CELL_TICKS, Math.floor(CELL / speed));
    const gapX = Math.abs(centreOf(xOf(world, goal)) - Position.x[eid]);
    const gapY = Math.abs(centreOf(yOf(world, goal)) - Position.y[eid]);
    const arrival = Math.floor(Math.max(gapX, gapY) / speed);
    const delay = mood === Mood.wandering ? cellTicks : Monster.pauseTicks[eid];
    this.hunterCellTicks = Math.min(this.hunterCellTicks, cellTicks);
    flood.clear().addSource(goal).spread(mapOf(world), world.tiles.safe, HORIZON);
    for (let index = 0; index < flood.reachedCount; index++) {
      const cell = flood.reached[index];
      const steps = flood.steps[cell];
      monsterAt[cell] = Math.min(monsterAt[cell], arrival + (steps > 0 ? delay + steps * cellTicks : 0));
    }
  }

  /** A charge is as good as a flame along its lane. */
  private addCharge(eid: number): void {
    const { world } = this;
    const { Monster, Strider } = world.components;
    let cell = neighbour(world, cellOf(world, eid), Strider.facing[eid]);
    for (let steps = 0; !isBlocked(world, cell); steps++) {
      const passes = Monster.pauseTicks[eid] + steps * 6;
      this.burnsFrom[cell] = Math.min(this.burnsFrom[cell], passes - 6);
      this.burnsUntil[cell] = Math.max(this.burnsUntil[cell], passes + 18);
      cell = neighbour(world, cell, Strider.facing[eid]);
    }
  }
}
