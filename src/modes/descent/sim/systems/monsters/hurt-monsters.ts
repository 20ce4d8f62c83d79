import { hasBit } from '../../../../../core/bit-set.ts';
import { despawnStrider } from '../../../../../systems/move-striders.ts';
import { cellAtPoint, cellOf } from '../../../../../systems/position.ts';
import { fireOf, isBurning } from '../../../../../systems/spread-blasts.ts';
import { groundOf, kindAt } from '../../../../../systems/tiles.ts';
import type { DescentEvents } from '../../events.ts';
import { alertMonster } from '../../mechanics/ai-state.ts';
import { CHAINED_FLAMES } from '../../mechanics/causes.ts';
import { dropLoot } from '../../mechanics/gems.ts';
import { gainBomb } from '../../mechanics/miner.ts';
import { modifiersOf } from '../../mechanics/modifiers.ts';
import { rewardKill } from '../../mechanics/relic-rewards.ts';
import { addScore } from '../../mechanics/score.ts';
import { isShielded } from '../../mechanics/shield.ts';
import { splitMonster } from '../../mechanics/split.ts';
import { releaseGem } from '../../mechanics/swallowed.ts';
import { allMonsters, nearestMiner } from '../../queries.ts';
import type { DescentWorld } from '../../world.ts';

/** Flames hurt every monster, and traps hurt those on foot. A pit or lava kills outright. */
export function hurtMonsters(world: DescentWorld, events: DescentEvents): void {
  const { x, y } = world.components.Position;
  const { safeTicks } = world.components.Health;
  const { tile } = world.cells;
  const { harmful } = world.tiles;
  const { width } = world;
  const { mayBurn } = fireOf(world);
  const hasTraps = groundOf(world).isHarmful === true;
  const monsters = allMonsters(world);
  for (let index = 0; index < monsters.length; index++) {
    const monster = monsters[index];
    const cell = cellAtPoint(width, x[monster], y[monster]);
    const isTrapped =
      hasTraps && harmful[tile[cell]] === 1 && !world.entities.has(monster, world.components.Flying);
    if (isTrapped && kindAt(world, cell).swallows) killMonster(world, monster, events);
    else if (safeTicks[monster] > 0) safeTicks[monster]--;
    else if (isTrapped || (hasBit(mayBurn, cell) && isBurning(world, cell)))
      damageMonster(world, monster, cell, events);
  }
}

function damageMonster(world: DescentWorld, monster: number, cell: number, events: DescentEvents): void {
  const { Monster, Health } = world.components;
  const { rules, state, cells } = world;
  const kind = Monster.kind[monster];
  const isChained = isBurning(world, cell) && (cells.burntBy[cell] & CHAINED_FLAMES) !== 0;
  if (world.monsters[kind].isArmoured && !isChained) {
    if (state.tick % rules.flameTicks === 0) events.emit('monsterShrugged', monster, cell, kind);
    return;
  }
  if (isShielded(world, monster, cell)) {
    if (state.tick % rules.flameTicks === 0) events.emit('blastBlocked', monster, cell, kind);
    return;
  }
  if (Health.hearts[monster] === 1) {
    killMonster(world, monster, events);
    return;
  }
  Health.hearts[monster]--;
  // Long enough that one blast is one hit.
  Health.safeTicks[monster] = rules.flameTicks + rules.blastRange;
  events.emit('monsterHurt', monster, cell, kind);
  alertMonster(world, monster, events);
}

export function killMonster(world: DescentWorld, monster: number, events: DescentEvents): void {
  const { state, rules } = world;
  const kind = world.components.Monster.kind[monster];
  const { hearts, drops, guards, haunts } = world.monsters[kind];
  const cell = cellOf(world, monster);
  events.emit('monsterKilled', monster, cell, kind);
  const { SwallowedGem } = world.components;
  if (world.entities.has(monster, SwallowedGem))
    releaseGem(world, monster, SwallowedGem.tile[monster], events);
  despawnStrider(world, monster);
  splitMonster(world, kind, cell, events);
  state.kills++;
  if (modifiersOf(world).killBombs) gainBomb(world, nearestMiner(world, cell), events);
  if (guards) state.guardiansKilled++;
  // Haunters keep coming, so they score nothing, or lingering would pay.
  if (!haunts) addScore(world, 'killScore', rules.killScore * hearts * state.multiplier);
  if (!haunts) rewardKill(world, cell, events);
  if (drops && !world.tiles.kinds[world.tiles.id[drops]].off)
    dropLoot(world, cell, world.tiles.id[drops], events);
}
