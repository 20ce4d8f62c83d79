import { type Controller, LEFT_KEYS, RIGHT_KEYS } from './bindings.ts';

export const BOT = 'bot';

/** Who plays each seat: a Controller, or BOT. A lone person may use any controller, whichever is named. */
export type Seats = readonly Controller[];

export const ONE_PERSON: Seats = [LEFT_KEYS];

/** Seats beyond those that were chosen go to bots. */
export function fillSeats(seats: Seats, count: number): Seats {
  return Array.from({ length: count }, (_, seat) => seats[seat] ?? BOT);
}

/** The same, but people who sat beyond the last seat move up into those of bots. */
export function gatherSeats(seats: Seats, count: number): Seats {
  const standing = peopleIn(seats.slice(count));
  return fillSeats(seats, count).map((holder) => (holder === BOT ? (standing.shift() ?? BOT) : holder));
}

export function peopleIn(seats: Seats): Controller[] {
  return seats.filter((controller) => controller !== BOT);
}

/** Hands a seat to the next controller that no other seat has, and after the last, to a bot. */
export function passSeatOn(seats: Seats, seat: number, pads: readonly Controller[]): Seats {
  const choices = [LEFT_KEYS, RIGHT_KEYS, ...pads, BOT];
  // To someone alone, the two halves of the keyboard are the same choice.
  const isAlone = seats[seat] === LEFT_KEYS && peopleIn(seats).length === 1;
  const start = choices.indexOf(isAlone ? RIGHT_KEYS : seats[seat]) + 1;
  const next = [...choices.slice(start), ...choices].find(
    (choice) => choice === BOT || !seats.includes(choice),
  );
  return seats.with(seat, next ?? BOT);
}
