import type { Command, Model, Update } from '../model.ts';
import { withListed } from '../storage/profile.ts';
import { withAttempt } from '../storage/records.ts';
import { contestOf } from './parties.ts';
import { isRace, unrank, whyNoRecord } from './ranking.ts';
import { type Ending, forGame, type GameEnded } from './state.ts';

/** Time for the last animation, during which a player who is still mashing keys can press nothing. */
const ENDING_MS = 1500;
/** An ending that waits for the player shows its buttons after this long, which outlasts a double click. */
const CHOICES_MS = 600;

export function afterEnding(model: Model): Model {
  const { ending, page, focus } = model;
  if (ending?.summary.holdMs !== Infinity)
    return page === 'ending' ? { ...model, page: 'ended', focus: '' } : model;
  return { ...model, ending: { ...ending, offersChoices: true }, focus: page === 'ending' ? '' : focus };
}

/** Shows the ending, and puts the game into the records if it counts. */
export function endGame(before: Model, { result, summary, ms, hadBots }: GameEnded): Update {
  const ended = before.game?.isOnline ? { ...before, game: { ...before.game, hadBots } } : before;
  const model = summary.isAssisted ? unrank(ended, 'assisted') : ended;
  const { game } = model;
  if (!game) return [model];
  const noRecord = whyNoRecord(model, game);
  const ending: Ending = { result, summary, ms, noRecord, isBest: false };
  const wait: Command = {
    kind: 'wait',
    name: 'ending',
    ms: summary.holdMs === Infinity ? CHOICES_MS : (summary.holdMs ?? ENDING_MS),
    reply: forGame({ kind: 'endingPlayed' }),
  };
  if (noRecord) return [{ ...model, page: 'ending', ending }, wait];
  const { records, places } = withAttempt(model.records, contestOf(model, game), {
    isWon: result.outcome === 'won',
    score: result.score,
    ms,
    day: model.today,
  });
  const isBest = (isRace(model, game) ? places.time : places.score) === 0;
  return [
    {
      ...model,
      page: 'ending',
      ending: { ...ending, isBest, places },
      records,
      profile: withListed(model.profile, 'countedGames', game.id),
    },
    wait,
    { kind: 'save', name: 'profile' },
    { kind: 'save', name: 'records' },
  ];
}
