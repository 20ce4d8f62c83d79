// Finds the frames of Aseprite's tags. A tag's `from` and `to` count along the timeline of its source file, and not
// along the exported frames. The two differ when the export left frames out (Ignore Empty, Split Tags, a range of
// frames) or joined several files. The frames' names then say where each came from.
import { quote } from '../core/input-error.ts';
import type { TagJson } from './sheet-json.ts';
import { ASEPRITE_ENDING, isImageName, mentions, numberOf, stemOf } from './sheet-names.ts';

export const range = (from: number, to: number): number[] =>
  Array.from({ length: to - from + 1 }, (_, index) => from + index);

const lengthOf = ({ from, to }: TagJson): number => to - from + 1;

/** Splits the frames into runs, with a new one wherever `isStart` holds. */
function runsOf(count: number, isStart: (index: number) => boolean): number[][] {
  const runs: number[][] = [];
  for (let index = 0; index < count; index++) {
    if (index === 0 || isStart(index)) runs.push([]);
    runs[runs.length - 1].push(index);
  }
  return runs;
}

/** The numbers in the names, if they can be places on one timeline. */
function timelineOf(names: readonly string[]): number[] | undefined {
  const numbers = names.map(numberOf);
  const rises = numbers.every((number, index) => number > (numbers[index - 1] ?? -1));
  return rises && !names.some(isImageName) ? numbers : undefined;
}

/** The frames of each tag, where `file` lists the frames of their source file. Undefined if they cannot be its tags. */
function placeInFile(
  tags: readonly TagJson[],
  file: readonly number[],
  allNames: readonly string[],
): number[][] | undefined {
  const names = file.map((index) => allNames[index]);
  const timeline = timelineOf(names);
  const lastTagged = Math.max(...tags.map(({ to }) => to));
  const hasGaps = timeline?.some((number, index) => number !== timeline[0] + index);
  // Only Aseprite's default names are sure to count from 0.
  const isDefault = ASEPRITE_ENDING.test(names[0]) && !/ 0\d+\.\w+$/.test(names[0]);
  if (lastTagged < file.length && !(timeline && (hasGaps || isDefault)))
    return tags.map(({ from, to }) => file.slice(from, to + 1));
  if (!timeline) return undefined;
  const lastExported = timeline[timeline.length - 1];
  const fitting = tags.filter((tag) => lengthOf(tag) === file.length);
  // An export of one tag counts its frames from 0, and still lists every tag.
  const isOneTag = lastExported === file.length - 1 && tags.some(({ from }) => from > lastExported);
  if (isOneTag && tags.length > 1 && fitting.length === 1)
    return tags.map((tag) => (tag === fitting[0] ? [...file] : []));
  // Empty frames at the end leave no gap. Far more of them than were exported is a mistake in the file.
  const isPlausible = hasGaps || timeline[0] > 0 || (isDefault && lastTagged < 2 * file.length);
  if (!isPlausible) return undefined;
  return tags.map(({ from, to }) =>
    file.filter((_, place) => timeline[place] >= from && timeline[place] <= to),
  );
}

/** For each tag, the first run of frames that is named after it and that no earlier tag has taken. */
function placeByName(tags: readonly TagJson[], names: readonly string[]): (number[] | undefined)[] {
  const longestFirst = tags.map(({ name }) => name).sort((a, b) => b.length - a.length);
  const tagNames = names.map((name) => longestFirst.find((tagName) => mentions(name, tagName)));
  const runs = runsOf(
    names.length,
    (index) =>
      tagNames[index] !== tagNames[index - 1] ||
      stemOf(names[index]) !== stemOf(names[index - 1]) ||
      numberOf(names[index]) <= numberOf(names[index - 1]),
  );
  return tags.map((tag) => {
    const run = runs.find(([first]) => first !== undefined && tagNames[first] === tag.name);
    const isOnlyOne = tags.every((other) => other === tag || other.name !== tag.name);
    // A run that is longer than its tag is a whole file of the same name.
    if (run && isOnlyOne && run.length > lengthOf(tag)) return placeInFile([tag], run, names)?.[0];
    return run?.splice(0, lengthOf(tag));
  });
}

/** Where the tags start again as often as the frames' names do, each group of them belongs to one file. */
function placeByFile(tags: readonly TagJson[], names: readonly string[]): (number[] | undefined)[] {
  const files = runsOf(names.length, (index) => stemOf(names[index]) !== stemOf(names[index - 1]));
  const groups = runsOf(tags.length, (index) => tags[index].from <= tags[index - 1].from);
  if (files.length !== groups.length) return [];
  const placed = groups.map((group, file) =>
    placeInFile(
      group.map((index) => tags[index]),
      files[file],
      names,
    ),
  );
  return placed.includes(undefined) ? [] : placed.flat();
}

/** The frames of the first layer, if the export split the layers. Aseprite puts a layer's name in brackets. */
function firstLayerOf(names: readonly string[]): number[] | undefined {
  const parts = names.map((name) => /^(.*) \((.+)\)( #.*)?$/.exec(stemOf(name)));
  const first = [...names.keys()].filter((index) => parts[index]?.[2] === parts[0]?.[2]);
  const isOneFile = parts.every((part) => part && part[1] === parts[0]?.[1]);
  return isOneFile && first.length < names.length ? first : undefined;
}

/** The frames of each tag, in the order of the timeline. One that cannot be placed keeps its own range. */
export function framesOfTags(
  tags: readonly TagJson[],
  names: readonly string[],
  warn: (cause: string) => void,
): number[][] {
  if (tags.length === 0) return [];
  const layer = firstLayerOf(names);
  if (layer) {
    warn('its layers are split, so only the first is drawn; export with Split Layers off');
    const layerNames = layer.map((index) => names[index]);
    return framesOfTags(tags, layerNames, warn).map((own) =>
      own.map((place) => layer[place] ?? names.length),
    );
  }
  const stated = tags.map(({ from, to }) => range(from, to));
  const isSplit = names.every((name) => name.includes('#'));
  const hasOneStem = new Set(names.map(stemOf)).size === 1;
  if ((hasOneStem && !isSplit) || (!hasOneStem && timelineOf(names)))
    return placeInFile(tags, [...names.keys()], names) ?? stated;

  const byName = placeByName(tags, names);
  const hasOverlaps = tags.some(({ from }, index) => index > 0 && from <= tags[index - 1].to);
  const isBorneOut = byName.every((frames, tag) => !frames || frames.every((at) => stated[tag].includes(at)));
  const allFit = tags.every(({ to }) => to < names.length);
  const hasNamed = byName.some(Boolean);
  // Names that bear out every range that they speak of belong to one file, whose tags overlap.
  if (hasNamed && hasOverlaps && isBorneOut && allFit) return stated;
  const byFile = placeByFile(tags, names);
  const isInDoubt = tags.some(({ from }, index) => index > 0 && from <= tags[index - 1].from);
  return tags.map(({ name }, index) => {
    const frames = byName[index] ?? byFile[index] ?? (hasNamed && (isSplit || !allFit) ? [] : undefined);
    if (!frames && isInDoubt)
      warn(
        `tag ${quote(name)} may count from the start of its own source file; export with {tag} in the frames' names`,
      );
    return frames ?? stated[index];
  });
}

export function playOrder(frames: readonly number[], direction: TagJson['direction']): number[] {
  const outward = direction.endsWith('reverse') ? frames.toReversed() : [...frames];
  return direction.startsWith('pingpong') ? [...outward, ...outward.slice(1, -1).reverse()] : outward;
}
