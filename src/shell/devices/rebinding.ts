// Changing the bindings. The shell waits for one input and binds it to an action, offering a swap if the input is
// in use. A pad without a standard mapping gets a guided setup, which asks for each main action in turn.

import type { Intent } from '../../scene/view.ts';
import type { Model, Update } from '../model.ts';
import { MENU_SOUNDS } from '../ui/sounds.ts';
import {
  type BindingTable,
  type BoundIntent,
  type Controller,
  DIRECTIONS,
  defaultTableOf,
  intentIn,
  isPad,
  KEYBOARD,
  LEFT_KEYS,
  resolveInput,
  splitCode,
  tableNameOf,
  tableOf,
} from './bindings.ts';
import { type Devices, device, type PendingRebind } from './state.ts';

/** A pad has no button to spare for cancelling, so the wait ends by itself. */
export const REBIND_SECONDS = 8;
/** The actions that menus need. No change may leave one of them unbound. */
const ESSENTIAL: readonly Intent[] = ['up', 'down', 'left', 'right', 'action', 'back'];
export const SETUP_STEPS: readonly Intent[] = [...ESSENTIAL, 'pause', 'special', 'power'];

export function withDevices(model: Model, change: Partial<Devices>): Model {
  return { ...model, devices: { ...model.devices, ...change } };
}

function withTables(model: Model, bindings: Model['settings']['bindings']): Model {
  return { ...model, settings: { ...model.settings, bindings } };
}

function withTable(model: Model, controller: Controller, change: BindingTable): Model {
  const { bindings } = model.settings;
  const name = tableNameOf(model, controller);
  return withTables(model, { ...bindings, [name]: { ...bindings[name], ...change } });
}

/** The controllers whose bindings can conflict: a pad alone, or both halves of the keyboard. */
const controllersSharingKeys = (controller: Controller): readonly Controller[] =>
  isPad(controller) ? [controller] : KEYBOARD;

/** The action that an input is bound to now, on this controller or one that shares its keys. */
export function boundActionOf(model: Model, controller: Controller, input: string): BoundIntent | undefined {
  return resolveInput(model, isPad(controller) ? `${controller}:${input}` : input, false);
}

/** False if the other action is essential, and would get nothing in return. */
export function canSwap(model: Model, { controller, intent }: PendingRebind, other: BoundIntent): boolean {
  return (
    !ESSENTIAL.includes(other.intent) ||
    (tableOf(model, controller)[intent] ?? []).length > 0 ||
    (tableOf(model, other.controller)[other.intent] ?? []).length > 1
  );
}

function needsSetup(model: Model, pad: Controller): boolean {
  const kind = model.devices.padKinds[pad];
  return kind?.isStandard === false && !(kind.name in model.settings.bindings);
}

/** Whether a press goes to rebinding and not to the game: one is awaited, or its pad needs setting up. */
export function isCapturedForRebinding(model: Model, code: string): boolean {
  if (model.devices.rebinding && model.page === 'controls') return true;
  const { pad } = splitCode(code);
  if (!pad || !needsSetup(model, pad) || model.page === 'ending' || model.page === 'clip') return false;
  // A player who skipped the setup is offered it again on pressing an unbound button on a menu.
  return (
    !model.devices.setupOffered.includes(pad) ||
    (model.page !== 'playing' && !resolveInput(model, code, true))
  );
}

export function awaitInput(model: Model, rebinding: PendingRebind): Update {
  const reply = device({ kind: 'stopRebinding' });
  return [
    withDevices(model, { rebinding }),
    { kind: 'wait', name: 'listening', ms: REBIND_SECONDS * 1000, reply },
  ];
}

export function beginPadSetup(model: Model, pad: Controller): Update {
  const then = model.page === 'playing' ? 'paused' : model.page;
  const shown = withDevices(
    { ...model, page: 'controls' },
    { shown: pad, setupOffered: [...model.devices.setupOffered, pad] },
  );
  return awaitInput(shown, { controller: pad, intent: SETUP_STEPS[0], setup: { answers: {}, then } });
}

function saved(model: Model): Update {
  return [model, { kind: 'save', name: 'settings' }, { kind: 'sound', sound: MENU_SOUNDS.confirm }];
}

/** A setup that is cut short is still saved if it has bound every essential action. */
export function stopRebinding(model: Model): Update {
  const { rebinding } = model.devices;
  if (!rebinding) return [model];
  const { controller, intent, setup } = rebinding;
  const stopped = withDevices(model, { rebinding: undefined });
  if (model.page !== 'controls') return [stopped];
  if (!setup) return [{ ...stopped, focus: intent }];
  const left: Model = { ...stopped, page: setup.then, focus: '' };
  if (!ESSENTIAL.every((needed) => setup.answers[needed])) return [left];

  const taken = Object.values(setup.answers).flat();
  const table: Partial<Record<Intent, readonly string[]>> = {};
  for (const action of Object.keys(tableOf(model, controller)) as Intent[]) {
    const spare = (defaultTableOf(model, controller)[action] ?? []).filter((input) => !taken.includes(input));
    const answer = setup.answers[action];
    // The stick goes on steering beside the d-pad.
    table[action] = answer ? [...answer, ...spare.filter((input) => /^axis[01][+-]/.test(input))] : spare;
  }
  return saved(withTable({ ...left, usesPad: true }, controller, table));
}

function answerSetupStep(
  model: Model,
  rebinding: PendingRebind,
  setup: NonNullable<PendingRebind['setup']>,
  input: string,
): Update {
  if (intentIn(setup.answers, input)) return awaitInput(model, { ...rebinding, conflict: input });
  // A trigger that is an axis springs back through its other half.
  const oppositeHalf = intentIn(setup.answers, input.replace(/-$/, '+'));
  if (oppositeHalf && !DIRECTIONS.includes(oppositeHalf)) return [model];
  const answered = { ...setup, answers: { ...setup.answers, [rebinding.intent]: [input] } };
  const intent = SETUP_STEPS[SETUP_STEPS.indexOf(rebinding.intent) + 1];
  if (!intent) return stopRebinding(withDevices(model, { rebinding: { ...rebinding, setup: answered } }));
  return [
    ...awaitInput(model, { controller: rebinding.controller, intent, setup: answered }),
    { kind: 'sound', sound: MENU_SOUNDS.move },
  ];
}

/** An input never has two actions: the action that loses it gets the replaced input in exchange. */
function bindInput(model: Model, rebinding: PendingRebind, input: string): Update {
  const { controller, intent } = rebinding;
  const [replaced, ...spare] = tableOf(model, controller)[intent] ?? [];
  const other = boundActionOf(model, controller, input);
  const isOwn = other?.controller === controller && other.intent === intent;
  if (other && !isOwn && (rebinding.conflict !== input || !canSwap(model, rebinding, other)))
    return awaitInput(model, { ...rebinding, conflict: input });
  let bound = withTable(model, controller, { [intent]: [input, ...spare] });
  if (other && input !== replaced) {
    const inputs = tableOf(model, other.controller)[other.intent] ?? [];
    const swapped = inputs.flatMap((each) => (each === input ? (replaced ?? []) : each));
    bound = withTable(bound, other.controller, {
      [other.intent]: isOwn ? [input, ...swapped.slice(1)] : swapped,
    });
  }
  return saved(stopRebinding(bound)[0]);
}

export function capturePress(model: Model, code: string): Update {
  const { rebinding } = model.devices;
  const { pad, input } = splitCode(code);
  if (!rebinding || model.page !== 'controls') return pad ? beginPadSetup(model, pad) : [model];
  const isAsked = pad ? pad === rebinding.controller : !isPad(rebinding.controller) && code !== 'Escape';
  if (isAsked)
    return rebinding.setup
      ? answerSetupStep(model, rebinding, rebinding.setup, input)
      : bindInput(model, rebinding, input);
  const intent = resolveInput(model, code, true)?.intent;
  return intent === 'back' || intent === 'action' ? stopRebinding(model) : [model];
}

/** The halves are reset together, since one may have taken the other's usual keys. */
export function resetBindings(model: Model): Update {
  const names = controllersSharingKeys(model.devices.shown).map((controller) =>
    tableNameOf(model, controller),
  );
  const kept = Object.entries(model.settings.bindings).filter(([name]) => !names.includes(name));
  return [withTables(model, Object.fromEntries(kept)), { kind: 'save', name: 'settings' }];
}

/** A pad's bindings stay stored, for when it comes back. */
export function withoutPad(model: Model, pad: Controller): Model {
  const [stopped] = model.devices.rebinding?.controller === pad ? stopRebinding(model) : [model];
  const { [pad]: _, ...padKinds } = stopped.devices.padKinds;
  const shown = model.devices.shown === pad ? LEFT_KEYS : model.devices.shown;
  return withDevices(
    { ...stopped, usesPad: model.usesPad && model.devices.lastPad !== pad },
    { padKinds, shown },
  );
}
