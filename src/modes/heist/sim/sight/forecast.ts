// What the coming turn holds, as far as the guards in view go. The view draws it, and travel and the bot steer by it.

import { DIRECTIONS } from '../../../../grid/grid.ts';
import { Mood } from '../components.ts';
import type { HeistEvents } from '../events.ts';
import { kickInput, stepInput, WAIT } from '../input.ts';
import { isMinerExposed } from '../miner.ts';
import { previewStep } from '../player/moves.ts';
import { defineWorldCopy, hidePlayer, rehearseFloorTurn, rehearseInput, rehearseTurn } from '../rehearsal.ts';
import { guardsInView, type HeistWorld, playerCellOf } from '../world.ts';
import { seesPlayer } from './spotting.ts';
import { markWatchedBy } from './watched-cells.ts';

/** How a guard will end the turn, unless it notices the player. */
export interface GuardForecast {
  readonly guard: number;
  /** The cells that it will step on: none, one, or more if it is quick. */
  readonly steps: readonly number[];
  readonly cell: number;
  readonly facing: number;
  readonly mood: number;
}

const copyForGuards = defineWorldCopy();
const copyForMoves = defineWorldCopy();

/** It holds until the world next changes. */
export class Forecast {
  readonly guards: readonly GuardForecast[];
  /**
   * By cell: 1 plus the highest Mood of the guards that watch it now, or else 0. A guard looks both before and after it
   * moves, so a cell is safe only if it is 0 here and in `watchedNext`.
   */
  readonly watchedNow: Uint8Array;
  /** The same, once the guards have moved. */
  readonly watchedNext: Uint8Array;
  private readonly world: HeistWorld;
  private readonly inView: readonly number[];
  private readonly isSeenByInput = new Map<number, boolean>();

  /** It is of all the guards in view, unless some are named. */
  constructor(world: HeistWorld, inView: readonly number[] = guardsInView(world)) {
    this.world = world;
    this.inView = inView;
    this.watchedNow = markWatchedBy(world, inView, new Uint8Array(world.width * world.height));
    this.watchedNext = new Uint8Array(world.width * world.height);
    this.guards = inView.length > 0 ? this.rehearseGuards() : [];
  }

  isWatched(cell: number): boolean {
    return this.watchedNow[cell] > 0 || this.watchedNext[cell] > 0;
  }

  /**
   * Whether one of the guards will see the player in the turn that an input begins. It plays that very turn, so it
   * allows for what the watched cells cannot: the noise of the step, a door that it opens, and a shout.
   */
  isSeenAfter(input: number): boolean {
    const isSeen = this.isSeenByInput.get(input) ?? (this.inView.length > 0 && this.rehearseMove(input));
    this.isSeenByInput.set(input, isSeen);
    return isSeen;
  }

  /** Whether one of the guards will see the miner at the end of that turn. */
  isMinerSeenAfter(input: number): boolean {
    if (this.inView.length === 0 || !isMinerExposed(this.world)) return false;
    const copy = copyForMoves(this.world);
    let isSeen = false;
    rehearseTurn(copy, input, {
      emit: (kind, guard) => {
        isSeen ||= kind === 'minerSpotted' && this.inView.includes(guard);
      },
    });
    return isSeen;
  }

  /** Where the waits, steps and leaps that would be seen end. Walking into a thing to use it counts as its cell. */
  seenMoves(): number[] {
    const { world } = this;
    const here = playerCellOf(world);
    const cells = new Set(this.isSeenAfter(WAIT) ? [here] : []);
    for (const direction of DIRECTIONS) {
      for (const isKick of [false, true]) {
        const { action, cell, target } = previewStep(world, direction, isKick);
        if (action !== 'refused' && this.isSeenAfter((isKick ? kickInput : stepInput)(direction)))
          cells.add(cell === here ? target : cell);
      }
    }
    return [...cells];
  }

  private rehearseGuards(): GuardForecast[] {
    const { inView } = this;
    const copy = hidePlayer(copyForGuards(this.world));
    const steps = inView.map((): number[] => []);
    rehearseTurn(copy, WAIT, {
      emit(kind, guard, cell) {
        if (kind === 'guardMoved') steps[inView.indexOf(guard)]?.push(cell);
      },
    });
    markWatchedBy(copy, inView, this.watchedNext);
    const { GridPosition, Guard } = copy.components;
    return inView.map((guard, index) => ({
      guard,
      steps: steps[index],
      cell: GridPosition.cell[guard],
      facing: Guard.facing[guard],
      mood: Guard.mood[guard],
    }));
  }

  private rehearseMove(input: number): boolean {
    const { inView } = this;
    const copy = copyForMoves(this.world);
    const { Guard, Destination } = copy.components;
    let isSpotted = false;
    const events: HeistEvents = {
      emit(kind, guard) {
        isSpotted ||= kind === 'spotted' && inView.includes(guard);
      },
    };
    if (!rehearseInput(copy, input, events)) return false;
    // A guard that hunts already raises no event when it sees the player, but it does make for the player's cell.
    const cell = playerCellOf(copy);
    const isSeenByHunter = (guard: number): boolean =>
      Guard.mood[guard] === Mood.hunting && seesPlayer(copy, guard);
    if (inView.some(isSeenByHunter)) return true;
    const isAfterPlayer = (guard: number): boolean =>
      Guard.mood[guard] === Mood.hunting && Destination.cell[guard] === cell;
    const elsewhere = inView.filter((guard) => !isAfterPlayer(guard));
    rehearseFloorTurn(copy, events);
    return isSpotted || inView.some(isSeenByHunter) || elsewhere.some(isAfterPlayer);
  }
}
