import { NO_ENTITY } from '../../../ecs/entities.ts';
import { DIRECTIONS } from '../../../grid/grid.ts';
import { bombAt } from '../../../systems/burn-fuses.ts';
import { cellOf } from '../../../systems/position.ts';
import { BOMB, SPECIAL } from '../../../systems/steering.ts';
import { isFreeForBomb, oldestRemote, throwableBomb } from '../sim/bombs.ts';
import { Power } from '../sim/components.ts';
import { hasPower } from '../sim/fighters.ts';
import type { ArenaWorld } from '../sim/world.ts';
import type { Charges } from './charges.ts';
import { isMidCell } from './pilot.ts';
import { beside, NO_DIRECTION, spareBombs } from './sight.ts';

/** Something that a fighter can do with a bomb. */
export interface Move {
  readonly kind: 'lay' | 'setOff' | 'kick' | 'throw' | 'row';
  /** The way to face first, or NO_DIRECTION. */
  readonly direction: number;
  /** 0 for a kick, which is made by walking. */
  readonly button: number;
  /** Arranges the charges as the move would leave them. False if it cannot be made now. */
  imagine(world: ArenaWorld, me: number, charges: Charges, fearsWorst: boolean): boolean;
}

/** The bomb that the special button would set off now, or NO_ENTITY. */
export function nextRemote(world: ArenaWorld, me: number): number {
  if (!hasPower(world, me, Power.remote)) return NO_ENTITY;
  const wouldThrow = throwableBomb(world, me, world.components.Walker.facing[me]) !== NO_ENTITY;
  return wouldThrow ? NO_ENTITY : oldestRemote(world, me);
}

/** For how long a remote bomb has lain. */
export function remoteAge(world: ArenaWorld, bomb: number): number {
  return world.rules.remoteFuseTicks - world.components.Fuse.ticks[bomb];
}

const LAY: Move = {
  kind: 'lay',
  direction: NO_DIRECTION,
  button: BOMB,
  imagine(world, me, charges, fearsWorst) {
    const here = cellOf(world, me);
    if (world.cells.hasBomb[here] || !isMidCell(world, me) || spareBombs(world, me) <= 0) return false;
    charges.read(fearsWorst);
    charges.addOwn(here);
    return true;
  },
};

const SET_OFF: Move = {
  kind: 'setOff',
  direction: NO_DIRECTION,
  button: SPECIAL,
  imagine(world, me, charges, fearsWorst) {
    const bomb = nextRemote(world, me);
    if (bomb === NO_ENTITY) return false;
    charges.read(fearsWorst, bomb);
    charges.addSetOff(bomb);
    return true;
  },
};

const kick = (direction: number): Move => ({
  kind: 'kick',
  direction,
  button: 0,
  imagine(world, me, charges, fearsWorst) {
    const ahead = beside(cellOf(world, me), direction);
    const bomb = hasPower(world, me, Power.kick) ? bombAt(world, ahead) : NO_ENTITY;
    if (bomb === NO_ENTITY || !isFreeForBomb(world, beside(ahead, direction))) return false;
    if (world.components.Slide.speed[bomb] > 0) return false;
    charges.read(fearsWorst, bomb);
    charges.addKicked(bomb, direction);
    return true;
  },
});

const toss = (direction: number): Move => ({
  kind: 'throw',
  direction,
  button: SPECIAL,
  imagine(world, me, charges, fearsWorst) {
    const bomb = throwableBomb(world, me, direction);
    if (bomb === NO_ENTITY || !isMidCell(world, me)) return false;
    charges.read(fearsWorst, bomb);
    charges.addThrown(bomb, cellOf(world, bomb), direction, world.rules.throwCells);
    return true;
  },
});

const row = (direction: number): Move => ({
  kind: 'row',
  direction,
  button: BOMB,
  imagine(world, me, charges, fearsWorst) {
    const here = cellOf(world, me);
    if (!hasPower(world, me, Power.row) || !world.cells.hasBomb[here] || !isMidCell(world, me)) return false;
    let spare = spareBombs(world, me);
    let cell = beside(here, direction);
    if (spare <= 0 || !isFreeForBomb(world, cell)) return false;
    charges.read(fearsWorst);
    for (; spare > 0 && isFreeForBomb(world, cell); spare--, cell = beside(cell, direction))
      charges.addOwn(cell);
    return true;
  },
});

export const PLAIN_MOVES: readonly Move[] = [SET_OFF, LAY];
export const ALL_MOVES: readonly Move[] = [
  ...PLAIN_MOVES,
  ...[kick, toss, row].flatMap((moveTowards) => DIRECTIONS.map(moveTowards)),
];
/** Those that get a bomb out of the way. */
export const RESCUES: readonly Move[] = ALL_MOVES.filter(({ kind }) => kind === 'kick' || kind === 'throw');
