import { arenaInfo } from '../modes/arena/info.ts';
import { BOT_NAMES } from '../modes/descent/bot/skills.ts';
import { descentInfo } from '../modes/descent/info.ts';
import { heistInfo } from '../modes/heist/info.ts';
import { minefieldInfo } from '../modes/minefield/info.ts';
import type { LazyMode } from '../modes/mode-definition.ts';

/** The list of modes.ts again, for the page. The build makes each `import()` a script of its own. */
export const LAZY_MODES: readonly LazyMode[] = [
  {
    info: descentInfo,
    load: async () => (await import('../modes/descent/definition.ts')).descentDefinition,
    bots: { names: BOT_NAMES, load: async () => (await import('../modes/descent/bot/bots.ts')).DESCENT_BOTS },
  },
  { info: arenaInfo, load: async () => (await import('../modes/arena/definition.ts')).arenaDefinition },
  {
    info: minefieldInfo,
    load: async () => (await import('../modes/minefield/definition.ts')).minefieldDefinition,
  },
  { info: heistInfo, load: async () => (await import('../modes/heist/definition.ts')).heistDefinition },
];
