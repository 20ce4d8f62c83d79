import { arenaDefinition } from '../modes/arena/definition.ts';
import { DESCENT_BOTS } from '../modes/descent/bot/bots.ts';
import { descentDefinition } from '../modes/descent/definition.ts';
import { heistDefinition } from '../modes/heist/definition.ts';
import { minefieldDefinition } from '../modes/minefield/definition.ts';
import type { ModeDefinition } from '../modes/mode-definition.ts';

/** Every mode, in the order of the title screen. The page has the same list in lazy-modes.ts. */
export const MODE_DEFINITIONS: readonly ModeDefinition[] = [
  { ...descentDefinition, bots: DESCENT_BOTS },
  arenaDefinition,
  minefieldDefinition,
  heistDefinition,
];
