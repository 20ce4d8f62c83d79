// Games whose seats all play on one side. Each size of party has its own records, with bots and without.

import { t } from '../../text/messages.ts';
import { BOT } from '../devices/seats.ts';
import type { Variant } from '../lobby/state.ts';
import type { Model } from '../model.ts';
import type { Contest, Party } from '../storage/records.ts';
import { rulesInfoOf } from '../ui/widgets.ts';
import { divisionOf } from './divisions.ts';
import type { NewGame, OpenGame } from './state.ts';

type SeatedGame = Pick<NewGame, 'setup' | 'seats'> & Pick<OpenGame, 'hadBots'>;

/** Undefined for one who plays alone, or against the other seats. */
export function partyOf(model: Model, { setup, seats, hadBots }: SeatedGame): Party | undefined {
  const isParty = seats.length > 1 && rulesInfoOf(model, setup).largestParty !== undefined;
  return isParty ? { size: seats.length, hasBots: hadBots ?? seats.includes(BOT) } : undefined;
}

export function contestOf(model: Model, game: SeatedGame): Contest {
  return {
    ...game.setup,
    party: partyOf(model, game),
    division: divisionOf(model, game.setup, game.setup.options),
  };
}

/** Every party that these rules keep records for. */
export function partiesOf(model: Model, variant: Variant): Party[] {
  const { largestParty = 1 } = rulesInfoOf(model, variant);
  const sizes = Array.from({ length: largestParty - 1 }, (_, index) => index + 2);
  return sizes.flatMap((size) => [false, true].map((hasBots) => ({ size, hasBots })));
}

export function partyName(party: Party | undefined): string {
  if (!party) return t('party-name.alone');
  return t(party.hasBots ? 'party-name.with-bots' : 'party-name', { size: party.size });
}
