import { GOLD_HEADING, WHITE_HEADING } from '../../scene/text/text.ts';
import { t } from '../../text/messages.ts';
import type { Model } from '../model.ts';
import type { Choice, PictureButton } from '../screen.ts';
import { backButton, currentDefinition, type Rows, recordsButton, text } from '../ui/widgets.ts';

/** As many as fit on a 720p screen with the description under them. */
const ENTRIES_A_ROW = 10;
const ENTRIES_A_PAGE = 3 * ENTRIES_A_ROW;

const rowsIn = (entries: readonly unknown[]): number =>
  Math.ceil(Math.min(ENTRIES_A_PAGE, entries.length) / ENTRIES_A_ROW);

/** What the player has met so far, a section at a time. The focused entry is described. */
export function journal(model: Model): Rows {
  const { progression, mode } = currentDefinition(model);
  const sections = progression?.journal(model.profile.marks, mode.content?.content) ?? [];
  // Another mode's journal may have been left further on than this one goes.
  const section = Math.min(model.journalSection, sections.length - 1);
  const { entries } = sections[section];
  const pageCount = Math.ceil(entries.length / ENTRIES_A_PAGE);
  const page = Math.min(model.journalPage, pageCount - 1);
  const tabs: Choice = {
    kind: 'choice',
    id: 'section',
    label: '',
    description: t('tabs.section'),
    options: sections.map(({ title }, journalSection) => ({
      label: title,
      pick: { kind: 'changeMenus', change: { journalSection, journalPage: 0 } },
    })),
    index: section,
  };
  const exhibits = entries.map(
    ({ title, picture, framing, isHalved, isKnown }, index): PictureButton => ({
      kind: 'exhibit',
      id: `entry ${index + 1}`,
      label: title,
      picture,
      framing,
      isHalved,
      isDimmed: !isKnown,
      press: { kind: 'changeMenus', change: {} },
    }),
  );
  const pages: Choice = {
    kind: 'choice',
    id: 'page',
    label: '',
    description: t('list-page'),
    isStepper: true,
    options: Array.from({ length: pageCount }, (_, journalPage) => ({
      label: `${t('list-page')} ${journalPage + 1}`,
      pick: { kind: 'changeMenus', change: { journalPage } },
    })),
    index: page,
  };
  const onPage = exhibits.slice(page * ENTRIES_A_PAGE).slice(0, ENTRIES_A_PAGE);
  // Every section takes the room of the longest, so that the tabs stay under the pointer.
  const rowCount = Math.max(...sections.map(({ entries }) => rowsIn(entries)));
  const first = (rowCount - rowsIn(onPage)) >> 1;
  const rows = Array.from({ length: rowCount }, (_, row) =>
    onPage.filter((_, index) => first + Math.floor(index / ENTRIES_A_ROW) === row),
  );
  const shown = entries[exhibits.findIndex(({ id }) => id === model.focus)];
  const known = entries.filter(({ isKnown }) => isKnown).length;
  return [
    [text(t('button-journal'), GOLD_HEADING), tabs],
    ...rows.map((row): Rows[number] => (row.length > 0 ? row : [{ kind: 'gap' }])),
    [text(shown?.title ?? t('journal-known', { known, all: entries.length }), WHITE_HEADING)],
    [{ kind: 'paragraph', text: shown?.text ?? t('journal-help') }],
    [...(pageCount > 1 ? [pages] : []), recordsButton(), backButton(model)],
  ];
}
