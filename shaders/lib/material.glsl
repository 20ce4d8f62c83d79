// The repeating pictures of sprites/terrain/, in the order of MATERIALS in src/scene/tile-layer.ts.
const int FLOOR_PAINT = 0;
const int MOSS = 1;
const int DIRT = 2;
const int STONE_CENTRES = 3; // red and green: the way to the middle of each stone, as 128 + 8 × pixels
const int ROCK_EDGE = 4;     // then near, far and deep, each a step darker
const int ROCK_DEEP = 7;
const int DIRT_FACE = 8;     // rows: from the top of a wall's face to its foot
const int ROCK_FACE = 9;
const int DIRT_RIM = 10;     // rows: outline, lip, inner highlight, shaded side
const int ROCK_RIM = 11;
const int WATER_BANDS = 12;  // rows: shore, 4 of bank, 2 of foam, shallow, middling, deep

uniform sampler2D u_atlas;
uniform ivec4 u_materials[13];

vec4 material(int which, ivec2 p) {
  ivec4 box = u_materials[which];
  // The offset keeps % away from negative numbers, where it is undefined.
  return texelFetch(u_atlas, box.xy + (p + box.zw * 512) % box.zw, 0);
}
