import { NO_ENTITY } from '../../../../../ecs/entities.ts';
import type { Inputs } from '../../../../../engine/mode.ts';
import { neighbour } from '../../../../../grid/grid.ts';
import { cellOf } from '../../../../../systems/position.ts';
import { BOMB, SPECIAL } from '../../../../../systems/steering.ts';
import { isFreeForBomb, layBomb, oldestRemote, sendAloft, throwableBomb } from '../../bombs.ts';
import { Curse } from '../../components.ts';
import { walkingFighters } from '../../fighters.ts';
import { firstToAct, inTurn } from '../../turn-order.ts';
import type { ArenaEvents, ArenaWorld } from '../../world.ts';

/** Lays, throws and sets off bombs, as each seat's two buttons ask. */
export function handleButtons(world: ArenaWorld, events: ArenaEvents, inputs: Inputs): void {
  const { Player, Cursed } = world.components;
  const fighters = walkingFighters(world);
  const first = firstToAct(world, fighters);
  for (let turn = 0; turn < fighters.length; turn++) {
    const fighter = inTurn(fighters, first + turn);
    const input = inputs[Player.seat[fighter]];
    if (input & BOMB) pressBomb(world, fighter, events);
    else if (Cursed.kind[fighter] === Curse.dropsy) layBomb(world, fighter, cellOf(world, fighter), events);
    if (input & SPECIAL) pressSpecial(world, fighter, events);
  }
}

/** Lays a bomb underfoot. If one is there already, a fighter with the power lays the rest in a row ahead. */
function pressBomb(world: ArenaWorld, fighter: number, events: ArenaEvents): void {
  const { Walker, Cursed, CanLayRow } = world.components;
  if (Cursed.kind[fighter] === Curse.dud) return;
  const here = cellOf(world, fighter);
  if (layBomb(world, fighter, here, events) || !world.entities.has(fighter, CanLayRow)) return;
  let cell = neighbour(world, here, Walker.facing[fighter]);
  while (isFreeForBomb(world, cell) && layBomb(world, fighter, cell, events))
    cell = neighbour(world, cell, Walker.facing[fighter]);
}

/** Throws a bomb if one is in reach, and otherwise sets off the fighter's oldest remote one. */
function pressSpecial(world: ArenaWorld, fighter: number, events: ArenaEvents): void {
  const { Walker, Fuse } = world.components;
  const inReach = throwableBomb(world, fighter, Walker.facing[fighter]);
  if (inReach !== NO_ENTITY) {
    throwBomb(world, inReach, Walker.facing[fighter], events);
    return;
  }
  const remote = oldestRemote(world, fighter);
  if (remote !== NO_ENTITY) Fuse.ticks[remote] = 1;
}

function throwBomb(world: ArenaWorld, bomb: number, direction: number, events: ArenaEvents): void {
  sendAloft(world, bomb, direction, world.rules.throwSpeed, world.rules.throwCells);
  events.emit('thrown', bomb, cellOf(world, bomb));
}
