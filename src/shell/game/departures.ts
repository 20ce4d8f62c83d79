import type { Game } from '../../engine/game.ts';
import type { ModeDefinition } from '../../modes/mode-definition.ts';
import type { PackInfo } from '../menus/packs.ts';

/** How a game differs from the one that its setup would start here, with this pack or with none. */
export function departuresOf(
  game: Game,
  { mode, preset }: ModeDefinition,
  pack: PackInfo | undefined,
): Record<'inLevel' | 'inRules' | 'inContent', boolean> {
  const { level, ruleChanges } = (pack && preset?.(game.setup)) ?? {};
  return {
    inLevel: game.level?.join() !== level?.rows.join(),
    inRules: JSON.stringify(game.ruleChanges) !== JSON.stringify(ruleChanges),
    inContent: game.mode.content?.content.pack?.name !== (mode.content?.content.pack && pack?.name),
  };
}
