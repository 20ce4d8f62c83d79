import { levelFileOf } from '../engine/files/level-file.ts';
import type { TypedSetup } from '../engine/setup.ts';
import { definitionOf } from '../modes/mode-definition.ts';
import { newGameOf } from '../modes/new-game.ts';
import { defineCommand } from './command.ts';
import { definitionsWith, openPackIfAny, PACK_OPTION } from './open-pack.ts';
import { SETUP_OPTIONS, setupFrom } from './setup-options.ts';

export const level = defineCommand({
  name: 'level',
  summary: 'Prints the level that a seed makes, as a level file.',
  options: { ...SETUP_OPTIONS, pack: PACK_OPTION },
  async run(values: TypedSetup) {
    const definitions = definitionsWith(await openPackIfAny(values.pack));
    // Every game has a first floor, whether or not its rules offer a choice of depth.
    const setup = setupFrom(
      { ...values, depth: values.depth === '1' ? undefined : values.depth },
      definitions,
    );
    const game = newGameOf(definitionOf(definitions, setup.mode), setup);
    process.stdout.write(levelFileOf(game.mode, game.setup, game.world));
  },
});
