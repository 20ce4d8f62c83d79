/** The player's device and accessibility settings, which views follow. No rule of a game depends on them. */
export interface Preferences {
  readonly device: 'keys' | 'pad' | 'touch';
  /** The keys of the four gadget slots. Empty on a pad or a touch screen that has none. */
  readonly slotCaps: readonly string[];
  /** The key or the button of `power`. Empty on a touch screen. */
  readonly powerCap: string;
  /** The same, for `action`. */
  readonly actionCap: string;
  /** The same, for `swap`. */
  readonly swapCap: string;
  /** Things that differ by colour take colours that also differ to the colour-blind. */
  readonly isColourSafe: boolean;
  readonly reducesMotion: boolean;
  readonly reducesFlashes: boolean;
}

export const DEFAULT_PREFERENCES: Preferences = {
  device: 'keys',
  slotCaps: [],
  powerCap: '',
  actionCap: '',
  swapCap: '',
  isColourSafe: false,
  reducesMotion: false,
  reducesFlashes: false,
};

/** Narrower than this, in game pixels, a HUD stacks what it would set side by side. */
const NARROW_WIDTH = 360;

export function isNarrow({ width }: { readonly width: number }): boolean {
  return width < NARROW_WIDTH;
}
