// One triangle that covers the viewport, and the place in the source of each of its corners.
uniform vec4 u_sourceBox; // the viewport's bottom left corner, and its size, as shares of the source

out vec2 v_sourcePlace;

void main() {
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
  v_sourcePlace = u_sourceBox.xy + corner * u_sourceBox.zw;
  gl_Position = vec4(corner * 2.0 - 1.0, 0.0, 1.0);
}
