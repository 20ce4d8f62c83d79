// The words for how a run ended.

import { NO_CELL } from '../../../grid/grid.ts';
import { Progress } from '../../../systems/run-state.ts';
import { t } from '../../../text/messages.ts';
import { DamageSource } from '../sim/guards/kinds.ts';
import { type HeistWorld, heartsOf, hoardFloorOf, isEscape, minerCellOf, playerOf } from '../sim/world.ts';
import { damageSubject } from './words.ts';

interface Ending {
  readonly headline: string;
  /** A remark on the way that it went, which the ending's picture shows. */
  readonly remark: string;
  /** What happened, for the results. */
  readonly reason: string;
}

/** A level or a campaign may have no miner to free. */
export const endsAlone = (world: HeistWorld): boolean => minerCellOf(world) === NO_CELL;

/** A row of `damageSources`. */
export const lastBlowOf = (world: HeistWorld): number => world.components.Thief.hurtBy[playerOf(world)];

function mannerOfWin(world: HeistWorld): Omit<Ending, 'reason'> {
  const { hasHoard, hoardFloorsCleared, timesSeen } = world.state;
  const hearts = heartsOf(world);
  if (hasHoard) return { headline: t('heist-won.rich'), remark: t('heist-won.hoard') };
  if (2 * hearts < world.rules.hearts)
    return { headline: t('heist-won.barely'), remark: t('heist-won.bruised', { hearts }) };
  if (timesSeen === 0) return { headline: t('heist-won'), remark: t('heist-won.unseen') };
  const remark =
    hoardFloorsCleared > 0 ? t('heist-won.turned-back') : t('heist-won.seen', { count: timesSeen });
  return { headline: t('heist-won.away'), remark };
}

function explainLoss(world: HeistWorld): string {
  const [{ depth }, deep] = [world.state, hoardFloorOf(world)];
  if (heartsOf(world) > 0) {
    if (deep > 0) return t('heist-lost.late-deep', { depth: deep });
    return isEscape(world) ? t('heist-lost.late-escaping') : t('heist-lost.late', { depth });
  }
  const source = damageSubject(world.tables, lastBlowOf(world));
  if (deep > 0) return t('heist-lost.hurt-deep', { source, depth: deep });
  return isEscape(world)
    ? t('heist-lost.hurt-escaping', { source })
    : t('heist-lost.hurt', { source, depth });
}

function remarkOnLoss(world: HeistWorld): string {
  if (world.state.hasHoard) return t('heist-lost.hoard');
  if (hoardFloorOf(world) > 0) return t('heist-lost.greedy');
  if (heartsOf(world) === 0 && lastBlowOf(world) < DamageSource.guard) return t('heist-lost.accident');
  return t(endsAlone(world) ? 'heist-lost.ending' : 'heist-lost.together');
}

export function endingOf(world: HeistWorld): Ending {
  if (world.state.progress !== Progress.won)
    return { headline: t('heist-lost'), remark: remarkOnLoss(world), reason: explainLoss(world) };
  const manner = mannerOfWin(world);
  return {
    ...manner,
    reason: `${t(endsAlone(world) ? 'heist-won.alone' : 'heist-won.reason')} ${manner.remark}`,
  };
}
