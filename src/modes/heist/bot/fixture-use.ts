// When the bot uses a fixture that it stands beside. It goes out of its way only for one that shows the floor.

import { DIRECTIONS, isWithin, NO_CELL, rookDistance } from '../../../grid/grid.ts';
import { Mood } from '../sim/components.ts';
import type { FixtureEffect } from '../sim/content/fixture-row.ts';
import { adjacentCell } from '../sim/geometry.ts';
import { operateInput } from '../sim/input.ts';
import { readyFixtureOn } from '../sim/player/fixtures.ts';
import type { Forecast } from '../sim/sight/forecast.ts';
import type { Fixture } from '../sim/tables.ts';
import { Tile } from '../sim/tiles.ts';
import { type HeistWorld, playerCellOf } from '../sim/world.ts';
import type { DangerMap } from './danger-map.ts';
import { exitCell } from './travel.ts';

interface Situation {
  readonly world: HeistWorld;
  readonly danger: DangerMap;
  /** It has made no headway for a while. */
  readonly isStalled: boolean;
}

const IS_WORTH_USING: Readonly<
  Record<FixtureEffect, (situation: Situation, fixture: Fixture, cell: number) => boolean>
> = {
  scry: ({ world }) => exitCell(world) === NO_CELL,
  lull: ({ world, danger }, { radius }, cell) =>
    danger.inView.some(
      (guard) => guard.mood !== Mood.asleep && rookDistance(world, guard.cell, cell) <= radius,
    ),
  // A floor above the cage always has one below it.
  drop: ({ world, danger }) =>
    danger.hunters.length > 0 &&
    !world.campaign &&
    world.state.depth < Math.min(world.rules.floors, world.state.lastDepth),
  darken: ({ world, isStalled }, { radius }, cell) =>
    isStalled &&
    world.cells.knownTile.some(
      (tile, light) => tile === Tile.brazier && isWithin(world, cell, light, radius),
    ),
  summon: ({ danger, isStalled }) => isStalled && danger.inView.length === 0,
};

export function isFixtureWorthFetching(world: HeistWorld, cell: number): boolean {
  return readyFixtureOn(world, cell)?.effect === 'scry' && exitCell(world) === NO_CELL;
}

/** The input that uses a fixture beside the player, if that is worth it and nobody would see. */
export function useFixture(situation: Situation, forecast: Forecast): number | undefined {
  const { world } = situation;
  const direction = DIRECTIONS.find((way) => {
    const cell = adjacentCell(world, playerCellOf(world), way);
    const fixture = readyFixtureOn(world, cell);
    return (
      fixture &&
      IS_WORTH_USING[fixture.effect](situation, fixture, cell) &&
      !forecast.isSeenAfter(operateInput(way))
    );
  });
  return direction === undefined ? undefined : operateInput(direction);
}
