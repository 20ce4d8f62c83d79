import { randomBetween } from '../../../../../core/random.ts';
import { cellOf } from '../../../../../systems/position.ts';
import { kindAt, setTile } from '../../../../../systems/tiles.ts';
import { Curse, Power } from '../../components.ts';
import { gainBomb, gainRange, walkingFighters } from '../../fighters.ts';
import { type Pickup, Tile } from '../../tiles.ts';
import { firstToAct, inTurn } from '../../turn-order.ts';
import type { ArenaEvents, ArenaWorld } from '../../world.ts';
import { giveCurse } from './spread-curses.ts';

/** Gives each fighter the pick-up that he stands on, unless a flame has reached it. */
export function collectPickups(world: ArenaWorld, events: ArenaEvents): void {
  const fighters = walkingFighters(world);
  const first = firstToAct(world, fighters);
  for (let turn = 0; turn < fighters.length; turn++) {
    const fighter = inTurn(fighters, first + turn);
    const cell = cellOf(world, fighter);
    const { pickup, crumblesInto: isFading } = kindAt(world, cell);
    if (!pickup || isFading) continue;
    events.emit('pickedUp', fighter, cell, world.cells.tile[cell]);
    setTile(world, cell, Tile.floor);
    applyPickup(world, fighter, pickup, events);
  }
}

function applyPickup(world: ArenaWorld, fighter: number, pickup: Pickup, events: ArenaEvents): void {
  const { Loadout } = world.components;
  switch (pickup) {
    case 'bomb':
      gainBomb(world, fighter);
      break;
    case 'range':
      gainRange(world, fighter);
      break;
    case 'speed':
      Loadout.speedSteps[fighter] = Math.min(Loadout.speedSteps[fighter] + 1, world.rules.mostSpeedSteps);
      break;
    case 'curse':
      giveCurse(world, fighter, randomBetween(world.random, Curse.slow, Curse.dud), events);
      break;
    default:
      world.entities.add(fighter, world.components[Power[pickup]]);
  }
}
