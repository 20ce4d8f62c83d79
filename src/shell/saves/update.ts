import { t } from '../../text/messages.ts';
import { askBeforeUnranking, isRankedRace } from '../game/ranking.ts';
import { andThen, type Model, type Update } from '../model.ts';
import type { PlayerData } from '../storage/player-data.ts';
import { mergeProfiles } from '../storage/profile.ts';
import { mergeRecords } from '../storage/records.ts';
import { DEFAULT_SETTINGS, differingSettings } from '../storage/settings.ts';
import { notify } from '../ui/notice.ts';
import type { Page } from '../ui/page.ts';
import { ask } from '../ui/question.ts';
import { freeSlotName } from './entry.ts';
import { ENTRIES_A_PAGE } from './pages.ts';
import { deleteQuestion, replaceSlotQuestion, settingsQuestion, storageQuestion } from './questions.ts';
import type { StorageTrouble } from './save-store.ts';
import { forSaves, LIST_AT_TOP, type SavesMessage, type SavesState } from './state.ts';

/** The pages that show stored games, or lead to them. */
const LISTING_PAGES: readonly Page[] = ['title', 'start', 'saves', 'saveAs', 'replays', 'ended'];
/** Where a question interrupts nothing. */
const RESTING_PAGES: readonly Page[] = ['title', 'start', 'paused', 'ended'];
/** A list keeps its page and its ticks behind these. */
const OVER_A_LIST: readonly Page[] = ['confirm', 'replay', 'replayExport', 'clip'];
const LIST = forSaves({ kind: 'listEntries' });

function withSaves(model: Model, change: Partial<SavesState>): Model {
  return { ...model, saves: { ...model.saves, ...change } };
}

/** Whether the model needs a current list of the stored games. */
export function needsEntries({ page, saves }: Model): boolean {
  return LISTING_PAGES.includes(page) || (saves.isQuestionDue && RESTING_PAGES.includes(page));
}

/** Call after any update that has changed the page. */
export function arriveAtPage(model: Model): Update {
  const keepsList = model.page === 'saves' || model.page === 'replays' || OVER_A_LIST.includes(model.page);
  const arrived = keepsList ? model : withSaves(model, LIST_AT_TOP);
  return needsEntries(model) ? [arrived, LIST] : [arrived];
}

export function updateSaves(model: Model, message: SavesMessage): Update {
  const { entries, selected, trouble, isQuestionDue } = model.saves;
  switch (message.kind) {
    case 'changeSaves':
      return [withSaves(model, message.change)];
    case 'entriesListed': {
      const keys = new Set(message.entries.map(({ key }) => key));
      const listed = withSaves(model, {
        entries: message.entries,
        selected: selected.filter((key) => keys.has(key)),
      });
      const mayAsk = isQuestionDue && RESTING_PAGES.includes(model.page) && !model.online.isInRoom;
      return mayAsk ? updateSaves(listed, { kind: 'askAboutStorage' }) : [listed];
    }
    case 'storageReported':
      return noteTrouble(model, message.trouble);
    case 'askAboutStorage':
      return trouble
        ? ask(withSaves(model, { isQuestionDue: false }), storageQuestion(model, trouble))
        : [model];
    case 'reviewReplays': {
      const replays = entries.filter(({ kind }) => kind === 'replay');
      const first = replays.findIndex(({ key }) => message.keys.includes(key));
      const pageIndex = Math.floor(Math.max(0, first) / ENTRIES_A_PAGE.replay);
      const page = replays.length > 0 ? 'replays' : 'saves';
      return [{ ...withSaves(model, { filter: 'all', pageIndex, selected: message.keys }), page, focus: '' }];
    }
    case 'askToDelete': {
      const keys = new Set(selected);
      return keys.size > 0
        ? ask(
            model,
            deleteQuestion(
              model,
              entries.filter(({ key }) => keys.has(key)),
            ),
          )
        : [model];
    }
    case 'deleteEntries':
      // If that makes too little room, the player is asked again.
      return [withSaves(model, { selected: [], isQuestionDue: trouble?.isFull ?? false }), forSaves(message)];
    case 'askToSaveSlot':
      return askToSaveSlot(model, message.name);
    case 'saveSlot':
      // A slot could be loaded to study the board.
      if (isRankedRace(model)) return askBeforeUnranking(model, 'save-to-a-slot', forSaves(message));
      return [{ ...model, page: 'paused', focus: '', isTyping: false }, forSaves(message)];
    case 'backupRead':
      return andThen(mergeBackup(model, message.data), (merged) => reportImport(merged, message));
    default:
      return [model, forSaves(message)];
  }
}

/** A game is not interrupted for the question: it waits for the next pause. */
function noteTrouble(model: Model, trouble: StorageTrouble | undefined): Update {
  const had = model.saves.trouble;
  if (!trouble)
    return had
      ? notify(withSaves(model, { trouble, isQuestionDue: false }), t('storage-trouble.over'), true)
      : [model];
  if (had?.cause === trouble.cause) return [withSaves(model, { trouble })];
  const troubled = withSaves(model, { trouble, isQuestionDue: trouble.isFull });

  if (trouble.isFull && needsEntries(troubled)) return [troubled, LIST];
  return notify(
    troubled,
    t(trouble.isFull ? 'game-unsaved.full' : 'game-unsaved.blocked', { cause: trouble.cause }),
  );
}

function askToSaveSlot(model: Model, name: string): Update {
  const { entries } = model.saves;
  const namesake = entries.find((entry) => entry.name.toLowerCase() === name.toLowerCase());
  if (!namesake) return updateSaves(model, { kind: 'saveSlot', name });
  return ask(model, replaceSlotQuestion(model, name, namesake, freeSlotName(name, entries)));
}

/** Records and the profile only gain. The settings are taken only if the player has chosen none. */
function mergeBackup(model: Model, { settings, records, profile }: PlayerData): Update {
  const isUntouched = differingSettings(model.settings, DEFAULT_SETTINGS).length === 0;
  return [
    {
      ...model,
      settings: isUntouched ? settings : model.settings,
      records: mergeRecords(model.records, records),
      profile: mergeProfiles(model.profile, profile),
    },
    { kind: 'save', name: 'settings' },
    { kind: 'save', name: 'records' },
    { kind: 'save', name: 'profile' },
  ];
}

function reportImport(
  model: Model,
  { data, report, isWhole }: Extract<SavesMessage, { kind: 'backupRead' }>,
): Update {
  // A long import may end after the player has moved on to a game, where they keep their settings unasked.
  const isBusy = model.page === 'playing' || model.page === 'ending' || model.online.isInRoom;
  if (isBusy) return notify(model, report, isWhole);
  // A passing notice could be missed, and the backup thrown away.
  if (!isWhole) {
    const lines = [report, t('import-partial.advice')];
    return ask(model, { title: t('import-partial'), lines, answers: [], refusal: t('import-partial.close') });
  }
  if (differingSettings(model.settings, data.settings).length === 0) return notify(model, report, true);
  return andThen(notify(model, report, true), (told) => ask(told, settingsQuestion(told, data.settings)));
}
