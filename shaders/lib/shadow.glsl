// How much wall a ray of light crosses. For still lights, src/renderer/shadow-cache.ts keeps the answers.
#include "lib/surface.glsl"

uniform sampler2D u_terrain;
uniform vec2 u_mapSize;

const int SHADOW_STEPS = 14;
const float SLOT_TEXELS = 80.0; // a light's square in the cache; each texel is two of the game's pixels wide
const float SLOTS_ACROSS = 8.0;

float surfaceAt(vec2 worldPixel) {
  return texture(u_terrain, worldPixel / u_mapSize).a;
}

// In pixels, rounded to what the cache can hold.
float wallBetween(vec2 from, vec2 to) {
  float crossed = 0.0;
  for (int step = 0; step < SHADOW_STEPS; step++) {
    crossed += smoothstep(FACE, DIRT_TOP, surfaceAt(mix(from, to, (float(step) + 0.5) / float(SHADOW_STEPS))));
  }
  return round(crossed * distance(from, to) / float(SHADOW_STEPS) * 256.0) / 256.0;
}

// The world's pixel at the corner of a light's square.
vec2 slotCorner(vec2 light) {
  return 2.0 * floor(light / 2.0) - SLOT_TEXELS;
}
