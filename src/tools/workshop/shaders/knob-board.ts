import { type Knob, knobsOf } from '../../../renderer/knobs.ts';
import { element } from '../../dom.ts';
import { box, code, heading, hexOf, hint, inWords } from '../parts/controls.ts';
import { Dial, type DialShape } from '../parts/dial.ts';
import type { Editor } from './editor.ts';

const STEPS_AT_LEAST = 100;

function spell({ type }: Knob, value: number): string {
  if (type === 'bool') return value ? 'on' : 'off';
  return type.startsWith('vec') ? hexOf(value) : value.toFixed(6).replace(/\.?0+$/, '');
}

function shapeOf(knob: Knob): DialShape {
  const { name, type, least, most, note } = knob;
  return {
    kind: type === 'bool' ? 'checkbox' : type.startsWith('vec') ? 'color' : 'range',
    label: inWords(name),
    note,
    least,
    most,
    step: type === 'int' ? 1 : 10 ** Math.floor(Math.log10((most - least || 1) / STEPS_AT_LEAST)),
    describe: (value) => spell(knob, value),
  };
}

/** A control for each knob of the open file. It rewrites the value in the comment, which is all that is kept. */
export class KnobBoard {
  readonly root = box('knobs');
  private readonly editor: Editor;
  private readonly turned: () => void;
  private dials: readonly Dial[] = [];
  private layout: string | undefined;

  constructor(editor: Editor, turned: () => void) {
    this.editor = editor;
    this.turned = turned;
  }

  refresh(): void {
    const knobs = knobsOf(this.editor.text);
    const layout = JSON.stringify(
      knobs.map(({ name, type, least, most, note }) => [name, type, least, most, note]),
    );
    // A slider must not be replaced while it is being dragged.
    if (layout !== this.layout) {
      this.layout = layout;
      this.dials = knobs.map((knob, index) => new Dial(shapeOf(knob), (value) => this.write(index, value)));
      const how = hint(
        'A comment makes a knob:',
        element('br'),
        code('uniform float x; // 0 to 2 = 1'),
        element('br'),
        code('uniform vec3 tint; // #ffbd38'),
      );
      this.root.replaceChildren(heading('Knobs'), ...this.dials.map(({ root }) => root), how);
    }
    for (const [index, dial] of this.dials.entries()) dial.show(knobs[index].value);
  }

  private write(index: number, value: number): void {
    const knob = knobsOf(this.editor.text)[index];
    this.editor.replace(knob.from, knob.to, (knob.from === knob.to ? ' = ' : '') + spell(knob, value));
    this.turned();
  }
}
