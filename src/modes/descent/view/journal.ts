import { defineAnimations } from '../../../scene/animation-ref.ts';
import { formatList } from '../../../text/format.ts';
import { t } from '../../../text/messages.ts';
import { type JournalEntry, type JournalSection, type Unlocks, unmetEntry } from '../../progression.ts';
import { POWERS } from '../sim/mechanics/powers.ts';
import { KIT_OPTIONS } from '../sim/party-rules.ts';
import { biomeAt } from '../sim/tables/biomes.ts';
import { FEATS, type Feat } from '../sim/tables/feats.ts';
import type { Kit } from '../sim/tables/kits.ts';
import { findFeatsOf, type Relic } from '../sim/tables/relics.ts';
import type { Tables } from '../sim/world.ts';
import { GEAR, ICONS, POWER_ANIMATIONS } from './animations.ts';
import { DIGITS } from './floor/numbers.ts';
import { looksOf } from './looks/looks.ts';
import { describePair, describeRelic } from './relic-words.ts';
import { moodEntries, rankEntries, runChoices } from './route-journal.ts';
import { type Description, describe, entryOf, titleOf } from './words.ts';

/** The profile flags that record what the player has seen and done. */
export const flagOf = {
  /** Of a monster, a relic or a tile that has an entry. */
  met: ({ name }: { readonly name: string }): string => `descent/met/${name}`,
  pair: ({ name }: { readonly name: string }): string => `descent/pair/${name}`,
  power: (row: number): string => `descent/met/${POWERS[row].name}-power`,
  feat: ({ name }: { readonly name: string }): string => `descent/feat/${name}`,
  mine: 'descent/met/mine',
};

type FramedPicture = Pick<JournalEntry, 'picture' | 'framing' | 'isHalved'>;
/** In pixels. A taller monster would not fit its button. */
const TALLEST_PICTURE = 30;
const POOLS = defineAnimations('ui/ground', ['water', 'ice', 'lava', 'pit']);

export function pictureOfTile(tables: Tables, tile: number): FramedPicture {
  const { tiles, biomes } = looksOf(tables);
  const { icon, animations, style } = tiles[tile];
  const { terrain } = tables.tiles.kinds[tile].look;
  const { materials } = biomes[tables.biomes.indexOf(biomeAt(tables.biomes, 1))].terrain;
  if (icon) return { picture: icon };
  if (style) return { picture: animations[0], ...(style === 'torch' && { framing: 3 }) };
  if (terrain === 'floor') return { picture: DIGITS };
  if (terrain !== 'dirt' && terrain !== 'bedrock') return { picture: POOLS[terrain] };
  return { picture: materials[terrain === 'dirt' ? 'dirt' : 'rock-edge'], framing: 'swatch' };
}

/** The kits that can be played. The first is open to all. */
const kitsOf = ({ kits }: Tables): Kit[] => kits.filter(({ off }) => !off);

/** The kits and relics that a feat unlocks, in words. Empty if a pack has left it none. */
export function rewardName(tables: Tables, feat: Feat): string {
  const isReward = ({ off, unlockedBy }: Kit | Relic): boolean => !off && unlockedBy === feat.name;
  const kits = kitsOf(tables).slice(1).filter(isReward);
  return formatList([
    ...kits.map((kit) => t('descent-reward.kit', { kit: titleOf('kit', kit) })),
    ...tables.relics.filter(isReward).map((relic) => titleOf('relic', relic)),
  ]);
}

export function journalOf(flags: readonly string[], tables: Tables): JournalSection[] {
  const looks = looksOf(tables);
  const entry = (flag: string, { title, lore }: Description, framed: FramedPicture): JournalEntry =>
    flags.includes(flag) ? { title, text: lore, ...framed, isKnown: true } : unmetEntry();
  const monsters = tables.monsters.flatMap((monster, kind) => {
    const { idle: picture, height } = looks.monsters[kind];
    const isHalved = height > TALLEST_PICTURE;
    const framed = { picture, isHalved, framing: ((height >> 1) - 6) >> Number(isHalved) };
    return monster.off ? [] : entry(flagOf.met(monster), describe('monster', monster), framed);
  });
  const tiles = tables.tiles.kinds.flatMap((kind, tile) => {
    const hasEntry = !kind.off && !kind.crumblesInto && entryOf(tables.tiles, tile) === kind;
    return hasEntry ? entry(flagOf.met(kind), describe('tile', kind), pictureOfTile(tables, tile)) : [];
  });
  const relics = tables.relics.flatMap((relic, row) =>
    relic.off ? [] : entry(flagOf.met(relic), describeRelic(relic), { picture: looks.relics[row].picture }),
  );
  const pairs = tables.pairs.flatMap((pair, row) =>
    pair.off ? [] : entry(flagOf.pair(pair), describePair(pair), looks.pairs[row]),
  );
  const powers = POWERS.map((power, row) =>
    entry(flagOf.power(row), describe('power', power), { picture: POWER_ANIMATIONS[row] }),
  );
  const feats = FEATS.map((feat): JournalEntry => {
    const isKnown = flags.includes(flagOf.feat(feat));
    const { title, lore: goal } = describe('feat', feat);
    const reward = rewardName(tables, feat);
    const text = reward
      ? t(isKnown ? 'descent-reward.earned' : 'descent-reward.locked', { goal, reward })
      : goal;
    return { title, text, picture: isKnown ? ICONS.trophy : ICONS.locked, isKnown };
  });
  const mine = { title: t('descent-mine'), lore: t('descent-mine.lore') };
  return [
    { title: t('descent-journal.monsters'), entries: monsters },
    {
      title: t('descent-journal.ground'),
      entries: [...tiles, entry(flagOf.mine, mine, { picture: GEAR.mine })],
    },
    { title: t('descent-journal.relics'), entries: relics },
    { title: t('descent-journal.pairs'), entries: [...pairs, ...powers] },
    { title: t('descent-journal.feats'), entries: [...feats, ...rankEntries(flags, tables)] },
    { title: t('descent-journal.moods'), entries: moodEntries(flags, tables) },
  ];
}

/** The kits that the player may start with, and the relics that his feats have put in the shop. */
export function unlocksOf(flags: readonly string[], tables: Tables): Unlocks {
  const isEarned = (name: string): boolean => flags.includes(flagOf.feat({ name }));
  const kits = kitsOf(tables).filter(
    ({ unlockedBy }, row) => row === 0 || !unlockedBy || isEarned(unlockedBy),
  );
  const finds = findFeatsOf(tables.relics).reduce(
    (bits, name, bit) => bits | (isEarned(name) ? 1 << bit : 0),
    0,
  );
  const meanings = Object.fromEntries(kits.map((kit) => [kit.name, describe('kit', kit).lore]));
  return {
    choices: {
      ...Object.fromEntries(KIT_OPTIONS.map((option) => [option, meanings])),
      ...runChoices(flags, tables),
    },
    optional: ['length', 'rank'],
    granted: { finds: String(finds) },
  };
}
