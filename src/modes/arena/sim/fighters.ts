// Queries and helpers for fighters, which several systems, the bots and the view share.
//
// Every fighter has a Position, but these queries leave it out: bitECS checks each query that names it whenever a
// bomb comes or goes.

import { defineQuery, Not } from '../../../ecs/query.ts';
import { cellOf } from '../../../systems/position.ts';
import { Curse, Phase, type PowerTag } from './components.ts';
import type { ArenaComponents, ArenaEvents, ArenaWorld } from './world.ts';

/** In the order of their seats. Fighters are never despawned, so this includes those who are out. */
export const allFighters = defineQuery(({ Player, Fighter, Scorecard }: ArenaComponents) => [
  Player,
  Fighter,
  Scorecard,
]);

/** The party fighters who are still in the round, since a knock-out takes the Walker away. */
export const walkingFighters = defineQuery(
  ({ Player, Walker, Steering, Loadout, Teleport, CurseCooldown }: ArenaComponents) => [
    Player,
    Walker,
    Steering,
    Loadout,
    Teleport,
    CurseCooldown,
  ],
);

/** All four classic fighters, in the order of their seats. As in XBlast, one who is out still takes bonuses. */
export const allRunners = defineQuery(({ Player, Runner }: ArenaComponents) => [Player, Runner]);

/** Those whom a flame would hurt. */
export const vulnerableFighters = defineQuery(({ Fighter, Invulnerable, Dying, Out }: ArenaComponents) => [
  Fighter,
  Not(Invulnerable, Dying, Out),
]);

const invulnerableFighters = defineQuery(({ Invulnerable }: ArenaComponents) => [Invulnerable]);

export function fighterOf(world: ArenaWorld, seat: number): number {
  return allFighters(world)[seat];
}

export function seatOf(world: ArenaWorld, fighter: number): number {
  return world.components.Player.seat[fighter];
}

export function scoreOf({ rules, components: { Scorecard } }: ArenaWorld, fighter: number): number {
  return Scorecard.wins[fighter] * rules.winScore + Scorecard.knockouts[fighter] * rules.knockoutScore;
}

export function areRivals({ components: { Fighter } }: ArenaWorld, fighter: number, other: number): boolean {
  return Fighter.team[fighter] !== Fighter.team[other];
}

/** Neither dying nor out. */
export function isStanding({ entities, components: { Dying, Out } }: ArenaWorld, fighter: number): boolean {
  return !entities.has(fighter, Out) && !entities.has(fighter, Dying);
}

export function isOut({ entities, components: { Out } }: ArenaWorld, fighter: number): boolean {
  return entities.has(fighter, Out);
}

/** Whether a seat is only waiting for the others to finish the round: out, and doing nothing on the rim. */
export function isSittingOut(world: ArenaWorld, seat: number): boolean {
  const { entities, rules, state } = world;
  const { Boarding, Rider } = world.components;
  const fighter = fighterOf(world, seat);
  if (state.phase !== Phase.fight || !isOut(world, fighter) || entities.has(fighter, Boarding)) return false;
  return !entities.has(fighter, Rider) || Rider.idleTicks[fighter] >= rules.rimIdleTicks;
}

export function hasPower(world: ArenaWorld, fighter: number, power: PowerTag): boolean {
  return world.entities.has(fighter, world.components[power]);
}

export function speedOf({ rules, components: { Cursed, Loadout } }: ArenaWorld, fighter: number): number {
  if (Cursed.kind[fighter] === Curse.slow) return rules.speed >> 1;
  return rules.speed + Loadout.speedSteps[fighter] * rules.speedStep;
}

export function gainBomb({ components: { Loadout }, rules }: ArenaWorld, fighter: number): void {
  Loadout.bombs[fighter] = Math.min(Loadout.bombs[fighter] + 1, rules.mostBombs);
}

export function gainRange({ components: { Loadout }, rules }: ArenaWorld, fighter: number): void {
  Loadout.range[fighter] = Math.min(Loadout.range[fighter] + 1, rules.mostRange);
}

export function makeInvulnerable({ entities, components, rules }: ArenaWorld, fighter: number): void {
  if (rules.safeTicks === 0) return;
  entities.add(fighter, components.Invulnerable);
  components.Invulnerable.ticks[fighter] = rules.safeTicks;
}

export function countDownInvulnerability(world: ArenaWorld): void {
  const { Invulnerable } = world.components;
  const fighters = invulnerableFighters(world);
  for (let index = 0; index < fighters.length; index++) {
    const fighter = fighters[index];
    if (Invulnerable.ticks[fighter] > 1) Invulnerable.ticks[fighter]--;
    else world.entities.remove(fighter, Invulnerable);
  }
}

/** `bySeats` has a bit for each seat whose flame it was. The victim and his team-mates earn nothing. */
export function creditKnockout(
  world: ArenaWorld,
  victim: number,
  bySeats: number,
  events: ArenaEvents,
): void {
  const { Player, Scorecard } = world.components;
  for (const fighter of allFighters(world))
    if (bySeats & (1 << Player.seat[fighter]) && areRivals(world, fighter, victim))
      Scorecard.knockouts[fighter]++;
  events.emit('downed', victim, cellOf(world, victim));
}

/** Puts a party fighter out of the round. An online client's prediction leaves that to the server. */
export function knockOut(world: ArenaWorld, fighter: number, bySeats: number, events: ArenaEvents): void {
  if (world.isPrediction) return;
  const { Fighter, Walker, Invulnerable, Out, Boarding } = world.components;
  world.entities.remove(fighter, Walker);
  world.entities.remove(fighter, Invulnerable);
  world.entities.add(fighter, Out);
  Out.downedBy[fighter] = bySeats;
  Fighter.lives[fighter] = 0;
  if (world.rules.hasRim) {
    world.entities.add(fighter, Boarding);
    Boarding.ticks[fighter] = world.rules.boardingTicks;
  }
  creditKnockout(world, fighter, bySeats, events);
}
