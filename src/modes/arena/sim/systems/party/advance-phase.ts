import { NO_ENTITY } from '../../../../../ecs/entities.ts';
import { spreadingBlasts } from '../../../../../systems/spread-blasts.ts';
import { Phase } from '../../components.ts';
import { allFighters, walkingFighters } from '../../fighters.ts';
import { beginRound } from '../../generation/start-party.ts';
import { awardRound, countSurvival, isContested, standingTeams } from '../../outcome.ts';
import type { ArenaEvents, ArenaWorld } from '../../world.ts';

/** Runs the match's state machine: the countdown, the fight, the interval, and the next round or the end. */
export function advancePhase(world: ArenaWorld, events: ArenaEvents): void {
  const { state } = world;
  if (state.phase === Phase.countdown) {
    countDown(world, events);
  } else if (world.isPrediction) {
    // The server ends a round, and only it knows the next board.
  } else if (state.phase === Phase.fight) {
    const teams = standingTeams(world);
    countSurvival(world, teams);
    if (teams === 0 || (!isContested(teams) && !isBlastSpreading(world))) endRound(world, teams, events);
  } else if (state.phaseTicks >= world.rules.intervalTicks) {
    beginRound(world);
    events.emit('roundBegan', NO_ENTITY, 0);
    return;
  }
  state.phaseTicks++;
}

function enterPhase({ state }: ArenaWorld, phase: number): void {
  state.phase = phase;
  state.phaseTicks = 0;
}

function countDown(world: ArenaWorld, events: ArenaEvents): void {
  const { countdownTicks, ticksPerSecond } = world.rules;
  const ticksLeft = countdownTicks - world.state.phaseTicks;
  if (ticksLeft % ticksPerSecond === 0) events.emit('counted', NO_ENTITY, 0, ticksLeft / ticksPerSecond);
  if (ticksLeft === 0) enterPhase(world, Phase.fight);
}

/** A win waits for this, so that a blast that catches the last two is a draw, whichever stood nearer. */
function isBlastSpreading(world: ArenaWorld): boolean {
  const { Blast } = world.components;
  return spreadingBlasts(world).some((blast) => Blast.ageTicks[blast] < Blast.range[blast]);
}

function endRound(world: ArenaWorld, teams: number, events: ArenaEvents): void {
  const { Scorecard, Walker } = world.components;
  const { winsNeeded } = world.rules;
  awardRound(world, teams, events);
  for (const fighter of walkingFighters(world)) {
    Walker.dx[fighter] = 0;
    Walker.dy[fighter] = 0;
  }
  const isDecided =
    winsNeeded === 1 || allFighters(world).some((fighter) => Scorecard.wins[fighter] >= winsNeeded);
  enterPhase(world, isDecided ? Phase.over : Phase.interval);
}
