import type { LiveMatch } from '../../net/client/live-match.ts';
import type { RoomView } from '../../net/messages.ts';
import { KEYBOARD } from '../devices/bindings.ts';
import { BOT, type Seats } from '../devices/seats.ts';
import type { Model } from '../model.ts';
import { currentDefinition } from '../ui/widgets.ts';
import { requestOf } from './state.ts';

/** Stands for a pad that is not there, as after a reload. The next new pad takes its place. */
const AWAITED_PAD = 'Pad?';

export function mostPeople({ pads }: Model): number {
  return KEYBOARD.length + pads.length;
}

/** Who plays each of this screen's seats: the pads, and the halves of the keyboard for those who have none. */
export function controllersFor({ pads }: Model, count: number): Seats {
  if (count === 1) return [KEYBOARD[0]];
  const known = [...KEYBOARD.slice(0, Math.max(0, count - pads.length)), ...pads];
  return Array.from({ length: count }, (_, index) => known[index] ?? AWAITED_PAD);
}

/** Every seat but this screen's own counts as a bot's. */
export function localSeatsOf(model: Model, { ownSeats, rules }: LiveMatch): Seats {
  const people = controllersFor(model, ownSeats.length);
  return Array.from({ length: rules.seats }, (_, seat) => people[ownSeats.indexOf(seat)] ?? BOT);
}

/** Those who are seated and connected. */
export function playersIn({ members, seats }: RoomView): RoomView['members'] {
  return members.filter(({ id, isAway }) => !isAway && seats.includes(id));
}

export function readyRequest(room: RoomView, isReady: boolean): ReturnType<typeof requestOf> {
  return requestOf({ kind: 'ready', isReady, players: playersIn(room).length });
}

export function isCooperative(model: Model): boolean {
  return currentDefinition(model).online?.isCooperative === true;
}
