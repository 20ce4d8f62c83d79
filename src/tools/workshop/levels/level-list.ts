import { element } from '../../dom.ts';
import {
  box,
  button,
  chooseFiles,
  heading,
  hint,
  replaceKeepingFocus,
  setPressed,
} from '../widgets/controls.ts';
import { nameOfLevel } from './level-files.ts';
import type { LevelLibrary } from './level-library.ts';
import type { LevelThumbnails } from './level-thumbnails.ts';

/** The type under which a dragged level carries its path. */
export const DRAGGED_LEVEL = 'application/x-deepfuse-level';

interface LevelListActions {
  choose(path: string): void;
  openFiles(files: File[]): unknown;
}

/** A picture of each level of the open mode, to click or to drag into the campaign. */
export class LevelList {
  readonly root: HTMLElement;
  private readonly library: LevelLibrary;
  private readonly thumbnails: LevelThumbnails;
  private readonly actions: LevelListActions;
  private readonly grid = box('thumbnail-grid');
  private readonly note = hint();
  private listed = '';
  private marked: string | undefined;

  constructor(library: LevelLibrary, thumbnails: LevelThumbnails, actions: LevelListActions) {
    this.library = library;
    this.thumbnails = thumbnails;
    this.actions = actions;
    const add = Object.assign(
      button('New', () => library.addRandom(), 'small'),
      { ariaLabel: 'New level' },
    );
    const open = button('Open', () => chooseFiles('.txt', actions.openFiles), 'small');
    this.root = box('level-list', heading('Levels', box('pair', add, open)), this.grid, this.note);
  }

  /** `open` is the level that is being painted. Without it, the campaign is showing. */
  refresh(open: string | undefined): void {
    const { levels } = this.library;
    if (this.listed !== levels.join())
      replaceKeepingFocus(
        this.grid,
        levels.map((path) => this.card(path)),
      );
    this.listed = levels.join();
    for (const card of this.grid.querySelectorAll('button')) {
      setPressed(card, card.value === open);
      this.thumbnails.show(card.firstElementChild as HTMLCanvasElement, card.value);
      if (card.value === open && open !== this.marked) this.scrollTo(card);
    }
    this.marked = open;
    const whenNone = open ? 'None yet. The one that is showing is kept from its first change.' : 'None yet.';
    const whenSome = open ? '' : 'Click one to add it to the campaign, or drag it to its place.';
    this.note.textContent = levels.length > 0 ? whenSome : whenNone;
  }

  /** Scrolls the list alone. In a narrow window, `scrollIntoView` would take the map out of sight. */
  private scrollTo(card: HTMLElement): void {
    const [view, { top, bottom }] = [this.root.getBoundingClientRect(), card.getBoundingClientRect()];
    this.root.scrollBy(0, Math.min(0, top - view.top) || Math.max(0, bottom - view.bottom));
  }

  private card(path: string): HTMLElement {
    const name = nameOfLevel(path);
    const picture = element('canvas', { className: 'level-thumbnail' });
    const card = button([picture, element('span', {}, name)], () => this.actions.choose(path), 'picture');
    card.ondragstart = ({ dataTransfer }) => dataTransfer?.setData(DRAGGED_LEVEL, path);
    return Object.assign(card, { value: path, title: name, ariaLabel: `Level ${name}`, draggable: true });
  }
}
