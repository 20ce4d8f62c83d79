import type { Moment } from '../../../../engine/replay/chapter.ts';
import { Colour } from '../../../../scene/palette.ts';
import type { TextStyle } from '../../../../scene/text/text.ts';
import { type PlainKey, t } from '../../../../text/messages.ts';
import { readLabel } from '../../../../text/stored-labels.ts';
import { Quest } from '../../sim/components.ts';
import type { HeistWorld } from '../../sim/world.ts';

const small = (colour: number): TextStyle => ({ font: 'small', colour });

export const Tone = {
  plain: small(Colour.silver),
  title: small(Colour.white),
  faint: small(Colour.steel),
  good: small(Colour.green),
  wary: small(Colour.gold),
  bad: small(Colour.red),
  own: small(0xffb0dc),
} as const;

/** A message's key, or a function that writes one with arguments. The log can then follow a change of language. */
export type Wording = PlainKey | (() => string);

export interface LogLine {
  readonly text: () => string;
  readonly tone: TextStyle;
  readonly tick: number;
}

const MOST_LINES = 100;

/** The messages shown so far. A view that opens in the middle of a game starts from its recorded moments. */
export class MessageLog {
  lines: LogLine[] = [];
  private readonly world: HeistWorld;

  constructor(world: HeistWorld) {
    this.world = world;
    if (world.state.turns === 0 && !world.campaign && world.state.quest !== Quest.freed)
      this.add('heist-log.opening');
    this.warnIfUnproved();
  }

  warnIfUnproved(): void {
    if (this.world.state.isUnproved) this.add('heist-log.unproved', Tone.wary);
  }

  loadHistory(moments: readonly Moment[]): void {
    for (const { label, tick } of moments.slice(-MOST_LINES))
      this.lines.push({ text: () => readLabel(label), tone: Tone.faint, tick });
  }

  /** A message that repeats the last one replaces it. */
  add(wording: Wording, tone: TextStyle = Tone.plain): void {
    const { tick } = this.world.state;
    const text = typeof wording === 'string' ? () => t(wording) : wording;
    if (this.lines.at(-1)?.text() === text()) this.lines.pop();
    this.lines.push({ text, tone, tick });
    if (this.lines.length > MOST_LINES) this.lines.shift();
  }

  /** The lines of the latest turn. Bad news goes first, so that it always fits, and then the newest. */
  news(): LogLine[] {
    const tick = this.lines.at(-1)?.tick;
    return this.lines
      .filter((line) => line.tick === tick)
      .reverse()
      .sort((a, b) => Number(b.tone === Tone.bad) - Number(a.tone === Tone.bad));
  }

  /** Drops the lines from after the current tick, when a replay has gone back. */
  dropAfterRewind(): void {
    while ((this.lines.at(-1)?.tick ?? 0) > this.world.state.tick) this.lines.pop();
  }
}
