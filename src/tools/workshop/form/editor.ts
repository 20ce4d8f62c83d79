// An editor shows one value of a form. It is built once and then only shown new values, so that a control is never
// replaced while it is being typed in or dragged.
import type { Field, FieldOf, NamesOf } from './field.ts';

/** A value, and what it is when it has not been changed. Either may be undefined, or not fit its field. */
export interface Shown {
  readonly value: unknown;
  readonly usual: unknown;
  /** The nearest `sheet` field's, which an animation belongs to. */
  readonly sheet?: string;
}

export interface Editor {
  readonly root: HTMLElement;
  /** For one that has fields inside it: what goes beside its name, while `root` goes under that. */
  readonly head?: HTMLElement;
  show(shown: Shown): void;
}

/** Where an editor stands in its form. */
export interface Place {
  readonly path: readonly string[];
  readonly label: string;
  readonly context: FormContext;
  /** Undefined removes the value. `source` is the path of the control that was used. */
  set(value: unknown, source?: readonly string[]): void;
}

export interface FormContext {
  readonly namesOf: NamesOf;
  createEditor(field: Field, place: Place): Editor;
  /** More controls for a reference, such as those that hear a sound. They go after its menu. */
  createExtras?(field: FieldOf<'reference'>, place: Place): Editor | undefined;
}

export const recordOf = (value: unknown): Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value)
    ? (value as Record<string, unknown>)
    : {};

/** Whatever the order of their keys. */
export function areEqual(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return a === b;
  const keys = Object.keys({ ...a, ...b });
  return (
    Array.isArray(a) === Array.isArray(b) &&
    keys.every((key) => areEqual(Reflect.get(a, key), Reflect.get(b, key)))
  );
}

/** A copy with one key changed, or removed by undefined. */
export function withKey(value: unknown, key: string, part: unknown): Record<string, unknown> {
  const entries = Object.entries({ ...recordOf(value), [key]: part });
  return Object.fromEntries(entries.filter(([, other]) => other !== undefined));
}
