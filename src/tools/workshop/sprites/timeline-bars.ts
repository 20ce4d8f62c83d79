import { wrap } from '../../../core/numbers.ts';
import { element } from '../../dom.ts';
import { type Command, CommandButtons } from '../widgets/commands.ts';
import { box, releaseFocus } from '../widgets/controls.ts';
import * as edits from './animation-edits.ts';
import type { OpenSheet } from './open-sheet.ts';

const NEEDED_NAMES_ID = 'needed-animations';

export interface TimelineActions {
  rearrange(edit: edits.SheetEdit): void;
  deleteAnimation(): void;
  goTo(animation: string, place?: number): void;
}

/** The buttons and keys that choose, add, copy, move and delete animations and frames. */
export class TimelineBars {
  readonly animationControls: readonly HTMLElement[];
  readonly frameControls: HTMLElement;
  readonly commands: readonly Command[];
  private readonly sheet: OpenSheet;
  private readonly bars: readonly CommandButtons[];
  private readonly neededNames = element('datalist', { id: NEEDED_NAMES_ID });
  private readonly nameInput = element('input', {
    type: 'text',
    ariaLabel: 'Name of the animation',
    title: "With the name of one of the game's animations, it plays for that. Key: F2",
    maxLength: edits.LONGEST_ANIMATION_NAME,
    spellcheck: false,
  });

  constructor(sheet: OpenSheet, actions: TimelineActions) {
    const { nameInput } = this;
    const editing = (edit: edits.SheetEdit) => () => actions.rearrange(edit);
    const hasFrames = (): boolean => sheet.cels.length > 0;
    const isOwn = (step: number) => (): boolean => {
      const place = sheet.own.indexOf(sheet.animation);
      return place >= 0 && sheet.own[place + step] !== undefined;
    };
    const hasFrameAt = (step: number) => (): boolean => sheet.cels[sheet.place + step] !== undefined;
    // biome-ignore format: one command a row
    const animations = new CommandButtons([
      { icon: 'plus', label: 'Add an animation', key: 'Shift+N', run: editing(edits.addAnimation), isEnabled: hasFrames },
      { icon: 'copy', label: 'Copy this animation', key: 'Shift+D', run: editing(edits.duplicateAnimation), isEnabled: hasFrames },
      { icon: 'left', label: 'Move this animation back', key: 'Shift+PageUp', run: editing(edits.moveAnimation(-1)), isEnabled: isOwn(-1) },
      { icon: 'right', label: 'Move this animation on', key: 'Shift+PageDown', run: editing(edits.moveAnimation(1)), isEnabled: isOwn(1) },
      { icon: 'bin', label: 'Delete this animation', key: 'Shift+X', run: actions.deleteAnimation, isEnabled: () => isOwn(0)() && sheet.own.length > 1 },
    ]);
    // biome-ignore format: one command a row
    const frames = new CommandButtons([
      { icon: 'plus', label: 'Add a frame', key: 'N', run: editing(edits.addFrame), isEnabled: hasFrames },
      { icon: 'copy', label: 'Copy this frame', key: 'D', run: editing(edits.copyFrame), isEnabled: hasFrames },
      { icon: 'left', label: 'Move this frame back', key: '<', run: editing(edits.moveFrame(-1)), isEnabled: hasFrameAt(-1) },
      { icon: 'right', label: 'Move this frame on', key: '>', run: editing(edits.moveFrame(1)), isEnabled: hasFrameAt(1) },
      { icon: 'bin', label: 'Delete this frame', key: 'X', run: editing(edits.deleteFrame), isEnabled: () => sheet.cels.length > 1 },
    ]);
    const stepFrame = (step: number) => () =>
      actions.goTo(sheet.animation, wrap(sheet.place + step, sheet.cels.length));
    const stepAnimation = (step: number) => (): void => {
      const names = [...(sheet.drawing?.animations.keys() ?? [])];
      actions.goTo(names[wrap(names.indexOf(sheet.animation) + step, names.length)]);
    };
    this.sheet = sheet;
    this.bars = [animations, frames];
    this.commands = [
      ...animations.commands,
      ...frames.commands,
      { key: ',', run: stepFrame(-1), isEnabled: hasFrames },
      { key: '.', run: stepFrame(1), isEnabled: hasFrames },
      { key: 'PageUp', run: stepAnimation(-1), isEnabled: hasFrames },
      { key: 'PageDown', run: stepAnimation(1), isEnabled: hasFrames },
      { key: 'F2', run: () => this.startRenaming() },
    ];
    nameInput.setAttribute('list', NEEDED_NAMES_ID);
    nameInput.onchange = () => {
      const { value } = nameInput;
      nameInput.value = sheet.animation;
      releaseFocus(nameInput);
      if (value !== sheet.animation) actions.rearrange(edits.renameAnimation(value));
    };
    this.animationControls = [nameInput, this.neededNames, box('joined', ...animations.buttons)];
    this.frameControls = box('joined', ...frames.buttons);
  }

  refresh(): void {
    const { sheet, nameInput } = this;
    for (const bar of this.bars) bar.refresh();
    if (document.activeElement === nameInput) return;
    nameInput.value = sheet.animation;
    const { own } = sheet;
    this.neededNames.replaceChildren(
      ...sheet.needed.filter((name) => !own.includes(name)).map((name) => new Option(name)),
    );
  }

  private startRenaming(): void {
    this.nameInput.focus();
    this.nameInput.select();
  }
}
