import { pngPath } from '../../../assets/asset-paths.ts';
import { sizeWarnings } from '../../../assets/sheet-matching.ts';
import { InputError, messageOf, printable } from '../../../core/input-error.ts';
import { loadSheet } from '../../../renderer/loaded-sheet.ts';
import { animationsNeededFrom } from '../../../scene/animation-ref.ts';
import type { Step } from '../changes/change-set.ts';
import type { Workspace } from '../workspace.ts';
import { usesOf } from './animation-edits.ts';
import { copyAnimation, type Drawing, filesOf } from './drawing.ts';
import { defaultAnimation, type OpenSheet } from './open-sheet.ts';
import { type DroppedSheet, importSheet } from './sheet-import.ts';
import { baseName, sheetNamesIn } from './sheet-list.ts';
import { SheetPairing, wantedImageOf } from './sheet-pairing.ts';

/** Puts dropped sheets to use, and says what came of each. */
export class SheetDrops {
  private readonly workspace: Workspace;
  private readonly sheet: OpenSheet;
  private readonly pairing = new SheetPairing();

  constructor(workspace: Workspace, sheet: OpenSheet) {
    this.workspace = workspace;
    this.sheet = sheet;
  }

  /**
   * A drop replaces the open sheet or, if that is out of sight, the sheet of its own name. Resolves to whether its
   * table of animations should be looked over.
   */
  async open(files: DroppedSheet, isSheetInSight: boolean): Promise<boolean> {
    const { workspace, sheet } = this;
    const { changeSet, toast } = workspace;
    const fileName = (files.png ?? files.json)?.name ?? '';
    const dropped = this.pairing.pair(files, changeSet.files, sheet.name);
    if (!dropped) {
      const image = printable(files.json ? wantedImageOf(files.json) : '');
      toast.warn(
        `${fileName} describes ${image}, which is not here. Nothing has changed yet: drop that PNG next.`,
      );
      return false;
    }
    const namesake = sheetNamesIn(changeSet.files).find((name) => baseName(name) === baseName(fileName));
    const name = dropped.sheetName ?? ((!isSheetInSight && namesake) || sheet.name);
    const needed = animationsNeededFrom(name);
    sheet.update();
    const open = name === sheet.name ? defaultAnimation(usesOf(sheet)) : '';
    const target = { name, files: changeSet.files, served: changeSet.served, needed, open };
    const { sheet: imported, summary, untagged, needsReview = false } = importSheet(target, dropped);
    const edits = filesOf(imported);
    // The game has limits of its own, such as on rotated frames.
    await loadSheet(name, edits).catch((error) => {
      throw new InputError(`${fileName}: ${messageOf(error)}`);
    });
    workspace.reveal(pngPath(name));
    if (Object.entries(edits).every(([path, content]) => changeSet.file(path) === content)) {
      toast.info(`Nothing changed: ${fileName} is what ${name} holds already.`);
      return false;
    }
    const animation = open || defaultAnimation(needed);
    const step = changeSet.replace(edits, `Replaced by ${fileName}`);
    const narrow = untagged &&
      needed.length > 1 && {
        [`Only for ${animation}`]: () => this.useOnlyFor(step, name, animation, untagged),
      };
    sheet.goTo(name, imported.aliases.get(animation) ?? animation);
    const notes = [...imported.warnings, ...sizeWarnings(fileName, imported, sheet.original)];
    workspace.announce(step, `${[`Replaced ${name}: ${summary}`, ...notes].join('. ')}.`, { ...narrow });
    return needsReview;
  }

  /** Takes a drop back, and uses its frames for one animation of the old sheet. */
  private useOnlyFor(drop: Step, name: string, animation: string, strip: Drawing): void {
    const { sheet, workspace } = this;
    workspace.changeSet.revert(drop);
    sheet.goTo(name);
    sheet.update();
    void workspace.reportErrors(() => {
      const [only] = strip.animations.keys();
      if (sheet.drawing) copyAnimation(strip, sheet.drawing, only, animation);
      const step = workspace.changeSet.replace(sheet.write(), `Before ${animation} was replaced`);
      sheet.goTo(name, animation);
      workspace.announce(step, `Replaced ${animation} of ${name}.`);
    });
  }
}
