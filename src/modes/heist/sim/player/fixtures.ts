// Fixtures work once, where they stand. A step into one is refused like any other into a pedestal: only
// `Verb.operate` uses it, so neither travel nor a held key can.

import { NO_ENTITY } from '../../../../ecs/entities.ts';
import { isWithin } from '../../../../grid/grid.ts';
import { Mood } from '../components.ts';
import type { FixtureEffect } from '../content/fixture-row.ts';
import { type HeistEvents, Refusal } from '../events.ts';
import { adjacentCell } from '../geometry.ts';
import { knockOut } from '../guards/moods.ts';
import { mapIndexOf } from '../map-index.ts';
import { makeNoise, spreadNoise } from '../noise.ts';
import { isMinerCaged } from '../quest.ts';
import type { Fixture } from '../tables.ts';
import { douse } from '../terrain.ts';
import { Tile } from '../tiles.ts';
import { allGuards, type HeistWorld, heartsOf, playerCellOf, playerOf } from '../world.ts';
import { revealFloor } from './gadget-effects.ts';
import { dropKey } from './inventory.ts';

/** The fixture on a cell, spent or not. */
export function fixtureOn({ tables, cells }: HeistWorld, cell: number): Fixture | undefined {
  return cells.fixture[cell] > 0 ? tables.fixtures[cells.fixture[cell] - 1] : undefined;
}

export function readyFixtureOn(world: HeistWorld, cell: number): Fixture | undefined {
  return world.cells.isSpent[cell] ? undefined : fixtureOn(world, cell);
}

/** A fall must end on a floor below, and must not leave the miner behind. */
function canFall(world: HeistWorld): boolean {
  const { depth, lastDepth } = world.state;
  return depth < lastDepth && world.cells.tile.includes(Tile.stairsDown) && !isMinerCaged(world);
}

type Effect = (world: HeistWorld, fixture: Fixture, cell: number, events: HeistEvents) => void;

const EFFECTS: Readonly<Record<FixtureEffect, Effect>> = {
  summon(world, { radius, turns }, cell, events) {
    const { Guard, Destination } = world.components;
    makeNoise(world, cell, radius, events);
    for (const guard of allGuards(world))
      if (Guard.mood[guard] === Mood.searching && Destination.cell[guard] === cell)
        Destination.lookTurns[guard] = turns;
  },
  // `takeStairs` finds the player on it, and ends the floor.
  drop(world, { hearts }, cell) {
    const { Health, GridPosition } = world.components;
    Health.hearts[playerOf(world)] = Math.max(1, heartsOf(world) - hearts);
    GridPosition.cell[playerOf(world)] = cell;
  },
  scry(world, { turns }) {
    revealFloor(world);
    world.state.scryTurns = turns;
  },
  darken(world, { radius }, cell, events) {
    for (const light of [...mapIndexOf(world).lights])
      if (isWithin(world, cell, light, radius)) douse(world, light, events);
  },
  lull(world, { radius, turns }, cell, events) {
    const { costs } = spreadNoise(world, cell, radius);
    const near = allGuards(world).filter(
      (guard) => costs[world.components.GridPosition.cell[guard]] <= radius,
    );
    for (const guard of near) {
      // One more, since the timer also runs down in this turn.
      knockOut(world, guard, turns + 1, events);
      dropKey(world, guard, events);
    }
  },
};

/** Uses the fixture beside the player. Returns a Refusal, if it is refused. */
export function operateFixture(
  world: HeistWorld,
  direction: number,
  events: HeistEvents,
): number | undefined {
  const cell = adjacentCell(world, playerCellOf(world), direction);
  const fixture = readyFixtureOn(world, cell);
  if (!fixture) return Refusal.noFixture;
  if (fixture.effect === 'drop' && !canFall(world)) return Refusal.noFloorBelow;
  world.components.Thief.facing[playerOf(world)] = direction;
  world.cells.isSpent[cell] = 1;
  world.state.fixturesUsed++;
  events.emit('fixtureUsed', NO_ENTITY, cell, world.cells.fixture[cell] - 1);
  EFFECTS[fixture.effect](world, fixture, cell, events);
  return undefined;
}
