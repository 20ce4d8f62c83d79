import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { InputError, printable } from '../core/input-error.ts';
import { counted } from '../core/numbers.ts';
import { PACK_TOP } from '../packs/layout.ts';
import { SCHEMA_FOLDER, starterPack } from '../packs/starter-pack.ts';
import { type CommandGroup, defineCommand } from './command.ts';
import { builtPath, openPack } from './open-pack.ts';
import { writeFolder } from './write-folder.ts';

const create = defineCommand({
  name: 'pack new',
  summary: 'Starts a small working pack in a folder. It replaces no file.',
  operands: { dir: 'the folder, which gives the pack its name' },
  options: {},
  run(_, { dir }) {
    // Its files would mix with those of a pack that is there already, even where no name is the same.
    const taken = dir !== '' && PACK_TOP.find((name) => existsSync(join(dir, name)));
    if (taken) throw new InputError(`${printable(join(dir, taken))}: it exists; choose another folder`);
    const schemas = readdirSync(builtPath('schemas')).map(
      (name) => [`${SCHEMA_FOLDER}/${name}`, readFileSync(builtPath(`schemas/${name}`), 'utf8')] as const,
    );
    const files = Object.entries(starterPack(basename(resolve(dir))));
    writeFolder(dir, new Map([...files, ...schemas]));
    for (const [path] of files) console.log(printable(join(dir, path)));
    console.error(`To play it, run: deepfuse serve --pack ${printable(dir)}`);
  },
});

const check = defineCommand({
  name: 'pack check',
  summary: 'Names every fault of a pack, and exits 2 if it has any.',
  operands: { path: 'a folder or a zip' },
  options: {},
  async run(_, { path }) {
    const { info, files } = await openPack(path);
    console.log(`${printable(info.title)}: no faults in ${counted(Object.keys(files).length, 'file')}`);
  },
});

export const pack: CommandGroup = {
  name: 'pack',
  summary: 'Starts a pack, or checks one.',
  commands: [create, check],
};
