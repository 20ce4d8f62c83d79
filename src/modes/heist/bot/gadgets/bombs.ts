// Breaking through a wall, and keeping clear of a lit bomb.

import { DIRECTIONS, NO_CELL, rookDistance } from '../../../../grid/grid.ts';
import { burningBombs } from '../../../../systems/burn-fuses.ts';
import { cellOf } from '../../../../systems/position.ts';
import { tilesWhere } from '../../../../systems/tiles.ts';
import { adjacentCell } from '../../sim/geometry.ts';
import { stepInput, WAIT } from '../../sim/input.ts';
import { previewStep } from '../../sim/player/moves.ts';
import { blastCells } from '../../sim/player/targeting.ts';
import { TILES } from '../../sim/tiles.ts';
import type { Outlook, Tactic } from './outlook.ts';

const IS_CROSSABLE = tilesWhere(TILES.kinds, (kind) => !kind.solid && !kind.harmful && !kind.isExit);
/** How near the far side of a breach must be to the rest of the way. */
const REJOIN_STEPS = 3;

/** Whether a breach from the wall beside the player, `depth` cells deep at most, comes out past the exposed cells. */
export function opensBypass(outlook: Outlook, wall: number, depth: number): boolean {
  const stride = wall - outlook.here;
  let exit = wall;
  for (let dug = 0; dug < depth && outlook.kindAt(exit).digsInto; dug++) exit += stride;
  if (exit === wall || outlook.kindAt(exit).solid || outlook.isWatched(exit)) return false;
  const { steps } = outlook.flood(exit, IS_CROSSABLE, REJOIN_STEPS, outlook.exposed);
  return outlook.way.slice(outlook.stepsExposed).some((cell) => steps[cell] <= REJOIN_STEPS);
}

/**
 * The steps to the best cell outside a blast that can be reached unseen in time: a hiding place, or else the nearest.
 * It starts with the player's cell, and is empty if there is none.
 */
function wayToShelter(outlook: Outlook, blast: readonly number[], turns: number): number[] {
  const { world, here, guards, hunters } = outlook;
  const near = outlook.flood(here, IS_CROSSABLE, turns);
  const watched = [...near.reached.subarray(0, near.reachedCount)].filter(
    (cell) => cell !== here && hunters.length === 0 && outlook.isWatched(cell),
  );
  const open = outlook.flood(here, IS_CROSSABLE, turns, [...watched, ...guards.map(({ cell }) => cell)]);
  const safe = [...open.reached.subarray(0, open.reachedCount)].filter(
    (cell) =>
      !blast.includes(cell) &&
      !(outlook.kindAt(cell).burns && blast.some((hit) => rookDistance(world, hit, cell) === 1)),
  );
  const shelter = safe.find((cell) => outlook.kindAt(cell).seenWithin === 0) ?? safe[0];
  const way: number[] = [];
  for (let cell = shelter ?? NO_CELL; cell !== NO_CELL; cell = cell === here ? NO_CELL : open.nextFrom(cell))
    way.unshift(cell);
  return way;
}

/** While a bomb burns, the bot goes to shelter and waits there. In a chase it only gets out of the blast. */
export function leaveBlast(outlook: Outlook): number | undefined {
  const { world, here, hunters } = outlook;
  const { Fuse } = world.components;
  const bombs = burningBombs(world);
  if (bombs.length === 0) return undefined;
  const blast = bombs.flatMap((bomb) => blastCells(world, cellOf(world, bomb), Fuse.range[bomb] - 1));
  if (hunters.length > 0 && ![here, ...outlook.way.slice(0, 1)].some((cell) => blast.includes(cell)))
    return undefined;
  const way = wayToShelter(outlook, blast, Math.min(...bombs.map((bomb) => Fuse.ticks[bomb])));
  if (way.length < 2) return way.length === 1 ? WAIT : undefined;
  const direction = DIRECTIONS.find((side) => adjacentCell(world, here, side) === way[1]) as number;
  return previewStep(world, direction).action === 'walk' ? stepInput(direction) : undefined;
}

/** A bomb is worth its noise if it stuns the watcher, opens a bypass, or draws the watcher off while the bot hides. */
export const bombTactic: Tactic = (outlook, { radius, turns }) => {
  const { world, here, watchers } = outlook;
  if (watchers.length === 0 || burningBombs(world).length > 0) return false;
  return (target) => {
    const blast = blastCells(world, target, radius);
    const stuns = watchers.some(({ cell }) => blast.includes(cell));
    // Only a thrown bomb has other targets, and looking for shelter from each would be slow.
    if (target !== here && !stuns) return false;
    const shelter = wayToShelter(outlook, blast, turns - 1).at(-1);
    if (shelter === undefined || outlook.wouldBurnWay(blast)) return false;
    const breaches = outlook.neighboursOf(here).some((wall) => opensBypass(outlook, wall, 1));
    return stuns || breaches || outlook.kindAt(shelter).seenWithin === 0;
  };
};
