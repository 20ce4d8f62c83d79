// Chooses where the caption goes, so that it hides as little of the board as it can.

import { clamp } from '../../../core/numbers.ts';
import { isNarrow } from '../../../scene/preferences.ts';
import type { Note, Scene } from '../../../scene/scene.ts';
import { LINE_HEIGHT } from '../../../scene/text/metrics.ts';
import { Phase } from '../sim/components.ts';
import { forEachInView } from './board/board.ts';
import { BUTTONS_REACH } from './camera.ts';
import type { MinefieldViewContext } from './view-context.ts';

type CaptionPlace = Pick<Note, 'x' | 'y' | 'hangsAbove' | 'widest'>;

/** In the view's pixels: what a note's panel adds to the size of its text. */
const PADDING = { width: 16, height: 10 };
const EDGE = 2;
const UNDER_HUD = 25;
/** From a side of the view to the end of the longer row of tools. */
const TOOLS_WIDTH = 110;
/** The share of the view's width for a caption in a corner, which an isometric board leaves to the sky. */
const CORNER_SHARE = 0.42;
/** What it costs to hide a cell. */
const COST = { block: 1, digit: 20, mentioned: 2000 };

/** In order of preference. `hudWidth` is that of the wider of the counter and the timer. */
function placesFor({ scene, world, isWatched }: MinefieldViewContext, hudWidth: number): CaptionPlace[] {
  const { width, height } = scene;
  const middle = width / 2;
  if (isNarrow(scene))
    return [
      { x: middle, y: UNDER_HUD, hangsAbove: false, widest: width },
      { x: middle, y: height - BUTTONS_REACH.narrow, hangsAbove: true, widest: width },
    ];
  const corner = Math.floor(width * CORNER_SHARE);
  // The shell puts the line about the bot, and the buttons of a loss, between the tools.
  const isBottomTaken = isWatched || world.state.phase === Phase.lost;
  return [
    { x: middle, y: EDGE, hangsAbove: false, widest: width - 2 * hudWidth },
    ...(isBottomTaken
      ? []
      : [{ x: middle, y: height - EDGE, hangsAbove: true, widest: width - 2 * TOOLS_WIDTH }]),
    ...[width, 0].flatMap((x) => [
      { x, y: UNDER_HUD, hangsAbove: false, widest: corner },
      { x, y: height - BUTTONS_REACH.wide, hangsAbove: true, widest: corner },
    ]),
  ];
}

/** Where the driver will draw a caption. */
export function captionBox(
  text: string,
  { x, y, hangsAbove, widest }: CaptionPlace,
  scene: Scene,
): { left: number; top: number; width: number; height: number } {
  const lines = scene.metrics.wrap(text, 'small', Math.min(widest, scene.width - 2 * EDGE) - PADDING.width);
  const width = Math.max(...lines.map((line) => scene.metrics.width(line, 'small'))) + PADDING.width;
  const height = lines.length * LINE_HEIGHT + PADDING.height;
  return {
    left: clamp(x - width / 2, EDGE, scene.width - width - EDGE),
    top: hangsAbove ? y - height : y,
    width,
    height,
  };
}

function costOf(context: MinefieldViewContext, text: string, place: CaptionPlace): number {
  const { world, camera, scene, hints } = context;
  const { left, top, width, height } = captionBox(text, place, scene);
  const reach = camera.set.halfHeight;
  const [west, east] = [camera.worldX(left) - reach, camera.worldX(left + width) + reach];
  const [north, south] = [camera.worldY(top) - reach, camera.worldY(top + height) + reach];
  const mentioned = new Set(hints.mentionedCells());
  // A larger board lies under every place, and the player can drag it clear.
  const countsEveryCell = camera.showsWholeBoard;
  let cost = 0;
  forEachInView(context, (_, cell, px, py) => {
    if (px <= west || px >= east || py <= north || py >= south) return;
    const shown = world.cells.shown[cell];
    if (mentioned.has(cell)) cost += COST.mentioned;
    else if (countsEveryCell && shown !== 0) cost += shown > 0 ? COST.digit : COST.block;
  });
  return cost;
}

export function placeCaption(context: MinefieldViewContext, text: string, hudWidth: number): CaptionPlace {
  const places = placesFor(context, hudWidth);
  const costs = places.map((place) => costOf(context, text, place));
  return places[costs.indexOf(Math.min(...costs))];
}
