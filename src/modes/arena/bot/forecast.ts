import { crumblingWalls } from '../../../systems/crumble-tiles.ts';
import { kindAt } from '../../../systems/tiles.ts';
import { SLAB_ORDER, slabTick } from '../sim/systems/party/close-walls.ts';
import { Tile } from '../sim/tiles.ts';
import type { ArenaWorld } from '../sim/world.ts';
import { type Charge, Charges } from './charges.ts';
import { beside, CELLS, NEVER } from './sight.ts';
import type { Skill } from './skills.ts';

/** Separate spells of fire that a cell keeps apart. Any more are merged into the last. */
export const MOST_FIRES = 3;
/** The clock is on show, so a bot starts for the middle this long before the alarm. */
const SLAB_FORESIGHT_TICKS = 360;

/** When each cell will burn, be blocked or be crushed, in ticks from now. */
export class Forecast {
  readonly charges: Charges;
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
  private readonly readsChains: boolean;
  private readonly holdsCharge = new Uint8Array(CELLS);

  constructor(world: ArenaWorld, me: number, skill: Skill) {
    this.world = world;
    this.readsChains = skill.readsChains;
    this.charges = new Charges(world, me, skill);
  }

  /** Sets off the charges in order of time, so that each can hasten, and clear the way for, those after it. */
  resolve(): void {
    const { all, count } = this.charges;
    this.readBoard();
    for (let index = 0; index < count; index++) this.holdsCharge[all[index].cell] = 1;
    for (let index = 0; index < count; index++) {
      let soonest = index;
      for (let other = index + 1; other < count; other++)
        if (all[other].earliest < all[soonest].earliest) soonest = other;
      const charge = all[soonest];
      all[soonest] = all[index];
      all[index] = charge;
      this.setOff(charge, index + 1);
    }
  }

  /** When the next fire reaches a cell. */
  burnsAt(cell: number): number {
    return this.fires[cell] > 0 ? this.fireFrom[cell * MOST_FIRES] : NEVER;
  }

  private readBoard(): void {
    const { world, openAt, goneAt } = this;
    const { tile, hasBomb } = world.cells;
    const { solid } = world.tiles;
    const { Crumble } = world.components;
    this.cleared = 0;
    this.wasted = 0;
    this.fires.fill(0);
    this.holdsCharge.fill(0);
    goneAt.fill(NEVER);
    for (let cell = 0; cell < CELLS; cell++) openAt[cell] = solid[tile[cell]] | hasBomb[cell] ? NEVER : 0;
    for (const eid of crumblingWalls(world)) goneAt[Crumble.cell[eid]] = world.components.Lifetime.ticks[eid];

    this.slabAt.fill(NEVER);
    const { phaseTicks, slabs } = world.state;
    if (world.rules.isClassic || phaseTicks < world.rules.roundTicks - SLAB_FORESIGHT_TICKS) return;
    for (let index = slabs; index < SLAB_ORDER.length; index++)
      this.slabAt[SLAB_ORDER[index]] = slabTick(world, index) - phaseTicks;
  }

  /** A flame moves a cell a tick. `waiting` is the index of the first charge that has not gone off. */
  private setOff(charge: Charge, waiting: number): void {
    const { world, goneAt } = this;
    const { flameTicks } = world.rules;
    const endsFlame = world.tiles.endsFlame[charge.pierces];
    if (charge.latest > 0) this.openAt[charge.cell] = charge.latest;
    this.burn(charge.cell, charge.earliest + 1, charge.latest + 1 + flameTicks);
    if (charge.latest <= 0) this.hasten(charge.cell, charge.earliest + 1, NEVER, waiting);

    for (let direction = 0; direction < 4; direction++) {
      let cell = charge.cell;
      let from = charge.earliest + 1;
      let isSure = !charge.isGuess;
      for (let step = 1; step < charge.range; step++) {
        cell = beside(cell, direction);
        from++;
        const until = charge.latest + 1 + step + flameTicks;
        const tile = world.cells.tile[cell];
        this.burn(cell, from, until);
        if (this.holdsCharge[cell] && until > 1)
          this.hasten(cell, from, isSure ? until - flameTicks : NEVER, waiting);
        if (world.tiles.breakable[tile] && goneAt[cell] === NEVER) this.scorch(cell, Math.max(from, 1));
        if (!endsFlame[tile]) continue;
        isSure = false;
        // A pick-up shelters nobody for certain, since it may be taken first.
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

  private hasten(cell: number, earliest: number, latest: number, waiting: number): void {
    if (!this.readsChains) return;
    const { all, count } = this.charges;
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
