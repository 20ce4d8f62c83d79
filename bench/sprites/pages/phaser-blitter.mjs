// A Blitter, Phaser's quicker way for sprites that need no depth, scale or rotation.
import { enter } from '../harness.mjs';
import { COUNT, frameAt } from '../swarm.mjs';
import { startPhaser } from './start-phaser.mjs';

enter(async (swarm) => {
  const { scene, gl, frames, step } = await startPhaser();
  const blitter = scene.add.blitter(0, 0, 'dot');
  const bobs = Array.from({ length: COUNT }, () => blitter.create(0, 0, frames[0]));
  return {
    gl,
    draw() {
      copySwarm(swarm, bobs, frames);
      step(swarm.timeMs);
    },
  };
});

function copySwarm({ x, y, phaseMs, timeMs }, bobs, frames) {
  for (let sprite = 0; sprite < COUNT; sprite++) {
    const bob = bobs[sprite];
    const frame = frames[frameAt(timeMs + phaseMs[sprite])];
    bob.x = x[sprite];
    bob.y = y[sprite];
    if (bob.frame !== frame) bob.setFrame(frame);
  }
}
