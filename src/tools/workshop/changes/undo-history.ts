import type { Changes } from '../../../assets/changes.ts';

const MOST_STEPS = 200;

export type Direction = 'undo' | 'redo';

/** Undo and redo stacks for each asset, so that a key never changes one that is out of sight. */
export class UndoHistory {
  /** Each entry is the asset's files as they were, and is empty if the asset was unchanged. */
  private readonly stacks = new Map<string, Record<Direction, Changes[]>>();

  /** An edit that `continues`, as a stroke's later pixels do, is undone with the one before. */
  record(asset: string, before: Changes, continues: boolean): void {
    const undo = this.stacks.get(asset)?.undo ?? [];
    if (!continues || undo.length === 0) undo.push(before);
    this.stacks.set(asset, { undo: undo.slice(-MOST_STEPS), redo: [] });
  }

  canStep(asset: string, direction: Direction): boolean {
    return Boolean(this.stacks.get(asset)?.[direction].length);
  }

  /** Returns the version to go to, if there is one. */
  step(asset: string, direction: Direction, current: Changes): Changes | undefined {
    const stacks = this.stacks.get(asset);
    const version = stacks?.[direction].pop();
    if (version) stacks?.[direction === 'undo' ? 'redo' : 'undo'].push(current);
    return version;
  }

  clear(asset: string): void {
    this.stacks.delete(asset);
  }
}
