import { NO_ENTITY } from '../../../../../ecs/entities.ts';
import { defineQuery } from '../../../../../ecs/query.ts';
import { neighbour } from '../../../../../grid/grid.ts';
import { bombAt } from '../../../../../systems/bomb-cells.ts';
import { cellOf } from '../../../../../systems/position.ts';
import { isFreeForBomb, launchBomb } from '../../bombs.ts';
import type { ArenaComponents, ArenaEvents, ArenaWorld } from '../../world.ts';

const kickers = defineQuery(({ Walker, CanKick }: ArenaComponents) => [Walker, CanKick]);

/** Runs after the fighters move. One who can kick sends the bomb that stopped him sliding. */
export function kickBombs(world: ArenaWorld, events: ArenaEvents): void {
  const { Walker, Slide } = world.components;
  const fighters = kickers(world);
  for (let index = 0; index < fighters.length; index++) {
    const fighter = fighters[index];
    const bomb = bombAt(world, Walker.pushing[fighter]);
    if (bomb === NO_ENTITY || Slide.speed[bomb] === world.rules.kickSpeed) continue;
    const cell = cellOf(world, bomb);
    if (!isFreeForBomb(world, neighbour(world, cell, Walker.facing[fighter]))) continue;
    launchBomb(world, bomb, Walker.facing[fighter], world.rules.kickSpeed);
    events.emit('kicked', bomb, cell);
  }
}
