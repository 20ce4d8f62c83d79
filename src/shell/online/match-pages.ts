import { GOLD_HEADING } from '../../scene/text/text.ts';
import type { ButtonName } from '../../text/messages.ts';
import { t } from '../../text/messages.ts';
import { humansIn } from '../devices/seats.ts';
import { playing } from '../game/pages.ts';
import type { Model } from '../model.ts';
import { forReplay } from '../replay/state.ts';
import { hintRows, soloHint } from '../ui/hints.ts';
import { backButton, button, HIGHLIGHT, open, type Rows, text } from '../ui/widgets.ts';
import { inviteButton, leaveButton, reconnecting } from './room-page.ts';
import { forOnline } from './state.ts';

// The pages that lie over an online match.

export function playingOnline(model: Model): Rows {
  const { isInRoom, isConnected } = model.online;
  if (isInRoom && !isConnected) return [[reconnecting()]];
  if (humansIn(model.game?.seats ?? []).length > 0) return playing(model);
  const caption = text(t('online-watching'), HIGHLIGHT);
  return [
    model.devices.usesTouch
      ? [caption]
      : [caption, soloHint(model, { intent: 'pause', label: 'online-menu' })],
  ];
}

export function pausedOnline(model: Model): Rows {
  const { room } = model.online;
  return [
    [text(room ? t('online-room', { code: room.code }) : t('online-room.closed'), GOLD_HEADING)],
    [text(t('online-no-pause'), HIGHLIGHT)],
    ...hintRows(model, model.game?.seats ?? []),
    [backButton(model, 'resume'), ...(room ? [inviteButton(model, room)] : [])],
    [button('settings', open('settings')), leaveButton()],
  ];
}

export function endedOnline(model: Model): Rows {
  const { room, replay, trouble } = model.online;
  const watch = replay
    ? [button('replay', forReplay({ kind: 'watchFile', name: t('online-replay-name'), bytes: replay }))]
    : [];
  const toLobby = (name: ButtonName, isReady: boolean) =>
    button(name, forOnline({ kind: 'toLobby', isReady }));
  if (!room) return [[text(trouble, HIGHLIGHT)], [toLobby('back', false), ...watch]];
  const keen = room.members.filter(({ isReady }) => isReady).length;
  const rematch = room.seats.includes(room.you) ? [toLobby('rematch', true)] : [];
  const news =
    room.startsInSeconds > 0
      ? t('online-next-match', { seconds: room.startsInSeconds })
      : keen > 0
        ? t('online-rematch-count', { count: keen })
        : '';
  return [
    ...(news ? [[text(news, HIGHLIGHT)]] : []),
    [...rematch, toLobby('lobby', false), ...watch, leaveButton()],
  ];
}
