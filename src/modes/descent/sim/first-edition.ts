// What a game that was saved with release 0.1 plays with. Its file holds the rules that 0.1 had; this has the rest.

import { type Edition, unchanged } from '../../../engine/content/edition.ts';
import type { DescentRules } from './rule-types.ts';

/** Rules that 0.1 did not have, each set so that it changes nothing. */
export const FIRST_EDITION_RULES: Partial<DescentRules> = {
  edition: 1,
  hasSigns: false,
  dealsVaults: false,
  sealedVaultPercent: 0,
  hiddenRoomPercent: 0,
  shopStock: 0,
  rerollPrice: 0,
};

export const FIRST_EDITION: Edition = {
  rows: {
    biomes: unchanged('loam grotto forge'),
    kits: unchanged('prospector mason trickster sapper burglar'),
    monsters: unchanged('slime bat crab mole moth imp mimic wisp golem'),
    relics: {
      ...unchanged(
        'drill plunger felt-boots iron-boot quick-match powder-keg bandolier steel-pick dowsing-rod canary hard-hat velvet-pouch storm-lantern waders locket salve magnet mainspring apron thunder-cap',
      ),
      waders: { price: 20 },
      magnet: { price: 20 },
      'quick-match': { price: 20 },
      'iron-boot': { price: 25 },
      'dowsing-rod': { price: 25 },
    },
    tiles: unchanged(
      'floor bedrock dirt rock crackedRock block buriedGem gem crackedGem buriedRichGem richGem crackedRichGem hoard spikes pit lava water ice rails ringA ringB ringC torch snuffedTorch looseTorch hatch openHatch rubble gemRubble richGemRubble',
    ),
  },
  maps: { vaults: ['cairn', 'fence', 'island', 'pillars', 'pit-bridge', 'smelter'] },
};
