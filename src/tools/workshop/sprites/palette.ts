import { element } from '../../dom.ts';
import { box, button, colourOfHex, hexOf, setPressed } from '../widgets/controls.ts';
import { colourOf, type Picture, pixelOf } from './picture.ts';

/** The colours of the game's art. Each ramp runs from dark to light. */
// biome-ignore format: one ramp or two a row
const GAME_COLOURS = [
  0x0d0a1a, 0x1a1630, 0x272546, 0x363a5e, 0x4a5478, 0x677796, 0x8fa2b8, 0xc3d2dc, 0xfffaf0, 0xd9806a, 0xffbf98, 0xc9822a,
  0x6b1638, 0xb02342, 0xe8443c, 0xf77f2e, 0xffbd38, 0xffe873,
  0x173a3c, 0x1f5f48, 0x38894c, 0x5fae4e, 0x94d25a, 0xd9f59a,
  0x172a5c, 0x1e4a8f, 0x2878c4, 0x3fb0e6, 0x9aeef4, 0x17707c,
  0x3d1d5e, 0x6a2f94, 0xa34cc8, 0xe270d0, 0xffb0dc, 0x2bbfa8,
  0x2e1a2b, 0x4a2735, 0x6e3b3b, 0x96563f, 0xb5744a, 0xd69f62, 0xf2d398,
  0x352c42, 0x473c51, 0x52465a, 0x645666, 0x8c7a7c,
];
const FIRST_COLOUR = 0xe270d0;
const MOST_SHOWN = 24;

const brightness = (pixel: number): number =>
  3 * (pixel & 0xff) + 6 * ((pixel >> 8) & 0xff) + ((pixel >> 16) & 0xff);

/** The commonest, from dark to light. */
function coloursOf(pictures: readonly Picture[]): number[] {
  const counts = new Map<number, number>();
  for (const { pixels } of pictures)
    for (const pixel of pixels) if (pixel) counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
  const commonest = [...counts].sort((a, b) => b[1] - a[1]).slice(0, MOST_SHOWN);
  return commonest.map(([pixel]) => pixel).sort((a, b) => brightness(a) - brightness(b));
}

export class Palette {
  readonly root: HTMLElement;
  /** The colour that the tools paint with, as a pixel. */
  current = 0;
  private readonly colourInput = element('input', {
    type: 'color',
    ariaLabel: 'Any colour',
    title: 'Mix any colour',
  });
  private readonly own = box('swatches');

  constructor() {
    const swatches = box('swatches', ...GAME_COLOURS.map((colour) => this.swatch(pixelOf(colour))));
    const caption = (text: string): HTMLElement => element('small', {}, text);
    this.root = box(
      'palette',
      this.colourInput,
      caption('Game'),
      swatches,
      caption('This animation'),
      this.own,
    );
    this.colourInput.oninput = () => this.select(pixelOf(colourOfHex(this.colourInput.value)));
    this.select(pixelOf(FIRST_COLOUR));
  }

  select(pixel: number): void {
    this.current = pixel;
    this.colourInput.value = hexOf(colourOf(pixel));
    for (const swatch of this.root.querySelectorAll('button'))
      setPressed(swatch, swatch.value === String(pixel));
  }

  showColoursOf(pictures: readonly Picture[]): void {
    this.own.replaceChildren(...coloursOf(pictures).map((pixel) => this.swatch(pixel)));
    this.select(this.current);
  }

  private swatch(pixel: number): HTMLElement {
    const hex = hexOf(colourOf(pixel));
    const made = Object.assign(
      button([], () => this.select(pixel)),
      { ariaLabel: hex, title: hex, value: String(pixel) },
    );
    made.style.background = hex + (pixel >>> 24).toString(16).padStart(2, '0');
    return made;
  }
}
