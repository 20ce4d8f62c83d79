import type { Brush, Painter } from '../../../modes/workshop.ts';
import type { Assets } from '../../../renderer/assets.ts';
import { element } from '../../dom.ts';
import { layersOf } from './brush-picker.ts';
import { sizeOf } from './draft.ts';
import { type LevelLibrary, painterOf } from './level-library.ts';

/** About the length of a picture's longer side, in pixels. */
const LONGEST = 160;

function swatchOf(brush: Brush, painter: Painter, assets: Assets, side: number): HTMLCanvasElement {
  const swatch = element('canvas', { width: side, height: side });
  const context = swatch.getContext('2d') as CanvasRenderingContext2D;
  context.imageSmoothingQuality = 'high';
  for (const layer of [...layersOf(painter.brushes[0], painter), ...layersOf(brush, painter)]) {
    layer.show(assets, 0);
    context.drawImage(layer.root, 0, 0, side, side);
  }
  return swatch;
}

/** Small pictures of levels, with each cell a speck of its brush. A picture is drawn again only when it has changed. */
export class LevelThumbnails {
  private readonly library: LevelLibrary;
  private readonly drawn = new Map<string, { inputs: readonly unknown[]; picture: HTMLCanvasElement }>();

  constructor(library: LevelLibrary) {
    this.library = library;
  }

  /** Shows a level on a canvas, which is left blank if the level is missing or cannot be read. */
  show(canvas: HTMLCanvasElement, path: string): void {
    const { workspace, definition } = this.library;
    const { assets } = workspace.host.art.display;
    const text = workspace.changeSet.file(path);
    const inputs = [text, definition, ...assets.sheets.values()];
    let drawn = this.drawn.get(path);
    if (!drawn || inputs.some((input, index) => input !== drawn?.inputs[index])) {
      drawn = { inputs, picture: element('canvas', { width: 1, height: 1 }) };
      if (text !== undefined) this.draw(drawn.picture, path, assets);
      this.drawn.set(path, drawn);
    }
    const { width, height } = drawn.picture;
    Object.assign(canvas, { width, height }).getContext('2d')?.drawImage(drawn.picture, 0, 0);
  }

  private draw(picture: HTMLCanvasElement, path: string, assets: Assets): void {
    const draft = this.library.read(path);
    if (draft instanceof Error) return;
    const painter = painterOf(this.library.definition, draft.setup);
    const { width, height } = sizeOf(draft.rows);
    const side = Math.ceil(LONGEST / Math.max(width, height));
    const cells = [...draft.rows.join('')];
    const used = new Set(cells);
    const swatches = new Map(
      painter.brushes
        .filter(({ symbol }) => used.has(symbol))
        .map((brush) => [brush.symbol, swatchOf(brush, painter, assets, side)]),
    );
    const context = Object.assign(picture, { width: width * side, height: height * side }).getContext('2d');
    for (const [cell, symbol] of cells.entries()) {
      const swatch = swatches.get(symbol);
      if (swatch) context?.drawImage(swatch, (cell % width) * side, Math.floor(cell / width) * side);
    }
  }
}
