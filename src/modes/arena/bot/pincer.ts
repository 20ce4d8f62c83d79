import { kingDistance, opposite } from '../../../grid/grid.ts';
import { cellOf } from '../../../systems/position.ts';
import type { ArenaWorld } from '../sim/world.ts';
import { DangerMap } from './danger-map.ts';
import type { OtherFighters } from './other-fighters.ts';
import { NO_MARGIN, Pathfinder, type SafetyMargin } from './pathfinder.ts';
import { NEVER, NO_DIRECTION, nextCell, spareBombs, strideTicks } from './perception.ts';
import type { Skill } from './skills.ts';
import { ticksToLeave } from './steering.ts';

const MOST_STEPS = 3;
/** Only a rival this near the bomb's cell is tried. */
const NEAR_CELLS = 3;
const ESCAPE_MARGIN_TICKS = 6;

/** Looks a few steps ahead for a cell where one more bomb, with those already laid, would leave a rival no way out. */
export class Pincer {
  private readonly world: ArenaWorld;
  private readonly me: number;
  private readonly others: OtherFighters;
  private readonly before: DangerMap;
  private readonly after: DangerMap;
  private readonly paths: Pathfinder;
  private readonly escape: SafetyMargin;

  constructor(world: ArenaWorld, me: number, skill: Skill, others: OtherFighters, before: DangerMap) {
    this.world = world;
    this.me = me;
    this.others = others;
    this.before = before;
    this.after = new DangerMap(world, me, skill);
    this.paths = new Pathfinder(world);
    this.escape = { marginTicks: ESCAPE_MARGIN_TICKS, avoidsCurses: false, blockedAt: others.blockedAt };
  }

  /** The first step towards such a cell, or NO_DIRECTION. */
  findStep(): number {
    const { world, me } = this;
    if (this.before.explosions.count === 0 || spareBombs(world, me) <= 0) return NO_DIRECTION;
    for (let direction = 0; direction < 4; direction++)
      if (this.leadsToTrap(cellOf(world, me), direction, ticksToLeave(world, me, direction), MOST_STEPS))
        return direction;
    return NO_DIRECTION;
  }

  private leadsToTrap(from: number, direction: number, enters: number, steps: number): boolean {
    const { before } = this;
    const stride = strideTicks(this.world);
    const cell = nextCell(from, direction);
    if (
      before.openAt[cell] > 0 ||
      before.burnsAt(from) <= enters + stride / 2 ||
      before.burnsAt(cell) <= enters + stride
    )
      return false;
    if (this.closesTrap(cell, enters + Math.ceil(stride / 2))) return true;
    for (let onward = 0; onward < 4 && steps > 1; onward++)
      if (onward !== opposite(direction) && this.leadsToTrap(cell, onward, enters + stride, steps - 1))
        return true;
    return false;
  }

  /** A rival in a safe cell has nothing to run from until the bomb is laid, so he is taken to wait until then. */
  private closesTrap(cell: number, laidAt: number): boolean {
    const { world, me, before, after, paths } = this;
    let isSimulated = false;
    for (const rival of this.others.rivals) {
      const at = cellOf(world, rival);
      if (kingDistance(world, cell, at) > NEAR_CELLS) continue;
      const waits = before.burnsAt(at) === NEVER ? laidAt : 0;
      if (!isSimulated) {
        after.explosions.read(true);
        after.explosions.addOwn(cell);
        after.resolve();
        isSimulated = true;
      }
      if (after.burnsAt(at) === NEVER || paths.search(rival, after, NO_MARGIN, 1, at, waits)) continue;
      if (paths.search(rival, before, NO_MARGIN, 1) && paths.search(me, after, this.escape, 1, cell, laidAt))
        return true;
    }
    return false;
  }
}
