import { DX, DY, NO_CELL, WEST } from '../../../grid/grid.ts';
import { MARKS } from '../../../scene/effects.ts';
import { Colour } from '../../../scene/palette.ts';
import { Depth, type LightStyle } from '../../../scene/scene.ts';
import type { SpriteList } from '../../../scene/sprite-list.ts';
import { pixelX, pixelY } from '../../../scene/tile-layer.ts';
import { TILES } from '../sim/tiles.ts';
import { MINER, Progress } from '../sim/world.ts';
import { WALL_RISE } from './ground.ts';
import { CRACKS, MINER_LOOKS } from './looks.ts';
import type { Stage } from './stage.ts';

export const HURT_MS = 300;
/** The length of the sheet's swing, which is stretched to the time that a dig takes. */
const SWING_MS = 250;
const CRACK_FRAMES = 3;
const BLINK_MS = 90;
const BEAM_TURN_MS = 50;
const HELMET_HEIGHT = 8;

const LAMP: LightStyle = { colour: 0xffc25c, radius: 122, strength: 1.15 };
const BEAM: LightStyle = { colour: Colour.none, radius: 58, strength: 1, isBeam: true };

export function drawMiner(stage: Stage, elapsedMs: number): void {
  const { world, scene, tweens } = stage;
  const x = tweens.x(MINER);
  const y = tweens.y(MINER);
  scene.sprites.add(MARKS.shadow, x, y, Depth.shadows);
  const sprite = addPose(stage, x, y).glow(0.95);
  const isPlaying = world.state.progress === Progress.playing;
  const sinceHurtMs = stage.timeMs - stage.hurtAtMs[MINER];
  const isSafe = isPlaying && world.components.Health.safeTicks[MINER] > 0 && sinceHurtMs > HURT_MS;
  if (isSafe && Math.floor(sinceHurtMs / BLINK_MS) % 2 === 0) sprite.tint(Colour.peach, 0.45);

  scene.light(LAMP, x, y);
  if (!isPlaying) return;
  turnBeam(stage, elapsedMs);
  scene.light(BEAM, x, y - HELMET_HEIGHT, 1, stage.beamAngle);
  drawCracks(stage);
}

function addPose(stage: Stage, x: number, y: number): SpriteList {
  const { world, timeMs } = stage;
  const { Walker, Miner } = world.components;
  const { sprites } = stage.scene;
  const depth = Depth.standing + y;
  const { progress } = world.state;
  const sinceHurtMs = timeMs - stage.hurtAtMs[MINER];
  if (progress === Progress.lost)
    return sprites.add(MINER_LOOKS.die, x, y, Depth.air, timeMs - stage.endedAtMs).once();
  if (progress === Progress.won) return sprites.add(MINER_LOOKS.cheer, x, y, depth, timeMs - stage.endedAtMs);
  if (sinceHurtMs < HURT_MS) return sprites.add(MINER_LOOKS.hurt, x, y, depth, sinceHurtMs).once();

  const facing = Walker.facing[MINER];
  if (Miner.digTicks[MINER] > 0) {
    const swingMs = (Miner.digTicks[MINER] / world.rules.digTicks) * SWING_MS;
    return sprites.add(MINER_LOOKS.dig[facing], x, y, depth, swingMs).flipX(facing === WEST);
  }
  const looks = stage.tweens.hasMoved(MINER) ? MINER_LOOKS.walk : MINER_LOOKS.idle;
  return sprites.add(looks[facing], x, y, depth, timeMs).flipX(facing === WEST);
}

function turnBeam(stage: Stage, elapsedMs: number): void {
  const { dx, dy, facing } = stage.world.components.Walker;
  const isSteering = dx[MINER] !== 0 || dy[MINER] !== 0;
  const wanted = isSteering
    ? Math.atan2(dy[MINER], dx[MINER])
    : Math.atan2(DY[facing[MINER]], DX[facing[MINER]]);
  const shortestTurn = Math.atan2(Math.sin(wanted - stage.beamAngle), Math.cos(wanted - stage.beamAngle));
  stage.beamAngle += shortestTurn * (1 - Math.exp(-elapsedMs / BEAM_TURN_MS));
}

function drawCracks({ world, scene }: Stage): void {
  const { digCell, digTicks } = world.components.Miner;
  const cell = digCell[MINER];
  if (cell === NO_CELL || digTicks[MINER] === 0 || !TILES.opaque[world.cells.tile[cell]]) return;
  scene.sprites
    .add(CRACKS, pixelX(world, cell), pixelY(world, cell) - WALL_RISE, Depth.shadows)
    .frame(Math.floor((digTicks[MINER] / world.rules.digTicks) * CRACK_FRAMES));
}
