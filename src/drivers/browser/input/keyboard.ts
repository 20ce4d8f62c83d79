import type { DeviceConfig } from '../../../shell/devices/device-config.ts';
import type { DriverMessage } from '../../../shell/driver-messages.ts';
import { isTextKey } from '../../../shell/ui/fields.ts';

/** These stay with the browser and the workshop, so they cannot be bound. */
const RESERVED = /^(Tab|F(4|5|11|12)|(Control|Alt|Meta).*|)$/;

interface KeyboardLayout {
  readonly keyboard?: { getLayoutMap(): Promise<Iterable<[code: string, key: string]>> };
}

/** A key of another script usually carries a Latin letter too. The top row goes by its digits, even on AZERTY. */
const isShowable = (code: string, label: string): boolean =>
  /^[!-~¡-ſ]$/.test(label) && !code.startsWith('Digit');

/** Of a key that an IME has taken. In Safari, nothing else marks the Enter that ends a composition. */
const IME_KEY_CODE = 229;

const isText = ({ target, isComposing, keyCode, code }: KeyboardEvent): boolean =>
  target instanceof HTMLInputElement &&
  (isComposing || keyCode === IME_KEY_CODE || isTextKey(code, target.inputMode === 'numeric'));

export function listenToKeyboard(
  send: (message: DriverMessage) => void,
  wanted: () => DeviceConfig['keys'],
): void {
  function isWanted(code: string): boolean {
    const keys = wanted();
    return keys === 'all' ? !RESERVED.test(code) : keys.includes(code);
  }
  const knownLabels = new Map<string, string>();
  function reportLabels(entries: Iterable<[string, string]>): void {
    const changed = [...entries]
      .map(([code, key]): [string, string] => [code, key.toUpperCase()])
      .filter(([code, label]) => isShowable(code, label) && knownLabels.get(code) !== label);
    for (const [code, label] of changed) knownLabels.set(code, label);
    if (changed.length > 0) send({ kind: 'keyCaps', caps: Object.fromEntries(changed) });
  }
  // Not every browser reveals the layout, or allows it in a frame. Labels are then learnt as keys are pressed.
  (navigator as KeyboardLayout).keyboard?.getLayoutMap().then(reportLabels, () => {});

  addEventListener('keydown', (event) => {
    const { code, repeat } = event;
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (isShortcut || isText(event) || !isWanted(code)) return;
    event.preventDefault();
    if (!repeat && event.key.length === 1) reportLabels([[code, event.key]]);
    send({ kind: 'control', code, down: true, repeat });
  });
  addEventListener('keyup', (event) => {
    // Firefox would click the focused button on the release of Space.
    if (isWanted(event.code) && !isText(event)) event.preventDefault();
    send({ kind: 'control', code: event.code, down: false });
  });
}
