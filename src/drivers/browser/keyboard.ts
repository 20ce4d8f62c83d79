import type { DeviceConfig } from '../../shell/devices/device-config.ts';
import type { DriverMessage } from '../../shell/driver-messages.ts';

/** While text is being typed, only these keys steer the menu. */
const KEYS_BESIDE_TEXT = ['ArrowUp', 'ArrowDown', 'Enter', 'NumpadEnter', 'Escape'];

/** These stay with the browser and the workshop, so they cannot be bound. */
const RESERVED = /^(Tab|F(4|5|11|12)|(Control|Alt|Meta).*|)$/;

interface KeyboardLayout {
  readonly keyboard?: { getLayoutMap(): Promise<Iterable<[code: string, key: string]>> };
}

/** The pixel font has no other letters, and a key with another is known by its Latin one too. */
const isShowable = (cap: string): boolean => /^[!-~]$/.test(cap);

const isTyping = ({ target }: Event): boolean => target instanceof HTMLInputElement && !target.readOnly;

export function listenToKeyboard(
  send: (message: DriverMessage) => void,
  wanted: () => DeviceConfig['keys'],
): void {
  function isWanted(code: string): boolean {
    const keys = wanted();
    return keys === 'all' ? !RESERVED.test(code) : keys.includes(code);
  }
  const knownCaps = new Map<string, string>();
  function learnCaps(entries: Iterable<[string, string]>): void {
    const learnt = [...entries]
      .map(([code, key]): [string, string] => [code, key.toUpperCase()])
      .filter(([code, cap]) => isShowable(cap) && knownCaps.get(code) !== cap);
    for (const [code, cap] of learnt) knownCaps.set(code, cap);
    if (learnt.length > 0) send({ kind: 'keyCaps', caps: Object.fromEntries(learnt) });
  }
  // Not every browser tells the layout, or allows it in a frame. Then caps are learnt as keys are pressed.
  (navigator as KeyboardLayout).keyboard?.getLayoutMap().then(learnCaps, () => {});

  addEventListener('keydown', (event) => {
    const { code, repeat } = event;
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    const isText = isTyping(event) && (event.isComposing || !KEYS_BESIDE_TEXT.includes(code));
    if (isShortcut || isText || !isWanted(code)) return;
    event.preventDefault();
    if (!repeat && event.key.length === 1) learnCaps([[code, event.key]]);
    send({ kind: 'control', code, down: true, repeat });
  });
  addEventListener('keyup', (event) => {
    // Firefox would click the focused button on the release of Space.
    if (isWanted(event.code) && !isTyping(event)) event.preventDefault();
    send({ kind: 'control', code: event.code, down: false });
  });
}
