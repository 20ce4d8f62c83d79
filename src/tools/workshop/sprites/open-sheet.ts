import type { AssetFiles } from '../../../assets/asset-bundle.ts';
import { jsonPath, pngPath } from '../../../assets/asset-paths.ts';
import { animationsOrAll, guessLacking } from '../../../assets/sheet-matching.ts';
import { messageOf } from '../../../core/input-error.ts';
import {
  type Cel,
  celOf,
  copyAnimation,
  type DecodedSheet,
  type Drawing,
  drawingOf,
  filesOf,
  haveSamePixels,
  readSheet,
  tryReadSheet,
} from './drawing.ts';
import { stepsOf } from './play-steps.ts';
import { writeSheet } from './write-sheet.ts';

/** Where an open sheet gets its files. */
export interface SheetSource {
  /** With the person's changes. */
  files(): AssetFiles;
  /** The game's own. */
  originals(): AssetFiles;
  /** The animations that the game draws from a sheet. */
  animationsUsedBy(name: string): string[];
}

/** The animation that shows a sheet best. */
export function defaultAnimation(names: readonly string[]): string {
  return names.find((name) => /^idle(-down)?$/.test(name)) ?? names[0] ?? '';
}

/** An animation's frames, as the timeline shows them. */
const celsOf = ({ cels, animations }: Drawing, animation: string): Cel[] =>
  stepsOf(animations.get(animation) ?? []).map((index) => cels[index]);

/** The sheet in the pixel editor, with the animation and the frame of it that are chosen. */
export class OpenSheet {
  name: string;
  animation = '';
  /** An index into `cels`. */
  place = 0;
  /** The tools change this in place, and then `write` is called. */
  drawing: Drawing | undefined;
  /** The animations that the sheet lacks. The game's own are shown, and join the sheet when they are edited. */
  borrowed: readonly string[] = [];
  /** Why there is no drawing. */
  error = '';
  private readonly source: SheetSource;
  private sheet: DecodedSheet | undefined;
  private decodedOriginal: DecodedSheet | undefined;
  private needs = '';

  constructor(source: SheetSource, name: string) {
    this.source = source;
    this.name = name;
  }

  /** Those of the chosen animation. */
  get cels(): Cel[] {
    return this.drawing ? celsOf(this.drawing, this.animation) : [];
  }

  /** The files as they were last read or written. */
  get decoded(): DecodedSheet | undefined {
    return this.sheet;
  }

  /** The animations that the game draws from it. */
  get needed(): string[] {
    return this.source.animationsUsedBy(this.name);
  }

  /** Its animations, without those that are borrowed. */
  get own(): string[] {
    return [...(this.drawing?.animations.keys() ?? [])].filter((name) => !this.borrowed.includes(name));
  }

  /** The game's own sheet of this name, if it has one. */
  get original(): DecodedSheet | undefined {
    const originals = this.source.originals();
    if (pngPath(this.name) in originals) this.decodedOriginal ??= tryReadSheet(this.name, originals);
    return this.decodedOriginal;
  }

  /** The animation that plays for one of the game's. */
  playedFor(animation: string): string {
    return this.drawing?.aliases.get(animation) ?? animation;
  }

  goTo(name: string, animation = '', place = 0): void {
    if (name !== this.name) this.sheet = this.decodedOriginal = undefined;
    Object.assign(this, { name, animation, place });
  }

  /** Reads the files again if anything but `write` has changed them, or the game needs other animations. */
  update(): void {
    const { name, sheet } = this;
    const files = this.source.files();
    try {
      const isCurrent = sheet?.png === files[pngPath(name)] && sheet?.json === files[jsonPath(name)];
      if (!sheet || !isCurrent || this.needs !== this.needed.join()) this.load(readSheet(name, files));
    } catch (error) {
      Object.assign(this, { sheet: undefined, drawing: undefined, error: messageOf(error) });
    }
    const names = [...(this.drawing?.animations.keys() ?? [])];
    if (!names.includes(this.animation)) this.animation = defaultAnimation(names);
    this.place = Math.max(0, Math.min(this.place, this.cels.length - 1));
  }

  /** Returns the files for the drawing as it now is. If they cannot hold it, it throws, and the edit is dropped. */
  write(writer = writeSheet): AssetFiles {
    const { sheet, drawing } = this;
    if (!sheet || !drawing) return {};
    const animations = [...drawing.animations].filter(([name]) => !this.isStillBorrowed(drawing, name));
    const own = new Map(animations);
    const aliases = [...drawing.aliases].filter(([name, played]) =>
      played ? played !== name : !own.has(name),
    );
    let written = sheet;
    try {
      written = writer(sheet, { cels: drawing.cels, animations: own, aliases: new Map(aliases) });
    } finally {
      this.load(written);
    }
    return filesOf(written);
  }

  private isStillBorrowed(drawing: Drawing, animation: string): boolean {
    if (!this.borrowed.includes(animation) || !this.original) return false;
    const { animations, frames, image } = this.original;
    const cels = celsOf(drawing, animation);
    const originals = stepsOf(animations.get(animation) ?? []).map((index) => celOf(image, frames[index]));
    const isUntouched = (cel: Cel, index: number): boolean =>
      cel.durationMs === originals[index].durationMs && haveSamePixels(cel, originals[index]);
    return cels.length === originals.length && cels.every(isUntouched);
  }

  private load(sheet: DecodedSheet): void {
    const { needed } = this;
    const drawing = drawingOf({ ...sheet, ownAnimations: animationsOrAll(sheet) });
    // What the game guesses is written down with the next edit, which might otherwise change the guess.
    const hasStandIn = pngPath(this.name) in this.source.originals();
    for (const [name, own] of guessLacking(sheet, needed, hasStandIn)) drawing.aliases.set(name, own);
    const borrowed = needed.filter(
      (name) =>
        !drawing.animations.has(drawing.aliases.get(name) ?? name) && this.original?.ownAnimations.has(name),
    );
    const lender = borrowed.length > 0 && this.original && drawingOf(this.original);
    const aliases = new Map(drawing.aliases);
    if (lender) for (const animation of borrowed) copyAnimation(lender, drawing, animation);
    Object.assign(this, {
      sheet,
      drawing: { ...drawing, aliases },
      borrowed,
      needs: needed.join(),
      error: '',
    });
  }
}
