// The fields of a campaign's selected floor, and of its ending. One that the mode does not take shows only while the
// file has it, so that it can be cleared.
import { CONTENT_LIMITS } from '../../../engine/content/content.ts';
import { element } from '../../dom.ts';
import { box, button, hint, menu } from '../widgets/controls.ts';
import { levelOf } from './campaign-file.ts';
import { generateForm } from './generate-form.ts';
import { nameOfLevel } from './level-files.ts';
import type { LevelLibrary } from './level-library.ts';
import type { OpenCampaign } from './open-campaign.ts';

/** All that is typed at one visit is one step to undo. */
function storyField(
  label: string,
  value: string | undefined,
  save: (story: string | undefined, continues: boolean) => void,
): HTMLElement {
  const field = element('textarea', {
    ariaLabel: label,
    value: value ?? '',
    rows: 2,
    maxLength: CONTENT_LIMITS.storyLength,
    placeholder: "Plain text, or a message's key",
  });
  let hasTyped = false;
  field.onfocus = () => (hasTyped = false);
  field.oninput = () => {
    save(field.value.trim() ? field.value : undefined, hasTyped);
    hasTyped = true;
  };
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

export function floorFields(library: LevelLibrary, campaign: OpenCampaign): HTMLElement {
  const { mode, workshop } = library.definition;
  const { draft, selected } = campaign;
  const floor = draft.floors[selected];
  const controls = box('options', ...sourceControls(library, campaign, levelOf(floor) ?? ''));
  const fields = box('floor-fields', controls);
  if (floor.shop || (workshop?.campaign?.hasShops && selected < draft.floors.length - 1)) {
    const shop = element('input', { type: 'checkbox', checked: floor.shop === true });
    shop.onchange = () => campaign.typeInFloor(() => ({ shop: shop.checked || undefined }));
    controls.append(element('label', {}, shop, 'A shop after it'));
  }
  if (workshop?.campaign?.hasStories || floor.story !== undefined)
    fields.append(
      storyField('Story before it', floor.story, (story, continues) =>
        campaign.typeInFloor(() => ({ story }), continues),
      ),
    );
  if (floor.generate && mode.content?.format.generate) {
    const form = generateForm(
      mode.content.format.generate,
      floor.generate,
      mode.content.content,
      (name, value) => campaign.typeInFloor(({ generate }) => ({ generate: { ...generate, [name]: value } })),
    );
    if (form.childElementCount > 0) fields.append(form, hint('A blank setting is as usual for the depth.'));
  }
  return fields;
}

export function endingFields(library: LevelLibrary, campaign: OpenCampaign): HTMLElement[] {
  const { floors, ending } = campaign.draft;
  const isTaken = library.definition.workshop?.campaign?.hasStories && floors.length > 0;
  return isTaken || ending !== undefined
    ? [storyField('Ending', ending, (story, continues) => campaign.typeEnding(story, continues))]
    : [];
}
