import type { MomentRule } from '../../../engine/mode.ts';
import { momentLabel } from '../../../engine/replay/chapter.ts';
import type { HeistEvent } from './events.ts';
import { DamageSource, kindOfGuard } from './guards/kinds.ts';
import { type HeistWorld, hoardFloorOf, isEscape } from './world.ts';

const sourceKey = ({ tables }: HeistWorld, source: number): string =>
  `heist-${source >= DamageSource.guard ? 'guard' : 'source'}-${tables.damageSources[source].name}`;

/** The events that a replay's timeline marks. */
export const MOMENTS = {
  floorBegan: {
    kind: 'floor',
    beginsLevel: true,
    label(world, { detail }) {
      if (hoardFloorOf(world) > 0) return momentLabel('heist-floor.hoard', { depth: hoardFloorOf(world) });
      return isEscape(world) ? 'heist-floor.escape' : momentLabel('moment.floor', { depth: detail });
    },
  },
  spotted: {
    kind: 'seen',
    label: (world, { entity, detail }) =>
      detail
        ? momentLabel('moment.seen', { guard: `heist-guard-${kindOfGuard(world, entity).name}` })
        : undefined,
  },
  alarmRaised: { kind: 'alarm', label: () => 'moment.alarm' },
  hurt: {
    kind: 'hurt',
    label: (world, { detail }) => momentLabel('moment.hurt', { source: sourceKey(world, detail) }),
  },
  chestOpened: { kind: 'treasure', label: () => 'moment.treasure' },
  hoardTaken: { kind: 'treasure', label: () => 'heist-tile-hoard' },
  keyTaken: { kind: 'key', label: () => 'moment.key' },
  minerFreed: { kind: 'rescue', label: () => 'moment.rescue' },
  won: { kind: 'won', label: () => 'moment.escaped' },
  lost: { kind: 'lost', label: () => 'moment.caught' },
} satisfies Partial<Record<HeistEvent, MomentRule<HeistWorld>>>;
