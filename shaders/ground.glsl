// Lights the ground, at the game's own resolution, and hides what the miner has not seen.
#include "lib/material.glsl"
#include "lib/shade.glsl"
#include "lib/surface.glsl"

uniform sampler2D u_terrain;
uniform float u_time; // seconds

out vec4 colour;

const vec3 BEAM_COLOUR = vec3(92.0, 70.0, 12.0) / 255.0;
const vec3 FLOOR_SHEEN = vec3(26.0, 18.0, 0.0) / 255.0;
const float WATER_OWN_LIGHT = 0.55;
const float UNKNOWN_DIMNESS = 0.95;

vec4 terrainAt(ivec2 p) {
  bool isOnMap = all(greaterThanEqual(p, ivec2(0))) && all(lessThan(p, ivec2(u_mapSize)));
  return isOnMap ? texelFetch(u_terrain, p, 0) : vec4(material(ROCK_DEEP, p).rgb, ROCK_TOP);
}

// Each pair of rows sways by a pixel.
vec3 rippled(ivec2 p, vec3 still) {
  vec4 swayed = terrainAt(p + ivec2(round(1.2 * sin(u_time * 1.8 + float(p.y >> 1) * 1.1)), 0));
  return isSurface(swayed.a, WATER) ? swayed.rgb : still;
}

vec3 litTerrain(ivec2 p, Light light) {
  vec4 terrain = terrainAt(p);
  if (isSurface(terrain.a, ROCK_TOP)) return shade(terrain.rgb, light, 1.25);
  if (isSurface(terrain.a, FACE)) return shade(terrain.rgb, light, 1.0);
  if (isSurface(terrain.a, DIRT_TOP)) {
    // Orange light on orange dirt looks like biscuit, so the light is pulled towards yellow.
    light.hue = mix(light.hue, vec3(1.0, 1.0, 0.5), 0.55);
    return shade(terrain.rgb, light, 0.88 * (1.0 - u_ambient.r) / 0.62);
  }
  if (isSurface(terrain.a, WATER)) {
    vec3 water = rippled(p, terrain.rgb);
    return mix(shade(water, light, 1.1), water, WATER_OWN_LIGHT);
  }
  return shade(terrain.rgb, light, 1.1) + FLOOR_SHEEN * light.hue * pow(light.level, 3.0);
}

void main() {
  vec2 place = u_frameBox.xy + gl_FragCoord.xy;
  ivec2 p = ivec2(floor(place));
  float dither = checker(p);
  Light light = lightAt(place, dither);
  vec3 lit = litTerrain(p, light) + BEAM_COLOUR * floor(light.beam * 4.0 + 0.7 + 0.15 * dither) / 4.0;

  // The unknown looks like deep rock, and gives way in dithered steps along a ragged line.
  float sight = sightAt(place);
  if (sight < 0.5) {
    float known = smoothstep(0.1, 0.48, sight * (0.75 + 0.6 * noise(place / 7.0)));
    vec3 unknown = shade(material(ROCK_DEEP, p).rgb, Light(vec3(0.0), 0.0, 0.0), 0.0) * UNKNOWN_DIMNESS;
    lit = mix(unknown, lit, max(floor(known * 4.0 + 0.5 + 0.2 * dither) / 4.0, step(0.48, sight)));
  }
  colour = vec4(addBloom(lit, place, 1.0), 1.0);
}
