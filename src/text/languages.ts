// Which languages there are, which suits a player, and how one is loaded.
import { Catalogue } from './catalogue.ts';
import { ENGLISH } from './messages.ts';
import { TRANSLATIONS } from './translations.ts';

/** For checking layouts. Android and Chromium give this tag to the same kind of language. */
export const PSEUDO_LANGUAGE = 'en-XA';

/** The game's own, by tag. */
export const LANGUAGES: readonly string[] = [ENGLISH.language, ...Object.keys(TRANSLATIONS)];

/** What a pack does to the game's words. */
export interface TextOverlay {
  /** The names of the languages that it adds, by tag. */
  readonly addedLanguages: Readonly<Record<string, string>>;
  /** `source` is the game's own translation, or empty if there is none. */
  createCatalogue(language: string, source: string): Catalogue;
}

let overlay: TextOverlay | undefined;

/** It holds for each catalogue that is loaded from now on. */
export function useTextOverlay(next: TextOverlay | undefined): void {
  overlay = next;
}

/** The game's own and a pack's, by tag. */
export const offeredLanguages = (): string[] => [...LANGUAGES, ...Object.keys(overlay?.addedLanguages ?? {})];

/** In that language itself, so that its speakers can find it. */
export function languageName(language: string): string {
  return TRANSLATIONS[language]?.name ?? overlay?.addedLanguages[language] ?? 'English';
}

/** The language that suits a tag, whatever its letter case or region: `FR_ca` gives `fr`. */
export function findLanguage(typed: string): string | undefined {
  const tag = typed.trim().toLowerCase().replace('_', '-');
  const baseOf = (language: string): string => language.split('-')[0];
  return (
    [...offeredLanguages(), PSEUDO_LANGUAGE].find((language) => language.toLowerCase() === tag) ??
    offeredLanguages().find((language) => baseOf(language) === baseOf(tag))
  );
}

/** The first of these tags that there is a language for, or else English. */
export function firstLanguageOf(tags: readonly string[]): string {
  return tags.map(findLanguage).find((language) => language !== undefined) ?? ENGLISH.language;
}

export async function loadCatalogue(language: string): Promise<Catalogue> {
  if (language === PSEUDO_LANGUAGE)
    return (await import('./pseudo-language.ts')).createPseudoCatalogue(language);
  const source = (await TRANSLATIONS[language]?.load())?.default ?? '';
  if (overlay) return overlay.createCatalogue(language, source);
  return language === ENGLISH.language ? ENGLISH : new Catalogue(language, source);
}

/** Whether a pack has changed any words, so that even English must be loaded. */
export const hasTextOverlay = (): boolean => overlay !== undefined;
