import { percentOf } from '../../../../core/numbers.ts';
import { DX, DY, directionOf, isWithin, NO_CELL, shifted, xOf, yOf } from '../../../../grid/grid.ts';
import { strideTo } from '../../../../systems/move-striders.ts';
import { isBlocked } from '../../../../systems/obstacles.ts';
import { cellOf } from '../../../../systems/position.ts';
import type { DescentEvents } from '../events.ts';
import { strikeMiner } from '../harm.ts';
import { tripMine } from '../mines.ts';
import type { MonsterKind, Trait } from '../monster-kind.ts';
import { atDepth } from '../rule-types.ts';
import { type DescentWorld, MINER, Mood } from '../world.ts';
import { hasRoom } from './steps.ts';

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

/** Aims at the miner, if he is within reach along a clear lane. */
export function takeAim(world: DescentWorld, eid: number, kind: MonsterKind): boolean {
  const { Monster, Strider } = world.components;
  const from = cellOf(world, eid);
  const target = cellOf(world, MINER);
  const gapX = xOf(world, target) - xOf(world, from);
  const gapY = yOf(world, target) - yOf(world, from);
  const distance = Math.max(Math.abs(gapX), Math.abs(gapY));
  const isDiagonal = gapX !== 0 && gapY !== 0;
  if (distance > kind.attack.reach) return false;
  if (isDiagonal && (Math.abs(gapX) !== Math.abs(gapY) || distance > LONGEST_DIAGONAL)) return false;
  const dx = distance === 0 ? DX[Strider.facing[eid]] : Math.sign(gapX);
  const dy = distance === 0 ? DY[Strider.facing[eid]] : Math.sign(gapY);
  for (let cell = from; cell !== target; ) {
    cell = nextInLane(world, kind, cell, dx, dy);
    if (cell === NO_CELL) return false;
  }
  Monster.aimX[eid] = dx;
  Monster.aimY[eid] = dy;
  Strider.facing[eid] = directionOf(dx, dy);
  return true;
}

export function windUp(world: DescentWorld, eid: number, kind: MonsterKind, events: DescentEvents): true {
  const { Monster } = world.components;
  Monster.mood[eid] = Mood.windingUp;
  Monster.pauseTicks[eid] = percentOf(
    kind.attack.windUpTicks,
    atDepth(world.rules, world.rules.windUpPercent, world.state.depth),
  );
  Monster.lungeCells[eid] = kind.attack.cells;
  events.emit('monsterWoundUp', eid, cellOf(world, eid), Monster.kind[eid]);
  return true;
}

function rest(world: DescentWorld, eid: number, kind: MonsterKind): true {
  const { Monster } = world.components;
  Monster.mood[eid] = Mood.dazed;
  Monster.pauseTicks[eid] = kind.attack.restTicks;
  return true;
}

/** Winds up when the miner is in a clear lane, then runs blindly down it. */
export const lunges: Trait = (world, eid, kind, events) => {
  const { Monster } = world.components;
  const mood = Monster.mood[eid];
  if (world.rules.monstersAlwaysHunt) return false;
  if (mood === Mood.hunting) return takeAim(world, eid, kind) && windUp(world, eid, kind, events);
  if (mood !== Mood.windingUp && mood !== Mood.charging) return false;

  const from = cellOf(world, eid);
  if (mood === Mood.windingUp) events.emit('monsterStruck', eid, from, Monster.kind[eid]);
  if (Monster.lungeCells[eid] === 0) return rest(world, eid, kind);
  const ahead = nextInLane(world, kind, from, Monster.aimX[eid], Monster.aimY[eid]);
  if (hasRoom(world, kind, ahead)) {
    Monster.mood[eid] = Mood.charging;
    Monster.pace[eid] = kind.attack.speed;
    Monster.lungeCells[eid]--;
    strideTo(world, eid, ahead);
    return true;
  }
  // With no room to move, it still bites whoever stands on it.
  if (from === cellOf(world, MINER)) strikeMiner(world, eid, events);
  events.emit('monsterCrashed', eid, from, Monster.kind[eid]);
  if (kind.rams) tripMine(world, shifted(world, from, Monster.aimX[eid], Monster.aimY[eid]), events);
  return rest(world, eid, kind);
};

/** Winds up when the miner is near, then pounds the ground all round, walls or no walls. */
export const slams: Trait = (world, eid, kind, events) => {
  const { Monster } = world.components;
  const from = cellOf(world, eid);
  const target = cellOf(world, MINER);
  if (Monster.mood[eid] === Mood.hunting)
    return isWithin(world, from, target, kind.attack.reach) && windUp(world, eid, kind, events);
  if (Monster.mood[eid] !== Mood.windingUp) return false;
  events.emit('monsterStruck', eid, from, Monster.kind[eid]);
  if (isWithin(world, from, target, kind.attack.cells)) strikeMiner(world, eid, events);
  return rest(world, eid, kind);
};

/** Calls `visit` for each cell that a monster's wind-up or lunge still puts at risk. */
export function forEachStrikeCell(world: DescentWorld, eid: number, visit: (cell: number) => void): void {
  const { Monster, Strider } = world.components;
  const kind = world.monsters[Monster.kind[eid]];
  const { shape, cells } = kind.attack;
  let cell = Strider.goal[eid];
  if (shape === 'lane') {
    for (let left = Monster.lungeCells[eid]; left > 0; left--) {
      cell = nextInLane(world, kind, cell, Monster.aimX[eid], Monster.aimY[eid]);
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
