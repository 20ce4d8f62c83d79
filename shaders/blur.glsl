// Spreads the glow along one axis. It runs twice, at half the game's resolution.
uniform sampler2D u_source;
uniform vec2 u_direction;

out vec4 colour;

// The weights of nine pixels are 1 2 3 4 5 4 3 2 1. A filtered sample between two of them weighs both at once.
const float NEAR = 1.0 + 3.0 / 7.0;
const float FAR = 3.0 + 1.0 / 3.0;

void main() {
  vec2 size = vec2(textureSize(u_source, 0));
  vec2 place = gl_FragCoord.xy / size;
  vec2 along = u_direction / size;
  vec4 sum = 5.0 * texture(u_source, place);
  sum += 7.0 * (texture(u_source, place - NEAR * along) + texture(u_source, place + NEAR * along));
  sum += 3.0 * (texture(u_source, place - FAR * along) + texture(u_source, place + FAR * along));
  colour = vec4(sum.rgb / 25.0, 1.0);
}
