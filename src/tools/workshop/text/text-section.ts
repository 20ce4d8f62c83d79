// Every message of the game, found by its words or its key, in any language.
import { InputError, quote } from '../../../core/input-error.ts';
import { counted } from '../../../core/numbers.ts';
import { languageOfPath } from '../../../packs/layout.ts';
import { isReservedMessage, LANGUAGE_NAME } from '../../../packs/pack-text.ts';
import { offeredLanguages } from '../../../text/languages.ts';
import { element } from '../../dom.ts';
import { FileEditor } from '../content/file-editor.ts';
import type { Section } from '../content/section.ts';
import { box, button, code, heading, hint, setPressed, toggle } from '../widgets/controls.ts';
import type { Workspace } from '../workspace.ts';
import type { LanguageFiles } from './language-files.ts';
import { MessageField } from './message-field.ts';
import { englishMessages, escapeText, textPath, withMessages } from './message-file.ts';

const PAGE_SIZE = 40;

/** A search ignores letter case and accents. */
const plain = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

export class TextSection implements Section {
  readonly main: HTMLElement;
  readonly dock: HTMLElement;
  private readonly workspace: Workspace;
  private readonly files: LanguageFiles;
  private readonly editor: FileEditor;
  private readonly search = element('input', {
    type: 'search',
    ariaLabel: 'Find a message',
    placeholder: 'Find words, or a key',
  });
  private readonly languageMenu = box('language');
  private readonly list = box('scrolls form messages');
  private readonly count = element('footer');
  private readonly onlyChanged = toggle('Changed', false, () => this.restart());
  private readonly asText = toggle('File', false, () => this.refresh());
  private fields: MessageField[] = [];
  private shownCount = PAGE_SIZE;
  /** The language that was last searched. A message stays listed while its words are changed. */
  private searched = '';

  constructor(workspace: Workspace, files: LanguageFiles) {
    this.workspace = workspace;
    this.files = files;
    this.editor = new FileEditor(workspace);
    this.search.oninput = () => this.restart();
    const bar = box('options', this.search, this.languageMenu, this.onlyChanged, this.asText);
    this.main = box('section', bar, this.list, this.editor.root, this.count);
    const tag = element('input', {
      type: 'text',
      ariaLabel: "The new language's tag",
      placeholder: 'de, pt-BR',
      size: 10,
    });
    this.dock = box(
      'section',
      heading('Any word in the game'),
      hint(
        'Type over a message, and the game says it at once. Leave parts such as ',
        code('{ $name }'),
        ' in: the game fills them in.',
      ),
      hint('What you change in English shows in every language, until you change it there too.'),
      heading('A new language'),
      box(
        'bar',
        tag,
        button('Add language', () => workspace.reportErrors(() => this.addLanguage(tag.value))),
      ),
    );
  }

  get asset(): string {
    return this.files.path;
  }

  reveal(path: string, fault = ''): boolean {
    const language = languageOfPath(path);
    if (!language) return false;
    const key = /^[^ ]+ ([\w.-]+): /.exec(fault)?.[1];
    this.search.value = key ?? '';
    setPressed(this.onlyChanged, true);
    setPressed(this.asText, fault !== '' && !key);
    this.searched = '';
    void this.workspace.reportErrors(() => this.files.choose(language));
    return true;
  }

  open(): void {
    this.searched = '';
  }

  refresh(): void {
    const { files } = this;
    const isFile = this.asText.ariaPressed === 'true';
    this.list.hidden = this.count.hidden = isFile;
    this.editor.root.hidden = !isFile;
    files.showMenu(this.languageMenu);
    if (isFile) this.editor.show(files.path, '', files.faults);
    if (this.searched !== files.language) this.find();
    for (const field of this.fields) field.refresh();
  }

  private restart(): void {
    setPressed(this.asText, false);
    this.shownCount = PAGE_SIZE;
    this.searched = '';
    this.refresh();
    this.list.scrollTop = 0;
  }

  private find(): void {
    const { files } = this;
    const { changed, changedEnglish, own } = files;
    const query = plain(this.search.value.trim());
    const tables = [changed, changedEnglish, own, englishMessages()];
    const listed = this.onlyChanged.ariaPressed === 'true' ? [changed] : tables;
    const keys = [...new Set(listed.flatMap((table) => [...table.keys()]))];
    const textsOf = (key: string): string[] =>
      [key, ...tables.flatMap((table) => table.get(key) ?? [])].map(plain);
    const found = keys
      .filter((key) => !isReservedMessage(key.split('.')[0]))
      .map((key) => ({ key, texts: textsOf(key) }))
      .filter(({ texts }) => query.split(/\s+/).every((word) => texts.some((text) => text.includes(word))))
      .sort((a, b) => Number(b.texts.includes(query)) - Number(a.texts.includes(query)));
    this.searched = files.language;
    this.fields = found.slice(0, this.shownCount).map(({ key }) => new MessageField(files, key));
    const more = button('Show more', () => {
      this.shownCount += PAGE_SIZE;
      this.searched = '';
      this.refresh();
    });
    more.hidden = found.length <= this.shownCount;
    this.list.replaceChildren(...this.fields.map(({ root }) => root), more);
    this.count.textContent = `${counted(found.length, 'message')}. Changes go to ${files.path}.`;
  }

  private async addLanguage(typed: string): Promise<void> {
    const language = languageOfPath(textPath(typed.trim()));
    if (!language)
      throw new InputError(`${quote(typed)} is not a language's tag. Give one such as de or pt-BR.`);
    if (!offeredLanguages().includes(language)) {
      const name = new Intl.DisplayNames(language, { type: 'language' }).of(language) ?? language;
      const text = withMessages('', {
        [LANGUAGE_NAME]: escapeText(name.charAt(0).toUpperCase() + name.slice(1)),
      });
      this.workspace.changeSet.edit({ [textPath(language)]: text });
    }
    await this.files.choose(language);
  }
}
