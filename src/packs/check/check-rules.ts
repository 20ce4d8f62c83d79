import { printable, quote } from '../../core/input-error.ts';
import { DIFFICULTIES } from '../../engine/mode.ts';
import type { ModeDefinition } from '../../modes/mode-definition.ts';
import type { UnpackedPack } from '../pack-file.ts';
import { RULES_PATH, type Rule, readRulesFile, rulesOf } from '../rules-file.ts';
import type { Findings } from './findings.ts';

/** `rules` are those of one name, at each difficulty. Undefined if the value suits one of them. */
function faultOf(value: number | boolean, rules: readonly Rule[]): string | undefined {
  if (rules.length === 0) return "there is no such rule; the workshop's Rules tab lists them";
  if (typeof rules[0].defaultValue === 'boolean')
    return typeof value === 'boolean' ? undefined : `it is ${value}, and must be true or false`;
  const [least, most] = [
    Math.min(...rules.map(({ least }) => least)),
    Math.max(...rules.map(({ most }) => most)),
  ];
  const fits = typeof value === 'number' && value >= least && value <= most;
  return fits ? undefined : `it is ${value}, and must be from ${least} to ${most}`;
}

export function checkRules(
  pack: UnpackedPack,
  definitions: readonly ModeDefinition[],
  findings: Findings,
): void {
  const file = findings.damage.attempt(() => readRulesFile(pack.files[RULES_PATH] ?? '{}')) ?? {};
  const ruleSets = new Map(
    definitions.flatMap((definition) =>
      Object.keys(definition.mode.rules).map((rules) => [
        `${definition.mode.id}/${rules}`,
        { definition, rules },
      ]),
    ),
  );
  // Version 1 passed over a rule that it did not know, and held a value to its range.
  const note = (...parts: string[]): unknown =>
    pack.version === 1
      ? findings.warnings.push(printable([RULES_PATH, ...parts].join(': ')))
      : findings.faults.add(RULES_PATH, ...parts);
  for (const [key, changes] of Object.entries(file)) {
    const ruleSet = ruleSets.get(key);
    if (!ruleSet) {
      note(quote(key), `there are no such rules; choose from ${[...ruleSets.keys()].join(', ')}`);
      continue;
    }
    const { definition, rules } = ruleSet;
    const known = DIFFICULTIES.flatMap((difficulty) =>
      rulesOf(definition, { mode: definition.mode.id, rules, difficulty }),
    );
    for (const [path, value] of Object.entries(changes)) {
      const cause = faultOf(
        value,
        known.filter((rule) => rule.path === path),
      );
      if (cause) note(key, quote(path), cause);
    }
  }
}
