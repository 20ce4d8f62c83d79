import { onlineDefinitionOf } from '../../modes/mode-definition.ts';
import { LIMITS } from '../../net/limits.ts';
import { GOLD_HEADING } from '../../scene/text/text.ts';
import { t, translate } from '../../text/messages.ts';
import { UNITS_PER_CHARACTER } from '../../text/names.ts';
import { typedField } from '../lobby/options.ts';
import type { Model } from '../model.ts';
import type { Field } from '../screen.ts';
import { difficultyOf, LONGEST_ADDRESS } from '../storage/settings.ts';
import { backButton, button, HIGHLIGHT, type Rows, text, variantId } from '../ui/widgets.ts';
import { forOnline } from './state.ts';

function field(model: Model, id: 'player' | 'code' | 'server', typed: string, longest: number): Field {
  const plain = typedField(model, id, t(`online-field-${id}`), typed, longest);
  return { ...plain, placeholder: plain.isTyping ? '' : t(`online-field-${id}.placeholder`) };
}

export function nameField(model: Model): Field {
  return field(model, 'player', model.settings.name, LIMITS.nameLength * UNITS_PER_CHARACTER);
}

/** The way into a room. */
export function joinPage(model: Model): Rows {
  const { isInRoom, typedCode, trouble, linkedServer } = model.online;
  const heading = [
    text(
      t('online-join-title', { mode: translate(onlineDefinitionOf(model.definitions).info.title) }),
      GOLD_HEADING,
    ),
  ];
  if (isInRoom) return [heading, [text(t('online-connecting'))], [backButton(model, 'cancel')]];
  const { variant, settings, options } = model;
  const matchSettings = {
    rules: variant.rules,
    difficulty: difficultyOf(settings, variant.mode),
    options: options[variantId(variant)],
  };
  const code = field(model, 'code', typedCode, LONGEST_ADDRESS);
  return [
    heading,
    [trouble ? text(trouble, HIGHLIGHT) : text(t('online-join-help'))],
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
    [field(model, 'server', linkedServer ?? settings.server, LONGEST_ADDRESS)],
    [backButton(model)],
  ];
}
