import { type Grid, kingDistance } from '../../../grid/grid.ts';
import { deduceFromPairs } from '../../../minesweeper/rules/deducer.ts';
import type { DescentTiles } from '../sim/tables/tiles.ts';
import { markBetweenWalls } from '../sim/tables/vault-walls.ts';

/** Part of a vault's walls may be unseen, so a relic counts as in it if it is this near. */
const RELIC_REACH = 8;

/** The sealed vaults that the bot has seen, and that still hold something. */
export class KnownVaults {
  /** 1 for each cell inside one. */
  readonly isInside: Uint8Array;
  /** Whether it has the skills and the time for one. */
  isWanted = false;
  private readonly tiles: DescentTiles;
  private readonly map: Grid;
  private readonly treasures = new Set<number>();
  private readonly spareVerdicts: Uint8Array;
  private inside: number[] = [];
  private hasSeenWall = false;
  private isStale = false;

  constructor(tiles: DescentTiles, map: Grid) {
    this.tiles = tiles;
    this.map = map;
    this.isInside = new Uint8Array(map.cells.length);
    this.spareVerdicts = new Uint8Array(map.cells.length);
  }

  get isAnyKnown(): boolean {
    return this.inside.length > 0;
  }

  learn(cell: number, tile: number): void {
    const { vaultWall, treasure } = this.tiles;
    this.hasSeenWall ||= vaultWall[tile] === 1;
    if (treasure[tile]) this.treasures.add(cell);
    else if (!vaultWall[tile] && !this.treasures.delete(cell)) return;
    this.isStale = this.hasSeenWall;
  }

  /** Returns whether it may have changed. */
  refresh(): boolean {
    if (!this.isStale) return false;
    this.isStale = false;
    const { tiles, map, isInside } = this;
    const between = markBetweenWalls(tiles, map).cells;
    const prizes = [...this.treasures].filter(
      (cell) => between[cell] || tiles.kinds[map.cells[cell]].holdsRelic,
    );
    this.inside = [...between.keys()].filter(
      (cell) => between[cell] && prizes.some((prize) => kingDistance(map, cell, prize) <= RELIC_REACH),
    );
    isInside.fill(0);
    for (const cell of this.inside) isInside[cell] = 1;
    return true;
  }

  /** Adds what two numbers at once prove of their dirt. Elsewhere it reads one at a time, which is all that a floor asks. */
  deduce(clues: Int8Array, verdicts: Uint8Array): void {
    if (this.inside.length === 0) return;
    const { spareVerdicts, map } = this;
    spareVerdicts.set(verdicts);
    deduceFromPairs({ width: map.width, height: map.height, cells: clues }, spareVerdicts);
    for (const cell of this.inside) verdicts[cell] = spareVerdicts[cell];
  }
}
