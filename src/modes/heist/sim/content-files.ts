// `npm run build` writes this file from the contents of content/heist/.
import file0 from '../../../../content/heist/conditions.json';
import file1 from '../../../../content/heist/fixtures.json';
import file2 from '../../../../content/heist/gadgets.json';
import file3 from '../../../../content/heist/gear.json';
import file4 from '../../../../content/heist/guards.json';
import file5 from '../../../../content/heist/rooms/armoury.txt';
import file6 from '../../../../content/heist/rooms/banquet.txt';
import file7 from '../../../../content/heist/rooms/barracks.txt';
import file8 from '../../../../content/heist/rooms/baths.txt';
import file9 from '../../../../content/heist/rooms/brewery.txt';
import file10 from '../../../../content/heist/rooms/cellar.txt';
import file11 from '../../../../content/heist/rooms/chapel.txt';
import file12 from '../../../../content/heist/rooms/cistern.txt';
import file13 from '../../../../content/heist/rooms/cloister.txt';
import file14 from '../../../../content/heist/rooms/colonnade.txt';
import file15 from '../../../../content/heist/rooms/crypt.txt';
import file16 from '../../../../content/heist/rooms/dungeon.txt';
import file17 from '../../../../content/heist/rooms/forge.txt';
import file18 from '../../../../content/heist/rooms/fountain.txt';
import file19 from '../../../../content/heist/rooms/gallery.txt';
import file20 from '../../../../content/heist/rooms/gatehouse.txt';
import file21 from '../../../../content/heist/rooms/grotto.txt';
import file22 from '../../../../content/heist/rooms/guardroom.txt';
import file23 from '../../../../content/heist/rooms/hothouse.txt';
import file24 from '../../../../content/heist/rooms/jail.txt';
import file25 from '../../../../content/heist/rooms/kennels.txt';
import file26 from '../../../../content/heist/rooms/kitchen.txt';
import file27 from '../../../../content/heist/rooms/library.txt';
import file28 from '../../../../content/heist/rooms/pantry.txt';
import file29 from '../../../../content/heist/rooms/quarters.txt';
import file30 from '../../../../content/heist/rooms/ruin.txt';
import file31 from '../../../../content/heist/rooms/strongroom.txt';

export const CONTENT_FILES: Readonly<Record<string, string>> = {
  'content/heist/conditions.json': JSON.stringify(file0),
  'content/heist/fixtures.json': JSON.stringify(file1),
  'content/heist/gadgets.json': JSON.stringify(file2),
  'content/heist/gear.json': JSON.stringify(file3),
  'content/heist/guards.json': JSON.stringify(file4),
  'content/heist/rooms/armoury.txt': file5,
  'content/heist/rooms/banquet.txt': file6,
  'content/heist/rooms/barracks.txt': file7,
  'content/heist/rooms/baths.txt': file8,
  'content/heist/rooms/brewery.txt': file9,
  'content/heist/rooms/cellar.txt': file10,
  'content/heist/rooms/chapel.txt': file11,
  'content/heist/rooms/cistern.txt': file12,
  'content/heist/rooms/cloister.txt': file13,
  'content/heist/rooms/colonnade.txt': file14,
  'content/heist/rooms/crypt.txt': file15,
  'content/heist/rooms/dungeon.txt': file16,
  'content/heist/rooms/forge.txt': file17,
  'content/heist/rooms/fountain.txt': file18,
  'content/heist/rooms/gallery.txt': file19,
  'content/heist/rooms/gatehouse.txt': file20,
  'content/heist/rooms/grotto.txt': file21,
  'content/heist/rooms/guardroom.txt': file22,
  'content/heist/rooms/hothouse.txt': file23,
  'content/heist/rooms/jail.txt': file24,
  'content/heist/rooms/kennels.txt': file25,
  'content/heist/rooms/kitchen.txt': file26,
  'content/heist/rooms/library.txt': file27,
  'content/heist/rooms/pantry.txt': file28,
  'content/heist/rooms/quarters.txt': file29,
  'content/heist/rooms/ruin.txt': file30,
  'content/heist/rooms/strongroom.txt': file31,
};
