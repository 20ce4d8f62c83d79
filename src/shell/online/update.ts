import { InputError, messageOf } from '../../core/input-error.ts';
import { onlineDefinitionOf } from '../../modes/mode-definition.ts';
import { LIMITS } from '../../net/limits.ts';
import type { RoomView } from '../../net/messages.ts';
import { readCode } from '../../net/names.ts';
import { cleanName, cutName } from '../../text/names.ts';
import { forGame } from '../game/state.ts';
import type { Command, Model, Update } from '../model.ts';
import { controlOf } from '../screen.ts';
import { screenOf } from '../view.ts';
import { linkToRoom, serverOf } from './links.ts';
import { forOnline, OFFLINE, type Online, type OnlineMessage, requestOf } from './state.ts';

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

/** Leaves the room, if any, and nothing else. */
export function leaveRoom(model: Model): Update {
  const { isInRoom, linkedServer } = model.online;
  if (!isInRoom) return [model];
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
    case 'probeAgain':
      return model.online.isInRoom ? [model] : [model, probe(model)];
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
    case 'request':
      return [model, forOnline(message)];
    case 'roomChanged':
      return followRoom(model, message.room);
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
      return endRoom(model, message.reason);
  }
}

function probe(model: Model): Command {
  return forOnline({ kind: 'probe', server: serverOf(model) });
}

function type(model: Model, field: string, text: string): Update {
  if (field === 'code') return [withOnline(model, { typedCode: text })];
  if (field === 'player') {
    const named = { ...model, settings: { ...model.settings, name: cutName(text, LIMITS.nameLength) } };
    return [named, SAVE_SETTINGS, requestOf({ kind: 'rename', name: cleanName(text, LIMITS.nameLength) })];
  }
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

function joinTyped(model: Model): Update {
  const { typedCode } = model.online;
  if (typedCode.trim() === '') return [{ ...model, focus: 'code', isTyping: true }];
  try {
    return joinRoom(model, { kind: 'joinRoom', destination: { to: 'existing', code: readCode(typedCode) } });
  } catch (error) {
    if (error instanceof InputError)
      return [withOnline({ ...model, focus: 'code' }, { trouble: messageOf(error) })];
    throw error;
  }
}

function joinRoom(
  model: Model,
  { destination, watches = false, server }: Extract<OnlineMessage, { kind: 'joinRoom' }>,
): Update {
  const { mode, info } = onlineDefinitionOf(model.definitions);
  const variant =
    model.variant.mode === mode.id ? model.variant : { mode: mode.id, rules: info.rulesets[0].rules };
  const online = { isInRoom: true, trouble: '', linkedServer: server ?? model.online.linkedServer };
  // If the way in is refused, the page comes back with the focus on the likely cause.
  const blamesCode = destination.to === 'existing' && !model.online.isServerDown;
  const focus = blamesCode ? 'code' : serverOf(model) ? 'server' : '';
  const going = withOnline({ ...model, variant, focus, page: 'online', isTyping: false }, online);
  const joinOptions = { server: serverOf(going), destination, name: model.settings.name, watches };
  return [going, forOnline({ kind: 'connect', joinOptions })];
}

function followRoom(model: Model, room: RoomView): Update {
  const variant = model.game ? model.variant : { ...model.variant, rules: room.settings.rules };
  const optionsByRules = { ...model.online.optionsByRules, [room.settings.rules]: room.settings.options };
  const followed = withOnline({ ...model, variant }, { room, optionsByRules });
  // A control that has gone must not hand the focus to the rules, where Enter would change them.
  const hasLostFocus = model.page === 'room' && !controlOf(screenOf(followed), model.focus);
  if (model.online.room) return [hasLostFocus ? { ...followed, focus: 'ready' } : followed];
  // With the room in the address, a reload comes back to it.
  const showLink: Command = { kind: 'showLink', parameters: linkToRoom(model, room.code) };
  return [model.game ? followed : { ...followed, page: 'room', focus: 'ready' }, showLink];
}

function toLobby(model: Model, isReady: boolean): Update {
  const { room } = model.online;
  if (!room) return withoutMatch(model, 'online');
  // The host may have changed the rules since the match began.
  const followed = { ...model, variant: { ...model.variant, rules: room.settings.rules } };
  return withoutMatch(followed, 'room', ...(isReady ? [requestOf({ kind: 'ready', isReady })] : []));
}

function endRoom(model: Model, trouble: string): Update {
  const { replay } = model.online;
  const [left, ...commands] = leaveRoom(model);
  // A match that has been decided plays out, though its room has closed behind it.
  if (model.game && replay) return [withOnline(left, { trouble, replay }), ...commands];
  const { room, typedCode, isServerDown } = model.online;
  const [ended, ...closing] = withoutMatch(
    withOnline(left, { trouble, typedCode, isServerDown }),
    'online',
    ...commands,
  );
  return [room ? ended : { ...ended, focus: model.focus }, ...closing];
}
