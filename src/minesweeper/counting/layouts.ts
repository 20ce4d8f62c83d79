// Counts the layouts of mines that fit a position, and from that each cell's chance of a mine.
//
// The rules settle what they can. Each component of the frontier is then counted alone, by its number of mines.
// Those counts are convolved with each other, and weighted by the binomial ways to put the remaining mines in the
// interior, the cells that touch no number. Last, each component learns the weight of everything outside it.
import { counted } from '../../core/numbers.ts';
import type { Job, WorkBudget } from '../job.ts';
import { COVERED, type Position, Verdict } from '../position.ts';
import { Deducer } from '../rules/deducer.ts';
import { NO_PADDED } from '../rules/padded-grid.ts';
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
import { buildDiagram } from './decision-diagram.ts';
import { type CountsByMines, ForwardBackward } from './forward-backward.ts';
import { findComponents } from './frontier.ts';

export type Layouts =
  | { readonly kind: 'counted'; readonly probability: Float64Array; readonly count: Counts }
  | { readonly kind: 'impossible'; readonly reason: string }
  | { readonly kind: 'too-hard' };

/** The work of loading a position and applying the rules. */
export const WORK_PER_CELL = 8;

const lengthOf = ({ counts }: CountsByMines): number => counts.length / 2;

function* convolve(first: CountsByMines, second: CountsByMines, budget: WorkBudget): Job<CountsByMines> {
  const length = lengthOf(first) + lengthOf(second) - 1;
  const counts = createCounts(length);
  for (let sum = 0; sum < length; sum++) {
    const from = Math.max(0, sum - lengthOf(second) + 1);
    const terms = Math.min(sum + 1, lengthOf(first)) - from;
    addProducts(counts, sum, first.counts, from, second.counts, sum - from, terms, -1);
    if (budget.spend(4 + terms)) yield;
  }
  return { least: first.least + second.least, counts };
}

/**
 * For each number of mines in `part`, the layouts of everything outside it: its `sibling`, and what is outside
 * both.
 */
function* outsideOf(
  part: CountsByMines,
  sibling: CountsByMines,
  outsideBoth: Counts,
  budget: WorkBudget,
): Job<Counts> {
  const outside = createCounts(lengthOf(part));
  for (let mines = 0; mines < lengthOf(part); mines++) {
    addProducts(outside, mines, sibling.counts, 0, outsideBoth, mines, lengthOf(sibling));
    if (budget.spend(4 + lengthOf(sibling))) yield;
  }
  return outside;
}

function whyTotalFails(mines: number, least: number, most: number): string {
  if (mines < least) return `the numbers need at least ${counted(least, 'mine')}, not ${mines}`;
  if (mines > most) return `there is room for at most ${counted(most, 'mine')}, not ${mines}`;
  return `the numbers allow more mines or fewer, but not exactly ${mines}`;
}

/**
 * The chance of a mine in one of the `cells` of the interior. They hold `mines` when the frontier holds its
 * fewest.
 */
function interiorChance(frontier: CountsByMines, ways: Counts, cells: number, mines: number): number {
  const sums = createCounts(3);
  for (let extra = 0; extra < lengthOf(frontier); extra++) {
    sums.fill(0, 4);
    addProducts(sums, 2, frontier.counts, extra, ways, extra, 1);
    addMultiples(sums, 0, sums, 2, 1, mines - extra);
    addMultiples(sums, 1, sums, 2, 1, cells - mines + extra);
  }
  return shareOfPair(sums, 0);
}

/** Each covered cell's chance as far as the rules know it: 0, 1, or else `interior`. */
function chancesByRule({ width, height, cells }: Position, deducer: Deducer, interior: number): Float64Array {
  const probability = new Float64Array(cells.length).fill(Number.NaN);
  for (let y = 0, cell = 0; y < height; y++) {
    for (let x = 0, padded = deducer.grid.toPadded(cell); x < width; x++, cell++, padded++) {
      if (cells[cell] !== COVERED) continue;
      const verdict = deducer.verdicts[padded];
      probability[cell] = verdict === Verdict.Unknown ? interior : verdict === Verdict.Mine ? 1 : 0;
    }
  }
  return probability;
}

/** Counts the layouts that fit a position, its total, and the verdicts in `known`. The caller limits the work. */
export function* countLayouts(
  position: Position,
  mines: number,
  budget: WorkBudget,
  known?: Uint8Array,
  deducer = new Deducer(position),
): Job<Layouts> {
  const { width } = position;
  const contradictionAt = (cell: number): Layouts => ({
    kind: 'impossible',
    reason: `no layout of mines fits the numbers around ${cell % width},${(cell / width) | 0}`,
  });
  deducer.load(position, known);
  if (budget.spend((WORK_PER_CELL / 2) * position.cells.length)) yield;
  deducer.applyPairs();
  if (budget.spend((WORK_PER_CELL / 2) * position.cells.length)) yield;
  if (deducer.brokenClue !== NO_PADDED) return contradictionAt(deducer.grid.toCell(deducer.brokenClue));

  const components = yield* findComponents(deducer, budget);
  const passes: ForwardBackward[] = [];
  const parts: CountsByMines[] = [];
  let interiorCells = deducer.unknownCount;
  // Small components go first, so that a contradiction in one is reported even if a large one is too hard.
  for (const component of components.sort((a, b) => a.boxes.length - b.boxes.length)) {
    const layers = yield* buildDiagram(component, width, budget);
    if (layers === 'impossible') return contradictionAt(component.clues[0].cell);
    if (layers === 'too-hard') return { kind: layers };
    const pass = new ForwardBackward(layers);
    passes.push(pass);
    parts.push(yield* pass.forward(budget));
    for (const box of component.boxes) interiorCells -= box.cells.length;
  }

  // A product tree: `parts` gains the convolution of each pair. Walking back down it needs no division.
  for (let pair = 0; pair + 1 < parts.length; pair += 2)
    parts.push(yield* convolve(parts[pair], parts[pair + 1], budget));
  const frontier = parts.at(-1) ?? { least: 0, counts: ONE };
  const least = deducer.mineCount + frontier.least;
  const interiorWays = fallingBinomials(interiorCells, mines - least, lengthOf(frontier));
  const count = createCounts(1);
  addProducts(count, 0, frontier.counts, 0, interiorWays, 0, lengthOf(frontier));
  if (isZero(count, 0))
    return {
      kind: 'impossible',
      reason: whyTotalFails(mines, least, least + lengthOf(frontier) - 1 + interiorCells),
    };

  const interior = interiorChance(frontier, interiorWays, interiorCells, mines - least);
  const probability = chancesByRule(position, deducer, interior);
  const outsides = parts.map(() => interiorWays);
  for (let part = parts.length - 2; part >= 0; part--) {
    const parent = passes.length + (part >> 1);
    outsides[part] = yield* outsideOf(parts[part], parts[part ^ 1], outsides[parent], budget);
  }
  for (const [index, pass] of passes.entries()) yield* pass.backward(outsides[index], probability, budget);
  return { kind: 'counted', probability, count };
}
