import type { Job, WorkBudget } from '../job.ts';
import type { Deducer } from '../rules/deducer.ts';
import { buildDiagram, EDGE_LENGTH, type Layer } from './decision-diagram.ts';
import { type Component, findComponents } from './frontier.ts';

export interface Certainty {
  readonly cell: number;
  readonly isMine: boolean;
}

export interface Certainties {
  readonly found: Certainty[];
  /** False if some component was too hard to search, so that there may be more. */
  readonly isComplete: boolean;
}

function certaintiesOf({ box, edges, edgesEnd }: Layer): Certainty[] {
  const mines = edges[2];
  if (mines > 0 && mines < box.cells.length) return [];
  for (let at = 2; at < edgesEnd; at += EDGE_LENGTH) if (edges[at] !== mines) return [];
  return box.cells.map((cell) => ({ cell, isMine: mines > 0 }));
}

const bySize = (a: Component, b: Component): number => a.boxes.length - b.boxes.length;

/**
 * The cells that are the same in every layout that fits the numbers. It ignores the mine total, and what
 * `deducer` has settled.
 */
export function* findCertainties(deducer: Deducer, budget: WorkBudget, mostWork: number): Job<Certainties> {
  const lastWork = budget.work + mostWork;
  const found: Certainty[] = [];
  let isComplete = true;
  for (const component of (yield* findComponents(deducer, budget)).sort(bySize)) {
    const layers = yield* budget.limit(
      lastWork - budget.work,
      buildDiagram(component, deducer.grid.width, budget),
    );
    if (Array.isArray(layers)) for (const layer of layers) found.push(...certaintiesOf(layer));
    else isComplete = false;
    if (!layers && budget.work > lastWork) break;
  }
  return { found, isComplete };
}
