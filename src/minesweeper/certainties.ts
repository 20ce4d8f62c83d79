import type { Deducer } from './deducer.ts';
import { type Component, findComponents } from './frontier.ts';
import type { Job, Meter } from './job.ts';
import { MOVE_LENGTH, type Step, sweep } from './sweep.ts';

export interface Certainty {
  readonly cell: number;
  readonly isMine: boolean;
}

export interface Certainties {
  readonly found: Certainty[];
  /** False if some component was too hard, and so may hide more. */
  readonly isComplete: boolean;
}

function certaintiesOf({ box, moves }: Step): Certainty[] {
  const mines = moves[2];
  if (mines > 0 && mines < box.cells.length) return [];
  for (let at = 2; at < moves.length; at += MOVE_LENGTH) if (moves[at] !== mines) return [];
  return box.cells.map((cell) => ({ cell, isMine: mines > 0 }));
}

const bySize = (a: Component, b: Component): number => a.boxes.length - b.boxes.length;

/** What the numbers force beyond the rules that `deducer` has applied, without the total. */
export function* findCertainties(deducer: Deducer, meter: Meter, mostWork: number): Job<Certainties> {
  const lastWork = meter.work + mostWork;
  const found: Certainty[] = [];
  let isComplete = true;
  for (const component of (yield* findComponents(deducer, meter)).sort(bySize)) {
    const steps = yield* meter.limit(lastWork - meter.work, sweep(component, deducer.spots.width, meter));
    if (Array.isArray(steps)) for (const step of steps) found.push(...certaintiesOf(step));
    else isComplete = false;
    if (!steps && meter.work > lastWork) break;
  }
  return { found, isComplete };
}
