// Sets up a classic game, which is a single round.

import { hashText } from '../../../../core/hash.ts';
import { Events } from '../../../../engine/events.ts';
import { cellsWhere } from '../../../../grid/grid.ts';
import { NO_TEAM, Phase } from '../components.ts';
import { seedJavaRandom } from '../java-random.ts';
import { standingTeams } from '../outcome.ts';
import { type FighterSpec, spawnClassicFighter } from '../prefabs.ts';
import type { ArenaRules } from '../rules.ts';
import { endIfDecided } from '../systems/classic/check-outcome.ts';
import { TILES } from '../tiles.ts';
import { type ArenaWorld, createArenaWorld } from '../world.ts';
import type { Board, BoardSet } from './board.ts';
import { layBoard } from './named-boards.ts';
import { startsFor } from './starts.ts';

export function standardFighters({ seats, lives, bombs, range }: ArenaRules): FighterSpec[] {
  return startsFor(seats).map((cell) => ({ cell, lives, bombs, range }));
}

/** A seed that is a whole number goes to Java's generator as it is, and so gives the same game as in XBlast. */
export function javaSeedOf(seed: string): bigint {
  return BigInt(/^-?\d+$/.test(seed) ? seed : hashText(seed));
}

export function startClassic(
  rules: ArenaRules,
  seed: bigint,
  board: Board,
  fighters: readonly FighterSpec[],
  boards: BoardSet = { named: new Map([[rules.board, board]]) },
): ArenaWorld {
  // A bomb dropped into a flame goes off at once, so each player can start a blast in every tick.
  const entitiesFor = ({ bombs, range }: FighterSpec): number =>
    1 + Math.max(bombs, rules.mostBombs) * 2 + rules.flameTicks + Math.max(range, rules.mostRange);
  const breakables = cellsWhere(board.map, (cell) => TILES.breakable[board.map.cells[cell]] === 1).length;
  const world = createArenaWorld(
    rules,
    fighters.reduce((sum, spec) => sum + entitiesFor(spec), breakables),
    boards,
  );
  seedJavaRandom(world.random, seed);
  layBoard(world, board);
  Object.assign(world.state, { round: 1, phase: Phase.fight, winner: NO_TEAM });

  for (const [seat, spec] of fighters.entries()) spawnClassicFighter(world, seat, spec);
  // A scenario may start with at most one fighter alive.
  endIfDecided(world, standingTeams(world), new Events());
  return world;
}
