// Builds the decision diagram of a component, by frontier-based search (dynamic programming over its boxes).
//
// Each layer decides how many mines one box holds. Partial layouts that leave the unfinished numbers needing the
// same mines can be completed in the same ways, so they are merged into one state. The result is a layered graph
// whose paths, from its first state to its last, are exactly the component's layouts.

import type { Job, WorkBudget } from '../job.ts';
import { chooseOrder } from './box-order.ts';
import type { Box, Component } from './frontier.ts';
import { StateTable } from './state-table.ts';

/** One layer of the diagram: the decision of one box. */
export interface Layer {
  readonly box: Box;
  /** Flat triples of the state before, the state after, and the mines in the box. None leads to a dead end. */
  readonly edges: Int32Array;
  /** How much of `edges` is in use. */
  edgesEnd: number;
  readonly statesAfter: number;
}

export const EDGE_LENGTH = 3;

/** A state packs the mines found so far by each open number, in a slot each. The rules settle any that needs 8. */
const SLOT_BITS = 3;
const SLOT_MASK = 7;
const SLOTS_PER_WORD = 10;
const STATES_PER_BATCH = 512;
const WORK_PER_EDGE = 30;

/** Where one of the current box's numbers lies in a state, and what it needs. */
interface ClueSlot {
  readonly word: number;
  readonly shift: number;
  readonly need: number;
  /** How many of the number's cells later boxes hold. At zero the number is finished, and its slot is cleared. */
  readonly roomAfter: number;
}

class DiagramBuilder {
  before: StateTable;
  after: StateTable;
  /** Those of the current layer, up to `edgesEnd`. The next layer writes over them. */
  edges: Int32Array;
  edgesEnd = 0;
  private readonly budget: WorkBudget;
  private clueSlots: ClueSlot[] = [];
  private boxSize = 0;
  private readonly key: Int32Array;
  private readonly rooms: number[];
  private readonly slots: number[];
  private readonly freeSlots: number[] = [];

  constructor({ clues }: Component, mostOpen: number, budget: WorkBudget) {
    this.budget = budget;
    this.edges = budget.allocate(32 * EDGE_LENGTH);
    this.key = budget.allocate(Math.ceil(mostOpen / SLOTS_PER_WORD));
    this.rooms = clues.map((clue) => clue.room);
    this.slots = clues.map(() => 0);
    for (let slot = mostOpen - 1; slot >= 0; slot--) this.freeSlots.push(slot);
    this.before = new StateTable(this.key.length, budget);
    this.after = new StateTable(this.key.length, budget);
    this.after.indexOf(this.key);
  }

  begin({ clues, cells }: Box): void {
    const { rooms, slots, freeSlots } = this;
    [this.before, this.after] = [this.after, this.before.clear()];
    this.edgesEnd = 0;
    this.boxSize = cells.length;
    this.clueSlots = [];
    for (const { index, room, need } of clues) {
      if (rooms[index] === room) slots[index] = freeSlots.pop() ?? 0;
      rooms[index] -= cells.length;
      const word = (slots[index] / SLOTS_PER_WORD) | 0;
      const shift = (slots[index] % SLOTS_PER_WORD) * SLOT_BITS;
      this.clueSlots.push({ word, shift, need, roomAfter: rooms[index] });
    }
    for (const { index } of clues) if (rooms[index] === 0) freeSlots.push(slots[index]);
  }

  /** Adds every edge from `state` after which each number can still be satisfied. */
  advance(state: number): void {
    const { key, clueSlots } = this;
    const { keys } = this.before;
    const at = state * key.length;
    let least = 0;
    let most = this.boxSize;
    for (const { word, shift, need, roomAfter } of clueSlots) {
      const wanted = need - ((keys[at + word] >> shift) & SLOT_MASK);
      least = Math.max(least, wanted - roomAfter);
      most = Math.min(most, wanted);
    }
    for (let mines = least; mines <= most; mines++) {
      for (let word = 0; word < key.length; word++) key[word] = keys[at + word];
      for (const { word, shift, roomAfter } of clueSlots) {
        key[word] = roomAfter === 0 ? key[word] & ~(SLOT_MASK << shift) : key[word] + (mines << shift);
      }
      this.addEdge(state, this.after.indexOf(key), mines);
    }
  }

  /** A copy of the current layer's edges, of just their size. */
  keepEdges(): Int32Array {
    const kept = this.budget.allocate(this.edgesEnd);
    for (let at = 0; at < kept.length; at++) kept[at] = this.edges[at];
    return kept;
  }

  private addEdge(from: number, to: number, mines: number): void {
    if (this.edgesEnd === this.edges.length) this.edges = this.budget.allocate(2 * this.edgesEnd, this.edges);
    this.edges[this.edgesEnd++] = from;
    this.edges[this.edgesEnd++] = to;
    this.edges[this.edgesEnd++] = mines;
  }
}

/**
 * Keeps the edges of layer `index` that end in a live state, and marks the states that they start from. A state is
 * live if `marks` holds its layer's number, so that one array serves all the odd layers and one all the even.
 */
function dropDeadEnds(layer: Layer, index: number, marks: readonly Int32Array[]): void {
  const { edges, edgesEnd } = layer;
  const [before, after] = [marks[index & 1], marks[(index + 1) & 1]];
  let kept = 0;
  for (let at = 0; at < edgesEnd; at += EDGE_LENGTH) {
    if (after[edges[at + 1]] !== index + 1) continue;
    before[edges[at]] = index;
    for (let part = 0; part < EDGE_LENGTH; part++) edges[kept++] = edges[at + part];
  }
  layer.edgesEnd = kept;
}

/** The diagram's layers. Every path starts and ends at state 0. `width` is the board's. */
export function* buildDiagram(
  component: Component,
  width: number,
  budget: WorkBudget,
): Job<Layer[] | 'impossible' | 'too-hard'> {
  const order = yield* chooseOrder(component, width, budget);
  if (!order) return 'too-hard';
  const builder = new DiagramBuilder(component, order.mostOpen, budget);
  const layers: Layer[] = [];
  let mostStates = 1;
  for (const box of order.boxes) {
    builder.begin(box);
    const { before, after } = builder;
    for (let state = 0; state < before.count; ) {
      const { edgesEnd } = builder;
      for (const end = Math.min(before.count, state + STATES_PER_BATCH); state < end; state++)
        builder.advance(state);
      const added = (builder.edgesEnd - edgesEnd) / EDGE_LENGTH;
      if (budget.spend((added + 4) * WORK_PER_EDGE)) yield;
    }
    if (after.count === 0) return 'impossible';
    layers.push({ box, edges: builder.keepEdges(), edgesEnd: builder.edgesEnd, statesAfter: after.count });
    mostStates = Math.max(mostStates, after.count);
  }
  const marks = [budget.allocate(mostStates), budget.allocate(mostStates)];
  marks[layers.length & 1][0] = layers.length;
  for (let index = layers.length - 1; index >= 0; index--) {
    dropDeadEnds(layers[index], index, marks);
    if (budget.spend(layers[index].edges.length)) yield;
  }
  return layers;
}
