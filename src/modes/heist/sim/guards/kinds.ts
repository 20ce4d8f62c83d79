import { defineEnum } from '../../../../core/enums.ts';
import type { CellTest } from '../../../../grid/grid.ts';
import { tilesWhere } from '../../../../systems/tiles.ts';
import { Routine, TURN_TIME } from '../components.ts';
import { IS_GROUND, TILES } from '../tiles.ts';
import type { HeistWorld } from '../world.ts';

export type GuardName =
  'sentry' | 'jailer' | 'hound' | 'watcher' | 'lamplighter' | 'bat' | 'crier' | 'brute' | 'newt';

export const Locomotion = defineEnum(['walks', 'swims', 'flies']);

/** By Locomotion: where a guard can go. */
export const PASSABLE_BY: readonly CellTest[] = [
  IS_GROUND,
  tilesWhere(TILES.kinds, (kind) => IS_GROUND[TILES.id[kind.name]] || kind.barrier === 'water'),
  tilesWhere(TILES.kinds, (kind) => !kind.solid && !kind.harmful && kind.barrier !== 'tight'),
];

/** Guards differ in senses and side effects. Every blow takes one heart. */
export interface GuardKind {
  readonly name: GuardName;
  /** Its letter in a level file. */
  readonly symbol: string;
  /** How far it spots a player who is lit, and one in the dark. */
  readonly litSight: number;
  readonly darkSight: number;
  /** If false, it sees a quarter circle ahead and the cell on each side of it. */
  readonly seesAllRound: boolean;
  /** Added to the reach of a noise. */
  readonly hearing: number;
  /** It comes to search for a player within this many steps, seen or not, unless they are in water or smoke. */
  readonly smell: number;
  readonly lanternRadius: number;
  readonly locomotion: number;
  /** What one action costs while it is not hunting. See TURN_TIME. */
  readonly stepTime: number;
  /** How far its shout is heard when it spots the player. */
  readonly shout: number;
  readonly raisesAlarm: boolean;
  /** It goes to light a cold brazier that it sees within this distance. */
  readonly relightsWithin: number;
  /** While it searches or hunts, it breaks the barrels and tables beside it. */
  readonly smashes: boolean;
  /** It sees into water as it does on land. */
  readonly seesUnderwater: boolean;
  readonly holdsKey: boolean;
  /** It gets one of these at random, unless it starts asleep. */
  readonly routines: readonly number[];
  readonly naps: boolean;
  /** The first floor on which the generator picks it at random, or 0 for none. */
  readonly firstDepth: number;
}

const IMP = {
  litSight: 7,
  darkSight: 3,
  seesAllRound: false,
  hearing: 0,
  smell: 0,
  lanternRadius: 0,
  locomotion: Locomotion.walks,
  stepTime: TURN_TIME,
  shout: 6,
  raisesAlarm: false,
  relightsWithin: 6,
  smashes: false,
  seesUnderwater: false,
  holdsKey: false,
  routines: [Routine.beat, Routine.beat, Routine.post],
  naps: true,
};
const BEAST = { ...IMP, relightsWithin: 0, routines: [Routine.roam] };

/** Saves refer to a guard by its name, so rows can move but names stay. */
// biome-ignore format: a table reads best in rows
export const GUARDS: readonly GuardKind[] = [
  { ...IMP, name: 'sentry', symbol: 's', firstDepth: 1 },
  { ...IMP, name: 'jailer', symbol: 'j', darkSight: 4, stepTime: 18, holdsKey: true, routines: [Routine.beat], naps: false, firstDepth: 0 },
  { ...BEAST, name: 'hound', symbol: 'h', litSight: 4, darkSight: 2, smell: 4, shout: 9, firstDepth: 2 },
  { ...BEAST, name: 'watcher', symbol: 'w', litSight: 6, darkSight: 2, seesAllRound: true, hearing: -4, locomotion: Locomotion.flies, stepTime: 24, routines: [Routine.beat], naps: false, firstDepth: 3 },
  { ...IMP, name: 'lamplighter', symbol: 'l', lanternRadius: 3, relightsWithin: 9, routines: [Routine.beat], naps: false, firstDepth: 2 },
  { ...BEAST, name: 'bat', symbol: 'b', litSight: 4, darkSight: 4, hearing: 4, locomotion: Locomotion.flies, shout: 3, firstDepth: 3 },
  { ...IMP, name: 'crier', symbol: 'c', shout: 20, raisesAlarm: true, firstDepth: 4 },
  { ...IMP, name: 'brute', symbol: 'r', stepTime: 20, relightsWithin: 0, smashes: true, firstDepth: 4 },
  { ...BEAST, name: 'newt', symbol: 'n', litSight: 5, locomotion: Locomotion.swims, seesUnderwater: true, naps: false, firstDepth: 2 },
];

export function guardRow(name: GuardName): number {
  return GUARDS.findIndex((kind) => kind.name === name);
}

export function kindOfGuard(world: HeistWorld, guard: number): GuardKind {
  return GUARDS[world.components.Guard.kind[guard]];
}

/** What can take a heart. `DamageSource.guard` plus a row of GUARDS is that guard's blow. */
export const DamageSource = defineEnum(['fire', 'blast', 'guard']);
export const DAMAGE_SOURCES: readonly { readonly name: string }[] = [
  { name: 'fire' },
  { name: 'blast' },
  ...GUARDS,
];
