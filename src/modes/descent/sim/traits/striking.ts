// The traits that attack by touch. Each begins with a wind-up, in which the view marks the cells at risk.

import { percentOf } from '../../../../core/numbers.ts';
import { DX, DY, directionOf, isWithin, NO_CELL, shifted, xOf, yOf } from '../../../../grid/grid.ts';
import { strideTo } from '../../../../systems/move-striders.ts';
import { isBlocked } from '../../../../systems/obstacles.ts';
import { cellOf } from '../../../../systems/position.ts';
import { AiState } from '../components.ts';
import type { DescentEvents } from '../events.ts';
import { strikeMiner } from '../mechanics/damage.ts';
import { onThisFloor } from '../mechanics/depth.ts';
import { tripMine } from '../mechanics/mines.ts';
import { modifiersOf, plusPercent } from '../mechanics/modifiers.ts';
import { nearestMinerCell, standingMiners } from '../queries.ts';
import type { DescentWorld, MonsterKind, Trait } from '../world.ts';
import { hasRoom } from './pathing.ts';

/** A longer strike than this goes only along a row or a column. */
const LONGEST_DIAGONAL = 2;

/** The next cell of a lane, or NO_CELL if a wall or a bomb ends it. A diagonal never cuts a corner. */
function nextInLane(world: DescentWorld, kind: MonsterKind, cell: number, dx: number, dy: number): number {
  const next = shifted(world, cell, dx, dy);
  if (kind.gait === 'drifts') return next;
  if (isBlocked(world, next)) return NO_CELL;
  const cutsCorner = dx !== 0 && dy !== 0 && (isBlocked(world, cell + dx) || isBlocked(world, next - dx));
  return cutsCorner ? NO_CELL : next;
}

/** Aims at a miner who is within reach along a clear lane. Returns whether there is one. */
export function takeAim(world: DescentWorld, monster: number, kind: MonsterKind): boolean {
  for (const miner of standingMiners(world))
    if (aimAt(world, monster, kind, cellOf(world, miner))) return true;
  return false;
}

function aimAt(world: DescentWorld, monster: number, kind: MonsterKind, target: number): boolean {
  const { Strike, Strider } = world.components;
  const from = cellOf(world, monster);
  const gapX = xOf(world, target) - xOf(world, from);
  const gapY = yOf(world, target) - yOf(world, from);
  const distance = Math.max(Math.abs(gapX), Math.abs(gapY));
  const isDiagonal = gapX !== 0 && gapY !== 0;
  if (distance > kind.attack.reach) return false;
  if (isDiagonal && (Math.abs(gapX) !== Math.abs(gapY) || distance > LONGEST_DIAGONAL)) return false;
  const dx = distance === 0 ? DX[Strider.facing[monster]] : Math.sign(gapX);
  const dy = distance === 0 ? DY[Strider.facing[monster]] : Math.sign(gapY);
  for (let cell = from; cell !== target; ) {
    cell = nextInLane(world, kind, cell, dx, dy);
    if (cell === NO_CELL) return false;
  }
  Strike.dx[monster] = dx;
  Strike.dy[monster] = dy;
  Strider.facing[monster] = directionOf(dx, dy);
  return true;
}

/** A row's warning, as long as it is on this floor. */
export function warningOf(world: DescentWorld, windUpTicks: number): number {
  return percentOf(
    windUpTicks,
    plusPercent(onThisFloor(world, world.rules.windUpPercent), modifiersOf(world).windUpPercent),
  );
}

export function windUp(world: DescentWorld, monster: number, kind: MonsterKind, events: DescentEvents): true {
  const { Monster, Strike } = world.components;
  Monster.aiState[monster] = AiState.windingUp;
  Monster.pauseTicks[monster] = warningOf(world, kind.attack.windUpTicks);
  Strike.cellsLeft[monster] = kind.attack.cells;
  events.emit('monsterWoundUp', monster, cellOf(world, monster), Monster.kind[monster]);
  return true;
}

function rest(world: DescentWorld, monster: number, kind: MonsterKind): true {
  const { Monster } = world.components;
  Monster.aiState[monster] = AiState.dazed;
  Monster.pauseTicks[monster] = kind.attack.restTicks;
  return true;
}

function strikeWithin(world: DescentWorld, monster: number, radius: number, events: DescentEvents): void {
  for (const miner of standingMiners(world))
    if (isWithin(world, cellOf(world, monster), cellOf(world, miner), radius))
      strikeMiner(world, miner, monster, events);
}

/** Winds up when a miner is in a clear lane, then runs blindly down it. */
export const lunges: Trait = (world, monster, kind, events) => {
  const { Monster, Strike } = world.components;
  const aiState = Monster.aiState[monster];
  if (world.rules.monstersAlwaysHunt) return false;
  if (aiState === AiState.hunting)
    return takeAim(world, monster, kind) && windUp(world, monster, kind, events);
  if (aiState !== AiState.windingUp && aiState !== AiState.charging) return false;

  const from = cellOf(world, monster);
  if (aiState === AiState.windingUp) events.emit('monsterStruck', monster, from, Monster.kind[monster]);
  if (Strike.cellsLeft[monster] === 0) return rest(world, monster, kind);
  const ahead = nextInLane(world, kind, from, Strike.dx[monster], Strike.dy[monster]);
  if (hasRoom(world, kind, ahead)) {
    Monster.aiState[monster] = AiState.charging;
    Monster.pace[monster] = kind.attack.speed;
    Strike.cellsLeft[monster]--;
    strideTo(world, monster, ahead);
    return true;
  }
  // With no room to move, it still bites whoever stands on it.
  strikeWithin(world, monster, 0, events);
  events.emit('monsterCrashed', monster, from, Monster.kind[monster]);
  if (kind.rams) tripMine(world, shifted(world, from, Strike.dx[monster], Strike.dy[monster]), events);
  return rest(world, monster, kind);
};

/** Winds up when a miner is in a clear lane, then hits the whole of it at once, and stays where it is. */
export const spits: Trait = (world, monster, kind, events) => {
  const { Monster, Strike } = world.components;
  if (Monster.aiState[monster] === AiState.hunting)
    return takeAim(world, monster, kind) && windUp(world, monster, kind, events);
  if (Monster.aiState[monster] !== AiState.windingUp) return false;
  const miners = standingMiners(world);
  let cell = cellOf(world, monster);
  events.emit('monsterStruck', monster, cell, Monster.kind[monster]);
  for (; Strike.cellsLeft[monster] > 0; Strike.cellsLeft[monster]--) {
    const next = nextInLane(world, kind, cell, Strike.dx[monster], Strike.dy[monster]);
    if (next === NO_CELL) break;
    cell = next;
    for (let index = 0; index < miners.length; index++)
      if (cellOf(world, miners[index]) === cell) strikeMiner(world, miners[index], monster, events);
  }
  events.emit('jetSpat', monster, cell, Monster.kind[monster]);
  return rest(world, monster, kind);
};

/** Winds up when a miner is near, then pounds the ground all round, walls or no walls. */
export const slams: Trait = (world, monster, kind, events) => {
  const { Monster } = world.components;
  const from = cellOf(world, monster);
  if (Monster.aiState[monster] === AiState.hunting)
    return (
      isWithin(world, from, nearestMinerCell(world, from), kind.attack.reach) &&
      windUp(world, monster, kind, events)
    );
  if (Monster.aiState[monster] !== AiState.windingUp) return false;
  events.emit('monsterStruck', monster, from, Monster.kind[monster]);
  strikeWithin(world, monster, kind.attack.cells, events);
  return rest(world, monster, kind);
};

/** Calls `visit` for each cell that a monster's wind-up or lunge still puts at risk. */
export function forEachStrikeCell(world: DescentWorld, monster: number, visit: (cell: number) => void): void {
  const { Monster, Strider, Strike } = world.components;
  const kind = world.monsters[Monster.kind[monster]];
  const { shape, cells } = kind.attack;
  let cell = Strider.goal[monster];
  if (shape === 'lane' || shape === 'jet') {
    for (let left = Strike.cellsLeft[monster]; left > 0; left--) {
      cell = nextInLane(world, kind, cell, Strike.dx[monster], Strike.dy[monster]);
      if (cell === NO_CELL) return;
      visit(cell);
    }
  } else if (shape === 'circle') {
    for (let dy = -cells; dy <= cells; dy++) {
      for (let dx = -cells; dx <= cells; dx++) {
        const near = shifted(world, cell, dx, dy);
        if (!isBlocked(world, near) && isWithin(world, cell, near, cells)) visit(near);
      }
    }
  }
}
