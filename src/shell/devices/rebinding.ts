import type { Intent } from '../../scene/view.ts';
import type { Model, Update } from '../model.ts';
import { MENU_SOUNDS } from '../ui/sounds.ts';
import {
  type Controller,
  DIRECTIONS,
  intentIn,
  isPad,
  KEYBOARD,
  LEFT_KEYS,
  type Meaning,
  meaningOf,
  splitCode,
  type Table,
  tableNameOf,
  tableOf,
  usualTableOf,
} from './bindings.ts';
import { type Devices, device, type Listening } from './state.ts';

/** A pad has no button to spare for cancelling, so the wait ends by itself. */
export const LISTENING_SECONDS = 8;
/** What it takes to work a menu. No change may leave one of these without an input. */
const ESSENTIAL: readonly Intent[] = ['up', 'down', 'left', 'right', 'action', 'back'];
export const TOUR: readonly Intent[] = [...ESSENTIAL, 'pause', 'special', 'power'];

export function withDevices(model: Model, change: Partial<Devices>): Model {
  return { ...model, devices: { ...model.devices, ...change } };
}

function withTables(model: Model, bindings: Model['settings']['bindings']): Model {
  return { ...model, settings: { ...model.settings, bindings } };
}

function withTable(model: Model, controller: Controller, change: Table): Model {
  const { bindings } = model.settings;
  const name = tableNameOf(model, controller);
  return withTables(model, { ...bindings, [name]: { ...bindings[name], ...change } });
}

/** The halves of the keyboard draw on the same keys. */
const sharersOf = (controller: Controller): readonly Controller[] =>
  isPad(controller) ? [controller] : KEYBOARD;

/** The action that has an input now, among those that could clash with a controller's. */
export function userOf(model: Model, controller: Controller, input: string): Meaning | undefined {
  return meaningOf(model, isPad(controller) ? `${controller}:${input}` : input, false);
}

/** False if the other action is essential, and would get nothing in return. */
export function canSwap(model: Model, { controller, intent }: Listening, other: Meaning): boolean {
  return (
    !ESSENTIAL.includes(other.intent) ||
    (tableOf(model, controller)[intent] ?? []).length > 0 ||
    (tableOf(model, other.controller)[other.intent] ?? []).length > 1
  );
}

function needsTour(model: Model, pad: Controller): boolean {
  const kind = model.devices.padKinds[pad];
  return kind?.isStandard === false && !(kind.name in model.settings.bindings);
}

/** Whether a press is for the bindings: an answer, or a sign that a pad has to be set up. */
export function catches(model: Model, code: string): boolean {
  if (model.devices.listening && model.page === 'controls') return true;
  const { pad } = splitCode(code);
  if (!pad || !needsTour(model, pad) || model.page === 'ending' || model.page === 'clip') return false;
  // A player who let the tour pass gets it again from any button that the guess leaves dead.
  return !model.devices.toured.includes(pad) || (model.page !== 'playing' && !meaningOf(model, code, true));
}

export function listen(model: Model, listening: Listening): Update {
  const reply = device({ kind: 'stopListening' });
  return [
    withDevices(model, { listening }),
    { kind: 'wait', name: 'listening', ms: LISTENING_SECONDS * 1000, reply },
  ];
}

export function beginTour(model: Model, pad: Controller): Update {
  const then = model.page === 'playing' ? 'paused' : model.page;
  const shown = withDevices(
    { ...model, page: 'controls' },
    { shown: pad, toured: [...model.devices.toured, pad] },
  );
  return listen(shown, { controller: pad, intent: TOUR[0], tour: { answers: {}, then } });
}

function saved(model: Model): Update {
  return [model, { kind: 'save', name: 'settings' }, { kind: 'sound', sound: MENU_SOUNDS.confirm }];
}

/** A tour that is cut short still counts once it has enough to work a menu. */
export function stopListening(model: Model): Update {
  const { listening } = model.devices;
  if (!listening) return [model];
  const { controller, intent, tour } = listening;
  const stopped = withDevices(model, { listening: undefined });
  if (model.page !== 'controls') return [stopped];
  if (!tour) return [{ ...stopped, focus: intent }];
  const left: Model = { ...stopped, page: tour.then, focus: '' };
  if (!ESSENTIAL.every((needed) => tour.answers[needed])) return [left];

  const taken = Object.values(tour.answers).flat();
  const table: Partial<Record<Intent, readonly string[]>> = {};
  for (const action of Object.keys(tableOf(model, controller)) as Intent[]) {
    const spare = (usualTableOf(model, controller)[action] ?? []).filter((input) => !taken.includes(input));
    const answer = tour.answers[action];
    // The stick goes on steering beside the d-pad.
    table[action] = answer ? [...answer, ...spare.filter((input) => /^axis[01][+-]/.test(input))] : spare;
  }
  return saved(withTable({ ...left, usesPad: true }, controller, table));
}

function answerTour(
  model: Model,
  listening: Listening,
  tour: NonNullable<Listening['tour']>,
  input: string,
): Update {
  if (intentIn(tour.answers, input)) return listen(model, { ...listening, clash: input });
  // A trigger that is an axis springs back through its other half.
  const sprung = intentIn(tour.answers, input.replace(/-$/, '+'));
  if (sprung && !DIRECTIONS.includes(sprung)) return [model];
  const answered = { ...tour, answers: { ...tour.answers, [listening.intent]: [input] } };
  const intent = TOUR[TOUR.indexOf(listening.intent) + 1];
  if (!intent) return stopListening(withDevices(model, { listening: { ...listening, tour: answered } }));
  return [
    ...listen(model, { controller: listening.controller, intent, tour: answered }),
    { kind: 'sound', sound: MENU_SOUNDS.move },
  ];
}

/** No input ever has two uses: an action that loses one gets the one that was replaced. */
function answer(model: Model, listening: Listening, input: string): Update {
  const { controller, intent } = listening;
  const [replaced, ...spare] = tableOf(model, controller)[intent] ?? [];
  const other = userOf(model, controller, input);
  const isOwn = other?.controller === controller && other.intent === intent;
  if (other && !isOwn && (listening.clash !== input || !canSwap(model, listening, other)))
    return listen(model, { ...listening, clash: input });
  let bound = withTable(model, controller, { [intent]: [input, ...spare] });
  if (other && input !== replaced) {
    const inputs = tableOf(model, other.controller)[other.intent] ?? [];
    const traded = inputs.flatMap((each) => (each === input ? (replaced ?? []) : each));
    bound = withTable(bound, other.controller, {
      [other.intent]: isOwn ? [input, ...traded.slice(1)] : traded,
    });
  }
  return saved(stopListening(bound)[0]);
}

export function catchPress(model: Model, code: string): Update {
  const { listening } = model.devices;
  const { pad, input } = splitCode(code);
  if (!listening || model.page !== 'controls') return pad ? beginTour(model, pad) : [model];
  const isAsked = pad ? pad === listening.controller : !isPad(listening.controller) && code !== 'Escape';
  if (isAsked)
    return listening.tour
      ? answerTour(model, listening, listening.tour, input)
      : answer(model, listening, input);
  const intent = meaningOf(model, code, true)?.intent;
  return intent === 'back' || intent === 'action' ? stopListening(model) : [model];
}

/** The halves are reset together, since one may have taken the other's usual keys. */
export function resetBindings(model: Model): Update {
  const names = sharersOf(model.devices.shown).map((controller) => tableNameOf(model, controller));
  const kept = Object.entries(model.settings.bindings).filter(([name]) => !names.includes(name));
  return [withTables(model, Object.fromEntries(kept)), { kind: 'save', name: 'settings' }];
}

/** A pad's bindings stay stored, for when it comes back. */
export function withoutPad(model: Model, pad: Controller): Model {
  const [stopped] = model.devices.listening?.controller === pad ? stopListening(model) : [model];
  const { [pad]: _, ...padKinds } = stopped.devices.padKinds;
  const shown = model.devices.shown === pad ? LEFT_KEYS : model.devices.shown;
  return withDevices(
    { ...stopped, usesPad: model.usesPad && model.devices.lastPad !== pad },
    { padKinds, shown },
  );
}
