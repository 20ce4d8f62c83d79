import { Game, type GameOptions } from '../engine/game.ts';
import type { Setup } from '../engine/setup.ts';
import type { ModeDefinition, Preset } from './mode-definition.ts';

/** Starts a game with whatever is given, and for the rest, with the mode's preset. */
export function newGameOf(
  { mode, preset }: ModeDefinition,
  setup: Setup,
  given: Omit<Preset, 'options'> = {},
  gameOptions?: GameOptions,
): Game {
  const { level, ruleChanges, options } = preset?.(setup) ?? {};
  const whole =
    options && Object.keys(options).length > 0 && !given.level
      ? { ...setup, options: { ...options, ...setup.options } }
      : setup;
  return new Game(mode, whole, given.level ?? level, given.ruleChanges ?? ruleChanges, gameOptions);
}
