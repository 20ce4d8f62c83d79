import { type Controller, LEFT_KEYS } from './bindings.ts';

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

/** If the controller has another seat, the two seats swap their holders. */
export function giveSeat(seats: Seats, seat: number, controller: Controller): Seats {
  const swapped = seats.map((holder) => (holder === controller && holder !== BOT ? seats[seat] : holder));
  return swapped.with(seat, controller);
}
