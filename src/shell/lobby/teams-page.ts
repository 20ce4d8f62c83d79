// The page that puts each seat in a team.

import type { Rules } from '../../engine/mode.ts';
import type { TeamsOption } from '../../modes/lobby.ts';
import { GOLD_HEADING } from '../../scene/text/text.ts';
import { t } from '../../text/messages.ts';
import type { Message, Model } from '../model.ts';
import type { Choice } from '../screen.ts';
import { backButton, button, currentDefinition, type Rows, text } from '../ui/widgets.ts';
import { type Lobby, offersOption, seatsRow } from './lobby.ts';

/** With fewer, nobody could have a team-mate and a rival. */
const LEAST_SEATS = 3;

function chooseTeams(lobby: Lobby, { option, write }: TeamsOption<Rules>, teams: readonly number[]): Message {
  return lobby.choose(option, write(teams));
}

/** Neighbours go together, since friends take the first seats. */
function evenTeams(seats: number, count: number): number[] {
  return count > 0 ? Array.from({ length: seats }, (_, seat) => Math.floor((seat * count) / seats)) : [];
}

function countChoice(lobby: Lobby, option: TeamsOption<Rules>): Choice {
  const { seats } = lobby.rules;
  const most = Math.min(option.most, seats - 1);
  const counts = [0, ...Array.from({ length: most - 1 }, (_, index) => index + 2)];
  return {
    kind: 'choice',
    id: 'team count',
    label: t('teams'),
    options: counts.map((count) => ({
      label: count > 0 ? String(count) : t('switch-off'),
      pick: chooseTeams(lobby, option, evenTeams(seats, count)),
    })),
    index: counts.indexOf(new Set(option.read(lobby.rules)).size),
  };
}

/** Moves a seat on to the next team. If there are no teams yet, it makes two. */
function moveSeat(lobby: Lobby, option: TeamsOption<Rules>, seat: number): Message {
  const teams = option.read(lobby.rules);
  if (teams.length === 0) return chooseTeams(lobby, option, evenTeams(lobby.rules.seats, 2));
  if (teams.filter((team) => team === teams[seat]).length === 1)
    return { kind: 'notify', notice: t('teams.empty') };
  const later = teams.filter((team) => team > teams[seat]);
  return chooseTeams(lobby, option, teams.with(seat, Math.min(...(later.length > 0 ? later : teams))));
}

function advice(lobby: Lobby, hasTeams: boolean): string {
  if (!lobby.canChange) return t('teams.guest');
  return hasTeams ? t('teams.move') : t('teams.alone');
}

export function teamsPage(model: Model, lobby: Lobby): Rows {
  const option = currentDefinition(model).lobby?.teams;
  const heading = [text(t('teams'), GOLD_HEADING)];
  const done = backButton(model, 'done');
  // A room's host may change the rules while a guest has this page open.
  if (!option || !offersOption(model, option.option)) return [heading, [text(t('teams.none'))], [done]];
  if (lobby.rules.seats < LEAST_SEATS) return [heading, [text(t('teams.too-few'))], [done]];

  const seats = lobby.seats.map((shown, seat) => ({ ...shown, press: moveSeat(lobby, option, seat) }));
  const sides = seats.map(({ isTaken }) => (isTaken ? 0 : 1));
  const hasBoth = lobby.canChange && sides.includes(0) && sides.includes(1);
  return [
    heading,
    ...(lobby.canChange ? [[countChoice(lobby, option)]] : []),
    [text(advice(lobby, option.read(lobby.rules).length > 0))],
    seatsRow(model, { ...lobby, seats }),
    [...(hasBoth ? [button('people-against-bots', chooseTeams(lobby, option, sides))] : []), done],
  ];
}
