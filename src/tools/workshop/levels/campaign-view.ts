// The open mode's campaign. Its faults are those for which the game itself refuses it.
import { counted } from '../../../core/numbers.ts';
import { download } from '../../../drivers/browser/storage/files.ts';
import { optionsOf } from '../../../engine/setup.ts';
import { element } from '../../dom.ts';
import { type Command, CommandButtons, runCommand } from '../widgets/commands.ts';
import { box, button, hint } from '../widgets/controls.ts';
import { icon } from '../widgets/icons.ts';
import { UndoButtons } from '../widgets/undo-buttons.ts';
import { faultsByFloor, levelOf } from './campaign-file.ts';
import { FloorList } from './floor-list.ts';
import type { LevelLibrary } from './level-library.ts';
import type { LevelThumbnails } from './level-thumbnails.ts';
import { OpenCampaign } from './open-campaign.ts';

export class CampaignView {
  readonly root: HTMLElement;
  readonly campaign: OpenCampaign;
  private readonly library: LevelLibrary;
  private readonly list: FloorList;
  private readonly undo: UndoButtons;
  private readonly floorButtons: CommandButtons;
  private readonly commands: readonly Command[];
  private readonly status = element('p', { ariaLive: 'polite' });
  private readonly whenEmpty = hint(
    'A campaign is played in place of the generated floors. Add levels from the list under the game, or generated floors.',
  );
  private readonly add: HTMLButtonElement;
  private readonly fileButtons: readonly HTMLButtonElement[];
  private readonly playFrom: HTMLButtonElement;
  private readonly playButtons: readonly HTMLButtonElement[];

  constructor(library: LevelLibrary, thumbnails: LevelThumbnails) {
    const campaign = new OpenCampaign(library);
    this.library = library;
    this.campaign = campaign;
    this.list = new FloorList(library, campaign, thumbnails);
    this.undo = new UndoButtons(library.workspace.changeSet);
    const hasFloor = (offset: number) => (): boolean =>
      campaign.selected >= 0 && campaign.selected + offset in campaign.draft.floors;
    const move = (offset: number) => (): void => campaign.move(campaign.selected, campaign.selected + offset);
    const copy = (): void => campaign.insert(campaign.draft.floors[campaign.selected], campaign.selected + 1);
    const addGenerated = (): void => campaign.insert({ generate: {} });
    const playFromSelected = (): Promise<void> => this.play(campaign.selected, true);
    this.floorButtons = new CommandButtons([
      {
        icon: 'up',
        label: 'Move this floor up',
        key: 'Shift+ArrowUp',
        run: move(-1),
        isEnabled: hasFloor(-1),
      },
      {
        icon: 'down',
        label: 'Move this floor down',
        key: 'Shift+ArrowDown',
        run: move(1),
        isEnabled: hasFloor(1),
      },
      {
        icon: 'copy',
        label: 'Copy this floor',
        key: 'D',
        run: copy,
        isEnabled: () => hasFloor(0)() && campaign.hasRoom,
      },
      {
        icon: 'bin',
        label: 'Delete this floor',
        key: 'Delete',
        run: () => campaign.removeFloor(),
        isEnabled: hasFloor(0),
      },
    ]);
    this.commands = [
      ...this.floorButtons.commands,
      { key: 'N', run: addGenerated, isEnabled: () => campaign.hasRoom },
      { key: 'P', run: playFromSelected, isEnabled: () => !this.playFrom.disabled && !this.playFrom.hidden },
      { key: 'ArrowUp', run: () => campaign.select(campaign.selected - 1) },
      { key: 'ArrowDown', run: () => campaign.select(campaign.selected + 1) },
    ];
    this.add = Object.assign(button([icon('plus'), 'Generated floor'], addGenerated), { title: 'Key: N' });
    this.fileButtons = [
      button('Download', () => download(campaign.path.slice('campaigns/'.length), campaign.text ?? '')),
      button('Delete all', () => campaign.delete()),
    ];
    this.playFrom = Object.assign(button('', playFromSelected), { title: 'Key: P' });
    this.playButtons = [
      button('Bot plays it', () => this.play(0, false)),
      this.playFrom,
      button([icon('play'), 'Play the campaign'], () => this.play(0, true), 'primary'),
    ];
    this.root = box(
      'campaign',
      box(
        'options',
        this.add,
        ...this.floorButtons.buttons,
        box('pair', ...this.undo.buttons),
        box('view-buttons', ...this.fileButtons),
      ),
      this.list.root,
      box('status', this.status, ...this.playButtons),
    );
  }

  private get faults(): readonly string[] {
    return this.library.workspace.livePack.faultsOf(this.library.mode);
  }

  /** The rules that play a campaign. */
  private get rules(): string {
    return Object.keys(this.library.definition.mode.rules)[0];
  }

  refresh(): void {
    const { campaign, faults } = this;
    const { floors } = campaign.draft;
    const { byFloor, others } = faultsByFloor(floors, faults);
    // The game reads no level while the campaign's own file is at fault.
    for (const [index, level] of floors.map(levelOf).entries()) {
      const isUnchecked = level && faults.length > 0 && byFloor[index].length === 0;
      const fault = isUnchecked && this.library.faultOf(level);
      if (fault) byFloor[index].push(fault);
    }
    const atFault = byFloor.flatMap((found, index) => (found.length > 0 ? index + 1 : []));
    const isStored = campaign.text !== undefined;
    const cause = others[0] ?? `see floor ${atFault.join(', ')}`;
    const text =
      faults.length > 0 ? `Not playable yet: ${cause}.` : `Playable: ${counted(floors.length, 'floor')}.`;
    Object.assign(this.status, {
      className: faults.length > 0 ? 'bad' : 'good',
      textContent: isStored ? text : '',
    });
    this.list.refresh(byFloor, this.whenEmpty);
    this.whenEmpty.hidden = !campaign.isReadable;
    this.undo.show(campaign.path);
    this.floorButtons.refresh();
    this.add.disabled = !campaign.hasRoom;
    for (const control of this.fileButtons) control.disabled = !isStored;
    for (const control of this.playButtons) control.disabled = floors.length === 0 || faults.length > 0;
    this.playFrom.textContent = `From floor ${campaign.selected + 1}`;
    this.playFrom.hidden = floors.length === 0 || !optionsOf(this.library.definition.mode, this.rules).depth;
  }

  /** Returns whether it used the key. */
  handleKey(event: KeyboardEvent): boolean {
    return this.undo.handleKey(event) || runCommand(this.commands, event);
  }

  private async play(floor: number, isHuman: boolean): Promise<void> {
    const { workspace, runner, mode } = this.library;
    const setup = {
      mode,
      rules: this.rules,
      difficulty: runner.setup.difficulty,
      ...(floor > 0 && { options: { depth: `${floor + 1}` } }),
    };
    // The last edit may not have reached the game yet.
    await workspace.redraw();
    if (this.faults.length === 0) runner.start({ setup, level: null, isHuman, focusesGame: isHuman });
  }
}
