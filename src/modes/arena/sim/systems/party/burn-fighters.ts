import { defineQuery, Not } from '../../../../../ecs/query.ts';
import { cellOf } from '../../../../../systems/position.ts';
import { isBurning } from '../../../../../systems/spread-blasts.ts';
import { countDownInvulnerability, knockOut, makeInvulnerable } from '../../fighters.ts';
import type { ArenaComponents, ArenaEvents, ArenaWorld } from '../../world.ts';

const invulnerableFighters = defineQuery(({ Invulnerable }: ArenaComponents) => [Invulnerable]);
const vulnerableFighters = defineQuery(({ Fighter, Position, Invulnerable, Out }: ArenaComponents) => [
  Fighter,
  Position,
  Not(Invulnerable, Out),
]);

/** A flame breaks a fighter's shield, or knocks him out if he has none. */
export function burnFighters(world: ArenaWorld, events: ArenaEvents): void {
  const { Shielded } = world.components;
  // Listed first, so that a fighter is still safe in the tick in which his invulnerability ends.
  const vulnerable = vulnerableFighters(world);
  for (const fighter of invulnerableFighters(world)) countDownInvulnerability(world, fighter);
  // An online client's prediction shows no hit until the server confirms it.
  if (world.isPrediction) return;

  for (const fighter of vulnerable) {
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
