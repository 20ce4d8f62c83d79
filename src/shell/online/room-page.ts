import type { Rules } from '../../engine/mode.ts';
import { rulesFor } from '../../engine/setup.ts';
import { NOBODY, type RoomView, seatsOf } from '../../net/messages.ts';
import { GOLD_HEADING, LABEL } from '../../scene/text/text.ts';
import { formatList } from '../../text/format.ts';
import { t } from '../../text/messages.ts';
import { showPlayerName } from '../../text/player-names.ts';
import { type Lobby, seatsRow } from '../lobby/lobby.ts';
import type { Message, Model } from '../model.ts';
import type { Button, Field, SeatButton, Widget } from '../screen.ts';
import { hintRows } from '../ui/hints.ts';
import { news } from '../ui/notice.ts';
import {
  button,
  compact,
  currentDefinition,
  HIGHLIGHT,
  labelledButton,
  type Rows,
  text,
} from '../ui/widgets.ts';
import { copyLinkButton } from './invite-page.ts';
import { partnerField } from './join-page.ts';
import { linkToRoom } from './links.ts';
import { controllersFor, isCooperative, mostPeople, playersIn, readyRequest } from './people.ts';
import { rulesChoices, settingsRows } from './room-settings.ts';
import { forOnline, requestOf } from './state.ts';

// The lobby of an online room.

export const leaveButton = (): Button => button('leave', forOnline({ kind: 'leave' }));
export const reconnecting = (): Widget => text(t('online-reconnecting'), HIGHLIGHT);

/** Past this many spectators, the last are only counted. */
const MOST_WATCHERS_NAMED = 4;

export function inviteButtons(model: Model, room: RoomView): Button[] {
  return [
    copyLinkButton(model, room),
    button('qr-code', forOnline({ kind: 'invite', link: linkToRoom(model, room) })),
  ];
}

const memberOf = ({ members }: RoomView, id: number) => members.find((member) => member.id === id);
const ownSeats = ({ seats, you }: RoomView): number[] => seatsOf(seats, you);
const nameIn = ({ names }: RoomView, seat: number): string => showPlayerName(names[seat] ?? '');

function seatPress(room: RoomView, seat: number): Message {
  const holder = memberOf(room, room.seats[seat]);
  if (!holder) return requestOf({ kind: 'sit', seat, isExtra: false });
  if (holder.id === room.you) return news(t('online-seat.yours'));
  if (room.host !== room.you) return { kind: 'notify', notice: t('online-seat.taken') };
  const question = {
    title: t('online-free-seat'),
    lines: [t('online-free-seat.effect', { name: nameIn(room, seat) })],
    answers: [
      {
        id: 'free the seat',
        label: t('online-free-seat.answer'),
        messages: [requestOf({ kind: 'stand', seat })],
      },
    ],
  };
  return { kind: 'ask', question };
}

function seatButtons(model: Model, room: RoomView, rules: Rules): SeatButton[] {
  const { lobby, mode } = currentDefinition(model);
  if (!lobby) return [];
  return room.seats.slice(0, rules.seats).map((holder, seat) => {
    const member = memberOf(room, holder);
    return {
      kind: 'seat',
      id: `seat ${seat + 1}`,
      ...lobby.seatBadge(rules, seat, model.settings.isColourSafe, mode.content?.content),
      holder: member ? nameIn(room, seat) : t('online-seat.bot'),
      mark: member?.isAway ? 'Away' : member?.isReady ? 'Ready' : holder === room.you ? 'You' : undefined,
      isTaken: member !== undefined,
      isHost: member?.id === room.host && room.seats.indexOf(holder) === seat,
      press: seatPress(room, seat),
    };
  });
}

export function roomLobby(model: Model, room: RoomView): Lobby {
  const { settings } = room;
  const { mode } = currentDefinition(model);
  const rules = rulesFor(mode, { ...settings, mode: mode.id });
  const canChange = room.host === room.you;
  const choose = (name: string, value: string): Message =>
    canChange
      ? requestOf({
          kind: 'settings',
          settings: { ...settings, options: { ...settings.options, [name]: value } },
        })
      : { kind: 'notify', notice: t('online-server.host-changes') };
  return { rules, seats: seatButtons(model, room, rules), canChange, choose };
}

function advice(room: RoomView): Widget {
  if (room.isNewFromLink) return text(t('online-advice.new-room', { code: room.code }), HIGHLIGHT);
  return text(usualAdvice(room));
}

function usualAdvice(room: RoomView): string {
  const listed = (members: RoomView['members']): string =>
    formatList(members.map(({ name }) => showPlayerName(name)));
  const awaited = playersIn(room).filter(({ isReady }) => !isReady);
  const away = room.members.filter(({ id, isAway }) => isAway && room.seats.includes(id));
  if (room.startsInSeconds > 0) return t('online-advice.countdown', { seconds: room.startsInSeconds });
  if (ownSeats(room).length === 0)
    return t(
      room.seats.includes(NOBODY)
        ? 'online-advice.watching'
        : room.freeSeats > 0
          ? 'online-watching'
          : 'online-advice.no-seat',
    );
  if (room.members.length === 1) return t('online-advice.invite');
  if (away.length > 0 && away.length <= 2)
    return t('online-advice.away', { names: listed(away), count: away.length });
  if (awaited.length > 2 || awaited.some(({ id }) => id === room.you))
    return t(room.seats.includes(NOBODY) ? 'online-advice.get-ready' : 'online-advice.all-seated');
  if (awaited.length === 0) return t('online-advice.starting');
  return t('online-advice.waiting', { names: listed(awaited) });
}

/** Someone alone needs no telling. */
function hostRow(room: RoomView): Widget[] {
  const host = memberOf(room, room.host);
  if (!host || room.members.length === 1) return [];
  const name = showPlayerName(host.name);
  return [text(host.id === room.you ? t('online-host.you') : t('online-host.other', { name }), LABEL)];
}

/** For the second and later people at this screen. */
function partnerFields(model: Model, room: RoomView, lobby: Lobby): Field[] {
  return ownSeats(room).flatMap((seat, person) =>
    person === 0 ? [] : partnerField(model, person, lobby.seats[seat]?.label ?? '', room.names[seat]),
  );
}

function watchersRow({ members, seats }: RoomView): Widget[] {
  const names = members.filter(({ id }) => !seats.includes(id)).map(({ name }) => showPlayerName(name));
  if (names.length === 0) return [];
  if (names.length <= MOST_WATCHERS_NAMED)
    return [text(t('online-watchers', { names: formatList(names) }), LABEL)];
  const named = names.slice(0, MOST_WATCHERS_NAMED - 1);
  return [
    text(t('online-watchers.many', { names: named.join(', '), count: names.length - named.length }), LABEL),
  ];
}

function actions(model: Model, room: RoomView): Button[] {
  const own = ownSeats(room);
  const alone = t(isCooperative(model) ? 'button-start' : 'online-ready.alone');
  const isReady = memberOf(room, room.you)?.isReady ?? false;
  const label = isReady ? t('online-ready.undo') : playersIn(room).length === 1 ? alone : t('online-ready');
  const sit = requestOf({ kind: 'sit', seat: own.at(-1) ?? 0, isExtra: true });
  return [
    ...(own.length > 0 ? [labelledButton('ready', label, readyRequest(room, !isReady))] : []),
    ...inviteButtons(model, room),
    ...(room.freeSeats > 0 && own.length < mostPeople(model)
      ? [button(own.length > 0 ? 'add-player' : 'take-a-seat', sit)]
      : []),
    ...(own.length > 0
      ? [
          button(
            own.length > 1 ? 'drop-player' : 'watch',
            requestOf({ kind: 'stand', seat: own[own.length - 1] }),
          ),
        ]
      : []),
    leaveButton(),
  ].map((wide) => compact(wide, wide.id === 'ready' ? t('online-ready.alone') : wide.label));
}

export function room(model: Model): Rows {
  const { room, isConnected } = model.online;
  if (!room) return [];
  const lobby = roomLobby(model, room);
  const rows: Rows = [
    [
      text(t(room.isQuick ? 'online-room.quick' : 'online-room', { code: room.code }), GOLD_HEADING),
      ...rulesChoices(model, room),
    ],
    [isConnected ? advice(room) : reconnecting()],
    seatsRow(model, lobby),
    [...hostRow(room), ...watchersRow(room)],
    ...(ownSeats(room).length > 0 ? hintRows(model, controllersFor(model, ownSeats(room).length)) : []),
    ...settingsRows(model, room, lobby),
    partnerFields(model, room, lobby),
    actions(model, room),
  ];
  return rows.filter((row) => row.length > 0);
}
