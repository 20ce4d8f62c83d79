import { hashPlace } from '../../../../core/hash.ts';
import { kingDistance, NO_CELL } from '../../../../grid/grid.ts';
import type { AnimationRef } from '../../../../scene/animation-ref.ts';
import type { SpriteList } from '../../../../scene/sprite-list.ts';
import { Phase } from '../../sim/components.ts';
import { isCovered } from '../../sim/world.ts';
import type { MinefieldViewContext } from '../view-context.ts';
import { pixelX, pixelY } from './projection.ts';

/** Digits come last, so that nothing ever hides one. */
export const Layer = {
  cliffs: 0,
  ground: 1,
  groundMarks: 2,
  blocks: 3,
  topMarks: 4,
  things: 5,
  digits: 6,
} as const;

const VARIANTS = { block: 8, cliff: 6, pebbles: 4 };
const CRUMBLE_MS = 250;
const PLANT_MS = 120;
/** How far a cell's pictures can reach from its middle. */
const OVERHANG = 44;

/**
 * An opened cell still shows its block until the reveal animation reaches it. The safe cells of a fatal chord keep
 * theirs, since a loss is explained from the board as the player saw it.
 */
export function looksCovered({ world, changesAtMs, timeMs }: MinefieldViewContext, cell: number): boolean {
  const move = world.cells.openedBy[cell];
  if (move === 0 || timeMs < changesAtMs[cell]) return true;
  return world.state.phase === Phase.lost && move === world.state.moves && !isCovered(world, cell);
}

export function looksPressed(
  { world, cursor, pressing, isWatched }: MinefieldViewContext,
  cell: number,
): boolean {
  if (pressing === 'nothing' || isWatched || cursor === NO_CELL || world.cells.flag[cell]) return false;
  const isChord = pressing === 'chord' || !isCovered(world, cursor);
  return isChord ? kingDistance(world, cell, cursor) <= 1 : cell === cursor;
}

/** Visits the cells in view, from the back to the front. */
export function forEachInView(
  context: MinefieldViewContext,
  visit: (context: MinefieldViewContext, cell: number, px: number, py: number) => void,
): void {
  const { world, camera, scene } = context;
  const { set } = camera;
  const [left, right] = [camera.worldX(0) - OVERHANG, camera.worldX(scene.width) + OVERHANG];
  const [top, bottom] = [camera.worldY(0) - OVERHANG, camera.worldY(scene.height) + OVERHANG];
  const stepX = pixelX(set, 1, 0);
  const stepY = pixelY(set, 1, 0);
  for (let y = 0; y < world.height; y++) {
    const rowX = pixelX(set, 0, y);
    const rowY = pixelY(set, 0, y);
    const last = Math.min(world.width - 1, Math.floor((right - rowX) / stepX));
    for (let x = Math.max(0, Math.ceil((left - rowX) / stepX)); x <= last; x++) {
      const py = rowY + x * stepY;
      if (py >= top && py <= bottom) visit(context, y * world.width + x, rowX + x * stepX, py);
    }
  }
}

function addSprite(
  { scene }: MinefieldViewContext,
  animation: AnimationRef,
  px: number,
  py: number,
  layer: number,
  timeMs = 0,
): SpriteList {
  return scene.sprites.add(animation, px, py, layer, timeMs);
}

function drawCliffs(context: MinefieldViewContext, cell: number, px: number, py: number): void {
  const { width, height } = context.world;
  const { animations } = context.camera.set;
  const variant = hashPlace(cell, 3) % VARIANTS.cliff;
  if (cell >= width * (height - 1))
    addSprite(context, animations['cliff-left'], px, py, Layer.cliffs).frame(variant);
  if (cell % width === width - 1)
    addSprite(context, animations['cliff-right'], px, py, Layer.cliffs).frame(variant);
}

/** A block with nothing on it. A paused game draws only these, so that nobody can think while the clock is stopped. */
export function drawBareBlock(context: MinefieldViewContext, cell: number, px: number, py: number): void {
  const { width } = context.world;
  const { animations } = context.camera.set;
  const isDark = ((cell % width) + ((cell / width) | 0)) & 1;
  drawCliffs(context, cell, px, py);
  addSprite(context, animations.soil, px, py, Layer.ground);
  if (looksPressed(context, cell)) addSprite(context, animations.pressed, px, py, Layer.blocks);
  else
    addSprite(
      context,
      isDark ? animations['block-dark'] : animations['block-light'],
      px,
      py,
      Layer.blocks,
    ).frame(hashPlace(cell, 0) % VARIANTS.block);
}

/** Draws a flag. After a loss it also shows the mines and the wrong flags, and after a win a flag on every mine. */
function drawOnBlock(context: MinefieldViewContext, cell: number, px: number, py: number): void {
  const { world, timeMs } = context;
  const { animations } = context.camera.set;
  const sinceMs = timeMs - context.changesAtMs[cell];
  const { phase } = world.state;
  const hasFlag = world.cells.flag[cell] === 1;
  const isMine = world.secretCells.mine[cell] === 1;
  if (phase === Phase.lost && hasFlag !== isMine && sinceMs >= 0) {
    addSprite(context, isMine ? animations.mine : animations['wrong-flag'], px, py, Layer.things, sinceMs);
  } else if (hasFlag || (phase === Phase.won && isMine && sinceMs >= 0)) {
    if (sinceMs >= 0 && sinceMs < PLANT_MS)
      addSprite(context, animations.plant, px, py, Layer.things, sinceMs);
    else addSprite(context, animations.flag, px, py, Layer.things, timeMs + (hashPlace(cell, 1) % 1000));
  }
}

function drawOpenCell(context: MinefieldViewContext, cell: number, px: number, py: number): void {
  const { world, timeMs } = context;
  const { animations } = context.camera.set;
  const shown = world.cells.shown[cell];
  const sinceMs = timeMs - context.changesAtMs[cell];
  drawCliffs(context, cell, px, py);
  if (isCovered(world, cell)) {
    addSprite(context, animations.scorch, px, py, Layer.ground);
    addSprite(context, animations['mine-hit'], px, py, Layer.things, timeMs);
    return;
  }
  const westShadow = cell % world.width > 0 && looksCovered(context, cell - 1) ? 1 : 0;
  const northShadow = cell >= world.width && looksCovered(context, cell - world.width) ? 2 : 0;
  addSprite(context, animations.sand, px, py, Layer.ground).frame(westShadow + northShadow);
  if (sinceMs < CRUMBLE_MS) addSprite(context, animations.crumble, px, py, Layer.blocks, sinceMs).once();
  const digits = context.scene.preferences.isColourSafe ? context.camera.set.safeDigits : animations.digits;
  if (shown > 0) addSprite(context, digits, px, py, Layer.digits).frame(shown - 1);
  else
    addSprite(context, animations.pebbles, px, py, Layer.ground).frame(hashPlace(cell, 2) % VARIANTS.pebbles);
}

export function drawCell(context: MinefieldViewContext, cell: number, px: number, py: number): void {
  if (!looksCovered(context, cell)) {
    drawOpenCell(context, cell, px, py);
    return;
  }
  drawBareBlock(context, cell, px, py);
  drawOnBlock(context, cell, px, py);
}

/** Adds a sprite at the centre of a cell. */
export function addSpriteOnCell(
  context: MinefieldViewContext,
  animation: AnimationRef,
  cell: number,
  layer: number,
  lift = 0,
): SpriteList {
  const { set } = context.camera;
  const x = cell % context.world.width;
  const y = (cell / context.world.width) | 0;
  return addSprite(context, animation, pixelX(set, x, y), pixelY(set, x, y) - lift, layer, context.timeMs);
}
