import { MANIFEST_PATH } from '../../../packs/layout.ts';
import { formatManifest, MANIFEST, MANIFEST_VERSION } from '../../../packs/manifest.ts';
import { type Editor, recordOf, withKey } from '../form/editor.ts';
import { fieldsOfSchema } from '../form/field.ts';
import { createEditor, faultsAt, showFaults } from '../form/form.ts';
import { fieldEditor } from '../form/group-editors.ts';
import { box, humanize } from '../widgets/controls.ts';
import type { Workspace } from '../workspace.ts';

/** What `pack.json` says beyond its version. One that cannot be read says nothing. */
function manifestIn(text = ''): Record<string, unknown> {
  try {
    const { format: _, version: __, ...given } = recordOf(JSON.parse(text));
    return given;
  } catch {
    return {};
  }
}

/** A pack with no name is known by a hash of its files, so each new version would start without its players' saves. */
export function withLastingName(given: Record<string, unknown>): Record<string, unknown> {
  if (given.name || !given.title) return given;
  const [number] = crypto.getRandomValues(new Uint32Array(1));
  return { ...given, name: `mod-${number.toString(36)}` };
}

/** The pack's name, title, author and description. */
export class ManifestForm {
  readonly root: HTMLElement;
  private readonly workspace: Workspace;
  private readonly editors: readonly (readonly [string, Editor])[];

  constructor(workspace: Workspace) {
    const context = { createEditor, namesOf: () => [] };
    const fields = Object.entries(fieldsOfSchema(MANIFEST)).filter(
      ([key]) => !(key in MANIFEST_VERSION.entries),
    );
    this.workspace = workspace;
    this.editors = fields.map(([key, field]) => [
      key,
      fieldEditor(field, {
        path: [key],
        label: humanize(key),
        context,
        set: (value) => this.write(key, value),
      }),
    ]);
    this.root = box('manifest', ...this.editors.map(([, { root }]) => root));
  }

  /** Undefined until it has been given one. */
  get title(): string | undefined {
    const { title } = this.given;
    return typeof title === 'string' && title ? title : undefined;
  }

  private get given(): Record<string, unknown> {
    return manifestIn(this.workspace.changeSet.file(MANIFEST_PATH));
  }

  refresh(faults: readonly string[]): void {
    const { given } = this;
    for (const [key, editor] of this.editors) editor.show({ value: given[key], usual: undefined });
    showFaults(this.root, faultsAt(faults, MANIFEST_PATH));
  }

  private write(key: string, value: unknown): void {
    const typed = withKey(this.given, key, value);
    const given = key === 'title' ? withLastingName(typed) : typed;
    this.workspace.type(
      { [MANIFEST_PATH]: Object.keys(given).length > 0 ? formatManifest(given) : undefined },
      key,
    );
  }
}
