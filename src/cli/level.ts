import { MODE_DEFINITIONS } from '../app/modes.ts';
import { levelFileOf } from '../engine/files/level-file.ts';
import { Game } from '../engine/game.ts';
import type { TypedSetup } from '../engine/setup.ts';
import { definitionOf } from '../modes/mode-definition.ts';
import { defineCommand } from './command.ts';
import { SETUP_OPTIONS, setupFrom } from './setup-options.ts';

export const level = defineCommand({
  name: 'level',
  summary: 'Prints the level that a seed makes, as a level file.',
  options: SETUP_OPTIONS,
  run(values: TypedSetup) {
    // Every game has a first floor, whether or not its rules offer a choice of depth.
    const setup = setupFrom({ ...values, depth: values.depth === '1' ? undefined : values.depth });
    const { mode } = definitionOf(MODE_DEFINITIONS, setup.mode);
    process.stdout.write(levelFileOf(mode, setup, new Game(mode, setup).world));
  },
});
