// Makes a quad of each sprite, and picks its frame. The layout is that of src/scene/sprite-list.ts.
#include "lib/sheet.glsl"

layout(location = 0) in vec3 a_placeAndTime;
layout(location = 1) in uvec2 a_lookAndFlags;
layout(location = 2) in vec4 a_tint; // blue, green, red, opacity
layout(location = 3) in uvec2 a_fillSize;
layout(location = 4) in vec2 a_glow;
layout(location = 5) in vec4 a_clipBox; // left, top, right, bottom; all 0 for a sprite that is whole

uniform vec2 u_origin;     // the target's top left corner, in its own pixels from the world's
uniform float u_scale;     // target pixels to a game pixel
uniform vec2 u_clipScale;  // from target pixels to clip space
uniform bool u_onlyBloom;

out vec2 v_framePixel;
out vec2 v_worldPixel;
flat out ivec4 v_frameBox;
flat out vec4 v_tint;
flat out vec2 v_glow;

const uint FLIP_X = 1u;
const uint FLIP_Y = 2u;
const uint TRANSPOSE = 4u;
const uint ONCE = 8u;
const uint STILL = 16u;
const uint FROM_CORNER = 32u;
const uint DETAIL_SHIFT = 6u; // two bits: texels to a game pixel, less one
const float CELL_PIXELS = 16.0; // a clip box's bytes count cells of the target

bool has(uint flag) {
  return (a_lookAndFlags.y & flag) != 0u;
}

void main() {
  if (u_onlyBloom && a_glow.y == 0.0) {
    gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
    return;
  }
  int look = int(a_lookAndFlags.x);
  float time = a_placeAndTime.z;
  int index = has(STILL) ? min(int(time), lookTexel(look).y - 1) : frameIndexAt(look, time, !has(ONCE));
  Frame frame = frameOf(look, index);

  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
  v_framePixel = corner * (a_fillSize.x == 0u ? vec2(frame.size) : vec2(a_fillSize));
  vec2 offset = v_framePixel + vec2(frame.trim - (has(FROM_CORNER) ? ivec2(0) : frame.fullSize / 2));
  float detail = float(1u + ((a_lookAndFlags.y >> DETAIL_SHIFT) & 3u));
  offset /= detail;
  if (has(FLIP_X)) offset.x = -offset.x;
  if (has(FLIP_Y)) offset.y = -offset.y;
  if (has(TRANSPOSE)) offset = offset.yx;

  // Snapping to the target's pixels, not the game's, keeps the art crisp and its motion smooth.
  vec2 place = floor(a_placeAndTime.xy * u_scale + 0.5);
  // On a shrunken canvas the scale may be 1.5 or so. Snapping would then open gaps between sprites that touch,
  // and the nudge keeps their edges off the middles of pixels.
  if (u_scale > 1.0 && fract(u_scale) > 0.0) place = a_placeAndTime.xy * u_scale + 0.0625;
  vec2 targetPixel = place + offset * u_scale - u_origin;
  if (a_clipBox.z > 0.0) {
    // Moves the corner into the box, and by as much across the frame.
    vec4 box = round(a_clipBox * 255.0) * CELL_PIXELS;
    vec2 inside = clamp(targetPixel, box.xy, box.zw);
    vec2 cut = (inside - targetPixel) / u_scale;
    targetPixel = inside;
    offset += cut;
    if (has(TRANSPOSE)) cut = cut.yx;
    v_framePixel += cut * detail * vec2(has(FLIP_X) ? -1.0 : 1.0, has(FLIP_Y) ? -1.0 : 1.0);
  }
  gl_Position = vec4(targetPixel * u_clipScale - sign(u_clipScale), 0.0, 1.0);
  v_worldPixel = a_placeAndTime.xy + offset;
  v_frameBox = ivec4(frame.corner, frame.size);
  v_tint = a_tint.bgra;
  v_glow = a_glow;
}
