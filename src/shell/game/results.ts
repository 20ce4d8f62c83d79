import { dayOf } from '../../engine/daily.ts';
import { definitionOf } from '../../modes/mode-definition.ts';
import type { Summary } from '../../scene/view.ts';
import { BOT, peopleIn } from '../devices/seats.ts';
import type { Command, Message, Model, Playing, Update } from '../model.ts';
import { recordFor, withAttempt } from '../storage/records.ts';
import { cardOf } from '../ui/widgets.ts';

/** Time for the last animation, during which a player who is still mashing keys can press nothing. */
const ENDING_MS = 1500;

/** Only like is compared with like: one person, in the first seat, unaided, with the usual options. */
function whyNoRecord(model: Model, game: Playing, summary: Summary): string {
  const { today } = model;
  const { setup, seats } = game;
  // Everyone plays the daily game on the same terms.
  const fair = dayOf(setup.seed) ? [] : (cardOf(model, setup).fairOptions ?? []);
  if (game.isOnline) return 'Online matches set no records';
  if (peopleIn(seats).length === 0) return "The bot's games set no records";
  if (seats[0] === BOT || peopleIn(seats).length > 1) return 'Games in company set no records';
  if (summary.isAssisted || game.isPractice) return 'Assisted and repeated games set no records';
  if (game.level || game.ruleChanges || Object.keys(setup.options ?? {}).some((name) => !fair.includes(name)))
    return 'Custom games set no records';
  // A game that began before midnight still counts, since `today` is read at its start.
  return (dayOf(setup.seed) ?? today) === today ? '' : "Another day's daily game sets no records";
}

export function endGame(
  model: Model,
  { result, summary, ms }: Extract<Message, { kind: 'gameEnded' }>,
): Update {
  if (!model.game) return [model];
  const { setup } = model.game;
  const noRecord = whyNoRecord(model, model.game, summary);
  const isWon = result.outcome === 'won';
  const { bestScore, bestTimes } = recordFor(model.records, setup);
  const beatsRecord = definitionOf(model.definitions, setup.mode).isRace
    ? isWon && ms < (bestTimes[0]?.ms ?? Infinity)
    : result.score > bestScore;
  const ending: Model = {
    ...model,
    page: 'ending',
    ending: { result, summary, ms, noRecord, isBest: !noRecord && beatsRecord },
  };
  const wait: Command = {
    kind: 'wait',
    name: 'ending',
    ms: summary.holdMs ?? ENDING_MS,
    reply: { kind: 'endingPlayed' },
  };
  if (noRecord) return [ending, wait];
  const records = withAttempt(model.records, setup, { isWon, score: result.score, ms, day: model.today });
  return [{ ...ending, records }, wait, { kind: 'save', name: 'records' }];
}
