import { formatHash, hashText } from '../core/hash.ts';
import type { Mode, Rules } from '../engine/mode.ts';
import { resolveSetup, rulesFor } from '../engine/setup.ts';
import type { MatchSettings } from './messages.ts';

/** Rises with any change to the messages. */
const PROTOCOL = 2;

/** Throws an InputError for settings that the mode does not have. */
export function checkMatchSettings(mode: Mode, { options, ...rest }: Partial<MatchSettings>): MatchSettings {
  const {
    mode: _mode,
    seed: _seed,
    ...settings
  } = resolveSetup([mode], { ...options, ...rest, mode: mode.id }, '');
  return settings;
}

export function rulesOf(mode: Mode, settings: MatchSettings): Rules {
  return rulesFor(mode, { ...settings, mode: mode.id });
}

/**
 * Two builds can play together if their versions are equal. The hash catches a build whose rules or world were
 * edited.
 */
export function versionOf(mode: Mode): string {
  const world = mode.generate(rulesOf(mode, checkMatchSettings(mode, {})), '');
  const shape = JSON.stringify([mode.rules, mode.options, world.schema, mode.columnConstraints(world)]);
  return `${PROTOCOL}.${mode.revision}.${formatHash(hashText(shape))}`;
}
