## The story, which campaigns/main.json names

pirates-landing = Captain Marrow buried his gold in Bone Cove, and left his crew to guard it. That was ninety years ago, and nobody has told them to stop. You have a map, a shovel and one good leg.
pirates-caves = Under the beach, the tide has hollowed out a maze. Marrow mined the ground round every chest, so count before you dig. Something with eight arms has moved in since.
pirates-hoard = The map ends at a wall of boulders and a large X. Behind it, the last of the crew are still on watch.
pirates-ending = You row out at dawn, so low in the water that the fish look down on you. On the beach, the crew of Bone Cove lie down in the sun. Their watch is over.

## New rows

descent-monster-skeleton = Skeleton
    .lore = A light sleeper. It raises its cutlass, then lunges: step aside. It still cannot resist a lit fuse.
    .killed-by = Cut down by a skeleton.
descent-monster-octopus = Octopus
    .lore = Slow and deaf, but it lashes every cell round it. Two blasts, and it lets go of a chest.
    .killed-by = Flattened by an octopus.
descent-tile-barrel = Barrel
    .lore = Break it open for a doubloon. It never hides a mine.
descent-relic-parrot = Parrot
    .lore = Spots monsters within six cells, and fetches the loose gold within two.

## The game's own messages, in a pirate's words

page-description = Dig for treasure among skeletons.
descent-info = Bone Cove
    .blurb = X marks the spot
descent-expedition = Treasure hunt
    .goal = Dig up gold to open the hatch, three floors down. Noise wakes the dead.
descent-classic =
    .goal = Collect every doubloon. Push into dirt to dig it.
    .slimes = The skeletons never stop, and you have no bombs.
    .death = One touch of a skeleton or of spikes ends the game.
descent-option-players = Pirates
descent-purse =
    .lore = The worth of your unspoilt gold, to spend between floors.
descent-status =
    .gems-left = { $count ->
        [one] { $count } doubloon left
       *[other] { $count } doubloons left
    }
descent-caption =
    .cracked = +{ $worth }, spoilt
descent-floor-began = Floor { $depth } of { $floors }. Gold worth { $quota } opens the hatch.
descent-wisp-warning = A drowned soul is coming
descent-lesson =
    .gem = Fetch a doubloon. Enough of them open the hatch.
    .find-number = Mines guard the buried chests. Dig towards one, and stop on a number.
    .leave = The hatch is open. Follow the arrow to it, or stay for more gold.
    .bomb = Bombs kill monsters, but are loud and spoil gold. Drop one and run.
descent-shop =
    .purse = Gold to spend
    .price = { $count } gold
    .too-dear = { $lore } You need { $count } more gold.
descent-stew = Fish stew
descent-won-campaign = Rich at last!
    .reason = Captain Marrow's gold is yours.
descent-won-cave =
    .reason = Every doubloon is yours.
descent-lost = Dead in the water
descent-figure =
    .gems = Gold

descent-biome-loam = Cove
descent-biome-grotto = Sea cave
descent-monster-wisp = Drowned soul
    .killed-by = Caught by a drowned soul.
descent-tile-gem = Doubloon
descent-tile-rich-gem = Chest
descent-tile-cracked-gem = Spoilt gold
descent-tile-hoard = Marrow's hoard
    .lore = All that the captain ever stole. Worth twenty-five doubloons, and no blast can spoil it.
descent-tile-torch =
    .lore = Shows the ground round it from far off.
descent-tile-hatch =
    .lore = The way down. It opens when you have the quota of gold.
descent-kit-prospector = Captain
descent-kit-mason = Carpenter
descent-kit-trickster = Bosun
descent-kit-sapper = Gunner
descent-kit-burglar = Stowaway
    .lore = Felt boots, a parrot and a decoy, but two hearts and no bombs until you defuse some.
descent-feat-giant-killer =
    .lore = Bring down a giant. Bone Cove has none.
