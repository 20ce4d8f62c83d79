import type { RoomView } from '../../net/messages.ts';
import { GOLD_HEADING, LABEL } from '../../scene/text/text.ts';
import { formatList } from '../../text/format.ts';
import type { ButtonName } from '../../text/messages.ts';
import { t } from '../../text/messages.ts';
import { showPlayerName } from '../../text/player-names.ts';
import { humansIn } from '../devices/seats.ts';
import { playing, standing, summaryRows } from '../game/pages.ts';
import type { Model } from '../model.ts';
import { forReplay } from '../replay/state.ts';
import { hintRows, soloHint } from '../ui/hints.ts';
import { backButton, button, HIGHLIGHT, open, type Rows, text } from '../ui/widgets.ts';
import { isCooperative, playersIn } from './people.ts';
import { inviteButtons, leaveButton, reconnecting } from './room-page.ts';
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
    [backButton(model, 'resume'), ...(room ? inviteButtons(model, room) : [])],
    [button('settings', open('settings')), leaveButton()],
  ];
}

/** The result that everyone shares, unless the view draws its own, such as a podium. */
function resultRows(model: Model): Rows {
  const { ending, game } = model;
  if (!ending || ending.summary.isDrawnByView) return [];
  const names = formatList((model.game?.players ?? []).filter((name) => name !== '').map(showPlayerName));
  return [
    ...summaryRows(model, ending),
    ...(names ? [[text(t('online-played-by', { names }), LABEL)]] : []),
    ...(game && ending.places ? standing(model, game, ending) : []),
  ];
}

function rematchNews({ members, missing, startsInSeconds }: RoomView): string {
  const count = members.filter(({ isReady }) => isReady).length;
  if (startsInSeconds > 0) return t('online-next-match', { seconds: startsInSeconds });
  if (missing.length > 0)
    return t('online-news.left', { names: formatList(missing.map(showPlayerName)), count: missing.length });
  return count > 0 ? t('online-rematch-count', { count }) : '';
}

export function endedOnline(model: Model): Rows {
  const { room, replay, trouble } = model.online;
  const watch = replay
    ? [button('replay', forReplay({ kind: 'watchFile', name: t('online-replay-name'), bytes: replay }))]
    : [];
  const toLobby = (name: ButtonName, isReady: boolean) =>
    button(name, forOnline({ kind: 'toLobby', isReady }));
  if (!room) return [...resultRows(model), [text(trouble, HIGHLIGHT)], [toLobby('back', false), ...watch]];
  // With every friend gone, one press must not start a match against bots.
  const isDeserted = room.missing.length > 0 && playersIn(room).length === 1;
  const canPlayAgain = room.seats.includes(room.you) && !isDeserted;
  const rematch = canPlayAgain ? [toLobby(isCooperative(model) ? 'play-again' : 'rematch', true)] : [];
  const news = rematchNews(room);
  return [
    ...resultRows(model),
    ...(news ? [[text(news, HIGHLIGHT)]] : []),
    [...rematch, toLobby('lobby', false), ...watch, leaveButton()],
  ];
}
