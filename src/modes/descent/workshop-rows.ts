// What the workshop's Content tab must be told about Descent's rows, beyond their schemas.
import type { Content, Row } from '../../engine/content/content.ts';
import { type Meeting, type RowSupport, roomAround } from '../workshop.ts';
import { CAUSE_NAMES } from './sim/mechanics/causes.ts';
import { tablesOf } from './sim/tables/compile.ts';
import { OWN_TABLES } from './sim/tables/own.ts';
import { isPlaceable } from './sim/tables/tile-checks.ts';
import { Tile, type TileRow } from './sim/tables/tiles.ts';
import { pictureOfTile } from './view/journal.ts';

function dealt(table: string, { unlockedBy: _, ...row }: Row, tables: Content['tables']): Row {
  const inEachBiome = (amount: number) => Object.fromEntries(tables.biomes.map(({ name }) => [name, amount]));
  const isEmpty = (amounts: unknown): boolean => !Object.values(amounts ?? {}).some(Boolean);
  if (table === 'monsters' && isEmpty(row.frequency) && !row.haunts && !row.guards && !row.fight)
    return { ...row, frequency: inEachBiome(2) };
  if (table !== 'tiles') return row;
  // It has words of its own now. Many more gems would fill the quota with no deduction.
  const { entry: __, ...tile } = row;
  const amount = Number(row.worth ?? 0) > 1 ? 0 : row.worth ? 1 : 4;
  return isEmpty(row.scatter) && amount && isPlaceable(row as TileRow)
    ? { ...tile, scatter: inEachBiome(amount) }
    : tile;
}

function meet(table: string, name: string, content: Content): Meeting | undefined {
  const { monsters, tiles, relics, pairs, kits, biomes, moods, ranks } = tablesOf(content);
  const [floor, wall, dirt, rock, gem, hatch, torch] = [
    Tile.floor,
    Tile.bedrock,
    Tile.dirt,
    Tile.rock,
    Tile.gem,
    Tile.hatch,
    Tile.torch,
  ].map((tile) => tiles.kinds[tile].symbol);
  const foe = (monsters.find(({ off }) => !off) ?? monsters[0]).symbol;
  const room = (...middle: string[]): string[] =>
    roomAround(middle, { floor, wall, start: '@', corners: [torch, gem, torch, hatch] });
  const playground = room(
    dirt + dirt + floor + floor,
    dirt + rock + floor + foe,
    dirt + dirt + floor + floor,
  );
  const find = <Kind extends { name: string }>(rows: readonly Kind[] = []) =>
    rows.find((row) => row.name === name);
  const [monster, tile, kit, vault] = [
    find(monsters),
    find(tiles.kinds),
    find(kits),
    find(content.maps.vaults),
  ];

  const guardian =
    table === 'lairs' ? monsters.find(({ fight }) => fight?.room === name) : table === 'monsters' && monster;
  const lair = guardian && content.maps.lairs?.find((map) => map.name === guardian.fight?.room);
  if (guardian && lair)
    return {
      note: 'In its lair.',
      rows: lair.text
        .trim()
        .replaceAll('?', () => guardian.symbol)
        .split(/\s*\n\s*/),
    };
  if (table === 'monsters' && monster)
    return { note: 'In a small cave, a few steps away.', rows: room(floor + monster.symbol) };
  if (table === 'tiles' && tile && !tile.isPassing)
    return { note: 'In a small cave, a step away.', rows: room(tile.symbol + floor + floor + tile.symbol) };
  if (table === 'kits' && kit && !kit.off)
    return { note: 'You start with it.', rows: playground, options: { kit: name } };
  const inHand = table === 'pairs' ? find(pairs)?.relics : table === 'relics' && find(relics) && [name];
  if (inHand) {
    const first = kits.findIndex(({ off }) => !off);
    const holders = content.tables.kits.with(first, { ...content.tables.kits[first], relics: inHand });
    return {
      note: 'You start with it in hand.',
      rows: playground,
      content: { ...content, tables: { ...content.tables, kits: holders } },
    };
  }
  if (table === 'biomes' && find(biomes)) {
    const floors = [{ generate: { biome: name, depth: find(biomes)?.firstDepth ?? 1 } }];
    return {
      note: 'On a floor of its own.',
      content: { ...content, campaign: { path: 'its floor', floors } },
    };
  }
  if (table === 'moods' && find(moods) && !find(moods)?.off)
    return { note: 'On every floor.', options: { mood: name } };
  if (table === 'ranks' && find(ranks))
    return {
      note: 'With the ranks before it.',
      options: { rank: String(1 + ranks.findIndex((rank) => rank.name === name)) },
    };
  if (table === 'rewards') {
    const alone = content.tables.rewards.map((row) => ({ ...row, off: row.name !== name }));
    return {
      note: 'On the sign of a hatch, on the first floor.',
      content: { ...content, campaign: undefined, tables: { ...content.tables, rewards: alone } },
    };
  }
  if (table !== 'vaults' || !vault) return undefined;
  // Its mines are dealt, or its wall is found, only by the generator.
  if (find(tablesOf(content).vaults)?.kind !== 'open') {
    const campaign = { path: 'its floor', floors: [{ generate: { vault: name } }] };
    return { note: 'On a floor of its own.', content: { ...content, campaign } };
  }
  const lines = vault.text
    .toLowerCase()
    .split('\n')
    .map((line) => line.trim().replaceAll('?', foe));
  return { note: 'You start beside it.', rows: room(...lines.filter((line) => line && !line.includes(':'))) };
}

export const ROW_SUPPORT: RowSupport = {
  reservedNames: CAUSE_NAMES,
  dealt,
  meet,
  pictureOf(table, { look }) {
    const { terrain = 'floor' } = (look ?? {}) as Partial<TileRow['look']>;
    const tile = OWN_TABLES.tiles.kinds.findIndex((kind) => kind.look.terrain === terrain);
    if (table !== 'tiles' || tile < 0) return undefined;
    return terrain === 'floor'
      ? { sheet: OWN_TABLES.biomes[0].look.sheet, animation: 'floor' }
      : pictureOfTile(OWN_TABLES, tile).picture;
  },
};
