// Chooses the editor of each kind of field, and puts faults beside their fields.
import { box, humanize } from '../widgets/controls.ts';
import type { Editor, Place } from './editor.ts';
import type { Field, FieldOf } from './field.ts';
import { listEditor, objectEditor, recordEditor, variantEditor } from './group-editors.ts';
import { choiceEditor, colourEditor, numberEditor, switchEditor, textEditor } from './simple-editors.ts';

function referenceEditor(field: FieldOf<'reference'>, place: Place): Editor {
  const { namesOf, createExtras } = place.context;
  const isPath = field.names === 'sheet' || field.names === 'animation';
  const chooser = choiceEditor(
    (sheet) => namesOf(field.names, sheet, field.tags),
    place,
    isPath ? String : humanize,
  );
  const extras = createExtras?.(field, place);
  if (!extras) return chooser;
  return {
    root: box('reference', chooser.root, extras.root),
    show(shown) {
      chooser.show(shown);
      extras.show(shown);
    },
  };
}

export function createEditor(field: Field, place: Place): Editor {
  switch (field.kind) {
    case 'number':
      return numberEditor(field, place);
    case 'switch':
      return switchEditor(place);
    case 'colour':
      return colourEditor(place);
    case 'text':
      return textEditor(field, place);
    case 'choice':
      return choiceEditor(() => field.choices, place);
    case 'reference':
      return referenceEditor(field, place);
    case 'object':
      return objectEditor(field.fields, place);
    case 'list':
      return listEditor(field, place);
    case 'record':
      return recordEditor(field, place);
    case 'variant':
      return variantEditor(field, place);
  }
}

/** The faults that start with `place`, without it. */
export const faultsAt = (faults: readonly string[], place: string): string[] =>
  faults.flatMap((fault) => (fault.startsWith(`${place}: `) ? fault.slice(place.length + 2) : []));

/** Each fault is `field.part: cause`, and goes to the nearest field that shows. Returns those that name none. */
export function showFaults(form: HTMLElement, faults: readonly string[]): string[] {
  const fields = [...form.querySelectorAll<HTMLElement>('[data-path]')];
  const causes = new Map<HTMLElement | undefined, string[]>();
  for (const fault of faults) {
    const [path] = fault.split(': ');
    const field = fields.findLast(({ dataset }) => `${path}.`.startsWith(`${dataset.path}.`));
    const cause = field?.dataset.path === path ? fault.slice(path.length + 2) : fault;
    causes.set(field, [...(causes.get(field) ?? []), cause]);
  }
  for (const field of fields) {
    const [slot, text] = [field.querySelector('.fault'), causes.get(field)?.join('\n') ?? ''];
    if (slot && slot.textContent !== text) slot.textContent = text;
  }
  return causes.get(undefined) ?? [];
}
