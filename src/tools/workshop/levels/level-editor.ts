import type { Brush, Painter } from '../../../modes/workshop.ts';
import { element } from '../../dom.ts';
import type { WorkshopHost } from '../host.ts';
import { box, button, humanize, setPressed, toggle } from '../widgets/controls.ts';
import { icon } from '../widgets/icons.ts';
import type { MapView } from '../widgets/map-view.ts';
import { boxBetween, floodFill, isInside, lineBetween, type Point } from '../widgets/raster.ts';
import { followStrokes, placeOver, type Stroke } from '../widgets/strokes.ts';
import { Toolbox } from '../widgets/toolbox.ts';
import { Zoom } from '../widgets/zoom.ts';
import { BrushPicker } from './brush-picker.ts';
import { cellsWithoutBrush, painted, sizeOf } from './draft.ts';

const TOOLS = {
  pencil: { key: 'b', help: 'Paint with the brush chosen under the game. The right button clears.' },
  box: { key: 'u', help: 'Drag out a filled box.' },
  fill: { key: 'g', help: 'Fill an area of one kind.' },
  picker: { key: 'i', help: 'Take the brush of a cell. Alt with any tool does too.' },
  pan: { key: 'h', help: 'Drag the map about. The middle button does too.' },
};
const MARGIN = 12;
/** A cell with no brush shows its symbol. Past this many, the rest are drawn as empty ground. */
const MOST_LETTERS = 1000;
/** In CSS pixels. */
const CELL_SIZES = [4, 8, 16, 24, 32, 48, 64];

/** The map, with the tools and brushes to paint it. */
export class LevelEditor {
  readonly canvasArea: HTMLElement;
  readonly toolbox = new Toolbox(TOOLS);
  readonly brushes: BrushPicker;
  readonly mirrorButtons: readonly HTMLElement[];
  /** The grid and the zoom. */
  readonly viewButtons: HTMLElement;
  readonly place = element('span', { className: 'place' });
  private readonly map: MapView;
  private readonly zoom: Zoom;
  private readonly surface: HTMLElement;
  private readonly marker = element('i', { className: 'error-marker', hidden: true });
  private readonly letters = box('');
  private readonly mirrors = { across: false, down: false };
  private readonly onPaint: (rows: string[], continues: boolean) => void;
  private painter: Painter | undefined;
  private rows: readonly string[] = [''];
  private stroke = { rowsBefore: this.rows, hasChanged: false };

  constructor(host: WorkshopHost, map: MapView, onPaint: (rows: string[], continues: boolean) => void) {
    const cursor = element('i', { className: 'cursor', hidden: true });
    this.map = map;
    this.onPaint = onPaint;
    this.brushes = new BrushPicker(host, (brush) => this.showBrushNote(brush));
    this.surface = box('surface gridded', this.letters, cursor, this.marker);
    this.canvasArea = box('canvas-area', this.surface);
    this.zoom = new Zoom(this.canvasArea, CELL_SIZES, () => this.draw());
    this.zoom.panWhile(() => this.toolbox.current === 'pan');
    const fit = (): void => {
      this.zoom.chosen = undefined;
      this.draw();
    };
    const grid = toggle('Grid', true, (isOn) => this.surface.classList.toggle('gridded', isOn));
    this.viewButtons = box('view-buttons', grid, this.zoom.buttons, button('Fit', fit));
    this.mirrorButtons = (['across', 'down'] as const).map((way) => {
      const made = toggle(
        [icon(way === 'across' ? 'mirrorAcross' : 'mirrorDown'), `Mirror ${way}`],
        false,
        (isOn) => (this.mirrors[way] = isOn),
      );
      return Object.assign(made, { className: 'tool' });
    });
    followStrokes(this.surface, cursor, {
      size: () => sizeOf(this.rows),
      hover: (point) => this.hover(point),
      drag: (stroke) => this.drag(stroke),
    });
  }

  show(rows: readonly string[], painter: Painter, errorPlace: Point | undefined): void {
    const { map, surface } = this;
    // A board that is meant to be fair to every corner starts out mirrored.
    if (!painter.mirrored !== !this.painter?.mirrored) {
      this.mirrors.across = this.mirrors.down = painter.mirrored !== undefined;
      for (const control of this.mirrorButtons) setPressed(control, this.mirrors.across);
      this.zoom.chosen = undefined;
      // The help may be about a brush that has gone.
      this.toolbox.select(this.toolbox.current);
    }
    // A box that is being dragged must not bring back a level that has been undone, or left for another.
    if (rows.join() !== this.rows.join()) this.stroke = { rowsBefore: rows, hasChanged: false };
    Object.assign(this, { rows, painter });
    this.brushes.show(painter);
    if (map.canvas.parentElement !== surface) surface.prepend(map.canvas);
    this.draw();
    placeOver(this.marker, sizeOf(rows), errorPlace);
    const letters = cellsWithoutBrush(rows, painter)
      .slice(0, MOST_LETTERS)
      .map((point) => {
        const letter = element('i', { className: 'no-brush' }, rows[point.y][point.x]);
        placeOver(letter, sizeOf(rows), point);
        return letter;
      });
    this.letters.replaceChildren(...letters);
  }

  animate(): void {
    this.map.animate();
    this.brushes.animate();
  }

  /** Plus and minus zoom. Returns whether it used the key. */
  handleKey(event: KeyboardEvent): boolean {
    const isZoom = !event.ctrlKey && !event.metaKey && ['+', '=', '-'].includes(event.key);
    if (isZoom) this.zoom.step(event.key === '-' ? -1 : 1);
    return isZoom || this.toolbox.handleKey(event);
  }

  /** Returns the size of a cell. */
  private draw(): number {
    const { canvasArea, painter, rows } = this;
    if (!painter) return 0;
    const room = { width: canvasArea.offsetWidth - MARGIN, height: canvasArea.offsetHeight - MARGIN };
    const cellSize = this.map.show({ ...painter, rows }, room, this.zoom.chosen);
    const { width, height } = sizeOf(rows);
    this.surface.style.cssText = `--zoom: ${cellSize}px; width: ${width * cellSize}px; height: ${height * cellSize}px`;
    return cellSize;
  }

  private showBrushNote({ name, note }: Brush): void {
    if (this.toolbox.current === 'picker') this.toolbox.select('pencil');
    if (note) this.toolbox.help.textContent = `${humanize(name)}: ${note}`;
  }

  private hover(point: Point | undefined): void {
    const brush = point && this.painter?.brushes.find(({ symbol }) => symbol === this.rows[point.y][point.x]);
    this.place.textContent = point ? `${humanize(brush?.name ?? '?')} ${point.x},${point.y}` : '';
  }

  private drag({ start, from, to, isFirst, erases, picks }: Stroke): void {
    const { painter, rows } = this;
    const tool = picks ? 'picker' : this.toolbox.current;
    const brush = erases ? painter?.brushes[0] : this.brushes.current;
    const size = sizeOf(rows);
    if (tool === 'pan') return;
    if (isFirst) this.stroke = { rowsBefore: rows, hasChanged: false };
    if (tool === 'picker' && isInside(size, to)) this.brushes.select(rows[to.y][to.x]);
    if (!painter || !brush || tool === 'picker' || (tool === 'fill' && !isFirst)) return;

    const flood = (): Point[] =>
      floodFill(rows.join(''), size.width, to.y * size.width + to.x).map((cell) => ({
        x: cell % size.width,
        y: Math.floor(cell / size.width),
      }));
    const points =
      tool === 'box'
        ? boxBetween(start, to)
        : tool === 'fill' && !brush.isUnique
          ? flood()
          : lineBetween(from, to);
    const next = painted(
      tool === 'box' ? this.stroke.rowsBefore : rows,
      points,
      brush,
      painter,
      this.mirrors,
    );
    if (next.join() === rows.join()) return;
    this.rows = next;
    this.onPaint(next, this.stroke.hasChanged);
    this.stroke.hasChanged = true;
  }
}
