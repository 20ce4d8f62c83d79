import { crumblingWalls } from '../../../systems/crumble-tiles.ts';
import { kindAt } from '../../../systems/tiles.ts';
import { SLAB_ORDER, slabTick } from '../sim/systems/party/close-walls.ts';
import { Tile } from '../sim/tiles.ts';
import type { ArenaWorld } from '../sim/world.ts';
import { type Explosion, Explosions } from './explosions.ts';
import { CELLS, NEVER, nextCell } from './perception.ts';
import type { Skill } from './skills.ts';

/** How many separate periods of fire are stored for a cell. Any more are merged into the last. */
export const MOST_FIRES = 3;
/** Players can see the clock, so a bot starts for the middle this long before the alarm. */
const SLAB_LOOKAHEAD_TICKS = 360;

/** When each cell will burn, be blocked or be crushed, in ticks from now. */
export class DangerMap {
  readonly explosions: Explosions;
  readonly fires = new Uint8Array(CELLS);
  /** By `cell * MOST_FIRES + fire`, in order of time. A fire is out at `fireUntil`. */
  readonly fireFrom = new Int32Array(CELLS * MOST_FIRES);
  readonly fireUntil = new Int32Array(CELLS * MOST_FIRES);
  /** When a bomb will have left the cell. NEVER for what is solid, since a crate may hide anything. */
  readonly openAt = new Int32Array(CELLS);
  /** When a crate or a pick-up will have burnt away. */
  readonly goneAt = new Int32Array(CELLS);
  readonly slabAt = new Int32Array(CELLS);
  /** How many crates and curses, and how many good pick-ups, the flames will take. */
  cleared = 0;
  wasted = 0;
  private readonly world: ArenaWorld;
  private readonly predictsChains: boolean;
  private readonly holdsExplosion = new Uint8Array(CELLS);

  constructor(world: ArenaWorld, me: number, skill: Skill) {
    this.world = world;
    this.predictsChains = skill.predictsChains;
    this.explosions = new Explosions(world, me, skill);
  }

  /**
   * Fills the map from `explosions`. They go off in order of time, so each can set off later ones or open a way for
   * their flames.
   */
  resolve(): void {
    const { all, count } = this.explosions;
    this.readBoard();
    for (let index = 0; index < count; index++) this.holdsExplosion[all[index].cell] = 1;
    for (let index = 0; index < count; index++) {
      let soonest = index;
      for (let other = index + 1; other < count; other++)
        if (all[other].earliest < all[soonest].earliest) soonest = other;
      const explosion = all[soonest];
      all[soonest] = all[index];
      all[index] = explosion;
      this.setOff(explosion, index + 1);
    }
  }

  /** When the next fire reaches a cell. */
  burnsAt(cell: number): number {
    return this.fires[cell] > 0 ? this.fireFrom[cell * MOST_FIRES] : NEVER;
  }

  /** The first tick from `earliest` on in which a cell burns, and will for one tick more. */
  nextFire(cell: number, earliest: number): number {
    for (let slot = cell * MOST_FIRES; slot < cell * MOST_FIRES + this.fires[cell]; slot++)
      if (this.fireUntil[slot] > earliest + 1) return Math.max(this.fireFrom[slot], earliest);
    return NEVER;
  }

  isBurningAt(cell: number, tick: number): boolean {
    return this.nextFire(cell, tick) === tick;
  }

  private readBoard(): void {
    const { world, openAt, goneAt } = this;
    const { tile, hasBomb } = world.cells;
    const { solid } = world.tiles;
    const { Crumble } = world.components;
    this.cleared = 0;
    this.wasted = 0;
    this.fires.fill(0);
    this.holdsExplosion.fill(0);
    goneAt.fill(NEVER);
    for (let cell = 0; cell < CELLS; cell++) openAt[cell] = solid[tile[cell]] | hasBomb[cell] ? NEVER : 0;
    for (const eid of crumblingWalls(world)) goneAt[Crumble.cell[eid]] = world.components.Lifetime.ticks[eid];

    this.slabAt.fill(NEVER);
    const { phaseTicks, slabs } = world.state;
    if (world.rules.isClassic || phaseTicks < world.rules.roundTicks - SLAB_LOOKAHEAD_TICKS) return;
    for (let index = slabs; index < SLAB_ORDER.length; index++)
      this.slabAt[SLAB_ORDER[index]] = slabTick(world, index) - phaseTicks;
  }

  /** A flame moves a cell a tick. `waiting` is the index of the first explosion that has not gone off. */
  private setOff(explosion: Explosion, waiting: number): void {
    const { world, goneAt } = this;
    const { flameTicks } = world.rules;
    const endsFlame = world.tiles.endsFlame[explosion.pierces];
    if (explosion.latest > 0) this.openAt[explosion.cell] = explosion.latest;
    this.burn(explosion.cell, explosion.earliest + 1, explosion.latest + 1 + flameTicks);
    if (explosion.latest <= 0) this.chainTo(explosion.cell, explosion.earliest + 1, NEVER, waiting);

    for (let direction = 0; direction < 4; direction++) {
      let cell = explosion.cell;
      let from = explosion.earliest + 1;
      let isSure = !explosion.isGuess;
      for (let step = 1; step < explosion.range; step++) {
        cell = nextCell(cell, direction);
        from++;
        const until = explosion.latest + 1 + step + flameTicks;
        const tile = world.cells.tile[cell];
        this.burn(cell, from, until);
        if (this.holdsExplosion[cell] && until > 1)
          this.chainTo(cell, from, isSure ? until - flameTicks : NEVER, waiting);
        if (world.tiles.breakable[tile] && goneAt[cell] === NEVER) this.scorch(cell, Math.max(from, 1));
        if (!endsFlame[tile]) continue;
        isSure = false;
        // A pick-up stops a flame, but someone may take it first.
        if (!world.tiles.solid[tile] && !kindAt(world, cell).crumblesInto) continue;
        if (goneAt[cell] >= until) break;
        from = Math.max(from, goneAt[cell]);
      }
    }
  }

  private scorch(cell: number, at: number): void {
    const tile = this.world.cells.tile[cell];
    this.goneAt[cell] = at + this.world.rules.flameTicks;
    if (tile === Tile.crate || tile === Tile.curse) this.cleared++;
    else this.wasted++;
  }

  /** A chain reaction: a flame brings forward the bombs in a cell. */
  private chainTo(cell: number, earliest: number, latest: number, waiting: number): void {
    if (!this.predictsChains) return;
    const { all, count } = this.explosions;
    for (let index = waiting; index < count; index++) {
      if (all[index].cell !== cell || all[index].latest <= 0) continue;
      // A bomb that is set off on a belt is set off wherever it has got to.
      const { eid, isGuess } = all[index];
      for (let other = waiting; other < count; other++)
        if (other === index || (isGuess && all[other].eid === eid))
          all[other].earliest = Math.min(all[other].earliest, Math.max(earliest, 1));
      if (!isGuess) all[index].latest = Math.min(all[index].latest, Math.max(latest, 1));
    }
  }

  /** Fires come almost in order of time, so a new one either follows the last or joins it. */
  private burn(cell: number, from: number, until: number): void {
    if (until <= 1) return;
    const { fires, fireFrom, fireUntil } = this;
    const first = cell * MOST_FIRES;
    let slot = first + fires[cell];
    let start = from;
    let end = until;
    while (slot > first && (start <= fireUntil[slot - 1] || slot === first + MOST_FIRES)) {
      slot--;
      start = Math.min(start, fireFrom[slot]);
      end = Math.max(end, fireUntil[slot]);
    }
    fireFrom[slot] = start;
    fireUntil[slot] = end;
    fires[cell] = slot - first + 1;
  }
}
