import { NO_ENTITY } from '../../../ecs/entities.ts';
import { DIRECTIONS } from '../../../grid/grid.ts';
import { bombAt } from '../../../systems/bomb-cells.ts';
import { cellOf } from '../../../systems/position.ts';
import { BOMB, SPECIAL } from '../../../systems/steering.ts';
import { isFreeForBomb, oldestRemote, throwableBomb } from '../sim/bombs.ts';
import { Power } from '../sim/components.ts';
import { hasPower } from '../sim/fighters.ts';
import type { ArenaWorld } from '../sim/world.ts';
import type { Explosions } from './explosions.ts';
import { NO_DIRECTION, nextCell, spareBombs } from './perception.ts';
import { isMidCell } from './steering.ts';

/** Something that a fighter can do with a bomb. */
export interface BombAction {
  readonly kind: 'lay' | 'setOff' | 'kick' | 'throw' | 'row';
  /** The way to face first, or NO_DIRECTION. */
  readonly direction: number;
  /** 0 for a kick, which is made by walking. */
  readonly button: number;
  /** Fills `explosions` with those to expect after the action. False if it is not possible now. */
  simulate(world: ArenaWorld, me: number, explosions: Explosions, isWorstCase: boolean): boolean;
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

const LAY: BombAction = {
  kind: 'lay',
  direction: NO_DIRECTION,
  button: BOMB,
  simulate(world, me, explosions, isWorstCase) {
    const here = cellOf(world, me);
    if (world.cells.hasBomb[here] || !isMidCell(world, me) || spareBombs(world, me) <= 0) return false;
    explosions.read(isWorstCase);
    explosions.addOwn(here);
    return true;
  },
};

const SET_OFF: BombAction = {
  kind: 'setOff',
  direction: NO_DIRECTION,
  button: SPECIAL,
  simulate(world, me, explosions, isWorstCase) {
    const bomb = nextRemote(world, me);
    if (bomb === NO_ENTITY) return false;
    explosions.read(isWorstCase, bomb);
    explosions.addSetOff(bomb);
    return true;
  },
};

const kick = (direction: number): BombAction => ({
  kind: 'kick',
  direction,
  button: 0,
  simulate(world, me, explosions, isWorstCase) {
    const ahead = nextCell(cellOf(world, me), direction);
    const bomb = hasPower(world, me, Power.kick) ? bombAt(world, ahead) : NO_ENTITY;
    if (bomb === NO_ENTITY || !isFreeForBomb(world, nextCell(ahead, direction))) return false;
    if (world.components.Slide.speed[bomb] > 0) return false;
    explosions.read(isWorstCase, bomb);
    explosions.addKicked(bomb, direction);
    return true;
  },
});

const throwBomb = (direction: number): BombAction => ({
  kind: 'throw',
  direction,
  button: SPECIAL,
  simulate(world, me, explosions, isWorstCase) {
    const bomb = throwableBomb(world, me, direction);
    if (bomb === NO_ENTITY || !isMidCell(world, me)) return false;
    explosions.read(isWorstCase, bomb);
    explosions.addThrown(bomb, cellOf(world, bomb), direction, world.rules.throwCells);
    return true;
  },
});

const row = (direction: number): BombAction => ({
  kind: 'row',
  direction,
  button: BOMB,
  simulate(world, me, explosions, isWorstCase) {
    const here = cellOf(world, me);
    if (!hasPower(world, me, Power.row) || !world.cells.hasBomb[here] || !isMidCell(world, me)) return false;
    let spare = spareBombs(world, me);
    let cell = nextCell(here, direction);
    if (spare <= 0 || !isFreeForBomb(world, cell)) return false;
    explosions.read(isWorstCase);
    for (; spare > 0 && isFreeForBomb(world, cell); spare--, cell = nextCell(cell, direction))
      explosions.addOwn(cell);
    return true;
  },
});

export const BASIC_ACTIONS: readonly BombAction[] = [SET_OFF, LAY];
export const ALL_ACTIONS: readonly BombAction[] = [
  ...BASIC_ACTIONS,
  ...[kick, throwBomb, row].flatMap((actionTowards) => DIRECTIONS.map(actionTowards)),
];
/** The actions that get a bomb out of the way. */
export const RESCUE_ACTIONS: readonly BombAction[] = ALL_ACTIONS.filter(
  ({ kind }) => kind === 'kick' || kind === 'throw',
);
