import { infoOf } from '../../modes/mode-info.ts';
import type { ConfirmedAction } from '../../text/messages.ts';
import { t } from '../../text/messages.ts';
import { lobbyOptionsOf } from '../lobby/options.ts';
import { andThen, type Model, type Update } from '../model.ts';
import { leaveRoom } from '../online/update.ts';
import { boardOf, withListed } from '../storage/profile.ts';
import { soloKeyLabel } from '../ui/hints.ts';
import { notify } from '../ui/notice.ts';
import { answer, ask } from '../ui/question.ts';
import { hasMenu, variantId } from '../ui/widgets.ts';
import { anotherGame } from './new-games.ts';
import { askBeforeUnranking, exposeUnrankedBoard, isRace, isRanked, markExposed, unrank } from './ranking.ts';
import { afterEnding, endGame } from './results.ts';
import { forGame, type GameMessage, type NewGame, type OpenGame } from './state.ts';

const HINTS_MS = 7000;

export function updateGame(model: Model, message: GameMessage): Update {
  return andThen(handleMessage(model, message), exposeUnrankedBoard);
}

function handleMessage(model: Model, message: GameMessage): Update {
  const { game } = model;
  switch (message.kind) {
    case 'startGame':
      return [model, forGame(message)];
    case 'restart':
      return restart(model, message.game, message.action);
    case 'quickRestart':
      return quickRestart(model);
    case 'gameStarted':
      return andThen(message.game.isOnline ? [model] : leaveRoom(model), (left) => beginGame(left, message));
    case 'boardSeen':
      return game && isRace(model, game)
        ? noteBoard({ ...model, game: { ...game, hasBegun: true } }, game)
        : [model];
    case 'progressMade':
      return [{ ...model, game: game && { ...game, hasProgress: true } }];
    case 'inspected':
      return game ? markExposed(unrank(model, 'inspected'), game.setup) : [model];
    case 'sandboxEntered':
      return [{ ...model, game: game && { ...game, isSandbox: true } }];
    case 'sandboxLeft':
      return [
        {
          ...model,
          game: game && { ...game, isSandbox: false },
          ending: undefined,
          playback: undefined,
          page: 'paused',
          focus: '',
        },
      ];
    case 'helpWanted':
      return askBeforeUnranking(model, message.action, forGame(message.step));
    case 'unrank':
      return [unrank(model, message.reason)];
    case 'hideHints':
      return [{ ...model, showsHints: false }];
    case 'viewChanged': {
      // A menu opens on its first choice.
      const focus = model.page === 'playing' && !hasMenu(model) ? '' : model.focus;
      return [{ ...model, focus, status: message.status, widgets: message.widgets }];
    }
    case 'gameEnded':
      return endGame(model, message);
    case 'gameRevived':
      return [{ ...unrank(model, 'assisted'), page: 'playing', ending: undefined }];
    case 'endingPlayed':
      return [afterEnding(model)];
    case 'quitGame':
      return quitGame(model, message.toLobby ?? false);
    case 'reseat': {
      const seats = game?.seats.with(message.seat, message.controller) ?? [];
      return [{ ...model, focus: '', game: game && { ...game, seats } }, forGame(message)];
    }
    case 'takeBack':
      return [{ ...model, notice: '' }, forGame(message)];
    case 'exportBoard':
    case 'tellView':
    case 'order':
      return [model, forGame(message)];
  }
}

/** An online match would go on behind the menu, so it only gets the notice. */
export function pause(model: Model, notice?: string, isNews = false): Update {
  if (model.page !== 'playing') return [model];
  const paused: Model = model.game?.isOnline ? model : { ...model, page: 'paused', focus: '' };
  return notice ? notify(paused, notice, isNews) : [paused];
}

const hasProgressToLose = ({ game, ending }: Model): boolean =>
  game?.hasProgress === true && !game.isSandbox && !ending;

function restart(model: Model, next: NewGame, action: ConfirmedAction): Update {
  const start = { ...next, abandons: true };
  if (!hasProgressToLose(model)) return updateGame(model, start);
  const repeat = isRace(model, next) && next.setup.seed !== undefined ? [t('unranked.repeated')] : [];
  return ask(model, {
    title: t(`button-${action}.question`),
    lines: [t('restart-warning'), ...repeat],
    answers: [answer(action, forGame(start))],
  });
}

function quickRestart(model: Model): Update {
  if (!model.game) return [model];
  const started = updateGame(model, { ...anotherGame(model, model.game), abandons: true });
  if (!hasProgressToLose(model)) return started;
  const cap = soloKeyLabel(model, 'undo');
  const notice = cap ? t('restart-take-back.key', { key: cap }) : t('restart-take-back');
  return andThen(started, (next) => notify(next, notice, true));
}

function hasSeenBoard({ profile }: Model, game: OpenGame): boolean {
  return profile.boards.includes(boardOf(game.setup));
}

/** A race on a board that the player has had before is only practice. */
function checkBoard(model: Model, game: OpenGame): Update {
  if (!hasSeenBoard(model, game)) return [model];
  const repeated = unrank(model, 'repeated');
  return isRanked(model) ? notify(repeated, t('unranked.repeated'), true) : [repeated];
}

/** It checks again, since another tab may have begun the board since this one opened it. */
function noteBoard(model: Model, game: OpenGame): Update {
  return andThen(checkBoard(model, game), (checked) => [
    { ...checked, profile: withListed(checked.profile, 'boards', boardOf(game.setup)) },
    { kind: 'save', name: 'profile' },
  ]);
}

/**
 * A link's choices become the start page's, for the game after it. A file's do not, and no game replaces options that
 * the player has chosen: a daily game has none, and would wipe them.
 */
function lobbyAfter(model: Model, { setup, level }: OpenGame): Pick<Model, 'variant' | 'options'> {
  const { mode, rules } = setup;
  const { variant, options, modes } = model;
  if (!level)
    return {
      variant: { mode, rules },
      options: { [variantId(setup)]: lobbyOptionsOf(model, setup), ...options },
    };
  return {
    variant: mode === variant.mode ? variant : { mode, rules: infoOf(modes, mode).rulesets[0].rules },
    options,
  };
}

function beginGame(
  model: Model,
  { game, today, isResumed, canTakeBack = false }: Extract<GameMessage, { kind: 'gameStarted' }>,
): Update {
  const begun: Model = {
    ...model,
    ...lobbyAfter(model, game),
    game,
    page: 'playing',
    ending: undefined,
    playback: undefined,
    canTakeBack,
    today,
    isTyping: false,
    // Someone who plays again has just seen them.
    showsHints: !model.game,
    notice: game.level ? '' : model.notice,
    online: { ...model.online, replay: undefined },
  };
  // The player needs a moment to see where they were.
  if (isResumed) return [{ ...begun, page: 'paused', focus: '', showsHints: false }];
  return [
    ...checkBoard(begun, game),
    { kind: 'wait', name: 'hints', ms: HINTS_MS, reply: forGame({ kind: 'hideHints' }) },
  ];
}

function quitGame(model: Model, toLobby: boolean): Update {
  return [
    {
      ...model,
      page: toLobby ? 'start' : 'title',
      focus: toLobby ? 'start' : '',
      game: undefined,
      ending: undefined,
      canTakeBack: false,
      notice: '',
      // The game stays in memory, but only until the page closes.
      saves: { ...model.saves, isQuestionDue: model.saves.trouble !== undefined },
    },
    forGame({ kind: 'closeGame' }),
  ];
}
