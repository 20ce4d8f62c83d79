// The boards that come with the game, and the choice of a board for each round.

import { type Random, randomBelow } from '../../../../core/random.ts';
import { parseLevelFile } from '../../../../engine/files/level-file.ts';
import { type ArenaRules, THEMES } from '../rules.ts';
import type { ArenaWorld } from '../world.ts';
import { ALL_SYMBOLS, type Board, readMap } from './board.ts';
import carousel from './boards/carousel.txt';
import forge from './boards/forge.txt';
import glacier from './boards/glacier.txt';
import hollows from './boards/hollows.txt';
import meadow from './boards/meadow.txt';
import orchard from './boards/orchard.txt';
import portals from './boards/portals.txt';
import rink from './boards/rink.txt';
import smelter from './boards/smelter.txt';
import xblast from './boards/xblast.txt';
import { generateBoard } from './random-board.ts';

/** In the order of the lobby. Themes alternate, since `shuffle` goes through them in this order too. */
const FILES: Readonly<Record<string, string>> = {
  meadow,
  rink,
  carousel,
  hollows,
  glacier,
  forge,
  orchard,
  portals,
  smelter,
  xblast,
};

export const BOARD_NAMES = Object.keys(FILES);

/** A board file chooses nothing but its theme. */
const BOARD_FILE_OPTIONS = {
  id: 'arena',
  rules: { party: {} },
  options: { party: { theme: { values: THEMES, fallback: '' } } },
};
const loaded = new Map<string, Board>();

export function themeIndex(name: string | undefined): number {
  return (THEMES as readonly (string | undefined)[]).indexOf(name);
}

export function namedBoard(name: string): Board {
  let board = loaded.get(name);
  if (!board) {
    const { setup, picture } = parseLevelFile(`${name}.txt`, FILES[name], [BOARD_FILE_OPTIONS]);
    board = { map: readMap(picture, ALL_SYMBOLS), theme: themeIndex(setup.theme) };
    loaded.set(name, board);
  }
  return board;
}

/** The board for the round that is starting. */
export function nextBoard(
  rules: ArenaRules,
  random: Random,
  state: Pick<ArenaWorld['state'], 'round' | 'shuffled'>,
): Board {
  if (rules.board === 'generated') return generateBoard(random);
  if (rules.board !== 'shuffle') return namedBoard(rules.board);
  state.shuffled =
    state.round === 1 ? randomBelow(random, BOARD_NAMES.length) : (state.shuffled + 1) % BOARD_NAMES.length;
  return namedBoard(BOARD_NAMES[state.shuffled]);
}

export function themeOf(rules: ArenaRules, board: Board): number {
  return rules.theme === 'auto' ? board.theme : themeIndex(rules.theme);
}

export function layBoard(world: ArenaWorld, board: Board): void {
  world.cells.tile.set(board.map.cells);
  world.state.mapVersion++;
  world.state.theme = themeOf(world.rules, board);
}
