/** East Asian scripts and emoji, which take two columns. */
const WIDE =
  /[\p{Emoji_Presentation}\u1100-\u115f\u2e80-\u303e\u3041-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6f\uff00-\uff60\uffe0-\uffe6\u{20000}-\u{3fffd}]/u;
/** Control and format characters, which a terminal would act on instead of showing. */
const UNSHOWABLE = /[\p{C}\p{Zl}\p{Zp}]/u;
const PLAIN = /^[ -~]*$/;

/** Stands in the second column of a wide character. */
export const WIDE_TAIL = '';

/** One entry a column. All text reaches the terminal through this, so none of it can be an escape sequence. */
export function columnsOf(text: string): string[] {
  if (PLAIN.test(text)) return text.split('');
  return [...text.normalize()].flatMap((character) => {
    if (UNSHOWABLE.test(character)) return ['\ufffd'];
    if (/\p{M}/u.test(character)) return [];
    return WIDE.test(character) ? [character, WIDE_TAIL] : [character];
  });
}

export function widthOf(text: string): number {
  return columnsOf(text).length;
}

export function padded(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - widthOf(text)));
}

export function centred(text: string, width: number): string {
  return padded(' '.repeat(Math.max(0, (width - widthOf(text)) >> 1)) + text, width);
}

export function shortened(text: string, width: number): string {
  const columns = columnsOf(text);
  if (columns.length <= width) return text;
  return `${columns.slice(0, columns[width - 1] === WIDE_TAIL ? width - 2 : width - 1).join('')}…`;
}

/** Breaks at spaces, and within a word only if it is longer than a line. */
export function wrapped(text: string, width: number): string[] {
  const lines: string[] = [];
  let rest = columnsOf(text.replaceAll('\n', ' '));
  while (rest.length > width) {
    const space = rest.lastIndexOf(' ', width);
    const end = space > 0 ? space : Math.max(1, rest[width] === WIDE_TAIL ? width - 1 : width);
    lines.push(rest.slice(0, end).join(''));
    rest = rest.slice(space > 0 ? end + 1 : end);
  }
  return [...lines, rest.join('')];
}
