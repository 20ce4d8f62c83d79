import { element } from '../../dom.ts';
import { button, iconButton } from './controls.ts';

/** A toast's buttons, by label. */
export type Actions = Readonly<Record<string, () => unknown>>;

const SHOWN_MS = { least: 6000, perCharacter: 60 };

/** One passing message, with buttons for what might be wanted next. */
export class Toast {
  readonly root = element('div', { className: 'toast', ariaLive: 'polite' });
  private timer = 0;

  info(text: string, actions: Actions = {}): void {
    this.warn(text, actions);
    this.root.classList.remove('bad');
    this.timer = setTimeout(() => this.clear(), SHOWN_MS.least + text.length * SHOWN_MS.perCharacter);
  }

  /** Stays until it is closed or replaced. */
  warn(text: string, actions: Actions = {}): void {
    clearTimeout(this.timer);
    const buttons = Object.entries(actions).map(([label, action]) =>
      button(label, () => {
        this.clear();
        action();
      }),
    );
    this.root.classList.add('bad');
    this.root.replaceChildren(
      element('p', {}, text),
      ...buttons,
      iconButton('close', 'Dismiss', () => this.clear()),
    );
  }

  /** Clears the message, unless it is a warning. */
  clearInfo(): void {
    if (!this.root.classList.contains('bad')) this.clear();
  }

  clear(): void {
    this.root.replaceChildren();
  }
}
