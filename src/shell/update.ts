import { InputError } from '../core/input-error.ts';
import { resolveSetup, SETUP_KEYS } from '../engine/setup.ts';
import type { ModePack } from '../modes/mode-pack.ts';
import type { Sound } from '../scene/sound/sound.ts';
import type { Intent } from '../scene/view.ts';
import { type Controller, isPad, LEFT_KEYS } from './bindings.ts';
import type { LinkParameters } from './driver.ts';
import type { Command, Message, Model, Subscription, Update } from './model.ts';
import { navigate, pressOf } from './navigation.ts';
import { forgetPad, joinLobby, welcomePad, withoutMissingPads } from './pads.ts';
import { screenOf } from './pages/pages.ts';
import { backFrom, cardId } from './pages/widgets.ts';
import { recordFor, setsRecords, withResult } from './records.ts';
import { controlOf } from './screen.ts';
import { ONE_PERSON } from './seats.ts';
import { DEFAULT_SETTINGS } from './settings.ts';
import { MENU_SOUNDS } from './sounds.ts';

const HINTS_MS = 7000;
/** Time for the last animation, during which a player who is still mashing keys can press nothing. */
const ENDING_MS = 1500;
const NOTICE_MS = { least: 2000, perCharacter: 60 };

export function init(packs: readonly ModePack[], link: LinkParameters): Update {
  const model: Model = {
    packs,
    page: 'title',
    focus: '',
    variant: { mode: packs[0].mode.id, rules: packs[0].cards[0].rules },
    typedSeed: '',
    isTyping: false,
    recordsOf: DEFAULT_SETTINGS.difficulty,
    options: {},
    seats: ONE_PERSON,
    showsHints: false,
    monitor: 'off',
    status: '',
    notice: '',
    settings: DEFAULT_SETTINGS,
    records: {},
    usesPad: false,
    pads: [],
    keyCaps: {},
  };
  return also(
    startFromLink(model, link),
    { kind: 'load', name: 'settings' },
    { kind: 'load', name: 'records' },
  );
}

function startFromLink(model: Model, link: LinkParameters): Update {
  const isWatched = 'watch' in link;
  if (!isWatched && !SETUP_KEYS.some((key) => key in link)) return [model];
  try {
    const modes = model.packs.map(({ mode }) => mode);
    const setup = resolveSetup(modes, { mode: model.variant.mode, ...link }, '');
    return [
      model,
      {
        kind: 'startGame',
        setup: { ...setup, seed: link.seed || undefined },
        seats: isWatched ? [] : ONE_PERSON,
      },
    ];
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return update(model, { kind: 'notify', notice: `Bad link: ${error.message}` });
  }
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
      return hear(model, message.intent, message.controller);
    case 'focused':
    case 'pressed':
    case 'picked':
    case 'typed':
      return useControl(model, message);
    case 'keyCaps':
      return [{ ...model, keyCaps: { ...model.keyCaps, ...message.caps } }];
    case 'interrupted':
      return model.page === 'playing' ? update(model, { kind: 'open', page: 'paused' }) : [model];
    case 'unplugged':
      return pauseBecause(
        forgetPad(model, message.pad),
        'A pad was unplugged. The next one plugged in takes its place.',
      );
    case 'touched':
      return pauseBecause(model, 'Playing needs a keyboard or a gamepad.');
    case 'open':
      return [
        { ...model, page: message.page, focus: message.focus ?? '', recordsOf: model.settings.difficulty },
      ];
    case 'chooseVariant':
      return [{ ...model, variant: message.variant, page: 'start', focus: 'start', typedSeed: '' }];
    case 'changeSettings':
      return [
        { ...model, settings: { ...model.settings, ...message.change } },
        { kind: 'save', name: 'settings' },
      ];
    case 'startGame':
      return [model, { ...message, seats: withoutMissingPads(model, message.seats) }];
    case 'arrange':
      return [{ ...model, ...message.change }];
    case 'gameStarted': {
      const { game, status } = message;
      // A link's options become the lobby's, for the game after it.
      const options = { ...model.options, [cardId(game.setup)]: game.setup.options ?? {} };
      const variant = { mode: game.setup.mode, rules: game.setup.rules };
      return [
        { ...model, page: 'playing', variant, options, game, ending: undefined, status, showsHints: true },
        { kind: 'wait', name: 'hints', ms: HINTS_MS, reply: { kind: 'hideHints' } },
      ];
    }
    case 'hideHints':
      return [{ ...model, showsHints: false }];
    case 'statusChanged':
      return [{ ...model, status: message.status }];
    case 'gameEnded':
      return endGame(model, message);
    case 'endingPlayed':
      return [model.page === 'ending' ? { ...model, page: 'ended', focus: '' } : model];
    case 'quitGame':
      return [
        {
          ...model,
          page: message.toLobby ? 'start' : 'title',
          focus: message.toLobby ? 'start' : cardId(model.variant),
          game: undefined,
          ending: undefined,
        },
        { kind: 'dropGame' },
      ];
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

function hear(model: Model, intent: Intent, controller: Controller): Update {
  const usesPad = isPad(controller);
  if (!usesPad || model.pads.includes(controller)) {
    return obey(usesPad === model.usesPad ? model : { ...model, usesPad }, intent, controller);
  }
  // The press that joins does nothing else, or it would start the match.
  const joined = joinLobby(model, controller);
  if (joined) return [joined, { kind: 'sound', sound: MENU_SOUNDS.confirm }];
  const [welcomed, ...commands] = welcomePad(model, controller);
  return also(obey(welcomed, intent, controller), ...commands);
}

function pauseBecause(model: Model, notice: string): Update {
  return model.page === 'playing' ? notify({ ...model, page: 'paused', focus: '' }, notice) : [model];
}

function nextMonitor({ monitor, game }: Model): Model['monitor'] {
  if (monitor === 'off') return 'figures';
  return monitor === 'figures' && game?.hasFlowField ? 'flow' : 'off';
}

function obey(model: Model, intent: Intent, controller: Controller): Update {
  if (intent === 'monitor') return [model.game ? { ...model, monitor: nextMonitor(model) } : model];
  const leaves = intent === 'back' || intent === 'pause';
  if (model.page === 'playing') {
    // Backspace and a pad's back button lie too near a bomb button to pause on.
    const pauses = intent === 'pause' || (leaves && controller === LEFT_KEYS);
    return withSound(model, pauses ? { kind: 'open', page: 'paused' } : undefined, MENU_SOUNDS.back);
  }
  if (intent === 'back' && model.isTyping) return [{ ...model, isTyping: false }];
  if (intent === 'back' || (leaves && model.page === 'paused'))
    return withSound(model, backFrom(model), MENU_SOUNDS.back);
  // On a menu, a pad's start button confirms.
  const meaning = navigate(screenOf(model), intent === 'pause' && isPad(controller) ? 'action' : intent);
  return meaning ? update(model, meaning) : [model];
}

function useControl(model: Model, message: Extract<Message, { widget: string }>): Update {
  const screen = screenOf(model);
  const control = controlOf(screen, message.widget);
  if (!control) return [model];
  const focused = { ...model, focus: control.id, isTyping: model.isTyping && control.kind === 'field' };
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
      return [{ ...focused, typedSeed: message.text }];
  }
}

function endGame(model: Model, { result, summary }: Extract<Message, { kind: 'gameEnded' }>): Update {
  if (!model.game) return [model];
  const { setup } = model.game;
  const counts = setsRecords(model.game);
  const isBest = counts && result.score > recordFor(model.records, setup).bestScore;
  const ending: Model = { ...model, page: 'ending', ending: { result, summary, isBest } };
  const wait: Command = {
    kind: 'wait',
    name: 'ending',
    ms: summary.holdMs ?? ENDING_MS,
    reply: { kind: 'endingPlayed' },
  };
  if (!counts) return [ending, wait];
  return [
    { ...ending, records: withResult(model.records, setup, result) },
    wait,
    { kind: 'save', name: 'records' },
  ];
}
