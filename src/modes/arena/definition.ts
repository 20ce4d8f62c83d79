import { BOMB, EVERY_BIT, SPECIAL, STEER } from '../../systems/steering.ts';
import type { ModeDefinition } from '../mode-definition.ts';
import { BOT_NAMES, createArenaBot } from './bot/bots.ts';
import { arenaInfo } from './info.ts';
import { isSittingOut } from './sim/fighters.ts';
import { arena } from './sim/mode.ts';
import type { ArenaRules } from './sim/rules.ts';
import type { ArenaWorld } from './sim/world.ts';
import { GLYPH_RULES } from './view/glyph-rules.ts';
import { BOARD } from './view/layout.ts';
import { LOBBY_SUPPORT } from './view/lobby.ts';
import { SOUNDS } from './view/sounds.ts';
import { createArenaView } from './view/view.ts';
import { WORKSHOP_SUPPORT } from './workshop.ts';

export const arenaDefinition: ModeDefinition<ArenaRules, ArenaWorld> = {
  info: arenaInfo,
  mode: arena,
  createView: createArenaView,
  presentation: {
    sounds: Object.values(SOUNDS),
    glyphRules: GLYPH_RULES,
    // A narrow phone may lose the outer edge of the side walls, to keep its larger pixels.
    leastViewWidth: BOARD.width - 8,
    // The bar over the board may push most of the bottom wall out of view.
    leastViewHeight: BOARD.height + 11,
  },
  lobby: LOBBY_SUPPORT,
  bots: { names: BOT_NAMES, create: createArenaBot, simOptions: { wins: '1' } },
  online: {
    inputBits: EVERY_BIT,
    pressBits: BOMB | SPECIAL,
    stopWord: STEER,
    hasSecrets: true,
    cautiousBot: 'dodger',
    isSittingOut,
  },
  workshop: WORKSHOP_SUPPORT,
};
