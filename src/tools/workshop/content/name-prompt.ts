import { element } from '../../dom.ts';
import { button } from '../widgets/controls.ts';

const LONGEST_NAME = 36;

/** A bar that asks what a copy is to be called. */
export class NamePrompt {
  readonly root: HTMLFormElement;
  private readonly input = element('input', {
    type: 'text',
    ariaLabel: 'Name of the copy',
    maxLength: LONGEST_NAME,
    required: true,
    pattern: '.*\\S.*',
  });

  constructor(onName: (name: string) => unknown) {
    const { input } = this;
    const cancel = Object.assign(
      button('Cancel', () => this.close()),
      { type: 'button' },
    );
    const create = element('button', { className: 'primary' }, 'Create');
    this.root = element(
      'form',
      { className: 'options name-prompt', hidden: true },
      'Call it',
      input,
      create,
      cancel,
    );
    this.root.onkeydown = ({ key }) => void (key === 'Escape' && this.close());
    this.root.onsubmit = (event) => {
      event.preventDefault();
      this.close();
      onName(input.value.trim());
    };
  }

  open(suggestion: string): void {
    this.root.hidden = false;
    this.input.value = suggestion;
    this.input.focus();
    this.input.select();
  }

  close(): void {
    this.root.hidden = true;
  }
}
