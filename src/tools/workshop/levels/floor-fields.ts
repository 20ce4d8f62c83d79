// The fields of a campaign's selected floor, and of its ending. One that the mode does not take shows only while the
// file has it, so that it can be cleared.
import { CONTENT_LIMITS } from '../../../engine/content/content.ts';
import { element } from '../../dom.ts';
import { type Editor, recordOf } from '../form/editor.ts';
import { fieldsOfSchema } from '../form/field.ts';
import { createEditor } from '../form/form.ts';
import { objectEditor } from '../form/group-editors.ts';
import { box, button, hint, menu } from '../widgets/controls.ts';
import { type Floor, levelOf } from './campaign-file.ts';
import { nameOfLevel } from './level-files.ts';
import type { LevelLibrary } from './level-library.ts';
import type { OpenCampaign } from './open-campaign.ts';

function storyField(
  label: string,
  value: string | undefined,
  save: (story: string | undefined) => void,
): HTMLElement {
  const field = element('textarea', {
    ariaLabel: label,
    value: value ?? '',
    rows: 2,
    maxLength: CONTENT_LIMITS.storyLength,
    placeholder: "Plain text, or a message's key",
  });
  field.oninput = () => save(field.value.trim() ? field.value : undefined);
  return element('label', { className: 'story' }, label, field);
}

function sourceControls(library: LevelLibrary, campaign: OpenCampaign, level: string): HTMLElement[] {
  const { levels, workspace } = library;
  const paths = [...new Set(['', ...levels, level])];
  const source = menu(
    'This floor is',
    paths.map((path) => [path, path ? `the level "${nameOfLevel(path)}"` : 'generated']),
    level,
    (path) => campaign.setSource(path || undefined),
  );
  const paint = levels.includes(level) ? [button('Paint it', () => workspace.reveal(level))] : [];
  return [element('label', {}, 'This floor is', source), ...paint];
}

/** The settings of a generated floor, from the mode's schema. Undefined if it has none. */
function generateEditor({ definition }: LevelLibrary, campaign: OpenCampaign): Editor | undefined {
  const { format, content } = definition.mode.content ?? {};
  const fields = format?.generate ? fieldsOfSchema(format.generate) : {};
  if (Object.keys(fields).length === 0) return undefined;
  const namesOf = (kind: string): string[] =>
    (content?.tables[kind]?.filter(({ off }) => !off) ?? content?.maps[kind] ?? []).map(({ name }) => name);
  return objectEditor(fields, {
    path: [],
    label: 'the settings',
    context: { namesOf, createEditor },
    set: (settings, source) => campaign.typeInFloor({ generate: recordOf(settings) }, source?.join('.')),
  });
}

export function floorFields(
  library: LevelLibrary,
  campaign: OpenCampaign,
): { root: HTMLElement; show(floor: Floor): void } {
  const { workshop } = library.definition;
  const { draft, selected } = campaign;
  const floor = draft.floors[selected];
  const controls = box('options', ...sourceControls(library, campaign, levelOf(floor) ?? ''));
  const fields = box('floor-fields', controls);
  if (floor.shop || (workshop?.campaign?.hasShops && selected < draft.floors.length - 1)) {
    const shop = element('input', { type: 'checkbox', checked: floor.shop === true });
    shop.onchange = () => campaign.typeInFloor({ shop: shop.checked || undefined });
    controls.append(element('label', {}, shop, 'A shop after it'));
  }
  if (workshop?.campaign?.hasStories || floor.story !== undefined)
    fields.append(
      storyField('Story before it', floor.story, (story) => campaign.typeInFloor({ story }, 'story')),
    );
  const settings = floor.generate && generateEditor(library, campaign);
  if (settings)
    fields.append(box('form', hint('Settings that are not added here are as usual.'), settings.root));
  return { root: fields, show: ({ generate }) => settings?.show({ value: generate, usual: {} }) };
}

export function endingFields(library: LevelLibrary, campaign: OpenCampaign): HTMLElement[] {
  const { floors, ending } = campaign.draft;
  const isTaken = library.definition.workshop?.campaign?.hasStories && floors.length > 0;
  return isTaken || ending !== undefined
    ? [storyField('Ending', ending, (story) => campaign.typeEnding(story))]
    : [];
}
