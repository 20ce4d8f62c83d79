import { chance, type Random } from '../../../core/random.ts';
import { NO_CELL, rookDistance } from '../../../grid/grid.ts';
import { cellOf } from '../../../systems/position.ts';
import { isBurning } from '../../../systems/spread-blasts.ts';
import { allFighters, areRivals, isStanding } from '../sim/fighters.ts';
import { Tile } from '../sim/tiles.ts';
import type { ArenaWorld } from '../sim/world.ts';
import { CELLS, isSolid, NEVER, nextCell } from './perception.ts';

const RADIUS = 10;

/** The baseline's breadth-first search. Crates, bombs and rivals get a distance, but are not crossed. */
export class BaselineSearch {
  readonly steps = new Int16Array(CELLS);
  readonly firstDirection = new Int8Array(CELLS);
  readonly holdsRival = new Uint8Array(CELLS);
  private readonly world: ArenaWorld;
  private readonly me: number;
  private readonly random: Random;
  /** Nearest first. */
  private readonly reached = new Int16Array(CELLS);
  private count = 0;

  constructor(world: ArenaWorld, me: number, random: Random) {
    this.world = world;
    this.me = me;
    this.random = random;
  }

  isOpen(cell: number): boolean {
    const { world } = this;
    return (
      !isSolid(world, cell) && !world.cells.hasBomb[cell] && !isBurning(world, cell) && !this.holdsRival[cell]
    );
  }

  run(origin: number): void {
    const { world, me, steps, reached, firstDirection } = this;
    this.holdsRival.fill(0);
    for (const other of allFighters(world))
      if (isStanding(world, other) && areRivals(world, me, other)) this.holdsRival[cellOf(world, other)] = 1;
    steps.fill(NEVER);
    steps[origin] = 0;
    reached[0] = origin;
    this.count = 1;
    for (let head = 0; head < this.count; head++) {
      const cell = reached[head];
      if (cell !== origin && !this.isOpen(cell)) continue;
      for (let direction = 0; direction < 4; direction++) {
        const next = nextCell(cell, direction);
        if (steps[next] <= steps[cell] || this.isExcluded(next, origin)) continue;
        if (steps[next] === NEVER) reached[this.count++] = next;
        else if (chance(this.random, 50)) continue;
        steps[next] = steps[cell] + 1;
        firstDirection[next] = cell === origin ? direction : firstDirection[cell];
      }
    }
  }

  nearest(mostSteps: number, passes: (cell: number) => boolean): number {
    for (let index = 0; index < this.count && this.steps[this.reached[index]] <= mostSteps; index++)
      if (passes(this.reached[index])) return this.reached[index];
    return NO_CELL;
  }

  private isExcluded(cell: number, origin: number): boolean {
    const { world } = this;
    if (isSolid(world, cell) && world.cells.tile[cell] !== Tile.crate) return true;
    const distance = rookDistance(world, cell, origin);
    return distance > RADIUS || isBurning(world, cell);
  }
}
