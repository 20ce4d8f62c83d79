const LUMINANCE = [0.2126, 0.7152, 0.0722];

/**
 * Each kind of sight, as a matrix on linear RGB. The deficiencies are those of Machado, Oliveira and Fernandes
 * (2009) at full severity. Greyscale keeps the luminance, so its contrast is also that of full colour.
 */
// biome-ignore format: a matrix reads best in rows
export const SIGHTS = {
  greyscale: [LUMINANCE, LUMINANCE, LUMINANCE],
  protan: [[0.152286, 1.052583, -0.204868], [0.114503, 0.786281, 0.099216], [-0.003882, -0.048116, 1.051998]],
  deutan: [[0.367322, 0.860646, -0.227968], [0.280085, 0.672501, 0.047413], [-0.01182, 0.04294, 0.968881]],
  tritan: [[1.255528, -0.076749, -0.178779], [-0.078411, 0.930809, 0.147602], [0.004733, 0.691367, 0.3039]],
};

const linear = (byte) => (byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4);
const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

/** The linear RGB that 0xRRGGBB looks like. */
export function seenAs(sight, colour) {
  const light = [colour >> 16, (colour >> 8) & 255, colour & 255].map(linear);
  return SIGHTS[sight].map((row) => Math.min(1, Math.max(0, dot(row, light))));
}

/** WCAG's relative luminance, averaged over pixels. */
export function meanLuminance(sight, colours) {
  const known = new Map();
  let sum = 0;
  for (const colour of colours) {
    if (!known.has(colour)) known.set(colour, dot(LUMINANCE, seenAs(sight, colour)));
    sum += known.get(colour);
  }
  return sum / colours.length;
}

/** WCAG's ratio. It is under 1 if the figure is the darker. */
export const contrast = (figure, ground) => (figure + 0.05) / (ground + 0.05);

/** The colours of the opaque pixels in a box. */
export function coloursIn({ data, width }, { x, y, w, h }) {
  return Array.from(
    { length: w * h },
    (_, index) => 4 * ((y + Math.floor(index / w)) * width + x + (index % w)),
  )
    .filter((at) => data[at + 3] === 255)
    .map((at) => data.readUIntBE(at, 3));
}
