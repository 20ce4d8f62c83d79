// The ways into a race against a stored replay.

import type { OptionValues } from '../../engine/mode.ts';
import { humansIn } from '../devices/seats.ts';
import type { NewGame } from '../game/state.ts';
import type { Model } from '../model.ts';
import type { EntrySummary, GameDetails } from '../saves/entry.ts';
import { forSaves } from '../saves/state.ts';
import type { Button } from '../screen.ts';
import { button, currentDefinition, unlocksOf } from '../ui/widgets.ts';

export const hasGhosts = ({ modes }: Model, mode: string | undefined): boolean =>
  modes.some((info) => info.id === mode && info.hasGhosts);

/** For a list with one replay ticked. */
export function raceTickedButtons(model: Model): Button[] {
  const { entries, selected } = model.saves;
  const entry = selected.length === 1 ? entries.find(({ key }) => key === selected[0]) : undefined;
  if (entry?.kind !== 'replay' || !hasGhosts(model, entry.details?.mode)) return [];
  return [button('race', forSaves({ kind: 'raceEntry', key: entry.key }))];
}

/** The quickest win, or with no win the highest score, and then the longest. */
function compareRuns(a: GameDetails, b: GameDetails): number {
  const wins = Number(b.result === 'won') - Number(a.result === 'won');
  return wins || (a.result === 'won' ? a.ms - b.ms : (b.score ?? 0) - (a.score ?? 0) || b.ms - a.ms);
}

/** The player's best finished game of this kind on this seed. The kits and what had been unlocked may differ. */
function bestRunOn(model: Model, setup: NewGame['setup']): EntrySummary | undefined {
  const free = [
    ...(currentDefinition(model).lobby?.seatOptions ?? []),
    ...Object.keys(unlocksOf(model, setup)?.granted ?? {}),
  ];
  const options = Object.entries(currentDefinition(model).mode.options?.[setup.rules] ?? {});
  const isAlike = (played: OptionValues = {}): boolean =>
    options.every(
      ([name, { fallback }]) =>
        free.includes(name) || (played[name] ?? fallback) === (setup.options?.[name] ?? fallback),
    );
  const runs = model.saves.entries.filter(
    (entry): entry is EntrySummary & { details: GameDetails } =>
      entry.kind === 'replay' &&
      entry.details?.mode === setup.mode &&
      (['rules', 'difficulty', 'seed'] as const).every((key) => entry.details?.[key] === setup[key]) &&
      entry.details.result !== 'abandoned' &&
      // An imported replay has no id but its fingerprint, and may be anyone's.
      entry.details.gameId !== entry.fingerprint &&
      isAlike(entry.details.options),
  );
  return runs.sort((a, b) => compareRuns(a.details, b.details)).at(0);
}

export function raceBestButtons(
  model: Model,
  { setup, seats, level }: Pick<NewGame, 'setup' | 'seats' | 'level'>,
): Button[] {
  const best = hasGhosts(model, setup.mode) && !level && bestRunOn(model, setup);
  if (!best) return [];
  return [
    button(
      'race-your-best',
      forSaves({ kind: 'raceEntry', key: best.key, seats: humansIn(seats).length > 0 ? seats : undefined }),
    ),
  ];
}
