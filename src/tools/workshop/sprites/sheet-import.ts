import type { Sheet } from '../../../assets/sheet.ts';
import { MOST_FRAMES } from '../../../assets/sheet-json.ts';
import { stemOf } from '../../../assets/sheet-tags.ts';
import type { Size } from '../../../grid/grid.ts';

// Guesses how a stranger's sheet fits where one of the game's was.

/** `NAME_strip8.png` says how many there are. Otherwise: as they were, or squares, or else one picture. */
export function frameSizeOf(fileName: string, { width, height }: Size, old: Size): Size {
  const stated = Number(/strip(\d+)/i.exec(fileName)?.[1]);
  const guesses = [
    { width: width / stated, height },
    height === old.height ? old : undefined,
    { width: height, height },
    { width, height: width },
    old,
  ];
  const fits = (size: Size | undefined): size is Size =>
    size !== undefined &&
    Number.isInteger(size.width) &&
    width % size.width === 0 &&
    height % size.height === 0 &&
    (width / size.width) * (height / size.height) <= MOST_FRAMES;
  return guesses.find(fits) ?? { width, height };
}

/** The JSON that a bare strip or grid lacks. */
export function jsonOfStrip(image: Size, { width: w, height: h }: Size): string {
  const across = image.width / w;
  const frames = Array.from({ length: across * (image.height / h) }, (_, index) => ({
    frame: { x: (index % across) * w, y: Math.floor(index / across) * h, w, h },
  }));
  return JSON.stringify({ frames });
}

/**
 * Frames for those of the `needed` animations that the sheet has under a near name: its `walk` serves for
 * `walk-up`, and frames called `idle_0.png` and on for `idle`. A sheet with no such hint plays whole for each.
 */
export function nearAnimations(sheet: Sheet, needed: readonly string[]): Map<string, readonly number[]> {
  const plain = (name: string): string => name.toLowerCase().replace(/[^a-z\d]+/g, '-');
  const offered = new Map([...sheet.animations].map(([name, order]) => [plain(name), order]));
  if (offered.size === 0) {
    for (const [index, stem] of sheet.frameNames.map(stemOf).map(plain).entries())
      offered.set(stem, [...(offered.get(stem) ?? []), index]);
  }
  const near = new Map<string, readonly number[]>();
  for (const name of needed.filter((other) => !sheet.animations.has(other))) {
    const order = offered.get(name) ?? offered.get(name.replace(/-(up|down|side)$/, ''));
    if (order) near.set(name, order);
  }
  const isUntagged = near.size === 0 && sheet.animations.size === 0;
  return isUntagged ? new Map(needed.map((name) => [name, [...sheet.frames.keys()]])) : near;
}
