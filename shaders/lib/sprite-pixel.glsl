// The other half of sprite.vert.glsl: what it hands to a fragment shader.
uniform sampler2D u_atlas;

in vec2 v_framePixel;
in vec2 v_worldPixel;
flat in ivec4 v_frameBox;
flat in vec4 v_tint;
flat in vec2 v_glow; // own light, bloom

// Whole texels are fetched and never filtered, so no neighbour in the atlas can bleed in.
vec4 spritePixel() {
  // In floats, since a software renderer is slow to divide integers.
  vec2 pixel = mod(floor(max(v_framePixel, 0.0)) + 0.5, vec2(v_frameBox.zw));
  return texture(u_atlas, (vec2(v_frameBox.xy) + pixel) / vec2(textureSize(u_atlas, 0))) * v_tint;
}
