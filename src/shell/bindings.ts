import type { Hint } from '../modes/mode-pack.ts';
import type { Intent } from '../scene/view.ts';
import type { Model } from './model.ts';

/** Keys go by their place, not their letter: `KeyW` is the Z of a French keyboard, so ZQSD needs no table. */
const KEYS: Readonly<Record<string, Intent>> = {
  ArrowUp: 'up',
  ArrowRight: 'right',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  KeyW: 'up',
  KeyD: 'right',
  KeyS: 'down',
  KeyA: 'left',
  Space: 'action',
  Enter: 'action',
  NumpadEnter: 'action',
  Escape: 'back',
  Backspace: 'back',
  KeyP: 'pause',
};

/** Face buttons are named by compass point, since makers disagree on the letters. */
const PAD_BUTTONS: Readonly<Record<string, Intent>> = {
  up: 'up',
  right: 'right',
  down: 'down',
  left: 'left',
  south: 'action',
  east: 'back',
  start: 'pause',
};

export function deviceOf(code: string): Model['device'] {
  return code.includes(':') ? 'pad' : 'keyboard';
}

export function intentOf(code: string): Intent | undefined {
  return deviceOf(code) === 'pad' ? PAD_BUTTONS[code.slice(code.indexOf(':') + 1)] : KEYS[code];
}

const MOVE_KEYS = ['KeyW', 'KeyA', 'KeyS', 'KeyD'];
const ARROW_CAPS = ['↑', '←', '↓', '→'];
const KEY_CAPS: Partial<Record<Hint['intent'], string>> = { action: 'Space', back: 'Esc', pause: 'Esc' };
const PAD_CAPS: Partial<Record<Hint['intent'], string>> = {
  move: 'D-pad',
  action: 'A',
  back: 'B',
  pause: 'Start',
};

/** The caps to show for a hint, on the device in use and with the player's own letters. */
export function capsFor({ device, keyCaps }: Model, intent: Hint['intent']): string[][] {
  if (device === 'keyboard' && intent === 'move') {
    return [MOVE_KEYS.map((code) => keyCaps[code] ?? code.slice('Key'.length)), ARROW_CAPS];
  }
  return [[(device === 'pad' ? PAD_CAPS : KEY_CAPS)[intent] ?? intent]];
}
