// Adds up the lights, with the shadows of walls, at half the game's resolution. Beams go in the alpha channel.
#include "lib/shadow.glsl"
#include "lib/surface.glsl"

uniform sampler2D u_shadows;

in vec2 v_worldPixel;
flat in vec4 v_shape; // x, y, radius; then the angle of a beam, or the slot in u_shadows of a round light
flat in vec4 v_colour;
out vec4 colour;

uniform float floorSoak; // 1 to 200 = 12, the pixels of wall that dim a light to about a third
uniform float wallSoak;  // 1 to 200 = 60, the same for light on the walls themselves
uniform float beamWidth; // 0 to 1.5 = 0.42, in radians

const float LIGHT_RANGE = 3.0; // lib/shade.glsl multiplies by the same
const float WALL_REACH = 1.15;
const float BEAM_CORE = 0.643; // the share of a beam's width that is at full strength

float cachedWall(vec2 pixel, float slot) {
  vec2 corner = SLOT_TEXELS * vec2(mod(slot, SLOTS_ACROSS), floor(slot / SLOTS_ACROSS));
  vec2 texel = corner + (pixel - slotCorner(v_shape.xy)) / 2.0;
  vec2 wall = round(texture(u_shadows, texel / (SLOTS_ACROSS * SLOT_TEXELS)).rg * 255.0);
  return wall.x + wall.y / 256.0;
}

void main() {
  vec2 ray = v_worldPixel - v_shape.xy;
  float surface = surfaceAt(v_worldPixel);
  float away = length(ray) / v_shape.z;
  bool isBeam = v_colour.a > 0.0;

  float spread = acos(clamp(dot(ray, vec2(cos(v_shape.w), sin(v_shape.w))) / max(length(ray), 0.01), -1.0, 1.0));
  if (!isBeam && isWallTop(surface)) away /= WALL_REACH;
  bool isReached = away <= 1.0 && !(isBeam && spread > beamWidth);
  if (!isReached) discard;

  // The middle of this pixel, exactly as shadow.glsl has it.
  vec2 pixel = 2.0 * floor(v_worldPixel / 2.0) + 1.0;
  float wall = 0.0;
  bool hasWalls = textureSize(u_terrain, 0).x > 1;
  if (!isBeam && v_shape.w >= 0.0) wall = cachedWall(pixel, v_shape.w);
  // A software renderer goes on after a `discard`, and would trace the whole quad.
  else if (hasWalls && isReached) wall = wallBetween(v_shape.xy, pixel);
  float shadow = exp(-wall / (!isBeam && surface > 0.3 ? wallSoak : floorSoak));

  float falloff = (1.0 - away * away) * (1.0 - away * away);
  if (isBeam) colour = vec4(0.0, 0.0, 0.0, (1.0 - away) * (spread < BEAM_CORE * beamWidth ? 1.0 : 0.55) * shadow);
  else colour = vec4(v_colour.rgb * falloff * shadow / LIGHT_RANGE, 0.0);
}
