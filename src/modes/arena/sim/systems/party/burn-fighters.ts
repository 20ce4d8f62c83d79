import { cellOf } from '../../../../../systems/position.ts';
import { isBurning, spreadingBlasts } from '../../../../../systems/spread-blasts.ts';
import { countDownInvulnerability, knockOut, makeInvulnerable, vulnerableFighters } from '../../fighters.ts';
import type { ArenaEvents, ArenaWorld } from '../../world.ts';

/** A flame breaks a fighter's shield, or knocks him out if he has none. */
export function burnFighters(world: ArenaWorld, events: ArenaEvents): void {
  const { Shielded } = world.components;
  // Listed first, so that a fighter is still safe in the tick in which his invulnerability ends.
  const vulnerable = vulnerableFighters(world);
  countDownInvulnerability(world);
  // An online client's prediction shows no hit until the server confirms it.
  if (world.isPrediction || spreadingBlasts(world).length === 0) return;

  for (let index = 0; index < vulnerable.length; index++) {
    const fighter = vulnerable[index];
    const cell = cellOf(world, fighter);
    if (!isBurning(world, cell)) continue;
    if (world.entities.has(fighter, Shielded)) {
      world.entities.remove(fighter, Shielded);
      makeInvulnerable(world, fighter);
      events.emit('shieldBroke', fighter, cell);
    } else {
      knockOut(world, fighter, world.cells.burntBy[cell], events);
    }
  }
}
