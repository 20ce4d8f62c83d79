import { NORTH, neighbour, SOUTH } from '../../../../grid/grid.ts';
import type { AnimationRef } from '../../../../scene/animation-ref.ts';
import { MARKS } from '../../../../scene/effects/common-effects.ts';
import { Depth, type LightStyle } from '../../../../scene/scene.ts';
import type { SpriteList } from '../../../../scene/sprite-list.ts';
import { Fog, pixelX, pixelY } from '../../../../scene/tile-layer.ts';
import { cellOf } from '../../../../systems/position.ts';
import { isTurned } from '../../sim/mechanics/stains.ts';
import { placedBlocks } from '../../sim/queries.ts';
import { Tile } from '../../sim/tables/tiles.ts';
import type { DescentWorld } from '../../sim/world.ts';
import type { TileLook, TileStyle } from '../looks/tiles.ts';
import type { DescentViewContext } from '../view-context.ts';
import { drawNumber, drawTurnedEarth, findCoveredCells } from './numbers.ts';
import { cellTimeMs, revealAmount, variantAt, WALL_RISE } from './terrain.ts';

const HATCH_OPENING_MS = 400;
const BLOCK_FAILING_TICKS = 70;
/** Objects this far off the screen are still drawn, since the light of a torch reaches that far. */
const LIGHT_MARGIN = 72;
/** Bright enough that only every other lava cell needs a light, which halves the cost of a lake. */
const LAVA_LIGHT: LightStyle = { colour: 0xff6b1a, radius: 48, strength: 0.5 };

/** Adds a tile's sprite and its light. */
type TileDrawer = (context: DescentViewContext, look: TileLook, cell: number, x: number, y: number) => void;

/** Draws what the known cells hold: numbers, gems, traps, boulders, torches, rails, rings and the hatch. */
export function drawTileObjects(context: DescentViewContext): void {
  const { world, scene, tiles, looks } = context;
  const { tile, number, stain } = world.cells;
  findCoveredCells(context);
  for (let cell = 0; cell < tiles.fog.length; cell++) {
    const look = looks.tiles[tile[cell]];
    const { style } = look;
    if ((!style && (number[cell] | stain[cell]) === 0) || tiles.fog[cell] === Fog.unknown) continue;
    const x = pixelX(world, cell);
    const y = pixelY(world, cell);
    if (!scene.isNearView(x, y, LIGHT_MARGIN)) continue;
    if (number[cell] > 0) drawNumber(context, cell, x, y, style !== undefined && style !== 'joined');
    if (world.tiles.kinds[tile[cell]].rolls) drawGround(context, cell, x, y);
    if (isTurned(world, cell)) drawTurnedEarth(context, cell, x);
    if (style) (tile[cell] === Tile.openHatch ? drawOpenHatch : DRAWERS[style])(context, look, cell, x, y);
  }
}

/** A cell's tile or, under a thing that rolls, the one that it will leave there. */
function groundAt({ tiles, cells }: DescentWorld, cell: number): number {
  const rolls = tiles.kinds[cells.tile[cell]]?.rolls;
  return rolls ? tiles.id[rolls.over[0]] : cells.tile[cell];
}

function drawGround(context: DescentViewContext, cell: number, x: number, y: number): void {
  const look = context.looks.tiles[groundAt(context.world, cell)];
  if (look.style) DRAWERS[look.style](context, look, cell, x, y);
}

/** Draws the scenery of the explored cells, and the light that it and the lava give. */
export function drawDecor(context: DescentViewContext): void {
  const { world, scene, tiles } = context;
  const { items, glowingLava } = context.decor;
  for (let index = 0; index < items.length; index++) {
    const { kind, cell, x, y } = items[index];
    if (tiles.fog[cell] === Fog.unknown) continue;
    if (kind.light) scene.light(kind.light, x, y, revealAmount(context, cell));
    if (!scene.isNearView(x, y, 16) || world.cells.number[cell] > 0) continue;
    scene.sprites
      .add(kind.animation, x, y, Depth.ground, cellTimeMs(context, cell))
      .glow(kind.ownLight, kind.bloom);
  }
  for (let index = 0; index < glowingLava.length; index++) {
    const cell = glowingLava[index];
    if (tiles.fog[cell] !== Fog.unknown)
      scene.light(LAVA_LIGHT, pixelX(world, cell), pixelY(world, cell), revealAmount(context, cell));
  }
}

function addSprite(
  context: DescentViewContext,
  animation: AnimationRef,
  cell: number,
  x: number,
  y: number,
  depth: number,
): SpriteList {
  return context.scene.sprites.add(animation, x, y, depth, cellTimeMs(context, cell));
}

const animationAt = ({ animations }: TileLook, cell: number): AnimationRef =>
  animations[variantAt(cell, animations.length)];

function addLight(
  context: DescentViewContext,
  { light }: TileLook,
  cell: number,
  x: number,
  y: number,
  scale = 1,
): void {
  if (light) context.scene.light(light, x, y, scale * revealAmount(context, cell));
}

/** Draws a bobbing pick-up. A sleeping mimic uses this too, and differs only in that its sprite never glints. */
export function drawLoot(
  context: DescentViewContext,
  animation: AnimationRef,
  cell: number,
  x: number,
  y: number,
): SpriteList {
  const bob = Math.round(Math.sin(cellTimeMs(context, cell) * 0.004));
  addSprite(context, MARKS['shadow-small'], cell, x, y + 1, Depth.shadows);
  return addSprite(context, animation, cell, x, y - 1 + bob, Depth.standing + y - 1);
}

const DRAWERS: Readonly<Record<TileStyle, TileDrawer>> = {
  flat(context, look, cell, x, y) {
    const depth = context.world.tiles.hasGem[context.world.cells.tile[cell]] ? Depth.marks : Depth.ground;
    addSprite(context, animationAt(look, cell), cell, x, y, depth).glow(look.ownLight, look.bloom);
    addLight(context, look, cell, x, y);
  },
  standing(context, look, cell, x, y) {
    const animation = look.second && isBlockFailing(context, cell) ? look.second : animationAt(look, cell);
    addSprite(context, MARKS.shadow, cell, x + 1, y + 2, Depth.shadows);
    addSprite(context, animation, cell, x, y, Depth.standing + y).glow(look.ownLight, look.bloom);
    addLight(context, look, cell, x, y);
  },
  loot(context, look, cell, x, y) {
    drawLoot(context, animationAt(look, cell), cell, x, y).glow(look.ownLight, look.bloom);
    addLight(context, look, cell, x, y);
  },
  buried(context, look, cell, x, y) {
    addSprite(context, animationAt(look, cell), cell, x, y - WALL_RISE - 1, Depth.marks).glow(
      look.ownLight,
      look.bloom,
    );
    addLight(context, look, cell, x, y - WALL_RISE);
  },
  wall(context, look, cell, x, y) {
    const { world } = context;
    const hasNoFront = world.tiles.opaque[world.cells.tile[neighbour(world, cell, SOUTH)]];
    const animation = look.second && hasNoFront ? look.second : animationAt(look, cell);
    addSprite(context, animation, cell, x, y, Depth.ground).glow(look.ownLight, look.bloom);
    addLight(context, look, cell, x, y - WALL_RISE);
  },
  torch(context, look, cell, x, y) {
    const { world } = context;
    const sprite =
      look.second && world.tiles.opaque[world.cells.tile[neighbour(world, cell, NORTH)]]
        ? addSprite(context, look.second, cell, x, y - 17, Depth.marks)
        : addSprite(context, animationAt(look, cell), cell, x, y, Depth.standing + y - 1);
    sprite.glow(look.ownLight, look.bloom);
    const time = cellTimeMs(context, cell);
    addLight(
      context,
      look,
      cell,
      x,
      y - 4,
      1 + 0.05 * Math.sin(time * 0.011) + 0.03 * Math.sin(time * 0.027),
    );
  },
  joined(context, look, cell, x, y) {
    const { world } = context;
    let sides = 0;
    for (let side = 0; side < 4; side++)
      if (groundAt(world, neighbour(world, cell, side)) === groundAt(world, cell)) sides |= 1 << side;
    addSprite(context, animationAt(look, cell), cell, x, y, Depth.ground)
      .frame(sides)
      .glow(look.ownLight, look.bloom);
    addLight(context, look, cell, x, y);
  },
};

const drawOpenHatch: TileDrawer = (context, look, cell, x, y) => {
  const sinceMs = context.timeMs - context.hatchOpenedAtMs;
  const animation = look.second && sinceMs < HATCH_OPENING_MS ? look.second : look.animations[0];
  context.scene.sprites.add(animation, x, y, Depth.ground, sinceMs % 100_000).glow(look.ownLight, look.bloom);
  addLight(context, look, cell, x, y, 0.85 + 0.15 * Math.sin(sinceMs * 0.005));
};

function isBlockFailing({ world }: DescentViewContext, cell: number): boolean {
  const { ticks } = world.components.Lifetime;
  return placedBlocks(world).some(
    (block) => cellOf(world, block) === cell && ticks[block] < BLOCK_FAILING_TICKS,
  );
}
