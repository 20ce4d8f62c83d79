import { firstLanguageOf, loadCatalogue } from '../../../text/languages.ts';
import { useCatalogue } from '../../../text/messages.ts';
import { describePage } from '../describe-page.ts';
import { pageParameters } from '../links.ts';
import { fetchPart } from './site.ts';

/**
 * For a fault that keeps the shell from starting, and so from reading Settings: takes up the language of the link or
 * the browser. If that does not arrive either, the fault stays in English.
 */
export async function loadEarlyLanguage(): Promise<void> {
  const language = firstLanguageOf([pageParameters().lang ?? '', ...navigator.languages]);
  await fetchPart(language)
    .then(() => loadCatalogue(language))
    .then(useCatalogue)
    .then(
      () => describePage(language),
      () => {},
    );
}
