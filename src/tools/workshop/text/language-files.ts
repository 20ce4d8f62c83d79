// The game's messages and the changes to them, in the language that is being edited.

import { checkText } from '../../../packs/check/check-text.ts';
import { Findings } from '../../../packs/check/findings.ts';
import { languageOfPath } from '../../../packs/layout.ts';
import { languageName, offeredLanguages } from '../../../text/languages.ts';
import { ENGLISH } from '../../../text/messages.ts';
import { TRANSLATIONS } from '../../../text/translations.ts';
import { menu, replaceIfChanged } from '../widgets/controls.ts';
import type { Workspace } from '../workspace.ts';
import { englishMessages, type Messages, readMessages, textPathIn, withMessages } from './message-file.ts';

const NONE: Messages = new Map();

export class LanguageFiles {
  language = ENGLISH.language;
  /** What has been typed but is not Fluent, and so is not in the file, by language and key. */
  private readonly drafts = new Map<string, { readonly text: string; readonly fault: string }>();
  private readonly workspace: Workspace;
  private readonly translations = new Map<string, Messages>();
  private read: { texts: string; changed: Map<string, Messages>; faults: readonly string[] } | undefined;
  private readFrom: unknown;

  constructor(workspace: Workspace) {
    this.workspace = workspace;
  }

  get path(): string {
    return textPathIn(this.workspace.changeSet.files, this.language);
  }

  /** The game's own, in this language. */
  get own(): Messages {
    return this.language === ENGLISH.language
      ? englishMessages()
      : (this.translations.get(this.language) ?? NONE);
  }

  get changed(): Messages {
    return this.state.changed.get(this.language) ?? NONE;
  }

  get changedEnglish(): Messages {
    return this.state.changed.get(ENGLISH.language) ?? NONE;
  }

  /** Of this language's file. Each is `path:line: key: cause`. */
  get faults(): string[] {
    const { path } = this;
    return this.state.faults.filter((fault) => fault.startsWith(`${path}:`));
  }

  private get state(): NonNullable<LanguageFiles['read']> {
    const { changes } = this.workspace.changeSet;
    if (this.read && this.readFrom === changes) return this.read;
    this.readFrom = changes;
    const files = Object.entries(changes).flatMap(([path, { content }]) =>
      languageOfPath(path) ? [[path, content]] : [],
    );
    const texts = JSON.stringify(files);
    if (this.read?.texts === texts) return this.read;
    const findings = new Findings();
    checkText({ files: Object.fromEntries(files), unreadable: [] }, findings);
    const changed = new Map(files.map(([path, text]) => [languageOfPath(path) ?? '', readMessages(text)]));
    this.read = { texts, changed, faults: findings.faults.lines };
    return this.read;
  }

  /** What the game says if this language's file does not change it. Changed English overrules a translation. */
  usualOf(key: string): string | undefined {
    const changed = this.language === ENGLISH.language ? undefined : this.changedEnglish.get(key);
    return changed ?? this.own.get(key) ?? englishMessages().get(key);
  }

  textOf(key: string): string {
    return (
      this.drafts.get(`${this.language} ${key}`)?.text ?? this.changed.get(key) ?? this.usualOf(key) ?? ''
    );
  }

  faultOf(key: string): string {
    const draft = this.drafts.get(`${this.language} ${key}`);
    const causes = this.faults.flatMap((fault) => fault.split(`: ${key}: `).slice(1));
    return draft ? `Not kept yet: ${draft.fault}` : causes.join('\n');
  }

  /** With no text, or the usual one, the change is taken back. */
  write(key: string, text: string): void {
    const { workspace, path } = this;
    const wanted = ['', this.usualOf(key)].includes(text.trim()) ? undefined : text;
    this.drafts.delete(`${this.language} ${key}`);
    try {
      workspace.type({ [path]: withMessages(workspace.changeSet.file(path), { [key]: wanted }) }, key);
    } catch (error) {
      this.drafts.set(`${this.language} ${key}`, { text, fault: (error as Error).message });
      workspace.refreshPanes();
    }
  }

  async choose(language: string): Promise<void> {
    const source = this.translations.has(language) ? undefined : await TRANSLATIONS[language]?.load();
    if (source) this.translations.set(language, readMessages(source.default));
    this.language = language;
    this.workspace.refreshPanes();
  }

  /** Puts the menu of languages into `holder`. */
  showMenu(holder: HTMLElement): void {
    const tags = new Set([...offeredLanguages(), this.language]);
    const nameOf = (tag: string): string => (offeredLanguages().includes(tag) ? languageName(tag) : tag);
    const control = menu(
      'Language',
      [...tags].map((tag) => [tag, nameOf(tag)]),
      this.language,
      (tag) => this.workspace.reportErrors(() => this.choose(tag)),
    );
    replaceIfChanged(holder, Object.assign(control, { name: this.language }));
  }
}
