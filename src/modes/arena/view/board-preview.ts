// The lobby's small map of the board, as the first round would find it.

import { createRandom } from '../../../core/random.ts';
import type { Content } from '../../../engine/content/content.ts';
import { xOf, yOf } from '../../../grid/grid.ts';
import { defineAnimation } from '../../../scene/animation-ref.ts';
import { findMessage, t } from '../../../text/messages.ts';
import type { BoardPreview } from '../../lobby.ts';
import { boardsOf } from '../sim/content.ts';
import { BOARD_SIZE, type Board, type BoardSet, drawMap } from '../sim/generation/board.ts';
import { nextBoard, themeOf } from '../sim/generation/named-boards.ts';
import { clearStartAreas, startsFor } from '../sim/generation/starts.ts';
import { type ArenaRules, THEMES } from '../sim/rules.ts';
import { coloursOf, seatLabel } from './characters.ts';

const tile = (name: string, glyph: string) => defineAnimation('arena/preview', name, glyph);

const GROUND_TILES = {
  '=': tile('ice', '='),
  '^': tile('belt-north', '↑'),
  '>': tile('belt-east', '→'),
  v: tile('belt-south', '↓'),
  '<': tile('belt-west', '←'),
  o: tile('ring-a', 'o'),
  '*': tile('ring-b', '*'),
};
/** By theme, and then by the symbol of a board file. */
const PREVIEW_TILES = THEMES.map((theme) => ({
  ...GROUND_TILES,
  '.': tile(`${theme}-floor`, ' '),
  '#': tile(`${theme}-wall`, '#'),
  '+': tile(`${theme}-crate`, '+'),
}));

/** For screen readers: by the third of the board's height, and then of its width. */
const PLACES = [
  ['top-left', 'top', 'top-right'],
  ['left', 'middle', 'right'],
  ['bottom-left', 'bottom', 'bottom-right'],
] as const;
const EXAMPLE_SEEDS = ['1', '2', '3', '4'];

function possibleBoards(set: BoardSet, rules: ArenaRules, seed: string | undefined): Board[] {
  if (seed === undefined && rules.board === 'shuffle') return [...set.named.values()];
  const seeds = seed === undefined && rules.board === 'generated' ? EXAMPLE_SEEDS : [seed ?? ''];
  return seeds.map((each) => nextBoard(set, rules, createRandom(each), { round: 1, shuffled: 0 }));
}

/** The inside of the outer wall. */
function drawInside(rules: ArenaRules, board: Board): BoardPreview['boards'][number] {
  const map = { ...board.map, cells: board.map.cells.slice() };
  if (!rules.isClassic) clearStartAreas(map, startsFor(rules.seats));
  const rows = drawMap(map.cells).slice(1, -1);
  return { rows: rows.map((row) => row.slice(1, -1)), tiles: PREVIEW_TILES[themeOf(rules, board)] };
}

/** The lobby asks again whenever its focus moves, and to generate boards is slow. */
let last:
  | { readonly set: BoardSet; readonly key: string; readonly boards: BoardPreview['boards'] }
  | undefined;

function boardsFor(set: BoardSet, rules: ArenaRules, seed: string | undefined): BoardPreview['boards'] {
  const key = JSON.stringify([rules.isClassic, rules.board, rules.theme, rules.seats, seed]);
  if (last?.key !== key || last.set !== set)
    last = { set, key, boards: possibleBoards(set, rules, seed).map((board) => drawInside(rules, board)) };
  return last.boards;
}

function describeBoard({ board }: ArenaRules): string {
  if (board === 'shuffle' || board === 'campaign') return t('arena-preview-shuffle');
  return board === 'generated'
    ? t('arena-preview-generated')
    : t('arena-preview-board', { board: findMessage(`arena-option-board.${board}`) ?? board });
}

export function previewBoard(
  rules: ArenaRules,
  seed: string | undefined,
  isColourSafe: boolean,
  content: Content | undefined,
): BoardPreview {
  const boards = boardsFor(boardsOf(content as Content), rules, seed);
  const starts = startsFor(rules.seats).map((cell, seat) => ({
    x: xOf(BOARD_SIZE, cell) - 1,
    y: yOf(BOARD_SIZE, cell) - 1,
    label: String(seat + 1),
    colour: coloursOf(rules, seat, { isColourSafe }).bright,
  }));
  const [width, height] = [boards[0].rows[0].length, boards[0].rows.length];
  const placeOf = (x: number, y: number) => PLACES[Math.floor((3 * y) / height)][Math.floor((3 * x) / width)];
  const places = starts.map(({ x, y }, seat) => t(`arena-start.${placeOf(x, y)}`, { seat: seatLabel(seat) }));
  return {
    description: [describeBoard(rules), ...places].join(' '),
    caption: boards.length > 1 ? t('arena-preview-random') : '',
    boards,
    starts,
  };
}
