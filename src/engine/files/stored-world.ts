// A world from a file of another layout, taken apart into named columns so that a migration can rearrange it.
// Its entities already have today's ids. `translate.ts` then copies it, by name, into a real world.

import { ByteReader } from '../../core/bytes.ts';
import { InputError } from '../../core/input-error.ts';
import type { IdRange } from '../../ecs/entities.ts';
import type { AnyWorld } from '../../ecs/world.ts';
import { isMaskName } from '../columns/columns.ts';
import type { RowNames } from '../columns/constraints.ts';
import { decodeColumn, type EncodedWorld } from '../columns/encoding.ts';
import type { ColumnHeader, Header } from './header.ts';

/** Without `names`, a column that holds rows counts them as today's tables do. */
export interface StoredColumn extends Partial<RowNames> {
  readonly values: Int32Array;
}

/** The part of a column's name before the dot: `state`, `cells` or a component. */
const sectionOf = (column: string): string => column.split('.')[0];

export class StoredWorld {
  /** By name. The masks are not among them: see `members`. */
  readonly columns = new Map<string, StoredColumn>();
  /** By component: the entities that have it. */
  readonly members = new Map<string, Set<number>>();
  private readonly header: Header;
  private readonly today: AnyWorld;

  /** `today` is a world that the file's rules make now. Only its sizes are read. */
  constructor(encoded: EncodedWorld, header: Header, today: AnyWorld) {
    this.header = header;
    this.today = today;
    const reader = new ByteReader(encoded);
    const decoded = header.columns.map(({ length }) => {
      const values = new Int32Array(length);
      decodeColumn(reader, values);
      return values;
    });
    reader.expectEnd();
    for (const [index, column] of header.columns.entries())
      if (isMaskName(column.name)) this.readMask(column, decoded[index]);
    for (const [index, column] of header.columns.entries())
      if (!isMaskName(column.name)) this.readColumn(column, decoded[index]);
  }

  /** Of the map, in cells. */
  get width(): number {
    return this.today.width;
  }

  /** The values of a column, to read or write: by entity, by cell, or at 0 for the state. */
  column(name: string): Int32Array {
    return this.find(name).values;
  }

  /** The value of a state field, named in full: `state.purse`. */
  value(name: string): number {
    return this.column(name)[0];
  }

  /** For a column that holds rows: the name of the row at an index. */
  rowName(name: string, index = 0): string | undefined {
    const { names, values } = this.find(name);
    return names?.[values[index]];
  }

  /** A column that the file lacks, all zeros. If it is there already, that one. */
  addColumn(name: string, rows?: Partial<RowNames>): Int32Array {
    const { width, height, entities } = this.today;
    const length = { state: 1, cells: width * height }[sectionOf(name)] ?? entities.slots;
    if (!this.columns.has(name))
      this.columns.set(name, { values: new Int32Array(length), names: rows?.names, packing: rows?.packing });
    return this.column(name);
  }

  /** In ascending order. */
  entitiesWith(component: string): number[] {
    return [...(this.members.get(component) ?? [])].sort((a, b) => a - b);
  }

  has(eid: number, component: string): boolean {
    return this.members.get(component)?.has(eid) ?? false;
  }

  /** Gives an entity a component or a tag, and sets any of its fields. */
  add(eid: number, component: string, fields: Readonly<Record<string, number>> = {}): void {
    this.members.set(component, (this.members.get(component) ?? new Set<number>()).add(eid));
    for (const [field, value] of Object.entries(fields)) this.addColumn(`${component}.${field}`)[eid] = value;
  }

  /** Its fields will load as zeros. */
  remove(eid: number, component: string): void {
    this.members.get(component)?.delete(eid);
  }

  /** The lowest id without components in one of today's `idRanges`. `add` makes an entity of it. */
  freeIdIn(rangeName: string): number {
    const { first, end } = this.rangeOfToday(rangeName);
    const members = [...this.members.values()];
    for (let eid = first; eid < end; eid++) if (!members.some((ids) => ids.has(eid))) return eid;
    throw new InputError(`there is no room for more ${rangeName}`);
  }

  /** If the new name is in another component, those who have the old component get that one too. */
  renameColumn(from: string, to: string): void {
    const column = this.find(from);
    this.columns.delete(from);
    this.columns.set(to, column);
    for (const eid of this.entitiesWith(sectionOf(from))) this.add(eid, sectionOf(to));
  }

  renameComponent(from: string, to: string): void {
    for (const name of [...this.columns.keys()])
      if (sectionOf(name) === from) this.renameColumn(name, to + name.slice(from.length));
    for (const eid of this.entitiesWith(from)) this.add(eid, to);
    this.members.delete(from);
  }

  renameRow(name: string, from: string, to: string): void {
    const column = this.find(name);
    this.columns.set(name, { ...column, names: column.names?.map((row) => (row === from ? to : row)) });
  }

  /** Tags the entities for which a component's field is not 0. */
  flagToTag(name: string, tag: string): void {
    const flags = this.column(name);
    for (const eid of this.entitiesWith(sectionOf(name))) if (flags[eid] !== 0) this.add(eid, tag);
  }

  /** Copies a state field, with its rows' names, into one entity's component: `state.purse` to `Inventory.purse`. */
  stateToField(from: string, to: string, eid: number): void {
    this.add(eid, sectionOf(to));
    this.addColumn(to, this.find(from))[eid] = this.value(from);
  }

  private find(name: string): StoredColumn {
    const column = this.columns.get(name);
    if (!column) throw new InputError(`it has no column ${name}`);
    return column;
  }

  private rangeOfToday(name: string): IdRange {
    const range: IdRange | undefined = Object.getOwnPropertyDescriptor(this.today.idRanges, name)?.value;
    if (!range) throw new InputError(`this Deepfuse has no ids for ${name}`);
    return range;
  }

  /** A common id stays as it is. One from a range keeps its place in the range, wherever that now begins. */
  private idOfToday(eid: number): number {
    const stored = Object.entries(this.header.idRanges ?? {}).find(
      ([, ids]) => eid >= ids.first && eid < ids.end,
    );
    const range = stored ? this.rangeOfToday(stored[0]) : this.today.entities.commonIds;
    const id = stored ? range.first + eid - stored[1].first : eid;
    if (id >= range.end)
      throw new InputError(`entity ${eid} is past the ${range.end - range.first} that there is room for`);
    return id;
  }

  private readMask({ name, names = [] }: ColumnHeader, masks: Int32Array): void {
    for (const component of names) this.members.set(component, new Set());
    for (const [eid, mask] of masks.entries()) {
      for (let bit = 0; bit < 32 && mask >>> bit !== 0; bit++) {
        if (((mask >>> bit) & 1) === 0) continue;
        if (bit >= names.length) throw new InputError(`${name}[${eid}] is ${mask}, which names nothing`);
        this.add(this.idOfToday(eid), names[bit]);
      }
    }
  }

  private readColumn({ name, names, packing, isEntity }: ColumnHeader, stored: Int32Array): void {
    const values = isEntity ? stored.map((eid) => this.idOfToday(eid)) : stored;
    if (!this.members.has(sectionOf(name))) {
      this.columns.set(name, { values, names, packing });
      return;
    }
    const byEntity = this.addColumn(name, { names, packing });
    for (let eid = 0; eid < values.length; eid++)
      if (values[eid] !== 0) byEntity[this.idOfToday(eid)] = values[eid];
  }
}
