// The editors of values that have parts: objects, variants, records and lists.
import { element } from '../../dom.ts';
import { box, humanize, iconButton, menu } from '../widgets/controls.ts';
import type { IconName } from '../widgets/icons.ts';
import { areEqual, type Editor, type Place, recordOf, type Shown, withKey } from './editor.ts';
import { type Field, type FieldOf, type Fields, firstValue, firstValues } from './field.ts';
import { choiceEditor } from './simple-editors.ts';

const LONGEST_HELP = 60;

const smallButton = (name: IconName, label: string, onClick: () => void): HTMLButtonElement =>
  Object.assign(iconButton(name, label, onClick), { className: 'square small' });

function partOf(place: Place, key: string, label: string, setPart: (part: unknown) => unknown): Place {
  const path = [...place.path, key];
  return { ...place, path, label, set: (part, source = path) => place.set(setPart(part), source) };
}

/** A menu that adds what is picked. `choices` are descriptions by name. */
function addMenu(place: Place, choices: readonly (readonly [string, string])[], add: (name: string) => void) {
  const short = (text: string): string =>
    text.length > LONGEST_HELP ? `${text.slice(0, LONGEST_HELP)}…` : text;
  const labels = choices.map(
    ([name, help]) => [name, humanize(name) + (help && `: ${short(help)}`)] as const,
  );
  const control = menu(`Add to ${place.label}`, [['', '+ Add…'], ...labels], '', (name) => {
    control.value = '';
    add(name);
  });
  return Object.assign(control, { className: 'add', hidden: choices.length === 0 });
}

/** One field: its name, its description, its editor and its faults. */
export function fieldEditor(field: Field, place: Place): Editor {
  let shown: Shown = { value: undefined, usual: undefined };
  // A value that the game would take anyway is not written.
  const set: Place['set'] = (value, source) =>
    place.set(shown.usual === undefined && areEqual(value, field.fallback) ? undefined : value, source);
  const editor = place.context.createEditor(field, { ...place, set });
  const reset = smallButton('undo', `Reset ${place.label}`, () => place.set(shown.usual));
  const remove = smallButton('close', `Remove ${place.label}`, () => place.set(undefined));
  const name = element(
    'span',
    {},
    humanize(place.path.at(-1) ?? ''),
    element('small', {}, field.description),
  );
  const root = box(
    editor.head ? 'field group' : 'field',
    box('line', name, editor.head ?? editor.root, box('undoing', reset, remove)),
    element('p', { className: 'fault' }),
    ...(editor.head ? [editor.root] : []),
  );
  root.dataset.path = place.path.join('.');
  return {
    root,
    show(next) {
      shown = next;
      const [value, usual] = [next.value ?? field.fallback, next.usual ?? field.fallback];
      const isChanged = !areEqual(value, usual);
      root.classList.toggle('changed', isChanged);
      remove.hidden = !field.isOptional || field.fallback !== undefined || value === undefined;
      reset.hidden = !isChanged || usual === undefined;
      editor.show({ ...next, value, usual });
    },
  };
}

/** An optional field that has no value waits in a menu, which keeps a long form short. */
export function objectEditor(fields: Fields, place: Place): Editor {
  const root = box('fields');
  const editors = new Map<string, Editor>();
  let shown: Shown = { value: {}, usual: {} };
  let layout: string | undefined;
  const sheetOf = ({ value, sheet }: Shown) =>
    (recordOf(value).sheet ?? fields.sheet?.fallback ?? sheet) as string;

  function editorOf(key: string): Editor {
    const label = place.path.length > 0 ? `${place.label}, ${humanize(key).toLowerCase()}` : humanize(key);
    const editor =
      editors.get(key) ??
      fieldEditor(
        fields[key],
        partOf(place, key, label, (part) => withKey(shown.value, key, part)),
      );
    editors.set(key, editor);
    return editor;
  }

  function add(key: string): void {
    const first =
      recordOf(shown.usual)[key] ?? firstValue(fields[key], place.context.namesOf, sheetOf(shown));
    place.set(withKey(shown.value, key, first));
    editorOf(key).root.querySelector<HTMLElement>('select, input:not([type=range])')?.focus();
  }

  return {
    root,
    head: box('head'),
    show(next) {
      shown = next;
      const [values, usuals] = [recordOf(next.value), recordOf(next.usual)];
      const isShown = (key: string): boolean =>
        !fields[key].isOptional ||
        (values[key] ?? fields[key].fallback) !== undefined ||
        editors.get(key)?.root.querySelector('input[type=text]:focus') != null;
      const keys = Object.keys(fields).filter(isShown);
      const absent = Object.keys(fields).filter((key) => !keys.includes(key));
      if (keys.join() !== layout) {
        // Single values come before groups, and so does the menu that adds to them.
        const [groups, singles] = [true, false].map((isGroup) =>
          keys.map((key) => editorOf(key).root).filter((part) => part.matches('.group') === isGroup),
        );
        const choices = absent.map((key) => [key, fields[key].description] as const);
        root.replaceChildren(...singles, addMenu(place, choices, add), ...groups);
      }
      layout = keys.join();
      for (const key of keys)
        editorOf(key).show({ value: values[key], usual: usuals[key], sheet: sheetOf(next) });
    },
  };
}

/** It is an object with a field for each row of a table. */
export function recordEditor({ names, item }: FieldOf<'record'>, place: Place): Editor {
  const root = box('record');
  let editor: Editor | undefined;
  let layout: string | undefined;
  return {
    root,
    head: box('head'),
    show(shown) {
      const keys = [...new Set([...place.context.namesOf(names), ...Object.keys(recordOf(shown.value))])];
      if (keys.join() !== layout) {
        editor = objectEditor(
          Object.fromEntries(keys.map((key) => [key, { ...item, isOptional: true }])),
          place,
        );
        root.replaceChildren(editor.root);
      }
      layout = keys.join();
      editor?.show(shown);
    },
  };
}

export function variantEditor({ key, options, mayBeBare }: FieldOf<'variant'>, place: Place): Editor {
  const root = box('variant');
  const whole = (value: unknown) => (typeof value === 'string' ? { [key]: value } : recordOf(value));
  let current: Record<string, unknown> = {};
  let body: { name: unknown; editor: Editor } | undefined;
  const set: Place['set'] = (value, source) =>
    place.set(mayBeBare && Object.keys(recordOf(value)).length === 1 ? recordOf(value)[key] : value, source);

  function choose(name: unknown): void {
    const { fields } = options[String(name)];
    // A number may be out of the other option's range, but a sheet or a colour suits any.
    const kept = Object.entries(current).filter(([part]) => fields[part] && fields[part].kind !== 'number');
    set({ [key]: name, ...firstValues(fields, place.context.namesOf), ...Object.fromEntries(kept) });
  }

  const chooser = choiceEditor(() => Object.keys(options), { ...place, set: choose });
  return {
    root,
    head: chooser.root,
    show({ value, usual, sheet }) {
      current = whole(value);
      const name = current[key];
      if (!body || body.name !== name) {
        const { description = '', fields = {} } = options[String(name)] ?? {};
        body = { name, editor: objectEditor(fields, { ...place, set }) };
        root.replaceChildren(element('small', {}, description), body.editor.root);
      }
      chooser.show({ value: name, usual: undefined });
      body.editor.show({ value: current, usual: whole(usual)[key] === name ? whole(usual) : {}, sheet });
    },
  };
}

function choicesToAdd(item: Field, { context }: Place): (readonly [string, string])[] {
  if (item.kind === 'variant')
    return Object.entries(item.options).map(([name, { description }]) => [name, description]);
  if (item.kind === 'reference') return context.namesOf(item.names).map((name) => [name, '']);
  return (item.kind === 'choice' ? item.choices : ['another']).map((name) => [name, '']);
}

export function listEditor({ item, longest }: FieldOf<'list'>, place: Place): Editor {
  const root = box('items');
  const rows: { root: HTMLElement; editor: Editor; up: HTMLButtonElement; down: HTMLButtonElement }[] = [];
  let items: readonly unknown[] = [];
  let sheet: string | undefined;

  function createRow(index: number): (typeof rows)[number] {
    const label = `${place.label} ${index + 1}`;
    const editor = place.context.createEditor(
      item,
      partOf(place, `${index}`, label, (part) => items.with(index, part)),
    );
    const move = (way: 'up' | 'down', to: number): HTMLButtonElement =>
      smallButton(way, `Move ${label} ${way}`, () => {
        place.set(items.with(index, items[to]).with(to, items[index]));
        rows[to][way].focus();
      });
    const [up, down] = [move('up', index - 1), move('down', index + 1)];
    const remove = smallButton('close', `Remove ${label}`, () => place.set(items.toSpliced(index, 1)));
    const line = box(
      'line',
      element('b', {}, `${index + 1}`),
      editor.head ?? editor.root,
      box('moves', up, down, remove),
    );
    const row = box(
      'item',
      line,
      element('p', { className: 'fault' }),
      ...(editor.head ? [editor.root] : []),
    );
    row.dataset.path = [...place.path, index].join('.');
    return { root: row, editor, up, down };
  }

  const adder = addMenu(place, choicesToAdd(item, place), (name) =>
    place.set([...items, item.kind === 'object' ? firstValue(item, place.context.namesOf, sheet) : name]),
  );
  root.append(adder);
  return {
    root,
    head: box('head'),
    show(shown) {
      const usuals = Array.isArray(shown.usual) ? shown.usual : [];
      items = Array.isArray(shown.value) ? shown.value : [];
      sheet = shown.sheet;
      for (const row of rows.splice(items.length)) row.root.remove();
      while (rows.length < items.length) {
        rows.push(createRow(rows.length));
        adder.before(rows[rows.length - 1].root);
      }
      adder.disabled = items.length >= longest;
      const nameOf = (value: unknown): unknown =>
        item.kind === 'variant' ? (recordOf(value)[item.key] ?? value) : '';
      for (const [index, { editor, up, down }] of rows.entries()) {
        const value = items[index];
        // A trait is compared with its old self, wherever it has been moved to.
        const usual = nameOf(value) ? usuals.find((other) => nameOf(other) === nameOf(value)) : usuals[index];
        editor.show({ value, usual, sheet });
        up.disabled = index === 0;
        down.disabled = index === items.length - 1;
      }
    },
  };
}
