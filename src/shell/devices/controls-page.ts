import { GOLD_HEADING, LABEL, WHITE_HEADING } from '../../scene/text/text.ts';
import type { Intent } from '../../scene/view.ts';
import type { Message, Model } from '../model.ts';
import type { Button, Choice } from '../screen.ts';
import { backButton, button, HIGHLIGHT, type Rows, text } from '../ui/widgets.ts';
import {
  type Controller,
  DIRECTIONS,
  intentIn,
  isPad,
  KEYBOARD,
  LEFT_KEYS,
  tableNameOf,
  tableOf,
} from './bindings.ts';
import { capOf } from './key-labels.ts';
import { canSwap, LISTENING_SECONDS, TOUR, userOf } from './rebinding.ts';
import { device, type Listening } from './state.ts';

// biome-ignore format: grouped by use
const ACTIONS: Readonly<Partial<Record<Intent, string>>> = {
  up: 'Up', down: 'Down', left: 'Left', right: 'Right',
  action: 'Action', special: 'Special', power: 'Power', pause: 'Pause',
  hint: 'Hint', odds: 'Odds/explore', swap: 'Swap/leap', undo: 'Undo',
  view: 'View/log', zoomIn: 'Zoom in', zoomOut: 'Zoom out', again: 'Again',
  slot1: 'Gadget 1', slot2: 'Gadget 2', slot3: 'Gadget 3', slot4: 'Gadget 4',
  monitor: 'Timings', back: 'Back',
};

function controllers({ pads, devices }: Model): Controller[] {
  return [...KEYBOARD, ...new Set([...pads, ...Object.keys(devices.padKinds)])];
}

function nameOf(model: Model, controller: Controller): string {
  if (isPad(controller)) return `Pad ${controllers(model).indexOf(controller) - KEYBOARD.length + 1}`;
  return controller === LEFT_KEYS ? 'Left keys' : 'Right keys';
}

/** What each mode uses an action for. */
function usesOf({ modes }: Model, intent: Intent): string {
  const wanted = DIRECTIONS.includes(intent) ? 'move' : intent;
  const uses = modes.flatMap(({ title, rulesets: [{ hints }], otherActions }) => {
    const use = hints.find((hint) => hint.intent === wanted)?.label ?? otherActions?.[intent];
    return use ? `${title}: ${use}.` : [];
  });
  return uses.join(' ');
}

function describeClash(model: Model, listening: Listening, clash: string): string {
  const cap = capOf(model, clash);
  const earlier = listening.tour && intentIn(listening.tour.answers, clash);
  if (earlier) return `Clash: ${cap} is already ${ACTIONS[earlier]}. Press another.`;
  const other = userOf(model, listening.controller, clash);
  if (!other) return '';
  const whose = other.controller === listening.controller ? '' : ` on the ${nameOf(model, other.controller)}`;
  const way = canSwap(model, listening, other)
    ? 'Press it again to swap them, or press another.'
    : 'The menus need that, so press another.';
  return `Clash: ${cap} is already ${ACTIONS[other.intent]}${whose}. ${way}`;
}

function question(model: Model, listening: Listening): Rows {
  const { controller, intent, clash, tour } = listening;
  const name = nameOf(model, controller);
  const use = intent === 'action' ? `Confirms on menus. ${usesOf(model, intent)}` : usesOf(model, intent);
  return [
    [text(tour ? `Set up ${name}` : name, GOLD_HEADING)],
    [
      text(
        tour
          ? `Step ${TOUR.indexOf(intent) + 1} of ${TOUR.length}. Press what you want for`
          : 'Press what you want for',
      ),
    ],
    [text(ACTIONS[intent] ?? intent, WHITE_HEADING)],
    [clash ? text(describeClash(model, listening, clash), HIGHLIGHT) : text(use)],
    [text(`To stop, press Esc or wait ${LISTENING_SECONDS} seconds.`, LABEL)],
    [button('Cancel', device({ kind: 'stopListening' }))],
  ];
}

function explain(model: Model): string {
  const { focus, devices } = model;
  if (focus === 'reset')
    return `Puts back the usual ${isPad(devices.shown) ? 'buttons of this pad' : 'keys of both halves'}.`;
  if (focus === 'set up') return 'Asks for each of the main buttons in turn.';
  if (!(focus in ACTIONS))
    return 'Choose an action to change it. The arrows, Enter and Esc always work the menus. Press a button on a pad to list it.';
  const caps = (tableOf(model, devices.shown)[focus as Intent] ?? []).map((input) => capOf(model, input));
  return `${caps.join(' or ') || 'Not set'}. ${usesOf(model, focus as Intent)}`.trim();
}

function resetQuestion(model: Model): Message {
  const reset = device({ kind: 'resetBindings' });
  const { shown } = model.devices;
  const affected = isPad(shown) ? [shown] : KEYBOARD;
  if (!affected.some((controller) => tableNameOf(model, controller) in model.settings.bindings)) return reset;
  const question = {
    title: 'Reset the controls?',
    lines: [
      `That forgets the ${isPad(shown) ? 'buttons that you chose for this pad' : 'keys that you chose'}.`,
    ],
    answers: [{ label: 'Reset', messages: [reset] }],
  };
  return { kind: 'ask', question };
}

/** Every action of one controller, or the question that follows a press on one. */
export function controls(model: Model): Rows {
  const { shown, listening } = model.devices;
  if (listening) return question(model, listening);
  const tabs: Choice = {
    kind: 'choice',
    id: 'controller',
    label: '',
    options: controllers(model).map((controller) => ({
      label: nameOf(model, controller),
      pick: device({ kind: 'noted', facts: { shown: controller } }),
    })),
    index: Math.max(0, controllers(model).indexOf(shown)),
  };
  const table = tableOf(model, shown);
  // The left half goes back by Esc, which stays as it is.
  const intents = (Object.keys(ACTIONS) as Intent[]).filter(
    (intent) => intent !== 'back' || shown !== LEFT_KEYS,
  );
  const actions = intents.map(
    (intent): Button => ({
      ...button(ACTIONS[intent] ?? intent, device({ kind: 'listen', intent })),
      id: intent,
      cap: table[intent]?.[0] ? capOf(model, table[intent][0]) : '',
    }),
  );
  return [
    [text('Controls', GOLD_HEADING), tabs],
    actions,
    [{ kind: 'paragraph', text: explain(model) }],
    [
      ...(isPad(shown) ? [button('Set up', device({ kind: 'beginTour' }))] : []),
      button('Reset', resetQuestion(model)),
      backButton(model, 'Done'),
    ],
  ];
}
