import { element } from '../../dom.ts';
import { colourOfHex, hexOf } from './controls.ts';

export interface ValueInputSpec {
  readonly kind: 'range' | 'checkbox' | 'color';
  readonly label: string;
  readonly note?: string;
  readonly least: number;
  readonly most: number;
  readonly step: number;
  /** The value in words. */
  describe(value: number): string;
}

/** A slider, a switch or a colour, with its name and its value. A switch is 0 or 1, and a colour 0xRRGGBB. */
export class ValueInput {
  readonly root: HTMLElement;
  readonly input: HTMLInputElement;
  private readonly spec: ValueInputSpec;
  private readonly output = element('output', { ariaLive: 'off' });

  constructor(spec: ValueInputSpec, onInput: (value: number) => void) {
    const { kind, label, note, least, most, step } = spec;
    this.spec = spec;
    this.input = element('input', {
      type: kind,
      ariaLabel: label,
      min: `${least}`,
      max: `${most}`,
      step: `${step}`,
    });
    this.input.oninput = () => {
      this.show(this.value);
      onInput(this.value);
    };
    const name = element('span', {}, label, ...(note ? [element('small', {}, note)] : []));
    this.root = element('label', { className: `value-input ${kind}` }, name, this.output, this.input);
  }

  get value(): number {
    const { input, spec } = this;
    if (spec.kind === 'checkbox') return Number(input.checked);
    return spec.kind === 'color' ? colourOfHex(input.value) : input.valueAsNumber;
  }

  show(value: number): void {
    const { input, spec } = this;
    if (spec.kind === 'checkbox') input.checked = value !== 0;
    else if (value !== this.value) input.value = spec.kind === 'color' ? hexOf(value) : String(value);
    input.style.setProperty('--filled', `${(100 * (value - spec.least)) / (spec.most - spec.least)}%`);
    this.output.value = spec.describe(value);
  }
}
