/** A set of cells that clears in constant time: a cell is a member while its mark equals the current generation. */
export class CellSet {
  readonly marks: Uint16Array;
  current = 1;

  constructor(cellCount: number) {
    this.marks = new Uint16Array(cellCount);
  }

  clear(): void {
    if (++this.current <= 0xffff) return;
    this.marks.fill(0);
    this.current = 1;
  }

  has(cell: number): boolean {
    return this.marks[cell] === this.current;
  }

  add(cell: number): void {
    this.marks[cell] = this.current;
  }
}
