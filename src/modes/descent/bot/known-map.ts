import { DistanceMap, UNREACHED } from '../../../grid/distance-map.ts';
import { type Grid, kingDistance, NO_CELL, ringOffsets, type Size, shifted } from '../../../grid/grid.ts';
import { COVERED, NO_CLUE, Verdict } from '../../../minesweeper/position.ts';
import { deduceFromSingleNumbers } from '../../../minesweeper/rules/deducer.ts';
import { SEAM_RADIUS } from '../sim/generation/seams.ts';
import type { DescentTiles } from '../sim/tables/tiles.ts';
import { MAY_HIDE_MINE, Tile } from '../sim/tables/tiles.ts';
import { KnownVaults } from './known-vaults.ts';
import { surroundingsOf } from './surroundings.ts';

/** What a cell may show in place of a number: ink on one, or turned earth on dirt. */
export const SMUDGED = 9;
export const TURNED = 10;
/** Dirt further than this from every buried gem is not worth reading. */
export const FAR_FROM_GEMS = 7;
/** A cell with this many open neighbours has room to dodge in. */
const ROOMY = 5;
/** The share of a seam that is mined, for dirt with no number beside it. */
const PRIOR_PERCENT = 40;

/** Open ground is found again after he has gone this far, and is looked for this many steps from any cell. */
const OPEN_GROUND = { strayCells: 12, mostSteps: 32 };
const NOT_MEASURED = 255;

/** The floor as the bot believes it to be. What it has not seen counts as bedrock. */
export class KnownMap {
  readonly width: number;
  readonly height: number;
  readonly tiles: DescentTiles;
  readonly cells: { readonly tile: Uint8Array };
  readonly map: Grid;
  readonly isSeen: Uint8Array;
  /** When he last stood in each cell. What he did there shows on this map only after the reaction time. */
  readonly visitedAt: Int32Array;
  /** For each cell that the bot has paused to deduce: the tick at which the pause ends. Otherwise 0. */
  readonly readAt: Int32Array;
  readonly clues: Int8Array;
  /** A Verdict for each cell of dirt. */
  readonly verdicts: Uint8Array;
  /** 1 for a number that it must step on to read. */
  readonly isSmudged: Uint8Array;
  readonly buriedGems = new Set<number>();
  /** The cells of the boulders and carts at rest. */
  readonly rollers = new Set<number>();
  readonly vaults: KnownVaults;
  /** For an open cell: the nearest one with room to dodge in, and the steps to it. Call `findOpenGround` first. */
  readonly openGround: Int32Array;
  readonly toOpenGround: DistanceMap;
  /** The offsets of a cell's neighbours, the four sides first and in the order of the directions. */
  readonly ring: Int32Array;
  /** What `gemDistanceOf` has found, or NOT_MEASURED. */
  private readonly gemDistances: Uint8Array;
  private readonly isInSeam: Uint8Array;
  /** Within two cells of a number: only a change there can lead to a deduction. */
  private readonly isByNumber: Uint8Array;
  private readonly deduces: boolean;
  private stale = { verdicts: true, openGround: true };
  private openGroundFoundFrom = 0;

  constructor({ width, height, tiles }: Size & { readonly tiles: DescentTiles }, deduces: boolean) {
    const count = width * height;
    this.width = width;
    this.height = height;
    this.tiles = tiles;
    this.deduces = deduces;
    this.cells = { tile: new Uint8Array(count).fill(Tile.bedrock) };
    this.map = { width, height, cells: this.cells.tile };
    this.vaults = new KnownVaults(tiles, this.map);
    this.isSeen = new Uint8Array(count);
    this.visitedAt = new Int32Array(count).fill(-1 << 20);
    this.clues = new Int8Array(count).fill(COVERED);
    this.verdicts = new Uint8Array(count);
    this.gemDistances = new Uint8Array(count).fill(FAR_FROM_GEMS);
    this.isInSeam = new Uint8Array(count);
    this.isSmudged = new Uint8Array(count);
    this.isByNumber = new Uint8Array(count);
    this.readAt = new Int32Array(count);
    this.openGround = new Int32Array(count);
    this.toOpenGround = new DistanceMap(this);
    this.ring = Int32Array.from(ringOffsets(this));
  }

  learn(cell: number, tile: number, sign: number): void {
    const { stale } = this;
    const old = this.cells.tile[cell];
    const clue = this.tiles.open[tile] && sign !== SMUDGED ? sign : MAY_HIDE_MINE[tile] ? COVERED : NO_CLUE;
    this.isSmudged[cell] = sign === SMUDGED ? 1 : 0;
    if (sign === TURNED) this.doubt(cell);
    if ((clue > 0 || sign === SMUDGED) && this.clues[cell] <= 0)
      this.forEachNear(cell, 2, (near) => this.isByNumber.fill(1, near, near + 1));
    stale.verdicts ||= clue !== this.clues[cell] && this.isByNumber[cell] === 1;
    for (let part = 0; part < 8 && clue === 0; part++) this.verdicts[cell + this.ring[part]] = Verdict.Safe;
    stale.openGround ||= this.tiles.safe[old] !== this.tiles.safe[tile];
    if (this.isBuried(old) !== this.isBuried(tile))
      this.forEachNear(cell, FAR_FROM_GEMS - 1, (near) => {
        this.gemDistances[near] = NOT_MEASURED;
      });
    this.cells.tile[cell] = tile;
    this.clues[cell] = clue;
    this.isSeen[cell] = 1;
    this.vaults.learn(cell, tile);
    if (this.tiles.kinds[tile].rolls) this.rollers.add(cell);
    else if (this.tiles.kinds[old].rolls) this.rollers.delete(cell);
    if (this.isBuried(tile)) this.buriedGems.add(cell);
    else if (this.isBuried(old)) this.buriedGems.delete(cell);
    if (this.tiles.kinds[tile].glints)
      this.forEachNear(cell, SEAM_RADIUS, (near) => this.isInSeam.fill(1, near, near + 1));
  }

  /** Turned earth may hide a fresh mine, whatever was known of it before. */
  private doubt(cell: number): void {
    this.isInSeam[cell] = 1;
    this.verdicts[cell] = Verdict.Unknown;
    this.stale.verdicts = true;
  }

  private isBuried(tile: number): boolean {
    return this.tiles.hasGem[tile] === 1 && this.tiles.opaque[tile] === 1;
  }

  /** A lair has been mined afresh, so whatever was read before must be read again. */
  beginRound(): void {
    this.readAt.fill(0);
    this.isInSeam.fill(1);
    if (this.deduces) return;
    for (let cell = 0; cell < this.verdicts.length; cell++)
      this.verdicts[cell] = this.isBesideBlank(cell) ? Verdict.Safe : Verdict.Unknown;
  }

  /** Brings the verdicts up to date. */
  refresh(): void {
    const { stale } = this;
    if (this.vaults.refresh()) stale.verdicts = true;
    if (stale.verdicts && this.deduces) {
      // From scratch, since a mine that was deduced may have gone off unseen.
      this.verdicts.fill(Verdict.Unknown);
      deduceFromSingleNumbers({ width: this.width, height: this.height, cells: this.clues }, this.verdicts);
      this.vaults.deduce(this.clues, this.verdicts);
    }
    stale.verdicts = false;
  }

  /** Steps to the nearest buried gem, ignoring walls, up to FAR_FROM_GEMS. A sealed vault's seam counts as beside one. */
  gemDistanceOf(cell: number): number {
    if (this.vaults.isInside[cell]) return this.vaults.isWanted ? 1 : FAR_FROM_GEMS;
    if (this.gemDistances[cell] !== NOT_MEASURED) return this.gemDistances[cell];
    let steps = 0;
    while (steps < FAR_FROM_GEMS && !this.hasBuriedGemAt(cell, steps)) steps++;
    this.gemDistances[cell] = steps;
    return steps;
  }

  private hasBuriedGemAt(centre: number, steps: number): boolean {
    const { tile } = this.cells;
    for (let dx = -steps; dx <= steps; dx++) {
      const dy = steps - Math.abs(dx);
      if (
        this.isBuried(tile[shifted(this, centre, dx, dy)]) ||
        this.isBuried(tile[shifted(this, centre, dx, -dy)])
      )
        return true;
    }
    return false;
  }

  /** Beside an open cell with no number, and so safe without any deduction. */
  isBesideBlank(cell: number): boolean {
    for (let part = 0; part < 8; part++) if (this.clues[cell + this.ring[part]] === 0) return true;
    return false;
  }

  isUndecided(cell: number): boolean {
    return this.clues[cell] === COVERED && this.verdicts[cell] === Verdict.Unknown;
  }

  /** Whether a blast that reached it might set off a mine. */
  mayBlow(cell: number): boolean {
    if (this.clues[cell] !== COVERED) return false;
    const verdict = this.verdicts[cell];
    return verdict === Verdict.Mine || (verdict === Verdict.Unknown && this.isInSeam[cell] === 1);
  }

  /** The chance of a mine in percent, by whichever number beside it gives the most certain answer. */
  oddsOfMine(cell: number): number {
    const { clues, ring } = this;
    if (!this.isInSeam[cell]) return 10;
    let odds = PRIOR_PERCENT;
    let hasClue = false;
    for (let part = 0; part < 8; part++) {
      const clue = cell + ring[part];
      if (clues[clue] <= 0) continue;
      let mines = clues[clue];
      let undecided = 0;
      for (let other = 0; other < 8; other++) {
        if (this.isUndecided(clue + ring[other])) undecided++;
        else if (clues[clue + ring[other]] === COVERED && this.verdicts[clue + ring[other]] === Verdict.Mine)
          mines--;
      }
      const percent = Math.round((100 * mines) / undecided);
      if (!hasClue || Math.abs(percent - 50) > Math.abs(odds - 50)) odds = percent;
      hasClue = true;
    }
    return odds;
  }

  findOpenGround(here: number): void {
    if (!this.stale.openGround && kingDistance(this, here, this.openGroundFoundFrom) < OPEN_GROUND.strayCells)
      return;
    this.openGroundFoundFrom = here;
    this.stale.openGround = false;
    const { toOpenGround, openGround, ring } = this;
    const { tile } = this.cells;
    const { safe } = this.tiles;
    toOpenGround.clear();
    const { left, top, right, bottom } = surroundingsOf(this, here);
    for (let y = top + 1; y < bottom - 1; y++) {
      for (let cell = y * this.width + left + 1; cell < y * this.width + right - 1; cell++) {
        if (!safe[tile[cell]]) continue;
        let open = 0;
        for (let part = 0; part < 8; part++) open += safe[tile[cell + ring[part]]];
        if (open >= ROOMY) toOpenGround.addSource(cell);
      }
    }
    toOpenGround.spread(this.map, safe, OPEN_GROUND.mostSteps);
    for (let index = 0; index < toOpenGround.reachedCount; index++) {
      const cell = toOpenGround.reached[index];
      openGround[cell] = toOpenGround.steps[cell] === 0 ? cell : openGround[toOpenGround.nextFrom(cell)];
    }
  }

  leadsToOpenGround(cell: number): boolean {
    return this.toOpenGround.steps[cell] !== UNREACHED;
  }

  private forEachNear(centre: number, radius: number, visit: (cell: number, steps: number) => void): void {
    for (let dy = -radius; dy <= radius; dy++) {
      for (let dx = -radius; dx <= radius; dx++) {
        const cell = shifted(this, centre, dx, dy);
        if (cell !== NO_CELL) visit(cell, Math.abs(dx) + Math.abs(dy));
      }
    }
  }
}
