// The ways into a game other than the start page.

import { InputError, messageOf } from '../../core/input-error.ts';
import { dayOf } from '../../engine/daily.ts';
import { resolveSetup } from '../../engine/setup.ts';
import { definitionOf } from '../../modes/mode-definition.ts';
import { t } from '../../text/messages.ts';
import { ONE_HUMAN } from '../devices/seats.ts';
import type { LinkParameters } from '../driver-messages.ts';
import { isGameLink } from '../loading/needed-modes.ts';
import type { Message, Model } from '../model.ts';
import { joinOfLink } from '../online/links.ts';
import { unlocksOf } from '../ui/widgets.ts';
import { messageForFile } from './opened-files.ts';
import { forGame, type NewGame, type OpenGame } from './state.ts';

const badLink = (cause: string): string => t('setup-bad-link', { cause });

function orNotice(noticeOf: (cause: string) => string, make: () => Message): Message {
  try {
    return make();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { kind: 'notify', notice: noticeOf(messageOf(error)) };
  }
}

export function gameOfLink(model: Model, link: LinkParameters): Message | undefined {
  if ('room' in link) return orNotice(badLink, () => joinOfLink(model, link));
  const { definitions, variant } = model;
  if (!isGameLink(link)) return undefined;
  return orNotice(badLink, () => {
    const modes = definitions.map(({ mode }) => mode);
    const setup = resolveSetup(modes, { mode: variant.mode, ...link }, '');
    return forGame({
      kind: 'startGame',
      setup: { ...setup, seed: link.seed || undefined },
      seats: 'watch' in link ? [] : ONE_HUMAN,
    });
  });
}

export function gameOfFile(model: Model, name: string, bytes: Uint8Array): Message {
  return orNotice(String, () => messageForFile(model, name, bytes));
}

/** A new game like this one. A level from a file stays, unless its mode can deal another of the kind. */
export function anotherGame(model: Model, { setup, seats, level, ruleChanges }: OpenGame): NewGame {
  const alike = level && definitionOf(model.definitions, setup.mode).files?.setupLike(level);
  const options = { ...(alike ?? setup).options, ...unlocksOf(model, setup)?.granted };
  return {
    kind: 'startGame',
    setup: { ...setup, ...alike, options, seed: undefined },
    seats,
    level: alike ? undefined : level,
    ruleChanges,
  };
}

export function sameGame({ setup, seats, level, ruleChanges, ghost, hasBegun }: OpenGame): NewGame {
  // A daily board and one from a file are dealt before the first move, and mark their start.
  const repeatsOpening = hasBegun && !level && !dayOf(setup.seed);
  return { kind: 'startGame', setup, seats, level, ruleChanges, repeatsOpening, ...(ghost && { ghost }) };
}
