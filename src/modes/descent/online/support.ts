// Descent in an online room. A client knows the whole world, but its systems leave every hurt, purchase and new floor
// to the server: search the simulation for `defineHarm` and `isPrediction`.

import type { GameEvent } from '../../../engine/events.ts';
import { BOMB, EVERY_BIT, STEER } from '../../../systems/steering.ts';
import type { OnlineSupport } from '../../online.ts';
import { STAND_IN } from '../bot/skills.ts';
import { Phase } from '../sim/components.ts';
import type { DescentEvent } from '../sim/events.ts';
import { AIM_BITS, DEFUSE, LEAVE, POWER, SHOP_ORDERS } from '../sim/input.ts';
import { minerInSeat } from '../sim/queries.ts';
import type { DescentWorld } from '../sim/world.ts';
import { aimInputs } from './aim-inputs.ts';

/** These happen to a cell, whoever does them. Any other event happens to its entity, wherever a rollback puts that. */
// biome-ignore format: a list of names
const CELL_EVENTS: readonly string[] = [
  'dug', 'collected', 'defused', 'torchTaken', 'torchLit', 'torchSnuffed', 'monsterDug', 'noise', 'minePrimed',
  'mineBlew', 'scorched', 'moneyTaken', 'vaultShaken', 'rollBegan', 'rollEnded', 'rollerBroke', 'rollerSank',
  'numberWiped', 'gemEaten',
] satisfies DescentEvent[];
/** A rollback may give a bomb both another id and another cell. */
const BOMB_EVENTS: readonly string[] = ['bombLaid', 'bombKicked', 'detonated'] satisfies DescentEvent[];

function subjectOf({ kind, entity, cell }: GameEvent): number {
  if (CELL_EVENTS.includes(kind)) return cell;
  return BOMB_EVENTS.includes(kind) ? 0 : entity;
}

function awaitedWord(world: DescentWorld, seat: number): number | undefined {
  const isReady = world.entities.has(minerInSeat(world, seat), world.components.Ready);
  return world.state.phase === Phase.floor || isReady ? undefined : LEAVE;
}

export const ONLINE_SUPPORT: OnlineSupport<DescentWorld> = {
  inputBits: EVERY_BIT | POWER | SHOP_ORDERS | AIM_BITS,
  pressBits: BOMB | DEFUSE | POWER | SHOP_ORDERS,
  stopWord: STEER,
  hasSecrets: false,
  isCooperative: true,
  partyOption: 'players',
  cautiousBot: STAND_IN,
  aimInputs,
  subjectOf,
  awaitedWord,
};
