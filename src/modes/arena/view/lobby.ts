// What Arena shows in its lobby: the seats, the teams, and the key to the pick-ups.

import { SOUTH } from '../../../grid/grid.ts';
import type { AnimationRef } from '../../../scene/animation-ref.ts';
import { t } from '../../../text/messages.ts';
import type { LobbySupport } from '../../lobby.ts';
import { pickupsValue } from '../sim/options.ts';
import { type ArenaRules, isPickupOn, TEAM_LETTERS, teamOf } from '../sim/rules.ts';
import { CLASSIC_PICKUPS, PICKUPS, type Pickup } from '../sim/tiles.ts';
import { PICKUP_ANIMATIONS } from './board.ts';
import { previewBoard } from './board-preview.ts';
import { CHARACTERS, coloursOf, seatLabel, teamName } from './characters.ts';

const pickupsOf = ({ isClassic }: ArenaRules): readonly Pickup[] => (isClassic ? CLASSIC_PICKUPS : PICKUPS);

export const LOBBY_SUPPORT: LobbySupport<ArenaRules> = {
  seatBadge: (rules, seat, isColourSafe) => ({
    label: seatLabel(seat),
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
    get title() {
      return t('arena-lobby-pickups');
    },
    read: (rules) =>
      pickupsOf(rules).map((name) => ({
        name,
        label: t(`arena-pickup-${name}`),
        description: t(`arena-pickup-${name}.help`),
        picture: PICKUP_ANIMATIONS.get(name) as AnimationRef,
        isOn: isPickupOn(rules, name),
      })),
    write: (rules, names) => pickupsValue(names, pickupsOf(rules)),
  },
};
