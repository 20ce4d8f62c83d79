// Makes each mode with the pack, and then starts its games, since only the generator can tell whether they can be made.
import { InputError, within } from '../../core/input-error.ts';
import { CAMPAIGN_PATH, modeOfCampaign } from '../../engine/content/campaign.ts';
import { ContentFaults } from '../../engine/content/faults.ts';
import { parseLevelFile } from '../../engine/files/level-file.ts';
import { DIFFICULTIES, type Mode } from '../../engine/mode.ts';
import { optionsOf, resolveSetup, type TypedSetup } from '../../engine/setup.ts';
import { definitionOf, type ModeDefinition } from '../../modes/mode-definition.ts';
import { newGameOf } from '../../modes/new-game.ts';
import { isLevelPath, levelPath } from '../layout.ts';
import type { Pack } from '../pack-file.ts';
import { definitionWithPack, readLevel } from '../pack-modes.ts';
import type { Findings } from './findings.ts';

const TRIAL = { isReplayable: false };

/**
 * The engine looks only for the files of the mode that it is making, so a file of no mode would pass unseen. A campaign
 * that cannot be read is left out, or it would stop the check of every mode.
 */
function withoutStrayFiles(
  { info, files }: Pack,
  own: readonly ModeDefinition[],
  { faults }: Findings,
): Pack {
  const ids = own.filter(({ mode }) => mode.content).map(({ mode }) => mode.id);
  function hasMode([path, text]: [string, string]): boolean {
    if (path.startsWith('content/') && !ids.some((id) => path.startsWith(`content/${id}/`)))
      throw new InputError(`${path}: content lies under ${ids.map((id) => `content/${id}/`).join(', ')}`);
    if (CAMPAIGN_PATH.test(path) && !ids.includes(modeOfCampaign(path, text)))
      throw new InputError(`${path}: mode: no mode of that name has campaigns`);
    return true;
  }
  return {
    info,
    files: Object.fromEntries(Object.entries(files).filter((file) => faults.attempt(() => hasMode(file)))),
  };
}

/** Each difficulty on its first floor, and then each other floor. */
function trialsOf(mode: Mode, rules: string): TypedSetup[] {
  const depth = optionsOf(mode, rules).depth;
  const depths =
    depth && 'values' in depth ? depth.values.slice(1, mode.content?.content.campaign?.floors.length) : [];
  return [...DIFFICULTIES.map((difficulty) => ({ difficulty })), ...depths.map((depth) => ({ depth }))];
}

/** Throws for the first game that cannot start. */
function startGames(definition: ModeDefinition): void {
  const { mode, preset } = definition;
  for (const rules of Object.keys(mode.rules)) {
    for (const trial of trialsOf(mode, rules)) {
      const setup = resolveSetup([mode], { mode: mode.id, rules, ...trial }, '1');
      const { level, ruleChanges } = preset?.(setup) ?? {};
      const start = (): unknown => newGameOf(definition, setup, {}, TRIAL);
      const place = `${mode.id}/${rules}, ${trial.difficulty ?? `floor ${trial.depth}`}`;
      // A level's error names its own file.
      if (level) start();
      else if (ruleChanges || mode.content?.content.pack) within(place, start);
    }
  }
}

/** The levels that nothing plays yet. They may be unfinished, so they only get warnings. The modes check the others. */
function checkSpareLevels(
  { files }: Pack,
  own: readonly ModeDefinition[],
  packed: readonly ModeDefinition[],
  { warnings }: Findings,
): void {
  const modes = packed.map(({ mode }) => mode);
  const played = modes.flatMap(
    ({ id, content }) => content?.content.campaign?.floors.map(({ level }) => level?.name) ?? levelPath(id),
  );
  // While a mode is at fault, there is no telling which levels it plays, or what their symbols mean.
  if (packed.length < own.length) return;
  for (const path of Object.keys(files).filter((path) => isLevelPath(path) && !played.includes(path))) {
    warnings.push(`${path}: no campaign plays it`);
    const faults = new ContentFaults('');
    faults.attempt(() => {
      const usualMode = modes.find(({ id }) => levelPath(id) === path)?.id;
      if (!parseLevelFile(path, files[path], modes, usualMode).setup.mode && !usualMode)
        throw new InputError(`${path}: it needs a line such as "mode: descent"`);
      const { setup, picture } = readLevel(path, files[path], modes, usualMode);
      newGameOf(definitionOf(packed, setup.mode), setup, { level: picture }, TRIAL);
    });
    warnings.push(...faults.lines);
  }
}

/** The workshop of release 0.1 exported its levels as they stood, finished or not. Those are only passed over. */
export function withoutUnfinishedLevels(
  pack: Pack,
  own: readonly ModeDefinition[],
  { warnings }: Findings,
): Pack {
  const files = { ...pack.files };
  for (const definition of own) {
    const path = levelPath(definition.mode.id);
    if (!(path in files)) continue;
    const faults = new ContentFaults('');
    faults.attempt(() => startGames(definitionWithPack(definition, pack)));
    if (!faults.lines[0]?.startsWith(path)) continue;
    warnings.push(`${faults.lines[0]}; so it is not played`);
    delete files[path];
  }
  return { info: pack.info, files };
}

/** Returns the modes that the pack makes, without those that refuse it. */
export function checkModes(
  whole: Pack,
  own: readonly ModeDefinition[],
  findings: Findings,
): ModeDefinition[] {
  const { faults } = findings;
  const pack = withoutStrayFiles(whole, own, findings);
  const packed = own.flatMap(
    (definition) => faults.attempt(() => definitionWithPack(definition, pack)) ?? [],
  );
  for (const definition of packed) faults.attempt(() => startGames(definition));
  checkSpareLevels(pack, own, packed, findings);
  return packed;
}
