import { defineQuery } from '../../../../../ecs/query.ts';
import { cellOf } from '../../../../../systems/position.ts';
import { isBurning, spreadingBlasts } from '../../../../../systems/spread-blasts.ts';
import {
  countDownInvulnerability,
  creditKnockout,
  makeInvulnerable,
  vulnerableFighters,
} from '../../fighters.ts';
import type { ArenaComponents, ArenaEvents, ArenaWorld } from '../../world.ts';

const dyingFighters = defineQuery(({ Fighter, Dying }: ArenaComponents) => [Fighter, Dying]);

/** A flame makes a fighter Dying. He then loses a life, and is Invulnerable for a while, or else Out. */
export function updateLives(world: ArenaWorld, events: ArenaEvents): void {
  // In this order, and with the dying listed first, no fighter changes his state twice in one tick.
  const dying = dyingFighters(world);
  // An online client's prediction shows no hit until the server confirms it.
  if (spreadingBlasts(world).length > 0 && !world.isPrediction) {
    const vulnerable = vulnerableFighters(world);
    for (let index = 0; index < vulnerable.length; index++) burn(world, vulnerable[index], events);
  }
  countDownInvulnerability(world);
  for (let index = 0; index < dying.length; index++) countDownDying(world, dying[index]);
}

function burn(world: ArenaWorld, fighter: number, events: ArenaEvents): void {
  const { Dying } = world.components;
  const cell = cellOf(world, fighter);
  if (!isBurning(world, cell)) return;
  world.entities.add(fighter, Dying);
  Dying.ticks[fighter] = world.rules.dyingTicks;
  creditKnockout(world, fighter, world.cells.burntBy[cell], events);
}

function countDownDying(world: ArenaWorld, fighter: number): void {
  const { Fighter, Dying, Out } = world.components;
  if (Dying.ticks[fighter] > 0) Dying.ticks[fighter]--;
  if (Dying.ticks[fighter] > 0) return;
  world.entities.remove(fighter, Dying);
  Fighter.lives[fighter]--;
  if (Fighter.lives[fighter] > 0) makeInvulnerable(world, fighter);
  else world.entities.add(fighter, Out);
}
