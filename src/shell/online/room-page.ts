import { DIFFICULTIES, type Rules } from '../../engine/mode.ts';
import { rulesFor } from '../../engine/setup.ts';
import { difficultyName, rulesName } from '../../modes/mode-info.ts';
import { type MatchSettings, NOBODY, type RoomView } from '../../net/messages.ts';
import { GOLD_HEADING, LABEL } from '../../scene/text/text.ts';
import { formatList } from '../../text/format.ts';
import { t } from '../../text/messages.ts';
import { showPlayerName } from '../../text/player-names.ts';
import { type Lobby, listedOptions, optionPageButtons, seatsRow } from '../lobby/lobby.ts';
import { optionLabel, optionStepper } from '../lobby/options.ts';
import type { Message, Model } from '../model.ts';
import type { Button, Choice, SeatButton, Widget } from '../screen.ts';
import { hintRows } from '../ui/hints.ts';
import { news } from '../ui/notice.ts';
import {
  button,
  compact,
  currentDefinition,
  currentInfo,
  HIGHLIGHT,
  labelledButton,
  type Rows,
  text,
} from '../ui/widgets.ts';
import { nameField } from './join-page.ts';
import { linkToRoom } from './links.ts';
import { controllersFor, mostPeople } from './people.ts';
import { forOnline, requestOf } from './state.ts';

// The lobby of an online room.

export const leaveButton = (): Button => button('leave', forOnline({ kind: 'leave' }));
export const reconnecting = (): Widget => text(t('online-reconnecting'), HIGHLIGHT);

/** Past this many spectators, the last are only counted. */
const MOST_WATCHERS_NAMED = 4;

export function inviteButton(model: Model, { code }: RoomView): Button {
  const parameters = linkToRoom(model, code);
  return { ...button('copy-link', { kind: 'shareLink', parameters }), link: parameters };
}

const memberOf = ({ members }: RoomView, id: number) => members.find((member) => member.id === id);
const ownSeats = ({ seats, you }: RoomView): number[] =>
  seats.flatMap((holder, seat) => (holder === you ? seat : []));

function seatPress(room: RoomView, seat: number): Message {
  const holder = memberOf(room, room.seats[seat]);
  if (!holder) return requestOf({ kind: 'sit', seat, isExtra: false });
  if (holder.id === room.you) return news(t('online-seat.yours'));
  if (room.host !== room.you) return { kind: 'notify', notice: t('online-seat.taken') };
  const question = {
    title: t('online-free-seat'),
    lines: [t('online-free-seat.effect', { name: showPlayerName(holder.name) })],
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
  const { lobby } = currentDefinition(model);
  if (!lobby) return [];
  return room.seats.slice(0, rules.seats).map((holder, seat) => {
    const member = memberOf(room, holder);
    return {
      kind: 'seat',
      id: `seat ${seat + 1}`,
      ...lobby.seatBadge(rules, seat, model.settings.isColourSafe),
      holder: member ? showPlayerName(member.name) : t('online-seat.bot'),
      mark: member?.isAway ? 'Away' : member?.isReady ? 'Ready' : holder === room.you ? 'You' : undefined,
      isTaken: member !== undefined,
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

function settingsChoice<Value extends string>(
  { id, label }: Pick<Choice, 'id' | 'label'>,
  values: readonly Value[],
  nameOf: (value: Value) => string,
  chosen: string,
  settingsWith: (value: Value) => MatchSettings,
): Choice {
  return {
    kind: 'choice',
    id,
    label,
    options: values.map((value) => ({
      label: nameOf(value),
      pick: requestOf({ kind: 'settings', settings: settingsWith(value) }),
    })),
    index: values.indexOf(chosen as Value),
  };
}

function settingsRows(model: Model, { settings }: RoomView, lobby: Lobby): Rows {
  const { rules, difficulty, options = {} } = settings;
  const info = currentInfo(model);
  const names = listedOptions(model);
  const pageButtons = optionPageButtons(model, lobby);
  if (!lobby.canChange) {
    const labels = names.map((name) => optionLabel(model, name, options));
    return [
      [text(t(`online-settings.${difficulty}`, { rules: rulesName(info, rules) }), LABEL)],
      labels.map((label) => text(label, LABEL)),
      [...pageButtons, nameField(model)],
    ];
  }
  const listed = names.map((name) =>
    optionStepper(model, name, options, (value) => lobby.choose(name, value)),
  );
  const bots = settingsChoice(
    { id: 'bots', label: t('online-bots') },
    DIFFICULTIES,
    (value) => difficultyName(info, value),
    difficulty,
    (chosen) => ({
      ...settings,
      difficulty: chosen,
    }),
  );
  return [
    [...listed, ...pageButtons],
    [bots, nameField(model)],
  ];
}

function rulesChoices(model: Model, { settings, host, you }: RoomView): Choice[] {
  const info = currentInfo(model);
  const names = info.rulesets.map(({ rules }) => rules);
  const { difficulty } = settings;
  return host === you
    ? [
        settingsChoice(
          { id: 'rules', label: t('rules') },
          names,
          (rules) => rulesName(info, rules),
          settings.rules,
          (rules) => ({
            rules,
            difficulty,
            options: model.online.optionsByRules?.[rules],
          }),
        ),
      ]
    : [];
}

function advice(room: RoomView, isAlone: boolean): string {
  const awaited = room.members.filter(
    ({ id, isReady, isAway }) => room.seats.includes(id) && !isReady && !isAway,
  );
  if (room.startsInSeconds > 0) return t('online-advice.countdown', { seconds: room.startsInSeconds });
  if (ownSeats(room).length === 0)
    return t(room.seats.includes(NOBODY) ? 'online-advice.watching' : 'online-advice.no-seat');
  if (isAlone) return t('online-advice.invite');
  if (awaited.length > 2 || awaited.some(({ id }) => id === room.you)) return t('online-advice.get-ready');
  if (awaited.length === 0) return t('online-advice.starting');
  return t('online-advice.waiting', { names: formatList(awaited.map(({ name }) => showPlayerName(name))) });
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

function actions(model: Model, room: RoomView, isAlone: boolean): Button[] {
  const own = ownSeats(room);
  const free = room.seats.indexOf(NOBODY);
  const isReady = memberOf(room, room.you)?.isReady ?? false;
  const label = t(isReady ? 'online-ready.undo' : isAlone ? 'online-ready.alone' : 'online-ready');
  const sit = requestOf({ kind: 'sit', seat: free, isExtra: true });
  return [
    ...(own.length > 0
      ? [labelledButton('ready', label, requestOf({ kind: 'ready', isReady: !isReady }))]
      : []),
    inviteButton(model, room),
    ...(free >= 0 && own.length < mostPeople(model)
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
  const isAlone = room.members.length === 1;
  const rows: Rows = [
    [
      text(t(room.isQuick ? 'online-room.quick' : 'online-room', { code: room.code }), GOLD_HEADING),
      ...rulesChoices(model, room),
    ],
    [isConnected ? text(advice(room, isAlone)) : reconnecting()],
    seatsRow(model, lobby),
    watchersRow(room),
    ...(ownSeats(room).length > 0 ? hintRows(model, controllersFor(model, ownSeats(room).length)) : []),
    ...settingsRows(model, room, lobby),
    actions(model, room, isAlone),
  ];
  return rows.filter((row) => row.length > 0);
}
