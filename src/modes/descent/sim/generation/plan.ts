// What the generator is asked for: the rules as they are at one depth, with a campaign's settings laid over them.

import { percentOf } from '../../../../core/numbers.ts';
import { atDepth, type DescentRules, type Ramp } from '../rule-types.ts';
import { type Biome, biomeAt } from '../tables/biomes.ts';
import type { FloorSettings } from '../tables/campaign.ts';
import type { VaultRow } from '../tables/vaults.ts';
import type { Tables } from '../world.ts';
import { isFoundIn } from './vaults.ts';

type Count = 'width' | 'height' | 'gems' | 'seams' | 'traps' | 'boulders' | 'torches';
type Share =
  | 'sealedVaultPercent'
  | 'sealedMinePercent'
  | 'hiddenRoomPercent'
  | 'minePercent'
  | 'quotaPercent'
  | 'buriedGemPercent'
  | 'monsterStartDistance';

export interface FloorPlan extends Readonly<Record<Count | Share, number>> {
  readonly depth: number;
  readonly biome: Biome;
  /** It may have one of each kind, if that fits. */
  readonly vaults: readonly VaultRow[];
  /** Those that the run has dealt it. The others stand in only if no cave can be made with these. */
  readonly dealtVaults?: readonly VaultRow[];
  /** Nothing else is put inside its open vault. */
  readonly keepsVault: boolean;
  /** A campaign has named its vault, so a cave with no room for it is no good. */
  readonly needsVault: boolean;
  /** The quota must take a seam, unless there is none, or a campaign has chosen the quota itself. */
  readonly needsThought: boolean;
  /** The last monster that `guards` waits by the hatch. */
  readonly hasGuardian: boolean;
  /** The kinds of monster that are not in this run's roster. */
  readonly absentKinds?: readonly number[];
  /** The kind of the biome's guardian, if the hatch leads to its lair. */
  readonly guardianBelow: number | undefined;
  monsterCount(openCells: number): number;
}

export function planBiome({ biomes }: Tables, depth: number, settings: FloorSettings = {}): Biome {
  return biomes.find(({ name }) => name === settings.biome) ?? biomeAt(biomes, depth);
}

/** A biome's last floor leads to its guardian's lair. A campaign must ask for that, and a biome may have none. */
function planGuardian(
  tables: Tables,
  rules: DescentRules,
  biome: Biome,
  depth: number,
  { guardian: isAsked }: FloorSettings,
): Pick<FloorPlan, 'hasGuardian' | 'guardianBelow'> {
  const isLast = depth === rules.floors;
  const endsBiome = !tables.campaign && (isLast || biomeAt(tables.biomes, depth + 1) !== biome);
  const kind = tables.monsters.findIndex(({ name }) => name === biome.guardian);
  const hasLair = (isAsked ?? endsBiome) && tables.lairs[kind] !== undefined;
  return { hasGuardian: hasLair ? isLast : (isAsked ?? isLast), guardianBelow: hasLair ? kind : undefined };
}

export function planFloor(
  tables: Tables,
  rules: DescentRules,
  depth: number,
  settings: FloorSettings = {},
): FloorPlan {
  const at = (ramp: Ramp): number => atDepth(rules, ramp, depth);
  // A campaign's numbers are for one miner. They grow with a party, as those of the rules have.
  const count = (name: Count, percentEach: number): number => {
    const given = settings[name];
    return given === undefined ? at(rules[name]) : percentOf(given, 100 + percentEach * (rules.seats - 1));
  };
  const { partySidePercent: side, partyGemPercent: gem } = rules;
  const biome = planBiome(tables, depth, settings);
  const suits = (vault: VaultRow): boolean =>
    settings.vault ? vault.name === settings.vault : isFoundIn(tables, vault, biome);
  const [first, last] = rules.openCellsPerMonster;
  return {
    depth,
    biome,
    vaults: tables.vaults.filter(suits),
    needsVault: settings.vault !== undefined,
    keepsVault: rules.dealsVaults,
    sealedVaultPercent:
      depth >= rules.firstSealedDepth && settings.seams !== 0 ? rules.sealedVaultPercent : 0,
    sealedMinePercent: rules.sealedMinePercent,
    hiddenRoomPercent: rules.hiddenRoomPercent,
    width: count('width', side),
    height: count('height', side),
    gems: count('gems', gem),
    seams: count('seams', gem),
    traps: count('traps', 2 * side),
    boulders: count('boulders', 2 * side),
    torches: count('torches', 2 * side),
    minePercent: settings.minePercent ?? rules.minePercent,
    quotaPercent: settings.quotaPercent ?? rules.quotaPercent,
    buriedGemPercent: rules.buriedGemPercent,
    monsterStartDistance: rules.monsterStartDistance,
    needsThought: (settings.seams ?? at(rules.seams)) > 0 && settings.quotaPercent === undefined,
    ...planGuardian(tables, rules, biome, depth, settings),
    // Interpolates the count, not the cells per monster, which would put nearly all of the rise on the last floor.
    monsterCount: (openCells) =>
      settings.monsters ?? at([Math.round(openCells / first), Math.round(openCells / last)]),
  };
}
