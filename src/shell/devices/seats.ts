import { type Controller, LEFT_KEYS, RIGHT_KEYS } from './bindings.ts';

export const BOT = 'bot';

/** Who plays each seat: a Controller, or BOT. A solo player may use any controller, whichever is named. */
export type Seats = readonly Controller[];

export const ONE_HUMAN: Seats = [LEFT_KEYS];

/** Seats beyond those that were chosen go to bots. */
export function fillSeats(seats: Seats, count: number): Seats {
  return Array.from({ length: count }, (_, seat) => seats[seat] ?? BOT);
}

/** Like `fillSeats`, but humans beyond the last seat move up and replace bots. */
export function compactSeats(seats: Seats, count: number): Seats {
  const unseated = humansIn(seats.slice(count));
  return fillSeats(seats, count).map((holder) => (holder === BOT ? (unseated.shift() ?? BOT) : holder));
}

export function humansIn(seats: Seats): Controller[] {
  return seats.filter((controller) => controller !== BOT);
}

/** Hands a seat to the next controller that no other seat has, and after the last, to a bot. */
export function cycleSeat(seats: Seats, seat: number, pads: readonly Controller[]): Seats {
  const choices = [LEFT_KEYS, RIGHT_KEYS, ...pads, BOT];
  // For a solo player, the two halves of the keyboard are the same choice.
  const isAlone = seats[seat] === LEFT_KEYS && humansIn(seats).length === 1;
  const start = choices.indexOf(isAlone ? RIGHT_KEYS : seats[seat]) + 1;
  const next = [...choices.slice(start), ...choices].find(
    (choice) => choice === BOT || !seats.includes(choice),
  );
  return seats.with(seat, next ?? BOT);
}
