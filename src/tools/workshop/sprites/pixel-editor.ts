import { clamp } from '../../../core/numbers.ts';
import { element } from '../../dom.ts';
import { box, iconButton, toggle } from '../widgets/controls.ts';
import { floodFill, isInside, lineBetween } from '../widgets/raster.ts';
import { followStrokes, type Stroke } from '../widgets/strokes.ts';
import { Toolbox } from '../widgets/toolbox.ts';
import { Palette } from './palette.ts';
import type { Picture } from './picture.ts';

const TOOLS = {
  pencil: { key: 'b', help: 'Draw. The right button erases, and Alt picks a colour.' },
  eraser: { key: 'e', help: 'Make pixels clear.' },
  fill: { key: 'g', help: 'Fill an area of one colour.' },
  picker: { key: 'i', help: 'Take a colour from the picture.' },
  swap: { key: 's', help: 'Choose a colour, then click a pixel: all of its colour changes.' },
};
const ZOOMS = [1, 2, 3, 4, 6, 8, 10, 12, 16, 20, 24, 32, 48];
const LEAST_GRID_ZOOM = 8;
const MARGIN = 12;
/** The frames before and after, as Aseprite tints them. */
const ONION_TINTS = ['#e8443c', '#3fb0e6'];

export interface EditedFrame {
  readonly cel: Picture;
  readonly before?: Picture;
  readonly after?: Picture;
  /** All of its animation. */
  readonly cels: readonly Picture[];
}

export interface PixelEditorListener {
  onStrokeStart(): void;
  /** Pixels have changed in place. A stroke `continues` after its first change. */
  onPaint(continues: boolean): void;
  onSwap(from: number, to: number): void;
}

export function paintCanvas(
  canvas: HTMLCanvasElement,
  { width, height, pixels }: Picture,
): CanvasRenderingContext2D {
  const context = Object.assign(canvas, { width, height }).getContext('2d') as CanvasRenderingContext2D;
  context.putImageData(new ImageData(new Uint8ClampedArray(pixels.buffer), width), 0, 0);
  return context;
}

/** One frame, enlarged, with the tools and colours to paint it. */
export class PixelEditor {
  readonly root: HTMLElement;
  readonly options: HTMLElement;
  readonly toolbox = new Toolbox(TOOLS);
  private readonly palette = new Palette();
  private readonly listener: PixelEditorListener;
  private readonly canvas = element('canvas', { ariaLabel: 'The frame', role: 'img' });
  private readonly onions = ONION_TINTS.map(() => element('canvas', { className: 'onion', hidden: true }));
  private readonly surface: HTMLElement;
  private readonly canvasArea: HTMLElement;
  private edited: EditedFrame | undefined;
  /** Undefined fits the frame to the space. */
  private chosenZoom: number | undefined;
  private zoom = 1;
  private showsOnion = false;
  private paintsAll = false;
  private hasStrokeChanged = false;

  constructor(listener: PixelEditorListener, undoButtons: readonly HTMLElement[]) {
    const cursor = element('i', { className: 'cursor', hidden: true });
    const place = element('span', { className: 'place' });
    this.listener = listener;
    this.surface = box('surface chequered', ...this.onions, this.canvas, cursor);
    this.canvasArea = box('canvas-area', this.surface);
    this.root = box(
      'paint-area',
      box('tools', ...this.toolbox.buttons, box('pair', ...undoButtons)),
      this.canvasArea,
      this.palette.root,
    );
    const onion = toggle('Onion skin', false, (isOn) => {
      this.showsOnion = isOn;
      this.draw();
    });
    const all = toggle('All frames', false, (isOn) => (this.paintsAll = isOn));
    onion.title = 'Show the frame before in red, and the one after in blue';
    all.title = 'Paint on every frame of this animation at once';
    const zooms = [
      iconButton('minus', 'Zoom out', () => this.zoomBy(-1)),
      iconButton('plus', 'Zoom in', () => this.zoomBy(1)),
    ];
    this.options = box('options', onion, all, box('joined', ...zooms), place);
    followStrokes(this.surface, cursor, {
      size: () => this.canvas,
      hover: (point) => (place.textContent = point ? `${point.x},${point.y}` : ''),
      drag: (stroke) => this.drag(stroke),
    });
    this.canvasArea.addEventListener('wheel', (event) => this.handleWheel(event), { passive: false });
  }

  show(edited: EditedFrame): void {
    const { width, height } = edited.cel;
    if (width !== this.canvas.width || height !== this.canvas.height) this.chosenZoom = undefined;
    this.edited = edited;
    this.palette.showColoursOf(edited.cels);
    this.draw();
  }

  private draw(): void {
    if (!this.edited) return;
    const { cel, before, after } = this.edited;
    const { canvasArea, surface } = this;
    const fitting = Math.min(
      (canvasArea.offsetWidth - MARGIN) / cel.width,
      (canvasArea.offsetHeight - MARGIN) / cel.height,
    );
    this.zoom = this.chosenZoom ?? clamp(Math.floor(fitting), 1, Math.max(...ZOOMS));
    surface.style.cssText = `--zoom: ${this.zoom}px; width: ${cel.width * this.zoom}px; height: ${cel.height * this.zoom}px`;
    surface.classList.toggle('gridded', this.zoom >= LEAST_GRID_ZOOM);
    paintCanvas(this.canvas, cel);
    for (const [index, neighbour] of [before, after].entries()) {
      const onion = this.onions[index];
      onion.hidden = !this.showsOnion || !neighbour;
      if (!neighbour || onion.hidden) continue;
      const context = paintCanvas(onion, neighbour);
      Object.assign(context, { globalCompositeOperation: 'source-in', fillStyle: ONION_TINTS[index] });
      context.fillRect(0, 0, onion.width, onion.height);
      onion.style.cssText = `width: ${neighbour.width * this.zoom}px; height: ${neighbour.height * this.zoom}px`;
    }
  }

  /** Keeps the middle of the view where it is. */
  private zoomBy(steps: 1 | -1): void {
    const { canvasArea, zoom } = this;
    const middleX = (canvasArea.scrollLeft + canvasArea.clientWidth / 2) / canvasArea.scrollWidth;
    const middleY = (canvasArea.scrollTop + canvasArea.clientHeight / 2) / canvasArea.scrollHeight;
    this.chosenZoom =
      (steps > 0 ? ZOOMS.find((other) => other > zoom) : ZOOMS.findLast((other) => other < zoom)) ?? zoom;
    this.draw();
    canvasArea.scrollTo(
      middleX * canvasArea.scrollWidth - canvasArea.clientWidth / 2,
      middleY * canvasArea.scrollHeight - canvasArea.clientHeight / 2,
    );
  }

  private handleWheel(event: WheelEvent): void {
    if (!event.ctrlKey) return;
    event.preventDefault();
    this.zoomBy(event.deltaY < 0 ? 1 : -1);
  }

  private drag({ from, to, isFirst, erases, picks }: Stroke): void {
    if (isFirst) this.listener.onStrokeStart();
    if (!this.edited) return;
    const { cel, cels } = this.edited;
    const { palette, toolbox } = this;
    const tool = picks ? 'picker' : toolbox.current;
    const under = isInside(cel, to) ? cel.pixels[to.y * cel.width + to.x] : 0;
    if (isFirst) this.hasStrokeChanged = false;
    if (tool === 'picker' && under) palette.select(under);
    if (tool === 'swap' && under && isFirst) this.listener.onSwap(under, palette.current);
    if (tool === 'picker' || tool === 'swap' || (tool === 'fill' && !isFirst)) return;

    const pixel = erases || tool === 'eraser' ? 0 : palette.current;
    let hasChanged = false;
    for (const target of this.paintsAll ? cels : [cel]) {
      const line = lineBetween(from, to)
        .filter((point) => isInside(target, point))
        .map(({ x, y }) => y * target.width + x);
      const area =
        tool === 'fill' ? line.flatMap((start) => floodFill(target.pixels, target.width, start)) : line;
      hasChanged ||= area.some((index) => target.pixels[index] !== pixel);
      for (const index of area) target.pixels[index] = pixel;
    }
    if (!hasChanged) return;
    this.listener.onPaint(this.hasStrokeChanged);
    this.hasStrokeChanged = true;
  }
}
