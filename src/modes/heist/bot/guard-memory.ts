// What the player has seen and heard of the guards on one floor.

import { NO_ENTITY } from '../../../ecs/entities.ts';
import { rookDistance } from '../../../grid/grid.ts';
import { isVisible } from '../../../systems/fog-of-war.ts';
import { Mood } from '../sim/components.ts';
import { facingTowards } from '../sim/geometry.ts';
import { kindOfGuard } from '../sim/guards/kinds.ts';
import { statusTurns } from '../sim/player/statuses.ts';
import type { GuardForecast } from '../sim/sight/forecast.ts';
import { sightRangesOf } from '../sim/sight/watched-cells.ts';
import type { GuardKind } from '../sim/tables.ts';
import { type HeistWorld, hasKey, isHunted } from '../sim/world.ts';

/** For how long a guard that is neither seen nor heard is taken to be where it was. */
const MEMORY_TURNS = 8;
/** A patrolling guard that has stood for so long is taken to keep a post. */
const POST_TURNS = 9;

/** A cell and a facing in one number. */
export const poseOf = (cell: number, facing: number): number => 8 * cell + facing;

/** A guard as the player last saw or heard it. */
export interface Sighting {
  /** NO_ENTITY for one that has only been heard, which is taken to be of the first kind. */
  readonly guard: number;
  readonly kind: GuardKind;
  readonly cell: number;
  /** Undefined after a first footstep. */
  readonly facing: number | undefined;
  readonly mood: number;
  readonly hasKey: boolean;
  readonly litSight: number;
  readonly darkSight: number;
  readonly turn: number;
  /** The turn since which it has been nowhere else. */
  readonly since: number;
  /** It is known to keep a post, and only to turn its head. */
  readonly keepsPost: boolean;
  /** The forecast for the turn after `turn`, if it was in view. */
  readonly next: GuardForecast | undefined;
}

export class GuardMemory {
  /** Those in view come first. */
  sightings: Sighting[] = [];
  private readonly world: HeistWorld;
  /** By guard and turn: the poses in which it was seen to patrol. */
  private readonly tracks = new Map<number, number[]>();

  constructor(world: HeistWorld) {
    this.world = world;
  }

  /** Call once a turn. `footsteps` are the cells on which steps were heard. */
  observe(forecasts: readonly GuardForecast[], footsteps: readonly number[]): void {
    const { world } = this;
    const seen = forecasts.map((forecast) => this.see(forecast));
    let lost = this.sightings.filter((last) =>
      seen.every(({ guard, cell }) =>
        last.guard === NO_ENTITY ? !this.couldReach(last, cell) : last.guard !== guard,
      ),
    );
    const heard = footsteps.map((cell) => {
      const last = lost.find((sighting) => !sighting.keepsPost && this.couldReach(sighting, cell));
      lost = lost.filter((sighting) => sighting !== last);
      return this.hear(cell, last);
    });
    const remembered = lost.filter(({ cell, next, turn, keepsPost, mood }) => {
      const age = world.state.turns - turn;
      // A hunter is not forgotten just because it has moved on.
      if (mood !== Mood.hunting && isVisible(world, next?.cell ?? cell)) return false;
      return age <= MEMORY_TURNS || keepsPost || mood === Mood.asleep;
    });
    this.sightings = [...seen, ...heard, ...remembered];
  }

  /** By turn, with gaps where it was out of view or disturbed. */
  trackOf(guard: number): readonly (number | undefined)[] {
    return this.tracks.get(guard) ?? [];
  }

  private couldReach({ cell, turn }: Sighting, to: number): boolean {
    return rookDistance(this.world, cell, to) <= Math.min(3, 1 + this.world.state.turns - turn);
  }

  private see(next: GuardForecast): Sighting {
    const { world } = this;
    const { guard } = next;
    const { GridPosition, Guard } = world.components;
    const { turns } = world.state;
    const [cell, facing, mood] = [GridPosition.cell[guard], Guard.facing[guard], Guard.mood[guard]];
    const last = this.sightings.find((sighting) => sighting.guard === guard);
    const hasStayed = last?.cell === cell && last.mood === mood;
    const since = hasStayed ? last.since : turns;
    // At the end of a beat a guard turns clockwise, so only one on a post turns an eighth the other way.
    const showsPost =
      next.facing === ((facing + 7) & 7) ||
      (hasStayed && (last.keepsPost || (turns - since >= POST_TURNS && last.turn === turns - 1)));
    if (mood === Mood.patrolling && next.mood === mood) {
      const track = this.tracks.get(guard) ?? [];
      track[turns] = poseOf(cell, facing);
      track[turns + 1] = poseOf(next.cell, next.facing);
      this.tracks.set(guard, track);
    }
    const { lit, dark } = sightRangesOf(world, guard);
    return {
      guard,
      kind: kindOfGuard(world, guard),
      cell,
      facing,
      mood,
      hasKey: hasKey(world, guard),
      litSight: lit,
      darkSight: statusTurns(world, 'Glowing') > 0 ? lit : dark,
      turn: turns,
      since,
      keepsPost: mood === Mood.patrolling && next.cell === cell && showsPost,
      next,
    };
  }

  private hear(cell: number, last: Sighting | undefined): Sighting {
    const { world } = this;
    const { turns } = world.state;
    const kind = last?.kind ?? world.tables.guards[0];
    const isStillHunting = last?.mood === Mood.hunting && isHunted(world);
    return {
      guard: last?.guard ?? NO_ENTITY,
      kind,
      cell,
      facing:
        last && rookDistance(world, last.cell, cell) === 1
          ? facingTowards(world, last.cell, cell)
          : undefined,
      mood: isStillHunting
        ? Mood.hunting
        : last && last.mood >= Mood.searching
          ? Mood.searching
          : Mood.patrolling,
      hasKey: last?.hasKey ?? false,
      litSight: last?.litSight || kind.litSight,
      darkSight: last?.darkSight || kind.darkSight,
      turn: turns,
      since: turns,
      keepsPost: false,
      next: undefined,
    };
  }
}
