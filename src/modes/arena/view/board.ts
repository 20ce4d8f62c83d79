// Draws the board's tiles, and the wall behind it.

import { hashPlace } from '../../../core/hash.ts';
import { edgeDistance, NORTH, WEST, wrappedNeighbour, xOf, yOf } from '../../../grid/grid.ts';
import {
  type AnimationRef,
  defineAnimation,
  defineAnimations,
  trimmed,
} from '../../../scene/animation-ref.ts';
import { Colour } from '../../../scene/palette.ts';
import { drawRectangle } from '../../../scene/panel.ts';
import { Depth, type LightStyle, type Scene } from '../../../scene/scene.ts';
import type { SpriteList } from '../../../scene/sprite-list.ts';
import { pixelX, pixelY, TILE_PIXELS } from '../../../scene/tile-layer.ts';
import { cellOf } from '../../../systems/position.ts';
import { kindAt } from '../../../systems/tiles.ts';
import { Phase } from '../sim/components.ts';
import { allFighters, isStanding } from '../sim/fighters.ts';
import { THEMES } from '../sim/rules.ts';
import { SLAB_ORDER, slabTick } from '../sim/systems/party/close-walls.ts';
import { PICKUPS, TILES, Tile } from '../sim/tiles.ts';
import type { ArenaViewContext } from './view-context.ts';

export const THEME_ANIMATIONS = THEMES.map((theme) =>
  trimmed({
    ...defineAnimations(`arena/${theme}`, ['floor', 'shadow', 'shadow-north']),
    ...defineAnimations(
      `arena/${theme}`,
      ['pillar', 'border-top', 'border-side', 'border-bottom', 'slab'],
      '#',
    ),
    ...defineAnimations(`arena/${theme}`, ['crate', 'crumble'], '+'),
  }),
);
export const GROUND = {
  ice: defineAnimation('arena/ground', 'ice', '='),
  belt: defineAnimation('arena/ground', 'belt', '>'),
  ringA: defineAnimation('arena/ground', 'ring-a', 'o'),
  ringB: defineAnimation('arena/ground', 'ring-b', '*'),
};
export const PICKUP_ANIMATIONS = new Map(
  PICKUPS.map((pickup) => [
    pickup,
    defineAnimation('arena/pickups', pickup, TILES.kinds[Tile[pickup]].symbol),
  ]),
);
const BRICKS = defineAnimation('arena/backdrop', 'bricks');
const TARGET = defineAnimation('arena/marks', 'target', '!');
const TORCH = defineAnimation('items/torch', 'wall');

const TORCHLIGHT: LightStyle = { colour: 0xff9424, radius: 30, strength: 0.9 };
const TORCH_COLUMNS = [2, 5, 9, 12];
const BRICK_PIXELS = 64;
const BOARD_FRAME = 2;
export const VARIANTS = 4;
/** The board is evenly lit; fire adds only this much to it. */
const OWN_LIGHT = 0.6;
/** A ring is as bright as a fighter, who would be lost on it. */
const DIMMED_RING = 0x606070;
/** The lengths of the sheets' animations, which are stretched to fit the rules. */
const CRUMBLE_MS = 400;
const TARGET_MS = 800;
const SLAB_FALL = { ms: 90, pixels: 14 };

/** Both corners are in the world's pixels, and the first is at a corner of the bricks' picture. */
function layBricks({ sprites }: Scene, left: number, top: number, right: number, bottom: number): void {
  if (right > left && bottom > top)
    sprites
      .add(BRICKS, left, top)
      .fill(right - left, bottom - top)
      .glow(1);
}

const brickStart = (pixel: number): number => Math.floor(pixel / BRICK_PIXELS) * BRICK_PIXELS;

/** With `hasBoard`, it leaves out most of what the board would hide. */
export function drawBackdrop({ world, scene }: ArenaViewContext, hasBoard: boolean): void {
  const left = brickStart(scene.cameraX);
  const top = brickStart(scene.cameraY);
  const right = left + scene.width + BRICK_PIXELS + 1;
  const bottom = top + scene.height + BRICK_PIXELS + 1;
  const holeRight = hasBoard ? brickStart(world.width * TILE_PIXELS) : 0;
  const holeBottom = hasBoard ? brickStart(world.height * TILE_PIXELS) : 0;
  layBricks(scene, left, top, right, 0);
  layBricks(scene, left, 0, 0, holeBottom);
  layBricks(scene, holeRight, 0, right, holeBottom);
  layBricks(scene, left, holeBottom, right, bottom);
}

function drawStrip({ sprites }: Scene, x: number, y: number, across: number, down: number): void {
  drawRectangle(sprites, x, y, across, down).tint(Colour.ink).glow(1);
}

/** Four strips, since the floor would hide the middle of one rectangle. */
export function drawFrame({ world, scene }: ArenaViewContext): void {
  const width = world.width * TILE_PIXELS;
  const height = world.height * TILE_PIXELS;
  drawStrip(scene, -BOARD_FRAME, -2 * BOARD_FRAME, width + 2 * BOARD_FRAME, 2 * BOARD_FRAME);
  drawStrip(scene, -BOARD_FRAME, height, width + 2 * BOARD_FRAME, BOARD_FRAME);
  drawStrip(scene, -BOARD_FRAME, 0, BOARD_FRAME, height);
  drawStrip(scene, width, 0, BOARD_FRAME, height);
}

export function drawBoard(context: ArenaViewContext): void {
  const { world, scene, timeMs } = context;
  for (let cell = 0; cell < world.cells.tile.length; cell++) {
    drawGround(context, cell);
    if (TILES.solid[world.cells.tile[cell]]) drawBlock(context, cell);
    else if (kindAt(world, cell).pickup) drawPickup(context, cell);
  }
  for (const column of TORCH_COLUMNS) {
    if (world.cells.tile[column] !== Tile.wall) continue;
    const x = pixelX(world, column);
    const y = pixelY(world, column);
    scene.sprites.add(TORCH, x, y, Depth.standing + y, timeMs + column * 130).glow(1, 0.8);
    scene.light(TORCHLIGHT, x, y, 1 + 0.08 * Math.sin(timeMs * 0.011 + column));
  }
  if (!world.rules.isClassic && world.state.phase === Phase.fight) markSlabs(context);
}

function drawAtCell(
  { world, scene, timeMs }: ArenaViewContext,
  animation: AnimationRef,
  cell: number,
  depth: number,
): SpriteList {
  return scene.sprites
    .add(animation, pixelX(world, cell), pixelY(world, cell), depth, timeMs)
    .glow(OWN_LIGHT);
}

function drawGround(context: ArenaViewContext, cell: number): void {
  const { world } = context;
  const animations = THEME_ANIMATIONS[world.state.theme];
  const { name, belt, isSlippery, isRing } = kindAt(world, cell);
  drawAtCell(context, animations.floor, cell, Depth.ground).frame(hashPlace(cell, 1) % VARIANTS);
  if (isSlippery) drawAtCell(context, GROUND.ice, cell, Depth.ground);
  if (belt !== undefined) drawAtCell(context, GROUND.belt, cell, Depth.ground).turnTo(belt);
  if (isRing)
    drawAtCell(context, name === 'ringA' ? GROUND.ringA : GROUND.ringB, cell, Depth.ground)
      .glow(1, 0.3)
      .tint(isStoodOn(context, cell) ? DIMMED_RING : Colour.none);
  if (castsShadow(context, wrappedNeighbour(world, cell, WEST)))
    drawAtCell(context, animations.shadow, cell, Depth.ground);
  if (castsShadow(context, wrappedNeighbour(world, cell, NORTH)))
    drawAtCell(context, animations['shadow-north'], cell, Depth.ground);
}

function isStoodOn({ world }: ArenaViewContext, cell: number): boolean {
  const fighters = allFighters(world);
  for (let index = 0; index < fighters.length; index++)
    if (cellOf(world, fighters[index]) === cell && isStanding(world, fighters[index])) return true;
  return false;
}

function castsShadow({ world }: ArenaViewContext, cell: number): boolean {
  return TILES.solid[world.cells.tile[cell]] === 1;
}

/** From 0 to 1 over the time that a scorched tile lasts. */
function decayOf({ world, timeMs, changedAtMs }: ArenaViewContext, cell: number): number {
  return ((timeMs - changedAtMs[cell]) / 1000) * (world.rules.ticksPerSecond / world.rules.flameTicks);
}

function drawBlock(context: ArenaViewContext, cell: number): void {
  const { world, scene } = context;
  const animations = THEME_ANIMATIONS[world.state.theme];
  const tile = world.cells.tile[cell];
  const x = pixelX(world, cell);
  const y = pixelY(world, cell);
  // Just behind whoever is in the same row.
  const depth = Depth.standing + y - 2;
  if (tile === Tile.crumbling) {
    scene.sprites
      .add(animations.crumble, x, y, Depth.flames + 3, decayOf(context, cell) * CRUMBLE_MS)
      .once()
      .glow(0.9);
  } else if (tile === Tile.slab) {
    const height =
      SLAB_FALL.pixels * Math.max(0, 1 - (context.timeMs - context.changedAtMs[cell]) / SLAB_FALL.ms);
    scene.sprites.add(animations.slab, x, y - height, depth + 4).glow(OWN_LIGHT);
  } else {
    // The first variant of each is the plain one, and the commonest.
    drawAtCell(
      context,
      tile === Tile.crate ? animations.crate : wallAnimation(context, cell),
      cell,
      depth,
    ).frame(hashPlace(cell, 2) % 3 === 0 ? 1 : 0);
  }
}

function wallAnimation({ world }: ArenaViewContext, cell: number): AnimationRef {
  const animations = THEME_ANIMATIONS[world.state.theme];
  if (edgeDistance(world, cell) > 0) return animations.pillar;
  if (yOf(world, cell) === world.height - 1) return animations['border-bottom'];
  const x = xOf(world, cell);
  return x === 0 || x === world.width - 1 ? animations['border-side'] : animations['border-top'];
}

function drawPickup(context: ArenaViewContext, cell: number): void {
  const { pickup, crumblesInto: isFading } = kindAt(context.world, cell);
  const animation = pickup && PICKUP_ANIMATIONS.get(pickup);
  if (!animation) return;
  const sprite = drawAtCell(context, animation, cell, Depth.marks).glow(0.9);
  if (isFading) sprite.tint(Colour.peach, Math.max(0.15, 1 - decayOf(context, cell)));
}

/** A shadow grows under each slab that is about to land. */
function markSlabs({ world, scene }: ArenaViewContext): void {
  for (let index = world.state.slabs; index < SLAB_ORDER.length; index++) {
    const dueMs = ((slabTick(world, index) - world.state.phaseTicks) * 1000) / world.rules.ticksPerSecond;
    if (dueMs > 2 * TARGET_MS) return;
    const cell = SLAB_ORDER[index];
    if (world.cells.tile[cell] === Tile.wall) continue;
    const depth = TILES.solid[world.cells.tile[cell]] ? Depth.flames - 1 : Depth.shadows;
    scene.sprites
      .add(TARGET, pixelX(world, cell), pixelY(world, cell), depth, TARGET_MS - dueMs / 2)
      .once()
      .glow(1);
  }
}
