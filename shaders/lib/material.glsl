// The repeating pictures of sprites/terrain/, in the order that src/scene/tile-layer.ts lists them.
const int FLOOR_PAINT = 0;
const int MOSS = 1;
const int DIRT = 2;
const int STONE_CENTRES = 3; // red and green: 8 × the x and y of the middle of each stone, modulo 32
const int ROCK_EDGE = 4;     // then near, far and deep, each a step darker
const int ROCK_DEEP = 7;
const int DIRT_FACE = 8;     // rows: from the top of a wall's face to its foot
const int ROCK_FACE = 9;
const int DIRT_RIM = 10;     // rows: outline, lip, inner highlight, shaded side
const int ROCK_RIM = 11;
const int WATER_BANDS = 12;  // rows: shore, 4 of bank, 2 of foam, shallow, middling, deep
const int ICE_PAINT = 13;
const int LAVA_PAINT = 14;
const int CRACKS = 15;       // in the floor round lava and pits
const int PIT_WALL = 16;     // rows: from the top of a pit's north wall down to the dark
const int HAZARD_RIMS = 17;  // rows, each from the outside in: 4 for ice, 5 for lava, 2 for a pit

uniform sampler2D u_atlas;
uniform ivec4 u_materials[18];

vec4 material(int which, ivec2 p) {
  vec4 box = vec4(u_materials[which]);
  // In floats, since a software renderer is slow to divide integers.
  return texelFetch(u_atlas, ivec2(box.xy + mod(vec2(p) + 0.5, box.zw)), 0);
}
