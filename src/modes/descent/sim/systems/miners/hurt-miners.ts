import { NO_ENTITY } from '../../../../../ecs/entities.ts';
import { areTouching, CELL, cellOf, placeAt } from '../../../../../systems/position.ts';
import { isBurning } from '../../../../../systems/spread-blasts.ts';
import { kindAt } from '../../../../../systems/tiles.ts';
import { AiState } from '../../components.ts';
import type { DescentEvents } from '../../events.ts';
import { Cause, causeOfTile, flamesOf, Source } from '../../mechanics/causes.ts';
import { damageMiner, strikeMiner } from '../../mechanics/damage.ts';
import { findBlastOn, stunMiner } from '../../mechanics/party.ts';
import { effectsOf } from '../../mechanics/relic-effects.ts';
import { causeOfMonsterBlast } from '../../mechanics/swallowed.ts';
import { allMonsters, awakeMonsters, standingMiners } from '../../queries.ts';
import type { DescentWorld } from '../../world.ts';

/** Less than the sprites' overlap, so that a near miss is a miss; more than half, so no corner of a cell is safe. */
const TOUCH_REACH = (CELL * 5) / 8;

/** Flames, traps and lunging monsters each cost a heart, and a friend's blast stuns. A miner who falls in is put back on firm ground. */
export function hurtMiners(world: DescentWorld, events: DescentEvents): void {
  const { Health } = world.components;
  const miners = standingMiners(world);
  for (let index = 0; index < miners.length; index++) {
    const miner = miners[index];
    const cell = cellOf(world, miner);
    if (Health.safeTicks[miner] > 0) Health.safeTicks[miner]--;
    else {
      const friendsBlast = findFriendsBlast(world, miner, cell);
      if (friendsBlast !== NO_ENTITY) stunMiner(world, miner, friendsBlast, events);
      const cause =
        flameCause(world, miner, cell, friendsBlast !== NO_ENTITY) || trapCause(world, miner, cell);
      if (cause === Cause.none) takeBites(world, miner, events);
      else damageMiner(world, miner, cause, events);
    }
    if (kindAt(world, cell).swallows) climbOut(world, miner);
  }
}

function climbOut(world: DescentWorld, miner: number): void {
  const { Footing, Steering } = world.components;
  Steering.isHalted[miner] = 1;
  if (world.isPrediction) return;
  placeAt(world, miner, Footing.safeCell[miner]);
  Footing.lastCell[miner] = Footing.safeCell[miner];
}

function flameCause(world: DescentWorld, miner: number, cell: number, isFriends: boolean): number {
  if (!isBurning(world, cell) || effectsOf(world, miner).flameproof) return Cause.none;
  const flames = world.cells.burntBy[cell];
  if (flames & flamesOf(Source.miner)) {
    if (isFriends && world.rules.friendsHurt) return Cause.friendBomb;
    const isOwn = !isFriends || findBlastOn(world, cell, (owner) => owner === miner) !== NO_ENTITY;
    if (isOwn && !effectsOf(world, miner).bombproof) return Cause.ownBomb;
  }
  if (flames & flamesOf(Source.monster)) return causeOfMonsterBlast(world, cell);
  if (flames & flamesOf(Source.dugMine)) return Cause.dugMine;
  return flames & flamesOf(Source.mine) ? Cause.mine : Cause.none;
}

function findFriendsBlast(world: DescentWorld, miner: number, cell: number): number {
  return isBurning(world, cell) ? findBlastOn(world, cell, (owner) => owner !== miner) : NO_ENTITY;
}

function trapCause(world: DescentWorld, miner: number, cell: number): number {
  const { harmful, isWadeable } = kindAt(world, cell);
  if (!harmful || (isWadeable && effectsOf(world, miner).wades)) return Cause.none;
  return causeOfTile(world, world.cells.tile[cell]);
}

function takeBites(world: DescentWorld, miner: number, events: DescentEvents): void {
  // Where a mere touch hurts, even a sleeper's does.
  const monsters = world.rules.monstersAlwaysHunt ? allMonsters(world) : awakeMonsters(world);
  const { y } = world.components.Position;
  const top = y[miner] - TOUCH_REACH;
  const bottom = y[miner] + TOUCH_REACH;
  for (let index = 0; index < monsters.length; index++) {
    const monster = monsters[index];
    // One column rules out nearly all of them.
    if (y[monster] <= top || y[monster] >= bottom) continue;
    if (areTouching(world, miner, monster, TOUCH_REACH) && bites(world, monster, miner))
      strikeMiner(world, miner, monster, events);
  }
}

/** Only a lunge bites, and only in the lane that was marked: a diagonal one spares the cells that it brushes. */
function bites(world: DescentWorld, monster: number, miner: number): boolean {
  const { Monster, Strider, Strike } = world.components;
  if (world.rules.monstersAlwaysHunt) return true;
  const behind = Strider.goal[monster] - cellOf(world, miner);
  const isInLane = behind === 0 || behind === Strike.dx[monster] + Strike.dy[monster] * world.width;
  return Monster.aiState[monster] === AiState.charging && isInLane;
}
