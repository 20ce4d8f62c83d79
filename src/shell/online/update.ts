import { InputError, messageOf } from '../../core/input-error.ts';
import { optionsOf } from '../../engine/setup.ts';
import { isOnline, onlineDefinitionOf } from '../../modes/mode-definition.ts';
import { LIMITS } from '../../net/limits.ts';
import type { RoomView } from '../../net/messages.ts';
import { readCode } from '../../net/names.ts';
import { t } from '../../text/messages.ts';
import { cleanName, cutName } from '../../text/names.ts';
import { forGame } from '../game/state.ts';
import { missingModes } from '../loading/needed-modes.ts';
import { andThen, type Command, type Model, type Update } from '../model.ts';
import { controlOf } from '../screen.ts';
import { notify } from '../ui/notice.ts';
import { currentDefinition, variantId } from '../ui/widgets.ts';
import { screenOf } from '../view.ts';
import { linkToRoom, serverOf } from './links.ts';
import { readyRequest } from './people.ts';
import { forOnline, type JoinRoom, OFFLINE, type Online, type OnlineMessage, requestOf } from './state.ts';

/** A server is asked about only once its address has stopped changing. */
const TYPING_PAUSE_MS = 600;
const SAVE_SETTINGS: Command = { kind: 'save', name: 'settings' };

function withOnline(model: Model, change: Partial<Online>): Model {
  return { ...model, online: { ...model.online, ...change } };
}

function withoutMatch(model: Model, page: Model['page'], ...commands: Command[]): Update {
  const bare = {
    ...model,
    playback: undefined,
    page,
    focus: page === 'room' ? 'ready' : '',
    isTyping: false,
    game: undefined,
    ending: undefined,
  };
  return [withOnline(bare, { replay: undefined }), forGame({ kind: 'closeGame' }), ...commands];
}

/** Leaves the room, or forgets the last one, and nothing else. */
export function leaveRoom(model: Model): Update {
  const { asked, linkedServer } = model.online;
  if (!asked) return [model];
  return [
    { ...model, online: { ...OFFLINE, linkedServer } },
    forOnline({ kind: 'leave' }),
    { kind: 'showLink', parameters: {} },
  ];
}

export function updateOnline(model: Model, message: OnlineMessage): Update {
  switch (message.kind) {
    case 'openJoinPage':
      return [{ ...withOnline(model, { trouble: '' }), page: 'online', focus: '' }, probe(model)];
    case 'closeJoinPage':
      return leaveRoom({ ...model, page: 'start', focus: 'online', isTyping: false });
    case 'probeAgain':
      return model.online.isInRoom || model.page !== 'online' ? [model] : [model, probe(model)];
    case 'typed':
      return type(model, message.field, message.text);
    case 'probed':
      return [
        model.online.isInRoom
          ? model
          : withOnline(model, { trouble: message.trouble, isServerDown: message.trouble !== '' }),
      ];
    case 'joinTyped':
      return joinTyped(model);
    case 'joinRoom':
      return joinRoom(model, message);
    case 'otherModeFound':
      return redirect(model, message.mode);
    case 'request':
    case 'invite':
      return [model, forOnline(message)];
    case 'invited':
      return [
        {
          ...withOnline(model, { invitation: message.invitation }),
          page: 'invite',
          focus: '',
          isTyping: false,
        },
      ];
    case 'roomChanged':
      return followRoom(withOnline(model, { mode: message.mode }), message.room);
    case 'connectionChanged':
      return [withOnline(model, { isConnected: message.isUp })];
    case 'replayReceived':
      return [withOnline(model, { replay: message.file })];
    case 'toLobby':
      return toLobby(model, message.isReady);
    case 'leave': {
      const [left, ...commands] = leaveRoom(model);
      return withoutMatch(left, 'online', ...commands);
    }
    case 'roomEnded':
      return endRoom(model, message.reason, message.saveKey);
  }
}

function probe(model: Model): Command {
  const definition = onlineDefinitionOf(model.definitions, model.variant.mode);
  return forOnline({ kind: 'probe', server: serverOf(model), definition });
}

function type(model: Model, field: string, text: string): Update {
  if (field === 'code') return [withOnline(model, { typedCode: text })];
  if (field.startsWith('player')) return rename(model, Number(field.split(' ')[1] ?? 1) - 1, text);
  const pointed = withOnline(
    { ...model, settings: { ...model.settings, server: text } },
    { linkedServer: undefined, trouble: '' },
  );
  return [
    pointed,
    SAVE_SETTINGS,
    { kind: 'wait', name: 'probe', ms: TYPING_PAUSE_MS, reply: forOnline({ kind: 'probeAgain' }) },
  ];
}

/** Only the first person's name is kept in the settings. */
function rename(model: Model, person: number, typed: string): Update {
  const name = cutName(typed, LIMITS.nameLength);
  const request = requestOf({ kind: 'rename', name: cleanName(typed, LIMITS.nameLength), person });
  if (person === 0) return [{ ...model, settings: { ...model.settings, name } }, SAVE_SETTINGS, request];
  return [withOnline(model, { partnerNames: { ...model.online.partnerNames, [person]: name } }), request];
}

function joinTyped(model: Model): Update {
  const { typedCode } = model.online;
  if (typedCode.trim() === '') return [{ ...model, focus: 'code', isTyping: true }];
  try {
    return joinRoom(model, {
      kind: 'joinRoom',
      mode: model.variant.mode,
      destination: { to: 'existing', code: readCode(typedCode) },
    });
  } catch (error) {
    if (error instanceof InputError)
      return [withOnline({ ...model, focus: 'code' }, { trouble: messageOf(error) })];
    throw error;
  }
}

function joinRoom(model: Model, asked: JoinRoom): Update {
  const { mode, destination, watches = false, server } = asked;
  const ids = missingModes(model, [mode]);
  if (ids.length > 0) return [model, { kind: 'loadModes', ids, reply: forOnline(asked) }];
  const definition = model.definitions.filter(isOnline).find(({ info }) => info.id === mode);
  if (!definition) return notify(model, t('online-trouble.unknown-mode'));
  const variant =
    model.variant.mode === mode ? model.variant : { mode, rules: definition.info.rulesets[0].rules };
  const online = { isInRoom: true, asked, trouble: '', linkedServer: server ?? model.online.linkedServer };
  // If the way in is refused, the page comes back with the focus on the likely cause.
  const blamesCode = destination.to === 'existing' && !model.online.isServerDown;
  const focus = blamesCode ? 'code' : serverOf(model) ? 'server' : '';
  const going = withOnline({ ...model, variant, focus, page: 'online', isTyping: false }, online);
  const joinOptions = {
    definition,
    server: serverOf(going),
    destination,
    name: model.settings.name,
    watches,
  };
  return [going, forOnline({ kind: 'connect', joinOptions })];
}

/** The room plays another mode than the one that was asked with, so this asks again with that one. */
function redirect(model: Model, mode: string): Update {
  const { asked } = model.online;
  if (!asked || asked.isRedirected || !('code' in asked.destination))
    return endRoom(model, t('online-trouble.unknown-mode'));
  const destination = { to: 'existing', code: asked.destination.code } as const;
  // The player may give up the wait for the mode, and is then in no room.
  const waiting = withOnline(model, { isInRoom: false, isConnected: false });
  return joinRoom(waiting, { ...asked, mode, destination, isRedirected: true });
}

function followRoom(model: Model, room: RoomView): Update {
  const variant = model.game ? model.variant : { ...model.variant, rules: room.settings.rules };
  const optionsByRules = { ...model.online.optionsByRules, [room.settings.rules]: room.settings.options };
  const followed = withOnline(
    { ...model, variant },
    { room, optionsByRules, lastRoom: undefined, saveKey: undefined },
  );
  // A control that has gone must not hand the focus to the rules, where Enter would change them.
  const hasLostFocus = model.page === 'room' && !controlOf(screenOf(followed), model.focus);
  if (model.online.room) return [hasLostFocus ? { ...followed, focus: 'ready' } : followed];
  // With the room in the address, a reload comes back to it.
  const showLink: Command = { kind: 'showLink', parameters: linkToRoom(model, room) };
  return [
    model.game ? followed : { ...followed, page: 'room', focus: 'ready' },
    showLink,
    ...bringChoice(followed, room),
  ];
}

/** What the player chose for himself on the start page, such as a kit, comes with him into the room. */
function bringChoice(model: Model, { seats, you, settings, isPlaying }: RoomView): Command[] {
  const { lobby, mode } = currentDefinition(model);
  const seat = seats.indexOf(you);
  const { 0: first, [seat]: own } = lobby?.seatOptions ?? [];
  const value = model.options[variantId(model.variant)]?.[first];
  const option = optionsOf(mode, settings.rules)[own];
  const isOffered = value && option && 'values' in option && option.values.includes(value);
  return isOffered && !isPlaying && !settings.options?.[own]
    ? [requestOf({ kind: 'choose', seat, value })]
    : [];
}

function toLobby(model: Model, isReady: boolean): Update {
  const { room } = model.online;
  if (!room) return withoutMatch(model, 'online');
  // The host may have changed the rules since the match began.
  const followed = { ...model, variant: { ...model.variant, rules: room.settings.rules } };
  return withoutMatch(
    followed,
    'room',
    isReady ? readyRequest(room, true) : requestOf({ kind: 'leaveResults' }),
  );
}

/** If the room has closed, it is made again as it was, so that friends can meet there once more. */
function wayBack({ room, asked, lastRoom }: Online): JoinRoom | undefined {
  if (!room) return lastRoom;
  const { mode, code, settings, isQuick } = room;
  const destination = { to: isQuick ? 'existing' : 'open', code, settings } as const;
  return { kind: 'joinRoom', mode, destination, watches: asked?.watches };
}

/** The address keeps the room's link, so a reload is a way back too. */
function endRoom(model: Model, trouble: string, newSaveKey?: string): Update {
  const { room, asked, replay, linkedServer, isServerDown } = model.online;
  const askedCode = asked?.destination.to === 'open' ? asked.destination.code : model.online.typedCode;
  const online = {
    ...OFFLINE,
    asked,
    linkedServer,
    isServerDown,
    trouble,
    typedCode: room?.code ?? askedCode,
    lastRoom: wayBack(model.online),
    saveKey: newSaveKey ?? model.online.saveKey,
  };
  // A match that has been decided plays out, though its room has closed behind it.
  if (model.game && replay)
    return [
      { ...model, page: model.page === 'invite' ? 'paused' : model.page, online: { ...online, replay } },
    ];
  const focus = online.lastRoom && (room || asked === online.lastRoom) ? 'rejoin' : model.focus;
  return andThen(withoutMatch({ ...model, online }, 'online'), (ended) => [{ ...ended, focus }]);
}
