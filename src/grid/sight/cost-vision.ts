import { checkTable } from '../checks.ts';
import { type CellCosts, cellTest, type Grid, xOf, yOf } from '../grid.ts';
import { FieldOfView } from './shadowcast.ts';
import { Vision } from './vision.ts';

/**
 * Sight that foliage or smoke shortens. A cell's distance is 1, plus the costs of the cells between, along the
 * cheapest of the most direct ways. Neither end counts, so sight is symmetric. A cost of 0 blocks it.
 */
export class CostVision extends Vision {
  private readonly costs: CellCosts;
  private readonly distances: Int32Array;

  constructor(grid: Grid, costs: CellCosts) {
    super(grid);
    checkTable('costs', costs);
    this.costs = costs;
    this.distances = new Int32Array(grid.cells.length);
  }

  override distanceTo(cell: number): number {
    return this.sees(cell) ? this.distances[cell] : Infinity;
  }

  /** @internal Works outward in square rings, until one has nothing in view. */
  protected scan(radius: number): void {
    const { width, height } = this.grid;
    const x = xOf(this.grid, this.origin);
    const y = yOf(this.grid, this.origin);
    this.distances[this.origin] = 0;
    for (let ring = 1, countBefore = 0; ring <= radius && this.count > countBefore; ring++) {
      countBefore = this.count;
      for (let dy = Math.max(-ring, 0 - y); dy <= Math.min(ring, height - 1 - y); dy++) {
        const stride = Math.abs(dy) === ring ? 1 : 2 * ring;
        for (let dx = -ring; dx <= ring; dx += stride) {
          if (x + dx >= 0 && x + dx < width) this.tryCell(dx, dy, radius);
        }
      }
    }
  }

  /** Sight comes from the ring before: along the longer axis, or diagonally. */
  private tryCell(dx: number, dy: number, radius: number): void {
    const cell = this.origin + dy * this.grid.width + dx;
    const across = Math.sign(dx);
    const down = Math.sign(dy) * this.grid.width;
    const diagonal = cell - across - down;
    const excess = Math.abs(dx) - Math.abs(dy);
    const straight = excess === 0 ? diagonal : cell - (excess > 0 ? across : down);
    const distance = Math.min(this.distanceBeyond(diagonal), this.distanceBeyond(straight));
    if (distance > radius) return;
    this.distances[cell] = distance;
    this.reveal(cell);
  }

  private distanceBeyond(cell: number): number {
    if (cell === this.origin) return 1;
    const cost = this.costs[this.grid.cells[cell]];
    return cost && this.sees(cell) ? this.distances[cell] + cost : Infinity;
  }
}

/** What both FieldOfView and CostVision see: walls cast sharp shadows, and foliage shortens sight. */
export class CombinedVision extends Vision {
  private readonly byShadow: FieldOfView;
  private readonly byCost: CostVision;

  constructor(grid: Grid, costs: CellCosts) {
    super(grid);
    this.byCost = new CostVision(grid, costs);
    const opaque = cellTest((value) => !costs[value]);
    this.byShadow = new FieldOfView(grid, opaque);
  }

  override distanceTo(cell: number): number {
    return this.sees(cell) ? this.byCost.distanceTo(cell) : Infinity;
  }

  /** @internal */
  protected scan(radius: number): void {
    const { cells, count } = this.byShadow.lookFrom(this.origin, radius);
    this.byCost.lookFrom(this.origin, radius);
    for (let index = 0; index < count; index++) if (this.byCost.sees(cells[index])) this.reveal(cells[index]);
  }
}
