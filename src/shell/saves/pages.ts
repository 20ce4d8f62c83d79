import { GOLD_HEADING, LABEL } from '../../scene/text.ts';
import { typedField } from '../lobby/options.ts';
import type { Message, Model } from '../model.ts';
import type { Button, Widget } from '../screen.ts';
import { backButton, button, compact, type Rows, text } from '../ui/widgets.ts';
import { type EntryKind, type Listed, LONGEST_SLOT_NAME } from './save-store.ts';
import { forLibrary } from './state.ts';

// The lists of saves and of replays, and the page that names a slot.

const ENTRIES_A_LEAF = 6;

function entriesOf({ library }: Model, kind: EntryKind): Listed[] {
  return library.entries.filter((entry) => entry.kind === kind);
}

/** For the title screen: the game that was played last and is not over. */
export function continueButtons(model: Model): Button[] {
  const latest = entriesOf(model, 'save').find(({ isReadable, name }) => isReadable && name === '');
  return latest ? [button('Continue', forLibrary({ kind: 'openEntry', key: latest.key }))] : [];
}

function labelOf({ name, title, date, isReadable }: Listed): string {
  const [, day, month] = new Date(date).toUTCString().split(' ');
  return isReadable ? `${name || `${day} ${month}`}: ${title}` : title;
}

/** The answer to Delete is not where Delete was, so that a double click or a held key deletes nothing. */
function entryButtons({ library }: Model, { key }: Listed, row: number): Button[] {
  const isDoomed = library.doomed === key;
  const remove = forLibrary({ kind: 'deleteEntry', key });
  const first = isDoomed
    ? button('Delete', remove)
    : button('Export', forLibrary({ kind: 'exportEntry', key }));
  const second = isDoomed
    ? button('Keep', forLibrary({ kind: 'arrangeLibrary', change: { doomed: '' } }))
    : button('Delete', remove);
  return [
    compact({ ...first, id: `${isDoomed ? 'confirm' : 'export'} ${row}` }, 'Export'),
    compact({ ...second, id: `delete ${row}` }, 'Delete'),
  ];
}

function list(model: Model, kind: EntryKind, whenEmpty: string): Rows {
  const entries = entriesOf(model, kind);
  const leaves = Math.ceil(entries.length / ENTRIES_A_LEAF);
  if (leaves === 0) return [[text(whenEmpty)]];
  const leaf = Math.min(model.library.leaf, leaves - 1);
  const widestLabel = entries
    .map(labelOf)
    .reduce((longest, other) => (other.length > longest.length ? other : longest));
  const rows = entries
    .slice(leaf * ENTRIES_A_LEAF, (leaf + 1) * ENTRIES_A_LEAF)
    .map((entry, row): Widget[] => {
      const { key } = entry;
      return [
        compact(
          { ...button(labelOf(entry), forLibrary({ kind: 'openEntry', key })), id: `open ${row + 1}` },
          `${widestLabel}..`,
        ),
        ...entryButtons(model, entry, row + 1),
      ];
    });
  const turn: Message = forLibrary({
    kind: 'arrangeLibrary',
    change: { leaf: (leaf + 1) % leaves, doomed: '' },
  });
  return leaves > 1 ? [...rows, [{ ...button(`Page ${leaf + 1} of ${leaves}`, turn), id: 'leaf' }]] : rows;
}

export function saves(model: Model): Rows {
  return [
    [text('Saves', GOLD_HEADING)],
    ...list(model, 'save', 'Nothing yet. A game saves itself as you play.'),
    [
      button('Export all', forLibrary({ kind: 'exportEverything' })),
      button('Import', { kind: 'askForFile' }),
      backButton(model),
    ],
  ];
}

export function replays(model: Model): Rows {
  return [
    [text('Replays', GOLD_HEADING)],
    ...list(model, 'replay', 'Nothing yet. Your last twenty games are kept here.'),
    [button('Import', { kind: 'askForFile' }), backButton(model)],
  ];
}

export function saveAs(model: Model): Rows {
  const slots = entriesOf(model, 'save').filter(({ name }) => name !== '');
  const usual = Array.from({ length: slots.length + 1 }, (_, index) => `Slot ${index + 1}`).filter(
    (name) => !slots.some((slot) => slot.name.toLowerCase() === name.toLowerCase()),
  )[0];
  const name = model.library.slotName.trim() || usual;
  const isTaken = slots.some((slot) => slot.name.toLowerCase() === name.toLowerCase());
  return [
    [text('Save to a slot', GOLD_HEADING)],
    [text('The game saves itself. A slot keeps this moment for good.', LABEL)],
    [{ ...typedField(model, 'name', model.library.slotName, LONGEST_SLOT_NAME), placeholder: usual }],
    [
      { ...button(isTaken ? 'Replace' : 'Save', forLibrary({ kind: 'saveSlot', name })), id: 'save' },
      button('Export all', forLibrary({ kind: 'exportEverything' })),
      backButton(model),
    ],
  ];
}
