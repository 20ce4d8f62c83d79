// What the names of a sheet's frames say. Exporters end them with a number, as in `walk_03.png` or `hero 3.aseprite`.

const LONGEST_NAME = 200;
const NUMBER_AND_ENDING = /[\s_:#/-]*(\d*)(\.[a-z]+)?$/i;
const IMAGE_ENDING = /\.(png|gif|bmp|tga|psd|webp|jpe?g)$/i;
export const ASEPRITE_ENDING = /\.ase(prite)?$/i;

/** A frame's name without its number and ending, which by default is the name of its source file. */
export const stemOf = (name: string): string => name.slice(0, LONGEST_NAME).replace(NUMBER_AND_ENDING, '');

/** NaN for a name that has none. */
export const numberOf = (name: string): number =>
  Number.parseInt(NUMBER_AND_ENDING.exec(name.slice(0, LONGEST_NAME))?.[1] ?? '', 10);

export const isImageName = (name: string): boolean => IMAGE_ENDING.test(name);

/** Whether a frame's name holds a tag's, and not as part of a longer word. */
export function mentions(frameName: string, tagName: string): boolean {
  const start = frameName.lastIndexOf(tagName, LONGEST_NAME);
  const around = frameName.charAt(start - 1) + frameName.charAt(start + tagName.length);
  return tagName !== '' && start >= 0 && !/[a-z]/i.test(around);
}

/** Puts frames in the order of their numbers, since a packer lists `idle_10` before `idle_2`. */
export const inNumberOrder = (frames: readonly number[], names: readonly string[]): number[] =>
  frames.toSorted((a, b) => (numberOf(names[a]) || 0) - (numberOf(names[b]) || 0));

/** For a sheet with no tags: `idle_1.png`, `idle_2.png` and so on are the animation `idle`. */
export function animationsByName(names: readonly string[]): [name: string, order: number[]][] {
  if (names.every((name) => Number.isNaN(numberOf(name)) && !isImageName(name))) return [];
  const groups = new Map<string, number[]>();
  for (const [index, name] of names.entries()) {
    const stem = stemOf(name);
    if (stem !== '') groups.set(stem, [...(groups.get(stem) ?? []), index]);
  }
  // Aseprite names the frames of an untagged file after the file, which says nothing of what they show.
  if (groups.size === 1 && (ASEPRITE_ENDING.test(names[0]) || / \d+$/.test(names[0]))) return [];
  return [...groups].map(([stem, frames]) => [stem, inNumberOrder(frames, names)]);
}
