import type { Assets } from '../../../renderer/assets.ts';
import { element } from '../../dom.ts';
import { box, button, setPressed } from '../parts/controls.ts';
import { type Subject, Thumbnail } from '../parts/thumbnail.ts';

export interface Exhibit extends Subject {
  readonly id: string;
  readonly label: string;
  /** Starts a new section. */
  readonly heading?: string;
}

/** Buttons that each play an animation, of which one is chosen. */
export class Shelf {
  readonly root: HTMLElement;
  private readonly choose: (id: string) => void;
  private items: readonly { id: string; control: HTMLElement; thumbnail: Thumbnail }[] = [];
  private layout = '';
  private chosen = '';

  constructor(className: string, choose: (id: string) => void) {
    this.root = box(`shelf ${className}`);
    this.choose = choose;
  }

  /** `markOf` gives an exhibit's class, if it is to stand out. */
  show(exhibits: readonly Exhibit[], chosen: string, markOf: (id: string) => string): void {
    const layout = JSON.stringify(exhibits);
    const hasMoved = layout !== this.layout || chosen !== this.chosen;
    if (layout !== this.layout) this.layOut(exhibits);
    Object.assign(this, { layout, chosen });
    for (const { id, control } of this.items) {
      setPressed(control, id === chosen);
      control.className = `picture ${markOf(id)}`;
      if (id === chosen && hasMoved) control.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    }
  }

  frame(assets: Assets, nowMs: number): void {
    for (const { thumbnail } of this.items) thumbnail.show(assets, nowMs);
  }

  private layOut(exhibits: readonly Exhibit[]): void {
    this.root.replaceChildren();
    this.items = exhibits.map((exhibit) => {
      const { id, label, heading } = exhibit;
      const thumbnail = new Thumbnail(exhibit);
      const control = button([thumbnail.root, element('span', {}, label)], () => this.choose(id));
      this.root.append(
        ...(heading ? [element('h2', {}, heading)] : []),
        Object.assign(control, { title: id, ariaLabel: id }),
      );
      return { id, control, thumbnail };
    });
  }
}
