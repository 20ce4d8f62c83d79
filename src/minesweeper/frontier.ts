import type { Deducer } from './deducer.ts';
import type { Job, Meter } from './job.ts';
import { BITS_IN, firstDirection, NEIGHBOURS } from './spots.ts';

/** A number that still has unknown neighbours. */
export interface Clue {
  readonly cell: number;
  /** How many of them there are, and how many are mines. */
  readonly room: number;
  readonly need: number;
  readonly boxes: Box[];
  /** Its place in its component. */
  index: number;
}

/** Unknown cells that touch the same numbers. Only how many of them are mines matters, not which. */
export interface Box {
  readonly cells: number[];
  readonly clues: Clue[];
  /** Its place in its component. */
  index: number;
}

/** Numbers and boxes that bear on each other, and on nothing else but through the total. */
export interface Component {
  /** In order of distance from the first. */
  readonly clues: Clue[];
  readonly boxes: Box[];
}

const UNPLACED = -1;
const WORK_PER_CLUE = 250;

/** Two cells have the same name exactly when they touch the same numbers: the first, and the others' places from it. */
function boxName({ isClue, spots }: Deducer, spot: number): number {
  let first = -1;
  let places = 0;
  for (let direction = 0; direction < 8; direction++) {
    if (!isClue[spot + spots.steps[direction]]) continue;
    if (first < 0) first = direction;
    const { dx, dy } = NEIGHBOURS[direction];
    places |= 1 << (5 * (dy - NEIGHBOURS[first].dy) + dx - NEIGHBOURS[first].dx);
  }
  return ((spot + spots.steps[first]) << 13) | places;
}

class Boxer {
  private readonly deducer: Deducer;
  private readonly bySpot = new Map<number, Box>();
  private readonly byName = new Map<number, Box>();

  constructor(deducer: Deducer) {
    this.deducer = deducer;
  }

  clueAt(spot: number): Clue {
    const { spots, unknowns, needs } = this.deducer;
    const room = BITS_IN[unknowns[spot]];
    const clue: Clue = { cell: spots.cellOf(spot), room, need: needs[spot], boxes: [], index: UNPLACED };
    for (let rest = unknowns[spot]; rest !== 0; rest &= rest - 1) {
      const neighbour = spot + spots.steps[firstDirection(rest)];
      const box = this.bySpot.get(neighbour) ?? this.putInBox(neighbour);
      if (clue.boxes.includes(box)) continue;
      clue.boxes.push(box);
      box.clues.push(clue);
    }
    return clue;
  }

  private putInBox(spot: number): Box {
    const name = boxName(this.deducer, spot);
    const box = this.byName.get(name) ?? { cells: [], clues: [], index: UNPLACED };
    if (box.cells.push(this.deducer.spots.cellOf(spot)) === 1) this.byName.set(name, box);
    this.bySpot.set(spot, box);
    return box;
  }
}

function* componentFrom(first: Clue, meter: Meter): Job<Component> {
  const clues = [first];
  const boxes: Box[] = [];
  first.index = 0;
  for (let next = 0; next < clues.length; next++) {
    for (const box of clues[next].boxes) {
      if (box.index !== UNPLACED) continue;
      box.index = boxes.push(box) - 1;
      for (const clue of box.clues) if (clue.index === UNPLACED) clue.index = clues.push(clue) - 1;
    }
    if (meter.spend(WORK_PER_CLUE / 5)) yield;
  }
  return { clues, boxes };
}

/** Splits what the rules have left unknown next to numbers. */
export function* findComponents(deducer: Deducer, meter: Meter): Job<Component[]> {
  const boxer = new Boxer(deducer);
  const { isClue, unknowns } = deducer;
  const clues: Clue[] = [];
  for (let spot = 0; spot < isClue.length; spot++) {
    if (!isClue[spot] || unknowns[spot] === 0) continue;
    clues.push(boxer.clueAt(spot));
    if (meter.spend(WORK_PER_CLUE)) yield;
  }
  const components: Component[] = [];
  for (const clue of clues) if (clue.index === UNPLACED) components.push(yield* componentFrom(clue, meter));
  return components;
}
