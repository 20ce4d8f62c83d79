import { formatHash, hashText } from '../core/hash.ts';
import type { Mode, Rules } from '../engine/mode.ts';
import { resolveSetup, rulesFor } from '../engine/setup.ts';
import type { MatchSettings } from './messages.ts';

/** Rises with any change to the messages. */
export const PROTOCOL_VERSION = '3';

const versions = new WeakMap<Mode, string>();
const contentHashes = new WeakMap<Mode, string>();

/** Throws an InputError for settings that the mode does not have. */
export function checkMatchSettings(mode: Mode, { options, ...rest }: Partial<MatchSettings>): MatchSettings {
  const setup = resolveSetup([mode], { ...options, ...rest, mode: mode.id }, '');
  return {
    rules: setup.rules,
    difficulty: setup.difficulty,
    ...(setup.options && { options: setup.options }),
  };
}

export function rulesOf(mode: Mode, settings: MatchSettings): Rules {
  return rulesFor(mode, { ...settings, mode: mode.id });
}

/**
 * Two builds can play a mode together if its versions are equal. The hash catches a build whose rules or world were
 * edited. A pack does not count, since it travels with each match.
 */
export function versionOf(packed: Mode): string {
  const mode = packed.withoutPack ?? packed;
  const known = versions.get(mode);
  if (known) return known;
  const world = mode.generate(rulesOf(mode, checkMatchSettings(mode, {})), '');
  const shape = JSON.stringify([mode.rules, mode.options, world.schema, mode.columnConstraints(world)]);
  const version = `${PROTOCOL_VERSION}.${mode.revision}.${formatHash(hashText(shape))}`;
  versions.set(mode, version);
  return version;
}

/** Empty for a mode with no pack. */
export function contentHashOf(mode: Mode): string {
  const content = mode.content?.content;
  if (!content?.pack) return '';
  const hash = contentHashes.get(mode) ?? formatHash(hashText(JSON.stringify(content)));
  contentHashes.set(mode, hash);
  return hash;
}
