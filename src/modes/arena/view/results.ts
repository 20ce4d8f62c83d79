// The state and the result of a match in words, for the podium, the terminal and screen readers.

import { formatTime } from '../../../scene/text/text.ts';
import { formatList, formatNumber } from '../../../text/format.ts';
import { t } from '../../../text/messages.ts';
import { NO_TEAM, Phase } from '../sim/components.ts';
import { fighterOf, seatOf } from '../sim/fighters.ts';
import { standingTeams } from '../sim/outcome.ts';
import { rankTeams, type TeamResult } from '../sim/ranking.ts';
import { riders } from '../sim/rim.ts';
import type { ArenaWorld } from '../sim/world.ts';
import { nameOf, resultText, teamName } from './characters.ts';
import type { ArenaViewContext } from './view-context.ts';

/** A lone fighter's name, or a team's. */
export function teamTitle(context: ArenaViewContext, { team, seats }: TeamResult): string {
  return context.world.rules.teams > 0 ? teamName(team) : nameOf(context, seats[0]);
}

export function knockoutsText({ knockouts }: TeamResult): string {
  return t('arena-podium-knockouts', { count: knockouts });
}

export function survivalText({ survivalTenths }: TeamResult): string {
  // The language's own decimal mark, and the tenths.
  const fraction = formatNumber((survivalTenths % 10) / 10, 1).slice(1);
  return formatTime(Math.floor(survivalTenths / 10)) + fraction;
}

/** How long the match was, or why it was drawn. */
export function matchText(world: ArenaWorld): string {
  const { state, rules } = world;
  if (state.winner === NO_TEAM)
    return t(standingTeams(world) === 0 ? 'arena-result-wipeout' : 'arena-result-timeout');
  const time = formatTime(state.tick / rules.ticksPerSecond);
  return t('arena-result-length', { rounds: state.round, time });
}

/** Everything that the podium shows of each team, best first. */
function standingsText(context: ArenaViewContext): string {
  const { world } = context;
  if (world.state.winner === NO_TEAM) return matchText(world);
  const lines = rankTeams(world).map((team) => {
    const names = formatList(team.seats.map((seat) => nameOf(context, seat)));
    const who = world.rules.teams > 0 ? `${teamName(team.team)} (${names})` : names;
    const figures = { place: team.place, who, knockouts: team.knockouts, time: survivalText(team) };
    return world.rules.isClassic
      ? t('arena-standing.classic', { ...figures, tally: team.lives })
      : t('arena-standing', { ...figures, tally: team.wins });
  });
  return lines.join(' ');
}

/** For screen readers. */
export function statusText(context: ArenaViewContext): string {
  const { world, isHuman } = context;
  const { round, phase } = world.state;
  if (phase <= Phase.fight) {
    const standing = [...isHuman.keys()].filter(
      (seat) => world.components.Fighter.lives[fighterOf(world, seat)] > 0,
    );
    const namesOf = (seats: number[]): string => formatList(seats.map((seat) => nameOf(context, seat)));
    const riding = riders(world)
      .map((rider) => seatOf(world, rider))
      .filter((seat) => isHuman[seat]);
    const names = namesOf(standing);
    return riding.length > 0
      ? t('arena-status-fight.rim', { round, names, riders: namesOf(riding) })
      : t('arena-status-fight', { round, names });
  }
  const result = resultText(context);
  return phase === Phase.over
    ? t('arena-status-over', { round, result, standings: standingsText(context) })
    : t('arena-status-result', { round, result });
}
