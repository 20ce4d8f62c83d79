// Draws a lair's guardian, the cells that it has marked, and what its next charge would hit.

import { NO_ENTITY } from '../../../../ecs/entities.ts';
import { DX, DY, directionOf, WEST, xOf, yOf } from '../../../../grid/grid.ts';
import { type AnimationRef, defineAnimation } from '../../../../scene/animation-ref.ts';
import { MARKS } from '../../../../scene/effects/common-effects.ts';
import { Colour } from '../../../../scene/palette.ts';
import { Depth } from '../../../../scene/scene.ts';
import type { SpriteList } from '../../../../scene/sprite-list.ts';
import { pixelX, pixelY } from '../../../../scene/tile-layer.ts';
import { mapOf } from '../../../../systems/tiles.ts';
import { Stage } from '../../sim/components.ts';
import {
  guardianOf,
  isEnraged,
  isHidden,
  isTakingAim,
  quarryOf,
  STAGE_TICKS,
} from '../../sim/guardians/guardian.ts';
import { chargeDirection, wallBeyond } from '../../sim/guardians/mounds.ts';
import { standingMiners } from '../../sim/queries.ts';
import { CLUES } from '../animations.ts';
import { markDanger } from '../floor/bombs.ts';
import { WALL_RISE } from '../floor/terrain.ts';
import type { MonsterLook } from '../looks/monsters.ts';
import type { DescentViewContext } from '../view-context.ts';

const AIM_ARROW = defineAnimation('ui/icons', 'pointer-side');
/** How long each action is shown, where its stage does not say. */
const ACTION_MS = { strike: 400, work: 560, shrug: 900 };
/** A mark has its second coat from this long before the strike. */
const URGENT_TICKS = 45;
const LEAP_PIXELS = 30;
/** Its opacity while a miner is behind it. */
const SEE_THROUGH = 0.55;
const HALF_WIDTH = 14;
const SHADOW_OFFSETS = [-8, 0, 8];

export function drawGuardian(context: DescentViewContext): void {
  const { world, scene, tweens } = context;
  const guardian = guardianOf(world);
  if (guardian === NO_ENTITY) return;
  const { Guardian } = world.components;
  const look = context.looks.monsters[Guardian.kind[guardian]];
  const stage = Guardian.stage[guardian];
  markStrikes(context);
  if (isTakingAim(world, guardian)) markAim(context, guardian);
  const x = tweens.x(guardian);
  const y = tweens.y(guardian);
  if (isHidden(world, guardian)) {
    const sinceMs = context.timeMs - context.actionAtMs[guardian];
    if (look.actions.work && context.actions[guardian] === 'work' && sinceMs < ACTION_MS.work)
      scene.sprites
        .add(look.actions.work, x, y, Depth.standing + y, sinceMs)
        .once()
        .glow(0.92);
    return;
  }
  const isLeaping = Guardian.moveTicks[guardian] > 0 && stage !== Stage.charging;
  const lift = isLeaping
    ? Math.round(
        LEAP_PIXELS * Math.sin((Math.PI * Guardian.moveTicks[guardian]) / Guardian.wholeMoveTicks[guardian]),
      )
    : 0;
  if (isLeaping)
    for (const offset of SHADOW_OFFSETS) scene.sprites.add(MARKS.shadow, x + offset, y, Depth.shadows);
  // A hurt guardian is drawn above the flames that hit it.
  const depth = isLeaping || stage === Stage.dying ? Depth.air : Depth.standing + y;
  addPose(context, guardian, look, x, y - lift, depth)
    .glow(0.95)
    .tint(Colour.none, hidesMiner(context, look, x, y - lift) ? SEE_THROUGH : 1);
  if (stage === Stage.reeling)
    scene.sprites.add(MARKS.stars, x, y - look.height + 6, Depth.air, context.timeMs).glow(1);
  if (look.light) scene.light(look.light, x, y - lift);
}

function hidesMiner(
  { world, tweens }: DescentViewContext,
  { height }: MonsterLook,
  x: number,
  y: number,
): boolean {
  return standingMiners(world).some(
    (miner) =>
      Math.abs(tweens.x(miner) - x) < HALF_WIDTH && tweens.y(miner) <= y && tweens.y(miner) > y - height,
  );
}

function addPose(
  context: DescentViewContext,
  guardian: number,
  look: MonsterLook,
  x: number,
  y: number,
  depth: number,
): SpriteList {
  const { world, timeMs } = context;
  const { sprites } = context.scene;
  const { Guardian } = world.components;
  const { actions, idle } = look;
  const stage = Guardian.stage[guardian];
  // These stages are timed by the world, so that they show rightly after a load or a seek.
  const playOnce = (animation: AnimationRef, ticks: number): SpriteList =>
    sprites
      .add(animation, x, y, depth, ((ticks - Guardian.ticks[guardian]) * 1000) / world.rules.ticksPerSecond)
      .once();
  if (stage === Stage.waiting) return sprites.add(look.sleep, x, y, depth, timeMs);
  if (stage === Stage.entering) return playOnce(actions.appear ?? idle, STAGE_TICKS.entering);
  if (stage === Stage.reeling) return playOnce(actions.hurt ?? idle, STAGE_TICKS.reeling);
  if (stage === Stage.dying) return playOnce(look.death.animation, STAGE_TICKS.dying);
  if (stage === Stage.aiming || stage === Stage.charging || stage === Stage.stuck) {
    const [from, to] = [Guardian.to[guardian], Guardian.target[guardian]];
    const facing = directionOf(xOf(world, to) - xOf(world, from), yOf(world, to) - yOf(world, from));
    return sprites.add(look.walk[facing], x, y, depth, timeMs).flipX(facing === WEST);
  }
  if (Guardian.windUpTicks[guardian] > 0) return sprites.add(actions.warn ?? idle, x, y, depth, timeMs);
  const action = context.actions[guardian];
  const sinceMs = timeMs - context.actionAtMs[guardian];
  if (action === 'strike' && sinceMs < ACTION_MS.strike)
    return sprites.add(actions.strike ?? idle, x, y, depth, sinceMs).once();
  if (stage === Stage.gloating || (action === 'shrug' && sinceMs < ACTION_MS.shrug))
    return sprites.add(actions.shrug ?? idle, x, y, depth, timeMs);
  return sprites.add((isEnraged(world, guardian) && actions.enraged) || idle, x, y, depth, timeMs);
}

function markStrikes(context: DescentViewContext): void {
  const { strikeTicks } = context.world.cells;
  for (let cell = 0; cell < strikeTicks.length; cell++) {
    if (strikeTicks[cell] === 0) continue;
    markDanger(context, cell);
    if (strikeTicks[cell] < URGENT_TICKS && !context.scene.textScreen)
      markDanger(context, cell, 1 - strikeTicks[cell] / URGENT_TICKS);
  }
}

/** Arrows lead from its quarry to the wall behind him, which is framed. They follow him until the charge begins. */
function markAim({ world, scene }: DescentViewContext, guardian: number): void {
  const quarry = quarryOf(world, guardian);
  const direction = chargeDirection(world.tiles, mapOf(world), quarry);
  const wall = wallBeyond(world.tiles, mapOf(world), quarry, direction);
  scene.sprites
    .add(CLUES.clue, pixelX(world, wall), pixelY(world, wall) - WALL_RISE, Depth.air)
    .tint(Colour.pink)
    .glow(1);
  const step = DX[direction] + DY[direction] * world.width;
  for (let cell = quarry - 2 * step; cell !== wall; cell += step) {
    if (cell === quarry || !world.tiles.open[world.cells.tile[cell]]) continue;
    scene.sprites
      .add(AIM_ARROW, pixelX(world, cell), pixelY(world, cell), Depth.marks)
      .turnTo(direction)
      .tint(Colour.pink)
      .glow(1);
  }
}
