import type { Brush, Painter } from '../../../modes/workshop.ts';
import { element } from '../../dom.ts';
import type { WorkshopHost } from '../host.ts';
import { box, button, humanize, setPressed } from '../widgets/controls.ts';
import { CELL_PIXELS, materialOf } from '../widgets/map-view.ts';
import { Thumbnail } from '../widgets/thumbnail.ts';

/** Enough for a figure that stands taller than its cell. */
const FIGURE_PIXELS = 24;

/** The pictures of a brush, from the ground up. */
export function layersOf({ picture, planes, ground }: Brush, { terrain }: Painter): Thumbnail[] {
  const material =
    terrain && (planes || !picture)
      ? [new Thumbnail(materialOf(terrain, planes?.at(-1)), FIGURE_PIXELS)]
      : [];
  const tinted = ground ? [new Thumbnail(ground.picture, CELL_PIXELS, ground.tint)] : [];
  const figure = picture ? [new Thumbnail(picture, terrain ? FIGURE_PIXELS : CELL_PIXELS)] : [];
  return [...material, ...tinted, ...figure];
}

/** A button for each thing that a level can hold. */
export class BrushPicker {
  readonly root = box('thumbnail-grid brushes');
  private readonly host: WorkshopHost;
  private readonly onSelect: (brush: Brush) => void;
  private painter: Painter | undefined;
  private thumbnails: Thumbnail[] = [];
  private symbol = '';
  private layout = '';

  constructor(host: WorkshopHost, onSelect: (brush: Brush) => void) {
    this.host = host;
    this.onSelect = onSelect;
  }

  /** The wall, until another is chosen. */
  get current(): Brush | undefined {
    return this.painter?.brushes.find(({ symbol }) => symbol === this.symbol) ?? this.painter?.brushes[1];
  }

  show(painter: Painter): void {
    const layout = JSON.stringify([painter.brushes, painter.terrain?.materials.floor]);
    this.painter = painter;
    if (layout !== this.layout) {
      this.thumbnails = [];
      this.root.replaceChildren(...painter.brushes.map((brush) => this.control(brush, painter)));
    }
    this.layout = layout;
    this.select(this.symbol);
  }

  select(symbol: string): void {
    this.symbol = symbol;
    for (const control of this.root.querySelectorAll('button'))
      setPressed(control, control.value === this.current?.symbol);
  }

  animate(): void {
    for (const thumbnail of this.thumbnails) thumbnail.show(this.host.art.display.assets, 0);
  }

  private control(brush: Brush, painter: Painter): HTMLElement {
    const { symbol, name, note = '', direction = 1 } = brush;
    const layers = layersOf(brush, painter);
    this.thumbnails.push(...layers);
    const stack = box('layers', ...layers.map(({ root }) => root));
    // Directions count clockwise from north, and a picture points east.
    stack.style.rotate = `${(direction - 1) * 90}deg`;
    const press = (): void => {
      this.select(symbol);
      this.onSelect(brush);
    };
    const control = button([stack, element('span', {}, humanize(name))], press, 'picture');
    return Object.assign(control, {
      value: symbol,
      ariaLabel: humanize(name),
      title: `${humanize(name)} (${symbol}) ${note}`,
    });
  }
}
