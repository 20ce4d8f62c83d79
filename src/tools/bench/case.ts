// A benchmark case has a name and a size, and prepares a trial: the work that is timed.

import type { ModeDefinition } from '../../modes/mode-definition.ts';

/** In the order that they are shown. */
export const GROUPS = ['systems', 'grid', 'state', 'files', 'games'] as const;

export interface Trial {
  run(): void;
  /** Puts the state back, untimed, so that every batch of runs does the same work. */
  reset?(): void;
  /** With `reset`: the runs between two resets. */
  readonly runsEach?: number;
}

export interface Case {
  readonly group: (typeof GROUPS)[number];
  readonly name: string;
  readonly size: number;
  /** What `size` counts. */
  readonly unit: string;
  prepare(): Trial;
}

/** What a file in cases/ exports as `CASES`: a list, or a function that makes one from the modes. */
export type CaseSource = readonly Case[] | ((definitions: readonly ModeDefinition[]) => readonly Case[]);

const SIZES = [1000, 10_000, 100_000];

/** One case for each size. */
export function atSizes(
  group: Case['group'],
  name: string,
  unit: string,
  prepare: (size: number) => Trial,
  sizes = SIZES,
): Case[] {
  return sizes.map((size) => ({ group, name, size, unit, prepare: () => prepare(size) }));
}

export function matching(cases: readonly Case[], filter: string): Case[] {
  return cases.filter(({ name }) => name.includes(filter.trim().toLowerCase()));
}
