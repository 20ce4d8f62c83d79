// Part-made layouts that leave the open numbers with the same needs have the same futures, so they are merged
// into one state. What is left is a graph in layers, whose paths are the layouts of a component.
import type { Box, Component } from './frontier.ts';
import type { Job, Meter } from './job.ts';
import { chooseOrder } from './sweep-order.ts';

/** The decision of one box. */
export interface Step {
  readonly box: Box;
  /** Threes of a state before, a state after, and the mines in the box. Each is on some whole layout's path. */
  readonly moves: number[];
  readonly statesAfter: number;
}

export const MOVE_LENGTH = 3;

/** A state holds the mines found so far by each open number. The rules have dealt with any that needs 8. */
const SLOT_BITS = 3;
const SLOT_MASK = 7;
const SLOTS_PER_WORD = 10;
const STATES_PER_BATCH = 512;
const WORK_PER_MOVE = 30;
/** A move also pays for its share of the states, which stay when the move is dropped. */
const BYTES_PER_MOVE = 48;
const BYTES_PER_DEAD_MOVE = 32;

/** How a box bears on one of its numbers. */
interface Touch {
  readonly word: number;
  readonly shift: number;
  readonly need: number;
  /** The number's cells that later boxes hold. With none, it closes, and its slot is cleared. */
  readonly roomAfter: number;
}

/** Numbers the distinct states of a layer. */
class Layer {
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
      // A typed array is dear to make, but a large one is no work for the garbage collector.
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

class Sweeper {
  before: Layer;
  after: Layer;
  moves: number[] = [];
  private touches: Touch[] = [];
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
    this.before = this.after = new Layer(this.key.length);
    this.after.indexOf(this.key);
  }

  begin({ clues, cells }: Box): void {
    const { rooms, slots, freeSlots } = this;
    this.before = this.after;
    this.after = new Layer(this.key.length);
    this.moves = [];
    this.boxSize = cells.length;
    this.touches = [];
    for (const { index, room, need } of clues) {
      if (rooms[index] === room) slots[index] = freeSlots.pop() ?? 0;
      rooms[index] -= cells.length;
      const word = (slots[index] / SLOTS_PER_WORD) | 0;
      const shift = (slots[index] % SLOTS_PER_WORD) * SLOT_BITS;
      this.touches.push({ word, shift, need, roomAfter: rooms[index] });
    }
    for (const { index } of clues) if (rooms[index] === 0) freeSlots.push(slots[index]);
  }

  /** Adds every move from `state` that leaves each number able to be met. */
  advance(state: number): void {
    const { key, touches } = this;
    const { keys } = this.before;
    const at = state * key.length;
    let least = 0;
    let most = this.boxSize;
    for (const { word, shift, need, roomAfter } of touches) {
      const wanted = need - ((keys[at + word] >> shift) & SLOT_MASK);
      least = Math.max(least, wanted - roomAfter);
      most = Math.min(most, wanted);
    }
    for (let mines = least; mines <= most; mines++) {
      for (let word = 0; word < key.length; word++) key[word] = keys[at + word];
      for (const { word, shift, roomAfter } of touches) {
        key[word] = roomAfter === 0 ? key[word] & ~(SLOT_MASK << shift) : key[word] + (mines << shift);
      }
      this.moves.push(state, this.after.indexOf(key), mines);
    }
  }
}

/** Keeps the moves that end in a live state, and returns which states before the step that makes live. */
function dropDeadEnds({ moves }: Step, isLiveAfter: readonly boolean[], statesBefore: number): boolean[] {
  const isLive = new Array<boolean>(statesBefore).fill(false);
  let kept = 0;
  for (let at = 0; at < moves.length; at += MOVE_LENGTH) {
    if (!isLiveAfter[moves[at + 1]]) continue;
    isLive[moves[at]] = true;
    for (let part = 0; part < MOVE_LENGTH; part++) moves[kept++] = moves[at + part];
  }
  if (kept < moves.length) moves.length = kept;
  return isLive;
}

/** The steps, whose first starts from state 0 and whose last ends there. `width` is the board's. */
export function* sweep(
  component: Component,
  width: number,
  meter: Meter,
): Job<Step[] | 'impossible' | 'too-hard'> {
  const order = yield* chooseOrder(component, width, meter);
  if (!order) return 'too-hard';
  const sweeper = new Sweeper(component, order.mostOpen);
  const steps: Step[] = [];
  for (const box of order.boxes) {
    sweeper.begin(box);
    const { before, after, moves } = sweeper;
    for (let state = 0; state < before.count; ) {
      const { length } = moves;
      for (const end = Math.min(before.count, state + STATES_PER_BATCH); state < end; state++)
        sweeper.advance(state);
      const added = (moves.length - length) / MOVE_LENGTH;
      if (meter.hold(added * BYTES_PER_MOVE) || meter.spend((added + 4) * WORK_PER_MOVE)) yield;
    }
    if (after.count === 0) return 'impossible';
    steps.push({ box, moves, statesAfter: after.count });
  }
  let isLive = [true];
  for (let index = steps.length - 1; index >= 0; index--) {
    const { moves } = steps[index];
    const { length } = moves;
    isLive = dropDeadEnds(steps[index], isLive, index > 0 ? steps[index - 1].statesAfter : 1);
    meter.release(((length - moves.length) / MOVE_LENGTH) * BYTES_PER_DEAD_MOVE);
    if (meter.spend(length)) yield;
  }
  return steps;
}
