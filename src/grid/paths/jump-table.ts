import { type CellTest, type Grid, NO_CELL, shifted, xOf, yOf } from '../grid.ts';
import { offMapRing, passingRing, RING_DX, RING_DY } from '../ring.ts';
import { onwardHeadings } from './pruning.ts';

/**
 * The map as jump point search reads it. Each straight heading has a bitboard, set where a jump must stop and
 * laid out so that the heading runs along the bits. A jump then scans 32 cells at a time.
 */
export class JumpTable {
  /** For each cell, the ring of its open neighbours. */
  readonly openRings: Uint8Array;
  private readonly stops: Int32Array;
  /** For each straight heading, the bit of x,y is `firstBit + x * bitsPerX + y * bitsPerY`. */
  private readonly firstBit: Int32Array;
  private readonly bitsPerX: Int32Array;
  private readonly bitsPerY: Int32Array;
  private readonly grid: Grid;
  private readonly passable: CellTest;

  constructor(grid: Grid, passable: CellTest) {
    const { width, height } = grid;
    const count = width * height;
    this.grid = grid;
    this.passable = passable;
    this.openRings = new Uint8Array(count);
    this.stops = new Int32Array((count >> 3) + 2);
    // North and south go by columns; north and west are mirror images of south and east.
    this.firstBit = Int32Array.of(count - 1, 0, count, 0, 2 * count, 0, 4 * count - 1);
    this.bitsPerX = Int32Array.of(-height, 0, 1, 0, height, 0, -1);
    this.bitsPerY = Int32Array.of(-1, 0, width, 0, 1, 0, -width);
    this.readAll();
  }

  readAll(): void {
    const { grid, passable, openRings } = this;
    this.stops.fill(0);
    for (let y = 0, cell = 0; y < grid.height; y++) {
      for (let x = 0; x < grid.width; x++, cell++) {
        openRings[cell] = passingRing(grid, cell, passable, offMapRing(grid, x, y));
        // No jump stops in open space, and most of a large map is that.
        if (openRings[cell] !== 0xff) this.restoreStops(cell);
      }
    }
  }

  readAround(cell: number): void {
    for (let heading = 0; heading < 8; heading++) {
      const other = shifted(this.grid, cell, RING_DX[heading], RING_DY[heading]);
      if (other !== NO_CELL) this.read(other);
    }
  }

  private read(cell: number): void {
    const { grid } = this;
    const offMap = offMapRing(grid, xOf(grid, cell), yOf(grid, cell));
    this.openRings[cell] = passingRing(grid, cell, this.passable, offMap);
    this.restoreStops(cell);
  }

  /** A jump stops at `cell` unless the one thing to do there is to go straight on. */
  restoreStops(cell: number): void {
    const x = xOf(this.grid, cell);
    const y = yOf(this.grid, cell);
    for (let heading = 0; heading < 8; heading += 2) {
      this.setStop(this.bitOf(heading, x, y), this.onwardFrom(cell, heading) !== 1 << heading);
    }
  }

  /** Makes every jump stop at `cell`, until `restoreStops`. */
  stopAt(cell: number): void {
    const x = xOf(this.grid, cell);
    const y = yOf(this.grid, cell);
    for (let heading = 0; heading < 8; heading += 2) this.setStop(this.bitOf(heading, x, y), true);
  }

  /** The mask of headings to try after reaching `cell` by `heading`. Zero is a dead end. */
  onwardFrom(cell: number, heading: number): number {
    return onwardHeadings(heading, this.openRings[cell]);
  }

  /** Cells from x,y to the next turning or dead end. The first step must be open. */
  jumpLength(heading: number, x: number, y: number): number {
    const { stops } = this;
    const from = this.bitOf(heading, x, y);
    let word = (from + 1) >> 5;
    let bits = stops[word] & (-1 >>> ((from + 1) & 31));
    while (bits === 0) bits = stops[++word];
    return (word << 5) + Math.clz32(bits) - from;
  }

  private bitOf(heading: number, x: number, y: number): number {
    return (
      this.firstBit[heading] + Math.imul(x, this.bitsPerX[heading]) + Math.imul(y, this.bitsPerY[heading])
    );
  }

  private setStop(bit: number, stops: boolean): void {
    const mask = 1 << (31 - (bit & 31));
    if (stops) this.stops[bit >> 5] |= mask;
    else this.stops[bit >> 5] &= ~mask;
  }
}
