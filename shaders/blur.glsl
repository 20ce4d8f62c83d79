// Spreads the glow along one axis. It runs twice, at half the game's resolution.
uniform sampler2D u_source;
uniform vec2 u_direction;

out vec4 colour;

const int REACH = 4;

void main() {
  vec2 size = vec2(textureSize(u_source, 0));
  vec3 sum = vec3(0.0);
  for (int step = -REACH; step <= REACH; step++) {
    float weight = float(REACH + 1 - abs(step));
    sum += weight * texture(u_source, (gl_FragCoord.xy + u_direction * float(step)) / size).rgb;
  }
  colour = vec4(sum / float((REACH + 1) * (REACH + 1)), 1.0);
}
