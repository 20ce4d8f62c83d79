// Reads an entity, a cell or the state of any mode's world as rows of text. It knows the columns by their names in
// files, and the mode's constraints tell it which of them hold rows of a table.

import type { Component } from '../../ecs/entities.ts';
import type { AnyWorld } from '../../ecs/world.ts';
import { columnsOf } from '../../engine/columns/columns.ts';
import type { Constraint } from '../../engine/columns/constraints.ts';
import type { Mode } from '../../engine/mode.ts';

export interface Group {
  readonly title: string;
  /** None for a tag. */
  readonly fields: readonly (readonly [name: string, value: string])[];
}

export function componentsOf(world: AnyWorld): Readonly<Record<string, Component>> {
  return (world as AnyWorld & { components: Record<string, Component> }).components;
}

/** A number, after the name of its row if it has one. */
export function formatValue(value: number, constraint: Constraint | undefined): string {
  if (!constraint) return String(value);
  if (!('names' in constraint)) return constraint.isEntity && value > 0 ? `entity ${value}` : String(value);
  const { names, packing } = constraint;
  const rows =
    packing === 'bits'
      ? names.filter((_, bit) => (value >>> bit) & 1)
      : (packing ? [0, 8, 16, 24].map((shift) => (value >>> shift) & 255) : [value]).flatMap(
          (row) => names[row] ?? [],
        );
  return rows.length > 0 ? `${rows.join(', ')} (${value})` : String(value);
}

export class WorldDescriber {
  readonly world: AnyWorld;
  private readonly constraints: Readonly<Record<string, Constraint | undefined>>;

  constructor(mode: Mode, world: AnyWorld) {
    this.world = world;
    this.constraints = mode.columnConstraints(world);
  }

  /** A group for each of its components, and none if the id is free. */
  entity(eid: number): Group[] {
    return this.componentNames(eid).map((name) => this.group(name, name, eid));
  }

  /** Enough to tell it from others: its kind if it has one, or else its components. */
  nameOf(eid: number): string {
    const names = this.componentNames(eid);
    for (const name of names) {
      const kinds = this.constraints[`${name}.kind`];
      if (kinds && 'names' in kinds)
        return `${name} ${kinds.names[componentsOf(this.world)[name].kind[eid]]}`;
    }
    return names.filter((name) => name !== 'Position').join(', ');
  }

  cell(cell: number): Group {
    const { width } = this.world;
    return this.group(`Cell ${cell}, at ${cell % width}, ${Math.floor(cell / width)}`, 'cells', cell);
  }

  state(): Group {
    return this.group('State', 'state', 0);
  }

  private componentNames(eid: number): string[] {
    const { world } = this;
    return Object.entries(componentsOf(world)).flatMap(([name, component]) =>
      world.entities.has(eid, component) ? name : [],
    );
  }

  private group(title: string, section: string, index: number): Group {
    const fields = columnsOf(this.world)
      .filter(({ name }) => name.startsWith(`${section}.`))
      .map(
        ({ name, values }) =>
          [name.slice(section.length + 1), formatValue(values[index], this.constraints[name])] as const,
      );
    return { title, fields };
  }
}
