// Some options make a game of another kind, such as a shorter one. Each set of their values has its own records.

import type { OptionValues } from '../../engine/mode.ts';
import type { Variant } from '../lobby/state.ts';
import type { Model } from '../model.ts';
import { rulesInfoOf } from '../ui/widgets.ts';

/** Those of a game's options that set its records apart. Undefined if there are none. */
export function divisionOf(
  model: Model,
  variant: Variant,
  options: OptionValues = {},
): OptionValues | undefined {
  const { recordOptions = {} } = rulesInfoOf(model, variant);
  const chosen = Object.entries(options).filter(
    ([name, value]) => recordOptions[name] && recordOptions[name][0] !== value,
  );
  return chosen.length > 0 ? Object.fromEntries(chosen) : undefined;
}

/** Every division that these rules keep records for. */
export function divisionsOf(model: Model, variant: Variant): OptionValues[] {
  let divisions: OptionValues[] = [{}];
  for (const [name, [, ...values]] of Object.entries(rulesInfoOf(model, variant).recordOptions ?? {}))
    divisions = divisions.flatMap((division) => [
      division,
      ...values.map((value) => ({ ...division, [name]: value })),
    ]);
  return divisions;
}
