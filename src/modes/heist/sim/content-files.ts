// `npm run build` writes this file from the contents of content/heist/.
import file0 from '../../../../content/heist/gadgets.json';
import file1 from '../../../../content/heist/guards.json';
import file2 from '../../../../content/heist/rooms/banquet.txt';
import file3 from '../../../../content/heist/rooms/cellar.txt';
import file4 from '../../../../content/heist/rooms/colonnade.txt';
import file5 from '../../../../content/heist/rooms/fountain.txt';
import file6 from '../../../../content/heist/rooms/guardroom.txt';
import file7 from '../../../../content/heist/rooms/hothouse.txt';
import file8 from '../../../../content/heist/rooms/jail.txt';
import file9 from '../../../../content/heist/rooms/kitchen.txt';
import file10 from '../../../../content/heist/rooms/quarters.txt';
import file11 from '../../../../content/heist/rooms/ruin.txt';
import file12 from '../../../../content/heist/rooms/strongroom.txt';

export const CONTENT_FILES: Readonly<Record<string, string>> = {
  'content/heist/gadgets.json': JSON.stringify(file0),
  'content/heist/guards.json': JSON.stringify(file1),
  'content/heist/rooms/banquet.txt': file2,
  'content/heist/rooms/cellar.txt': file3,
  'content/heist/rooms/colonnade.txt': file4,
  'content/heist/rooms/fountain.txt': file5,
  'content/heist/rooms/guardroom.txt': file6,
  'content/heist/rooms/hothouse.txt': file7,
  'content/heist/rooms/jail.txt': file8,
  'content/heist/rooms/kitchen.txt': file9,
  'content/heist/rooms/quarters.txt': file10,
  'content/heist/rooms/ruin.txt': file11,
  'content/heist/rooms/strongroom.txt': file12,
};
