// Makes a quad round each light.
layout(location = 0) in vec4 a_shape;  // x, y, radius, the angle of a beam or the slot of cached shadows
layout(location = 1) in vec4 a_colour; // times its strength; then 1 for a beam

uniform vec4 u_frameBox;

out vec2 v_worldPixel;
flat out vec4 v_shape;
flat out vec4 v_colour;

const float MARGIN = 1.15; // light reaches this much farther over the tops of walls

void main() {
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
  v_worldPixel = a_shape.xy + corner * a_shape.z * MARGIN;
  v_shape = a_shape;
  v_colour = a_colour;
  gl_Position = vec4((v_worldPixel - u_frameBox.xy) / u_frameBox.zw * 2.0 - 1.0, 0.0, 1.0);
}
