// Who is still standing, and what a round adds to each fighter's Scorecard. Both sets of rules use these.

import { NO_ENTITY } from '../../../ecs/entities.ts';
import { NO_TEAM } from './components.ts';
import { allFighters } from './fighters.ts';
import type { ArenaEvents, ArenaWorld } from './world.ts';

/** A bit for each team that has lives left. There are eight teams at most. */
export function standingTeams(world: ArenaWorld): number {
  const { Fighter } = world.components;
  const fighters = allFighters(world);
  let teams = 0;
  for (let index = 0; index < fighters.length; index++)
    if (Fighter.lives[fighters[index]] > 0) teams |= 1 << Fighter.team[fighters[index]];
  return teams;
}

/** Whether two or more bits are set. `teams & (teams - 1)` clears the lowest. */
export function isContested(teams: number): boolean {
  return (teams & (teams - 1)) !== 0;
}

/** Call once in each tick of a fight. A team survives together, as it wins together. */
export function countSurvival(world: ArenaWorld, teams: number): void {
  const { Fighter, Scorecard } = world.components;
  const fighters = allFighters(world);
  for (let index = 0; index < fighters.length; index++)
    if (teams & (1 << Fighter.team[fighters[index]])) Scorecard.survivalTicks[fighters[index]]++;
}

/** Gives the round to the one team that is standing. With none, or several, it is a draw. */
export function awardRound(world: ArenaWorld, teams: number, events: ArenaEvents): void {
  const { Fighter, Scorecard } = world.components;
  const winner = teams === 0 || isContested(teams) ? NO_TEAM : 31 - Math.clz32(teams);
  world.state.winner = winner;
  for (const fighter of allFighters(world)) if (Fighter.team[fighter] === winner) Scorecard.wins[fighter]++;
  events.emit('roundEnded', NO_ENTITY, 0, winner);
}
