import type { AnimationRef } from '../../scene/animation-ref.ts';
import type { Preferences } from '../../scene/preferences.ts';
import type { Intent } from '../../scene/view.ts';
import type { Settings } from '../storage/settings.ts';
import type { Controller } from './bindings.ts';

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
  readonly preferences: Preferences;
  /** A BCP 47 tag, for screen readers. */
  readonly language: string;
  readonly zoom: Settings['zoom'];
  /** In game pixels. The zoom is lowered if the view would be smaller. */
  readonly leastViewWidth: number;
  readonly leastViewHeight?: number;
  readonly quality: Settings['quality'];
  readonly isFullScreen: boolean;
  /** The keys to report, or `all` while one is being chosen. */
  readonly keys: readonly string[] | 'all';
  readonly touchPad: TouchPad | undefined;
  /** The pads that rumble when the screen shakes, and whether a phone vibrates. */
  readonly rumblingPads: readonly Controller[];
  readonly vibrates: boolean;
  /** Something is only in memory, so the platform should ask before it closes. */
  readonly hasUnsavedWork: boolean;
}
