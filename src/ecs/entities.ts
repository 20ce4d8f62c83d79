import { addComponent, addEntity, commitRemovals, createWorld, query, removeComponent } from 'bitecs';
import type { Column } from './schema.ts';

/** A bitECS component: named columns, indexed by entity id. */
export type Component = Readonly<Record<string, Column>>;

export const NO_ENTITY = 0;
const MOST_COMPONENTS = 31;

interface Roster {
  readonly name: string;
  readonly component: Component;
  readonly columns: readonly Column[];
  readonly bit: number;
  /** bitECS's own result array, which it keeps current in an order that depends on history. */
  readonly live: Iterable<number>;
  /** Undefined when membership has changed since it was made. */
  ordered: readonly number[] | undefined;
}

/**
 * The one place that talks to bitECS. It makes entities deterministic: ids are dealt lowest first and visited
 * in ascending order, and membership is mirrored in a column of the world, so that a snapshot holds it.
 */
export class Entities {
  private readonly ecs = createWorld();
  private readonly rosters = new Map<Component, Roster>();
  /** By entity: a bit for each component, in the order of the schema. */
  readonly masks: Column;
  /** The membership that bitECS holds, which differs from `masks` only just after a restore. */
  private readonly ecsMasks: Int32Array;
  private readonly marks: Uint8Array;
  /** No id below this is free. */
  private searchFrom = 1;

  constructor(byName: Readonly<Record<string, Component>>, masks: Column) {
    const components = Object.entries(byName);
    if (components.length > MOST_COMPONENTS)
      throw new Error(`A world holds ${MOST_COMPONENTS} components at most`);
    this.masks = masks;
    this.ecsMasks = new Int32Array(masks.length);
    this.marks = new Uint8Array(masks.length);
    for (let eid = 1; eid < masks.length; eid++) addEntity(this.ecs);
    for (const [index, [name, component]] of components.entries()) {
      const live = query(this.ecs, [component]);
      const columns = Object.values(component);
      this.rosters.set(component, { name, component, columns, bit: 1 << index, live, ordered: [] });
    }
  }

  /** One more than the highest id, for arrays indexed by entity. */
  get slots(): number {
    return this.masks.length;
  }

  /** Gives the lowest free id these components, with every field 0. NO_ENTITY when the world is full. */
  spawn(...components: Component[]): number {
    while (this.searchFrom < this.slots && this.masks[this.searchFrom] !== 0) this.searchFrom++;
    if (this.searchFrom === this.slots) return NO_ENTITY;
    const eid = this.searchFrom;
    for (const component of components) this.add(eid, component);
    return eid;
  }

  despawn(eid: number): void {
    for (const roster of this.rosters.values())
      if (this.masks[eid] & roster.bit) this.remove(eid, roster.component);
  }

  has(eid: number, component: Component): boolean {
    return (this.masks[eid] & this.rosterOf(component).bit) !== 0;
  }

  add(eid: number, component: Component): void {
    const roster = this.rosterOf(component);
    this.masks[eid] |= roster.bit;
    this.tellEcs(eid, roster);
  }

  /** Zeroes the fields too, so that the dead leave no trace in the hash or in the id's next owner. */
  remove(eid: number, component: Component): void {
    const roster = this.rosterOf(component);
    if ((this.masks[eid] & roster.bit) === 0) return;
    for (const column of roster.columns) column[eid] = 0;
    this.masks[eid] &= ~roster.bit;
    if (this.masks[eid] === 0) this.searchFrom = Math.min(this.searchFrom, eid);
    this.tellEcs(eid, roster);
  }

  /** The entities that have a component now. Spawning or despawning in a loop leaves this array as it is. */
  inIdOrder(component: Component): readonly number[] {
    const roster = this.rosterOf(component);
    roster.ordered ??= this.sort(roster.live);
    return roster.ordered;
  }

  count(): number {
    let count = 0;
    for (let eid = 1; eid < this.slots; eid++) if (this.masks[eid] !== 0) count++;
    return count;
  }

  /** How many entities have each component. */
  census(): [name: string, count: number][] {
    return Array.from(this.rosters.values(), ({ name, component }) => [
      name,
      this.inIdOrder(component).length,
    ]);
  }

  /** Brings bitECS back in step after the world's buffer was overwritten. */
  resync(): void {
    this.searchFrom = 1;
    for (let eid = 1; eid < this.slots; eid++) {
      if (this.masks[eid] === this.ecsMasks[eid]) continue;
      for (const roster of this.rosters.values()) this.tellEcs(eid, roster);
    }
  }

  private rosterOf(component: Component): Roster {
    const roster = this.rosters.get(component);
    if (!roster) throw new Error('That component belongs to another world');
    return roster;
  }

  private tellEcs(eid: number, roster: Roster): void {
    const wanted = this.masks[eid] & roster.bit;
    if (wanted === (this.ecsMasks[eid] & roster.bit)) return;
    if (wanted) addComponent(this.ecs, eid, roster.component);
    else removeComponent(this.ecs, eid, roster.component);
    this.ecsMasks[eid] ^= roster.bit;
    roster.ordered = undefined;
  }

  /** Ids are small and unique, so marking them and reading the marks back beats a comparison sort. */
  private sort(live: Iterable<number>): number[] {
    commitRemovals(this.ecs);
    let lowest = this.slots;
    let highest = 0;
    for (const eid of live) {
      this.marks[eid] = 1;
      lowest = Math.min(lowest, eid);
      highest = Math.max(highest, eid);
    }
    const ordered: number[] = [];
    for (let eid = lowest; eid <= highest; eid++) {
      if (this.marks[eid]) ordered.push(eid);
      this.marks[eid] = 0;
    }
    return ordered;
  }
}
