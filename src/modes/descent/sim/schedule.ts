// One tick of Descent, as a list of systems for each set of rules. Flames move first, then the miners, then the
// monsters; damage is dealt once all of them are in place. A goal is checked before defeat, so to reach it in the
// same tick as the last hit counts.

import { defineSchedule, runIf, runSchedule, type Schedule } from '../../../ecs/schedule.ts';
import type { Inputs } from '../../../engine/mode.ts';
import { autotile } from '../../../systems/autotile.ts';
import { crumbleTiles } from '../../../systems/crumble-tiles.ts';
import { moveStriders } from '../../../systems/move-striders.ts';
import { Progress } from '../../../systems/run-state.ts';
import { spreadBlasts } from '../../../systems/spread-blasts.ts';
import { Phase } from './components.ts';
import type { DescentEvents } from './events.ts';
import type { DescentRules } from './rule-types.ts';
import { burnCorners } from './systems/bombs/burn-corners.ts';
import { detonateBombs } from './systems/bombs/detonate-bombs.ts';
import { kickBombs } from './systems/bombs/kick-bombs.ts';
import { primeMines } from './systems/bombs/prime-mines.ts';
import { runTremors } from './systems/bombs/run-tremors.ts';
import { shakeVaults } from './systems/bombs/shake-vaults.ts';
import { updateNumbers } from './systems/bombs/update-numbers.ts';
import { landStrikes } from './systems/guardians/land-strikes.ts';
import { runGuardian } from './systems/guardians/run-guardian.ts';
import { applyTerrain } from './systems/miners/apply-terrain.ts';
import { collectGems } from './systems/miners/collect-gems.ts';
import { digTiles } from './systems/miners/dig-tiles.ts';
import { hurtMiners } from './systems/miners/hurt-miners.ts';
import { moveMiners } from './systems/miners/move-miners.ts';
import { pressButtons } from './systems/miners/press-buttons.ts';
import { restoreLamps } from './systems/miners/restore-lamps.ts';
import { steerMiners } from './systems/miners/steer-miners.ts';
import { updatePowers } from './systems/miners/update-powers.ts';
import { updateSight } from './systems/miners/update-sight.ts';
import { wipeNumbers } from './systems/miners/wipe-numbers.ts';
import { chaseMiners } from './systems/monsters/chase-miners.ts';
import { digestGems } from './systems/monsters/digest-gems.ts';
import { echoNoises } from './systems/monsters/echo-noises.ts';
import { hurtMonsters } from './systems/monsters/hurt-monsters.ts';
import { runTraits } from './systems/monsters/run-traits.ts';
import { spawnHaunters } from './systems/monsters/spawn-haunters.ts';
import { teleportMonsters } from './systems/monsters/teleport-monsters.ts';
import { updateAwareness } from './systems/monsters/update-awareness.ts';
import { countDownHatch } from './systems/party/count-down-hatch.ts';
import { flyLanterns } from './systems/party/fly-lanterns.ts';
import { lightLanterns } from './systems/party/light-lanterns.ts';
import { moveShopCursors } from './systems/party/move-shop-cursors.ts';
import { throwMiners } from './systems/party/throw-miners.ts';
import { blastRollers } from './systems/rolling/blast-rollers.ts';
import { moveRollers } from './systems/rolling/move-rollers.ts';
import { checkDefeat } from './systems/run/check-defeat.ts';
import { checkHatch } from './systems/run/check-hatch.ts';
import { checkQuota } from './systems/run/check-quota.ts';
import { countTicks } from './systems/run/count-ticks.ts';
import { runShop } from './systems/run/run-shop.ts';
import { runStory } from './systems/run/run-story.ts';
import type { DescentWorld } from './world.ts';

/** A campaign's ending is read before the win, which nothing can then undo. */
const isPlaying = ({ state }: DescentWorld): boolean =>
  state.progress === Progress.playing && state.phase !== Phase.ending;

const AFTER_MINERS_MOVE = { digTiles, moveRollers, restoreLamps, applyTerrain, collectGems, updateSight };

const MONSTER_AI = { updateAwareness, runTraits, chaseMiners, moveStriders, teleportMonsters };

/** Nine floors, with mines, the three buttons, a hatch and a shop. A party's own systems are in systems/party/. */
function expeditionSchedule(isParty: boolean): Schedule<DescentWorld, DescentEvents> {
  return defineSchedule<DescentWorld, DescentEvents>(
    isParty ? { moveShopCursors } : [],
    { runShop, runStory, countTicks },
    { spreadBlasts, burnCorners, primeMines, shakeVaults, blastRollers, crumbleTiles },
    { runTremors },
    { steerMiners },
    isParty ? { throwMiners, flyLanterns } : [],
    { pressButtons, updatePowers, detonateBombs, moveMiners, kickBombs },
    AFTER_MINERS_MOVE,
    { wipeNumbers, digestGems, echoNoises },
    { spawnHaunters },
    MONSTER_AI,
    { landStrikes, runGuardian },
    { hurtMonsters, hurtMiners },
    isParty ? { countDownHatch } : { checkHatch },
    runIf(isPlaying, { checkDefeat }),
    isParty ? runIf(isPlaying, { lightLanterns }) : [],
    { updateNumbers, autotile },
  );
}

const SOLO_SCHEDULE = expeditionSchedule(false);
const PARTY_SCHEDULE = expeditionSchedule(true);

/** One cave, won by its gems. It keeps bombs, rings and sight, which a level file or changed rules may use. */
const CLASSIC_SCHEDULE = defineSchedule<DescentWorld, DescentEvents>(
  { countTicks },
  { spreadBlasts, blastRollers, crumbleTiles },
  { steerMiners, detonateBombs, moveMiners },
  AFTER_MINERS_MOVE,
  MONSTER_AI,
  { hurtMonsters, hurtMiners, checkQuota },
  runIf(isPlaying, { checkDefeat }),
  { autotile },
);

export function scheduleFor(rules: DescentRules): Schedule<DescentWorld, DescentEvents> {
  if (!rules.isExpedition) return CLASSIC_SCHEDULE;
  return rules.seats > 1 ? PARTY_SCHEDULE : SOLO_SCHEDULE;
}

export function step(
  world: DescentWorld,
  inputs: Inputs,
  events: DescentEvents,
  schedule = scheduleFor(world.rules),
): void {
  if (world.state.progress !== Progress.playing) return;
  world.state.tick++;
  runSchedule(schedule, world, events, inputs);
}
