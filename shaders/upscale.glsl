// Enlarges the ground, with the sprites that stand on its pixels, to the window by a whole number.
// The camera moves by window pixels, so it glides.
uniform sampler2D u_source;
uniform ivec2 u_offset;
uniform int u_zoom;
uniform int u_windowHeight;

out vec4 colour;

void main() {
  vec2 windowPixel = vec2(gl_FragCoord.x, float(u_windowHeight) - gl_FragCoord.y);
  // The source is not filtered. In software, this is three times as fast as texelFetch and a division of integers.
  colour = texture(u_source, (windowPixel + vec2(u_offset)) / vec2(textureSize(u_source, 0) * u_zoom));
}
