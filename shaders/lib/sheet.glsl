// Finds a look's frames in the atlas. Both textures are made by src/renderer/atlas.ts.
uniform sampler2D u_atlas;
uniform highp isampler2D u_looks;

struct Frame {
  ivec2 corner;   // in the atlas
  ivec2 size;
  ivec2 trim;     // the empty border that was cut from its top left
  ivec2 fullSize;
};

ivec4 lookTexel(int index) {
  return texelFetch(u_looks, ivec2(index & 255, index >> 8), 0);
}

// A look's texel holds where its frames start, how many there are, and how long they last in all.
Frame frameOf(int look, int index) {
  int start = lookTexel(look).x + 2 * index;
  ivec4 box = lookTexel(start);
  ivec4 rest = lookTexel(start + 1);
  return Frame(box.xy, box.zw, rest.xy, ivec2(rest.z & 0xffff, rest.z >> 16));
}

int frameIndexAt(int look, float timeMs, bool loops) {
  ivec4 animation = lookTexel(look);
  int time = int(max(timeMs, 0.0));
  if (loops) time %= animation.z;
  int index = 0;
  while (index < animation.y - 1 && time >= lookTexel(animation.x + 2 * index + 1).w) index++;
  return index;
}
