import { MODE_DEFINITIONS } from '../../src/app/modes.ts';
import { Game } from '../../src/engine/game.ts';
import { resolveSetup } from '../../src/engine/setup.ts';
import { descent } from '../../src/modes/descent/sim/mode.ts';
import { tablesOf } from '../../src/modes/descent/sim/tables/compile.ts';
import { faultsOf, packed } from './content.ts';

/** A bare name is a table's, and `vaults/` is Descent's. */
const pathOf = (name) =>
  name.includes('/') ? name.replace(/^vaults/, 'content/descent/vaults') : `content/descent/${name}.json`;

export const inFullPaths = (files) =>
  Object.fromEntries(Object.entries(files).map(([name, file]) => [pathOf(name), file]));

export const descentWith = (files) => packed(descent, inFullPaths(files));
export const descentFaults = (files) => faultsOf(descent, inFullPaths(files));
export const tablesWith = (files) => tablesOf(descentWith(files).content.content);

/** The game's modes, for an app. */
export function definitionsWith(files) {
  const mode = descentWith(files);
  return MODE_DEFINITIONS.map((definition) =>
    definition.mode === descent ? { ...definition, mode } : definition,
  );
}

export const gameIn = (mode, typed = {}) =>
  new Game(mode, resolveSetup([mode], { mode: 'descent', ...typed }, '1'));
