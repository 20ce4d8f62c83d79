import type { Hint } from '../../modes/mode-info.ts';
import { type Controller, isPad, KEYBOARD, LEFT_KEYS } from '../devices/bindings.ts';
import { touchIconOf } from '../devices/configure.ts';
import { capsFor } from '../devices/key-labels.ts';
import { peopleIn, type Seats } from '../devices/seats.ts';
import type { Model } from '../model.ts';
import type { Widget } from '../screen.ts';
import { currentRulesInfo, type Rows } from './widgets.ts';

/** A hint shows the control that is on the screen. One that has no control is its own button. */
function touchHint(model: Model, { intent, label, touch }: Hint): Widget {
  if (touch) return { kind: 'hint', caps: [[touch]], label };
  const control = currentRulesInfo(model).hints.find((hint) => hint.intent === intent);
  if (control || intent === 'pause' || intent === 'move')
    return { kind: 'hint', caps: [], picture: touchIconOf(control ?? { intent, label }), label };
  return { kind: 'hint', caps: [['Tap']], label, tap: intent };
}

/** The cap of a single action on the device in use, or empty. */
export function loneCap(model: Model, intent: Hint['intent']): string {
  if (model.devices.usesTouch) return '';
  return capsFor(model, model.usesPad ? model.devices.lastPad : LEFT_KEYS, intent).join('');
}

/** A hint for someone alone, who may use any controller: the caps of the one in use. */
export function loneHint(model: Model, hint: Hint): Widget {
  const { usesPad, devices } = model;
  const { intent, label, mouse } = hint;
  if (devices.usesTouch) return touchHint(model, hint);
  const keyboard = intent === 'move' ? KEYBOARD : [LEFT_KEYS];
  const caps = (usesPad ? [devices.lastPad] : keyboard).map((controller) =>
    capsFor(model, controller, intent),
  );
  return { kind: 'hint', caps: mouse && !usesPad ? [[mouse], ...caps] : caps, label };
}

/** One row for someone alone. For several people, one for each set of caps that is in use. */
export function hintRows(model: Model, seats: Seats): Rows {
  const { hints } = currentRulesInfo(model);
  const people = peopleIn(seats);
  if (people.length <= 1) return [hints.map((hint) => loneHint(model, hint))];
  const rowFor = (controller: Controller): Widget[] =>
    hints.map((hint) =>
      controller === LEFT_KEYS && model.devices.usesTouch
        ? touchHint(model, hint)
        : { kind: 'hint', caps: [capsFor(model, controller, hint.intent)], label: hint.label },
    );
  const rows = [...people.filter((controller) => !isPad(controller)), ...people.filter(isPad)].map(rowFor);
  return [...new Map(rows.map((row) => [JSON.stringify(row), row])).values()];
}
