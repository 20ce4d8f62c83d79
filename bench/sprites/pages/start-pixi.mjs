import { Application, Assets, Rectangle, Texture } from 'pixi.js';
import { FRAME_COLOURS, HEIGHT, WIDTH } from '../swarm.mjs';

/** An application that draws only when asked, and the sheet's frames, which share one source. */
export async function startPixi() {
  const app = new Application();
  await app.init({ width: WIDTH, height: HEIGHT, preference: 'webgl', antialias: false, autoStart: false });
  document.body.append(app.canvas);
  app.stage.eventMode = 'none';
  const { source } = await Assets.load({ src: 'dot.png', data: { scaleMode: 'nearest' } });
  const textures = FRAME_COLOURS.map((_, x) => new Texture({ source, frame: new Rectangle(x, 0, 1, 1) }));
  return { app, textures };
}
