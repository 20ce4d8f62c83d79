import { defineQuery, Not } from '../../../../../ecs/query.ts';
import { cellOf } from '../../../../../systems/position.ts';
import { isBurning } from '../../../../../systems/spread-blasts.ts';
import { countDownInvulnerability, creditKnockout, makeInvulnerable } from '../../fighters.ts';
import type { ArenaComponents, ArenaEvents, ArenaWorld } from '../../world.ts';

const livingFighters = defineQuery(({ Fighter, Position, Out }: ArenaComponents) => [
  Fighter,
  Position,
  Not(Out),
]);

/** A flame makes a fighter Dying. He then loses a life, and is Invulnerable for a while, or else Out. */
export function updateLives(world: ArenaWorld, events: ArenaEvents): void {
  const {
    entities,
    components: { Invulnerable, Dying },
  } = world;
  for (const fighter of livingFighters(world)) {
    if (entities.has(fighter, Invulnerable)) countDownInvulnerability(world, fighter);
    else if (entities.has(fighter, Dying)) countDownDying(world, fighter);
    else burn(world, fighter, events);
  }
}

function burn(world: ArenaWorld, fighter: number, events: ArenaEvents): void {
  const { Dying } = world.components;
  const cell = cellOf(world, fighter);
  // An online client's prediction shows no hit until the server confirms it.
  if (!isBurning(world, cell) || world.isPrediction) return;
  world.entities.add(fighter, Dying);
  Dying.ticks[fighter] = world.rules.dyingTicks;
  creditKnockout(world, fighter, world.cells.burntBy[cell], events);
}

function countDownDying(world: ArenaWorld, fighter: number): void {
  const { Fighter, Dying, Out } = world.components;
  Dying.ticks[fighter]--;
  if (Dying.ticks[fighter] > 0) return;
  world.entities.remove(fighter, Dying);
  Fighter.lives[fighter]--;
  if (Fighter.lives[fighter] > 0) makeInvulnerable(world, fighter);
  else world.entities.add(fighter, Out);
}
