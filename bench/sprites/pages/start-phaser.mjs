import { Game, WEBGL } from 'phaser';
import { FRAME_COLOURS, HEIGHT, TICK_MS, WIDTH } from '../swarm.mjs';

/** A game whose own loop is stopped, so that `step` runs each frame, with its scene and the sheet's frames. */
export async function startPhaser() {
  const scene = await new Promise((resolve) => {
    new Game({
      type: WEBGL,
      width: WIDTH,
      height: HEIGHT,
      banner: false,
      audio: { noAudio: true },
      render: { antialias: false, antialiasGL: false },
      scene: {
        preload() {
          this.load.spritesheet('dot', 'dot.png', { frameWidth: 1, frameHeight: 1 });
        },
        create() {
          resolve(this);
        },
      },
    });
  });
  const { game } = scene;
  game.loop.stop();
  return {
    scene,
    gl: game.renderer.gl,
    frames: FRAME_COLOURS.map((_, index) => scene.textures.getFrame('dot', index)),
    step: (timeMs) => game.step(timeMs, TICK_MS),
  };
}
