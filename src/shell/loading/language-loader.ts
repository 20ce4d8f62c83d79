// Loads the language that the link, the settings or the platform asks for, in that order.
import { messageOf, quote } from '../../core/input-error.ts';
import type { Catalogue } from '../../text/catalogue.ts';
import {
  findLanguage,
  firstLanguageOf,
  hasTextOverlay,
  languageName,
  loadCatalogue,
  offeredLanguages,
} from '../../text/languages.ts';
import { ENGLISH, t, useCatalogue } from '../../text/messages.ts';
import type { Driver } from '../driver.ts';
import type { Model, ModelPort } from '../model.ts';

type Platform = Pick<Driver, 'preferredLanguages' | 'fetchLanguage' | 'dropLinkLanguage'>;

/** A language's tag, or `system`. */
export const chosenLanguage = (model: Model): string => model.linkLanguage ?? model.settings.language;

export class LanguageLoader {
  private readonly platform: Platform;
  private readonly shell: ModelPort;
  private catalogue: Catalogue = ENGLISH;
  /** The choice that was last followed. It is undefined until the stored settings have been read. */
  private choice: string | undefined;
  private wanted = ENGLISH.language;

  constructor(platform: Platform, shell: ModelPort) {
    this.platform = platform;
    this.shell = shell;
  }

  /** Makes `t` speak this shell's language. A program may run several shells, each in its own. */
  activate(): void {
    useCatalogue(this.catalogue);
  }

  /** `typed` is the link's `lang`. The menus stay empty meanwhile, so that no English flashes by. */
  async start(typed: string | undefined): Promise<void> {
    const linked = typed ? findLanguage(typed) : undefined;
    if (linked) this.shell.dispatch({ kind: 'languageLinked', language: linked });
    this.choice = chosenLanguage(this.shell.model);
    const language = this.languageOf(this.choice);
    if (language !== this.wanted || hasTextOverlay()) {
      this.shell.dispatch({ kind: 'languageChanged', language: undefined });
      await this.load(language);
    }
    if (typed && !linked) {
      const notice = t('language-unknown', { typed: quote(typed), choices: offeredLanguages().join(', ') });
      this.shell.dispatch({ kind: 'notify', notice });
    }
  }

  /** A change in Settings overrules the link. */
  follow(model: Model): void {
    const choice = chosenLanguage(model);
    if (this.choice === undefined || choice === this.choice) return;
    this.choice = choice;
    this.platform.dropLinkLanguage?.();
    this.load(this.languageOf(choice));
  }

  /** Call when the text overlay has changed. */
  async reload(): Promise<void> {
    if (this.choice !== undefined) await this.load(this.languageOf(this.choice));
  }

  private languageOf(choice: string): string {
    return findLanguage(choice) ?? firstLanguageOf(this.platform.preferredLanguages ?? []);
  }

  private async load(language: string): Promise<void> {
    this.wanted = language;
    let notice = '';
    try {
      await this.platform.fetchLanguage?.(language);
      const catalogue = await loadCatalogue(language);
      if (language === this.wanted) this.catalogue = catalogue;
    } catch (error) {
      notice = t('language-not-loaded', { name: languageName(language), cause: messageOf(error) });
    }
    // The player has chosen another meanwhile.
    if (language !== this.wanted) return;
    this.shell.dispatch({ kind: 'languageChanged', language: this.catalogue.language });
    if (notice) this.shell.dispatch({ kind: 'notify', notice });
  }
}
