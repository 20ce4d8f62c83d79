// How light, fog and bloom fall on a colour. The ground and the sprites share it.
#include "lib/noise.glsl"

uniform sampler2D u_light;
uniform sampler2D u_bloom;
uniform sampler2D u_fog;
uniform vec4 u_frameBox; // the part of the world that u_light and u_bloom cover: corner, size
uniform vec2 u_mapSize;
uniform vec3 u_ambient;
uniform bool u_hasBloom;
uniform bool u_hasFog;

uniform int lightBands;      // 1 to 32 = 8, the steps between dark and bright
uniform float lightStrength; // 0 to 4 = 1.35
uniform float bloomStrength; // 0 to 4 = 0.8, the halo round fire and gems

const float LIGHT_RANGE = 3.0; // light.glsl divides by the same
const vec3 NIGHT_LIFT = vec3(1.0, 2.0, 10.0) / 255.0;

struct Light {
  vec3 hue;
  float level; // 0 to 1, in bands
  float beam;
};

vec2 inFrame(vec2 worldPixel) {
  return (worldPixel - u_frameBox.xy) / u_frameBox.zw;
}

// Scaling by the brightest channel keeps the hue where lights pile up; clamping would turn it grey-green.
Light lightAt(vec2 worldPixel, float dither) {
  vec4 sum = texture(u_light, inFrame(worldPixel));
  float peak = max(max(sum.r, sum.g), max(sum.b, 0.001));
  float level = 1.0 - exp(-lightStrength * LIGHT_RANGE * peak);
  float bands = float(lightBands);
  return Light(sum.rgb / peak, floor(level * bands + 0.5 + 0.05 * dither) / bands, sum.a);
}

vec3 shade(vec3 colour, Light light, float gain) {
  return colour * (u_ambient + light.hue * light.level * gain) + NIGHT_LIFT * (1.0 - light.level);
}

// 0 where the miner has never seen, 0.5 where he remembers, and 1 where he sees now.
float sightAt(vec2 worldPixel) {
  return u_hasFog ? texture(u_fog, (worldPixel + vec2(0.0, 2.0)) / u_mapSize).r : 1.0;
}

// A screen blend, which brightens without burning out.
vec3 addBloom(vec3 colour, vec2 worldPixel, float amount) {
  vec3 bloom = u_hasBloom ? texture(u_bloom, inFrame(worldPixel)).rgb : vec3(0.0);
  return colour + bloom * amount * bloomStrength * (1.0 - min(colour, 1.0));
}
