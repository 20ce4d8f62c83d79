import { NO_ENTITY } from '../../ecs/entities.ts';
import type { Rules } from '../../engine/mode.ts';
import type { FuseWorld } from '../../systems/burn-fuses.ts';
import { type AnimationRef, defineAnimations } from '../animation-ref.ts';
import { Depth, type LightStyle } from '../scene.ts';
import { playVaried, shakeScreen, type ViewContext } from '../view-context.ts';
import { BOMB_SOUNDS } from './bomb-sounds.ts';
import { MARKS, PARTICLES } from './common-effects.ts';

type BombViewContext = ViewContext<FuseWorld & { readonly rules: Rules }>;

export const BOMBS = defineAnimations('items/bomb', ['lit', 'urgent'], '●');
const SPARK_LIGHT: LightStyle = { colour: 0xff8c1a, radius: 34, strength: 0.9 };
const URGENT_SECONDS = 0.6;
const HISSES_A_SECOND = 5;
/** A blast this soon after another throws less, since the sparks of a whole chain would be a flickering sheet. */
const CHAIN_MS = 300;
const DEBRIS = { alone: { sparks: 22, smoke: 4 }, inChain: { sparks: 7, smoke: 2 } };

/** Every kind of bomb flashes the same way just before it goes off. */
export function drawBomb(
  { world, scene, tweens, timeMs }: BombViewContext,
  bomb: number,
  animation: AnimationRef = BOMBS.lit,
  height = 0,
  urgentAnimation: AnimationRef = BOMBS.urgent,
): void {
  const x = tweens.x(bomb);
  const y = tweens.y(bomb);
  if (!scene.isNearView(x, y, SPARK_LIGHT.radius)) return;
  const isUrgent = world.components.Fuse.ticks[bomb] < URGENT_SECONDS * world.rules.ticksPerSecond;
  const depth = height > 0 ? Depth.air : Depth.standing + y - 1;
  scene.sprites.add(MARKS.shadow, x, y, Depth.shadows);
  const sprite = scene.sprites
    .add(isUrgent ? urgentAnimation : animation, x, y - height, depth, timeMs)
    .glow(0.95, 0.12);
  if (isUrgent && scene.preferences.reducesFlashes) sprite.frame(0);
  scene.light(SPARK_LIGHT, x, y);
}

/** Call once a tick. One hiss stands for every fuse, and comes from the shortest. */
export function hissFuses(context: BombViewContext): void {
  const { world, tweens } = context;
  const { Fuse } = world.components;
  if (world.state.tick % (world.rules.ticksPerSecond / HISSES_A_SECOND) !== 0) return;
  let shortest = NO_ENTITY;
  for (const bomb of world.entities.inIdOrder(Fuse)) {
    if (shortest === NO_ENTITY || Fuse.ticks[bomb] < Fuse.ticks[shortest]) shortest = bomb;
  }
  if (shortest !== NO_ENTITY) context.scene.playAt(BOMB_SOUNDS.fuse, tweens.x(shortest), tweens.y(shortest));
}

export function explode(context: ViewContext, x: number, y: number, shakePixels = 3.5): void {
  playVaried(context, BOMB_SOUNDS.blast, x, y);
  const isInChain = context.scene.timeMs - context.scene.lastBlast.timeMs < CHAIN_MS;
  const debris = isInChain ? DEBRIS.inChain : DEBRIS.alone;
  context.particles.emit(PARTICLES.spark, x, y, debris.sparks);
  context.particles.emit(PARTICLES.smoke, x, y, debris.smoke);
  shakeScreen(context, shakePixels);
  Object.assign(context.scene.lastBlast, { x, y, timeMs: context.scene.timeMs });
}
