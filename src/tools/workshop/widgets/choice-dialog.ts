import { element } from '../../dom.ts';
import { box, button, hint } from './controls.ts';

/** One thing to decide. */
export interface Choice<Option extends string> {
  /** Its heading, and the key of its answer. */
  readonly subject: string;
  readonly detail?: string;
  /** Labels by option. The first is the default. */
  readonly options: Partial<Record<Option, string>>;
}

interface Question<Option extends string> {
  readonly title: string;
  readonly text: string;
  readonly choices: readonly Choice<Option>[];
  readonly confirmLabel: string;
}

/** Resolves to the chosen option by subject, or to undefined if the person cancels. */
export type Ask = <Option extends string>(
  question: Question<Option>,
) => Promise<Record<string, Option> | undefined>;

function radioGroup({ subject, detail, options }: Choice<string>): HTMLElement {
  const labels = Object.entries(options).map(([value, label = ''], index) =>
    element(
      'label',
      {},
      element('input', { type: 'radio', name: subject, value, checked: index === 0 }),
      label,
    ),
  );
  return element(
    'fieldset',
    {},
    element('legend', {}, subject),
    ...(detail ? [hint(detail)] : []),
    ...labels,
  );
}

/** A modal dialog that asks before work is replaced or deleted. */
export class ChoiceDialog {
  readonly root = box('dialog-holder');

  readonly ask: Ask = ({ title, text, choices, confirmLabel }) => {
    this.cancel();
    const cancel = Object.assign(
      button('Cancel', () => dialog.close()),
      { autofocus: true },
    );
    const dialog: HTMLDialogElement = element(
      'dialog',
      { ariaLabel: title },
      element('h1', {}, title),
      element('p', {}, text),
      box('choices', ...choices.map(radioGroup)),
      box(
        'buttons',
        cancel,
        button(confirmLabel, () => dialog.close('confirmed'), 'primary'),
      ),
    );
    // The pane behind must not take these keys as its shortcuts.
    dialog.onkeydown = (event) => event.stopPropagation();
    this.root.replaceChildren(dialog);
    dialog.showModal();
    return new Promise((resolve) => {
      dialog.onclose = () => {
        const checked = [...dialog.querySelectorAll<HTMLInputElement>(':checked')];
        const answers = Object.fromEntries(checked.map(({ name, value }) => [name, value as never]));
        dialog.remove();
        resolve(dialog.returnValue === 'confirmed' ? answers : undefined);
      };
    });
  };

  cancel(): void {
    this.root.querySelector('dialog')?.close();
  }
}
