import { Fault } from '../../../core/fault.ts';
import { InputError, messageOf, printable } from '../../../core/input-error.ts';
import { formatLevelFile, levelFileOf, parseLevelFile } from '../../../engine/files/level-file.ts';
import type { LevelPicture, Mode } from '../../../engine/mode.ts';
import { changeRules, type RuleChanges } from '../../../engine/rule-changes.ts';
import { optionsOf, resolveSetup, rulesFor, type Setup } from '../../../engine/setup.ts';
import type { Size } from '../../../grid/grid.ts';
import type { Brush, Painter } from '../../../modes/workshop.ts';
import { levelPath } from '../../../packs/layout.ts';
import { isInside, type Point } from '../widgets/raster.ts';

/** A parsed level file. It need not be playable. */
export interface Draft {
  readonly setup: Setup;
  readonly rows: readonly string[];
}

export interface LevelError {
  readonly cause: string;
  readonly place?: Point;
  readonly isUnknownSymbol?: boolean;
}

export interface Mirrors {
  readonly across: boolean;
  readonly down: boolean;
}

export const sizeOf = (rows: readonly string[]): Size => ({ width: rows[0].length, height: rows.length });
export const writeDraft = ({ setup, rows }: Draft): string => formatLevelFile(setup, rows);
export const pictureOf = (rows: readonly string[]): LevelPicture => ({
  rows,
  error: (cause) => new InputError(cause),
});

export function readDraft(
  fileName: string,
  text: string,
  modes: readonly Mode[],
  defaultMode: string,
): Draft {
  const { setup, picture } = parseLevelFile(fileName, text, modes, defaultMode);
  return { setup: resolveSetup(modes, { mode: defaultMode, ...setup }, '1'), rows: picture.rows };
}

/** What `deepfuse level` prints, or with `rows`, what the game makes of those. */
export function generatedDraft(mode: Mode, setup: Setup, rows?: readonly string[]): Draft {
  const world = mode.generate(rulesFor(mode, setup), setup.seed, rows && pictureOf(rows));
  return readDraft(levelPath(mode.id), levelFileOf(mode, setup, world), [mode], mode.id);
}

/** A first floor that is the same for every seed, as Heist's is, gives way to the second. */
export function randomDraft(mode: Mode, setup: Setup): Draft {
  const [draft, other] = [setup.seed, `${setup.seed}+`].map((seed) =>
    generatedDraft(mode, { ...setup, seed }),
  );
  const isFixed = draft.rows.join() === other.rows.join() && optionsOf(mode, setup.rules).depth;
  return isFixed ? generatedDraft(mode, { ...setup, options: { ...setup.options, depth: '2' } }) : draft;
}

/** Runs the mode's own generator on the level, so that the editor never accepts what the game would refuse. */
export function levelErrorOf(
  mode: Mode,
  { setup, rows }: Draft,
  changes?: RuleChanges,
): LevelError | undefined {
  let place: Point | undefined;
  const error: LevelPicture['error'] = (cause, x, y) => {
    // Some errors give the place only in their text.
    const [, saidX = x, saidY = y] = / at (\d+),(\d+)/.exec(String(cause)) ?? [];
    if (saidY !== undefined) place = { x: Number(saidX), y: Number(saidY) };
    return new InputError(cause);
  };
  try {
    mode.generate(changeRules(rulesFor(mode, setup), changes), setup.seed, { rows, error });
    return undefined;
  } catch (thrown) {
    const cause = thrown instanceof InputError && thrown.fault;
    const isUnknownSymbol = cause instanceof Fault && cause.key === 'level-unknown-symbol';
    return { cause: messageOf(thrown), place, ...(isUnknownSymbol && { isUnknownSymbol }) };
  }
}

/**
 * Almost any text can be parsed as a map. So a file that does not say that it is a level must be playable, or at
 * least look like one in the making: known symbols, mostly walled in, and with the miner if the mode has one.
 */
export function checkIsLevel(
  fileName: string,
  text: string,
  mode: Mode,
  draft: Draft,
  { brushes }: Painter,
): void {
  const { rows } = draft;
  const levelError = levelErrorOf(mode, draft);
  if (!levelError || /^\s*deepfuse\s+level/i.test(text)) return;
  const cells = rows.join('');
  const edge = [rows[0], rows.at(-1), ...rows.map((row) => row[0] + row.at(-1))].join('');
  const isKnown = [...new Set(cells)].every((cell) => brushes.some(({ symbol }) => symbol === cell));
  const isWalled = 2 * edge.replaceAll(brushes[1].symbol, '').length < edge.length;
  const hasStart = brushes.every(({ symbol, isUnique }) => !isUnique || cells.includes(symbol));
  if (isKnown && isWalled && hasStart) return;
  const place = levelError.place ? `, at cell ${levelError.place.x},${levelError.place.y}` : '';
  throw new InputError(
    `${printable(fileName)}: this is not a level of ${mode.id}${place}: ${levelError.cause}`,
  );
}

/** The cells whose symbol no brush has, since its row has gone or is off. */
export function cellsWithoutBrush(rows: readonly string[], { brushes }: Painter): Point[] {
  const known = new Set(brushes.map(({ symbol }) => symbol));
  return rows.flatMap((row, y) => row.split('').flatMap((symbol, x) => (known.has(symbol) ? [] : { x, y })));
}

export function painted(
  rows: readonly string[],
  points: readonly Point[],
  brush: Brush,
  painter: Painter,
  mirrors: Mirrors,
): string[] {
  const size = sizeOf(rows);
  const { symbol, isUnique } = brush;
  const inside = points.filter((point) => isInside(size, point));
  const cells = rows.map((row) => [
    ...(isUnique && inside.length > 0 ? row.replaceAll(symbol, painter.brushes[0].symbol) : row),
  ]);
  let marks = (isUnique ? inside.slice(-1) : inside).map((point) => ({ ...point, symbol }));
  for (const way of ['across', 'down'] as const) {
    if (!mirrors[way] || isUnique) continue;
    const images = marks.map(({ x, y, symbol }) => ({
      x: way === 'across' ? size.width - 1 - x : x,
      y: way === 'down' ? size.height - 1 - y : y,
      symbol: painter.mirrored?.[way][symbol] ?? symbol,
    }));
    // On a mirror's axis a cell is its own reflection, and what was painted wins.
    marks = [...images, ...marks];
  }
  for (const mark of marks) cells[mark.y][mark.x] = mark.symbol;
  return cells.map((row) => row.join(''));
}

/** A level of a new size, with a wall round it and as much of `rows` as fits. */
export function resized(
  rows: readonly string[],
  { width, height }: Size,
  [ground, wall]: readonly Brush[],
): string[] {
  const inside = rows.slice(0, -1).map((row) => row.slice(0, -1));
  const symbolAt = (x: number, y: number): string =>
    x === 0 || y === 0 || x === width - 1 || y === height - 1
      ? wall.symbol
      : (inside[y]?.[x] ?? ground.symbol);
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => symbolAt(x, y)).join(''),
  );
}
