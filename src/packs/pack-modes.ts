// Makes the modes that a pack plays: its content and campaign go into the Mode, and its level and rules into a preset.
import type { AssetFiles } from '../assets/asset-bundle.ts';
import { withoutPack } from '../engine/content/with-content.ts';
import { withPack } from '../engine/content/with-pack.ts';
import { parseLevelFile } from '../engine/files/level-file.ts';
import type { LevelPicture, Mode } from '../engine/mode.ts';
import { resolveSetup, type Setup } from '../engine/setup.ts';
import type { ModeDefinition, Preset } from '../modes/mode-definition.ts';
import { levelPath } from './layout.ts';
import type { Pack } from './pack-file.ts';
import { ruleChangesFor } from './rules-file.ts';

/** Those who play choose these, whatever a level's file says. */
const LOBBY_OPTIONS = ['players', 'teams'];

interface PackLevel {
  readonly setup: Setup;
  readonly picture: LevelPicture;
}

/** A file that names no mode is for `usualMode`. Throws an InputError. */
export function readLevel(path: string, text: string, modes: readonly Mode[], usualMode?: string): PackLevel {
  const { setup, picture } = parseLevelFile(path, text, modes, usualMode);
  return { setup: resolveSetup(modes, { mode: usualMode, ...setup }, '1'), picture };
}

/** A campaign has the first claim. */
function levelFor(mode: Mode, files: AssetFiles): PackLevel | undefined {
  const path = levelPath(mode.id);
  if (!(path in files) || mode.content?.content.campaign) return undefined;
  return readLevel(path, files[path], [mode], mode.id);
}

/** Puts these rules first, where the title, a link and a command look for the default. */
function withDefaultRules(definition: ModeDefinition, name: string): ModeDefinition {
  const { info, mode } = definition;
  const rulesets = info.rulesets.toSorted((a, b) => Number(b.rules === name) - Number(a.rules === name));
  const rules = { [name]: mode.rules[name], ...mode.rules };
  return {
    ...definition,
    info: { ...info, rulesets },
    mode: { ...mode, rules, withoutPack: withoutPack(mode) },
  };
}

/** `definition` is the game's own. Throws an InputError if the pack does not fit it. */
export function definitionWithPack(definition: ModeDefinition, { info, files }: Pack): ModeDefinition {
  const packed = { ...definition, mode: withPack(definition.mode, files, info) };
  const level = levelFor(packed.mode, files);
  const given = Object.entries(level?.setup.options ?? {});
  const options = Object.fromEntries(given.filter(([name]) => !LOBBY_OPTIONS.includes(name)));
  function preset(variant: Omit<Setup, 'seed'>): Preset {
    if (variant.rules !== level?.setup.rules) return { ruleChanges: ruleChangesFor(files, packed, variant) };
    const whole = { ...variant, options: { ...options, ...variant.options } };
    return { level: level.picture, options, ruleChanges: ruleChangesFor(files, packed, whole) };
  }
  return { ...(level ? withDefaultRules(packed, level.setup.rules) : packed), preset };
}
