import { sideMask } from '../../../grid/blob-shapes.ts';
import { cellTest, NORTH, neighbour } from '../../../grid/grid.ts';
import type { AnimationRef } from '../../../scene/animation-ref.ts';
import { MARKS } from '../../../scene/effects/common-effects.ts';
import { Depth, type LightStyle } from '../../../scene/scene.ts';
import type { SpriteList } from '../../../scene/sprite-list.ts';
import { Fog, pixelX, pixelY } from '../../../scene/tile-layer.ts';
import { cellOf } from '../../../systems/position.ts';
import { mapOf } from '../../../systems/tiles.ts';
import { placedBlocks } from '../sim/queries.ts';
import { TILES, Tile } from '../sim/tables/tiles.ts';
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
} from './animations.ts';
import { gemAt, knownness, timeAt, WALL_RISE } from './ground.ts';
import { drawNumber } from './numbers.ts';
import type { DescentViewContext } from './view-context.ts';

const HATCH_OPENING_MS = 400;
const BLOCK_FAILING_TICKS = 70;
/** Far enough that a torch off the screen still lights it. */
const LIGHT_MARGIN = 72;
const IS_RAIL = cellTest((tile) => tile === Tile.rails);

const TORCHLIGHT: LightStyle = { colour: 0xff9424, radius: 66, strength: 1.15 };
const EMBER_LIGHT: LightStyle = { colour: 0xff9424, radius: 34, strength: 0.9 };
const GOLD_LIGHT: LightStyle = { colour: 0xffe873, radius: 48, strength: 1 };
const GLINT: LightStyle = { colour: 0xffd24d, radius: 26, strength: 0.7 };
const RING_LIGHTS = [0xd959ff, 0x40ffd0, 0xffb040].map(
  (colour): LightStyle => ({ colour, radius: 40, strength: 0.6 }),
);

type Fixture = (context: DescentViewContext, cell: number, x: number, y: number) => void;

/** Draws what the known cells hold: numbers, gems, traps, boulders, torches, rails, rings and the hatch. */
export function drawFixtures(context: DescentViewContext): void {
  const { world, scene, tiles } = context;
  const { tile, number } = world.cells;
  for (let cell = 0; cell < tiles.fog.length; cell++) {
    const draw = FIXTURES[tile[cell]];
    if ((!draw && number[cell] === 0) || tiles.fog[cell] === Fog.unknown) continue;
    const x = pixelX(world, cell);
    const y = pixelY(world, cell);
    if (!scene.isNearView(x, y, LIGHT_MARGIN)) continue;
    draw?.(context, cell, x, y);
    if (number[cell] > 0) drawNumber(context, cell, x, y, draw !== undefined && !IS_RAIL[tile[cell]]);
  }
}

function put(
  context: DescentViewContext,
  look: AnimationRef,
  cell: number,
  x: number,
  y: number,
  depth: number,
): SpriteList {
  return context.scene.sprites.add(look, x, y, depth, timeAt(context, cell));
}

function lying(look: AnimationRef, depth: number, ownLight: number): Fixture {
  return (context, cell, x, y) => put(context, look, cell, x, y, depth).glow(ownLight);
}

function standing(look: AnimationRef): Fixture {
  return (context, cell, x, y) => {
    put(context, MARKS.shadow, cell, x + 1, y + 2, Depth.shadows);
    put(context, look, cell, x, y, Depth.standing + y).glow(0.55);
  };
}

/** A mimic is drawn by this too, and differs only in that its picture never glints. */
export function drawLoot(
  context: DescentViewContext,
  look: AnimationRef,
  cell: number,
  x: number,
  y: number,
): void {
  const bob = Math.round(Math.sin(timeAt(context, cell) * 0.004));
  put(context, MARKS['shadow-small'], cell, x, y + 1, Depth.shadows);
  put(context, look, cell, x, y - 1 + bob, Depth.standing + y - 1).glow(1, 0.3);
}

function shiningLoot(look: AnimationRef, light: LightStyle): Fixture {
  return (context, cell, x, y) => {
    drawLoot(context, look, cell, x, y);
    context.scene.light(light, x, y, knownness(context, cell));
  };
}

function torch(onWall: AnimationRef, onFloor: AnimationRef, isLit: boolean): Fixture {
  return (context, cell, x, y) => {
    const { world, scene } = context;
    const hasWall = TILES.opaque[world.cells.tile[neighbour(world, cell, NORTH)]];
    const sprite = hasWall
      ? put(context, onWall, cell, x, y - 17, Depth.marks)
      : put(context, onFloor, cell, x, y, Depth.standing + y - 1);
    sprite.glow(isLit ? 1 : 0.6, isLit ? 0.8 : 0);
    if (!isLit) return;
    const time = timeAt(context, cell);
    const flicker = 1 + 0.05 * Math.sin(time * 0.011) + 0.03 * Math.sin(time * 0.027);
    scene.light(TORCHLIGHT, x, y - 4, flicker * knownness(context, cell));
  };
}

function ring(index: number): Fixture {
  return (context, cell, x, y) => {
    put(context, RING_ANIMATIONS[index], cell, x, y, Depth.ground).glow(1, 0.25);
    context.scene.light(RING_LIGHTS[index], x, y, knownness(context, cell));
  };
}

const openHatch: Fixture = (context, cell, x, y) => {
  const sinceMs = context.timeMs - context.hatchOpenedAtMs;
  const look = sinceMs < HATCH_OPENING_MS ? HATCH.opening : HATCH.open;
  context.scene.sprites.add(look, x, y, Depth.ground, sinceMs % 100_000).glow(0.9, 0.15);
  context.scene.light(GOLD_LIGHT, x, y, (0.85 + 0.15 * Math.sin(sinceMs * 0.005)) * knownness(context, cell));
};

const [soundBlock, failingBlock] = [standing(GEAR.prop), standing(GEAR['prop-failing'])];

/** By tile. */
const FIXTURES: readonly (Fixture | undefined)[] = Object.assign(Array(TILES.kinds.length).fill(undefined), {
  [Tile.buriedGem]: (context, cell, x, y) =>
    put(context, gemAt(cell).buried, cell, x, y - WALL_RISE - 1, Depth.marks).glow(0.9, 0.2),
  [Tile.buriedRichGem]: (context, cell, x, y) => {
    put(context, TREASURE['buried-rich'], cell, x, y - WALL_RISE - 1, Depth.marks).glow(1, 0.35);
    context.scene.light(GLINT, x, y - WALL_RISE, knownness(context, cell));
  },
  [Tile.gem]: (context, cell, x, y) => drawLoot(context, gemAt(cell).loose, cell, x, y),
  [Tile.richGem]: shiningLoot(TREASURE.rich, GLINT),
  [Tile.hoard]: shiningLoot(TREASURE.hoard, GOLD_LIGHT),
  [Tile.looseTorch]: shiningLoot(TORCHES['torch-loose'], EMBER_LIGHT),
  [Tile.crackedGem]: lying(CRACKED_GEM, Depth.marks, 1),
  [Tile.crackedRichGem]: lying(TREASURE['cracked-rich'], Depth.marks, 1),
  [Tile.spikes]: lying(SPIKES, Depth.ground, 0.8),
  [Tile.rock]: standing(BOULDERS.whole),
  [Tile.crackedRock]: standing(BOULDERS.cracked),
  [Tile.block]: (context, cell, x, y) =>
    (isBlockFailing(context, cell) ? failingBlock : soundBlock)(context, cell, x, y),
  [Tile.rails]: (context, cell, x, y) =>
    put(context, RAILS, cell, x, y, Depth.ground)
      .frame(sideMask(mapOf(context.world), cell, IS_RAIL))
      .glow(0.3),
  [Tile.ringA]: ring(0),
  [Tile.ringB]: ring(1),
  [Tile.ringC]: ring(2),
  [Tile.torch]: torch(TORCHES.wall, TORCHES.standing, true),
  [Tile.snuffedTorch]: torch(TORCHES['torch-out-wall'], TORCHES['torch-out'], false),
  [Tile.hatch]: lying(HATCH.shut, Depth.ground, 0.6),
  [Tile.openHatch]: openHatch,
} satisfies Record<number, Fixture>);

function isBlockFailing({ world }: DescentViewContext, cell: number): boolean {
  const { ticks } = world.components.Lifetime;
  return placedBlocks(world).some(
    (block) => cellOf(world, block) === cell && ticks[block] < BLOCK_FAILING_TICKS,
  );
}
