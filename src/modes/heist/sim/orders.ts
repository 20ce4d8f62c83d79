import { NO_ENTITY } from '../../../ecs/entities.ts';
import { setTile } from '../../../systems/tiles.ts';
import { isTarget } from './aiming.ts';
import { EFFECTS } from './effects.ts';
import { type HeistEvents, Refusal } from './events.ts';
import { douse } from './fire.ts';
import { gadgetIn } from './gadgets.ts';
import { POINTS } from './goal.ts';
import { choiceOf, targetOf, Verb, verbOf } from './input.ts';
import { openChest, pickUp, takeGadget, takeKey } from './loot.ts';
import { delay, rouse } from './moods.ts';
import { type Move, previewStep } from './moves.ts';
import { makeNoise } from './noise.ts';
import { arriveAt } from './player.ts';
import { Item, Tile } from './tiles.ts';
import { FIRST_SLOT, guardAt, type HeistWorld, Mood, Quest } from './world.ts';

const CAGE_NOISE = 9;

/** Carries out the player's order. Returns whether it took a turn. */
export function obey(world: HeistWorld, input: number, events: HeistEvents): boolean {
  const { playerCell } = world.state;
  const verb = verbOf(input);
  const choice = choiceOf(input);
  let refusal: number | undefined;
  if (verb === Verb.step || verb === Verb.kick) {
    const move = previewStep(world, choice, verb === Verb.kick);
    if (move.action === 'refused') refusal = move.refusal;
    else makeMove(world, move, choice, events);
  } else if (verb === Verb.use) refusal = useGadget(world, choice, targetOf(input), events);
  else if (verb === Verb.take) {
    if (world.cells.item[playerCell] < Item.gadget) refusal = Refusal.nothingToTake;
    else takeGadget(world, choice, events);
  } else if (verb === Verb.wait) {
    events.emit('waited', NO_ENTITY, playerCell);
    if (world.cells.item[playerCell] === Item.food) pickUp(world, events);
  } else return false;
  if (refusal !== undefined) events.emit('refused', NO_ENTITY, playerCell, refusal);
  return refusal === undefined;
}

function makeMove(
  world: HeistWorld,
  { action, cell, target }: Move,
  direction: number,
  events: HeistEvents,
): void {
  const { state } = world;
  state.playerFacing = direction;
  if (action === 'steal') takeKey(world, guardAt(world, target), events);
  else if (action === 'douse') douse(world, target, events);
  else if (action === 'open') openChest(world, target, events);
  else if (action === 'free') freeMiner(world, target, events);
  else {
    events.emit(action === 'walk' ? 'stepped' : 'leapt', NO_ENTITY, cell, state.playerCell);
    if (action !== 'walk') {
      state.vaultTurns = world.rules.vaultTurns + 1;
      state.vaults++;
      startleBetween(
        world,
        cell,
        action === 'vault' ? target - state.playerCell : state.playerCell - target,
        events,
      );
    }
    arriveAt(world, cell, events);
  }
}

/** A guard who is leapt over loses the key and a turn. A sleeper sleeps on. */
function startleBetween(world: HeistWorld, landing: number, stride: number, events: HeistEvents): void {
  const { Guard } = world.components;
  for (let cell = world.state.playerCell + stride; cell !== landing; cell += stride) {
    const guard = guardAt(world, cell);
    if (!guard) continue;
    if (Guard.hasKey[guard]) takeKey(world, guard, events);
    if (Guard.mood[guard] === Mood.asleep) continue;
    delay(world, guard, 2);
    if (Guard.mood[guard] === Mood.hunting) Guard.target[guard] = landing;
    else rouse(world, guard, landing, events);
  }
}

function freeMiner(world: HeistWorld, cage: number, events: HeistEvents): void {
  const { state } = world;
  setTile(world, cage, Tile.openCage);
  state.quest = Quest.freed;
  state.minerCell = cage;
  state.score += POINTS.rescue;
  events.emit('minerFreed', NO_ENTITY, cage);
  makeNoise(world, cage, CAGE_NOISE, events);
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
  const target = gadget.aim === 'self' ? world.state.playerCell : aimedAt;
  if (!isTarget(world, gadget, target)) return Refusal.badTarget;
  Slot.charges[FIRST_SLOT + slot]--;
  world.state.gadgetsUsed++;
  events.emit('gadgetUsed', NO_ENTITY, target, Slot.gadget[FIRST_SLOT + slot]);
  EFFECTS[gadget.name](world, gadget, target, events);
  return undefined;
}
