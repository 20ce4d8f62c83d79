// Turns Descent's content into the tables that a world plays with, and names whatever is wrong with it.

import { quote } from '../../../../core/input-error.ts';
import type { Content, ContentFormat } from '../../../../engine/content/content.ts';
import { ContentFaults } from '../../../../engine/content/faults.ts';
import { readContent } from '../../../../engine/content/read-content.ts';
import { symbolClashes } from '../../../../engine/content/symbols.ts';
import { schemaFor } from '../components.ts';
import { CONTENT_FILES } from '../content-files.ts';
import { CAUSE_NAMES } from '../mechanics/causes.ts';
import type { Tables } from '../world.ts';
import { BIOME_ROW } from './biomes.ts';
import { FLOOR_SETTINGS } from './campaign.ts';
import { KIT_ROW } from './kits.ts';
import { readLairs } from './lairs.ts';
import { compileMonster, MONSTER_ROW } from './monsters.ts';
import { checkMoods, MOOD_ROW, RANK_ROW, REWARD_ROW } from './moods.ts';
import { PAIR_ROW } from './pairs.ts';
import { readCampaign } from './read-campaign.ts';
import { RELIC_ROW } from './relics.ts';
import { checkTiles, isPlaceable, NOT_PLACEABLE } from './tile-checks.ts';
import { compileTiles, TILE_ROW, Tile } from './tiles.ts';
import { readVault } from './vaults.ts';

export const FORMAT: ContentFormat = {
  mode: 'descent',
  tables: {
    monsters: MONSTER_ROW,
    relics: RELIC_ROW,
    tiles: TILE_ROW,
    biomes: BIOME_ROW,
    kits: KIT_ROW,
    moods: MOOD_ROW,
    rewards: REWARD_ROW,
    ranks: RANK_ROW,
    pairs: PAIR_ROW,
  },
  folders: ['vaults', 'lairs'],
  generate: FLOOR_SETTINGS,
};

export const OWN_CONTENT = readContent(FORMAT, CONTENT_FILES);

const SPARE_SYMBOLS = 'aefnpvxz123456789-)]}';

function readRows(content: Content, faults: ContentFaults) {
  return {
    tiles: faults.rows(content, 'tiles', TILE_ROW),
    monsters: faults.rows(content, 'monsters', MONSTER_ROW),
    relics: faults.rows(content, 'relics', RELIC_ROW),
    biomes: faults.rows(content, 'biomes', BIOME_ROW),
    kits: faults.rows(content, 'kits', KIT_ROW),
    moods: faults.rows(content, 'moods', MOOD_ROW),
    rewards: faults.rows(content, 'rewards', REWARD_ROW),
    ranks: faults.rows(content, 'ranks', RANK_ROW),
    pairs: faults.rows(content, 'pairs', PAIR_ROW),
  };
}

type Rows = ReturnType<typeof readRows>;

/** A row that has a fault of its own still counts as there, so that one slip is reported once. */
function checkReferences({ tables }: Content, rows: Rows, faults: ContentFaults): void {
  const refer = (
    from: keyof Rows,
    row: string,
    field: string,
    to: keyof Rows,
    ...names: (string | undefined)[]
  ) => {
    for (const name of names) {
      if (name !== undefined && !tables[to]?.some((other) => other.name === name))
        faults.addInRow(from, row, field, `no row of ${to}.json is called ${quote(name)}`);
    }
  };
  const tileOf = (name?: string) => rows.tiles.find((tile) => tile.name === name);
  for (const tile of rows.tiles) {
    for (const field of ['digsInto', 'blastedInto', 'crumblesInto', 'entry'] as const)
      refer('tiles', tile.name, field, 'tiles', tile[field]);
    for (const field of ['over', 'fills'] as const)
      refer('tiles', tile.name, `rolls.${field}`, 'tiles', ...(tile.rolls?.[field] ?? []));
    refer('tiles', tile.name, 'scatter', 'biomes', ...Object.keys(tile.scatter));
  }
  for (const { name, drops, frequency, fight, haunts, guards } of rows.monsters) {
    refer('monsters', name, 'fight.reward', 'tiles', fight?.reward);
    if (fight && (haunts || guards))
      faults.addInRow('monsters', name, 'fight', 'it cannot go with "haunts" or "guards"');
    refer('monsters', name, 'drops', 'tiles', drops);
    refer('monsters', name, 'frequency', 'biomes', ...Object.keys(frequency));
    const loot = tileOf(drops);
    if (loot && (loot.solid || !loot.worth))
      faults.addInRow('monsters', name, 'drops', 'it must be a loose gem: open, and with a worth');
  }
  for (const { name, splitsInto } of rows.monsters) {
    refer('monsters', name, 'splitsInto', 'monsters', splitsInto);
    const half = rows.monsters.find((other) => other.name === splitsInto);
    if (half?.splitsInto || half?.guards || half?.fight)
      faults.addInRow('monsters', name, 'splitsInto', 'it must be a monster that neither splits nor guards');
  }
  for (const { name, pools, guardian, monsters = {} } of rows.biomes) {
    refer('biomes', name, 'guardian', 'monsters', guardian);
    if (rows.monsters.some((monster) => monster.name === guardian && !monster.fight))
      faults.addInRow('biomes', name, 'guardian', 'it must be a monster with a "fight"');
    refer('biomes', name, 'monsters', 'monsters', ...Object.keys(monsters));
    for (const [index, { tile }] of pools.entries()) {
      const filling = tileOf(tile);
      refer('biomes', name, `pools.${index}.tile`, 'tiles', tile);
      if (filling && !isPlaceable(filling))
        faults.addInRow('biomes', name, `pools.${index}.tile`, NOT_PLACEABLE);
    }
  }
  for (const { name, relics } of rows.kits) refer('kits', name, 'relics', 'relics', ...relics);
  for (const { name, relics } of rows.pairs) {
    refer('pairs', name, 'relics', 'relics', ...relics);
    if (new Set(relics).size !== 2)
      faults.addInRow('pairs', name, 'relics', 'it must name two different relics');
  }
}

/** A level file knows tiles and monsters by symbol. The journal and the causes of death know rows by name alone. */
function checkClashes(rows: Rows, faults: ContentFaults): void {
  const taken = [...rows.tiles, ...rows.monsters].map(({ symbol }) => symbol);
  const free = [...SPARE_SYMBOLS].filter((symbol) => !taken.includes(symbol)).slice(0, 8);
  const hint = free.length > 0 ? `; these are free: ${free.join(' ')}` : '';
  const { tiles, monsters } = rows;
  for (const { table, name, symbol, owner } of symbolClashes({ tiles, monsters }, OWN_CONTENT))
    faults.addInRow(table, name, 'symbol', `${quote(owner)} has ${quote(symbol)} too${hint}`);
  const names = new Map(CAUSE_NAMES.map((name) => [name, 'a cause of death']));
  for (const table of ['tiles', 'monsters', 'relics'] as const) {
    for (const row of rows[table]) {
      if (names.has(row.name)) faults.addInRow(table, row.name, 'name', `${names.get(row.name)} has it too`);
      names.set(row.name, `a row of ${table}.json`);
    }
  }
}

function checkEssentials({ tables }: Content, { kits }: Rows, faults: ContentFaults): void {
  for (const [name, tile] of Object.entries(Tile)) {
    if (tables.tiles?.[tile]?.name !== name)
      faults.addInRow('tiles', name, null, `it must be row ${tile + 1}`);
  }
  for (const table of ['biomes', 'kits']) {
    if (!tables[table]?.some(({ off }) => !off))
      faults.add(`content/descent/${table}.json`, 'every row is off, and a game needs one');
  }
  for (const { name } of kits) {
    if (name !== name.toLowerCase())
      faults.addInRow('kits', name, 'name', 'it must be in lower case, as links and commands give it');
  }
}

function compileTables(content: Content): Tables {
  const faults = new ContentFaults(FORMAT.mode);
  const rows = readRows(content, faults);
  checkEssentials(content, rows, faults);
  checkReferences(content, rows, faults);
  checkClashes(rows, faults);
  checkTiles(rows.tiles, faults);
  checkMoods(rows, content.tables.tiles?.map(({ name }) => name) ?? [], faults);
  // Vaults and levels are drawn in the rows' symbols, so they can be read only once the rows are sound.
  faults.throwIfAny();

  const { relics, pairs, biomes, kits, moods, rewards } = rows;
  const ranks = rows.ranks.filter(({ off }) => !off);
  const tiles = compileTiles(rows.tiles);
  const monsters = rows.monsters.map((row) => compileMonster(row, tiles));
  const vaults = (content.maps.vaults ?? []).flatMap(
    (map) => readVault(map, { tiles, monsters, biomes }, faults) ?? [],
  );
  const schema = schemaFor(relics.map(({ name }) => name));
  const tables = {
    schema,
    tiles,
    monsters,
    relics,
    pairs,
    kits,
    biomes,
    vaults,
    moods,
    rewards,
    ranks,
    lairs: [],
    pack: content.pack,
  };
  const lairs = readLairs(content.maps.lairs ?? [], { ...tables, campaign: undefined }, faults);
  const campaign =
    content.campaign && readCampaign(content.campaign, { ...tables, campaign: undefined }, faults);
  faults.throwIfAny();
  return { ...tables, lairs, campaign };
}

const compiled = new WeakMap<Content, Tables>();

/** Throws a ContentError that lists every fault. The same content always gives the same object. */
export function tablesOf(content: Content): Tables {
  const tables = compiled.get(content) ?? compileTables(content);
  compiled.set(content, tables);
  return tables;
}
