import { ByteReader, ByteWriter } from '../../core/bytes.ts';
import { InputError, printable } from '../../core/input-error.ts';
import { type Rules, TURN_BASED } from '../mode.ts';
import type { PackedState } from '../packed-state.ts';
import { Chapter } from '../replay/chapter.ts';
import { MOST_CHAPTER_TICKS } from '../replay/recording.ts';

// A chapter's steps as bytes. Like goes with like, which deflates best.

const CHECK_BYTES = 2;
const LONGEST_LABEL_BYTES = 128;
const MOST_MOMENTS_A_TICK = 64;
// Of a whole file. Each takes many times more memory than it does bytes there.
const MOST_MOMENTS = 2 ** 16;
const MOST_INPUT_NUMBERS = 2 ** 23;

/** Counts what the chapters of one file hold, and refuses more than would fit in a browser's memory. */
export class PlayBudget {
  private moments = 0;
  private inputNumbers = 0;

  spend({ moments, runs, waitsMs }: Chapter): void {
    this.moments += moments.length;
    this.inputNumbers += runs.length + waitsMs.length;
    if (this.moments > MOST_MOMENTS) throw new InputError(`the game has more than ${MOST_MOMENTS} moments`);
    if (this.inputNumbers > MOST_INPUT_NUMBERS)
      throw new InputError(`the game's inputs come to more than ${MOST_INPUT_NUMBERS} numbers`);
  }
}

export function writePlay({ start, ticks, seats, runs, waitsMs, moments, checks }: Chapter): Uint8Array {
  const writer = new ByteWriter(4 * ticks);
  writer.varint(ticks);
  writer.varint(runs.length / (seats + 1));
  for (let field = 0; field <= seats; field++)
    for (let at = field; at < runs.length; at += seats + 1) writer.varint(runs[at]);
  for (const wait of waitsMs) writer.varint(wait);
  writer.varint(moments.length);
  for (const { tick, kind, label } of moments) {
    writer.varint(tick - start);
    writer.text(kind);
    writer.text(label);
  }
  writer.varint(checks ? 1 : 0);
  if (checks) for (let tick = 0; tick < ticks; tick++) writer.fixed(checks[tick], CHECK_BYTES);
  return writer.finish();
}

function readRuns(reader: ByteReader, ticks: number, seats: number): number[] {
  const runs: number[] = Array(reader.count('runs of input', ticks) * (seats + 1)).fill(0);
  for (let field = 0; field <= seats; field++)
    for (let at = field; at < runs.length; at += seats + 1) runs[at] = reader.varint();
  const covered = runs.reduce((sum, value, at) => (at % (seats + 1) === 0 ? sum + value : sum), 0);
  if (covered !== ticks) throw new InputError(`it has ${ticks} ticks, but inputs for ${covered}`);
  return runs;
}

export function readPlay(bytes: Uint8Array, start: number, state: PackedState, rules: Rules): Chapter {
  const reader = new ByteReader(bytes);
  const chapter = new Chapter(start, state, rules.seats);
  const ticks = reader.count('ticks', MOST_CHAPTER_TICKS);
  if (ticks === 0) throw new InputError('it has no ticks');
  chapter.ticks = ticks;
  chapter.runs = readRuns(reader, ticks, rules.seats);
  if (rules.ticksPerSecond === TURN_BASED)
    chapter.waitsMs = Array.from({ length: ticks }, () => reader.varint());
  chapter.moments = Array.from({ length: reader.count('moments', ticks * MOST_MOMENTS_A_TICK) }, () => ({
    tick: start + reader.count('ticks before a moment', ticks),
    kind: printable(reader.text(LONGEST_LABEL_BYTES)),
    label: printable(reader.text(LONGEST_LABEL_BYTES)),
  }));
  if (reader.count('sets of checks', 1) === 1)
    chapter.checks = Uint16Array.from({ length: ticks }, () => reader.fixed(CHECK_BYTES));
  reader.expectEnd();
  return chapter;
}
