import { type Knob, knobsOf } from '../../../renderer/knobs.ts';
import { element } from '../../dom.ts';
import { box, code, heading, hexOf, hint, humanize } from '../widgets/controls.ts';
import { ValueInput, type ValueInputSpec } from '../widgets/value-input.ts';
import type { CodeEditor } from './code-editor.ts';

const STEPS_AT_LEAST = 100;

function formatValue({ type }: Knob, value: number): string {
  if (type === 'bool') return value ? 'on' : 'off';
  return type.startsWith('vec') ? hexOf(value) : value.toFixed(6).replace(/\.?0+$/, '');
}

function specOf(knob: Knob): ValueInputSpec {
  const { name, type, least, most, note } = knob;
  return {
    kind: type === 'bool' ? 'checkbox' : type.startsWith('vec') ? 'color' : 'range',
    label: humanize(name),
    note,
    least,
    most,
    step: type === 'int' ? 1 : 10 ** Math.floor(Math.log10((most - least || 1) / STEPS_AT_LEAST)),
    describe: (value) => formatValue(knob, value),
  };
}

/** A control for each knob of the open file. It rewrites the value in the comment, which is all that is kept. */
export class KnobPanel {
  readonly root = box('knobs');
  private readonly editor: CodeEditor;
  private readonly onInput: () => void;
  private inputs: readonly ValueInput[] = [];
  private layout: string | undefined;

  constructor(editor: CodeEditor, onInput: () => void) {
    this.editor = editor;
    this.onInput = onInput;
  }

  refresh(): void {
    const knobs = knobsOf(this.editor.text);
    const layout = JSON.stringify(
      knobs.map(({ name, type, least, most, note }) => [name, type, least, most, note]),
    );
    // A slider must not be replaced while it is being dragged.
    if (layout !== this.layout) {
      this.layout = layout;
      this.inputs = knobs.map(
        (knob, index) => new ValueInput(specOf(knob), (value) => this.write(index, value)),
      );
      const how = hint(
        'A comment makes a knob:',
        element('br'),
        code('uniform float x; // 0 to 2 = 1'),
        element('br'),
        code('uniform vec3 tint; // #ffbd38'),
      );
      this.root.replaceChildren(heading('Knobs'), ...this.inputs.map(({ root }) => root), how);
    }
    for (const [index, input] of this.inputs.entries()) input.show(knobs[index].value);
  }

  private write(index: number, value: number): void {
    const knob = knobsOf(this.editor.text)[index];
    this.editor.replace(knob.from, knob.to, (knob.from === knob.to ? ' = ' : '') + formatValue(knob, value));
    this.onInput();
  }
}
