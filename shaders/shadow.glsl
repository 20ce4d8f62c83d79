// Fills one light's square of the shadow cache: whole pixels of wall in red, and 256ths in green.
#include "lib/shadow.glsl"

uniform vec2 u_lightPlace;

out vec4 colour;

void main() {
  float wall = wallBetween(u_lightPlace, slotCorner(u_lightPlace) + 2.0 * mod(gl_FragCoord.xy, SLOT_TEXELS));
  colour = vec4(floor(wall), fract(wall) * 256.0, 0.0, 0.0) / 255.0;
}
