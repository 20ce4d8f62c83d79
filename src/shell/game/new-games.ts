import { InputError } from '../../core/input-error.ts';
import { resolveSetup, SETUP_KEYS } from '../../engine/setup.ts';
import { definitionOf } from '../../modes/mode-definition.ts';
import { ONE_PERSON } from '../devices/seats.ts';
import type { LinkParameters } from '../driver.ts';
import { lobbyOptionsOf } from '../lobby/options.ts';
import type { Message, Model, NewGame, Playing, Update } from '../model.ts';
import { visitOfLink } from '../online/links.ts';
import { BOARDS_KEPT } from '../storage/profile.ts';
import { cardId, cardOf } from '../ui/widgets.ts';
import { messageForFile } from './opened-files.ts';

// How a game begins, and the ways into one other than the start page.

const HINTS_MS = 7000;

function orNotice(prefix: string, make: () => Message): Message {
  try {
    return make();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { kind: 'notify', notice: prefix + error.message };
  }
}

/** A race on a board that the player has had before is only practice. The latest few are remembered. */
function noteBoard(model: Model, game: Playing): Update {
  const { mode, rules, difficulty, seed } = game.setup;
  if (!definitionOf(model.definitions, mode).isRace) return [{ ...model, game }];
  const board = [mode, rules, difficulty, seed].join('/');
  const { boards } = model.profile;
  const profile = {
    ...model.profile,
    boards: [...boards.filter((other) => other !== board), board].slice(-BOARDS_KEPT),
  };
  const isPractice = game.isPractice || boards.includes(board);
  return [
    { ...model, profile, game: { ...game, isPractice } },
    { kind: 'save', name: 'profile' },
  ];
}

export function beginGame(
  model: Model,
  { game, today, isResumed }: Extract<Message, { kind: 'gameStarted' }>,
): Update {
  const { mode, rules } = game.setup;
  // A link's choices become the start page's, for the game after it. A file's do not.
  const choices = game.level
    ? {
        variant:
          mode === model.variant.mode
            ? model.variant
            : { mode, rules: definitionOf(model.definitions, mode).cards[0].rules },
      }
    : {
        variant: { mode, rules },
        options: { ...model.options, [cardId(game.setup)]: lobbyOptionsOf(model, game.setup) },
      };
  const begun: Model = {
    ...model,
    ...choices,
    page: 'playing',
    ending: undefined,
    today,
    isTyping: false,
    // Someone who plays again has just seen them.
    showsHints: !model.game,
    notice: game.level ? '' : model.notice,
    library: { ...model.library, playback: undefined },
    online: { ...model.online, replay: undefined },
  };
  // The player needs a moment to see where he was.
  if (isResumed) return [{ ...begun, game, page: 'paused', focus: '', showsHints: false }];
  return [
    ...noteBoard(begun, game),
    { kind: 'wait', name: 'hints', ms: HINTS_MS, reply: { kind: 'hideHints' } },
  ];
}

export function gameOfLink(model: Model, link: LinkParameters): Message | undefined {
  if ('room' in link) return orNotice('Bad link: ', () => visitOfLink(model, link));
  const { definitions, variant } = model;
  const isWatched = 'watch' in link;
  if (!isWatched && !SETUP_KEYS.some((key) => key in link)) return undefined;
  return orNotice('Bad link: ', () => {
    const modes = definitions.map(({ mode }) => mode);
    const setup = resolveSetup(modes, { mode: variant.mode, ...link }, '');
    return {
      kind: 'startGame',
      setup: { ...setup, seed: link.seed || undefined },
      seats: isWatched ? [] : ONE_PERSON,
    };
  });
}

export function gameOfFile(model: Model, name: string, bytes: Uint8Array): Message {
  return orNotice('', () => messageForFile(model, name, bytes));
}

/** A new game like this one. A board from a file stays. */
export function anotherGame(model: Model, { setup, seats, level, ruleChanges }: Playing): NewGame {
  const options = { ...setup.options, ...cardOf(model, setup).earned?.(model.profile.marks).granted };
  return { kind: 'startGame', setup: { ...setup, options, seed: undefined }, seats, level, ruleChanges };
}

export function sameGame({ setup, seats, level, ruleChanges }: Playing): NewGame {
  return { kind: 'startGame', setup, seats, level, ruleChanges };
}
