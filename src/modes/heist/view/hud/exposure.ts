import type { AnimationRef } from '../../../../scene/animation-ref.ts';
import type { TextStyle } from '../../../../scene/text/text.ts';
import { t } from '../../../../text/messages.ts';
import { TILES } from '../../sim/tiles.ts';
import { cloakTurnsOf, isHunted, isPlayerSeen, playerCellOf } from '../../sim/world.ts';
import { ICONS } from '../animations.ts';
import type { HeistViewContext } from '../view-context.ts';
import { Tone } from './message-log.ts';

interface Exposure {
  readonly word: string;
  /** A sentence, for a screen reader. */
  readonly spoken: string;
  readonly tone: TextStyle;
  readonly icon: AnimationRef;
}

function exposure(
  name: 'seen' | 'hunted' | 'lit' | 'hidden' | 'unseen',
  tone: TextStyle,
  icon: AnimationRef,
): Exposure {
  return { word: t(`heist-exposure-${name}`), spoken: t(`heist-exposure-${name}.spoken`), tone, icon };
}

/** How exposed the player is. */
export function exposureOf({ world, turnCache }: HeistViewContext): Exposure {
  if (isPlayerSeen(world)) return exposure('seen', Tone.bad, ICONS.seen);
  const turns = cloakTurnsOf(world);
  if (turns > 0)
    return {
      word: t('heist-exposure-cloaked', { turns }),
      spoken: t('heist-exposure-cloaked.spoken', { turns }),
      tone: Tone.own,
      icon: ICONS.unseen,
    };
  if (isHunted(world)) return exposure('hunted', Tone.bad, ICONS.unseen);
  if (turnCache.isPlayerLit) return exposure('lit', Tone.wary, ICONS.lit);
  const cell = playerCellOf(world);
  const isHidden =
    TILES.kinds[world.cells.knownTile[cell]].seenWithin !== undefined || world.cells.smokeTurns[cell] > 0;
  return exposure(isHidden ? 'hidden' : 'unseen', Tone.own, ICONS.unseen);
}
