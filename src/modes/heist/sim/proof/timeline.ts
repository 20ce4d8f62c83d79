import { defineCache } from '../../../../ecs/world.ts';
import { DistanceMap } from '../../../../grid/distance-map.ts';
import { rookDistance, type Size } from '../../../../grid/grid.ts';
import { Mood } from '../components.ts';
import { kindOfGuard } from '../guards/kinds.ts';
import { CARRIES_SCENT, hidesScent } from '../guards/senses.ts';
import { WAIT } from '../input.ts';
import { mapIndexOf } from '../map-index.ts';
import { defineWorldCopy, hidePlayer, rehearseTurn } from '../rehearsal.ts';
import { markWatchedBy } from '../sight/watched-cells.ts';
import { allGuards, type HeistWorld, hasKey } from '../world.ts';

interface GuardPlace {
  readonly cell: number;
  readonly hearing: number;
  readonly hasKey: boolean;
}

/** The floor between two turns, as a thief who must leave the guards undisturbed finds it. */
export interface Moment {
  /** Above 0 where a guard stands, looks or sniffs. */
  readonly isGuarded: Uint8Array;
  readonly tiles: Uint8Array;
  readonly guards: readonly GuardPlace[];
}

/** Whether a guard might hear a noise. It ignores walls, which only ever muffle it. */
export function isOverheard(size: Size, { guards }: Moment, cell: number, reach: number): boolean {
  if (reach === 0) return false;
  for (const guard of guards) if (rookDistance(size, guard.cell, cell) <= reach + guard.hearing) return true;
  return false;
}

const copyForTimeline = defineWorldCopy();
const scentOf = defineCache((world: HeistWorld) => new DistanceMap(world));

/** What the guards do from now on, if nothing disturbs them. Each turn is played when it is first asked for. */
export class Timeline {
  private readonly copy: HeistWorld;
  private readonly moments: Moment[] = [];

  constructor(world: HeistWorld) {
    this.copy = hidePlayer(copyForTimeline(world));
    this.moments.push(this.observe());
  }

  after(turns: number): Moment {
    while (this.moments.length <= turns) {
      rehearseTurn(this.copy, WAIT);
      this.moments.push(this.observe());
    }
    return this.moments[turns];
  }

  private observe(): Moment {
    const { copy } = this;
    const { GridPosition, Guard } = copy.components;
    const guards = allGuards(copy);
    const awake = guards.filter((guard) => Guard.mood[guard] !== Mood.asleep);
    const isGuarded = markWatchedBy(copy, awake, new Uint8Array(copy.width * copy.height));
    for (const guard of guards) isGuarded[GridPosition.cell[guard]] = 1;
    for (const guard of awake) this.markScent(guard, isGuarded);
    return {
      isGuarded,
      tiles: copy.cells.tile.slice(),
      guards: guards.map((guard) => ({
        cell: GridPosition.cell[guard],
        hearing: kindOfGuard(copy, guard).hearing,
        hasKey: hasKey(copy, guard),
      })),
    };
  }

  private markScent(guard: number, marks: Uint8Array): void {
    const { copy } = this;
    const { smell } = kindOfGuard(copy, guard);
    if (smell === 0) return;
    const { reached, reachedCount } = scentOf(copy)
      .clear()
      .addSource(copy.components.GridPosition.cell[guard])
      .spread(mapIndexOf(copy).sightMap, CARRIES_SCENT, smell);
    for (let index = 0; index < reachedCount; index++)
      if (!hidesScent(copy, reached[index])) marks[reached[index]] = 1;
  }
}
