// `npm run build` writes this file from the contents of content/arena/.
import file0 from '../../../../content/arena/boards/carousel.txt';
import file1 from '../../../../content/arena/boards/forge.txt';
import file2 from '../../../../content/arena/boards/glacier.txt';
import file3 from '../../../../content/arena/boards/hollows.txt';
import file4 from '../../../../content/arena/boards/meadow.txt';
import file5 from '../../../../content/arena/boards/orchard.txt';
import file6 from '../../../../content/arena/boards/portals.txt';
import file7 from '../../../../content/arena/boards/rink.txt';
import file8 from '../../../../content/arena/boards/smelter.txt';
import file9 from '../../../../content/arena/boards/xblast.txt';

export const CONTENT_FILES: Readonly<Record<string, string>> = {
  'content/arena/boards/carousel.txt': file0,
  'content/arena/boards/forge.txt': file1,
  'content/arena/boards/glacier.txt': file2,
  'content/arena/boards/hollows.txt': file3,
  'content/arena/boards/meadow.txt': file4,
  'content/arena/boards/orchard.txt': file5,
  'content/arena/boards/portals.txt': file6,
  'content/arena/boards/rink.txt': file7,
  'content/arena/boards/smelter.txt': file8,
  'content/arena/boards/xblast.txt': file9,
};
