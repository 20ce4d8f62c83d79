import { setImmediate } from 'node:timers/promises';
import { decodeText } from '../core/encoding.ts';
import { InputError, printable, quote } from '../core/input-error.ts';
import { createRandom } from '../core/random.ts';
import type { Wanted } from '../engine/files/file-kinds.ts';
import { NO_CELL, type Size } from '../grid/grid.ts';
import { MAX_SIDE, measure, revealedBy } from '../minesweeper/board.ts';
import { isMbf, LARGEST_BOARD_FILE_BYTES, readBoardFile, rowsOf } from '../minesweeper/board-files.ts';
import { countChances } from '../minesweeper/counting/probability.ts';
import { dealNoGuess, noGuessRefusal } from '../minesweeper/dealing/no-guess.ts';
import { finish } from '../minesweeper/job.ts';
import { isPosition, readPosition } from '../minesweeper/position-file.ts';
import { levelIn } from '../modes/minefield/sim/board-files.ts';
import { readLevel } from '../modes/minefield/sim/generation/level-file.ts';
import { type CommandGroup, cellOption, defineCommand, wholeNumber } from './command.ts';
import { readFileAs } from './read-file.ts';

const MOST_BOARDS = 1_000_000;
const MOST_MINES = MAX_SIDE * MAX_SIDE;

function sizeFrom(typed: string): Size {
  const [width, height] = (/^\s*(\d+)\s*[x×]\s*(\d+)\s*$/i.exec(typed) ?? []).slice(1).map(Number);
  if ([width, height].every((side) => side >= 1 && side <= MAX_SIDE)) return { width, height };
  throw new InputError(
    `--size takes WxH, such as 30x16, with sides from 1 to ${MAX_SIDE}, not ${quote(typed)}`,
  );
}

function required(option: string, typed: string | undefined): string {
  if (typed === undefined)
    throw new InputError(`--${option} is missing; see "deepfuse mines generate --help"`);
  return typed;
}

const generate = defineCommand({
  name: 'mines generate',
  summary: 'Prints boards that logic alone can clear from the click, as {"rows"}, one JSON line each.',
  options: {
    size: { value: 'WxH', help: `up to ${MAX_SIDE}x${MAX_SIDE} (required)` },
    mines: { value: 'N', help: 'at most all the cells but a block of 3×3 (required)' },
    click: { value: 'x,y', help: 'the first click; 0,0 is the top left (required)' },
    seed: { value: 'S', help: 'any text (default 1)' },
    count: { value: 'N', help: 'how many; their seeds are S, S-2, S-3 and so on (default 1)' },
  },
  async run({ seed = '1', count = '1', ...values }) {
    const size = {
      ...sizeFrom(required('size', values.size)),
      mines: wholeNumber('mines', required('mines', values.mines), 0, MOST_MINES),
    };
    const click = cellOption('click', required('click', values.click), size, 'board');
    const boards = wholeNumber('count', count, 1, MOST_BOARDS);
    const refusal = noGuessRefusal(size);
    if (refusal !== undefined) throw new InputError(refusal);
    for (let number = 1; number <= boards; number++) {
      const board = dealNoGuess(size, click, createRandom(number === 1 ? seed : `${seed}-${number}`));
      if (!board)
        throw new Error(`no layout was found for board ${number}; try fewer mines, or another seed`);
      console.log(JSON.stringify({ rows: rowsOf(board) }));
      // Lets a closed pipe be noticed, so that `| head` ends the run.
      await setImmediate();
    }
  },
});

const BOARD_FILE: Wanted = {
  formats: ['board', 'mbf', 'level', 'position'],
  refusal:
    'this is not a Minesweeper board or position. Give a board (.mbf, a level, or rows of * and .) or a position (.mine, or rows of 0 to 8, ? and F).',
};

function analyzeBoard(bytes: Uint8Array, path: string, typedClick: string | undefined): object {
  const level = levelIn(path, bytes);
  const board = level ? readLevel(level).board : readBoardFile(bytes, path);
  const click = typedClick === undefined ? NO_CELL : cellOption('click', typedClick, board, 'board');
  if (board.mines[click])
    console.error(`deepfuse: --click ${quote(typedClick ?? '')} is a mine, so it reveals nothing`);
  const revealed = click === NO_CELL ? 0 : revealedBy(board, click).length;
  return { rows: rowsOf(board), ...measure(board), revealed };
}

function analyzePosition(bytes: Uint8Array, path: string, typedMines: number | undefined): object {
  const name = printable(path);
  if (isMbf(bytes, path))
    throw new InputError(`${name}: --mines is for a position, which is text, not a .mbf board`);
  const position = readPosition(decodeText(path, bytes), path);
  const mines = typedMines ?? position.mines;
  if (mines === undefined)
    throw new InputError(`${name}: this is a position, so give the board's total with --mines N`);
  if (mines !== (position.mines ?? mines))
    console.error(`deepfuse: ${name} gives a total of ${position.mines}, but --mines ${mines} is used`);
  const chances = finish(countChances(position, mines));
  if (chances.kind === 'impossible')
    throw new InputError(`${name}: the position is impossible: ${chances.reason}`);
  if (chances.kind === 'too-hard')
    throw new Error(`${name}: the position is too hard to count in a few seconds`);
  const { width, height } = position;
  // JSON writes the NaN of an open cell as null.
  const rowAt = (y: number): number[] => [...chances.probability.subarray(y * width, (y + 1) * width)];
  return { probability: Array.from({ length: height }, (_, y) => rowAt(y)) };
}

const analyze = defineCommand({
  name: 'mines analyze',
  summary: 'Prints {"rows", "bv3", "openings", "revealed"} for a board, or {"probability"} for a position.',
  operands: {
    file: 'a board (.mbf, a level, or rows of * and .), or a position (.mine, or rows of 0 to 8, ? and F)',
  },
  options: {
    click: { value: 'x,y', help: 'for a board: "revealed" counts the cells that this opens (else it is 0)' },
    mines: {
      value: 'N',
      help: 'for a position: the mines on the whole board, unless a .mine file gives them',
    },
  },
  run({ click, mines }, { file }) {
    if (click !== undefined && mines !== undefined)
      throw new InputError('--click is for a board and --mines is for a position, so give only one');
    const total = mines === undefined ? undefined : wholeNumber('mines', mines, 0, MOST_MINES);
    const analysis = readFileAs(BOARD_FILE, file, LARGEST_BOARD_FILE_BYTES, (bytes) => {
      const isBoard = total === undefined && (isMbf(bytes, file) || !isPosition(decodeText(file, bytes)));
      if (isBoard) return analyzeBoard(bytes, file, click);
      if (click !== undefined)
        throw new InputError(`${printable(file)}: this is a position, and --click is for a board`);
      return analyzePosition(bytes, file, total);
    });
    console.log(JSON.stringify(analysis));
  },
});

export const mines: CommandGroup = {
  name: 'mines',
  summary: 'Generates no-guess minesweeper boards, and analyzes boards and positions.',
  commands: [generate, analyze],
};
