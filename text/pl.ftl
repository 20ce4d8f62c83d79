### Deepfuse po polsku. Written by a model, and not checked by a native speaker.

language-name = Polski
language-setting = Język
    .system = Systemowy
    .help = Język wszystkich menu, lekcji i komunikatów.
language-unknown = Nie ma języka { $typed }. Do wyboru: { $choices }.
language-not-loaded = Nie udało się wczytać języka { $name }: { $cause }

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

minefield-counter = Zostało
    .terminal = Miny
minefield-timer = Czas
    .aided = Z pomocą
minefield-tool-swap = Zamień kopanie i flagę
minefield-tool-hint = Podpowiedź
minefield-tool-odds = Szanse
minefield-tool-undo = Cofnij
minefield-tool-again = Nowa plansza
minefield-tool-flat = Widok z góry
minefield-tool-isometric = Widok izometryczny
minefield-ask-odds = Pokaż szanse
minefield-ask-hint = Pokaż podpowiedź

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
minefield-start-no-odds = Pierwszy ruch jest zawsze bezpieczny. Szanse pojawią się po nim.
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
minefield-loss-chord = Flaga przy liczbie { $number } była błędna, więc kopanie wokół trafiło na minę.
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
    .board = { $mines ->
        [one] { $width } na { $height }, { $mines } mina
        [few] { $width } na { $height }, { $mines } miny
       *[many] { $width } na { $height }, { $mines } min
    }
    .clicks = Kliknięcia
    .efficiency = Wydajność

## Heist

heist-guard-sentry = Wartownik
    .subject = Wartownik
    .lore = Patroluje albo stoi na warcie. Nie widzi, co ma za plecami.
heist-guard-jailer = Klucznik
    .subject = Klucznik
    .lore = Wejdź na niego, by ukraść klucz, albo wyrwij go w przeskoku.
heist-guard-hound = Ogar
    .subject = Ogar
    .lore = Wyczuwa cię z 4 kroków. Woda i dym kryją twój zapach.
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
heist-source-fire = Ogień
heist-source-blast = Twoja własna bomba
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
heist-gadget-dart = Strzałka
    .lore = Usypia strażnika na 25 tur.
    .used = Posyłasz strzałkę.
heist-gadget-bell = Dzwonek
    .lore = Dzwoni tam, gdzie upadnie, i wabi strażników.
    .used = Rzucasz dzwonek.
heist-gadget-swap = Zamiana
    .lore = Zamienia cię miejscami ze strażnikiem i go oszałamia.
    .used = Używasz zamiany.
heist-gadget-dig = Podkop
    .lore = Drąży w ścianie do 3 pól. Tylko ty się zmieścisz.
    .used = Robisz podkop.
heist-gadget-bomb = Bomba
    .lore = Wybucha z hukiem po 5 turach. Burzy ściany i ogłusza strażników.
    .used = Podkładasz bombę.
heist-gadget-flint = Krzesiwo
    .lore = Podpala grzyby lub drewno. Strażnicy przychodzą popatrzeć.
    .used = Krzeszesz ogień.
heist-gadget-cloak = Peleryna
    .lore = Nikt cię nie widzi przez 7 tur.
    .used = Zakładasz pelerynę.
heist-gadget-spring = Sprężyna
    .lore = Skok na najwyżej 5 pól, ponad wszystkim, co niskie.
    .used = Odbijasz się na sprężynie.
heist-gadget-map = Mapa
    .lore = Pokazuje cały poziom i to, gdzie są teraz strażnicy.
    .used = Rozkładasz mapę.
heist-leap = Przeskok
    .lore = Przeskocz strażnika lub odbij się od ściany. Potem złap oddech.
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
    .lore = Wejdź na niego, by go zgasić. Strażnik przyjdzie go rozpalić.
heist-tile-coldBrazier = Zgaszony koksownik
    .lore = Strażnik, który go zobaczy, przyjdzie go rozpalić.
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
heist-thing-food = Placek z larw
    .lore = Przywraca serce. Poczeka, aż będzie potrzebny.
heist-thing-key = Klucz
    .lore = Otwiera klatkę górnika.
heist-thing-smoke = Dym
    .lore = Nikt cię w nim nie widzi ani nie sięga przez niego daleko wzrokiem.
heist-thing-footsteps = Kroki
    .lore = Strażnik, którego nie widzisz.
heist-thing-miner = Górnik
    .lore = Idzie za tobą, a strażnicy go nie zauważają.
heist-lit-bomb = Odpalona bomba
    .lore = { $turns ->
        [one] Wybuchnie za { $turns } turę.
        [few] Wybuchnie za { $turns } tury.
       *[many] Wybuchnie za { $turns } tur.
    }
heist-ringing-bell = Dzwoniący dzwonek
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
    .has-key = Ma klucz
    .unseen = Jeszcze nieodkryte
    .watched = Pod obserwacją
    .remembered = Poza wzrokiem
    .solid = Przeszkoda
    .lit = W świetle
    .dark = W mroku
heist-path = { $steps ->
    [one] { $steps } krok
    [few] { $steps } kroki
   *[many] { $steps } kroków
}
    .watched = { heist-path }, { $watched } na widoku
    .tap-again = Dotknij ponownie, by tam iść.

heist-floor = Poziom { $depth }
    .escape = Ucieczka
heist-goal = { $floor }: { $task }
    .alarm = Alarm! { heist-goal }
heist-task =
    .descend = Znajdź schody
    .steal = Ukradnij klucz
    .rescue = Uwolnij górnika
    .escape = Znajdź wyjście
heist-exposure-seen = Widzą cię!
    .spoken = Widzą cię!
heist-exposure-cloaked = Peleryna { $turns }
    .spoken = { $turns ->
        [one] Peleryna działa jeszcze { $turns } turę.
        [few] Peleryna działa jeszcze { $turns } tury.
       *[many] Peleryna działa jeszcze { $turns } tur.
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
heist-tool-explore = Eksploruj
heist-tool-examine = Zbadaj
heist-tool-gadget = Gadżet
heist-tool-log = Komunikaty
heist-tool-zoom-in = Przybliż
heist-tool-zoom-out = Oddal
heist-tool-pause = Pauza
heist-journal =
    .guards = Strażnicy
    .gadgets = Gadżety

heist-lesson =
    .turns = Nic się nie rusza, dopóki stoisz. Stań na świecy dymnej, by ją podnieść.
    .rubble = Gruz chrzęści i budzi śpiących. Omiń go.
    .sight = On widzi tylko zabarwione pola. Beczki i stoły cię ukryją.
    .light = W świetle strażnicy widzą daleko. Wśród grzybów zawsze jest ciemno.
    .brazier = Wejdź na koksownik, by go zgasić.
    .hole = Tylko ty przeciśniesz się przez dziurę. Kufer skrzypi, ale warto go otworzyć.
    .water = Płyń. Mało który strażnik dojrzy cię w wodzie albo za tobą wejdzie.
    .bell = On nie odejdzie od tych drzwi. Rzuć dzwonek, by go odciągnąć.
    .vault = Wejdź na strażnika, by go przeskoczyć.
    .stairs = Gdy cię zobaczą, uciekaj, zejdź im z oczu i się ukryj. A teraz w dół.
    .hunted = Ścigają cię. Uciekaj, zejdź im z oczu i się ukryj.
heist-warning = Uwaga
    .fire = Tam się pali. Powtórz krok, by zaryzykować.
    .watched = Tam cię zobaczą. Powtórz krok, by zaryzykować.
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
    .needsKey = Zamknięte. Klucz ma klucznik.
    .needsMiner = Nie bez górnika.
    .emptySlot = Ten slot jest pusty.
    .badTarget = Tam nie da się tego użyć.
    .nothingToTake = Nie ma tu gadżetu.
    .noWall = Nie ma ściany, by się odbić.
heist-travel =
    .noWay = Nie znasz tam drogi.
    .explored = Nigdzie dalej nie da się dojść.
    .guard = Pojawia się strażnik.
    .footsteps = Słyszysz kroki.
    .find = Coś zauważasz.
    .seen = { heist-exposure-seen.spoken }
    .hurt = Obrywasz!
    .watched = Następne pole jest obserwowane. Poczekaj lub idź inną drogą.
    .circling = Strażnik stoi na drodze. Poczekaj lub idź inną drogą.
    .noisy = Dalej da się iść tylko po gruzie. Wejdź na niego, jeśli ryzykujesz.
    .hunted = Ścigają cię. Najpierw uciekaj i się ukryj.
heist-log =
    .opening = Chochliki zamknęły górnika w klatce. Uwolnij go po cichu.
    .swapped = Zamieniacie się miejscami.
    .ate = Placek przywraca ci serce.
    .key-taken = Masz klucz!
    .key-dropped = Klucz upada.
    .miner-freed = Górnik jest wolny. Teraz uciekaj!
    .doused = Płomień gaśnie.
    .relit = Koksownik znów płonie.
    .detonated = Bomba wybucha!
    .cloak-ended = Peleryna przestaje działać.
    .woke = { $guard } się budzi.
    .suspicious = { $guard } idzie sprawdzić.
    .sniffed = { $guard } łapie twój trop.
    .spotted = { $guard } cię zauważa!
    .lost-track = { $guard } gubi twój trop.
    .calmed = { $guard } daje za wygraną.
    .knocked-out = { $guard } pada.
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
    .lost = Łapią cię.

heist-won = Udany skok!
    .reason = Górnik jest wolny.
    .unseen = Nikt się nie dowiedział o twojej wizycie.
heist-lost = Wpadka!
    .ending = Chochliki miały zapasową klatkę.
    .hurt = { $source } odbiera ci ostatnie serce na poziomie { $depth }.
    .hurt-escaping = { $source } odbiera ci ostatnie serce podczas ucieczki.
    .late = Czas minął na poziomie { $depth }.
    .late-escaping = Czas minął podczas ucieczki.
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
    .lost = wpadka
