import { clamp } from '../../../../../core/numbers.ts';
import { randomBelow } from '../../../../../core/random.ts';
import { NO_ENTITY } from '../../../../../ecs/entities.ts';
import { cellAt, kingDistance, xOf, yOf } from '../../../../../grid/grid.ts';
import { cellOf } from '../../../../../systems/position.ts';
import type { DescentEvents } from '../../events.ts';
import { ticksToHaunt } from '../../mechanics/monster-speed.ts';
import { spawnMonster } from '../../prefabs.ts';
import { standingMiners } from '../../queries.ts';
import type { DescentRules } from '../../rule-types.ts';
import type { DescentWorld } from '../../world.ts';

/** A haunter appears this far from a miner on both axes, or as far as the floor allows. */
const DISTANCE = 9;

/** Sends a wisp after miners who linger, and then another every so often, each after a warning. */
export function spawnHaunters(world: DescentWorld, events: DescentEvents): void {
  const { rules, state } = world;
  if (state.isLair || state.floorTicks % rules.ticksPerSecond !== 0) return;
  const overdueSeconds = -ticksToHaunt(world) / rules.ticksPerSecond;
  const isWarning = isHauntDue(rules, overdueSeconds + rules.hauntWarningSeconds);
  if (!isWarning && !isHauntDue(rules, overdueSeconds)) return;

  const kind = world.monsters.findLastIndex(({ haunts, off }) => haunts && !off);
  if (kind < 0) return;
  const [miner] = standingMiners(world);
  const here = cellOf(world, miner);
  if (isWarning) {
    events.emit('hauntWarned', miner, here, kind);
    return;
  }
  const cell = findFarCorner(world, here);
  const haunter = cell === here ? NO_ENTITY : spawnMonster(world, kind, cell);
  if (haunter !== NO_ENTITY) events.emit('monsterAppeared', haunter, cell, kind);
}

function isHauntDue(rules: DescentRules, overdueSeconds: number): boolean {
  return overdueSeconds >= 0 && overdueSeconds % rules.hauntEverySeconds === 0;
}

/** `here` if all four are taken. */
function findFarCorner(world: DescentWorld, here: number): number {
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
