import { fault } from '../../../../core/fault.ts';
import { InputError } from '../../../../core/input-error.ts';
import { percentOf } from '../../../../core/numbers.ts';
import { createRandom, type Random, shuffle } from '../../../../core/random.ts';
import { cellsWhere, type Grid } from '../../../../grid/grid.ts';
import type { FloorRules } from '../rule-types.ts';
import { biomeAt } from '../tables/biomes.ts';
import { Tile } from '../tables/tiles.ts';
import type { Tables } from '../world.ts';
import { bedrockBlobs, blobs, joinPockets, raiseBedrock, walledIn } from './carve.ts';
import type { Level } from './level.ts';
import { isClearing, isFar, pick, place, placeGems, placeTorches, SPACING } from './placement.ts';
import { frequenciesAt } from './populate.ts';

const MOST_TRIES = 100;
const SOLID_PERCENT = 50;
const LEAST_OPEN_PERCENT = 35;

/** The one cave of the classic rules. The same rules and seed always give the same, and every gem can be reached. */
export function generateCave(tables: Tables, rules: FloorRules, seed: string): Level {
  const random = createRandom(seed);
  const size = { width: rules.width[0], height: rules.height[0] };
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const map = walledIn(blobs(size, random, () => SOLID_PERCENT));
    const bedrock = bedrockBlobs(size, random);
    // Tunnels are dug before the outcrops rise, so nothing can be in their way.
    joinPockets(map);
    raiseBedrock(map, bedrock);
    const level = furnish(tables, map, rules, random);
    if (level) return level;
  }
  throw new InputError(fault('setup-no-cave', { width: size.width, height: size.height }));
}

/** Undefined if the cave is too cramped. */
function furnish(tables: Tables, map: Grid, rules: FloorRules, random: Random): Level | undefined {
  const inClearing = (cell: number): boolean => isClearing(map, cell);
  const openCount = cellsWhere(map, (cell) => tables.tiles.open[map.cells[cell]] === 1).length;
  const clearings = cellsWhere(map, inClearing);
  if (openCount < percentOf(map.cells.length, LEAST_OPEN_PERCENT) || clearings.length === 0) return undefined;
  const site = { tables, map, random, start: shuffle(random, clearings)[0] };
  // These draws place nothing. They use up random numbers, and without them every seed would give another cave.
  const skipDraw = (distance: number): unknown =>
    pick(site, 0, 0, (cell) => inClearing(cell) && isFar(site, cell, distance));

  skipDraw(5);
  skipDraw(12);
  if (!place(site, Tile.spikes, rules.traps[0], SPACING.trap, inClearing)) return undefined;
  skipDraw(0);
  if (!placeGems(site, rules.gems[0], rules.buriedGemPercent)) return undefined;
  placeTorches(site, rules.torches[0]);

  // All are the commonest monster of an expedition's first floor.
  const frequencies = frequenciesAt(tables, biomeAt(tables.biomes, 1), 1);
  const kind = frequencies.indexOf(Math.max(1, ...frequencies));
  const count = kind < 0 ? 0 : Math.round(openCount / rules.openCellsPerMonster[0]);
  const canSpawn = (cell: number): boolean =>
    map.cells[cell] === Tile.floor && isFar(site, cell, rules.monsterStartDistance);
  const monsters = pick(site, count, SPACING.monster, canSpawn).map((cell) => ({ cell, kind }));
  return monsters.length === count ? { map, start: site.start, mines: [], monsters } : undefined;
}
