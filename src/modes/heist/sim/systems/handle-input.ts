import { NO_ENTITY } from '../../../../ecs/entities.ts';
import { defineQuery } from '../../../../ecs/query.ts';
import { END_TICK } from '../../../../ecs/schedule.ts';
import type { Inputs } from '../../../../engine/mode.ts';
import { setTile } from '../../../../systems/tiles.ts';
import { Mood, Quest } from '../components.ts';
import { type HeistEvents, Refusal } from '../events.ts';
import { alertGuard, delayGuard } from '../guards/moods.ts';
import { retrieveLoot } from '../guards/theft.ts';
import { pointOutWays, takeHoard } from '../hoard.ts';
import { choiceOf, targetOf, Verb, verbOf } from '../input.ts';
import { followPlayer, orderDig } from '../miner.ts';
import { arriveAt } from '../player/arrival.ts';
import { operateFixture } from '../player/fixtures.ts';
import { EFFECTS } from '../player/gadget-effects.ts';
import { gadgetIn, gadgetOn } from '../player/gadgets.ts';
import { canChangeGear, changeGear, leapTurnsOf } from '../player/gear.ts';
import { openChest, pickUp, takeGadget, takeKey } from '../player/inventory.ts';
import { type Move, previewStep } from '../player/moves.ts';
import { creak } from '../player/own-noise.ts';
import { isTarget } from '../player/targeting.ts';
import { spawnMiner } from '../prefabs.ts';
import { POINTS } from '../quest.ts';
import { douse } from '../terrain.ts';
import { Item, Tile } from '../tiles.ts';
import {
  guardAt,
  type HeistComponents,
  type HeistWorld,
  hasKey,
  playerCellOf,
  playerOf,
  slotEntity,
} from '../world.ts';

const players = defineQuery(({ Player, Thief, GridPosition, Inventory, Leap }: HeistComponents) => [
  Player,
  Thief,
  GridPosition,
  Inventory,
  Leap,
]);

/** Carries out the player's input. One that is refused takes no turn, so the rest of the schedule is skipped. */
export function handleInput(
  world: HeistWorld,
  events: HeistEvents,
  inputs: Inputs,
): typeof END_TICK | undefined {
  const { Player } = world.components;
  for (const player of players(world))
    if (!applyInput(world, inputs[Player.seat[player]], events)) return END_TICK;
  world.state.turns++;
  return undefined;
}

/** Returns whether it took a turn. */
function applyInput(world: HeistWorld, input: number, events: HeistEvents): boolean {
  const playerCell = playerCellOf(world);
  const verb = verbOf(input);
  const choice = choiceOf(input);
  let refusal: number | undefined;
  if (verb === Verb.step || verb === Verb.kick) {
    const move = previewStep(world, choice, verb === Verb.kick);
    if (move.action === 'refused') refusal = move.refusal;
    else makeMove(world, move, choice, events);
  } else if (verb === Verb.use) refusal = useGadget(world, choice, targetOf(input), events);
  else if (verb === Verb.operate) refusal = operateFixture(world, choice, events);
  else if (verb === Verb.dig) refusal = orderDig(world, choice, events);
  else if (verb === Verb.take) {
    if (!gadgetOn(world, playerCell)) refusal = Refusal.nothingToTake;
    else takeGadget(world, choice, events);
  } else if (verb === Verb.wear) {
    if (canChangeGear(world)) changeGear(world, events);
    else refusal = Refusal.nothingToWear;
  } else if (verb === Verb.wait) {
    events.emit('waited', NO_ENTITY, playerCell);
    if (world.cells.item[playerCell] === Item.food) pickUp(world, events);
  } else return false;
  if (refusal !== undefined) events.emit('refused', NO_ENTITY, playerCell, refusal);
  else followPlayer(world, playerCell);
  return refusal === undefined;
}

function makeMove(
  world: HeistWorld,
  { action, cell, target }: Move,
  direction: number,
  events: HeistEvents,
): void {
  const { state } = world;
  const { Thief, Leap } = world.components;
  const player = playerOf(world);
  Thief.facing[player] = direction;
  if (action === 'steal') takeKey(world, guardAt(world, target), events);
  else if (action === 'retrieve') retrieveLoot(world, guardAt(world, target), events);
  else if (action === 'douse') douse(world, target, events);
  else if (action === 'open' && world.cells.tile[target] === Tile.hoard) takeHoard(world, target, events);
  else if (action === 'open') openChest(world, target, events);
  else if (action === 'free') freeMiner(world, target, events);
  else {
    events.emit(action === 'walk' ? 'stepped' : 'leapt', NO_ENTITY, cell, playerCellOf(world));
    if (action !== 'walk') {
      // One more, since the cooldown also runs down in this turn.
      Leap.cooldownTurns[player] = leapTurnsOf(world) + 1;
      state.vaults++;
      startleBetween(
        world,
        cell,
        action === 'vault' ? target - playerCellOf(world) : playerCellOf(world) - target,
        events,
      );
    }
    arriveAt(world, cell, events, action !== 'walk');
  }
}

/** A guard that the player leaps over loses its key and a turn. A sleeper stays asleep. */
function startleBetween(world: HeistWorld, landing: number, stride: number, events: HeistEvents): void {
  const { Guard, Destination } = world.components;
  for (let cell = playerCellOf(world) + stride; cell !== landing; cell += stride) {
    const guard = guardAt(world, cell);
    if (!guard) continue;
    if (hasKey(world, guard)) takeKey(world, guard, events);
    if (Guard.mood[guard] === Mood.asleep) continue;
    delayGuard(world, guard, 2);
    if (Guard.mood[guard] === Mood.hunting) Destination.cell[guard] = landing;
    else alertGuard(world, guard, landing, events);
  }
}

function freeMiner(world: HeistWorld, cage: number, events: HeistEvents): void {
  const { state } = world;
  setTile(world, cage, Tile.openCage);
  state.quest = Quest.freed;
  spawnMiner(world, cage);
  state.score += POINTS.rescue;
  pointOutWays(world);
  events.emit('minerFreed', NO_ENTITY, cage);
  creak(world, cage, world.rules.cageNoise, events);
}

/** Returns a Refusal, if it is refused. */
function useGadget(
  world: HeistWorld,
  slot: number,
  aimedAt: number,
  events: HeistEvents,
): number | undefined {
  const { Slot } = world.components;
  const gadget = gadgetIn(world, slot);
  if (!gadget) return Refusal.emptySlot;
  const target = gadget.aim === 'self' ? playerCellOf(world) : aimedAt;
  if (!isTarget(world, gadget, target)) return Refusal.badTarget;
  Slot.charges[slotEntity(world, slot)]--;
  world.state.gadgetsUsed++;
  events.emit('gadgetUsed', NO_ENTITY, target, Slot.gadget[slotEntity(world, slot)]);
  EFFECTS[gadget.effect](world, gadget, target, events);
  return undefined;
}
