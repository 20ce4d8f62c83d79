import type { Content, Row } from '../engine/content/content.ts';
import type { LevelPicture, OptionValues } from '../engine/mode.ts';
import type { AnimationRef } from '../scene/animation-ref.ts';
import type { TerrainStyle } from '../scene/tile-layer.ts';

/** The values that a rule can safely take. For a list or a table of numbers, those of each. */
export type Range = readonly [least: number, most: number, note?: string];
export const SWITCH: Range = [0, 1];

/** By heading, then by the rule's key in its table, or by the path of one number in a list, as in `gems.0`. */
export type Sliders<R> = Readonly<
  Record<string, Partial<Record<(keyof R & string) | `${keyof R & string}.${number}`, Range>>>
>;

/** One symbol of a level file. */
export interface Brush {
  readonly symbol: string;
  /** In camel case, or in words. */
  readonly name: string;
  readonly note?: string;
  readonly picture?: AnimationRef;
  /** What lies under its picture, for a mode whose ground is grey art with a tint. Without it, the first brush's. */
  readonly ground?: { readonly picture: AnimationRef; readonly tint: number };
  /** Turns a picture that points east. */
  readonly direction?: number;
  /** The auto-tile planes that it joins. */
  readonly planes?: readonly number[];
  /** A level has only one, so painting it moves it. */
  readonly isUnique?: boolean;
}

export interface Painter {
  /** The first is empty ground, and the second the outer wall. */
  readonly brushes: readonly Brush[];
  /** The ground is auto-tiled, or else the first brush's picture lies under every other. */
  readonly terrain?: TerrainStyle;
  readonly isResizable?: boolean;
  /** The symbols that turn into others in a mirror. */
  readonly mirrored?: Readonly<Record<'across' | 'down', Readonly<Record<string, string>>>>;
  /** What is not in the file, but must be left room for. */
  readonly fixtures?: readonly { readonly cell: number; readonly picture: AnimationRef }[];
  /** The mode's options that change how a level looks or is judged. */
  readonly options: readonly string[];
  /** For a mode with hidden mines: the cells of a playable level that matter, but that only a guess leads to. */
  findGuesses?(picture: LevelPicture): number[];
}

/** A game of a mode's first rules, in which one row or map is right there. */
export interface Meeting {
  /** Where it is, in a few words. */
  readonly note: string;
  /** The map of its level. Without it, the game generates one. */
  readonly rows?: readonly string[];
  readonly options?: OptionValues;
  /** In place of the mode's, for this game alone. */
  readonly content?: Content;
}

/** What the workshop cannot tell from the schemas of a mode's content. */
export interface RowSupport {
  /** Those that no new row may take. */
  readonly reservedNames?: readonly string[];
  /** A copy of a row, with what it takes to turn up in generated floors. */
  dealt?(table: string, row: Row, tables: Content['tables']): Row;
  /** `table` may be a folder of maps. Undefined if there is no such row, or it cannot be met on its own. */
  meet(table: string, name: string, content: Content): Meeting | undefined;
  /** For a row that names no animation. */
  pictureOf?(table: string, row: Row): Pick<AnimationRef, 'sheet' | 'animation'> | undefined;
}

/** A walled level with `middle` in it, the start to the left of that, and one of `corners` in each corner. */
export function roomAround(
  middle: readonly string[],
  {
    floor,
    wall,
    start,
    corners,
  }: Record<'floor' | 'wall' | 'start', string> & { corners: readonly string[] },
): string[] {
  const margin = floor.repeat(3);
  const width = middle[0].length + 2 * margin.length;
  const edge = (left: string, right: string): string => left + floor.repeat(width - 2) + right;
  const rows = middle.map(
    (row, y) => (y === middle.length >> 1 ? floor + start + floor : margin) + row + margin,
  );
  const inside = [
    edge(corners[0], corners[1]),
    edge(floor, floor),
    ...rows,
    edge(floor, floor),
    edge(corners[2], corners[3]),
  ];
  return [wall.repeat(width), ...inside, wall.repeat(width)].map((row) => wall + row + wall);
}

/** What the workshop may change in a mode. */
export interface WorkshopSupport<R> {
  sliders(rules: R): Sliders<R>;
  /** The speed of one cell a second, in the units of the rules. */
  unitSpeed?(rules: R): number;
  /** `content` is the mode's, which may be a pack's. */
  painter?(rules: R, content: Content | undefined): Painter;
  /** What its campaigns may have besides floors. An ending counts as a story. */
  readonly campaign?: { readonly hasStories?: boolean; readonly hasShops?: boolean };
  readonly rows?: RowSupport;
  /** For the preview beside a terrain sheet. */
  readonly terrains?: readonly TerrainStyle[];
}
