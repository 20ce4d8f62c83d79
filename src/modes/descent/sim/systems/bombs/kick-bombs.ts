import { defineQuery } from '../../../../../ecs/query.ts';
import { NO_CELL, neighbour } from '../../../../../grid/grid.ts';
import { bombAt } from '../../../../../systems/bomb-cells.ts';
import { isVacant } from '../../../../../systems/move-striders.ts';
import { isSlideBlocked, slideBomb, startSliding, stopSliding } from '../../../../../systems/sliding.ts';
import { kindAt } from '../../../../../systems/tiles.ts';
import type { DescentEvents } from '../../events.ts';
import { effectsOf } from '../../mechanics/relic-effects.ts';
import { hasStandingMiner, standingMiners } from '../../queries.ts';
import type { DescentComponents, DescentWorld } from '../../world.ts';

/** A bomb that goes off on its way keeps its Slide until this system next sees it. */
const slidingBodies = defineQuery(({ Slide }: DescentComponents) => [Slide]);

/** A miner with the iron boot kicks the bomb that he walks into. It slides until something is in its way. */
export function kickBombs(world: DescentWorld, events: DescentEvents): void {
  const { Walker, Slide, Fuse } = world.components;
  const miners = standingMiners(world);
  for (let index = 0; index < miners.length; index++) {
    const miner = miners[index];
    const cell = Walker.pushing[miner];
    if (cell !== NO_CELL && world.cells.hasBomb[cell] && effectsOf(world, miner).kicks)
      kick(world, cell, Walker.facing[miner], events);
  }
  const bombs = slidingBodies(world);
  for (let index = 0; index < bombs.length; index++) {
    const bomb = bombs[index];
    if (isSlideBlocked(world, bomb, canSlideInto) || !world.entities.has(bomb, Fuse))
      stopSliding(world, bomb);
    else slideBomb(world, bomb, Slide.speed[bomb]);
  }
}

function kick(world: DescentWorld, cell: number, direction: number, events: DescentEvents): void {
  const bomb = bombAt(world, cell);
  const isLoose = !kindAt(world, cell).solid && !world.entities.has(bomb, world.components.Slide);
  if (!isLoose || !canSlideInto(world, neighbour(world, cell, direction))) return;
  startSliding(world, bomb, direction, world.rules.kickSpeed);
  events.emit('bombKicked', bomb, cell, direction);
}

function canSlideInto(world: DescentWorld, cell: number): boolean {
  return (
    isVacant(world, cell) && world.tiles.safe[world.cells.tile[cell]] === 1 && !hasStandingMiner(world, cell)
  );
}
