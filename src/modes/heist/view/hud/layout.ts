import type { Pointer } from '../../../../scene/pointer.ts';
import { LINE_HEIGHT } from '../../../../scene/text/metrics.ts';
import { CHARACTER, columnsIn, columnsOfText, wrapWords } from '../../../../scene/text/text-screen.ts';
import { SLOT_COUNT } from '../../sim/components.ts';
import { GEAR } from '../input/aim.ts';
import type { HeistViewContext } from '../view-context.ts';
import { gadgetTitle } from '../words.ts';
import type { Box } from './box.ts';
import { exposureOf } from './exposure.ts';
import { layOutGear } from './gear-bar.ts';
import { scoreText, setTopBar, type TopBar } from './top-bar.ts';

/** Given a panel's size, returns its corner, or nothing if it has no room. */
export type Placement = (width: number, height: number) => { x: number; y: number } | undefined;

/** Some rows of the view, across its whole width. */
export interface Band {
  readonly top: number;
  readonly bottom: number;
}

/** Where the parts of the HUD go, in a view of any size. */
export interface Layout {
  /** The words of the top bar. */
  readonly bar: TopBar;
  /** The floor shows between the bar of messages and that of gadgets. */
  readonly top: number;
  readonly bottom: number;
  readonly hearts: Box;
  readonly status: Box;
  /** Absent where the top bar has the score, or a watched game's slots have its place. */
  readonly score?: Box;
  /** The gadget slots, then the leap, then the gear. */
  readonly buttons: readonly Box[];
}

export const MARGIN = 4;
export const HEART_PITCH = 11;
const NARROW = 360;
const PANEL_HEIGHT = 17;
const SLOT = { height: 22, usual: 56, narrowest: 34, gap: 2 };
/** What a box takes beside its word: the icon and the edges. */
export const WORD_INSET = { slot: 22, status: 28, score: 12 };
const STATUS_WIDTH = 66;
/** The shell's tools take the bottom corners, and are larger under a finger. */
const TOOLS = { touch: { width: 136, height: 38 }, usual: { width: 92, height: 28 } };
/** A tap this far above or below a button still hits it. */
const FINGER_REACH = 4;

/** The text screen's layout: two lines on top, and a row of buttons above the tools, or on top if a bot plays. */
function layOutLines(context: HeistViewContext): Layout {
  const { scene, isWatched } = context;
  const { width, height } = scene;
  const columns = columnsIn(scene) - 2;
  const bar = setTopBar(
    context,
    {
      width: columns,
      leastRows: 1,
      gap: 2,
      widthOf: (text) => columnsOfText(scene, text),
      wrap: (text) => wrapWords(scene, text, columns),
    },
    'none',
  );
  const line = CHARACTER.height;
  const y = isWatched ? (1 + bar.rows) * line : height - 2 * line;
  const gear = layOutGear(context, width, (bar.rows + (isWatched ? 2 : 1)) * line);
  const top = gear.y + gear.height;
  const pitch = width / (SLOT_COUNT + 1);
  const buttons = Array.from({ length: SLOT_COUNT + 1 }, (_, slot) => ({
    x: slot * pitch,
    y,
    width: pitch,
    height: line,
  }));
  const head = { x: 0, y: 0, width, height: top };
  return {
    bar,
    top,
    bottom: isWatched ? height : y,
    hearts: head,
    status: head,
    buttons: [...buttons, gear],
  };
}

export function layOut(context: HeistViewContext): Layout {
  const {
    scene: { width, height, textScreen, preferences, metrics },
    world,
    isWatched,
  } = context;
  if (textScreen) return layOutLines(context);
  const isNarrow = width < NARROW;
  const widthOf = (text: string): number => metrics.width(text, 'small');
  const room = width - 2 * MARGIN;
  const bar = setTopBar(
    context,
    {
      width: room,
      leastRows: isNarrow ? 3 : 1,
      gap: 6,
      widthOf,
      wrap: (text) => metrics.wrap(text, 'small', room),
    },
    isNarrow ? 'above' : 'right',
  );
  const top = 4 + LINE_HEIGHT * bar.rows;
  const row = { y: top + 3, height: PANEL_HEIGHT };
  const hearts = { ...row, x: MARGIN, width: world.rules.hearts * HEART_PITCH + 9 };
  const leap = { ...row, x: hearts.x + hearts.width + 2, width: isNarrow ? 50 : 66 };
  const statusWidth = Math.max(STATUS_WIDTH, widthOf(exposureOf(context).word) + WORD_INSET.status);
  const status = { ...row, x: width - MARGIN - statusWidth, width: statusWidth };
  const scoreWidth = widthOf(scoreText(world)) + WORD_INSET.score;
  const score = { ...row, x: status.x - 2 - scoreWidth, width: scoreWidth };

  const tools = TOOLS[preferences.device === 'touch' ? 'touch' : 'usual'];
  const titledSlot =
    Math.max(...world.tables.gadgets.map((gadget) => widthOf(gadgetTitle(gadget)))) + WORD_INSET.slot;
  const widestPitch = Math.max(SLOT.usual, titledSlot) + SLOT.gap;
  const pitchIn = (span: number): number => Math.min(widestPitch, Math.floor(span / SLOT_COUNT));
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
  const isBelowSlots = isWatched && isNarrow;
  const gear = layOutGear(
    context,
    width - MARGIN,
    (isBelowSlots ? slotY + SLOT.height : row.y + PANEL_HEIGHT) + 2,
  );
  return {
    bar,
    top,
    bottom: isWatched ? height : slotY - 3,
    hearts,
    status,
    score:
      isNarrow || (isWatched && score.x < watchedX + SLOT_COUNT * (SLOT.narrowest + SLOT.gap))
        ? undefined
        : score,
    buttons: [...slots, leap, gear],
  };
}

export function buttonAt({ buttons }: Layout, { x, y, isTouch }: Pointer): number | undefined {
  const reach = isTouch ? FINGER_REACH : 0;
  const index = buttons.findIndex(
    (box) => x >= box.x && y >= box.y - reach && x < box.x + box.width && y < box.y + box.height + reach,
  );
  return index < 0 ? undefined : index;
}

/** The rows in which a panel covers nothing of the HUD. */
export function floorBandOf({ hearts, buttons, bottom }: Layout): Band {
  const last = buttons[GEAR].height > 0 ? buttons[GEAR] : hearts;
  return { top: last.y + last.height + 2, bottom: bottom - 2 };
}

export const isOverFloor = ({ top, bottom }: Layout, y: number): boolean => y >= top && y < bottom;
