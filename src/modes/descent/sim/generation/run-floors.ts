// What each floor of a run is made from: a campaign's level, or the plan for one.

import { type DescentRules, floorCountOf } from '../rule-types.ts';
import type { Tables } from '../world.ts';
import type { Level } from './level.ts';
import { type FloorPlan, planFloor } from './plan.ts';

/** The floor of a full run that the floor of this number is as hard as, outside a campaign. */
export function usualDepthOf({ isShort, shortDepths }: DescentRules, number: number): number {
  return isShort ? shortDepths[Math.min(number, shortDepths.length) - 1] : number;
}

export function sourceOf(tables: Tables, rules: DescentRules, number: number): Level | FloorPlan {
  const floor = tables.campaign?.floors[number - 1];
  if (floor) return floor.level ?? planFloor(tables, rules, floor.depth, floor.settings);
  const settings = rules.isShort ? { guardian: number === floorCountOf(rules) } : {};
  return planFloor(tables, rules, usualDepthOf(rules, number), settings);
}
