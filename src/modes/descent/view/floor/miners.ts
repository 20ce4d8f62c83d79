import { DX, DY, NO_CELL, NORTH, WEST } from '../../../../grid/grid.ts';
import { MARKS } from '../../../../scene/effects/common-effects.ts';
import { Colour } from '../../../../scene/palette.ts';
import { Depth, type LightStyle } from '../../../../scene/scene.ts';
import type { SpriteList } from '../../../../scene/sprite-list.ts';
import { pixelX, pixelY, TILE_PIXELS } from '../../../../scene/tile-layer.ts';
import { Progress } from '../../../../systems/run-state.ts';
import { Phase } from '../../sim/components.ts';
import { digTicksOf, lampRadiusOf } from '../../sim/mechanics/miner.ts';
import { allMiners } from '../../sim/queries.ts';
import { CRACKS } from '../animations.ts';
import type { HeroLook } from '../looks/heroes.ts';
import { drawBadge, drawLantern } from '../party/lanterns.ts';
import type { DescentViewContext } from '../view-context.ts';
import { heroLookOf, isLantern, isParty } from '../view-context.ts';
import { markFacedDirt } from './numbers.ts';
import { WALL_RISE } from './terrain.ts';

const HURT_MS = 300;
/** The length of the sheet's swing, which is stretched to the time that a dig takes. */
const SWING_MS = 250;
const CRACK_FRAMES = 3;
const BLINK_MS = 90;
const BEAM_TURN_MS = 50;
const HELMET_HEIGHT = 8;
const CLIMB_MS = 500;
const STARS_LIFT = 11;
/** Of the hurt animation. */
const DAZED_FRAME = 2;

/** Cached lamp lights, by the biome's light and then by radius in cells. */
const lamps = new Map<LightStyle, LightStyle[]>();
const BEAM: LightStyle = { colour: Colour.none, radius: 58, strength: 1, isBeam: true };

export function drawMiners(context: DescentViewContext, elapsedMs: number): void {
  const miners = allMiners(context.world);
  for (let index = 0; index < miners.length; index++) drawMiner(context, miners[index], elapsedMs);
}

function drawMiner(context: DescentViewContext, miner: number, elapsedMs: number): void {
  const { world, scene, tweens } = context;
  const x = tweens.x(miner);
  const y = tweens.y(miner);
  scene.light(lampOf(context, miner), x, y);
  if (world.state.phase === Phase.shop) {
    drawClimbingDown(context, heroLookOf(context, miner), x, y);
    return;
  }
  if (isParty(world)) drawBadge(context, miner, x, y);
  if (isLantern(world, miner)) {
    drawLantern(context, miner, x, y);
    return;
  }
  scene.sprites.add(MARKS.shadow, x, y, Depth.shadows);
  const sprite = addPose(context, miner, x, y).glow(0.95);
  const isPlaying =
    world.state.progress === Progress.playing && !world.entities.has(miner, world.components.Down);
  const sinceHurtMs = context.timeMs - context.hurtAtMs[miner];
  const isInvulnerable = isPlaying && world.components.Health.safeTicks[miner] > 0 && sinceHurtMs > HURT_MS;
  if (isInvulnerable && (scene.preferences.reducesFlashes || Math.floor(sinceHurtMs / BLINK_MS) % 2 === 0))
    sprite.tint(Colour.peach, 0.45);

  if (!isPlaying) return;
  scene.light(BEAM, x, y - HELMET_HEIGHT, 1, turnBeam(context, miner, elapsedMs));
  drawCracks(context, miner);
  if (context.followed.includes(miner)) markFacedDirt(context, miner);
}

function lampOf({ world, biome: { lamp } }: DescentViewContext, miner: number): LightStyle {
  const cells = lampRadiusOf(world, miner);
  const sizes = lamps.get(lamp) ?? [];
  if (sizes.length === 0) lamps.set(lamp, sizes);
  sizes[cells] ??= { ...lamp, radius: (cells + 1) * TILE_PIXELS };
  return sizes[cells];
}

function drawClimbingDown(
  { scene, timeMs, endedAtMs }: DescentViewContext,
  hero: HeroLook,
  x: number,
  y: number,
): void {
  const progress = (timeMs - endedAtMs) / CLIMB_MS;
  if (progress < 1)
    scene.sprites
      .add(hero.walk[NORTH], x, y + 6 * progress, Depth.air, timeMs)
      .glow(1 - progress)
      .tint(Colour.none, 1 - progress);
}

function addPose(context: DescentViewContext, miner: number, x: number, y: number): SpriteList {
  const { world, timeMs } = context;
  const { Walker, Digging, Down, Stunned } = world.components;
  const { sprites } = context.scene;
  const hero = heroLookOf(context, miner);
  const depth = Depth.standing + y;
  const { progress } = world.state;
  const sinceHurtMs = context.timeMs - context.hurtAtMs[miner];
  if (world.entities.has(miner, Down)) {
    const sinceFallMs = timeMs - context.actionAtMs[miner];
    return sprites.add(hero.die, x, y, progress === Progress.lost ? Depth.air : depth, sinceFallMs).once();
  }
  if (progress === Progress.won || world.state.phase === Phase.ending)
    return sprites.add(hero.cheer, x, y, depth, timeMs - context.endedAtMs);
  if (sinceHurtMs < HURT_MS) return sprites.add(hero.hurt, x, y, depth, sinceHurtMs).once();
  if (world.entities.has(miner, Stunned)) {
    sprites.add(MARKS.stars, x, y - STARS_LIFT, Depth.air, timeMs).glow(1);
    return sprites.add(hero.hurt, x, y, depth).frame(DAZED_FRAME);
  }

  const facing = Walker.facing[miner];
  if (Digging.ticks[miner] > 0) {
    const swingMs = (Digging.ticks[miner] / digTicksOf(world, miner)) * SWING_MS;
    return sprites.add(hero.dig[facing], x, y, depth, swingMs).flipX(facing === WEST);
  }
  const animations = context.tweens.hasMoved(miner) ? hero.walk : hero.idle;
  return sprites.add(animations[facing], x, y, depth, timeMs).flipX(facing === WEST);
}

/** Returns the beam's new angle. */
function turnBeam({ world, beamAngles }: DescentViewContext, miner: number, elapsedMs: number): number {
  const { dx, dy, facing } = world.components.Walker;
  const seat = world.components.Player.seat[miner];
  const isSteering = dx[miner] !== 0 || dy[miner] !== 0;
  const wanted = isSteering
    ? Math.atan2(dy[miner], dx[miner])
    : Math.atan2(DY[facing[miner]], DX[facing[miner]]);
  const shortestTurn = Math.atan2(Math.sin(wanted - beamAngles[seat]), Math.cos(wanted - beamAngles[seat]));
  beamAngles[seat] += shortestTurn * (1 - Math.exp(-elapsedMs / BEAM_TURN_MS));
  return beamAngles[seat];
}

function drawCracks({ world, scene }: DescentViewContext, miner: number): void {
  const { Digging } = world.components;
  const cell = Digging.cell[miner];
  if (cell === NO_CELL || Digging.ticks[miner] === 0 || !world.tiles.opaque[world.cells.tile[cell]]) return;
  scene.sprites
    .add(CRACKS, pixelX(world, cell), pixelY(world, cell) - WALL_RISE, Depth.shadows)
    .frame(Math.floor((Digging.ticks[miner] / digTicksOf(world, miner)) * CRACK_FRAMES));
}
