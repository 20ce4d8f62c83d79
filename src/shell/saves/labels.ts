// The words for an entry, in a list or a question.

import { dayOf } from '../../engine/daily.ts';
import { DIFFICULTIES } from '../../engine/mode.ts';
import type { ModeInfo } from '../../modes/mode-info.ts';
import { difficultyName, rulesName } from '../../modes/mode-info.ts';
import { formatExactTime, formatTime } from '../../scene/text/text.ts';
import { t, translate } from '../../text/messages.ts';
import { cleanName } from '../../text/names.ts';
import { readLabel } from '../../text/stored-labels.ts';
import { dayAndTimeAt } from '../dates.ts';
import type { Model } from '../model.ts';
import { type EntrySummary, type GameDetails, ONLINE_PLACE, UNNAMED_IMPORT } from './entry.ts';

/** `info` is undefined for a mode that this build lacks. */
export function gameName(
  info: ModeInfo | undefined,
  game: Pick<GameDetails, 'mode' | 'rules' | 'difficulty' | 'seed'>,
): string {
  const { mode, rules, seed } = game;
  const known = DIFFICULTIES.find((name) => name === game.difficulty);
  return t(dayOf(seed) ? 'entry-game.daily' : 'entry-game', {
    mode: info ? translate(info.title) : mode,
    rules: info ? rulesName(info, rules) : rules,
    difficulty: info && known ? difficultyName(info, known) : game.difficulty,
  });
}

/** A name that the game gave is stored in English, and shown in the player's language. */
export function slotNameOf(stored: string): string {
  const number = /^Slot (\d+( \d+)?)$/.exec(stored)?.[1];
  if (number) return t('slot-name.usual', { number });
  return stored === UNNAMED_IMPORT ? t('slot-name.imported') : cleanName(stored);
}

/** False for a stored game of a mode that this build lacks. */
export function isStoredRace({ modes }: Model, details: GameDetails | undefined): boolean {
  return modes.find(({ id }) => id === details?.mode)?.isRace === true;
}

function resultOf({ result, place }: GameDetails): string {
  if (result === 'playing' && place) return readLabel(place);
  return t(
    result === 'finished' && place === ONLINE_PLACE ? 'entry-result.online' : `entry-result.${result}`,
  );
}

/** When it was played, the rules, the result, the score, the length and a slot's name. */
export function cellsOf(model: Model, { name, title, date, details, isReadable }: EntrySummary): string[] {
  const when = isReadable ? dayAndTimeAt(date, model.today) : '';
  if (!details) return [when, readLabel(title), '', '', '', slotNameOf(name)];
  // A race's time is its result, so it is shown as finely as the records are.
  const length =
    isStoredRace(model, details) && details.result === 'won'
      ? formatExactTime(details.ms)
      : formatTime(details.ms / 1000);
  const score = details.score === undefined ? '' : t('entry-points', { count: details.score });
  const game = gameName(
    model.modes.find(({ id }) => id === details.mode),
    details,
  );
  return [when, game, resultOf(details), score, length, name && t('entry-name', { name: slotNameOf(name) })];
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
    t('list-more', { count: entries.length - 3 }),
    ...labels(entries.slice(-1)),
  ];
}
