import type { GlyphStyle } from './text/glyph-style.ts';

/** How a thing is shown: an animation of a sheet under `sprites/`, and a character for screens that have only text. */
export interface AnimationRef {
  readonly id: number;
  readonly sheet: string;
  readonly animation: string;
  /** Empty for what a text screen leaves out. */
  readonly glyph: string;
  /** A changed sheet may lack it, and is then not lent the game's own. */
  readonly isOptional?: boolean;
  /** The renderer cuts the clear border off its frames. */
  readonly isTrimmed?: boolean;
  /** On a text screen, in place of the colour that the glyph rules give. */
  readonly colour?: number;
  /** On a text screen, over what the glyph rules give. */
  readonly glyphStyle?: Partial<GlyphStyle>;
  /** A row of a pack names it. A save opens without its pack, so the sheet may be missing, which is then no fault. */
  readonly isFromPack?: boolean;
  /** What is drawn if it is missing. Without this, that is the placeholder. */
  readonly standIn?: AnimationRef;
}

const defined: AnimationRef[] = [];

/** Every animation defined so far, by id. */
export const ANIMATIONS: readonly AnimationRef[] = defined;

/** Call this as a module loads, so that a missing animation is reported before play and not in the middle. */
export function defineAnimation(sheet: string, animation: string, glyph = ''): AnimationRef {
  const ref = { id: defined.length, sheet, animation, glyph };
  defined.push(ref);
  return ref;
}

/** The names of the animations that a sheet must supply, each once. */
export function animationsNeededFrom(sheet: string): string[] {
  const refs = defined.filter((ref) => ref.sheet === sheet && !ref.isOptional);
  return [...new Set(refs.map(({ animation }) => animation))];
}

export function defineOptionalAnimation(sheet: string, animation: string): AnimationRef {
  return Object.assign(defineAnimation(sheet, animation), { isOptional: true });
}

/** For animations that are drawn by the hundred, with much of each frame clear. Do not `fill` with them. */
export function trimmed<Refs extends Readonly<Record<string, AnimationRef>>>(refs: Refs): Refs {
  for (const ref of Object.values(refs)) Object.assign(ref, { isTrimmed: true });
  return refs;
}

/** Several animations of one sheet, by their names. */
export function defineAnimations<const Name extends string>(
  sheet: string,
  animations: readonly Name[],
  glyph = '',
): Readonly<Record<Name, AnimationRef>> {
  const entries = animations.map((animation) => [animation, defineAnimation(sheet, animation, glyph)]);
  return Object.fromEntries(entries);
}

/** The animations `ACTION-up`, `-side` and `-down`, by direction. West is east, mirrored. */
export function defineFacings(sheet: string, action: string, glyph: string): readonly AnimationRef[] {
  const side = defineAnimation(sheet, `${action}-side`, glyph);
  return [
    defineAnimation(sheet, `${action}-up`, glyph),
    side,
    defineAnimation(sheet, `${action}-down`, glyph),
    side,
  ];
}
