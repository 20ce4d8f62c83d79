import { clamp } from '../../../core/numbers.ts';
import { randomBelow } from '../../../core/random.ts';
import { NO_ENTITY } from '../../../ecs/entities.ts';
import { cellAt, kingDistance, xOf, yOf } from '../../../grid/grid.ts';
import { cellOf } from '../../../systems/position.ts';
import type { DescentEvents } from './events.ts';
import { spawnMonster } from './level.ts';
import { atDepth } from './rule-types.ts';
import { type DescentWorld, MINER } from './world.ts';

/** It appears this far off on both axes, or as far as the floor allows. */
const DISTANCE = 9;

/** Until the first wisp of this floor. It goes on below 0. */
export function ticksToHaunt({ rules, state }: DescentWorld): number {
  return atDepth(rules, rules.lingerSeconds, state.depth) * rules.ticksPerSecond - state.floorTicks;
}

/** Sends a wisp after a miner who lingers, and then another every so often, each after a warning. */
export function haunt(world: DescentWorld, events: DescentEvents): void {
  const { rules, state } = world;
  if (!rules.isExpedition || state.floorTicks % rules.ticksPerSecond !== 0) return;
  const overdue = -ticksToHaunt(world) / rules.ticksPerSecond;
  const isWarning =
    overdue + rules.hauntWarningSeconds >= 0 &&
    (overdue + rules.hauntWarningSeconds) % rules.hauntEverySeconds === 0;
  if (!isWarning && (overdue < 0 || overdue % rules.hauntEverySeconds !== 0)) return;
  const kind = world.monsters.findIndex((monster) => monster.haunts);
  const here = cellOf(world, MINER);
  if (isWarning) {
    events.emit('hauntWarned', MINER, here, kind);
    return;
  }
  const cell = farCorner(world, here);
  const eid = cell === here ? NO_ENTITY : spawnMonster(world, kind, cell);
  if (eid !== NO_ENTITY) events.emit('monsterAppeared', eid, cell, kind);
}

function farCorner(world: DescentWorld, here: number): number {
  const { floorWidth, floorHeight } = world.state;
  const first = randomBelow(world.random, 4);
  let best = here;
  for (let turn = 0; turn < 4; turn++) {
    const corner = (first + turn) % 4;
    const x = clamp(xOf(world, here) + (corner & 1 ? DISTANCE : -DISTANCE), 1, floorWidth - 2);
    const y = clamp(yOf(world, here) + (corner & 2 ? DISTANCE : -DISTANCE), 1, floorHeight - 2);
    const cell = cellAt(world, x, y);
    if (world.cells.claimed[cell] === 0 && kingDistance(world, here, cell) > kingDistance(world, here, best))
      best = cell;
  }
  return best;
}
