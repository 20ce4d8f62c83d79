// What the tactics know in one turn.

import { defineCache } from '../../../../ecs/world.ts';
import { DistanceMap } from '../../../../grid/distance-map.ts';
import { type CellTest, createGrid, DIRECTIONS, rookDistance } from '../../../../grid/grid.ts';
import { isExplored, isVisible } from '../../../../systems/fog-of-war.ts';
import { Mood } from '../../sim/components.ts';
import type { EffectKind } from '../../sim/content/gadget-row.ts';
import { adjacentCell } from '../../sim/geometry.ts';
import { kindOfGuard } from '../../sim/guards/kinds.ts';
import { markWatchedBy } from '../../sim/sight/watched-cells.ts';
import type { Gadget, GuardKind } from '../../sim/tables.ts';
import { type HeistTile, TILES, Tile } from '../../sim/tiles.ts';
import { allGuards, type HeistWorld, isInView, playerCellOf } from '../../sim/world.ts';

/** How much of the way a gadget is asked to clear. */
const LOOKAHEAD = 12;
/** A guard this near the way is taken to watch it, even while its head is turned. */
const NEAR_WAY = 4;
/** A fire is not followed farther than this. */
const LARGEST_BLAZE = 60;

export interface SeenGuard {
  readonly eid: number;
  readonly kind: GuardKind;
  readonly cell: number;
  readonly mood: number;
}

/** Returns what scores each target of the gadget, where 0 or false is no use. Returns false if it is not the time. */
export type Tactic = (outlook: Outlook, gadget: Gadget) => ((target: number) => number | boolean) | false;
/** In the order that they are tried. */
export type Tactics = Partial<Record<EffectKind, Tactic>>;

const floodOf = defineCache((world: HeistWorld) => ({
  map: createGrid(world.width, world.height),
  distances: new DistanceMap(world),
}));

export class Outlook {
  readonly world: HeistWorld;
  readonly here: number;
  /** Without the player's own cell. */
  readonly way: readonly number[];
  /** Those in view, nearest first. */
  readonly guards: readonly SeenGuard[];
  readonly hunters: readonly SeenGuard[];
  private readonly watched = new Map<number, Uint8Array>();

  constructor(world: HeistWorld, way: readonly number[]) {
    const { GridPosition, Guard } = world.components;
    this.world = world;
    this.here = playerCellOf(world);
    this.way = way.filter((cell) => cell !== this.here);
    this.guards = allGuards(world)
      .filter((eid) => isInView(world, eid))
      .map((eid) => ({
        eid,
        kind: kindOfGuard(world, eid),
        cell: GridPosition.cell[eid],
        mood: Guard.mood[eid],
      }))
      .sort((a, b) => this.distanceTo(a.cell) - this.distanceTo(b.cell));
    this.hunters = this.guards.filter(({ mood }) => mood === Mood.hunting);
  }

  get ahead(): readonly number[] {
    return this.way.slice(0, LOOKAHEAD);
  }

  /** The cells ahead that a guard in view watches or stands on. */
  get exposed(): number[] {
    return this.ahead.filter((cell) => this.isWatched(cell));
  }

  /** The guards that watch the cells ahead. If none does just now, the nearest that is awake and close to them. */
  get watchers(): SeenGuard[] {
    const awake = this.guards.filter(({ mood }) => mood !== Mood.asleep);
    const watching = awake.filter((guard) => this.ahead.some((cell) => this.watches(guard, cell)));
    if (watching.length > 0) return watching;
    return awake.filter(({ cell }) => this.distanceToWay(cell) <= NEAR_WAY).slice(0, 1);
  }

  /** How many steps of the way take the player past the last exposed cell. 0 if none is exposed. */
  get stepsExposed(): number {
    return this.ahead.findLastIndex((cell) => this.isWatched(cell)) + 1;
  }

  distanceTo(cell: number): number {
    return rookDistance(this.world, this.here, cell);
  }

  distanceToWay(cell: number): number {
    return Math.min(...this.ahead.map((step) => rookDistance(this.world, step, cell)));
  }

  /** An unexplored cell counts as bedrock. */
  kindAt(cell: number): HeistTile {
    return TILES.kinds[isExplored(this.world, cell) ? this.world.cells.knownTile[cell] : Tile.bedrock];
  }

  neighboursOf(cell: number): number[] {
    return DIRECTIONS.map((direction) => adjacentCell(this.world, cell, direction));
  }

  watches({ eid, cell: from, mood }: SeenGuard, cell: number): boolean {
    if (mood === Mood.asleep || !isVisible(this.world, cell)) return false;
    const marks =
      this.watched.get(eid) ?? markWatchedBy(this.world, [eid], new Uint8Array(this.world.cells.tile.length));
    this.watched.set(eid, marks);
    return cell === from || marks[cell] > 0;
  }

  isWatched(cell: number, except?: SeenGuard): boolean {
    return this.guards.some((guard) => guard !== except && this.watches(guard, cell));
  }

  /** Spreads over the known map, on which the `blocked` cells are bedrock. The next call overwrites it. */
  flood(from: number, passable: CellTest, steps: number, blocked: readonly number[] = []): DistanceMap {
    const { map, distances } = floodOf(this.world);
    for (let cell = 0; cell < map.cells.length; cell++)
      map.cells[cell] = isExplored(this.world, cell) ? this.world.cells.knownTile[cell] : Tile.bedrock;
    for (const cell of blocked) map.cells[cell] = Tile.bedrock;
    return distances.clear().addSource(from).spread(map, passable, steps);
  }

  /** Whether a fire that starts on these cells could spread to the player or the way. */
  wouldBurnWay(starts: readonly number[]): boolean {
    const blaze = new Set(starts.filter((cell) => this.kindAt(cell).burns));
    for (const cell of blaze) {
      if (cell === this.here || this.way.includes(cell) || blaze.size > LARGEST_BLAZE) return true;
      for (const next of this.neighboursOf(cell)) if (this.kindAt(next).burns) blaze.add(next);
    }
    return false;
  }
}
