import * as v from 'valibot';
import { described, nameOf, whole } from '../../../../engine/content/fields.ts';
import type { Level } from '../generation/level.ts';
import { DEEPEST } from './fields.ts';

/** A campaign's settings for one generated floor. What is left out is as the difficulty has it at that depth. */
export const FLOOR_SETTINGS = v.partial(
  v.strictObject({
    depth: whole(1, DEEPEST, 'The floor of an expedition that it is as hard as. Without it, its own number.'),
    biome: nameOf('biomes', 'Its biome.'),
    mood: nameOf('moods', 'Its mood.'),
    vault: nameOf('vaults', 'The vault that it has.'),
    width: whole(24, 80, 'Its width, in cells.'),
    height: whole(20, 60, 'Its height, in cells.'),
    gems: whole(1, 40, 'Its plain gems.'),
    seams: whole(0, 12, 'Its rich gems, each in its mines.'),
    minePercent: whole(20, 60, 'The share of the dirt round a rich gem that is mined.'),
    quotaPercent: whole(10, 100, "The share of the gems' worth that opens the hatch."),
    traps: whole(0, 40, 'Its spikes.'),
    boulders: whole(0, 40, 'Its rocks, which do not roll.'),
    torches: whole(0, 40, 'Its torches.'),
    monsters: whole(0, 50, 'How many monsters it has, or as many as its vault holds.'),
    guardian: described(
      v.boolean(),
      "Whether its hatch leads to the lair of its biome's guardian. In a biome with none, a monster that guards waits there.",
    ),
  }),
);

export type FloorSettings = v.InferOutput<typeof FLOOR_SETTINGS>;

export interface CampaignFloor {
  /** The floor of an expedition that it is as hard as. */
  readonly depth: number;
  /** Without it, the floor is generated. */
  readonly level: Level | undefined;
  readonly settings: FloorSettings;
  /** Shown before it: a message's key, or plain text. */
  readonly story: string | undefined;
  /** Whether a shop comes after it. */
  readonly hasShop: boolean;
}

export interface Campaign {
  readonly floors: readonly CampaignFloor[];
  readonly ending: string | undefined;
}
