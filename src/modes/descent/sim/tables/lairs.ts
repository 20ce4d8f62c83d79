// Reads content/descent/lairs/NAME.txt: a level file in which `?` is the guardian whose fight names that room.

import { quote } from '../../../../core/input-error.ts';
import { mapPath, type TextMap } from '../../../../engine/content/content.ts';
import type { ContentFaults } from '../../../../engine/content/faults.ts';
import type { Level } from '../generation/level.ts';
import type { Tables } from '../world.ts';
import { checkFight } from './fights.ts';
import { readFloorFile } from './read-campaign.ts';
import { isPlaceable } from './tile-checks.ts';

/** The smallest floor that a campaign may ask for, so that every run's world has room for a lair. */
const LARGEST = { width: 24, height: 20 };

/** By kind of monster: its lair, if it is a guardian that is not off. */
export function readLairs(
  maps: readonly TextMap[],
  tables: Tables,
  faults: ContentFaults,
): (Level | undefined)[] {
  return tables.monsters.map(({ name, symbol, off, fight }, kind) => {
    if (!fight || off) return undefined;
    const report = (field: string, cause: string): undefined =>
      void faults.addInRow('monsters', name, `fight.${field}`, cause);
    checkFight(fight, report);
    const reward = tables.tiles.kinds.find((tile) => tile.name === fight.reward);
    if (reward && (reward.solid || reward.harmful || !isPlaceable(reward)))
      report('reward', 'it must be a tile that a miner can step on, and no ring or hatch');
    const room = maps.find((map) => map.name === fight.room);
    if (!room) return report('room', `no map of lairs/ is called ${quote(fight.room)}`);
    const file = {
      name: mapPath('descent', 'lairs', room.name),
      text: room.text.replaceAll('?', () => symbol),
    };
    const level = faults.attempt(() => readFloorFile(file, tables))?.level;
    if (!level) return undefined;
    if (!level.monsters.some((monster) => monster.kind === kind))
      return report('room', 'its map has no "?" for it to stand on');
    if (level.map.width > LARGEST.width || level.map.height > LARGEST.height)
      return report('room', `its map may be ${LARGEST.width} by ${LARGEST.height} cells at most`);
    return level;
  });
}
