// The lists of saves and of replays, and the page that names a slot.

import { clamp } from '../../core/numbers.ts';
import { GOLD_HEADING, LABEL } from '../../scene/text/text.ts';
import { t, translate } from '../../text/messages.ts';
import { cleanName, UNITS_PER_CHARACTER } from '../../text/names.ts';
import type { Jump } from '../devices/bindings.ts';
import { raceTickedButtons } from '../ghosts/buttons.ts';
import { typedField } from '../lobby/options.ts';
import type { Message, Model } from '../model.ts';
import type { Button, Choice, Widget } from '../screen.ts';
import { backButton, button, compact, HIGHLIGHT, labelledButton, type Rows, text } from '../ui/widgets.ts';
import { type EntryKind, type EntrySummary, isAutosave, LONGEST_SLOT_NAME } from './entry.ts';
import { cellsOf, labelOf, slotNameOf } from './labels.ts';
import { abandonedQuestion } from './questions.ts';
import { forSaves, LIST_AT_TOP, type SavesState } from './state.ts';

/** A slot's name may give each row of saves a second line. */
export const ENTRIES_A_PAGE = { save: 4, replay: 5 };
/** With more pages than this, a bar leads to any of them. */
const FEW_PAGES = 4;
const exportAllButton = (): Button => button('export-all', forSaves({ kind: 'exportEverything' }));

const change = (changed: Partial<SavesState>): Message => forSaves({ kind: 'changeSaves', change: changed });

/** For the game that was played last and is not over: of one mode, or else of any. */
export function continueButtons({ saves, modes }: Model, mode?: string): Button[] {
  const latest = saves.entries.find((entry) => isAutosave(entry) && (!mode || entry.details?.mode === mode));
  if (!latest) return [];
  const title = mode ? undefined : modes.find(({ id }) => id === latest.details?.mode)?.title;
  const press = forSaves({ kind: 'openEntry', key: latest.key });
  const label = title ? t('button-continue.mode', { mode: translate(title) }) : t('button-continue');
  return [{ ...labelledButton('continue', label, press), isPrimary: true }];
}

function passes({ isStarred, details }: EntrySummary, filter: string): boolean {
  return filter === 'all' || (filter === 'starred' ? isStarred === true : details?.mode === filter);
}

function filterChoice({ modes, saves }: Model): Choice {
  const filters = [
    ['all', t('list-all')],
    ...modes.map(({ id, title }) => [id, translate(title)]),
    ['starred', t('list-starred')],
  ];
  return {
    kind: 'choice',
    id: 'filter',
    label: '',
    description: t('tabs.filter'),
    options: filters.map(([filter, label]) => ({ label, pick: change({ ...LIST_AT_TOP, filter }) })),
    index: filters.findIndex(([filter]) => filter === saves.filter),
  };
}

function entryRow(model: Model, entry: EntrySummary, row: number): Widget[] {
  const { selected } = model.saves;
  const { key, isStarred = false } = entry;
  const isSelected = selected.includes(key);
  const select = change({
    selected: isSelected ? selected.filter((other) => other !== key) : [...selected, key],
  });
  const star = forSaves({ kind: 'starEntry', key, isStarred: !isStarred });
  const open: Message = entry.notes
    ? { kind: 'ask', question: abandonedQuestion(model, entry) }
    : forSaves({ kind: 'openEntry', key });
  const label = labelOf(model, entry);
  return [
    { ...compact(labelledButton(`open ${row}`, label, open)), cells: cellsOf(model, entry) },
    {
      ...compact(labelledButton(`star ${row}`, t('list-star', { entry: label }), star)),
      toggle: { symbol: 'star', isOn: isStarred },
    },
    {
      ...compact(labelledButton(`select ${row}`, t('list-select', { entry: label }), select)),
      toggle: { symbol: 'tick', isOn: isSelected },
    },
  ];
}

function pager(pageIndex: number, pages: number): Widget[] {
  const turnTo = (index: number): Message => change({ pageIndex: (index + pages) % pages });
  const label = (index: number): string => t('list-page.number', { page: index + 1, pages });
  const options = Array.from({ length: pages }, (_, index) => ({ label: label(index), pick: turnTo(index) }));
  return [
    compact(button('newer', turnTo(pageIndex - 1))),
    compact(button('older', turnTo(pageIndex + 1))),
    text(label(pageIndex), LABEL),
    ...(pages > FEW_PAGES
      ? [
          {
            kind: 'timeline',
            id: 'page',
            label: t('list-page'),
            options,
            index: pageIndex,
            isShort: true,
          } as const,
        ]
      : []),
  ];
}

function actions(model: Model, shown: readonly EntrySummary[]): Button[] {
  const { selected: keys, trouble } = model.saves;
  const selectAll = button('select-all', change({ selected: shown.map(({ key }) => key) }));
  const buttons =
    keys.length > 0
      ? [
          ...raceTickedButtons(model),
          keys.length < shown.length
            ? selectAll
            : labelledButton(selectAll.id, t('button-select-all.none'), change({ selected: [] })),
          labelledButton(
            'export',
            t('list-export', { count: keys.length }),
            forSaves({ kind: 'exportEntries', keys }),
          ),
          labelledButton(
            'delete',
            t('list-delete', { count: keys.length }),
            forSaves({ kind: 'askToDelete' }),
          ),
        ]
      : [
          ...(trouble?.isFull ? [button('make-room', forSaves({ kind: 'askAboutStorage' }))] : []),
          exportAllButton(),
          button('import', { kind: 'askForFile' }),
        ];
  return [...buttons, backButton(model)];
}

function warningOf({ saves }: Model): Widget[] {
  if (saves.trouble) return [text(t('list-unsaved', { cause: saves.trouble.cause }), HIGHLIGHT)];
  if (!saves.mayBeCleared) return [];
  return [text(t('list-may-be-cleared'), HIGHLIGHT)];
}

function contentsOf({ saves }: Model, kind: EntryKind) {
  const all = saves.entries.filter((entry) => entry.kind === kind);
  const shown = all.filter((entry) => passes(entry, saves.filter));
  const pages = Math.ceil(shown.length / ENTRIES_A_PAGE[kind]);
  return { all, shown, pages, pageIndex: Math.max(0, Math.min(saves.pageIndex, pages - 1)) };
}

/** Undefined unless a list with entries is showing. Past either end, the focus goes to the first or last entry. */
export function turnListPage(model: Model, jump: Jump): Model | undefined {
  if (model.page !== 'saves' && model.page !== 'replays') return undefined;
  const kind = model.page === 'saves' ? 'save' : 'replay';
  const { shown, pageIndex } = contentsOf(model, kind);
  if (shown.length === 0) return undefined;
  const size = ENTRIES_A_PAGE[kind];
  const row = Number(/\d+$/.exec(model.focus)?.[0] ?? 1) - 1;
  const index = clamp((pageIndex + jump) * size + row, 0, shown.length - 1);
  return {
    ...model,
    focus: `open ${(index % size) + 1}`,
    saves: { ...model.saves, pageIndex: Math.floor(index / size) },
  };
}

function list(model: Model, kind: EntryKind, heading: string): Rows {
  const { all, shown, pages, pageIndex } = contentsOf(model, kind);
  const page = shown.slice(pageIndex * ENTRIES_A_PAGE[kind], (pageIndex + 1) * ENTRIES_A_PAGE[kind]);
  const rows: Rows = [
    [text(heading, GOLD_HEADING), ...(all.length > 0 ? [filterChoice(model)] : [])],
    shown.length === 0 ? [text(all.length > 0 ? t('list-empty.filtered') : t(`list-empty.${kind}`))] : [],
    ...page.map((entry, row) => entryRow(model, entry, row + 1)),
    pages > 1 ? pager(pageIndex, pages) : [],
    shown.some(({ name }) => name !== '') ? [text(t('list-slots-unranked'), LABEL)] : [],
    warningOf(model),
    actions(model, shown),
  ];
  return rows.filter((row) => row.length > 0);
}

export const savesPage = (model: Model): Rows => list(model, 'save', t('button-saves'));
export const replaysPage = (model: Model): Rows => list(model, 'replay', t('button-replays'));

export function saveAsPage(model: Model): Rows {
  const { entries, slotName } = model.saves;
  const taken = new Set(entries.map(({ name }) => name.toLowerCase()));
  let number = 1;
  while (taken.has(`slot ${number}`)) number++;
  const usual = `Slot ${number}`;
  return [
    [text(t('button-save-to-a-slot'), GOLD_HEADING)],
    [text(t('slot-help'), LABEL)],
    [text(t('slot-help.unranked'), LABEL)],
    [
      {
        ...typedField(model, 'name', t('slot-name'), slotName, LONGEST_SLOT_NAME * UNITS_PER_CHARACTER),
        placeholder: slotNameOf(usual),
      },
    ],
    [
      button(
        'save',
        forSaves({ kind: 'askToSaveSlot', name: cleanName(slotName, LONGEST_SLOT_NAME) || usual }),
      ),
      exportAllButton(),
      backButton(model),
    ],
  ];
}
