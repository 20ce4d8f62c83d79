// `drawTile` from the render callback, with no engine objects, and vectors and tiles made once.
import * as engine from 'littlejsengine';
import { enter } from '../harness.mjs';
import { COUNT, FRAME_COLOURS, frameAt, HEIGHT, WIDTH } from '../swarm.mjs';

const { drawTile, vec2 } = engine;
const SIZE = vec2(1);
const place = vec2();

enter(async (swarm) => {
  let tiles;
  engine.setEngineManualStep(true);
  engine.glSetAntialias(false);
  engine.setCanvasFixedSize(vec2(WIDTH, HEIGHT));
  engine.setCameraScale(1);
  // Its sprites are placed by their middles, and its y runs up.
  engine.setCameraPos(vec2((WIDTH - 1) / 2, -(HEIGHT - 1) / 2));
  const init = () => {
    tiles = FRAME_COLOURS.map((_, index) => engine.tile(index, 1));
  };
  await engine.engineInit(init, undefined, undefined, () => drawSwarm(swarm, tiles), undefined, ['dot.png']);
  return { gl: engine.glContext, draw: () => engine.engineStep() };
});

function drawSwarm({ x, y, phaseMs, timeMs }, tiles) {
  for (let sprite = 0; sprite < COUNT; sprite++) {
    place.x = x[sprite];
    place.y = -y[sprite];
    drawTile(place, SIZE, tiles[frameAt(timeMs + phaseMs[sprite])]);
  }
}
