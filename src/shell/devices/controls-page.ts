import { GOLD_HEADING, LABEL, WHITE_HEADING } from '../../scene/text/text.ts';
import { formatList } from '../../text/format.ts';
import { t, translate } from '../../text/messages.ts';
import type { Message, Model } from '../model.ts';
import type { Button, Choice } from '../screen.ts';
import { answer } from '../ui/question.ts';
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
  if (isPad(controller))
    return t('pad-number', { number: controllers(model).indexOf(controller) - KEYBOARD.length + 1 });
  return t(controller === LEFT_KEYS ? 'controls-keys.left' : 'controls-keys.right');
}

function describeConflict(model: Model, rebinding: PendingRebind, conflict: string): string {
  const key = keyLabelOf(model, conflict);
  const earlier = rebinding.setup && intentIn(rebinding.setup.answers, conflict);
  if (earlier)
    return t('rebind-clash', {
      key,
      control: controlName(model, earlier),
      advice: t('rebind-clash.another'),
    });
  const other = boundActionOf(model, rebinding.controller, conflict);
  if (!other) return '';
  const advice = t(canSwap(model, rebinding, other) ? 'rebind-clash.swap' : 'rebind-clash.needed');
  const clash = { key, control: controlName(model, other.intent), advice };
  return other.controller === rebinding.controller
    ? t('rebind-clash', clash)
    : t('rebind-clash.elsewhere', { ...clash, controller: nameOf(model, other.controller) });
}

function rebindPrompt(model: Model, rebinding: PendingRebind): Rows {
  const { controller, intent, conflict, setup } = rebinding;
  const name = nameOf(model, controller);
  return [
    [text(setup ? t('rebind.set-up', { pad: name }) : name, GOLD_HEADING)],
    [
      text(
        setup
          ? t('rebind.step', { step: SETUP_STEPS.indexOf(intent) + 1, steps: SETUP_STEPS.length })
          : t('rebind'),
      ),
    ],
    [text(controlName(model, intent), WHITE_HEADING)],
    [
      conflict
        ? text(describeConflict(model, rebinding, conflict), HIGHLIGHT)
        : text(otherUses(model, intent)),
    ],
    [text(t('rebind.stop', { seconds: REBIND_SECONDS }), LABEL)],
    [button('cancel', device({ kind: 'stopRebinding' }))],
  ];
}

function helpText(model: Model): string {
  const { focus, devices } = model;
  if (focus === 'reset')
    return t(isPad(devices.shown) ? 'controls-help.reset-pad' : 'controls-help.reset-keys');
  if (focus === 'mode') return t('controls-help.mode');
  if (focus === 'set up') return t('controls-help.set-up');
  if (!isIntent(focus)) return t('controls-help');
  const caps = (tableOf(model, devices.shown)[focus] ?? []).map((input) => keyLabelOf(model, input));
  const uses = otherUses(model, focus);
  const keys = formatList(caps, 'or');
  return (keys ? t('controls-help.bound', { keys, uses }) : t('controls-help.unbound', { uses })).trim();
}

function resetQuestion(model: Model): Message {
  const reset = device({ kind: 'resetBindings' });
  const { shown } = model.devices;
  const affected = isPad(shown) ? [shown] : KEYBOARD;
  if (!affected.some((controller) => tableNameOf(model, controller) in model.settings.bindings)) return reset;
  const question = {
    title: t('controls-reset'),
    lines: [t(isPad(shown) ? 'controls-reset.pad' : 'controls-reset.keys')],
    answers: [answer('reset', reset)],
  };
  return { kind: 'ask', question };
}

function modeTabs(model: Model): Choice {
  return {
    kind: 'choice',
    id: 'mode',
    label: '',
    description: t('tabs.mode'),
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
    description: t('tabs.controller'),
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
    [text(t('button-controls'), GOLD_HEADING), tabs],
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
