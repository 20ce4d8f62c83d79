import { SOUTH } from '../../grid/grid.ts';
import { type Brush, type Sliders, SWITCH, type WorkshopSupport } from '../workshop.ts';
import { prizesNeedingGuess } from './sim/generation/guesses.ts';
import { MINE_SYMBOL, MINER_SYMBOL, RISKY_HATCH_SYMBOL, readLevel } from './sim/level-file.ts';
import type { DescentRules } from './sim/rule-types.ts';
import { biomeAt } from './sim/tables/biomes.ts';
import { tablesOf } from './sim/tables/compile.ts';
import { OWN_CONTENT, OWN_TABLES } from './sim/tables/own.ts';
import { WALL_PLANE } from './sim/tables/tiles.ts';
import type { Tables } from './sim/world.ts';
import { GEAR, SIGNS } from './view/animations.ts';
import { looksOf } from './view/looks/looks.ts';
import { describe, describeTile } from './view/words.ts';
import { ROW_SUPPORT } from './workshop-rows.ts';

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
    Shop: deep({ pricePercent: [0, 300], healPrice: [0, 60], rerollPrice: [0, 30] }),
  };
}

function brushes({ isExpedition, kit }: DescentRules, tables: Tables): Brush[] {
  const looks = looksOf(tables);
  const tiles = tables.tiles.kinds.flatMap(({ symbol, name, joins, isPassing, off }, tile) => {
    const note = describeTile(tables.tiles, tile).lore;
    return isPassing || off
      ? []
      : { symbol, name, note, planes: joins, picture: looks.tiles[tile].animations.at(0) };
  });
  const mine = { symbol: MINE_SYMBOL, name: 'mine', planes: [WALL_PLANE], picture: GEAR.mine };
  const riskyHatch = { symbol: RISKY_HATCH_SYMBOL, name: 'risky hatch', picture: SIGNS.risky };
  const miner = {
    symbol: MINER_SYMBOL,
    name: 'miner',
    picture: looks.heroes[kit].idle[SOUTH],
    isUnique: true,
  };
  const monsters = tables.monsters.flatMap((monster, kind) => {
    const { symbol, name, off } = monster;
    return off
      ? []
      : { symbol, name, note: describe('monster', monster).lore, picture: looks.monsters[kind].idle };
  });
  return [...tiles, ...(isExpedition ? [mine, riskyHatch] : []), miner, ...monsters];
}

export const WORKSHOP_SUPPORT: WorkshopSupport<DescentRules> = {
  sliders,
  // Speeds are in pixels a second.
  unitSpeed: () => 16,
  painter(rules, content) {
    const tables = tablesOf(content ?? OWN_CONTENT);
    const biome = tables.biomes.indexOf(biomeAt(tables.biomes, rules.firstDepth));
    const { terrain } = looksOf(tables).biomes[biome];
    return {
      brushes: brushes(rules, tables),
      terrain,
      isResizable: true,
      options: rules.isExpedition ? ['depth', 'mood'] : ['depth'],
      findGuesses: rules.isExpedition
        ? (picture) => prizesNeedingGuess(tables.tiles, readLevel(tables, picture))
        : undefined,
    };
  },
  campaign: { hasStories: true, hasShops: true },
  rows: ROW_SUPPORT,
  terrains: looksOf(OWN_TABLES).biomes.map(({ terrain }) => terrain),
};
