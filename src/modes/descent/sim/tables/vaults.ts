// Reads content/descent/vaults/NAME.txt: an optional line `biomes: loam, forge`, and then a picture in the symbols of
// a level file, where `?` is a monster of the floor's own, and `*` is dirt that mines are dealt into.

import { printable, quote } from '../../../../core/input-error.ts';
import { mapPath, type TextMap } from '../../../../engine/content/content.ts';
import type { ContentFaults } from '../../../../engine/content/faults.ts';
import type { Vault } from '../../../../grid/generation/vault.ts';
import { edgeDistance, xOf, yOf } from '../../../../grid/grid.ts';
import type { Biome } from './biomes.ts';
import type { MonsterStats } from './monster-kind.ts';
import { isPlaceable } from './tile-checks.ts';
import { type DescentTiles, Tile } from './tiles.ts';
import { findSealedVaults } from './vault-walls.ts';

/** In a vault's values: a monster of the floor's own. A monster of one kind is FIRST_KIND plus its row. */
export const ANY_MONSTER = 255;
export const FIRST_KIND = 256;
/** In a vault's values: the dirt of a sealed vault's seam. */
export const SEAM = -1;
const LONGEST_SIDE = 16;
const MOST_MONSTERS = 12;

/** A sealed vault has a seam, and a hidden one has a cracked wall in its edge. A floor has one of each at most. */
export const VAULT_KINDS = ['open', 'sealed', 'hidden'] as const;
export type VaultKind = (typeof VAULT_KINDS)[number];

export interface VaultRow extends Vault {
  readonly name: string;
  readonly kind: VaultKind;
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

type Picture = Pick<VaultRow, 'width' | 'height' | 'values'>;
type Report = (cause: string, place?: string) => void;
type ReportAt = (part: number, cause: string) => void;

function legendOf({ tiles, monsters }: Rows): Map<string, number> {
  return new Map([
    ...tiles.kinds.flatMap((kind, tile) => (isPlaceable(kind) ? [[kind.symbol, tile] as const] : [])),
    ...monsters.map(
      ({ symbol, off, fight }, kind) => [symbol, off || fight ? ANY_MONSTER : FIRST_KIND + kind] as const,
    ),
    ['?', ANY_MONSTER],
    ['*', SEAM],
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
  const reportAt: ReportAt = (part, cause) => {
    const line = picture[yOf(size, part)];
    report(cause, `${line.place}:${line.indent + xOf(size, part) + 1}`);
  };
  const symbols = picture.flatMap((line) => line.text.split(''));
  const unknown = [...symbols.keys()].filter((part) => !legend.has(symbols[part]));
  for (const part of unknown) reportAt(part, `a vault cannot hold ${quote(symbols[part])}`);
  if (unknown.length > 0) return undefined;
  const vault = { ...size, values: symbols.map((symbol) => legend.get(symbol) as number) };
  const { tiles } = rows;
  const { values } = vault;
  const hasDoor = values.some(
    (value, part) => tiles.kinds[value]?.isSecret && edgeDistance(size, part) === 0,
  );
  const kind = hasDoor ? 'hidden' : values.includes(SEAM) ? 'sealed' : 'open';
  if (kind === 'hidden') checkHidden(vault, tiles, reportAt);
  else checkEdge(vault, reportAt);
  if (kind === 'sealed') checkSealed(vault, tiles, reportAt, report);
  if (kind !== 'open') checkOptional(vault, tiles, kind, reportAt);
  if (values.filter((value) => value >= ANY_MONSTER).length > MOST_MONSTERS)
    report(`it may hold ${MOST_MONSTERS} monsters at most`);
  return { name, kind, biomes, off: values.some((value) => tiles.kinds[value]?.off), ...vault };
}

const edgeOf = (vault: Picture): number[] =>
  [...vault.values.keys()].filter((part) => edgeDistance(vault, part) === 0);

function checkEdge(vault: Picture, reportAt: ReportAt): void {
  for (const part of edgeOf(vault).filter((part) => vault.values[part] !== Tile.floor))
    reportAt(part, 'its edge must be floor all round, so that it cannot block a passage');
}

function checkHidden(vault: Picture, tiles: DescentTiles, reportAt: ReportAt): void {
  const gaps = edgeOf(vault).filter((part) => vault.values[part] !== Tile.bedrock);
  const isCorner = (part: number): boolean =>
    xOf(vault, part) % (vault.width - 1) === 0 && yOf(vault, part) % (vault.height - 1) === 0;
  const door = gaps.find((part) => tiles.kinds[vault.values[part]]?.isSecret && !isCorner(part));
  for (const part of gaps.filter((part) => part !== door))
    reportAt(part, 'the edge of a hidden room must be bedrock, but for one cracked wall in a side');
}

/** A player need never enter it, so it holds nothing that the floor counts. */
function checkOptional(vault: Picture, tiles: DescentTiles, kind: VaultKind, reportAt: ReportAt): void {
  for (const [part, value] of vault.values.entries()) {
    if (value >= ANY_MONSTER || tiles.hasGem[value])
      reportAt(part, `a ${kind} vault holds no gem or monster`);
    else if (value === SEAM && kind === 'hidden') reportAt(part, 'a hidden vault holds no mine');
  }
}

function checkSealed(vault: Picture, tiles: DescentTiles, reportAt: ReportAt, report: Report): void {
  const { width, height, values } = vault;
  const cells = Uint8Array.from(values, (value) => (tiles.kinds[value] ? value : Tile.dirt));
  const insides = findSealedVaults(tiles, { width, height, cells });
  const treasures = [...values.keys()].filter((part) => tiles.treasure[values[part]]);
  if (treasures.length === 0) report('a sealed vault needs a relic or money behind its seam');
  const inside = insides.find((parts) => parts.includes(treasures[0])) ?? [];
  const isAstray = (part: number): boolean => !inside.includes(part) || edgeDistance(vault, part) < 2;
  const stray = values.findIndex(
    (value, part) => (value === SEAM || tiles.treasure[value]) && isAstray(part),
  );
  if (treasures.length > 0 && stray >= 0)
    reportAt(
      stray,
      'its seam and treasure must lie together between vault walls, two cells or more from its edge',
    );
}
