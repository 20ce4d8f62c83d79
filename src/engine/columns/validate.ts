// A file may hold anything, and the systems trust their world. So every loaded world is checked first: each column
// against its constraint, and then the whole by the mode's `findFault`.

import { InputError } from '../../core/input-error.ts';
import { type Component, NO_ENTITY } from '../../ecs/entities.ts';
import { resyncWorld } from '../../ecs/snapshot.ts';
import type { AnyWorld } from '../../ecs/world.ts';
import type { Mode } from '../mode.ts';
import { columnsOf, type NamedColumn } from './columns.ts';
import { between, type Constraint, mostRows } from './constraints.ts';

/** Far from where a count of ticks would wrap round. */
const LAST_TICK = 2 ** 30 - 1;

/** By column: the mode's constraints, and the engine's own. Throws if a table has outgrown its column. */
export function constraintsOf(mode: Mode, world: AnyWorld): ReadonlyMap<string, Constraint> {
  const listed: Partial<Record<string, Constraint>> = {
    'state.tick': between(0, LAST_TICK),
    ...mode.columnConstraints(world),
  };
  const constraints = new Map<string, Constraint>();
  for (const { name, values, componentNames } of columnsOf(world)) {
    const constraint: Constraint | undefined = componentNames
      ? { names: componentNames, packing: 'bits' }
      : listed[name];
    if (!constraint) continue;
    if ('names' in constraint && constraint.names.length > mostRows(constraint, values.BYTES_PER_ELEMENT))
      throw new RangeError(`${name} is too narrow for a table of ${constraint.names.length} rows`);
    constraints.set(name, constraint);
  }
  return constraints;
}

function testFor(constraint: Constraint): (value: number) => boolean {
  if (!('names' in constraint)) return (value) => value >= constraint.least && value <= constraint.most;
  const rows = constraint.names.length;
  if (constraint.packing === 'bits') return (value) => rows >= 32 || value >>> rows === 0;
  if (constraint.packing === 'bytes')
    return (value) => [0, 8, 16, 24].every((shift) => ((value >> shift) & 0xff) < rows);
  return (value) => value >= 0 && value < rows;
}

function checkColumn({ name, values, membership }: NamedColumn, constraint: Constraint): void {
  const isAllowed = testFor(constraint);
  for (let index = 0; index < values.length; index++) {
    const value = values[index];
    // An entity that lacks the component has 0 in each of its fields.
    if (value === 0 && membership && (membership.mask[index] & membership.bit) === 0) continue;
    if (isAllowed(value)) continue;
    const place = values.length > 1 ? `${name}[${index}]` : name;
    const fault =
      'names' in constraint ? 'names nothing' : `is outside ${constraint.least} to ${constraint.most}`;
    throw new InputError(`${place} is ${value}, which ${fault}`);
  }
}

/** The columns of a player's component end before the other ids begin. */
function checkOnlyPlayersHave({ name, values, membership }: NamedColumn): void {
  if (!membership) return;
  for (let eid = values.length; eid < membership.mask.length; eid++)
    if (membership.mask[eid] & membership.bit)
      throw new InputError(`entity ${eid} has ${name}, but is no player`);
}

/** Makes a world whose columns came from a file ready to step, or throws an InputError that says why it is not. */
export function validateWorld(mode: Mode, world: AnyWorld): void {
  const constraints = constraintsOf(mode, world);
  for (const column of columnsOf(world)) {
    const constraint = constraints.get(column.name);
    if (constraint) checkColumn(column, constraint);
    checkOnlyPlayersHave(column);
  }
  if (world.entities.exists(NO_ENTITY))
    throw new InputError('entity 0, which stands for none, has components');
  resyncWorld(world);
  const fault = mode.findFault?.(world);
  if (fault) throw new InputError(fault);
}

/** `needs` gives, for a component, the others that any entity with it must have. */
export function findMissingComponent<Name extends string>(
  { entities, components }: AnyWorld & { readonly components: Readonly<Record<Name, Component>> },
  needs: Partial<Record<NoInfer<Name>, readonly NoInfer<Name>[]>>,
): string | undefined {
  for (const name of Object.keys(needs) as Name[]) {
    for (const eid of entities.inIdOrder(components[name])) {
      const missing = needs[name]?.find((other) => !entities.has(eid, components[other]));
      if (missing) return `entity ${eid} has ${name} but no ${missing}`;
    }
  }
  return undefined;
}

/** Finds an entity that has more than one of these components. */
export function findDoubleRole<Name extends string>(
  { entities, components }: AnyWorld & { readonly components: Readonly<Record<Name, Component>> },
  roles: readonly NoInfer<Name>[],
): string | undefined {
  for (const role of roles) {
    for (const eid of entities.inIdOrder(components[role])) {
      const other = roles.find((name) => name !== role && entities.has(eid, components[name]));
      if (other) return `entity ${eid} has both ${role} and ${other}`;
    }
  }
  return undefined;
}
