// Builds the decision diagram of a component, by frontier-based search (dynamic programming over its boxes).
//
// Each layer decides how many mines one box holds. Partial layouts that leave the unfinished numbers needing the
// same mines can be completed in the same ways, so they are merged into one state. The result is a layered graph
// whose paths, from its first state to its last, are exactly the component's layouts.

import type { Job, WorkBudget } from '../job.ts';
import { chooseOrder } from './box-order.ts';
import type { Box, Component } from './frontier.ts';

/** One layer of the diagram: the decision of one box. */
export interface Layer {
  readonly box: Box;
  /** Flat triples of the state before, the state after, and the mines in the box. None leads to a dead end. */
  readonly edges: number[];
  readonly statesAfter: number;
}

export const EDGE_LENGTH = 3;

/** A state packs the mines found so far by each open number, in a slot each. The rules settle any that needs 8. */
const SLOT_BITS = 3;
const SLOT_MASK = 7;
const SLOTS_PER_WORD = 10;
const STATES_PER_BATCH = 512;
const WORK_PER_EDGE = 30;
/** Includes an edge's share of the states, whose memory is not freed when a dead edge is dropped. */
const BYTES_PER_EDGE = 48;
const BYTES_PER_DEAD_EDGE = 32;

/** Where one of the current box's numbers lies in a state, and what it needs. */
interface ClueSlot {
  readonly word: number;
  readonly shift: number;
  readonly need: number;
  /** How many of the number's cells later boxes hold. At zero the number is finished, and its slot is cleared. */
  readonly roomAfter: number;
}

/** An open-addressing hash table that gives each distinct state of a layer an index. */
class StateTable {
  count = 0;
  readonly keys: number[] = [];
  private table: number[] | Int32Array = [0, 0, 0, 0, 0, 0, 0, 0];
  private readonly words: number;

  constructor(words: number) {
    this.words = words;
  }

  indexOf(key: readonly number[]): number {
    const { words, keys } = this;
    const slot = this.find(key, 0);
    if (this.table[slot] !== 0) return this.table[slot] - 1;
    for (let word = 0; word < words; word++) keys.push(key[word]);
    this.table[slot] = ++this.count;
    if (2 * this.count > this.table.length) {
      const length = 4 * this.table.length;
      // A typed array is slow to allocate, but a large one costs the garbage collector nothing.
      this.table = length > 1024 ? new Int32Array(length) : new Array<number>(length).fill(0);
      for (let state = 0; state < this.count; state++) this.table[this.find(keys, state * words)] = state + 1;
    }
    return this.count - 1;
  }

  /** The place in the table that holds the key at `from`, or that is free for it. */
  private find(source: readonly number[], from: number): number {
    const { words, keys, table } = this;
    let hash = 0;
    for (let word = 0; word < words; word++) {
      hash = Math.imul(hash ^ source[from + word], 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    for (let slot = hash & (table.length - 1); ; slot = (slot + 1) & (table.length - 1)) {
      if (table[slot] === 0) return slot;
      const at = (table[slot] - 1) * words;
      let same = 0;
      while (same < words && keys[at + same] === source[from + same]) same++;
      if (same === words) return slot;
    }
  }
}

class DiagramBuilder {
  before: StateTable;
  after: StateTable;
  edges: number[] = [];
  private clueSlots: ClueSlot[] = [];
  private boxSize = 0;
  private readonly key: number[];
  private readonly rooms: number[];
  private readonly slots: number[];
  private readonly freeSlots: number[] = [];

  constructor({ clues }: Component, mostOpen: number) {
    this.key = new Array<number>(Math.ceil(mostOpen / SLOTS_PER_WORD)).fill(0);
    this.rooms = clues.map((clue) => clue.room);
    this.slots = clues.map(() => 0);
    for (let slot = mostOpen - 1; slot >= 0; slot--) this.freeSlots.push(slot);
    this.before = this.after = new StateTable(this.key.length);
    this.after.indexOf(this.key);
  }

  begin({ clues, cells }: Box): void {
    const { rooms, slots, freeSlots } = this;
    this.before = this.after;
    this.after = new StateTable(this.key.length);
    this.edges = [];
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
      this.edges.push(state, this.after.indexOf(key), mines);
    }
  }
}

/** Keeps the edges that end in a live state, and returns which of the earlier states still have an edge. */
function dropDeadEnds({ edges }: Layer, isLiveAfter: readonly boolean[], statesBefore: number): boolean[] {
  const isLive = new Array<boolean>(statesBefore).fill(false);
  let kept = 0;
  for (let at = 0; at < edges.length; at += EDGE_LENGTH) {
    if (!isLiveAfter[edges[at + 1]]) continue;
    isLive[edges[at]] = true;
    for (let part = 0; part < EDGE_LENGTH; part++) edges[kept++] = edges[at + part];
  }
  if (kept < edges.length) edges.length = kept;
  return isLive;
}

/** The diagram's layers. Every path starts and ends at state 0. `width` is the board's. */
export function* buildDiagram(
  component: Component,
  width: number,
  budget: WorkBudget,
): Job<Layer[] | 'impossible' | 'too-hard'> {
  const order = yield* chooseOrder(component, width, budget);
  if (!order) return 'too-hard';
  const builder = new DiagramBuilder(component, order.mostOpen);
  const layers: Layer[] = [];
  for (const box of order.boxes) {
    builder.begin(box);
    const { before, after, edges } = builder;
    for (let state = 0; state < before.count; ) {
      const { length } = edges;
      for (const end = Math.min(before.count, state + STATES_PER_BATCH); state < end; state++)
        builder.advance(state);
      const added = (edges.length - length) / EDGE_LENGTH;
      if (budget.reserve(added * BYTES_PER_EDGE) || budget.spend((added + 4) * WORK_PER_EDGE)) yield;
    }
    if (after.count === 0) return 'impossible';
    layers.push({ box, edges, statesAfter: after.count });
  }
  let isLive = [true];
  for (let index = layers.length - 1; index >= 0; index--) {
    const { edges } = layers[index];
    const { length } = edges;
    isLive = dropDeadEnds(layers[index], isLive, index > 0 ? layers[index - 1].statesAfter : 1);
    budget.release(((length - edges.length) / EDGE_LENGTH) * BYTES_PER_DEAD_EDGE);
    if (budget.spend(length)) yield;
  }
  return layers;
}
