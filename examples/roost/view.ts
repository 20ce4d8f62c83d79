// Roost's view turns keys into the input word, and the world into sprites. It never writes the world.

import { type AnimationRef, defineAnimation, defineAnimations } from '../../src/scene/animation-ref.ts';
import { PARTICLES } from '../../src/scene/effects/common-effects.ts';
import { Depth, type Scene } from '../../src/scene/scene.ts';
import { GOLD_HEADING } from '../../src/scene/text/text.ts';
import { TILE_PIXELS } from '../../src/scene/tile-layer.ts';
import type { View } from '../../src/scene/view.ts';
import { beginFrame, createViewContext, shakeScreen } from '../../src/scene/view-context.ts';
import { steer } from '../../src/systems/steering.ts';
import { awakeBats, gems, miners, type RoostWorld, sleepers } from './sim.ts';

const FLOOR = defineAnimation('terrain/loam', 'floor');
const GEM = defineAnimation('items/gem', 'blue', '$');
const MINER = defineAnimations('actors/miner', ['idle-down', 'walk-side'], '@');
export const BAT = defineAnimations('actors/bat', ['sleep', 'walk-down'], 'b');

export function createView(world: RoostWorld, scene: Scene): View {
  const context = createViewContext(world, scene);
  const { tweens, particles, camera } = context;
  const { state, rules } = world;
  const { Health, Velocity } = world.components;
  const [width, height] = [world.width * TILE_PIXELS, world.height * TILE_PIXELS];
  const secondsLeft = () => Math.ceil((rules.timeoutTicks - state.tick) / rules.ticksPerSecond);
  const status = () =>
    `Gems ${state.gems}   Hearts ${Health.hearts[miners(world)[0]]}   Time ${secondsLeft()}`;

  function drawBody(eid: number, animation: AnimationRef): void {
    const [x, y] = [tweens.x(eid), tweens.y(eid)];
    scene.sprites.add(animation, x, y, Depth.standing + y, context.timeMs).flipX(Velocity.x[eid] < 0);
  }

  return {
    input: ({ dx, dy }) => steer(dx, dy),
    beforeTick: () => tweens.remember(),
    react({ kind, entity }) {
      const style = kind === 'bitten' ? PARTICLES.goo : PARTICLES.shard;
      particles.emit(style, tweens.lastX(entity), tweens.lastY(entity), 8);
      if (kind === 'bitten') shakeScreen(context, 4);
    },
    draw(frame) {
      particles.draw(scene, beginFrame(context, frame));
      camera.follow(0, 0, frame.elapsedMs);
      camera.fix(scene, (width - scene.width) >> 1, (height - scene.height) >> 1, frame.shakes);
      scene.ambient = 0xffffff;
      scene.sprites.add(FLOOR, 0, 0).fill(width, height);
      for (const gem of gems(world)) drawBody(gem, GEM);
      for (const bat of sleepers(world)) drawBody(bat, BAT.sleep);
      for (const bat of awakeBats(world)) drawBody(bat, BAT['walk-down']);
      for (const eid of miners(world)) drawBody(eid, MINER[tweens.hasMoved(eid) ? 'walk-side' : 'idle-down']);
      scene.text(status(), GOLD_HEADING, scene.width >> 1, 8, 'centre');
    },
    status,
    summary: () => ({
      headline: secondsLeft() > 0 ? 'Bitten' : 'You lasted the minute',
      reason: '',
      figures: [],
    }),
  };
}
