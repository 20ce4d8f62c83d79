import { DIRECTIONS, DX, DY, NO_CELL, NORTH, SOUTH } from '../../../../grid/grid.ts';
import { Colour } from '../../../../scene/palette.ts';
import { Plane, Tile } from '../../sim/tiles.ts';
import { GROUND, Layer, PROP_OF, PROPS } from '../animations.ts';
import type { HeistViewContext } from '../view-context.ts';
import { dimmed, isKnownAs, knownAt, lightAt, middleOf, Tint, variantOf } from './terrain.ts';

/** How far the top of masonry stands above its cell. */
const WALL_RISE = 4;

/** The rock art is a 4×4 pattern in which each cell has whole stones, so any outline looks natural. */
const stonesOf = (x: number, y: number): number => (x & 3) + 4 * (y & 3);

/** Unexplored cells are drawn as very dark rock, and a little brighter next to rock that has been seen. */
export function drawUnknown({ world, scene }: HeistViewContext, x: number, y: number): void {
  const isBehindRock = DIRECTIONS.some((direction) =>
    isKnownAs(world, x + DX[direction], y + DY[direction], Plane.rock),
  );
  scene.sprites
    .add(GROUND.unknown, middleOf(x), middleOf(y), Layer.rock)
    .frame(stonesOf(x, y))
    .tint(isBehindRock ? Tint.deepRock : Tint.unknown);
}

export function drawRock(context: HeistViewContext, x: number, y: number, isSeen: boolean): void {
  const { sprites } = context.scene;
  const [atX, atY] = [middleOf(x), middleOf(y)];
  const isLit = lightAt(context, x, y + 1) !== NO_CELL;
  sprites
    .add(GROUND.cliff, atX, atY, Layer.cliff)
    .frame(stonesOf(x, y))
    .tint(dimmed(isLit ? Colour.peach : Tint.cliff, isSeen));
  sprites.add(GROUND.rock, atX, atY, Layer.rock).frame(stonesOf(x, y)).tint(dimmed(Tint.rock, isSeen));
}

/** Masonry, and the doors and holes in it. A wall shows its face wherever no other stands to its south. */
export function drawMasonry(context: HeistViewContext, x: number, y: number, isSeen: boolean): void {
  const { world, scene } = context;
  const { sprites } = scene;
  const [atX, atY] = [middleOf(x), middleOf(y)];
  const tile = knownAt(world, x, y);
  const south = knownAt(world, x, y + 1);
  const hasFace = tile !== Tile.masonry || south !== Tile.masonry;
  let mask = hasFace ? 0 : 1 << SOUTH;
  for (const direction of DIRECTIONS) {
    if (direction !== SOUTH && isKnownAs(world, x + DX[direction], y + DY[direction], Plane.masonry))
      mask |= 1 << direction;
  }
  sprites.add(GROUND.cap, atX, atY, Layer.wall).frame(mask).tint(dimmed(Tint.cap, isSeen));

  const isLit = lightAt(context, x, y + 1) !== NO_CELL;
  const tint = dimmed(isLit ? Tint.pool : Tint.face, isSeen);
  if (hasFace)
    sprites
      .add(isLit ? GROUND['face-lit'] : GROUND.face, atX, atY, Layer.wall)
      .frame(variantOf(x, y, 3))
      .tint(tint);
  for (const direction of DIRECTIONS) {
    if (direction === SOUTH || lightAt(context, x + DX[direction], y + DY[direction]) === NO_CELL) continue;
    sprites
      .add(GROUND.rim, atX, atY - (direction === NORTH || !hasFace ? WALL_RISE : 0), Layer.wall)
      .turnTo(direction)
      .tint(dimmed(Colour.none, isSeen));
  }
  const fitting = PROP_OF[tile];
  if (fitting) sprites.add(fitting, atX, atY, Layer.fitting).tint(dimmed(Colour.none, isSeen));
  else if (south === Tile.flagstones && variantOf(x, y, 6) === 0)
    sprites.add(PROPS.banner, atX, atY, Layer.fitting).tint(tint);
}
