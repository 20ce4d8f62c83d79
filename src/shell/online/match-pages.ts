import { GOLD_HEADING } from '../../scene/text/text.ts';
import { humansIn } from '../devices/seats.ts';
import { playing } from '../game/pages.ts';
import type { Model } from '../model.ts';
import { forReplay } from '../replay/state.ts';
import { hintRows, soloHint } from '../ui/hints.ts';
import { type ButtonName, backButton, button, HIGHLIGHT, open, type Rows, text } from '../ui/widgets.ts';
import { inviteButton, leaveButton, RECONNECTING } from './room-page.ts';
import { forOnline } from './state.ts';

// The pages that lie over an online match.

export function playingOnline(model: Model): Rows {
  const { isInRoom, isConnected } = model.online;
  if (isInRoom && !isConnected) return [[RECONNECTING]];
  if (humansIn(model.game?.seats ?? []).length > 0) return playing(model);
  const caption = text('You are watching', HIGHLIGHT);
  return [
    model.devices.usesTouch ? [caption] : [caption, soloHint(model, { intent: 'pause', label: 'Menu' })],
  ];
}

export function pausedOnline(model: Model): Rows {
  const { room } = model.online;
  return [
    [text(`Room ${room?.code ?? 'closed'}`, GOLD_HEADING)],
    [text('An online match does not pause.', HIGHLIGHT)],
    ...hintRows(model, model.game?.seats ?? []),
    [backButton(model, 'resume'), ...(room ? [inviteButton(model, room)] : [])],
    [button('settings', open('settings')), leaveButton()],
  ];
}

export function endedOnline(model: Model): Rows {
  const { room, replay, trouble } = model.online;
  const watch = replay
    ? [button('replay', forReplay({ kind: 'watchFile', name: 'The replay', bytes: replay }))]
    : [];
  const toLobby = (name: ButtonName, isReady: boolean) =>
    button(name, forOnline({ kind: 'toLobby', isReady }));
  if (!room) return [[text(trouble, HIGHLIGHT)], [toLobby('back', false), ...watch]];
  const keen = room.members.filter(({ isReady }) => isReady).length;
  const rematch = room.seats.includes(room.you) ? [toLobby('rematch', true)] : [];
  const news =
    room.startsInSeconds > 0
      ? `The next match starts in ${room.startsInSeconds} s`
      : keen > 0
        ? `${keen} ready for a rematch`
        : '';
  return [
    ...(news ? [[text(news, HIGHLIGHT)]] : []),
    [...rematch, toLobby('lobby', false), ...watch, leaveButton()],
  ];
}
