// `npm run build` writes this file from the contents of content/descent/.
import file0 from '../../../../content/descent/biomes.json';
import file1 from '../../../../content/descent/kits.json';
import file2 from '../../../../content/descent/lairs/burrow.txt';
import file3 from '../../../../content/descent/lairs/crucible.txt';
import file4 from '../../../../content/descent/lairs/rink.txt';
import file5 from '../../../../content/descent/monsters.json';
import file6 from '../../../../content/descent/moods.json';
import file7 from '../../../../content/descent/pairs.json';
import file8 from '../../../../content/descent/ranks.json';
import file9 from '../../../../content/descent/relics.json';
import file10 from '../../../../content/descent/rewards.json';
import file11 from '../../../../content/descent/tiles.json';
import file12 from '../../../../content/descent/vaults/belfry.txt';
import file13 from '../../../../content/descent/vaults/bull-run.txt';
import file14 from '../../../../content/descent/vaults/burrow.txt';
import file15 from '../../../../content/descent/vaults/cairn.txt';
import file16 from '../../../../content/descent/vaults/casting.txt';
import file17 from '../../../../content/descent/vaults/crossfire.txt';
import file18 from '../../../../content/descent/vaults/crucible.txt';
import file19 from '../../../../content/descent/vaults/curling.txt';
import file20 from '../../../../content/descent/vaults/false-hoard.txt';
import file21 from '../../../../content/descent/vaults/fence.txt';
import file22 from '../../../../content/descent/vaults/ford.txt';
import file23 from '../../../../content/descent/vaults/gauntlet.txt';
import file24 from '../../../../content/descent/vaults/geode.txt';
import file25 from '../../../../content/descent/vaults/hidden-cave-in.txt';
import file26 from '../../../../content/descent/vaults/hidden-cell.txt';
import file27 from '../../../../content/descent/vaults/hidden-crook.txt';
import file28 from '../../../../content/descent/vaults/hidden-false-end.txt';
import file29 from '../../../../content/descent/vaults/hidden-hoard.txt';
import file30 from '../../../../content/descent/vaults/hidden-nook.txt';
import file31 from '../../../../content/descent/vaults/hidden-shrine.txt';
import file32 from '../../../../content/descent/vaults/hidden-snare.txt';
import file33 from '../../../../content/descent/vaults/hidden-spring.txt';
import file34 from '../../../../content/descent/vaults/island.txt';
import file35 from '../../../../content/descent/vaults/moat.txt';
import file36 from '../../../../content/descent/vaults/nursery.txt';
import file37 from '../../../../content/descent/vaults/pantry.txt';
import file38 from '../../../../content/descent/vaults/pillars.txt';
import file39 from '../../../../content/descent/vaults/pit-bridge.txt';
import file40 from '../../../../content/descent/vaults/plug.txt';
import file41 from '../../../../content/descent/vaults/quarry.txt';
import file42 from '../../../../content/descent/vaults/rink.txt';
import file43 from '../../../../content/descent/vaults/roundhouse.txt';
import file44 from '../../../../content/descent/vaults/sealed-airlock.txt';
import file45 from '../../../../content/descent/vaults/sealed-arcade.txt';
import file46 from '../../../../content/descent/vaults/sealed-door.txt';
import file47 from '../../../../content/descent/vaults/sealed-funnel.txt';
import file48 from '../../../../content/descent/vaults/sealed-gate.txt';
import file49 from '../../../../content/descent/vaults/sealed-niche.txt';
import file50 from '../../../../content/descent/vaults/sealed-pillar.txt';
import file51 from '../../../../content/descent/vaults/sealed-shaft.txt';
import file52 from '../../../../content/descent/vaults/sealed-well.txt';
import file53 from '../../../../content/descent/vaults/siding.txt';
import file54 from '../../../../content/descent/vaults/skittles.txt';
import file55 from '../../../../content/descent/vaults/slide.txt';
import file56 from '../../../../content/descent/vaults/smelter.txt';
import file57 from '../../../../content/descent/vaults/thorns.txt';
import file58 from '../../../../content/descent/vaults/two-doors.txt';
import file59 from '../../../../content/descent/vaults/zigzag.txt';

export const CONTENT_FILES: Readonly<Record<string, string>> = {
  'content/descent/biomes.json': JSON.stringify(file0),
  'content/descent/kits.json': JSON.stringify(file1),
  'content/descent/lairs/burrow.txt': file2,
  'content/descent/lairs/crucible.txt': file3,
  'content/descent/lairs/rink.txt': file4,
  'content/descent/monsters.json': JSON.stringify(file5),
  'content/descent/moods.json': JSON.stringify(file6),
  'content/descent/pairs.json': JSON.stringify(file7),
  'content/descent/ranks.json': JSON.stringify(file8),
  'content/descent/relics.json': JSON.stringify(file9),
  'content/descent/rewards.json': JSON.stringify(file10),
  'content/descent/tiles.json': JSON.stringify(file11),
  'content/descent/vaults/belfry.txt': file12,
  'content/descent/vaults/bull-run.txt': file13,
  'content/descent/vaults/burrow.txt': file14,
  'content/descent/vaults/cairn.txt': file15,
  'content/descent/vaults/casting.txt': file16,
  'content/descent/vaults/crossfire.txt': file17,
  'content/descent/vaults/crucible.txt': file18,
  'content/descent/vaults/curling.txt': file19,
  'content/descent/vaults/false-hoard.txt': file20,
  'content/descent/vaults/fence.txt': file21,
  'content/descent/vaults/ford.txt': file22,
  'content/descent/vaults/gauntlet.txt': file23,
  'content/descent/vaults/geode.txt': file24,
  'content/descent/vaults/hidden-cave-in.txt': file25,
  'content/descent/vaults/hidden-cell.txt': file26,
  'content/descent/vaults/hidden-crook.txt': file27,
  'content/descent/vaults/hidden-false-end.txt': file28,
  'content/descent/vaults/hidden-hoard.txt': file29,
  'content/descent/vaults/hidden-nook.txt': file30,
  'content/descent/vaults/hidden-shrine.txt': file31,
  'content/descent/vaults/hidden-snare.txt': file32,
  'content/descent/vaults/hidden-spring.txt': file33,
  'content/descent/vaults/island.txt': file34,
  'content/descent/vaults/moat.txt': file35,
  'content/descent/vaults/nursery.txt': file36,
  'content/descent/vaults/pantry.txt': file37,
  'content/descent/vaults/pillars.txt': file38,
  'content/descent/vaults/pit-bridge.txt': file39,
  'content/descent/vaults/plug.txt': file40,
  'content/descent/vaults/quarry.txt': file41,
  'content/descent/vaults/rink.txt': file42,
  'content/descent/vaults/roundhouse.txt': file43,
  'content/descent/vaults/sealed-airlock.txt': file44,
  'content/descent/vaults/sealed-arcade.txt': file45,
  'content/descent/vaults/sealed-door.txt': file46,
  'content/descent/vaults/sealed-funnel.txt': file47,
  'content/descent/vaults/sealed-gate.txt': file48,
  'content/descent/vaults/sealed-niche.txt': file49,
  'content/descent/vaults/sealed-pillar.txt': file50,
  'content/descent/vaults/sealed-shaft.txt': file51,
  'content/descent/vaults/sealed-well.txt': file52,
  'content/descent/vaults/siding.txt': file53,
  'content/descent/vaults/skittles.txt': file54,
  'content/descent/vaults/slide.txt': file55,
  'content/descent/vaults/smelter.txt': file56,
  'content/descent/vaults/thorns.txt': file57,
  'content/descent/vaults/two-doors.txt': file58,
  'content/descent/vaults/zigzag.txt': file59,
};
