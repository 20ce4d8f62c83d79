// The words for a relic. Its drawbacks are told from their amounts, so those of a pack's relic are never left unsaid.

import { formatList } from '../../../text/format.ts';
import { findMessage, t } from '../../../text/messages.ts';
import { rowKey } from '../../../text/row-words.ts';
import { pairsCompletedBy, pairsOf } from '../sim/mechanics/relic-effects.ts';
import { isLifted, type Pair } from '../sim/tables/pairs.ts';
import { hasDrawback, type Relic } from '../sim/tables/relics.ts';
import type { DescentWorld } from '../sim/world.ts';
import { type Description, describe, titleOf } from './words.ts';

export const joinSentences = (...sentences: readonly string[]): string => sentences.filter(Boolean).join(' ');

/** Empty if it has none. */
export function drawbackOf(relic: Relic): string {
  if (!hasDrawback(relic)) return '';
  const parts = Object.entries(relic.drawbacks).flatMap(([name, amount]) =>
    amount ? (findMessage(rowKey('descent-drawback', name), { amount }) ?? name) : [],
  );
  return t('descent-drawback', { drawbacks: formatList(parts) });
}

/** With its drawback. */
export function describeRelic(relic: Relic): Description {
  const { title, lore } = describe('relic', relic);
  return { title, lore: joinSentences(lore, drawbackOf(relic)) };
}

/** With the names of its two relics. */
export function describePair(pair: Pair): Description {
  const { title, lore } = describe('pair', pair);
  const [first, second] = pair.relics.map((name) => titleOf('relic', { name }));
  return { title, lore: t('descent-pairing.joins', { first, second, lore }) };
}

/** What a relic does with another of this miner's, or would if he gained it. Empty if nothing. */
export function pairingOf(world: DescentWorld, miner: number, row: number): string {
  const { name } = world.tables.relics[row];
  const made = pairsOf(world, miner).filter(({ relics }) => relics.includes(name));
  const sentences = [...made, ...pairsCompletedBy(world, miner, row)].map((pair) => {
    const { title, lore } = describe('pair', pair);
    if (made.includes(pair)) return t('descent-pairing.made', { pair: title, lore });
    const relic = titleOf('relic', { name: pair.relics.find((other) => other !== name) ?? name });
    return t('descent-pairing', { relic, pair: title, lore });
  });
  return joinSentences(...sentences);
}

/** Its drawback as it stands for this miner, whose pairs may have lifted it. */
export function drawbackFor(world: DescentWorld, miner: number, relic: Relic): string {
  return isLifted(relic, pairsOf(world, miner)) ? '' : drawbackOf(relic);
}

/** A relic that a miner owns, for its tooltip. */
export function describeOwnRelic(world: DescentWorld, miner: number, relic: Relic): Description {
  const { title, lore } = describe('relic', relic);
  const pairing = pairingOf(world, miner, world.tables.relics.indexOf(relic));
  return { title, lore: joinSentences(lore, drawbackFor(world, miner, relic), pairing) };
}
