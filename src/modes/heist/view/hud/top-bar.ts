// Sets the words of the top bar in rows: the goal and the news, or else the aim. The bar grows by a row where the
// most important message would otherwise be cut.

import type { TextStyle } from '../../../../scene/text/text.ts';
import { t } from '../../../../text/messages.ts';
import { conditionOf, turnsToRelief } from '../../sim/conditions.ts';
import { type HeistWorld, isAlarmOn } from '../../sim/world.ts';
import { conditionLore } from '../floor-looks.ts';
import { type Aim, instructionOf } from '../input/aim.ts';
import type { HeistViewContext } from '../view-context.ts';
import { goalArgs } from '../words.ts';
import { Tone } from './message-log.ts';

/** A message fades after this many turns. */
const FRESH_TURNS = 4;

export interface BarText {
  readonly text: string;
  readonly tone: TextStyle;
  /** From the bar's left margin. */
  readonly x: number;
  readonly row: number;
}

export interface TopBar {
  readonly rows: number;
  readonly texts: readonly BarText[];
}

/** The room in the bar, in pixels or in a terminal's columns. */
export interface BarSpace {
  readonly width: number;
  readonly leastRows: number;
  /** Between two texts on a row. */
  readonly gap: number;
  widthOf(text: string): number;
  wrap(text: string): string[];
}

/** Sets texts one after another, as words are set in a paragraph. */
class Flow {
  readonly texts: BarText[] = [];
  /** How much of the first row is taken by texts at its right end. */
  private reserved = 0;
  private readonly space: BarSpace;
  private x = 0;
  private row = 0;

  constructor(space: BarSpace) {
    this.space = space;
  }

  get rows(): number {
    return Math.max(this.space.leastRows, (this.texts.at(-1)?.row ?? 0) + 1);
  }

  newRow(): void {
    this.x = 0;
    this.row++;
  }

  /** Sets a text at the right end of the first row, before any that is there. Call it before `add`. */
  addAtRight(text: string, tone: TextStyle): void {
    const { space } = this;
    const width = space.widthOf(text);
    this.texts.push({ text, tone, x: space.width - this.reserved - width, row: 0 });
    this.reserved += width + space.gap;
  }

  /** Adds nothing if the text is optional and would make the bar grow. */
  add(text: string, tone: TextStyle, isOptional = false): void {
    const { space } = this;
    const room = space.width - this.x - (this.row === 0 ? this.reserved : 0);
    const fits = space.widthOf(text) <= room;
    const lines = fits ? [text] : space.wrap(text);
    const firstRow = this.row + (fits || room === space.width ? 0 : 1);
    if (isOptional && firstRow + lines.length > this.rows) return;
    for (const [index, line] of lines.entries()) {
      const x = fits ? this.x : 0;
      this.row = firstRow + index;
      this.texts.push({ text: line, tone, x, row: this.row });
      this.x = x + space.widthOf(line) + space.gap;
    }
  }
}

export function goalPhraseOf({ world, turnCache }: HeistViewContext): { text: string; tone: TextStyle } {
  const args = goalArgs(world, turnCache.goal);
  return isAlarmOn(world)
    ? { text: t('heist-goal.alarm', args), tone: Tone.bad }
    : { text: t('heist-goal', args), tone: Tone.wary };
}

export const scoreText = ({ state }: HeistWorld): string => t('heist-score', { points: state.score });

/** The floor's condition, with the turns to any change of the watch. */
export function conditionText(world: HeistWorld): string | undefined {
  const condition = conditionOf(world);
  if (!condition) return undefined;
  const [name, turns] = [conditionLore(condition).title, turnsToRelief(world)];
  return turns > 0 ? t('heist-condition-timer', { name, turns }) : name;
}

/** Targets can fill the whole floor, so an aim is explained in the bar, where it covers none. */
function flowAim(aim: Aim, space: BarSpace): Flow {
  const flow = new Flow(space);
  const { title, lore } = aim.describe();
  flow.add(title, Tone.wary);
  flow.add(instructionOf(aim), Tone.title);
  flow.add(lore, Tone.plain, true);
  return flow;
}

/** The goal goes above the news, at the right end of their first row, or nowhere if it has a bar of its own. */
export function setTopBar(
  context: HeistViewContext,
  space: BarSpace,
  goalPlace: 'above' | 'right' | 'none',
): TopBar {
  const { world, log, aim } = context;
  const flow = new Flow(space);
  const goal = goalPhraseOf(context);
  const condition = conditionText(world);
  if (goalPlace === 'above') {
    flow.add(goal.text, goal.tone);
    // A condition may end in a countdown, which would run into the score.
    flow.add(scoreText(world), Tone.title);
    if (condition) flow.add(condition, Tone.own);
    flow.newRow();
  } else {
    if (goalPlace === 'right') flow.addAtRight(goal.text, goal.tone);
    if (condition) flow.addAtRight(condition, Tone.own);
  }
  for (const [index, { text, tone, tick }] of log.news().entries())
    flow.add(text(), world.state.tick - tick < FRESH_TURNS ? tone : Tone.faint, index > 0);
  // The bar keeps its height for an aim, so that the button just pressed stays under the finger.
  const { rows, texts } = aim ? flowAim(aim, { ...space, leastRows: flow.rows }) : flow;
  return { rows, texts };
}
