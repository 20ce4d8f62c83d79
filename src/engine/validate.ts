import { InputError } from '../core/input-error.ts';
import type { Component } from '../ecs/entities.ts';
import { settleWorld } from '../ecs/snapshot.ts';
import type { AnyWorld } from '../ecs/world.ts';
import {
  between,
  columnsOf,
  ENTITIES,
  type Limits,
  type Meanings,
  type NamedColumn,
  type Names,
} from './columns.ts';
import type { Mode } from './mode.ts';

/** Far from where a count of ticks would wrap round. */
const LAST_TICK = 2 ** 30 - 1;

/** The mode's, with those of the engine's own columns. */
export function meaningsOf(mode: Mode, world: AnyWorld): Meanings {
  return {
    'state.tick': between(0, LAST_TICK),
    [ENTITIES]: { names: Object.keys(world.schema.components ?? {}), packing: 'bits' },
    ...mode.meanings(world),
  };
}

function testFor(meaning: Names | Limits): (value: number) => boolean {
  if (!('names' in meaning)) return (value) => value >= meaning.least && value <= meaning.most;
  const rows = meaning.names.length;
  if (meaning.packing === 'bits') return (value) => rows >= 32 || value >>> rows === 0;
  if (meaning.packing === 'bytes')
    return (value) => [0, 8, 16, 24].every((shift) => ((value >> shift) & 0xff) < rows);
  return (value) => value >= 0 && value < rows;
}

function checkColumn(
  world: AnyWorld,
  { name, values, componentBit }: NamedColumn,
  meaning: Names | Limits,
): void {
  const isAllowed = testFor(meaning);
  const { masks } = world.entities;
  for (let index = 0; index < values.length; index++) {
    const value = values[index];
    if (isAllowed(value)) continue;
    // An entity that lacks the component has 0 in each of its fields.
    if (value === 0 && componentBit !== 0 && (masks[index] & componentBit) === 0) continue;
    const place = values.length > 1 ? `${name}[${index}]` : name;
    const fault = 'names' in meaning ? 'names nothing' : `is outside ${meaning.least} to ${meaning.most}`;
    throw new InputError(`${place} is ${value}, which ${fault}`);
  }
}

/** Makes a world whose columns came from a file ready to step, or throws an InputError that says why it is not. */
export function validateWorld(mode: Mode, world: AnyWorld): void {
  const meanings = meaningsOf(mode, world);
  for (const column of columnsOf(world))
    if (meanings[column.name]) checkColumn(world, column, meanings[column.name]);
  if (world.entities.masks[0] !== 0) throw new InputError('entity 0, which stands for none, has components');
  settleWorld(world);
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
