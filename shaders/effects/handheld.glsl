// A pocket console: four shades, and a dither to fake the rest.
uniform vec3 darkest;     // #173a3c
uniform vec3 dark;        // #38894c
uniform vec3 light;       // #94d25a
uniform vec3 lightest;    // #d9f59a
uniform float brightness; // 0.5 to 3 = 1.6
uniform float dither;     // 0 to 1 = 0.4

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
  vec3 colour = texture(iChannel0, fragCoord / iResolution.xy).rgb;
  // The eye takes green for the brightest, and blue for the darkest.
  float grey = dot(colour, vec3(0.3, 0.59, 0.11)) * brightness;

  // A 2 by 2 pattern nudges the game's pixels up or down a shade.
  ivec2 pixel = ivec2(fragCoord / iZoom) % 2;
  float nudge = vec4(-3.0, 1.0, 3.0, -1.0)[pixel.x + 2 * pixel.y] / 8.0;
  int shade = int(clamp(grey * 4.0 + nudge * dither, 0.0, 3.0));

  fragColor = vec4(shade == 0 ? darkest : shade == 1 ? dark : shade == 2 ? light : lightest, 1.0);
}
