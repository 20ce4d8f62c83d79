### Deepfuse po polsku. Written by a model, and not checked by a native speaker.

language-name = Polski
language-setting = Język (Language)
    .system = Systemowy
    .help = Język wszystkich menu, lekcji i komunikatów.
language-unknown = Nie ma języka { $typed }. Do wyboru: { $choices }.
language-not-loaded = Nie udało się wczytać języka { $name }: { $cause }

## Words that many screens use

button-back = Wstecz
button-cancel = Anuluj
button-done = Gotowe
button-resume = Wznów
button-settings = Ustawienia
button-records = Rekordy
button-journal = Dziennik
button-workshop = Warsztat
button-replay = Powtórka
button-copy-link = Kopiuj link
button-import = Importuj
button-export-all = Eksportuj wszystko
button-save = Zapisz
button-lobby = Poczekalnia

difficulty = Poziom trudności
    .easy = Łatwy
    .normal = Normalny
    .hard = Trudny
    .custom = Własny
rules = Zasady
rules-classic = Klasyczne
labelled-value = { $label }: { $value }
tabs =
    .section = Dział
    .filter = Filtr
    .mode = Tryb
    .controller = Kontroler
journal-unmet = Nieznane
    .text = To dopiero przed tobą.

hint-pause = Pauza
hint-bomb = Bomba
hint-click = Klik
hint-tap = Dotknij

hint-zoom-in = Przybliż
hint-zoom-out = Oddal

button-watch = Oglądaj

button-play = Graj
button-try-again = Jeszcze raz
switch-on = Tak
switch-off = Nie
pad-number = Pad { $number }
figure-score = Wynik
figure-time = Czas

## Title, settings and controls

button-saves = Zapisy
button-replays = Powtórki
button-bench = Pomiary
button-quit = Wyjdź
button-back-to-the-title = Wróć do menu
button-display = Obraz
button-controls = Sterowanie
button-lessons = Lekcje
button-set-up = Skonfiguruj
button-reset = Przywróć

quit-unsaved = Wyjść bez zapisu?
farewell = Dzięki za grę
    .text = Lampy zgasły. Możesz zamknąć tę stronę.
loading-mode = Wczytywanie: { $mode }...
    .failed = Nie udało się wczytać: { $mode }
loading-modes = Wczytywanie trybów...
    .failed = Nie udało się wczytać trybów
notice-unplugged = Odłączono pad. Następny podłączony zajmie jego miejsce.
notice-file-in-room = Aby otworzyć plik, najpierw wyjdź z pokoju.
notice-file-in-game = Pauza. Upuść plik jeszcze raz, aby go otworzyć.
notice-link-copied = Skopiowano link
notice-clipboard-blocked = Schowek jest zablokowany. Skopiuj link z przycisku prawym klawiszem myszy.

setting-music = Muzyka
    .help = Głośność melodii.
setting-effects = Efekty
    .help = Głośność całej reszty.
setting-speed = Tempo gry
    .help = Spowalnia gry w czasie rzeczywistym. Spowolniona gra nie liczy się do rekordów.
setting-rumbles = Wibracje
    .help = Wybuchy i ciosy wprawiają w drgania pad lub telefon.
setting-isFullScreen = Pełny ekran
    .help = Ukrywa przeglądarkę wokół gry.
setting-display =
    .help = Powiększenie, jakość, wstrząsy, kolory, ruch i błyski.
setting-controls =
    .help = Wybierz klawisze i przyciski każdego gracza.
setting-lessons =
    .help = Powtórz lekcje w następnej grze, która je ma.
    .reset = Lekcje zaczną się od pierwszej w następnej grze, która je ma.
setting-zoom = Powiększenie
    .help = Wielkość pikseli. Plansza, którą trzeba widzieć w całości, nie wyjdzie poza okno.
    .small = Małe
    .usual = Zwykłe
    .large = Duże
setting-quality = Jakość
    .help = „Auto” obniża jakość na wolnym sprzęcie. „Średnia” przesuwa obraz o całe piksele, a „Niska” wyłącza też poświatę.
    .auto = Auto
    .low = Niska
    .medium = Średnia
    .high = Wysoka
setting-shakes = Wstrząsy ekranu
    .help = Wybuchy i ciosy trzęsą obrazem, chyba że ruch jest ograniczony.
setting-isColourSafe = Kolory
    .help = Wyraźne kolory graczy, liczb i mapy rozróżnią także daltoniści.
    .usual = Zwykłe
    .safe = Wyraźne
setting-motion = Ruch
    .help = „Mniej” unieruchamia menu i tło oraz wyłącza wstrząsy i odłamki.
setting-flashes = Błyski
    .help = „Mniej” wyłącza miganie, poświatę i czerwony błysk przy zranieniu.
setting-calm =
    .system = System
    .reduced = Mniej
    .full = Wszystko

control-name =
    .up = Góra
    .down = Dół
    .left = Lewo
    .right = Prawo
    .action = Zatwierdź
    .pause = Pauza
    .monitor = Statystyki
    .back = Wstecz
control-of-mode = { $control } ({ $mode })
control-use = { $mode }: { $control }.
    .menus = Menu: Zatwierdź.
controls-keys =
    .left = Lewe klawisze
    .right = Prawe klawisze
controls-help = Wybierz akcję, aby ją zmienić. Strzałki, Enter i Esc zawsze działają w menu. Aby dodać pad, naciśnij na nim przycisk.
    .mode = Pokazuje sterowanie w każdym trybie. Tryby mają wspólne klawisze i przyciski.
    .set-up = Pyta po kolei o główne przyciski.
    .reset-pad = Przywraca domyślne przyciski tego pada.
    .reset-keys = Przywraca domyślne klawisze obu połówek klawiatury.
    .bound = { $keys }. { $uses }
    .unbound = Nie ustawiono. { $uses }
controls-reset = Przywrócić sterowanie?
    .pad = Utracisz przyciski wybrane dla tego pada.
    .keys = Utracisz wybrane przez siebie klawisze.
rebind = Naciśnij przycisk dla akcji
    .step = Krok { $step } z { $steps }. Naciśnij przycisk dla akcji
    .set-up = Konfiguracja: { $pad }
    .stop = Aby przerwać, naciśnij Esc lub poczekaj { $seconds } s.
rebind-clash = Konflikt: { $key } to już „{ $control }”. { $advice }
    .elsewhere = Konflikt: { $key } to już „{ $control }” ({ $controller }). { $advice }
    .another = Naciśnij coś innego.
    .swap = Naciśnij ponownie, aby je zamienić, albo wybierz coś innego.
    .needed = To jest potrzebne w menu, więc wybierz coś innego.

key-name =
    .Escape = Esc
    .Enter = Enter
    .Space = Spacja
    .Tab = Tab
    .Period = Kropka
    .Comma = Przecinek
    .Slash = Ukośnik
    .Backspace = Bksp
    .Delete = Delete
    .ShiftLeft = L Shift
    .ShiftRight = P Shift
    .ControlLeft = L Ctrl
    .ControlRight = P Ctrl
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
key-axis = Oś { $axis }
key-stick = Gałka
    .pushed = Gałka { $arrow }
key-d-pad = Krzyżak

## Start pages, pause, results and records

button-start = Graj
button-tutorial = Samouczek
button-daily = Wyzwanie dnia
button-online = Online
button-all-on = Włącz wszystkie
button-all-off = Wyłącz wszystkie
button-people-against-bots = Ludzie kontra boty
button-restart = Od nowa
    .question = Zacząć od nowa?
button-quit-to-title = Wyjdź do menu
button-take-back-last-game = Odzyskaj poprzednią grę
button-undo = Cofnij
    .question = Cofnąć ruch?
button-results = Wyniki
button-new-board = Nowa plansza
    .question = Nowa plansza?
button-same-board = Ta sama plansza
button-play-again = Zagraj ponownie
button-same-seed = To samo ziarno
button-other-games = Inne gry
button-see-the-board = Pokaż planszę
button-title = Menu

button-let-a-bot-play = Oddaj grę botowi
button-export-the-board = Eksportuj planszę
    .question = Wyeksportować planszę?
start-watch = { $seats ->
    [1] Oglądaj bota
   *[other] Oglądaj boty
}
start-join = Aby dołączyć, naciśnij przycisk na padzie lub miejsce bota.
start-bots = Poziom botów
start-seed = Ziarno
    .random = Losowe
    .prompt = Wpisz własne
start-earned = { $option } ({ $count } z { $all })
    .how = Resztę odblokowują wyczyny. Ich listę znajdziesz w dzienniku.
daily-again = Zagrać jeszcze raz?
    .text = Dzisiejsza próba już za tobą, więc ta gra nie liczy się do rekordów.
seat-holder =
    .bot = Bot
    .you = Ty
    .touch = Dotyk
    .arrows = Strzałki
    .left = Lewe
    .right = Prawe
seat-question = Kto gra jako { $seat }?
    .full = Każdy kontroler ma już miejsce. Wybierz, który tu przenieść.
    .own = To twoje miejsce. Aby ktoś dołączył, naciśnij miejsce bota.
    .swap = Kontroler, który ma inne miejsce, zamieni się z tym.
    .keep = Zachowaj miejsce
teams = Drużyny
    .count = Drużyny: { $count }
    .off = Drużyny: brak
    .alone = Bez drużyn każdy walczy sam.
    .move = Naciśnij miejsce, aby przenieść je do następnej drużyny.
    .guest = Drużyny wybiera gospodarz. Aby zmienić stronę, zajmij w pokoju miejsce bota.
    .empty = Ta drużyna zostałaby pusta. Najpierw przenieś do niej kogoś innego.
    .none = W tych zasadach nie ma drużyn.
    .too-few = Do drużyn potrzeba co najmniej trzech graczy.

playing-bots = { $seats ->
    [1] Gra bot
   *[other] Grają boty
}
playing-skip-lessons = Pomiń lekcje
playing-tap-ware = Dotknij towaru, aby o nim przeczytać, i jeszcze raz, aby go kupić.
pause-title = Pauza
pause-export = Eksportuj .{ $ending }
pause-setup = { $mode } - { $rules } - { $difficulty } - ziarno { $seed }
    .file = { $mode } - z pliku
    .changed = { $mode } - zmienione zasady - ziarno { $seed }
restart-warning = Porzucisz tę grę. Trafi ona z zapisów do powtórek.
restart-take-back = Włącz pauzę, aby odzyskać poprzednią grę.
    .key = Naciśnij { $key } lub włącz pauzę, aby odzyskać poprzednią grę.

unranked =
    .inspected = Gra zbadana inspektorem nie liczy się do rekordów.
    .sandbox = W tej kopii wyłączono system. Zapisywana jest tylko prawdziwa gra.
    .assisted = Gra z pomocą nie liczy się do rekordów.
    .repeated = Znana już plansza nie liczy się do rekordów.
    .slowed = Spowolniona gra nie liczy się do rekordów.
    .slot = Gra ze slotu lub pliku nie liczy się do rekordów.
    .otherRules = Ten duch grał na innych zasadach, więc wyścig nie liczy się do rekordów i niczego nie odblokowuje.
    .takenOver = Przejęta gra nie liczy się do rekordów i niczego nie odblokowuje.
    .workshop = Gra z warsztatu nie liczy się do rekordów.
    .online = Ten mecz online nie liczy się do rekordów.
    .bot = Gra bota nie liczy się do rekordów.
    .company = Gra w kilka osób nie liczy się do rekordów.
    .custom = Własna gra nie liczy się do rekordów.
    .counted = Ta gra już raz trafiła do rekordów.
    .exposed = Ta plansza była widoczna w innej grze lub powtórce, więc nie liczy się do rekordów.
    .other-day = Wyzwanie z innego dnia nie liczy się do rekordów.
    .warning = Możesz grać dalej, ale ta gra nie będzie się liczyć do rekordów.
results-time =
    .new = Nowy najlepszy czas!
    .daily = Najlepsze czasy dnia
    .own = Twoje najlepsze czasy
results-score =
    .new = Nowy najlepszy wynik!
    .daily = Najlepsze wyniki dnia
    .own = Twoje najlepsze wyniki
results-best-score = Nowy najlepszy wynik: { $score }
records-mode = Tryb
records-fastest = Czas
records-date = Data
records-new = Nowy!
records-tally = Wygrane: { $won } z { $played }.
    .daily = { records-tally } Rekord wyzwania dnia: { $best }
party-name = Drużyna: { $size }
    .with-bots = Drużyna: { $size }, z botami
    .alone = Solo
results-party = Najlepsze wyniki ({ $party })
    .new = Nowy rekord! ({ $party })
records-party-terms = Liczą się gry drużyny przy jednym ekranie, bez pomocy.
missing-pad = { $seat } nie ma pada. Naciśnij przycisk na padzie lub oddaj miejsce:
records-terms = Liczą się gry solo, bez pomocy i z domyślnymi opcjami.
journal-known = { $known } z { $all }
journal-help = Wybierz wpis, aby go przeczytać.

## Saves and replays

button-continue = Kontynuuj
    .mode = Kontynuuj: { $mode }
button-newer = ← Nowsze
button-older = Starsze →
button-select-all = Zaznacz wszystko
    .none = Odznacz wszystko
button-make-room = Zwolnij miejsce
button-replay-file = Plik powtórki
button-screenshot = Zrzut ekranu
button-video-clip = Klip wideo

button-delete = Usuń
button-pick-myself = Wybierz ręcznie
button-take-it-back = Wróć do niej
button-replace = Zastąp
button-keep-both = Zachowaj oba
button-replace-mine = Zastąp moje
button-save-to-a-slot = Zapisz w slocie
    .question = Zapisać w slocie?
button-race = Ścigaj się
button-race-your-best = Goń swój rekord
ghost-missing = Powtórki ducha już nie ma, więc grasz dalej bez niego.
button-take-over = Przejmij
    .question = Przejąć grę?
button-watch-the-replay = Obejrzyj powtórkę
    .question = Obejrzeć powtórkę?

list-empty =
    .save = Na razie pusto. Gra zapisuje się sama.
    .replay = Na razie pusto. Trafia tu każda ukończona gra.
    .filtered = Nic takiego tu nie ma.
list-all = Wszystkie
list-starred = Ulubione
list-star = Ulubione: { $entry }
list-select = Zaznacz: { $entry }
list-page = Strona
    .number = Strona { $page } z { $pages }
list-export = Eksportuj ({ $count })
list-delete = Usuń ({ $count })
list-unsaved = Ostatnie postępy nie są zapisane: { $cause }
list-may-be-cleared = Ta przeglądarka może usunąć twoje gry (Safari robi to po tygodniu przerwy). „Eksportuj wszystko” zachowa kopię.
list-slots-unranked = Gra wczytana ze slotu nie liczy się do rekordów.
list-more = i jeszcze { $count }, aż do
entry-game = { $mode }, { $rules }, { $difficulty }
    .daily = { entry-game }, wyzwanie dnia
entry-result =
    .playing = W toku
    .abandoned = Porzucona
    .won = Wygrana
    .lost = Przegrana
    .draw = Remis
    .finished = Zakończona
    .online = Online
entry-points = { $count } pkt
entry-name = „{ $name }”
entry-online = Mecz online
entry-unreadable = Uszkodzony lub z nowszej wersji Deepfuse
entry-gone = Tego zapisu już nie ma. Gra mogła toczyć się dalej w innej karcie.
entry-stored =
    .save = Zapis
    .replay = Powtórka
entry-failed = Nie udało się: { $cause }
slot-name = Nazwa
    .usual = Slot { $number }
    .imported = Import
slot-help = Gra zapisuje się sama. Slot zachowa tę chwilę na stałe.
    .unranked = { list-slots-unranked }
slot-saved = Zapisano jako „{ $name }”
slot-nobody = Zapisać można tylko grę, w którą ktoś gra.
slot-replace = Zastąpić slot?
abandoned = Ta gra została porzucona
    .race = Po obejrzeniu nie będzie się liczyć do rekordów.
delete =
    .save = { $count ->
        [one] Usunąć { $count } zapis?
        [few] Usunąć { $count } zapisy?
       *[many] Usunąć { $count } zapisów?
    }
    .replay = { $count ->
        [one] Usunąć { $count } powtórkę?
        [few] Usunąć { $count } powtórki?
       *[many] Usunąć { $count } powtórek?
    }
    .warning = Tego nie da się cofnąć.
    .starred = { delete.warning } W tym ulubione: { $starred }.
    .records = { delete.warning } W tym rekordowe: { $records }.
    .both = { delete.warning } W tym ulubione: { $starred }, rekordowe: { $records }.
    .keep = Zachowaj

storage-trouble = Nie udało się zapisać ostatnich postępów: { $cause }
    .risk = { storage-trouble } Mogą przepaść po zamknięciu Deepfuse.
    .title = Nie zapisano
    .later = Nie teraz
    .over = Wszystko jest już zapisane.
storage-no-room = Brak miejsca
    .offer = { $count ->
        [one] Usunąć najstarszą powtórkę? Rekordowe i ulubione zostaną.
        [few] Usunąć { $count } najstarsze powtórki? Rekordowe i ulubione zostaną.
       *[many] Usunąć { $count } najstarszych powtórek? Rekordowe i ulubione zostaną.
    }
    .advice = Usuń kilka zapisów lub powtórek, aby zwolnić miejsce.
game-unsaved = Nie udało się zapisać gry: { $cause }
    .full = { game-unsaved } Włącz pauzę, aby zwolnić miejsce.
    .blocked = { game-unsaved } Możesz grać dalej i wyeksportować ją z menu.
    .too-large = przekracza limit 12 MB.
    .newer = nowsza wersja Deepfuse zapisała grę pod tą nazwą.
document-name = { $name ->
    [settings] Ustawienia
    [records] Rekordy
    [save] Zapis
    [replay] Powtórka
   *[progress] Postępy
}
document-stored = { document-name }
document =
    .damaged = { document-stored }: dane są uszkodzone ({ $detail }). Zachowano je, ale nie są używane.
    .previous = { document-stored }: dane są uszkodzone ({ $detail }). Zachowano je, a używana jest poprzednia kopia.
    .newer = { document-stored }: dane pochodzą z nowszej wersji Deepfuse ({ $detail }). Zachowano je, ale nie są używane.
    .not-replaced = { document-stored }: nie zapisano, bo dane pochodzą z nowszej wersji Deepfuse.
    .unread = Błąd odczytu ({ document-name }): { $cause }
    .unsaved = Błąd zapisu ({ document-name }): { $cause }

export-done = { $count ->
    [one] Wyeksportowano { $count } grę oraz rekordy i ustawienia.
    [few] Wyeksportowano { $count } gry oraz rekordy i ustawienia.
   *[many] Wyeksportowano { $count } gier oraz rekordy i ustawienia.
}
    .parts = Liczba plików: { $count }. Zachowaj wszystkie i zaimportuj każdy.
    .unread = Pominięte, bo nieczytelne: { $count }.
import-added =
    .save = Dodano do zapisów.
    .replay = Dodano do powtórek.
import-progress = Importowanie: { $count } z { $all }...
import-done = { $count ->
    [one] Zaimportowano rekordy i { $count } grę.
    [few] Zaimportowano rekordy i { $count } gry.
   *[many] Zaimportowano rekordy i { $count } gier.
}
    .known = Zapisane już wcześniej: { $count }.
    .failed = Pozostałych ({ $count }) nie zaimportowano: { $cause }
import-partial = Nie wszystko zaimportowano
    .advice = Zachowaj plik i zaimportuj go ponownie, gdy zwolni się miejsce.
    .close = OK
backup-settings = Użyć ustawień z kopii?
    .changes = Zastąpią one: { $names }.
    .keep = Zachowaj moje
backup-setting =
    .music = głośność muzyki
    .effects = głośność efektów
    .shakes = wstrząsy ekranu
    .difficulty = trudność
    .difficulties = wybrane poziomy trudności
    .speed = tempo gry
    .rumbles = wibracje
    .zoom = powiększenie
    .quality = jakość
    .isColourSafe = kolory
    .motion = ruch
    .language = język
    .flashes = błyski
    .name = imię w grze online
    .server = serwer
    .bindings = przypisania klawiszy

replay-position = { $at } z { $length }
replay-control =
    .timeline = Oś czasu
    .last-event = ← Moment
    .next-event = Moment →
    .step-back = ← Krok
    .step = Krok →
    .reverse = Do tyłu
    .play = Odtwórz
    .slower = Wolniej
    .faster = Szybciej
    .export = Eksportuj
replay-follow = Widok: G{ $number }
    .all = Widok: wszyscy
replay-diverges = Od kroku { $tick } ta powtórka przebiega tu inaczej niż podczas nagrania.
replay-older = Ta powtórka ma starsze zasady. Jest poprawiana na bieżąco, więc może przeskakiwać.
replay-over = Tu gra jest już skończona. Cofnij trochę i przejmij ją stamtąd.
clip-help = Klip zaczyna się tutaj i trwa najwyżej minutę. Kończy go dowolny przycisk.

moment =
    .floor = Poziom { $depth }
    .lair = Leże na poziomie { $depth }
    .chain = Łańcuch ×{ $count }
    .won = Wygrana
    .lost = Przegrana
    .round = Runda { $round }
    .knockout = Gracz { $player } odpada
    .first-dig = Pierwszy ruch
    .mine = Trafiona mina
    .undo = Cofnięcie
    .cleared = Pole rozminowane
    .seen = Wykrycie: { $guard }
    .hurt = Rana: { $source }
    .alarm = Alarm
    .treasure = Skarb
    .key = Klucz zdobyty
    .rescue = Górnik uwolniony
    .escaped = Udana ucieczka
    .caught = Wpadka

## The inspector


## Online play

button-leave = Wyjdź
button-join = Dołącz
button-quick-match = Szybki mecz

button-create-room = Utwórz pokój
button-add-player = Dodaj gracza
button-drop-player = Usuń gracza
button-take-a-seat = Zajmij miejsce
button-rejoin = Wróć do pokoju
button-play-on-here = Graj dalej tutaj
button-qr-code = Kod QR
button-rematch = Rewanż

online-guest = Gość { $number }

online-server =
    .seat-taken = To miejsce jest zajęte.
    .host-frees = Tylko gospodarz może zwolnić cudze miejsce.
    .unseated = Twoje miejsce zostało zwolnione przez gospodarza.
    .no-mode = Ten serwer nie obsługuje tego trybu.
    .other-version = Serwer ma inną wersję gry ({ $theirs }, a ty masz { $ours }). Odśwież stronę lub zaktualizuj serwer.
    .host-changes = Tylko gospodarz może to zmienić.
    .other-tab = Ten pokój jest teraz otwarty w innej karcie.
    .no-room = Nie ma pokoju { $code }. Mógł zostać zamknięty.
    .room-full = Pokój jest pełny. Limit osób: { $most }.
    .room-closed = Pokój został zamknięty.
    .room-idle = Pokój zamknięto, bo nikt nie grał.
    .room-fault = Pokój zamknięto z powodu błędu. Przepraszamy!
    .match-too-long = Mecz trwał zbyt długo i został przerwany.
    .shutting-down = Serwer jest wyłączany.
    .draining = Serwer jest wyłączany. Na dokończenie meczu zostało { $seconds } s.
    .full = Serwer jest pełny. Spróbuj później.
    .no-vacancy = Serwer nie ma wolnych pokoi. Spróbuj później.
    .overloaded = Serwer jest zbyt obciążony na kolejny pokój. Spróbuj wkrótce.
    .match-queued = Serwer jest obciążony. Mecz zacznie się jak najszybciej.
    .going-on = Ktoś czeka. Gra ruszy dalej za { $seconds } s.
    .directory-down = Serwer nie ma dostępu do listy pokoi. Spróbuj za chwilę.
    .busy = Serwer nie może teraz znaleźć pokoju. Spróbuj ponownie.
    .too-many-tries = Zbyt wiele prób. Poczekaj chwilę.
    .too-many-players = Z twojego adresu łączy się zbyt wielu graczy.
    .wrong-origin = Ten serwer nie przyjmuje graczy z tej strony. Wymaga opcji: --origin { $origin }
    .too-large = Żądanie może mieć najwyżej { $bytes } B.
    .bad-request = Serwer odrzucił wiadomość: { $cause }
online-reason-unknown = Serwer podał powód, którego ta gra nie zna.

online-trouble =
    .no-network = Gra online wymaga przeglądarki.
    .no-own-server = Ta kopia gry nie ma serwera. Uruchom gdzieś „deepfuse serve” i wpisz jego adres w polu Serwer.
    .no-answer = Pod adresem { $address } nie odpowiada żaden serwer Deepfuse.
    .bad-address = { $address } nie jest adresem serwera.
    .needs-https = Ta strona używa https, więc przeglądarka połączy ją tylko z serwerem https.
    .unknown-mode = W tym pokoju gra się w tryb, którego ta kopia gry nie ma online.
    .no-socket = Serwer odpowiedział, ale nie udało się otworzyć połączenia WebSocket.
    .lost = Utracono połączenie z serwerem.
    .flooded = Serwer zamknął połączenie: dostał zbyt dużo danych.
    .bad-message = Serwer wysłał nieprawidłowe dane: { $cause }
    .bad-code = Kod pokoju ma od 1 do { $most } liter, cyfr lub łączników, a nie { $typed }.

online-join-title = { $mode } online
online-join-help = Utwórz pokój i wyślij link albo zagraj z kimkolwiek.
online-connecting = Łączenie...
online-reconnecting = Utracono połączenie. Łączenie...
online-field-player = Imię
    .placeholder = Wpisz imię
online-field-partner = Imię { $seat }
online-field-code = Kod
    .placeholder = Kod znajomego
online-field-server = Serwer
    .placeholder = Serwer strony

online-room = Pokój { $code }
    .quick = Szybki mecz { $code }
    .closed = Pokój zamknięty
online-bots = Poziom botów
online-settings =
    .easy = Zasady „{ $rules }”, łatwe boty
    .normal = Zasady „{ $rules }”, normalne boty
    .hard = Zasady „{ $rules }”, trudne boty
    .cooperative = Zasady „{ $rules }”. Trudność: { $difficulty }
online-ready = Do gry
    .undo = Jeszcze nie
    .alone = Graj z botami
online-mark =
    .you = Ty
    .ready = OK
    .away = Offline
online-seat =
    .bot = Bot
    .yours = To twoje miejsce. Aby się przesiąść, naciśnij miejsce bota.
    .taken = To miejsce jest zajęte.
online-free-seat = Zwolnić to miejsce?
    .effect = { $name } będzie tylko oglądać.
    .answer = Zwolnij miejsce
online-advice =
    .countdown = Start za { $seconds } s. Wolne miejsca zajmą boty.
    .watching = Oglądasz. Naciśnij miejsce bota, aby zagrać.
    .no-seat = Wszystkie miejsca są zajęte, więc oglądasz.
    .new-room = Nie było pokoju { $code }, więc ten jest nowy. Sprawdź kod albo zaproś znajomych.
    .all-seated = Start, gdy wszyscy będą gotowi.
    .away = { $count ->
        [1] { $names } jest offline. Jeśli zaczniesz, zagra bot.
       *[other] { $names } są offline. Jeśli zaczniesz, zagrają boty.
    }
    .invite = Wyślij znajomym link lub kod.
    .get-ready = Start, gdy wszyscy będą gotowi. Możesz zająć miejsce bota.
    .waiting = Czekamy na: { $names }.
    .starting = Czekamy na start.
online-host = Gospodarz
    .you = Jesteś gospodarzem.
    .other = Gospodarz: { $name }
online-news =
    .left = { $names } { $count ->
        [1] opuszcza grę.
       *[other] opuszczają grę.
    }
    .left-match = { $names } { $count ->
        [1] opuszcza grę. Dalej gra bot.
       *[other] opuszczają grę. Dalej grają boty.
    }
    .replaced = { $names } { $count ->
        [1] jest offline. Dalej gra bot.
       *[other] są offline. Dalej grają boty.
    }
    .back = { $names } { $count ->
        [1] wraca.
       *[other] wracają.
    }
    .host = { $left } Gospodarzem jest teraz { $name }.
    .you-host = { $left } Teraz ty jesteś gospodarzem.
online-qr-code = Kod QR adresu { $url }
    .help = Skieruj na ten kod aparat telefonu, aby dołączyć.
    .local = Telefon nie otworzy tego adresu. Uruchom „deepfuse serve --host” i otwórz wyświetlony adres.
online-saved = Gra jest zapisana. Możesz ją kontynuować tutaj, z botami na pozostałych miejscach.
online-played-by = Gracze: { $names }
online-take-over = Opuścisz pokój { $code } i zagrasz dalej w pojedynkę.
online-watchers = Widzowie: { $names }
    .many = Widzowie: { $names } i jeszcze { $count }

online-watching = Oglądasz
online-menu = Menu
online-no-pause = Meczu online nie da się wstrzymać.
online-missed = Mecz skończył się pod twoją nieobecność.
online-replay-name = Powtórka
online-next-match = Następny mecz za { $seconds } s
online-rematch-count = Chętni na rewanż: { $count }

## Packs

packs = Pakiety
packs-intro = Pakiet zmienia grę: potwory, poziomy, grafikę, dźwięk i teksty. Otwórz go lub upuść jego plik zip na menu.
packs-open = Otwórz pakiet
packs-leave = Opuść pakiet
packs-built = Pakiet tej strony
packs-close = Zamknij
packs-play = Graj
packs-remove = Usuń
    .text = Po usunięciu pakietu jego zapisy i rekordy zostaną na następny raz.
packs-credit = Pakiet: { $title }
    .by = Pakiet: { $title }, autorstwo: { $author }
packs-author = Autorstwo: { $author }
packs-from = Jest pobierany z { $host }.
packs-room = Ten pokój używa pakietu { $title }.
packs-loading = Wczytywanie pakietu...
packs-refused = Nie można zagrać w ten pakiet.
packs-fetch = Pobierz
    .title = Pobrać pakiet?
    .text = Pakiet z tego linku jest na innej stronie, { $host }, która zobaczy twój adres IP.
    .data = Pakiet nie uruchamia skryptów i ma własne zapisy.
packs-download =
    .refused = serwer odpowiedział kodem { $status }
    .lost = plik nie dotarł. Strona może nie działać lub nie pozwalać innym stronom na pobieranie (CORS).
packs-bad-address = { $typed } nie jest adresem http ani https.
packs-not-here = Ta przeglądarka nie ma pakietu { $name }. Upuść jego plik zip na menu i otwórz link ponownie.
packs-no-storage = Pamięć tej przeglądarki jest pełna lub zablokowana.
packs-shaders = Włącz shadery
    .title = Shadery są wyłączone
    .text = Shadery tego pakietu ostatnio zawiesiły stronę.
packs-workshop =
    .title = Otworzyć warsztat?
    .text = Warsztat przechowuje twoje własne zmiany, osobno od pakietów. Aby zmienić ten pakiet, zaimportuj tam jego plik zip.

## The page and the terminal

page-description = Wykopuj klejnoty, podkładaj bomby i uciekaj przed potworami.
page-banner =
    .close = Zamknij ten komunikat
    .close-key = Zamknij (Esc)
    .more = ...i jeszcze { $count }
page-loading = Wczytywanie...
    .failed = Nie udało się wczytać Deepfuse.
    .retry = Naciśnij dowolny klawisz lub dotknij ekranu, aby spróbować ponownie.
    .lost = Plik { $name } jest niedostępny, uszkodzony lub nie istnieje. Jeśli gra została właśnie zaktualizowana, odśwież stronę.
    .refused = Plik { $name } nie dotarł: serwer odpowiedział kodem { $status }.
    .not-started = Skrypt { $part } nie uruchomił się. Odśwież stronę, aby spróbować ponownie. ({ $cause })
    .no-files = Plik { $name } jest uszkodzony: nie zawiera listy plików.
    .no-workshop = Nie udało się wczytać warsztatu. Naciśnij { $key }, aby spróbować ponownie.
page-fault = W Deepfuse wystąpił błąd: { $cause }
    Odśwież stronę, aby kontynuować.
page-no-webgl = Deepfuse wymaga WebGL2, którego ta przeglądarka nie udostępnia.
    Włącz w jej ustawieniach akcelerację sprzętową albo użyj aktualnej wersji Chrome, Edge, Firefoksa lub Safari.
page-graphics-reset = Grafika została zresetowana, a gra czeka na jej powrót.
    Jeśli obraz nie wróci, odśwież stronę.
page-shaders =
    .off = Wyłącz shadery
    .workshop = Warsztat (F4)
page-no-full-screen = Przeglądarka odmówiła pełnego ekranu. Może wymagać klawisza, kliknięcia lub dotknięcia.
page-no-screenshot = Ta przeglądarka ukrywa obraz przed grą. Zezwól tej stronie na odczyt danych canvas albo zrób zrzut ekranu w przeglądarce.
page-no-video = Ta przeglądarka nie potrafi nagrywać wideo.
page-file-unread = Nie udało się odczytać pliku { $name }: { $cause }
page-storage =
    .full = pamięć tej przeglądarki jest pełna.
    .newer = z tej pamięci korzystała nowsza wersja Deepfuse.
    .blocked = pamięć tej przeglądarki jest zablokowana.
page-key-not-set = nie ustawiono
clip-recording = Nagrywanie klipu. Dowolny klawisz je kończy.
    .time = { $elapsed } z { $longest }

terminal-copied = Wysłano do schowka: { $command }
terminal-no-bench = W terminalu pomiary uruchomisz poleceniem „deepfuse bench”.
terminal-no-workshop = Warsztat wymaga przeglądarki: uruchom „deepfuse serve”.
terminal-written = Zapisano w { $path }
    .failed = Nie udało się zapisać { $path }: { $cause }
terminal-on-exit =
    .wrote = Zapisano { $path }
    .not-saved = Nie udało się zapisać gry: { $cause }
    .fault = w grze wystąpił błąd: { $cause }
terminal-import =
    .help = Wpisz ścieżkę pliku albo upuść go tutaj.
    .file = Plik
    .open = Otwórz
terminal-more = więcej
terminal-star = ulub.
terminal-disk =
    .no-file = nie ma takiego pliku
    .no-folder = nie ma takiego folderu
    .not-a-file = to nie jest plik
    .folder = to jest folder
    .bad-path = część ścieżki nie jest folderem
    .link-loop = dowiązania tworzą pętlę
    .long-name = nazwa jest za długa
    .in-the-way = w tym miejscu jest już plik
    .denied = brak uprawnień
    .read-only = dysk jest tylko do odczytu
    .full = dysk jest pełny
    .too-large = { $name } przekracza limit 16 MB

## Files and links that cannot be opened

error-at = { $place }: { $cause }
error-unknown-choice = { $what ->
    [setting] nieznane ustawienie { $typed }
    [pick-up] nieznany bonus { $typed }
   *[other] nieznana wartość { $typed } dla „{ $what }”
  }; wybierz spośród: { $choices }
setup-bad-link = Błędny link: { $cause }
setup-no-mode = nie podano trybu; wybierz spośród: { $choices }
setup-no-option = zasady { $rules } trybu { $mode } nie mają ustawienia „{ $name }”
setup-bad-number = „{ $name }” musi być liczbą całkowitą od { $least } do { $most }, a nie { $typed }
setup-long-seed = ziarno jest za długie (liczba znaków: { $count }, limit: { $most })
setup-unknown-teams = nieznany podział na drużyny { $typed }; wybierz off, 2, 3 lub 4 albo nadaj każdemu miejscu literę od A do D, np. AABB
setup-one-team = podział { $typed } musi mieć co najmniej dwie drużyny
setup-many-mines = za dużo min: plansza { $width }×{ $height } mieści najwyżej { $most }
    .no-guess = za dużo min: plansza { $width }×{ $height } bez zgadywania mieści najwyżej { $most }, aby pierwsze kliknięcie odsłoniło obszar
setup-odd-mines = plansza bez zgadywania o boku 2 wymaga parzystej liczby min, bo żadna liczba nie odróżni dwóch pól leżących w poprzek
setup-no-deal = nie znaleziono planszy bez zgadywania z taką liczbą min ({ $mines }); ustaw mniej
setup-no-cave = Żadna jaskinia { $width }×{ $height } nie pomieści tego, czego wymagają te zasady
    .floor = Żadna jaskinia poziomu { $depth } nie pomieści tego, czego wymagają te zasady

file-line = { $name }, wiersz { $line }
file-part = bajt { $byte } ({ $part })
file-start = bajt 0
file-empty = plik jest pusty
file-cut-short = plik jest ucięty
file-not-text = jeden z bajtów nie jest tekstem; zapisz plik jako UTF-8
file-handled-as-text = plik potraktowano jak tekst, co go uszkodziło; skopiuj go ponownie bez zmian
file-bad-checksum = suma kontrolna się nie zgadza, więc plik jest uszkodzony
file-damaged = plik jest uszkodzony ({ $detail })
file-overfull = plik jest za duży ({ $detail })
file-too-large =
    .mb = plik przekracza limit { $most } MB
    .kb = plik przekracza limit { $most } kB
file-newer =
    .save = ten zapis ma wersję { $version }, a ten Deepfuse czyta najwyżej { $most }; zaktualizuj grę
    .replay = ta powtórka ma wersję { $version }, a ten Deepfuse czyta najwyżej { $most }; zaktualizuj grę
    .level = ten poziom ma wersję { $version }, a ten Deepfuse czyta wersję { $most }
    .mode = ten Deepfuse nie ma trybu { $mode }; zaktualizuj grę
    .revision = plik pochodzi z rewizji { $revision } trybu { $mode }, a ten Deepfuse ma rewizję { $most }; zaktualizuj grę
file-other-kind =
    .save = to powtórka, a nie zapis
    .replay = to zapis, a nie powtórka
file-foreign = to nie jest zapis, powtórka, kopia zapasowa, poziom ani plansza. Gra otwiera własne pliki .dfsave, .dfreplay, .json i .txt oraz plansze Sapera (.mbf lub wiersze znaków * i .).
    .save = to nie jest zapis z Deepfuse
    .replay = to nie jest powtórka z Deepfuse
    .backup = to nie jest kopia zapasowa Deepfuse (limit dokumentów: { $most })
    .no-reader = żaden tryb nie czyta takich plików
file-hint = { $refusal } { $hint }
    .sheet = To JSON arkusza sprite’ów, który otworzysz w warsztacie lub przez „deepfuse sprites”.
    .png = To obraz, który warsztat przyjmie jako arkusz sprite’ów.
    .pack = To archiwum zip. Jeśli to pakiet, otworzysz go na stronie gry, w warsztacie lub przez „deepfuse play --pack”.
    .map = To mapa, którą otworzysz przez „deepfuse path” lub „deepfuse fov”.
    .aseprite = W Aseprite wybierz File, Export Sprite Sheet, z danymi JSON i tagami.
    .shader = Shader otworzysz w warsztacie.
file-in-backup =
    .missing = brak tego dokumentu
    .damaged = dane są uszkodzone ({ $detail })
    .newer = dane pochodzą z nowszej wersji Deepfuse ({ $detail })
    .unknown = plik zawiera nieznany element { $name }

level-kept = poziom
    .at = poziom, pole { $x },{ $y }
level-unsupported = tryb { $mode } nie ma plików poziomów
level-setting-twice = „{ $name }” podano dwa razy
level-bad-quotes = wartość w cudzysłowie nie jest pełnym ciągiem JSON
level-no-map = po ustawieniach nie ma mapy
level-too-large = mapa ma rozmiar { $width }×{ $height }; limit to { $most }×{ $most }
level-ragged = ten wiersz ma długość { $cells }, a pierwszy { $width }
level-unknown-symbol = nieznany symbol { $symbol }; wybierz spośród: { $choices }
level-open-edge = brzeg mapy musi być z litej skały ({ $symbol })
level-descent =
    .second-risky-hatch = tu jest drugi ryzykowny właz (<)
    .second-miner = tu jest drugi górnik
    .no-miner = brakuje górnika (@)
    .no-gems = brakuje klejnotów ($ lub &)
    .no-hatch = te zasady wymagają włazu (=)
    .mines = w tych zasadach nie ma min
    .lone-ring = ten krąg nie ma pary
    .third-ring = są już dwa kręgi tego rodzaju
    .gem-cut-off = górnik nie dotrze do tego klejnotu
    .guardians = w tych zasadach nie ma miejsca na tego strażnika: poziom wyprawy mieści jednego
    .no-mounds = ten strażnik potrzebuje w pobliżu ziemi, do której górnik dotrze i którą rozstrzygają pojedyncze liczby
    .no-veins = ten strażnik potrzebuje dwóch żył ziemi, co najmniej po trzy pola, które kończą się dwa pola od niego
    .hatch-cut-off = górnik nie dotrze do tego włazu
level-arena =
    .size = plansza ma rozmiar { $width }×{ $height }; musi mieć 15×13 (całość), 13×11 (wnętrze) lub 7×6 (ćwiartka północno-zachodnia)
    .unknown-symbol = nieznany symbol { $symbol }; te zasady znają: { $choices }
    .buried = gracz zaczyna na polu { $cell } całej planszy, które nie jest wolne
    .open-wall = zasady „Impreza” wymagają zewnętrznego muru, a ten ma lukę na polu { $cell }
    .cut-off = mury odcinają gracza, który zaczyna na polu { $cell } całej planszy
    .lone-ring = krąg ({ $symbol }) nie ma pary
level-heist =
    .no-floor = nie da się utworzyć poziomu { $depth }: { $cause }
    .no-room = brakuje pokoju bez klatki
    .no-jail = brakuje pokoju z klatką (m)
    .cramped = pokoje zostawiają za mało miejsca, by zacząć poza wzrokiem strażników
    .second-player = tu jest drugi gracz
    .no-player = brakuje gracza (@)
    .many-guards = za dużo strażników (limit na poziom: { $most })
    .no-stairs = brakuje schodów (> lub <)
    .second-cage = tu jest druga klatka
    .no-key = ta klatka wymaga klucznika (j) lub klucza (k)
    .stairs-cut-off = gracz nie dotrze do tych schodów
    .cage-cut-off = gracz nie dotrze do tej klatki
    .key-cut-off = gracz nie dotrze do tego klucza
    .second-condition = są tu drugie warunki; poziom ma najwyżej jedne
level-minefield =
    .too-large = plansza ma rozmiar { $width }×{ $height }; limit to { $most }×{ $most }
    .symbols = plansza składa się ze znaków * i ., a @ oznacza pierwsze kliknięcie
    .second-start = tu jest drugi start
    .all-mines = na każdym polu jest mina, więc nie ma czego odkrywać

board-not-dealt = Planszy jeszcze nie ma: miny są rozkładane po pierwszym kliknięciu.
board-unknown-symbol = nieznany symbol { $symbol } na pozycji x = { $x }; { $expected }
board-symbols = plansza składa się ze znaków * i .
    .position = { board-symbols } (cyfry i ? opisują pozycję)
board-too-wide = wiersz przekracza limit { $most } pól
board-too-tall = plansza przekracza limit { $most } wierszy
board-ragged = wiersz ma długość { $cells }, a pierwszy { $width }
board-taken-for-mbf = to nie jest tekst, więc odczytano go jako planszę .mbf, ale { $cause }

## Descent

descent-info = Zejście
    .blurb = Kop, myśl, wysadzaj
descent-expedition = Wyprawa
    .goal = Wykop klejnoty, by otworzyć właz, i schodź coraz niżej. Hałas budzi potwory.
    .mines = Liczby wskazują zakopane miny. Rozbrojona mina staje się twoją bombą.
descent-classic =
    .goal = Zbierz wszystkie klejnoty. Napieraj na ziemię, by kopać.
    .slimes = Gluty nigdy się nie zatrzymują, a ty nie masz bomb.
    .death = Jedno dotknięcie gluta lub kolców kończy grę.
descent-control =
    .move = Ruch i kopanie
    .dig = Kop
    .defuse = Rozbrój
    .power = Moc
    .skip = Pomiń lekcje
descent-option-players = Górnicy
descent-option-friend =
    .kit2 = G2
    .kit3 = G3
    .kit4 = G4
descent-seat = G{ $number }
descent-option-kit = Zestaw
    .prospector = { descent-kit-prospector }
    .mason = { descent-kit-mason }
    .trickster = { descent-kit-trickster }
    .sapper = { descent-kit-sapper }
    .burglar = { descent-kit-burglar }

descent-hud =
    .score = Wynik
    .depth = Poziom
    .multiplier = Wynik x{ $multiplier }
    .hatch-open = Otwarty
descent-hud-gems-left = do celu
descent-purse = Sakiewka
    .lore = Wartość twoich całych klejnotów, do wydania między poziomami.
descent-number = Miny: { $count }
    .lore = W zaznaczonej ziemi wokół tego pola.
descent-map =
    .paused = Pauza
    .number = Liczba
descent-terminal =
    .power-ready = { $power }: gotowe
    .power-recharging = { $power }: { $seconds } s
    .torches = Pochodnia x{ $count }
    .hatch-open = Właz otwarty
    .gems-left = { $count } do celu
    .mines = Miny wokół: { $count }
descent-facing =
    .up = Patrzysz na ziemię u góry. Rozbrój lub naprzyj, by kopać.
    .right = Patrzysz na ziemię z prawej. Rozbrój lub naprzyj, by kopać.
    .down = Patrzysz na ziemię u dołu. Rozbrój lub naprzyj, by kopać.
    .left = Patrzysz na ziemię z lewej. Rozbrój lub naprzyj, by kopać.

descent-status = Poziom { $depth }: { $hearts }, { $bombs }, { $goal }
    .classic = { $hearts }, { $goal }
    .hearts = { $count ->
        [one] { $count } serce
        [few] { $count } serca
       *[many] { $count } serc
    }
    .bombs = { $count ->
        [one] { $count } bomba
        [few] { $count } bomby
       *[many] { $count } bomb
    }
    .gems-left = { $count ->
        [one] został { $count } klejnot
        [few] zostały { $count } klejnoty
       *[many] zostało { $count } klejnotów
    }
    .hatch-open = właz jest otwarty

descent-caption =
    .chain = Łańcuch { $links }
    .no-bombs = Brak bomb: rozbrój minę
    .cracked = +{ $worth }, pęknięty
    .defused = Rozbrojona
    .bomb-gained = +1 bomba
    .heart-gained = +1 serce
    .face-dirt = Stań przodem do ziemi, by rozbroić
    .stand-on-number = Stań na liczbie, by rozbroić
    .brighter-lamp = Jaśniejsza lampa
    .lamp-dimmed = Ćma przygasiła twoją lampę
    .hat-dented = Kask przyjął ten cios
    .power-recharging = Jeszcze się odnawia
    .power-blocked = Brak miejsca
    .armoured = Zrani go tylko łańcuch
descent-floor-began = Poziom { $depth } z { $floors }. Właz otworzą klejnoty o wartości { $quota }.
descent-hatch-opened = Właz jest otwarty
    .text = Wejdź na niego, by zejść niżej.
descent-monster-grub = Wielki Pędrak
    .lore = W ziemi liczy się jak mina, więc zdradzają go liczby. Rozbrój go.
    .killed-by = Trafia cię Wielki Pędrak.
descent-monster-shardhorn = Szkłoróg
    .lore = Szarżuje, spychając cię ku najbliższej ścianie. Rani go tylko mina, w którą uderzy.
    .killed-by = Trafia cię Szkłoróg.
descent-monster-colossus = Kolos
    .lore = Skruszy go tylko cała żyła min, która wybuchnie jednym łańcuchem.
    .killed-by = Pali cię Kolos.
descent-fight-defusal = Kryje się w ziemi i liczy jak mina. Znajdź go i rozbrój.
    .missed = Wybuch tylko go płoszy. Rozbrój go!
descent-fight-ramming = Stań przed miną i uskocz przed szarżą.
    .missed = Nie ma już miny, w którą mógłby uderzyć.
descent-fight-chain = Jedna żyła jest zaminowana od końca do końca. Znajdź ją i wysadź.
    .missed = Łańcuch się urwał. Znajdź żyłę bez przerwy!
descent-fight =
    .among-mines = Kryje się wśród min. Rozbrój wszystkie.
    .no-bombs = Wysadź żyłę pełną min. Po bombę rozbrój minę w innej.
    .no-mine = Tu nie ma miny. Czytaj liczby!
    .enraged = Wpada w szał!
descent-wisp-warning = Nadciąga ognik
    .text = Zwlekasz za długo. Ruszaj do włazu.

descent-lesson-move = Ruch
descent-lesson =
    .dig = Naprzyj na brązową ziemię, by ją wykopać.
    .gem = Zdobądź klejnot. Gdy zbierzesz ich dość, otworzy się właz.
    .find-number = Dużych złotych klejnotów strzegą miny. Kop w stronę jednego z nich i stań na liczbie.
    .number = Liczba { $count }, na której stoisz, mówi, ile min jest na ośmiu polach wokół. Kryją się tylko w ziemi.
    .find-mine = Znajdź liczbę, która styka się z dokładnie tyloma polami ziemi: wszystkie to miny.
    .leave = Właz jest otwarty. Idź za strzałką albo zostań po więcej klejnotów.
    .held-back = Przy liczbie kop tylko tam, gdzie jest bezpiecznie: puść i naprzyj ponownie.
    .bomb = Bomby zabijają potwory, ale są głośne i pękają od nich klejnoty. Podłóż jedną i uciekaj.
    .flee = Zejdź z pól w paski! Trzymaj się też z dala od min: wybuch je odpala.
    .power = Wypróbuj swoją moc: sama się odnawia. { $lore }
    .no-number = Podświetlone pole nie ma liczby, więc nie styka się z miną. Wykop ziemię z ptaszkiem.
    .safe-dirt = { $count ->
        [1] Inne liczby wskazują minę podświetlonej jedynki, więc reszta jej ziemi jest bezpieczna. Wykop ziemię z ptaszkiem.
       *[other] Inne liczby wskazują wszystkie miny podświetlonej liczby { $count }, więc reszta jej ziemi jest bezpieczna. Wykop ziemię z ptaszkiem.
    }
    .mine-faced = { $count ->
        [1] Podświetlona jedynka styka się tylko z jednym polem ziemi, więc przed tobą jest mina. Rozbrój ją, a zyskasz bombę.
       *[other] Podświetlona liczba { $count } styka się tylko z { $count } polami ziemi, więc przed tobą jest mina. Rozbrój ją, a zyskasz bombę.
    }
    .mine-proved = { $count ->
        [1] Podświetlona jedynka styka się tylko z jednym polem ziemi, więc to mina. Stań obok, przodem do niej.
       *[other] Podświetlona liczba { $count } styka się tylko z { $count } polami ziemi, więc każde to mina. Stań obok jednej, przodem do niej.
    }

descent-story = Poziom
    .place = { $depth } z { $floors }
    .go-on = Dalej
descent-shop = Poziom { $depth } ukończony
    .watched = W sklepie
    .purse = Do wydania
    .hearts = Serca
    .price = { $count ->
        [one] { $count } klejnot
        [few] { $count } klejnoty
       *[many] { $count } klejnotów
    }
    .too-dear = { $count ->
        [1] { $lore } Brakuje ci { $count } klejnotu.
       *[other] { $lore } Brakuje ci { $count } klejnotów.
    }
    .owned = Masz
    .refused = Zakaz
    .unhurt = Pełne
    .leave = Zejdź niżej
    .next-floor = Dalej poziom { $depth } ({ $biome }). Czego nie wydasz, zostaje w sakiewce.
descent-stew = Gulasz
    .lore = Leczy jedno serce. Każda miska kosztuje więcej od poprzedniej.

descent-ending = Dno otchłani
    .friend = Pod ostatnim włazem czekał przyjaciel z wagonikiem.
    .cargo = Jadą nim klejnoty o wartości { $worth } i jeden zmęczony górnik.
    .daylight = Gdzieś z przodu świeci słońce.
descent-won-run = Na powierzchni
    .reason = Wracasz z samego dna, i to z klejnotami.
descent-won-campaign = Koniec opowieści!
    .reason = Wszystkie poziomy za tobą.
descent-won-floor = Poziom ukończony
    .reason = Udało ci się zejść przez właz.
descent-won-cave = Jaskinia ukończona
    .reason = Wszystkie klejnoty są twoje.
descent-lost = Koniec gry
descent-figure =
    .gems = Klejnoty
    .time = Czas
    .defused = Rozbrojone
    .chain = Łańcuch
    .no-chain = Brak
descent-score = Wynik: { $sum }
    .gems = { $points } za łupy
    .defusals = { $points } za rozbrajanie
    .chains = { $points } za łańcuchy
    .kills = { $points } za potwory
    .time = { $points } za tempo
    .hearts = { $points } za serca
descent-hurt-by = Przyczyna: { $name }.
descent-cause =
    .none = Ani draśnięcia.
    .own-bomb = Dosięga cię wybuch własnej bomby.
    .imp-bomb = Dosięga cię bomba chochlika.
    .dug-mine = Twój kilof trafia w minę.
    .mine = Tuż obok wybucha mina.
    .roof-fall = Nie ma tu miny do rozbrojenia, więc wali się strop.
    .friend-bomb = Dosięga cię bomba sojusznika.

descent-journal =
    .moods = Nastroje
    .monsters = Potwory
    .ground = Teren
    .relics = Relikty
    .pairs = Pary, moce
    .feats = Wyczyny
descent-reward =
    .kit = zestaw „{ $kit }”
    .locked = { $goal } Nagroda: { $reward }.
    .earned = { $goal } Zrobione! Odblokowano: { $reward }.
    .announced = Odblokowano na kolejne wyprawy: { $reward }.
    .listed = Odblokowano: { $rewards }

descent-biome-loam = Glina
descent-biome-grotto = Grota
descent-biome-forge = Kuźnia

descent-monster-slime = Glut
    .lore = Przysiada, a potem skacze: zrób unik. Nie oprze się płonącemu lontowi, więc podłóż mu bombę.
    .killed-by = Dopada cię glut.
descent-monster-bat = Nietoperz
    .lore = Szybki i nieobliczalny, budzi go każdy hałas. Przelatuje nad wodą i dołami.
    .killed-by = Dopada cię nietoperz.
descent-monster-crab = Krab
    .lore = Szarżuje prosto i nie umie wyhamować. Trzeba dwóch wybuchów: niech wpadnie na bombę, na minę lub do dołu.
    .killed-by = Taranuje cię krab.
descent-monster-mole = Kret
    .lore = Ryje w stronę odgłosu kilofa i odpala każdą minę po drodze.
    .killed-by = Dopada cię kret.
descent-monster-moth = Ćma
    .lore = Gasi pochodnie. Nie rani, ale może przygasić ci lampę i zjeść niesioną pochodnię.
    .killed-by = Dopada cię ćma.
descent-monster-imp = Chochlik
    .lore = Podbiega, podkłada bombę i unika każdego wybuchu, który przewidzi. Nie widzi min.
    .killed-by = Dopada cię chochlik.
descent-monster-mimic = Mimik
    .lore = Udaje klejnot, ale nigdy nie błyszczy. Wysadź go, a zostawi cenny klejnot.
    .killed-by = Dopada cię mimik.
descent-monster-sexton = Grabarz
    .lore = Ten chrząszcz zakopuje nowe miny, każdą w łacie skopanej ziemi. Odczytaj liczby jeszcze raz, a zyskasz bomby.
    .killed-by = Dopada cię grabarz.
    .hint = Grabarz: zakopuje nowe miny
descent-monster-packrat = Szczur zbieracz
    .lore = Połyka klejnot i ucieka. Dogoń go, a odda klejnot cały; inaczej wypluje pęknięty.
    .killed-by = Gryzie cię szczur zbieracz.
    .hint = Szczur zbieracz: kradnie klejnoty
descent-monster-toad = Ropucha
    .lore = Połyka twoją bombę i wypluwa ją w ciebie. Mieści tylko jedną, a miny nie połknie.
    .killed-by = Dopada cię ropucha albo jej bomba.
    .hint = Ropucha: odpluwa twoje bomby
descent-monster-puffcap = Purchel
    .lore = Dusi każdego, kto stoi obok. Jeden wybuch dzieli go na dwoje; łańcuch nie zostawia nic.
    .killed-by = Dusi cię purchel.
    .hint = Purchel: wybuch go dzieli
descent-monster-sporeling = Zarodnik
    .lore = Połowa purchla, ale dużo szybsza. Ciągnie do płonącego lontu.
    .killed-by = Dopada cię zarodnik.
    .hint = Zarodnik: mały i szybki
descent-monster-cricket = Świerszcz
    .lore = Chodzi za tobą i powtarza każdy twój hałas, dużo głośniej. Rozbrajanie jest ciche.
    .killed-by = Kopie cię świerszcz.
    .hint = Świerszcz: powtarza twój hałas
descent-monster-snail = Kleksak
    .lore = Ten ślimak zamazuje pobliskie liczby i pryska dookoła. Stań na liczbie, by ją wytrzeć.
    .killed-by = Opryskuje cię kleksak.
    .hint = Kleksak: zamazuje liczby
descent-monster-panner = Płukacz
    .lore = Jego misa zatrzyma bombę z przodu, ale nie minę. Zrób unik przed szarżą i podłóż bombę za jego plecami.
    .killed-by = Taranuje cię płukacz.
    .hint = Płukacz: zajdź go od tyłu
descent-monster-newt = Traszka parowa
    .lore = Trzyma się z daleka i pluje parą wzdłuż całej linii. Potem musi odpocząć.
    .killed-by = Parzy cię traszka parowa.
    .hint = Traszka parowa: zejdź z jej linii
descent-trick =
    .buried = Nowa mina!
    .smudged = Kleks!
    .eaten = Złodziej!
    .caught = Złapany!
    .digested = Pęknięty
    .swallowed = Gul!
    .echoed = Echo!
    .blocked = Blok
descent-turned = Skopana ziemia
    .lore = Gdzieś w tej łacie zakopano minę. Liczby ją uwzględniają.
descent-smudge = Zamazana liczba
    .lore = Stań na niej, by ją odczytać.
descent-monster-wisp = Ognik
    .lore = Przenika przez ściany, gdy zwlekasz. Wybuch go rozprasza, ale nadchodzą kolejne, coraz szybsze.
    .killed-by = Dopada cię ognik.
descent-monster-golem = Golem
    .lore = Strzeże ostatniego włazu i wali w ziemię. Rani go tylko wybuch wywołany innym wybuchem.
    .killed-by = Miażdży cię golem.

descent-tile-floor = Podłoże
    .lore = Jego liczba mówi, ile min jest na ośmiu polach wokół. Nie ma liczby, nie ma min.
descent-tile-bedrock = Lita skała
    .lore = Nic jej nie skruszy i nie przenika przez nią żaden hałas.
descent-tile-dirt = Ziemia
    .lore = Naprzyj na nią, by kopać. Obok liczby może kryć minę, którą da się rozbroić.
descent-tile-rock = Głaz
    .lore = Wymaga dwóch uderzeń. Nigdy nie kryje miny.
descent-tile-block = Blok
    .lore = Zatrzymuje potwory i płomienie, a po pięciu sekundach się kruszy.
descent-tile-gem = Klejnot
    .lore = Liczy się za jeden do normy i za jeden w sklepie. Nigdy nie kryje miny.
descent-tile-rich-gem = Cenny klejnot
    .lore = Wart pięć zwykłych. Błyszczy przez ziemię, a najdalej dwa pola od niego leżą miny.
descent-tile-cracked-gem = Pęknięty klejnot
    .lore = To skutek wybuchu. Nadal liczy się do normy, ale nic za niego nie kupisz.
descent-tile-hoard = Skarb
    .lore = Wszystko, co zgromadził golem. Wart dwadzieścia pięć klejnotów i nie pęka od wybuchu.
descent-tile-spikes = Kolce
    .lore = Kosztują serce. Potwory je omijają, ale w skoku nie wyhamują.
    .killed-by = Wchodzisz na kolce.
descent-tile-pit = Dół
    .lore = Upadek kosztuje cię serce. Potwór, który tu wskoczy, przepada na dobre.
    .killed-by = Wpadasz do dołu.
descent-tile-lava = Lawa
    .lore = Kosztuje cię serce i spala każdego potwora, który w nią wskoczy.
    .killed-by = Wchodzisz w lawę.
descent-tile-water = Woda
    .lore = Spowalnia o połowę wszystko, co chodzi. Słychać, jak pluskasz.
descent-tile-ice = Lód
    .lore = Szybko się po nim sunie. Możesz skręcać, ale się nie zatrzymasz.
descent-tile-masonry = Zapieczętowany skarbiec
    .lore = By wejść, porównuj dwie liczby naraz. Każdy wybuch w środku rozbija relikt.
descent-tile-cracked-wall = Pęknięta ściana
    .lore = Brzmi głucho. Kilof ją otworzy.
descent-tile-stash = Sakwa
    .lore = Pieniądze na zakupy. Nie otwierają włazu, a wybuch je rozrzuca.
descent-tile-boulder = Kamienna kula
    .lore = Toczy się od pchnięcia lub wybuchu. Miażdży potwory, zatyka dziury i odpala miny.
descent-tile-cart = Wagonik
    .lore = Jedzie po torach od pchnięcia lub wybuchu. Miażdży stojące na nich potwory.
descent-money = +{ $money } na zakupy
descent-crushed = Miazga!
descent-pair = { $reason } { $action }
    .same = Obu podświetlonym liczbom brakuje tylu samo min i muszą one leżeć we wspólnej ziemi. Reszta jest bezpieczna.
    .more = Jednej z podświetlonych liczb brakuje więcej min. Nadwyżka wypełnia ziemię, której dotyka tylko ona.
    .rest = Razem z tym, czego dowodzą inne liczby, podświetlona rozstrzyga o obrysowanym polu.
    .indirect = Dwie podświetlone liczby rozstrzygają o ziemi, której nie dzielą, a z tego wynika obrysowane pole.
    .dig = Wykop obrysowaną ziemię.
    .defuse = Stań przodem do obrysowanej miny i rozbrój ją.
descent-tile-rails = Tory
    .lore = Szybka droga przez kuźnię, dla ciebie i dla tego, co cię goni.
descent-tile-ring-a = Krąg
    .lore = Wejdź, a wyjdziesz z bliźniaczego kręgu. Potwory też tak robią.
descent-tile-torch = Pochodnia
    .lore = Z daleka widać teren wokół niej. Gaszą ją ćmy.
descent-tile-snuffed-torch = Zgaszona pochodnia
    .lore = Podejdź, by znów ją zapalić.
descent-tile-loose-torch = Leżąca pochodnia
    .lore = Podnieś ją, a twoja lampa sięgnie o pole dalej.
descent-tile-hatch = Właz
    .lore = Droga w dół. Otwiera się, gdy wyrobisz normę klejnotów.
descent-tile-rubble = Gruz
    .lore = To, co na chwilę zostaje ze ściany po wybuchu.
descent-mine = Mina
    .lore = Kryje się w ziemi przy cennych klejnotach. Wykopana wybucha, rozbrojona staje się twoją bombą.

descent-tile-reliquary = Relikwiarz
    .lore = Dotrzyj do niego, by znaleźć relikt. Wybuch go rozbija.
descent-shattered = Relikt rozbity
descent-relic-drill = Wiertło
    .lore = Twoje wybuchy przebijają ziemię i głazy na cały swój zasięg.
descent-relic-plunger = Detonator
    .lore = Twoje bomby czekają osiem sekund. Gdy któraś się tli, przycisk „Rozbrój” je odpala.
descent-relic-felt-boots = Walonki
    .lore = Twoje kroki i kilof nie robią hałasu.
descent-relic-iron-boot = Żelazny but
    .lore = Wejdź w dowolną bombę, by ją kopnąć.
descent-relic-quick-match = Szybki lont
    .lore = Łańcuchy biegną dwa razy szybciej i dają podwójne punkty. Łańcuch trzech wybuchów daje bombę.
descent-relic-powder-keg = Beczka prochu
    .lore = Twoje wybuchy sięgają o dwa pola dalej.
descent-relic-bandolier = Bandolier
    .lore = Nosisz o trzy bomby więcej i na każdym poziomie dostajesz jedną.
descent-relic-steel-pick = Stalowy kilof
    .lore = Kopiesz dużo szybciej i rozbijasz głaz jednym ciosem.
descent-relic-dowsing-rod = Różdżka
    .lore = Od razu wiesz, gdzie jest właz i każdy cenny klejnot.
descent-relic-canary = Kanarek
    .lore = Pokazuje pobliskie potwory przez ściany i mrok. Nie zwiedzie go żaden mimik.
descent-relic-hard-hat = Kask
    .lore = Pierwsza mina lub zawalony strop na każdym poziomie nie kosztuje serca.
descent-relic-velvet-pouch = Miękki mieszek
    .lore = Pęknięte klejnoty zachowują wartość.
descent-relic-storm-lantern = Latarnia
    .lore = Twoja lampa sięga o trzy pola dalej i żadna ćma jej nie przygasi.
descent-relic-waders = Wodery
    .lore = Przez wodę idziesz szybko i cicho, a po kolcach bez szwanku.
descent-relic-locket = Medalion
    .lore = Jedno serce więcej, od razu pełne.
descent-relic-salve = Maść
    .lore = Co dwunaste rozbrojenie leczy serce.
descent-relic-magnet = Magnes
    .lore = Przyciąga odkopane klejnoty widoczne w promieniu trzech pól. Mimik ani drgnie.
descent-relic-mainspring = Sprężyna
    .lore = Twoja moc odnawia się prawie dwa razy szybciej.
descent-relic-apron = Fartuch
    .lore = Własne bomby cię nie ranią, ale odpalone przez nie miny już tak.
descent-relic-thunder-cap = Petarda
    .lore = Twoje bomby ogłuszają każdego potwora w promieniu pięciu pól.

descent-relic-tuning-fork = Kamerton
    .lore = Każde rozbrojenie ogłusza czuwające potwory w promieniu czterech pól.
descent-relic-dynamo = Dynamo
    .lore = Każde rozbrojenie skraca odnawianie mocy o pięć sekund.
descent-relic-loupe = Lupa
    .lore = Każdy klejnot w zasięgu lampy widać przez ściany.
descent-relic-hunting-horn = Róg myśliwski
    .lore = Każdy zabity potwór daje klejnot.
descent-relic-puffball = Purchawka
    .lore = Gdy tracisz serce, ogłusza czuwające potwory w promieniu sześciu pól.
descent-relic-dice = Lewe kości
    .lore = Daje ci jedną darmową wymianę towaru w każdym sklepie.
descent-relic-ladle = Chochla
    .lore = Gulasz kosztuje o 40% mniej.
descent-relic-wadding = Przybitka
    .lore = Twoje bomby są cichsze od kilofa, ale odpalone przez nie miny już nie.
descent-relic-cheese = Stary ser
    .lore = Pobliskie potwory zapominają o tobie i biegną do każdej twojej bomby.
descent-relic-scrap-bucket = Wiadro złomu
    .lore = Gdy nie masz miejsca na bombę, każde rozbrojenie daje klejnot.
descent-relic-hip-flask = Piersiówka
    .lore = Z ostatnim sercem biegasz prawie o jedną trzecią szybciej.
descent-relic-nitro = Nitro
    .lore = Twoje wybuchy sięgają dwa razy dalej.
descent-relic-idol = Przeklęty bożek
    .lore = Każdy cały cenny klejnot daje o dwa więcej.
descent-relic-boiler-plate = Napierśnik
    .lore = Żaden płomień cię nie rani, ale trafienie kilofem w minę tak.
descent-relic-clogs = Chyże chodaki
    .lore = Biegasz o jedną piątą szybciej.
descent-relic-jackhammer = Młot udarowy
    .lore = Kopiesz cztery razy szybciej i rozbijasz głaz jednym ciosem.
descent-relic-troll-heart = Serce trolla
    .lore = Dwa serca więcej, od razu pełne.
descent-relic-dark-lantern = Ślepa latarka
    .lore = Potwory widzą cię z dwa razy mniejszej odległości.
descent-relic-leaky-keg = Dziurawa beczka
    .lore = Na każdym poziomie dostajesz trzy bomby i nosisz o dwie więcej.
descent-relic-hourglass = Klepsydra
    .lore = Twoja moc trwa dwa razy dłużej.
descent-relic-piggy-bank = Skarbonka
    .lore = Przy każdym włazie sakiewka rośnie o ćwierć, najwyżej o 15 klejnotów.
descent-relic-fang = Kieł wampira
    .lore = Co ósmy zabity potwór leczy serce.

descent-pair-shaped-charge = Ładunek kierunkowy
    .lore = Lonty znów są całe, a wybuchy przebijają ściany.
descent-pair-cats-paws = Kocie łapy
    .lore = Chodaki cichną, a potwory widzą cię z odległości o ćwierć mniejszej.
descent-pair-assayer = Probierz
    .lore = Każdy głaz rozbity kilofem daje klejnot.
descent-pair-lodestone = Magnetyt
    .lore = Magnes sięga dwa razy dalej, a każdy cały cenny klejnot daje o jeden więcej.
descent-pair-night-eyes = Nocny wzrok
    .lore = Lampa odzyskuje zasięg, a kanarek czuje o sześć pól dalej.
descent-pair-big-game = Gruby zwierz
    .lore = Kieł nie ściąga już spojrzeń, a każdy potwór daje o klejnot więcej.
descent-pair-resonance = Rezonans
    .lore = Rozbrojenie ogłusza dwa razy dalej i odnawia moc dwa razy mocniej.
descent-pair-ironclad = Pancernik
    .lore = Pełna prędkość, koniec przecieku, a bomby ogłuszają w promieniu trzech pól.
descent-pair-hearty-appetite = Wilczy apetyt
    .lore = Znów możesz jeść gulasz.
descent-pair-high-roller = Hazardzista
    .lore = Druga darmowa wymiana i podwójne odsetki.
descent-pair-fireworks = Fajerwerki
    .lore = Każde ogniwo łańcucha daje klejnot.
descent-pair-second-wind = Drugi oddech
    .lore = Po zranieniu nic ci nie grozi trzy razy dłużej.

descent-drawback = Wada: { $drawbacks }.
descent-drawback-fuse-cut-percent = lonty krótsze o { $amount }%
descent-drawback-haunt-percent = ognik przybywa o { $amount }% wcześniej
descent-drawback-slow-percent = biegasz o { $amount }% wolniej
descent-drawback-step-noise = kroki słychać w zasięgu { $amount }
descent-drawback-dig-noise = kopanie słychać w zasięgu { $amount }
descent-drawback-refuses-stew = nie możesz jeść gulaszu
descent-drawback-lamp-cut = zasięg lampy mniejszy o { $amount }
descent-drawback-drops-bomb = zranienie wytrąca ci zapaloną bombę
descent-drawback-slow-recharge-percent = moc odnawia się o { $amount }% dłużej
descent-drawback-spill-percent = zranienie kosztuje { $amount }% sakiewki
descent-drawback-notice-cells = zasięg wzroku potworów większy o { $amount }
descent-pairing = Z reliktem „{ $relic }” tworzy parę „{ $pair }”: { $lore }
    .made = { $pair }: { $lore }
    .joins = { $first } + { $second }. { $lore }
    .title = Para: { $pair }
descent-relics-held = Relikty: { $relics }
descent-purse-change =
    .earned = Sakiewka +{ $gems }
    .spilt = Sakiewka -{ $gems }
descent-reroll = Wymień
    .lore = Inne relikty. Każda wymiana w tym sklepie kosztuje więcej.
    .sold-out = Brak

descent-ghost = Duch
    .at-hatch = Po poziomie { $depth }: { $lead }.
    .parted = Po poziomie { $depth }: { $lead }. Duch wybrał drugi właz.
    .cleared = Ukończył ten poziom.
    .fell = Tutaj poległ.
    .stopped = Tu kończy się jego powtórka.
    .outlasted = Twoja wyprawa sięga dalej niż wyprawa ducha.
    .no-hatch = Żaden poziom nie został ukończony w wyścigu z duchem.
    .summary = Wyścig z duchem: { $lead } po poziomie { $depth } ({ $leads })
descent-lead =
    .ahead = { $seconds } s przewagi
    .behind = { $seconds } s straty
    .level = remis
    .outlasted = pokonany

descent-power-slow = Spowolnienie
    .lore = Przez cztery sekundy potwory są trzy razy wolniejsze i możesz się obok nich przemknąć.
descent-power-block = Blok
    .lore = Stawia za tobą blok, który zatrzymuje potwory i płomienie, a po pięciu sekundach się kruszy.
descent-power-decoy = Wabik
    .lore = Rzuca grzechotkę. Przez pięć sekund potwory, które ją słyszą, zapominają o tobie i lgną do niej.

descent-kit-prospector = Poszukiwacz
    .lore = Trzy bomby i moc spowalniania wszystkich potworów.
descent-kit-mason = Murarz
    .lore = Cztery serca, cztery bomby i blok, który ogłusza pobliskie potwory i zamyka tunel.
descent-kit-trickster = Spryciarz
    .lore = Trzy bomby i wabik, który ściągnie na nie potwory.
descent-kit-sapper = Saper
    .lore = Pięć bomb, żelazny but, szybki lont i ogłuszający blok.
descent-kit-burglar = Włamywacz
    .lore = Walonki, kanarek i wabik, ale dwa serca i żadnych bomb, póki nie rozbroisz miny.

descent-feat-first-hatch = W dół
    .lore = Ukończ poziom.
descent-feat-steady-hands = Pewna ręka
    .lore = Rozbrój 5 min w jednej wyprawie.
descent-feat-domino = Domino
    .lore = Wywołaj łańcuch 6 wybuchów.
descent-feat-on-a-roll = Dobra passa
    .lore = Podbij mnożnik do 9.
descent-feat-pest-control = Deratyzacja
    .lore = Pokonaj 15 potworów w jednej wyprawie.
descent-feat-powder-monkey = Strzałowy
    .lore = Podłóż 25 bomb w jednej wyprawie.
descent-feat-minesweeper = Do czysta
    .lore = Rozbrój 40 min w jednej wyprawie.
descent-feat-tiptoe = Na paluszkach
    .lore = Ukończ 3 poziomy w jednej wyprawie, podkładając najwyżej 3 bomby.
descent-feat-giant-killer = Pogromca
    .lore = Powal strażnika.

## Descent's hatches, moods and ranks

descent-option-length = Wyprawa
    .full = pełna
    .short = krótka
descent-option-rank = Ranga
descent-short-run = Krótka wyprawa
    .lore = Po jednym poziomie z każdej krainy i strażnik, w około sześć minut.
descent-sign =
    .safe = Bezpieczny: { $below }
    .risky = Ryzykowny: { $below }
    .risk = Ryzykowny poziom ma więcej potworów i daje o { $percent }% więcej punktów.
    .chosen = { $sign }. { $text }
    .guarded = { $text } Najpierw czeka strażnik!
descent-safe-hatch = Bezpieczny właz
descent-risky-hatch = Ryzykowny właz
    .lore = Oznacza go czaszka. Poziom niżej ma więcej potworów, lepszą nagrodę i daje więcej punktów.
    .floor = Ryzyko
descent-hatches-opened = Wybierz właz
    .text = { $safe }. { $risky }.
descent-mood-caption =
    .tremor = Wstrząs! Rozbrój albo uciekaj
    .sleepers = +{ $gems } za śpiochy
descent-rank = Ranga { $rank }, { $name }
    .meaning = { $rank ->
        [1] { $title }: { $lore }
       *[other] Niższe rangi oraz { $title }: { $lore }
    }
    .locked = { $rank ->
        [0] Wygraj wyprawę, aby ją odblokować.
       *[other] Wygraj z rangą { $rank }, aby ją odblokować.
    }
    .won = { $lore } Masz zwycięstwo z tą rangą.

descent-mood-none = Spokój
    .lore = Zwykły poziom.
descent-mood-flooded = Powódź
    .lore = Woda spowalnia, a plusk słychać z daleka, więc trzymaj się suchego gruntu.
descent-mood-frozen = Mróz
    .lore = Na lodzie nie da się stanąć, więc patrz, gdzie skończy się ślizg.
descent-mood-nest = Śpiące gniazdo
    .lore = Idź cicho: każdy potwór, który śpi, gdy schodzisz, daje dwa klejnoty.
descent-mood-glowworms = Świetliki
    .lore = Masz na mapie cały poziom, ale potwory szybko się budzą.
descent-mood-moss = Gęsty mech
    .lore = Nawet bomby są tu ciche, ale nie słychać nadchodzących potworów.
descent-mood-sand = Sypki piasek
    .lore = Klejnoty są zakopane, ale bezpieczna ziemia ustępuje od razu: kop skróty.
descent-mood-pitch-dark = Mrok
    .lore = Lampa ledwo świeci: zapalaj pochodnie i zbieraj te, które leżą.
descent-mood-swarm = Rój
    .lore = Wszędzie są małe potwory, a każdy zabity daje ci bombę.
descent-mood-gold-rush = Gorączka złota
    .lore = Żył jest więcej, niż trzeba: wykop, ile się odważysz, zanim zjawi się ognik.
descent-mood-tremors = Wstrząsy
    .lore = Każdy wstrząs wskazuje pobliską minę: rozbrój ją albo zejdź z pasków.
descent-mood-haunted = Nawiedzenie
    .lore = Norma jest niska, ale ogniki zjawiają się wcześnie: spiesz się.
descent-mood-firedamp = Gaz kopalniany
    .lore = Gaz niesie twoje wybuchy o pięć pól dalej, więc chowaj się za rogiem.
descent-mood-echoes = Echa
    .lore = Hałas niesie się ponad dwa razy dalej, twój i potworów: kop oszczędnie.
descent-reward-heart = Serce
    .lore = Odzyskujesz serce.
descent-reward-bombs = Bomby
    .lore = Dostajesz trzy bomby.
descent-reward-pouch = Mieszek
    .lore = Dostajesz sześć klejnotów do wydania.
descent-reward-chart = Plan
    .lore = Cenne klejnoty i włazy są na twojej mapie.
descent-reward-relic = Relikt
    .lore = Gdzieś na poziomie stoi relikwiarz.
descent-reward-riches = Bogactwo
    .lore = Dostajesz 25 klejnotów do wydania.
descent-reward-sale = Wyprzedaż
    .lore = W sklepie po tym poziomie relikty są za pół ceny.
descent-reward-glory = Chwała
    .lore = Do wyniku z poziomu dochodzi premia 150%.
descent-rank-crowds = Tłok
    .lore = Potworów jest więcej.
descent-rank-high-prices = Drożyzna
    .lore = Relikty kosztują o jedną czwartą więcej.
descent-rank-light-sleepers = Lekki sen
    .lore = Śpiące potwory szybciej wstają.
descent-rank-short-wick = Krótki knot
    .lore = Lampa sięga o jedno pole bliżej.
descent-rank-early-wisps = Wczesne ogniki
    .lore = Ogniki zjawiają się 20 sekund wcześniej.
descent-rank-dear-stew = Drogi gulasz
    .lore = Serca kosztują o połowę więcej.
descent-rank-steep-quota = Wysoka norma
    .lore = Właz wymaga więcej klejnotów.
descent-rank-quick-strikes = Szybkie ciosy
    .lore = Potwory krócej biorą zamach.
descent-rank-swift-feet = Chyże nogi
    .lore = Potwory poruszają się szybciej.
descent-rank-frailty = Kruchość
    .lore = Masz o jedno serce mniej.

## Descent together

descent-party =
    .score = Poziom { $depth }, { $score } pkt
    .multiplied = Poziom { $depth }, { $score } pkt x{ $multiplier }
    .count = W dół za { $seconds }
    .stunned = Ogłuszenie!
    .revived = { $name } wraca!
    .defusals-left = { $count ->
        [one] Jeszcze { $count } mina
        [few] Jeszcze { $count } miny
       *[many] Jeszcze { $count } min
    }
    .ready = Gotowe
    .defused-by = Rozbrojone miny - { $shares }
descent-party-down = { $name } pada
descent-party-revival = { $count ->
    [one] Jeszcze jedna mina rozbrojona przez drużynę ożywi latarnię.
    [few] { $count } miny rozbrojone przez drużynę ożywią latarnię.
   *[many] { $count } min rozbrojonych przez drużynę ożywi latarnię.
}
descent-party-hatch = { $name } jest przy włazie
    .text = { $count ->
        [one] Wszyscy schodzą za { $count } sekundę.
        [few] Wszyscy schodzą za { $count } sekundy.
       *[many] Wszyscy schodzą za { $count } sekund.
    }
descent-lantern = Latarnia
    .advice = Jesteś latarnią. Oświetlaj drogę i dzwoń, by odciągać potwory.
descent-party-keys =
    .fly = Leć
    .bell = Dzwonek
    .mark = Zaznacz
    .choose = Wybierz
    .confirm = Zatwierdź
    .shop-on = Wróć do sklepu
descent-party-status = Poziom { $depth }: { $goal }.
    .shop = W sklepie. Do wydania: { $purse }.
    .miner = { $name }: { $hearts }, { $bombs }.
    .lantern = { $name } jest latarnią. { $revival }
    .stunned = { $name }: ogłuszenie.
    .ready = { $name } czeka.
    .shopping = { $name }, { $hearts }. { $label }. { $lore }

## Arena

arena-info = Arena
    .blurb = Wysadź znajomych
arena-party = Impreza
    .goal = Wysadzaj skrzynie, zbieraj bonusy i przetrwaj najdłużej.
arena-classic-goal = XBlast: trzy życia, wolne lonty i dwie minuty, by pokonać resztę.
arena-control =
    .move = Ruch
    .special = Rzuć, zdetonuj
    .special-short = Rzuć
arena-option-players = Gracze
arena-option-wins = Wygrane
arena-option-rim = Bomby z muru
    .on = tak
    .off = nie
arena-option-board = Plansza
    .campaign = kampania
    .meadow = łąka
    .rink = lodowisko
    .carousel = karuzela
    .hollows = jary
    .glacier = lodowiec
    .forge = kuźnia
    .orchard = sad
    .portals = portale
    .smelter = huta
    .xblast = XBlast
    .shuffle = losowa
    .generated = generowana

arena-fighter-dugan = Dugan
arena-fighter-cinder = Cinder
arena-fighter-rivet = Rivet
arena-fighter-olma = Olma
arena-fighter-morel = Morel
arena-fighter-sprig = Sprig
arena-fighter-wisp = Wisp
arena-fighter-bram = Bram
arena-seat = G{ $seat }
arena-team = Drużyna { $letter }

arena-pickup-bomb = Bomba
    .help = Podkładasz o jedną bombę więcej naraz.
    .popup = +1 bomba
    .word = bomba
arena-pickup-range = Zasięg
    .help = Płomienie sięgają o pole dalej.
    .popup = +1 zasięg
    .word = zasięg
arena-pickup-speed = Szybkość
    .help = Chodzisz szybciej.
    .popup = Szybciej
    .word = szybkość
arena-pickup-kick = Kopniak
    .help = Wejdź w bombę, aby ją kopnąć.
    .popup = Kopiesz bomby
    .word = kopniak
    .short = kop
arena-pickup-throw = Rzut
    .help = Drugi przycisk rzuca bombę ponad murami.
    .popup = Rzucasz bombami
    .word = rzut
    .short = rzu
arena-pickup-remote = Detonator
    .help = Drugi przycisk odpala twoje bomby.
    .popup = Zdalne bomby
    .word = detonator
    .short = det
arena-pickup-pierce = Przebicie
    .help = Płomienie przechodzą przez skrzynie.
    .popup = Przebijające płomienie
    .word = przebicie
    .short = prz
arena-pickup-shield = Tarcza
    .help = Chroni przed jednym trafieniem.
    .popup = Tarcza
    .word = tarcza
    .short = tar
arena-pickup-row = Rząd
    .help = Naciśnij „Bomba” dwa razy, aby ułożyć resztę w rzędzie.
    .popup = Dwa razy „Bomba”: rząd
    .word = rząd
    .short = rzą
arena-pickup-curse = Klątwa
    .help = Plącze nogi lub psuje bomby. Zaraża przez dotyk.
    .word = klątwa
    .short = klą
arena-curse-slow = Klątwa: spowolnienie
arena-curse-reversed = Klątwa: na odwrót
arena-curse-dropsy = Klątwa: gubisz bomby
arena-curse-dud = Klątwa: brak bomb

arena-lobby-pickups = Bonusy
arena-preview-random = Losowa
arena-preview-shuffle = Każda runda toczy się na innej planszy.
arena-preview-generated = Każda runda toczy się na nowej, losowej planszy.
arena-preview-board = Plansza: { $board }.
arena-start =
    .top-left = { $seat } zaczyna w lewym górnym rogu.
    .top = { $seat } zaczyna u góry.
    .top-right = { $seat } zaczyna w prawym górnym rogu.
    .left = { $seat } zaczyna po lewej.
    .middle = { $seat } zaczyna na środku.
    .right = { $seat } zaczyna po prawej.
    .bottom-left = { $seat } zaczyna w lewym dolnym rogu.
    .bottom = { $seat } zaczyna u dołu.
    .bottom-right = { $seat } zaczyna w prawym dolnym rogu.

arena-round = Runda { $round }
arena-ready = Gotowi?
arena-go = Start!
arena-sudden-death = Nagła śmierć!
arena-rim-hint = Leć wzdłuż muru i celuj. Bomba to rzut
    .blocked = Brak tu wolnego pola
    .aim = Leć wzdłuż muru i celuj
    .lob = Naciśnij Bomba, by rzucić
arena-hud-classic = XBlast
arena-hud-goal = { $wins ->
    [1] Do ostatniego
   *[other] Do { $wins } wygranych
}
arena-hud-fast-forward = Przewijanie
arena-hud-lives = Życia
arena-hud-wins = Wygrane
arena-hud-knockouts = KO
arena-terminal-stats = bomby { $bombs } zas. { $range } szyb. { $speed }
    .rim = na murze
    .classic = bomby { $bombs } zasięg { $range }
    .out = poza grą
arena-terminal-tied = { $count } ex aequo

arena-result-draw = Remis
arena-result-fighter = Wygrywa { $name }
arena-result-team = Wygrywa drużyna { $letter }
arena-result-wipeout = Nikt nie przetrwał
arena-result-timeout = Czas minął
arena-result-length = { $rounds ->
    [1] Zwycięstwo w { $time }
    [few] { $rounds } rundy w { $time }
   *[many] { $rounds } rund w { $time }
}
arena-podium-knockouts = { $count } KO
arena-podium-survival = Czas { $time }

arena-status-fight = Runda { $round }, w grze: { $names }
    .rim = Runda { $round }, w grze: { $names }. Na murze: { $riders }. Leć wzdłuż muru, celuj i naciśnij Bomba, by rzucić.
arena-status-result = Runda { $round }: { $result }
arena-status-over = Runda { $round }: { $result }. { $standings }
arena-standing = Miejsce { $place }: { $who }. Wygrane rundy: { $tally }. Nokauty: { $knockouts }. Czas przetrwania: { $time }.
    .classic = Miejsce { $place }: { $who }. Pozostałe życia: { $tally }. Nokauty: { $knockouts }. Czas przetrwania: { $time }.

## Minefield

minefield-info = Pole minowe
    .blurb = Bez zgadywania
    .goal = Odkop wszystkie bezpieczne pola. Liczba mówi, ile min jest wokół niej.
    .classic = Tylko pierwsze pole jest pewne, więc czasem trzeba zgadywać.
minefield-no-guess = Bez zgadywania
    .promise = Sama logika zawsze wystarczy, by oczyścić planszę.
minefield-difficulty =
    .easy = Początkujący
    .normal = Średni
    .hard = Ekspert
minefield-option =
    .width = Szerokość
    .height = Wysokość
    .mines = Miny
minefield-control =
    .dig = Kop, odkryj wokół
    .flag = Flaga
    .right-click = Prawy klik
    .hold = Przytrzymaj

# "40 min" would read as forty minutes.
minefield-counter = { $count ->
    [one] ukryta
    [few] ukryte
   *[many] ukrytych
}
    .terminal = Miny
minefield-timer = Czas
    .aided = Z pomocą
minefield-tool-swap = Zamień kopanie i flagę
minefield-tool-hint = Podpowiedź
minefield-tool-odds = Ryzyko
minefield-tool-flat = Widok z góry
minefield-tool-isometric = Widok izometryczny
button-show-the-odds = Pokaż ryzyko
    .question = Pokazać ryzyko?
button-show-a-hint = Pokaż podpowiedź
    .question = Pokazać podpowiedź?

minefield-lesson-start =
    .keys = Kliknij dowolny blok: pierwszy jest bezpieczny. Prawy przycisk stawia flagę.
    .pad = Odkop dowolny blok: pierwszy jest bezpieczny.
    .touch = Dotknij dowolnego bloku: pierwszy jest bezpieczny. Przytrzymaj, by postawić flagę.
minefield-lesson-pan =
    .keys = Przeciągnij planszę lub użyj strzałek, by zobaczyć resztę.
    .pad = Przesuń kursor, by zobaczyć resztę planszy.
    .touch = Przeciągnij, by zobaczyć resztę planszy.
minefield-start-refused = Dla tego pola nie znaleziono planszy bez zgadywania. Wybierz inne pole albo mniej min.
minefield-start-proved = Zacznij od pola z ptaszkiem. Dalej wystarczy sama logika.
minefield-start-unproved = Zacznij od pola z ptaszkiem. Ta plansza może wymagać zgadywania.
minefield-start-no-odds = Pierwszy ruch jest zawsze bezpieczny. Ryzyko zobaczysz po nim.
minefield-start-no-hint = Pierwszy ruch jest zawsze bezpieczny. Podpowiedzi działają po nim.

minefield-chance = { $percent }%
    .least = poniżej 0,1%
    .most = ponad 99,9%
minefield-too-hard = Ta pozycja jest zbyt trudna do policzenia.
minefield-hint-working = Szukanie pewnego ruchu...
minefield-hint-guess = Żaden ruch nie jest pewny. Podświetlone pole jest najbezpieczniejsze: ryzyko to { $chance }.
minefield-hint-mine = Na zaznaczonym polu jest mina.
minefield-hint-safe = Zaznaczone pole jest bezpieczne.
minefield-hint-proof =
    .total = Dowodzi tego liczba pozostałych min.
    .both = Dowodzą tego podświetlone pola i liczba pozostałych min.
    .number = Dowodzi tego podświetlona liczba { $number }.
    .numbers = { $count ->
        [one] Dowodzi tego { $count } podświetlona liczba.
        [few] Dowodzą tego { $count } podświetlone liczby.
       *[many] Dowodzi tego { $count } podświetlonych liczb.
    }
minefield-odds = Ryzyko miny w procentach.
    .working = Liczenie układów min...
    .here = Ryzyko miny na tym polu: { $chance }
    .elsewhere = Pozostałe pola: { $chance }

minefield-loss-working = Sprawdzanie, co mówiły liczby...
minefield-loss-chord = Flaga przy liczbie { $number } była błędna, więc odkrycie pól wokół odpaliło minę.
minefield-loss-proof =
    .total = Liczba pozostałych min dowodziła, że to mina.
    .both = Podświetlone pola i liczba pozostałych min dowodziły, że to mina.
    .number = Podświetlona liczba { $number } dowodziła, że to mina.
    .numbers = { $count ->
        [one] { $count } podświetlona liczba dowodziła, że to mina.
        [few] { $count } podświetlone liczby dowodziły, że to mina.
       *[many] { $count } podświetlonych liczb dowodziło, że to mina.
    }
minefield-loss-guess = To było zgadywanie: ryzyko miny wynosiło { $chance }.
    .too-hard = Ryzyko tej miny jest zbyt trudne do policzenia.
minefield-loss-safe = Pole z ptaszkiem było bezpieczne.
    .total = Z liczby pozostałych min wynikało, że pole z ptaszkiem jest bezpieczne.
    .numbers = Podświetlone pola dowodziły, że pole z ptaszkiem jest bezpieczne.
    .too-hard = Zbyt trudno ustalić, czy któreś pole było bezpieczne.
minefield-loss-best-guess = Żadne pole nie było pewne ani mniej ryzykowne.
minefield-loss-better-guess = Żadne pole nie było pewne, a najmniejsze ryzyko wynosiło { $chance }.

minefield-status =
    .ready = Można zaczynać.
    .playing = Gra trwa.
    .won = Wygrana.
    .lost = Przegrana.
    .left = Pozostałe miny: { $mines }. Pozostałe bezpieczne pola: { $safe }.
minefield-status-cell = Pole { $x }, { $y }: { $number }.
    .covered = Pole { $x }, { $y }: zakryte.
    .flagged = Pole { $x }, { $y }: flaga.
minefield-result =
    .won = Pole rozminowane
    .lost = Trafiasz na minę
    .bot-lost = Bot trafia na minę
    .board = Plansza { $width }×{ $height }, liczba min: { $mines }
    .clicks = Kliknięcia
    .efficiency = Wydajność

## Heist

heist-info = Skok
    .blurb = Nie daj się wykryć
heist-stealth = Skradanie
    .goal = Chochliki uwięziły górnika sześć poziomów niżej. Wydostań go.
    .advice = Nie możesz walczyć. Trzymaj się cienia i omijaj zabarwione pola.
heist-control =
    .sneak = Skradaj się
    .wait = Czekaj
    .tap-twice = Dotknij 2 razy
    .tap-yourself = Dotknij siebie
    .tap-slot = Dotknij slotu
    .compass = Kompas
    .slot1 = Gadżet 1
    .slot2 = Gadżet 2
    .slot3 = Gadżet 3
    .slot4 = Gadżet 4

heist-guard-sentry = Wartownik
    .subject = Wartownik
    .lore = Patroluje albo stoi na warcie. Nie widzi, co ma za plecami.
heist-guard-jailer = Klucznik
    .subject = Klucznik
    .lore = Rusz na niego, by ukraść klucz, albo wyrwij klucz w przeskoku.
heist-guard-hound = Ogar
    .subject = Ogar
    .lore = Wyczuwa cię z { $smell } { $smell ->
        [one] kroku
        [few] kroków
       *[many] kroków
    }. Woda i dym kryją twój zapach.
heist-guard-watcher = Czujka
    .subject = Czujka
    .lore = Widzi dookoła, ale sunie powoli i słabo słyszy.
heist-guard-lamplighter = Latarnik
    .subject = Latarnik
    .lore = W świetle jego latarni widzi cię każdy strażnik.
heist-guard-bat = Nietoperz
    .subject = Nietoperz
    .lore = Lata nad wodą i stołami. Widzi po ciemku i dobrze słyszy.
heist-guard-crier = Krzykacz
    .subject = Krzykacz
    .lore = Gdy cię wykryje, podnosi alarm w całej okolicy.
heist-guard-brute = Osiłek
    .subject = Osiłek
    .lore = Powolny. Zaalarmowany rozbija beczki i stoły.
heist-guard-newt = Traszka
    .subject = Traszka
    .lore = Pływa i widzi cię pod wodą.
heist-guard-ram = Baran
    .subject = Baran
    .lore = Jego cios odrzuca cię z hukiem, który słyszą strażnicy.
heist-guard-magpie = Sroka
    .subject = Sroka
    .lore = Kradnie gadżet i na nim zasypia. Wejdź na nią, by go odzyskać.
heist-guard-dauber = Pacykarz
    .subject = Pacykarz
    .lore = Od jego farby świecisz w ciemności. Woda ją zmywa.
heist-guard-twin = Bliźniak
    .subject = Bliźniak
    .lore = Co widzi jeden, to ściga drugi, gdziekolwiek jest.
heist-guard-mason = Murarz
    .subject = Murarz
    .lore = Na jakiś czas zamurowuje drogę za tobą.
heist-guard-jester = Błazen
    .subject = Błazen
    .lore = Ciosem przypina ci dzwoneczek i słychać twoje kroki.
heist-guard-conjurer = Magik
    .subject = Magik
    .lore = Z daleka zamienia się z tobą miejscami.
heist-guard-angler = Wędkarz
    .subject = Wędkarz
    .lore = Powolny, ale z daleka przyciąga cię wędką.
heist-guard-porter = Odźwierny
    .subject = Odźwierny
    .lore = Gdy cię zauważy, schody na jakiś czas zamyka krata.
heist-trick =
    .swaps = { $guard } celuje różdżką. Kryj się!
    .hooks = { $guard } zarzuca haczyk. Kryj się!
    .walls = { $guard } podnosi cegłę. Kryj się!
    .daubs = { $guard } macza pędzel. Kryj się!
heist-source-fire = Ogień
heist-source-blast = Twoja własna bomba
heist-next =
    .tricks = Za turę: użyje sztuczki!
    .strikes = Za turę: uderzy, jeśli zostaniesz
    .steps = Za turę: idzie na strzałkę
    .turns = Za turę: obraca się
    .stays = Za turę: stoi w miejscu
heist-mood =
    .asleep = Śpi
    .patrolling = Patroluje
    .searching = Szuka
    .hunting = Ściga cię
    .drugged = { $turns ->
        [one] Śpi jeszcze { $turns } turę
        [few] Śpi jeszcze { $turns } tury
       *[many] Śpi jeszcze { $turns } tur
    }
heist-sight = Wzrok: { $lit } w świetle, { $dark } w mroku
    .even = { $cells ->
        [one] Widzi na { $cells } pole
        [few] Widzi na { $cells } pola
       *[many] Widzi na { $cells } pól
    }
    .all-round = Wzrok dookoła: { $lit } w świetle, { $dark } w mroku
    .none = Nic nie widzi

heist-gadget-smoke = Dym
    .lore = Chmura, która cię kryje. Strażnicy gubią w niej trop.
    .used = Stawiasz zasłonę dymną.
heist-gadget-douse = Gasidło
    .lore = Gasi z daleka koksownik lub ogień.
    .used = Rzucasz gasidło.
heist-gadget-dart = Lotka
    .lore = Usypia strażnika na { $turns } { $turns ->
        [one] turę
        [few] tury
       *[many] tur
    }.
    .used = Rzucasz lotką.
heist-gadget-bell = Dzwonek
    .ringing = Rzucony dzwonek
    .lore = Dzwoni tam, gdzie upadnie, i wabi strażników.
    .used = Rzucasz dzwonek.
heist-gadget-swap = Zamiana
    .lore = Zamienia cię miejscami ze strażnikiem i go oszałamia.
    .used = Używasz zamiany.
heist-gadget-dig = Podkop
    .lore = Drąży w ścianie do { $radius } { $radius ->
        [one] pola
        [few] pól
       *[many] pól
    }. Tylko ty się zmieścisz.
    .used = Robisz podkop.
heist-gadget-bomb = Bomba
    .lore = Wybucha z hukiem po { $turns } { $turns ->
        [one] turze
        [few] turach
       *[many] turach
    }. Burzy ściany i ogłusza strażników.
    .used = Podkładasz bombę.
heist-gadget-flint = Iskra
    .lore = Podpala grzyby lub drewno. Strażnicy przychodzą popatrzeć.
    .used = Krzeszesz ogień.
heist-gadget-cloak = Płaszcz
    .lore = Nikt cię nie widzi przez { $turns } { $turns ->
        [one] turę
        [few] tury
       *[many] tur
    }.
    .used = Zakładasz płaszcz.
heist-gadget-spring = Wyskok
    .lore = Skok na najwyżej { $range } { $range ->
        [one] pole
        [few] pola
       *[many] pól
    }, ponad wszystkim, co niskie.
    .used = Odbijasz się na sprężynie.
heist-gadget-map = Mapa
    .lore = Pokazuje cały poziom i to, gdzie są teraz strażnicy.
    .used = Rozkładasz mapę.
heist-gadget-snare = Sidła
    .lore = Ogłusza na { $turns } { $turns ->
        [one] turę
        [few] tury
       *[many] tur
    } pierwszego strażnika, który w nie wejdzie.
    .used = Zastawiasz sidła.
heist-gadget-spores = Grzyby
    .lore = Wyrastają grzyby, które kryją cię nawet w świetle.
    .used = Wyrastają grzyby.
heist-gadget-hush = Cisza
    .lore = Przez { $turns } { $turns ->
        [one] turę
        [few] tury
       *[many] tur
    } nic przy tobie nie hałasuje, nawet krzyk.
    .used = Zapada cisza.
heist-gadget-pebble = Kamyk
    .lore = Spokojny strażnik odwraca się i stoi przez { $turns } { $turns ->
        [one] turę
        [few] tury
       *[many] tur
    }.
    .used = Rzucasz kamyk.
heist-gadget-trumpet = Trąbka
    .lore = Przez { $turns } { $turns ->
        [one] turę
        [few] tury
       *[many] tur
    } słyszysz pobliskich strażników, nawet przez skałę.
    .used = Przykładasz trąbkę do ucha.
heist-gadget-cask = Beczka
    .lore = Stawia beczkę, która cię ukryje lub zagrodzi drogę.
    .used = Stawiasz beczkę.
heist-gear-cowl = Kaptur
heist-gear-moss = Okrycie z mchu
heist-gear-reed = Trzcina
heist-gear-kelp = Wodorosty
heist-gear-slippers = Kapcie
heist-gear-ears = Uszy
heist-gear-heels = Obcasy
heist-gear-scarf = Szalik
heist-trait =
    .darkSight = W ciemności wzrok strażników { $way ->
        [up] rośnie
       *[down] maleje
    } o { $amount }.
    .litSight = W świetle wzrok strażników { $way ->
        [up] rośnie
       *[down] maleje
    } o { $amount }.
    .hidesInFoliage = W grzybach widać cię tylko z sąsiedniego pola.
    .hidesInWater = W wodzie nikt cię nie widzi.
    .healsInWater = Kąpiel przywraca serce, raz na poziom.
    .scent = Zasięg twojego zapachu { $way ->
        [up] rośnie
       *[down] maleje
    } o { $amount }.
    .isQuiet = Gruz, skrzynie i klatka nie hałasują.
    .landingNoise = Strażnicy słyszą twoje przeskoki.
    .earshot = Zasięg twojego słuchu { $way ->
        [up] rośnie
       *[down] maleje
    } o { $amount }.
    .leapTurns = Przerwa między przeskokami { $way ->
        [up] rośnie
       *[down] maleje
    } o { $amount }.
    .huntTimePercent = Pościg jest { $way ->
        [up] wolniejszy
       *[down] szybszy
    }.
heist-wear = Załóż: { $gear }
    .off = Zdejmij: { $gear }
    .button = Załóż
    .by-key = Naciśnij { $key } lub wybierz Załóż.
    .by-touch = Dotknij przycisku Załóż.
    .confirm = Zatwierdź lub anuluj.
    .dark = Na ciemność
    .water = Do wody
    .noise = Dla ciszy
    .speed = Dla szybkości
heist-effect-Glowing = Blask { $turns }
    .lore = Widać cię jak w świetle, aż wejdziesz do wody.
    .ended = Przestajesz świecić.
heist-effect-Jingling = Dzwoneczek { $turns }
    .lore = Na lądzie słychać twoje kroki.
    .ended = Dzwoneczek odpada.
heist-effect-LockedIn = Krata { $turns }
    .lore = Nie możesz wejść na schody.
    .ended = Schody znów są otwarte.
heist-effect-Hushed = Cisza { $turns }
    .lore = Nic przy tobie nie hałasuje.
    .ended = Cisza mija.
heist-effect-Listening = Trąbka { $turns }
    .lore = Słyszysz pobliskich strażników.
    .ended = Trąbka milknie.
heist-leap = Przeskok
    .lore = Przeskocz strażnika lub odbij się od ściany. Potem złap oddech.
    .by-key = By skoczyć, naciśnij { $key }.
    .by-pointer = By skoczyć, wybierz błyskawicę obok serc.
    .ready = Gotowy
    .resting = { $turns ->
        [one] Za { $turns } turę
        [few] Za { $turns } tury
       *[many] Za { $turns } tur
    }
heist-slot = Slot { $number }
    .empty = Pusty
    .lore = Stań na gadżecie, by go podnieść.
    .charges = { $count ->
        [one] { $count } ładunek
        [few] { $count } ładunki
       *[many] { $count } ładunków
    }
    .key = Klawisz: { $key }
heist-button =
    .leap-ready = Przeskok
    .leap-resting = Przeskok za { $turns }

heist-fixture-gong = Gong
    .lore = Strażnicy w promieniu { $radius } kroków przyjdą tu na dłużej. Bądź gdzie indziej.
    .used = Gong huczy.
heist-fixture-trapdoor = Zapadnia
    .lore = Skrót na następny poziom, bez punktów. Tracisz serca: { $hearts }, nigdy ostatnie.
    .used = Spadasz przez zapadnię.
heist-fixture-pool = Misa wróżb
    .lore = Pokazuje poziom i wszystkich strażników. Liczba tur: { $turns }.
    .used = Misa pokazuje ci wszystko.
heist-fixture-damper = Szyber
    .lore = Gasi każdy płomień w promieniu { $radius } pól.
    .used = Zimny ciąg przebiega przez kominy.
heist-fixture-censer = Kadzielnica
    .lore = Usypia strażników w promieniu { $radius } kroków. Liczba tur: { $turns }.
    .used = Rozchodzą się senne opary.
heist-condition-mist = Mgła
    .lore = Nikt nie widzi poza zasięg { $sight } pól. Nasłuchuj kroków.
heist-condition-feast = Uczta
    .lore = Strażnicy pilnują placków i mało słyszą w gwarze.
heist-condition-flood = Powódź
    .lore = Woda cię kryje, ale nie przed pływakami.
heist-condition-watch = Zmiana warty
    .lore = Strażnicy zamieniają się posterunkami. Odstęp w turach: { $turns }.
heist-tile-floor = Dno jaskini
    .lore = Miękkie pod stopami.
heist-tile-flagstones = Posadzka
    .lore = Ułożona przez chochliki, krzywo.
heist-tile-bedrock = Lita skała
    .lore = Nic się przez nią nie przebije.
heist-tile-rock = Skała
    .lore = Odbij się, by skoczyć w tył.
heist-tile-masonry = Mur
    .lore = { heist-tile-rock.lore }
heist-tile-door = Drzwi
    .lore = Zasłaniają widok, zamykają się za tobą i spowalniają strażników.
heist-tile-openDoor = Otwarte drzwi
    .lore = Zamkną się, gdy nikt nie będzie w nich stał.
heist-tile-hole = Dziura w ścianie
    .lore = Tylko ty się zmieścisz. Nikt cię tam nie zobaczy.
heist-tile-foliage = Grzyby
    .lore = Ciemne i gęste, spowalniają strażników. Łatwo płoną.
heist-tile-fire = Ogień
    .lore = Rozchodzi się, świeci i parzy. Strażnicy go omijają.
heist-tile-ash = Popiół
    .lore = Tu już się nie ukryjesz.
heist-tile-rubble = Gruz
    .lore = Chrzęści: strażnicy słyszą cię z 5 kroków.
heist-tile-water = Woda
    .lore = Widać cię tylko z sąsiedniego pola. Mało kto za tobą wejdzie.
heist-tile-barrel = Beczka
    .lore = Kryje cię całkowicie. Wejdź, gdy nikt nie patrzy.
heist-tile-table = Stół
    .lore = Pod nim widać cię tylko z sąsiedniego pola.
heist-tile-brazier = Koksownik
    .lore = Rusz na niego, by go zgasić. Strażnik przyjdzie go rozpalić.
heist-tile-coldBrazier = Zgaszony koksownik
    .lore = Strażnik, który go zobaczy, przyjdzie go rozpalić.
heist-tile-barricade = Barykada
    .lore = Wkrótce się rozsypie. Możesz ją przeskoczyć.
heist-tile-stairsDown = Schody w dół
    .lore = Prowadzą głębiej. Żaden strażnik za tobą nie zejdzie.
heist-tile-stairsUp = Schody w górę
    .lore = Wyjście, ale nie bez górnika.
heist-tile-cage = Klatka
    .lore = W środku jest górnik. Klucz ma klucznik.
heist-tile-openCage = Otwarta klatka
    .lore = Nareszcie pusta.
heist-tile-chest = Kufer
    .lore = Skarb i po ładunku do każdego gadżetu. Wieko skrzypi.
heist-tile-openChest = Otwarty kufer
    .lore = Obrabowany.
heist-tile-pedestal = Cokół
    .lore = Nic na nim nie stoi.
heist-tile-gildedStairs = Złote schody
    .lore = Do skarbu chochlików, z górnikiem. Zysk i ryzyko.
heist-tile-hoard = Wielki skarb
    .lore = Wart fortunę, jeśli z nim uciekniesz. Brzęczy.
heist-thing-food = Placek z larw
    .lore = Przywraca serce. Poczeka, aż będzie potrzebny.
heist-thing-key = Klucz
    .lore = Otwiera klatkę górnika.
heist-thing-snare = Zastawione sidła
    .lore = Ogłuszają pierwszego strażnika, który w nie wejdzie.
heist-thing-smoke = Dym
    .lore = Nikt cię w nim nie widzi i niewiele przez niego widać.
heist-thing-footsteps = Kroki
    .lore = Strażnik, którego nie widzisz.
heist-thing-miner = Górnik
    .lore = Idzie za tobą, a strażnicy go nie zauważają.
    .exposed = Strażnicy widzą go na polu, które opuszczasz. Poczekaj, a dołączy.
    .digs = Wejdź w ścianę, by kazać mu kopać (zostało: { $count }).
heist-lit-bomb = Odpalona bomba
    .lore = { $turns ->
        [one] Wybuchnie za { $turns } turę.
        [few] Wybuchnie za { $turns } tury.
       *[many] Wybuchnie za { $turns } tur.
    }
heist-ringing-bell =
    .lore = { $turns ->
        [one] Wabi strażników przez { $turns } turę.
        [few] Wabi strażników przez { $turns } tury.
       *[many] Wabi strażników przez { $turns } tur.
    }
heist-named-lore = { $name }: { $lore }
heist-cell =
    .you = Ty
    .unknown = Nieznane
    .last-seen = Ostatnia znana pozycja.
    .has-loot = Ma twój gadżet: { $gadget }
    .recharging = Tury do następnej sztuczki: { $turns }
    .has-key = Ma klucz
    .unseen = Jeszcze nieodkryte
    .watched = Pod obserwacją
    .watched-next = Pod obserwacją za turę
    .remembered = Poza wzrokiem
    .solid = Przeszkoda
    .lit = W świetle
    .dark = W mroku
    .works-once = Działa tylko raz.
    .spent = Już nie działa.
heist-path = { $steps ->
    [one] { $steps } krok
    [few] { $steps } kroki
   *[many] { $steps } kroków
}
    .watched = { heist-path }, { $watched } na widoku
    .tap-again = Dotknij ponownie, by tam iść.

heist-floor = Poziom { $depth }
    .escape = Ucieczka
    .hoard = Głębia { $depth }
heist-goal = { $floor }: { $task }
    .alarm = Alarm! { heist-goal }
heist-task =
    .descend = Znajdź schody
    .steal = Ukradnij klucz
    .rescue = Uwolnij górnika
    .escape = Znajdź wyjście
    .choose = Wyjdź lub zejdź
    .loot = Weź skarb
heist-exposure-seen = Widzą cię!
    .spoken = Widzą cię!
heist-exposure-cloaked = Płaszcz { $turns }
    .spoken = { $turns ->
        [one] Płaszcz działa jeszcze { $turns } turę.
        [few] Płaszcz działa jeszcze { $turns } tury.
       *[many] Płaszcz działa jeszcze { $turns } tur.
    }
heist-exposure-hunted = Pościg
    .spoken = Ścigają cię.
heist-exposure-lit = W świetle
    .spoken = Stoisz w świetle.
heist-exposure-hidden = W ukryciu
    .spoken = Jesteś w ukryciu.
heist-exposure-unseen = W cieniu
    .spoken = Nikt cię nie widzi.
heist-status = { $hearts ->
    [one] { heist-goal }. { $hearts } serce.
    [few] { heist-goal }. { $hearts } serca.
   *[many] { heist-goal }. { $hearts } serc.
}
    .focus = { $name }: { $state }.
heist-tool-wait = Czekaj lub zatwierdź
    .terminal = Czekaj
heist-tool-explore = Eksploruj
heist-tool-examine = Zbadaj
heist-tool-gadget = Gadżet
heist-tool-map = Mapa
heist-tool-log = Wieści
heist-journal =
    .guards = Strażnicy
    .gear = Stroje
    .gadgets = Gadżety
    .floors = Poziomy
    .feats = Wyczyny

heist-lesson =
    .turns = Nic się nie rusza, dopóki stoisz. Stań na garnku z dymem, by go podnieść.
    .rubble = Gruz chrzęści i budzi śpiących. Omiń go.
    .sight = On widzi pola w paski, a za turę te w kropki. Strzałka to jego następny krok. Beczki i stoły cię ukryją.
    .light = W świetle strażnicy widzą daleko. Wśród grzybów zawsze jest ciemno.
    .brazier = Oko oznacza krok, który zostałby zauważony. Rusz na koksownik, by go zgasić.
    .hole = Tylko ty przeciśniesz się przez dziurę. Kufer skrzypi, ale warto go otworzyć.
    .water = Płyń. Mało który strażnik dojrzy cię w wodzie albo za tobą wejdzie.
    .bell = Strażnik pilnuje drugich drzwi. Weź dzwonek i rzuć go, by odciągnąć strażnika.
    .vault = Rusz na strażnika, by go przeskoczyć.
    .stairs = Gdy cię zobaczą, uciekaj, zejdź im z oczu i ukryj się. A teraz w dół.
    .hunted = Ścigają cię. Uciekaj, zejdź im z oczu i ukryj się.
    .kick = Dalej gruz. W rogu odbij się od ściany, by nad nim przelecieć.
    .smoke = On nie spuszcza oka ze skrzyżowania. Stań tuż przed światłem i użyj dymu.
heist-warning = Uwaga
    .fire = Tam się pali. Powtórz krok, by zaryzykować.
    .watched = Tam cię zobaczą. Powtórz krok, by zaryzykować.
    .watched-here = Tu cię zobaczą. Powtórz, by zaryzykować.
    .miner = Ktoś zobaczy górnika za tobą. Przeskocz, schowaj się lub powtórz krok.
heist-last-heart = Ostatnie serce!
    .advice = Jeszcze jeden cios i po skoku. Przeskocz, użyj gadżetu albo zniknij z oczu.
heist-trade = Oddaj: { $held }. Weź: { $found }
    .advice = Wybierz slot do wymiany.
heist-aim =
    .again = Wybierz ponownie, by użyć.
    .pointer = Wybierz zaznaczone pole.
    .keys = Wskaż zaznaczone pole i zatwierdź.
    .no-leap = Do przeskoku stań przy ścianie lub strażniku.
    .no-target = { $gadget }: brak celu w zasięgu.

heist-refusal =
    .blocked = Coś zagradza drogę.
    .winded = Wciąż brak ci tchu.
    .noLanding = Nie ma gdzie wylądować.
    .watched = Nie na oczach strażnika.
    .barred = Schody są na razie zamknięte.
    .nothingToWear = Nie ma tu miejsca, by to zdjąć.
    .needsKey = Zamknięte. Klucz ma klucznik.
    .needsMiner = Nie bez górnika.
    .emptySlot = Ten slot jest pusty.
    .badTarget = Tam nie da się tego użyć.
    .nothingToTake = Nie ma tu gadżetu.
    .noWall = Nie ma ściany, by się odbić.
    .noFixture = Nie ma tam czego użyć.
    .noFloorBelow = Na tym poziomie się nie otworzy.
    .cannotDig = Górnik nie może tam teraz kopać.
heist-travel =
    .noWay = Nie znasz drogi do tego miejsca.
    .explored = Nigdzie dalej nie da się dojść.
    .guard = Pojawia się strażnik.
    .footsteps = Słyszysz kroki.
    .seen = { heist-exposure-seen.spoken }
    .hurt = Obrywasz!
    .watched = Następne pole jest obserwowane. Poczekaj lub idź inną drogą.
    .circling = Strażnik stoi na drodze. Poczekaj lub idź inną drogą.
    .noisy = Dalej da się iść tylko po gruzie. Zrób krok, by zaryzykować.
    .hunted = Ścigają cię. Najpierw ucieknij i ukryj się.
    .miner = Ktoś zobaczy górnika za tobą.
heist-notice = Zauważasz coś: { $thing }.
heist-offer = Naciśnij { $key }, aby potwierdzić.
    .seen = Ktoś cię zobaczy.
heist-dig = Każ górnikowi kopać
    .lore = Przejście do { $cells } pól, słyszalne z { $noise } kroków. Zostało na tym poziomie: { $count }.
heist-way-out = Droga do wyjścia
    .lore = W górę, do ucieczki. Skarb przepada na zawsze.
heist-way-deeper = Droga w głąb
    .lore = Poziomy do skarbu: { $floors }. Każdy daje { $points } więcej i ma wyjście. Skarb daje { $hoard }, jeśli uciekniesz.
heist-score = { $points } pkt
heist-condition-timer = { $name }: { $turns }
heist-feats = Wyczyny: { $feats }
    .new = Nowy wyczyn: { $feat }!
heist-feat-ghost = Duch
    .lore = Opuść poziom bez wykrycia.
heist-feat-tinker = Złota rączka
    .lore = Użyj trzech urządzeń w jednej wyprawie.
heist-feat-tunnel = Sztygar
    .lore = Każ górnikowi kopać.
heist-feat-escape = Ratunek
    .lore = Wygraj całą wyprawę.
heist-feat-unscathed = Pełnia sił
    .lore = Wygraj całą wyprawę i skończ z kompletem serc.
heist-feat-bare-hands = Gołe ręce
    .lore = Wygraj całą wyprawę bez gadżetów.
heist-feat-hoard = Chciwość
    .lore = Wygraj całą wyprawę z wielkim skarbem.
heist-feat-phantom = Widmo
    .lore = Wygraj całą wyprawę bez wykrycia.
heist-story = Rusz się lub kliknij, by iść dalej.
    .touch = Dotknij, by iść dalej.
heist-log =
    .used = Używasz: { $gadget }.
    .opening = Chochliki zamknęły górnika w klatce. Uwolnij go po cichu.
    .unproved = Na tym piętrze nie ma znanej drogi w ukryciu.
    .swapped = Zamieniacie się miejscami.
    .ate = Placek przywraca ci serce.
    .key-taken = Masz klucz!
    .key-dropped = Klucz upada.
    .miner-freed = Górnik jest wolny. Teraz uciekaj!
    .doused = Płomień gaśnie.
    .relit = Koksownik znów płonie.
    .detonated = Bomba wybucha!
    .cloak-ended = Płaszcz przestaje działać.
    .woke = { $guard } się budzi.
    .suspicious = { $guard } idzie sprawdzić.
    .sniffed = { $guard } łapie twój trop.
    .spotted = { $guard } cię zauważa!
    .lost-track = { $guard } gubi twój trop.
    .calmed = { $guard } daje za wygraną.
    .knocked-out = { $guard } pada.
    .conjured = { $guard } zamienia się z tobą miejscami!
    .hooked = { $guard } cię przyciąga!
    .shoved = { $guard } odrzuca cię w tył!
    .daubed = { $guard } oblewa cię świecącą farbą!
    .tagged = { $guard } przypina ci dzwoneczek!
    .barred = { $guard } opuszcza kratę na schody!
    .barricaded = { $guard } zamurowuje drogę!
    .twin-called = Jego bliźniak wie, gdzie jesteś!
    .robbed = { $guard } kradnie: { $gadget }!
    .loot-taken = Odzyskujesz swój gadżet.
    .snared = Sidła się zaciskają.
    .turned-away = { $guard } się odwraca.
    .gear-removed = Zdejmujesz strój.
    .gear-healed = Woda przywraca ci serce.
    .smashed = { $guard } rozbija meble.
    .alarm-raised = Róg trąbi na alarm!
    .alarm-ended = Alarm odwołany.
    .hurt = { $source } odbiera ci serce!
    .last-heart = Twoje ostatnie serce!
    .treasure = Skarb! { $points } pkt i nowe ładunki.
    .ghosted = Jak duch: nikt cię nie widział na tamtym poziomie.
    .floor = Zakradasz się na poziom { $depth }.
    .escape = Cała twierdza jest na nogach. Uciekaj!
    .won = Jesteś na zewnątrz, razem z górnikiem.
    .lost = Wpadasz w ich ręce.
    .miner-spotted = { $guard } widzi górnika!
    .miner-dug = Górnik macha kilofem.
    .two-ways = Wskazuje dwie drogi: do wyjścia lub do skarbu.
    .deeper = Skradasz się w stronę skarbu.
    .hoard-taken = Skarb jest twój! Teraz go wynieś.
    .watch-changed = Bęben: zmiana warty.

heist-won = Udany skok!
    .alone = Udało ci się wymknąć.
    .reason = Górnik jest wolny.
    .unseen = Nikt się nie dowiedział o twojej wizycie.
    .rich = Bogactwo!
    .hoard = Skarb chochlików wychodzi z tobą.
    .barely = O włos!
    .bruised = { $hearts ->
        [1] Kuśtykasz z ostatnim sercem.
       *[other] Kuśtykasz z { $hearts } sercami.
    }
    .away = Wolność!
    .turned-back = Zawracasz przed skarbem.
    .seen = { $count ->
        [1] Chochliki ruszyły w pościg tylko raz.
       *[other] Chochliki ruszały w pościg { $count } razy.
    }
heist-lost = Wpadka!
    .ending = Chochliki miały zapasową klatkę.
    .hurt = { $source } odbiera ci ostatnie serce na poziomie { $depth }.
    .hurt-escaping = { $source } odbiera ci ostatnie serce podczas ucieczki.
    .late = Czas minął na poziomie { $depth }.
    .late-escaping = Czas minął podczas ucieczki.
    .together = Górnik wraca do klatki, tym razem z tobą.
    .greedy = Wyjście stało otworem, ale chciwość wygrała.
    .hoard = Chochliki odzyskują swój skarb.
    .accident = Chochlikom zostało tylko cię pozbierać.
    .hurt-deep = { $source } odbiera ci ostatnie serce w głębi { $depth }.
    .late-deep = Czas minął w głębi { $depth }.
heist-figure =
    .turns = Tury
    .seen = Wykrycia
    .ghosted = Jak duch
    .time = Czas
heist-timeline = { $floor }: { $tally }
    .moves = { $count ->
        [one] { $count } ruch
        [few] { $count } ruchy
       *[many] { $count } ruchów
    }
    .unseen = bez wykrycia
    .seen = { $count ->
        [one] { $count } wykrycie
        [few] { $count } wykrycia
       *[many] { $count } wykryć
    }
    .alarm = alarm
    .hurt = { $count ->
        [one] { $count } rana
        [few] { $count } rany
       *[many] { $count } ran
    }
    .treasure = { $count ->
        [one] { $count } kufer
        [few] { $count } kufry
       *[many] { $count } kufrów
    }
    .key = klucz
    .rescue = ratunek
    .hoard = skarb
    .lost = wpadka
