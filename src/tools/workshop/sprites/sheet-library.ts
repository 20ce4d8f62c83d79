import type { AssetFiles } from '../../../assets/asset-bundle.ts';
import { sizeOfPng } from '../../../assets/sheet.ts';
import { fromBase64, toBase64 } from '../../../core/encoding.ts';
import { InputError, messageOf } from '../../../core/input-error.ts';
import { counted } from '../../../core/words.ts';
import { bytesOfBase64, decodePng, type LoadedSheet } from '../../../renderer/loaded-sheet.ts';
import type { Workspace } from '../workspace.ts';
import { borrow, type Drawing, putTogether, splitFrames, swapColour } from './drawing.ts';
import { encodePng, type Picture, readPixels } from './png.ts';
import { frameSizeOf, jsonOfStrip, nearAnimations } from './sheet-import.ts';

export interface DroppedSheet {
  readonly png?: { readonly name: string; readonly bytes: Uint8Array };
  readonly json?: { readonly name: string; readonly text: string };
}

export interface Replacement {
  readonly files: AssetFiles;
  /** What was made of it, in words. */
  readonly summary: string;
  /** For a sheet with no tags, which could also serve for one animation alone. */
  readonly untagged?: Drawing;
}

export const pngPath = (name: string): string => `sprites/${name}.png`;
export const jsonPath = (name: string): string => `sprites/${name}.json`;

/** The game's sheets, as pixels that can be changed. */
export class SheetLibrary {
  readonly names: readonly string[];
  private readonly workspace: Workspace;

  constructor(workspace: Workspace) {
    this.workspace = workspace;
    this.names = [...new Set(workspace.host.animations.map(({ sheet }) => sheet))].sort();
  }

  /** The animations that the game draws from a sheet. */
  animationsUsedBy(name: string): string[] {
    return [
      ...new Set(
        this.workspace.host.animations
          .filter(({ sheet }) => sheet === name)
          .map(({ animation }) => animation),
      ),
    ];
  }

  /** As the game draws it: with the animations that it lacks borrowed from the game's own. */
  open(name: string): { drawing: Drawing; borrowed: readonly string[] } {
    const { sheets, standIns } = this.workspace.host.art.display.assets;
    const [sheet, standIn] = [sheets.get(name), standIns.get(name)];
    if (!sheet) throw new InputError(`${pngPath(name)} could not be loaded.`);
    const drawing = this.drawingOf(sheet);
    const borrowed = this.animationsUsedBy(name).filter((animation) => !sheet.animations.has(animation));
    if (standIn) borrow(drawing, this.drawingOf(standIn), borrowed);
    return { drawing, borrowed };
  }

  /** Throws, and changes nothing, if the game could not read it. */
  async replacement(name: string, { png, json }: DroppedSheet): Promise<Replacement> {
    const { workspace } = this;
    const files = {
      [pngPath(name)]: png ? toBase64(png.bytes) : (workspace.file(pngPath(name)) ?? ''),
      [jsonPath(name)]: json?.text ?? workspace.file(jsonPath(name)) ?? '',
    };
    const old = workspace.host.art.display.assets.sheets.get(name);
    const size = png && sizeOfPng(png.name, png.bytes);
    const oldSize = old && sizeOfPng(pngPath(name), fromBase64(old.png));
    const isRepaint = size?.width === oldSize?.width && size?.height === oldSize?.height;
    if (png && size && !json && !isRepaint) {
      const { fullWidth: width, fullHeight: height } = old?.frames[0] ?? { fullWidth: 1, fullHeight: 1 };
      files[jsonPath(name)] = jsonOfStrip(size, frameSizeOf(png.name, size, { width, height }));
    }
    const sheet = await workspace.host.loadSheet(name, files).catch((error) => {
      // The fault is in the user's file, so it goes by the user's name.
      const message = messageOf(error).replace(pngPath(name), () => png?.name ?? pngPath(name));
      throw new InputError(message.replace(jsonPath(name), () => json?.name ?? jsonPath(name)));
    });

    const summary = `${counted(sheet.frames.length, 'frame')} of ${sheet.frames[0].fullWidth}×${sheet.frames[0].fullHeight}`;
    const near = nearAnimations(sheet, this.animationsUsedBy(name));
    if (near.size === 0) return { files, summary };
    const drawing = this.drawingOf(sheet);
    for (const [animation, order] of near) drawing.animations.set(animation, order);
    const isUntagged =
      sheet.animations.size === 0 &&
      [...near.values()].every((order) => order.length === sheet.frames.length);
    return {
      files: putTogether(name, drawing),
      summary: [isUntagged ? `${summary}, played for every animation` : summary, ...sheet.warnings].join(
        '. ',
      ),
      untagged: isUntagged ? drawing : undefined,
    };
  }

  /** The PNGs of every sheet that has the colour. */
  async swapEverywhere(from: number, to: number): Promise<AssetFiles> {
    const files: Record<string, string> = {};
    for (const path of this.names.map(pngPath)) {
      const picture = this.pictureOf(await decodePng(path, bytesOfBase64(this.workspace.file(path) ?? '')));
      if (swapColour(picture, from, to)) files[path] = toBase64(encodePng(picture));
    }
    return files;
  }

  private pictureOf(image: ImageBitmap): Picture {
    // The renderer binds all that it needs in each frame, so its context can be borrowed between them.
    return readPixels(
      this.workspace.host.art.display.canvas.getContext('webgl2') as WebGL2RenderingContext,
      image,
    );
  }

  private drawingOf(sheet: LoadedSheet): Drawing {
    const pictures = new Map([...new Set(sheet.images)].map((image) => [image, this.pictureOf(image)]));
    return splitFrames(sheet, (frame) => pictures.get(sheet.images[frame]) as Picture);
  }
}
