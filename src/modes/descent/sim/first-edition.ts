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
  rosterPercent: 100,
  guardianScore: 0,
};

export const FIRST_EDITION: Edition = {
  rows: {
    biomes: { loam: { guardian: null }, grotto: { guardian: null }, forge: { guardian: null } },
    kits: {
      ...unchanged('prospector trickster burglar'),
      mason: { powerStun: null, hearts: null, bombs: 3 },
      sapper: { powerStun: null, hearts: -1 },
    },
    monsters: {
      slime: { frequency: { loam: 5, grotto: 4, forge: 3 } },
      bat: { frequency: { loam: 2, grotto: 2, forge: 2 } },
      crab: { role: null, frequency: { loam: 2, grotto: 3, forge: 3 } },
      mole: { role: null, frequency: { loam: 2, grotto: 1, forge: 1 } },
      moth: { role: null },
      imp: { role: null },
      mimic: { role: null },
      ...unchanged('wisp golem'),
    },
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
