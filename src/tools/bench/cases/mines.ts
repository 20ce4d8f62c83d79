import { createRandom, type Random, randomBelow } from '../../../core/random.ts';
import type { BoardSize } from '../../../minesweeper/board.ts';
import { selfPlay } from '../../../minesweeper/bot/self-play.ts';
import { countChances } from '../../../minesweeper/counting/probability.ts';
import { dealNoGuess } from '../../../minesweeper/dealing/no-guess.ts';
import { dealUniform } from '../../../minesweeper/dealing/uniform.ts';
import { finish } from '../../../minesweeper/job.ts';
import { COVERED, type Position } from '../../../minesweeper/position.ts';
import { atSizes, type Case, type Trial } from '../case.ts';

const EXPERT: BoardSize = { width: 30, height: 16, mines: 99 };
const POSITIONS_A_BATCH = 32;

/** Every run deals a new board, for a new click. */
function dealing(size: BoardSize): Trial {
  const random = createRandom('no-guess');
  return { run: () => dealNoGuess(size, randomBelow(random, size.width * size.height), random) };
}

/** What the bot faces in classic expert games, while a quarter to three quarters of the safe cells are open. */
function* midGames(random: Random): Generator<Position, never> {
  const safeCells = EXPERT.width * EXPERT.height - EXPERT.mines;
  for (;;) {
    for (const position of selfPlay(dealUniform(EXPERT, 0, random), 0)) {
      const share = position.cells.filter((cell) => cell !== COVERED).length / safeCells;
      if (share > 0.75) break;
      if (share >= 0.25) yield { ...position, cells: position.cells.slice() };
    }
  }
}

/** No position is counted twice. */
function counting(): Trial {
  const source = midGames(createRandom('positions'));
  let positions: Position[] = [];
  let next = 0;
  return {
    runsEach: POSITIONS_A_BATCH,
    reset() {
      positions = Array.from({ length: POSITIONS_A_BATCH }, () => source.next().value);
      next = 0;
    },
    run: () => finish(countChances(positions[next++], EXPERT.mines)),
  };
}

/** A quarter of the huge board is mines. */
export const CASES: readonly Case[] = [
  ...atSizes(
    'games',
    'mines-no-guess',
    'mines on 30×16',
    (mines) => dealing({ ...EXPERT, mines }),
    [99, 170],
  ),
  ...atSizes(
    'games',
    'mines-no-guess-huge',
    'cells a side',
    (side) => dealing({ width: side, height: side, mines: (side * side) >> 2 }),
    [255],
  ),
  ...atSizes('games', 'mines-probability', 'mines on 30×16', counting, [EXPERT.mines]),
];
