// A visit is sent only what it takes to draw. The workshop fetches the files as they were written.

/** A uniform's comment may declare a knob, with its value. Lines keep their numbers, for errors to name. */
const withoutComments = (glsl) =>
  glsl.replace(/.+/g, (line) => (line.includes('uniform ') ? line : line.replace(/\/\/.*/, '')).trim());

const isTrimmed = ({ frame, sourceSize = frame }) => sourceSize.w !== frame.w || sourceSize.h !== frame.h;

/** Aseprite writes a name and three sizes for each frame, where one rectangle is enough. */
function withoutRepeats(json) {
  const { frames, meta, ...rest } = JSON.parse(json);
  const isPlain = Array.isArray(frames) && !frames.some((frame) => frame.rotated || isTrimmed(frame));
  if (!isPlain || !meta?.frameTags?.length || Object.keys(rest).length > 0) return json;
  return JSON.stringify({
    frames: frames.map(({ frame, duration }) => ({ frame, duration })),
    meta: {
      frameTags: meta.frameTags.map(({ direction, ...tag }) =>
        direction === 'forward' ? tag : { ...tag, direction },
      ),
    },
  });
}

export function shrink(path, content) {
  if (path.endsWith('.glsl')) return withoutComments(content);
  return path.startsWith('sprites/') && path.endsWith('.json') ? withoutRepeats(content) : content;
}
