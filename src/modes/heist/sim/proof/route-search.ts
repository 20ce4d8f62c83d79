// A breadth-first search through space and time. Each layer holds the places where the player could stand unseen after
// that many turns, so the first layer that touches the stairs gives the quickest way. A place is a cell and a stage,
// which counts the errands that are done.

import { DIRECTIONS, opposite } from '../../../../grid/grid.ts';
import { tilesWhere } from '../../../../systems/tiles.ts';
import { adjacentCell } from '../geometry.ts';
import { stepInput, WAIT } from '../input.ts';
import { TILES } from '../tiles.ts';
import { allFollowers, type HeistWorld, playerCellOf } from '../world.ts';
import { isOverheard, type Moment, Timeline } from './timeline.ts';

/** Something that the player must walk into. The last errand of a floor is its stairs. */
export interface Errand {
  /** Any of these will do. */
  cellsAt(moment: Moment): readonly number[];
  /** How far it is heard. */
  readonly noise: number;
  readonly freesMiner?: boolean;
}

/** The search ends when it has reached no new place for this long, which is more than a beat takes. */
const PATIENCE_TURNS = 60;
const MOST_TURNS = 400;
/** Once a stage has spread over this many cells, the earlier ones are no longer needed. */
const FOOTHOLD_CELLS = 60;
/** How a layer's place was reached. A step and an errand have their direction added. */
const Way = { none: 0, wait: 1, step: 2, errand: 6 } as const;
const IS_OPEN = tilesWhere(TILES.kinds, (kind) => !kind.solid && !kind.harmful && !kind.isExit);
const STEP_NOISE = Uint8Array.from(TILES.kinds, (kind) => kind.stepNoise ?? 0);

export class RouteSearch {
  private readonly world: HeistWorld;
  private readonly timeline: Timeline;
  private readonly size: number;
  /** By direction: what a step adds to a cell. */
  private readonly strides: readonly number[];

  constructor(world: HeistWorld) {
    this.world = world;
    this.timeline = new Timeline(world);
    this.size = world.width * world.height;
    this.strides = DIRECTIONS.map((direction) => adjacentCell(world, 0, direction));
  }

  /** Rules a cell out after so many turns, since a route that passed there was noticed after all. */
  forbid(turns: number, cell: number): void {
    this.timeline.after(turns).isGuarded[cell] = 1;
  }

  /** The inputs of the quickest way to do the errands in order. */
  find(errands: readonly Errand[]): number[] | undefined {
    const { world, size } = this;
    const wasReached = new Uint8Array(size * errands.length);
    const layers: Uint8Array[] = [wasReached.slice()];
    const cellsByStage = errands.map((_, stage): number[] => (stage === 0 ? [playerCellOf(world)] : []));
    layers[0][playerCellOf(world)] = Way.wait;
    const rescue = errands.findIndex(({ freesMiner }) => freesMiner);
    const firstStageWithMiner = allFollowers(world).length > 0 ? 0 : rescue < 0 ? Infinity : rescue + 1;

    for (let turn = 0, lastNews = 0; turn < Math.min(MOST_TURNS, lastNews + PATIENCE_TURNS); turn++) {
      const route = this.leave(layers, errands);
      if (route) return route;
      const next = new Uint8Array(wasReached.length);
      layers.push(next);
      // The last stage goes first, so that an errand adds to a stage that has already moved.
      for (let stage = errands.length - 1; stage >= 0; stage--) {
        const start = stage * size;
        if (stage + 1 < errands.length)
          cellsByStage[stage + 1].push(
            ...this.doErrand(errands[stage], turn, layers[turn].subarray(start), next.subarray(start + size)),
          );
        const cells = this.move(
          cellsByStage[stage],
          turn,
          stage >= firstStageWithMiner,
          next.subarray(start),
        );
        cellsByStage[stage] = cells;
        for (const cell of cells) {
          if (!wasReached[start + cell]) lastNews = turn;
          wasReached[start + cell] = 1;
        }
        if (cells.length >= FOOTHOLD_CELLS) break;
      }
      if (cellsByStage.every((cells) => cells.length === 0)) break;
    }
    return undefined;
  }

  /** Guards look before and after they move, so a cell must be free of them at both ends of the turn. */
  private move(cells: readonly number[], turn: number, hasMiner: boolean, layer: Uint8Array): number[] {
    const { strides } = this;
    const now = this.timeline.after(turn);
    const { isGuarded, tiles } = now;
    const willBeGuarded = this.timeline.after(turn + 1).isGuarded;
    const reached: number[] = [];
    for (const cell of cells) {
      if (isGuarded[cell] || willBeGuarded[cell]) continue;
      layer[cell] = Way.wait;
      reached.push(cell);
    }
    for (const cell of cells) {
      // The miner ends the turn on the cell that the player left.
      if (hasMiner && willBeGuarded[cell]) continue;
      for (let direction = 0; direction < 4; direction++) {
        const next = cell + strides[direction];
        if (layer[next] || !IS_OPEN[tiles[next]] || isGuarded[next] || willBeGuarded[next]) continue;
        if (isOverheard(this.world, now, next, STEP_NOISE[tiles[next]])) continue;
        layer[next] = Way.step + direction;
        reached.push(next);
      }
    }
    return reached;
  }

  /** An errand takes a turn on the spot. Returns the cells that it adds to the next stage's layer. */
  private doErrand(errand: Errand, turn: number, layer: Uint8Array, nextStage: Uint8Array): number[] {
    const [now, then] = [this.timeline.after(turn), this.timeline.after(turn + 1)];
    const reached: number[] = [];
    for (const goal of errand.cellsAt(now)) {
      for (const direction of DIRECTIONS) {
        const from = goal - this.strides[direction];
        if (!layer[from] || nextStage[from] || now.isGuarded[from] || then.isGuarded[from]) continue;
        if (isOverheard(this.world, now, goal, errand.noise)) continue;
        nextStage[from] = Way.errand + direction;
        reached.push(from);
      }
    }
    return reached;
  }

  /** The route that ends with a step from the last layer onto the stairs, after which the guards get no move. */
  private leave(layers: readonly Uint8Array[], errands: readonly Errand[]): number[] | undefined {
    const [turn, stage] = [layers.length - 1, errands.length - 1];
    const now = this.timeline.after(turn);
    for (const stairs of errands[stage].cellsAt(now)) {
      if (now.guards.some(({ cell }) => cell === stairs)) continue;
      for (const direction of DIRECTIONS) {
        const place = stage * this.size + stairs + this.strides[opposite(direction)];
        if (layers[turn][place]) return [...this.traceBack(layers, place), stepInput(direction)];
      }
    }
    return undefined;
  }

  private traceBack(layers: readonly Uint8Array[], end: number): number[] {
    const inputs: number[] = [];
    for (let turn = layers.length - 1, place = end; turn > 0; turn--) {
      const way = layers[turn][place];
      const direction = (way - Way.step) & 3;
      inputs.push(way === Way.wait ? WAIT : stepInput(direction));
      if (way !== Way.wait) place -= way >= Way.errand ? this.size : this.strides[direction];
    }
    return inputs.reverse();
  }
}
