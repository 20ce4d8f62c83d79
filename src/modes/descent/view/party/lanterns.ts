// What a party adds to the floor: each miner's badge, and the lantern that a fallen one plays on as.

import { NO_CELL } from '../../../../grid/grid.ts';
import { defineAnimations } from '../../../../scene/animation-ref.ts';
import { MARKS } from '../../../../scene/effects/common-effects.ts';
import { Depth, type LightStyle } from '../../../../scene/scene.ts';
import type { SpriteList } from '../../../../scene/sprite-list.ts';
import { pixelX, pixelY } from '../../../../scene/tile-layer.ts';
import { numberUnderfoot } from '../../sim/mechanics/miner.ts';
import type { DescentWorld } from '../../sim/world.ts';
import { WALL_RISE } from '../floor/terrain.ts';
import { type DescentViewContext, isLantern, seatOf } from '../view-context.ts';
import { BADGE_LIFT, BADGES } from './seats.ts';

export const LANTERN = defineAnimations('items/party', ['lantern', 'bell', 'mark', 'pip-lit', 'pip-dark']);
/** Unlike a helmet's lamp it is warm and small, so that it shows over rock too. */
const GLOW: LightStyle = { colour: 0xffbd38, radius: 40, strength: 0.7 };
const HOVER = { lift: 6, bob: 1.5 };
const PIP_PITCH = 4;

/** On a number it would hide a cell that he must count, so there it is left out. */
export function drawBadge({ world, scene }: DescentViewContext, miner: number, x: number, y: number): void {
  if (!scene.textScreen && !isLantern(world, miner) && numberUnderfoot(world, miner) > 0) return;
  scene.sprites.add(BADGES[seatOf(world, miner)], x, y - BADGE_LIFT, Depth.air).glow(1);
}

/** One for each defusal that it takes to bring him back. Those that are done are lit. */
export function drawPips(
  list: SpriteList,
  world: DescentWorld,
  miner: number,
  x: number,
  y: number,
  depth = 0,
): void {
  const all = world.rules.revivingDefusals;
  const done = all - world.components.Lantern.defusalsLeft[miner];
  for (let pip = 0; pip < all; pip++)
    list
      .add(LANTERN[pip < done ? 'pip-lit' : 'pip-dark'], x + (pip - (all - 1) / 2) * PIP_PITCH, y, depth)
      .glow(1);
}

export function drawLantern(
  { world, scene, timeMs }: DescentViewContext,
  miner: number,
  x: number,
  y: number,
): void {
  const { sprites, textScreen, preferences } = scene;
  const bob = preferences.reducesMotion ? 0 : Math.round(HOVER.bob * Math.sin(timeMs * 0.004));
  sprites.add(MARKS['shadow-small'], x, y + 1, Depth.shadows);
  sprites.add(LANTERN.lantern, x, textScreen ? y : y - HOVER.lift + bob, Depth.air, timeMs).glow(1, 0.35);
  scene.light(GLOW, x, y);
  drawPips(sprites, world, miner, x, y + 5, Depth.air);

  const cell = world.components.Lantern.markedCell[miner];
  if (cell === NO_CELL) return;
  const rise = world.tiles.opaque[world.cells.tile[cell]] ? WALL_RISE : 0;
  sprites.add(LANTERN.mark, pixelX(world, cell), pixelY(world, cell) - rise, Depth.air, timeMs).glow(1, 0.5);
}
