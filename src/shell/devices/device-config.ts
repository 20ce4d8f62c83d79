import type { Hint } from '../../modes/mode-definition.ts';
import { type AnimationRef, defineAnimations } from '../../scene/animation-ref.ts';
import type { Comfort } from '../../scene/comfort.ts';
import type { Intent } from '../../scene/view.ts';
import type { Model } from '../model.ts';
import type { Settings } from '../storage/settings.ts';
import { currentCard, currentDefinition } from '../ui/widgets.ts';
import { type Controller, isPad, keysInUse, LEFT_KEYS } from './bindings.ts';
import { capsFor } from './key-labels.ts';
import { peopleIn } from './seats.ts';

const SLOTS: readonly Intent[] = ['slot1', 'slot2', 'slot3', 'slot4'];
const TOUCH_ICONS = defineAnimations('ui/touch', ['move', 'action', 'special', 'power', 'pause', 'other']);

export interface TouchButton {
  readonly intent: Intent;
  readonly label: string;
  readonly picture: AnimationRef;
}

/** The controls to lay over a game on a touch screen. There is always a pause button as well. */
export interface TouchPad {
  readonly hasStick: boolean;
  /** The one that is used most comes first. */
  readonly buttons: readonly TouchButton[];
}

/** How a driver should set up its devices for a screen. */
export interface DeviceConfig {
  readonly comfort: Comfort;
  readonly zoom: Settings['zoom'];
  /** In game pixels. The zoom gives way to it. */
  readonly leastViewWidth: number;
  readonly quality: Settings['quality'];
  readonly isFullScreen: boolean;
  /** The keys to report, or `all` while one is being chosen. */
  readonly keys: readonly string[] | 'all';
  readonly touchPad: TouchPad | undefined;
  /** The pads that feel the scene's jolts, and whether a phone does. */
  readonly rumblingPads: readonly Controller[];
  readonly vibrates: boolean;
}

export function touchIconOf({ intent, picture }: Hint): AnimationRef {
  return picture ?? TOUCH_ICONS[intent as keyof typeof TOUCH_ICONS] ?? TOUCH_ICONS.other;
}

function comfortOf(model: Model): Comfort {
  const { settings, devices, usesPad } = model;
  const controller = usesPad ? devices.lastPad : LEFT_KEYS;
  const isReduced = (choice: Settings['motion']): boolean =>
    choice === 'system' ? devices.systemReducesMotion : choice === 'reduced';
  return {
    device: devices.usesTouch ? 'touch' : usesPad ? 'pad' : 'keys',
    slotCaps: devices.usesTouch ? [] : SLOTS.map((slot) => capsFor(model, controller, slot).join('')),
    isColourSafe: settings.isColourSafe,
    reducesMotion: isReduced(settings.motion),
    reducesFlashes: isReduced(settings.flashes),
  };
}

function touchPadOf(model: Model): TouchPad | undefined {
  const { devices, page, widgets, game } = model;
  if (!devices.usesTouch || page !== 'playing' || widgets.menu || currentDefinition(model).playsByTouch)
    return undefined;
  const hints = peopleIn(game?.seats ?? []).length > 0 ? currentCard(model).hints : [];
  const buttons = hints.flatMap((hint) =>
    hint.intent === 'move' || hint.intent === 'pause'
      ? []
      : { intent: hint.intent, label: hint.label.split(',')[0], picture: touchIconOf(hint) },
  );
  return { hasStick: hints.some(({ intent }) => intent === 'move'), buttons };
}

export function outfitOf(model: Model): DeviceConfig {
  const { settings, devices, game, page } = model;
  const leastViewWidth = (game && currentDefinition(model).leastViewWidth) || 0;
  const needsRoom = leastViewWidth > 0 || page === 'title';
  const feelers = settings.rumbles ? peopleIn(game?.seats ?? []) : [];
  const lonePads = model.usesPad ? [devices.lastPad] : [];
  return {
    comfort: comfortOf(model),
    zoom: needsRoom && settings.zoom === 'large' ? 'usual' : settings.zoom,
    leastViewWidth,
    quality: settings.quality,
    isFullScreen: devices.isFullScreen ?? false,
    keys: devices.listening ? 'all' : keysInUse(model),
    touchPad: touchPadOf(model),
    rumblingPads: feelers.length === 1 ? lonePads : feelers.filter(isPad),
    vibrates: feelers.length > 0 && devices.usesTouch,
  };
}
