// The frontier is the unknown cells that touch a number. This splits it into connected components, which can be
// counted one at a time, and groups the interchangeable cells of each into boxes.

import type { Job, WorkBudget } from '../job.ts';
import type { Deducer } from '../rules/deducer.ts';
import { BITS_IN, firstDirection, NEIGHBOURS } from '../rules/padded-grid.ts';

/** A number that still has unknown neighbours. */
export interface Clue {
  readonly cell: number;
  /** `room` is how many unknown neighbours it has, and `need` how many of them are mines. */
  readonly room: number;
  readonly need: number;
  readonly boxes: Box[];
  /** Its index in its component. */
  index: number;
}

/** Unknown cells that touch the same numbers. Only how many of them are mines matters, not which. */
export interface Box {
  readonly cells: number[];
  readonly clues: Clue[];
  /** Its index in its component. */
  index: number;
}

/** Clues and boxes that are linked to each other. Only the mine total ties one component to another. */
export interface Component {
  /** In order of distance from the first. */
  readonly clues: Clue[];
  readonly boxes: Box[];
}

const UNPLACED = -1;
const WORK_PER_CLUE = 250;

/**
 * Equal for two cells exactly when they touch the same clues. It packs the first clue, and a 13-bit mask of the
 * others' offsets from it.
 */
function boxKey({ isClue, grid }: Deducer, padded: number): number {
  let first = -1;
  let places = 0;
  for (let direction = 0; direction < 8; direction++) {
    if (!isClue[padded + grid.steps[direction]]) continue;
    if (first < 0) first = direction;
    const { dx, dy } = NEIGHBOURS[direction];
    places |= 1 << (5 * (dy - NEIGHBOURS[first].dy) + dx - NEIGHBOURS[first].dx);
  }
  return ((padded + grid.steps[first]) << 13) | places;
}

class BoxGrouper {
  private readonly deducer: Deducer;
  private readonly byPadded = new Map<number, Box>();
  private readonly byKey = new Map<number, Box>();

  constructor(deducer: Deducer) {
    this.deducer = deducer;
  }

  clueAt(padded: number): Clue {
    const { grid, unknowns, needs } = this.deducer;
    const room = BITS_IN[unknowns[padded]];
    const clue: Clue = { cell: grid.toCell(padded), room, need: needs[padded], boxes: [], index: UNPLACED };
    for (let rest = unknowns[padded]; rest !== 0; rest &= rest - 1) {
      const neighbour = padded + grid.steps[firstDirection(rest)];
      const box = this.byPadded.get(neighbour) ?? this.putInBox(neighbour);
      if (clue.boxes.includes(box)) continue;
      clue.boxes.push(box);
      box.clues.push(clue);
    }
    return clue;
  }

  private putInBox(padded: number): Box {
    const key = boxKey(this.deducer, padded);
    const box = this.byKey.get(key) ?? { cells: [], clues: [], index: UNPLACED };
    if (box.cells.push(this.deducer.grid.toCell(padded)) === 1) this.byKey.set(key, box);
    this.byPadded.set(padded, box);
    return box;
  }
}

function* componentFrom(first: Clue, budget: WorkBudget): Job<Component> {
  const clues = [first];
  const boxes: Box[] = [];
  first.index = 0;
  for (let next = 0; next < clues.length; next++) {
    for (const box of clues[next].boxes) {
      if (box.index !== UNPLACED) continue;
      box.index = boxes.push(box) - 1;
      for (const clue of box.clues) if (clue.index === UNPLACED) clue.index = clues.push(clue) - 1;
    }
    if (budget.spend(WORK_PER_CLUE / 5)) yield;
  }
  return { clues, boxes };
}

/** The components of the cells that `deducer` has left unknown. */
export function* findComponents(deducer: Deducer, budget: WorkBudget): Job<Component[]> {
  const grouper = new BoxGrouper(deducer);
  const { isClue, unknowns } = deducer;
  const clues: Clue[] = [];
  for (let padded = 0; padded < isClue.length; padded++) {
    if (!isClue[padded] || unknowns[padded] === 0) continue;
    clues.push(grouper.clueAt(padded));
    if (budget.spend(WORK_PER_CLUE)) yield;
  }
  const components: Component[] = [];
  for (const clue of clues) if (clue.index === UNPLACED) components.push(yield* componentFrom(clue, budget));
  return components;
}
