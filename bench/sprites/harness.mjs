// Runs in each contender's page, and gives the job its handle, `globalThis.contender`.
import { createSwarm, expectedPicture, HEIGHT, moveSwarm, WIDTH } from './swarm.mjs';

const DRAW_CALL = /^draw(Arrays|Elements)/;
let isDrawing = true;

/** With no GPU, rasterising would take nearly all of the run, though none of it is on the measured thread. */
function gateDrawCalls(api) {
  for (const name in api) {
    if (!DRAW_CALL.test(name)) continue;
    const draw = api[name].bind(api);
    api[name] = (first, second, third, fourth, fifth) => {
      if (isDrawing) draw(first, second, third, fourth, fifth);
    };
  }
}

/** Done before any library starts, since one may keep the functions that it finds. */
function gateEveryContext() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    const context = getContext.call(this, kind, options);
    if (context && kind.includes('webgl')) {
      gateDrawCalls(context);
      gateDrawCalls(context.getExtension('ANGLE_instanced_arrays'));
    }
    return context;
  };
}

/** As `expectedPicture` gives it. Each channel is taken as on or off, since our lighting tints a little. */
function readPicture(gl) {
  const bytes = new Uint8Array(WIDTH * HEIGHT * 4);
  gl.readPixels(0, 0, WIDTH, HEIGHT, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
  const channel = (byte) => (bytes[byte] > 0x7f ? 0xff : 0);
  return Int32Array.from({ length: WIDTH * HEIGHT }, (_, pixel) => {
    const start = 4 * ((HEIGHT - 1 - Math.floor(pixel / WIDTH)) * WIDTH + (pixel % WIDTH));
    return (channel(start) << 16) | (channel(start + 1) << 8) | channel(start + 2);
  });
}

/** `setUp(swarm)` resolves to `{ gl, draw }`, where `draw()` shows the swarm as it is now. */
export function enter(setUp, { isSorted = false } = {}) {
  const swarm = createSwarm();
  const onePixel = new Uint8Array(4);
  let gl;
  let draw;

  globalThis.contender = {
    async start() {
      gateEveryContext();
      ({ gl, draw } = await setUp(swarm));
    },

    /** Uploads everything, but leaves the draw calls out. */
    play(frames) {
      isDrawing = false;
      for (let frame = 0; frame < frames; frame++) {
        moveSwarm(swarm);
        draw();
        // Waits for the uploads, so that no frame's work spills into another's time.
        gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, onePixel);
      }
    },

    /** Really draws the next frame, and counts its pixels. */
    drawAndCount() {
      isDrawing = true;
      moveSwarm(swarm);
      draw();
      const picture = readPicture(gl);
      const expected = expectedPicture(swarm, isSorted);
      return {
        lit: picture.filter((colour) => colour !== 0).length,
        wrong: picture.filter((colour, pixel) => colour !== expected[pixel]).length,
      };
    },
  };
}
