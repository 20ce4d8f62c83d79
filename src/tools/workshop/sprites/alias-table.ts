import { charactersOf, matchAll } from '../../../assets/sheet-matching.ts';
import type { Assets } from '../../../renderer/assets.ts';
import { element } from '../../dom.ts';
import { box, hint, humanize, menu, replaceKeepingFocus } from '../widgets/controls.ts';
import { Thumbnail } from '../widgets/thumbnail.ts';
import { faceRight, type SheetEdit } from './animation-edits.ts';
import { copyAnimation } from './drawing.ts';
import type { OpenSheet } from './open-sheet.ts';

/** Menu values that no animation can have, since names are trimmed and in lower case. */
const [GAMES_OWN, OWN_COPY] = [' GAME', ' COPY'];

const choose =
  (name: string, choice: string): SheetEdit =>
  (sheet, drawing) => {
    if (choice === OWN_COPY) copyAnimation(drawing, drawing, sheet.playedFor(name), name);
    else drawing.aliases.set(name, choice === GAMES_OWN ? null : choice);
  };

/** For each of the game's animations, a menu of the sheet's own, and a picture of what then plays. */
export class AliasTable {
  readonly root = box('alias-table scrolls');
  private readonly onEdit: (edit: SheetEdit) => void;
  private thumbnails: Thumbnail[] = [];
  private shown = '';

  constructor(onEdit: (edit: SheetEdit) => void) {
    this.onEdit = onEdit;
  }

  show(sheet: OpenSheet): void {
    // A menu that is open must not be replaced.
    const state = [sheet.name, sheet.needed, sheet.decoded?.json].join();
    if (state === this.shown) return;
    this.shown = state;
    const usual = [...(sheet.original?.ownAnimations.keys() ?? [])];
    const needed = sheet.needed.toSorted((a, b) => usual.indexOf(a) - usual.indexOf(b));
    this.thumbnails = needed.map((animation) => new Thumbnail({ sheet: sheet.name, animation }));
    const rows = needed.map((name, index) =>
      element('label', {}, this.thumbnails[index].root, element('span', {}, name), this.menuFor(sheet, name)),
    );
    const text =
      rows.length > 0
        ? "For each of the game's animations, choose which of this sheet's plays. Side views should face right."
        : 'The game draws nothing from this sheet yet.';
    replaceKeepingFocus(this.root, [hint(text), ...this.characterMenu(sheet), box('rows', ...rows)]);
  }

  animate(assets: Assets, nowMs: number): void {
    for (const thumbnail of this.thumbnails) thumbnail.show(assets, nowMs);
  }

  private menuFor(sheet: OpenSheet, name: string): HTMLElement {
    const { own } = sheet;
    const isBorrowed = sheet.borrowed.includes(name);
    const choices = own.map((other): [string, string] => [other, other]);
    if (!own.includes(name)) {
      if (!isBorrowed) choices.push([OWN_COPY, '(a copy, to edit)']);
      if (sheet.original?.ownAnimations.has(name)) choices.push([GAMES_OWN, "(the game's own)"]);
    }
    return menu(`Played for ${name}`, choices, isBorrowed ? GAMES_OWN : sheet.playedFor(name), (choice) =>
      this.onEdit(choose(name, choice)),
    );
  }

  /** For a sheet that holds several characters. */
  private characterMenu({ decoded, needed }: OpenSheet): HTMLElement[] {
    const characters = decoded && decoded.aliases.size > 0 ? [...charactersOf(decoded)] : [];
    if (!decoded || characters.length < 2) return [];
    const choices = characters.map(([name], index) => [`${index}`, humanize(name) || 'Unnamed'] as const);
    const fillIn = (choice: string): void =>
      this.onEdit((_, drawing) => {
        for (const [name, own] of matchAll(decoded, needed, characters[Number(choice)][1]))
          drawing.aliases.set(name, own);
        faceRight(drawing);
      });
    return [menu('Character', [['', 'Fill it in from...'], ...choices], '', fillIn)];
  }
}
