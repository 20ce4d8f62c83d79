// The reactions to tricks, statuses and gear that read an event's detail. reactions.ts has the rest in its table.

import type { GameEvent } from '../../../engine/events.ts';
import { t } from '../../../text/messages.ts';
import type { HeistEvent } from '../sim/events.ts';
import { kindOfGuard } from '../sim/guards/kinds.ts';
import { STATUSES } from '../sim/player/statuses.ts';
import { gearLore } from './gear-words.ts';
import { Tone } from './hud/message-log.ts';
import { gearLooksOf } from './looks.ts';
import type { HeistViewContext } from './view-context.ts';
import { gadgetTitle, guardSubject, namedLore } from './words.ts';

export function reactToEffect(context: HeistViewContext, { kind, entity, detail }: GameEvent): void {
  const { world, log, turnAnimation, scene } = context;
  const { gear, gadgets } = world.tables;
  switch (kind as HeistEvent) {
    case 'woundUp': {
      const guard = kindOfGuard(world, entity);
      log.add(() => t(`heist-trick.${guard.tricks[detail].name}`, { guard: guardSubject(guard) }), Tone.bad);
      break;
    }
    case 'robbed': {
      const guard = kindOfGuard(world, entity);
      turnAnimation.strikers.add(entity);
      log.add(
        () => t('heist-log.robbed', { guard: guardSubject(guard), gadget: gadgetTitle(gadgets[detail]) }),
        Tone.bad,
      );
      break;
    }
    case 'conjured':
    case 'hooked':
    case 'shoved':
      turnAnimation.isLeaping = true;
      turnAnimation.strikers.add(entity);
      break;
    case 'daubed':
    case 'barricaded':
      turnAnimation.strikers.add(entity);
      break;
    case 'statusEnded':
      log.add(`heist-effect-${STATUSES[detail]}.ended`);
      break;
    case 'gearWorn':
      scene.play(gearLooksOf(gear)[detail].sound);
      log.add(() => namedLore(gearLore(gear[detail])), Tone.good);
      break;
  }
}
