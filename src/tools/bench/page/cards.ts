import { element } from '../../dom.ts';
import type { Case } from '../case.ts';
import type { Result } from '../measure.ts';
import { compare, formatCount, formatDuration, formatSpread, type SavedRun } from '../report.ts';
import { describeCase, GROUP_TITLES } from './descriptions.ts';
import { plot } from './plot.ts';

function row({ size, unit }: Case, result: Result | undefined, saved: SavedRun | undefined): HTMLElement {
  const change = result && saved && compare(result, saved);
  return element(
    'tr',
    {},
    element('th', { scope: 'row' }, `${formatCount(size)} ${unit}`),
    element('td', { className: 'median' }, result ? formatDuration(result.microseconds) : '–'),
    element('td', {}, result ? formatSpread(result) : ''),
    ...(change ? [element('td', { className: change.verdict }, change.words)] : []),
  );
}

/** One case, at all its sizes. */
function card(cases: readonly Case[], results: readonly Result[], saved: SavedRun | undefined): HTMLElement {
  const [{ name, unit }] = cases;
  const own = results.filter((result) => result.name === name).sort((a, b) => a.size - b.size);
  const sizes = cases.map(({ size }) => size);
  const before = saved?.filter((old) => old.name === name && sizes.includes(old.size)) ?? [];
  return element(
    'article',
    {},
    element('h3', {}, name),
    element('p', {}, describeCase(name)),
    ...(own.length > 0 && sizes.length > 1 ? [plot(own, sizes, unit, before)] : []),
    element(
      'table',
      {},
      ...cases.map((each) =>
        row(
          each,
          own.find(({ size }) => size === each.size),
          saved,
        ),
      ),
    ),
  );
}

export function cardSections(
  cases: readonly Case[],
  results: readonly Result[],
  saved: SavedRun | undefined,
): HTMLElement[] {
  return Object.entries(GROUP_TITLES).flatMap(([group, title]) => {
    const names = new Set(cases.filter((each) => each.group === group).map(({ name }) => name));
    const cards = [...names].map((name) =>
      card(
        cases.filter((each) => each.name === name),
        results,
        saved,
      ),
    );
    return cards.length > 0
      ? [element('h2', {}, title), element('div', { className: 'cards' }, ...cards)]
      : [];
  });
}
