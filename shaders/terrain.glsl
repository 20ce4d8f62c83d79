// Paints the unlit ground from the auto-tile mask. It runs only where the map changed, so it can take its time.
#include "lib/material.glsl"
#include "lib/noise.glsl"
#include "lib/surface.glsl"

uniform sampler2D u_mask; // red: any wall, green: bedrock, blue: water

out vec4 colour;

const int WALLS = 0;
const int BEDROCK = 1;
const int POOLS = 2;

const int RISE = 3;        // a wall's top overhangs the cell behind it by this much
const int FACE_HEIGHT = 9;
const int LEDGE_HEIGHT = 4; // the face of bedrock where it stands over dirt
const int BANK_HEIGHT = 4;
const vec3 SHADOW = vec3(0.66, 0.63, 0.76);
const vec3 DIRT_SHADOW = vec3(0.74, 0.62, 0.78);

const int OUTLINE = 0;
const int LIP = 1;
const int HIGHLIGHT = 2;
const int SIDE = 3;

bool inMask(int plane, ivec2 p) {
  return texelFetch(u_mask, clamp(p, ivec2(0), textureSize(u_mask, 0) - 1), 0)[plane] > 0.5;
}

bool isTop(int plane, ivec2 p) {
  return inMask(plane, p + ivec2(0, RISE)) && inMask(plane, p + ivec2(0, FACE_HEIGHT));
}

bool isWall(ivec2 p) {
  return isTop(WALLS, p) || (inMask(WALLS, p) && inMask(WALLS, p + ivec2(0, RISE - FACE_HEIGHT)));
}

// How many pixels below a top this is, or 0 if none is within `most`.
int dropBelowTop(int plane, ivec2 p, int most) {
  for (int drop = 1; drop <= most; drop++) {
    if (isTop(plane, p - ivec2(0, drop))) return drop;
  }
  return 0;
}

// How many of eight points on a circle are in the mask.
int countOnRing(int plane, ivec2 centre, float radius) {
  int count = 0;
  for (int point = 0; point < 8; point++) {
    float angle = float(point) * 0.7854;
    if (inMask(plane, centre + ivec2(round(radius * vec2(cos(angle), sin(angle)))))) count++;
  }
  return count;
}

vec3 withRim(vec3 paint, int plane, int rim, ivec2 p) {
  int row = -1;
  if (!isTop(plane, p + ivec2(0, 2)) || !isTop(plane, p + ivec2(0, -3))) row = HIGHLIGHT;
  if (!isTop(plane, p + ivec2(2, 0))) row = SIDE;
  if (!isTop(plane, p + ivec2(0, 1)) || !isTop(plane, p + ivec2(0, -2)) || !isTop(plane, p + ivec2(-2, 0))) row = LIP;
  if (!isTop(plane, p + ivec2(0, -1)) || !isTop(plane, p + ivec2(1, 0)) || !isTop(plane, p + ivec2(-1, 0))) row = OUTLINE;
  if (row < 0) return paint;
  vec4 edge = material(rim, ivec2(p.x + 7 * p.y, row));
  return mix(paint, edge.rgb, edge.a);
}

// Each whole stone is a step darker for every ring round it that is all rock.
vec3 rockTop(ivec2 p) {
  vec2 toCentre = (material(STONE_CENTRES, p).rg * 255.0 - 128.0) / 8.0;
  ivec2 centre = p + ivec2(round(toCentre)) + ivec2(0, 6);
  int depth = 0;
  while (depth < 3 && countOnRing(BEDROCK, centre, vec3(11.0, 19.0, 28.0)[depth]) == 8) depth++;
  return withRim(material(ROCK_EDGE + depth, p).rgb, BEDROCK, ROCK_RIM, p);
}

vec3 dirtTop(ivec2 p) {
  int drop = dropBelowTop(BEDROCK, p, LEDGE_HEIGHT);
  if (drop > 0) return material(ROCK_FACE, ivec2(p.x, drop - 1 + FACE_HEIGHT - LEDGE_HEIGHT)).rgb;
  vec3 paint = withRim(material(DIRT, p).rgb, WALLS, DIRT_RIM, p);
  bool isShaded = isTop(BEDROCK, p - ivec2(2, LEDGE_HEIGHT + 2)) || isTop(BEDROCK, p - ivec2(2, 0));
  return isShaded || isTop(BEDROCK, p + ivec2(1, 1)) ? paint * DIRT_SHADOW : paint;
}

vec3 face(ivec2 p, int drop) {
  bool isEnd = !isWall(p - ivec2(1, 0)) || !isWall(p + ivec2(1, 0));
  int which = isTop(BEDROCK, p - ivec2(0, drop)) ? ROCK_FACE : DIRT_FACE;
  return material(which, ivec2(p.x + 37 * (p.y >> 4), (isEnd ? FACE_HEIGHT : drop) - 1)).rgb;
}

vec4 pool(ivec2 p) {
  for (int drop = 1; drop <= BANK_HEIGHT; drop++) {
    if (!inMask(POOLS, p - ivec2(0, drop))) return vec4(material(WATER_BANDS, ivec2(p.x, drop)).rgb, FLOOR);
  }
  ivec2 raised = p - ivec2(0, BANK_HEIGHT);
  vec3 radii = vec3(1.0, 3.0 + 4.0 * noise(vec2(p) / vec2(5.0, 2.0)), 9.0 + 7.0 * noise(vec2(p) / vec2(6.0, 2.0)));
  int depth = 0;
  while (depth < 3 && countOnRing(POOLS, p, radii[depth]) == 8 && inMask(POOLS, raised - ivec2(0, radii[depth]))) depth++;
  int foam = noise(vec2(p) / vec2(4.0, 3.0)) > 0.45 ? 5 : 6;
  return vec4(material(WATER_BANDS, ivec2(p.x, depth == 0 ? foam : 6 + depth)).rgb, WATER);
}

vec3 floorPaint(ivec2 p) {
  if (countOnRing(POOLS, p, 1.0) > 0) return material(WATER_BANDS, ivec2(p.x, 0)).rgb;
  float ragged = 22.0 * noise(vec2(p) / vec2(9.0, 6.0)) + 4.0 * hash(p >> 1);
  if (countOnRing(POOLS, p, 5.0) + countOnRing(POOLS, p, 0.8 * ragged) > 0) return material(MOSS, p).rgb;
  if (countOnRing(POOLS, p, 4.0 + ragged) > 0) return material(MOSS, p).rgb * vec3(0.74, 0.61, 0.83);
  return material(FLOOR_PAINT, p).rgb;
}

void main() {
  ivec2 p = ivec2(gl_FragCoord.xy);
  int drop = dropBelowTop(WALLS, p, FACE_HEIGHT);
  if (isTop(BEDROCK, p)) colour = vec4(rockTop(p), ROCK_TOP);
  else if (isTop(WALLS, p)) colour = vec4(dirtTop(p), DIRT_TOP);
  else if (drop > 0) colour = vec4(face(p, drop), FACE);
  else {
    colour = inMask(POOLS, p) ? pool(p) : vec4(floorPaint(p), FLOOR);
    if (isWall(p - ivec2(3, 5)) || isWall(p - ivec2(2, 2)) || isWall(p - ivec2(0, 3))) colour.rgb *= SHADOW;
    if (isWall(p - ivec2(0, 1))) colour.rgb *= SHADOW;
  }
}
