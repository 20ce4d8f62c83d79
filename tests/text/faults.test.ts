import { readFileSync } from 'node:fs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { fault } from '../../src/core/fault.ts';
import { InputError, messageOf, NewerFileError, within, withinFile } from '../../src/core/input-error.ts';
import { joinParts, sealPart } from '../../src/engine/files/container.ts';
import { loadCatalogue } from '../../src/text/languages.ts';
import { ENGLISH, useCatalogue } from '../../src/text/messages.ts';
import { openApp } from '../support/headless-app.ts';

const REPLAY = readFileSync('tests/compat/0.1/games/minefield-classic.dfreplay');
const bytesOf = (text) => new TextEncoder().encode(text);

function errorOf(read) {
  try {
    read();
  } catch (error) {
    return error;
  }
}

test.after.each(() => useCatalogue(ENGLISH));

test("an error's message stays English, whatever the player's language", async () => {
  useCatalogue(await loadCatalogue('fr'));
  const error = errorOf(() =>
    withinFile('a.dfsave', () =>
      within(fault('file-part', { part: 'header', byte: 12_000 }), () => {
        throw new NewerFileError(fault('file-newer.mode', { mode: 'x' }));
      }),
    ),
  );
  assert.instance(error, NewerFileError);
  assert.is(error.message, 'a.dfsave: the header at byte 12000: this Deepfuse has no mode x; update it');
  assert.is(
    messageOf(error).replaceAll('\u00a0', ' '),
    'a.dfsave : octet 12000 (header) : ce Deepfuse n’a pas de mode x ; mets-le à jour',
  );
  assert.is(messageOf(new InputError('as it is')), 'as it is');
});

test('a file that cannot be opened is refused in Polish, with its place', async () => {
  const player = await openApp({ lang: 'pl' });
  await player.app.loaded;
  const level = (mode, ...rows) => bytesOf([`mode: ${mode}`, ...rows].join('\n'));
  const files = [
    ['a.txt', level('descent', '#####', '#@$@#', '#####'), /^a\.txt:3:4: tu jest drugi górnik$/],
    ['a.txt', level('heist', 'xxx', 'x@x', 'xxx'), /^a\.txt: brakuje schodów/],
    ['a.txt', level('arena', '..', '..'), /^a\.txt: plansza ma rozmiar 2×2; musi/],
    ['a.txt', level('golf', '..'), /^a\.txt:1: nieznana wartość "golf" dla „mode”/],
    ['a.txt', bytesOf('*..\n*.\n'), /^a\.txt, wiersz 2: wiersz ma długość 2, a pierwszy 3$/],
    ['a.mbf', Uint8Array.of(2, 2, 0, 1, 5, 5), /^a\.mbf: plik jest uszkodzony \(mine 1 /],
    ['a.png', Uint8Array.of(0x89, ...bytesOf('PNG')), /^a\.png: to nie jest zapis.* To obraz/],
    ['a.dfreplay', REPLAY.subarray(0, 40), /^a\.dfreplay: bajt 14 \(header\): plik jest ucięty$/],
    ['a.dfreplay', REPLAY.with(40, ~REPLAY[40]), /suma kontrolna się nie zgadza/],
    ['a.dfsave', joinParts('save', 99, []), /^a\.dfsave: ten zapis ma wersję 99/],
    ['a.dfsave', joinParts('save', 1, [sealPart('N', bytesOf('1'))]), /plik jest uszkodzony \(its parts/],
    ['a.json', bytesOf('{"deepfuseBackup": '), /^a\.json: dane są uszkodzone/],
  ];
  for (const [name, bytes, notice] of files) {
    player.driver.send({ kind: 'fileOpened', name, bytes });
    await player.settle();
    assert.match(player.screen().notice, notice, player.screen().notice);
  }
});

test('so are a bad link and a board with too many mines', async () => {
  const links = [
    [{ mode: 'minefield', width: '999' }, /^Błędny link: „width” musi być liczbą całkowitą/],
    [{ mode: 'minefield', rules: 'classic', width: '5', height: '5', mines: '30' }, /za dużo min/],
  ];
  for (const [link, notice] of links) {
    const player = await openApp({ ...link, lang: 'pl' });
    await player.app.loaded;
    await player.settle();
    assert.match(player.screen().notice, notice, player.screen().notice);
  }
});

test.run();
