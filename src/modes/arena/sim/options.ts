// What a player may choose about a match, in the lobby, a link or a command, and how that changes the rules.

import { fault } from '../../../core/fault.ts';
import { choose, InputError, quote } from '../../../core/input-error.ts';
import type { ListOption, OptionValues } from '../../../engine/mode.ts';
import { MOST_SEATS } from './generation/starts.ts';
import { type ArenaRules, PARTY, TEAM_LETTERS, THEMES } from './rules.ts';
import { CLASSIC_PICKUPS, PICKUPS, type Pickup } from './tiles.ts';

const numbers = (least: number, most: number): string[] =>
  Array.from({ length: most - least + 1 }, (_, index) => String(least + index));

function readLineup(typed: string): string {
  const letters = [...typed.toUpperCase()];
  if (letters.length > MOST_SEATS || letters.some((letter) => !TEAM_LETTERS.includes(letter)))
    throw new InputError(fault('setup-unknown-teams', { typed: quote(typed) }));
  if (new Set(letters).size < 2) throw new InputError(fault('setup-one-team', { typed: quote(typed) }));
  return letters.join('');
}

/** The value of the `pickups` option that turns on just these, of the `known` ones. */
export function pickupsValue(chosen: readonly string[], known: readonly Pickup[]): string {
  const names = known.filter((pickup) => chosen.includes(pickup));
  return names.length === known.length ? 'all' : names.join(',') || 'none';
}

function pickupsOption(known: readonly Pickup[]): ListOption {
  const read = (typed: string): string =>
    pickupsValue(
      typed.split(',').map((name) => choose('pick-up', name, known)),
      known,
    );
  return { values: ['all', 'none'], fallback: 'all', unlisted: { help: `some of ${known.join(',')}`, read } };
}

const THEME: ListOption = { values: ['auto', ...THEMES], fallback: 'auto' };

const TEAM_COUNTS = ['off', ...numbers(2, TEAM_LETTERS.length)];
/** The values of the `board` option that name no board. */
export const BOARD_CHOICES = ['campaign', 'shuffle', 'generated'];

export const optionsFor = (
  boardNames: readonly string[],
  hasCampaign: boolean,
): Readonly<Record<string, Readonly<Record<string, ListOption>>>> => ({
  party: {
    players: { values: numbers(2, MOST_SEATS), fallback: String(PARTY.seats) },
    teams: {
      values: TEAM_COUNTS,
      fallback: 'off',
      unlisted: { help: "each seat's team, as in AABB", read: readLineup },
    },
    wins: { values: numbers(1, 5), fallback: String(PARTY.winsNeeded) },
    board: {
      values: [...(hasCampaign ? ['campaign'] : []), 'shuffle', ...boardNames, 'generated'],
      fallback: hasCampaign ? 'campaign' : PARTY.board,
    },
    pickups: pickupsOption(PICKUPS),
    rim: { values: ['on', 'off'], fallback: 'on' },
    theme: THEME,
  },
  classic: { pickups: pickupsOption(CLASSIC_PICKUPS), theme: THEME },
});

/** Letters past the last seat are dropped, and each seat past the last letter joins the smallest team. */
function fitLineup(letters: string, seats: number): string {
  const lineup = [...letters.slice(0, seats)];
  const sizeOf = (team: string): number => lineup.filter((other) => other === team).length;
  while (lineup.length < seats) lineup.push(lineup.toSorted((a, b) => sizeOf(a) - sizeOf(b))[0]);
  return lineup.join('');
}

function teamRules(value: string, seats: number): Pick<ArenaRules, 'teams' | 'lineup'> {
  // With as many teams as players, or more, nobody has a team-mate.
  if (TEAM_COUNTS.includes(value)) return { teams: Number(value) < seats ? Number(value) : 0, lineup: '' };
  const lineup = fitLineup(value, seats);
  const teams = new Set(lineup).size;
  return teams > 1 && teams < seats ? { teams, lineup } : { teams: 0, lineup: '' };
}

export function configure(
  rules: ArenaRules,
  { players, teams, wins, board, pickups, rim, theme }: OptionValues,
): ArenaRules {
  if (rules.isClassic) return { ...rules, pickups, theme };
  const seats = Number(players);
  return {
    ...rules,
    ...teamRules(teams, seats),
    seats,
    winsNeeded: Number(wins),
    hasRim: rim === 'on',
    board,
    pickups,
    theme,
  };
}
