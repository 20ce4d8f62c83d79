import { MouseButton } from '../../scene/pointer.ts';
import { codeOf, LETTERED_KEYS, NUMBERED_KEYS } from './key-codes.ts';

export interface Key {
  readonly kind: 'key';
  /** As a browser names it, or empty. Tab with Shift is `BackTab`. */
  readonly code: string;
  /** What it types, or empty. */
  readonly text: string;
  readonly action: 'press' | 'repeat' | 'release';
  readonly withControl: boolean;
}

export interface Mouse {
  readonly kind: 'mouse';
  readonly action: 'press' | 'release' | 'move' | 'wheelUp' | 'wheelDown';
  /** A bit of MouseButton, or 0. */
  readonly button: number;
  readonly column: number;
  readonly row: number;
}

export type Input =
  | Key
  | Mouse
  | { readonly kind: 'paste'; readonly text: string }
  | { readonly kind: 'focusLost' }
  /** The terminal's answer to whether it speaks the kitty keyboard protocol. */
  | { readonly kind: 'keyboard'; readonly reportsReleases: boolean };

const ESCAPE = '\x1b';
const PASTE = { begin: '\x1b[200~', end: '\x1b[201~', longest: 4096 };
/** What follows the escape character. */
const SEQUENCE = /^(?:\[([0-?]*)[ -/]*([@-~])|O([@-~]))/;
const UNFINISHED = /^(?:\[[ -?]{0,64}|O)?$/;
const Modifier = { shift: 1, alt: 2, control: 4, system: 8 };
const MouseBit = { button: 3, control: 16, motion: 32, wheel: 64, extra: 128 };
const BUTTONS = [MouseButton.left, MouseButton.middle, MouseButton.right, 0];
const KEY_ACTIONS = ['press', 'repeat', 'release'] as const;
const KITTY_RELEASES = 2;
const LAST_CODE_POINT = 0x10ffff;

const characterAt = (point: number): string => (point <= LAST_CODE_POINT ? String.fromCodePoint(point) : '');
const typeable = (text: string): string => text.replace(/[\p{Cc}\p{Co}]/gu, '');

function plainKey(character: string): Key {
  const withControl = character < ' ' && codeOf(character) === '';
  const code = codeOf(withControl ? String.fromCharCode(character.charCodeAt(0) + 64) : character);
  return { kind: 'key', code, text: typeable(character), action: 'press', withControl };
}

function mouseOf(parameters: string, isRelease: boolean): Mouse | undefined {
  const [bits, column, row] = parameters.slice(1).split(';').map(Number);
  const place = { kind: 'mouse', column: column - 1, row: row - 1 } as const;
  const which = bits & MouseBit.button;
  if (!(column > 0 && row > 0) || bits & MouseBit.extra) return undefined;
  if (bits & MouseBit.wheel)
    return which > 1 ? undefined : { ...place, action: which ? 'wheelDown' : 'wheelUp', button: 0 };
  // Ctrl with a click is the right button, which some terminals keep for their own menu.
  const button = which === 0 && bits & MouseBit.control ? MouseButton.right : BUTTONS[which];
  return { ...place, action: bits & MouseBit.motion ? 'move' : isRelease ? 'release' : 'press', button };
}

/** The parameters are `key:shifted:place;modifiers:action;text`, of which older terminals send a part. */
function keyOf(parameters: string, final: string): Key | undefined {
  const [[key, shifted, place], [modifiers, action] = [], typed] = parameters
    .split(';')
    .map((group) => group.split(':').map(Number));
  const held = (modifiers || 1) - 1;
  const code =
    final === 'u'
      ? codeOf(characterAt(place || key))
      : final === '~'
        ? NUMBERED_KEYS[key]
        : LETTERED_KEYS[final];
  const text = final === 'u' ? typeable((typed ?? [shifted || key]).map(characterAt).join('')) : '';
  const kind = KEY_ACTIONS[(action || 1) - 1];
  const isShortcut = held & (Modifier.alt | Modifier.system) && kind !== 'release' && !typed;
  if (code === undefined || !kind || isShortcut) return undefined;
  const isBackTab = code === 'Tab' && held & Modifier.shift;
  return {
    kind: 'key',
    code: isBackTab ? 'BackTab' : code,
    text,
    action: kind,
    withControl: (held & Modifier.control) !== 0,
  };
}

function inputOf(parameters: string, final: string): Input | undefined {
  if (parameters.startsWith('<')) return mouseOf(parameters, final === 'm');
  if (parameters.startsWith('?'))
    return final === 'u'
      ? { kind: 'keyboard', reportsReleases: (Number(parameters.slice(1)) & KITTY_RELEASES) !== 0 }
      : undefined;
  return final === 'O' ? { kind: 'focusLost' } : keyOf(parameters, final);
}

/** Turns what a terminal sends into inputs, however it is cut into chunks. What it does not know, it skips whole. */
export class InputReader {
  private pending = '';

  /** True while it holds the start of a sequence, which may yet prove to be the Esc key. */
  get isWaiting(): boolean {
    return this.pending !== '';
  }

  get isPasting(): boolean {
    return this.pending.startsWith(PASTE.begin);
  }

  read(chunk: string): Input[] {
    const text = this.pending + chunk;
    const inputs: (Input | undefined)[] = [];
    let at = 0;
    while (at < text.length) {
      const character = String.fromCodePoint(text.codePointAt(at) ?? 0);
      const rest = character === ESCAPE ? text.slice(at + 1, at + 80) : undefined;
      const match = rest && SEQUENCE.exec(rest);
      if (text.startsWith(PASTE.begin, at)) {
        const end = text.indexOf(PASTE.end, at);
        if (end < 0) break;
        const pasted = text.slice(at + PASTE.begin.length, end);
        inputs.push({ kind: 'paste', text: typeable(pasted.slice(0, PASTE.longest)) });
        at = end + PASTE.end.length;
      } else if (match) {
        inputs.push(inputOf(match[1] ?? '', match[2] ?? match[3]));
        at += 1 + match[0].length;
      } else if (rest !== undefined && UNFINISHED.test(rest)) break;
      else {
        inputs.push(plainKey(character));
        at += character.length;
      }
    }
    const rest = text.slice(at);
    const isOverlong = rest.length > 2 * PASTE.longest;
    this.pending = isOverlong ? rest.slice(0, PASTE.longest) + rest.slice(-PASTE.end.length) : rest;
    return inputs.filter((input) => input !== undefined);
  }

  /** Call when no more has come for a while. A lone escape character is then the Esc key. */
  flush(): Input[] {
    const inputs = this.pending === ESCAPE ? [plainKey(ESCAPE)] : [];
    this.pending = '';
    return inputs;
  }
}
