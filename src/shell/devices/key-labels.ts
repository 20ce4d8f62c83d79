import type { Hint } from '../../modes/mode-info.ts';
import { type Bindings, type Controller, DIRECTIONS, isPad, tableOf } from './bindings.ts';

// What prompts call the keys and buttons.

type Labelled = Bindings & { readonly keyCaps: Readonly<Record<string, string>> };

// biome-ignore format: grouped by device
const KEY_LABELS: Readonly<Record<string, string>> = {
  ArrowUp: '↑', ArrowLeft: '←', ArrowDown: '↓', ArrowRight: '→',
  Escape: 'Esc', Period: 'Dot', Comma: 'Comma', Equal: '+', Minus: '-', Backspace: 'Bksp',
  ShiftLeft: 'L Shift', ShiftRight: 'R Shift', NumpadAdd: 'Num +', NumpadSubtract: 'Num -',
  up: '↑', left: '←', down: '↓', right: '→', hatUp: '↑', hatLeft: '←', hatDown: '↓', hatRight: '→',
  'axis1-': 'Stick ↑', 'axis0-': 'Stick ←', 'axis1+': 'Stick ↓', 'axis0+': 'Stick →',
  south: 'A', east: 'B', west: 'X', north: 'Y', select: 'Select', start: 'Start',
  leftShoulder: 'LB', rightShoulder: 'RB', leftTrigger: 'LT', rightTrigger: 'RT',
};

export function keyLabelOf({ keyCaps }: Labelled, input: string): string {
  if (input.startsWith('Numpad')) return KEY_LABELS[input] ?? input.replace('Numpad', 'Num ');
  const button = /^button(\d+)$/.exec(input);
  if (button) return `B${Number(button[1]) + 1}`;
  return keyCaps[input] ?? KEY_LABELS[input] ?? input.replace(/^(Key|Digit)/, '').replace('axis', 'Axis ');
}

/** The labels of the keys or buttons for an intent on one controller, in the player's keyboard layout. */
export function keyLabelsFor(model: Labelled, controller: Controller, intent: Hint['intent']): string[] {
  if (!isPad(controller) && (intent === 'pause' || intent === 'back')) return [KEY_LABELS.Escape];
  const table = tableOf(model, controller);
  const inputs = (intent === 'move' ? DIRECTIONS : [intent]).flatMap(
    // A game that has hints has no powers, and takes either button.
    (wanted) => table[wanted]?.[0] ?? (wanted === 'hint' ? table.power?.[0] : undefined) ?? [],
  );
  if (intent === 'move' && isPad(controller)) {
    if (inputs.every((input) => /^axis[01]/.test(input))) return ['Stick'];
    if (inputs.every((input) => /^(up|left|down|right|hat|axis[67])/.test(input))) return ['D-pad'];
  }
  return inputs.map((input) => keyLabelOf(model, input));
}
