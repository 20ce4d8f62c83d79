import type { Content } from '../../engine/content/content.ts';
import { SOUTH } from '../../grid/grid.ts';
import type { Brush, Painter, WorkshopSupport } from '../workshop.ts';
import { Mood } from './sim/components.ts';
import { tablesOf } from './sim/content/compile.ts';
import { Marker } from './sim/generation/level.ts';
import { ITEM_SYMBOLS, MARKER_SYMBOLS, PLAYER_SYMBOL } from './sim/generation/level-file.ts';
import type { HeistRules } from './sim/rules.ts';
import type { HeistTables } from './sim/tables.ts';
import { Item, Plane, TILES, Tile } from './sim/tiles.ts';
import { GROUND, ICONS, MOODS, PLAYER, PROP_OF } from './view/animations.ts';
import { joins, Tint } from './view/floor/terrain.ts';
import { conditionLooksOf, conditionLore, fixtureLooksOf, fixtureLore } from './view/floor-looks.ts';
import { gearLore } from './view/gear-words.ts';
import { animationOfItem, gadgetLooksOf, gearLooksOf, guardLooksOf } from './view/looks.ts';
import { gadgetLore, guardLore, loreOf } from './view/words.ts';
import { ROW_SUPPORT } from './workshop-rows.ts';

/** The sheets of the ground are grey, and get their colour as they are drawn. */
function groundOf(tile: number): Brush['ground'] {
  if (tile === Tile.bedrock) return { picture: GROUND.rock, tint: Tint.deepRock };
  if (tile === Tile.rock) return { picture: GROUND.rock, tint: Tint.rock };
  if (joins(tile, Plane.masonry)) return { picture: GROUND.cap, tint: Tint.cap };
  if (tile === Tile.water) return { picture: GROUND.solid, tint: 0x2c5aa8 };
  return tile === Tile.flagstones
    ? { picture: GROUND.flags, tint: Tint.flags }
    : { picture: GROUND.cave, tint: Tint.cave };
}

function tileBrush(tile: number): Brush {
  const { symbol, name } = TILES.kinds[tile];
  const picture = PROP_OF[tile] ?? { [Tile.water]: GROUND.ripple, [Tile.masonry]: GROUND.face }[tile];
  const isUnique = tile === Tile.cage;
  return { symbol, name, note: loreOf(`heist-tile-${name}`).lore, ground: groundOf(tile), picture, isUnique };
}

// biome-ignore format: a table reads best in rows
const MARKER_BRUSHES: readonly Brush[] = [
  { symbol: MARKER_SYMBOLS[Marker.nap], name: 'asleep', note: 'The guard beside it starts asleep.', picture: MOODS[Mood.asleep].bubble },
  { symbol: MARKER_SYMBOLS[Marker.gaze], name: 'post', note: 'The guard beside it keeps a post, and looks this way.', picture: ICONS.seen },
  { symbol: MARKER_SYMBOLS[Marker.turn], name: 'endOfBeat', note: 'A guard in a straight line with it walks here and back.', picture: ICONS.steps },
];

function brushesOf(tables: HeistTables): Brush[] {
  const { guards, gadgets, gear } = tables;
  const tiles = new Set([Tile.floor, Tile.bedrock, ...TILES.kinds.keys()]);
  const items = (['food', 'key'] as const).map((name) => ({
    symbol: ITEM_SYMBOLS[Item[name]],
    name,
    note: loreOf(`heist-thing-${name}`).lore,
    picture: animationOfItem(tables, Item[name]),
  }));
  return [
    ...[...tiles].map(tileBrush),
    { symbol: PLAYER_SYMBOL, name: 'player', picture: PLAYER.idle[SOUTH], isUnique: true },
    ...guards.map((kind, row) => ({
      symbol: kind.symbol,
      name: kind.name,
      note: guardLore(kind).lore,
      picture: guardLooksOf(guards)[row].idle[SOUTH],
    })),
    ...MARKER_BRUSHES,
    ...items,
    ...tables.fixtures.map((fixture, row) => ({
      symbol: fixture.symbol,
      name: fixture.name,
      note: fixtureLore(fixture).lore,
      picture: fixtureLooksOf(tables.fixtures)[row].ready,
    })),
    ...tables.conditions.map((condition, row) => ({
      symbol: condition.symbol,
      name: condition.name,
      note: `For the whole floor, wherever it is put. ${conditionLore(condition).lore}`,
      picture: conditionLooksOf(tables.conditions)[row].emblem,
      isUnique: true,
    })),
    ...gadgets.map((gadget, row) => ({
      symbol: gadget.symbol,
      name: gadget.name,
      note: gadgetLore(gadget).lore,
      picture: gadgetLooksOf(gadgets)[row].picture,
    })),
    ...gear.map((piece, row) => ({
      symbol: piece.symbol,
      name: piece.name,
      note: gearLore(piece).lore,
      picture: gearLooksOf(gear)[row].picture,
    })),
  ];
}

function painter(_rules: HeistRules, content: Content | undefined): Painter {
  return { brushes: brushesOf(tablesOf(content as Content)), isResizable: true, options: ['depth'] };
}

// biome-ignore format: a table reads best in rows
export const WORKSHOP_SUPPORT: WorkshopSupport<HeistRules> = {
  sliders: () => ({
    Thief: { hearts: [1, 9], vaultTurns: [1, 20, 'between leaps'], earshot: [1, 12], extraCharges: [0, 3, 'for each gadget found'] },
    Guards: { guards: [1, 10], moreGuards: [0, 2, 'on each floor'], sleepPercent: [0, 60], huntTimePercent: [50, 150, 'lower is faster'],
              searchTurns: [1, 20], alarmTurns: [5, 60], specialists: [0, 5, 'kinds on each floor'] },
    Floors: { foodPercent: [0, 100],
              fixtures: [0, 4], conditionPercent: [0, 100, 'such as mist'], minerDigs: [0, 9, 'on each floor'], gearPercent: [0, 100] },
  }),
  painter,
  campaign: { hasStories: true },
  rows: ROW_SUPPORT,
};
