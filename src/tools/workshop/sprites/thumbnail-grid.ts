import type { Assets } from '../../../renderer/assets.ts';
import { element } from '../../dom.ts';
import { box, button, setPressed } from '../widgets/controls.ts';
import { type AnimationName, Thumbnail } from '../widgets/thumbnail.ts';

export interface GridItem extends AnimationName {
  readonly id: string;
  readonly label: string;
  /** The most pixels of each side to show. */
  readonly crop?: number;
  /** Starts a new section. */
  readonly heading?: string;
}

/** Buttons that each play an animation, of which one is chosen. */
export class ThumbnailGrid {
  readonly root: HTMLElement;
  private readonly onSelect: (id: string) => void;
  private items: readonly { id: string; control: HTMLElement; thumbnail: Thumbnail }[] = [];
  private layout = '';
  private chosen = '';

  constructor(className: string, onSelect: (id: string) => void) {
    this.root = box(`thumbnail-grid ${className}`);
    this.onSelect = onSelect;
  }

  /** `classOf` gives an item's CSS class, if it is to stand out. */
  show(gridItems: readonly GridItem[], chosen: string, classOf: (id: string) => string): void {
    const layout = JSON.stringify(gridItems);
    const hasMoved = layout !== this.layout || chosen !== this.chosen;
    if (layout !== this.layout) this.layOut(gridItems);
    Object.assign(this, { layout, chosen });
    for (const { id, control } of this.items) {
      setPressed(control, id === chosen);
      control.className = `picture ${classOf(id)}`;
      if (id === chosen && hasMoved) control.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    }
  }

  animate(assets: Assets, nowMs: number): void {
    for (const { thumbnail } of this.items) thumbnail.show(assets, nowMs);
  }

  private layOut(gridItems: readonly GridItem[]): void {
    this.root.replaceChildren();
    this.items = gridItems.map((gridItem) => {
      const { id, label, heading } = gridItem;
      const thumbnail = new Thumbnail(gridItem, gridItem.crop);
      const control = button([thumbnail.root, element('span', {}, label)], () => this.onSelect(id));
      this.root.append(
        ...(heading ? [element('h2', {}, heading)] : []),
        Object.assign(control, { title: id, ariaLabel: id }),
      );
      return { id, control, thumbnail };
    });
  }
}
