// Reads content/descent/vaults/NAME.txt: an optional line `biomes: loam, forge`, and then a picture in the symbols of
// a level file, where `?` is a monster of the floor's own.

import { printable, quote } from '../../../../core/input-error.ts';
import { mapPath, type TextMap } from '../../../../engine/content/content.ts';
import type { ContentFaults } from '../../../../engine/content/faults.ts';
import type { Vault } from '../../../../grid/generation/vault.ts';
import { edgeDistance } from '../../../../grid/grid.ts';
import type { Biome } from './biomes.ts';
import type { MonsterStats } from './monster-kind.ts';
import { isPlaceable } from './tile-checks.ts';
import { type DescentTiles, Tile } from './tiles.ts';

/** In a vault's values: a monster of the floor's own. A monster of one kind is FIRST_KIND plus its row. */
export const ANY_MONSTER = 255;
export const FIRST_KIND = 256;
const LONGEST_SIDE = 16;
const MOST_MONSTERS = 12;

export interface VaultRow extends Vault {
  readonly name: string;
  /** 1 for each biome that it is found in. Undefined for all. */
  readonly biomes: Record<string, number> | undefined;
  /** It holds a tile that is off. */
  readonly off: boolean;
  readonly values: readonly number[];
}

interface Rows {
  readonly tiles: DescentTiles;
  readonly monsters: readonly MonsterStats[];
  readonly biomes: readonly Biome[];
}

type Report = (cause: string, place?: string) => void;

function legendOf({ tiles, monsters }: Rows): Map<string, number> {
  return new Map([
    ...tiles.kinds.flatMap((kind, tile) => (isPlaceable(kind) ? [[kind.symbol, tile] as const] : [])),
    ...monsters.map(({ symbol, off }, kind) => [symbol, off ? ANY_MONSTER : FIRST_KIND + kind] as const),
    ['?', ANY_MONSTER],
  ]);
}

function readBiomes(line: string, biomes: readonly Biome[], report: Report): VaultRow['biomes'] {
  const [key, list] = line.split(/:(.*)/);
  if (key.trim() !== 'biomes') report(`there is no setting ${quote(key)}; the only one is "biomes"`);
  const typed = list.split(/[\s,]+/).filter(Boolean);
  const named = typed.flatMap((name) => {
    const biome = biomes.find((other) => other.name.toLowerCase() === name);
    if (!biome) report(`no biome is called ${quote(name)}`);
    return biome ? [[biome.name, 1]] : [];
  });
  return Object.fromEntries(named);
}

export function readVault({ name, text }: TextMap, rows: Rows, faults: ContentFaults): VaultRow | undefined {
  const report: Report = (cause, place = '') =>
    faults.add(printable(mapPath('descent', 'vaults', name)) + place, cause);
  const lines = text
    .split(/\r\n?|\n/)
    .map((raw, index) => ({
      text: raw.trim().toLowerCase(),
      place: `:${index + 1}`,
      indent: raw.search(/\S/),
    }))
    .filter((line) => line.text !== '');
  const [setting, second] = lines.filter((line) => line.text.includes(':'));
  if (second) report('a vault has one setting at most', second.place);
  const biomes = setting && readBiomes(setting.text, rows.biomes, (cause) => report(cause, setting.place));

  const picture = lines.filter((line) => !line.text.includes(':'));
  const size = { width: picture[0]?.text.length ?? 0, height: picture.length };
  const ragged = picture.find((line) => line.text.length !== size.width);
  if (Math.min(size.width, size.height) < 3 || Math.max(size.width, size.height) > LONGEST_SIDE)
    return void report(
      `it is ${size.width} by ${size.height}; each side must be from 3 to ${LONGEST_SIDE} cells`,
    );
  if (ragged)
    return void report(
      `this row has ${ragged.text.length} cells, but the first has ${size.width}`,
      ragged.place,
    );

  const legend = legendOf(rows);
  const values = picture.flatMap((line, y) =>
    line.text.split('').map((symbol, x) => {
      const place = `${line.place}:${line.indent + x + 1}`;
      const value = legend.get(symbol);
      if (value === undefined) report(`a vault cannot hold ${quote(symbol)}`, place);
      else if (value !== Tile.floor && edgeDistance(size, y * size.width + x) === 0)
        report('its edge must be floor all round, so that it cannot block a passage', place);
      return value ?? Tile.floor;
    }),
  );
  if (values.filter((value) => value >= ANY_MONSTER).length > MOST_MONSTERS)
    report(`it may hold ${MOST_MONSTERS} monsters at most`);
  return { name, biomes, off: values.some((value) => rows.tiles.kinds[value]?.off), ...size, values };
}
