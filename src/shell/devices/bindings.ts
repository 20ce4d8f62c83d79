// Maps keys and pad buttons to intents. Each controller has a default table, which the player's own changes,
// stored in the settings, override action by action.

import * as v from 'valibot';
import type { Intent } from '../../scene/view.ts';

/** What one person holds: a half of the keyboard, or a pad such as `Pad0`. */
export type Controller = string;

export const LEFT_KEYS = 'left';
export const RIGHT_KEYS = 'right';
export const KEYBOARD: readonly Controller[] = [LEFT_KEYS, RIGHT_KEYS];
/** The prefix of touch control codes, such as `Touch:up`. Touch plays the seat of the keyboard's left half. */
export const TOUCH = 'Touch:';
export const DIRECTIONS: readonly Intent[] = ['up', 'left', 'down', 'right'];

/** The keys or buttons of each action. Prompts show the first, and rebinding replaces it. */
export type BindingTable = Readonly<Partial<Record<Intent, readonly string[]>>>;

export interface PadKind {
  /** Identifies the pad from one visit to the next, whichever port it is in. */
  readonly name: string;
  readonly isStandard: boolean;
}

/** The tables that the player has changed, by half of the keyboard or by a pad's name. */
export const STORED_BINDINGS: v.GenericSchema<Readonly<Record<string, BindingTable>>> = v.record(
  v.string(),
  v.record(v.string(), v.array(v.string())),
);

/** The part of the model that says what an input means. */
export interface Bindings {
  readonly settings: { readonly bindings: Readonly<Record<string, BindingTable>> };
  readonly devices: { readonly padKinds: Readonly<Record<Controller, PadKind>> };
}

/** Keys are named by position: `KeyW` is the Z of a French keyboard, so ZQSD needs no table of its own. */
const KEYS: Readonly<Record<Controller, BindingTable>> = {
  [LEFT_KEYS]: {
    up: ['KeyW'],
    left: ['KeyA'],
    down: ['KeyS'],
    right: ['KeyD'],
    action: ['Space'],
    special: ['KeyE', 'KeyF'],
    power: ['KeyQ'],
    hint: ['KeyH'],
    odds: ['KeyO'],
    view: ['KeyV'],
    swap: ['KeyX'],
    undo: ['KeyU'],
    slot1: ['Digit1'],
    slot2: ['Digit2'],
    slot3: ['Digit3'],
    slot4: ['Digit4'],
    again: ['KeyR', 'F2'],
    zoomIn: ['Equal', 'NumpadAdd'],
    zoomOut: ['Minus', 'NumpadSubtract'],
    pause: ['KeyP'],
    monitor: ['F3'],
  },
  [RIGHT_KEYS]: {
    up: ['ArrowUp'],
    left: ['ArrowLeft'],
    down: ['ArrowDown'],
    right: ['ArrowRight'],
    action: ['Enter', 'NumpadEnter'],
    special: ['Period'],
    power: ['Comma'],
    back: ['Backspace'],
  },
};

/** These steer every menu, whatever they do in a game, so that no binding can lock the player out. */
const MENU_KEYS: Readonly<Record<string, Intent>> = {
  ArrowUp: 'up',
  ArrowLeft: 'left',
  ArrowDown: 'down',
  ArrowRight: 'right',
  Enter: 'action',
};

/** How many pages to go on through a menu. An infinite number leads to its end. */
export type Jump = number;

/** These work on a menu, unless the player has bound them to something else. */
export const JUMP_KEYS: Readonly<Record<string, Jump>> = {
  PageUp: -1,
  PageDown: 1,
  Home: -Infinity,
  End: Infinity,
};

/** Face buttons are named by compass point, since makers disagree on the letters. */
const STANDARD_PAD: BindingTable = {
  up: ['up', 'axis1-'],
  left: ['left', 'axis0-'],
  down: ['down', 'axis1+'],
  right: ['right', 'axis0+'],
  action: ['south'],
  special: ['west'],
  power: ['north'],
  back: ['east'],
  undo: ['leftShoulder'],
  odds: ['rightShoulder'],
  zoomOut: ['leftTrigger'],
  zoomIn: ['rightTrigger'],
  view: ['select'],
  pause: ['start'],
};

/** A guess, by what most such pads report, for one whose buttons the browser cannot name. */
const UNKNOWN_PAD: BindingTable = {
  up: ['axis7-', 'hatUp', 'axis1-'],
  left: ['axis6-', 'hatLeft', 'axis0-'],
  down: ['axis7+', 'hatDown', 'axis1+'],
  right: ['axis6+', 'hatRight', 'axis0+'],
  action: ['button0'],
  back: ['button1'],
  special: ['button2'],
  power: ['button3'],
  undo: ['button4'],
  odds: ['button5'],
  view: ['button8', 'button6'],
  pause: ['button9', 'button7'],
};

export function isPad(controller: Controller): boolean {
  return !KEYBOARD.includes(controller);
}

/** The name under which a controller's table is stored. */
export function tableNameOf({ devices }: Bindings, controller: Controller): string {
  return devices.padKinds[controller]?.name ?? controller;
}

export function defaultTableOf({ devices }: Bindings, controller: Controller): BindingTable {
  return (
    KEYS[controller] ?? (devices.padKinds[controller]?.isStandard === false ? UNKNOWN_PAD : STANDARD_PAD)
  );
}

export function tableOf(bindings: Bindings, controller: Controller): BindingTable {
  const usual = defaultTableOf(bindings, controller);
  const own = bindings.settings.bindings[tableNameOf(bindings, controller)];
  return own ? { ...usual, ...own } : usual;
}

export function intentIn(table: BindingTable, input: string): Intent | undefined {
  let intent: Intent;
  for (intent in table) if (table[intent]?.includes(input)) return intent;
  return undefined;
}

/** A pad's code is its controller and its input, as `Pad0:south`. A key's is the input alone. */
export function splitCode(code: string): { readonly pad?: Controller; readonly input: string } {
  const colon = code.indexOf(':');
  return colon < 0 ? { input: code } : { pad: code.slice(0, colon), input: code.slice(colon + 1) };
}

export interface BoundIntent {
  readonly intent: Intent;
  readonly controller: Controller;
  readonly isTouch?: boolean;
}

export function resolveInput(bindings: Bindings, code: string, isOnMenu: boolean): BoundIntent | undefined {
  const { pad, input } = splitCode(code);
  if (code.startsWith(TOUCH)) return { intent: input as Intent, controller: LEFT_KEYS, isTouch: true };
  if (code === 'Escape') return { intent: 'back', controller: LEFT_KEYS };
  if (isOnMenu && code in MENU_KEYS) return { intent: MENU_KEYS[code], controller: RIGHT_KEYS };
  const controllers = pad ? [pad] : KEYBOARD;
  for (let index = 0; index < controllers.length; index++) {
    const intent = intentIn(tableOf(bindings, controllers[index]), input);
    if (intent) return { intent, controller: controllers[index] };
  }
  return undefined;
}

/** The keys that the game uses, whose default actions the platform should suppress. */
export function keysInUse(bindings: Bindings): string[] {
  const bound = KEYBOARD.flatMap((half) => Object.values(tableOf(bindings, half)).flat());
  return ['Escape', ...Object.keys(MENU_KEYS), ...Object.keys(JUMP_KEYS), ...bound];
}
