// The editors of single values.
import { element } from '../../dom.ts';
import { box, humanize, menu } from '../widgets/controls.ts';
import type { Editor, Place } from './editor.ts';
import type { FieldOf } from './field.ts';

/** A longer text gets several lines. */
const LONGEST_LINE = 100;

/** What is being typed is left alone, since it may be on its way to another value. */
export function showText(input: HTMLInputElement | HTMLTextAreaElement, text: string): void {
  if (input.value !== text && input !== document.activeElement) input.value = text;
}

export function numberEditor({ least, most, isWhole }: FieldOf<'number'>, { label, set }: Place): Editor {
  const limits = { min: `${least}`, max: `${most}`, step: isWhole ? '1' : '0.05' };
  const slider = element('input', { type: 'range', ariaLabel: `${label}, slider`, tabIndex: -1, ...limits });
  const input = element('input', { type: 'number', ariaLabel: label, ...limits });
  const root = Object.assign(box('number', slider, input), { title: `From ${least} to ${most}` });
  let text = '';
  slider.oninput = () => set(slider.valueAsNumber);
  input.oninput = () => Number.isFinite(input.valueAsNumber) && set(input.valueAsNumber);
  input.onblur = () => (input.value = text);
  return {
    root,
    show({ value }) {
      slider.value = text = String(value ?? '');
      slider.style.setProperty('--filled', `${(100 * (slider.valueAsNumber - least)) / (most - least)}%`);
      showText(input, text);
    },
  };
}

export function switchEditor({ label, set }: Place): Editor {
  const root = element('input', { type: 'checkbox', ariaLabel: label, oninput: () => set(root.checked) });
  return { root, show: ({ value }) => (root.checked = value === true) };
}

export function colourEditor({ label, set }: Place): Editor {
  const root = element('input', { type: 'color', ariaLabel: label, oninput: () => set(root.value) });
  return { root, show: ({ value }) => showText(root, String(value)) };
}

export function textEditor({ longest, isOptional }: FieldOf<'text'>, { label, set }: Place): Editor {
  const root =
    (longest ?? 0) > LONGEST_LINE ? element('textarea', { rows: 2 }) : element('input', { type: 'text' });
  Object.assign(root, { ariaLabel: label, spellcheck: false }, longest && { maxLength: longest });
  if (longest && longest <= 2) root.className = 'letter';
  let text = '';
  root.oninput = () => set(root.value || (isOptional ? undefined : ''));
  root.onblur = () => (root.value = text);
  return {
    root,
    show({ value }) {
      text = String(value ?? '');
      showText(root, text);
    },
  };
}

/** A menu whose choices may change. A value that is not among them is shown too, and marked. */
export function choiceEditor(
  choicesOf: (sheet?: string) => readonly string[],
  { label, set }: Place,
  labelOf = humanize,
): Editor {
  const root = menu(label, [], '', set);
  let layout = '';
  return {
    root,
    show({ value = '', sheet }) {
      const choices = choicesOf(sheet);
      const known = choices.find((choice) => choice.toLowerCase() === String(value).toLowerCase());
      const next = JSON.stringify([choices, known ? undefined : value]);
      if (next !== layout)
        root.replaceChildren(
          ...(known ? [] : [new Option(`${value} (missing)`, String(value))]),
          ...choices.map((choice) => new Option(labelOf(choice), choice)),
        );
      layout = next;
      root.value = known ?? String(value);
      root.classList.toggle('missing', !known);
    },
  };
}
