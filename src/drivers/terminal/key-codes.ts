// From what a terminal sends for a key to the name that a browser gives it.

/** On an American keyboard, plain and shifted. */
// biome-ignore format: a table reads best in rows
const PUNCTUATION: Readonly<Record<string, string>> = {
  Space: ' ', Minus: '-_', Equal: '=+', BracketLeft: '[{', BracketRight: ']}', Backslash: '\\|', Semicolon: ';:',
  Quote: '\'"', Backquote: '`~', Comma: ',<', Period: '.>', Slash: '/?',
  Enter: '\r\n', Tab: '\t', Backspace: '\x7f\b', Escape: '\x1b',
};

/** By the last character of the sequence. */
// biome-ignore format: a table reads best in rows
export const LETTERED_KEYS: Readonly<Partial<Record<string, string>>> = {
  A: 'ArrowUp', B: 'ArrowDown', C: 'ArrowRight', D: 'ArrowLeft', F: 'End', H: 'Home',
  P: 'F1', Q: 'F2', R: 'F3', S: 'F4', Z: 'BackTab',
};

/** By the number of a sequence that ends with a tilde. */
// biome-ignore format: a table reads best in rows
export const NUMBERED_KEYS: Readonly<Partial<Record<number, string>>> = {
  1: 'Home', 2: 'Insert', 3: 'Delete', 4: 'End', 5: 'PageUp', 6: 'PageDown', 7: 'Home', 8: 'End',
  11: 'F1', 12: 'F2', 13: 'F3', 14: 'F4', 15: 'F5', 17: 'F6', 18: 'F7', 19: 'F8', 20: 'F9', 21: 'F10', 23: 'F11', 24: 'F12',
};

/** The kitty protocol numbers the keypad from here, in this order. */
const FIRST_OF_KEYPAD = 57399;
const KEYPAD = [
  ...[...'0123456789', 'Decimal', 'Divide', 'Multiply', 'Subtract', 'Add', 'Enter', 'Equal', 'Comma'].map(
    (name) => `Numpad${name}`,
  ),
  ...['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'PageUp', 'PageDown', 'Home', 'End'],
];

/** Empty for a character that has no key of its own there. */
export function codeOf(character: string): string {
  if (/^[a-z]$/i.test(character)) return `Key${character.toUpperCase()}`;
  if (/^\d$/.test(character)) return `Digit${character}`;
  const named = Object.keys(PUNCTUATION).find((code) => [...PUNCTUATION[code]].includes(character));
  return named ?? KEYPAD[character.charCodeAt(0) - FIRST_OF_KEYPAD] ?? '';
}
