// The choice of a board for each round.

import { type Random, randomBelow } from '../../../../core/random.ts';
import { type ArenaRules, THEMES } from '../rules.ts';
import type { ArenaWorld } from '../world.ts';
import type { Board, BoardSet } from './board.ts';
import { generateBoard } from './random-board.ts';

export function themeIndex(name: string | undefined): number {
  return (THEMES as readonly (string | undefined)[]).indexOf(name);
}

/** The board for the round that is starting. A match that outlasts its campaign goes through it again. */
export function nextBoard(
  { named, campaign }: BoardSet,
  rules: ArenaRules,
  random: Random,
  state: Pick<ArenaWorld['state'], 'round' | 'shuffled'>,
): Board {
  if (rules.board === 'campaign' && campaign)
    return campaign.at((state.round - 1) % campaign.length) ?? generateBoard(random);
  if (rules.board !== 'shuffle') return named.get(rules.board) ?? generateBoard(random);
  state.shuffled = state.round === 1 ? randomBelow(random, named.size) : (state.shuffled + 1) % named.size;
  return [...named.values()][state.shuffled];
}

export function themeOf(rules: ArenaRules, board: Board): number {
  return rules.theme === 'auto' ? board.theme : themeIndex(rules.theme);
}

export function layBoard(world: ArenaWorld, board: Board): void {
  world.cells.tile.set(board.map.cells);
  world.state.mapVersion++;
  world.state.theme = themeOf(world.rules, board);
}
