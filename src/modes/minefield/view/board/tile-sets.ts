import { type AnimationRef, defineAnimation, defineAnimations } from '../../../../scene/animation-ref.ts';

const WITHOUT_GLYPH = [
  'pebbles',
  'soil',
  'scorch',
  'crumble',
  'cliff-left',
  'cliff-right',
  'cursor',
  'neighbour',
  'clue',
  'top',
  'percent',
  'digits',
] as const;
const GLYPHS = {
  sand: '.',
  'block-light': '#',
  'block-dark': '#',
  pressed: '.',
  flag: 'F',
  plant: 'F',
  'wrong-flag': 'X',
  mine: '*',
  'mine-hit': '*',
  safe: 'o',
  danger: '!',
} as const;

/** One size of the board's art. Lengths are in its own pixels. */
export interface TileSet {
  readonly isFlat: boolean;
  /** From the middle of a cell to its side corner, or to its edge if it is flat. */
  readonly halfWidth: number;
  readonly halfHeight: number;
  /** How far a block stands above the ground. */
  readonly rise: number;
  /** From the middle of a two-figure percentage to that of each figure. */
  readonly figureOffset: number;
  readonly animations: Readonly<Record<(typeof WITHOUT_GLYPH)[number] | keyof typeof GLYPHS, AnimationRef>>;
  /** For the colour-blind. */
  readonly safeDigits: AnimationRef;
}

function tileSet(name: string, halfWidth: number, rise: number, figureOffset: number): TileSet {
  const sheet = `minefield/${name}`;
  const withGlyph = Object.entries(GLYPHS).map(([tag, glyph]) => [tag, defineAnimation(sheet, tag, glyph)]);
  const isFlat = rise === 0;
  const animations = { ...defineAnimations(sheet, WITHOUT_GLYPH), ...Object.fromEntries(withGlyph) };
  return {
    isFlat,
    halfWidth,
    halfHeight: isFlat ? halfWidth : halfWidth / 2,
    rise,
    figureOffset,
    animations,
    safeDigits: defineAnimation('ui/safe-digits', name),
  };
}

export const LARGE = tileSet('large', 22, 8, 3);
export const ISOMETRIC_SETS: readonly TileSet[] = [
  LARGE,
  tileSet('medium', 16, 5, 2),
  tileSet('small', 12, 3, 2),
];
export const FLAT = tileSet('flat', 8, 0, 2);
