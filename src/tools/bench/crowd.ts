import { chance, createRandom, type Random, randomBelow, randomBetween, shuffle } from '../../core/random.ts';
import {
  cellAt,
  cellsWhere,
  createGrid,
  DX,
  DY,
  edgeDistance,
  type Grid,
  kingDistance,
} from '../../grid/grid.ts';
import { minerInSeat } from '../../modes/descent/sim/queries.ts';
import type { DescentRules } from '../../modes/descent/sim/rule-types.ts';
import { RULES } from '../../modes/descent/sim/rules.ts';
import { startLevel } from '../../modes/descent/sim/run.ts';
import { OWN_TABLES } from '../../modes/descent/sim/tables/own.ts';
import { Tile } from '../../modes/descent/sim/tables/tiles.ts';
import type { DescentWorld } from '../../modes/descent/sim/world.ts';
import { burningBombs } from '../../systems/burn-fuses.ts';
import { isBlocked } from '../../systems/obstacles.ts';
import { spawnBomb } from '../../systems/prefabs.ts';
import { steer } from '../../systems/steering.ts';

/** The worst case: every monster always hunts, and the miner has no safe time in which contact goes unchecked. */
export const CROWD_RULES: DescentRules = {
  ...RULES.expedition.normal,
  isDark: false,
  monstersAlwaysHunt: true,
  monsterSpeedPercent: [100, 100],
  headStartTicks: 0,
  safeTicks: 0,
};

const DIRT_PERCENT = 12;
/** The miner walks round a square of this side, in the middle, and so keeps changing cell. */
const PATROL_CELLS = 4;
const PATROL_TICKS = PATROL_CELLS * 12;
const FULL_HEALTH = 255;

/** An open hall, strewn with dirt. */
function createHall(side: number, random: Random): Grid {
  const map = createGrid(side, side);
  const middle = cellAt(map, side >> 1, side >> 1);
  for (let cell = 0; cell < map.cells.length; cell++) {
    if (edgeDistance(map, cell) === 0) map.cells[cell] = Tile.bedrock;
    else if (kingDistance(map, cell, middle) > PATROL_CELLS && chance(random, DIRT_PERCENT))
      map.cells[cell] = Tile.dirt;
  }
  return map;
}

/** The side of a hall for this many entities, at the density of 10,000 on 256×256. */
export function sideFor(entities: number): number {
  return Math.round(256 * Math.sqrt(entities / 10_000));
}

/** A real Descent world with far more monsters and bombs than any floor has. `refill` keeps their numbers up. */
export class Crowd {
  readonly world: DescentWorld;
  private readonly bombs: number;

  constructor(side: number, monsters: number, bombs: number, rules = CROWD_RULES) {
    const random = createRandom('crowd');
    const map = createHall(side, random);
    const start = cellAt(map, side >> 1, side >> 1);
    const freeCells = shuffle(
      random,
      cellsWhere(map, (cell) => map.cells[cell] === Tile.floor && cell !== start),
    );
    const kind = OWN_TABLES.monsters.findIndex(({ name }) => name === 'slime');
    const level = {
      map,
      start,
      mines: [],
      monsters: freeCells.slice(0, monsters).map((cell) => ({ cell, kind })),
    };
    this.world = startLevel(OWN_TABLES, rules, 'crowd', level, 10 * bombs);
    this.world.state.gemsLeft = 1;
    this.bombs = bombs;
    this.refill();
    // Fuses of every length, so that the bombs do not all go off together.
    const { Fuse } = this.world.components;
    for (const bomb of burningBombs(this.world)) Fuse.ticks[bomb] = randomBetween(random, 1, rules.fuseTicks);
  }

  /** Call before each tick: heals everyone, and lays a new bomb for each that has gone off. */
  refill(): void {
    const { world } = this;
    const { Health } = world.components;
    if (world.state.tick % 64 === 0) Health.hearts.fill(FULL_HEALTH);
    Health.hearts[minerInSeat(world, 0)] = world.rules.hearts;
    for (let missing = this.bombs - burningBombs(world).length; missing > 0; ) {
      const cell = randomBelow(world.random, world.cells.tile.length);
      if (isBlocked(world, cell)) continue;
      spawnBomb(world, cell, { fuseTicks: world.rules.fuseTicks, range: world.rules.blastRange });
      missing--;
    }
  }

  /** The miner's input for the coming tick. */
  patrol(): number {
    const direction = Math.floor(this.world.state.tick / PATROL_TICKS) % 4;
    return steer(DX[direction], DY[direction]);
  }
}
