// Warns of what a sound campaign's author may not have meant: a story with no text, or a floor that needs a guess.
import { quote } from '../../core/input-error.ts';
import { parseLevelFile } from '../../engine/files/level-file.ts';
import { resolveSetup, rulesFor } from '../../engine/setup.ts';
import type { ModeDefinition } from '../../modes/mode-definition.ts';
import { isStoryKey } from '../../text/row-words.ts';
import type { PackMessages } from './check-text.ts';
import type { Findings } from './findings.ts';

/** The first prize of a level file that only a guess leads to, with its line and column. */
function findGuess({ mode, workshop }: ModeDefinition, path: string, text: string): string | undefined {
  const rules = rulesFor(mode, resolveSetup([mode], { mode: mode.id }, '1'));
  const findGuesses = workshop?.painter?.(rules, mode.content?.content).findGuesses;
  if (!findGuesses) return undefined;
  const { picture } = parseLevelFile(path, text, [mode], mode.id);
  const [cell] = findGuesses(picture);
  if (cell === undefined) return undefined;
  const width = picture.rows[0].length;
  return picture.error(
    'this cannot be reached without a guess or a bomb',
    cell % width,
    Math.floor(cell / width),
  ).message;
}

export function checkCampaign(
  definition: ModeDefinition,
  messages: PackMessages,
  { warnings }: Findings,
): void {
  const campaign = definition.mode.content?.content.campaign;
  if (!campaign) return;
  const checkStory = (place: string, story: string | undefined): void => {
    if (story !== undefined && !messages.use(story) && isStoryKey(story))
      warnings.push(
        `${campaign.path}: ${place}: ${quote(story)} has no message, so that key is shown instead`,
      );
  };
  for (const [index, { story, level }] of campaign.floors.entries()) {
    checkStory(`floor ${index + 1}: story`, story);
    const guess = level && findGuess(definition, level.name, level.text);
    if (guess) warnings.push(guess);
  }
  checkStory('ending', campaign.ending);
}
