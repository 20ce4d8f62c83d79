import { t } from '../../text/messages.ts';

/** Tells screen readers and search engines the page's language. Its title is the game's name, in every one. */
export function describePage(language: string): void {
  if (document.documentElement.lang === language) return;
  document.documentElement.lang = language;
  document.querySelector('meta[name="description"]')?.setAttribute('content', t('page-description'));
}
