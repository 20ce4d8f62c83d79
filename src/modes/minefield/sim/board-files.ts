// Imports and exports boards, as .mbf or as text.

import { decodeText } from '../../../core/encoding.ts';
import { fault } from '../../../core/fault.ts';
import { InputError, placed, printable } from '../../../core/input-error.ts';
import { parseLevelFile } from '../../../engine/files/level-file.ts';
import { DIFFICULTIES, type LevelPicture } from '../../../engine/mode.ts';
import type { Setup } from '../../../engine/setup.ts';
import type { Board } from '../../../minesweeper/board.ts';
import {
  isMbf,
  LARGEST_BOARD_FILE_BYTES,
  readBoardFile,
  rowsOf,
  writeBoardText,
  writeMbf,
} from '../../../minesweeper/board-files.ts';
import { minefield } from './mode.ts';
import { RULES } from './rules.ts';
import { boardOf, isDealt, type MinefieldWorld } from './world.ts';

function dealtBoard(world: MinefieldWorld): Board {
  if (!isDealt(world)) throw new InputError(fault('board-not-dealt'));
  return boardOf(world);
}

/** Undefined for a plain board, which has neither a level's first line nor a marked start. */
export function levelIn(fileName: string, bytes: Uint8Array): LevelPicture | undefined {
  if (bytes.length > LARGEST_BOARD_FILE_BYTES || isMbf(bytes, fileName)) return undefined;
  const text = decodeText(fileName, bytes);
  if (!/^\s*deepfuse\s+level/i.test(text) && !(text.includes('@') && !/[^\s*.@]/.test(text)))
    return undefined;
  return parseLevelFile(fileName, text, [minefield], minefield.id).picture;
}

function plainBoardIn(fileName: string, bytes: Uint8Array): LevelPicture {
  const rows = rowsOf(readBoardFile(bytes, fileName));
  return { rows, error: (cause) => new InputError(placed(printable(fileName), cause)) };
}

/** A standard size goes by its difficulty, so that the new board can set a record. */
function setupLike({ rows }: LevelPicture): Partial<Pick<Setup, 'difficulty' | 'options'>> {
  const [width, height, mines] = [rows[0].length, rows.length, rows.join('').split('*').length - 1];
  const difficulty = DIFFICULTIES.find((name) => {
    const standard = RULES.classic[name];
    return standard.width === width && standard.height === height && standard.mines === mines;
  });
  return difficulty
    ? { difficulty }
    : { options: { width: `${width}`, height: `${height}`, mines: `${mines}` } };
}

export const BOARD_FILES = {
  setupLike,
  /** An imported board may need a guess, so it is played by the classic rules. */
  read(fileName: string, bytes: Uint8Array): { rules: string; level: LevelPicture } {
    return { rules: 'classic', level: levelIn(fileName, bytes) ?? plainBoardIn(fileName, bytes) };
  },
  formats: [
    { ending: 'mbf', write: (world: MinefieldWorld): Uint8Array => writeMbf(dealtBoard(world)) },
    { ending: 'txt', write: (world: MinefieldWorld): string => writeBoardText(dealtBoard(world)) },
  ],
};
