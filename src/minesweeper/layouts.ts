import { counted } from '../core/words.ts';
import {
  addMultiples,
  addProducts,
  type Counts,
  createCounts,
  fallingBinomials,
  isZero,
  ONE,
  shareOfPair,
} from './counts.ts';
import { Deducer } from './deducer.ts';
import { findComponents } from './frontier.ts';
import type { Job, Meter } from './job.ts';
import { COVERED, type Position, Verdict } from './position.ts';
import { NO_SPOT } from './spots.ts';
import { sweep } from './sweep.ts';
import { type ByMines, Tally } from './tally.ts';

export type Layouts =
  | { readonly kind: 'counted'; readonly probability: Float64Array; readonly count: Counts }
  | { readonly kind: 'impossible'; readonly reason: string }
  | { readonly kind: 'too-hard' };

/** What loading a position and applying the rules cost. */
export const WORK_PER_CELL = 8;

const lengthOf = ({ counts }: ByMines): number => counts.length / 2;

function* multiply(first: ByMines, second: ByMines, meter: Meter): Job<ByMines> {
  const length = lengthOf(first) + lengthOf(second) - 1;
  const counts = createCounts(length);
  for (let sum = 0; sum < length; sum++) {
    const from = Math.max(0, sum - lengthOf(second) + 1);
    const terms = Math.min(sum + 1, lengthOf(first)) - from;
    addProducts(counts, sum, first.counts, from, second.counts, sum - from, terms, -1);
    if (meter.spend(4 + terms)) yield;
  }
  return { least: first.least + second.least, counts };
}

/** The ways to lay everything outside `part`, from those outside both it and its `sibling`. */
function* outsideOf(part: ByMines, sibling: ByMines, outsideBoth: Counts, meter: Meter): Job<Counts> {
  const outside = createCounts(lengthOf(part));
  for (let mines = 0; mines < lengthOf(part); mines++) {
    addProducts(outside, mines, sibling.counts, 0, outsideBoth, mines, lengthOf(sibling));
    if (meter.spend(4 + lengthOf(sibling))) yield;
  }
  return outside;
}

function whyTotalFails(mines: number, least: number, most: number): string {
  if (mines < least) return `the numbers need at least ${counted(least, 'mine')}, not ${mines}`;
  if (mines > most) return `there is room for at most ${counted(most, 'mine')}, not ${mines}`;
  return `the numbers allow more mines or fewer, but not exactly ${mines}`;
}

/** The chance of a mine in a cell that touches no number, when `mines` are left for the first entry of `frontier`. */
function chanceInland(frontier: ByMines, ways: Counts, cells: number, mines: number): number {
  const sums = createCounts(3);
  for (let extra = 0; extra < lengthOf(frontier); extra++) {
    sums.fill(0, 4);
    addProducts(sums, 2, frontier.counts, extra, ways, extra, 1);
    addMultiples(sums, 0, sums, 2, 1, mines - extra);
    addMultiples(sums, 1, sums, 2, 1, cells - mines + extra);
  }
  return shareOfPair(sums, 0);
}

/** Gives every covered cell that the rules left unknown the chance `inland`. */
function chancesByRule({ width, height, cells }: Position, deducer: Deducer, inland: number): Float64Array {
  const probability = new Float64Array(cells.length).fill(Number.NaN);
  for (let y = 0, cell = 0; y < height; y++) {
    for (let x = 0, spot = deducer.spots.spotOf(cell); x < width; x++, cell++, spot++) {
      if (cells[cell] !== COVERED) continue;
      const verdict = deducer.verdicts[spot];
      probability[cell] = verdict === Verdict.Unknown ? inland : verdict === Verdict.Mine ? 1 : 0;
    }
  }
  return probability;
}

/** Counts the layouts that fit a position, its total, and the verdicts in `known`. The caller limits the work. */
export function* countLayouts(
  position: Position,
  mines: number,
  meter: Meter,
  known?: Uint8Array,
  deducer = new Deducer(position),
): Job<Layouts> {
  const { width } = position;
  const clashAt = (cell: number): Layouts => ({
    kind: 'impossible',
    reason: `no layout of mines fits the numbers around ${cell % width},${(cell / width) | 0}`,
  });
  deducer.load(position, known);
  if (meter.spend((WORK_PER_CELL / 2) * position.cells.length)) yield;
  deducer.applyPairs();
  if (meter.spend((WORK_PER_CELL / 2) * position.cells.length)) yield;
  if (deducer.brokenClue !== NO_SPOT) return clashAt(deducer.spots.cellOf(deducer.brokenClue));

  const components = yield* findComponents(deducer, meter);
  const tallies: Tally[] = [];
  const parts: ByMines[] = [];
  let inlandCells = deducer.unknownCount;
  // Small ones go first, so that a plain clash is named even where a large one is too hard.
  for (const component of components.sort((a, b) => a.boxes.length - b.boxes.length)) {
    const steps = yield* sweep(component, width, meter);
    if (steps === 'impossible') return clashAt(component.clues[0].cell);
    if (steps === 'too-hard') return { kind: steps };
    const tally = new Tally(steps);
    tallies.push(tally);
    parts.push(yield* tally.count(meter));
    for (const box of component.boxes) inlandCells -= box.cells.length;
  }

  // Multiplying in pairs makes a tree, down which each component learns of the rest with no division.
  for (let pair = 0; pair + 1 < parts.length; pair += 2)
    parts.push(yield* multiply(parts[pair], parts[pair + 1], meter));
  const frontier = parts.at(-1) ?? { least: 0, counts: ONE };
  const least = deducer.mineCount + frontier.least;
  const inlandWays = fallingBinomials(inlandCells, mines - least, lengthOf(frontier));
  const count = createCounts(1);
  addProducts(count, 0, frontier.counts, 0, inlandWays, 0, lengthOf(frontier));
  if (isZero(count, 0))
    return {
      kind: 'impossible',
      reason: whyTotalFails(mines, least, least + lengthOf(frontier) - 1 + inlandCells),
    };

  const inland = chanceInland(frontier, inlandWays, inlandCells, mines - least);
  const probability = chancesByRule(position, deducer, inland);
  const outsides = parts.map(() => inlandWays);
  for (let part = parts.length - 2; part >= 0; part--) {
    const parent = tallies.length + (part >> 1);
    outsides[part] = yield* outsideOf(parts[part], parts[part ^ 1], outsides[parent], meter);
  }
  for (const [index, tally] of tallies.entries()) yield* tally.share(outsides[index], probability, meter);
  return { kind: 'counted', probability, count };
}
