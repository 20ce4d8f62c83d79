// The one simulation that every contender draws, and the picture that it should make.
import { createRandom, randomBelow, randomBetween } from '../../src/core/random.ts';

export const COUNT = 100_000;
export const WIDTH = 480;
export const HEIGHT = 270;
export const TICK_MS = 16;
/** A power of two, so that picking a frame costs a peer next to nothing. */
export const FRAME_MS = 128;
/** The sheet is one row of one-pixel frames, which lets the check tell every sprite's place and frame. */
export const FRAME_COLOURS = [0xff0000, 0x00ff00, 0x0000ff, 0xffffff];
/** Places lie midway between these steps, so that no rasteriser has a tie to break. */
const STEPS_A_PIXEL = 8;

export function createSwarm() {
  const random = createRandom('sprites');
  const column = (Type, pick) => Type.from({ length: COUNT }, pick);
  const place = (pixels) => (randomBelow(random, (pixels - 1) * STEPS_A_PIXEL) + 0.5) / STEPS_A_PIXEL;
  const speed = () => randomBetween(random, -STEPS_A_PIXEL, STEPS_A_PIXEL) / STEPS_A_PIXEL;
  return {
    x: column(Float32Array, () => place(WIDTH)),
    y: column(Float32Array, () => place(HEIGHT)),
    speedX: column(Float32Array, speed),
    speedY: column(Float32Array, speed),
    phaseMs: column(Int32Array, () => randomBelow(random, FRAME_MS * FRAME_COLOURS.length)),
    timeMs: 0,
  };
}

function bounce(places, speeds, most) {
  for (let sprite = 0; sprite < COUNT; sprite++) {
    const next = places[sprite] + speeds[sprite];
    if (next < 0 || next > most) speeds[sprite] = -speeds[sprite];
    else places[sprite] = next;
  }
}

export function moveSwarm(swarm) {
  bounce(swarm.x, swarm.speedX, WIDTH - 1);
  bounce(swarm.y, swarm.speedY, HEIGHT - 1);
  swarm.timeMs += TICK_MS;
}

export function frameAt(timeMs) {
  return (timeMs / FRAME_MS) & (FRAME_COLOURS.length - 1);
}

/** Each pixel as 0xRRGGBB, row by row from the top. */
export function expectedPicture({ x, y, phaseMs, timeMs }, isSorted) {
  const order = [...x.keys()];
  if (isSorted) order.sort((a, b) => Math.floor(y[a]) - Math.floor(y[b]));
  const picture = new Int32Array(WIDTH * HEIGHT);
  for (const sprite of order) {
    const pixel = Math.round(y[sprite]) * WIDTH + Math.round(x[sprite]);
    picture[pixel] = FRAME_COLOURS[frameAt(timeMs + phaseMs[sprite])];
  }
  return picture;
}
