// The words for an entry, in a list or a question.

import { counted } from '../../core/numbers.ts';
import { dayOf } from '../../engine/daily.ts';
import type { Difficulty } from '../../engine/mode.ts';
import { difficultyName } from '../../modes/mode-info.ts';
import { formatExactTime, formatTime } from '../../scene/text/text.ts';
import { translate } from '../../text/messages.ts';
import { cleanName } from '../../text/names.ts';
import { dayAndTimeAt } from '../dates.ts';
import type { Model } from '../model.ts';
import { capitalised } from '../ui/widgets.ts';
import type { EntrySummary, GameDetails } from './entry.ts';

function rulesOf({ modes }: Model, { mode, rules, difficulty, seed }: GameDetails): string {
  const info = modes.find(({ id }) => id === mode);
  const level = info?.difficultyNames
    ? difficultyName(info, difficulty as Difficulty).toLowerCase()
    : difficulty;
  return `${translate(info?.title ?? mode)}, ${rules}, ${level}${dayOf(seed) ? ', daily' : ''}`;
}

/** False for a stored game of a mode that this build lacks. */
export function isStoredRace({ modes }: Model, details: GameDetails | undefined): boolean {
  return modes.find(({ id }) => id === details?.mode)?.isRace === true;
}

function resultOf({ result, place }: GameDetails): string {
  if (result === 'playing') return place || 'Under way';
  if (result === 'abandoned') return 'Given up';
  return result === 'finished' && place === 'Online' ? place : capitalised(result);
}

/** When it was played, the rules, the result, the score, the length and a slot's name. */
export function cellsOf(model: Model, { name, title, date, details, isReadable }: EntrySummary): string[] {
  const when = isReadable ? dayAndTimeAt(date, model.today) : '';
  if (!details) return [when, title, '', '', '', name];
  // A race's time is its result, so it is shown as finely as the records are.
  const length =
    isStoredRace(model, details) && details.result === 'won'
      ? formatExactTime(details.ms)
      : formatTime(details.ms / 1000);
  const score = details.score === undefined ? '' : counted(details.score, 'pt');
  return [when, rulesOf(model, details), resultOf(details), score, length, name && `"${cleanName(name)}"`];
}

export function labelOf(model: Model, entry: EntrySummary): string {
  return cellsOf(model, entry).filter(Boolean).join(' - ');
}

const MOST_NAMED = 4;

/** Names a few entries one by one, and many by the first and the last. */
export function linesAbout(model: Model, entries: readonly EntrySummary[]): string[] {
  const labels = (some: readonly EntrySummary[]): string[] => some.map((entry) => labelOf(model, entry));
  if (entries.length <= MOST_NAMED) return labels(entries);
  return [
    ...labels(entries.slice(0, 2)),
    `and ${entries.length - 3} more, up to`,
    ...labels(entries.slice(-1)),
  ];
}
