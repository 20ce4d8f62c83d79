import type { ModeDefinition } from '../mode-definition.ts';
import { BOT_NAMES, createBot } from './bot/bots.ts';
import { heistInfo } from './info.ts';
import { heist, OWN_TABLES } from './sim/mode.ts';
import type { HeistRules } from './sim/rules.ts';
import type { HeistWorld } from './sim/world.ts';
import { GLYPH_RULES } from './view/glyph-rules.ts';
import { journalOf, unlocksOf } from './view/journal.ts';
import { SOUNDS } from './view/sounds.ts';
import { createHeistView } from './view/view.ts';
import { WORKSHOP_SUPPORT } from './workshop.ts';

const LATE_SHEETS = [
  ...OWN_TABLES.guards.flatMap(({ row }) => (row.isSpecialist ? row.look.sheet : [])),
  'heist/kit',
];

export const heistDefinition: ModeDefinition<HeistRules, HeistWorld> = {
  info: heistInfo,
  mode: heist,
  createView: createHeistView,
  presentation: {
    sounds: Object.values(SOUNDS),
    lateSheets: [...LATE_SHEETS, 'heist/fixtures', 'heist/conditions', 'heist/feats'],
    glyphRules: GLYPH_RULES,
    handlesTouch: true,
  },
  bots: { names: BOT_NAMES, create: createBot },
  progression: { journal: journalOf, unlocks: unlocksOf },
  workshop: WORKSHOP_SUPPORT,
};
