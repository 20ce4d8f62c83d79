### Deepfuse in English, which stands in for any message that another language lacks.
### docs/translating.md says how to add a language.

# The name by which the menus offer this language.
language-name = English
language-setting = Language
    .system = System
    .help = The language of every menu, lesson and notice.
language-unknown = There is no language { $typed }. Choose from { $choices }.
language-not-loaded = { $name } could not be loaded: { $cause }

## Words that many screens use

## Title, settings and controls

## Start pages, pause, results and records

## Saves and replays

## Online play

## The page and the terminal

## Files and links that cannot be opened

## Descent

## Arena

## Minefield

# Beside the count of mines that have no flag. It and the timer's labels have room for about ten letters.
minefield-counter = Left
    .terminal = Mines
minefield-timer = Time
    .aided = Aided
minefield-tool-swap = Swap dig and flag
minefield-tool-hint = Hint
minefield-tool-odds = Probabilities
minefield-tool-undo = Undo
minefield-tool-again = New board
minefield-tool-flat = Flat view
minefield-tool-isometric = Isometric view
minefield-ask-odds = Show the odds
minefield-ask-hint = Show a hint

minefield-lesson-start =
    .keys = Click any block: the first is safe. A right click flags.
    .pad = Dig any block: the first is safe.
    .touch = Tap any block: the first is safe. A long press flags.
minefield-lesson-pan =
    .keys = Drag the board, or use the arrow keys, to see the rest.
    .pad = Move the cursor to see the rest of the board.
    .touch = Drag to see the rest of the board.
minefield-start-refused = No board without a guess was found from there. Try another cell, or fewer mines.
minefield-start-proved = Start on the ticked cell. Logic alone clears this board from there.
minefield-start-unproved = Start on the ticked cell. This board may need a guess.
minefield-start-no-odds = The first dig is always safe. The chances come after it.
minefield-start-no-hint = The first dig is always safe. Hints come after it.

# Each $chance below is one of these three.
minefield-chance = { $percent }%
    .least = under 0.1%
    .most = over 99.9%
minefield-too-hard = This position is too hard to count.
minefield-hint-working = Looking for a certain move...
minefield-hint-guess = No move is certain. The highlighted cell is the safest, with a risk of { $chance }.
minefield-hint-mine = The marked cell is a mine.
minefield-hint-safe = The marked cell is safe.
minefield-hint-proof =
    .total = The count of mines left proves it.
    .both = What is highlighted and the count of mines left prove it.
    .number = The highlighted { $number } proves it.
    .numbers = The { $count } highlighted numbers prove it.
minefield-odds = Chances of a mine, in percent.
    .working = Counting the layouts...
    .here = Chance of a mine here: { $chance }
    .elsewhere = Unmarked cells: { $chance }

# A loss is explained in up to three sentences: the chord, the mine, and what else could have been played.
minefield-loss-working = Working out what the numbers said...
minefield-loss-chord = A flag beside the { $number } was wrong, so its chord hit a mine.
minefield-loss-proof =
    .total = The count of mines left proved that this was a mine.
    .both = What is highlighted and the count of mines left proved that this was a mine.
    .number = The highlighted { $number } proved that this was a mine.
    .numbers = The { $count } highlighted numbers proved that this was a mine.
minefield-loss-guess = That was a guess: the chance of a mine was { $chance }.
    .too-hard = The odds of this mine are too hard to count.
minefield-loss-safe = The ticked cell was safe.
    .total = The ticked cell was safe, given the count of mines left.
    .numbers = What is highlighted proved the ticked cell safe.
    .too-hard = It is too hard to tell whether any cell was safe.
minefield-loss-best-guess = No cell was sure to be safe, and no guess was better.
minefield-loss-better-guess = No cell was sure to be safe, and the best guess had a risk of { $chance }.

minefield-status =
    .ready = Ready.
    .playing = Playing.
    .won = Won.
    .lost = Lost.
    .left = Mines left: { $mines }. Safe cells left: { $safe }.
minefield-status-cell = Cell { $x },{ $y }: { $number }.
    .covered = Cell { $x },{ $y }: covered.
    .flagged = Cell { $x },{ $y }: flagged.
minefield-result =
    .won = Field cleared
    .lost = You hit a mine
    .bot-lost = The bot hit a mine
    .board = { $mines ->
        [one] { $width } by { $height }, with { $mines } mine
       *[other] { $width } by { $height }, with { $mines } mines
    }
    .clicks = Clicks
    .efficiency = Efficiency

## Heist

# In a sentence, $guard and $source are a .subject, which always comes first.
heist-guard-sentry = Imp sentry
    .subject = The imp sentry
    .lore = Walks a beat or keeps a post. Blind behind.
heist-guard-jailer = Imp jailer
    .subject = The imp jailer
    .lore = Walk into him to steal the key, or vault to snatch it.
heist-guard-hound = Hound
    .subject = The hound
    .lore = Smells you within 4 steps. Water and smoke hide your scent.
heist-guard-watcher = Watcher
    .subject = The watcher
    .lore = Sees all round, but drifts slowly and is hard of hearing.
heist-guard-lamplighter = Lamplighter
    .subject = The lamplighter
    .lore = His lantern lights you up for every guard.
heist-guard-bat = Bat
    .subject = The bat
    .lore = Flies over water and tables. Needs no light, and hears well.
heist-guard-crier = Crier
    .subject = The crier
    .lore = If he spots you, he raises the alarm far and wide.
heist-guard-brute = Brute
    .subject = The brute
    .lore = Slow. Once roused, he smashes barrels and tables.
heist-guard-newt = Newt
    .subject = The newt
    .lore = Swims, and sees you under water.
heist-source-fire = Fire
heist-source-blast = Your own bomb
heist-mood =
    .asleep = Asleep
    .patrolling = Patrolling
    .searching = Searching
    .hunting = Hunting
    .drugged = { $turns ->
        [one] Out for { $turns } turn
       *[other] Out for { $turns } turns
    }
heist-sight = Sees { $lit } lit, { $dark } dark
    .even = { $cells ->
        [one] Sees { $cells } cell
       *[other] Sees { $cells } cells
    }
    .all-round = Sees { $lit } lit, { $dark } dark, all round
    .none = Sees nothing

# A gadget's name has room for about nine letters.
heist-gadget-smoke = Smoke
    .lore = A cloud that hides you. Guards in it lose your trail.
    .used = You use the smoke.
heist-gadget-douse = Douse
    .lore = Puts out a brazier or a fire from afar.
    .used = You douse the flame.
heist-gadget-dart = Dart
    .lore = Puts a guard to sleep for 25 turns.
    .used = You use the dart.
heist-gadget-bell = Bell
    .lore = Rings where it lands, and draws guards there.
    .used = You use the bell.
heist-gadget-swap = Swap
    .lore = Trade places with a guard, and leave it dazed.
    .used = You use the swap.
heist-gadget-dig = Dig
    .lore = Burrows up to 3 cells into a wall. Only you fit.
    .used = You dig into the wall.
heist-gadget-bomb = Bomb
    .lore = Goes off in 5 turns. Opens walls, stuns guards, and is very loud.
    .used = You use the bomb.
heist-gadget-flint = Flint
    .lore = Sets mushrooms or wood alight. Guards come to stare.
    .used = You use the flint.
heist-gadget-cloak = Cloak
    .lore = Nobody sees you for 7 turns.
    .used = You use the cloak.
heist-gadget-spring = Spring
    .lore = A leap of up to 5 cells, over anything low.
    .used = You use the spring.
heist-gadget-map = Map
    .lore = Shows the whole floor, and where the guards are now.
    .used = You use the map.
heist-leap = Leap
    .lore = Vault over a guard, or kick off a wall. Then catch your breath.
    .ready = Ready
    .resting = { $turns ->
        [one] In { $turns } turn
       *[other] In { $turns } turns
    }
heist-slot = Slot { $number }
    .empty = Empty
    .lore = Step on a gadget to take it.
    .charges = { $count ->
        [one] { $count } charge
       *[other] { $count } charges
    }
    .key = Key: { $key }
# A terminal's buttons, of 14 letters at most.
heist-button =
    .leap-ready = Leap ready
    .leap-resting = Leap in { $turns }

heist-tile-floor = Cave floor
    .lore = Soft underfoot.
heist-tile-flagstones = Flagstones
    .lore = Laid by imps, badly.
heist-tile-bedrock = Bedrock
    .lore = Nothing gets through it.
heist-tile-rock = Cave rock
    .lore = Kick off it to leap back.
heist-tile-masonry = Masonry
    .lore = { heist-tile-rock.lore }
heist-tile-door = Door
    .lore = Blocks sight, shuts behind you, and slows guards.
heist-tile-openDoor = Open door
    .lore = It shuts once nobody stands in it.
heist-tile-hole = Wall hole
    .lore = Only you fit. Nobody sees you inside.
heist-tile-foliage = Mushrooms
    .lore = Dark, hard to see through, and slow for guards. They burn.
heist-tile-fire = Fire
    .lore = Spreads, shines and hurts. Guards keep out of it.
heist-tile-ash = Ash
    .lore = No cover here now.
heist-tile-rubble = Rubble
    .lore = Crunches: guards within 5 steps hear you.
heist-tile-water = Water
    .lore = You are seen only from the next cell. Few guards follow.
heist-tile-barrel = Barrel
    .lore = Hides you fully. Climb in while unseen.
heist-tile-table = Table
    .lore = Under it you are seen only from the next cell.
heist-tile-brazier = Brazier
    .lore = Walk into it to put it out. A guard will come to light it.
heist-tile-coldBrazier = Cold brazier
    .lore = A guard who sees it comes to light it.
heist-tile-stairsDown = Stairs down
    .lore = Deeper in. No guard follows.
heist-tile-stairsUp = Stairs up
    .lore = The way out, but not without the miner.
heist-tile-cage = Cage
    .lore = The miner is inside. The jailer has the key.
heist-tile-openCage = Open cage
    .lore = Empty at last.
heist-tile-chest = Chest
    .lore = Treasure, and a charge for each gadget. The lid creaks.
heist-tile-openChest = Open chest
    .lore = Robbed.
heist-thing-food = Grub pie
    .lore = Heals a heart. It keeps until you need it.
heist-thing-key = Key
    .lore = Opens the miner's cage.
heist-thing-smoke = Smoke
    .lore = Nobody sees you in it, or far through it.
heist-thing-footsteps = Footsteps
    .lore = A guard that you cannot see.
heist-thing-miner = The miner
    .lore = He follows you, and guards ignore him.
heist-lit-bomb = Lit bomb
    .lore = { $turns ->
        [one] Goes off in { $turns } turn.
       *[other] Goes off in { $turns } turns.
    }
heist-ringing-bell = Ringing bell
    .lore = { $turns ->
        [one] Draws guards for { $turns } turn.
       *[other] Draws guards for { $turns } turns.
    }
heist-named-lore = { $name }: { $lore }
heist-cell =
    .you = You
    .unknown = Unknown
    .last-seen = Last seen here.
    .has-key = Has the key
    .unseen = Not seen yet
    .watched = Watched
    .remembered = Out of sight
    .solid = In the way
    .lit = Lit
    .dark = Dark
heist-path = { $steps ->
    [one] { $steps } step
   *[other] { $steps } steps
}
    .watched = { heist-path }, { $watched } watched
    .tap-again = Tap again to go there.

heist-floor = Floor { $depth }
    .escape = The escape
heist-goal = { $floor }: { $task }
    .alarm = Alarm! { heist-goal }
heist-task =
    .descend = Find the stairs
    .steal = Steal the key
    .rescue = Free the miner
    .escape = Find the stairs up
# How exposed the player is, in about twelve letters, and as a screen reader says it.
heist-exposure-seen = Seen!
    .spoken = You are seen!
heist-exposure-cloaked = Cloak { $turns }
    .spoken = { $turns ->
        [one] The cloak lasts { $turns } more turn.
       *[other] The cloak lasts { $turns } more turns.
    }
heist-exposure-hunted = Hunted
    .spoken = You are hunted.
heist-exposure-lit = In light
    .spoken = You are in the light.
heist-exposure-hidden = Hidden
    .spoken = You are hidden.
heist-exposure-unseen = Unseen
    .spoken = You are unseen.
heist-status = { $hearts ->
    [one] { heist-goal }. { $hearts } heart.
   *[other] { heist-goal }. { $hearts } hearts.
}
    .focus = { $name }: { $state }.
heist-tool-wait = Wait, or confirm
heist-tool-explore = Explore
heist-tool-examine = Examine
heist-tool-gadget = Gadget
heist-tool-log = Log
heist-tool-zoom-in = Zoom in
heist-tool-zoom-out = Zoom out
heist-tool-pause = Pause
heist-journal =
    .guards = Guards
    .gadgets = Gadgets

heist-lesson =
    .turns = Nothing moves until you do. Step on the smoke pot to take it.
    .rubble = Rubble crunches, and wakes sleepers. Go round it.
    .sight = He sees only the tinted cells. Barrels and tables hide you.
    .light = Guards see far into light. Mushrooms are always dark.
    .brazier = Walk into a brazier to put it out.
    .hole = Only you fit through a hole. A chest creaks, but is worth it.
    .water = Swim. Few guards see far into water, or follow you in.
    .bell = He will not leave that door. Throw the bell to lure him off.
    .vault = Walk into a guard to vault over him.
    .stairs = If you are seen, run, break his sight, and hide. Now go down.
    .hunted = You are hunted. Run, break his sight, and hide.
heist-warning = Careful
    .fire = That is on fire. Step again to dare it.
    .watched = You would be seen there. Step again to dare it.
heist-last-heart = Last heart!
    .advice = One more blow ends the heist. Leap, use a gadget or get out of sight.
heist-trade = Trade { $held } for { $found }
    .advice = Choose a slot to trade for it.
heist-aim =
    .again = Choose it again to confirm.
    .pointer = Choose a marked cell.
    .keys = Pick a marked cell, and confirm.
    .no-leap = To leap, stand by a wall or a guard.
    .no-target = { $gadget }: there is no target in range.

heist-refusal =
    .blocked = Something is in the way.
    .winded = You are still out of breath.
    .noLanding = There is nowhere to land.
    .watched = Not while a guard can see you.
    .needsKey = Locked. The jailer has the key.
    .needsMiner = Not without the miner.
    .emptySlot = That slot is empty.
    .badTarget = It cannot be used there.
    .nothingToTake = There is no gadget here.
    .noWall = There is no wall to kick off.
heist-travel =
    .noWay = You know no way there.
    .explored = There is nothing more that you can walk to.
    .guard = A guard comes into view.
    .footsteps = You hear footsteps.
    .find = You notice something.
    .seen = { heist-exposure-seen.spoken }
    .hurt = You are hurt!
    .watched = The next step is watched. Wait, or find another way.
    .circling = A guard is in the way. Wait, or find another way.
    .noisy = The only way on is over rubble. Step on it yourself to risk it.
    .hunted = You are hunted. Run and hide before you explore.
heist-log =
    .opening = The imps have caged the miner. Get him out, unseen.
    .swapped = You trade places.
    .ate = The pie heals a heart.
    .key-taken = You have the key!
    .key-dropped = The key falls.
    .miner-freed = The miner is free. Now get out!
    .doused = The flame goes out.
    .relit = The brazier is lit again.
    .detonated = The bomb goes off!
    .cloak-ended = The cloak wears off.
    .woke = { $guard } wakes.
    .suspicious = { $guard } comes to look.
    .sniffed = { $guard } has your scent.
    .spotted = { $guard } spots you!
    .lost-track = { $guard } has lost you.
    .calmed = { $guard } gives up.
    .knocked-out = { $guard } drops.
    .smashed = { $guard } smashes the furniture.
    .alarm-raised = A horn sounds the alarm!
    .alarm-ended = The alarm is over.
    .hurt = { $source } takes a heart!
    .last-heart = Your last heart!
    .treasure = Treasure! { $points } points, and fresh charges.
    .ghosted = Ghosted: nobody saw you on that floor.
    .floor = You creep down to floor { $depth }.
    .escape = The whole stronghold is awake. Run!
    .won = You are out, and so is the miner.
    .lost = You are caught.

heist-won = Clean away!
    .reason = The miner is free.
    .unseen = Nobody ever knew that you were there.
heist-lost = Caught!
    .ending = The imps had a spare cage.
    .hurt = { $source } took your last heart on floor { $depth }.
    .hurt-escaping = { $source } took your last heart on the escape.
    .late = Time ran out on floor { $depth }.
    .late-escaping = Time ran out on the escape.
heist-figure =
    .turns = Turns
    .seen = Seen
    .ghosted = Ghosted
    .time = Time
# A line of the results. $tally is a list of the words under it.
heist-timeline = { $floor }: { $tally }
    .moves = { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
    .unseen = unseen
    .seen = seen { $count }x
    .alarm = alarm
    .hurt = hurt { $count }x
    .treasure = { $count ->
        [one] { $count } chest
       *[other] { $count } chests
    }
    .key = key
    .rescue = rescue
    .lost = caught
