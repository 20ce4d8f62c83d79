float hash(ivec2 p) {
  uint h = uint(p.x) * 374761393u + uint(p.y) * 668265263u;
  h = (h ^ (h >> 13)) * 1274126177u;
  return float((h ^ (h >> 16)) & 0xffffu) / 65535.0;
}

// Smooth, from 0 to 1, with features about one unit across.
float noise(vec2 p) {
  ivec2 cell = ivec2(floor(p));
  vec2 t = smoothstep(0.0, 1.0, fract(p));
  return mix(
    mix(hash(cell), hash(cell + ivec2(1, 0)), t.x),
    mix(hash(cell + ivec2(0, 1)), hash(cell + ivec2(1, 1)), t.x),
    t.y);
}

// 1 and -1 in a chequerboard, for dithering.
float checker(ivec2 p) {
  return float(((p.x + p.y) & 1) * 2 - 1);
}
