// When a bomb or the power is worth using.

import { percentOf } from '../../../core/numbers.ts';
import { isWithin } from '../../../grid/grid.ts';
import { AiState } from '../sim/components.ts';
import { forEachCellOfCross } from '../sim/mechanics/blast-area.ts';
import { blastRangeOf, kitOf } from '../sim/mechanics/miner.ts';
import { powerOf } from '../sim/mechanics/powers.ts';
import { effectsOf } from '../sim/mechanics/relic-effects.ts';
import type { DescentWorld } from '../sim/world.ts';
import type { DangerMap, KnownMonster } from './danger-map.ts';
import type { KnownMap } from './known-map.ts';
import { plannedFuseOf } from './plunger.ts';
import { isSittingTarget, wouldFeedSwallower } from './tricks.ts';

/** A curious monster this many steps away reaches a bomb with the usual fuse before it goes off. */
const BAIT_STEPS = 5;
/** It keeps this many bombs for monsters that are awake. */
const RESERVE = 2;

/** Whether a bomb dropped here would be likely to kill something. */
export function hasTarget(
  world: DescentWorld,
  miner: number,
  knownMap: KnownMap,
  danger: DangerMap,
  here: number,
  seenAt: number,
): boolean {
  const hasSpareBombs = world.components.Inventory.bombs[miner] > RESERVE;
  const { baitReach, fuseCutPercent } = effectsOf(world, miner);
  const baitSteps = percentOf(BAIT_STEPS, 100 - fuseCutPercent);
  const ticksToBlast = world.state.tick - seenAt + plannedFuseOf(world, miner);
  if (wouldFeedSwallower(world, danger.monsters.values(), here)) return false;
  let crowd = 0;
  for (const monster of danger.monsters.values()) {
    if (monster.seenAt !== seenAt) continue;
    const kind = world.monsters[monster.kind];
    if (kind.isArmoured) continue;
    if (monster.isAsleep) {
      // One that splits is better left to sleep.
      if (hasSpareBombs && !kind.splitsInto && isCleanShot(world, miner, knownMap, here, monster))
        return true;
    } else if (!kind.dimsLamp && isSittingTarget(knownMap, monster, kind, here, ticksToBlast)) {
      if (isCleanShot(world, miner, knownMap, here, monster)) return true;
    } else if (kind.hasShield || (kind.splitsInto && !hasSpareBombs)) continue;
    else if (baitReach > 0 || kind.traitNames.includes('sniffsBombs')) {
      if (monster.steps <= baitSteps && monster.aiState !== AiState.wandering) return true;
    } else if (kind.rams && monster.aiState === AiState.windingUp) {
      if (danger.strikes.until[here] > world.state.tick && monster.steps > 1) return true;
    } else if (monster.steps <= baitSteps) crowd++;
  }
  return hasSpareBombs && crowd > 1;
}

/** The blast would reach a monster that lies still, and spoil no rich gem. */
function isCleanShot(
  world: DescentWorld,
  miner: number,
  knownMap: KnownMap,
  here: number,
  sleeper: KnownMonster,
): boolean {
  const range = blastRangeOf(world, miner);
  if (!isWithin(knownMap, here, sleeper.cell, range)) return false;
  let hits = false;
  let spoils = false;
  forEachCellOfCross(knownMap, here, range, effectsOf(world, miner).pierces, (cell) => {
    hits ||= cell === sleeper.cell;
    spoils ||= knownMap.tiles.worth[knownMap.cells.tile[cell]] > 1 || knownMap.mayBlow(cell);
  });
  return hits && !spoils;
}

/** `isCornered`: the best way that it can find is likely to cost a heart. */
export function wantsPower(
  world: DescentWorld,
  miner: number,
  knownMap: KnownMap,
  danger: DangerMap,
  here: number,
  isCornered: boolean,
): boolean {
  if (world.components.Power.rechargeTicks[miner] > 0 || danger.hunters === 0) return false;
  const { powerStun } = kitOf(world, miner);
  let [near, stunned, strikers] = [0, 0, 0];
  for (const { steps, aiState, cell } of danger.monsters.values()) {
    if (steps > 4 || aiState === AiState.wandering) continue;
    near++;
    if (aiState === AiState.dazed || !isWithin(knownMap, here, cell, powerStun)) continue;
    stunned++;
    if (aiState === AiState.windingUp) strikers++;
  }
  if (stunned > 1 || strikers > 0 || (stunned > 0 && isCornered)) return true;
  if (powerOf(world, miner).name === 'block')
    return powerStun === 0 && near > 0 && knownMap.toOpenGround.steps[here] > 0;
  return near > 2 || (near > 0 && isCornered);
}
