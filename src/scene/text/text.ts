import type { Catalogue } from '../../text/catalogue.ts';
import { formatNumber } from '../../text/format.ts';
import { currentCatalogue } from '../../text/messages.ts';
import { Colour } from '../palette.ts';

export type Font = 'small' | 'bold';
export type Align = 'left' | 'centre' | 'right';

export interface TextStyle {
  readonly font: Font;
  readonly colour: number;
  /** The colour of the lower half of each letter. */
  readonly lowerColour?: number;
  readonly outlined?: boolean;
}

/** A heading: bold, outlined and in two tones. */
export function headingStyle(colour: number, lowerColour: number): TextStyle {
  return { font: 'bold', colour, lowerColour, outlined: true };
}

export const LABEL: TextStyle = { font: 'small', colour: Colour.steel };
export const WHITE_HEADING = headingStyle(Colour.white, Colour.silver);
export const GOLD_HEADING = headingStyle(Colour.yellow, Colour.gold);
export const ICE_HEADING = headingStyle(Colour.white, Colour.ice);
export const RED_HEADING = headingStyle(Colour.peach, Colour.red);

/** Keeps the last text that it made, for what a HUD shows in every frame and changes seldom. */
export function memoizeLast(format: (value: number) => string): (value: number) => string {
  let last: { value: number; catalogue: Catalogue; text: string } | undefined;
  return (value) => {
    const catalogue = currentCatalogue();
    if (last?.value !== value || last.catalogue !== catalogue)
      last = { value, catalogue, text: format(value) };
    return last.text;
  };
}

/** To the hundredth, as 48.21 or 1:05.30. */
export function formatExactTime(ms: number): string {
  const seconds = formatNumber((Math.floor(ms / 10) % 6000) / 100, 2);
  return ms < 60_000 ? seconds : `${Math.floor(ms / 60_000)}:${seconds.padStart(5, '0')}`;
}

/** Minutes and seconds, as 1:05. */
export function formatTime(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;
}
