import { NO_ENTITY } from '../../../ecs/entities.ts';
import { DIRECTIONS, kingDistance, NO_CELL, xOf, yOf } from '../../../grid/grid.ts';
import { isExplored } from '../../../systems/fog-of-war.ts';
import { Sight } from '../../../systems/run-state.ts';
import { pathTo } from '../bot/travel.ts';
import { stepInput } from '../sim/input.ts';
import { statusTurns } from '../sim/player/statuses.ts';
import { type Goal, goalOf } from '../sim/quest.ts';
import { Forecast } from '../sim/sight/forecast.ts';
import { isLit, lightsOf, litCells } from '../sim/sight/light.ts';
import { heardCells } from '../sim/sight/vision.ts';
import { Tile } from '../sim/tiles.ts';
import { guardAt, type HeistWorld, isInView, playerCellOf } from '../sim/world.ts';

/** What the view needs from the rules, computed once a turn instead of once a frame. */
export class TurnCache {
  forecast: Forecast;
  /** Where the player's moves that would be seen end. */
  seenMoves: readonly number[] = [];
  /** By cell: the nearest light that the player knows to shine there, or NO_CELL. */
  readonly lightOf: Int32Array;
  heard: readonly number[] = [];
  isPlayerLit = false;
  /** Whether some step would leave the miner in a guard's sight. */
  isMinerAtRisk = false;
  goal: Goal = 'descend';
  /** The guard on the cell in focus, and the path to that cell. */
  guard = NO_ENTITY;
  path: readonly number[] = [];
  /** The forecast whose cells are tinted: that of all the guards, or of the one in focus. */
  shown: Forecast;
  private readonly world: HeistWorld;
  private isStale = true;
  private focus = NO_CELL;

  constructor(world: HeistWorld) {
    const { length } = world.cells.sight;
    this.world = world;
    this.forecast = this.shown = new Forecast(world, []);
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

  /** Whether a guard in view would see the player there in the coming turn. */
  isRisky(cell: number): boolean {
    return this.forecast.isWatched(cell) || this.seenMoves.includes(cell);
  }

  private updateTurn(): void {
    const { world } = this;
    this.forecast = new Forecast(world);
    this.seenMoves = this.forecast.seenMoves();
    this.isMinerAtRisk = DIRECTIONS.some((direction) => this.forecast.isMinerSeenAfter(stepInput(direction)));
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
    const { world, forecast } = this;
    const isKnown = focus !== NO_CELL && isExplored(world, focus);
    const guard = isKnown ? guardAt(world, focus) : NO_ENTITY;
    this.focus = focus;
    this.guard = guard !== NO_ENTITY && isInView(world, guard) ? guard : NO_ENTITY;
    this.path = isKnown ? pathTo(world, focus, forecast) : [];
    this.shown = this.guard === NO_ENTITY ? forecast : new Forecast(world, [guard]);
  }
}
