// Numbers, dates and lists as the current language writes them. A number in a message needs none of this.
import type { Catalogue } from './catalogue.ts';
import { currentCatalogue } from './messages.ts';

/** An Intl formatter is slow to make, so this keeps it until the language changes. */
function perLanguage<Formatter>(create: (locale: string) => Formatter): () => Formatter {
  let last: { catalogue: Catalogue; formatter: Formatter } | undefined;
  return () => {
    const catalogue = currentCatalogue();
    if (last?.catalogue !== catalogue) last = { catalogue, formatter: create(catalogue.locale) };
    return last.formatter;
  };
}

const DAY = { day: 'numeric', month: 'short' } as const;
const numbers = [0, 1, 2].map((decimals) =>
  perLanguage(
    (locale) =>
      new Intl.NumberFormat(locale, { minimumFractionDigits: decimals, maximumFractionDigits: decimals }),
  ),
);
const percents = perLanguage((locale) => new Intl.NumberFormat(locale, { style: 'percent' }));
const lists = {
  and: perLanguage((locale) => new Intl.ListFormat(locale, { type: 'conjunction' })),
  or: perLanguage((locale) => new Intl.ListFormat(locale, { type: 'disjunction' })),
  commas: perLanguage((locale) => new Intl.ListFormat(locale, { type: 'unit', style: 'short' })),
};
const days = perLanguage((locale) => new Intl.DateTimeFormat(locale, DAY));
const daysWithYear = perLanguage((locale) => new Intl.DateTimeFormat(locale, { ...DAY, year: 'numeric' }));
const times = perLanguage((locale) => new Intl.DateTimeFormat(locale, { timeStyle: 'short' }));

export function formatNumber(value: number, decimals: 0 | 1 | 2 = 0): string {
  return numbers[decimals]().format(value);
}

/** 0.25 is 25%. */
export function formatPercent(share: number): string {
  return percents().format(share);
}

export function formatList(items: readonly string[], joiner: keyof typeof lists = 'and'): string {
  return lists[joiner]().format(items);
}

/** As `29 Dec` or `29 Dec 2030`, on the player's own clock. */
export function formatDay(dateMs: number, hasYear: boolean): string {
  return (hasYear ? daysWithYear : days)().format(dateMs);
}

/** As `14:05`, on the player's own clock. */
export function formatTimeOfDay(dateMs: number): string {
  return times().format(dateMs);
}
