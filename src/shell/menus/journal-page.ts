import type { JournalSection } from '../../modes/progression.ts';
import { GOLD_HEADING, WHITE_HEADING } from '../../scene/text/text.ts';
import { t } from '../../text/messages.ts';
import type { Model } from '../model.ts';
import type { Choice, PictureButton } from '../screen.ts';
import { backButton, currentDefinition, type Rows, recordsButton, text } from '../ui/widgets.ts';

const ENTRIES_A_ROW = 11;

const rowsIn = ({ entries }: JournalSection): number => Math.ceil(entries.length / ENTRIES_A_ROW);

/** What the player has met so far, a section at a time. The focused entry is described. */
export function journal(model: Model): Rows {
  const { progression, mode } = currentDefinition(model);
  const sections = progression?.journal(model.profile.marks, mode.content?.content) ?? [];
  const { entries } = sections[model.journalSection];
  const tabs: Choice = {
    kind: 'choice',
    id: 'section',
    label: '',
    description: t('tabs.section'),
    options: sections.map(({ title }, journalSection) => ({
      label: title,
      pick: { kind: 'changeMenus', change: { journalSection } },
    })),
    index: model.journalSection,
  };
  const exhibits = entries.map(
    ({ title, picture, framing, isKnown }, index): PictureButton => ({
      kind: 'exhibit',
      id: `entry ${index + 1}`,
      label: title,
      picture,
      framing,
      isDimmed: !isKnown,
      press: { kind: 'changeMenus', change: {} },
    }),
  );
  // Every section takes the room of the longest, so that the tabs stay under the pointer.
  const rowCount = Math.max(...sections.map(rowsIn));
  const first = (rowCount - rowsIn(sections[model.journalSection])) >> 1;
  const rows = Array.from({ length: rowCount }, (_, row) =>
    exhibits.filter((_, index) => first + Math.floor(index / ENTRIES_A_ROW) === row),
  );
  const shown = entries[exhibits.findIndex(({ id }) => id === model.focus)];
  const known = entries.filter(({ isKnown }) => isKnown).length;
  return [
    [text(t('button-journal'), GOLD_HEADING), tabs],
    ...rows.map((row): Rows[number] => (row.length > 0 ? row : [{ kind: 'gap' }])),
    [text(shown?.title ?? t('journal-known', { known, all: entries.length }), WHITE_HEADING)],
    [{ kind: 'paragraph', text: shown?.text ?? t('journal-help') }],
    [recordsButton(), backButton(model)],
  ];
}
