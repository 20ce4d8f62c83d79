// One depth for all, so there is nothing to sort.
import { enter } from '../harness.mjs';
import { COUNT } from '../swarm.mjs';
import { DOT, startDeepfuse } from './start-deepfuse.mjs';

function addSprites({ sprites }, { x, y, phaseMs, timeMs }) {
  for (let sprite = 0; sprite < COUNT; sprite++) {
    sprites.add(DOT, x[sprite], y[sprite], 0, timeMs + phaseMs[sprite]);
  }
}

enter((swarm) => startDeepfuse(swarm, addSprites));
