// Reads the auto-tile shapes that src/renderer/terrain-pass.ts has stamped.
uniform sampler2D u_mask;

// These planes are channels.
const int WALLS = 0;
const int BEDROCK = 1;

// The fills are four levels of blue. Each is a bit here, so that a set of them is one number.
const int BARE = 1;
const int WATER_FILL = 2;
const int ICE_FILL = 4;
const int LAVA_FILL = 8;
const int PIT_FILL = 16;

vec4 maskAt(ivec2 p) {
  return texelFetch(u_mask, clamp(p, ivec2(0), textureSize(u_mask, 0) - 1), 0);
}

bool inMask(int plane, ivec2 p) {
  return maskAt(p)[plane] > 0.5;
}

int fillAt(ivec2 p) {
  return 1 << int(maskAt(p).b * 4.0 + 0.5);
}

// One of eight points on a circle.
ivec2 onRing(ivec2 centre, float radius, int point) {
  float angle = float(point) * 0.7854;
  return centre + ivec2(round(radius * vec2(cos(angle), sin(angle))));
}

int fillsOnRing(ivec2 centre, float radius) {
  int fills = 0;
  for (int point = 0; point < 8; point++) fills |= fillAt(onRing(centre, radius, point));
  return fills;
}

bool isRingAllRock(ivec2 centre, float radius) {
  for (int point = 0; point < 8; point++) {
    if (!inMask(BEDROCK, onRing(centre, radius, point))) return false;
  }
  return true;
}
