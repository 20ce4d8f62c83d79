import type { Hint } from '../../modes/mode-info.ts';
import { findMessage, t } from '../../text/messages.ts';
import { type Bindings, type Controller, DIRECTIONS, isPad, tableOf } from './bindings.ts';

// What prompts call the keys and buttons.

type Labelled = Bindings & { readonly keyCaps: Readonly<Record<string, string>> };

/** Those that are the same in every language. */
// biome-ignore format: grouped by device
const KEY_SYMBOLS: Readonly<Record<string, string>> = {
  ArrowUp: '↑', ArrowLeft: '←', ArrowDown: '↓', ArrowRight: '→', Equal: '+', Minus: '-', Add: '+', Subtract: '-',
  Multiply: '*', Divide: '/', Decimal: '.', Backquote: '`', BracketLeft: '[', BracketRight: ']', Semicolon: ';',
  Quote: "'", Backslash: '\\', IntlBackslash: '<', IntlRo: '\\', IntlYen: '¥',
  up: '↑', left: '←', down: '↓', right: '→', hatUp: '↑', hatLeft: '←', hatDown: '↓', hatRight: '→',
  south: 'A', east: 'B', west: 'X', north: 'Y',
  leftShoulder: 'LB', rightShoulder: 'RB', leftTrigger: 'LT', rightTrigger: 'RT',
};
const STICK_ARROWS: Readonly<Record<string, string>> = {
  'axis1-': '↑',
  'axis0-': '←',
  'axis1+': '↓',
  'axis0+': '→',
};

function keyName(code: string): string {
  const name = KEY_SYMBOLS[code] ?? findMessage(`key-name.${code}`);
  // The code of a key that few keyboards have is at least split into its words.
  return name ?? code.replace(/^(Key|Digit)/, '').replace(/(?<=[a-z])(?=[A-Z\d])/g, ' ');
}

export function keyLabelOf({ keyCaps }: Labelled, input: string): string {
  if (input.startsWith('Numpad')) return t('key-numpad', { key: keyName(input.replace('Numpad', '')) });
  if (input in STICK_ARROWS) return t('key-stick.pushed', { arrow: STICK_ARROWS[input] });
  if (input.startsWith('axis')) return t('key-axis', { axis: input.replace('axis', '') });
  const button = /^button(\d+)$/.exec(input);
  return button ? `B${Number(button[1]) + 1}` : (keyCaps[input] ?? keyName(input));
}

/** The labels of the keys or buttons for an intent on one controller, in the player's keyboard layout. */
export function keyLabelsFor(model: Labelled, controller: Controller, intent: Hint['intent']): string[] {
  if (!isPad(controller) && (intent === 'pause' || intent === 'back')) return [t('key-name.Escape')];
  const table = tableOf(model, controller);
  const inputs = (intent === 'move' ? DIRECTIONS : [intent]).flatMap(
    // A game that has hints has no powers, and takes either button.
    (wanted) => table[wanted]?.[0] ?? (wanted === 'hint' ? table.power?.[0] : undefined) ?? [],
  );
  if (intent === 'move' && isPad(controller)) {
    if (inputs.every((input) => /^axis[01]/.test(input))) return [t('key-stick')];
    if (inputs.every((input) => /^(up|left|down|right|hat|axis[67])/.test(input))) return [t('key-d-pad')];
  }
  return inputs.map((input) => keyLabelOf(model, input));
}
