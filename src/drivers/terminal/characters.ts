import { eastAsianWidth } from 'get-east-asian-width';
import { TextMetrics } from '../../scene/text/metrics.ts';
import { CHARACTER } from '../../scene/text/text-screen.ts';
import { cutText, graphemesOf, wrapText } from '../../text/line-breaks.ts';

/** Latin letters, punctuation, arrows and boxes: a column each. Nearly all text is this, and needs no segmenting. */
const PLAIN = /^[ -~\u00a0-\u00ac\u00ae-\u02ff\u2010-\u2027\u2190-\u21ff\u2500-\u25fc]*$/;
/** Control and format characters, which a terminal would act on instead of showing. */
const UNSHOWABLE = /[\p{C}\p{Zl}\p{Zp}]/u;
/** A flag is one too. U+FE0F makes an emoji of a symbol such as ❤. */
const EMOJI = /^\p{Emoji_Presentation}|^\p{Emoji}[\ufe0f\p{Emoji_Modifier}]/u;
/** A character that takes room, with the marks and joiners that take none. A Hindi syllable holds several. */
const SPACING = /[^\p{Mn}\p{Me}\p{Join_Control}][\p{Mn}\p{Me}\p{Join_Control}\u1160-\u11ff]*/gu;

/** Stands in the second column of a wide character. */
export const WIDE_TAIL = '';

function columnsOfGrapheme(grapheme: string): string[] {
  if (EMOJI.test(grapheme)) return [grapheme, WIDE_TAIL];
  return (grapheme.match(SPACING) ?? []).flatMap((character) => {
    const point = character.codePointAt(0) ?? 0;
    if (UNSHOWABLE.test(String.fromCodePoint(point))) return ['\ufffd'];
    return eastAsianWidth(point) === 2 ? [character, WIDE_TAIL] : [character];
  });
}

/** One entry a column. All text reaches the terminal through this, so none of it can be an escape sequence. */
export function columnsOf(text: string): string[] {
  return PLAIN.test(text) ? text.split('') : graphemesOf(text.normalize()).flatMap(columnsOfGrapheme);
}

export function widthOf(text: string): number {
  return PLAIN.test(text) ? text.length : columnsOf(text).length;
}

export function padded(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - widthOf(text)));
}

export function centred(text: string, width: number): string {
  return padded(' '.repeat(Math.max(0, (width - widthOf(text)) >> 1)) + text, width);
}

export function shortened(text: string, width: number): string {
  return cutText(text, width, widthOf);
}

export function wrapped(text: string, width: number): string[] {
  return wrapText(text.replaceAll('\n', ' '), width, widthOf);
}

/** Tells the views how wide their text is. Both fonts are the terminal's own. */
export class TerminalMetrics extends TextMetrics {
  width(text: string): number {
    return widthOf(text) * CHARACTER.width;
  }
}
