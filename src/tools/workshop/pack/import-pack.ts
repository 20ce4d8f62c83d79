// Adds a pack to a person's own changes. What only one of them has changed is simply kept. Where both have changed
// the same thing, the person chooses, and the version that is not used is backed up.
import { type AssetFiles, STACK_PATH } from '../../../assets/asset-bundle.ts';
import { assetsIn, pathsOf, pickAsset } from '../../../assets/asset-paths.ts';
import { MOST_EFFECTS } from '../../../assets/effect-stack.ts';
import { isLevelPath } from '../../../packs/layout.ts';
import { RULES_PATH, rulesFileOf } from '../../../packs/rules-file.ts';
import type { ChangeSet, NewBackup, Step } from '../changes/change-set.ts';
import { hasNamedParts, mergeFile } from '../changes/merge.ts';
import { nameOfLevel } from '../levels/level-files.ts';
import { spareLevelPath, withCampaignsAligned, withLevelMoved } from '../levels/pack-import.ts';
import { effectName, effectPath, formatStack, freeEffectName, stackOf } from '../shaders/effects.ts';
import { recordingPath, recordingsIn } from '../sounds/sound-files.ts';
import type { Ask, Choice } from '../widgets/choice-dialog.ts';

type Resolution = 'both' | 'pack' | 'mine';

const USE_ONE = { pack: "Use the pack's, and back up mine", mine: "Use mine, and back up the pack's" };

/** In words, each rule that both have set, to different values. */
function clashingRules(mine: AssetFiles, pack: AssetFiles): string[] {
  const myRules = rulesFileOf(mine);
  return Object.entries(rulesFileOf(pack)).flatMap(([ruleSet, rules]) =>
    Object.entries(rules).flatMap(([rule, value]) => {
      const myValue = myRules[ruleSet]?.[rule] ?? value;
      return myValue === value ? [] : [`${ruleSet} ${rule}: yours is ${myValue}, the pack's ${value}.`];
    }),
  );
}

/** A name beside the person's own effect. One that already holds this source is used again. */
function spareEffectName(mine: AssetFiles, pack: AssetFiles, path: string): string {
  const taken = Object.entries({ ...pack, ...mine }).filter(
    ([other]) => other in pack || mine[other] !== pack[path],
  );
  return freeEffectName(Object.fromEntries(taken), effectName(path) ?? '');
}

/** Undefined if the pack's version of the asset would replace nothing of the person's own. */
function conflictOver(asset: string, changeSet: ChangeSet, pack: AssetFiles): Choice<Resolution> | undefined {
  const mine = changeSet.files;
  if (!(asset in changeSet.changes) || pathsOf(asset).every((path) => mine[path] === pack[path]))
    return undefined;
  if (asset === RULES_PATH) {
    const clashes = clashingRules(mine, pack);
    const detail = [...clashes, 'All other rules of both are kept.'].join('\n');
    return clashes.length > 0 ? { subject: asset, detail, options: USE_ONE } : undefined;
  }
  const merged = hasNamedParts(asset) && mergeFile(asset, [undefined, pack[asset], mine[asset]]);
  if (merged) {
    const detail = 'Some rows or messages differ. All others of both are kept.';
    return merged.hasConflict ? { subject: asset, detail, options: USE_ONE } : undefined;
  }
  if (asset === STACK_PATH) {
    const [myStack, packStack] = [stackOf(mine), stackOf(pack)];
    if (myStack.join() === packStack.join()) return undefined;
    const detail = `You run: ${myStack.join(', ') || 'none'}.\nThe pack runs: ${packStack.join(', ') || 'none'}.`;
    const both = new Set([...myStack, ...packStack]).size <= MOST_EFFECTS && { both: 'Run both, mine first' };
    return { subject: asset, detail, options: { ...both, ...USE_ONE } };
  }
  const spareName = isLevelPath(asset)
    ? nameOfLevel(spareLevelPath(mine, pack, asset))
    : effectName(asset) && spareEffectName(mine, pack, asset);
  const both = spareName && { both: `Keep both: call the pack's ${spareName}` };
  return { subject: asset, options: { ...both, ...USE_ONE } };
}

function conflictsOf(changeSet: ChangeSet, pack: AssetFiles): Choice<Resolution>[] {
  return assetsIn(pack).flatMap((asset) => conflictOver(asset, changeSet, pack) ?? []);
}

function addPack(
  changeSet: ChangeSet,
  fileName: string,
  given: AssetFiles,
  answers: Record<string, Resolution>,
): Step {
  const mine = changeSet.files;
  // Looked for again, since another tab may have made a change while the question was open.
  const resolutions = new Map(
    conflictsOf(changeSet, given).map(({ subject, options }) => [
      subject,
      answers[subject] ?? Object.keys(options)[0],
    ]),
  );
  const pack = [...resolutions]
    .filter(([asset, resolution]) => resolution === 'both' && isLevelPath(asset))
    .reduce((files, [path]) => withLevelMoved(mine, files, path), given);
  const edits: Record<string, string | undefined> = {};
  const backups: NewBackup[] = [];
  const newNames = new Map<string | undefined, string>();
  for (const asset of assetsIn(pack)) {
    const resolution = resolutions.get(asset);
    if (resolution === 'pack') backups.push(changeSet.backupOf(asset, `Replaced by ${fileName}`));
    if (resolution === 'mine') backups.push(changeSet.backupOf(asset, `Not used from ${fileName}`, pack));
    if (resolution === 'both' && effectName(asset)) {
      const name = spareEffectName(mine, pack, asset);
      newNames.set(effectName(asset), name);
      edits[effectPath(name)] = pack[asset];
    } else if (resolution !== 'mine') Object.assign(edits, pickAsset(pack, asset));
  }
  for (const path of Object.keys(pack)) {
    if (!(path === RULES_PATH || hasNamedParts(path)) || [undefined, pack[path]].includes(mine[path]))
      continue;
    const [winner, loser] = resolutions.get(path) === 'mine' ? [mine, pack] : [pack, mine];
    const merged = mergeFile(path, [undefined, winner[path], loser[path]]);
    if (merged) edits[path] = merged.content;
    else if (!resolutions.has(path)) backups.push(changeSet.backupOf(path, `Replaced by ${fileName}`));
  }
  // A sound has one file, whatever its format.
  for (const name of recordingsIn(pack)) {
    const old = recordingPath(mine, name);
    if (!old || old in pack) continue;
    backups.push(changeSet.backupOf(old, `Replaced by ${fileName}`));
    edits[old] = undefined;
  }
  if (STACK_PATH in edits) {
    const keepsMine = STACK_PATH in changeSet.changes && resolutions.get(STACK_PATH) !== 'pack';
    const packStack = stackOf(pack).map((name) => newNames.get(name) ?? name);
    edits[STACK_PATH] = formatStack([...new Set([...(keepsMine ? stackOf(mine) : []), ...packStack])]);
  }
  return changeSet.edit(edits, { backups });
}

/** Returns undefined, and changes nothing, if the person cancels. */
export async function importPack(
  changeSet: ChangeSet,
  fileName: string,
  files: AssetFiles,
  ask: Ask,
): Promise<Step | undefined> {
  const pack = withCampaignsAligned(changeSet.files, files);
  const choices = conflictsOf(changeSet, pack);
  const answers =
    choices.length === 0
      ? {}
      : await ask({
          title: `Import ${fileName}`,
          text: 'You and the pack have both changed these. The rest of the pack is added, and the rest of your work stays.',
          choices,
          confirmLabel: 'Import',
        });
  return answers && addPack(changeSet, fileName, pack, answers);
}
