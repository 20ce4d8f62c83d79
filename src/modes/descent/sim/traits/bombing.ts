// The traits of monsters that drop bombs, dodge them, or are drawn to them.

import { NO_ENTITY } from '../../../../ecs/entities.ts';
import { isWithin, NO_CELL, neighbour } from '../../../../grid/grid.ts';
import { burningBombs } from '../../../../systems/burn-fuses.ts';
import { isInviting, strideTo } from '../../../../systems/move-striders.ts';
import { cellOf } from '../../../../systems/position.ts';
import { spawnBomb } from '../../../../systems/prefabs.ts';
import { isBurning } from '../../../../systems/spread-blasts.ts';
import { AiState } from '../components.ts';
import { blastWillReach, isInBlastArea } from '../mechanics/blast-area.ts';
import { Source } from '../mechanics/causes.ts';
import { liesAhead } from '../mechanics/shield.ts';
import { nearestMinerCell } from '../queries.ts';
import type { DescentWorld, Trait } from '../world.ts';
import { searchMapOf, stepAnywhere, stepTowards } from './pathing.ts';
import { startReloading } from './reloading.ts';
import { takeAim, windUp } from './striking.ts';

const LONGEST_DODGE = 6;
const WAIT_TICKS = 8;

const isUnsafe = (world: DescentWorld, cell: number): boolean =>
  isBurning(world, cell) || isInBlastArea(world, cell);

/** Winds up when a miner is in a lane, drops a bomb, and keeps its distance until it has another. */
export const dropsBombs: Trait = (world, monster, kind, events) => {
  const { Monster, Reloading } = world.components;
  const cell = cellOf(world, monster);
  if (Monster.aiState[monster] === AiState.windingUp) {
    Monster.aiState[monster] = AiState.hunting;
    startReloading(world, monster, kind.attack.restTicks);
    events.emit('monsterStruck', monster, cell, Monster.kind[monster]);
    const bomb = spawnBomb(world, cell, {
      fuseTicks: kind.attack.fuseTicks,
      range: kind.attack.cells,
      cause: Source.monster,
    });
    if (bomb !== NO_ENTITY) events.emit('bombLaid', bomb, cell, Source.monster);
    return true;
  }
  if (Monster.aiState[monster] !== AiState.hunting || isUnsafe(world, cell)) return false;
  if (!world.entities.has(monster, Reloading))
    return takeAim(world, monster, kind) && windUp(world, monster, kind, events);
  if (!isWithin(world, cell, nearestMinerCell(world, cell), kind.attack.reach)) return false;
  if (!isBesideDanger(world, cell)) stepAnywhere(world, monster, kind);
  Monster.pauseTicks[monster] = WAIT_TICKS;
  return true;
};

/** Runs out of the way of a lit bomb, and waits at the edge of its reach. */
export const dodgesBlasts: Trait = (world, monster) => {
  const from = cellOf(world, monster);
  if (!isUnsafe(world, from)) return isBesideDanger(world, from);
  let best = NO_CELL;
  let fewestSteps = LONGEST_DODGE;
  for (let direction = 0; direction < 4; direction++) {
    const steps = stepsToCover(world, monster, from, direction);
    if (steps >= fewestSteps) continue;
    best = neighbour(world, from, direction);
    fewestSteps = steps;
  }
  if (best !== NO_CELL) strideTo(world, monster, best);
  return true;
};

/** Stands its ground, facing the first bomb that will reach it, until the flames have passed. */
export const facesBombs: Trait = (world, monster) => {
  const from = cellOf(world, monster);
  if (isBurning(world, from)) return true;
  const bombs = burningBombs(world);
  for (let index = 0; index < bombs.length; index++) {
    if (!blastWillReach(world, bombs[index], from)) continue;
    for (let direction = 0; direction < 4; direction++) {
      if (!liesAhead(world, from, direction, cellOf(world, bombs[index]))) continue;
      world.components.Strider.facing[monster] = direction;
      // It stays put while the flame is on its way.
      world.components.Monster.pauseTicks[monster] = 2 * WAIT_TICKS;
      return true;
    }
  }
  return false;
};

/** Cannot resist the spark of a miner's fuse: it forgets him, walks up to the bomb and stares. */
export const sniffsBombs =
  ({ reach }: { reach: number }): Trait =>
  (world, monster, kind) => {
    const { Monster, Fuse } = world.components;
    if (world.rules.monstersAlwaysHunt) return false;
    const from = cellOf(world, monster);
    for (const bomb of burningBombs(world)) {
      const cell = cellOf(world, bomb);
      if (Fuse.cause[bomb] !== Source.miner || !isWithin(world, from, cell, reach)) continue;
      if (stepTowards(world, monster, kind, cell, reach + 1)) return true;
      // It took no step. If the search put it beside the bomb, or next in line, it stays to stare.
      if (searchMapOf(world).steps[from] > 2) continue;
      Monster.pauseTicks[monster] = WAIT_TICKS;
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

/** The steps to a safe cell, going straight on with one turn at the end. */
function stepsToCover(world: DescentWorld, monster: number, from: number, direction: number): number {
  let cell = from;
  for (let steps = 1; steps < LONGEST_DODGE; steps++) {
    cell = neighbour(world, cell, direction);
    if (!isInviting(world, monster, cell)) break;
    if (!isUnsafe(world, cell)) return steps;
    for (let turn = 1; turn < 4; turn += 2) {
      const aside = neighbour(world, cell, (direction + turn) % 4);
      if (isInviting(world, monster, aside) && !isUnsafe(world, aside)) return steps + 1;
    }
  }
  return LONGEST_DODGE;
}
