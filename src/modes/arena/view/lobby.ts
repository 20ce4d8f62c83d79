// What Arena shows in its lobby: the seats, the teams, and the key to the pick-ups.

import { SOUTH } from '../../../grid/grid.ts';
import type { AnimationRef } from '../../../scene/animation-ref.ts';
import type { LobbySupport } from '../../lobby.ts';
import { pickupsValue } from '../sim/options.ts';
import { type ArenaRules, isPickupOn, TEAM_LETTERS, teamOf } from '../sim/rules.ts';
import { CLASSIC_PICKUPS, PICKUPS, type Pickup } from '../sim/tiles.ts';
import { PICKUP_ANIMATIONS } from './board.ts';
import { previewBoard } from './board-preview.ts';
import { CHARACTERS, coloursOf, teamName } from './characters.ts';

// biome-ignore format: a table reads best in rows
const PICKUP_KEY: Readonly<Record<Pickup, { readonly label: string; readonly description: string }>> = {
  bomb:   { label: 'Bomb',   description: 'Lay one more bomb at a time.' },
  range:  { label: 'Range',  description: 'Flames reach one cell farther.' },
  speed:  { label: 'Speed',  description: 'Walk faster.' },
  kick:   { label: 'Kick',   description: 'Walk into a bomb to send it sliding.' },
  throw:  { label: 'Throw',  description: 'The second button throws a bomb over walls.' },
  remote: { label: 'Remote', description: 'The second button sets off your bombs.' },
  pierce: { label: 'Pierce', description: 'Flames go on through crates.' },
  shield: { label: 'Shield', description: 'Survive one hit.' },
  row:    { label: 'Row',    description: 'Press Bomb twice to lay the rest in a line.' },
  curse:  { label: 'Curse',  description: 'Upsets your feet or bombs. A touch passes it on.' },
};

const pickupsOf = ({ isClassic }: ArenaRules): readonly Pickup[] => (isClassic ? CLASSIC_PICKUPS : PICKUPS);

export const LOBBY_SUPPORT: LobbySupport<ArenaRules> = {
  seatBadge: (rules, seat, isColourSafe) => ({
    label: `P${seat + 1}`,
    team: rules.teams > 0 ? teamName(teamOf(rules, seat)) : undefined,
    colour: coloursOf(rules, seat, { isColourSafe }).bright,
    picture: CHARACTERS[seat].idle[SOUTH],
  }),
  preview: previewBoard,
  teams: {
    option: 'teams',
    most: TEAM_LETTERS.length,
    read: (rules) =>
      rules.teams > 0 ? Array.from({ length: rules.seats }, (_, seat) => teamOf(rules, seat)) : [],
    write: (teams) => teams.map((team) => TEAM_LETTERS[team]).join('') || 'off',
  },
  switches: {
    option: 'pickups',
    title: 'Pick-ups',
    read: (rules) =>
      pickupsOf(rules).map((name) => ({
        name,
        ...PICKUP_KEY[name],
        picture: PICKUP_ANIMATIONS.get(name) as AnimationRef,
        isOn: isPickupOn(rules, name),
      })),
    write: (rules, names) => pickupsValue(names, pickupsOf(rules)),
  },
};
