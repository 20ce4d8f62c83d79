import { NO_ENTITY } from '../../../../ecs/entities.ts';
import { isWithin, NO_CELL, neighbour } from '../../../../grid/grid.ts';
import { burningBombs } from '../../../../systems/burn-fuses.ts';
import { isInviting, strideTo } from '../../../../systems/move-striders.ts';
import { cellOf } from '../../../../systems/position.ts';
import { spawnBomb } from '../../../../systems/prefabs.ts';
import { isBurning } from '../../../../systems/spread-blasts.ts';
import { Source } from '../causes.ts';
import { isDoomed } from '../doom.ts';
import type { Trait } from '../monster-kind.ts';
import { type DescentWorld, MINER, Mood } from '../world.ts';
import { floodOf, stepAnywhere, stepTowards } from './steps.ts';
import { takeAim, windUp } from './striking.ts';

const FUSE_TICKS = 80;
const LONGEST_DODGE = 6;
const WAIT_TICKS = 8;
/** How far off a fuse catches the eye of a curious monster. */
const CURIOSITY = 3;

const isUnsafe = (world: DescentWorld, cell: number): boolean =>
  isBurning(world, cell) || isDoomed(world, cell);

/** Winds up when the miner is in a lane, drops a bomb, and keeps its distance until it has another. */
export const dropsBombs: Trait = (world, eid, kind, events) => {
  const { Monster } = world.components;
  const cell = cellOf(world, eid);
  if (Monster.mood[eid] === Mood.windingUp) {
    Monster.mood[eid] = Mood.hunting;
    Monster.reloadTicks[eid] = kind.attack.restTicks;
    events.emit('monsterStruck', eid, cell, Monster.kind[eid]);
    const bomb = spawnBomb(world, cell, {
      fuseTicks: FUSE_TICKS,
      range: kind.attack.cells,
      cause: Source.monster,
    });
    if (bomb === NO_ENTITY) return true;
    events.emit('bombLaid', bomb, cell, Source.monster);
    return true;
  }
  if (Monster.mood[eid] !== Mood.hunting || isUnsafe(world, cell)) return false;
  if (Monster.reloadTicks[eid] === 0) return takeAim(world, eid, kind) && windUp(world, eid, kind, events);
  if (!isWithin(world, cell, cellOf(world, MINER), kind.attack.reach)) return false;
  if (!isBesideDanger(world, cell)) stepAnywhere(world, eid, kind);
  Monster.pauseTicks[eid] = WAIT_TICKS;
  return true;
};

/** Runs out of the way of a lit bomb, and waits at the edge of its reach. */
export const dodgesBlasts: Trait = (world, eid) => {
  const from = cellOf(world, eid);
  if (!isUnsafe(world, from)) return isBesideDanger(world, from);
  let best = NO_CELL;
  let fewestSteps = LONGEST_DODGE;
  for (let direction = 0; direction < 4; direction++) {
    const steps = stepsToCover(world, eid, from, direction);
    if (steps >= fewestSteps) continue;
    best = neighbour(world, from, direction);
    fewestSteps = steps;
  }
  if (best !== NO_CELL) strideTo(world, eid, best);
  return true;
};

/** Cannot resist the spark of the miner's fuse: it forgets him, walks up to the bomb and stares. */
export const sniffsBombs: Trait = (world, eid, kind) => {
  const { Monster, Fuse } = world.components;
  const isStriking = Monster.mood[eid] === Mood.windingUp || Monster.mood[eid] === Mood.charging;
  if (isStriking || world.rules.monstersAlwaysHunt) return false;
  const from = cellOf(world, eid);
  const bombs = burningBombs(world);
  for (let index = 0; index < bombs.length; index++) {
    const cell = cellOf(world, bombs[index]);
    if (Fuse.cause[bombs[index]] !== Source.miner || !isWithin(world, from, cell, CURIOSITY)) continue;
    if (stepTowards(world, eid, kind, cell, CURIOSITY + 1)) return true;
    if (floodOf(world).steps[from] > 2) continue;
    Monster.pauseTicks[eid] = WAIT_TICKS;
    return true;
  }
  return false;
};

function isBesideDanger(world: DescentWorld, cell: number): boolean {
  for (let direction = 0; direction < 4; direction++) {
    const beside = neighbour(world, cell, direction);
    if (beside !== NO_CELL && isUnsafe(world, beside)) return true;
  }
  return false;
}

/** Straight on, with one turn at the end. */
function stepsToCover(world: DescentWorld, eid: number, from: number, direction: number): number {
  let cell = from;
  for (let steps = 1; steps < LONGEST_DODGE; steps++) {
    cell = neighbour(world, cell, direction);
    if (!isInviting(world, eid, cell)) break;
    if (!isUnsafe(world, cell)) return steps;
    for (let turn = 1; turn < 4; turn += 2) {
      const aside = neighbour(world, cell, (direction + turn) % 4);
      if (isInviting(world, eid, aside) && !isUnsafe(world, aside)) return steps + 1;
    }
  }
  return LONGEST_DODGE;
}
