// The HUD and the menus, which no light touches. It also stamps the auto-tile shapes into their mask.
#include "lib/sprite-pixel.glsl"

out vec4 colour;

void main() {
  vec4 pixel = spritePixel();
  colour = vec4(pixel.rgb * pixel.a, pixel.a);
}
