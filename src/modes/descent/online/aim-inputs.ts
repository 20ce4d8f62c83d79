// On a bad connection a word may apply late, be merged with the next, or lose its press, and the server stops a miner
// whose player has gone silent. Any of these could turn a harmless push into the fresh one that digs a mine, or move a
// defusal to another cell. So the player's own screen decides what each word means, and writes that into it.

import { directionOf, NO_CELL } from '../../../grid/grid.ts';
import { BOMB, STEER, steeredX, steeredY } from '../../../systems/steering.ts';
import { Phase } from '../sim/components.ts';
import { AIMED, aimAt, aimAtOffers, CONFIRMS, DEFUSE, FINISHES } from '../sim/input.ts';
import { facedCell, facesSuspectDirt } from '../sim/mechanics/miner.ts';
import { minerInSeat } from '../sim/queries.ts';
import { orderOf } from '../sim/systems/run/run-shop.ts';
import type { DescentWorld } from '../sim/world.ts';

/** `world` is the one that the player sees. Call the result once a tick, with his word for it. */
export function aimInputs(world: DescentWorld, seat: number): (input: number) => number {
  const miner = minerInSeat(world, seat);
  const { Walker, Digging } = world.components;
  const push = { dx: 0, dy: 0, ticks: 0, confirmedCell: NO_CELL };

  function followPush(input: number, suspectCell: number): void {
    const [dx, dy] = input & STEER ? [steeredX(input), steeredY(input)] : [push.dx, push.dy];
    if (dx !== push.dx || dy !== push.dy) {
      const isFresh = push.dx === 0 && push.dy === 0;
      const isStraightOn = (dx === 0) !== (dy === 0) && directionOf(dx, dy) === Walker.facing[miner];
      Object.assign(push, {
        dx,
        dy,
        ticks: 0,
        confirmedCell: isFresh && isStraightOn ? suspectCell : NO_CELL,
      });
    }
    push.ticks++;
  }

  function confirmation(): number {
    const hasDugEnough = Math.min(push.ticks, Digging.ticks[miner] + 1) >= world.rules.digTicks;
    return CONFIRMS | aimAt(push.confirmedCell) | (hasDugEnough ? FINISHES : 0);
  }

  return (input) => {
    const { phase } = world.state;
    const suspectCell =
      phase === Phase.floor && facesSuspectDirt(world, miner) ? facedCell(world, miner) : NO_CELL;
    followPush(input, suspectCell);
    if (phase === Phase.shop) input = (input & ~BOMB) | orderOf(world, miner, input);
    if (input === STEER) return input;
    if (phase === Phase.shop) return input | AIMED | aimAtOffers(world.state.rerolls);
    if (input & DEFUSE && suspectCell !== NO_CELL && suspectCell !== push.confirmedCell)
      return input | AIMED | aimAt(suspectCell);
    // A defusal that the player saw refused must name no cell.
    const isConfirmed = push.confirmedCell !== NO_CELL && !(input & DEFUSE && suspectCell === NO_CELL);
    return input | AIMED | (isConfirmed ? confirmation() : 0);
  };
}
