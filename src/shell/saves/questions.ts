// What the player is asked before anything stored is deleted or replaced.
import { counted } from '../../core/numbers.ts';
import type { Difficulty } from '../../engine/mode.ts';
import { dayAt } from '../dates.ts';
import type { Model, Question } from '../model.ts';
import { bestScoresOf, recordFor } from '../storage/records.ts';
import { differingSettings, type Settings } from '../storage/settings.ts';
import type { EntrySummary } from './entry.ts';
import { isStoredRace, labelOf, linesAbout } from './labels.ts';
import type { StorageTrouble } from './save-store.ts';
import { forSaves } from './state.ts';

/** The room to free, as a multiple of what is waiting: a save is stored with the copy before it, and it grows. */
const ROOM_FACTOR = 4;

/** Where it cannot be sure, it says yes. */
function holdsRecord(model: Model, { details, date }: EntrySummary): boolean {
  if (!details) return false;
  const record = recordFor(model.records, {
    ...details,
    difficulty: details.difficulty as Difficulty,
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

export function deleteQuestion(model: Model, entries: readonly EntrySummary[]): Question {
  const starred = entries.filter(({ isStarred }) => isStarred).length;
  const records = entries.filter((entry) => holdsRecord(model, entry)).length;
  const prized = [starred > 0 && `${starred} starred`, records > 0 && `${records} that set a record`];
  const warning = prized.some(Boolean) ? ` That includes ${prized.filter(Boolean).join(' and ')}.` : '';
  return {
    title: `Delete ${counted(entries.length, entries[0].kind)}?`,
    lines: [...linesAbout(model, entries), `This cannot be undone.${warning}`],
    answers: [
      {
        label: 'Delete',
        messages: [forSaves({ kind: 'deleteEntries', keys: entries.map(({ key }) => key) })],
      },
    ],
    refusal: 'Keep',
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
  const risk = `Your latest play could not be saved: ${trouble.cause} It may be lost when Deepfuse is closed.`;
  const exportAll = { label: 'Export all', messages: [forSaves({ kind: 'exportEverything' })] };
  if (!trouble.isFull) return { title: 'Not saved', lines: [risk], answers: [exportAll], refusal: 'Not now' };
  const spare = spareReplays(model, trouble);
  const keys = spare.map(({ key }) => key);
  const offer = `Delete the oldest ${counted(spare.length, 'replay')}? Records and starred ones stay.`;
  return {
    title: 'Storage is full',
    lines: [
      risk,
      ...(spare.length > 0
        ? [offer, ...linesAbout(model, spare)]
        : ['Delete some saves or replays to make room.']),
    ],
    answers: [
      ...(spare.length > 0
        ? [{ label: 'Delete', messages: [forSaves({ kind: 'deleteEntries', keys })] }]
        : []),
      { label: 'Pick myself', messages: [forSaves({ kind: 'reviewReplays', keys })] },
      exportAll,
    ],
    refusal: 'Not now',
  };
}

export function abandonedQuestion(model: Model, entry: EntrySummary): Question {
  const { key, details } = entry;
  const isRace = isStoredRace(model, details);
  return {
    title: 'This game was given up',
    lines: [labelOf(model, entry), ...(isRace ? ['Once you have watched it, it can set no record.'] : [])],
    answers: [
      { label: 'Watch', messages: [forSaves({ kind: 'openEntry', key })] },
      { label: 'Take it back', messages: [forSaves({ kind: 'resumeAbandoned', key })] },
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
    title: 'Replace the slot?',
    lines: [labelOf(model, replaced)],
    answers: [
      { label: 'Replace', messages: [forSaves({ kind: 'saveSlot', name, replaced })] },
      { label: 'Keep both', messages: [forSaves({ kind: 'saveSlot', name: freeName })] },
    ],
  };
}

const SETTING_NAMES: Readonly<Record<keyof Settings, string>> = {
  music: 'music volume',
  effects: 'effects volume',
  shakes: 'screen shake',
  difficulty: 'difficulty',
  difficulties: 'choices of difficulty',
  speed: 'game speed',
  rumbles: 'rumble',
  zoom: 'zoom',
  quality: 'quality',
  isColourSafe: 'colours',
  motion: 'motion',
  language: 'language',
  flashes: 'flashes',
  name: 'online name',
  server: 'server',
  bindings: 'key bindings',
};

export function settingsQuestion({ settings }: Model, theirs: Settings): Question {
  const names = differingSettings(settings, theirs).map((name) => SETTING_NAMES[name]);
  return {
    title: "Use the backup's settings?",
    lines: [`They would replace your ${names.join(', ')}.`],
    answers: [{ label: 'Replace mine', messages: [{ kind: 'changeSettings', change: theirs }] }],
    refusal: 'Keep mine',
  };
}
