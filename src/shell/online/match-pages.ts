import { GOLD_HEADING } from '../../scene/text/text.ts';
import { humansIn } from '../devices/seats.ts';
import { playing } from '../game/pages.ts';
import type { Model } from '../model.ts';
import { forReplay } from '../replay/state.ts';
import { hintRows, soloHint } from '../ui/hints.ts';
import { backButton, button, HIGHLIGHT, open, type Rows, text } from '../ui/widgets.ts';
import { inviteButton, LEAVE, RECONNECTING } from './room-page.ts';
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
    [backButton(model, 'Resume'), ...(room ? [inviteButton(model, room)] : [])],
    [button('Settings', open('settings')), LEAVE],
  ];
}

export function endedOnline(model: Model): Rows {
  const { room, replay, trouble } = model.online;
  const watch = replay
    ? [button('Replay', forReplay({ kind: 'watchFile', name: 'The replay', bytes: replay }))]
    : [];
  const toLobby = (label: string, isReady: boolean) => button(label, forOnline({ kind: 'toLobby', isReady }));
  if (!room) return [[text(trouble, HIGHLIGHT)], [toLobby('Back', false), ...watch]];
  const keen = room.members.filter(({ isReady }) => isReady).length;
  const rematch = room.seats.includes(room.you) ? [toLobby('Rematch', true)] : [];
  const news =
    room.startsInSeconds > 0
      ? `The next match starts in ${room.startsInSeconds} s`
      : keen > 0
        ? `${keen} ready for a rematch`
        : '';
  return [...(news ? [[text(news, HIGHLIGHT)]] : []), [...rematch, toLobby('Lobby', false), ...watch, LEAVE]];
}
