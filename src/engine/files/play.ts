// A chapter's inputs, moments and checks as bytes. Values of one kind are written together, which deflates best.

import { ByteReader, ByteWriter } from '../../core/bytes.ts';
import { InputError, printable } from '../../core/input-error.ts';
import type { EncodedWorld } from '../columns/encoding.ts';
import { type Rules, TURN_BASED } from '../mode.ts';
import { Chapter } from '../replay/chapter.ts';
import { MOST_CHAPTER_TICKS } from '../replay/recording.ts';
import { overfullError } from './container.ts';

const CHECK_BYTES = 2;
/** How a chapter can be checked. The number is stored. */
const Checking = { never: 0, everyTick: 1, atKeyframe: 2 } as const;
const LONGEST_LABEL_BYTES = 128;
const MOST_MOMENTS_A_TICK = 64;
// Limits for a whole file, since these take many times more room in memory than on disk.
const MOST_MOMENTS = 2 ** 16;
const MOST_INPUT_NUMBERS = 2 ** 23;

/** Counts what the chapters of one file hold, and refuses more than would fit in a browser's memory. */
export class PlayBudget {
  private moments = 0;
  private inputNumbers = 0;

  spend({ moments, runs, waitsMs }: Chapter): void {
    this.moments += moments.length;
    this.inputNumbers += runs.length + waitsMs.length;
    if (this.moments > MOST_MOMENTS) throw overfullError(`the game has more than ${MOST_MOMENTS} moments`);
    if (this.inputNumbers > MOST_INPUT_NUMBERS)
      throw overfullError(`the game's inputs come to more than ${MOST_INPUT_NUMBERS} numbers`);
  }
}

function checkingOf({ checks, isOlderRevision }: Chapter): number {
  if (checks) return Checking.everyTick;
  return isOlderRevision ? Checking.never : Checking.atKeyframe;
}

export function writePlay(chapter: Chapter): Uint8Array {
  const { start, ticks, seats, runs, waitsMs, moments, checks } = chapter;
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
  writer.varint(checkingOf(chapter));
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

export function readPlay(bytes: Uint8Array, start: number, keyframe: EncodedWorld, rules: Rules): Chapter {
  const reader = new ByteReader(bytes);
  const chapter = new Chapter(start, keyframe, rules.seats);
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
  const checking = reader.count('ways of checking', Checking.atKeyframe);
  chapter.isOlderRevision = checking === Checking.never;
  if (checking === Checking.everyTick)
    chapter.checks = Uint16Array.from({ length: ticks }, () => reader.fixed(CHECK_BYTES));
  reader.expectEnd();
  return chapter;
}
