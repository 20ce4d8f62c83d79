// Enlarges the ground, with the sprites that stand on its pixels, to the window by a whole number.
// The camera moves by window pixels, so it glides.
// It runs for every pixel of the window, so all the sums are left to upscale.vert.glsl.
uniform sampler2D u_source; // not filtered

in vec2 v_sourcePlace;
out vec4 colour;

void main() {
  colour = texture(u_source, v_sourcePlace);
}
