import { NO_CELL, neighbour } from '../../../grid/grid.ts';
import { despawnStrider } from '../../../systems/move-striders.ts';
import { cellOf } from '../../../systems/position.ts';
import { isBurning } from '../../../systems/spread-blasts.ts';
import { kindAt, setTile } from '../../../systems/tiles.ts';
import { CHAINED_FLAMES } from './causes.ts';
import type { DescentEvents } from './events.ts';
import { bankGem } from './gems.ts';
import { addScore } from './score.ts';
import { rouse } from './senses.ts';
import { Tile } from './tiles.ts';
import type { DescentWorld } from './world.ts';

export function harmMonsters(world: DescentWorld, events: DescentEvents): void {
  const { Monster, Flying, Health } = world.components;
  const monsters = world.entities.inIdOrder(Monster);
  for (let index = 0; index < monsters.length; index++) {
    const eid = monsters[index];
    const cell = cellOf(world, eid);
    const isTrapped =
      !world.tiles.safe[world.cells.tile[cell]] &&
      !world.entities.has(eid, Flying) &&
      kindAt(world, cell).harmful;
    if (isTrapped && kindAt(world, cell).swallows) kill(world, eid, events);
    else if (Health.safeTicks[eid] > 0) Health.safeTicks[eid]--;
    else if (isTrapped || isBurning(world, cell)) hit(world, eid, cell, events);
  }
}

function hit(world: DescentWorld, eid: number, cell: number, events: DescentEvents): void {
  const { Monster, Health } = world.components;
  const { rules, state, cells } = world;
  const isChained = isBurning(world, cell) && (cells.burntBy[cell] & CHAINED_FLAMES) !== 0;
  if (world.monsters[Monster.kind[eid]].isArmoured && !isChained) {
    if (state.tick % rules.flameTicks === 0) events.emit('monsterShrugged', eid, cell, Monster.kind[eid]);
    return;
  }
  if (Health.hearts[eid] === 1) {
    kill(world, eid, events);
    return;
  }
  Health.hearts[eid]--;
  // Long enough that one blast is one hit.
  Health.safeTicks[eid] = rules.flameTicks + rules.blastRange;
  events.emit('monsterHurt', eid, cell, Monster.kind[eid]);
  rouse(world, eid, events);
}

function kill(world: DescentWorld, eid: number, events: DescentEvents): void {
  const { state, rules } = world;
  const row = world.components.Monster.kind[eid];
  const { hearts, drops, guards, haunts } = world.monsters[row];
  const cell = cellOf(world, eid);
  events.emit('monsterKilled', eid, cell, row);
  despawnStrider(world, eid);
  state.kills++;
  if (guards) state.guardiansKilled++;
  // Those that keep coming score nothing, or lingering would pay.
  if (!haunts) addScore(world, 'killScore', rules.killScore * hearts * state.multiplier);
  if (drops) dropLoot(world, cell, Tile[drops], events);
}

/** Loot falls where the flames cannot crack it. With no such ground at hand, the miner has it at once. */
function dropLoot(world: DescentWorld, cell: number, loot: number, events: DescentEvents): void {
  for (let direction = -1; direction < 4; direction++) {
    const spot = direction < 0 ? cell : neighbour(world, cell, direction);
    if (spot === NO_CELL || world.cells.tile[spot] !== Tile.floor) continue;
    if (world.tiles.breakable[loot] && isBurning(world, spot)) continue;
    setTile(world, spot, loot);
    return;
  }
  bankGem(world, cell, loot, events);
}
