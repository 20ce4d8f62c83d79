// Cuts and wraps text without splitting a character. A screen says how wide text is, in pixels or in columns.

export type WidthOf = (text: string) => number;

const ELLIPSIS = '...';
const GRAPHEMES = new Intl.Segmenter(undefined, { granularity: 'grapheme' });
const WORDS = new Intl.Segmenter(undefined, { granularity: 'word' });
/** These scripts have no spaces, so a line may end before any word. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}]/u;

/** What a reader takes for characters: a letter with its accents, or a whole emoji. */
export function graphemesOf(text: string): string[] {
  return Array.from(GRAPHEMES.segment(text), ({ segment }) => segment);
}

/** Ends text that is too wide with an ellipsis. */
export function cutText(text: string, maxWidth: number, widthOf: WidthOf): string {
  if (widthOf(text) <= maxWidth) return text;
  let kept = '';
  for (const grapheme of graphemesOf(text)) {
    if (widthOf(kept + grapheme + ELLIPSIS) > maxWidth) break;
    kept += grapheme;
  }
  return kept.trimEnd() + ELLIPSIS;
}

/** The pieces that a line may end between. One that follows a space starts with it. A no-break space is no end. */
function piecesOf(text: string): string[] {
  return text.split(/(?= )/).flatMap((word) => {
    if (!UNSPACED.test(word)) return word;
    const pieces = [''];
    for (const { segment, isWordLike } of WORDS.segment(word)) {
      if (isWordLike && pieces[0].trim() !== '') pieces.push(segment);
      else pieces[pieces.length - 1] += segment;
    }
    return pieces;
  });
}

function fillLines(pieces: readonly string[], lineWidth: number, widthOf: WidthOf): string[] {
  const lines: string[] = [];
  for (const piece of pieces) {
    const last = lines.length - 1;
    if (last >= 0 && widthOf(lines[last] + piece) <= lineWidth) lines[last] += piece;
    else lines.push(piece.trimStart());
  }
  return lines;
}

/**
 * Breaks text into the fewest lines. A word that is wider than a line is broken too. With a `balanceStep`, the lines
 * are then narrowed by that much at a time, so that no word is left alone on the last.
 */
export function wrapText(text: string, maxWidth: number, widthOf: WidthOf, balanceStep = 0): string[] {
  if (widthOf(text) <= maxWidth) return [text];
  const pieces = piecesOf(text.trim()).flatMap((piece) =>
    widthOf(piece.trimStart()) <= maxWidth ? piece : graphemesOf(piece),
  );
  let lines = fillLines(pieces, maxWidth, widthOf);
  for (let width = maxWidth - balanceStep; balanceStep > 0 && width > 0; width -= balanceStep) {
    const balanced = fillLines(pieces, width, widthOf);
    if (balanced.length > lines.length) break;
    lines = balanced;
  }
  return lines;
}
