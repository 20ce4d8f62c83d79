import { NO_CELL } from '../../../grid/grid.ts';
import { allGuards, type HeistWorld, isInView } from '../sim/world.ts';

/** The guards that the player has seen or heard on this floor, so that travel stops for each only once. */
export class Encounters {
  private readonly world: HeistWorld;
  private readonly seen: Set<number>;
  private readonly heard = new Set<number>();
  private depth: number;

  constructor(world: HeistWorld) {
    this.world = world;
    this.depth = world.state.depth;
    // A loaded game knows only of the guards that still show where they were last seen.
    this.seen = new Set(
      allGuards(world).filter((guard) => world.components.LastKnown.cell[guard] !== NO_CELL),
    );
  }

  /** Call after every turn. Returns what is new, if anything. */
  update(): 'guard' | 'footsteps' | undefined {
    const { world, seen, heard } = this;
    if (world.state.depth !== this.depth) {
      this.depth = world.state.depth;
      seen.clear();
      heard.clear();
    }
    const before = { seen: seen.size, heard: heard.size };
    for (const guard of allGuards(world)) {
      if (isInView(world, guard)) seen.add(guard);
      else if (world.components.LastKnown.isHeard[guard] && !seen.has(guard)) heard.add(guard);
    }
    if (seen.size > before.seen) return 'guard';
    return heard.size > before.heard ? 'footsteps' : undefined;
  }
}
