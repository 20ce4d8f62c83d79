import { quote } from '../core/input-error.ts';
import type { TagJson } from './sheet-json.ts';

/** A frame's name without its number and ending, which by default is the name of its source file. */
export const stemOf = (name: string): string => name.slice(0, 200).replace(/[\s_:#/-]*\d*(\.[a-z]+)?$/i, '');

function mentions(frameName: string, tagName: string): boolean {
  const start = frameName.lastIndexOf(tagName);
  const around = frameName.charAt(start - 1) + frameName.charAt(start + tagName.length);
  return start >= 0 && !/[a-z]/i.test(around);
}

/** The first unclaimed frames that are named after the tag, as an offset from where it says they are. */
function offsetByName({ name, from, to }: TagJson, names: readonly string[], isClaimed: boolean[]): number {
  for (let index = from, run = 0; index < names.length; index++) {
    run = !isClaimed[index] && mentions(names[index], name) ? run + 1 : 0;
    if (run <= to - from) continue;
    isClaimed.fill(true, index - (to - from), index + 1);
    return index - to;
  }
  return -1;
}

/**
 * In a sheet that Aseprite made of several files, each tag counts from the first frame of its own file. This
 * finds that frame by the frames' names, and warns of any tag that they leave in doubt.
 */
export function placeTags(
  tags: readonly TagJson[],
  names: readonly string[],
  warn: (cause: string) => void,
): readonly TagJson[] {
  let restarts = 0;
  const fileOfTag = tags.map(({ from }, index) =>
    index > 0 && from <= tags[index - 1].from ? ++restarts : restarts,
  );
  const stems = names.map(stemOf);
  const fileStarts = [...stems.keys()].filter((index) => stems[index] !== stems[index - 1]);
  if (restarts === 0 || fileStarts.length === 1) return tags;

  const isClaimed = names.map(() => false);
  const offsets = tags.map((tag) => offsetByName(tag, names, isClaimed));
  // Names that bear out every range that they speak of belong to one file, whose tags overlap.
  if (Math.max(...offsets) === 0) return tags;
  const fitsItsFile = ({ to }: TagJson, index: number): boolean =>
    fileStarts[fileOfTag[index]] + to < (fileStarts[fileOfTag[index] + 1] ?? names.length);
  const isFileKnown = fileStarts.length === restarts + 1 && tags.every(fitsItsFile);

  return tags.map((tag, index) => {
    let offset = offsets[index];
    if (offset < 0 && isFileKnown) offset = fileStarts[fileOfTag[index]];
    if (offset >= 0) return { ...tag, from: tag.from + offset, to: tag.to + offset };
    warn(
      `tag ${quote(tag.name)} may count from the start of its own source file; export with {tag} in the frames' names`,
    );
    return tag;
  });
}

export function playOrder({ from, to, direction }: TagJson): number[] {
  const forward = Array.from({ length: to - from + 1 }, (_, index) => from + index);
  const outward = direction.endsWith('reverse') ? forward.toReversed() : forward;
  return direction.startsWith('pingpong') ? [...outward, ...outward.slice(1, -1).reverse()] : outward;
}
