/**
 * Counts flashes as WCAG 2.3.1 defines them, in frames of RGBA bytes. It uses nothing outside itself, so that it
 * can run in a page.
 *
 * A transition is a change of 0.1 in a pixel's relative luminance, from its last peak or valley, with the darker
 * state below 0.8. A red one is a change of 20 in (R - G - B) × 320, to or from a saturated red. A flash is two
 * opposing transitions. `general` and `red` are the most flashes in one second that over a quarter of any 10-degree
 * field has made concurrently. WCAG takes that field to be a third of the screen each way. It does not define
 * "concurrently": here, the pixels' latest transitions lie within a sixth of a second, half a flash at the limit.
 */
export function createFlashCounter(width, height, framesASecond = 60) {
  const size = width * height;
  const [fieldWidth, fieldHeight] = [Math.round(width / 3), Math.round(height / 3)];
  const linear = Float32Array.from({ length: 256 }, (_, byte) =>
    byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
  );
  const sums = new Int32Array((width + 1) * (height + 1));

  let frame = 0;

  /** The greatest share of a field whose pixels have all made this many transitions, and are changing still. */
  function shareWith(counts, changedAt, least) {
    const row = width + 1;
    let most = 0;
    for (let y = 1; y <= height; y++) {
      for (let x = 1, inRow = 0; x <= width; x++) {
        const pixel = (y - 1) * width + x - 1;
        if (counts[pixel] >= least && frame - changedAt[pixel] <= framesASecond / 6) inRow++;
        const at = y * row + x;
        sums[at] = sums[at - row] + inRow;
        if (x < fieldWidth || y < fieldHeight) continue;
        const above = at - fieldHeight * row;
        most = Math.max(most, sums[at] - sums[at - fieldWidth] - sums[above] + sums[above - fieldWidth]);
      }
    }
    return most / (fieldWidth * fieldHeight);
  }

  function createTracker(step) {
    // The lowest and highest values since the last transition, and whether each may be one end of the next.
    const [low, high] = [new Float32Array(size).fill(Infinity), new Float32Array(size).fill(-Infinity)];
    const [lowQualifies, highQualifies] = [new Uint8Array(size), new Uint8Array(size)];
    const direction = new Int8Array(size);
    const counts = new Uint8Array(size);
    const changedAt = new Int32Array(size);
    const lastSecond = [[]];
    return {
      transitions: 0,
      share: 0,
      see(pixel, value, qualifies) {
        const rises =
          direction[pixel] <= 0 && value - low[pixel] >= step && (qualifies || lowQualifies[pixel]);
        const falls =
          direction[pixel] >= 0 && high[pixel] - value >= step && (qualifies || highQualifies[pixel]);
        if (rises || falls) {
          direction[pixel] = rises ? 1 : -1;
          counts[pixel]++;
          changedAt[pixel] = frame;
          lastSecond[0].push(pixel);
        }
        if (rises || falls || value < low[pixel]) {
          low[pixel] = value;
          lowQualifies[pixel] = qualifies;
        }
        if (rises || falls || value > high[pixel]) {
          high[pixel] = value;
          highQualifies[pixel] = qualifies;
        }
      },
      endFrame() {
        if (lastSecond[0].length > 0) {
          while (shareWith(counts, changedAt, this.transitions + 1) > 0.25) this.transitions++;
          this.share = Math.max(this.share, shareWith(counts, changedAt, 7));
        }
        if (lastSecond.unshift([]) > framesASecond) for (const pixel of lastSecond.pop()) counts[pixel]--;
      },
    };
  }

  const [general, red] = [createTracker(0.1), createTracker(20)];
  return {
    add(rgba) {
      for (let pixel = 0; pixel < size; pixel++) {
        const r = linear[rgba[4 * pixel]];
        const g = linear[rgba[4 * pixel + 1]];
        const b = linear[rgba[4 * pixel + 2]];
        const luminance = 0.2126 * r + 0.7152 * g + 0.0722 * b;
        general.see(pixel, luminance, luminance < 0.8);
        red.see(pixel, Math.max(0, r - g - b) * 320, r > 0 && r >= 0.8 * (r + g + b));
      }
      general.endFrame();
      red.endFrame();
      frame++;
    },
    /** `share` is the most of a field that flashed over three times in a second. The limit is 0.25. */
    result: () => ({
      general: general.transitions / 2,
      red: red.transitions / 2,
      share: Math.max(general.share, red.share),
    }),
  };
}
