// Three-way merges, as in version control: `ours` and `theirs` both began as `base`. Rules merge one rule at a
// time, the effect stack one effect, a table one row, text one message, and all else one asset. Where both changed
// the same thing, ours wins, and the caller is told so that it can back up theirs.
import { type AssetFiles, STACK_PATH } from '../../../assets/asset-bundle.ts';
import { assetsIn, pathsOf, pickAsset } from '../../../assets/asset-paths.ts';
import type { Change, Changes } from '../../../assets/changes.ts';
import { MOST_EFFECTS, readStack } from '../../../assets/effect-stack.ts';
import { languageOfPath } from '../../../packs/layout.ts';
import { formatRulesFile, RULES_PATH, readRulesFile } from '../../../packs/rules-file.ts';
import { formatRows, schemaUrlIn, writtenRows } from '../content/table-file.ts';
import { areEqual } from '../form/editor.ts';
import { formatStack } from '../shaders/effects.ts';
import { isWellFormed, readMessages, withMessages } from '../text/message-file.ts';

const TABLE_PATH = /^content\/.*\.json$/;

type Versions<Value> = readonly [base: Value, ours: Value, theirs: Value];

interface MergedFile {
  readonly content: string | undefined;
  readonly hasConflict: boolean;
}

function mergeRules(texts: Versions<string | undefined>): MergedFile {
  const [base, ours, theirs] = texts.map((text) => readRulesFile(text ?? '{}'));
  let hasConflict = false;
  const ruleSets = Object.keys({ ...theirs, ...ours }).map((ruleSet) => {
    const rules = Object.keys({ ...theirs[ruleSet], ...ours[ruleSet] }).map((rule) => {
      const [was, our, their] = [base, ours, theirs].map((file) => file[ruleSet]?.[rule]);
      hasConflict ||= our !== was && their !== was && our !== their;
      return [rule, our === was ? their : our];
    });
    return [ruleSet, Object.fromEntries(rules)];
  });
  return { content: formatRulesFile(Object.fromEntries(ruleSets)), hasConflict };
}

function mergeStacks(texts: Versions<string | undefined>): MergedFile {
  const [base, ours, theirs] = texts.map((text) => readStack({ [STACK_PATH]: text ?? '' }));
  const isOn = (name: string): boolean =>
    !base.includes(name) || (ours.includes(name) && theirs.includes(name));
  const orderOf = (stack: string[]): string =>
    stack.filter((name) => base.includes(name) && isOn(name)).join();
  const [was, our, their] = [base, ours, theirs].map(orderOf);
  const names = [...new Set(our === was ? [...theirs, ...ours] : [...ours, ...theirs])].filter(isOn);
  return {
    content: formatStack(names),
    hasConflict: names.length > MOST_EFFECTS || (our !== was && their !== was && our !== their),
  };
}

/** A part that only we have goes after the one that it follows in ours. */
function mergeParts<Part>([base, ours, theirs]: Versions<ReadonlyMap<string, Part>>): {
  parts: Map<string, Part>;
  hasConflict: boolean;
} {
  const names = [...theirs.keys()];
  let place = 0;
  for (const name of ours.keys()) {
    if (theirs.has(name)) place = names.indexOf(name) + 1;
    else names.splice(place++, 0, name);
  }
  const parts = new Map<string, Part>();
  let hasConflict = false;
  for (const name of names) {
    const [was, our, their] = [base, ours, theirs].map((version) => version.get(name));
    const part = areEqual(our, was) ? their : our;
    hasConflict ||= !areEqual(their, was) && !areEqual(their, part);
    if (part !== undefined) parts.set(name, part);
  }
  return { parts, hasConflict };
}

const mapVersions = <From, To>(
  [base, ours, theirs]: Versions<From>,
  read: (version: From) => To,
): Versions<To> => [read(base), read(ours), read(theirs)];

function mergeTables(path: string, texts: Versions<string | undefined>): MergedFile {
  const byName = (text = '[]') =>
    new Map(writtenRows(path, text).map((row) => [row.name.toLowerCase(), row]));
  const { parts, hasConflict } = mergeParts(mapVersions(texts, byName));
  return {
    content: formatRows([...parts.values()], schemaUrlIn(texts[1]) ?? schemaUrlIn(texts[2])),
    hasConflict,
  };
}

/** Their comments are kept. */
function mergeMessages(texts: Versions<string | undefined>): MergedFile | undefined {
  if (!texts.every((text) => isWellFormed(text ?? ''))) return undefined;
  const versions = mapVersions(texts, readMessages);
  const { parts, hasConflict } = mergeParts(versions);
  const theirs = versions[2];
  const changed = [...theirs.keys(), ...parts.keys()].filter((key) => parts.get(key) !== theirs.get(key));
  return {
    content: withMessages(texts[2], Object.fromEntries(changed.map((key) => [key, parts.get(key)]))),
    hasConflict,
  };
}

/** Whether a file is a table's rows or a language's messages. */
export const hasNamedParts = (path: string): boolean =>
  TABLE_PATH.test(path) || languageOfPath(path) !== undefined;

/** Undefined for a file that cannot be merged in parts. */
export function mergeFile(path: string, texts: Versions<string | undefined>): MergedFile | undefined {
  try {
    if (path === RULES_PATH) return mergeRules(texts);
    if (TABLE_PATH.test(path)) return mergeTables(path, texts);
    if (languageOfPath(path)) return mergeMessages(texts);
    return path === STACK_PATH ? mergeStacks(texts) : undefined;
  } catch {
    // A version that cannot be read has no parts.
    return undefined;
  }
}

export const haveSameContent = (asset: string, a: Changes, b: Changes): boolean =>
  pathsOf(asset).every((path) => a[path]?.content === b[path]?.content);

const areSame = (asset: string, a: Changes, b: Changes): boolean =>
  haveSameContent(asset, a, b) && pathsOf(asset).every((path) => a[path]?.base === b[path]?.base);

/** `overruled` lists the assets of which some change of theirs is not in the result. */
export function mergeChanges(
  [base, ours, theirs]: Versions<Changes>,
  served: AssetFiles,
): { changes: Changes; overruled: string[] } {
  const changes: Record<string, Change> = {};
  const overruled: string[] = [];
  for (const asset of assetsIn(ours, theirs)) {
    if (areSame(asset, ours, base)) Object.assign(changes, pickAsset(theirs, asset));
    else if (haveSameContent(asset, theirs, base) || haveSameContent(asset, theirs, ours))
      Object.assign(changes, pickAsset(ours, asset));
    else {
      const textIn = (version: Changes): string | undefined => version[asset]?.content ?? served[asset];
      const merged = mergeFile(asset, [textIn(base), textIn(ours), textIn(theirs)]);
      if (!merged) Object.assign(changes, pickAsset(ours, asset));
      else if (merged.content !== undefined)
        changes[asset] = { ...(ours[asset] ?? theirs[asset]), content: merged.content };
      if ((!merged || merged.hasConflict) && asset in theirs) overruled.push(asset);
    }
  }
  return { changes, overruled };
}
