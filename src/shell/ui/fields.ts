// A text field takes what is typed as soon as it has the focus.
import { controlOf, type Field, type Screen } from '../screen.ts';

const STEERING_KEYS = ['ArrowUp', 'ArrowDown', 'PageUp', 'PageDown', 'Enter', 'NumpadEnter', 'Escape'];
/** A number is too short to need a caret, and may have neighbours in its row. */
const STEERING_KEYS_IN_NUMBERS = [...STEERING_KEYS, 'ArrowLeft', 'ArrowRight'];

export function focusedField(screen: Screen): Field | undefined {
  // Every key of a game asks, and nothing has the focus then.
  const control = screen.focus === '' ? undefined : controlOf(screen, screen.focus);
  return control?.kind === 'field' ? control : undefined;
}

/** Whether a key belongs to the focused field, and so must not steer the menu. */
export function isTextKey(code: string, isNumber: boolean): boolean {
  return !(isNumber ? STEERING_KEYS_IN_NUMBERS : STEERING_KEYS).includes(code);
}
