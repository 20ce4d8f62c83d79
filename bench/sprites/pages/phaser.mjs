// Images, which are Phaser's Sprites without the cost of an animation state each.
import { enter } from '../harness.mjs';
import { COUNT, frameAt } from '../swarm.mjs';
import { startPhaser } from './start-phaser.mjs';

enter(async (swarm) => {
  const { scene, gl, frames, step } = await startPhaser();
  const images = Array.from({ length: COUNT }, () => scene.add.image(0, 0, 'dot', 0).setOrigin(0));
  return {
    gl,
    draw() {
      copySwarm(swarm, images, frames);
      step(swarm.timeMs);
    },
  };
});

function copySwarm({ x, y, phaseMs, timeMs }, images, frames) {
  for (let sprite = 0; sprite < COUNT; sprite++) {
    const image = images[sprite];
    const frame = frames[frameAt(timeMs + phaseMs[sprite])];
    image.x = x[sprite];
    image.y = y[sprite];
    // The frames are all one size, so the size and origin can stay.
    if (image.frame !== frame) image.setFrame(frame, false, false);
  }
}
