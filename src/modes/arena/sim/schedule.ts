// One tick of Arena, system by system. Each set of rules has its own schedule. They share the systems for fuses,
// blasts and crumbling, and differ in how fighters move, take pick-ups and get hurt.

import { defineSchedule, runIf } from '../../../ecs/schedule.ts';
import { burnFuses } from '../../../systems/burn-fuses.ts';
import { crumbleTiles } from '../../../systems/crumble-tiles.ts';
import { spreadBlasts } from '../../../systems/spread-blasts.ts';
import { updateMovement } from '../../../systems/update-movement.ts';
import { Phase } from './components.ts';
import { applyBonuses } from './systems/classic/apply-bonuses.ts';
import { checkOutcome } from './systems/classic/check-outcome.ts';
import { crumbleCrates } from './systems/classic/crumble-crates.ts';
import { dropBombs } from './systems/classic/drop-bombs.ts';
import { moveRunners } from './systems/classic/move-runners.ts';
import { takeBonuses } from './systems/classic/take-bonuses.ts';
import { updateLives } from './systems/classic/update-lives.ts';
import { advancePhase } from './systems/party/advance-phase.ts';
import { applyTerrain } from './systems/party/apply-terrain.ts';
import { boardRim } from './systems/party/board-rim.ts';
import { burnFighters } from './systems/party/burn-fighters.ts';
import { closeWalls } from './systems/party/close-walls.ts';
import { collectPickups } from './systems/party/collect-pickups.ts';
import { handleButtons } from './systems/party/handle-buttons.ts';
import { kickBombs } from './systems/party/kick-bombs.ts';
import { lobBombs } from './systems/party/lob-bombs.ts';
import { moveBombs } from './systems/party/move-bombs.ts';
import { moveRiders } from './systems/party/move-riders.ts';
import { readSteering } from './systems/party/read-steering.ts';
import { spreadCurses } from './systems/party/spread-curses.ts';
import { steerFighters } from './systems/party/steer-fighters.ts';
import type { ArenaEvents, ArenaWorld } from './world.ts';

const isFighting = (world: ArenaWorld): boolean => world.state.phase === Phase.fight;

export const PARTY_SCHEDULE = defineSchedule<ArenaWorld, ArenaEvents>(
  // Flames burn out between rounds too, though they hurt nobody then.
  { spreadBlasts, crumbleTiles, readSteering },
  runIf(isFighting, {
    steerFighters,
    handleButtons,
    boardRim,
    moveRiders,
    lobBombs,
    burnFuses,
    updateMovement,
    applyTerrain,
    kickBombs,
    moveBombs,
    collectPickups,
    spreadCurses,
    burnFighters,
    closeWalls,
  }),
  { advancePhase },
);

/** The order is that of XBlast 2016, which these rules follow tick for tick. */
export const CLASSIC_SCHEDULE = defineSchedule<ArenaWorld, ArenaEvents>({
  spreadBlasts,
  takeBonuses,
  crumbleCrates,
  dropBombs,
  burnFuses,
  moveRunners,
  updateLives,
  applyBonuses,
  checkOutcome,
});
