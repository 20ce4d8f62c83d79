// `npm run build` writes this file from the contents of content/descent/.
import file0 from '../../../../content/descent/biomes.json';
import file1 from '../../../../content/descent/kits.json';
import file2 from '../../../../content/descent/monsters.json';
import file3 from '../../../../content/descent/moods.json';
import file4 from '../../../../content/descent/pairs.json';
import file5 from '../../../../content/descent/ranks.json';
import file6 from '../../../../content/descent/relics.json';
import file7 from '../../../../content/descent/rewards.json';
import file8 from '../../../../content/descent/tiles.json';
import file9 from '../../../../content/descent/vaults/belfry.txt';
import file10 from '../../../../content/descent/vaults/bull-run.txt';
import file11 from '../../../../content/descent/vaults/burrow.txt';
import file12 from '../../../../content/descent/vaults/cairn.txt';
import file13 from '../../../../content/descent/vaults/casting.txt';
import file14 from '../../../../content/descent/vaults/crossfire.txt';
import file15 from '../../../../content/descent/vaults/crucible.txt';
import file16 from '../../../../content/descent/vaults/curling.txt';
import file17 from '../../../../content/descent/vaults/false-hoard.txt';
import file18 from '../../../../content/descent/vaults/fence.txt';
import file19 from '../../../../content/descent/vaults/ford.txt';
import file20 from '../../../../content/descent/vaults/gauntlet.txt';
import file21 from '../../../../content/descent/vaults/geode.txt';
import file22 from '../../../../content/descent/vaults/hidden-cave-in.txt';
import file23 from '../../../../content/descent/vaults/hidden-cell.txt';
import file24 from '../../../../content/descent/vaults/hidden-crook.txt';
import file25 from '../../../../content/descent/vaults/hidden-false-end.txt';
import file26 from '../../../../content/descent/vaults/hidden-hoard.txt';
import file27 from '../../../../content/descent/vaults/hidden-nook.txt';
import file28 from '../../../../content/descent/vaults/hidden-shrine.txt';
import file29 from '../../../../content/descent/vaults/hidden-snare.txt';
import file30 from '../../../../content/descent/vaults/hidden-spring.txt';
import file31 from '../../../../content/descent/vaults/island.txt';
import file32 from '../../../../content/descent/vaults/moat.txt';
import file33 from '../../../../content/descent/vaults/nursery.txt';
import file34 from '../../../../content/descent/vaults/pantry.txt';
import file35 from '../../../../content/descent/vaults/pillars.txt';
import file36 from '../../../../content/descent/vaults/pit-bridge.txt';
import file37 from '../../../../content/descent/vaults/plug.txt';
import file38 from '../../../../content/descent/vaults/quarry.txt';
import file39 from '../../../../content/descent/vaults/rink.txt';
import file40 from '../../../../content/descent/vaults/roundhouse.txt';
import file41 from '../../../../content/descent/vaults/sealed-airlock.txt';
import file42 from '../../../../content/descent/vaults/sealed-arcade.txt';
import file43 from '../../../../content/descent/vaults/sealed-door.txt';
import file44 from '../../../../content/descent/vaults/sealed-funnel.txt';
import file45 from '../../../../content/descent/vaults/sealed-gate.txt';
import file46 from '../../../../content/descent/vaults/sealed-niche.txt';
import file47 from '../../../../content/descent/vaults/sealed-pillar.txt';
import file48 from '../../../../content/descent/vaults/sealed-shaft.txt';
import file49 from '../../../../content/descent/vaults/sealed-well.txt';
import file50 from '../../../../content/descent/vaults/siding.txt';
import file51 from '../../../../content/descent/vaults/skittles.txt';
import file52 from '../../../../content/descent/vaults/slide.txt';
import file53 from '../../../../content/descent/vaults/smelter.txt';
import file54 from '../../../../content/descent/vaults/thorns.txt';
import file55 from '../../../../content/descent/vaults/two-doors.txt';
import file56 from '../../../../content/descent/vaults/zigzag.txt';

export const CONTENT_FILES: Readonly<Record<string, string>> = {
  'content/descent/biomes.json': JSON.stringify(file0),
  'content/descent/kits.json': JSON.stringify(file1),
  'content/descent/monsters.json': JSON.stringify(file2),
  'content/descent/moods.json': JSON.stringify(file3),
  'content/descent/pairs.json': JSON.stringify(file4),
  'content/descent/ranks.json': JSON.stringify(file5),
  'content/descent/relics.json': JSON.stringify(file6),
  'content/descent/rewards.json': JSON.stringify(file7),
  'content/descent/tiles.json': JSON.stringify(file8),
  'content/descent/vaults/belfry.txt': file9,
  'content/descent/vaults/bull-run.txt': file10,
  'content/descent/vaults/burrow.txt': file11,
  'content/descent/vaults/cairn.txt': file12,
  'content/descent/vaults/casting.txt': file13,
  'content/descent/vaults/crossfire.txt': file14,
  'content/descent/vaults/crucible.txt': file15,
  'content/descent/vaults/curling.txt': file16,
  'content/descent/vaults/false-hoard.txt': file17,
  'content/descent/vaults/fence.txt': file18,
  'content/descent/vaults/ford.txt': file19,
  'content/descent/vaults/gauntlet.txt': file20,
  'content/descent/vaults/geode.txt': file21,
  'content/descent/vaults/hidden-cave-in.txt': file22,
  'content/descent/vaults/hidden-cell.txt': file23,
  'content/descent/vaults/hidden-crook.txt': file24,
  'content/descent/vaults/hidden-false-end.txt': file25,
  'content/descent/vaults/hidden-hoard.txt': file26,
  'content/descent/vaults/hidden-nook.txt': file27,
  'content/descent/vaults/hidden-shrine.txt': file28,
  'content/descent/vaults/hidden-snare.txt': file29,
  'content/descent/vaults/hidden-spring.txt': file30,
  'content/descent/vaults/island.txt': file31,
  'content/descent/vaults/moat.txt': file32,
  'content/descent/vaults/nursery.txt': file33,
  'content/descent/vaults/pantry.txt': file34,
  'content/descent/vaults/pillars.txt': file35,
  'content/descent/vaults/pit-bridge.txt': file36,
  'content/descent/vaults/plug.txt': file37,
  'content/descent/vaults/quarry.txt': file38,
  'content/descent/vaults/rink.txt': file39,
  'content/descent/vaults/roundhouse.txt': file40,
  'content/descent/vaults/sealed-airlock.txt': file41,
  'content/descent/vaults/sealed-arcade.txt': file42,
  'content/descent/vaults/sealed-door.txt': file43,
  'content/descent/vaults/sealed-funnel.txt': file44,
  'content/descent/vaults/sealed-gate.txt': file45,
  'content/descent/vaults/sealed-niche.txt': file46,
  'content/descent/vaults/sealed-pillar.txt': file47,
  'content/descent/vaults/sealed-shaft.txt': file48,
  'content/descent/vaults/sealed-well.txt': file49,
  'content/descent/vaults/siding.txt': file50,
  'content/descent/vaults/skittles.txt': file51,
  'content/descent/vaults/slide.txt': file52,
  'content/descent/vaults/smelter.txt': file53,
  'content/descent/vaults/thorns.txt': file54,
  'content/descent/vaults/two-doors.txt': file55,
  'content/descent/vaults/zigzag.txt': file56,
};
