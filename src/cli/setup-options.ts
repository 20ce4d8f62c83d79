import { PACKS } from '../app/modes.ts';
import { DIFFICULTIES } from '../engine/mode.ts';
import { resolveSetup, type Setup, type TypedSetup } from '../engine/setup.ts';

export const MODES = PACKS.map((pack) => pack.mode);
const DEFAULT_SEED = '1';

export const SETUP_OPTIONS = {
  mode: { value: 'M', help: MODES.map((mode) => mode.id).join(', ') },
  rules: {
    value: 'R',
    help: `the first is the default. ${MODES.map((mode) => `${mode.id}: ${Object.keys(mode.rules).join(', ')}`).join('; ')}`,
  },
  difficulty: { value: 'D', help: `${DIFFICULTIES.join(', ')} (default normal)` },
  seed: { value: 'S', help: `any text (default ${DEFAULT_SEED})` },
};

export function setupFrom(typed: TypedSetup): Setup {
  return resolveSetup(MODES, typed, DEFAULT_SEED);
}
