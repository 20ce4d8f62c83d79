// Deals mines that fit a position, with every such layout equally likely. It settles one doubtful cell beside a
// number by its exact chance, counts again, and so on. The mines that are left then fall anywhere among the rest.

import { nextBits, type Random, shuffle } from '../../core/random.ts';
import { neighboursOf } from '../board.ts';
import { countLayouts } from '../counting/layouts.ts';
import { MOST_COUNTING_WORK } from '../counting/probability.ts';
import { finish, WorkBudget } from '../job.ts';
import { COVERED, type Position, Verdict } from '../position.ts';
import { Deducer } from '../rules/deducer.ts';

const DRAWS = 2 ** 30;

/** 1 for each mine. Undefined if no layout fits, or they are too many to count. `known` holds Verdicts. */
export function dealFitting(
  position: Position,
  mines: number,
  random: Random,
  known: Uint8Array = new Uint8Array(position.cells.length),
): Uint8Array | undefined {
  const { cells } = position;
  const verdicts = known.slice();
  const deducer = new Deducer(position);
  const covered = [...cells.keys()].filter((cell) => cells[cell] === COVERED);
  const frontier = covered.filter((cell) => neighboursOf(position, cell).some((other) => cells[other] >= 0));
  for (;;) {
    const budget = new WorkBudget();
    const layouts = finish(
      budget.limit(MOST_COUNTING_WORK, countLayouts(position, mines, budget, verdicts, deducer)),
    );
    if (layouts?.kind !== 'counted') return undefined;
    const { probability } = layouts;
    for (const cell of covered)
      if (probability[cell] === 0 || probability[cell] === 1)
        verdicts[cell] = probability[cell] ? Verdict.Mine : Verdict.Safe;
    const doubtful = frontier.find((cell) => verdicts[cell] === Verdict.Unknown);
    if (doubtful === undefined) break;
    verdicts[doubtful] = nextBits(random) < probability[doubtful] * DRAWS ? Verdict.Mine : Verdict.Safe;
  }
  const layout = verdicts.map((verdict) => Number(verdict === Verdict.Mine));
  const interior = covered.filter((cell) => verdicts[cell] === Verdict.Unknown);
  const minesLeft = layout.reduce((left, mine) => left - mine, mines);
  for (const cell of shuffle(random, interior).slice(0, minesLeft)) layout[cell] = 1;
  return layout;
}
