import { formatHash, hashText } from '../core/hash.ts';
import type { Mode, Rules } from '../engine/mode.ts';
import { resolveSetup, rulesFor } from '../engine/setup.ts';
import type { MatchSettings } from './messages.ts';

/** Rises with any change to the messages. */
const PROTOCOL = 1;

/** Throws an InputError for terms that the mode does not have. */
export function checkTerms(mode: Mode, { options, ...rest }: Partial<MatchSettings>): MatchSettings {
  const {
    mode: _mode,
    seed: _seed,
    ...terms
  } = resolveSetup([mode], { ...options, ...rest, mode: mode.id }, '');
  return terms;
}

export function rulesOf(mode: Mode, terms: MatchSettings): Rules {
  return rulesFor(mode, { ...terms, mode: mode.id });
}

/** Two builds can play together if this is the same. The hash tells apart one whose rules or world were edited. */
export function versionOf(mode: Mode): string {
  const world = mode.generate(rulesOf(mode, checkTerms(mode, {})), '');
  const shape = JSON.stringify([mode.rules, mode.options, world.schema, mode.meanings(world)]);
  return `${PROTOCOL}.${mode.revision}.${formatHash(hashText(shape))}`;
}
