// What each tab of the inspector lists.

import { describeQueries } from '../../ecs/describe-queries.ts';
import { NO_ENTITY } from '../../ecs/entities.ts';
import { systemNames } from '../../ecs/schedule.ts';
import type { Rules } from '../../engine/mode.ts';
import { NO_CELL } from '../../grid/grid.ts';
import type { Profiler } from '../../shell/game/profiler.ts';
import type { Session } from '../../shell/game/session.ts';
import { componentsOf, type Group, type WorldDescriber } from './describe-world.ts';
import { systemRows } from './frame-figures.ts';
import type { GameControl } from './game-control.ts';
import type { Picked, Picker } from './picking.ts';
import type { Row } from './row-list.ts';

const MOST_LISTED = 50;

/** The game that is being inspected, and what has been chosen in it. */
export interface Subject {
  readonly session: Session;
  /** Unknown in an online match. */
  readonly rules: Rules | undefined;
  readonly describer: WorldDescriber;
  readonly picker: Picker;
  picked: Picked | undefined;
  /** The query or component whose entities are listed. */
  opened: string;
}

export interface TabContext {
  readonly subject: Subject;
  readonly profiler: Profiler;
  readonly control: GameControl;
  /** Does something that costs the game its record, after asking. */
  act(action: () => void): void;
  pick(picked: Picked): void;
}

interface Contents {
  readonly rows: readonly Row[];
  /** To be marked in the game. */
  readonly entities?: readonly number[];
}

export interface Tab {
  readonly title: string;
  readonly help: string;
  /** It shows what a player may not know. */
  readonly isSecret?: boolean;
  contents(context: TabContext): Contents;
}

function systems({ subject: { session, rules }, profiler, control, act }: TabContext): Contents {
  if (!rules)
    return {
      rows: systemRows(
        profiler,
        profiler.reading.systems.map(({ name }) => name),
      ),
    };
  const names = systemNames(session.definition.mode.schedule(rules));
  const rows = systemRows(profiler, names).map((row, index): Row => {
    if (control.isOver) return row;
    const isOn = !control.isOff(names[index]);
    const onPress = (): void => act(() => control.switchSystem(names[index], !isOn));
    return isOn
      ? { ...row, isOn, onPress }
      : { label: row.label, value: 'off', look: 'faded', isOn, onPress };
  });
  return { rows };
}

/** A row with the count of each set of entities. The one that is opened lists them too. */
function countRows(context: TabContext, sets: readonly (readonly [string, readonly number[]])[]): Contents {
  const { subject, control, act, pick } = context;
  if (sets.length === 0)
    return { rows: [{ label: 'None: this world has only cells and state.', look: 'faded' }] };
  const rows = sets.flatMap(([label, entities]): Row[] => {
    const isOpen = label === subject.opened;
    const toggle = (): void => act(() => (subject.opened = isOpen ? '' : label));
    const look = isOpen ? 'chosen' : entities.length === 0 ? 'faded' : undefined;
    const listed = (isOpen ? entities.slice(0, MOST_LISTED) : []).map(
      (entity): Row => ({
        label: `${entity}: ${subject.describer.nameOf(entity)}`,
        look: 'inner',
        onPress: () => pick({ entity, cell: NO_CELL }),
      }),
    );
    if (isOpen && entities.length > MOST_LISTED)
      listed.push({ label: `and ${entities.length - MOST_LISTED} more`, look: 'inner' });
    return [
      { label, value: String(entities.length), look, onPress: control.isLocal ? toggle : undefined },
      ...listed,
    ];
  });
  return { rows, entities: sets.find(([label]) => label === subject.opened)?.[1] };
}

function queries(context: TabContext): Contents {
  const described = describeQueries(context.subject.session.world);
  return countRows(
    context,
    described.map(({ terms, entities }) => [terms, entities]),
  );
}

function components(context: TabContext): Contents {
  const { world } = context.subject.session;
  // `inIdOrder` would register a query for each, and so slow the systems that are being timed.
  const ids = Array.from({ length: world.entities.slots }, (_, eid) => eid).filter((eid) =>
    world.entities.exists(eid),
  );
  return countRows(
    context,
    Object.entries(componentsOf(world)).map(([name, component]) => [
      name,
      ids.filter((eid) => world.entities.has(eid, component)),
    ]),
  );
}

function groupRows({ title, fields }: Group): Row[] {
  return [
    { label: title, value: fields.length === 0 ? 'tag' : '', look: 'heading' },
    ...fields.map(([label, value]): Row => ({ label, value, look: 'inner' })),
  ];
}

function pickedThing({ subject: { picked, describer, picker } }: TabContext): Contents {
  if (!picked) return { rows: [] };
  const { entity } = picked;
  const cell = entity === NO_ENTITY ? picked.cell : picker.cellOf(entity);
  const cellRows = cell === NO_CELL ? [] : groupRows(describer.cell(cell));
  if (entity === NO_ENTITY)
    return {
      rows: cell === NO_CELL ? [{ label: 'That click was outside the map.', look: 'faded' }] : cellRows,
    };
  const groups = describer.entity(entity);
  const title: Row = {
    label: `Entity ${entity}`,
    value: groups.length > 0 ? '' : 'despawned',
    look: 'chosen',
  };
  return { rows: [title, ...groups.flatMap(groupRows), ...cellRows] };
}

export const PICKED_TAB: Tab = {
  title: 'Picked',
  help: 'With Pick on, click an entity or a cell. Click again for another entity in the same place.',
  isSecret: true,
  contents: pickedThing,
};

export const TABS: readonly Tab[] = [
  {
    title: 'Systems',
    help: 'One tick, in order. Untick a system to see the game without it.',
    contents: systems,
  },
  { title: 'Queries', help: 'How many entities match each query. Click one to see them.', contents: queries },
  {
    title: 'Components',
    help: 'How many entities have each component. Click one to see them.',
    contents: components,
  },
  PICKED_TAB,
  {
    title: 'State',
    help: 'What the world has one of.',
    isSecret: true,
    contents: ({ subject }) => ({ rows: groupRows(subject.describer.state()).slice(1) }),
  },
];
