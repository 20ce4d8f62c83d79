import type { AssetFiles } from '../../../assets/asset-bundle.ts';
import { jsonPath, pngPath } from '../../../assets/asset-paths.ts';
import { messageOf } from '../../../core/input-error.ts';
import {
  type Cel,
  copyAnimation,
  type DecodedSheet,
  type Drawing,
  drawingOf,
  filesOf,
  haveSamePixels,
  readSheet,
} from './drawing.ts';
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

/** An animation's frames, each once. */
const celsOf = ({ cels, animations }: Drawing, animation: string): Cel[] =>
  [...new Set(animations.get(animation))].map((index) => cels[index]);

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
  private original: Drawing | undefined;

  constructor(source: SheetSource, name: string) {
    this.source = source;
    this.name = name;
  }

  /** Those of the chosen animation. */
  get cels(): Cel[] {
    return this.drawing ? celsOf(this.drawing, this.animation) : [];
  }

  goTo(name: string, animation = '', place = 0): void {
    if (name !== this.name) this.sheet = this.original = undefined;
    Object.assign(this, { name, animation, place });
  }

  /** Reads the files again if anything but `write` has changed them. */
  update(): void {
    const { name, sheet } = this;
    const files = this.source.files();
    try {
      if (!sheet || sheet.png !== files[pngPath(name)] || sheet.json !== files[jsonPath(name)])
        this.load(readSheet(name, files));
    } catch (error) {
      Object.assign(this, { sheet: undefined, drawing: undefined, error: messageOf(error) });
    }
    const names = [...(this.drawing?.animations.keys() ?? [])];
    if (!names.includes(this.animation)) this.animation = defaultAnimation(names);
    if (this.place >= this.cels.length) this.place = 0;
  }

  /** Returns the files for the drawing as it now is. If they cannot hold it, it throws, and the edit is dropped. */
  write(): AssetFiles {
    const { sheet, drawing } = this;
    if (!sheet || !drawing) return {};
    const animations = [...drawing.animations].filter(([name]) => !this.isStillBorrowed(drawing, name));
    let written = sheet;
    try {
      written = writeSheet(sheet, { cels: drawing.cels, animations: new Map(animations) });
    } finally {
      this.load(written);
    }
    return filesOf(written);
  }

  private isStillBorrowed(drawing: Drawing, animation: string): boolean {
    if (!this.original || !this.borrowed.includes(animation)) return false;
    const [cels, originals] = [drawing, this.original].map((version) => celsOf(version, animation));
    const isUntouched = (cel: Cel, index: number): boolean =>
      cel.durationMs === originals[index].durationMs && haveSamePixels(cel, originals[index]);
    return cels.length === originals.length && cels.every(isUntouched);
  }

  private load(sheet: DecodedSheet): void {
    const { name, source } = this;
    const drawing = drawingOf(sheet);
    const lacking = source.animationsUsedBy(name).filter((animation) => !sheet.animations.has(animation));
    const originals = source.originals();
    if (lacking.length > 0 && pngPath(name) in originals)
      this.original ??= drawingOf(readSheet(name, originals));
    const { original } = this;
    const borrowed = lacking.filter((animation) => original?.animations.has(animation));
    for (const animation of borrowed) copyAnimation(original as Drawing, drawing, animation);
    Object.assign(this, { sheet, drawing, borrowed, error: '' });
  }
}
