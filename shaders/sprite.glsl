// Everything that stands in the world: actors, items and effects.
#include "lib/sprite-pixel.glsl"
#include "lib/shade.glsl"

out vec4 colour;

void main() {
  vec4 pixel = spritePixel();
  if (pixel.a == 0.0) discard;
  // One sample for each of the sprite's own pixels, so that light never splits one.
  vec2 place = floor(v_worldPixel) + 0.5;
  vec3 lit = pixel.rgb;
  if (v_glow.x < 1.0) lit = mix(shade(lit, lightAt(place, 0.0), 1.0), lit, v_glow.x);
  lit = addBloom(lit, place, v_glow.y > 0.0 ? 0.2 : 0.8);
  float opacity = pixel.a * smoothstep(0.1, 0.35, sightAt(place));
  colour = vec4(lit * opacity, opacity);
}
