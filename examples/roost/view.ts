// Roost's view turns keys into the input word, and the world into sprites. It never writes the world.
import { type AnimationRef, defineAnimation, defineAnimations } from '../../src/scene/animation-ref.ts';
import { PARTICLES } from '../../src/scene/effects/common-effects.ts';
import { Depth, type Scene } from '../../src/scene/scene.ts';
import { GOLD_HEADING } from '../../src/scene/text/text.ts';
import { TILE_PIXELS } from '../../src/scene/tile-layer.ts';
import type { View } from '../../src/scene/view.ts';
import { beginFrame, createViewContext } from '../../src/scene/view-context.ts';
import { steer } from '../../src/systems/steering.ts';
import { awakeBats, gems, miners, type RoostWorld, sleepers } from './sim.ts';

const FLOOR = defineAnimation('terrain/loam', 'floor');
const GEM = defineAnimation('items/gem', 'blue', '$');
const MINER = defineAnimation('actors/miner', 'walk-down', '@');
export const BAT = defineAnimations('actors/bat', ['sleep', 'walk-down'], 'b');

export function createView(world: RoostWorld, scene: Scene): View {
  const context = createViewContext(world, scene);
  const { tweens, particles, camera } = context;
  const { state, rules, components } = world;
  const [width, height] = [world.width * TILE_PIXELS, world.height * TILE_PIXELS];
  const hearts = () => components.Health.hearts[miners(world)[0]];
  const secondsLeft = () => Math.ceil((rules.timeoutTicks - state.tick) / rules.ticksPerSecond);
  const status = () => `Gems ${state.gems}   Hearts ${hearts()}   Time ${secondsLeft()}`;
  const drawEntity = (eid: number, animation: AnimationRef) =>
    scene.sprites.add(animation, tweens.x(eid), tweens.y(eid), Depth.standing, context.timeMs);
  return {
    input: ({ dx, dy }) => steer(dx, dy),
    beforeTick: () => tweens.remember(),
    react({ kind, entity }) {
      const style = kind === 'bitten' ? PARTICLES.goo : PARTICLES.shard;
      particles.emit(style, tweens.lastX(entity), tweens.lastY(entity), 8);
    },
    draw(frame) {
      particles.draw(scene, beginFrame(context, frame));
      camera.fix(scene, (width - scene.width) >> 1, (height - scene.height) >> 1, false);
      scene.ambient = 0xffffff;
      scene.sprites.add(FLOOR, 0, 0).fill(width, height);
      for (const gem of gems(world)) drawEntity(gem, GEM);
      for (const bat of sleepers(world)) drawEntity(bat, BAT.sleep);
      for (const bat of awakeBats(world)) drawEntity(bat, BAT['walk-down']);
      for (const miner of miners(world)) drawEntity(miner, MINER);
      scene.text(status(), GOLD_HEADING, scene.width >> 1, 8, 'centre');
    },
    status,
    summary: () => ({ headline: hearts() > 0 ? 'You lasted the minute' : 'Bitten', reason: '', figures: [] }),
  };
}
