// The one check of a pack from outside, for the page, the workshop and the commands. It goes on past each fault, so
// that an author can mend them all in one pass.
import { printable } from '../../core/input-error.ts';
import { ContentError } from '../../engine/content/faults.ts';
import { type Pack, type PackEntry, unpack } from '../pack-file.ts';
import { checkArt } from './check-art.ts';
import { checkCampaign } from './check-campaign.ts';
import { checkModes, withoutUnfinishedLevels } from './check-modes.ts';
import { checkRows } from './check-rows.ts';
import { checkRules } from './check-rules.ts';
import { checkSounds } from './check-sounds.ts';
import { checkText } from './check-text.ts';
import { Findings, type OwnGame } from './findings.ts';

const MOST_WARNINGS = 100;

export interface PackReport {
  /** All that could be read, for the workshop. */
  readonly whole: Pack;
  readonly played: Pack;
  /** Each names the pack, the file, the place in it and the cause. A pack with any is not played. */
  readonly faults: readonly string[];
  /** Whether a file cannot be read, or is past a limit. */
  readonly isDamaged: boolean;
  readonly warnings: readonly string[];
  /** The files that are no part of a pack. */
  readonly ignored: readonly string[];
}

/** Throws an InputError only for what is wrong with the whole, such as a path that leaves the pack. */
export async function checkPack(
  fileName: string,
  entries: readonly PackEntry[],
  game: OwnGame,
): Promise<PackReport> {
  const findings = new Findings();
  const pack = unpack(fileName, entries, findings.damage);
  checkArt(pack, game.files, findings);
  await checkSounds(pack.files, findings);
  checkRules(pack, game.definitions, findings);
  const messages = checkText(pack, findings);
  const played = pack.version === 1 ? withoutUnfinishedLevels(pack, game.definitions, findings) : pack;
  const modes = checkModes(played, game.definitions, findings);
  checkRows(pack, game, messages, findings);
  // A fault may hide the row or the campaign that uses a message, and a faulty level cannot be solved.
  if (findings.damage.lines.length + findings.faults.lines.length === 0) {
    for (const definition of modes) checkCampaign(definition, messages, findings);
    messages.warnOfUnused();
  }
  const named = (lines: readonly string[]): string[] =>
    [...new Set(lines)].map((line) => printable(`${fileName}: ${line}`));
  return {
    whole: pack,
    played,
    faults: named([...findings.damage.lines, ...findings.faults.lines]),
    isDamaged: findings.damage.lines.length > 0,
    warnings: named(findings.warnings.slice(0, MOST_WARNINGS)),
    ignored: pack.ignored,
  };
}

/** Throws a ContentError that lists every fault. */
export function playablePack({ played, faults }: PackReport): Pack {
  if (faults.length > 0) throw new ContentError(faults);
  return played;
}
