import { DX, DY, NO_CELL, NORTH, WEST } from '../../../grid/grid.ts';
import { MARKS } from '../../../scene/effects/common-effects.ts';
import { Colour } from '../../../scene/palette.ts';
import { Depth, type LightStyle } from '../../../scene/scene.ts';
import type { SpriteList } from '../../../scene/sprite-list.ts';
import { pixelX, pixelY, TILE_PIXELS } from '../../../scene/tile-layer.ts';
import { Progress } from '../../../systems/run-state.ts';
import { digTicksOf, lampRadiusOf } from '../sim/miner.ts';
import { TILES } from '../sim/tiles.ts';
import { MINER, Phase } from '../sim/world.ts';
import { CRACKS, MINER_ANIMATIONS } from './animations.ts';
import { WALL_RISE } from './ground.ts';
import { drawNumberUnderfoot } from './numbers.ts';
import type { DescentViewContext } from './view-context.ts';

const HURT_MS = 300;
/** The length of the sheet's swing, which is stretched to the time that a dig takes. */
const SWING_MS = 250;
const CRACK_FRAMES = 3;
const BLINK_MS = 90;
const BEAM_TURN_MS = 50;
const HELMET_HEIGHT = 8;
const CLIMB_MS = 500;

/** The lamp, by biome and by its reach in cells. */
const lamps = new Map<LightStyle, LightStyle[]>();
const BEAM: LightStyle = { colour: Colour.none, radius: 58, strength: 1, isBeam: true };

export function drawMiner(context: DescentViewContext, elapsedMs: number): void {
  const { world, scene, tweens } = context;
  const x = tweens.x(MINER);
  const y = tweens.y(MINER);
  scene.light(lampOf(context), x, y);
  if (world.state.phase === Phase.shop) {
    drawClimbingDown(context, x, y);
    return;
  }
  scene.sprites.add(MARKS.shadow, x, y, Depth.shadows);
  const sprite = addPose(context, x, y).glow(0.95);
  const isPlaying = world.state.progress === Progress.playing;
  const sinceHurtMs = context.timeMs - context.hurtAtMs;
  const isSafe = isPlaying && world.components.Health.safeTicks[MINER] > 0 && sinceHurtMs > HURT_MS;
  if (isSafe && (scene.preferences.reducesFlashes || Math.floor(sinceHurtMs / BLINK_MS) % 2 === 0))
    sprite.tint(Colour.peach, 0.45);

  if (!isPlaying) return;
  turnBeam(context, elapsedMs);
  scene.light(BEAM, x, y - HELMET_HEIGHT, 1, context.beamAngle);
  drawCracks(context);
  drawNumberUnderfoot(context);
}

function lampOf({ world, biome: { lamp } }: DescentViewContext): LightStyle {
  const cells = lampRadiusOf(world);
  const sizes = lamps.get(lamp) ?? [];
  if (sizes.length === 0) lamps.set(lamp, sizes);
  sizes[cells] ??= { ...lamp, radius: (cells + 1) * TILE_PIXELS };
  return sizes[cells];
}

function drawClimbingDown({ scene, timeMs, endedAtMs }: DescentViewContext, x: number, y: number): void {
  const sunk = (timeMs - endedAtMs) / CLIMB_MS;
  if (sunk < 1)
    scene.sprites
      .add(MINER_ANIMATIONS.walk[NORTH], x, y + 6 * sunk, Depth.air, timeMs)
      .glow(1 - sunk)
      .tint(Colour.none, 1 - sunk);
}

function addPose(context: DescentViewContext, x: number, y: number): SpriteList {
  const { world, timeMs } = context;
  const { Walker, Miner } = world.components;
  const { sprites } = context.scene;
  const depth = Depth.standing + y;
  const { progress } = world.state;
  const sinceHurtMs = timeMs - context.hurtAtMs;
  if (progress === Progress.lost)
    return sprites.add(MINER_ANIMATIONS.die, x, y, Depth.air, timeMs - context.endedAtMs).once();
  if (progress === Progress.won)
    return sprites.add(MINER_ANIMATIONS.cheer, x, y, depth, timeMs - context.endedAtMs);
  if (sinceHurtMs < HURT_MS) return sprites.add(MINER_ANIMATIONS.hurt, x, y, depth, sinceHurtMs).once();

  const facing = Walker.facing[MINER];
  if (Miner.digTicks[MINER] > 0) {
    const swingMs = (Miner.digTicks[MINER] / digTicksOf(world)) * SWING_MS;
    return sprites.add(MINER_ANIMATIONS.dig[facing], x, y, depth, swingMs).flipX(facing === WEST);
  }
  const looks = context.tweens.hasMoved(MINER) ? MINER_ANIMATIONS.walk : MINER_ANIMATIONS.idle;
  return sprites.add(looks[facing], x, y, depth, timeMs).flipX(facing === WEST);
}

function turnBeam(context: DescentViewContext, elapsedMs: number): void {
  const { dx, dy, facing } = context.world.components.Walker;
  const isSteering = dx[MINER] !== 0 || dy[MINER] !== 0;
  const wanted = isSteering
    ? Math.atan2(dy[MINER], dx[MINER])
    : Math.atan2(DY[facing[MINER]], DX[facing[MINER]]);
  const shortestTurn = Math.atan2(Math.sin(wanted - context.beamAngle), Math.cos(wanted - context.beamAngle));
  context.beamAngle += shortestTurn * (1 - Math.exp(-elapsedMs / BEAM_TURN_MS));
}

function drawCracks({ world, scene }: DescentViewContext): void {
  const { digCell, digTicks } = world.components.Miner;
  const cell = digCell[MINER];
  if (cell === NO_CELL || digTicks[MINER] === 0 || !TILES.opaque[world.cells.tile[cell]]) return;
  scene.sprites
    .add(CRACKS, pixelX(world, cell), pixelY(world, cell) - WALL_RISE, Depth.shadows)
    .frame(Math.floor((digTicks[MINER] / digTicksOf(world)) * CRACK_FRAMES));
}
