import type { Sound } from '../audio/sound.ts';
import type { ModeDefinition } from '../modes/mode-definition.ts';
import type { Intent } from '../scene/view.ts';
import { type Controller, isPad, LEFT_KEYS, type Meaning } from './devices/bindings.ts';
import { forgetPad, joinLobby, welcomePad, withoutMissingPads } from './devices/pads.ts';
import { ONE_PERSON } from './devices/seats.ts';
import { NO_DEVICES } from './devices/state.ts';
import { noteUse, updateDevices } from './devices/update.ts';
import type { LinkParameters } from './driver.ts';
import { beginGame, gameOfFile, gameOfLink } from './game/new-games.ts';
import { endGame } from './game/results.ts';
import { typeInto } from './lobby/page.ts';
import type { Command, Message, Model, Subscription, Update } from './model.ts';
import { OFFLINE } from './online/state.ts';
import { leaveRoom, updateOnline } from './online/update.ts';
import { forLibrary } from './saves/state.ts';
import { EMPTY_LIBRARY, updateLibrary } from './saves/update.ts';
import { controlOf } from './screen.ts';
import { withMark } from './storage/profile.ts';
import { DEFAULT_SETTINGS } from './storage/settings.ts';
import { navigate, pressOf } from './ui/navigation.ts';
import { MENU_SOUNDS } from './ui/sounds.ts';
import { backFrom } from './ui/widgets.ts';
import { hasMenu, screenOf } from './view.ts';

const NOTICE_MS = { least: 2000, perCharacter: 60 };

export function init(definitions: readonly ModeDefinition[], link: LinkParameters, today: string): Update {
  const model: Model = {
    definitions,
    page: 'title',
    focus: '',
    variant: { mode: definitions[0].mode.id, rules: definitions[0].cards[0].rules },
    typedSeed: '',
    isTyping: false,
    recordsOf: DEFAULT_SETTINGS.difficulty,
    options: {},
    seats: ONE_PERSON,
    showsHints: false,
    monitor: 'off',
    status: '',
    widgets: {},
    journalSection: 0,
    notice: '',
    today,
    library: EMPTY_LIBRARY,
    online: OFFLINE,
    profile: { marks: [], boards: [] },
    settings: DEFAULT_SETTINGS,
    records: {},
    usesPad: false,
    pads: [],
    devices: NO_DEVICES,
    keyCaps: {},
  };
  return [
    model,
    { kind: 'load', name: 'settings' },
    { kind: 'load', name: 'records' },
    forLibrary({ kind: 'listEntries' }),
    // A view reads the profile as it starts.
    { kind: 'load', name: 'profile', after: gameOfLink(model, link) },
  ];
}

export function subscriptions(model: Model): Subscription[] {
  const wanted: Subscription[] = ['storage'];
  if (model.page === 'playing') wanted.push('ticks');
  if (model.game && model.monitor !== 'off') wanted.push('timings');
  return wanted;
}

function also([model, ...commands]: Update, ...more: Command[]): Update {
  return [model, ...commands, ...more];
}

function withSound(model: Model, message: Message | undefined, sound: Sound): Update {
  return message ? also(update(model, message), { kind: 'sound', sound }) : [model];
}

/** The shell's one transition. It is pure: all that it wants done, it returns as commands. */
export function update(model: Model, message: Message): Update {
  switch (message.kind) {
    case 'intent':
      return hear(model, message);
    case 'focused':
    case 'pressed':
    case 'picked':
    case 'typed':
      return useControl(model, message);
    case 'library':
      return updateLibrary(model, message.inner);
    case 'online':
      return updateOnline(model, message.inner);
    case 'keyCaps':
      return [{ ...model, keyCaps: { ...model.keyCaps, ...message.caps } }];
    case 'interrupted':
      if (model.page === 'clip') return updateLibrary(model, { kind: 'stopClip' });
      // An online match would go on behind the menu.
      return model.page === 'playing' && !model.game?.isOnline
        ? update(model, { kind: 'open', page: 'paused' })
        : [model];
    case 'unplugged':
      return pauseBecause(
        forgetPad(model, message.pad),
        'A pad was unplugged. The next one plugged in takes its place.',
      );
    case 'device':
      return updateDevices(model, message.event);
    case 'fileOpened':
      if (model.online.isVisiting) return notify(model, 'Leave the room first, to open a file.');
      // A file dropped by mistake must not end a game.
      if (model.page === 'playing')
        return pauseBecause(model, 'Paused. Drop the file again to leave this game for it.');
      return update(model, gameOfFile(model, message.name, message.bytes));
    case 'exportBoard':
      return [{ ...model, game: model.game && { ...model.game, isPractice: true } }, message];
    case 'open':
      return [
        { ...model, page: message.page, focus: message.focus ?? '', recordsOf: model.settings.difficulty },
      ];
    case 'chooseVariant':
      if (model.page === 'start') return [{ ...model, variant: message.variant }];
      return [{ ...model, variant: message.variant, page: 'start', focus: 'start', typedSeed: '' }];
    case 'changeSettings':
      return [
        {
          ...model,
          settings: { ...model.settings, ...message.change },
          options: message.options ?? model.options,
        },
        { kind: 'save', name: 'settings' },
      ];
    case 'startGame':
      return [model, { ...message, seats: withoutMissingPads(model, message.seats) }];
    case 'arrange':
      return [{ ...model, ...message.change }];
    case 'gameStarted': {
      const [ready, ...commands] = message.game.isOnline ? [model] : leaveRoom(model);
      return also(beginGame(ready, message), ...commands);
    }
    case 'hideHints':
      return [{ ...model, showsHints: false }];
    case 'viewChanged':
      // A menu opens on its first choice.
      return [
        {
          ...model,
          ...(!hasMenu(model) && model.page === 'playing' && { focus: '' }),
          status: message.status,
          widgets: message.widgets,
        },
      ];
    case 'marked':
      return [
        { ...model, profile: withMark(model.profile, message.name, message.isSet) },
        { kind: 'save', name: 'profile' },
      ];
    case 'gameRevived':
      return [{ ...model, page: 'playing', ending: undefined }];
    case 'tellView':
      return message.intent === 'pause' ? obey(model, 'pause', LEFT_KEYS) : [model, message];
    case 'gameEnded':
      return endGame(model, message);
    case 'endingPlayed':
      return [model.page === 'ending' ? { ...model, page: 'ended', focus: '' } : model];
    case 'quitGame':
      return [
        {
          ...model,
          page: message.toLobby ? 'start' : 'title',
          focus: message.toLobby ? 'start' : model.variant.mode,
          game: undefined,
          ending: undefined,
        },
        { kind: 'dropGame' },
      ];
    case 'order':
    case 'askForFile':
    case 'openWorkshop':
    case 'followLink':
    case 'shareLink':
      return [model, message];
    case 'loaded':
      return [{ ...model, ...message.stored }];
    case 'storageChanged':
      return [model, { kind: 'load', name: message.name }];
    case 'notify':
      return notify(model, message.notice);
  }
}

function notify(model: Model, notice: string): Update {
  if (notice === '') return [{ ...model, notice }];
  const ms = NOTICE_MS.least + notice.length * NOTICE_MS.perCharacter;
  return [
    { ...model, notice },
    { kind: 'wait', name: 'notice', ms, reply: { kind: 'notify', notice: '' } },
  ];
}

function hear(model: Model, { intent, controller, isTouch = false }: Meaning): Update {
  if (!isPad(controller) || model.pads.includes(controller))
    return obey(noteUse(model, controller, isTouch), intent, controller);
  // The press that joins does nothing else, or it would start the match.
  const joined = joinLobby(model, controller);
  if (joined) return [joined, { kind: 'sound', sound: MENU_SOUNDS.confirm }];
  const [welcomed, ...commands] = welcomePad(noteUse(model, controller, false), controller);
  return also(obey(welcomed, intent, controller), ...commands);
}

function pauseBecause(model: Model, notice: string): Update {
  if (model.page !== 'playing') return [model];
  return notify(model.game?.isOnline ? model : { ...model, page: 'paused', focus: '' }, notice);
}

function nextMonitor({ monitor, game }: Model): Model['monitor'] {
  if (monitor === 'off') return 'figures';
  return monitor === 'figures' && game?.hasFlowField ? 'flow' : 'off';
}

function obey(model: Model, intent: Intent, controller: Controller): Update {
  if (intent === 'monitor') return [model.game ? { ...model, monitor: nextMonitor(model) } : model];
  if (model.page === 'clip') return updateLibrary(model, { kind: 'stopClip' });
  const leaves = intent === 'back' || intent === 'pause';
  if (model.page === 'playing' || model.page === 'ending') {
    // Backspace and a pad's back button lie too near a bomb button to pause on.
    const pauses = intent === 'pause' || (leaves && controller === LEFT_KEYS);
    if (!pauses) return hasMenu(model) ? steerMenu(model, intent) : [model, { kind: 'tellView', intent }];
    // Keys that are still being mashed must not cut an ending short.
    if (model.ending && model.ending.summary.holdMs !== Infinity) return [model];
    const page = model.page === 'playing' ? 'paused' : 'ended';
    return withSound(model, { kind: 'open', page }, MENU_SOUNDS.back);
  }
  if ((intent === 'again' || intent === 'undo') && model.page === 'ended')
    return [model, { kind: 'tellView', intent }];
  if (intent === 'back' && model.isTyping) return [{ ...model, isTyping: false }];
  if (intent === 'back' || (leaves && model.page === 'paused'))
    return withSound(model, backFrom(model), MENU_SOUNDS.back);
  // On a menu, a pad's start button confirms.
  return steerMenu(model, intent === 'pause' && isPad(controller) ? 'action' : intent);
}

function steerMenu(model: Model, intent: Intent): Update {
  const meaning = navigate(screenOf(model), intent, model.devices.lineStarts);
  return meaning ? update(model, meaning) : [model];
}

function useControl(model: Model, message: Extract<Message, { widget: string }>): Update {
  const screen = screenOf(model);
  const control = controlOf(screen, message.widget);
  const tool = screen.tools.find(({ id }) => id === message.widget);
  if (tool && message.kind === 'pressed') return update(model, tool.press);
  if (!control) return [model];
  const focused = { ...model, focus: control.id, isTyping: model.isTyping && control.id === screen.focus };
  switch (message.kind) {
    case 'focused':
      return control.id === screen.focus ? [model] : [focused, { kind: 'sound', sound: MENU_SOUNDS.move }];
    case 'pressed':
      return withSound(focused, pressOf(control), MENU_SOUNDS.confirm);
    case 'picked': {
      const isChange = 'options' in control && message.index !== control.index;
      return withSound(
        focused,
        isChange ? control.options[message.index]?.pick : undefined,
        MENU_SOUNDS.move,
      );
    }
    case 'typed':
      return control.kind === 'field' ? update(focused, typeInto(model, control.id, message.text)) : [model];
  }
}
