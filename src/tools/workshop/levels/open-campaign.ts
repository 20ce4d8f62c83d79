import type { Edits } from '../../../assets/asset-paths.ts';
import { InputError } from '../../../core/input-error.ts';
import { CONTENT_LIMITS } from '../../../engine/content/content.ts';
import {
  type CampaignDraft,
  campaignAt,
  campaignEdit,
  campaignPathOf,
  type Floor,
  freeCampaignPath,
  levelOf,
} from './campaign-file.ts';
import { withModeLine } from './level-files.ts';
import type { LevelLibrary } from './level-library.ts';

/** The open mode's campaign, the floor that is selected in it, and every change to them. */
export class OpenCampaign {
  /** The file as the fields of the selected floor last left it. They need not be made again for that. */
  typedText: string | undefined;
  private readonly library: LevelLibrary;
  private wanted = 0;

  constructor(library: LevelLibrary) {
    this.library = library;
  }

  /** While the mode has no campaign, it is the path that its first floor will make. */
  get path(): string {
    const { files, mode } = this.library;
    return campaignPathOf(files, mode) ?? freeCampaignPath(files, mode);
  }

  get text(): string | undefined {
    return this.library.workspace.changeSet.file(this.path);
  }

  get isReadable(): boolean {
    return this.text === undefined || campaignAt(this.library.files, this.path) !== undefined;
  }

  get draft(): CampaignDraft {
    return campaignAt(this.library.files, this.path) ?? { mode: this.library.mode, floors: [] };
  }

  /** It is -1 while there are no floors. */
  get selected(): number {
    return Math.min(this.wanted, this.draft.floors.length - 1);
  }

  get hasRoom(): boolean {
    return this.isReadable && this.draft.floors.length < CONTENT_LIMITS.floors;
  }

  select(index: number): void {
    this.wanted = Math.max(0, index);
    this.library.workspace.refreshPanes();
  }

  insert(floor: Floor, index = this.draft.floors.length): void {
    if (!this.isReadable) throw new InputError(`${this.path} cannot be read. Mend or delete it first.`);
    if (!this.hasRoom) throw new InputError(`A campaign has at most ${CONTENT_LIMITS.floors} floors.`);
    const { draft, text, library } = this;
    this.wanted = index;
    library.workspace.type(this.editsFor({ ...draft, floors: draft.floors.toSpliced(index, 0, floor) }));
    if (text === undefined)
      library.workspace.toast.info('Your pack now plays this campaign, and not the usual floors.');
  }

  move(from: number, to: number): void {
    const { draft } = this;
    const floors = draft.floors.toSpliced(from, 1).toSpliced(to, 0, draft.floors[from]);
    this.wanted = to;
    this.library.workspace.type(this.editsFor({ ...draft, floors }));
  }

  /** Backs the campaign up, since a floor takes its story with it. */
  removeFloor(): void {
    const { draft, selected } = this;
    this.replace({ ...draft, floors: draft.floors.toSpliced(selected, 1) }, `floor ${selected + 1}`);
  }

  delete(): void {
    this.replace({ ...this.draft, floors: [] }, 'the campaign');
  }

  /** Makes the selected floor a level or, without one, a generated floor. */
  setSource(level: string | undefined): void {
    const { draft, selected } = this;
    const { level: _, generate, ...rest } = draft.floors[selected];
    const floor = level ? { level, ...rest } : { generate: generate ?? {}, ...rest };
    this.library.workspace.type(this.editsFor({ ...draft, floors: draft.floors.with(selected, floor) }));
  }

  /** From a field of the selected floor. A run of edits from one `field` is undone as one. */
  typeInFloor(change: Partial<Floor>, field?: string): void {
    const { draft, selected } = this;
    const floors = draft.floors.with(selected, { ...draft.floors[selected], ...change });
    this.type({ ...draft, floors }, field && `floor ${selected} ${field}`);
  }

  typeEnding(ending: string | undefined): void {
    this.type({ ...this.draft, ending }, 'ending');
  }

  private type(draft: CampaignDraft, field: string | undefined): void {
    const edits = this.editsFor(draft);
    this.typedText = edits[this.path];
    this.library.workspace.type(edits, field);
  }

  private replace(draft: CampaignDraft, what: string): void {
    const { library } = this;
    const step = library.workspace.changeSet.replace(this.editsFor(draft), `Before ${what} was deleted`);
    const note = draft.floors.length === 0 ? ` ${library.describePack()}` : '';
    library.workspace.announce(step, `Deleted ${what}.${note}`);
  }

  /** A level that leaves the campaign may have had nothing else to tell its mode. */
  private editsFor(draft: CampaignDraft): Edits {
    const { files, mode } = this.library;
    const kept = draft.floors.map(levelOf);
    const left = this.draft.floors
      .map((floor) => levelOf(floor) ?? '')
      .filter((path) => Object.hasOwn(files, path) && !kept.includes(path))
      .map((path) => [path, withModeLine(files[path], mode)]);
    return { ...Object.fromEntries(left), ...campaignEdit(this.path, draft) };
  }
}
