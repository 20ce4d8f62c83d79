import { createGrid, DIRECTIONS, type Grid, isWithin, NO_CELL, rookDistance } from '../../../grid/grid.ts';
import { CombinedVision } from '../../../grid/sight/cost-vision.ts';
import { isVisible } from '../../../systems/fog-of-war.ts';
import { Sight } from '../../../systems/run-state.ts';
import { Mood } from '../sim/components.ts';
import { adjacentCell, isInCone } from '../sim/geometry.ts';
import { kindOfGuard, PASSABLE_BY } from '../sim/guards/kinds.ts';
import { SIGHT_COSTS } from '../sim/map-index.ts';
import { litCells } from '../sim/sight/light.ts';
import { sightRangesOf, watchedCells } from '../sim/sight/watched-cells.ts';
import type { GuardKind } from '../sim/tables.ts';
import { TILES } from '../sim/tiles.ts';
import { allGuards, type HeistWorld, hasKey, isInView } from '../sim/world.ts';

/** How sure the bot is that a cell is watched. */
export const Threat = { none: 0, lately: 1, possibly: 2, soon: 3, now: 4 } as const;

/** For how long a guard that has gone out of view still counts as a threat where it was. */
const MEMORY_TURNS = 5;

/** A guard that has stood for so long is taken to keep a post, and only to turn its head. */
const POST_TURNS = 7;

/** A guard as the player saw it. */
export interface Sighting {
  readonly kind: GuardKind;
  readonly cell: number;
  readonly facing: number;
  readonly mood: number;
  readonly hasKey: boolean;
  readonly litSight: number;
  readonly darkSight: number;
  readonly turn: number;
  /** The turn since which it has been seen nowhere else. */
  readonly since: number;
}

/** How likely each cell is to be watched, from the guards that the bot sees and remembers. */
export class DangerMap {
  readonly threat: Uint8Array;
  /** The last turn in which each cell was watched, or about to be. */
  readonly watchedTurns: Int32Array;
  /** 1 where a cell was lit when it was last in view. */
  readonly lit: Uint8Array;
  inView: Sighting[] = [];
  /** Those in view, and those that have only just gone out of it. */
  hunters: Sighting[] = [];
  footsteps: number[] = [];
  /** Where the jailer was last seen, until that cell is seen to be empty. */
  keyCell = NO_CELL;
  private readonly world: HeistWorld;
  private readonly known: Grid;
  private readonly vision: CombinedVision;
  private readonly sightings = new Map<number, Sighting>();

  constructor(world: HeistWorld) {
    this.world = world;
    this.known = createGrid(world.width, world.height);
    this.vision = new CombinedVision(this.known, SIGHT_COSTS);
    this.threat = new Uint8Array(this.known.cells.length);
    this.watchedTurns = new Int32Array(this.known.cells.length).fill(-(2 ** 30));
    this.lit = new Uint8Array(this.known.cells.length);
  }

  observe(): void {
    const { world, threat } = this;
    const { sight, knownTile } = world.cells;
    const { turns } = world.state;
    this.known.cells.set(knownTile);
    this.recordSightings();
    this.hunters = [...this.sightings.values()].filter(
      ({ mood, turn }) => mood === Mood.hunting && turns - turn <= MEMORY_TURNS,
    );
    const lit = litCells(world);
    const watched = watchedCells(world);
    for (let cell = 0; cell < threat.length; cell++) {
      const isVisible = sight[cell] === Sight.visible;
      if (isVisible) this.lit[cell] = lit[cell];
      threat[cell] = isVisible && watched[cell] ? Threat.now : Threat.none;
    }
    for (const sighting of this.sightings.values()) {
      if (sighting.mood === Mood.asleep || turns - sighting.turn > MEMORY_TURNS) continue;
      if (sighting.turn === turns) this.predictNextAction(sighting);
      else if (sight[sighting.cell] !== Sight.visible)
        this.markThreat(sighting, sighting.cell, 0, Threat.lately, () => true);
    }
  }

  /** The steps from a cell to the nearest hunter, ignoring walls. */
  distanceToHunter(cell: number): number {
    return Math.min(...this.hunters.map((hunter) => rookDistance(this.world, hunter.cell, cell)));
  }

  private recordSightings(): void {
    const { world } = this;
    const { GridPosition, LastKnown, Guard } = world.components;
    this.inView = [];
    this.footsteps = [];
    if (isVisible(world, this.keyCell)) this.keyCell = NO_CELL;
    for (const guard of allGuards(world)) {
      const cell = GridPosition.cell[guard];
      if (LastKnown.isHeard[guard]) this.footsteps.push(cell);
      if (!isInView(world, guard)) continue;
      const { lit, dark } = sightRangesOf(world, guard);
      const last = this.sightings.get(guard);
      const sighting = {
        since: last?.cell === cell ? last.since : world.state.turns,
        kind: kindOfGuard(world, guard),
        cell,
        facing: Guard.facing[guard],
        mood: Guard.mood[guard],
        hasKey: hasKey(world, guard),
        litSight: lit,
        darkSight: dark,
        turn: world.state.turns,
      };
      this.sightings.set(guard, sighting);
      this.inView.push(sighting);
      if (sighting.hasKey) this.keyCell = cell;
    }
  }

  /** Its next action may be a quarter turn, or a step to any side but behind. The one after may be anything. */
  private predictNextAction(sighting: Sighting): void {
    const { cell, facing, kind } = sighting;
    if (sighting.mood === Mood.patrolling && sighting.turn - sighting.since >= POST_TURNS) {
      this.markThreat(sighting, cell, 0, Threat.soon, (seen) =>
        isInCone(this.world, cell, facing, true, seen),
      );
      return;
    }
    this.markThreat(sighting, cell, 2, Threat.possibly, () => true);
    this.markThreat(
      sighting,
      cell,
      0,
      Threat.soon,
      (seen) => !isInCone(this.world, cell, facing ^ 4, false, seen),
    );
    for (const direction of DIRECTIONS) {
      const next = adjacentCell(this.world, cell, direction);
      const turn = (2 * direction - facing) & 7;
      if ((turn > 2 && turn < 6) || !PASSABLE_BY[kind.locomotion][this.known.cells[next]]) continue;
      this.markThreat(sighting, next, 0, Threat.soon, (seen) =>
        isInCone(this.world, next, 2 * direction, false, seen),
      );
    }
  }

  private markThreat(
    sighting: Sighting,
    from: number,
    margin: number,
    level: number,
    faces: (cell: number) => boolean,
  ): void {
    const { world, threat } = this;
    const { kind, litSight, darkSight } = sighting;
    const vision = this.vision.lookFrom(from, Math.max(litSight, darkSight + margin));
    for (let index = 0; index < vision.count; index++) {
      const cell = vision.cells[index];
      const { shady, seenWithin = Infinity, barrier } = TILES.kinds[this.known.cells[cell]];
      const isLit = !shady && (this.lit[cell] || isWithin(world, from, cell, kind.lanternRadius));
      const cover = barrier === 'water' && kind.seesUnderwater ? Infinity : seenWithin;
      const range = Math.min((isLit ? litSight : darkSight) + margin, cover);
      if (vision.distanceTo(cell) > range || !isWithin(world, from, cell, range)) continue;
      if (!kind.seesAllRound && !faces(cell)) continue;
      threat[cell] = Math.max(threat[cell], level);
      if (level === Threat.soon && sighting.mood === Mood.patrolling)
        this.watchedTurns[cell] = world.state.turns;
    }
  }
}
