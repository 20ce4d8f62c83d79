// Which languages there are, which suits a player, and how one is loaded.
import { Catalogue } from './catalogue.ts';
import { ENGLISH } from './messages.ts';
import { createPseudoCatalogue, PSEUDO_LANGUAGE } from './pseudo-language.ts';
import { TRANSLATIONS } from './translations.ts';

/** Those that the menus offer, by tag. */
export const LANGUAGES: readonly string[] = [ENGLISH.language, ...Object.keys(TRANSLATIONS)];

/** In that language itself, so that its speakers can find it. */
export function languageName(language: string): string {
  return TRANSLATIONS[language]?.name ?? 'English';
}

/** The language that suits a tag, whatever its letter case or region: `FR_ca` gives `fr`. */
export function findLanguage(typed: string): string | undefined {
  const tag = typed.trim().toLowerCase().replace('_', '-');
  const baseOf = (language: string): string => language.split('-')[0];
  return (
    [...LANGUAGES, PSEUDO_LANGUAGE].find((language) => language.toLowerCase() === tag) ??
    LANGUAGES.find((language) => baseOf(language) === baseOf(tag))
  );
}

/** The first of these tags that there is a language for, or else English. */
export function firstLanguageOf(tags: readonly string[]): string {
  return tags.map(findLanguage).find((language) => language !== undefined) ?? ENGLISH.language;
}

export async function loadCatalogue(language: string): Promise<Catalogue> {
  if (language === ENGLISH.language) return ENGLISH;
  if (language === PSEUDO_LANGUAGE) return createPseudoCatalogue();
  return new Catalogue(language, (await TRANSLATIONS[language].load()).default);
}
