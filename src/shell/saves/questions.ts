import type { Difficulty } from '../../engine/mode.ts';
import { formatList } from '../../text/format.ts';
import { t } from '../../text/messages.ts';
import { dayAt } from '../dates.ts';
import { divisionsOf } from '../game/divisions.ts';
import { partiesOf } from '../game/parties.ts';
import type { Model, Question } from '../model.ts';
import { bestScoresOf, type Contest, recordFor } from '../storage/records.ts';
import { differingSettings, type Settings } from '../storage/settings.ts';
import { answer } from '../ui/question.ts';
import type { EntrySummary } from './entry.ts';
import { isStoredRace, labelOf, linesAbout } from './labels.ts';
import type { StorageTrouble } from './save-store.ts';
import { forSaves } from './state.ts';

/** The room to free, as a multiple of what is waiting: a save is stored with the copy before it, and it grows. */
const ROOM_FACTOR = 4;

/** Where it cannot be sure, it says yes. */
function holdsRecord(model: Model, entry: EntrySummary): boolean {
  const { details } = entry;
  const isKnown = details && model.modes.some(({ id }) => id === details.mode);
  const divisions = isKnown ? divisionsOf(model, details) : [{}];
  return [undefined, ...(isKnown ? partiesOf(model, details) : [])].some((party) =>
    divisions.some((division) => holdsRecordOf(model, entry, { party, division })),
  );
}

function holdsRecordOf(
  model: Model,
  { details, date }: EntrySummary,
  kind: Pick<Contest, 'party' | 'division'>,
): boolean {
  if (!details) return false;
  const record = recordFor(model.records, {
    ...details,
    difficulty: details.difficulty as Difficulty,
    ...kind,
  });
  const { played, bestScore, bestTimes } = record;
  const isRace = isStoredRace(model, details);
  const scores = [bestScore, ...bestScoresOf(record).map(({ score }) => score)];
  if (!isRace && played > 0 && scores.some((score) => score === details.score)) return true;
  // A file alone does not tell how much of a game's time counted, except in a race.
  const isListed = ({ ms, day }: (typeof bestTimes)[number]): boolean =>
    Math.abs(ms - details.ms) <= 1 || (!isRace && day === dayAt(date));
  return details.result === 'won' && bestTimes.some(isListed);
}

function deleteWarning(starred: number, records: number): string {
  if (starred > 0)
    return records > 0 ? t('delete.both', { starred, records }) : t('delete.starred', { starred });
  return records > 0 ? t('delete.records', { records }) : t('delete.warning');
}

export function deleteQuestion(model: Model, entries: readonly EntrySummary[]): Question {
  const starred = entries.filter(({ isStarred }) => isStarred).length;
  const records = entries.filter((entry) => holdsRecord(model, entry)).length;

  return {
    title: t(`delete.${entries[0].kind}`, { count: entries.length }),
    lines: [...linesAbout(model, entries), deleteWarning(starred, records)],
    answers: [answer('delete', forSaves({ kind: 'deleteEntries', keys: entries.map(({ key }) => key) }))],
    refusal: t('delete.keep'),
  };
}

/** The oldest replays that are neither records nor starred, as many as make room. */
function spareReplays(model: Model, { size }: StorageTrouble): EntrySummary[] {
  const spare: EntrySummary[] = [];
  let needed = ROOM_FACTOR * size;
  for (const entry of model.saves.entries.toReversed()) {
    if (needed <= 0) break;
    const isSpare = entry.kind === 'replay' && entry.details && entry.isStored && !entry.isStarred;
    if (!isSpare || holdsRecord(model, entry)) continue;
    spare.push(entry);
    needed -= entry.size;
  }
  return spare;
}

export function storageQuestion(model: Model, trouble: StorageTrouble): Question {
  const risk = t('storage-trouble.risk', { cause: trouble.cause });
  const exportAll = answer('export-all', forSaves({ kind: 'exportEverything' }));
  if (!trouble.isFull)
    return {
      title: t('storage-trouble.title'),
      lines: [risk],
      answers: [exportAll],
      refusal: t('storage-trouble.later'),
    };
  const spare = spareReplays(model, trouble);
  const keys = spare.map(({ key }) => key);
  const offer = t('storage-no-room.offer', { count: spare.length });
  return {
    title: t('storage-no-room'),
    lines: [
      risk,
      ...(spare.length > 0 ? [offer, ...linesAbout(model, spare)] : [t('storage-no-room.advice')]),
    ],
    answers: [
      ...(spare.length > 0 ? [answer('delete', forSaves({ kind: 'deleteEntries', keys }))] : []),
      answer('pick-myself', forSaves({ kind: 'reviewReplays', keys })),
      exportAll,
    ],
    refusal: t('storage-trouble.later'),
  };
}

export function abandonedQuestion(model: Model, entry: EntrySummary): Question {
  const { key, details } = entry;
  const isRace = isStoredRace(model, details);
  return {
    title: t('abandoned'),
    lines: [labelOf(model, entry), ...(isRace ? [t('abandoned.race')] : [])],
    answers: [
      answer('watch', forSaves({ kind: 'openEntry', key })),
      answer('take-it-back', forSaves({ kind: 'resumeAbandoned', key })),
    ],
  };
}

export function replaceSlotQuestion(
  model: Model,
  name: string,
  replaced: EntrySummary,
  freeName: string,
): Question {
  return {
    title: t('slot-replace'),
    lines: [labelOf(model, replaced)],
    answers: [
      answer('replace', forSaves({ kind: 'saveSlot', name, replaced })),
      answer('keep-both', forSaves({ kind: 'saveSlot', name: freeName })),
    ],
  };
}

export function settingsQuestion({ settings }: Model, theirs: Settings): Question {
  const names = differingSettings(settings, theirs).map((name) => t(`backup-setting.${name}`));
  return {
    title: t('backup-settings'),
    lines: [t('backup-settings.changes', { names: formatList(names, 'commas') })],
    answers: [answer('replace-mine', { kind: 'changeSettings', change: theirs })],
    refusal: t('backup-settings.keep'),
  };
}
