import { defineQuery } from '../../../../../ecs/query.ts';
import { rookDistance } from '../../../../../grid/grid.ts';
import { cellOf } from '../../../../../systems/position.ts';
import { AiState } from '../../components.ts';
import type { DescentEvents } from '../../events.ts';
import { releaseGem } from '../../mechanics/swallowed.ts';
import { nearestMinerCell } from '../../queries.ts';
import type { DescentTiles } from '../../tables/tiles.ts';
import { startReloading } from '../../traits/reloading.ts';
import type { DescentComponents, DescentWorld } from '../../world.ts';

const thieves = defineQuery(({ Monster, SwallowedGem }: DescentComponents) => [Monster, SwallowedGem]);

/** After it has given up a gem, it is dazed, and then for a while has no appetite. */
const DAZED_TICKS = 120;
const QUEASY_TICKS = 420;

/** A gem that cannot crack, or would lose worth by it, stays as it is. */
function crackedFormOf({ kinds, id, worth, solid }: DescentTiles, gem: number): number {
  const { blastedInto } = kinds[gem];
  const cracked = blastedInto ? id[blastedInto] : gem;
  return worth[cracked] === worth[gem] && !solid[cracked] ? cracked : gem;
}

/** A thief that a miner catches gives its gem up whole. One that is left alone coughs it up cracked. */
export function digestGems(world: DescentWorld, events: DescentEvents): void {
  const { Monster, SwallowedGem } = world.components;
  const monsters = thieves(world);
  for (let index = 0; index < monsters.length; index++) {
    const monster = monsters[index];
    const cell = cellOf(world, monster);
    const isCaught = rookDistance(world, cell, nearestMinerCell(world, cell)) <= 1;
    if (!isCaught && SwallowedGem.ticks[monster] > 0) {
      SwallowedGem.ticks[monster]--;
      continue;
    }
    const gem = SwallowedGem.tile[monster];
    events.emit(isCaught ? 'thiefCaught' : 'gemDigested', monster, cell, Monster.kind[monster]);
    releaseGem(world, monster, isCaught ? gem : crackedFormOf(world.tiles, gem), events);
    world.entities.remove(monster, world.components.Asleep);
    Monster.aiState[monster] = AiState.dazed;
    Monster.pauseTicks[monster] = DAZED_TICKS;
    startReloading(world, monster, QUEASY_TICKS);
  }
}
