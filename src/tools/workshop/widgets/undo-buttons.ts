import type { Edits } from '../../../drivers/browser/change-store.ts';
import type { Workspace } from '../workspace.ts';
import { iconButton } from './controls.ts';

const MOST_STEPS = 200;

/** Undo and redo, as the edits that take each step back. */
export class History {
  readonly buttons = [
    iconButton('undo', 'Undo (Ctrl+Z)', () => this.undo()),
    iconButton('redo', 'Redo (Ctrl+Y)', () => this.move(this.undone, this.done)),
  ];
  private readonly workspace: Workspace;
  private readonly done: Edits[] = [];
  private readonly undone: Edits[] = [];

  constructor(workspace: Workspace) {
    this.workspace = workspace;
    this.showState();
  }

  /** An edit that `continues`, as a stroke's later pixels do, is undone with the one before. */
  edit(edits: Edits, continues = false): void {
    const undo = this.workspace.edit(edits);
    this.done.push({ ...undo, ...(continues ? this.done.pop() : {}) });
    this.done.splice(0, this.done.length - MOST_STEPS);
    this.undone.length = 0;
    this.showState();
  }

  undo(): void {
    this.move(this.done, this.undone);
  }

  /** Returns whether the key was one of its own. */
  handleKey({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): boolean {
    const letter = ctrlKey || metaKey ? key.toLowerCase() : '';
    if (letter === 'z' && !shiftKey) this.undo();
    else if (letter === 'z' || letter === 'y') this.move(this.undone, this.done);
    else return false;
    return true;
  }

  private move(from: Edits[], to: Edits[]): void {
    const edits = from.pop();
    if (edits) to.push(this.workspace.edit(edits));
    this.showState();
  }

  private showState(): void {
    this.buttons[0].disabled = this.done.length === 0;
    this.buttons[1].disabled = this.undone.length === 0;
  }
}
