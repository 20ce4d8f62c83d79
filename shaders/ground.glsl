// Lights the ground, at the game's own resolution, and hides what the miner has not seen.
#include "lib/material.glsl"
#include "lib/shade.glsl"
#include "lib/surface.glsl"

uniform sampler2D u_terrain;
uniform float u_time; // seconds

out vec4 colour;

uniform vec3 beamColour;  // #5c460c, of the helmet lamp
uniform vec3 floorSheen;  // #1a1200, where the light is brightest
uniform float waterSway;  // 0 to 6 = 1.2, in pixels
uniform float lavaSpeed;  // 0 to 30 = 3, in pixels a second

const float WATER_OWN_LIGHT = 0.55;
const float PIT_OWN_LIGHT = 0.6;
const vec3 ICE_HAZE = vec3(0.7, 0.84, 0.94);
const vec3 ICE_IN_DARK = vec3(0.56, 0.58, 0.67);
const vec3 ICE_GAIN = vec3(0.3, 0.24, 0.19);
const vec3 LAVA_TINT = vec3(0.9, 0.85, 0.72); // keeps it duller than fire and monsters
const float UNKNOWN_DIMNESS = 0.95;

// Each pair of rows sways.
vec3 rippled(ivec2 p, vec3 still) {
  vec4 swayed = texelFetch(u_terrain, p + ivec2(round(waterSway * sin(u_time * 1.8 + float(p.y >> 1) * 1.1)), 0), 0);
  return mix(still, swayed.rgb, float(isSurface(swayed.a, WATER)));
}

// The picture creeps south, and is kneaded as it goes.
vec3 flowingLava(ivec2 p) {
  vec2 knead = 1.8 * sin(vec2(p.yx) * vec2(0.21, 0.17) + u_time * vec2(0.9, 0.7));
  return material(LAVA_PAINT, p + ivec2(floor(knead - vec2(0.0, mod(u_time * lavaSpeed, 4096.0))))).rgb;
}

// 1 or 0. A software renderer runs both sides of every `if`, and pays for the `if` too, so surfaces are told apart
// by mixing. An `if` is kept only where it saves reading a texture.
float is(vec4 terrain, float surface) {
  return float(isSurface(terrain.a, surface));
}

vec3 litTerrain(ivec2 p, vec4 terrain, Light light) {
  vec3 paint = terrain.rgb;
  if (isSurface(terrain.a, WATER)) paint = rippled(p, paint);
  if (isSurface(terrain.a, LAVA)) paint = flowingLava(p);

  float gain = mix(1.1, 1.25, is(terrain, ROCK_TOP));
  gain = mix(gain, 1.0, is(terrain, FACE));
  gain = mix(gain, 0.88 * (1.0 - u_ambient.r) / 0.62, is(terrain, DIRT_TOP));
  // Orange light on orange dirt looks like biscuit, so the light is pulled towards yellow.
  light.hue = mix(light.hue, vec3(1.0, 1.0, 0.5), 0.55 * is(terrain, DIRT_TOP));
  float ownLight = WATER_OWN_LIGHT * is(terrain, WATER) + PIT_OWN_LIGHT * is(terrain, PIT);
  vec3 sheen = floorSheen * light.hue * (light.level * light.level * light.level * is(terrain, FLOOR));
  vec3 lit = mix(shade(paint, light, gain), paint, ownLight) + sheen;

  // Lamplight would turn ice green, and brighter than the monsters on it.
  lit = mix(lit, mix(paint, ICE_HAZE, 0.25) * (ICE_IN_DARK + ICE_GAIN * light.level), is(terrain, ICE));
  return mix(lit, LAVA_TINT * paint, is(terrain, LAVA) + is(terrain, EMBER));
}

void main() {
  vec2 place = u_frameBox.xy + gl_FragCoord.xy;
  ivec2 p = ivec2(floor(place));
  float dither = checker(p);
  float sight = sightAt(place);
  bool isOnMap = place == clamp(place, vec2(0.0), u_mapSize);

  // Off the map, and in the unknown, lies deep rock.
  vec4 rock = vec4(0.0, 0.0, 0.0, ROCK_TOP);
  if (sight < 0.5 || !isOnMap) rock.rgb = material(ROCK_DEEP, p).rgb;
  vec3 unknown = shade(rock.rgb, Light(vec3(0.0), 0.0, 0.0), 0.0) * UNKNOWN_DIMNESS;

  // The unknown gives way in dithered steps along a ragged line.
  float known = smoothstep(0.1, 0.48, sight * (0.75 + 0.6 * noise(place / 7.0)));
  known = max(floor(known * 4.0 + 0.5 + 0.2 * dither) / 4.0, step(0.48, sight));

  vec3 lit = unknown;
  if (known > 0.0) {
    vec4 terrain = mix(rock, texelFetch(u_terrain, p, 0), float(isOnMap));
    Light light = lightAt(place, dither);
    vec3 beam = beamColour * floor(light.beam * 4.0 + 0.7 + 0.15 * dither) / 4.0;
    lit = mix(unknown, litTerrain(p, terrain, light) + beam, known);
  }
  colour = vec4(addBloom(lit, place, 1.0), 1.0);
}
