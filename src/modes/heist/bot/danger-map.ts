import { NO_CELL, rookDistance, xOf, yOf } from '../../../grid/grid.ts';
import { isVisible } from '../../../systems/fog-of-war.ts';
import { Sight } from '../../../systems/run-state.ts';
import { Mood } from '../sim/components.ts';
import type { Forecast } from '../sim/sight/forecast.ts';
import { litCells } from '../sim/sight/light.ts';
import { heardCells } from '../sim/sight/vision.ts';
import { type HeistWorld, isHunted, playerCellOf } from '../sim/world.ts';
import { GuardMemory, type Sighting } from './guard-memory.ts';

/** For how long a hunter that is neither seen nor heard is still fled from. */
const HUNTER_TURNS = 3;
/** How much of a cell's `wariness` each turn decides, when it is watched and when it is not. */
const WARINESS_GAIN = 0.2;
const WARINESS_LOSS = 0.06;

/** Where the guards that the player knows of are, and which cells they tend to watch. */
export class DangerMap {
  readonly memory: GuardMemory;
  /** From 0 to 1: how much of the time each cell has lately been seen to be watched. */
  readonly wariness: Float32Array;
  /** 1 where a cell was lit when it was last in view. */
  readonly lit: Uint8Array;
  inView: Sighting[] = [];
  /** Those in view, those that are heard, and those that have only just gone. */
  hunters: Sighting[] = [];
  footsteps: number[] = [];
  /** Where the jailer was last seen, until that cell is seen to be empty. */
  keyCell = NO_CELL;
  private readonly world: HeistWorld;

  constructor(world: HeistWorld) {
    this.world = world;
    this.memory = new GuardMemory(world);
    this.wariness = new Float32Array(world.width * world.height);
    this.lit = new Uint8Array(world.width * world.height);
  }

  observe(forecast: Forecast): void {
    const { world, memory } = this;
    this.footsteps = heardCells(world);
    memory.observe(forecast.guards, this.footsteps);
    this.inView = memory.sightings.slice(0, forecast.guards.length);
    // The top bar says whether anyone hunts.
    this.hunters = isHunted(world)
      ? memory.sightings.filter(
          ({ mood, turn }) => mood === Mood.hunting && world.state.turns - turn <= HUNTER_TURNS,
        )
      : [];
    if (isVisible(world, this.keyCell)) this.keyCell = NO_CELL;
    this.keyCell = this.inView.find(({ hasKey }) => hasKey)?.cell ?? this.keyCell;
    this.observeCells(forecast);
  }

  /** The steps from a cell to the nearest hunter, ignoring walls. */
  distanceToHunter(cell: number): number {
    return Math.min(...this.hunters.map((hunter) => rookDistance(this.world, hunter.cell, cell)));
  }

  private observeCells({ watchedNext }: Forecast): void {
    const { world, wariness } = this;
    const { sight } = world.cells;
    const lit = litCells(world);
    const [x, y, reach] = [
      xOf(world, playerCellOf(world)),
      yOf(world, playerCellOf(world)),
      world.rules.sight,
    ];
    const [left, right] = [Math.max(0, x - reach), Math.min(world.width - 1, x + reach)];
    for (let row = Math.max(0, y - reach); row <= Math.min(world.height - 1, y + reach); row++) {
      for (let cell = row * world.width + left; cell <= row * world.width + right; cell++) {
        if (sight[cell] === Sight.unknown) continue;
        if (sight[cell] === Sight.visible) this.lit[cell] = lit[cell];
        if (watchedNext[cell] === 1 + Mood.patrolling) wariness[cell] += WARINESS_GAIN * (1 - wariness[cell]);
        else if (sight[cell] === Sight.visible) wariness[cell] *= 1 - WARINESS_LOSS;
      }
    }
  }
}
