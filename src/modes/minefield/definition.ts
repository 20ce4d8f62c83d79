import type { ModeDefinition } from '../mode-definition.ts';
import { createSweeper } from './bot/sweeper.ts';
import { minefieldInfo } from './info.ts';
import { BOARD_FILES } from './sim/board-files.ts';
import { minefield } from './sim/mode.ts';
import type { MinefieldRules } from './sim/rules.ts';
import type { MinefieldWorld } from './sim/world.ts';
import { GLYPH_RULES } from './view/glyph-rules.ts';
import { SOUNDS } from './view/sounds.ts';
import { createMinefieldView } from './view/view.ts';

export const minefieldDefinition: ModeDefinition<MinefieldRules, MinefieldWorld> = {
  info: minefieldInfo,
  mode: minefield,
  createView: createMinefieldView,
  presentation: { sounds: Object.values(SOUNDS), glyphRules: GLYPH_RULES, handlesTouch: true },
  bots: { names: ['sweeper'], create: createSweeper },
  files: BOARD_FILES,
  workshop: { sliders: () => ({ Board: { width: [5, 60], height: [5, 40], mines: [1, 500] } }) },
};
