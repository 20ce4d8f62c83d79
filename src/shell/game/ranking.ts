// Which games go into the records. Only like is compared with like: one person in the first seat, or one kind of party,
// unaided, with the usual options, and each game once.

import { dayOf } from '../../engine/daily.ts';
import { DIFFICULTIES } from '../../engine/mode.ts';
import type { Setup } from '../../engine/setup.ts';
import { infoOf } from '../../modes/mode-info.ts';
import type { ConfirmedAction } from '../../text/messages.ts';
import { t } from '../../text/messages.ts';
import { BOT, humansIn } from '../devices/seats.ts';
import type { Message, Model, Update } from '../model.ts';
import { boardOf, withListed } from '../storage/profile.ts';
import { answer, ask } from '../ui/question.ts';
import { rulesInfoOf } from '../ui/widgets.ts';
import { partyOf } from './parties.ts';
import { forGame, type NewGame, type OpenGame, type UnrankedReason } from './state.ts';

type Contender = Omit<NewGame, 'kind'> &
  Partial<Pick<OpenGame, 'id' | 'isOnline' | 'isSandbox' | 'isCustom'>>;

/** Empty if the game counts, as things stand. */
export function whyNoRecord(model: Model, game: Contender): string {
  const { today, profile } = model;
  const { setup, seats } = game;
  // Everyone plays the daily game on the same terms.
  const fair = dayOf(setup.seed) ? [] : (rulesInfoOf(model, setup).fairOptions ?? []);
  if (game.isOnline && !game.id) return t('unranked.online');
  if (humansIn(seats).length === 0) return t('unranked.bot');
  if (!partyOf(model, game) && (seats[0] === BOT || humansIn(seats).length > 1)) return t('unranked.company');
  if (game.isSandbox) return t('unranked.sandbox');
  if (game.unranked) return t(`unranked.${game.unranked}`);
  const usual = model.definitions.find(({ info }) => info.id === setup.mode)?.preset?.(setup).options;
  const isFair = ([name, value]: [string, string]): boolean => fair.includes(name) || usual?.[name] === value;
  if (game.isCustom || game.level || game.ruleChanges || !Object.entries(setup.options ?? {}).every(isFair))
    return t('unranked.custom');
  if (game.id && profile.countedGames.includes(game.id)) return t('unranked.counted');
  if (setup.seed !== undefined && profile.exposedBoards.includes(boardOf({ ...setup, seed: setup.seed })))
    return t('unranked.exposed');
  // A game that began before midnight still counts, since `today` is read at its start.
  return (dayOf(setup.seed) ?? today) === today ? '' : t('unranked.other-day');
}

/** Whether the open game can still set a record. */
export function isRanked(model: Model): boolean {
  return model.game !== undefined && !model.ending && whyNoRecord(model, model.game) === '';
}

/** In a race the time is the result, so to see the board with the clock stopped is to cheat. */
export function isRace({ modes }: Model, { setup }: Pick<NewGame, 'setup'>): boolean {
  return infoOf(modes, setup.mode).isRace === true;
}

/** Whether a look at the open game's board would cost it its record. Until it has begun there is nothing to see. */
export function isRankedRace(model: Model): boolean {
  return model.game?.hasBegun === true && isRace(model, model.game) && isRanked(model);
}

/** A race may have other copies: a save in another tab, a file, a backup. What was seen here counts for them all. */
export function exposeBoard(model: Model, setup: Setup): Update {
  return isRace(model, { setup }) ? markExposed(model, setup) : [model];
}

/** No game on this board sets a record from now on. A custom size can deal the board of any difficulty. */
export function markExposed(model: Model, setup: Setup): Update {
  const { custom = {} } = rulesInfoOf(model, setup);
  const isCustom = Object.keys(setup.options ?? {}).some((name) => name in custom);
  let { profile } = model;
  for (const difficulty of isCustom ? DIFFICULTIES : [setup.difficulty]) {
    const board = boardOf({ ...setup, difficulty });
    if (!profile.exposedBoards.includes(board))
      profile = withListed(withListed(profile, 'boards', board), 'exposedBoards', board);
  }
  if (profile === model.profile) return [model];
  return [
    { ...model, profile },
    { kind: 'save', name: 'profile' },
  ];
}

/** Call whenever the open game has changed. Only a ranked race that is still under way keeps its board secret. */
export function exposeUnrankedBoard(model: Model): Update {
  return model.game?.hasBegun && !isRanked(model) ? exposeBoard(model, model.game.setup) : [model];
}

/** The first reason stays. */
export function unrank(model: Model, reason: UnrankedReason): Model {
  const { game } = model;
  return game && !game.unranked ? { ...model, game: { ...game, unranked: reason } } : model;
}

/** Says that a step will cost the open game its record, and takes the step only if the player agrees. */
export function askBeforeUnranking(model: Model, action: ConfirmedAction, step: Message): Update {
  return ask(model, {
    title: t(`button-${action}.question`),
    lines: [t('unranked.warning')],
    answers: [answer(action, forGame({ kind: 'unrank', reason: 'assisted' }), step)],
  });
}
