import { forGame } from '../game/state.ts';
import { lobbySeats } from '../lobby/page.ts';
import type { Model, Update } from '../model.ts';
import { type Controller, isPad } from './bindings.ts';
import { withoutPad } from './rebinding.ts';
import { BOT, humansIn, type Seats } from './seats.ts';

// What happens to the seats as pads come and go.

export function isMissing({ pads }: Pick<Model, 'pads'>, holder: Controller): boolean {
  return holder !== BOT && isPad(holder) && !pads.includes(holder);
}

/** A solo player can carry on with any controller. Among rivals, a seat whose pad is gone goes to a bot. */
export function withoutMissingPads(model: Model, seats: Seats): Seats {
  if (humansIn(seats).length <= 1) return seats;
  return seats.map((holder) => (isMissing(model, holder) ? BOT : holder));
}

/** Gives a new pad the lobby's first free seat, if there is one. */
export function joinLobby(model: Model, pad: Controller): Model | undefined {
  if (model.page !== 'start') return undefined;
  const seats = lobbySeats(model);
  if (!seats.includes(BOT)) return undefined;
  // A solo player could use any controller, and must now be assigned the one that he is holding.
  const isAloneOnPad = model.usesPad && model.pads.length > 0 && humansIn(seats).length === 1;
  const tied = seats.map((holder) =>
    isAloneOnPad && holder !== BOT && !isPad(holder) ? model.pads[0] : holder,
  );
  return { ...model, pads: [...model.pads, pad], seats: tied.with(seats.indexOf(BOT), pad) };
}

/** In a game, a new pad takes the place of one that was unplugged. */
export function addPad(model: Model, pad: Controller): Update {
  const noted = { ...model, usesPad: true, pads: [...model.pads, pad] };
  const { game } = model;
  const seat = game?.seats.findIndex((holder) => isMissing(noted, holder)) ?? -1;
  if (!game || seat < 0 || game.seats.includes(pad)) return [noted];
  return [
    { ...noted, game: { ...game, seats: game.seats.with(seat, pad) } },
    forGame({ kind: 'reseat', seat, controller: pad }),
  ];
}

export function removePad(model: Model, pad: Controller): Model {
  const seats = model.seats.map((holder) => (holder === pad ? BOT : holder));
  return { ...withoutPad(model, pad), pads: model.pads.filter((other) => other !== pad), seats };
}
