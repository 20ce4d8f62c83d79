import { LIMITS } from '../../net/limits.ts';
import { GOLD_HEADING } from '../../scene/text/text.ts';
import { t, translate } from '../../text/messages.ts';
import { UNITS_PER_CHARACTER } from '../../text/names.ts';
import type { PlayerName } from '../../text/player-names.ts';
import { typedField } from '../lobby/options.ts';
import { chosenSetup } from '../lobby/page.ts';
import type { Model } from '../model.ts';
import { forSaves } from '../saves/state.ts';
import type { Button, Field } from '../screen.ts';
import { LONGEST_ADDRESS } from '../storage/settings.ts';
import { backButton, button, currentInfo, HIGHLIGHT, type Rows, text } from '../ui/widgets.ts';
import { forOnline } from './state.ts';

const LONGEST_NAME = LIMITS.nameLength * UNITS_PER_CHARACTER;

function field(model: Model, id: 'player' | 'code' | 'server', typed: string, longest: number): Field {
  const plain = typedField(model, id, t(`online-field-${id}`), typed, longest);
  return { ...plain, placeholder: plain.isTyping ? '' : t(`online-field-${id}.placeholder`) };
}

export function nameField(model: Model): Field {
  return field(model, 'player', model.settings.name, LONGEST_NAME);
}

/** `person` counts those at this screen from 0. After a reload, the room still has the name. */
export function partnerField(
  model: Model,
  person: number,
  seat: string,
  inRoom: PlayerName | undefined,
): Field {
  const typed = model.online.partnerNames?.[person] ?? (typeof inRoom === 'string' ? inRoom : '');
  const plain = typedField(
    model,
    `player ${person + 1}`,
    t('online-field-partner', { seat }),
    typed,
    LONGEST_NAME,
  );
  return { ...plain, placeholder: plain.isTyping ? '' : t('online-field-player.placeholder') };
}

/** The ways on from a room that has ended. */
function recoveryButtons({ online: { lastRoom, saveKey } }: Model): Button[] {
  return [
    ...(lastRoom ? [button('rejoin', forOnline(lastRoom))] : []),
    ...(saveKey ? [button('play-on-here', forSaves({ kind: 'openEntry', key: saveKey }))] : []),
  ];
}

/** The way into a room. */
export function joinPage(model: Model): Rows {
  const { isInRoom, typedCode, trouble, linkedServer, saveKey } = model.online;
  const heading = [text(t('online-join-title', { mode: translate(currentInfo(model).title) }), GOLD_HEADING)];
  if (isInRoom) return [heading, [text(t('online-connecting'))], [backButton(model, 'cancel')]];
  const { mode, rules, difficulty, options } = chosenSetup(model);
  const code = field(model, 'code', typedCode, LONGEST_ADDRESS);
  return [
    heading,
    [trouble ? text(trouble, HIGHLIGHT) : text(t('online-join-help'))],
    saveKey ? [text(t('online-saved'))] : [],
    recoveryButtons(model),
    [
      button(
        'create-room',
        forOnline({
          kind: 'joinRoom',
          mode,
          destination: { to: 'new', settings: { rules, difficulty, options } },
        }),
      ),
      button('quick-match', forOnline({ kind: 'joinRoom', mode, destination: { to: 'quick' } })),
    ],
    [code.isTyping && typedCode ? { ...code, press: forOnline({ kind: 'joinTyped' }) } : code],
    [button('join', forOnline({ kind: 'joinTyped' }))],
    [nameField(model)],
    [field(model, 'server', linkedServer ?? model.settings.server, LONGEST_ADDRESS)],
    [backButton(model)],
  ].filter((row) => row.length > 0);
}
