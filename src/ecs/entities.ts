// An entity is a number: its index in every component's columns. This file spawns and despawns entities, gives
// them components, and keeps bitECS told, so that it can answer queries.
//
// It adds two things to bitECS, so that a loaded game goes on exactly like one that was never saved. A spawn takes
// the lowest free id, whatever was despawned last. And who has which component is kept as bit masks in the world's
// buffer, so a snapshot holds it, and bitECS is brought back in step from the masks after a restore.

import { addComponent, addEntity, type QueryTerm, registerQuery, removeComponent } from 'bitecs';
import { lowestBit } from '../core/bit-set.ts';
import { createBitWorld } from './bit-world.ts';
import { Matches } from './matches.ts';
import type { Column } from './schema.ts';

/** A bitECS component: named columns, indexed by entity id. A tag has none. */
export type Component = Readonly<Record<string, Column>>;

export const NO_ENTITY = 0;
export const COMPONENTS_A_MASK = 32;

/** The ids from `first` up to, but not including, `end`. */
export interface IdRange {
  readonly first: number;
  readonly end: number;
}

/** Each component carries its own info under this key, which is quicker to reach than through a Map. */
const INFO = Symbol('component info');

interface ComponentInfo {
  readonly owner: Entities;
  readonly name: string;
  readonly component: Component;
  readonly columns: readonly Column[];
  /** The mask column that holds its bit. */
  readonly mask: Int32Array;
  readonly bit: number;
  /** One more than the highest id that its columns have room for. */
  readonly slots: number;
  /** Made when `inIdOrder` first asks. */
  matches: Matches | undefined;
}

/** bitECS takes an object with either of these keys for a wrapper round a component. */
const RESERVED_FIELDS = ['component', 'data'];

/** V8 keeps a write quick for up to four types of array, and one line zeroes the columns of all five. */
const withoutSignedBytes = (column: Column): Column =>
  column instanceof Int8Array ? new Uint8Array(column.buffer, column.byteOffset, column.length) : column;

export class Entities {
  /** A column for each 32 components, in the order of the schema. By entity, it has a bit for each. */
  readonly masks: readonly Int32Array[];
  /** One more than the highest id, for arrays indexed by entity. */
  readonly slots: number;
  /** The ids that `spawn` chooses from. The schema's own ranges follow. */
  readonly commonIds: IdRange;
  /** By the slot of each `defineQuery`, once it has met this world. */
  readonly queries: Matches[] = [];
  private readonly infos: readonly ComponentInfo[];
  /** No common id below this is free. */
  private searchFrom = 1;

  private readonly bitWorld = createBitWorld();
  /** bitECS has the ids up to this one. They are never removed there: the queries just hide a free id. */
  private lastBitEntity = NO_ENTITY;
  /** The masks as the queries last heard of them. */
  private readonly syncedMasks: readonly Int32Array[];
  /** The components that bitECS holds. They are the same, except that a free id keeps those of its last owner. */
  private readonly bitMasks: readonly Int32Array[];
  private readonly watched: Matches[] = [];
  /** The entities whose masks may have changed since. */
  private readonly unsynced: Int32Array;
  private unsyncedCount = 0;

  constructor(byName: Readonly<Record<string, Component>>, masks: readonly Int32Array[], commonIds: IdRange) {
    this.masks = masks;
    this.slots = masks[0].length;
    this.commonIds = commonIds;
    this.unsynced = new Int32Array(this.slots);
    this.syncedMasks = masks.map(() => new Int32Array(this.slots));
    this.bitMasks = masks.map(() => new Int32Array(this.slots));
    this.infos = Object.entries(byName).map(([name, component], index) => {
      const reserved = RESERVED_FIELDS.find((field) => field in component);
      if (reserved) throw new Error(`${name} has a field called ${reserved}, which bitECS does not allow`);
      const columns = Object.values(component).map(withoutSignedBytes);
      const mask = masks[Math.floor(index / COMPONENTS_A_MASK)];
      const bit = 1 << (index % COMPONENTS_A_MASK);
      return {
        owner: this,
        name,
        component,
        columns,
        mask,
        bit,
        slots: columns[0]?.length ?? this.slots,
        matches: undefined,
      };
    });
    for (const info of this.infos) Object.defineProperty(info.component, INFO, { value: info });
  }

  /** Gives the lowest free id these components, with every field 0. NO_ENTITY when the world is full. */
  spawn(...components: Component[]): number {
    const { end } = this.commonIds;
    while (this.searchFrom < end && this.exists(this.searchFrom)) this.searchFrom++;
    return this.searchFrom < end ? this.addAll(this.searchFrom, components) : NO_ENTITY;
  }

  /** The same, with an id from one of `world.idRanges`. */
  spawnIn({ first, end }: IdRange, ...components: Component[]): number {
    for (let eid = first; eid < end; eid++) if (!this.exists(eid)) return this.addAll(eid, components);
    return NO_ENTITY;
  }

  despawn(eid: number): void {
    for (let word = 0; word < this.masks.length; word++) {
      const mask = this.masks[word];
      while (mask[eid]) this.detach(eid, this.infoAt(word, mask[eid]));
    }
  }

  /** An entity exists for as long as it has a component. */
  exists(eid: number): boolean {
    for (let word = 0; word < this.masks.length; word++) if (this.masks[word][eid]) return true;
    return false;
  }

  has(eid: number, component: Component): boolean {
    const { mask, bit } = this.infoOf(component);
    return (mask[eid] & bit) !== 0;
  }

  /** Does nothing if the entity has the component already. */
  add(eid: number, component: Component): void {
    const { name, mask, bit, slots } = this.infoOf(component);
    if (!(eid > NO_ENTITY && eid < slots)) throw new RangeError(`${name} has no room for entity ${eid}`);
    if (mask[eid] & bit) return;
    mask[eid] |= bit;
    this.noteChange(eid);
  }

  /** Zeroes the fields too, so that they leave no trace in the hash or in the id's next owner. */
  remove(eid: number, component: Component): void {
    const info = this.infoOf(component);
    if (info.mask[eid] & info.bit) this.detach(eid, info);
  }

  /** The entities that have one component, for a view, a check or a test. A system uses `defineQuery`. */
  inIdOrder(component: Component): readonly number[] {
    const info = this.infoOf(component);
    info.matches ??= this.watch([component]);
    return this.list(info.matches);
  }

  count(): number {
    let count = 0;
    for (let eid = 1; eid < this.slots; eid++) if (this.exists(eid)) count++;
    return count;
  }

  /** How many entities have each component. */
  census(): [name: string, count: number][] {
    return this.infos.map(({ name, mask, bit }) => [
      name,
      mask.reduce((count, bits) => (bits & bit ? count + 1 : count), 0),
    ]);
  }

  /** Registers a query with bitECS. */
  watch(terms: QueryTerm[]): Matches {
    const query = registerQuery(this.bitWorld, terms);
    const matches = new Matches(query, this.slots);
    for (const eid of query.dense) if (!this.wasSynced(eid)) matches.setExists(eid, false);
    this.watched.push(matches);
    return matches;
  }

  /** The entities that match a watched query now. */
  list(matches: Matches): readonly number[] {
    if (this.unsyncedCount > 0) this.sync();
    return matches.list();
  }

  /** Brings bitECS back in step after the world's buffer was overwritten. */
  resync(): void {
    this.searchFrom = 1;
    for (let word = 0; word < this.masks.length; word++) {
      const mask = this.masks[word];
      const synced = this.syncedMasks[word];
      for (let eid = 1; eid < mask.length; eid++) if (mask[eid] !== synced[eid]) this.noteChange(eid);
    }
    this.sync();
  }

  private infoOf(component: Component): ComponentInfo {
    const info = (component as { [INFO]?: ComponentInfo } | undefined)?.[INFO];
    if (info?.owner !== this) throw new Error("That component is not in this world's schema");
    return info;
  }

  /** The component of the lowest of some bits of a mask. */
  private infoAt(word: number, bits: number): ComponentInfo {
    return this.infos[word * COMPONENTS_A_MASK + lowestBit(bits)];
  }

  private addAll(eid: number, components: readonly Component[]): number {
    for (let index = 0; index < components.length; index++) this.add(eid, components[index]);
    return eid;
  }

  private detach(eid: number, { columns, mask, bit }: ComponentInfo): void {
    for (let index = 0; index < columns.length; index++) columns[index][eid] = 0;
    mask[eid] &= ~bit;
    if (eid < this.searchFrom && !this.exists(eid)) this.searchFrom = eid;
    this.noteChange(eid);
  }

  private noteChange(eid: number): void {
    const { unsynced } = this;
    if (this.unsyncedCount > 0 && unsynced[this.unsyncedCount - 1] === eid) return;
    if (this.unsyncedCount === unsynced.length) this.sync();
    unsynced[this.unsyncedCount++] = eid;
  }

  /** Tells bitECS of all changes at once, when a query is next read. One that was undone meanwhile costs nothing. */
  private sync(): void {
    for (let index = 0; index < this.unsyncedCount; index++) this.syncEntity(this.unsynced[index]);
    this.unsyncedCount = 0;
  }

  private wasSynced(eid: number): boolean {
    for (let word = 0; word < this.masks.length; word++) if (this.syncedMasks[word][eid]) return true;
    return false;
  }

  /**
   * A despawned entity is pooled: bitECS keeps its components, and the queries hide it. The id's next owner usually
   * has most of the same ones, and each add or remove in bitECS checks every query that names the component.
   */
  private syncEntity(eid: number): void {
    const { masks, syncedMasks, watched } = this;
    const exists = this.exists(eid);
    if (exists) this.tellBitEcs(eid);
    if (exists !== this.wasSynced(eid))
      for (let index = 0; index < watched.length; index++) watched[index].setExists(eid, exists);
    for (let word = 0; word < masks.length; word++) syncedMasks[word][eid] = masks[word][eid];
  }

  private tellBitEcs(eid: number): void {
    const { bitWorld, masks, bitMasks } = this;
    while (this.lastBitEntity < eid) this.lastBitEntity = addEntity(bitWorld);
    for (let word = 0; word < masks.length; word++) {
      for (let lost = bitMasks[word][eid] & ~masks[word][eid]; lost !== 0; lost &= lost - 1)
        removeComponent(bitWorld, eid, this.infoAt(word, lost).component);
    }
    for (let word = 0; word < masks.length; word++) {
      for (let gained = masks[word][eid] & ~bitMasks[word][eid]; gained !== 0; gained &= gained - 1)
        addComponent(bitWorld, eid, this.infoAt(word, gained).component);
      bitMasks[word][eid] = masks[word][eid];
    }
  }
}
