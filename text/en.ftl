### Deepfuse in English, which stands in for any message that another language lacks.
### docs/translating.md says how to add a language.

# The name by which the menus offer this language.
language-name = English
# Add "(Language)" in English, so that someone who cannot read this language finds the way out.
language-setting = Language
    .system = System
    .help = The language of every menu, lesson and notice.
language-unknown = There is no language { $typed }. Choose from { $choices }.
language-not-loaded = { $name } could not be loaded: { $cause }

## Words that many screens use

button-back = Back
button-cancel = Cancel
button-done = Done
button-resume = Resume
button-settings = Settings
button-records = Records
button-journal = Journal
button-workshop = Workshop
button-replay = Replay
button-copy-link = Copy link
button-import = Import
button-export-all = Export all
button-save = Save
button-lobby = Lobby

difficulty = Difficulty
    .easy = Easy
    .normal = Normal
    .hard = Hard
    .custom = Custom
rules = Rules
rules-classic = Classic
labelled-value = { $label }: { $value }
# What a screen reader calls each row of tabs.
tabs =
    .section = Section
    .filter = Filter
    .mode = Mode
    .controller = Controller
journal-unmet = Unknown
    .text = You have not met this yet.

hint-pause = Pause
hint-bomb = Bomb
hint-click = Click
hint-tap = Tap

hint-zoom-in = Zoom in
hint-zoom-out = Zoom out

button-watch = Watch

button-play = Play
button-try-again = Try again
# These two also stand on small levers.
switch-on = On
switch-off = Off
pad-number = Pad { $number }
figure-score = Score
figure-time = Time

## Title, settings and controls

button-saves = Saves
button-replays = Replays
button-bench = Bench
button-quit = Quit
button-back-to-the-title = Back to the title
button-display = Display
button-controls = Controls
button-lessons = Lessons
button-set-up = Set up
button-reset = Reset

quit-unsaved = Quit without saving?
farewell = Thanks for playing
    .text = The lamps are out. You can close this page.
loading-mode = Loading { $mode }...
    .failed = Could not load { $mode }
loading-modes = Loading the modes...
    .failed = Could not load the modes
notice-unplugged = A pad was unplugged. The next one plugged in takes its place.
notice-file-in-room = Leave the room first, to open a file.
notice-file-in-game = Paused. Drop the file again to open it.
notice-link-copied = Link copied
notice-clipboard-blocked = The clipboard is blocked. Right-click the button to copy its link.

setting-music = Music
    .help = The volume of the tunes.
setting-effects = Effects
    .help = The volume of everything else.
setting-speed = Game speed
    .help = Slows the games that run in real time. A slowed game sets no records.
setting-rumbles = Rumble
    .help = Blasts and blows shake a pad or a phone.
setting-isFullScreen = Full screen
    .help = Hides the browser round the game.
setting-display =
    .help = Zoom, quality, shake, colours, motion and flashes.
setting-controls =
    .help = Choose the keys and buttons of each player.
setting-lessons =
    .help = Take the lessons again, in the next game that has them.
    .reset = The lessons will start from the first, in the next game that has them.
setting-zoom = Zoom
    .help = The size of the pixels. A board that must be seen whole never grows past the window.
    .small = Small
    .usual = Usual
    .large = Large
setting-quality = Quality
    .help = Auto steps down on a slow device. Medium moves in whole pixels, and Low has no bloom either.
    .auto = Auto
    .low = Low
    .medium = Medium
    .high = High
setting-shakes = Screen shake
    .help = Blasts and blows shake the picture, unless motion is reduced.
setting-isColourSafe = Colours
    .help = Safe gives players, numbers and the map colours that the colour-blind can tell apart.
    .usual = Usual
    .safe = Safe
setting-motion = Motion
    .help = Reduced stills the menus and the scenery, and stops shake and flying debris.
setting-flashes = Flashes
    .help = Reduced stops blinking, bloom and the red flash of a wound.
setting-calm =
    .system = System
    .reduced = Reduced
    .full = Full

control-name =
    .up = Up
    .down = Down
    .left = Left
    .right = Right
    .action = Confirm
    .pause = Pause
    .monitor = Timings
    .back = Back
control-of-mode = { $control } ({ $mode })
control-use = { $mode }: { $control }.
    .menus = Menus: Confirm.
controls-keys =
    .left = Left keys
    .right = Right keys
controls-help = Choose an action to change it. The arrows, Enter and Esc always work the menus. Press a button on a pad to list it.
    .mode = Shows what the controls do in each mode. The modes share their keys and buttons.
    .set-up = Asks for each of the main buttons in turn.
    .reset-pad = Puts back the usual buttons of this pad.
    .reset-keys = Puts back the usual keys of both halves.
    .bound = { $keys }. { $uses }
    .unbound = Not set. { $uses }
controls-reset = Reset the controls?
    .pad = That forgets the buttons that you chose for this pad.
    .keys = That forgets the keys that you chose.
# The name of a control follows, on a line of its own.
rebind = Press what you want for
    .step = Step { $step } of { $steps }. Press what you want for
    .set-up = Set up { $pad }
    .stop = To stop, press Esc or wait { $seconds } seconds.
rebind-clash = Clash: { $key } is already { $control }. { $advice }
    .elsewhere = Clash: { $key } is already { $control } on the { $controller }. { $advice }
    .another = Press another.
    .swap = Press it again to swap them, or press another.
    .needed = The menus need that, so press another.

# As short as on the key itself.
key-name =
    .Escape = Esc
    .Enter = Enter
    .Space = Space
    .Tab = Tab
    .Period = Dot
    .Comma = Comma
    .Slash = Slash
    .Backspace = Bksp
    .Delete = Delete
    .ShiftLeft = L Shift
    .ShiftRight = R Shift
    .ControlLeft = L Ctrl
    .ControlRight = R Ctrl
    .CapsLock = Caps Lock
    .NumLock = Num Lock
    .ScrollLock = Scroll Lock
    .PrintScreen = Print Screen
    .Insert = Insert
    .Home = Home
    .End = End
    .PageUp = Page Up
    .PageDown = Page Down
    .ContextMenu = Menu
    .select = Select
    .start = Start
key-numpad = Num { $key }
key-axis = Axis { $axis }
key-stick = Stick
    .pushed = Stick { $arrow }
key-d-pad = D-pad

## Start pages, pause, results and records

button-start = Start
button-tutorial = Tutorial
button-daily = Daily
button-online = Online
button-all-on = All on
button-all-off = All off
button-people-against-bots = People against bots
button-restart = Restart
    .question = Restart?
button-quit-to-title = Quit to title
button-take-back-last-game = Take back last game
button-undo = Undo
    .question = Undo?
button-results = Results
button-new-board = New board
    .question = New board?
button-same-board = Same board
button-play-again = Play again
button-same-seed = Same seed
button-other-games = Other games
button-see-the-board = See the board
button-title = Title

button-let-a-bot-play = Let a bot play
button-export-the-board = Export the board
    .question = Export the board?
start-watch = { $seats ->
    [1] Watch bot
   *[other] Watch bots
}
start-join = To join, press a button on a pad, or press a bot's seat.
start-bots = Bots
start-seed = Seed
    .random = Random
    .prompt = Type one
start-earned = { $option } ({ $count } of { $all } earned)
    .how = Feats earn the others. The Journal lists them.
daily-again = Play it again?
    .text = You have had your try at today's board, so this game sets no record.
# Who has a seat, in about seven letters.
seat-holder =
    .bot = Bot
    .you = You
    .touch = Touch
    .arrows = Arrows
    .left = Left
    .right = Right
seat-question = Who plays { $seat }?
    .full = Every controller has a seat. Choose one to move here.
    .own = This is your seat. For a friend to join, press a bot's seat.
    .swap = A controller that has another seat swaps with this one.
    .keep = Keep the seat
teams = Teams
    .count = Teams: { $count }
    .off = Teams: off
    .alone = With teams off, everyone fights alone.
    .move = Press a seat to move it to the next team.
    .guest = The host chooses the teams. To change sides, take a bot's seat in the room.
    .empty = That would leave a team empty. Move someone else into it first.
    .none = These rules have no teams.
    .too-few = Teams need three players or more.

playing-bots = { $seats ->
    [1] The bot is playing
   *[other] Bots are playing
}
playing-skip-lessons = Skip the lessons
playing-tap-ware = Tap a ware to read about it, and again to buy it.
pause-title = Paused
pause-export = Export .{ $ending }
pause-setup = { $mode } - { $rules } - { $difficulty } - seed { $seed }
    .file = { $mode } - from a file
    .changed = { $mode } - changed rules - seed { $seed }
restart-warning = That gives this game up. It moves from your Saves to your Replays.
restart-take-back = Pause to take the last game back.
    .key = Press { $key }, or pause, to take the last game back.

unranked =
    .inspected = Inspected games set no records.
    .sandbox = A system was switched off in this copy. Only the real game is saved.
    .assisted = Assisted games set no records.
    .repeated = A board that you have played before sets no records.
    .slowed = Slowed games set no records.
    .slot = Games from a slot or a file set no records.
    .otherRules = This ghost played by other rules, so the race sets no records, and unlocks nothing.
    .takenOver = A game that was taken over sets no records, and unlocks nothing.
    .workshop = Games from the workshop set no records.
    .online = This online match sets no records.
    .bot = The bot's games set no records.
    .company = Games in company set no records.
    .custom = Custom games set no records.
    .counted = This game has gone into the records once already.
    .exposed = This board has been seen in another game or a replay, so it sets no records.
    .other-day = Another day's daily game sets no records.
    .warning = You can play on, but this game will then set no record.
results-time =
    .new = A new best time!
    .daily = Today's best times
    .own = Your best times
results-score =
    .new = A new best score!
    .daily = Today's best scores
    .own = Your best scores
results-best-score = A new best score: { $score }
records-mode = Mode
records-fastest = Fastest
records-date = Date
records-new = New!
records-tally = Won { $won } of { $played }.
    .daily = { records-tally } Best in today's daily game: { $best }
party-name = Party of { $size }
    .with-bots = Party of { $size }, with bots
    .alone = Alone
results-party = Best scores ({ $party })
    .new = A new best score! ({ $party })
records-party-terms = Games count when your party plays at one screen, unaided.
missing-pad = { $seat } has no pad. Press a button on one, or give the seat away:
records-terms = Games count when you play alone and unaided, with the usual options.
journal-known = { $known } of { $all }
journal-help = Choose an entry to read about it.

## Saves and replays

button-continue = Continue
    .mode = Continue { $mode }
button-newer = ← Newer
button-older = Older →
button-select-all = Select all
    .none = Select none
button-make-room = Make room
button-replay-file = Replay file
button-screenshot = Screenshot
button-video-clip = Video clip

button-delete = Delete
button-pick-myself = Pick myself
button-take-it-back = Take it back
button-replace = Replace
button-keep-both = Keep both
button-replace-mine = Replace mine
button-save-to-a-slot = Save to a slot
    .question = Save to a slot?
button-race = Race it
button-race-your-best = Race your best
ghost-missing = The ghost's replay is no longer stored, so you go on alone.
button-take-over = Take over
    .question = Take over?
button-watch-the-replay = Watch the replay
    .question = Watch the replay?

list-empty =
    .save = Nothing yet. A game saves itself as you play.
    .replay = Nothing yet. Every game that you finish is kept here.
    .filtered = None of these.
list-all = All
list-starred = Starred
list-star = Star: { $entry }
list-select = Select: { $entry }
list-page = Page
    .number = Page { $page } of { $pages }
list-export = Export { $count }
list-delete = Delete { $count }
list-unsaved = Your latest play is not saved: { $cause }
list-may-be-cleared = This browser may clear your games (Safari does after a week away). Export all keeps a copy.
list-slots-unranked = A game that is loaded from a named slot sets no records.
list-more = and { $count } more, up to
entry-game = { $mode }, { $rules }, { $difficulty }
    .daily = { entry-game }, daily
entry-result =
    .playing = Under way
    .abandoned = Given up
    .won = Won
    .lost = Lost
    .draw = Draw
    .finished = Finished
    .online = Online
entry-points = { $count ->
    [one] { $count } pt
   *[other] { $count } pts
}
entry-name = "{ $name }"
entry-online = An online match
entry-unreadable = Damaged, or from a newer Deepfuse
entry-gone = That is no longer stored. It may have gone on in another tab.
entry-stored =
    .save = The stored save
    .replay = The stored replay
entry-failed = That could not be done: { $cause }
slot-name = Name
    .usual = Slot { $number }
    .imported = Imported
slot-help = The game saves itself. A slot keeps this moment for good.
    .unranked = A game that is loaded from a slot sets no records.
slot-saved = Saved as { $name }
slot-nobody = Only a game that someone is playing can be saved.
slot-replace = Replace the slot?
abandoned = This game was given up
    .race = Once you have watched it, it can set no record.
delete =
    .save = { $count ->
        [one] Delete { $count } save?
       *[other] Delete { $count } saves?
    }
    .replay = { $count ->
        [one] Delete { $count } replay?
       *[other] Delete { $count } replays?
    }
    .warning = This cannot be undone.
    .starred = { delete.warning } That includes { $starred } starred.
    .records = { delete.warning } That includes { $records } that set a record.
    .both = { delete.warning } That includes { $starred } starred and { $records } that set a record.
    .keep = Keep

storage-trouble = Your latest play could not be saved: { $cause }
    .risk = { storage-trouble } It may be lost when Deepfuse is closed.
    .title = Not saved
    .later = Not now
    .over = Everything is saved now.
storage-no-room = Storage is full
    .offer = { $count ->
        [1] Delete the oldest replay? Records and starred ones stay.
       *[other] Delete the oldest { $count } replays? Records and starred ones stay.
    }
    .advice = Delete some saves or replays to make room.
game-unsaved = Your game could not be saved: { $cause }
    .full = { game-unsaved } Pause to make room.
    .blocked = { game-unsaved } You can play on, and export it from the menus.
    .too-large = it is larger than the limit of 12 MB.
    .newer = a newer Deepfuse has stored a game under its name.
document-name = { $name ->
    [settings] settings
    [records] records
    [save] save
    [replay] replay
   *[progress] progress
}
document-stored = { $name ->
    [settings] settings are
    [records] records are
   *[other] { document-name } is
}

document =
    .damaged = Your stored { document-stored } damaged ({ $detail }). { $name ->
        [settings] They are
        [records] They are
       *[other] It is
    } kept, but not used.
    .previous = Your stored { document-stored } damaged ({ $detail }). { $name ->
        [settings] They are
        [records] They are
       *[other] It is
    } kept, and the copy before is used.
    .newer = Your stored { document-stored } from a newer Deepfuse ({ $detail }). { $name ->
        [settings] They are
        [records] They are
       *[other] It is
    } kept, but not used.
    .not-replaced = Not saved: your stored { document-stored } from a newer Deepfuse.
    .unread = Your { document-name } could not be read: { $cause }
    .unsaved = Your { document-name } could not be saved: { $cause }

export-done = { $count ->
    [one] Exported { $count } game, with your records and settings.
   *[other] Exported { $count } games, with your records and settings.
}
    .parts = That took { $count } files: keep them all, and import each.
    .unread = { $count ->
        [one] { $count } could not be read, and was left out.
       *[other] { $count } could not be read, and were left out.
    }
import-added =
    .save = Added to your Saves.
    .replay = Added to your Replays.
import-progress = Importing: { $count } of { $all }...
import-done = { $count ->
    [one] Imported the records and { $count } game.
   *[other] Imported the records and { $count } games.
}
    .known = You had { $count } already.
    .failed = { $count ->
        [1] The other one was not imported: { $cause }
       *[other] The other { $count } were not imported: { $cause }
    }
import-partial = Not all was imported
    .advice = Keep the file, and import it again once there is room.
    .close = OK
backup-settings = Use the backup's settings?
    .changes = They would replace your { $names }.
    .keep = Keep mine
backup-setting =
    .music = music volume
    .effects = effects volume
    .shakes = screen shake
    .difficulty = difficulty
    .difficulties = choices of difficulty
    .speed = game speed
    .rumbles = rumble
    .zoom = zoom
    .quality = quality
    .isColourSafe = colours
    .motion = motion
    .language = language
    .flashes = flashes
    .name = online name
    .server = server
    .bindings = key bindings

replay-position = { $at } of { $length }
replay-control =
    .timeline = Timeline
    .last-event = ← Event
    .next-event = Event →
    .step-back = ← Step
    .step = Step →
    .reverse = Reverse
    .play = Play
    .slower = Slower
    .faster = Faster
    .export = Export
replay-follow = View: P{ $number }
    .all = View: all
replay-diverges = This replay goes differently here than when it was recorded, from tick { $tick }.
replay-older = This replay is from older rules. It is corrected as it plays, so it may jump.
replay-over = The game is over here. Go back a little, and take over from there.
clip-help = A clip runs from here, for a minute at most. Any press ends it.

# The marks on a replay's timeline. Files store these keys and their arguments, so neither may be renamed.
moment =
    .floor = Floor { $depth }
    .lair = Lair of floor { $depth }
    .chain = Chain of { $count }
    .won = Won
    .lost = Lost
    .round = Round { $round }
    .knockout = Player { $player } is down
    .first-dig = First dig
    .mine = Hit a mine
    .undo = Undo
    .cleared = Cleared
    .seen = Seen: { $guard }
    .hurt = Hurt: { $source }
    .alarm = Alarm
    .treasure = Treasure
    .key = Took the key
    .rescue = Freed the miner
    .escaped = Escaped
    .caught = Caught

## The inspector


## Online play

button-leave = Leave
button-join = Join
button-quick-match = Quick match

button-create-room = Create room
button-add-player = Add player
button-drop-player = Drop player
button-take-a-seat = Take a seat
button-rejoin = Rejoin
button-play-on-here = Play on here
button-qr-code = QR code
button-rematch = Rematch

online-guest = Guest { $number }

# What a server tells a player. It sends only the key and the arguments.
online-server =
    .seat-taken = That seat is not free.
    .host-frees = Only the host can free another's seat.
    .unseated = The host has freed your seat.
    .no-mode = This server does not host that mode.
    .other-version = The server has another version of the game ({ $theirs }, and you have { $ours }). Reload this page, or update the server.
    .host-changes = Only the host can change that.
    .other-tab = You have joined this room from another tab.
    .no-room = There is no room { $code }. It may have closed.
    .room-full = The room is full: it holds { $most }.
    .room-closed = The room has closed.
    .room-idle = The room closed, since nobody was playing.
    .room-fault = The room hit a fault, and had to close. Sorry!
    .match-too-long = The match went on too long, and was called off.
    .shutting-down = The server is shutting down.
    .draining = The server is shutting down. This match has { $seconds } s to finish.
    .full = The server is full. Try again later.
    .no-vacancy = The server has no room free. Try again later.
    .overloaded = The server is too busy for another room. Try again soon.
    .match-queued = The server is busy. The match starts as soon as it can.
    .going-on = Someone is waiting. The game goes on in { $seconds } s.
    .directory-down = The server cannot reach its list of rooms. Try again in a moment.
    .busy = The server could not find the room just now. Try again.
    .too-many-tries = Too many tries. Wait a moment.
    .too-many-players = Too many players are connected from your address.
    .wrong-origin = This server takes no players from this site. It needs: --origin { $origin }
    .too-large = A request may have { $bytes } bytes at most.
    .bad-request = The server refused a message: { $cause }
online-reason-unknown = The server gave a reason that this game does not know.

online-trouble =
    .no-network = Online play needs the game in a browser.
    .no-own-server = This copy of the game has no server. Run "deepfuse serve" somewhere, and type its address under Server.
    .no-answer = No Deepfuse server answers at { $address }.
    .bad-address = { $address } is not the address of a server.
    .needs-https = This page came over https, so the browser lets it reach only an https server.
    .unknown-mode = That room plays a mode that this copy of the game does not have online.
    .no-socket = The server answered, but no WebSocket could be opened to it.
    .lost = The connection to the server was lost.
    .flooded = The server closed the connection: it was sent too much.
    .bad-message = The server sent something that cannot be right: { $cause }
    .bad-code = A room's code is 1 to { $most } letters, digits or hyphens, not { $typed }.

online-join-title = { $mode } online
online-join-help = Make a room and send its link, or play whoever is about.
online-connecting = Connecting...
online-reconnecting = The connection was lost. Reconnecting...
online-field-player = Name
    .placeholder = Type your name
online-field-partner = { $seat } name
online-field-code = Code
    .placeholder = A friend's code
online-field-server = Server
    .placeholder = This site's own

online-room = Room { $code }
    .quick = Quick match { $code }
    .closed = Room closed
online-bots = Bots
online-settings =
    .easy = { $rules } rules, with easy bots
    .normal = { $rules } rules, with normal bots
    .hard = { $rules } rules, with hard bots
    .cooperative = { $rules } rules. Difficulty: { $difficulty }
online-ready = Ready
    .undo = Not ready
    .alone = Play the bots
# Written across a seat's fighter, so each is one short word.
online-mark =
    .you = You
    .ready = Ready
    .away = Away
online-seat =
    .bot = Bot
    .yours = This is your seat. To move, press a bot's seat.
    .taken = That seat is taken.
online-free-seat = Free this seat?
    .effect = { $name } would only watch.
    .answer = Free the seat
online-advice =
    .countdown = Starts in { $seconds } s. Bots take the free seats.
    .watching = You are watching. Press a bot's seat to play.
    .no-seat = Every seat is taken, so you will watch.
    .new-room = There was no room { $code }, so this one is new. Check the code, or invite your friends.
    .all-seated = It starts when all are ready.
    .away = { $count ->
        [1] { $names } is away. If you get ready, a bot stands in.
       *[other] { $names } are away. If you get ready, bots stand in.
    }
    .invite = Send the link or the code to your friends.
    .get-ready = It starts when all are ready. Press a bot's seat to move.
    .waiting = Waiting for { $names }.
    .starting = Waiting for the start.
online-host = Host
    .you = You are the host.
    .other = Host: { $name }
# $left is the sentence of .left or .left-match.
online-news =
    .left = { $names } { $count ->
        [1] has left.
       *[other] have left.
    }
    .left-match = { $names } { $count ->
        [1] has left. A bot plays on.
       *[other] have left. Bots play on.
    }
    .replaced = { $names } { $count ->
        [1] is away. A bot plays on.
       *[other] are away. Bots play on.
    }
    .back = { $names } { $count ->
        [1] is back.
       *[other] are back.
    }
    .host = { $left } { $name } is the host now.
    .you-host = { $left } You are the host now.
online-qr-code = A QR code of { $url }
    .help = Point a phone's camera at this to join.
    .local = A phone cannot open this address. Run "deepfuse serve --host", and open the address that it prints.
online-saved = The game is saved, and can go on here with bots in the other seats.
online-played-by = Played by { $names }
online-take-over = You would leave room { $code }, and play on alone.
online-watchers = Watching: { $names }
    .many = Watching: { $names } and { $count } more

online-watching = You are watching
online-menu = Menu
online-no-pause = An online match does not pause.
online-missed = The match ended while you were away.
online-replay-name = The replay
online-next-match = The next match starts in { $seconds } s
online-rematch-count = { $count } ready for a rematch

## Packs

# A pack cannot replace a message whose name starts with "packs".
packs = Packs
packs-intro = A pack changes the game: its monsters, levels, art, sound and words. Open one, or drop its zip on the title.
packs-open = Open a pack
packs-leave = Leave the pack
packs-built = This site's pack
packs-close = Close
packs-play = Play
packs-remove = Remove
    .text = If you remove it, its saves and records stay for the next time that you open it.
packs-credit = Pack: { $title }
    .by = Pack: { $title }, by { $author }
packs-author = By { $author }
packs-from = It is fetched from { $host }.
packs-room = This room plays the pack { $title }.
packs-loading = Loading the pack...
packs-refused = That pack cannot be played.
packs-fetch = Fetch
    .title = Fetch a pack?
    .text = This link's pack is on another site, { $host }, which will see your IP address.
    .data = A pack runs no script, and has saves of its own.
packs-download =
    .refused = the server answered { $status }
    .lost = it did not arrive. The site may be down, or may not let other sites fetch it (CORS).
packs-bad-address = { $typed } is not an http or https address.
packs-not-here = This browser does not have the pack { $name }. Drop its zip on the title, and open the link again.
packs-no-storage = This browser's storage is full or blocked.
packs-shaders = Turn shaders on
    .title = Shaders are off
    .text = This pack's shaders held up the page last time.
packs-workshop =
    .title = Open the workshop?
    .text = The workshop holds your own changes, apart from any pack. To change this pack, import its zip there.

## The page and the terminal

page-description = Dig for gems, drop bombs and flee monsters.
page-banner =
    .close = Close this message
    .close-key = Close (Esc)
    .more = ...and { $count } more
page-loading = Loading...
    .failed = Could not load Deepfuse.
    .retry = Press any key or tap to try again.
    .lost = { $name } is out of reach, missing or damaged. If the game has just been updated, reload the page.
    .refused = { $name } did not arrive: the server answered { $status }.
    .not-started = The { $part } script did not start. Reload the page to try again. ({ $cause })
    .no-files = { $name } is damaged: it lists no files.
    .no-workshop = Could not load the workshop. Press { $key } to try again.
page-fault = Deepfuse hit a fault: { $cause }
    Reload the page to carry on.
page-no-webgl = Deepfuse needs WebGL2, which this browser does not offer.
    Turn on hardware acceleration in its settings, or try a current Chrome, Edge, Firefox or Safari.
page-graphics-reset = The graphics were reset, and the game is paused until they return.
    If they do not, reload the page.
page-shaders =
    .off = Turn shaders off
    .workshop = Workshop (F4)
page-no-full-screen = The browser refused the full screen. It may need a key, a click or a tap.
page-no-screenshot = This browser hides the picture from the game. Allow this site to read canvas data, or take the screenshot with the browser.
page-no-video = This browser cannot record video.
page-file-unread = { $name } could not be read: { $cause }
# Each follows a colon.
page-storage =
    .full = this browser's storage is full.
    .newer = a newer Deepfuse has used this storage.
    .blocked = this browser's storage is blocked.
page-key-not-set = not set
clip-recording = Recording a clip. Any press stops it.
    .time = { $elapsed } of { $longest }

terminal-copied = Sent to the clipboard: { $command }
terminal-no-bench = In a terminal, the benchmarks are "deepfuse bench".
terminal-no-workshop = The workshop needs a browser: run "deepfuse serve".
terminal-written = Written to { $path }
    .failed = { $path } could not be written: { $cause }
terminal-on-exit =
    .wrote = Wrote { $path }
    .not-saved = Your game could not be saved: { $cause }
    .fault = the game hit a fault: { $cause }
terminal-import =
    .help = Type the path of a file, or drop the file here.
    .file = File
    .open = Open
terminal-more = more
# The switch that marks a replay as one to keep.
terminal-star = star
# Each follows a path and a colon.
terminal-disk =
    .no-file = there is no such file
    .no-folder = there is no such folder
    .not-a-file = it is not a file
    .folder = it is a folder
    .bad-path = a part of its path is not a folder
    .link-loop = its links go round in a circle
    .long-name = the name is too long
    .in-the-way = a file is in the way
    .denied = permission is denied
    .read-only = the disk is read-only
    .full = the disk is full
    .too-large = { $name } is larger than the limit of 16 MB

## Files and links that cannot be opened

# Most of these follow the name of a file and a colon, and so have no capital.
error-at = { $place }: { $cause }
# $what is a word of a link or a level file, such as "mode", or else "setting" or "pick-up".
error-unknown-choice = unknown { $what } { $typed }; choose from { $choices }
setup-bad-link = Bad link: { $cause }
setup-no-mode = no mode given; choose from { $choices }
setup-no-option = the { $rules } rules of { $mode } have no choice of { $name }
setup-bad-number = { $name } must be a whole number from { $least } to { $most }, not { $typed }
setup-long-seed = the seed has { $count } characters; the most is { $most }
setup-unknown-teams = unknown teams { $typed }; choose from off, 2, 3, 4, or give each seat a letter from A to D, as in AABB
setup-one-team = teams { $typed } must name two teams or more
setup-many-mines = too many mines: a { $width }×{ $height } board holds at most { $most }
    .no-guess = too many mines: a no-guess { $width }×{ $height } board holds at most { $most }, so that the first click has an opening
setup-odd-mines = a no-guess board with a side of 2 needs an even number of mines, since no number can tell the two cells across it apart
setup-no-deal = no no-guess board with { $mines } mines was found; try fewer
setup-no-cave = No { $width }×{ $height } cave has room for what these rules ask for
    .floor = No cave of floor { $depth } has room for what these rules ask for

file-line = { $name }, line { $line }
# $part is a name from docs/formats.md, in English.
file-part = the { $part } at byte { $byte }
file-start = byte 0
file-empty = the file is empty
file-cut-short = it is cut short
file-not-text = a byte here is not text; save the file as UTF-8
file-handled-as-text = the file was handled as text, which has damaged it; copy it again as it is
file-bad-checksum = its checksum is wrong, so the file is damaged
# $detail is always English. Say that the file is damaged, or too large, and then give it in brackets.
file-damaged = { $detail }
file-overfull = { $detail }
file-too-large =
    .mb = the file is larger than the limit of { $most } MB
    .kb = the file is larger than the limit of { $most } kB
file-newer =
    .save = this save is of version { $version }, and this Deepfuse reads up to { $most }; update it
    .replay = this replay is of version { $version }, and this Deepfuse reads up to { $most }; update it
    .level = this is a version { $version } level, and this Deepfuse reads version { $most }
    .mode = this Deepfuse has no mode { $mode }; update it
    .revision = it is of revision { $revision } of { $mode }, and this Deepfuse has { $most }; update it
file-other-kind =
    .save = this is a replay, not a save
    .replay = this is a save, not a replay
file-foreign = this is not a save, a replay, a backup, a level or a board. The game opens its own .dfsave, .dfreplay, .json and .txt files, and Minesweeper boards (.mbf, or rows of * and .).
    .save = this is not a Deepfuse save
    .replay = this is not a Deepfuse replay
    .backup = this is not a Deepfuse backup of up to { $most } documents
    .no-reader = no mode reads such a file
file-hint = { $refusal } { $hint }
    .sheet = It is the JSON of a sprite sheet, which the workshop and "deepfuse sprites" open.
    .png = It is a picture, which the workshop takes as a sprite sheet.
    .pack = It is a zip. If it is a pack, the game's page, the workshop and "deepfuse play --pack" open it.
    .map = It is a map, which "deepfuse path" and "deepfuse fov" open.
    .aseprite = In Aseprite, choose File, Export Sprite Sheet, with JSON data and tags.
    .shader = A shader is for the workshop.
file-in-backup =
    .missing = it is missing
    .damaged = it is damaged ({ $detail })
    .newer = it is from a newer Deepfuse ({ $detail })
    .unknown = it holds something unknown, { $name }

level-kept = the level
    .at = the level at { $x },{ $y }
level-unsupported = { $mode } has no level files
level-setting-twice = { $name } is given twice
level-bad-quotes = the quoted value is not a whole JSON string
level-no-map = there is no map after the settings
level-too-large = the map is { $width }×{ $height }; the most is { $most }×{ $most }
level-ragged = this row has { $cells } cells, but the first has { $width }
level-unknown-symbol = unknown symbol { $symbol }; choose from { $choices }
level-open-edge = the edge of the map must be bedrock ({ $symbol })
level-descent =
    .second-risky-hatch = there is a second risky hatch (<)
    .second-miner = there is a second miner
    .no-miner = there is no miner (@)
    .no-gems = there are no gems ($ or &)
    .no-hatch = these rules need a hatch (=)
    .mines = these rules have no mines
    .lone-ring = this ring has no twin
    .third-ring = there are already two rings of this kind
    .gem-cut-off = the miner cannot reach this gem
    .guardians = these rules have no room for this guardian: an expedition's level holds one
    .no-mounds = this guardian needs dirt nearby that the miner can reach, and that single numbers decide
    .no-veins = this guardian needs two veins of dirt, of three cells or more, that end two cells from it
    .hatch-cut-off = the miner cannot reach this hatch
level-arena =
    .size = the board is { $width }×{ $height }; it must be 15×13 (whole), 13×11 (inside) or 7×6 (north-west quadrant)
    .unknown-symbol = unknown symbol { $symbol }; these rules know { $choices }
    .buried = a player starts at { $cell } of the whole board, which is not open
    .open-wall = party rules need an outer wall, and it is open at { $cell }
    .cut-off = walls cut off the player who starts at { $cell } of the whole board
    .lone-ring = the ring ({ $symbol }) has no twin
level-heist =
    .no-floor = no floor { $depth } can be made: { $cause }
    .no-room = there is no room without a cage
    .no-jail = there is no room with a cage (m)
    .cramped = the rooms leave too little open ground to start out of the guards' sight
    .second-player = there is a second player
    .no-player = there is no player (@)
    .many-guards = a floor holds { $most } guards at most
    .no-stairs = there are no stairs (> or <)
    .second-cage = there is a second cage
    .no-key = this cage needs a jailer (j) or a key (k)
    .stairs-cut-off = the player cannot reach these stairs
    .cage-cut-off = the player cannot reach this cage
    .key-cut-off = the player cannot reach this key
    .second-condition = there is a second condition; a floor has one at most
level-minefield =
    .too-large = the board is { $width }×{ $height }; the most is { $most }×{ $most }
    .symbols = a board is made of * and ., with @ for the first click
    .second-start = there is a second start
    .all-mines = every cell is a mine, so there is nothing to open

board-not-dealt = There is no board yet: the mines are laid after the first click.
board-unknown-symbol = unknown symbol { $symbol } at x = { $x }; { $expected }
board-symbols = a board is made of * and .
    .position = { board-symbols } (digits and ? make a position)
board-too-wide = the row is past the limit of { $most } cells
board-too-tall = the board is past the limit of { $most } rows
board-ragged = the row has { $cells } { $cells ->
    [one] cell
   *[other] cells
  }, but the first has { $width }
board-taken-for-mbf = this is not text, so it was read as a .mbf board, but { $cause }

## Descent

descent-info = Descent
    .blurb = Dig, deduce, detonate
descent-expedition = Expedition
    .goal = Dig up gems to open the hatch, floor after floor. Noise wakes monsters.
    .mines = Numbers count buried mines. Defuse one, and it is your bomb.
descent-classic =
    .goal = Collect every gem. Push into dirt to dig it.
    .slimes = The slimes never stop, and you have no bombs.
    .death = One touch of a slime or of spikes ends the game.
descent-control =
    .move = Move and dig
    .dig = Dig
    .defuse = Defuse
    .power = Power
    .skip = Skip lessons
descent-option-players = Miners
# The kits of the other seats.
descent-option-friend =
    .kit2 = P2
    .kit3 = P3
    .kit4 = P4
descent-seat = P{ $number }
descent-option-kit = Kit
    .prospector = { descent-kit-prospector }
    .mason = { descent-kit-mason }
    .trickster = { descent-kit-trickster }
    .sapper = { descent-kit-sapper }
    .burglar = { descent-kit-burglar }

# Labels of the HUD, which has little room.
descent-hud =
    .score = Score
    .depth = Depth
    .multiplier = Score x{ $multiplier }
    .hatch-open = Open
# Follows the number of gems that are still needed.
descent-hud-gems-left = left
descent-purse = Purse
    .lore = The worth of your whole gems, to spend between floors.
descent-number = { $count ->
    [one] { $count } mine
   *[other] { $count } mines
}
    .lore = In the marked dirt round this cell.
descent-map =
    .paused = Paused
    .number = Number
descent-terminal =
    .power-ready = { $power } ready
    .power-recharging = { $power } { $seconds }s
    .torches = Torch x{ $count }
    .hatch-open = Hatch open
    .gems-left = { $count } left
    .mines = Mines round you: { $count }
descent-facing =
    .up = You face the dirt above. Defuse it, or push to dig.
    .right = You face the dirt on the right. Defuse it, or push to dig.
    .down = You face the dirt below. Defuse it, or push to dig.
    .left = You face the dirt on the left. Defuse it, or push to dig.

# For screen readers. $hearts, $bombs and $goal are the messages below.
descent-status = Floor { $depth }: { $hearts }, { $bombs }, { $goal }
    .classic = { $hearts }, { $goal }
    .hearts = { $count ->
        [one] { $count } heart
       *[other] { $count } hearts
    }
    .bombs = { $count ->
        [one] { $count } bomb
       *[other] { $count } bombs
    }
    .gems-left = { $count ->
        [one] { $count } gem left
       *[other] { $count } gems left
    }
    .hatch-open = the hatch is open

# These float over the cave for a moment.
descent-caption =
    .chain = Chain { $links }
    .no-bombs = No bombs: defuse a mine
    .cracked = +{ $worth }, cracked
    .defused = Defused
    .bomb-gained = +1 bomb
    .heart-gained = +1 heart
    .face-dirt = Face the dirt to defuse
    .stand-on-number = Stand on a number to defuse
    .brighter-lamp = Brighter lamp
    .lamp-dimmed = A moth has dimmed your lamp
    .hat-dented = The hard hat took that one
    .power-recharging = Not ready yet
    .power-blocked = No room for it
    .armoured = Only a chain can hurt it
descent-floor-began = Floor { $depth } of { $floors }. Gems worth { $quota } open the hatch.
descent-hatch-opened = The hatch is open
    .text = Step on it to go down.
descent-monster-grub = Great Grub
    .lore = In the dirt it counts as a mine, so the numbers give it away. Defuse it.
    .killed-by = Struck by the Great Grub.
descent-monster-shardhorn = Shardhorn
    .lore = It runs you at the nearest wall, and only a mine that it rams can hurt it.
    .killed-by = Struck by Shardhorn.
descent-monster-colossus = Colossus
    .lore = Only a whole vein of mines, going off in one chain, can crack it.
    .killed-by = Burnt by the Colossus.
descent-fight-defusal = It hides in the dirt and counts as a mine. Find it and defuse it.
    .missed = A blast only scares it. Defuse it!
descent-fight-ramming = Stand in front of a mine, and dodge when it charges.
    .missed = No mine is left for it to ram.
descent-fight-chain = One vein is mined from end to end. Find it and bomb it.
    .missed = The chain was broken. Find the vein with no gap!
descent-fight =
    .among-mines = It hides among mines. Defuse them all.
    .no-bombs = Bomb the fully mined vein. To get a bomb, defuse a mine in another.
    .no-mine = No mine there. Read the numbers!
    .enraged = Now it is angry!
descent-wisp-warning = A wisp is coming
    .text = You have lingered too long. Make for the hatch.

descent-lesson-move = Move
descent-lesson =
    .dig = Push into the brown dirt to dig it.
    .gem = Fetch a gem. Enough of them open the hatch.
    .find-number = Mines guard the big gold gems. Dig towards one, and stop on a number.
    .number = The { $count } that you stand on counts the mines in the eight cells round you. Only dirt can hide one.
    .find-mine = Look for a number that touches just as many dirt cells: all are mines.
    .leave = The hatch is open. Follow the arrow to it, or stay for more gems.
    .held-back = Beside a number, dig only what is safe: let go, then push again.
    .bomb = Bombs kill monsters, but are loud and crack gems. Drop one and run.
    .flee = Get off the striped cells! Keep clear of mines too: a blast sets them off.
    .power = Try your power, which recharges. { $lore }
    .no-number = The highlighted floor has no number, so no mine touches it. Dig the ticked dirt.
    .safe-dirt = { $count ->
        [1] Other numbers prove the mine of the highlighted 1, so its other dirt is safe. Dig the ticked dirt.
       *[other] Other numbers prove the { $count } mines of the highlighted { $count }, so its other dirt is safe. Dig the ticked dirt.
    }
    .mine-faced = { $count ->
        [1] The highlighted 1 touches only one dirt cell, so you face a mine. Defuse it, and keep it as a bomb.
       *[other] The highlighted { $count } touches only { $count } dirt cells, so you face a mine. Defuse it, and keep it as a bomb.
    }
    .mine-proved = { $count ->
        [1] The highlighted 1 touches only one dirt cell, so that is a mine. Stand beside it, and face it.
       *[other] The highlighted { $count } touches only { $count } dirt cells, so each is a mine. Stand beside one, and face it.
    }

descent-story = Floor
    .place = { $depth } of { $floors }
    .go-on = Go on
descent-shop = Floor { $depth } cleared
    .watched = In the shop
    .purse = Gems to spend
    .hearts = Hearts
    .price = { $count ->
        [one] { $count } gem
       *[other] { $count } gems
    }
    .too-dear = { $count ->
        [one] { $lore } You need { $count } more gem.
       *[other] { $lore } You need { $count } more gems.
    }
    .owned = Yours
    .refused = Barred
    .unhurt = Full
    .leave = Go down
    .next-floor = On to floor { $depth }, in the { $biome }. You keep what you do not spend.
descent-stew = Stew
    .lore = Heals one heart. Each bowl costs more than the last.

descent-ending = The bottom of the deep
    .friend = Under the last hatch, a friend was waiting with a cart.
    .cargo = It carries gems worth { $worth }, and one tired miner.
    .daylight = Somewhere ahead, there is daylight.
descent-won-run = Out alive
    .reason = You have been to the bottom, and brought the gems home.
descent-won-campaign = The tale is told!
    .reason = You have cleared every floor.
descent-won-floor = Floor cleared
    .reason = You made it down the hatch.
descent-won-cave = Cave cleared
    .reason = Every gem is yours.
descent-lost = Game over
descent-figure =
    .gems = Gems
    .time = Time
    .defused = Defused
    .chain = Best chain
    .no-chain = None
# $sum is the messages below, with plus signs between them.
descent-score = Score: { $sum }
    .gems = { $points } for loot
    .defusals = { $points } for defusing
    .chains = { $points } for chains
    .kills = { $points } for monsters
    .time = { $points } for speed
    .hearts = { $points } for hearts left
descent-hurt-by = Hurt by: { $name }.
descent-cause =
    .none = Not a scratch.
    .own-bomb = Caught in your own blast.
    .imp-bomb = Caught by an imp's bomb.
    .dug-mine = You dug into a mine.
    .mine = A mine was set off beside you.
    .roof-fall = There was no mine to defuse, and the roof fell in.
    .friend-bomb = Caught in a friend's blast.

descent-journal =
    .moods = Moods
    .monsters = Monsters
    .ground = Ground
    .relics = Relics
    .pairs = Pairs, powers
    .feats = Feats
# $reward is a relic's name, or .kit.
descent-reward =
    .kit = { $kit } kit
    .locked = { $goal } It unlocks the { $reward }.
    .earned = { $goal } Done: it unlocked the { $reward }.
    .announced = Unlocked for later runs: the { $reward }.
    .listed = Unlocked: { $rewards }

descent-biome-loam = Loam
descent-biome-grotto = Grotto
descent-biome-forge = Forge

descent-monster-slime = Slime
    .lore = It squats, then pounces: step aside. It cannot resist a lit fuse, so drop a bomb in its path.
    .killed-by = Caught by a slime.
descent-monster-bat = Bat
    .lore = Fast and erratic, and any noise wakes it. It flies over water and pits.
    .killed-by = Caught by a bat.
descent-monster-crab = Crab
    .lore = Charges down a lane and cannot stop. It takes two blasts: let it run into a bomb, a mine or a pit.
    .killed-by = Caught by a crab.
descent-monster-mole = Mole
    .lore = Tunnels towards the sound of your pick, and sets off any mine in its way.
    .killed-by = Caught by a mole.
descent-monster-moth = Moth
    .lore = Puts out torches. It cannot hurt you, but it can dim your lamp and eat a torch that you hold.
    .killed-by = Caught by a moth.
descent-monster-imp = Imp
    .lore = Runs up, drops a bomb and dodges every blast that it can see coming. It cannot see mines.
    .killed-by = Caught by an imp.
descent-monster-mimic = Mimic
    .lore = Passes for a gem, but never glints. Bomb it, and it gives up a rich one.
    .killed-by = Caught by a mimic.
descent-monster-sexton = Sexton
    .lore = Buries fresh mines, each in a patch of turned earth. Read the numbers again, and they are bombs for you.
    .killed-by = Caught by a sexton.
    .hint = Sexton: it buries fresh mines
descent-monster-packrat = Packrat
    .lore = Eats a gem and runs. Catch it to get the gem back whole, or it will cough it up cracked.
    .killed-by = Bitten by a packrat.
    .hint = Packrat: it runs off with gems
descent-monster-toad = Toad
    .lore = Swallows your bomb and spits it back. It holds only one, and cannot swallow a mine.
    .killed-by = Caught by a toad, or by what it spat.
    .hint = Toad: it spits your bombs back
descent-monster-puffcap = Puffcap
    .lore = Chokes all who stand beside it. One blast splits it in two; a chain leaves nothing.
    .killed-by = Choked by a puffcap.
    .hint = Puffcap: a blast splits it
descent-monster-sporeling = Sporeling
    .lore = Half a puffcap, and much quicker. It comes to a lit fuse.
    .killed-by = Caught by a sporeling.
    .hint = Sporeling: small and quick
descent-monster-cricket = Cricket
    .lore = Follows you, and repeats each noise that you make, much louder. Defusing is silent.
    .killed-by = Kicked by a cricket.
    .hint = Cricket: it repeats your noise
descent-monster-snail = Ink snail
    .lore = Smudges the numbers near it, and sprays all round. Step on a number to wipe it.
    .killed-by = Sprayed by an ink snail.
    .hint = Ink snail: it smudges numbers
descent-monster-panner = Panner
    .lore = Its pan stops a bomb in front of it, but no mine. Dodge its charge, and bomb it from behind.
    .killed-by = Flattened by a panner.
    .hint = Panner: bomb it from behind
descent-monster-newt = Kettle newt
    .lore = Keeps its distance, and spits steam down a whole lane. It must then rest.
    .killed-by = Scalded by a kettle newt.
    .hint = Kettle newt: stay out of its lane
descent-trick =
    .buried = A fresh mine!
    .smudged = Smudged!
    .eaten = Thief!
    .caught = Caught!
    .digested = Cracked
    .swallowed = Gulp!
    .echoed = Echo!
    .blocked = Blocked
descent-turned = Turned earth
    .lore = A mine was buried somewhere in this patch. The numbers count it.
descent-smudge = Smudged number
    .lore = Step on it to read it.
descent-monster-wisp = Wisp
    .lore = Comes through the walls when you linger. A blast scatters it, but more follow, and ever faster.
    .killed-by = Caught by a wisp.
descent-monster-golem = Golem
    .lore = Guards the last hatch and pounds the ground. Only a blast set off by another blast hurts it.
    .killed-by = Caught by a golem.

descent-tile-floor = Floor
    .lore = Its number counts the mines in the eight cells round it. No number, no mines.
descent-tile-bedrock = Bedrock
    .lore = Nothing breaks it, and no noise gets through it.
descent-tile-dirt = Dirt
    .lore = Push into it to dig. Beside a number it may hide a mine, which you can defuse.
descent-tile-rock = Rock
    .lore = Takes two digs. It never hides a mine.
descent-tile-block = Block
    .lore = Stops monsters and flames, and crumbles after five seconds.
descent-tile-gem = Gem
    .lore = Counts one towards the quota, and one in the shop. It never hides a mine.
descent-tile-rich-gem = Rich gem
    .lore = Worth five. It glints through the dirt, and mines lie within two cells of it.
descent-tile-cracked-gem = Cracked gem
    .lore = A blast did this. It still fills the quota, but buys nothing.
descent-tile-hoard = Hoard
    .lore = All that the golem ever kept. Worth twenty-five gems, and no blast can crack it.
descent-tile-spikes = Spikes
    .lore = They cost a heart. Monsters walk round them, but cannot stop a lunge.
    .killed-by = You stepped on spikes.
descent-tile-pit = Pit
    .lore = A fall costs you a heart. A monster that lunges into one is gone for good.
    .killed-by = You fell into a pit.
descent-tile-lava = Lava
    .lore = It costs you a heart, and burns up any monster that lunges into it.
    .killed-by = You stepped into lava.
descent-tile-water = Water
    .lore = Halves the speed of all that walk. Your splashes can be heard.
descent-tile-ice = Ice
    .lore = Quick to cross. You can turn on it, but not stop.
descent-tile-masonry = Sealed vault
    .lore = To get in, compare two numbers at once. Any blast inside shatters the relic.
descent-tile-cracked-wall = Cracked wall
    .lore = It sounds hollow. A pick will open it.
descent-tile-stash = Stash
    .lore = Money for the shop. It fills no quota, and a blast scatters it.
descent-tile-boulder = Boulder
    .lore = Push or blast it. It crushes monsters, fills holes and sets off mines.
descent-tile-cart = Cart
    .lore = Push or blast it along the rails. It crushes the monsters on them.
descent-money = +{ $money } to spend
descent-crushed = Crushed!
descent-pair = { $reason } { $action }
    .same = The two highlighted numbers need equally many mines, and the dirt that they share must hold them. The rest is safe.
    .more = One highlighted number needs more mines than the other. The extra must fill the dirt that only it touches.
    .rest = With what other numbers prove, the highlighted one settles the outlined cell.
    .indirect = The two highlighted numbers settle the dirt that they do not share, and that settles the outlined cell.
    .dig = Dig the outlined dirt.
    .defuse = Face the outlined mine, and defuse it.
descent-tile-rails = Rails
    .lore = The fast way across the forge, for you and for whatever follows you.
descent-tile-ring-a = Ring
    .lore = Step in, and come out of its twin. Monsters do too.
descent-tile-torch = Torch
    .lore = Shows the ground round it from far off. Moths put it out.
descent-tile-snuffed-torch = Snuffed torch
    .lore = Walk up to it to light it again.
descent-tile-loose-torch = Loose torch
    .lore = Pick it up, and your lamp reaches one cell further.
descent-tile-hatch = Hatch
    .lore = The way down. It opens when you have the quota of gems.
descent-tile-rubble = Rubble
    .lore = What a blast leaves of a wall, for a moment.
descent-mine = Mine
    .lore = Hides in dirt near rich gems. Dig it and it blows; defuse it and it is your bomb.

descent-tile-reliquary = Reliquary
    .lore = Reach it to find a relic. A blast shatters it.
descent-shattered = The relic is shattered
descent-relic-drill = Drill
    .lore = Your blasts bore through dirt and rock, as far as they reach.
descent-relic-plunger = Plunger
    .lore = Your bombs wait for eight seconds. While any is lit, Defuse sets them off.
descent-relic-felt-boots = Felt boots
    .lore = Your steps and your pick make no noise.
descent-relic-iron-boot = Iron boot
    .lore = Walk into any bomb to send it sliding.
descent-relic-quick-match = Quick match
    .lore = Chains run twice as fast and score double. A chain of three hands you a bomb.
descent-relic-powder-keg = Powder keg
    .lore = Your blasts reach two cells further.
descent-relic-bandolier = Bandolier
    .lore = Carry three more bombs, and start each floor with one more.
descent-relic-steel-pick = Steel pick
    .lore = Dig much faster, and split rock in one blow.
descent-relic-dowsing-rod = Dowsing rod
    .lore = You know where every rich gem and the hatch lie, as soon as you arrive.
descent-relic-canary = Canary
    .lore = Shows nearby monsters through walls and darkness. No mimic fools it.
descent-relic-hard-hat = Hard hat
    .lore = The first mine or roof fall of each floor costs no heart.
descent-relic-velvet-pouch = Velvet pouch
    .lore = Cracked gems keep their worth.
descent-relic-storm-lantern = Storm lantern
    .lore = Your lamp reaches three cells further, and no moth can dim it.
descent-relic-waders = Waders
    .lore = Cross water at full speed and in silence, and spikes unhurt.
descent-relic-locket = Locket
    .lore = One more heart, and it comes full.
descent-relic-salve = Salve
    .lore = Every twelfth defusal heals a heart.
descent-relic-magnet = Magnet
    .lore = Pulls in the loose gems that you can see within three cells. A mimic stays put.
descent-relic-mainspring = Mainspring
    .lore = Your power recharges in little more than half the time.
descent-relic-apron = Leather apron
    .lore = Your own bombs cannot hurt you. The mines that they set off still can.
descent-relic-thunder-cap = Thunder cap
    .lore = Your bombs stun every monster within five cells.

descent-relic-tuning-fork = Tuning fork
    .lore = Each defusal stuns the waking monsters within four cells.
descent-relic-dynamo = Dynamo
    .lore = Each defusal takes five seconds off your power's recharge.
descent-relic-loupe = Loupe
    .lore = Every gem within your lamp's reach shows through walls.
descent-relic-hunting-horn = Hunting horn
    .lore = Each monster that dies pays a gem.
descent-relic-puffball = Puffball
    .lore = When you are hurt, it stuns the waking monsters within six cells.
descent-relic-dice = Loaded dice
    .lore = Makes your first reroll in each shop free.
descent-relic-ladle = Ladle
    .lore = Stew costs 40% less.
descent-relic-wadding = Wadding
    .lore = Your bombs are quieter than a pick. The mines that they set off are not.
descent-relic-cheese = Ripe cheese
    .lore = Nearby monsters forget you, and run to each bomb that you lay.
descent-relic-scrap-bucket = Scrap bucket
    .lore = With no room for another bomb, each defusal pays a gem.
descent-relic-hip-flask = Hip flask
    .lore = On your last heart, you run nearly a third faster.
descent-relic-nitro = Nitro
    .lore = Your blasts reach twice as far.
descent-relic-idol = Cursed idol
    .lore = Each whole rich gem pays two more.
descent-relic-boiler-plate = Boiler plate
    .lore = No flame can hurt you. Digging a mine still does.
descent-relic-clogs = Racing clogs
    .lore = You run a fifth faster.
descent-relic-jackhammer = Jackhammer
    .lore = Dig four times as fast, and split rock in one blow.
descent-relic-troll-heart = Troll's heart
    .lore = Two more hearts, and they come full.
descent-relic-dark-lantern = Dark lantern
    .lore = Monsters see you from only half as far.
descent-relic-leaky-keg = Leaky keg
    .lore = Start each floor with three more bombs, and carry two more.
descent-relic-hourglass = Hourglass
    .lore = Your power lasts twice as long.
descent-relic-piggy-bank = Piggy bank
    .lore = At each hatch the purse grows by a quarter, up to 15 gems.
descent-relic-fang = Vampire's fang
    .lore = Every eighth monster that dies heals a heart.

descent-pair-shaped-charge = Shaped charge
    .lore = Your fuses are whole again, and your blasts bore through walls.
descent-pair-cats-paws = Cat's paws
    .lore = Your clogs fall silent, and monsters see you from a quarter less far.
descent-pair-assayer = Assayer
    .lore = Each rock that your pick splits pays a gem.
descent-pair-lodestone = Lodestone
    .lore = The magnet reaches twice as far, and each whole rich gem pays one more.
descent-pair-night-eyes = Night eyes
    .lore = Your lamp is whole again, and the canary senses six cells further.
descent-pair-big-game = Big game
    .lore = The fang draws no more eyes, and each monster pays one more gem.
descent-pair-resonance = Resonance
    .lore = A defusal stuns twice as far, and recharges twice as much.
descent-pair-ironclad = Ironclad
    .lore = Full speed, no leak, and your bombs stun within three cells.
descent-pair-hearty-appetite = Hearty appetite
    .lore = You can eat stew again.
descent-pair-high-roller = High roller
    .lore = A second free reroll, and twice the interest.
descent-pair-fireworks = Fireworks
    .lore = Each link of a chain pays a gem.
descent-pair-second-wind = Second wind
    .lore = After a hurt, you are safe for three times as long.

descent-drawback = Drawback: { $drawbacks }.
descent-drawback-fuse-cut-percent = fuses are { $amount }% shorter
descent-drawback-haunt-percent = the wisp comes { $amount }% sooner
descent-drawback-slow-percent = you run { $amount }% slower
descent-drawback-step-noise = steps are heard at range { $amount }
descent-drawback-dig-noise = digging is heard at range { $amount }
descent-drawback-refuses-stew = you cannot eat stew
descent-drawback-lamp-cut = your lamp has { $amount } less range
descent-drawback-drops-bomb = a hurt drops one of your bombs, lit
descent-drawback-slow-recharge-percent = your power takes { $amount }% longer to recharge
descent-drawback-spill-percent = a hurt costs { $amount }% of the purse
descent-drawback-notice-cells = monsters have { $amount } more range of sight
descent-pairing = With { $relic }, it makes { $pair }: { $lore }
    .made = { $pair }: { $lore }
    .joins = { $first } + { $second }. { $lore }
    .title = Pair: { $pair }
descent-relics-held = Relics: { $relics }
descent-purse-change =
    .earned = Purse +{ $gems }
    .spilt = Purse -{ $gems }
descent-reroll = Reroll
    .lore = Other relics. Each reroll in this shop costs more.
    .sold-out = No more

descent-ghost = Ghost
    .at-hatch = You left floor { $depth } { $lead }.
    .parted = You left floor { $depth } { $lead }. It took the other hatch.
    .cleared = It has finished this floor.
    .fell = It fell here.
    .stopped = Its replay ends here.
    .outlasted = You got further than the ghost.
    .no-hatch = You cleared no floor against the ghost.
    .summary = Against the ghost: { $lead } after floor { $depth } ({ $leads })
descent-lead =
    .ahead = { $seconds } s ahead
    .behind = { $seconds } s behind
    .level = level
    .outlasted = outlasted

descent-power-slow = Slow
    .lore = For four seconds, monsters move at a third of their speed, and you can slip past them.
descent-power-block = Block
    .lore = Drops a block behind you. It stops monsters and flames, and crumbles after five seconds.
descent-power-decoy = Decoy
    .lore = Throws a rattle. For five seconds, monsters that hear it forget you and crowd round it.

descent-kit-prospector = Prospector
    .lore = Three bombs, and the power to slow every monster.
descent-kit-mason = Mason
    .lore = Four hearts, four bombs, and a block that stuns nearby monsters and shuts the tunnel.
descent-kit-trickster = Trickster
    .lore = Three bombs, and a decoy to draw monsters onto them.
descent-kit-sapper = Sapper
    .lore = Five bombs, the iron boot, the quick match and a block that stuns.
descent-kit-burglar = Burglar
    .lore = Felt boots, a canary and a decoy, but two hearts and no bombs until you defuse some.

descent-feat-first-hatch = Going down
    .lore = Clear a floor.
descent-feat-steady-hands = Steady hands
    .lore = Defuse 5 mines in one run.
descent-feat-domino = Domino
    .lore = Set off a chain of 6 blasts.
descent-feat-on-a-roll = On a roll
    .lore = Raise the multiplier to 9.
descent-feat-pest-control = Pest control
    .lore = See off 15 monsters in one run.
descent-feat-powder-monkey = Powder monkey
    .lore = Lay 25 bombs in one run.
descent-feat-minesweeper = Clean sweep
    .lore = Defuse 40 mines in one run.
descent-feat-tiptoe = Tiptoe
    .lore = Clear 3 floors in a run with no more than 3 bombs laid.
descent-feat-giant-killer = Giant killer
    .lore = Bring down a guardian.

## Descent's hatches, moods and ranks

descent-option-length = Run
    .full = full
    .short = short
descent-option-rank = Rank
descent-short-run = Short run
    .lore = A floor of each biome and a guardian, in about six minutes.
# $below is a mood and a reward, with a plus sign between them. $sign is .safe or .risky.
descent-sign =
    .safe = Safe: { $below }
    .risky = Risky: { $below }
    .risk = Risky floors have more monsters, and score { $percent }% more.
    .chosen = { $sign }. { $text }
    .guarded = { $text } A guardian comes first!
descent-safe-hatch = Safe hatch
descent-risky-hatch = Risky hatch
    .lore = A skull marks it. The floor below has more monsters, a richer reward and a higher score.
    .floor = Risky
descent-hatches-opened = Choose a hatch
    .text = { $safe }. { $risky }.
descent-mood-caption =
    .tremor = Tremor! Defuse it or run
    .sleepers = +{ $gems } for the sleepers
descent-rank = Rank { $rank }, { $name }
    .meaning = { $rank ->
        [1] { $title }: { $lore }
       *[other] All lower ranks, and { $title }: { $lore }
    }
    .locked = { $rank ->
        [0] Win a run to unlock it.
       *[other] Win at rank { $rank } to unlock it.
    }
    .won = { $lore } You have won at this rank.

descent-mood-none = Calm
    .lore = An ordinary floor.
descent-mood-flooded = Flooded
    .lore = Water slows you and your splashes carry, so keep to the dry ground.
descent-mood-frozen = Frozen
    .lore = You cannot stop on the ice, so look where each slide will end.
descent-mood-nest = Sleeping nest
    .lore = Tread softly: each monster still asleep when you leave pays two gems.
descent-mood-glowworms = Glowworms
    .lore = The whole floor is on your map, but monsters soon wake.
descent-mood-moss = Deep moss
    .lore = Even your bombs are quiet here, but you cannot hear monsters coming.
descent-mood-sand = Loose sand
    .lore = Every gem is buried, but safe dirt gives way at once: dig your own way.
descent-mood-pitch-dark = Pitch dark
    .lore = Your lamp is weak: relight the torches, and pick up the loose ones.
descent-mood-swarm = Swarm
    .lore = Small monsters are everywhere, and each that you kill gives you a bomb.
descent-mood-gold-rush = Gold rush
    .lore = There are more seams than you need: dig out what you dare before the wisp comes.
descent-mood-tremors = Tremors
    .lore = Each tremor marks a mine near you: defuse it, or get off the stripes.
descent-mood-haunted = Haunted
    .lore = The quota is low, but the wisps come early: be quick.
descent-mood-firedamp = Firedamp
    .lore = Gas carries your blasts five cells further, so duck round a corner.
descent-mood-echoes = Echoes
    .lore = Noise carries over twice as far, both yours and theirs: dig sparingly.
descent-reward-heart = Heart
    .lore = You regain a heart.
descent-reward-bombs = Bombs
    .lore = You get three bombs.
descent-reward-pouch = Pouch
    .lore = You get six gems to spend.
descent-reward-chart = Chart
    .lore = The rich gems and the hatches are on your map.
descent-reward-relic = Relic
    .lore = A reliquary stands somewhere on the floor.
descent-reward-riches = Riches
    .lore = You get 25 gems to spend.
descent-reward-sale = Sale
    .lore = Relics are half price in the shop after the floor.
descent-reward-glory = Glory
    .lore = A bonus of 150% is added to the floor's score.
descent-rank-crowds = Crowds
    .lore = There are more monsters.
descent-rank-high-prices = High prices
    .lore = Relics cost a quarter more.
descent-rank-light-sleepers = Light sleepers
    .lore = Sleepers get up sooner.
descent-rank-short-wick = Short wick
    .lore = Your lamp reaches one cell less.
descent-rank-early-wisps = Early wisps
    .lore = Wisps come 20 seconds sooner.
descent-rank-dear-stew = Dear stew
    .lore = Hearts cost half as much again.
descent-rank-steep-quota = Steep quota
    .lore = The hatch takes more gems.
descent-rank-quick-strikes = Quick strikes
    .lore = Monsters wind up faster.
descent-rank-swift-feet = Swift feet
    .lore = Monsters move faster.
descent-rank-frailty = Frailty
    .lore = You have one heart fewer.

## Descent together

# .ready is in the shop, in about six letters.
descent-party =
    .score = Depth { $depth }, { $score } pts
    .multiplied = Depth { $depth }, { $score } pts x{ $multiplier }
    .count = Down in { $seconds }
    .stunned = Stunned!
    .revived = { $name } is back!
    .defusals-left = { $count ->
        [one] { $count } more defusal
       *[other] { $count } more defusals
    }
    .ready = Ready
    .defused-by = Mines defused by { $shares }
descent-party-down = { $name } has fallen
descent-party-revival = { $count ->
    [one] One more defusal by a friend revives a lantern.
   *[other] { $count } defusals by friends revive a lantern.
}
descent-party-hatch = { $name } is at the hatch
    .text = { $count ->
        [one] Everyone goes down in { $count } second.
       *[other] Everyone goes down in { $count } seconds.
    }
descent-lantern = Lantern
    .advice = You are a lantern. Light the way, and ring to draw monsters off.
descent-party-keys =
    .fly = Fly
    .bell = Bell
    .mark = Mark
    .choose = Choose
    .confirm = Confirm
    .shop-on = Back to the shop
# For screen readers.
descent-party-status = Floor { $depth }: { $goal }.
    .shop = In the shop, with { $purse }.
    .miner = { $name }: { $hearts }, { $bombs }.
    .lantern = { $name } is a lantern. { $revival }
    .stunned = { $name } is stunned.
    .ready = { $name } is ready.
    .shopping = { $name }, { $hearts }. { $label }. { $lore }

## Arena

arena-info = Arena
    .blurb = Bomb your friends
arena-party = Party
    .goal = Blast crates for pick-ups, and be the last one standing.
arena-classic-goal = XBlast: three lives, slow fuses, and two minutes to be the last one left.
arena-control =
    .move = Move
    .special = Throw, detonate
    .special-short = Throw
arena-option-players = Players
arena-option-wins = Wins
arena-option-rim = Rim bombs
    .on = on
    .off = off
arena-option-board = Board
    .campaign = campaign
    .meadow = meadow
    .rink = rink
    .carousel = carousel
    .hollows = hollows
    .glacier = glacier
    .forge = forge
    .orchard = orchard
    .portals = portals
    .smelter = smelter
    .xblast = xblast
    .shuffle = shuffle
    .generated = generated

arena-fighter-dugan = Dugan
arena-fighter-cinder = Cinder
arena-fighter-rivet = Rivet
arena-fighter-olma = Olma
arena-fighter-morel = Morel
arena-fighter-sprig = Sprig
arena-fighter-wisp = Wisp
arena-fighter-bram = Bram
# One letter for "player", and the seat's number.
arena-seat = P{ $seat }
arena-team = Team { $letter }

# .popup floats over whoever takes it. A terminal shows .word, or where that does not fit, the three letters of .short.
arena-pickup-bomb = Bomb
    .help = Lay one more bomb at a time.
    .popup = +1 bomb
    .word = bomb
arena-pickup-range = Range
    .help = Flames reach one cell further.
    .popup = +1 range
    .word = range
arena-pickup-speed = Speed
    .help = Walk faster.
    .popup = Faster
    .word = speed
arena-pickup-kick = Kick
    .help = Walk into a bomb to send it sliding.
    .popup = Kick bombs
    .word = kick
    .short = kic
arena-pickup-throw = Throw
    .help = The second button throws a bomb over walls.
    .popup = Throw bombs
    .word = throw
    .short = thr
arena-pickup-remote = Remote
    .help = The second button sets off your bombs.
    .popup = Remote bombs
    .word = remote
    .short = rem
arena-pickup-pierce = Pierce
    .help = Flames go on through crates.
    .popup = Piercing flames
    .word = pierce
    .short = pie
arena-pickup-shield = Shield
    .help = Survive one hit.
    .popup = Shield
    .word = shield
    .short = shi
arena-pickup-row = Row
    .help = Press Bomb twice to lay the rest in a line.
    .popup = Bomb twice for a row
    .word = row
    .short = row
arena-pickup-curse = Curse
    .help = Upsets your feet or bombs. A touch passes it on.
    .word = curse
    .short = cur
arena-curse-slow = Cursed: slow
arena-curse-reversed = Cursed: reversed
arena-curse-dropsy = Cursed: dropping bombs
arena-curse-dud = Cursed: no bombs

arena-lobby-pickups = Pick-ups
arena-preview-random = Random
arena-preview-shuffle = Each round is on another board.
arena-preview-generated = Each round is on a new random board.
arena-preview-board = The board is { $board }.
arena-start =
    .top-left = { $seat } starts at the top left.
    .top = { $seat } starts at the top.
    .top-right = { $seat } starts at the top right.
    .left = { $seat } starts at the left.
    .middle = { $seat } starts at the middle.
    .right = { $seat } starts at the right.
    .bottom-left = { $seat } starts at the bottom left.
    .bottom = { $seat } starts at the bottom.
    .bottom-right = { $seat } starts at the bottom right.

arena-round = Round { $round }
arena-ready = Ready
arena-go = Go!
arena-sudden-death = Sudden death!
arena-rim-hint = Steer to ride the rim and aim. Bomb lobs
    .blocked = No open ground here
    .aim = Steer to ride and aim
    .lob = Press Bomb to lob
arena-hud-classic = XBlast
arena-hud-goal = { $wins ->
    [1] Last one left
   *[other] First to { $wins }
}
arena-hud-fast-forward = Fast forward
arena-hud-lives = Lives
arena-hud-wins = Wins
arena-hud-knockouts = KOs
# A terminal has 22 columns for these.
arena-terminal-stats = bomb { $bombs } range { $range } speed { $speed }
    .rim = on the rim
    .classic = bomb { $bombs } range { $range }
    .out = out
arena-terminal-tied = { $count } tied

arena-result-draw = Draw
arena-result-fighter = { $name } wins
arena-result-team = Team { $letter } wins
arena-result-wipeout = Nobody was left standing
arena-result-timeout = Time ran out
arena-result-length = { $rounds ->
    [1] Won in { $time }
   *[other] { $rounds } rounds in { $time }
}
arena-podium-knockouts = { $count } KO
arena-podium-survival = Alive { $time }

# For screen readers.
arena-status-fight = Round { $round }: { $names } standing
    .rim = Round { $round }: { $names } standing. On the rim: { $riders }. Steer to ride and aim, and press Bomb to lob.
arena-status-result = Round { $round }: { $result }
arena-status-over = Round { $round }: { $result }. { $standings }
arena-standing = Place { $place }: { $who }. Rounds won: { $tally }. Knock-outs: { $knockouts }. Survived: { $time }.
    .classic = Place { $place }: { $who }. Lives left: { $tally }. Knock-outs: { $knockouts }. Survived: { $time }.

## Minefield

minefield-info = Minefield
    .blurb = Never guess
    .goal = Dig every safe cell. A number counts the mines in the eight round it.
    .classic = Only the first cell is spared, so you may have to guess.
minefield-no-guess = No-guess
    .promise = Logic alone always clears the board.
minefield-difficulty =
    .easy = Beginner
    .normal = Intermediate
    .hard = Expert
minefield-option =
    .width = Width
    .height = Height
    .mines = Mines
minefield-control =
    .dig = Dig, chord
    .flag = Flag
    .right-click = Right click
    .hold = Hold

# After the count of mines that have no flag. It and the timer's labels have room for about ten letters.
minefield-counter = { $count ->
   *[other] left
}
    .terminal = Mines
minefield-timer = Time
    .aided = Aided
minefield-tool-swap = Swap dig and flag
minefield-tool-hint = Hint
minefield-tool-odds = Probabilities
minefield-tool-flat = Flat view
minefield-tool-isometric = Isometric view
button-show-the-odds = Show the odds
    .question = Show the odds?
button-show-a-hint = Show a hint
    .question = Show a hint?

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
minefield-start-no-odds = The first dig is always safe. The odds come after it.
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
    .left = { $mines ->
        [one] { $mines } mine
       *[other] { $mines } mines
    } and { $safe ->
        [one] { $safe } safe cell
       *[other] { $safe } safe cells
    } left.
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

heist-info = Heist
    .blurb = Stay unseen
heist-stealth = Stealth
    .goal = The imps have caged the miner six floors down. Get him out.
    .advice = You cannot fight. Keep to the dark, and off the tinted cells.
heist-control =
    .sneak = Sneak
    .wait = Wait
    .tap-twice = Tap twice
    .tap-yourself = Tap yourself
    .tap-slot = Tap a slot
    .compass = Compass
    .slot1 = Gadget 1
    .slot2 = Gadget 2
    .slot3 = Gadget 3
    .slot4 = Gadget 4

# In a sentence, $guard and $source are a .subject, which always comes first.
heist-guard-sentry = Imp sentry
    .subject = The imp sentry
    .lore = Walks a beat or keeps a post. Blind behind.
heist-guard-jailer = Imp jailer
    .subject = The imp jailer
    .lore = Walk into him to steal the key, or vault to snatch it.
heist-guard-hound = Hound
    .subject = The hound
    .lore = Smells you within { $smell } { $smell ->
        [one] step
       *[other] steps
    }. Water and smoke hide your scent.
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
heist-guard-ram = Ram
    .subject = The ram
    .lore = Its butt sends you flying, with a crash that guards hear.
heist-guard-magpie = Magpie
    .subject = The magpie
    .lore = Steals a gadget and sleeps on it. Walk into it to get it back.
heist-guard-dauber = Dauber
    .subject = The dauber
    .lore = Throws paint that makes you glow in the dark. Water washes it off.
heist-guard-twin = Twin
    .subject = The twin
    .lore = What one sees, the other hunts, from anywhere.
heist-guard-mason = Mason
    .subject = The mason
    .lore = Walls off the way behind you, for a time.
heist-guard-jester = Jester
    .subject = The jester
    .lore = His blow ties on a bell, and your steps are heard.
heist-guard-conjurer = Conjurer
    .subject = The conjurer
    .lore = Trades places with you from afar.
heist-guard-angler = Angler
    .subject = The angler
    .lore = Slow, but reels you in from afar.
heist-guard-porter = Porter
    .subject = The porter
    .lore = If he spots you, the stairs are barred for a time.
heist-trick =
    .swaps = { $guard } points a wand. Get out of sight!
    .hooks = { $guard } swings a hook. Get out of sight!
    .walls = { $guard } lifts a brick. Get out of sight!
    .daubs = { $guard } loads a brush. Get out of sight!
heist-source-fire = Fire
heist-source-blast = Your own bomb
heist-next =
    .tricks = Next: plays a trick!
    .strikes = Next: strikes, if you stay
    .steps = Next: steps to the arrow
    .turns = Next: turns
    .stays = Next: stands still
heist-mood =
    .asleep = Asleep
    .patrolling = Patrolling
    .searching = Searching
    .hunting = Hunting
    .drugged = { $turns ->
        [one] Out for { $turns } turn
       *[other] Out for { $turns } turns
    }
heist-sight = Sight: { $lit } in light, { $dark } in the dark
    .even = { $cells ->
        [one] Sees { $cells } cell
       *[other] Sees { $cells } cells
    }
    .all-round = Sight: { $lit } in light, { $dark } in the dark, all round
    .none = Sees nothing

# A gadget's name has room for about seven letters. A longer one is left off its slot on a phone.
heist-gadget-smoke = Smoke
    .lore = A cloud that hides you. Guards in it lose your trail.
    .used = You use the smoke.
heist-gadget-douse = Douse
    .lore = Puts out a brazier or a fire from afar.
    .used = You douse the flame.
heist-gadget-dart = Dart
    .lore = Puts a guard to sleep for { $turns } { $turns ->
        [one] turn
       *[other] turns
    }.
    .used = You use the dart.
heist-gadget-bell = Bell
    .ringing = Ringing bell
    .lore = Rings where it lands, and draws guards there.
    .used = You use the bell.
heist-gadget-swap = Swap
    .lore = Trade places with a guard, and leave it dazed.
    .used = You use the swap.
heist-gadget-dig = Dig
    .lore = Burrows up to { $radius } { $radius ->
        [one] cell
       *[other] cells
    } into a wall. Only you fit.
    .used = You dig into the wall.
heist-gadget-bomb = Bomb
    .lore = Goes off in { $turns } { $turns ->
        [one] turn
       *[other] turns
    }. Opens walls, stuns guards, and is very loud.
    .used = You use the bomb.
heist-gadget-flint = Flint
    .lore = Sets mushrooms or wood alight. Guards come to stare.
    .used = You use the flint.
heist-gadget-cloak = Cloak
    .lore = Nobody sees you for { $turns } { $turns ->
        [one] turn
       *[other] turns
    }.
    .used = You use the cloak.
heist-gadget-spring = Spring
    .lore = A leap of up to { $range } { $range ->
        [one] cell
       *[other] cells
    }, over anything low.
    .used = You use the spring.
heist-gadget-map = Map
    .lore = Shows the whole floor, and where the guards are now.
    .used = You use the map.
heist-gadget-snare = Snare
    .lore = Knocks out the first guard to tread on it, for { $turns } { $turns ->
        [one] turn
       *[other] turns
    }.
    .used = You set the snare.
heist-gadget-spores = Spores
    .lore = Grows mushrooms to hide in, even in the light.
    .used = Mushrooms spring up.
heist-gadget-hush = Hush
    .lore = No noise near you for { $turns } { $turns ->
        [one] turn
       *[other] turns
    }, not even a shout.
    .used = A hush falls.
heist-gadget-pebble = Pebble
    .lore = An unwary guard turns away, and stands for { $turns } { $turns ->
        [one] turn
       *[other] turns
    }.
    .used = You toss the pebble.
heist-gadget-trumpet = Trumpet
    .lore = For { $turns } { $turns ->
        [one] turn
       *[other] turns
    } you hear every guard near, even through rock.
    .used = You put the trumpet to your ear.
heist-gadget-cask = Cask
    .lore = Sets down a barrel, to hide in or to block a way.
    .used = You set down the cask.
heist-gear-cowl = Soot cowl
heist-gear-moss = Moss cape
heist-gear-reed = Reed
heist-gear-kelp = Kelp wrap
heist-gear-slippers = Slippers
heist-gear-ears = Bat ears
heist-gear-heels = Heels
heist-gear-scarf = Scarf
heist-trait =
    .darkSight = Guards' sight in the dark { $way ->
        [up] grows
       *[down] falls
    } by { $amount }.
    .litSight = Guards' sight in the light { $way ->
        [up] grows
       *[down] falls
    } by { $amount }.
    .hidesInFoliage = In mushrooms you are seen only from the next cell.
    .hidesInWater = Nothing sees you in water.
    .healsInWater = A swim heals a heart, once a floor.
    .scent = The reach of your scent { $way ->
        [up] grows
       *[down] falls
    } by { $amount }.
    .isQuiet = Rubble, chests and the cage make no noise.
    .landingNoise = Guards hear your leaps land.
    .earshot = Your hearing { $way ->
        [up] grows
       *[down] falls
    } by { $amount }.
    .leapTurns = The wait between leaps { $way ->
        [up] grows
       *[down] falls
    } by { $amount }.
    .huntTimePercent = Hunters are { $way ->
        [up] slower
       *[down] faster
    } to catch you.
heist-wear = Wear: { $gear }
    .off = Take off: { $gear }
    .button = Wear
    .by-key = To put it on, press { $key } or choose Wear.
    .by-touch = To put it on, tap Wear.
    .confirm = Confirm, or cancel.
    .dark = For the dark
    .water = For water
    .noise = For silence
    .speed = For speed
heist-effect-Glowing = Glow { $turns }
    .lore = You count as lit, until you swim.
    .ended = You stop glowing.
heist-effect-Jingling = Bell { $turns }
    .lore = Your steps on land are heard.
    .ended = The bell drops off.
heist-effect-LockedIn = Barred { $turns }
    .lore = You cannot take the stairs.
    .ended = The stairs are open again.
heist-effect-Hushed = Hush { $turns }
    .lore = No noise is made near you.
    .ended = The hush lifts.
heist-effect-Listening = Trumpet { $turns }
    .lore = You hear every guard near.
    .ended = The trumpet falls silent.
heist-leap = Leap
    .lore = Vault over a guard, or kick off a wall. Then catch your breath.
    .by-key = To leap, press { $key }.
    .by-pointer = To leap, choose the bolt beside your hearts.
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

heist-fixture-gong = Gong
    .lore = Guards within { $radius } steps come here, and linger. Be elsewhere.
    .used = The gong booms.
heist-fixture-trapdoor = Trapdoor
    .lore = Skip to the next floor, for no points. Hearts lost: { $hearts }, never the last.
    .used = You drop through the trapdoor.
heist-fixture-pool = Scrying pool
    .lore = Shows the floor, and every guard for { $turns } turns.
    .used = The pool shows you everything.
heist-fixture-damper = Damper
    .lore = Puts out every flame within { $radius } cells.
    .used = A cold draught runs through the flues.
heist-fixture-censer = Censer
    .lore = Guards within { $radius } steps sleep for { $turns } turns.
    .used = Drowsy fumes spread.
heist-condition-mist = Mist
    .lore = Nobody sees past { $sight } cells. Listen for footsteps.
heist-condition-feast = Feast
    .lore = Guards watch their pies, and hear little over the din.
heist-condition-flood = Flood
    .lore = Water hides you, but not from those who swim.
heist-condition-watch = Change of watch
    .lore = Every { $turns } turns, guards leave their posts to trade them.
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
heist-tile-barricade = Barricade
    .lore = It soon falls to rubble. You can leap over it.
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
heist-tile-pedestal = Pedestal
    .lore = Nothing stands on it.
heist-tile-gildedStairs = Gilded stairs
    .lore = Down to the imps' hoard, with the miner. Rich, and risky.
heist-tile-hoard = The hoard
    .lore = Worth a fortune, if you get out with it. It clinks.
heist-thing-food = Grub pie
    .lore = Heals a heart. It keeps until you need it.
heist-thing-key = Key
    .lore = Opens the miner's cage.
heist-thing-snare = Set snare
    .lore = Knocks out the first guard to tread on it.
heist-thing-smoke = Smoke
    .lore = Nobody sees you in it, or far through it.
heist-thing-footsteps = Footsteps
    .lore = A guard that you cannot see.
heist-thing-miner = The miner
    .lore = He follows you, and guards ignore him.
    .exposed = Guards can see him on the cell that you left. Wait, and he closes up.
    .digs = Walk into a wall to have him dig ({ $count } left).
heist-lit-bomb = Lit bomb
    .lore = { $turns ->
        [one] Goes off in { $turns } turn.
       *[other] Goes off in { $turns } turns.
    }
heist-ringing-bell =
    .lore = { $turns ->
        [one] Draws guards for { $turns } turn.
       *[other] Draws guards for { $turns } turns.
    }
heist-named-lore = { $name }: { $lore }
heist-cell =
    .you = You
    .unknown = Unknown
    .last-seen = Last seen here.
    .has-loot = Has your gadget: { $gadget }
    .recharging = Turns to the next trick: { $turns }
    .has-key = Has the key
    .unseen = Not seen yet
    .watched = Watched
    .watched-next = Watched next turn
    .remembered = Out of sight
    .solid = In the way
    .lit = Lit
    .dark = Dark
    .works-once = It works once.
    .spent = It has been used.
heist-path = { $steps ->
    [one] { $steps } step
   *[other] { $steps } steps
}
    .watched = { heist-path }, { $watched } watched
    .tap-again = Tap again to go there.

heist-floor = Floor { $depth }
    .escape = The escape
    .hoard = Deep { $depth }
heist-goal = { $floor }: { $task }
    .alarm = Alarm! { heist-goal }
heist-task =
    .descend = Find the stairs
    .steal = Steal the key
    .rescue = Free the miner
    .escape = Find the stairs up
    .choose = Go out, or deeper
    .loot = Take the hoard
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
# In a terminal, the tools and their keys must fit on one line of 80 columns.
heist-tool-wait = Wait, or confirm
    .terminal = { heist-tool-wait }
heist-tool-explore = Explore
heist-tool-examine = Examine
heist-tool-gadget = Gadget
heist-tool-map = Map
heist-tool-log = Log
heist-journal =
    .guards = Guards
    .gear = Gear
    .gadgets = Gadgets
    .floors = Floors
    .feats = Feats

heist-lesson =
    .turns = Nothing moves until you do. Step on the smoke pot to take it.
    .rubble = Rubble crunches, and wakes sleepers. Go round it.
    .sight = He sees the striped cells, and next turn the dotted ones. The arrow is his next step. Barrels and tables hide you.
    .light = Guards see far into light. Mushrooms are always dark.
    .brazier = An eye marks a step that would be seen. Walk into a brazier to put it out.
    .hole = Only you fit through a hole. A chest creaks, but is worth it.
    .water = Swim. Few guards see far into water, or follow you in.
    .bell = A guard keeps the far door. Take the bell, and throw it to lure him off.
    .vault = Walk into a guard to vault over him.
    .stairs = If you are seen, run, break his sight, and hide. Now go down.
    .hunted = You are hunted. Run, break his sight, and hide.
    .kick = Rubble ahead. At the corner, kick off the wall to fly over it.
    .smoke = He never looks away from the lit crossing. Go up to the light, and use smoke.
heist-warning = Careful
    .fire = That is on fire. Step again to dare it.
    .watched = You would be seen there. Step again to dare it.
    .watched-here = You would be seen here. Repeat to dare it.
    .miner = The miner would be seen behind you. Leap, dive into cover, or step again to dare it.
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
    .barred = The stairs are barred for now.
    .nothingToWear = There is no room to take it off here.
    .needsKey = Locked. The jailer has the key.
    .needsMiner = Not without the miner.
    .emptySlot = That slot is empty.
    .badTarget = It cannot be used there.
    .nothingToTake = There is no gadget here.
    .noWall = There is no wall to kick off.
    .noFixture = There is nothing to use there.
    .noFloorBelow = It will not open on this floor.
    .cannotDig = The miner cannot dig there now.
heist-travel =
    .noWay = You know no way there.
    .explored = There is nothing more that you can walk to.
    .guard = A guard comes into view.
    .footsteps = You hear footsteps.
    .seen = { heist-exposure-seen.spoken }
    .hurt = You are hurt!
    .watched = The next step is watched. Wait, or find another way.
    .circling = A guard is in the way. Wait, or find another way.
    .noisy = The only way on is over rubble. Step on it yourself to risk it.
    .hunted = You are hunted. Run and hide before you explore.
    .miner = The miner would be seen behind you.
heist-notice = You notice: { $thing }.
heist-offer = Press { $key } to confirm.
    .seen = You would be seen.
heist-dig = Have the miner dig
    .lore = A passage of up to { $cells } cells, heard { $noise } steps off. Left on this floor: { $count }.
heist-way-out = The way out
    .lore = Up to the escape. The hoard stays behind for good.
heist-way-deeper = The way deeper
    .lore = Floors to the hoard: { $floors }. Each pays { $points } extra, and has a way out. The hoard pays { $hoard }, if you escape.
heist-score = { $points } pts
heist-condition-timer = { $name }: { $turns }
heist-feats = Feats: { $feats }
    .new = New feat: { $feat }!
heist-feat-ghost = Ghost
    .lore = Leave a floor without being seen.
heist-feat-tinker = Tinker
    .lore = Use three fixtures in one run.
heist-feat-tunnel = Foreman
    .lore = Have the miner dig.
heist-feat-escape = Rescuer
    .lore = Win a whole run.
heist-feat-unscathed = Hale
    .lore = Win a whole run, and end with every heart.
heist-feat-bare-hands = Bare hands
    .lore = Win a whole run with no gadget.
heist-feat-hoard = Greed
    .lore = Win a whole run with the hoard.
heist-feat-phantom = Phantom
    .lore = Win a whole run without being seen.
heist-story = Move or click to go on.
    .touch = Tap to go on.
heist-log =
    .used = You use: { $gadget }.
    .opening = The imps have caged the miner. Get him out, unseen.
    .unproved = No way through unseen is known on this floor.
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
    .conjured = { $guard } trades places with you!
    .hooked = { $guard } reels you in!
    .shoved = { $guard } sends you flying!
    .daubed = { $guard } makes you glow!
    .tagged = { $guard } ties a bell on you!
    .barred = { $guard } has the stairs barred!
    .barricaded = { $guard } walls off the way!
    .twin-called = Its twin knows where you are!
    .robbed = { $guard } steals: { $gadget }!
    .loot-taken = You take it back.
    .snared = The snare snaps shut.
    .turned-away = { $guard } turns away.
    .gear-removed = You take it off.
    .gear-healed = The water heals a heart.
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
    .miner-spotted = { $guard } sees the miner!
    .miner-dug = The miner swings his pick.
    .two-ways = He points out two ways: out, or down to the hoard.
    .deeper = You creep on towards the hoard.
    .hoard-taken = The hoard is yours! Now get it out.
    .watch-changed = A drum: the watch is changing.

heist-won = Clean away!
    .alone = You got away.
    .reason = The miner is free.
    .unseen = Nobody ever knew that you were there.
    .rich = Filthy rich!
    .hoard = The imps' hoard left with you.
    .barely = Out, just!
    .bruised = { $hearts ->
        [1] You limp away on your last heart.
       *[other] You limp away with { $hearts } hearts.
    }
    .away = Away!
    .turned-back = You turned back short of the hoard.
    .seen = { $count ->
        [1] The imps saw you just once.
       *[other] The imps gave chase { $count } times.
    }
heist-lost = Caught!
    .ending = The imps had a spare cage.
    .hurt = { $source } took your last heart on floor { $depth }.
    .hurt-escaping = { $source } took your last heart on the escape.
    .late = Time ran out on floor { $depth }.
    .late-escaping = Time ran out on the escape.
    .together = The miner is back in his cage, with company.
    .greedy = The way out was open, but you wanted more.
    .hoard = The imps have their hoard back.
    .accident = The imps only had to pick you up.
    .hurt-deep = { $source } took your last heart in Deep { $depth }.
    .late-deep = Time ran out in Deep { $depth }.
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
    .hoard = hoard
    .lost = caught
