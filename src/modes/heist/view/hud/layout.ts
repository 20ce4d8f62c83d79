import type { Pointer } from '../../../../scene/pointer.ts';
import { CHARACTER } from '../../../../scene/text/text-screen.ts';
import { SLOT_COUNT } from '../../sim/components.ts';
import type { HeistViewContext } from '../view-context.ts';

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Given a panel's size, returns its corner, or nothing if it has no room. */
export type Placement = (width: number, height: number) => { x: number; y: number } | undefined;

/** Some rows of the view, across its whole width. */
export interface Band {
  readonly top: number;
  readonly bottom: number;
}

/** Where the parts of the HUD go, in a view of any size. */
export interface Layout {
  readonly isNarrow: boolean;
  /** The floor shows between the bar of messages and that of gadgets. */
  readonly top: number;
  readonly bottom: number;
  readonly hearts: Box;
  readonly status: Box;
  /** The gadget slots, then the leap. */
  readonly buttons: readonly Box[];
}

export const MARGIN = 4;
export const LINE_HEIGHT = 8;
export const HEART_PITCH = 11;
const NARROW = 360;
const PANEL_HEIGHT = 17;
const SLOT = { height: 22, widest: 56, narrowest: 34, gap: 2 };
/** The shell's tools take the bottom corners, and are larger under a finger. */
const TOOLS = { touch: { width: 136, height: 38 }, usual: { width: 92, height: 28 } };
/** A tap this far above or below a button still hits it. */
const FINGER_REACH = 4;

/** The text screen's layout: two lines on top, and a row of buttons above the tools, or on top if a bot plays. */
function layOutLines({ scene: { width, height }, isWatched }: HeistViewContext): Layout {
  const line = CHARACTER.height;
  const y = isWatched ? 2 * line : height - 2 * line;
  const top = (isWatched ? 3 : 2) * line;
  const pitch = width / (SLOT_COUNT + 1);
  const buttons = Array.from({ length: SLOT_COUNT + 1 }, (_, slot) => ({
    x: slot * pitch,
    y,
    width: pitch,
    height: line,
  }));
  const head = { x: 0, y: 0, width, height: top };
  return { isNarrow: false, top, bottom: isWatched ? height : y, hearts: head, status: head, buttons };
}

export function layOut(context: HeistViewContext): Layout {
  const {
    scene: { width, height, textScreen, preferences },
    world,
    isWatched,
  } = context;
  if (textScreen) return layOutLines(context);
  const isNarrow = width < NARROW;
  const top = 4 + LINE_HEIGHT * (isNarrow ? 3 : 1);
  const row = { y: top + 3, height: PANEL_HEIGHT };
  const hearts = { ...row, x: MARGIN, width: world.rules.hearts * HEART_PITCH + 9 };
  const leap = { ...row, x: hearts.x + hearts.width + 2, width: isNarrow ? 50 : 66 };
  const status = { ...row, x: width - MARGIN - 66, width: 66 };

  const tools = TOOLS[preferences.device === 'touch' ? 'touch' : 'usual'];
  const pitchIn = (room: number): number => Math.min(SLOT.widest + SLOT.gap, Math.floor(room / SLOT_COUNT));
  const sharesRow = pitchIn(width - 2 * tools.width) > SLOT.narrowest;
  const pitch = pitchIn(width - 2 * (sharesRow ? tools.width : MARGIN));
  // Over a bot's game or a replay, the shell has the bottom of the view.
  const slotY = isWatched
    ? top + (isNarrow ? PANEL_HEIGHT + 5 : 3)
    : height - SLOT.height - (sharesRow ? 3 : tools.height);
  const watchedX = isNarrow ? MARGIN : leap.x + leap.width + 2;
  const slots = Array.from({ length: SLOT_COUNT }, (_, slot) => ({
    x: isWatched
      ? watchedX + slot * (SLOT.narrowest + SLOT.gap)
      : ((width - SLOT_COUNT * pitch + SLOT.gap) >> 1) + slot * pitch,
    y: slotY,
    width: isWatched ? SLOT.narrowest : pitch - SLOT.gap,
    height: SLOT.height,
  }));
  return { isNarrow, top, bottom: isWatched ? height : slotY - 3, hearts, status, buttons: [...slots, leap] };
}

export function buttonAt({ buttons }: Layout, { x, y, isTouch }: Pointer): number | undefined {
  const reach = isTouch ? FINGER_REACH : 0;
  const index = buttons.findIndex(
    (box) => x >= box.x && y >= box.y - reach && x < box.x + box.width && y < box.y + box.height + reach,
  );
  return index < 0 ? undefined : index;
}

/** The rows in which a panel covers nothing of the HUD. */
export function floorBandOf({ hearts, bottom }: Layout): Band {
  return { top: hearts.y + hearts.height + 2, bottom: bottom - 2 };
}

export const isOverFloor = ({ top, bottom }: Layout, y: number): boolean => y >= top && y < bottom;

/** A slight overestimate of the width of a text in the small font. Only the driver knows it exactly. */
export function widthOf(text: string): number {
  const count = (letters: RegExp): number => text.match(letters)?.length ?? 0;
  return 5 * text.length + count(/[mwvq]/gi) - count(/[ilty1]/gi) - 2 * count(/[ .,:!']/g);
}

export function wrap(text: string, widest: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && widthOf(longer) <= widest) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}
