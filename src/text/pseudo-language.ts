// A made-up language for checking layouts: English with accents, and 40% longer. Text that still has a plain vowel
// did not come from a catalogue.
import { Catalogue } from './catalogue.ts';
import { ENGLISH_SOURCE } from './english-source.ts';

const GROWTH = 0.4;
const VOWELS = 'aeiouAEIOU';
const ACCENTED = 'ąéïôůĄÉÏÔŮ';
const VOWEL = /[aeiou]/gi;

/** Repeats the vowels, so that words grow and the text still wraps as a language would. */
export function pseudoTranslate(text: string): string {
  const vowels = text.match(VOWEL)?.length ?? 0;
  const extra = Math.ceil(text.length * GROWTH);
  let seen = 0;
  return text.replace(VOWEL, (vowel) => {
    const repeats = Math.floor((extra * (seen + 1)) / vowels) - Math.floor((extra * seen) / vowels);
    seen++;
    return ACCENTED[VOWELS.indexOf(vowel)].repeat(1 + repeats);
  });
}

export function createPseudoCatalogue(tag: string): Catalogue {
  return new Catalogue(tag, ENGLISH_SOURCE, pseudoTranslate);
}
