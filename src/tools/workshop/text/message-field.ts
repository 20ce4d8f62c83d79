import { element } from '../../dom.ts';
import { showText } from '../form/simple-editors.ts';
import { box, iconButton } from '../widgets/controls.ts';
import type { LanguageFiles } from './language-files.ts';

/** One message, to be typed over. */
export class MessageField {
  readonly root: HTMLElement;
  private readonly files: LanguageFiles;
  private readonly key: string;
  private readonly input: HTMLTextAreaElement;
  private readonly reset: HTMLElement;
  private readonly fault = element('p', { className: 'fault' });

  constructor(files: LanguageFiles, key: string, label = key) {
    this.files = files;
    this.key = key;
    this.input = element('textarea', { ariaLabel: label, title: key, rows: 1, spellcheck: false });
    this.input.oninput = () => files.write(key, this.input.value);
    this.input.onblur = () => (this.input.value = files.textOf(key));
    this.reset = iconButton('undo', `Reset ${label}`, () => files.write(key, ''));
    this.reset.classList.add('small');
    const line = box('line', element('span', {}, label), this.input, box('undoing', this.reset));
    this.root = box('field words-field', line, this.fault);
  }

  refresh(): void {
    const { files, key, input, fault } = this;
    const isChanged = files.changed.has(key);
    showText(input, files.textOf(key));
    input.lang = files.language;
    input.placeholder = files.usualOf(key) ?? '';
    this.root.classList.toggle('changed', isChanged);
    fault.textContent = files.faultOf(key);
    this.reset.hidden = !(isChanged && files.usualOf(key)) && !fault.textContent;
    // For browsers that do not size a field by its content.
    input.rows = Math.min(
      8,
      input.value.split('\n').reduce((rows, line) => rows + 1 + Math.floor(line.length / 48), 0),
    );
  }
}
