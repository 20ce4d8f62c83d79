import { onlineDefinitionOf } from '../../modes/mode-definition.ts';
import { LIMITS } from '../../net/limits.ts';
import { GOLD_HEADING } from '../../scene/text/text.ts';
import { translate } from '../../text/messages.ts';
import { UNITS_PER_CHARACTER } from '../../text/names.ts';
import { typedField } from '../lobby/options.ts';
import type { Model } from '../model.ts';
import type { Field } from '../screen.ts';
import { difficultyOf, LONGEST_ADDRESS } from '../storage/settings.ts';
import { backButton, button, capitalised, HIGHLIGHT, type Rows, text, variantId } from '../ui/widgets.ts';
import { forOnline } from './state.ts';

function field(model: Model, id: string, typed: string, longest: number, placeholder: string): Field {
  const plain = typedField(model, id, capitalised(id), typed, longest);
  return { ...plain, placeholder: plain.isTyping ? '' : placeholder };
}

export function nameField(model: Model): Field {
  return {
    ...field(model, 'player', model.settings.name, LIMITS.nameLength * UNITS_PER_CHARACTER, 'Type your name'),
    label: 'Name',
  };
}

/** The way into a room. */
export function joinPage(model: Model): Rows {
  const { isInRoom, typedCode, trouble, linkedServer } = model.online;
  const heading = [
    text(`${translate(onlineDefinitionOf(model.definitions).info.title)} online`, GOLD_HEADING),
  ];
  if (isInRoom) return [heading, [text('Connecting...')], [backButton(model, 'cancel')]];
  const { variant, settings, options } = model;
  const matchSettings = {
    rules: variant.rules,
    difficulty: difficultyOf(settings, variant.mode),
    options: options[variantId(variant)],
  };
  const code = field(model, 'code', typedCode, LONGEST_ADDRESS, "A friend's code");
  return [
    heading,
    [trouble ? text(trouble, HIGHLIGHT) : text('Make a room and send its link, or play whoever is about.')],
    [
      button(
        'create-room',
        forOnline({ kind: 'joinRoom', destination: { to: 'new', settings: matchSettings } }),
      ),
      button('quick-match', forOnline({ kind: 'joinRoom', destination: { to: 'quick' } })),
    ],
    [code.isTyping && typedCode ? { ...code, press: forOnline({ kind: 'joinTyped' }) } : code],
    [button('join', forOnline({ kind: 'joinTyped' }))],
    [nameField(model)],
    [field(model, 'server', linkedServer ?? settings.server, LONGEST_ADDRESS, "This site's own")],
    [backButton(model)],
  ];
}
