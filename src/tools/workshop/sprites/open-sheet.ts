import type { AssetFiles } from '../../../assets/asset-bundle.ts';
import { messageOf } from '../../../core/input-error.ts';
import type { LoadedSheet } from '../../../renderer/loaded-sheet.ts';
import type { Workspace } from '../workspace.ts';
import { type Cel, type Drawing, putTogether } from './drawing.ts';
import { jsonPath, pngPath, type SheetLibrary } from './sheet-library.ts';

/** The sheet on the editor, and the frame of it that is chosen. */
export class OpenSheet {
  name: string;
  animation = '';
  /** An index into the sheet's frames. */
  frame = 0;
  drawing: Drawing | undefined;
  /** The animations that it has only from the game's own sheet. */
  borrowed: readonly string[] = [];
  /** Why there is no drawing. */
  fault = '';
  private readonly workspace: Workspace;
  private readonly library: SheetLibrary;
  /** The files that the drawing is in step with. */
  private source: Pick<LoadedSheet, 'png' | 'json'> | undefined;

  constructor(workspace: Workspace, library: SheetLibrary, name: string) {
    this.workspace = workspace;
    this.library = library;
    this.name = name;
  }

  /** The frames of its animation, each once. */
  get frames(): number[] {
    return [...new Set(this.drawing?.animations.get(this.animation))];
  }

  get cels(): Cel[] {
    return this.frames.flatMap((frame) => this.drawing?.cels[frame] ?? []);
  }

  goTo(name: string, animation = '', frame = -1): void {
    if (name !== this.name) this.source = this.drawing = undefined;
    Object.assign(this, { name, animation, frame });
  }

  /** Follows the files, if something other than the editor has changed them. */
  update(): void {
    const { workspace, name, source } = this;
    const loaded = workspace.host.art.display.assets.sheets.get(name);
    const isCurrent = (files: typeof source): boolean =>
      files?.png === workspace.file(pngPath(name)) && files?.json === workspace.file(jsonPath(name));
    // What is loaded may be a stroke behind the drawing, and must not wipe it out.
    if (!source || (!isCurrent(source) && isCurrent(loaded))) this.load(loaded);
    const names = [...(this.drawing?.animations.keys() ?? [])];
    if (!names.includes(this.animation)) this.animation = defaultAnimation(names);
    if (!this.frames.includes(this.frame)) this.frame = this.frames[0] ?? 0;
  }

  /** The files for the drawing as it now is. */
  write(): AssetFiles {
    if (!this.drawing) return {};
    const files = putTogether(this.name, this.drawing);
    this.source = { png: files[pngPath(this.name)], json: files[jsonPath(this.name)] };
    this.borrowed = [];
    return files;
  }

  private load(loaded: LoadedSheet | undefined): void {
    try {
      Object.assign(this, this.library.open(this.name), { source: loaded, fault: '' });
    } catch (error) {
      Object.assign(this, { drawing: undefined, source: undefined, fault: messageOf(error) });
    }
  }
}

/** The one that shows a sheet best. */
export function defaultAnimation(names: readonly string[]): string {
  return names.find((name) => /^idle(-down)?$/.test(name)) ?? names[0] ?? '';
}
