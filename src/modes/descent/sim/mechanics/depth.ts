// `state.depth` counts the floors of a run. In a campaign or a short run, a floor may be as hard as any depth.

import { planBiome } from '../generation/plan.ts';
import { usualDepthOf } from '../generation/run-floors.ts';
import { atDepth, type Ramp } from '../rule-types.ts';
import type { Biome } from '../tables/biomes.ts';
import type { CampaignFloor } from '../tables/campaign.ts';
import type { DescentWorld } from '../world.ts';

/** Undefined outside a campaign. */
export function campaignFloorOf(world: DescentWorld, depth = world.state.depth): CampaignFloor | undefined {
  return world.campaign?.floors[depth - 1];
}

/** The floor of a full run that this one is as hard as. */
export function hardnessOf(world: DescentWorld, depth = world.state.depth): number {
  return campaignFloorOf(world, depth)?.depth ?? usualDepthOf(world.rules, depth);
}

/** A rule that changes with depth, as it is on this floor. */
export function onThisFloor(world: DescentWorld, ramp: Ramp): number {
  return atDepth(world.rules, ramp, hardnessOf(world));
}

export function biomeOf(world: DescentWorld, depth = world.state.depth): Biome {
  return planBiome(world.tables, hardnessOf(world, depth), campaignFloorOf(world, depth)?.settings);
}
