import { wrap } from '../../core/numbers.ts';
import { checkWhole } from '../checks.ts';
import type { Size } from '../grid.ts';
import { type Legend, readPicture } from '../picture.ts';
import { type Area, setCell } from '../slice.ts';

/** A prefabricated room. Its values go row by row, and null leaves the map's own cell as it is. */
export interface Vault extends Size {
  readonly values: readonly (number | null)[];
}

export function parseVault(text: string, legend: Legend<number | null>): Vault {
  return readPicture(text, legend);
}

function rearranged(vault: Vault, size: Size, sourceOf: (x: number, y: number) => number): Vault {
  const { width, height } = size;
  const values = vault.values.map(
    (_, cell) => vault.values[sourceOf(cell % width, Math.floor(cell / width))],
  );
  return { width, height, values };
}

/** A copy turned clockwise, or anticlockwise for a negative number. */
export function rotateVault(vault: Vault, quarterTurns = 1): Vault {
  checkWhole('quarterTurns', quarterTurns, -Infinity);
  let turned = vault;
  for (let left = wrap(quarterTurns, 4); left > 0; left--) {
    const { width, height } = turned;
    turned = rearranged(turned, { width: height, height: width }, (x, y) => (height - 1 - x) * width + y);
  }
  return turned;
}

/** A copy with left and right swapped. */
export function reflectVault(vault: Vault): Vault {
  return rearranged(vault, vault, (x, y) => y * vault.width + vault.width - 1 - x);
}

/** Draws a vault with its top left at x,y. What falls outside the area is left out. */
export function drawVault(area: Area, vault: Vault, x: number, y: number): void {
  checkWhole('x', x, -Infinity);
  checkWhole('y', y, -Infinity);
  vault.values.forEach((value, cell) => {
    if (value !== null) setCell(area, x + (cell % vault.width), y + Math.floor(cell / vault.width), value);
  });
}
