import { defineQuery } from '../../../../../ecs/query.ts';
import { defineCache } from '../../../../../ecs/world.ts';
import { AiState } from '../../components.ts';
import type { DescentEvents } from '../../events.ts';
import { stateFromAwareness } from '../../mechanics/ai-state.ts';
import { speedOf } from '../../mechanics/monster-speed.ts';
import { SLOW_DIVISOR, slowTicksLeft } from '../../mechanics/powers.ts';
import { awakeMonsters } from '../../queries.ts';
import type { DescentComponents, DescentWorld } from '../../world.ts';

const reloadingMonsters = defineQuery(({ Reloading }: DescentComponents) => [Reloading]);

/** A monster changes its pace only at rest, so the speed of one in its stride changes only with this. */
const appliedSlownessOf = defineCache((_world: DescentWorld) => ({ slowness: 0 }));

/** The monsters' AI. Each one that is awake, at rest and not pausing tries its traits in order, until one acts. */
export function runTraits(world: DescentWorld, events: DescentEvents): void {
  const { pauseTicks } = world.components.Monster;
  const { unitsLeft } = world.components.Strider;
  const slowness = slowTicksLeft(world) > 0 ? SLOW_DIVISOR : 1;
  const doTimersRun = world.state.tick % slowness === 0;
  if (doTimersRun) countDownReloads(world);

  const monsters = awakeMonsters(world);
  if (monsters.length > 0) world.components.Chaser.eager.fill(0);
  const applied = appliedSlownessOf(world);
  if (applied.slowness !== slowness) for (const monster of monsters) setSpeed(world, monster, slowness);
  applied.slowness = slowness;

  for (let index = 0; index < monsters.length; index++) {
    const monster = monsters[index];
    if (unitsLeft[monster] !== 0) continue;
    if (pauseTicks[monster] === 0) act(world, monster, events);
    else if (doTimersRun) pauseTicks[monster]--;
    setSpeed(world, monster, slowness);
  }
}

function setSpeed(
  { components: { Monster, Strider } }: DescentWorld,
  monster: number,
  slowness: number,
): void {
  Strider.speed[monster] = (Monster.pace[monster] / slowness) | 0;
}

function countDownReloads(world: DescentWorld): void {
  const { Reloading } = world.components;
  const monsters = reloadingMonsters(world);
  for (let index = 0; index < monsters.length; index++) {
    const monster = monsters[index];
    if (--Reloading.ticks[monster] === 0) world.entities.remove(monster, Reloading);
  }
}

function act(world: DescentWorld, monster: number, events: DescentEvents): void {
  const { Monster } = world.components;
  const kind = world.monsters[Monster.kind[monster]];
  const aiState = Monster.aiState[monster];
  if (aiState === AiState.startled || aiState === AiState.dazed)
    Monster.aiState[monster] = stateFromAwareness(world, monster);
  Monster.pace[monster] = speedOf(world, kind);
  // A strike that has been announced comes first, whatever the order of the traits.
  if (
    (aiState === AiState.windingUp || aiState === AiState.charging) &&
    kind.strike(world, monster, kind, events)
  )
    return;
  for (let index = 0; index < kind.traits.length; index++)
    if (kind.traits[index](world, monster, kind, events)) return;
}
