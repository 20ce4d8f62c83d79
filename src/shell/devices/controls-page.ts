import { GOLD_HEADING, LABEL, WHITE_HEADING } from '../../scene/text/text.ts';
import { translate } from '../../text/messages.ts';
import type { Message, Model } from '../model.ts';
import type { Button, Choice } from '../screen.ts';
import { backButton, button, HIGHLIGHT, labelledButton, type Rows, text } from '../ui/widgets.ts';
import { type Controller, intentIn, isPad, KEYBOARD, LEFT_KEYS, tableNameOf, tableOf } from './bindings.ts';
import { controlName, isIntent, namingMode, otherUses, usedIntents } from './control-names.ts';
import { keyLabelOf } from './key-labels.ts';
import { boundActionOf, canSwap, REBIND_SECONDS, SETUP_STEPS } from './rebinding.ts';
import { device, type PendingRebind } from './state.ts';

function controllers({ pads, devices }: Model): Controller[] {
  return [...KEYBOARD, ...new Set([...pads, ...Object.keys(devices.padKinds)])];
}

function nameOf(model: Model, controller: Controller): string {
  if (isPad(controller)) return `Pad ${controllers(model).indexOf(controller) - KEYBOARD.length + 1}`;
  return controller === LEFT_KEYS ? 'Left keys' : 'Right keys';
}

function describeConflict(model: Model, rebinding: PendingRebind, conflict: string): string {
  const cap = keyLabelOf(model, conflict);
  const earlier = rebinding.setup && intentIn(rebinding.setup.answers, conflict);
  if (earlier) return `Clash: ${cap} is already ${controlName(model, earlier)}. Press another.`;
  const other = boundActionOf(model, rebinding.controller, conflict);
  if (!other) return '';
  const whose = other.controller === rebinding.controller ? '' : ` on the ${nameOf(model, other.controller)}`;
  const way = canSwap(model, rebinding, other)
    ? 'Press it again to swap them, or press another.'
    : 'The menus need that, so press another.';
  return `Clash: ${cap} is already ${controlName(model, other.intent)}${whose}. ${way}`;
}

function rebindPrompt(model: Model, rebinding: PendingRebind): Rows {
  const { controller, intent, conflict, setup } = rebinding;
  const name = nameOf(model, controller);
  return [
    [text(setup ? `Set up ${name}` : name, GOLD_HEADING)],
    [
      text(
        setup
          ? `Step ${SETUP_STEPS.indexOf(intent) + 1} of ${SETUP_STEPS.length}. Press what you want for`
          : 'Press what you want for',
      ),
    ],
    [text(controlName(model, intent), WHITE_HEADING)],
    [
      conflict
        ? text(describeConflict(model, rebinding, conflict), HIGHLIGHT)
        : text(otherUses(model, intent)),
    ],
    [text(`To stop, press Esc or wait ${REBIND_SECONDS} seconds.`, LABEL)],
    [button('cancel', device({ kind: 'stopRebinding' }))],
  ];
}

function helpText(model: Model): string {
  const { focus, devices } = model;
  if (focus === 'reset')
    return `Puts back the usual ${isPad(devices.shown) ? 'buttons of this pad' : 'keys of both halves'}.`;
  if (focus === 'mode')
    return 'Shows what the controls do in each mode. The modes share their keys and buttons.';
  if (focus === 'set up') return 'Asks for each of the main buttons in turn.';
  if (!isIntent(focus))
    return 'Choose an action to change it. The arrows, Enter and Esc always work the menus. Press a button on a pad to list it.';
  const caps = (tableOf(model, devices.shown)[focus] ?? []).map((input) => keyLabelOf(model, input));
  return `${caps.join(' or ') || 'Not set'}. ${otherUses(model, focus)}`.trim();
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

function modeTabs(model: Model): Choice {
  return {
    kind: 'choice',
    id: 'mode',
    label: '',
    options: model.modes.map(({ id, title }) => ({
      label: translate(title),
      pick: device({ kind: 'noted', facts: { shownMode: id } }),
    })),
    index: model.modes.indexOf(namingMode(model)),
  };
}

/** The controls page: one controller's actions in one mode, or the prompt for a new input. */
export function controls(model: Model): Rows {
  const { shown, rebinding } = model.devices;
  if (rebinding) return rebindPrompt(model, rebinding);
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
  const intents = usedIntents(model).filter((intent) => intent !== 'back' || shown !== LEFT_KEYS);
  const actions = intents.map(
    (intent): Button => ({
      ...labelledButton(intent, controlName(model, intent), device({ kind: 'listen', intent })),
      cap: table[intent]?.[0] ? keyLabelOf(model, table[intent][0]) : '',
    }),
  );
  return [
    [text('Controls', GOLD_HEADING), tabs],
    ...(model.game ? [] : [[modeTabs(model)]]),
    actions,
    [{ kind: 'paragraph', text: helpText(model) }],
    [
      ...(isPad(shown) ? [button('set-up', device({ kind: 'beginPadSetup' }))] : []),
      button('reset', resetQuestion(model)),
      backButton(model, 'done'),
    ],
  ];
}
