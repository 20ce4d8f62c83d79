import { SOUTH } from '../../../../grid/grid.ts';
import type { LobbySupport } from '../../../lobby.ts';
import { KIT_OPTIONS, kitOfSeat } from '../../sim/party-rules.ts';
import type { DescentRules } from '../../sim/rule-types.ts';
import { tablesOf } from '../../sim/tables/compile.ts';
import { OWN_CONTENT } from '../../sim/tables/own.ts';
import { heroInSeat, SEAT_COLOURS, seatLabel } from './seats.ts';

export const LOBBY_SUPPORT: LobbySupport<DescentRules> = {
  seatBadge: (rules, seat, _, content) => ({
    label: seatLabel(seat),
    colour: SEAT_COLOURS[seat],
    picture: heroInSeat(tablesOf(content ?? OWN_CONTENT), kitOfSeat(rules, seat), seat).idle[SOUTH],
  }),
  seatOptions: KIT_OPTIONS,
};
