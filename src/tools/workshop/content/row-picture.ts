import * as v from 'valibot';
import type { Row } from '../../../engine/content/content.ts';
import type { ModeDefinition } from '../../../modes/mode-definition.ts';
import { referencesIn } from '../../../packs/check/references.ts';
import { areEqual, recordOf, withKey } from '../form/editor.ts';
import type { AnimationName } from '../widgets/thumbnail.ts';

/** The animations that a row names, and for each sheet that it names, the first tag that the sheet must have. */
export function picturesOfRow({ mode, workshop }: ModeDefinition, table: string, row: Row): AnimationName[] {
  const schema = mode.content?.format.tables[table] as v.GenericSchema;
  // With its defaults filled in, even if some other field is at fault.
  const whole = v.safeParse(schema, row).output;
  const named = referencesIn(schema, whole).flatMap(({ kind, name, sheet = '', tags }) => {
    const facing =
      tags.find((tag) => tag.startsWith('idle') && !/up|side/.test(tag)) ??
      tags.find((tag) => tag.endsWith('down'));
    if (kind === 'sheet' && tags.length > 0)
      return { sheet: name.toLowerCase(), animation: facing ?? tags[0] };
    return kind === 'animation' ? { sheet: sheet.toLowerCase(), animation: name } : [];
  });
  const other = workshop?.rows?.pictureOf?.(table, row);
  return other ? [...named, { sheet: other.sheet, animation: other.animation }] : named;
}

/** A row that gets a picture of its own loses the icon of the old one, and the game shows the new picture there too. */
export function withoutStaleIcon(row: Row, before: Row, usual: Row | undefined): Row {
  const [look, old, inherited] = [row, before, usual].map((version) => recordOf(version?.look));
  const sheetOf = ({ picture, sprite }: Record<string, unknown>): unknown =>
    recordOf(picture ?? sprite).sheet;
  const isRedrawn = sheetOf(look) !== sheetOf(old) && sheetOf(old) === sheetOf(inherited);
  return isRedrawn && areEqual(look.icon, inherited.icon)
    ? { ...row, look: withKey(look, 'icon', undefined) }
    : row;
}
