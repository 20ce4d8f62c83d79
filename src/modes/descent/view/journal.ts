import { type AnimationRef, defineAnimations } from '../../../scene/animation-ref.ts';
import { t } from '../../../text/messages.ts';
import { type JournalEntry, type JournalSection, type Unlocks, unmetEntry } from '../../progression.ts';
import { POWERS } from '../sim/mechanics/powers.ts';
import { FEATS, type Feat } from '../sim/tables/feats.ts';
import { KITS } from '../sim/tables/kits.ts';
import { MONSTERS } from '../sim/tables/monsters.ts';
import { FINDS, RELICS } from '../sim/tables/relics.ts';
import { TILES, type TileName } from '../sim/tables/tiles.ts';
import * as ANIMATIONS from './animations.ts';
import { BIOME_STYLES } from './biomes.ts';
import { DIGITS } from './floor/numbers.ts';
import { type Description, describe, describeTile, entryTileOf, titleOf } from './words.ts';

const { ICONS, GEAR, TREASURE, TORCHES } = ANIMATIONS;

/** The profile flags that record what the player has seen and done. */
export const flagOf = {
  monster: (kind: number): string => `descent/met/${MONSTERS[kind].name}`,
  tile: (tile: number): string => `descent/met/${entryTileOf(TILES.kinds[tile].name)}`,
  relic: (row: number): string => `descent/met/${RELICS[row].name}`,
  power: (row: number): string => `descent/met/${POWERS[row].name}-power`,
  feat: ({ name }: Feat): string => `descent/feat/${name}`,
  mine: 'descent/met/mine',
};

type FramedPicture = Pick<JournalEntry, 'picture' | 'framing'>;
const swatch = (picture: AnimationRef): FramedPicture => ({ picture, framing: 'swatch' });
const { materials } = BIOME_STYLES.loam.terrain;
const POOLS = defineAnimations('ui/ground', ['water', 'ice', 'lava', 'pit']);

/** The tiles that have an entry. The others of a family share it. */
// biome-ignore format: grouped by family
const TILE_PICTURES: Partial<Record<TileName, FramedPicture>> = {
  floor: { picture: DIGITS }, dirt: swatch(materials.dirt), bedrock: swatch(materials['rock-edge']), rock: { picture: ANIMATIONS.BOULDERS.whole },
  gem: { picture: ANIMATIONS.GEMS[0].loose }, richGem: { picture: TREASURE.rich }, crackedGem: { picture: ANIMATIONS.CRACKED_GEM }, hoard: { picture: TREASURE.hoard },
  hatch: { picture: ANIMATIONS.HATCH.shut }, spikes: { picture: ANIMATIONS.SPIKES }, pit: { picture: POOLS.pit }, lava: { picture: POOLS.lava },
  water: { picture: POOLS.water }, ice: { picture: POOLS.ice }, rails: { picture: ANIMATIONS.RAILS }, ringA: { picture: ANIMATIONS.RING_ANIMATIONS[0] },
  torch: { picture: TORCHES.standing, framing: 3 }, snuffedTorch: { picture: TORCHES['torch-out'], framing: 3 }, looseTorch: { picture: TORCHES['torch-loose'] },
  block: { picture: GEAR.prop },
};
const ENTRY_TILES = TILES.kinds.filter(({ name }) => name in TILE_PICTURES);

export function rewardName({ unlocks }: Feat): string {
  const title = titleOf(unlocks.kind, unlocks);
  return unlocks.kind === 'kit' ? t('descent-reward.kit', { kit: title }) : title;
}

export function journalOf(flags: readonly string[]): JournalSection[] {
  const entry = (flag: string, { title, lore }: Description, framed: FramedPicture): JournalEntry =>
    flags.includes(flag) ? { title, text: lore, ...framed, isKnown: true } : unmetEntry();
  const monsters = MONSTERS.map((monster, kind) => {
    const { idle, height } = ANIMATIONS.MONSTER_ANIMATIONS[kind];
    return entry(flagOf.monster(kind), describe('monster', monster), {
      picture: idle,
      framing: (height >> 1) - 6,
    });
  });
  const tiles = ENTRY_TILES.map((kind) =>
    entry(
      flagOf.tile(TILES.id[kind.name]),
      describeTile(kind.name),
      TILE_PICTURES[kind.name] as FramedPicture,
    ),
  );
  const relics = RELICS.map((relic, row) =>
    entry(flagOf.relic(row), describe('relic', relic), { picture: ANIMATIONS.RELIC_ANIMATIONS[row].large }),
  );
  const powers = POWERS.map((power, row) =>
    entry(flagOf.power(row), describe('power', power), { picture: ANIMATIONS.POWER_ANIMATIONS[row] }),
  );
  const feats = FEATS.map((feat): JournalEntry => {
    const isKnown = flags.includes(flagOf.feat(feat));
    const { title, lore: goal } = describe('feat', feat);
    const text = t(isKnown ? 'descent-reward.earned' : 'descent-reward.locked', {
      goal,
      reward: rewardName(feat),
    });
    return { title, text, picture: isKnown ? ICONS.trophy : ICONS.locked, isKnown };
  });
  const mine = { title: t('descent-mine'), lore: t('descent-mine.lore') };
  return [
    { title: t('descent-journal.monsters'), entries: monsters },
    {
      title: t('descent-journal.ground'),
      entries: [...tiles, entry(flagOf.mine, mine, { picture: GEAR.mine })],
    },
    { title: t('descent-journal.relics'), entries: [...relics, ...powers] },
    { title: t('descent-journal.feats'), entries: feats },
  ];
}

/** The kits that the player may start with, and the relics that his feats have put in the shop. */
export function unlocksOf(flags: readonly string[]): Unlocks {
  const isEarned = (name: string): boolean =>
    FEATS.some((feat) => feat.unlocks.name === name && flags.includes(flagOf.feat(feat)));
  const kits = KITS.filter(({ name }, row) => row === 0 || isEarned(name));
  const finds = FINDS.reduce((bits, { name }, bit) => bits | (isEarned(name) ? 1 << bit : 0), 0);
  return {
    choices: { kit: Object.fromEntries(kits.map((kit) => [kit.name, describe('kit', kit).lore])) },
    granted: { finds: String(finds) },
  };
}
