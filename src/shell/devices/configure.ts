import type { Hint } from '../../modes/mode-info.ts';
import { type AnimationRef, defineAnimations } from '../../scene/animation-ref.ts';
import type { Preferences } from '../../scene/preferences.ts';
import type { Intent } from '../../scene/view.ts';
import { translate } from '../../text/messages.ts';
import type { Model } from '../model.ts';
import type { Settings } from '../storage/settings.ts';
import { currentDefinition, currentHints } from '../ui/widgets.ts';
import { isPad, keysInUse, LEFT_KEYS } from './bindings.ts';
import type { DeviceConfig, TouchPad } from './device-config.ts';
import { keyLabelsFor } from './key-labels.ts';
import { humansIn } from './seats.ts';

const SLOTS: readonly Intent[] = ['slot1', 'slot2', 'slot3', 'slot4'];
const TOUCH_ICONS = defineAnimations('ui/touch', ['move', 'action', 'special', 'power', 'pause', 'other']);

export function touchIconOf({ intent, picture }: Hint): AnimationRef {
  return picture ?? TOUCH_ICONS[intent as keyof typeof TOUCH_ICONS] ?? TOUCH_ICONS.other;
}

function preferencesOf(model: Model): Preferences {
  const { settings, devices, usesPad } = model;
  const controller = usesPad ? devices.lastPad : LEFT_KEYS;
  const isReduced = (choice: Settings['motion']): boolean =>
    choice === 'system' ? devices.systemReducesMotion : choice === 'reduced';
  return {
    device: devices.usesTouch ? 'touch' : usesPad ? 'pad' : 'keys',
    slotCaps: devices.usesTouch ? [] : SLOTS.map((slot) => keyLabelsFor(model, controller, slot).join('')),
    swapCap: devices.usesTouch ? '' : keyLabelsFor(model, controller, 'swap').join(''),
    powerCap: devices.usesTouch ? '' : keyLabelsFor(model, controller, 'power').join(''),
    actionCap: devices.usesTouch ? '' : keyLabelsFor(model, controller, 'action').join(''),
    isColourSafe: settings.isColourSafe,
    reducesMotion: isReduced(settings.motion),
    reducesFlashes: isReduced(settings.flashes),
  };
}

function touchPadOf(model: Model): TouchPad | undefined {
  const { devices, page, widgets, game } = model;
  if (
    !devices.usesTouch ||
    page !== 'playing' ||
    widgets.menu ||
    currentDefinition(model).presentation?.handlesTouch
  )
    return undefined;
  const hints = humansIn(game?.seats ?? []).length > 0 ? currentHints(model) : [];
  const buttons = hints.flatMap((hint) =>
    hint.intent === 'move' || hint.intent === 'pause'
      ? []
      : { intent: hint.intent, label: translate(hint.shortLabel ?? hint.label), picture: touchIconOf(hint) },
  );
  return { hasStick: hints.some(({ intent }) => intent === 'move'), buttons };
}

export function deviceConfigOf(model: Model): DeviceConfig {
  const { settings, devices, game, page } = model;
  const leastViewWidth = (game && currentDefinition(model).presentation?.leastViewWidth) || 0;
  const needsRoom = leastViewWidth > 0 || page === 'title';
  const rumbled = settings.rumbles ? humansIn(game?.seats ?? []) : [];
  const soloPads = model.usesPad ? [devices.lastPad] : [];
  return {
    preferences: preferencesOf(model),
    language: model.language ?? 'en',
    zoom: needsRoom && settings.zoom === 'large' ? 'usual' : settings.zoom,
    leastViewWidth,
    leastViewHeight: game && currentDefinition(model).presentation?.leastViewHeight,
    quality: settings.quality,
    isFullScreen: devices.isFullScreen ?? false,
    keys: devices.rebinding ? 'all' : keysInUse(model),
    touchPad: touchPadOf(model),
    rumblingPads: rumbled.length === 1 ? soloPads : rumbled.filter(isPad),
    hasUnsavedWork: model.saves.trouble !== undefined,
    vibrates: rumbled.length > 0 && devices.usesTouch,
  };
}
