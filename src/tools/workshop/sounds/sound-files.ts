// The game's effects and tunes, and the files that take their places.
import type { AssetFiles } from '../../../assets/asset-bundle.ts';
import type { Edits } from '../../../assets/asset-paths.ts';
import type { Sound, Tune } from '../../../audio/sound.ts';
import { toBase64 } from '../../../core/encoding.ts';
import { InputError, printable } from '../../../core/input-error.ts';
import type { ModeDefinition } from '../../../modes/mode-definition.ts';
import { checkSounds } from '../../../packs/check/check-sounds.ts';
import { Findings } from '../../../packs/check/findings.ts';
import { isBinaryPath, MEGABYTE, PACK_LIMITS, soundOfPath } from '../../../packs/layout.ts';

export const SOUND_ENDINGS = '.wav,.ogg,.mp3';

export const isSoundFile = ({ name, type }: File): boolean =>
  /\.(wav|ogg|mp3)$/i.test(name) || type.startsWith('audio/');

export function soundsOfMode({ info, presentation }: ModeDefinition): (Sound | Tune)[] {
  return [
    ...new Set([
      ...(info.tune ? [info.tune] : []),
      ...(presentation?.tunes ?? []),
      ...(presentation?.sounds ?? []),
    ]),
  ];
}

/** The names of the sound files, in lower case. */
export const recordingsIn = (files: AssetFiles): string[] =>
  Object.keys(files).flatMap((path) => soundOfPath(path)?.name ?? []);

export const recordingPath = (files: AssetFiles, name: string): string | undefined =>
  Object.keys(files).find((path) => soundOfPath(path)?.name === name.toLowerCase());

/** What a row of this mode can name. */
export function soundNamesFor(definition: ModeDefinition, files: AssetFiles): string[] {
  const own = soundsOfMode(definition).map(({ name }) => name);
  const added = recordingsIn(files).filter((name) => !own.some((other) => other.toLowerCase() === name));
  return [...added, ...new Set(own.sort())];
}

/** The edits that make a file the sound of this name. `changed` is the pack so far. Throws an InputError past a limit. */
export async function soundEdits(name: string, file: File, changed: AssetFiles): Promise<Edits> {
  const refuse = (cause: string): never => {
    throw new InputError(`${printable(file.name)}: ${cause}`);
  };
  const format = /\.(wav|ogg|mp3)$/i.exec(file.name)?.[1].toLowerCase();
  if (!format) refuse('a sound must be a .wav, .ogg or .mp3 file');
  if (file.size > PACK_LIMITS.soundBytes)
    refuse(`the file is larger than the limit of ${PACK_LIMITS.soundBytes / MEGABYTE} MB`);
  const [path, old] = [`sounds/${name.toLowerCase()}.${format}`, recordingPath(changed, name)];
  const others = Object.entries(changed).filter(([other]) => other !== old);
  const bytes = others.reduce(
    (sum, [other, { length }]) => sum + (isBinaryPath(other) ? 0.75 : 1) * length,
    file.size,
  );
  if (bytes > PACK_LIMITS.unpackedBytes)
    refuse(`with it, the pack is larger than the limit of ${PACK_LIMITS.unpackedBytes / MEGABYTE} MB`);
  const content = toBase64(new Uint8Array(await file.arrayBuffer()));
  const findings = new Findings();
  await checkSounds({ [path]: content, ...Object.fromEntries(others) }, findings);
  const [fault] = findings.damage.lines;
  if (fault) refuse(fault.replace(`${path}: `, ''));
  return { ...(old && { [old]: undefined }), [path]: content };
}
