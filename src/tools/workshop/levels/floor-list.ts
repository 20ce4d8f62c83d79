import { element } from '../../dom.ts';
import { box, button, humanize, replaceKeepingFocus } from '../widgets/controls.ts';
import { type Floor, levelOf } from './campaign-file.ts';
import { endingFields, floorFields } from './floor-fields.ts';
import { nameOfLevel } from './level-files.ts';
import type { LevelLibrary } from './level-library.ts';
import { DRAGGED_LEVEL } from './level-list.ts';
import type { LevelThumbnails } from './level-thumbnails.ts';
import type { OpenCampaign } from './open-campaign.ts';

const DRAGGED_FLOOR = 'application/x-deepfuse-floor';

interface FloorRow {
  readonly root: HTMLElement;
  readonly head: HTMLElement;
  /** Shows the floor as it is now, and replaces none of its controls. */
  update(floor: Floor, faults: readonly string[]): void;
}

const describeSettings = (settings: object): string =>
  Object.entries(settings)
    .map(
      ([name, value]) =>
        `${humanize(name).toLowerCase()} ${typeof value === 'boolean' ? (value ? 'yes' : 'no') : value}`,
    )
    .join(', ');

const summaryOf = ({ generate = {}, story, shop }: Floor): string =>
  [describeSettings(generate), shop && 'then a shop', story && `"${story}"`].filter(Boolean).join(' · ');

/** A campaign's floors in order, with the selected one open. A floor or a level can be dragged to any place in it. */
export class FloorList {
  readonly root = box('scrolls floor-list');
  private readonly library: LevelLibrary;
  private readonly campaign: OpenCampaign;
  private readonly thumbnails: LevelThumbnails;
  private rows: readonly FloorRow[] = [];
  /** What the rows were made from. */
  private made: { text: string | undefined; rest: readonly unknown[] } | undefined;

  constructor(library: LevelLibrary, campaign: OpenCampaign, thumbnails: LevelThumbnails) {
    this.library = library;
    this.campaign = campaign;
    this.thumbnails = thumbnails;
    this.acceptDrops();
  }

  /** `whenEmpty` shows in place of the floors while there are none. */
  refresh(faults: readonly (readonly string[])[], whenEmpty: HTMLElement): void {
    const { library, campaign, made } = this;
    const { text, draft, selected } = campaign;
    const rest = [selected, library.definition, library.levels.join()];
    const isTyped = text !== undefined && text === campaign.typedText;
    const isStale =
      (text !== made?.text && !isTyped) || rest.some((part, index) => part !== made?.rest[index]);
    this.made = { text, rest };
    campaign.typedText = undefined;
    if (isStale || !made) {
      const wasOnFloor = this.rows.some(({ head }) => head === document.activeElement);
      this.rows = draft.floors.map((_, index) => this.row(index, index === selected));
      const list = this.rows.length > 0 ? element('ol', {}, ...this.rows.map(({ root }) => root)) : whenEmpty;
      replaceKeepingFocus(this.root, [list, ...endingFields(library, campaign)]);
      if (wasOnFloor) this.rows[selected]?.head.focus();
      if (selected !== made?.rest[0]) this.rows[selected]?.root.scrollIntoView({ block: 'nearest' });
    }
    for (const [index, row] of this.rows.entries()) row.update(draft.floors[index], faults[index]);
  }

  private row(index: number, isOpen: boolean): FloorRow {
    const { library, campaign, thumbnails } = this;
    const level = levelOf(campaign.draft.floors[index]);
    const canvas = element('canvas', { className: 'level-thumbnail' });
    const picture = level ? canvas : element('span', { className: 'level-thumbnail' }, '?');
    const name = level ? nameOfLevel(level) : 'Generated';
    const summary = element('small');
    const fault = element('p', { className: 'floor-fault' });
    const head = button(
      [element('b', {}, `${index + 1}`), picture, element('span', { className: 'words' }, name, summary)],
      () => campaign.select(index),
      'floor',
    );
    Object.assign(head, {
      ariaLabel: `Floor ${index + 1}: ${name}`,
      ariaExpanded: `${isOpen}`,
      draggable: true,
    });
    head.ondragstart = ({ dataTransfer }) => dataTransfer?.setData(DRAGGED_FLOOR, `${index}`);
    const fields = isOpen ? floorFields(library, campaign) : undefined;
    const root = element('li', {}, head, fault, fields?.root ?? '');
    root.classList.toggle('selected', isOpen);
    return {
      root,
      head,
      update(floor, faults) {
        if (level) thumbnails.show(canvas, level);
        fields?.show(floor);
        summary.textContent = summaryOf(floor);
        fault.textContent = faults.join('\n');
      },
    };
  }

  private acceptDrops(): void {
    const { root, campaign } = this;
    const gapAt = ({ clientY }: DragEvent): number =>
      this.rows.filter(({ head }) => {
        const { top, height } = head.getBoundingClientRect();
        return clientY > top + height / 2;
      }).length;
    const markGap = (gap?: number): void => {
      for (const [index, row] of this.rows.entries()) {
        row.root.classList.toggle('drop-before', index === gap);
        row.root.classList.toggle('drop-after', index + 1 === gap && gap === this.rows.length);
      }
    };
    const isOurs = ({ dataTransfer }: DragEvent): boolean =>
      [DRAGGED_FLOOR, DRAGGED_LEVEL].some((type) => dataTransfer?.types.includes(type));
    root.ondragenter = root.ondragover = (event) => {
      if (!isOurs(event)) return;
      event.preventDefault();
      markGap(gapAt(event));
    };
    root.ondragleave = () => markGap();
    root.ondrop = (event) => {
      if (!isOurs(event)) return;
      event.preventDefault();
      markGap();
      const gap = gapAt(event);
      const level = event.dataTransfer?.getData(DRAGGED_LEVEL);
      const from = Number(event.dataTransfer?.getData(DRAGGED_FLOOR));
      if (level) void this.library.workspace.reportErrors(() => campaign.insert({ level }, gap));
      else if (from < this.rows.length) campaign.move(from, gap > from ? gap - 1 : gap);
    };
  }
}
