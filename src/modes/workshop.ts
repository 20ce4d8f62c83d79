import type { Content } from '../engine/content/content.ts';
import type { LevelPicture } from '../engine/mode.ts';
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

/** What the workshop may change in a mode. */
export interface WorkshopSupport<R> {
  sliders(rules: R): Sliders<R>;
  /** The speed of one cell a second, in the units of the rules. */
  unitSpeed?(rules: R): number;
  /** `content` is the mode's, which may be a pack's. */
  painter?(rules: R, content: Content | undefined): Painter;
  /** What its campaigns may have besides floors. An ending counts as a story. */
  readonly campaign?: { readonly hasStories?: boolean; readonly hasShops?: boolean };
  /** For the preview beside a terrain sheet. */
  readonly terrains?: readonly TerrainStyle[];
}
