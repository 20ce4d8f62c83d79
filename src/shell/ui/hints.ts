import type { Hint } from '../../modes/mode-info.ts';
import { t, translate } from '../../text/messages.ts';
import { type Controller, isPad, KEYBOARD, LEFT_KEYS } from '../devices/bindings.ts';
import { touchIconOf } from '../devices/configure.ts';
import { keyLabelsFor } from '../devices/key-labels.ts';
import { humansIn, type Seats } from '../devices/seats.ts';
import type { Model } from '../model.ts';
import type { Widget } from '../screen.ts';
import { currentHints, type Rows } from './widgets.ts';

/** On a touch screen a hint shows the icon of its control. If there is no such control, the hint itself is tapped. */
function touchHint(model: Model, { intent, touch, ...hint }: Hint): Widget {
  const label = translate(hint.label);
  if (touch) return { kind: 'hint', caps: [[translate(touch)]], label };
  const control = currentHints(model).find((hint) => hint.intent === intent);
  if (control || intent === 'pause' || intent === 'move')
    return { kind: 'hint', caps: [], picture: touchIconOf(control ?? { intent, label }), label };
  return { kind: 'hint', caps: [[t('hint-tap')]], label, tap: intent };
}

/** The label of an action's key on the device in use, or empty on a touch screen. */
export function soloKeyLabel(model: Model, intent: Hint['intent']): string {
  if (model.devices.usesTouch) return '';
  return keyLabelsFor(model, model.usesPad ? model.devices.lastPad : LEFT_KEYS, intent).join('');
}

/** A hint for a solo player, showing the keys of the controller last used. */
export function soloHint(model: Model, hint: Hint): Widget {
  const { usesPad, devices } = model;
  const { intent, mouse } = hint;
  const label = translate(hint.label);
  if (devices.usesTouch) return touchHint(model, hint);
  const keyboard = intent === 'move' ? KEYBOARD : [LEFT_KEYS];
  const caps = (usesPad ? [devices.lastPad] : keyboard).map((controller) =>
    keyLabelsFor(model, controller, intent),
  );
  return { kind: 'hint', caps: mouse && !usesPad ? [[translate(mouse)], ...caps] : caps, label };
}

/** One row of hints for a solo player, or one for each distinct set of keys among several, or among `people`. */
export function hintRows(
  model: Model,
  seats: Seats,
  hints: readonly Hint[] = currentHints(model),
  people = humansIn(seats),
): Rows {
  if (humansIn(seats).length <= 1) return [hints.map((hint) => soloHint(model, hint))];
  const rowFor = (controller: Controller): Widget[] =>
    hints.map((hint) =>
      controller === LEFT_KEYS && model.devices.usesTouch
        ? touchHint(model, hint)
        : {
            kind: 'hint',
            caps: [keyLabelsFor(model, controller, hint.intent)],
            label: translate(hint.label),
          },
    );
  const rows = [...people.filter((controller) => !isPad(controller)), ...people.filter(isPad)].map(rowFor);
  return [...new Map(rows.map((row) => [JSON.stringify(row), row])).values()];
}
