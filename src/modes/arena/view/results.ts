// The result of a match in words, for the podium, the terminal and screen readers.

import { formatTime } from '../../../scene/text/text.ts';
import { NO_TEAM } from '../sim/components.ts';
import { standingTeams } from '../sim/outcome.ts';
import { rankTeams, type TeamResult } from '../sim/ranking.ts';
import type { ArenaWorld } from '../sim/world.ts';
import { nameOf, teamName } from './characters.ts';
import type { ArenaViewContext } from './view-context.ts';

/** A lone fighter's name, or a team's. */
export function teamTitle(context: ArenaViewContext, { team, seats }: TeamResult): string {
  return context.world.rules.teams > 0 ? teamName(team) : nameOf(context, seats[0]);
}

export function knockoutsText({ knockouts }: TeamResult): string {
  return `${knockouts} KO`;
}

export function survivalText({ survivalTenths }: TeamResult): string {
  return `${formatTime(Math.floor(survivalTenths / 10))}.${survivalTenths % 10}`;
}

/** How long the match was, or why it was drawn. */
export function matchText(world: ArenaWorld): string {
  const { state, rules } = world;
  if (state.winner === NO_TEAM)
    return standingTeams(world) === 0 ? 'Nobody was left standing' : 'Time ran out';
  const time = formatTime(state.tick / rules.ticksPerSecond);
  return state.round === 1 ? `Won in ${time}` : `${state.round} rounds in ${time}`;
}

/** Everything that the podium shows of each team, best first. */
export function standingsText(context: ArenaViewContext): string {
  const { world } = context;
  if (world.state.winner === NO_TEAM) return matchText(world);
  const lines = rankTeams(world).map((team) => {
    const names = team.seats.map((seat) => nameOf(context, seat)).join(', ');
    const who = world.rules.teams > 0 ? `${teamName(team.team)} (${names})` : names;
    const tally = world.rules.isClassic ? `Lives left: ${team.lives}.` : `Rounds won: ${team.wins}.`;
    return `Place ${team.place}: ${who}. ${tally} Knock-outs: ${team.knockouts}. Survived: ${survivalText(team)}.`;
  });
  return lines.join(' ');
}
