// Reads and writes `rules.json`, which holds the changed rules of every mode, and lists the rules that have sliders.
import * as v from 'valibot';
import type { AssetFiles } from '../assets/asset-bundle.ts';
import type { Edits } from '../assets/asset-paths.ts';
import { parseJson } from '../core/json.ts';
import { clamp } from '../core/numbers.ts';
import { type RuleChanges, ruleAt } from '../engine/rule-changes.ts';
import { rulesFor, type Setup } from '../engine/setup.ts';
import type { ModeDefinition } from '../modes/mode-definition.ts';
import type { Range } from '../modes/workshop.ts';

/** Holds the changes to each rules table, by `mode/rules`. */
export const RULES_PATH = 'rules.json';
export const RULES_FILE = v.record(
  v.string(),
  v.record(v.string(), v.union([v.boolean(), v.pipe(v.number(), v.safeInteger())])),
);

type Variant = Omit<Setup, 'seed'>;
export type RulesFile = Readonly<Record<string, RuleChanges>>;

/** One number or switch of a rules table. */
export interface Rule {
  readonly path: string;
  readonly group: string;
  /** Whether it is one of several numbers under one key. */
  readonly isPart: boolean;
  readonly note?: string;
  readonly least: number;
  readonly most: number;
  readonly defaultValue: number | boolean;
}

export const readRulesFile = (text: string): RulesFile => parseJson(RULES_PATH, text, RULES_FILE);
const ruleSetKey = ({ mode, rules }: Variant): string => `${mode}/${rules}`;

/** A file that cannot be read changes no rules. */
export function rulesFileOf(files: AssetFiles): RulesFile {
  try {
    return readRulesFile(files[RULES_PATH] ?? '{}');
  } catch {
    return {};
  }
}

/** The rules that the mode offers. A list or table of numbers gives one rule for each number. */
export function rulesOf({ mode, workshop }: ModeDefinition, variant: Variant): Rule[] {
  const table = rulesFor(mode, variant);
  return Object.entries(workshop?.sliders(table) ?? {}).flatMap(([group, ranges]) =>
    Object.entries(ranges as Record<string, Range>).flatMap(([key, [least, most, note]]) => {
      const value = ruleAt(table, key) as object | number | boolean;
      const paths = typeof value === 'object' ? Object.keys(value).map((part) => `${key}.${part}`) : [key];
      return paths.map((path, index) => {
        const defaultValue = ruleAt(table, path) as number | boolean;
        return {
          path,
          group,
          defaultValue,
          isPart: path !== key,
          note: index === 0 ? note : undefined,
          least: Math.min(least, +defaultValue),
          most: Math.max(most, +defaultValue),
        };
      });
    }),
  );
}

/** The file may come from a stranger or an older game, so only what the mode offers is taken, and within its range. */
export function ruleChangesFor(
  files: AssetFiles,
  definition: ModeDefinition,
  variant: Variant,
): RuleChanges | undefined {
  const ruleSet = rulesFileOf(files)[ruleSetKey(variant)] ?? {};
  const changes = rulesOf(definition, variant).flatMap(({ path, least, most, defaultValue }) => {
    if (typeof ruleSet[path] !== typeof defaultValue) return [];
    const value =
      typeof defaultValue === 'boolean' ? ruleSet[path] : clamp(Number(ruleSet[path]), least, most);
    return value === defaultValue ? [] : [[path, value]];
  });
  return changes.length > 0 ? Object.fromEntries(changes) : undefined;
}

/** Leaves out rules that are undefined, and rule sets that are then empty. With nothing left, there is no file. */
export function formatRulesFile(file: Readonly<Record<string, Partial<RuleChanges>>>): string | undefined {
  const ruleSets = Object.entries(file).filter(([, rules]) =>
    Object.values(rules).some((value) => value !== undefined),
  );
  return ruleSets.length > 0 ? `${JSON.stringify(Object.fromEntries(ruleSets), undefined, 2)}\n` : undefined;
}

/** A rule that is set to undefined goes back to its default. */
export function withRules(files: AssetFiles, variant: Variant, changes: Partial<RuleChanges>): Edits {
  const file = rulesFileOf(files);
  const key = ruleSetKey(variant);
  return { [RULES_PATH]: formatRulesFile({ ...file, [key]: { ...file[key], ...changes } }) };
}
