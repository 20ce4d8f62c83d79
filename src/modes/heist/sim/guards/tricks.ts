// What a hunter does to the player from afar. It winds up first, so the player has one move in which to get out of its
// sight, out of its reach or right beside it.

import { DIRECTIONS, directionOf, isWithin, NO_CELL, rookDistance, xOf, yOf } from '../../../../grid/grid.ts';
import { kindAt, setTile } from '../../../../systems/tiles.ts';
import { TURN_TIME } from '../components.ts';
import type { HeistEvents } from '../events.ts';
import { adjacentCell, facingTowards } from '../geometry.ts';
import { giveStatus, statusTurns } from '../player/statuses.ts';
import { playerVision } from '../sight/vision.ts';
import type { Trick } from '../tables.ts';
import { isVacant } from '../terrain.ts';
import { TILES, Tile } from '../tiles.ts';
import { type HeistWorld, playerCellOf } from '../world.ts';
import { canBeThrownOn, throwPlayer } from './blows.ts';
import { kindOfGuard } from './kinds.ts';
import { canStand } from './pathfinding.ts';

interface TrickRule {
  /** Whether it would do anything, with the player where they are. */
  canPlay(world: HeistWorld, guard: number): boolean;
  play(world: HeistWorld, guard: number, trick: Trick, events: HeistEvents): void;
}

const cellOfGuard = (world: HeistWorld, guard: number): number => world.components.GridPosition.cell[guard];

const TRICKS: Readonly<Record<Trick['name'], TrickRule>> = {
  swaps: {
    canPlay(world, guard) {
      const { isExit, harmful } = kindAt(world, cellOfGuard(world, guard));
      return canStand(world, guard, playerCellOf(world)) && !isExit && !harmful;
    },
    play(world, guard, _trick, events) {
      const [from, to] = [playerCellOf(world), cellOfGuard(world, guard)];
      world.components.GridPosition.cell[guard] = from;
      events.emit('conjured', guard, to, from);
      throwPlayer(world, to, events);
    },
  },
  hooks: {
    canPlay: (world, guard) => hookLanding(world, guard) !== NO_CELL,
    play(world, guard, _trick, events) {
      const landing = hookLanding(world, guard);
      events.emit('hooked', guard, landing, playerCellOf(world));
      throwPlayer(world, landing, events);
    },
  },
  walls: {
    canPlay: (world, guard) => barricadeCells(world, guard).length > 0,
    play(world, guard, { turns }, events) {
      for (const cell of barricadeCells(world, guard)) {
        setTile(world, cell, Tile.barricade);
        // One more, since the timer also runs down in this turn.
        world.cells.barricadeTurns[cell] = turns + 1;
        events.emit('barricaded', guard, cell);
      }
    },
  },
  daubs: {
    canPlay: (world) =>
      statusTurns(world, 'Glowing') === 0 && kindAt(world, playerCellOf(world)).barrier !== 'water',
    play(world, guard, { turns }, events) {
      giveStatus(world, 'Glowing', turns);
      events.emit('daubed', guard, playerCellOf(world));
    },
  },
};

/** The cell beside the guard that is nearest to the player and in their sight, or NO_CELL. */
function hookLanding(world: HeistWorld, guard: number): number {
  const [from, playerCell] = [cellOfGuard(world, guard), playerCellOf(world)];
  let [best, least] = [NO_CELL, rookDistance(world, from, playerCell)];
  for (const direction of DIRECTIONS) {
    const cell = adjacentCell(world, from, direction);
    const distance = rookDistance(world, cell, playerCell);
    if (distance < least && canBeThrownOn(world, cell) && playerVision(world).sees(cell))
      [best, least] = [cell, distance];
  }
  return best;
}

/** A row of three cells across the player's way out, less those that hold anything. */
function barricadeCells(world: HeistWorld, guard: number): number[] {
  const [from, playerCell] = [cellOfGuard(world, guard), playerCellOf(world)];
  const away = directionOf(
    xOf(world, playerCell) - xOf(world, from),
    yOf(world, playerCell) - yOf(world, from),
  );
  const middle = adjacentCell(world, playerCell, away);
  if (TILES.opaque[world.cells.tile[middle]]) return [];
  const ends = [1, 3].map((turn) => adjacentCell(world, middle, (away + turn) & 3));
  return [middle, ...ends].filter((cell) => isVacant(world, cell));
}

/** The trick that a guard who sees the player could play now. */
export function readyTrick(world: HeistWorld, guard: number): Trick | undefined {
  const { tricks } = kindOfGuard(world, guard);
  if (tricks.length === 0 || world.components.Recharging.turns[guard] > 0) return undefined;
  const [from, playerCell] = [cellOfGuard(world, guard), playerCellOf(world)];
  if (rookDistance(world, from, playerCell) === 1) return undefined;
  return tricks.find(
    ({ name, within }) => isWithin(world, from, playerCell, within) && TRICKS[name].canPlay(world, guard),
  );
}

export function isWindingUp(world: HeistWorld, guard: number): boolean {
  return world.entities.has(guard, world.components.WindingUp);
}

/** Announces a trick, if the guard has one ready. Returns whether it did. */
export function windUp(world: HeistWorld, guard: number, events: HeistEvents): boolean {
  const trick = readyTrick(world, guard);
  if (!trick) return false;
  world.entities.add(guard, world.components.WindingUp);
  events.emit('woundUp', guard, cellOfGuard(world, guard), kindOfGuard(world, guard).tricks.indexOf(trick));
  return true;
}

/** Plays the trick that was announced, or announces one. Returns whether that used up the guard's action. */
export function actOnTrick(
  world: HeistWorld,
  guard: number,
  seesPlayer: boolean,
  events: HeistEvents,
): boolean {
  if (kindOfGuard(world, guard).tricks.length === 0) return false;
  const { WindingUp, Recharging, Initiative, Guard, Destination } = world.components;
  const wasAnnounced = isWindingUp(world, guard);
  world.entities.remove(guard, WindingUp);
  const trick = seesPlayer ? readyTrick(world, guard) : undefined;
  if (!trick) return false;
  Initiative.dueTime[guard] += TURN_TIME;
  if (!wasAnnounced) return windUp(world, guard, events);
  TRICKS[trick.name].play(world, guard, trick, events);
  world.entities.add(guard, Recharging);
  // The wait begins when a barricade falls, so that no way is shut for good.
  Recharging.turns[guard] = trick.recharge + (trick.name === 'walls' ? trick.turns : 0);
  Destination.cell[guard] = playerCellOf(world);
  Guard.facing[guard] = facingTowards(world, cellOfGuard(world, guard), playerCellOf(world));
  return true;
}
