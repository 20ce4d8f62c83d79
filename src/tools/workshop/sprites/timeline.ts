import { LONGEST_FRAME_MS } from '../../../assets/sheet-json.ts';
import { clamp } from '../../../core/numbers.ts';
import { element } from '../../dom.ts';
import { box, button, setPressed } from '../widgets/controls.ts';
import type { Cel } from './drawing.ts';
import { paintCanvas } from './frame-view.ts';

export interface TimelineListener {
  onSelect(place: number): void;
  /** A frame's time has changed in place. */
  onRetime(): void;
}

/** The frames of one animation, each with its time. */
export class Timeline {
  readonly root = box('timeline');
  private readonly listener: TimelineListener;
  private cels: readonly Cel[] = [];
  private cards: readonly { canvas: HTMLCanvasElement; chooser: HTMLElement; time: HTMLInputElement }[] = [];

  constructor(listener: TimelineListener) {
    this.listener = listener;
  }

  show(cels: readonly Cel[], chosen: number): void {
    const hasMoved = this.cards[chosen]?.chooser.ariaPressed !== 'true';
    // A time that is being typed must keep its field.
    if (cels.length !== this.cels.length) {
      this.cards = cels.map((_, place) => this.card(place));
      this.root.replaceChildren(
        ...this.cards.map(({ chooser, time }) => box('card', chooser, element('label', {}, time, 'ms'))),
      );
    }
    this.cels = cels;
    for (const [place, { canvas, chooser, time }] of this.cards.entries()) {
      paintCanvas(canvas, cels[place]);
      setPressed(chooser, place === chosen);
      time.valueAsNumber = cels[place].durationMs;
    }
    if (hasMoved) this.cards[chosen]?.chooser.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  private card(place: number) {
    const canvas = element('canvas', { className: 'thumbnail' });
    const chooser = Object.assign(
      button(canvas, () => this.listener.onSelect(place), 'picture'),
      {
        ariaLabel: `Frame ${place + 1}`,
        title: `Frame ${place + 1}. Keys: comma and full stop`,
      },
    );
    const time = element('input', {
      type: 'number',
      min: '1',
      max: `${LONGEST_FRAME_MS}`,
      ariaLabel: `Time of frame ${place + 1}`,
    });
    time.onchange = () => {
      const cel = this.cels[place];
      if (!Number.isNaN(time.valueAsNumber))
        cel.durationMs = clamp(Math.round(time.valueAsNumber), 1, LONGEST_FRAME_MS);
      time.valueAsNumber = cel.durationMs;
      this.listener.onRetime();
    };
    return { canvas, chooser, time };
  }
}
