import { element } from '../../dom.ts';
import { type IconName, icon } from './icons.ts';

type Child = Node | string;

export const box = (className: string, ...children: Child[]): HTMLElement =>
  element('div', { className }, ...children);
export const hint = (...children: Child[]): HTMLElement => element('p', { className: 'hint' }, ...children);
export const heading = (...children: Child[]): HTMLElement => element('h2', {}, ...children);
export const code = (text: string): HTMLElement => element('code', {}, text);

export function button(label: Child | Child[], onClick: () => unknown, className = ''): HTMLButtonElement {
  return element('button', { className, onclick: () => void onClick() }, ...[label].flat());
}

export function iconButton(name: IconName, label: string, onClick: () => unknown): HTMLButtonElement {
  return Object.assign(button(icon(name), onClick, 'square'), { title: label, ariaLabel: label });
}

export function setPressed(control: HTMLElement, isPressed: boolean): void {
  if (control.ariaPressed !== String(isPressed)) control.ariaPressed = String(isPressed);
}

/** A toggle button. */
export function toggle(
  label: Child | Child[],
  isOn: boolean,
  onToggle: (isOn: boolean) => void,
): HTMLButtonElement {
  const control = button(label, () => {
    setPressed(control, control.ariaPressed !== 'true');
    onToggle(control.ariaPressed === 'true');
  });
  setPressed(control, isOn);
  return control;
}

/** `choices` are labels by value. */
export function menu(
  label: string,
  choices: readonly (readonly [value: string, label: string])[],
  value: string,
  onChange: (value: string) => void,
): HTMLSelectElement {
  const control = element(
    'select',
    { ariaLabel: label, title: label },
    ...choices.map(([choice, text]) => new Option(text, choice)),
  );
  return Object.assign(control, { value, onchange: () => onChange(control.value) });
}

/** Kept here so that it is not garbage collected while its dialog is open. */
let chooser: HTMLInputElement | undefined;

export function chooseFiles(accept: string, onFiles: (files: File[]) => unknown): void {
  chooser = element('input', { type: 'file', accept, multiple: true });
  chooser.onchange = () => void onFiles([...(chooser?.files ?? [])]);
  chooser.click();
}

/** `mostBombs` and `walk-down` as a person would write them. */
export function humanize(name: string): string {
  const words = name
    .replace(/([a-z])([A-Z\d])/g, '$1 $2')
    .replace(/^u_|[-_]/g, ' ')
    .trim()
    .toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export const hexOf = (colour: number): string => `#${colour.toString(16).padStart(6, '0')}`;
export const colourOfHex = (hex: string): number => Number.parseInt(hex.slice(1), 16);

export const isTyping = ({ target }: Event): boolean =>
  target instanceof HTMLElement &&
  target.matches('textarea, select, [contenteditable], input:is([type=number], [type=text], [type=search])');

/** Replaces an element's children, and gives the focus to the new control with the old one's name. */
export function replaceKeepingFocus(parent: HTMLElement, children: readonly Child[]): void {
  const nameOf = (control: Element): string | null => control.ariaLabel ?? control.textContent;
  const { activeElement } = document;
  const name = activeElement && parent.contains(activeElement) ? nameOf(activeElement) : undefined;
  parent.replaceChildren(...children);
  [...parent.querySelectorAll<HTMLElement>('button, input, select')]
    .find((control) => nameOf(control) === name)
    ?.focus();
}

/** Leaves the old children if the new ones look the same, since a click is lost if its button is replaced meanwhile. */
export function replaceIfChanged(parent: HTMLElement, ...children: HTMLElement[]): void {
  const old = parent.children;
  if (old.length !== children.length || children.some((child, index) => !child.isEqualNode(old[index])))
    replaceKeepingFocus(parent, children);
}

/** Hands the keys back to the workshop, from a control that would take them for itself. */
export function releaseFocus(control: HTMLElement): void {
  control.closest<HTMLElement>('.workshop')?.focus();
}
