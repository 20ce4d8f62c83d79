// Which frame of a font's sheet shows which character. docs/art.md describes the sheets.
import type { Atlas } from '../../../renderer/atlas.ts';
import { type AnimationRef, defineAnimation, defineOptionalAnimation } from '../../../scene/animation-ref.ts';
import type { Font } from '../../../scene/text/text.ts';

/** The rows that the frames of the `letters` tag have above a capital, for accents. */
export const HEADROOM = 3;

const range = (first: number, last: number): string =>
  String.fromCharCode(...Array.from({ length: last - first + 1 }, (_, index) => first + index));

/** What is shown while the cache of system letters is full. */
export const BOX = '□';
const GLYPHS = `${range(0x20, 0x5f)}↑→↓←${BOX}`;
/** Lower case, Latin-1, Latin Extended-A, Romanian's commas and some punctuation. */
const LETTERS = `${range(0x60, 0x7e)}${range(0xa1, 0x17f)}ȘșȚț—„…€`;
/** At this size, each of these looks like another character. */
const LOOK_ALIKES = { ' ': '\u00a0\u202f\u2009', "'": '‘’', '"': '“”', '-': '–−‑' };

const tagsOf = (sheet: string) => ({
  glyphs: defineAnimation(sheet, 'glyphs'),
  letters: defineOptionalAnimation(sheet, 'letters'),
});
const SHEETS = { small: tagsOf('ui/font-small'), bold: tagsOf('ui/font-bold') };

export interface Glyph {
  readonly animation: AnimationRef;
  readonly frame: number;
  readonly width: number;
  readonly headroom: number;
}

/** By UTF-16 code. A sheet with no `letters` shows lower case as capitals. */
export function readGlyphs(atlas: Pick<Atlas, 'framesOf'>, font: Font): ReadonlyMap<number, Glyph> {
  const glyphs = new Map<number, Glyph>();
  function add(characters: string, animation: AnimationRef, headroom: number): void {
    for (const [frame, { width }] of atlas.framesOf(animation).slice(0, characters.length).entries())
      glyphs.set(characters.charCodeAt(frame), { animation, frame, width, headroom });
  }
  function standIn(character: string, other: string): void {
    const glyph = glyphs.get(other.charCodeAt(0));
    if (glyph && !glyphs.has(character.charCodeAt(0))) glyphs.set(character.charCodeAt(0), glyph);
  }
  const { glyphs: capitals, letters } = SHEETS[font];
  add(GLYPHS, capitals, 0);
  // A missing animation has one frame, the placeholder.
  if (atlas.framesOf(letters).length > 1) add(LETTERS, letters, HEADROOM);
  for (const letter of range(0x61, 0x7a)) standIn(letter, letter.toUpperCase());
  for (const [plain, alikes] of Object.entries(LOOK_ALIKES))
    for (const alike of alikes) standIn(alike, plain);
  return glyphs;
}

export const hasLowerCase = (glyphs: ReadonlyMap<number, Glyph>): boolean =>
  glyphs.get('a'.charCodeAt(0)) !== glyphs.get('A'.charCodeAt(0));
