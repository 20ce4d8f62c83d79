// Enlarges the ground to the window by a whole number. The camera moves by window pixels, so it glides.
uniform sampler2D u_source;
uniform ivec2 u_offset;
uniform int u_zoom;
uniform int u_windowHeight;

out vec4 colour;

void main() {
  ivec2 windowPixel = ivec2(gl_FragCoord.x, float(u_windowHeight) - gl_FragCoord.y);
  colour = texelFetch(u_source, (windowPixel + u_offset) / u_zoom, 0);
}
