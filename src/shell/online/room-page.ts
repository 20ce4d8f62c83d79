import { DIFFICULTIES, type Rules } from '../../engine/mode.ts';
import { rulesFor } from '../../engine/setup.ts';
import { type MatchSettings, NOBODY, type RoomView } from '../../net/messages.ts';
import { GOLD_HEADING, LABEL } from '../../scene/text/text.ts';
import { showPlayerName } from '../../text/player-names.ts';
import { type Lobby, listedOptions, optionPageButtons, seatsRow } from '../lobby/lobby.ts';
import { optionLabel, optionStepper } from '../lobby/options.ts';
import type { Message, Model } from '../model.ts';
import type { Button, Choice, SeatButton } from '../screen.ts';
import { hintRows } from '../ui/hints.ts';
import { news } from '../ui/notice.ts';
import {
  button,
  capitalised,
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
export const RECONNECTING = text('The connection was lost. Reconnecting...', HIGHLIGHT);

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
  if (holder.id === room.you) return news("This is your seat. To move, press a bot's seat.");
  if (room.host !== room.you) return { kind: 'notify', notice: 'That seat is taken.' };
  const question = {
    title: 'Free this seat?',
    lines: [`${showPlayerName(holder.name)} would watch, and a bot would play.`],
    answers: [{ label: 'Free the seat', messages: [requestOf({ kind: 'stand', seat })] }],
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
      holder: member ? showPlayerName(member.name) : 'Bot',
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
      : { kind: 'notify', notice: 'Only the host can change that.' };
  return { rules, seats: seatButtons(model, room, rules), canChange, choose };
}

function settingsChoice<Value extends string>(
  id: string,
  values: readonly Value[],
  chosen: string,
  settingsWith: (value: Value) => MatchSettings,
): Choice {
  return {
    kind: 'choice',
    id,
    label: capitalised(id),
    options: values.map((value) => ({
      label: capitalised(value),
      pick: requestOf({ kind: 'settings', settings: settingsWith(value) }),
    })),
    index: values.indexOf(chosen as Value),
  };
}

function settingsRows(model: Model, { settings }: RoomView, lobby: Lobby): Rows {
  const { rules, difficulty, options = {} } = settings;
  const names = listedOptions(model);
  const pageButtons = optionPageButtons(model, lobby);
  if (!lobby.canChange) {
    const labels = names.map((name) => optionLabel(model, name, options));
    return [
      [text(`${capitalised(rules)} rules, with ${difficulty} bots`, LABEL)],
      labels.map((label) => text(label, LABEL)),
      [...pageButtons, nameField(model)],
    ];
  }
  const listed = names.map((name) =>
    optionStepper(model, name, options, (value) => lobby.choose(name, value)),
  );
  const bots = settingsChoice('bots', DIFFICULTIES, difficulty, (chosen) => ({
    ...settings,
    difficulty: chosen,
  }));
  return [
    [...listed, ...pageButtons],
    [bots, nameField(model)],
  ];
}

function rulesChoices(model: Model, { settings, host, you }: RoomView): Choice[] {
  const names = currentInfo(model).rulesets.map(({ rules }) => rules);
  const { difficulty } = settings;
  return host === you
    ? [
        settingsChoice('rules', names, settings.rules, (rules) => ({
          rules,
          difficulty,
          options: model.online.optionsByRules?.[rules],
        })),
      ]
    : [];
}

function advice(room: RoomView, isAlone: boolean): string {
  const awaited = room.members.filter(
    ({ id, isReady, isAway }) => room.seats.includes(id) && !isReady && !isAway,
  );
  if (room.startsInSeconds > 0) return `Starts in ${room.startsInSeconds} s. Bots take the free seats.`;
  if (ownSeats(room).length === 0)
    return room.seats.includes(NOBODY)
      ? "You are watching. Press a bot's seat to play."
      : 'Every seat is taken, so you will watch.';
  if (isAlone) return 'Send the link or the code to your friends.';
  if (awaited.length > 2 || awaited.some(({ id }) => id === room.you))
    return "It starts when all are ready. Press a bot's seat to move.";
  return `Waiting for ${awaited.map(({ name }) => showPlayerName(name)).join(' and ') || 'the start'}.`;
}

function actions(model: Model, room: RoomView, isAlone: boolean): Button[] {
  const own = ownSeats(room);
  const free = room.seats.indexOf(NOBODY);
  const isReady = memberOf(room, room.you)?.isReady ?? false;
  const label = isReady ? 'Not ready' : isAlone ? 'Play the bots' : 'Ready';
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
  ].map((wide) => compact(wide, wide.id === 'ready' ? 'Play the bots' : wide.label));
}

export function room(model: Model): Rows {
  const { room, isConnected } = model.online;
  if (!room) return [];
  const lobby = roomLobby(model, room);
  const isAlone = room.members.length === 1;
  const watchers = room.members
    .filter(({ id }) => !room.seats.includes(id))
    .map(({ name }) => showPlayerName(name));
  const shownWatchers =
    watchers.length > 4
      ? `${watchers.slice(0, 3).join(', ')} and ${watchers.length - 3} more`
      : watchers.join(', ');
  const rows: Rows = [
    [
      text(`${room.isQuick ? 'Quick match' : 'Room'} ${room.code}`, GOLD_HEADING),
      ...rulesChoices(model, room),
    ],
    [isConnected ? text(advice(room, isAlone)) : RECONNECTING],
    seatsRow(model, lobby),
    watchers.length > 0 ? [text(`Watching: ${shownWatchers}`, LABEL)] : [],
    ...(ownSeats(room).length > 0 ? hintRows(model, controllersFor(model, ownSeats(room).length)) : []),
    ...settingsRows(model, room, lobby),
    actions(model, room, isAlone),
  ];
  return rows.filter((row) => row.length > 0);
}
