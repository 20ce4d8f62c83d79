// A ParticleContainer that uploads only what changes, and is told its bounds.
import { Particle, ParticleContainer, Rectangle } from 'pixi.js';
import { enter } from '../harness.mjs';
import { COUNT, frameAt, HEIGHT, WIDTH } from '../swarm.mjs';
import { startPixi } from './start-pixi.mjs';

enter(async (swarm) => {
  const { app, textures } = await startPixi();
  const container = new ParticleContainer({
    texture: textures[0],
    boundsArea: new Rectangle(0, 0, WIDTH, HEIGHT),
    dynamicProperties: { position: true, uvs: true, vertex: false, rotation: false, color: false },
  });
  const particles = Array.from({ length: COUNT }, () => container.addParticle(new Particle(textures[0])));
  app.stage.addChild(container);
  return {
    gl: app.renderer.gl,
    draw() {
      copySwarm(swarm, particles, textures);
      app.render();
    },
  };
});

function copySwarm({ x, y, phaseMs, timeMs }, particles, textures) {
  for (let sprite = 0; sprite < COUNT; sprite++) {
    const particle = particles[sprite];
    particle.x = x[sprite];
    particle.y = y[sprite];
    particle.texture = textures[frameAt(timeMs + phaseMs[sprite])];
  }
}
