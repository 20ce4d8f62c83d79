import { Phase } from '../../components.ts';
import { awardRound, countSurvival, isContested, standingTeams } from '../../outcome.ts';
import type { ArenaEvents, ArenaWorld } from '../../world.ts';

/** Counts survival, and ends the game when one team or none has lives left, or when time is up. */
export function checkOutcome(world: ArenaWorld, events: ArenaEvents): void {
  if (world.isPrediction) return;
  const teams = standingTeams(world);
  countSurvival(world, teams);
  endIfDecided(world, teams, events);
}

export function endIfDecided(world: ArenaWorld, teams: number, events: ArenaEvents): void {
  const { state } = world;
  if (state.phase === Phase.over || (isContested(teams) && state.tick <= world.rules.roundTicks)) return;
  state.phase = Phase.over;
  awardRound(world, teams, events);
}
