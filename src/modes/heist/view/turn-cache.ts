import { NO_ENTITY } from '../../../ecs/entities.ts';
import { kingDistance, NO_CELL, xOf, yOf } from '../../../grid/grid.ts';
import { isExplored } from '../../../systems/fog-of-war.ts';
import { Sight } from '../../../systems/run-state.ts';
import { pathTo } from '../bot/travel.ts';
import { statusTurns } from '../sim/player/statuses.ts';
import { type Goal, goalOf } from '../sim/quest.ts';
import { isLit, lightsOf, litCells } from '../sim/sight/light.ts';
import { heardCells } from '../sim/sight/vision.ts';
import { watchedBy, watchedCells } from '../sim/sight/watched-cells.ts';
import { Tile } from '../sim/tiles.ts';
import { guardAt, type HeistWorld, isInView, playerCellOf } from '../sim/world.ts';

/** What the view needs from the rules, computed once a turn instead of once a frame. */
export class TurnCache {
  /** By cell: 0, or 1 plus the highest Mood among the guards in view that would spot the player there. */
  readonly watched: Uint8Array;
  /** By cell: the nearest light that the player knows to shine there, or NO_CELL. */
  readonly lightOf: Int32Array;
  heard: readonly number[] = [];
  isPlayerLit = false;
  goal: Goal = 'descend';
  /** The guard on the cell in focus, and the path to that cell. */
  guard = NO_ENTITY;
  path: readonly number[] = [];
  /** The cells to tint: all that are watched, or those of the guard in focus. */
  readonly tinted: Uint8Array;
  private readonly world: HeistWorld;
  private isStale = true;
  private focus = NO_CELL;

  constructor(world: HeistWorld) {
    const { length } = world.cells.sight;
    this.world = world;
    this.watched = new Uint8Array(length);
    this.tinted = new Uint8Array(length);
    this.lightOf = new Int32Array(length);
  }

  invalidate(): void {
    this.isStale = true;
  }

  update(focus: number): void {
    if (this.isStale) this.updateTurn();
    if (this.isStale || focus !== this.focus) this.updateFocus(focus);
    this.isStale = false;
  }

  private updateTurn(): void {
    const { world } = this;
    this.watched.set(watchedCells(world));
    this.heard = [...heardCells(world)];
    this.isPlayerLit = isLit(world, playerCellOf(world)) || statusTurns(world, 'Glowing') > 0;
    this.goal = goalOf(world);
    this.findLights();
  }

  private findLights(): void {
    const { world, lightOf } = this;
    const { sight, knownTile } = world.cells;
    const lights = lightsOf(world);
    const lit = litCells(world);
    lightOf.fill(NO_CELL);
    for (let cell = 0; cell < lit.length; cell++) {
      if (!lit[cell] || sight[cell] === Sight.unknown) continue;
      let nearest = Infinity;
      for (const light of lights) {
        // Out of sight only braziers show, since the light of a lantern would give its guard away.
        const isKnown = sight[cell] === Sight.visible || knownTile[light.cell] === Tile.brazier;
        if (!isKnown || kingDistance(world, cell, light.cell) > light.radius) continue;
        const away = Math.hypot(
          xOf(world, cell) - xOf(world, light.cell),
          yOf(world, cell) - yOf(world, light.cell),
        );
        if (away >= nearest) continue;
        nearest = away;
        lightOf[cell] = light.cell;
      }
    }
  }

  private updateFocus(focus: number): void {
    const { world, tinted } = this;
    const isKnown = focus !== NO_CELL && isExplored(world, focus);
    const guard = isKnown ? guardAt(world, focus) : NO_ENTITY;
    this.focus = focus;
    this.guard = guard !== NO_ENTITY && isInView(world, guard) ? guard : NO_ENTITY;
    this.path = isKnown ? [...pathTo(world, focus)] : [];
    if (this.guard === NO_ENTITY) tinted.set(this.watched);
    else {
      const level = 1 + world.components.Guard.mood[guard];
      tinted.set(watchedBy(world, guard).map((isWatched) => (isWatched ? level : 0)));
    }
  }
}
