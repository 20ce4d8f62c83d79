// Chooses the order in which a decision diagram takes a component's boxes. A number is open from its first box to
// its last, and the diagram grows exponentially with how many are open at once (the pathwidth). This tries a
// greedy order first, then row order, column order and other greedy starts, and keeps the cheapest.

import type { Job, WorkBudget } from '../job.ts';
import type { Box, Clue, Component } from './frontier.ts';

/** An order with no more open numbers than this is good enough. */
const NARROW = 9;
/** An order with more open numbers than this is given up. */
const WIDEST = 120;
const OTHER_STARTS = 6;
/** Roughly what each open number multiplies the states by. */
const GROWTH = 1.7;

/** Boxes in the order to decide them, with an estimate of what that costs. */
class Order {
  readonly boxes: Box[] = [];
  mostOpen = 0;
  cost = 0;
  readonly open: Clue[] = [];
  private readonly boxesLeft: number[];
  private readonly isTaken: boolean[];
  private states = 1;

  constructor({ clues, boxes }: Component) {
    this.boxesLeft = clues.map((clue) => clue.boxes.length);
    this.isTaken = boxes.map(() => false);
  }

  take(box: Box): void {
    if (this.isTaken[box.index]) return;
    this.isTaken[box.index] = true;
    this.boxes.push(box);
    for (const clue of box.clues) {
      if (this.boxesLeft[clue.index] < clue.boxes.length) continue;
      this.open.push(clue);
      this.states *= GROWTH;
    }
    this.mostOpen = Math.max(this.mostOpen, this.open.length);
    for (const clue of box.clues) {
      if (--this.boxesLeft[clue.index] > 0) continue;
      this.open.splice(this.open.indexOf(clue), 1);
      this.states /= GROWTH;
    }
    this.cost += this.states;
  }

  /** The box next to an open number that opens the fewest and closes the most. The oldest wins a tie. */
  cheapestNext(): Box | undefined {
    let best: Box | undefined;
    let leastCost = Infinity;
    for (const { boxes, index } of this.open) {
      for (const box of boxes) {
        if (this.isTaken[box.index]) continue;
        let cost = this.boxesLeft[index] / 2;
        for (const clue of box.clues) {
          const left = this.boxesLeft[clue.index];
          cost += (left === clue.boxes.length ? 1 : 0) - (left === 1 ? 1 : 0);
        }
        if (cost >= leastCost) continue;
        best = box;
        leastCost = cost;
      }
    }
    return best;
  }
}

function* growFrom(start: Box, component: Component, budget: WorkBudget): Job<Order | undefined> {
  const order = new Order(component);
  for (let box: Box | undefined = start; box; box = order.cheapestNext()) {
    order.take(box);
    if (order.mostOpen > WIDEST) return undefined;
    if (budget.spend(30 + 12 * order.open.length)) yield;
  }
  return order;
}

function* follow(boxes: readonly Box[], component: Component, budget: WorkBudget): Job<Order | undefined> {
  const order = new Order(component);
  for (const box of boxes) {
    order.take(box);
    if (order.mostOpen > WIDEST) return undefined;
    if (budget.spend(60)) yield;
  }
  return order;
}

/** Orders the boxes by scanning their numbers row by row, or column by column. */
function* scanLines(
  component: Component,
  width: number,
  isByColumn: boolean,
  budget: WorkBudget,
): Job<Order | undefined> {
  const lines: Clue[][] = [];
  for (const clue of component.clues) {
    const line = isByColumn ? clue.cell % width : (clue.cell / width) | 0;
    lines[line] ??= [];
    lines[line].push(clue);
  }
  const boxes: Box[] = [];
  for (const line of lines.filter(Boolean)) {
    for (const clue of line.sort((a, b) => a.cell - b.cell)) boxes.push(...clue.boxes);
    if (budget.spend(60 * line.length)) yield;
  }
  return yield* follow(boxes, component, budget);
}

/** Undefined if every order that it tries is too wide. `width` is the board's. */
export function* chooseOrder(
  component: Component,
  width: number,
  budget: WorkBudget,
): Job<Order | undefined> {
  const { boxes } = component;
  // The boxes are in breadth-first order, so the last lies at an end of the component, if it has one.
  let best = yield* growFrom(boxes[boxes.length - 1], component, budget);
  if (best && best.mostOpen <= NARROW) return best;
  const others = [scanLines(component, width, false, budget), scanLines(component, width, true, budget)];
  for (let start = 0; start < OTHER_STARTS; start++) {
    others.push(growFrom(boxes[Math.floor((start * boxes.length) / OTHER_STARTS)], component, budget));
  }
  for (const other of others) {
    const order = yield* other;
    if (order && order.cost < (best?.cost ?? Infinity)) best = order;
  }
  return best;
}
