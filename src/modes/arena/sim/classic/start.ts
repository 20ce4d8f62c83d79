import { hashText } from '../../../../core/hash.ts';
import { Events } from '../../../../engine/events.ts';
import { cellsWhere, SOUTH } from '../../../../grid/grid.ts';
import { placeAt } from '../../../../systems/position.ts';
import type { Board } from '../board.ts';
import { layBoard } from '../boards.ts';
import type { ArenaRules } from '../rules.ts';
import { startsFor } from '../starts.ts';
import { TILES } from '../tiles.ts';
import { type ArenaWorld, createArenaWorld, Life, NO_TEAM, Phase } from '../world.ts';
import { seedJavaRandom } from './java-random.ts';
import { judgeClassic } from './step.ts';

export interface Entrant {
  readonly cell: number;
  readonly lives: number;
  readonly bombs: number;
  readonly range: number;
}

export function standardEntrants({ seats, lives, bombs, range }: ArenaRules): Entrant[] {
  return startsFor(seats).map((cell) => ({ cell, lives, bombs, range }));
}

/** A seed that is a whole number means what it does to Java. */
export function javaSeedOf(seed: string): bigint {
  return BigInt(/^-?\d+$/.test(seed) ? seed : hashText(seed));
}

export function startClassic(
  rules: ArenaRules,
  seed: bigint,
  board: Board,
  entrants: readonly Entrant[],
): ArenaWorld {
  // A bomb dropped into a flame goes off at once, so each player can start a blast in every tick.
  const room = ({ bombs, range }: Entrant): number =>
    1 + Math.max(bombs, rules.mostBombs) * 2 + rules.flameTicks + Math.max(range, rules.mostRange);
  const breakables = cellsWhere(board.map, (cell) => TILES.breakable[board.map.cells[cell]] === 1).length;
  const world = createArenaWorld(
    rules,
    entrants.reduce((sum, entrant) => sum + room(entrant), breakables),
  );
  seedJavaRandom(world.random, seed);
  layBoard(world, board);
  Object.assign(world.state, { round: 1, phase: Phase.fight, winner: NO_TEAM });

  const { Position, Fighter, Standing, Runner } = world.components;
  for (const { cell, lives, bombs, range } of entrants) {
    const eid = world.entities.spawn(Position, Fighter, Standing, Runner);
    placeAt(world, eid, cell);
    Runner.facing[eid] = SOUTH;
    Fighter.lives[eid] = lives;
    Fighter.life[eid] = lives > 0 ? Life.invulnerable : Life.dead;
    Fighter.lifeTicks[eid] = rules.safeTicks;
    Fighter.bombs[eid] = bombs;
    Fighter.range[eid] = range;
  }
  judgeClassic(world, new Events());
  return world;
}
