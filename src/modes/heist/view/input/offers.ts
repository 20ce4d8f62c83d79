// A step into some things does nothing at first, but offers a deed that cannot be taken back. The player then confirms
// it, so that no slip of a finger spends a fixture, starts a tunnel or settles where the run goes.

import { NO_CELL } from '../../../../grid/grid.ts';
import { t } from '../../../../text/messages.ts';
import { greedCellOf } from '../../sim/hoard.ts';
import { digInput, operateInput, stepInput } from '../../sim/input.ts';
import { canDig, DIG_CELLS, DIG_NOISE, digsLeft } from '../../sim/miner.ts';
import { readyFixtureOn } from '../../sim/player/fixtures.ts';
import { previewStep } from '../../sim/player/moves.ts';
import { POINTS } from '../../sim/quest.ts';
import { Tile } from '../../sim/tiles.ts';
import { type HeistWorld, hoardFloorOf, isHunted } from '../../sim/world.ts';
import { fixtureLore } from '../floor-looks.ts';
import type { Lore } from '../words.ts';

export interface Offer {
  readonly input: number;
  readonly cell: number;
  describe(): Lore;
}

/** What a step in a direction offers, if anything. */
export function offerFor(world: HeistWorld, direction: number): Offer | undefined {
  const { action, cell, target } = previewStep(world, direction);
  const fixture = readyFixtureOn(world, target);
  if (fixture) return { input: operateInput(direction), cell: target, describe: () => fixtureLore(fixture) };
  // In a chase, a step into a wall is a kick.
  if (canDig(world, direction) && !isHunted(world))
    return { input: digInput(direction), cell: target, describe: () => digLore(world) };
  const tile = world.cells.tile[cell];
  const isFork =
    action === 'walk' &&
    (tile === Tile.gildedStairs || (tile === Tile.stairsUp && greedCellOf(world) !== NO_CELL));
  return isFork ? { input: stepInput(direction), cell, describe: () => forkLore(world, tile) } : undefined;
}

export function digLore(world: HeistWorld): Lore {
  return {
    title: t('heist-dig'),
    lore: t('heist-dig.lore', { cells: DIG_CELLS, noise: DIG_NOISE, count: digsLeft(world) }),
  };
}

function forkLore(world: HeistWorld, stairs: number): Lore {
  if (stairs === Tile.stairsUp) return { title: t('heist-way-out'), lore: t('heist-way-out.lore') };
  const floors = world.rules.hoardFloors - hoardFloorOf(world);
  return {
    title: t('heist-way-deeper'),
    lore: t('heist-way-deeper.lore', { floors, points: POINTS.hoardFloor, hoard: POINTS.hoard }),
  };
}
