import { randomInt } from 'node:crypto';
import { MODE_DEFINITIONS } from '../app/modes.ts';
import { messageOf } from '../core/input-error.ts';
import { writeNewFile } from '../drivers/terminal/write-file.ts';
import { onlineDefinitionOf } from '../modes/mode-definition.ts';
import { Room } from '../net/host/room.ts';
import { checkMatchSettings, versionOf } from '../net/match-settings.ts';
import { FILE_ENDINGS } from '../shell/saves/entry.ts';
import type { HostedGame } from './matches/match-server.ts';

/** Classic rules use all 48 bits of a seed that is a number, and only 32 of any other. */
const newSeed = (): string => String(randomInt(2 ** 48 - 1));

function keepReplay(folder: string, file: Uint8Array, code: string): void {
  const name = `${new Date().toISOString().replace(/[:.]/g, '-')}-${code}.${FILE_ENDINGS.replay}`;
  try {
    writeNewFile(folder, name, file);
  } catch (error) {
    console.error(`deepfuse: ${messageOf(error)}`);
  }
}

export function hostedGame(replayFolder: string | undefined): HostedGame {
  const definition = onlineDefinitionOf(MODE_DEFINITIONS);
  return {
    version: versionOf(definition.mode),
    checkMatchSettings: (settings) => checkMatchSettings(definition.mode, settings),
    openRoom: (options) =>
      new Room(definition, {
        ...options,
        firstSerial: randomInt(1, 2 ** 20),
        newSeed,
        keepReplay: (file) => replayFolder && keepReplay(replayFolder, file, options.code),
      }),
  };
}
