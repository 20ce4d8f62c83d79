// What a world plays with. content/compile.ts makes it from the files of content/heist/ and of any pack.

import type { Vault } from '../../../grid/generation/vault.ts';
import type { ConditionRow } from './content/condition-row.ts';
import type { FixtureEffect, FixtureRow } from './content/fixture-row.ts';
import type { GadgetRow } from './content/gadget-row.ts';
import type { GearRow } from './content/gear-row.ts';
import type { GuardRow } from './content/guard-row.ts';
import type { Level } from './generation/level.ts';

/** A guard's row with its traits laid flat, so that every kind has one shape. content/guard-row.ts explains each. */
export interface GuardKind {
  /** For its look, its sounds and where it is dealt. */
  readonly row: GuardRow;
  readonly name: string;
  readonly like?: string;
  readonly symbol: string;
  readonly litSight: number;
  readonly darkSight: number;
  readonly hearing: number;
  readonly shout: number;
  readonly stepTime: number;
  /** A Locomotion. */
  readonly locomotion: number;
  /** Values of Routine. */
  readonly routines: readonly number[];
  readonly naps: boolean;
  readonly seesAllRound: boolean;
  readonly seesUnderwater: boolean;
  readonly raisesAlarm: boolean;
  readonly smashes: boolean;
  readonly keepsPrizes: boolean;
  readonly holdsKey: boolean;
  /** Each is 0 for a guard without that trait. */
  readonly smell: number;
  readonly relightsWithin: number;
  readonly lanternRadius: number;
  readonly shoveCells: number;
  readonly tagTurns: number;
  readonly barTurns: number;
  readonly steals: boolean;
  readonly sharesSight: boolean;
  /** It plays the first that it can. */
  readonly tricks: readonly Trick[];
}

/** What a hunter does to the player from afar. guards/tricks.ts has each. */
export interface Trick {
  readonly name: 'swaps' | 'hooks' | 'walls' | 'daubs';
  readonly within: number;
  readonly recharge: number;
  /** 0 for a trick that does not last. */
  readonly turns: number;
}

/** What a gadget is aimed at. All but `self` take a cell in view and within range: see `targetsOf`. */
export type TargetKind = 'self' | 'ground' | 'guard' | 'light' | 'wall' | 'tinder' | 'landing' | 'bare';

/** A gadget's row with its effect laid flat. content/gadget-row.ts explains each field. */
export interface Gadget {
  readonly row: GadgetRow;
  readonly name: string;
  readonly like?: string;
  readonly symbol: string;
  readonly effect: GadgetRow['effect']['name'];
  readonly aim: TargetKind;
  readonly charges: number;
  readonly range: number;
  /** Each is 0 for an effect without that parameter. */
  readonly radius: number;
  readonly turns: number;
}

/** Something to wear. */
export interface Gear extends GearRow {
  readonly row: GearRow;
}

/** A fixture's row with its effect laid flat. content/fixture-row.ts explains each field. */
export interface Fixture {
  readonly row: FixtureRow;
  readonly name: string;
  readonly like?: string;
  readonly symbol: string;
  readonly effect: FixtureEffect;
  /** Each is 0 for an effect without that parameter. */
  readonly radius: number;
  readonly turns: number;
  readonly hearts: number;
}

/** What gives a whole floor its character, such as mist. */
export interface Condition {
  readonly row: ConditionRow;
  readonly name: string;
  readonly like?: string;
  readonly symbol: string;
}

/** In a room: a corner that may hold stairs, a chest or an item without blocking a path. */
export const NOOK = 200;

export interface Room {
  /** It holds the cage. */
  readonly isJail: boolean;
  /** Its eight rotations and reflections. */
  readonly variants: readonly Vault[];
}

export interface CampaignFloor {
  /** The floor of a usual run that it is like. */
  readonly depth: number;
  /** Without one, it is generated. */
  readonly level?: Level;
  readonly guards?: number;
  readonly story?: string;
}

export interface HeistCampaign {
  readonly floors: readonly CampaignFloor[];
  readonly ending?: string;
}

/** Saves refer to a row by its name, so rows can move but names stay. */
export interface HeistTables {
  readonly guards: readonly GuardKind[];
  readonly gadgets: readonly Gadget[];
  readonly fixtures: readonly Fixture[];
  readonly conditions: readonly Condition[];
  readonly gear: readonly Gear[];
  readonly rooms: readonly Room[];
  /** What can take a heart, by DamageSource. */
  readonly damageSources: readonly { readonly name: string }[];
  readonly campaign: HeistCampaign | undefined;
}

/** The rows of the gadgets that a run starts with, if it skips the teaching floor. */
export function kitOf({ gadgets }: HeistTables): number[] {
  return [...gadgets.keys()].filter((gadget) => gadgets[gadget].row.isInKit && !gadgets[gadget].row.off);
}
