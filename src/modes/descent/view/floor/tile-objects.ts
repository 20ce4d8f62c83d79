import { sideMask } from '../../../../grid/blob-shapes.ts';
import { cellTest, NORTH, neighbour } from '../../../../grid/grid.ts';
import type { AnimationRef } from '../../../../scene/animation-ref.ts';
import { MARKS } from '../../../../scene/effects/common-effects.ts';
import { Depth, type LightStyle } from '../../../../scene/scene.ts';
import type { SpriteList } from '../../../../scene/sprite-list.ts';
import { Fog, pixelX, pixelY } from '../../../../scene/tile-layer.ts';
import { cellOf } from '../../../../systems/position.ts';
import { mapOf } from '../../../../systems/tiles.ts';
import { placedBlocks } from '../../sim/queries.ts';
import { TILES, Tile } from '../../sim/tables/tiles.ts';
import {
  BOULDERS,
  CRACKED_GEM,
  GEAR,
  HATCH,
  RAILS,
  RING_ANIMATIONS,
  SPIKES,
  TORCHES,
  TREASURE,
} from '../animations.ts';
import { LAVA_LIGHT } from '../biomes.ts';
import type { DescentViewContext } from '../view-context.ts';
import { drawNumber, findCoveredCells } from './numbers.ts';
import { cellTimeMs, gemAt, revealAmount, WALL_RISE } from './terrain.ts';

const HATCH_OPENING_MS = 400;
const BLOCK_FAILING_TICKS = 70;
/** Objects this far off the screen are still drawn, since the light of a torch reaches that far. */
const LIGHT_MARGIN = 72;
const IS_RAIL = cellTest((tile) => tile === Tile.rails);

const TORCHLIGHT: LightStyle = { colour: 0xff9424, radius: 66, strength: 1.15 };
const EMBER_LIGHT: LightStyle = { colour: 0xff9424, radius: 34, strength: 0.9 };
const GOLD_LIGHT: LightStyle = { colour: 0xffe873, radius: 48, strength: 1 };
const GLINT: LightStyle = { colour: 0xffd24d, radius: 26, strength: 0.7 };
const RING_LIGHTS = [0xd959ff, 0x40ffd0, 0xffb040].map(
  (colour): LightStyle => ({ colour, radius: 40, strength: 0.6 }),
);

type TileDrawer = (context: DescentViewContext, cell: number, x: number, y: number) => void;

/** Draws what the known cells hold: numbers, gems, traps, boulders, torches, rails, rings and the hatch. */
export function drawTileObjects(context: DescentViewContext): void {
  const { world, scene, tiles } = context;
  const { tile, number } = world.cells;
  findCoveredCells(context);
  for (let cell = 0; cell < tiles.fog.length; cell++) {
    const draw = TILE_DRAWERS[tile[cell]];
    if ((!draw && number[cell] === 0) || tiles.fog[cell] === Fog.unknown) continue;
    const x = pixelX(world, cell);
    const y = pixelY(world, cell);
    if (!scene.isNearView(x, y, LIGHT_MARGIN)) continue;
    if (number[cell] > 0) drawNumber(context, cell, x, y, draw !== undefined && !IS_RAIL[tile[cell]]);
    draw?.(context, cell, x, y);
  }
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

function flatObject(animation: AnimationRef, depth: number, ownLight: number): TileDrawer {
  return (context, cell, x, y) => addSprite(context, animation, cell, x, y, depth).glow(ownLight);
}

function standingObject(animation: AnimationRef): TileDrawer {
  return (context, cell, x, y) => {
    addSprite(context, MARKS.shadow, cell, x + 1, y + 2, Depth.shadows);
    addSprite(context, animation, cell, x, y, Depth.standing + y).glow(0.55);
  };
}

/** Draws a bobbing pick-up. A sleeping mimic uses this too, and differs only in that its sprite never glints. */
export function drawLoot(
  context: DescentViewContext,
  animation: AnimationRef,
  cell: number,
  x: number,
  y: number,
): void {
  const bob = Math.round(Math.sin(cellTimeMs(context, cell) * 0.004));
  addSprite(context, MARKS['shadow-small'], cell, x, y + 1, Depth.shadows);
  addSprite(context, animation, cell, x, y - 1 + bob, Depth.standing + y - 1).glow(1, 0.3);
}

function shiningLoot(animation: AnimationRef, light: LightStyle): TileDrawer {
  return (context, cell, x, y) => {
    drawLoot(context, animation, cell, x, y);
    context.scene.light(light, x, y, revealAmount(context, cell));
  };
}

function torch(onWall: AnimationRef, onFloor: AnimationRef, isLit: boolean): TileDrawer {
  return (context, cell, x, y) => {
    const { world, scene } = context;
    const hasWall = TILES.opaque[world.cells.tile[neighbour(world, cell, NORTH)]];
    const sprite = hasWall
      ? addSprite(context, onWall, cell, x, y - 17, Depth.marks)
      : addSprite(context, onFloor, cell, x, y, Depth.standing + y - 1);
    sprite.glow(isLit ? 1 : 0.6, isLit ? 0.8 : 0);
    if (!isLit) return;
    const time = cellTimeMs(context, cell);
    const flicker = 1 + 0.05 * Math.sin(time * 0.011) + 0.03 * Math.sin(time * 0.027);
    scene.light(TORCHLIGHT, x, y - 4, flicker * revealAmount(context, cell));
  };
}

function ring(index: number): TileDrawer {
  return (context, cell, x, y) => {
    addSprite(context, RING_ANIMATIONS[index], cell, x, y, Depth.ground).glow(1, 0.25);
    context.scene.light(RING_LIGHTS[index], x, y, revealAmount(context, cell));
  };
}

const openHatch: TileDrawer = (context, cell, x, y) => {
  const sinceMs = context.timeMs - context.hatchOpenedAtMs;
  const animation = sinceMs < HATCH_OPENING_MS ? HATCH.opening : HATCH.open;
  context.scene.sprites.add(animation, x, y, Depth.ground, sinceMs % 100_000).glow(0.9, 0.15);
  context.scene.light(
    GOLD_LIGHT,
    x,
    y,
    (0.85 + 0.15 * Math.sin(sinceMs * 0.005)) * revealAmount(context, cell),
  );
};

const [intactBlock, failingBlock] = [standingObject(GEAR.prop), standingObject(GEAR['prop-failing'])];

/** Indexed by tile. */
const TILE_DRAWERS: readonly (TileDrawer | undefined)[] = Object.assign(
  Array(TILES.kinds.length).fill(undefined),
  {
    [Tile.buriedGem]: (context, cell, x, y) =>
      addSprite(context, gemAt(cell).buried, cell, x, y - WALL_RISE - 1, Depth.marks).glow(0.9, 0.2),
    [Tile.buriedRichGem]: (context, cell, x, y) => {
      addSprite(context, TREASURE['buried-rich'], cell, x, y - WALL_RISE - 1, Depth.marks).glow(1, 0.35);
      context.scene.light(GLINT, x, y - WALL_RISE, revealAmount(context, cell));
    },
    [Tile.gem]: (context, cell, x, y) => drawLoot(context, gemAt(cell).loose, cell, x, y),
    [Tile.richGem]: shiningLoot(TREASURE.rich, GLINT),
    [Tile.hoard]: shiningLoot(TREASURE.hoard, GOLD_LIGHT),
    [Tile.looseTorch]: shiningLoot(TORCHES['torch-loose'], EMBER_LIGHT),
    [Tile.crackedGem]: flatObject(CRACKED_GEM, Depth.marks, 1),
    [Tile.crackedRichGem]: flatObject(TREASURE['cracked-rich'], Depth.marks, 1),
    [Tile.spikes]: flatObject(SPIKES, Depth.ground, 0.8),
    [Tile.rock]: standingObject(BOULDERS.whole),
    [Tile.crackedRock]: standingObject(BOULDERS.cracked),
    [Tile.block]: (context, cell, x, y) =>
      (isBlockFailing(context, cell) ? failingBlock : intactBlock)(context, cell, x, y),
    [Tile.rails]: (context, cell, x, y) =>
      addSprite(context, RAILS, cell, x, y, Depth.ground)
        .frame(sideMask(mapOf(context.world), cell, IS_RAIL))
        .glow(0.3),
    [Tile.ringA]: ring(0),
    [Tile.ringB]: ring(1),
    [Tile.ringC]: ring(2),
    [Tile.torch]: torch(TORCHES.wall, TORCHES.standing, true),
    [Tile.snuffedTorch]: torch(TORCHES['torch-out-wall'], TORCHES['torch-out'], false),
    [Tile.hatch]: flatObject(HATCH.shut, Depth.ground, 0.6),
    [Tile.openHatch]: openHatch,
  } satisfies Record<number, TileDrawer>,
);

function isBlockFailing({ world }: DescentViewContext, cell: number): boolean {
  const { ticks } = world.components.Lifetime;
  return placedBlocks(world).some(
    (block) => cellOf(world, block) === cell && ticks[block] < BLOCK_FAILING_TICKS,
  );
}
