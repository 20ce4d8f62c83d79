import { withContent } from '../../engine/content/with-content.ts';
import type { ModeDefinition } from '../../modes/mode-definition.ts';
import type { Meeting } from '../../modes/workshop.ts';
import { WORKSHOP_PACK } from './changes/live-pack.ts';

/** A row of a table, or a map of a folder. */
export interface Subject {
  readonly mode: string;
  readonly table: string;
  readonly name: string;
}

/** Undefined if the mode does not have it, or cannot show it on its own. */
export function meetingOf({ mode, workshop }: ModeDefinition, { table, name }: Subject): Meeting | undefined {
  return mode.content && workshop?.rows?.meet(table, name, mode.content.content);
}

/** The mode with whatever content the meeting needs, such as a kit that holds the relic. */
export function definitionFor(definition: ModeDefinition, { content }: Meeting): ModeDefinition {
  if (!content) return definition;
  const { name, title } = WORKSHOP_PACK;
  return { ...definition, mode: withContent(definition.mode, { ...content, pack: { name, title } }) };
}
