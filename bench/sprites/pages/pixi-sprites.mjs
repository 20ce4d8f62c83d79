// Plain Sprites from one sheet, which Pixi batches.
import { Sprite } from 'pixi.js';
import { enter } from '../harness.mjs';
import { COUNT, frameAt } from '../swarm.mjs';
import { startPixi } from './start-pixi.mjs';

enter(async (swarm) => {
  const { app, textures } = await startPixi();
  const sprites = Array.from({ length: COUNT }, () => app.stage.addChild(new Sprite(textures[0])));
  return {
    gl: app.renderer.gl,
    draw() {
      copySwarm(swarm, sprites, textures);
      app.render();
    },
  };
});

function copySwarm({ x, y, phaseMs, timeMs }, sprites, textures) {
  for (let sprite = 0; sprite < COUNT; sprite++) {
    sprites[sprite].position.set(x[sprite], y[sprite]);
    sprites[sprite].texture = textures[frameAt(timeMs + phaseMs[sprite])];
  }
}
