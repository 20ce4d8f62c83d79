import { DX, DY, directionOf, kingDistance, NO_CELL, SOUTH, WEST, xOf, yOf } from '../../../../grid/grid.ts';
import type { AnimationRef } from '../../../../scene/animation-ref.ts';
import { BOMBS } from '../../../../scene/effects/bombs.ts';
import { MARKS } from '../../../../scene/effects/common-effects.ts';
import { Colour } from '../../../../scene/palette.ts';
import { Depth } from '../../../../scene/scene.ts';
import { pixelX, pixelY } from '../../../../scene/tile-layer.ts';
import { burningBombs } from '../../../../systems/burn-fuses.ts';
import { isExplored } from '../../../../systems/fog-of-war.ts';
import { cellOf } from '../../../../systems/position.ts';
import { Progress } from '../../../../systems/run-state.ts';
import { Mood } from '../../sim/components.ts';
import { kindOfGuard, Locomotion } from '../../sim/guards/kinds.ts';
import { isWindingUp } from '../../sim/guards/tricks.ts';
import { gadgetOfBell } from '../../sim/player/gadgets.ts';
import { statusTurns } from '../../sim/player/statuses.ts';
import { Tile } from '../../sim/tiles.ts';
import {
  allBells,
  allGuards,
  cloakTurnsOf,
  type HeistWorld,
  isInView,
  minerCellOf,
  playerCellOf,
  playerOf,
} from '../../sim/world.ts';
import { EFFECT_PICTURES, ICONS, Layer, MINER, MOODS, PLAYER } from '../animations.ts';
import { lookOfGadget, lookOfGuard } from '../looks.ts';
import { LEAP_MS, STEP_MS, THROW_MS } from '../turn-animation.ts';
import { type HeistViewContext, isOver } from '../view-context.ts';

const STRIKE_MS = 260;
const HURT_MS = 420;
const LEAP_PIXELS = 14;
/** The walk animation outlasts its step a little, so that several steps look like one walk. */
const WALK_MS = STEP_MS + 60;
const HIDING: Readonly<Record<number, AnimationRef>> = {
  [Tile.water]: PLAYER.swim,
  [Tile.barrel]: PLAYER.barrel,
  [Tile.table]: PLAYER.table,
  [Tile.hole]: PLAYER.table,
};

function directionTo(world: HeistWorld, from: number, to: number): number {
  return directionOf(xOf(world, to) - xOf(world, from), yOf(world, to) - yOf(world, from));
}

export function drawActors(context: HeistViewContext): void {
  const { world, scene, turnCache, timeMs } = context;
  for (const guard of allGuards(world)) {
    if (isInView(world, guard)) drawGuard(context, guard);
    else drawLastSeen(context, guard);
  }
  for (const cell of turnCache.heard)
    scene.sprites.add(ICONS.steps, pixelX(world, cell), pixelY(world, cell), Depth.air, timeMs);
  drawMiner(context);
  drawPlayer(context);
  drawGadgets(context);
}

function drawGuard({ world, scene, turnAnimation, timeMs }: HeistViewContext, guard: number): void {
  const { GridPosition, Guard } = world.components;
  const { sprites } = scene;
  const [cell, mood, facing] = [GridPosition.cell[guard], Guard.mood[guard], Guard.facing[guard]];
  const from = turnAnimation.guardFrom.get(guard) ?? cell;
  const { x, y } = turnAnimation.interpolate(from, cell, turnAnimation.progress(timeMs));
  const animations = lookOfGuard(world, guard);
  const sinceMs = timeMs - turnAnimation.startMs;
  const strikes = turnAnimation.strikers.has(guard) && sinceMs < STRIKE_MS;
  // A diagonal is drawn as the side view.
  const faced = facing & 1 ? (facing < 4 ? 1 : WEST) : facing >> 1;
  const direction = strikes ? directionTo(world, cell, playerCellOf(world)) : faced;
  const isWalking = from !== cell && sinceMs < WALK_MS;
  const awake = (strikes ? animations.strike : isWalking ? animations.walk : animations.idle)[direction];
  const { locomotion, seesAllRound } = kindOfGuard(world, guard);
  const swims = locomotion === Locomotion.swims && world.cells.knownTile[cell] === Tile.water;
  if (!swims) sprites.add(MARKS.shadow, x, y, Layer.shadow);
  sprites
    .add(
      mood === Mood.asleep ? animations.sleep : awake,
      x,
      y + (swims ? 2 : 0),
      Depth.standing + y,
      strikes ? sinceMs : timeMs + 170 * guard,
    )
    .flipX(direction === WEST);
  if (swims) sprites.add(PLAYER.wake, x, y + 3, Depth.standing + y, timeMs);
  const { colour } = MOODS[mood];
  const bubble = isWindingUp(world, guard) ? EFFECT_PICTURES.windUp : MOODS[mood].bubble;
  if (mood !== Mood.asleep && !seesAllRound && (facing & 1) === 0)
    sprites
      .add(ICONS.facing, x + 6 * DX[faced], y + 5 * DY[faced], Layer.shadow)
      .turnTo(faced)
      .tint(colour);
  if (bubble)
    sprites.add(
      bubble,
      x + (mood === Mood.asleep ? 7 : 0),
      y - (mood === Mood.asleep ? 12 : 20),
      Depth.air,
      timeMs,
    );
}

function drawLastSeen({ world, scene }: HeistViewContext, guard: number): void {
  const seenAt = world.components.LastKnown.cell;
  if (seenAt[guard] === NO_CELL) return;
  const y = pixelY(world, seenAt[guard]);
  scene.sprites
    .add(lookOfGuard(world, guard).idle[SOUTH], pixelX(world, seenAt[guard]), y, Depth.standing + y)
    .tint(0x9090e0, 0.45);
}

function drawMiner({ world, scene, turnAnimation, turnCache, timeMs }: HeistViewContext): void {
  const { progress } = world.state;
  const minerCell = minerCellOf(world);
  const playerCell = playerCellOf(world);
  if (minerCell === NO_CELL) return;
  const { minerFrom } = turnAnimation;
  const isClose = minerCell === playerCell;
  const at = turnAnimation.interpolate(minerFrom, minerCell, turnAnimation.progress(timeMs));
  const isStill = minerFrom === minerCell || turnAnimation.progress(timeMs) === 1;
  if (isClose && isStill && HIDING[world.cells.knownTile[minerCell]] && !isOver(world)) return;
  // On the player's cell he looks over the player's shoulder.
  const [x, y] = isClose && !scene.textScreen ? [at.x - 6, at.y - 3] : [at.x, at.y];
  const direction = isClose
    ? world.components.Thief.facing[playerOf(world)]
    : directionTo(world, minerCell, playerCell);
  const isWalking = minerFrom !== minerCell && timeMs - turnAnimation.startMs < WALK_MS;
  const animation =
    progress === Progress.won ? MINER.cheer : (isWalking ? MINER.walk : MINER.idle)[direction];
  scene.sprites.add(MARKS.shadow, x, y, Layer.shadow);
  scene.sprites.add(animation, x, y, Depth.standing + y - 1, timeMs).flipX(direction === WEST);
  if (turnCache.isMinerAtRisk && !isOver(world)) scene.sprites.add(ICONS.seen, x, y - 16, Depth.air);
}

function playerAnimation({ world, turnAnimation, timeMs }: HeistViewContext): AnimationRef {
  const { progress } = world.state;
  const playerCell = playerCellOf(world);
  const playerFacing = world.components.Thief.facing[playerOf(world)];
  const sinceMs = timeMs - turnAnimation.startMs;
  if (turnAnimation.isHurt && sinceMs < HURT_MS) return PLAYER.hurt;
  if (progress !== Progress.playing) return progress === Progress.won ? PLAYER.cheer : PLAYER.sulk;
  if (turnAnimation.isLeaping && sinceMs < LEAP_MS) return PLAYER.vault;
  const isWalking = turnAnimation.playerFrom !== playerCell && sinceMs < WALK_MS;
  return HIDING[world.cells.knownTile[playerCell]] ?? (isWalking ? PLAYER.walk : PLAYER.idle)[playerFacing];
}

function drawPlayer(context: HeistViewContext): void {
  const { world, scene, turnAnimation, timeMs } = context;
  const playerCell = playerCellOf(world);
  const playerFacing = world.components.Thief.facing[playerOf(world)];
  const cloakTurns = cloakTurnsOf(world);
  const progress = turnAnimation.progress(timeMs, turnAnimation.isLeaping ? LEAP_MS : STEP_MS);
  const arc = Math.sin(Math.PI * progress);
  const leans =
    turnAnimation.bumped !== NO_CELL && kingDistance(world, playerCell, turnAnimation.bumped) === 1;
  const { x, y } = leans
    ? turnAnimation.interpolate(playerCell, turnAnimation.bumped, arc / 4)
    : turnAnimation.interpolate(turnAnimation.playerFrom, playerCell, progress);
  const height = turnAnimation.isLeaping ? LEAP_PIXELS * arc : 0;
  const animation = playerAnimation(context);
  const playsOnce = animation === PLAYER.hurt || animation === PLAYER.vault;
  if (animation !== PLAYER.swim) scene.sprites.add(MARKS.shadow, x, y, Layer.shadow);
  scene.sprites
    .add(
      animation,
      x,
      y - height,
      height > 1 ? Depth.air : Depth.standing + y + 1,
      playsOnce ? timeMs - turnAnimation.startMs : timeMs,
    )
    .flipX(playerFacing === WEST)
    .tint(
      cloakTurns > 0 ? Colour.ice : statusTurns(world, 'Glowing') > 0 ? Colour.lime : Colour.none,
      cloakTurns > 0 ? 0.5 : 1,
    );
  if (!isOver(world)) scene.sprites.add(ICONS.arrow, x, y - height - 17, Depth.air, timeMs);
}

/** Bombs, a ringing bell, and whatever is in the air. */
function drawGadgets({ world, scene, turnAnimation, timeMs }: HeistViewContext): void {
  const { Fuse, GridPosition } = world.components;
  const [bell] = allBells(world);
  for (const bomb of burningBombs(world)) {
    const cell = cellOf(world, bomb);
    const y = pixelY(world, cell);
    scene.sprites.add(
      Fuse.ticks[bomb] <= 2 ? BOMBS.urgent : BOMBS.lit,
      pixelX(world, cell),
      y,
      Depth.standing + y,
      timeMs,
    );
  }
  const flight = turnAnimation.progress(timeMs, THROW_MS);
  if (turnAnimation.thrown && flight < 1) {
    const { x, y } = turnAnimation.interpolate(turnAnimation.playerFrom, turnAnimation.thrown.to, flight);
    scene.sprites.add(turnAnimation.thrown.animation, x, y - 10 * Math.sin(Math.PI * flight), Depth.air);
  } else if (bell && isExplored(world, GridPosition.cell[bell])) {
    const bellCell = GridPosition.cell[bell];
    const y = pixelY(world, bellCell);
    scene.sprites.add(
      lookOfGadget(world.tables, gadgetOfBell(world, bell)).picture,
      pixelX(world, bellCell) + Math.round(Math.sin(scene.timeMs * 0.03)),
      y,
      Depth.standing + y,
    );
  }
}
