import type { Command, Model, Update } from '../model.ts';
import { withListed } from '../storage/profile.ts';
import { recordFor, withAttempt } from '../storage/records.ts';
import { isRace, unrank, whyNoRecord } from './ranking.ts';
import { forGame, type GameEnded } from './state.ts';

/** Time for the last animation, during which a player who is still mashing keys can press nothing. */
const ENDING_MS = 1500;

/** Shows the ending, and puts the game into the records if it counts. */
export function endGame(before: Model, { result, summary, ms }: GameEnded): Update {
  const model = summary.isAssisted ? unrank(before, 'assisted') : before;
  const { game } = model;
  if (!game) return [model];
  const noRecord = whyNoRecord(model, game);
  const isWon = result.outcome === 'won';
  const { bestScore, bestTimes } = recordFor(model.records, game.setup);
  const beatsRecord = isRace(model, game)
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
    reply: forGame({ kind: 'endingPlayed' }),
  };
  if (noRecord) return [ending, wait];
  const records = withAttempt(model.records, game.setup, {
    isWon,
    score: result.score,
    ms,
    day: model.today,
  });
  return [
    { ...ending, records, profile: withListed(model.profile, 'countedGames', game.id) },
    wait,
    { kind: 'save', name: 'profile' },
    { kind: 'save', name: 'records' },
  ];
}
