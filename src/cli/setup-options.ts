import { MODE_DEFINITIONS } from '../app/modes.ts';
import { DIFFICULTIES } from '../engine/mode.ts';
import { optionNames, resolveSetup, type Setup, type TypedSetup } from '../engine/setup.ts';
import type { Option } from './command.ts';

export const MODES = MODE_DEFINITIONS.map((definition) => definition.mode);
const DEFAULT_SEED = '1';

/** An option that a mode declares, such as Arena's `board`. */
function modeOption(name: string): [string, Option] {
  const helps = MODES.flatMap(({ id, options }) => {
    const option = Object.values(options ?? {}).find((table) => name in table)?.[name];
    if (!option) return [];
    if (!('values' in option)) return [`${id}: ${option.least} to ${option.most}`];
    const { values, unlisted } = option;
    if (unlisted) return [`${id}: ${values.join(', ')}, or ${unlisted.help}`];
    const isCount = values.every((value, index) => Number(value) === Number(values[0]) + index);
    return [`${id}: ${isCount ? `${values[0]} to ${values.at(-1)}` : values.join(', ')}`];
  });
  return [name, { value: name[0].toUpperCase(), help: helps.join('; ') }];
}

export const SETUP_OPTIONS = {
  mode: { value: 'M', help: MODES.map((mode) => mode.id).join(', ') },
  rules: {
    value: 'R',
    help: `the first is the default. ${MODES.map((mode) => `${mode.id}: ${Object.keys(mode.rules).join(', ')}`).join('; ')}`,
  },
  difficulty: { value: 'D', help: `${DIFFICULTIES.join(', ')} (default normal)` },
  seed: { value: 'S', help: `any text (default ${DEFAULT_SEED})` },
  ...Object.fromEntries(optionNames(MODES).map(modeOption)),
};

/** A pack's definitions may have other options, and other default rules. */
export function setupFrom(typed: TypedSetup, definitions = MODE_DEFINITIONS): Setup {
  return resolveSetup(
    definitions.map(({ mode }) => mode),
    typed,
    DEFAULT_SEED,
  );
}
