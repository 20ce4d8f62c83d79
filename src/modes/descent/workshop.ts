import type { AnimationRef } from '../../scene/animation-ref.ts';
import { type Brush, type Sliders, SWITCH, type WorkshopSupport } from '../workshop.ts';
import { MINE_SYMBOL, MINER_SYMBOL } from './sim/level-file.ts';
import type { DescentRules } from './sim/rule-types.ts';
import { biomeAt } from './sim/tables/biomes.ts';
import { MONSTERS } from './sim/tables/monsters.ts';
import { TILES, type TileName, WALL_PLANE } from './sim/tables/tiles.ts';
import * as animations from './view/animations.ts';
import { BIOME_STYLES } from './view/biomes.ts';
import { describe, describeTile } from './view/words.ts';

// biome-ignore format: a table reads best in rows
function sliders({ isExpedition }: DescentRules): Sliders<DescentRules> {
  type Group = Sliders<DescentRules>[string];
  const deep = (group: Group): Group => (isExpedition ? group : {});
  // With one floor, only the start of a ramp counts.
  const ramps = (group: Group): Group =>
    isExpedition ? group : Object.fromEntries(Object.entries(group).map(([key, range]) => [`${key}.0`, range]));
  return {
    Miner: { hearts: [1, 9], minerSpeed: [30, 240], digTicks: [1, 60], safeTicks: [0, 300, 'after a hurt'] },
    Monsters: {
      ...ramps({ monsterSpeedPercent: [25, 250], openCellsPerMonster: [25, 300] }),
      monstersAlwaysHunt: SWITCH, headStartTicks: [0, 600], monsterStartDistance: [3, 9],
      ...deep({
        windUpPercent: [25, 300, 'the warning before a strike'], restlessPerMille: [0, 300, 'the chance each second that a sleeper gets up'],
        huntTicks: [0, 900], searchTicks: [0, 900], lingerSeconds: [20, 600, 'until the first wisp comes'],
      }),
    },
    Bombs: deep({ mostBombs: [0, 9], blastRange: [2, 12], fuseTicks: [30, 360], flameTicks: [12, 90], chainTicks: [1, 30], kickSpeed: [60, 320] }),
    'Light and noise': { isDark: SWITCH, lampRadius: [2, 14], torchRadius: [1, 8], ...deep({ digNoise: [0, 24], blastNoise: [0, 40] }) },
    // An expedition's floor must need thought and never a guess, which leaves its gems and mines little room to move.
    Floors: {
      ...ramps({ width: [40, 64], height: [28, 44], gems: [1, isExpedition ? 12 : 24], traps: [0, 12], torches: [0, 16] }),
      buriedGemPercent: [0, 100], quotaPercent: [isExpedition ? 66 : 10, 100, 'of the gems must be collected'],
      ...deep({ boulders: [0, 16] }),
    },
    Shop: deep({ pricePercent: [0, 300], healPrice: [0, 60] }),
  };
}

const [GEM] = animations.GEMS;
// biome-ignore format: a table reads best in rows
const PICTURES: Partial<Record<TileName, AnimationRef>> = {
  rock: animations.BOULDERS.whole, crackedRock: animations.BOULDERS.cracked, spikes: animations.SPIKES, rails: animations.RAILS,
  gem: GEM.loose, buriedGem: GEM.buried, crackedGem: animations.CRACKED_GEM, hoard: animations.TREASURE.hoard,
  richGem: animations.TREASURE.rich, buriedRichGem: animations.TREASURE['buried-rich'], crackedRichGem: animations.TREASURE['cracked-rich'],
  ringA: animations.RING_ANIMATIONS[0], ringB: animations.RING_ANIMATIONS[1], ringC: animations.RING_ANIMATIONS[2],
  torch: animations.TORCHES.standing, snuffedTorch: animations.TORCHES['torch-out'], looseTorch: animations.TORCHES['torch-loose'],
  hatch: animations.HATCH.shut, openHatch: animations.HATCH.open,
};

function brushes({ isExpedition }: DescentRules): Brush[] {
  const tiles = TILES.kinds
    .filter((kind) => !kind.isPassing)
    .map(({ symbol, name, joins }) => ({
      symbol,
      name,
      note: describeTile(name).lore,
      planes: joins,
      picture: PICTURES[name],
    }));
  const mine = { symbol: MINE_SYMBOL, name: 'mine', planes: [WALL_PLANE], picture: animations.GEAR.mine };
  const miner = {
    symbol: MINER_SYMBOL,
    name: 'miner',
    picture: animations.MINER_ANIMATIONS.idle[2],
    isUnique: true,
  };
  const monsters = MONSTERS.map(({ symbol, name }, row) => ({
    symbol,
    name,
    note: describe('monster', { name }).lore,
    picture: animations.MONSTER_ANIMATIONS[row].idle,
  }));
  return [...tiles, ...(isExpedition ? [mine] : []), miner, ...monsters];
}

export const WORKSHOP_SUPPORT: WorkshopSupport<DescentRules> = {
  sliders,
  // Speeds are in pixels a second.
  unitSpeed: () => 16,
  painter: (rules) => ({
    brushes: brushes(rules),
    terrain: BIOME_STYLES[biomeAt(rules.firstDepth).name].terrain,
    isResizable: true,
    options: ['depth'],
  }),
  terrains: Object.values(BIOME_STYLES).map(({ terrain }) => terrain),
};
