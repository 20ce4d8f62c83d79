// How a fallen bot helps: it draws hunters off a friend with its bell, and otherwise marks a mine for the friend to
// defuse, or lights the friend's way.

import { kingDistance, NO_CELL, xOf, yOf } from '../../../grid/grid.ts';
import { Verdict } from '../../../minesweeper/position.ts';
import { cellOf } from '../../../systems/position.ts';
import { BOMB, STEER, steer } from '../../../systems/steering.ts';
import { AiState } from '../sim/components.ts';
import { DEFUSE } from '../sim/input.ts';
import type { DescentWorld } from '../sim/world.ts';
import type { KnownMap } from './known-map.ts';
import type { Observation } from './perception.ts';

/** A hunter this near a friend is worth the bell. It is rung as near the hunter, and at least this far from the friend. */
const BELL = { hunterCells: 5, friendCells: 4 };
const MARK_CELLS = 6;
/** It hovers this far from a friend, so as not to hide him. */
const HOVER_CELLS = 3;

function nearestOf(world: DescentWorld, cell: number, others: readonly number[]): number {
  const isNearer = (a: number, b: number): boolean =>
    kingDistance(world, cell, a) < kingDistance(world, cell, b);
  return others.reduce((best, other) => (isNearer(other, best) ? other : best), others[0] ?? NO_CELL);
}

function findHunter(world: DescentWorld, { monsters }: Observation, friend: number): number {
  const hunters = monsters.items
    .slice(0, monsters.count)
    .filter(({ aiState }) => aiState !== AiState.wandering);
  const hunter = nearestOf(
    world,
    friend,
    hunters.map(({ cell }) => cell),
  );
  return hunter !== NO_CELL && kingDistance(world, hunter, friend) <= BELL.hunterCells ? hunter : NO_CELL;
}

/** One that the numbers prove, near the friend. */
function findMine(knownMap: KnownMap, friend: number): number {
  knownMap.refresh();
  let cell = knownMap.verdicts.indexOf(Verdict.Mine);
  while (cell >= 0 && kingDistance(knownMap, cell, friend) > MARK_CELLS)
    cell = knownMap.verdicts.indexOf(Verdict.Mine, cell + 1);
  return cell;
}

export function lanternInput(
  world: DescentWorld,
  lantern: number,
  knownMap: KnownMap,
  known: Observation,
): number {
  const { bellTicks, markedCell } = world.components.Lantern;
  const here = cellOf(world, lantern);
  const towards = (cell: number, from = here): number =>
    steer(xOf(world, cell) - xOf(world, from), yOf(world, cell) - yOf(world, from));
  const friend = nearestOf(world, here, known.friendCells);
  if (friend === NO_CELL) return STEER;

  const hunter = bellTicks[lantern] === 0 ? findHunter(world, known, friend) : NO_CELL;
  if (hunter !== NO_CELL) {
    if (kingDistance(world, here, hunter) > BELL.hunterCells || here === friend) return towards(hunter);
    return kingDistance(world, here, friend) < BELL.friendCells ? towards(here, friend) : STEER | BOMB;
  }
  const mine = findMine(knownMap, friend);
  if (mine !== NO_CELL && mine !== markedCell[lantern]) return mine === here ? STEER | DEFUSE : towards(mine);
  return kingDistance(world, here, friend) > HOVER_CELLS ? towards(friend) : STEER;
}
