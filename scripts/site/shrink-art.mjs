// A visit is sent only what it takes to draw. The workshop fetches the files as they were written.
import { EFFECTS_FOLDER } from '../../src/assets/asset-bundle.ts';

/** Every line keeps its number, for the errors of a shader that includes this one. */
const withoutComments = (glsl) => glsl.replace(/[ \t]*\/\/.*|^[ \t]+/gm, '');

const isTrimmed = ({ frame, sourceSize = frame }) => sourceSize.w !== frame.w || sourceSize.h !== frame.h;

/** Aseprite writes a name and three sizes for each frame, where one rectangle is enough. */
function withoutRepeats(json) {
  const { frames, meta, ...rest } = JSON.parse(json);
  const isPlain = Array.isArray(frames) && !frames.some((frame) => frame.rotated || isTrimmed(frame));
  if (!isPlain || !meta?.frameTags?.length || Object.keys(rest).length > 0) return json;
  return JSON.stringify({
    frames: frames.map(({ frame, duration }) => ({ frame, duration })),
    meta: { frameTags: meta.frameTags },
  });
}

/** An effect's comments declare its sliders, so it is left as it is. */
export function shrink(path, content) {
  if (path.endsWith('.glsl') && !path.startsWith(EFFECTS_FOLDER)) return withoutComments(content);
  return path.startsWith('sprites/') && path.endsWith('.json') ? withoutRepeats(content) : content;
}
