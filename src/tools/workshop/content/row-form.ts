// The form of one row: its words, and then every field of its table's schema.
import { ROW_FIELDS, type Row } from '../../../engine/content/content.ts';
import { element } from '../../dom.ts';
import type { Editor, FormContext } from '../form/editor.ts';
import type { Fields } from '../form/field.ts';
import { showFaults } from '../form/form.ts';
import { objectEditor } from '../form/group-editors.ts';
import type { LanguageFiles } from '../text/language-files.ts';
import { MessageField } from '../text/message-field.ts';
import { englishMessages } from '../text/message-file.ts';
import { box, button, humanize } from '../widgets/controls.ts';
import { messageOfRow, wordsOfRow } from './new-row.ts';
import { type Table, usualRow } from './table-file.ts';

export class RowForm {
  readonly name: string;
  readonly root: HTMLElement;
  /** A button for each part of the form, which scrolls to it. */
  readonly shortcuts = box('shortcuts');
  private readonly languages: LanguageFiles;
  private readonly languageMenu = box('language');
  private readonly words: readonly MessageField[];
  private readonly editor: Editor;
  private readonly otherFaults = element('p', { className: 'fault' });
  private shortcutLayout = '';

  constructor(
    table: Table,
    name: string,
    fields: Fields,
    languages: LanguageFiles,
    context: FormContext,
    onChange: (row: Row, field: string | undefined) => void,
  ) {
    this.name = name;
    this.languages = languages;
    // A row is offered every attribute that any of the game's rows in its table has.
    const parts = table.own.flatMap((row) =>
      wordsOfRow(table, row.name, englishMessages()).map(([part]) => part),
    );
    const id = messageOfRow(table, name);
    this.words = [...new Set(['', ...parts])].map(
      (part) => new MessageField(languages, part ? `${id}.${part}` : id, humanize(part || 'title')),
    );
    const edited = Object.fromEntries(Object.entries(fields).filter(([key]) => !(key in ROW_FIELDS)));
    this.editor = objectEditor(edited, {
      path: [],
      label: 'this row',
      context,
      set: (row, source) => onChange(row as Row, source?.join('.')),
    });
    const title = box('line', element('span', {}, 'Words'), this.languageMenu);
    const words = box('field group words', title, ...this.words.map(({ root }) => root));
    this.root = box('row-form', this.otherFaults, words, this.editor.root);
  }

  /** Each fault is `field: cause`. */
  show(table: Table, row: Row, faults: readonly string[]): void {
    this.languages.showMenu(this.languageMenu);
    for (const field of this.words) field.refresh();
    this.editor.show({ value: row, usual: usualRow(table, row) ?? row });
    this.otherFaults.textContent = showFaults(this.root, faults).join('\n');
    this.showShortcuts();
  }

  showFirstFault(): void {
    this.root.querySelector('.fault:not(:empty)')?.scrollIntoView({ block: 'center' });
  }

  private showShortcuts(): void {
    const groups = [...this.editor.root.querySelectorAll<HTMLElement>(':scope > .group')];
    const parts = [
      { label: 'Words', part: this.root },
      { label: 'Numbers', part: this.editor.root },
      ...groups.map((part) => ({ label: humanize(part.dataset.path ?? ''), part })),
    ];
    const layout = parts.map(({ label }) => label).join();
    if (layout === this.shortcutLayout) return;
    this.shortcutLayout = layout;
    this.shortcuts.replaceChildren(
      ...parts.map(({ label, part }) => button(label, () => part.scrollIntoView({ block: 'start' }), 'file')),
    );
  }
}
