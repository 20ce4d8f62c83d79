import {
  cellAt,
  DIRECTIONS,
  DX,
  DY,
  EAST,
  NO_CELL,
  NORTH,
  SOUTH,
  WEST,
  xOf,
  yOf,
} from '../../../../grid/grid.ts';
import { Colour } from '../../../../scene/palette.ts';
import { drawRectangle } from '../../../../scene/panel.ts';
import { Depth } from '../../../../scene/scene.ts';
import { TILE_PIXELS } from '../../../../scene/tile-layer.ts';
import { Sight } from '../../../../systems/run-state.ts';
import { Item, Plane, TILES, Tile } from '../../sim/tiles.ts';
import { playerCellOf } from '../../sim/world.ts';
import { GROUND, ICONS, Layer, MINER, PROP_OF, PROPS } from '../animations.ts';
import { fixturePictureOn } from '../floor-looks.ts';
import { animationOfItem } from '../looks.ts';
import type { HeistViewContext } from '../view-context.ts';
import { dimmed, isKnownAs, joins, knownAt, lightAt, middleOf, Tint, UNKNOWN, variantOf } from './terrain.ts';
import { drawMasonry, drawRock, drawUnknown } from './walls.ts';

const FLICKER_MS = 260;
/** A pool of light has a frame for each offset from its source, up to this many cells. */
const POOL_REACH = 3;
/** Mushrooms fill their cell, so they fade to let its tint show. */
const WATCHED_FOLIAGE_ALPHA = 0.35;
const FLAT_PROPS: readonly number[] = [
  Tile.ash,
  Tile.rubble,
  Tile.stairsDown,
  Tile.stairsUp,
  Tile.gildedStairs,
];
const GLOWING_PROPS: readonly number[] = [
  Tile.fire,
  Tile.brazier,
  Tile.stairsDown,
  Tile.stairsUp,
  Tile.cage,
  Tile.pedestal,
  Tile.gildedStairs,
  Tile.hoard,
];

/** Draws the floor as the player knows it: cold where it is dark, warm where it is lit, dim where it is remembered. */
export function drawGround(context: HeistViewContext): void {
  const { world, scene } = context;
  drawRectangle(scene.backdrop, 0, 0, scene.width, scene.height).tint(Colour.ink);
  const { left, top, right, bottom } = context.camera.bounds;
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      const tile = knownAt(world, x, y);
      if (tile === UNKNOWN) {
        drawUnknown(context, x, y);
        continue;
      }
      const isSeen = world.cells.sight[cellAt(world, x, y)] === Sight.visible;
      const isCave = drawFloor(context, x, y, isSeen);
      if (joins(tile, Plane.rock)) drawRock(context, x, y, isSeen);
      else if (joins(tile, Plane.masonry)) drawMasonry(context, x, y, isSeen);
      else {
        if (tile === Tile.water) drawWater(context, x, y, isSeen);
        drawLight(context, x, y, isSeen, isCave);
        drawEdges(context, x, y);
        drawProp(context, x, y, isSeen);
      }
      drawItemAndSmoke(context, x, y, isSeen);
    }
  }
}

/** A tile with no floor of its own, such as a barrel, takes that of its neighbours. */
function isPaved({ world }: HeistViewContext, x: number, y: number): boolean {
  const tile = knownAt(world, x, y);
  if (tile === Tile.flagstones) return true;
  if (tile === Tile.floor || tile === Tile.foliage || tile === Tile.water || joins(tile, Plane.rock))
    return false;
  let paving = 0;
  for (const direction of DIRECTIONS) {
    const beside = knownAt(world, x + DX[direction], y + DY[direction]);
    if (beside === Tile.flagstones) paving++;
    else if (beside === Tile.floor || beside === Tile.foliage) paving--;
  }
  return paving >= 0;
}

/** Returns whether it drew cave floor, and not flagstones. */
function drawFloor(context: HeistViewContext, x: number, y: number, isSeen: boolean): boolean {
  const { sprites } = context.scene;
  const isCave = !isPaved(context, x, y);
  const [atX, atY] = [middleOf(x), middleOf(y)];
  const tile = knownAt(context.world, x, y);
  sprites
    .add(isCave ? GROUND.cave : GROUND.flags, atX, atY, Layer.floor)
    .frame(isCave ? (x & 3) + 4 * (y & 3) : variantOf(x, y, 6))
    .tint(dimmed(isCave ? Tint.cave : Tint.flags, isSeen));
  if (tile === Tile.foliage || tile === Tile.water) {
    const tint = dimmed(Tint.moss, isSeen);
    sprites
      .add(GROUND.moss, atX, atY, Layer.moss)
      .frame(variantOf(x, y, 4))
      .tint(tint);
    sprites
      .add(GROUND.turf, atX, atY, Layer.turf)
      .frame(variantOf(y, x, 4))
      .tint(tint);
  } else if (tile === Tile.floor && variantOf(x, y, 15) < 8) {
    const isLit = lightAt(context, x, y) !== NO_CELL;
    sprites
      .add(GROUND.pebbles, atX, atY, Layer.litter)
      .frame(variantOf(x, y, 15))
      .tint(dimmed(isLit ? Colour.peach : Tint.cave, isSeen), isLit ? 0.45 : 1);
  } else if (tile === Tile.flagstones && variantOf(y, x, 19) === 0)
    sprites
      .add(PROPS.litter, atX, atY, Layer.litter)
      .frame(variantOf(x, y, 3))
      .tint(dimmed(Tint.prop, isSeen), 0.6);
  return isCave;
}

/** Each quarter of a cell is an outer corner, a side, a top or bottom, an inner corner or open water. */
function drawWater({ world, scene, timeMs }: HeistViewContext, x: number, y: number, isSeen: boolean): void {
  const tint = dimmed(Tint.water, isSeen);
  const isWet = (dx: number, dy: number): boolean =>
    isKnownAs(world, x + dx, y + dy, Plane.water) || knownAt(world, x + dx, y + dy) === UNKNOWN;
  for (let quarter = 0; quarter < 4; quarter++) {
    const [dx, dy] = [quarter & 1 ? 1 : -1, quarter & 2 ? 1 : -1];
    const sides = (isWet(0, dy) ? 1 : 0) + (isWet(dx, 0) ? 2 : 0);
    const shape = sides === 3 && isWet(dx, dy) ? 4 : sides;
    scene.sprites
      .add(GROUND.shore, middleOf(x) + 4 * dx, middleOf(y) + 4 * dy, Layer.water)
      .frame(4 * shape + quarter)
      .tint(tint);
  }
  const [atX, atY] = [middleOf(x) + variantOf(y, x, 7) - 3, middleOf(y) + variantOf(x, y, 7) - 3];
  scene.sprites.add(GROUND.ripple, atX, atY, Layer.litter, timeMs + 97 * variantOf(x, y, 16)).tint(tint);
  if (variantOf(x, y, 9) === 0)
    scene.sprites.add(PROPS.lily, atX, atY, Layer.litter).tint(dimmed(Tint.moss, isSeen));
}

function drawLight(context: HeistViewContext, x: number, y: number, isSeen: boolean, isCave: boolean): void {
  const light = lightAt(context, x, y);
  if (light === NO_CELL) return;
  const { world, scene } = context;
  const { sprites } = scene;
  const [atX, atY] = [middleOf(x), middleOf(y)];
  const [dx, dy] = [x - xOf(world, light), y - yOf(world, light)];
  const flares = isSeen && variantOf(light, Math.floor(scene.timeMs / FLICKER_MS), 2) === 0;
  sprites
    .add(flares ? GROUND['pool-flare'] : GROUND.pool, atX, atY, Layer.light)
    .frame(Math.min(Math.abs(dx), POOL_REACH) + 4 * Math.min(Math.abs(dy), POOL_REACH))
    .flipX(dx < 0)
    .flipY(dy < 0)
    .tint(dimmed(Tint.pool, isSeen));
  if (!isCave)
    sprites
      .add(GROUND.seams, atX, atY, Layer.light)
      .frame(variantOf(x, y, 6))
      .tint(Colour.none, 0.3);

  const isDarkFloor = (byX: number, byY: number): boolean => {
    const tile = knownAt(world, x + byX, y + byY);
    return tile !== UNKNOWN && !TILES.opaque[tile] && lightAt(context, x + byX, y + byY) === NO_CELL;
  };
  for (let quarter = 0; quarter < 4; quarter++) {
    const [isEast, isSouth] = [(quarter & 1) > 0, quarter > 1];
    if (!isDarkFloor(isEast ? 1 : -1, 0) || !isDarkFloor(0, isSouth ? 1 : -1)) continue;
    sprites
      .add(GROUND.corner, atX, atY, Layer.light)
      .flipX(isEast)
      .flipY(isSouth)
      .tint(dimmed(isCave ? Tint.cave : Tint.flags, isSeen));
  }
}

/** The shadows of walls, and the fringe of the unknown. */
function drawEdges({ world, scene }: HeistViewContext, x: number, y: number): void {
  for (const direction of DIRECTIONS) {
    const [byX, byY] = [x + DX[direction], y + DY[direction]];
    if (knownAt(world, byX, byY) === UNKNOWN)
      scene.sprites
        .add(GROUND.fringe, middleOf(x), middleOf(y), Layer.fog)
        .turnTo(direction)
        .tint(Colour.none, 0.4);
    else if (direction !== EAST && direction !== SOUTH && isKnownAs(world, byX, byY, Plane.masonry))
      scene.sprites
        .add(GROUND.shade, middleOf(x), middleOf(y), Layer.shade)
        .frame(direction === NORTH ? 0 : 1)
        .tint(Colour.none, direction === WEST ? 0.25 : 0.35);
  }
}

function drawProp(context: HeistViewContext, x: number, y: number, isSeen: boolean): void {
  const { world, scene, timeMs } = context;
  const { sprites } = scene;
  const tile = knownAt(world, x, y);
  const animation = fixturePictureOn(world, cellAt(world, x, y)) ?? PROP_OF[tile];
  const [atX, atY] = [middleOf(x), middleOf(y)];
  // The player's hiding sprite includes the barrel.
  if (!animation || (tile === Tile.barrel && cellAt(world, x, y) === playerCellOf(world))) return;
  const isBright = GLOWING_PROPS.includes(tile) || lightAt(context, x, y) !== NO_CELL;
  const tint = dimmed(isBright ? Colour.none : tile === Tile.foliage ? Tint.mushrooms : Tint.prop, isSeen);
  const depth = FLAT_PROPS.includes(tile) ? Layer.fitting : Depth.standing + atY - 1;
  if (tile === Tile.cage || tile === Tile.openCage)
    sprites.add(PROPS.straw, atX, atY, Layer.fitting).tint(tint);
  if (tile === Tile.cage) sprites.add(MINER.idle[SOUTH], atX, atY - 1, depth, timeMs).tint(tint);
  const coversTint = tile === Tile.foliage && context.turnCache.shown.isWatched(cellAt(world, x, y));
  sprites
    .add(animation, atX, atY, depth, timeMs + 130 * variantOf(x, y, 8))
    .tint(tint, coversTint ? WATCHED_FOLIAGE_ALPHA : 1);
  if (tile === Tile.foliage)
    sprites.frame(variantOf(x, y, 13) % (variantOf(x >> 1, y >> 1, 4) === 0 ? 6 : 4));
  if (tile === Tile.table)
    sprites.frame((knownAt(world, x - 1, y) === tile ? 1 : 0) + (knownAt(world, x + 1, y) === tile ? 2 : 0));
}

/** Pick-ups bob while they are in sight, and smoke fades as it thins. */
function drawItemAndSmoke(
  { world, scene, timeMs }: HeistViewContext,
  x: number,
  y: number,
  isSeen: boolean,
): void {
  const cell = cellAt(world, x, y);
  const item = world.cells.item[cell];
  if (item !== Item.none) {
    scene.sprites.add(ICONS.plinth, middleOf(x), middleOf(y), Layer.shadow, timeMs);
    const bob = isSeen ? Math.round(Math.sin(scene.timeMs * 0.004 + cell)) : 0;
    scene.sprites.add(
      animationOfItem(world.tables, item),
      middleOf(x),
      middleOf(y) - 2 + bob,
      Depth.standing + y * TILE_PIXELS + 7,
    );
  }
  const smokeTurns = world.cells.smokeTurns[cell];
  if (smokeTurns > 0 && isSeen)
    scene.sprites
      .add(
        PROPS.smoke,
        middleOf(x),
        middleOf(y),
        Depth.standing + middleOf(y) - 1,
        timeMs + 240 * variantOf(x, y, 4),
      )
      .tint(Colour.none, Math.min(0.75, 0.2 + 0.15 * smokeTurns));
}
