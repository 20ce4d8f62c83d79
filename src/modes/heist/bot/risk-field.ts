// The chance of being seen on each cell in each of the next few turns, by the guards that the bot knows of.

import { type Grid, rookDistance, xOf, yOf } from '../../../grid/grid.ts';
import { CombinedVision } from '../../../grid/sight/cost-vision.ts';
import { Mood } from '../sim/components.ts';
import { isInCone } from '../sim/geometry.ts';
import { SIGHT_COSTS } from '../sim/map-index.ts';
import { IS_SHADY, TILES, Tile } from '../sim/tiles.ts';
import { type HeistWorld, playerCellOf } from '../sim/world.ts';
import type { DangerMap } from './danger-map.ts';
import type { Sighting } from './guard-memory.ts';
import { isLikely, poseOfState, predictGuard } from './guard-prediction.ts';

/** How many turns ahead the bot looks. */
export const HORIZON = 6;
/** A guard that is farther off than this cannot matter within them. */
const NEAR_STEPS = 15;
/** To be smelt only brings a search. */
const SCENT_RISK = 0.3;
/** For how long lines of sight are kept, since the known map grows. */
const VIEW_TURNS = 12;
const SEEN_WITHIN = Uint8Array.from(TILES.kinds, ({ seenWithin = 255 }) => seenWithin);

/** The open cells in sight of one cell. */
interface View {
  readonly turn: number;
  readonly radius: number;
  readonly cells: number[];
  /** For each of `cells`: the range that it takes to see it, and a bit for each facing whose cone holds it. */
  readonly ranges: number[];
  readonly facings: number[];
}

export class RiskField {
  /** By turns from now, and by cell. */
  readonly layers: readonly Float32Array[];
  /** Whether no guard is near, so that every layer is 0. */
  isClear = true;
  private readonly world: HeistWorld;
  private readonly known: Grid;
  private readonly vision: CombinedVision;
  private readonly views = new Map<number, View>();
  private readonly facingsByOffset = new Map<number, number>();

  constructor(world: HeistWorld) {
    const { width, height } = world;
    this.world = world;
    this.known = { width, height, cells: world.cells.knownTile };
    this.vision = new CombinedVision(this.known, SIGHT_COSTS);
    this.layers = Array.from({ length: HORIZON + 1 }, () => new Float32Array(width * height));
  }

  update(danger: DangerMap): void {
    const { world, layers } = this;
    if (!this.isClear) for (const layer of layers) layer.fill(0);
    this.isClear = true;
    for (const sighting of danger.memory.sightings) {
      if (rookDistance(world, sighting.cell, playerCellOf(world)) > NEAR_STEPS) continue;
      this.isClear = false;
      if (sighting.mood === Mood.asleep) {
        for (const layer of layers) layer[sighting.cell] = 1;
        continue;
      }
      for (const [turn, chances] of predictGuard(
        world,
        sighting,
        danger.memory.trackOf(sighting.guard),
        HORIZON,
      ).entries())
        for (const [state, chance] of chances)
          if (isLikely(chance)) this.mark(sighting, poseOfState(state), chance, danger.lit, layers[turn]);
    }
  }

  /** For the move that ends `turn` turns from now. A guard looks both before and after its own. */
  riskAt(turn: number, cell: number): number {
    return Math.min(1, Math.max(this.layers[turn - 1][cell], this.layers[turn][cell]));
  }

  private mark(
    { kind, litSight, darkSight }: Sighting,
    pose: number,
    chance: number,
    lit: Uint8Array,
    layer: Float32Array,
  ): void {
    const from = pose >> 3;
    const tiles = this.known.cells;
    const { cells, ranges, facings } = this.viewFrom(from, Math.max(litSight, darkSight, kind.smell));
    const facing = kind.seesAllRound ? 0xff : 1 << (pose & 7);
    const surely = Math.max(darkSight, Math.min(litSight, kind.lanternRadius));
    layer[from] += chance;
    for (let index = 0; index < cells.length; index++) {
      const cell = cells[index];
      const range = ranges[index];
      const tile = tiles[cell];
      const isCovered = range > SEEN_WITHIN[tile] && !(kind.seesUnderwater && tile === Tile.water);
      if (isCovered) continue;
      if (facings[index] & facing && (range <= surely || (range <= litSight && lit[cell] && !IS_SHADY[tile])))
        layer[cell] += chance;
      else if (range <= kind.smell && rookDistance(this.world, from, cell) <= kind.smell)
        layer[cell] += SCENT_RISK * chance;
    }
  }

  private viewFrom(from: number, radius: number): View {
    const { world } = this;
    const { turns } = world.state;
    const kept = this.views.get(from);
    if (kept && kept.radius >= radius && turns - kept.turn <= VIEW_TURNS) return kept;
    const view: View = { turn: turns, radius, cells: [], ranges: [], facings: [] };
    const vision = this.vision.lookFrom(from, radius);
    for (let index = 0; index < vision.count; index++) {
      const cell = vision.cells[index];
      if (cell === from || TILES.solid[this.known.cells[cell]]) continue;
      const [dx, dy] = [xOf(world, cell) - xOf(world, from), yOf(world, cell) - yOf(world, from)];
      const squared = dx * dx + dy * dy;
      const range = squared === 1 ? 1 : Math.max(2, vision.distanceTo(cell), Math.round(Math.sqrt(squared)));
      if (range > radius) continue;
      view.cells.push(cell);
      view.ranges.push(range);
      view.facings.push(this.facingsTowards(from, cell, 256 * dy + dx));
    }
    this.views.set(from, view);
    return view;
  }

  private facingsTowards(from: number, cell: number, offset: number): number {
    let bits = this.facingsByOffset.get(offset) ?? 0;
    if (bits > 0) return bits;
    for (let facing = 0; facing < 8; facing++)
      if (isInCone(this.world, from, facing, false, cell)) bits |= 1 << facing;
    this.facingsByOffset.set(offset, bits);
    return bits;
  }
}
