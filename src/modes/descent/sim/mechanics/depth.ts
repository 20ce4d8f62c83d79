// `state.depth` counts the floors of a run. In a campaign, a floor may be as hard as any depth, and of any biome.

import { planBiome } from '../generation/plan.ts';
import { atDepth, type Ramp } from '../rule-types.ts';
import type { Biome } from '../tables/biomes.ts';
import type { CampaignFloor } from '../tables/campaign.ts';
import type { DescentWorld } from '../world.ts';

/** Undefined outside a campaign. */
export function campaignFloorOf(world: DescentWorld, depth = world.state.depth): CampaignFloor | undefined {
  return world.campaign?.floors[depth - 1];
}

/** A rule that changes with depth, as it is on this floor. */
export function onThisFloor(world: DescentWorld, ramp: Ramp): number {
  return atDepth(world.rules, ramp, campaignFloorOf(world)?.depth ?? world.state.depth);
}

export function biomeOf(world: DescentWorld, depth = world.state.depth): Biome {
  const floor = campaignFloorOf(world, depth);
  return planBiome(world.tables, floor?.depth ?? depth, floor?.settings);
}
