import type { ModeDefinition } from '../mode-definition.ts';
import { descentInfo } from './info.ts';
import { ONLINE_SUPPORT } from './online/support.ts';
import { descent } from './sim/mode.ts';
import type { DescentRules } from './sim/rule-types.ts';
import { tablesOf } from './sim/tables/compile.ts';
import { OWN_CONTENT } from './sim/tables/own.ts';
import type { DescentWorld } from './sim/world.ts';
import { GLYPH_RULES } from './view/glyph-rules.ts';
import { journalOf, unlocksOf } from './view/journal.ts';
import { TUNES } from './view/looks/biomes.ts';
import { LOBBY_SUPPORT } from './view/party/lobby.ts';
import { PARTY_SHEETS } from './view/party/seats.ts';
import { SOUNDS } from './view/sounds.ts';
import { createDescentView } from './view/view.ts';
import { WORKSHOP_SUPPORT } from './workshop.ts';

const LATE_SHEETS = [
  ...['crab', 'golem', 'imp', 'mimic', 'mole', 'moth', 'pedlar', 'wisp'].map(
    (monster) => `actors/${monster}`,
  ),
  'effects/weather',
  ...['sexton', 'packrat', 'toad', 'puffcap', 'sporeling', 'cricket', 'snail', 'panner', 'newt'].map(
    (monster) => `actors/${monster}`,
  ),
  'effects/tricks',
  ...['grub', 'shardhorn', 'colossus'].map((guardian) => `actors/${guardian}`),
  'items/deep-decor',
  'items/masonry',
  'items/ways',
  'items/reliquary',
  ...['relics', 'ground', 'curios', 'curio-icons', 'pairs'].map((sheet) => `ui/${sheet}`),
  'terrain/forge',
  'terrain/grotto',
  ...PARTY_SHEETS,
];

/** Its bots are large, so the lists of modes in `app/` add them, and a page fetches them only when one plays. */
export const descentDefinition: ModeDefinition<DescentRules, DescentWorld> = {
  info: descentInfo,
  mode: descent,
  createView: createDescentView,
  presentation: {
    sounds: Object.values(SOUNDS),
    tunes: TUNES,
    lateSheets: LATE_SHEETS,
    glyphRules: GLYPH_RULES,
    drawsPauseScreen: true,
  },
  lobby: LOBBY_SUPPORT,
  progression: {
    journal: (flags, content) => journalOf(flags, tablesOf(content ?? OWN_CONTENT)),
    unlocks: (flags, rules, content) =>
      rules === 'expedition' ? unlocksOf(flags, tablesOf(content ?? OWN_CONTENT)) : undefined,
  },
  loadGhost: async () => (await import('./view/ghost/ghost.ts')).Ghost,
  online: ONLINE_SUPPORT,
  workshop: WORKSHOP_SUPPORT,
};
