// What a tile table must be true to, so that the proof of a floor holds however the floor is dug and blasted.

import { quote } from '../../../../core/input-error.ts';
import type { ContentFaults } from '../../../../engine/content/faults.ts';
import type { Tile, TileRow } from './tiles.ts';

type Needs = Partial<Record<keyof TileRow, boolean>>;
type Report = (field: string, cause: string) => void;

const PLAIN: Needs = { rolls: false, money: false, isVaultWall: false, isSecret: false };
const LASTING: Needs = { ...PLAIN, isRing: false, holdsRelic: false, crumblesInto: false };
const OPEN: Needs = { ...LASTING, solid: false, harmful: false, worth: false, blastedInto: false };
const WALL: Needs = { ...LASTING, off: false, solid: true, worth: false };
const DIGGABLE: Needs = { ...WALL, digsInto: true };
const UNBREAKABLE: Needs = { ...WALL, digsInto: false, blastedInto: false };

/** For the tiles that the rules place or rely on: the fields that must be set, and those that must not. */
const NEEDS: Partial<Record<keyof typeof Tile, Needs>> = {
  floor: { ...OPEN, off: false, isSlippery: false, givesLight: false },
  bedrock: { ...UNBREAKABLE, low: false, givesLight: false },
  dirt: { ...DIGGABLE, low: false, blastedInto: true, givesLight: false },
  rock: DIGGABLE,
  block: UNBREAKABLE,
  buriedGem: { ...DIGGABLE, worth: true },
  buriedRichGem: { ...DIGGABLE, worth: true },
  gem: { ...LASTING, off: false, solid: false, worth: true },
  spikes: { ...LASTING, worth: false },
  rails: OPEN,
  torch: OPEN,
  snuffedTorch: { ...OPEN, givesLight: false },
  looseTorch: OPEN,
  hatch: { ...OPEN, off: false, givesLight: false },
  openHatch: { ...OPEN, off: false, givesLight: false },
};

/** If the first field is set, the second must be set, or must not be. */
const IMPLIED: readonly (readonly [keyof TileRow, keyof TileRow, boolean])[] = [
  ['low', 'solid', true],
  ['digsInto', 'solid', true],
  ['crumblesInto', 'solid', true],
  ['crumblesInto', 'digsInto', false],
  ['crumblesInto', 'blastedInto', false],
  ['swallows', 'harmful', true],
  ['harmful', 'solid', false],
  ['worth', 'harmful', false],
  ['worth', 'givesLight', false],
  ['isGround', 'worth', false],
  ['rolls', 'digsInto', true],
  ['rolls', 'worth', false],
  ['isSecret', 'digsInto', true],
  ['isVaultWall', 'solid', true],
  ...(['digsInto', 'blastedInto', 'crumblesInto'] as const).map(
    (field) => ['isVaultWall', field, false] as const,
  ),
  ...(['solid', 'harmful', 'worth', 'givesLight', 'isGround', 'isRing', 'holdsRelic'] as const).map(
    (field) => ['money', field, false] as const,
  ),
  ...(['solid', 'harmful', 'worth', 'givesLight', 'isGround', 'isRing'] as const).map(
    (field) => ['holdsRelic', field, false] as const,
  ),
  ...(['solid', 'harmful', 'worth', 'blastedInto', 'givesLight', 'isGround'] as const).map(
    (field) => ['isRing', field, false] as const,
  ),
];

/** Whether a floor may simply be given more of it. Rings come in pairs, and a floor has one hatch. */
export function isPlaceable({ name, isRing, crumblesInto }: TileRow): boolean {
  return !isRing && !crumblesInto && !['block', 'hatch', 'openHatch'].includes(name);
}

export const NOT_PLACEABLE = 'it cannot be a ring, a hatch, the block or rubble';

function checkFields(row: TileRow, report: Report): void {
  const needs = Object.hasOwn(NEEDS, row.name) ? NEEDS[row.name as keyof typeof Tile] : {};
  for (const [field, isSet] of Object.entries(needs ?? {})) {
    if (Boolean(row[field as keyof TileRow]) !== isSet)
      report(field, `the rules need this tile ${isSet ? 'with' : 'without'} it; add a tile that is like it`);
  }
  for (const [field, other, isSet] of IMPLIED) {
    if (row[field] && Boolean(row[other]) !== isSet)
      report(field, `it ${isSet ? 'needs' : 'cannot go with'} ${quote(other)}`);
  }
  if (row.worth && row.solid && !row.digsInto && !row.crumblesInto)
    report('worth', 'no pick could get it out: give "digsInto"');
  if (Object.keys(row.scatter).length > 0 && !isPlaceable(row)) report('scatter', NOT_PLACEABLE);
  const isSeen = row.look.sprite || row.look.terrain !== 'floor' || row.name === 'floor' || row.crumblesInto;
  if (row.look.terrain === 'dirt' && !row.look.sprite && row.name !== 'dirt')
    report('look', 'it would pass for dirt, and mislead whoever counts mines: give it a "sprite"');
  if (!isSeen) report('look', 'it would be invisible: give it a "sprite" or a "terrain"');
}

/** A way that could be dug stays one, and a gem keeps its worth. */
function checkChanges(row: TileRow, byName: ReadonlyMap<string, TileRow>, report: Report): void {
  for (const field of ['digsInto', 'blastedInto', 'crumblesInto'] as const) {
    const into = byName.get(row[field] ?? '');
    if (!into) continue;
    const isRubble = field === 'blastedInto' && into.crumblesInto;
    if (isRubble && !row.solid)
      report(field, 'only a solid tile can leave rubble, or it would bury the miner');
    else if (!isRubble && !isPlaceable(into)) report(field, NOT_PLACEABLE);
    else if (into.solid && !row.solid) report(field, 'an open tile cannot turn solid');
    else if (!isRubble && (into.solid ? !into.digsInto : into.harmful))
      report(field, `${quote(into.name)} would bar a way that was proved open`);
    else if (into.worth < row.worth)
      report(field, `${quote(into.name)} is worth less, so the quota could be lost`);
    else if (row.name === 'dirt' && field === 'digsInto' && into.solid)
      report(field, 'dirt must open at one dig, to show its number');
  }
  let dug: TileRow | undefined = row;
  for (let digs = 0; dug && digs <= byName.size; digs++) dug = byName.get(dug.digsInto ?? '');
  if (dug) report('digsInto', 'digging it never ends');
}

/** What rolls replaces the tile that it stops on or sinks into, which must be no loss. */
function checkRolling({ rolls }: TileRow, byName: ReadonlyMap<string, TileRow>, report: Report): void {
  if (rolls?.over.length === 0) report('rolls.over', 'it needs a tile to roll over');
  for (const field of ['over', 'fills'] as const) {
    for (const tile of rolls?.[field].flatMap((name) => byName.get(name) ?? []) ?? []) {
      const isBare = isPlaceable(tile) && !tile.solid && !tile.worth;
      if (field === 'over' && (!isBare || !tile.isGround || tile.harmful))
        report('rolls.over', `${quote(tile.name)} is not plain ground`);
      else if (!isBare) report('rolls.fills', `${quote(tile.name)} is solid, or the floor needs it`);
    }
  }
}

export function checkTiles(rows: readonly TileRow[], faults: ContentFaults): void {
  const byName = new Map(rows.map((row) => [row.name, row]));
  for (const row of rows) {
    const report: Report = (field, cause) => faults.addInRow('tiles', row.name, field, cause);
    checkFields(row, report);
    checkChanges(row, byName, report);
    checkRolling(row, byName, report);
  }
}
