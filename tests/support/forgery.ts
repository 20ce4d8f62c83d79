import { fromUtf8, toUtf8 } from '../../src/core/encoding.ts';
import { chance, randomBelow, randomBetween } from '../../src/core/random.ts';
import { columnsOf } from '../../src/engine/columns/columns.ts';
import {
  inflatePart,
  joinParts,
  kindOfFile,
  sealPart,
  splitParts,
} from '../../src/engine/files/container.ts';
import { FILE_VERSION } from '../../src/engine/files/migrations.ts';

/** The same file with its parts' contents changed, and every checksum right. */
export function forgeParts(bytes, change, version = FILE_VERSION) {
  const kind = kindOfFile(bytes);
  const parts = splitParts(bytes, kind, FILE_VERSION).parts.map((part, index) => {
    const content = change(part.type, () => inflatePart(part), index);
    return content ? sealPart(part.type, content) : part;
  });
  return joinParts(kind, version, parts);
}

/** `change` edits the header in place. */
export function forgeHeader(bytes, change) {
  return forgeParts(bytes, (type, content) => {
    if (type !== 'H') return undefined;
    const header = JSON.parse(fromUtf8(content()));
    change(header);
    return toUtf8(JSON.stringify(header));
  });
}

export const oneOf = (random, items) => items[randomBelow(random, items.length)];

/** Changes one value of a world, mostly to one that is nearly right, and mostly where it matters. Says which. */
export function forgeValue(world, random) {
  const columns = columnsOf(world);
  const ofSomeKind = oneOf(random, [
    /^state/,
    /^cells/,
    /^[A-Z]/,
    /^[A-Z]/,
    /^(entities|Position|cells.tile)/,
  ]);
  const ofThatKind = columns.filter(({ name }) => ofSomeKind.test(name));
  const { name, values, membership } = oneOf(random, ofThatKind.length > 0 ? ofThatKind : columns);
  const members = [...world.entities.masks[0].keys()].filter((eid) =>
    membership ? membership.mask[eid] & membership.bit : world.entities.exists(eid),
  );
  const isByEntity = (membership || name === 'entities') && members.length > 0 && chance(random, 85);
  const index = isByEntity ? oneOf(random, members) : randomBelow(random, values.length);
  const old = values[index];
  const cells = world.width * world.height;
  values[index] = oneOf(random, [
    randomBetween(random, -2, 4),
    randomBelow(random, 40),
    old + randomBetween(random, -2, 2),
    old + randomBetween(random, -1500, 1500),
    old ^ (1 << randomBelow(random, 14)),
    oneOf(random, [0, world.width - 1, cells - 1, randomBelow(random, cells)]),
    oneOf(random, [127, 255, 960, 65535, 2 ** 30, 2 ** 31 - 1, -(2 ** 31)]),
    oneOf(random, values),
  ]);
  return `${name}[${index}] = ${values[index]}`;
}

/** Steps with any words at all, each held for a while, and asks what the shell would. */
export function mash(game, random, ticks) {
  const inputs = new Uint32Array(game.rules.seats);
  for (let tick = 0; tick < ticks; tick++) {
    for (let seat = 0; seat < inputs.length; seat++)
      if (chance(random, 12))
        inputs[seat] = randomBelow(random, oneOf(random, [32, 256, 256, 2048, 2 ** 30]));
    game.step(inputs);
  }
  return game.result();
}
