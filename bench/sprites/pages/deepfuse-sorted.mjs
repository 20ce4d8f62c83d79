// Culled and sorted as the game's monsters are. Every sprite is in view, so culling costs time and saves none.
import { Depth } from '../../../src/scene/scene.ts';
import { enter } from '../harness.mjs';
import { COUNT } from '../swarm.mjs';
import { DOT, startDeepfuse } from './start-deepfuse.mjs';

const MARGIN = 32;

function addSprites(scene, { x, y, phaseMs, timeMs }) {
  for (let sprite = 0; sprite < COUNT; sprite++) {
    if (!scene.isNearView(x[sprite], y[sprite], MARGIN)) continue;
    scene.sprites.add(DOT, x[sprite], y[sprite], Depth.standing + y[sprite], timeMs + phaseMs[sprite]);
  }
}

enter((swarm) => startDeepfuse(swarm, addSprites), { isSorted: true });
