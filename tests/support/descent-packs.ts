import { MODE_DEFINITIONS } from '../../src/app/modes.ts';
import { withPack } from '../../src/engine/content/with-pack.ts';
import { Game } from '../../src/engine/game.ts';
import { resolveSetup } from '../../src/engine/setup.ts';
import { descent } from '../../src/modes/descent/sim/mode.ts';
import { tablesOf } from '../../src/modes/descent/sim/tables/compile.ts';

/** Each value is a file's text, or what it holds as JSON. A bare name is a table's, and `vaults/` is Descent's. */
export function packFiles(files) {
  const entries = Object.entries(files).map(([path, value]) => [
    path.includes('/') ? path.replace(/^vaults/, 'content/descent/vaults') : `content/descent/${path}.json`,
    typeof value === 'string' ? value : JSON.stringify(value),
  ]);
  return Object.fromEntries(entries);
}

export const descentWith = (files) => withPack(descent, packFiles(files), { name: 'test', title: 'Test' });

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

/** Empty if the pack is taken. */
export function faultsOf(files) {
  try {
    descentWith(files);
    return [];
  } catch (error) {
    if (!error.faults) throw error;
    return error.faults;
  }
}
