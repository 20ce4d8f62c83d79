// Makes a CopyMessage into a game, in a module's host. It brings every mode with it, so it is loaded only on demand.

import { publicGameOf } from '../../app/headless/public-game.ts';
import { MODE_DEFINITIONS } from '../../app/modes.ts';
import type { Game } from '../../app/public/game.ts';
import { withContent } from '../../engine/content/with-content.ts';
import { GameCopy, SpareWorld } from '../../engine/game-copy.ts';
import { definitionOf } from '../../modes/mode-definition.ts';
import type { CopyMessage } from './host-messages.ts';

let spare: SpareWorld;

export function gameOfMessage({ seed, world, origin }: CopyMessage): Game {
  if (origin) {
    const { mode } = definitionOf(MODE_DEFINITIONS, origin.setup.mode);
    spare = new SpareWorld(
      { ...origin, mode: origin.content ? withContent(mode, origin.content) : mode },
      origin.rules,
    );
  }
  const snapshot = new Uint32Array(new Uint8Array(Buffer.from(world, 'base64')).buffer);
  return publicGameOf(new GameCopy(spare, { ...spare.origin.setup, seed }, snapshot));
}
