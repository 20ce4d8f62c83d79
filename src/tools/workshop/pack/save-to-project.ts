// Writes the changed shaders and sprites to the folder that is being served. Each file is sent with the version that
// its change began from, and the server writes nothing if the disk holds anything else. The person then chooses.
import { type AssetFiles, isAssetPath, SAVE_PATH, SAVE_TOKEN_HEADER } from '../../../assets/asset-bundle.ts';
import { assetsIn, pathsOf, pickAsset } from '../../../assets/asset-paths.ts';
import { type Change, type Changes, contentsOf } from '../../../assets/changes.ts';
import { InputError } from '../../../core/input-error.ts';
import type { ChangeSet, NewBackup } from '../changes/change-set.ts';
import { mergeFile } from '../changes/merge.ts';
import type { Ask } from '../widgets/choice-dialog.ts';

export interface Project {
  /** Resolves to nothing if it wrote them all, or else to the files on disk that are in the way. */
  write(changes: Changes): Promise<AssetFiles>;
  /** Tells the page that the project now holds these. */
  serve(files: AssetFiles): void;
}

const OPTIONS = {
  skip: "Keep both: leave the project's on disk, and mine in the workshop",
  mine: "Write mine, and back up the project's",
  project: "Use the project's, and back up mine",
};

/** The request behind `Project.write`. */
export async function postChanges(changes: Changes, token: string): Promise<AssetFiles> {
  const request = { method: 'POST', headers: { [SAVE_TOKEN_HEADER]: token }, body: JSON.stringify(changes) };
  const response = await fetch(SAVE_PATH, request).catch(() => undefined);
  if (!response) throw new InputError('Nothing was saved: the server is not running.');
  if (response.status === 403)
    throw new InputError('Nothing was saved: the server has restarted. Reload this page.');
  if (response.status === 409) return response.json();
  if (!response.ok) throw new InputError(`Nothing was saved: ${await response.text()}`);
  return {};
}

/** Returns the assets that were written, or undefined if the person cancels. */
export async function saveToProject(
  changeSet: ChangeSet,
  project: Project,
  ask: Ask,
): Promise<string[] | undefined> {
  const mine = Object.fromEntries(Object.entries(changeSet.changes).filter(([path]) => isAssetPath(path)));
  const toWrite: Record<string, Change> = { ...mine };
  const givenUp: string[] = [];

  /** Returns false if the person cancels. */
  async function resolve(onDisk: AssetFiles): Promise<boolean> {
    const conflicts = assetsIn(onDisk).filter((asset) => {
      const { base, content } = toWrite[asset];
      const merged = mergeFile(asset, [base, content, onDisk[asset]]);
      if (merged?.content === undefined || merged.hasConflict) return true;
      toWrite[asset] = { content: merged.content, base: onDisk[asset] };
      return false;
    });
    if (conflicts.length === 0) return true;
    const answers = await ask({
      title: 'Save to project',
      text: 'These files on disk are not the versions that your changes began from. Nothing has been written yet.',
      choices: conflicts.map((subject) => ({ subject, options: OPTIONS })),
      confirmLabel: 'Save',
    });
    if (!answers) return false;
    const backups: NewBackup[] = [];
    for (const asset of conflicts) {
      const theirs: Record<string, Change> = {};
      for (const [path, { content, base }] of Object.entries(pickAsset(toWrite, asset))) {
        theirs[path] = { content: onDisk[path] ?? base ?? content, base: content };
        toWrite[path] = { content, base: theirs[path].content };
      }
      if (answers[asset] === 'mine')
        backups.push({ reason: "The project's, before a save", changes: theirs });
      else for (const path of pathsOf(asset)) delete toWrite[path];
      if (answers[asset] === 'project') givenUp.push(asset);
    }
    changeSet.edit({}, { backups });
    return true;
  }

  // The disk may change again while the question is open, so this goes on until the server accepts.
  for (let onDisk = await project.write(toWrite); Object.keys(onDisk).length > 0; ) {
    project.serve(onDisk);
    if (!(await resolve(onDisk))) return undefined;
    onDisk = await project.write(toWrite);
  }
  project.serve(contentsOf(toWrite));
  changeSet.markSaved(Object.fromEntries(Object.entries(mine).filter(([path]) => path in toWrite)));
  const resets = givenUp.flatMap(pathsOf).map((path) => [path, undefined]);
  changeSet.replace(Object.fromEntries(resets), "Replaced by the project's");
  return assetsIn(toWrite);
}
