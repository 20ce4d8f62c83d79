import { InputError } from '../core/input-error.ts';
import { resolveSetup, SETUP_KEYS } from '../engine/setup.ts';
import type { ModePack } from '../modes/mode-pack.ts';
import type { Sound } from '../scene/sound/sound.ts';
import type { Intent } from '../scene/view.ts';
import { type Controller, isPad, LEFT_KEYS } from './bindings.ts';
import type { LinkParameters } from './driver.ts';
import type { Command, Message, Model, Subscription, Update } from './model.ts';
import { navigate, pressOf } from './navigation.ts';
import { screenOf } from './pages/pages.ts';
import { backFrom, cardId } from './pages/widgets.ts';
import { recordFor, setsRecords, withResult } from './records.ts';
import { controlOf } from './screen.ts';
import { BOT, ONE_PERSON } from './seats.ts';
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
      { kind: 'startGame', setup: { ...setup, seed: link.seed }, seats: isWatched ? [] : ONE_PERSON },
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
    case 'intent': {
      const [noted, ...commands] = noteController(model, message.controller);
      return also(obey(noted, message.intent, message.controller), ...commands);
    }
    case 'focused':
    case 'pressed':
    case 'picked':
    case 'typed':
      return useControl(model, message);
    case 'keyCaps':
      return [{ ...model, keyCaps: { ...model.keyCaps, ...message.caps } }];
    case 'interrupted':
      return model.page === 'playing' ? update(model, { kind: 'open', page: 'paused' }) : [model];
    case 'unplugged': {
      const pads = model.pads.filter((pad) => pad !== message.pad);
      const seats = model.seats.map((controller) => (controller === message.pad ? BOT : controller));
      return update({ ...model, pads, seats }, { kind: 'interrupted' });
    }
    case 'open':
      return [{ ...model, page: message.page, focus: message.focus ?? '' }];
    case 'chooseVariant':
      return [{ ...model, variant: message.variant, page: 'start', focus: 'start' }];
    case 'changeSettings':
      return [
        { ...model, settings: { ...model.settings, ...message.change } },
        { kind: 'save', name: 'settings' },
      ];
    case 'arrange':
      return [{ ...model, ...message.change }];
    case 'gameStarted': {
      const { game, status } = message;
      const variant = { mode: game.setup.mode, rules: game.setup.rules };
      return [
        { ...model, page: 'playing', variant, game, ending: undefined, status, showsHints: true },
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
        { ...model, page: 'title', focus: cardId(model.variant), game: undefined, ending: undefined },
        { kind: 'dropGame' },
      ];
    case 'startGame':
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

function noteController(model: Model, controller: Controller): Update {
  const isKnown = !isPad(controller) || model.pads.includes(controller);
  if (isKnown)
    return [isPad(controller) === model.usesPad ? model : { ...model, usesPad: isPad(controller) }];
  const noted = { ...model, usesPad: true, pads: [...model.pads, controller] };
  // A new pad takes the place of one that was unplugged in the middle of the game.
  const { game } = model;
  const seat =
    game?.seats.findIndex((holder) => holder !== BOT && isPad(holder) && !noted.pads.includes(holder)) ?? -1;
  if (!game || seat < 0 || game.seats.includes(controller)) return [noted];
  return [
    { ...noted, game: { ...game, seats: game.seats.with(seat, controller) } },
    { kind: 'reseat', seat, controller },
  ];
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
  const focused = { ...model, focus: control.id };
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
  const wait: Command = { kind: 'wait', name: 'ending', ms: ENDING_MS, reply: { kind: 'endingPlayed' } };
  if (!counts) return [ending, wait];
  return [
    { ...ending, records: withResult(model.records, setup, result) },
    wait,
    { kind: 'save', name: 'records' },
  ];
}
