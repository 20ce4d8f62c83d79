### Deepfuse en français. Written by a model, and not checked by a native speaker.

language-name = Français
language-setting = Langue (Language)
    .system = Système
    .help = La langue des menus, des leçons et des messages.
language-unknown = La langue { $typed } n’existe pas. Choix possibles : { $choices }.
language-not-loaded = Impossible de charger la langue { $name } : { $cause }

## Words that many screens use

button-back = Retour
button-cancel = Annuler
button-done = Terminé
button-resume = Reprendre
button-settings = Options
button-records = Records
button-journal = Journal
button-workshop = Atelier
button-replay = Replay
button-copy-link = Copier le lien
button-import = Importer
button-export-all = Tout exporter
button-save = Sauvegarder
button-lobby = Salon

difficulty = Difficulté
    .easy = Facile
    .normal = Normal
    .hard = Difficile
    .custom = Sur mesure
rules = Règles
rules-classic = Classique
labelled-value = { $label } : { $value }
tabs =
    .section = Section
    .filter = Filtre
    .mode = Mode
    .controller = Contrôleur
journal-unmet = Inconnu
    .text = Il te reste à le découvrir.

hint-pause = Pause
hint-bomb = Bombe
hint-click = Clic
hint-tap = Toucher

hint-zoom-in = Zoomer
hint-zoom-out = Dézoomer

button-watch = Regarder

button-play = Jouer
button-try-again = Réessayer
switch-on = Oui
switch-off = Non
pad-number = Manette { $number }
figure-score = Score
figure-time = Temps

## Title, settings and controls

button-saves = Sauvegardes
button-replays = Replays
button-bench = Mesures
button-quit = Quitter
button-back-to-the-title = Retour à l’accueil
button-display = Affichage
button-controls = Commandes
button-lessons = Leçons
button-set-up = Configurer
button-reset = Réinitialiser

quit-unsaved = Quitter sans sauvegarder ?
farewell = Merci d’avoir joué
    .text = Les lampes sont éteintes. Tu peux fermer cette page.
loading-mode = Chargement : { $mode }...
    .failed = Échec du chargement : { $mode }
loading-modes = Chargement des modes...
    .failed = Impossible de charger les modes
notice-unplugged = Une manette a été débranchée. La prochaine branchée la remplacera.
notice-file-in-room = Quitte d’abord le salon pour ouvrir un fichier.
notice-file-in-game = Pause. Dépose à nouveau le fichier pour l’ouvrir.
notice-link-copied = Lien copié
notice-clipboard-blocked = Le presse-papiers est bloqué. Fais un clic droit sur le bouton pour copier son lien.

setting-music = Musique
    .help = Le volume des musiques.
setting-effects = Effets
    .help = Le volume de tout le reste.
setting-speed = Vitesse du jeu
    .help = Ralentit les jeux en temps réel. Une partie ralentie ne compte pas pour les records.
setting-rumbles = Vibrations
    .help = Les explosions et les coups font vibrer la manette ou le téléphone.
setting-isFullScreen = Plein écran
    .help = Masque le navigateur autour du jeu.
setting-display =
    .help = Zoom, qualité, secousses, couleurs, animations et flashs.
setting-controls =
    .help = Choisis les touches et les boutons de chaque joueur.
setting-lessons =
    .help = Refais les leçons, à la prochaine partie qui en propose.
    .reset = Les leçons reprendront du début, à la prochaine partie qui en propose.
setting-zoom = Zoom
    .help = La taille des pixels. Un plateau à voir en entier ne dépasse jamais la fenêtre.
    .small = Petit
    .usual = Normal
    .large = Grand
setting-quality = Qualité
    .help = « Auto » baisse la qualité sur un appareil lent. « Moyenne » déplace l’image par pixels entiers, et « Basse » retire aussi les halos.
    .auto = Auto
    .low = Basse
    .medium = Moyenne
    .high = Haute
setting-shakes = Secousses
    .help = Les explosions et les coups secouent l’image, sauf si les animations sont réduites.
setting-isColourSafe = Couleurs
    .help = « Adaptées » donne aux joueurs, aux chiffres et à la carte des couleurs que les daltoniens distinguent.
    .usual = Normales
    .safe = Adaptées
setting-motion = Animations
    .help = « Moins » fige les menus et le décor, et supprime les secousses et les débris.
setting-flashes = Flashs
    .help = « Moins » supprime les clignotements, les halos et le flash rouge des blessures.
setting-calm =
    .system = Système
    .reduced = Moins
    .full = Tout

control-name =
    .up = Haut
    .down = Bas
    .left = Gauche
    .right = Droite
    .action = Valider
    .pause = Pause
    .monitor = Statistiques
    .back = Retour
control-of-mode = { $control } ({ $mode })
control-use = { $mode } : { $control }.
    .menus = Menus : Valider.
controls-keys =
    .left = Touches de gauche
    .right = Touches de droite
controls-help = Choisis une action pour la changer. Les flèches, Entrée et Échap pilotent toujours les menus. Pour ajouter une manette, appuie sur un de ses boutons.
    .mode = Montre le rôle des commandes dans chaque mode. Les modes partagent leurs touches et leurs boutons.
    .set-up = Demande un à un les boutons principaux.
    .reset-pad = Rétablit les boutons par défaut de cette manette.
    .reset-keys = Rétablit les touches par défaut des deux moitiés du clavier.
    .bound = { $keys }. { $uses }
    .unbound = Aucune touche. { $uses }
controls-reset = Réinitialiser les commandes ?
    .pad = Les boutons choisis pour cette manette seront oubliés.
    .keys = Les touches choisies seront oubliées.
rebind = Appuie sur la touche voulue pour
    .step = Étape { $step } sur { $steps }. Appuie sur le bouton voulu pour
    .set-up = Configurer : { $pad }
    .stop = Pour arrêter, appuie sur Échap ou attends { $seconds } secondes.
rebind-clash = Conflit : { $key } sert déjà à « { $control } ». { $advice }
    .elsewhere = Conflit : { $key } sert déjà à « { $control } » ({ $controller }). { $advice }
    .another = Appuie sur autre chose.
    .swap = Appuie encore pour les échanger, ou choisis autre chose.
    .needed = Les menus en ont besoin : choisis autre chose.

key-name =
    .Escape = Échap
    .Enter = Entrée
    .Space = Espace
    .Tab = Tab
    .Period = Point
    .Comma = Virgule
    .Slash = Slash
    .Backspace = Effacer
    .Delete = Suppr
    .ShiftLeft = Maj G
    .ShiftRight = Maj D
    .ControlLeft = Ctrl G
    .ControlRight = Ctrl D
    .CapsLock = Verr. Maj
    .NumLock = Verr. Num
    .ScrollLock = Arrêt défil.
    .PrintScreen = Impr. écran
    .Insert = Inser
    .Home = Début
    .End = Fin
    .PageUp = Page ↑
    .PageDown = Page ↓
    .ContextMenu = Menu
    .select = Select
    .start = Start
key-numpad = Pavé { $key }
key-axis = Axe { $axis }
key-stick = Stick
    .pushed = Stick { $arrow }
key-d-pad = Croix

## Start pages, pause, results and records

button-start = Jouer
button-tutorial = Tutoriel
button-daily = Défi du jour
button-online = En ligne
button-all-on = Tout activer
button-all-off = Tout désactiver
button-people-against-bots = Humains contre bots
button-restart = Recommencer
    .question = Recommencer ?
button-quit-to-title = Retour à l’accueil
button-take-back-last-game = Récupérer la partie
button-undo = Annuler le coup
    .question = Annuler le coup ?
button-results = Résultats
button-new-board = Nouvelle grille
    .question = Nouvelle grille ?
button-same-board = Même grille
button-play-again = Rejouer
button-same-seed = Même graine
button-other-games = Autres parties
button-see-the-board = Voir la grille
button-title = Accueil

button-let-a-bot-play = Laisser jouer un bot
button-export-the-board = Exporter la grille
    .question = Exporter la grille ?
start-watch = { $seats ->
    [1] Voir le bot
   *[other] Voir les bots
}
start-join = Pour jouer, appuie sur un bouton de manette ou sur la place d’un bot.
start-bots = Bots
start-seed = Graine
    .random = Au hasard
    .prompt = Saisis-en une
start-earned = { $option } ({ $count } sur { $all })
    .how = Les exploits débloquent les autres. Le journal en donne la liste.
daily-again = Rejouer le défi ?
    .text = Tu as déjà tenté le défi du jour : cette partie ne comptera pas pour les records.
seat-holder =
    .bot = Bot
    .you = Toi
    .touch = Tactile
    .arrows = Flèches
    .left = Gauche
    .right = Droite
seat-question = Qui joue { $seat } ?
    .full = Chaque contrôleur a sa place. Choisis celui qui vient ici.
    .own = C’est ta place. Pour qu’un ami te rejoigne, appuie sur la place d’un bot.
    .swap = Un contrôleur qui a déjà une place l’échange avec celle-ci.
    .keep = Garder la place
teams = Équipes
    .count = Équipes : { $count }
    .off = Équipes : non
    .alone = Sans équipes, c’est chacun pour soi.
    .move = Appuie sur une place pour la passer dans l’équipe suivante.
    .guest = L’hôte choisit les équipes. Pour changer de camp, prends la place d’un bot dans le salon.
    .empty = Une équipe resterait vide. Mets-y d’abord quelqu’un d’autre.
    .none = Ces règles n’ont pas d’équipes.
    .too-few = Il faut au moins trois joueurs pour faire des équipes.

playing-bots = { $seats ->
    [1] Le bot joue
   *[other] Les bots jouent
}
playing-skip-lessons = Passer les leçons
playing-tap-ware = Touche un article pour lire sa description, puis encore pour l’acheter.
pause-title = Pause
pause-export = Exporter en .{ $ending }
pause-setup = { $mode } - { $rules } - { $difficulty } - graine { $seed }
    .file = { $mode } - depuis un fichier
    .changed = { $mode } - règles modifiées - graine { $seed }
restart-warning = Tu abandonnes cette partie. Elle passe de tes sauvegardes à tes replays.
restart-take-back = Mets en pause pour récupérer la partie précédente.
    .key = Appuie sur { $key }, ou mets en pause, pour récupérer la partie précédente.

unranked =
    .inspected = Pas de record dans une partie inspectée.
    .sandbox = Un système a été coupé dans cette copie. Seule la vraie partie est sauvegardée.
    .assisted = Pas de record avec de l’aide.
    .repeated = Pas de record sur une grille déjà jouée.
    .slowed = Pas de record dans une partie ralentie.
    .slot = Pas de record depuis un emplacement ou un fichier.
    .otherRules = Ce fantôme a joué avec d’autres règles : la course ne donne aucun record et ne débloque rien.
    .takenOver = Une partie reprise en main ne donne aucun record et ne débloque rien.
    .workshop = Pas de record dans une partie de l’atelier.
    .online = Pas de record dans ce match en ligne.
    .bot = Pas de record pour les parties du bot.
    .company = Pas de record à plusieurs.
    .custom = Pas de record dans une partie sur mesure.
    .counted = Cette partie a déjà compté pour les records.
    .exposed = Pas de record : cette grille a été vue dans une autre partie ou un replay.
    .other-day = Pas de record dans le défi d’un autre jour.
    .warning = Tu pourras continuer, mais cette partie ne comptera plus pour les records.
results-time =
    .new = Nouveau meilleur temps !
    .daily = Meilleurs temps du jour
    .own = Tes meilleurs temps
results-score =
    .new = Nouveau meilleur score !
    .daily = Meilleurs scores du jour
    .own = Tes meilleurs scores
results-best-score = Nouveau meilleur score : { $score }
records-mode = Mode
records-fastest = Temps
records-date = Date
records-new = Nouveau !
records-tally = Victoires : { $won } sur { $played }.
    .daily = { records-tally } Record du défi du jour : { $best }
party-name = Équipe de { $size }
    .with-bots = Équipe de { $size }, avec bots
    .alone = En solo
results-party = Meilleurs scores ({ $party })
    .new = Nouveau record ! ({ $party })
records-party-terms = Une partie compte si l’équipe joue sur un seul écran, sans aide.
missing-pad = { $seat } n’a pas de manette. Appuie sur un bouton, ou cède la place :
records-terms = Une partie compte si tu joues en solo, sans aide, avec les options par défaut.
journal-known = { $known } sur { $all }
journal-help = Choisis une entrée pour la lire.

## Saves and replays

button-continue = Continuer
    .mode = Continuer : { $mode }
button-newer = ← Récents
button-older = Anciens →
button-select-all = Tout cocher
    .none = Tout décocher
button-make-room = Faire de la place
button-replay-file = Fichier du replay
button-screenshot = Capture d’écran
button-video-clip = Clip vidéo

button-delete = Supprimer
button-pick-myself = Choisir
button-take-it-back = La récupérer
button-replace = Remplacer
button-keep-both = Garder les deux
button-replace-mine = Remplacer les miennes
button-save-to-a-slot = Sauvegarder à part
    .question = Sauvegarder à part ?
button-race = Défier
button-race-your-best = Défier ton record
ghost-missing = Le replay du fantôme n’est plus là : tu continues sans lui.
button-take-over = Prendre la main
    .question = Prendre la main ?
button-watch-the-replay = Voir le replay
    .question = Voir le replay ?

list-empty =
    .save = Rien pour l’instant. Une partie se sauvegarde toute seule.
    .replay = Rien pour l’instant. Chaque partie terminée est gardée ici.
    .filtered = Rien de ce genre.
list-all = Tout
list-starred = Favoris
list-star = Favori : { $entry }
list-select = Cocher : { $entry }
list-page = Page
    .number = Page { $page } sur { $pages }
list-export = Exporter ({ $count })
list-delete = Supprimer ({ $count })
list-unsaved = Ta progression récente n’est pas sauvegardée : { $cause }
list-may-be-cleared = Ce navigateur peut effacer tes parties (Safari le fait après une semaine d’absence). « Tout exporter » en garde une copie.
list-slots-unranked = Une partie chargée depuis un emplacement ne compte pas pour les records.
list-more = et { $count } de plus, jusqu’à
entry-game = { $mode }, { $rules }, { $difficulty }
    .daily = { entry-game }, défi du jour
entry-result =
    .playing = En cours
    .abandoned = Abandon
    .won = Victoire
    .lost = Défaite
    .draw = Égalité
    .finished = Terminée
    .online = En ligne
entry-points = { $count ->
    [one] { $count } pt
   *[other] { $count } pts
}
entry-name = « { $name } »
entry-online = Un match en ligne
entry-unreadable = Endommagé, ou d’un Deepfuse plus récent
entry-gone = Ce n’est plus enregistré. La partie a peut-être continué dans un autre onglet.
entry-stored =
    .save = La sauvegarde
    .replay = Le replay
entry-failed = L’opération a échoué : { $cause }
slot-name = Nom
    .usual = Emplacement { $number }
    .imported = Import
slot-help = La partie se sauvegarde toute seule. Un emplacement garde cet instant pour de bon.
    .unranked = { list-slots-unranked }
slot-saved = Sauvegardé sous « { $name } »
slot-nobody = Seule une partie jouée par quelqu’un peut être sauvegardée.
slot-replace = Remplacer l’emplacement ?
abandoned = Cette partie a été abandonnée
    .race = Une fois regardée, elle ne comptera plus pour les records.
delete =
    .save = { $count ->
        [one] Supprimer { $count } sauvegarde ?
       *[other] Supprimer { $count } sauvegardes ?
    }
    .replay = { $count ->
        [one] Supprimer { $count } replay ?
       *[other] Supprimer { $count } replays ?
    }
    .warning = C’est définitif.
    .starred = { delete.warning } Favoris concernés : { $starred }.
    .records = { delete.warning } Records concernés : { $records }.
    .both = { delete.warning } Favoris concernés : { $starred }. Records : { $records }.
    .keep = Garder

storage-trouble = Ta progression récente n’a pas pu être sauvegardée : { $cause }
    .risk = { storage-trouble } Elle risque d’être perdue à la fermeture de Deepfuse.
    .title = Non sauvegardé
    .later = Plus tard
    .over = Tout est sauvegardé à présent.
storage-no-room = Le stockage est plein
    .offer = { $count ->
        [one] Supprimer le plus ancien replay ? Les records et les favoris restent.
       *[other] Supprimer les { $count } plus anciens replays ? Les records et les favoris restent.
    }
    .advice = Supprime des sauvegardes ou des replays pour faire de la place.
game-unsaved = Ta partie n’a pas pu être sauvegardée : { $cause }
    .full = { game-unsaved } Mets en pause pour faire de la place.
    .blocked = { game-unsaved } Tu peux continuer, et l’exporter depuis les menus.
    .too-large = elle dépasse la limite de 12 Mo.
    .newer = un Deepfuse plus récent a enregistré une partie sous son nom.
document-name = { $name ->
    [settings] Options
    [records] Records
    [save] Sauvegarde
    [replay] Replay
   *[progress] Progression
}
document-stored = { document-name }
document =
    .damaged = { document-stored } : les données sont endommagées ({ $detail }). Elles sont conservées, mais pas utilisées.
    .previous = { document-stored } : les données sont endommagées ({ $detail }). Elles sont conservées, et la copie précédente est utilisée.
    .newer = { document-stored } : les données viennent d’un Deepfuse plus récent ({ $detail }). Elles sont conservées, mais pas utilisées.
    .not-replaced = { document-stored } : rien n’est enregistré, car les données viennent d’un Deepfuse plus récent.
    .unread = Lecture impossible ({ document-name }) : { $cause }
    .unsaved = Enregistrement impossible ({ document-name }) : { $cause }

export-done = { $count ->
    [one] { $count } partie exportée, avec tes records et tes options.
   *[other] { $count } parties exportées, avec tes records et tes options.
}
    .parts = Il a fallu { $count } fichiers : garde-les tous, et importe chacun.
    .unread = Parties illisibles, laissées de côté : { $count }.
import-added =
    .save = Ajouté à tes sauvegardes.
    .replay = Ajouté à tes replays.
import-progress = Importation : { $count } sur { $all }...
import-done = { $count ->
    [one] Records et { $count } partie importés.
   *[other] Records et { $count } parties importés.
}
    .known = Tu en avais déjà { $count }.
    .failed = Parties non importées ({ $count }) : { $cause }
import-partial = Tout n’a pas été importé
    .advice = Garde le fichier, et réimporte-le quand il y aura de la place.
    .close = OK
backup-settings = Utiliser les options de la copie ?
    .changes = Elles remplaceraient : { $names }.
    .keep = Garder les miennes
backup-setting =
    .music = volume de la musique
    .effects = volume des effets
    .shakes = secousses
    .difficulty = difficulté
    .difficulties = choix de difficulté
    .speed = vitesse du jeu
    .rumbles = vibrations
    .zoom = zoom
    .quality = qualité
    .isColourSafe = couleurs
    .motion = animations
    .language = langue
    .flashes = flashs
    .name = nom en ligne
    .server = serveur
    .bindings = touches

replay-position = { $at } sur { $length }
replay-control =
    .timeline = Chronologie
    .last-event = ← Moment
    .next-event = Moment →
    .step-back = ← Pas
    .step = Pas →
    .reverse = À rebours
    .play = Lecture
    .slower = Ralentir
    .faster = Accélérer
    .export = Exporter
replay-follow = Vue : J{ $number }
    .all = Vue : tous
replay-diverges = À partir du pas { $tick }, ce replay ne se déroule pas ici comme à son enregistrement.
replay-older = Ce replay suit d’anciennes règles. Il est corrigé en cours de route, et peut donc sauter.
replay-over = Ici, la partie est finie. Recule un peu, puis prends la main.
clip-help = Le clip part d’ici et dure une minute au plus. Un appui l’arrête.

moment =
    .floor = Étage { $depth }
    .lair = Antre de l’étage { $depth }
    .chain = Chaîne de { $count }
    .won = Victoire
    .lost = Défaite
    .round = Manche { $round }
    .knockout = Joueur { $player } à terre
    .first-dig = Première case
    .mine = Mine touchée
    .undo = Coup annulé
    .cleared = Terrain déminé
    .seen = Repérage : { $guard }
    .hurt = Blessure : { $source }
    .alarm = Alarme
    .treasure = Trésor
    .key = Clé prise
    .rescue = Mineur libéré
    .escaped = Évasion réussie
    .caught = Capture

## The inspector


## Online play

button-leave = Quitter
button-join = Rejoindre
button-quick-match = Match rapide

button-create-room = Créer un salon
button-add-player = Ajouter un joueur
button-drop-player = Retirer un joueur
button-take-a-seat = Prendre place
button-rejoin = Revenir
button-play-on-here = Continuer ici
button-qr-code = Code QR
button-rematch = Revanche

online-guest = Invité { $number }

online-server =
    .seat-taken = Cette place n’est pas libre.
    .host-frees = Seul l’hôte peut libérer la place de quelqu’un d’autre.
    .unseated = L’hôte a libéré ta place.
    .no-mode = Ce serveur n’héberge pas ce mode.
    .other-version = Le serveur a une autre version du jeu ({ $theirs }, et tu as { $ours }). Recharge cette page ou mets le serveur à jour.
    .host-changes = Seul l’hôte peut changer cela.
    .other-tab = Tu as rejoint ce salon depuis un autre onglet.
    .no-room = Le salon { $code } n’existe pas. Il a peut-être fermé.
    .room-full = Le salon est complet : il a { $most } places.
    .room-closed = Le salon a fermé.
    .room-idle = Le salon a fermé, car personne ne jouait.
    .room-fault = Le salon a dû fermer à cause d’une erreur. Désolé !
    .match-too-long = Le match a duré trop longtemps et a été annulé.
    .shutting-down = Le serveur va s’arrêter.
    .draining = Le serveur va s’arrêter. Il reste { $seconds } s pour finir ce match.
    .full = Le serveur est complet. Réessaie plus tard.
    .no-vacancy = Le serveur n’a plus de salon libre. Réessaie plus tard.
    .overloaded = Le serveur est trop chargé pour un autre salon. Réessaie bientôt.
    .match-queued = Le serveur est chargé. Le match commence dès que possible.
    .going-on = Quelqu’un attend. La partie reprend dans { $seconds } s.
    .directory-down = Le serveur n’a pas accès à sa liste de salons. Réessaie dans un instant.
    .busy = Le serveur ne trouve pas le salon pour l’instant. Réessaie.
    .too-many-tries = Trop de tentatives. Patiente un instant.
    .too-many-players = Trop de joueurs sont connectés depuis ton adresse.
    .wrong-origin = Ce serveur refuse les joueurs de ce site. Il lui faut : --origin { $origin }
    .too-large = Une requête ne peut pas dépasser { $bytes } octets.
    .bad-request = Le serveur a refusé un message : { $cause }
online-reason-unknown = Le serveur a donné une raison que ce jeu ne connaît pas.

online-trouble =
    .no-network = Pour jouer en ligne, ouvre le jeu dans un navigateur.
    .no-own-server = Cette copie du jeu n’a pas de serveur. Lance « deepfuse serve » quelque part, puis saisis son adresse dans Serveur.
    .no-answer = Aucun serveur Deepfuse ne répond à l’adresse { $address }.
    .bad-address = { $address } n’est pas l’adresse d’un serveur.
    .needs-https = Cette page est en https : le navigateur ne la laisse joindre qu’un serveur https.
    .unknown-mode = Ce salon joue à un mode que cette copie du jeu n’a pas en ligne.
    .no-socket = Le serveur a répondu, mais la connexion WebSocket a échoué.
    .lost = La connexion au serveur a été perdue.
    .flooded = Le serveur a coupé la connexion : il a reçu trop de données.
    .bad-message = Le serveur a envoyé des données invalides : { $cause }
    .bad-code = Un code de salon compte de 1 à { $most } lettres, chiffres ou tirets, pas { $typed }.

online-join-title = { $mode } en ligne
online-join-help = Crée un salon et envoie son lien, ou affronte les joueurs présents.
online-connecting = Connexion...
online-reconnecting = Connexion perdue. Reconnexion...
online-field-player = Nom
    .placeholder = Ton nom
online-field-partner = Nom de { $seat }
online-field-code = Code
    .placeholder = Code d’un ami
online-field-server = Serveur
    .placeholder = Celui du site

online-room = Salon { $code }
    .quick = Match rapide { $code }
    .closed = Salon fermé
online-bots = Bots
online-settings =
    .easy = Règles : { $rules }. Bots faciles
    .normal = Règles : { $rules }. Bots normaux
    .hard = Règles : { $rules }. Bots difficiles
    .cooperative = Règles : { $rules }. Difficulté : { $difficulty }
online-ready = C’est parti
    .undo = Pas encore
    .alone = Défier les bots
online-mark =
    .you = Toi
    .ready = OK
    .away = Pas là
online-seat =
    .bot = Bot
    .yours = C’est ta place. Pour en changer, appuie sur celle d’un bot.
    .taken = Cette place est prise.
online-free-seat = Libérer cette place ?
    .effect = { $name } ne fera que regarder.
    .answer = Libérer la place
online-advice =
    .countdown = Début dans { $seconds } s. Des bots prendront les places libres.
    .watching = Tu regardes. Appuie sur la place d’un bot pour jouer.
    .no-seat = Toutes les places sont prises : tu vas regarder.
    .new-room = Le salon { $code } n’existait pas : celui-ci est tout neuf. Vérifie le code, ou invite tes amis.
    .all-seated = On commence quand tout le monde est prêt.
    .away = { $count ->
        [1] { $names } n’est pas là. Si tu lances la partie, un bot prend le relais.
       *[other] { $names } ne sont pas là. Si tu lances la partie, des bots prennent le relais.
    }
    .invite = Envoie le lien ou le code à tes amis.
    .get-ready = On commence quand tout le monde est prêt. Tu peux prendre la place d’un bot.
    .waiting = On attend { $names }.
    .starting = On attend le départ.
online-host = Hôte
    .you = Tu es l’hôte.
    .other = Hôte : { $name }
online-news =
    .left = { $names } { $count ->
        [1] a quitté la partie.
       *[other] ont quitté la partie.
    }
    .left-match = { $names } { $count ->
        [1] a quitté la partie. Un bot prend le relais.
       *[other] ont quitté la partie. Des bots prennent le relais.
    }
    .replaced = { $names } { $count ->
        [1] n’est pas là. Un bot prend le relais.
       *[other] ne sont pas là. Des bots prennent le relais.
    }
    .back = { $names } { $count ->
        [1] est de retour.
       *[other] sont de retour.
    }
    .host = { $left } { $name } devient l’hôte.
    .you-host = { $left } Tu deviens l’hôte.
online-qr-code = Code QR de { $url }
    .help = Vise ce code avec un téléphone pour rejoindre le salon.
    .local = Un téléphone ne peut pas ouvrir cette adresse. Lance « deepfuse serve --host », puis ouvre l’adresse affichée.
online-saved = La partie est sauvegardée. Tu peux la continuer ici, avec des bots aux autres places.
online-played-by = Partie jouée par { $names }
online-take-over = Tu quitteras le salon { $code } pour continuer en solo.
online-watchers = Spectateurs : { $names }
    .many = Spectateurs : { $names } et { $count } de plus

online-watching = Tu regardes
online-menu = Menu
online-no-pause = Un match en ligne ne se met pas en pause.
online-missed = Le match s’est terminé en ton absence.
online-replay-name = Le replay
online-next-match = Prochain match dans { $seconds } s
online-rematch-count = { $count } pour une revanche

## Packs

packs = Packs
packs-intro = Un pack change le jeu : monstres, niveaux, images, sons et textes. Ouvres-en un, ou dépose son zip sur l’accueil.
packs-open = Ouvrir un pack
packs-leave = Quitter le pack
packs-built = Pack de ce site
packs-close = Fermer
packs-play = Jouer
packs-remove = Retirer
    .text = Si tu le retires, ses sauvegardes et ses records restent pour la prochaine fois.
packs-credit = Pack : { $title }
    .by = Pack : { $title }, par { $author }
packs-author = Par { $author }
packs-from = Il est téléchargé depuis { $host }.
packs-room = Ce salon joue avec le pack { $title }.
packs-loading = Chargement du pack...
packs-refused = Impossible de jouer à ce pack.
packs-fetch = Télécharger
    .title = Télécharger un pack ?
    .text = Le pack de ce lien est sur un autre site, { $host }, qui verra ton adresse IP.
    .data = Un pack n’exécute aucun script, et a ses propres sauvegardes.
packs-download =
    .refused = le serveur a répondu { $status }
    .lost = le fichier n’est pas arrivé. Le site est peut-être en panne, ou refuse les demandes des autres sites (CORS).
packs-bad-address = { $typed } n’est pas une adresse http ou https.
packs-not-here = Ce navigateur n’a pas le pack { $name }. Dépose son zip sur l’accueil, puis rouvre le lien.
packs-no-storage = Le stockage de ce navigateur est plein ou bloqué.
packs-shaders = Activer les shaders
    .title = Shaders désactivés
    .text = Les shaders de ce pack ont bloqué la page la dernière fois.
packs-workshop =
    .title = Ouvrir l’atelier ?
    .text = L’atelier garde tes propres modifications, à part de tout pack. Pour modifier ce pack, importes-y son zip.

## The page and the terminal

page-description = Déterre des gemmes, pose des bombes et fuis les monstres.
page-banner =
    .close = Fermer ce message
    .close-key = Fermer (Échap)
    .more = ...et { $count } de plus
page-loading = Chargement...
    .failed = Impossible de charger Deepfuse.
    .retry = Appuie sur une touche ou touche l’écran pour réessayer.
    .lost = { $name } est inaccessible, absent ou endommagé. Si le jeu vient d’être mis à jour, recharge la page.
    .refused = { $name } n’est pas arrivé : le serveur a répondu { $status }.
    .not-started = Le script { $part } n’a pas démarré. Recharge la page pour réessayer. ({ $cause })
    .no-files = { $name } est endommagé : il ne liste aucun fichier.
    .no-workshop = Impossible de charger l’atelier. Appuie sur { $key } pour réessayer.
page-fault = Deepfuse a rencontré une erreur : { $cause }
    Recharge la page pour continuer.
page-no-webgl = Deepfuse a besoin de WebGL2, que ce navigateur ne propose pas.
    Active l’accélération matérielle dans ses paramètres, ou essaie une version récente de Chrome, Edge, Firefox ou Safari.
page-graphics-reset = L’affichage a été réinitialisé, et le jeu est en pause jusqu’à son retour.
    S’il ne revient pas, recharge la page.
page-shaders =
    .off = Couper les shaders
    .workshop = Atelier (F4)
page-no-full-screen = Le navigateur a refusé le plein écran. Il attend peut-être une touche, un clic ou un toucher.
page-no-screenshot = Ce navigateur cache l’image au jeu. Autorise ce site à lire les données du canevas, ou fais la capture avec le navigateur.
page-no-video = Ce navigateur ne peut pas enregistrer de vidéo.
page-file-unread = Impossible de lire { $name } : { $cause }
page-storage =
    .full = le stockage de ce navigateur est plein.
    .newer = un Deepfuse plus récent a utilisé ce stockage.
    .blocked = le stockage de ce navigateur est bloqué.
page-key-not-set = non attribué
clip-recording = Clip en cours. Un appui l’arrête.
    .time = { $elapsed } sur { $longest }

terminal-copied = Envoyé au presse-papiers : { $command }
terminal-no-bench = Dans un terminal, les mesures se lancent avec « deepfuse bench ».
terminal-no-workshop = L’atelier a besoin d’un navigateur : lance « deepfuse serve ».
terminal-written = Écrit dans { $path }
    .failed = Impossible d’écrire { $path } : { $cause }
terminal-on-exit =
    .wrote = Fichier écrit : { $path }
    .not-saved = Ta partie n’a pas pu être sauvegardée : { $cause }
    .fault = le jeu a rencontré une erreur : { $cause }
terminal-import =
    .help = Saisis le chemin d’un fichier, ou dépose le fichier ici.
    .file = Fichier
    .open = Ouvrir
terminal-more = suite
terminal-star = fav.
terminal-disk =
    .no-file = ce fichier n’existe pas
    .no-folder = ce dossier n’existe pas
    .not-a-file = ce n’est pas un fichier
    .folder = c’est un dossier
    .bad-path = une partie du chemin n’est pas un dossier
    .link-loop = ses liens tournent en rond
    .long-name = le nom est trop long
    .in-the-way = un fichier occupe déjà cette place
    .denied = l’accès est refusé
    .read-only = le disque est en lecture seule
    .full = le disque est plein
    .too-large = { $name } dépasse la limite de 16 Mo

## Files and links that cannot be opened

error-at = { $place } : { $cause }
error-unknown-choice = { $what ->
    [setting] le réglage { $typed } est inconnu
    [pick-up] le bonus { $typed } est inconnu
   *[other] { $typed } ne convient pas pour « { $what } »
  } ; choisis parmi { $choices }
setup-bad-link = Lien incorrect : { $cause }
setup-no-mode = aucun mode n’est indiqué ; choisis parmi { $choices }
setup-no-option = les règles { $rules } de { $mode } n’ont pas de réglage « { $name } »
setup-bad-number = « { $name } » doit être un nombre entier de { $least } à { $most }, et non { $typed }
setup-long-seed = la graine a { $count } caractères ; le maximum est de { $most }
setup-unknown-teams = équipes { $typed } inconnues ; choisis parmi off, 2, 3, 4, ou donne à chaque place une lettre de A à D, comme AABB
setup-one-team = { $typed } doit désigner au moins deux équipes
setup-many-mines = trop de mines : une grille de { $width }×{ $height } en contient { $most } au plus
    .no-guess = trop de mines : une grille sans hasard de { $width }×{ $height } en contient { $most } au plus, pour que le premier clic dégage une zone
setup-odd-mines = une grille sans hasard large de 2 cases exige un nombre pair de mines, car aucun chiffre ne distingue deux cases qui se font face
setup-no-deal = aucune grille sans hasard à { $mines } mines n’a été trouvée ; essaie avec moins
setup-no-cave = Aucune caverne de { $width }×{ $height } ne peut contenir ce que ces règles demandent
    .floor = Aucune caverne de l’étage { $depth } ne peut contenir ce que ces règles demandent

file-line = { $name }, ligne { $line }
file-part = octet { $byte } ({ $part })
file-start = octet 0
file-empty = le fichier est vide
file-cut-short = le fichier est tronqué
file-not-text = un octet n’est pas du texte ; enregistre le fichier en UTF-8
file-handled-as-text = le fichier a été traité comme du texte, ce qui l’a endommagé ; recopie-le tel quel
file-bad-checksum = la somme de contrôle est fausse, le fichier est donc endommagé
file-damaged = le fichier est endommagé ({ $detail })
file-overfull = le fichier est trop volumineux ({ $detail })
file-too-large =
    .mb = le fichier dépasse la limite de { $most } Mo
    .kb = le fichier dépasse la limite de { $most } ko
file-newer =
    .save = cette sauvegarde est en version { $version }, et ce Deepfuse lit jusqu’à la { $most } ; mets-le à jour
    .replay = ce replay est en version { $version }, et ce Deepfuse lit jusqu’à la { $most } ; mets-le à jour
    .level = ce niveau est en version { $version }, et ce Deepfuse lit la version { $most }
    .mode = ce Deepfuse n’a pas de mode { $mode } ; mets-le à jour
    .revision = le fichier vient de la révision { $revision } de { $mode }, et ce Deepfuse a la { $most } ; mets-le à jour
file-other-kind =
    .save = c’est un replay, pas une sauvegarde
    .replay = c’est une sauvegarde, pas un replay
file-foreign = ce n’est ni une sauvegarde, ni un replay, ni une copie de secours, ni un niveau, ni une grille. Le jeu ouvre ses propres fichiers .dfsave, .dfreplay, .json et .txt, et les grilles de démineur (.mbf, ou des lignes de * et de .).
    .save = ce n’est pas une sauvegarde de Deepfuse
    .replay = ce n’est pas un replay de Deepfuse
    .backup = ce n’est pas une copie de secours de Deepfuse d’au plus { $most } documents
    .no-reader = aucun mode ne lit ce genre de fichier
file-hint = { $refusal } { $hint }
    .sheet = C’est le JSON d’une planche de sprites, qui s’ouvre dans l’atelier ou avec « deepfuse sprites ».
    .png = C’est une image, que l’atelier accepte comme planche de sprites.
    .pack = C’est un zip. Si c’est un pack, il s’ouvre dans la page du jeu, dans l’atelier ou avec « deepfuse play --pack ».
    .map = C’est une carte, qui s’ouvre avec « deepfuse path » ou « deepfuse fov ».
    .aseprite = Dans Aseprite, choisis File, Export Sprite Sheet, avec les données JSON et les tags.
    .shader = Un shader s’ouvre dans l’atelier.
file-in-backup =
    .missing = ce document est absent
    .damaged = les données sont endommagées ({ $detail })
    .newer = les données viennent d’un Deepfuse plus récent ({ $detail })
    .unknown = le fichier contient un élément inconnu, { $name }

level-kept = le niveau
    .at = le niveau, en { $x },{ $y }
level-unsupported = { $mode } n’a pas de fichiers de niveau
level-setting-twice = « { $name } » est indiqué deux fois
level-bad-quotes = la valeur entre guillemets n’est pas une chaîne JSON complète
level-no-map = il n’y a pas de carte après les réglages
level-too-large = la carte fait { $width }×{ $height } ; le maximum est de { $most }×{ $most }
level-ragged = cette ligne a { $cells } { $cells ->
    [one] case
   *[other] cases
  }, mais la première en a { $width }
level-unknown-symbol = symbole { $symbol } inconnu ; choisis parmi { $choices }
level-open-edge = le bord de la carte doit être en roche mère ({ $symbol })
level-descent =
    .second-risky-hatch = il y a une deuxième trappe risquée (<)
    .second-miner = il y a un deuxième mineur
    .no-miner = il n’y a pas de mineur (@)
    .no-gems = il n’y a pas de gemmes ($ ou &)
    .no-hatch = ces règles exigent une trappe (=)
    .mines = ces règles n’ont pas de mines
    .lone-ring = cet anneau n’a pas de jumeau
    .third-ring = il y a déjà deux anneaux de ce type
    .gem-cut-off = le mineur ne peut pas atteindre cette gemme
    .guardians = ces règles n’ont pas de place pour ce gardien : un niveau d’expédition en contient un seul
    .no-mounds = ce gardien a besoin de terre proche, que le mineur peut atteindre et que des nombres isolés décident
    .no-veins = ce gardien a besoin de deux filons de terre, de trois cases ou plus, qui finissent à deux cases de lui
    .hatch-cut-off = le mineur ne peut pas atteindre cette trappe
level-arena =
    .size = le plateau fait { $width }×{ $height } ; il doit faire 15×13 (entier), 13×11 (intérieur) ou 7×6 (quart nord-ouest)
    .unknown-symbol = symbole { $symbol } inconnu ; ces règles connaissent { $choices }
    .buried = un joueur commence en { $cell } du plateau entier, et cette case n’est pas libre
    .open-wall = les règles « Fête » exigent un mur d’enceinte, et il est ouvert en { $cell }
    .cut-off = des murs isolent le joueur qui commence en { $cell } du plateau entier
    .lone-ring = l’anneau ({ $symbol }) n’a pas de jumeau
level-heist =
    .no-floor = impossible de créer l’étage { $depth } : { $cause }
    .no-room = il n’y a aucune salle sans cage
    .no-jail = il n’y a aucune salle avec une cage (m)
    .cramped = les salles laissent trop peu de place pour commencer hors de la vue des gardes
    .second-player = il y a un deuxième joueur
    .no-player = il n’y a pas de joueur (@)
    .many-guards = un étage accueille { $most } gardes au plus
    .no-stairs = il n’y a pas d’escalier (> ou <)
    .second-cage = il y a une deuxième cage
    .no-key = cette cage exige un geôlier (j) ou une clé (k)
    .stairs-cut-off = le joueur ne peut pas atteindre cet escalier
    .cage-cut-off = le joueur ne peut pas atteindre cette cage
    .key-cut-off = le joueur ne peut pas atteindre cette clé
    .second-condition = il y a une deuxième ambiance ; un étage n’en a qu’une
level-minefield =
    .too-large = la grille fait { $width }×{ $height } ; le maximum est de { $most }×{ $most }
    .symbols = une grille est faite de * et de ., avec @ pour le premier clic
    .second-start = il y a un deuxième départ
    .all-mines = toutes les cases sont minées, il n’y a donc rien à ouvrir

board-not-dealt = Il n’y a pas encore de grille : les mines sont posées après le premier clic.
board-unknown-symbol = symbole { $symbol } inconnu en x = { $x } ; { $expected }
board-symbols = une grille est faite de * et de .
    .position = { board-symbols } (les chiffres et ? forment une position)
board-too-wide = la ligne dépasse la limite de { $most } cases
board-too-tall = la grille dépasse la limite de { $most } lignes
board-ragged = la ligne a { $cells } { $cells ->
    [one] case
   *[other] cases
  }, mais la première en a { $width }
board-taken-for-mbf = ce n’est pas du texte, il a donc été lu comme une grille .mbf, mais { $cause }

## Descent

descent-info = Descente
    .blurb = Creuse, déduis, dynamite
descent-expedition = Expédition
    .goal = Déterre des gemmes pour ouvrir la trappe, à chaque étage. Le bruit réveille les monstres.
    .mines = Les chiffres comptent les mines enfouies. Désamorces-en une, et elle devient ta bombe.
descent-classic =
    .goal = Ramasse toutes les gemmes. Pousse contre la terre pour la creuser.
    .slimes = Les gluants ne s’arrêtent jamais, et tu n’as pas de bombes.
    .death = Touche un gluant ou des piques, et c’est fini.
descent-control =
    .move = Bouger et creuser
    .dig = Creuser
    .defuse = Désamorcer
    .power = Pouvoir
    .skip = Passer les leçons
descent-option-players = Mineurs
descent-option-friend =
    .kit2 = J2
    .kit3 = J3
    .kit4 = J4
descent-seat = J{ $number }
descent-option-kit = Équipement
    .prospector = { descent-kit-prospector }
    .mason = { descent-kit-mason }
    .trickster = { descent-kit-trickster }
    .sapper = { descent-kit-sapper }
    .burglar = { descent-kit-burglar }

descent-hud =
    .score = Score
    .depth = Étage
    .multiplier = Score x{ $multiplier }
    .hatch-open = Ouverte
descent-hud-gems-left = à trouver
descent-purse = Bourse
    .lore = La valeur de tes gemmes intactes, à dépenser entre deux étages.
descent-number = { $count ->
    [one] { $count } mine
   *[other] { $count } mines
}
    .lore = Dans la terre marquée autour de cette case.
descent-map =
    .paused = Pause
    .number = Chiffre
descent-terminal =
    .power-ready = { $power } : OK
    .power-recharging = { $power } : { $seconds } s
    .torches = Torche x{ $count }
    .hatch-open = Trappe ouverte
    .gems-left = { $count } à trouver
    .mines = Mines autour : { $count }
descent-facing =
    .up = Tu vises la terre en haut. Désamorce, ou pousse et creuse.
    .right = Tu vises la terre à droite. Désamorce, ou pousse et creuse.
    .down = Tu vises la terre en bas. Désamorce, ou pousse et creuse.
    .left = Tu vises la terre à gauche. Désamorce, ou pousse et creuse.

descent-status = Étage { $depth } : { $hearts }, { $bombs }, { $goal }
    .classic = { $hearts }, { $goal }
    .hearts = { $count ->
        [one] { $count } cœur
       *[other] { $count } cœurs
    }
    .bombs = { $count ->
        [one] { $count } bombe
       *[other] { $count } bombes
    }
    .gems-left = { $count ->
        [one] { $count } gemme restante
       *[other] { $count } gemmes restantes
    }
    .hatch-open = la trappe est ouverte

descent-caption =
    .chain = Chaîne de { $links }
    .no-bombs = Plus de bombes : désamorce une mine
    .cracked = +{ $worth }, fêlée
    .defused = Désamorcée
    .bomb-gained = +1 bombe
    .heart-gained = +1 cœur
    .face-dirt = Fais face à la terre pour désamorcer
    .stand-on-number = Place-toi sur un chiffre pour désamorcer
    .brighter-lamp = Lampe plus vive
    .lamp-dimmed = Une phalène a voilé ta lampe
    .hat-dented = Le casque a encaissé le coup
    .power-recharging = Pas encore prêt
    .power-blocked = Pas de place
    .armoured = Seule une chaîne peut le blesser
descent-floor-began = Étage { $depth } sur { $floors }. Des gemmes d’une valeur de { $quota } ouvrent la trappe.
descent-hatch-opened = La trappe est ouverte
    .text = Marche dessus pour descendre.
descent-monster-grub = Grande Larve
    .lore = Sous terre, elle compte pour une mine : les chiffres la trahissent. Désamorce-la.
    .killed-by = La Grande Larve te frappe.
descent-monster-shardhorn = Corne-de-Givre
    .lore = Il te charge vers le mur le plus proche, et seule une mine qu’il percute le blesse.
    .killed-by = Corne-de-Givre te frappe.
descent-monster-colossus = Colosse
    .lore = Seul un filon entier de mines, qui saute en une chaîne, peut le fendre.
    .killed-by = Le Colosse te brûle.
descent-fight-defusal = Sous terre, elle compte pour une mine. Trouve-la et désamorce-la.
    .missed = Une explosion ne fait que l’effrayer. Désamorce-la !
descent-fight-ramming = Place-toi devant une mine, et esquive sa charge.
    .missed = Il ne reste aucune mine à percuter.
descent-fight-chain = Un filon est miné d’un bout à l’autre. Trouve-le et fais-le sauter.
    .missed = La chaîne s’est rompue. Trouve le filon sans trou !
descent-fight =
    .among-mines = Elle se cache parmi des mines. Désamorce-les toutes.
    .no-bombs = Fais sauter le filon tout miné. Pour une bombe, désamorce dans un autre.
    .no-mine = Pas de mine ici. Lis les chiffres !
    .enraged = Sa colère monte !
descent-wisp-warning = Un feu follet approche
    .text = Tu traînes trop. File vers la trappe.

descent-lesson-move = Bouger
descent-lesson =
    .dig = Pousse contre la terre brune pour la creuser.
    .gem = Va chercher une gemme. Quand tu en as assez, la trappe s’ouvre.
    .find-number = Des mines gardent les grosses gemmes dorées. Creuse vers l’une d’elles et arrête-toi sur un chiffre.
    .number = Le { $count } sous tes pieds compte les mines des huit cases voisines. Seule la terre peut en cacher.
    .find-mine = Cherche un chiffre qui touche tout juste autant de cases de terre : ce sont toutes des mines.
    .leave = La trappe est ouverte. Suis la flèche, ou reste pour d’autres gemmes.
    .held-back = Près d’un chiffre, ne creuse que ce qui est sûr : relâche, puis pousse à nouveau.
    .bomb = Les bombes tuent les monstres, mais font du bruit et fêlent les gemmes. Poses-en une et cours.
    .flee = Quitte les cases rayées ! Évite aussi les mines : une explosion les déclenche.
    .power = Essaie ton pouvoir, il se recharge. { $lore }
    .no-number = Le sol en surbrillance n’a pas de chiffre : aucune mine ne le touche. Creuse la terre cochée.
    .safe-dirt = { $count ->
        [1] D’autres chiffres situent la mine du 1 en surbrillance : le reste de sa terre est sûr. Creuse la terre cochée.
       *[other] D’autres chiffres situent les { $count } mines du { $count } en surbrillance : le reste de sa terre est sûr. Creuse la terre cochée.
    }
    .mine-faced = { $count ->
        [1] Le 1 en surbrillance ne touche qu’une case de terre : tu fais face à une mine. Désamorce-la pour en faire une bombe.
       *[other] Le { $count } en surbrillance ne touche que { $count } cases de terre : tu fais face à une mine. Désamorce-la pour en faire une bombe.
    }
    .mine-proved = { $count ->
        [1] Le 1 en surbrillance ne touche qu’une case de terre : c’est une mine. Place-toi à côté, face à elle.
       *[other] Le { $count } en surbrillance ne touche que { $count } cases de terre : ce sont des mines. Place-toi à côté de l’une, face à elle.
    }

descent-story = Étage
    .place = { $depth } sur { $floors }
    .go-on = Continuer
descent-shop = Étage { $depth } terminé
    .watched = À la boutique
    .purse = À dépenser
    .hearts = Cœurs
    .price = { $count ->
        [one] { $count } gemme
       *[other] { $count } gemmes
    }
    .too-dear = { $count ->
        [one] { $lore } Il te manque { $count } gemme.
       *[other] { $lore } Il te manque { $count } gemmes.
    }
    .owned = À toi
    .refused = Interdit
    .unhurt = Au max
    .leave = Descendre
    .next-floor = En route pour l’étage { $depth } ({ $biome }). Tu gardes ce que tu ne dépenses pas.
descent-stew = Ragoût
    .lore = Rend un cœur. Chaque bol coûte plus cher que le précédent.

descent-ending = Le fond de l’abîme
    .friend = Sous la dernière trappe, un ami attendait avec un wagonnet.
    .cargo = À bord, des gemmes d’une valeur de { $worth } et un mineur fourbu.
    .daylight = Quelque part devant, il fait jour.
descent-won-run = De retour à l’air libre
    .reason = Tu as atteint le fond et rapporté les gemmes.
descent-won-campaign = Fin de l’aventure !
    .reason = Tu as franchi tous les étages.
descent-won-floor = Étage terminé
    .reason = Tu as franchi la trappe.
descent-won-cave = Caverne vidée
    .reason = Toutes les gemmes sont à toi.
descent-lost = Partie terminée
descent-figure =
    .gems = Gemmes
    .time = Temps
    .defused = Désamorcées
    .chain = Chaîne max
    .no-chain = Aucune
descent-score = Score : { $sum }
    .gems = { $points } pour le butin
    .defusals = { $points } pour le déminage
    .chains = { $points } pour les chaînes
    .kills = { $points } pour les monstres
    .time = { $points } pour la vitesse
    .hearts = { $points } pour les cœurs
descent-hurt-by = Cause : { $name }.
descent-cause =
    .none = Pas une égratignure.
    .own-bomb = Ta propre bombe t’explose au nez.
    .imp-bomb = La bombe d’un diablotin t’explose au nez.
    .dug-mine = Ta pioche heurte une mine.
    .mine = Une mine saute à côté de toi.
    .roof-fall = Pas de mine à désamorcer : la voûte s’effondre.
    .friend-bomb = La bombe d’un ami t’explose au nez.

descent-journal =
    .moods = Humeurs
    .monsters = Monstres
    .ground = Terrain
    .relics = Reliques
    .pairs = Paires, pouvoirs
    .feats = Exploits
descent-reward =
    .kit = équipement « { $kit } »
    .locked = { $goal } Récompense : { $reward }.
    .earned = { $goal } Réussi ! Tu as débloqué : { $reward }.
    .announced = Débloqué pour les prochaines parties : { $reward }.
    .listed = Débloqué : { $rewards }

descent-biome-loam = Terreau
descent-biome-grotto = Grotte
descent-biome-forge = Forge

descent-monster-slime = Gluant
    .lore = Il se tasse, puis bondit : écarte-toi. Il ne résiste pas à une mèche allumée, alors pose une bombe sur sa route.
    .killed-by = Un gluant te saute dessus.
descent-monster-bat = Chauve-souris
    .lore = Rapide et imprévisible, elle s’éveille au moindre bruit. Elle survole l’eau et les gouffres.
    .killed-by = Une chauve-souris fond sur toi.
descent-monster-crab = Crabe
    .lore = Charge tout droit sans pouvoir s’arrêter. Il faut deux explosions : laisse-le foncer sur une bombe, une mine ou un gouffre.
    .killed-by = Un crabe te percute.
descent-monster-mole = Taupe
    .lore = Creuse vers le bruit de ta pioche et déclenche les mines sur son passage.
    .killed-by = Une taupe te saute dessus.
descent-monster-moth = Phalène
    .lore = Éteint les torches. Elle ne blesse pas, mais peut voiler ta lampe et manger une de tes torches.
    .killed-by = Une phalène fond sur toi.
descent-monster-imp = Diablotin
    .lore = Accourt, pose une bombe et esquive toute explosion qu’il voit venir. Il ne voit pas les mines.
    .killed-by = Un diablotin te saute dessus.
descent-monster-mimic = Mimique
    .lore = Se fait passer pour une gemme, mais ne scintille jamais. Fais-la sauter : elle lâche une grosse gemme.
    .killed-by = Une mimique te happe.
descent-monster-sexton = Fossoyeur
    .lore = Ce scarabée enterre de nouvelles mines, chacune dans un carré de terre retournée. Relis les chiffres : ce sont des bombes pour toi.
    .killed-by = Un fossoyeur te pince.
    .hint = Fossoyeur : il enterre des mines
descent-monster-packrat = Rat chapardeur
    .lore = Avale une gemme et détale. Rattrape-le pour la récupérer intacte, sinon il la recrache fêlée.
    .killed-by = Un rat chapardeur te mord.
    .hint = Rat chapardeur : il vole les gemmes
descent-monster-toad = Crapaud
    .lore = Gobe ta bombe et te la recrache. Il n’en tient qu’une, et ne peut pas gober une mine.
    .killed-by = Un crapaud t’atteint, d’un bond ou d’une bombe.
    .hint = Crapaud : il recrache tes bombes
descent-monster-puffcap = Champouf
    .lore = Étouffe quiconque se tient à côté. Une explosion le coupe en deux ; une chaîne n’en laisse rien.
    .killed-by = Un champouf t’étouffe.
    .hint = Champouf : une explosion le divise
descent-monster-sporeling = Sporelet
    .lore = Une moitié de champouf, bien plus vive. Une mèche allumée l’attire.
    .killed-by = Un sporelet te saute dessus.
    .hint = Sporelet : petit et vif
descent-monster-cricket = Grillon
    .lore = Te suit et répète chacun de tes bruits, bien plus fort. Désamorcer ne fait aucun bruit.
    .killed-by = Un grillon te décoche une ruade.
    .hint = Grillon : il répète tes bruits
descent-monster-snail = Escargot d’encre
    .lore = Barbouille les chiffres proches et asperge tout autour. Marche sur un chiffre pour l’essuyer.
    .killed-by = Un escargot d’encre t’asperge.
    .hint = Escargot d’encre : il tache les chiffres
descent-monster-panner = Orpailleur
    .lore = Sa batée arrête une bombe de face, mais pas une mine. Esquive sa charge et pose ta bombe dans son dos.
    .killed-by = Un orpailleur t’aplatit.
    .hint = Orpailleur : prends-le à revers
descent-monster-newt = Triton-bouilloire
    .lore = Garde ses distances et crache de la vapeur sur toute une ligne. Il doit ensuite se reposer.
    .killed-by = Un triton-bouilloire t’ébouillante.
    .hint = Triton-bouilloire : sors de sa ligne
descent-trick =
    .buried = Une mine de plus !
    .smudged = Taché !
    .eaten = Au voleur !
    .caught = Attrapé !
    .digested = Fêlée
    .swallowed = Gloups !
    .echoed = Écho !
    .blocked = Paré
descent-turned = Terre retournée
    .lore = Une mine a été enterrée quelque part dans ce carré. Les chiffres la comptent.
descent-smudge = Chiffre taché
    .lore = Marche dessus pour le lire.
descent-monster-wisp = Feu follet
    .lore = Traverse les murs quand tu t’attardes. Une explosion le disperse, mais d’autres suivent, toujours plus rapides.
    .killed-by = Un feu follet te rattrape.
descent-monster-golem = Golem
    .lore = Garde la dernière trappe et martèle le sol. Seule une explosion déclenchée par une autre le blesse.
    .killed-by = Un golem t’écrase.

descent-tile-floor = Sol
    .lore = Son chiffre compte les mines des huit cases voisines. Pas de chiffre, pas de mine.
descent-tile-bedrock = Roche mère
    .lore = Rien ne la brise, et aucun bruit ne la traverse.
descent-tile-dirt = Terre
    .lore = Pousse dessus pour creuser. Près d’un chiffre, elle peut cacher une mine, que tu peux désamorcer.
descent-tile-rock = Rocher
    .lore = Demande deux coups de pioche. Il ne cache jamais de mine.
descent-tile-block = Bloc
    .lore = Arrête monstres et flammes, et s’effrite après cinq secondes.
descent-tile-gem = Gemme
    .lore = Vaut un pour le quota, et un à la boutique. Elle ne cache jamais de mine.
descent-tile-rich-gem = Grosse gemme
    .lore = En vaut cinq. Elle scintille à travers la terre, et des mines se cachent à deux cases ou moins.
descent-tile-cracked-gem = Gemme fêlée
    .lore = L’œuvre d’une explosion. Elle compte pour le quota, mais ne vaut rien à la boutique.
descent-tile-hoard = Trésor
    .lore = Tout ce que le golem a amassé. Il vaut vingt-cinq gemmes, et aucune explosion ne le fêle.
descent-tile-spikes = Piques
    .lore = Elles coûtent un cœur. Les monstres les contournent, mais ne peuvent pas freiner un bond.
    .killed-by = Tu marches sur des piques.
descent-tile-pit = Gouffre
    .lore = Une chute te coûte un cœur. Un monstre qui y bondit disparaît pour de bon.
    .killed-by = Tu tombes dans un gouffre.
descent-tile-lava = Lave
    .lore = Elle te coûte un cœur, et consume tout monstre qui y bondit.
    .killed-by = Tu marches dans la lave.
descent-tile-water = Eau
    .lore = Ralentit de moitié tout ce qui marche. Tes éclaboussures s’entendent.
descent-tile-ice = Glace
    .lore = Vite traversée. Tu peux y tourner, mais pas t’y arrêter.
descent-tile-masonry = Caveau scellé
    .lore = Pour entrer, compare deux chiffres à la fois. Toute explosion à l’intérieur brise la relique.
descent-tile-cracked-wall = Mur fissuré
    .lore = Il sonne creux. Un coup de pioche l’ouvrira.
descent-tile-stash = Magot
    .lore = De quoi payer à la boutique. Il ne compte pas pour la trappe, et une explosion le disperse.
descent-tile-boulder = Boule de pierre
    .lore = Une poussée ou une explosion la fait rouler. Elle écrase les monstres, comble les trous et déclenche les mines.
descent-tile-cart = Wagonnet
    .lore = Une poussée ou une explosion le lance sur les rails. Il y écrase les monstres.
descent-money = +{ $money } à dépenser
descent-crushed = Écrasé !
descent-pair = { $reason } { $action }
    .same = Il manque autant de mines aux deux chiffres en surbrillance, et elles sont dans leur terre commune. Le reste est sûr.
    .more = Il manque plus de mines à l’un des deux chiffres en surbrillance. Le surplus remplit la terre que lui seul touche.
    .rest = Avec ce que prouvent les autres chiffres, celui en surbrillance décide de la case encadrée.
    .indirect = Les deux chiffres en surbrillance décident de la terre qu’ils ne partagent pas, et donc de la case encadrée.
    .dig = Creuse la terre encadrée.
    .defuse = Fais face à la mine encadrée et désamorce-la.
descent-tile-rails = Rails
    .lore = La voie rapide de la forge, pour toi comme pour ce qui te suit.
descent-tile-ring-a = Anneau
    .lore = Entre dedans, et ressors par son jumeau. Les monstres aussi.
descent-tile-torch = Torche
    .lore = Montre de loin le terrain qui l’entoure. Les phalènes l’éteignent.
descent-tile-snuffed-torch = Torche éteinte
    .lore = Approche-toi pour la rallumer.
descent-tile-loose-torch = Torche à terre
    .lore = Ramasse-la, et ta lampe porte une case plus loin.
descent-tile-hatch = Trappe
    .lore = Le chemin vers le bas. Elle s’ouvre quand tu as ton quota de gemmes.
descent-tile-rubble = Gravats
    .lore = Ce qu’une explosion laisse d’un mur, un court instant.
descent-mine = Mine
    .lore = Se cache dans la terre près des grosses gemmes. Creuse, elle saute ; désamorce-la, c’est ta bombe.

descent-tile-reliquary = Reliquaire
    .lore = Atteins-le pour trouver une relique. Une explosion le brise.
descent-shattered = La relique est brisée
descent-relic-drill = Foret
    .lore = Tes explosions percent terre et rochers sur toute leur portée.
descent-relic-plunger = Détonateur
    .lore = Tes bombes attendent huit secondes. Tant que l’une est allumée, « Désamorcer » les fait sauter.
descent-relic-felt-boots = Chaussons
    .lore = Tes pas et ta pioche ne font aucun bruit.
descent-relic-iron-boot = Botte de fer
    .lore = Marche contre une bombe pour la faire glisser.
descent-relic-quick-match = Mèche rapide
    .lore = Les chaînes vont deux fois plus vite et rapportent le double. Une chaîne de trois te donne une bombe.
descent-relic-powder-keg = Baril de poudre
    .lore = Tes explosions portent deux cases plus loin.
descent-relic-bandolier = Cartouchière
    .lore = Porte trois bombes de plus, et reçois-en une à chaque étage.
descent-relic-steel-pick = Pioche d’acier
    .lore = Creuse bien plus vite, et fends les rochers d’un seul coup.
descent-relic-dowsing-rod = Baguette
    .lore = Dès ton arrivée, tu sais où sont la trappe et toutes les grosses gemmes.
descent-relic-canary = Canari
    .lore = Montre les monstres proches malgré les murs et le noir. Aucune mimique ne le trompe.
descent-relic-hard-hat = Casque
    .lore = À chaque étage, la première mine ou le premier éboulement ne coûte pas de cœur.
descent-relic-velvet-pouch = Écrin
    .lore = Les gemmes fêlées gardent leur valeur.
descent-relic-storm-lantern = Lampe-tempête
    .lore = Ta lampe porte trois cases plus loin, et aucune phalène ne peut la voiler.
descent-relic-waders = Cuissardes
    .lore = Traverse l’eau à pleine vitesse et en silence, et les piques sans dommage.
descent-relic-locket = Médaillon
    .lore = Un cœur de plus, déjà plein.
descent-relic-salve = Baume
    .lore = Un désamorçage sur douze rend un cœur.
descent-relic-magnet = Aimant
    .lore = Attire les gemmes à nu que tu vois à trois cases ou moins. Une mimique ne bouge pas.
descent-relic-mainspring = Ressort
    .lore = Ton pouvoir se recharge presque deux fois plus vite.
descent-relic-apron = Tablier de cuir
    .lore = Tes propres bombes ne te blessent plus. Les mines qu’elles déclenchent, si.
descent-relic-thunder-cap = Amorce tonnante
    .lore = Tes bombes étourdissent tous les monstres à cinq cases ou moins.

descent-relic-tuning-fork = Diapason
    .lore = Chaque désamorçage étourdit les monstres éveillés à quatre cases ou moins.
descent-relic-dynamo = Dynamo
    .lore = Chaque désamorçage ôte cinq secondes à la recharge de ton pouvoir.
descent-relic-loupe = Loupe
    .lore = Toute gemme à portée de ta lampe se voit à travers les murs.
descent-relic-hunting-horn = Cor de chasse
    .lore = Chaque monstre qui meurt rapporte une gemme.
descent-relic-puffball = Vesse-de-loup
    .lore = Quand tu perds un cœur, elle étourdit les monstres éveillés à six cases ou moins.
descent-relic-dice = Dés pipés
    .lore = Rend gratuite ta première relance dans chaque boutique.
descent-relic-ladle = Louche
    .lore = Le ragoût coûte 40 % de moins.
descent-relic-wadding = Bourre
    .lore = Tes bombes font moins de bruit qu’une pioche. Pas les mines qu’elles déclenchent.
descent-relic-cheese = Fromage fait
    .lore = Les monstres proches t’oublient et courent vers chaque bombe que tu poses.
descent-relic-scrap-bucket = Ferraille
    .lore = Sans place pour une bombe de plus, chaque désamorçage rapporte une gemme.
descent-relic-hip-flask = Flasque
    .lore = À ton dernier cœur, tu cours près d’un tiers plus vite.
descent-relic-nitro = Nitro
    .lore = Tes explosions portent deux fois plus loin.
descent-relic-idol = Idole maudite
    .lore = Chaque grosse gemme intacte en rapporte deux de plus.
descent-relic-boiler-plate = Plastron
    .lore = Aucune flamme ne te blesse. Creuser une mine, si.
descent-relic-clogs = Sabots ailés
    .lore = Tu cours un cinquième plus vite.
descent-relic-jackhammer = Brise-roche
    .lore = Creuse quatre fois plus vite, et fends les rochers d’un seul coup.
descent-relic-troll-heart = Cœur de troll
    .lore = Deux cœurs de plus, déjà pleins.
descent-relic-dark-lantern = Lampe sourde
    .lore = Les monstres te voient de deux fois moins loin.
descent-relic-leaky-keg = Baril percé
    .lore = Reçois trois bombes à chaque étage, et portes-en deux de plus.
descent-relic-hourglass = Sablier
    .lore = Ton pouvoir dure deux fois plus longtemps.
descent-relic-piggy-bank = Tirelire
    .lore = À chaque trappe, la bourse grossit d’un quart, 15 gemmes au plus.
descent-relic-fang = Croc de vampire
    .lore = Un monstre tué sur huit rend un cœur.

descent-pair-shaped-charge = Charge creuse
    .lore = Tes mèches redeviennent entières, et tes explosions percent les murs.
descent-pair-cats-paws = Pattes de velours
    .lore = Tes sabots se taisent, et les monstres te voient d’un quart moins loin.
descent-pair-assayer = Essayeur
    .lore = Chaque rocher que ta pioche fend rapporte une gemme.
descent-pair-lodestone = Pierre d’aimant
    .lore = L’aimant porte deux fois plus loin, et chaque grosse gemme intacte en rapporte une de plus.
descent-pair-night-eyes = Yeux de nuit
    .lore = Ta lampe retrouve sa portée, et le canari sent six cases plus loin.
descent-pair-big-game = Gros gibier
    .lore = Le croc n’attire plus les regards, et chaque monstre rapporte une gemme de plus.
descent-pair-resonance = Résonance
    .lore = Un désamorçage étourdit deux fois plus loin et recharge deux fois plus.
descent-pair-ironclad = Cuirassé
    .lore = Pleine vitesse, plus de fuite, et tes bombes étourdissent à trois cases.
descent-pair-hearty-appetite = Bon appétit
    .lore = Tu peux de nouveau manger du ragoût.
descent-pair-high-roller = Flambeur
    .lore = Une deuxième relance gratuite, et deux fois plus d’intérêts.
descent-pair-fireworks = Feu d’artifice
    .lore = Chaque maillon d’une chaîne rapporte une gemme.
descent-pair-second-wind = Second souffle
    .lore = Après un coup, rien ne te blesse pendant trois fois plus longtemps.

descent-drawback = Revers : { $drawbacks }.
descent-drawback-fuse-cut-percent = mèches plus courtes de { $amount } %
descent-drawback-haunt-percent = le feu follet vient { $amount } % plus tôt
descent-drawback-slow-percent = tu cours { $amount } % moins vite
descent-drawback-step-noise = tes pas s’entendent à distance { $amount }
descent-drawback-dig-noise = creuser s’entend à distance { $amount }
descent-drawback-refuses-stew = tu ne peux plus manger de ragoût
descent-drawback-lamp-cut = portée de la lampe réduite de { $amount }
descent-drawback-drops-bomb = un coup fait tomber une de tes bombes, allumée
descent-drawback-slow-recharge-percent = recharge du pouvoir plus longue de { $amount } %
descent-drawback-spill-percent = un coup coûte { $amount } % de la bourse
descent-drawback-notice-cells = la vue des monstres augmente de { $amount }
descent-pairing = Avec « { $relic } », forme « { $pair } » : { $lore }
    .made = { $pair } : { $lore }
    .joins = { $first } + { $second }. { $lore }
    .title = Paire : { $pair }
descent-relics-held = Reliques : { $relics }
descent-purse-change =
    .earned = Bourse +{ $gems }
    .spilt = Bourse -{ $gems }
descent-reroll = Relancer
    .lore = D’autres reliques. Chaque relance dans cette boutique coûte plus cher.
    .sold-out = Épuisé

descent-ghost = Fantôme
    .at-hatch = À la sortie de l’étage { $depth } : { $lead }.
    .parted = À la sortie de l’étage { $depth } : { $lead }. Il a pris l’autre trappe.
    .cleared = Il a fini cet étage.
    .fell = Il est tombé ici.
    .stopped = Son replay s’arrête ici.
    .outlasted = Tu as dépassé le fantôme.
    .no-hatch = Tu n’as fini aucun étage contre le fantôme.
    .summary = Contre le fantôme : { $lead } après l’étage { $depth } ({ $leads })
descent-lead =
    .ahead = { $seconds } s d’avance
    .behind = { $seconds } s de retard
    .level = égalité
    .outlasted = semé

descent-power-slow = Ralenti
    .lore = Pendant quatre secondes, les monstres vont trois fois moins vite, et tu peux te faufiler entre eux.
descent-power-block = Bloc
    .lore = Pose un bloc derrière toi. Il arrête monstres et flammes, et s’effrite après cinq secondes.
descent-power-decoy = Leurre
    .lore = Lance une crécelle. Pendant cinq secondes, les monstres qui l’entendent t’oublient et s’y attroupent.

descent-kit-prospector = Prospecteur
    .lore = Trois bombes, et le pouvoir de ralentir tous les monstres.
descent-kit-mason = Maçon
    .lore = Quatre cœurs, quatre bombes, et un bloc qui étourdit les monstres proches et ferme le tunnel.
descent-kit-trickster = Filou
    .lore = Trois bombes, et un leurre pour y attirer les monstres.
descent-kit-sapper = Sapeur
    .lore = Cinq bombes, la botte de fer, la mèche rapide et un bloc qui étourdit.
descent-kit-burglar = Voleur
    .lore = Des chaussons, un canari et un leurre, mais deux cœurs et aucune bombe avant de désamorcer une mine.

descent-feat-first-hatch = Ça descend
    .lore = Termine un étage.
descent-feat-steady-hands = Main sûre
    .lore = Désamorce 5 mines en une partie.
descent-feat-domino = Domino
    .lore = Déclenche une chaîne de 6 explosions.
descent-feat-on-a-roll = Sur ta lancée
    .lore = Fais monter le multiplicateur à 9.
descent-feat-pest-control = Dératisation
    .lore = Élimine 15 monstres en une partie.
descent-feat-powder-monkey = Artificier
    .lore = Pose 25 bombes en une partie.
descent-feat-minesweeper = Grand ménage
    .lore = Désamorce 40 mines en une partie.
descent-feat-tiptoe = À pas de loup
    .lore = Termine 3 étages en une partie sans poser plus de 3 bombes.
descent-feat-giant-killer = Tueur de géants
    .lore = Terrasse un gardien.

## Descent's hatches, moods and ranks

descent-option-length = Partie
    .full = longue
    .short = courte
descent-option-rank = Rang
descent-short-run = Partie courte
    .lore = Un étage par biome et un gardien, en six minutes environ.
descent-sign =
    .safe = Sûre : { $below }
    .risky = Risquée : { $below }
    .risk = Un étage risqué a plus de monstres et rapporte { $percent } % de plus.
    .chosen = { $sign }. { $text }
    .guarded = { $text } Un gardien t’attend d’abord !
descent-safe-hatch = Trappe sûre
descent-risky-hatch = Trappe risquée
    .lore = Un crâne la signale. L’étage du dessous a plus de monstres, une meilleure récompense et rapporte plus de points.
    .floor = Risqué
descent-hatches-opened = Choisis une trappe
    .text = { $safe }. { $risky }.
descent-mood-caption =
    .tremor = Secousse ! Désamorce ou fuis
    .sleepers = +{ $gems } pour les dormeurs
descent-rank = Rang { $rank }, { $name }
    .meaning = { $rank ->
        [1] { $title } : { $lore }
       *[other] Les rangs précédents, et { $title } : { $lore }
    }
    .locked = { $rank ->
        [0] Gagne une partie pour le débloquer.
       *[other] Gagne au rang { $rank } pour le débloquer.
    }
    .won = { $lore } Tu as gagné à ce rang.

descent-mood-none = Calme
    .lore = Un étage ordinaire.
descent-mood-flooded = Inondation
    .lore = L’eau te ralentit et tes pas s’entendent : reste au sec.
descent-mood-frozen = Gel
    .lore = Impossible de s’arrêter sur la glace : regarde où finit chaque glissade.
descent-mood-nest = Nid endormi
    .lore = Pas de bruit : chaque monstre qui dort encore à ton départ rapporte deux gemmes.
descent-mood-glowworms = Vers luisants
    .lore = Tout l’étage est sur ta carte, mais les monstres se réveillent vite.
descent-mood-moss = Mousse épaisse
    .lore = Même tes bombes sont discrètes, mais tu n’entends pas venir les monstres.
descent-mood-sand = Sable meuble
    .lore = Toutes les gemmes sont enfouies, mais la terre sûre cède vite : creuse ton chemin.
descent-mood-pitch-dark = Nuit noire
    .lore = Ta lampe est faible : rallume les torches et ramasse celles qui traînent.
descent-mood-swarm = Essaim
    .lore = Les petits monstres grouillent, et chaque monstre tué te donne une bombe.
descent-mood-gold-rush = Ruée vers l’or
    .lore = Il y a plus de filons qu’il n’en faut : prends ce que tu oses avant le feu follet.
descent-mood-tremors = Secousses
    .lore = Chaque secousse marque une mine proche : désamorce-la ou quitte les cases rayées.
descent-mood-haunted = Hantise
    .lore = Le quota est bas, mais les feux follets viennent tôt : fais vite.
descent-mood-firedamp = Grisou
    .lore = Le gaz porte tes explosions cinq cases plus loin : abrite-toi derrière un angle.
descent-mood-echoes = Échos
    .lore = Le bruit porte plus de deux fois plus loin, le tien comme le leur : creuse peu.
descent-reward-heart = Cœur
    .lore = Tu regagnes un cœur.
descent-reward-bombs = Bombes
    .lore = Tu reçois trois bombes.
descent-reward-pouch = Sachet
    .lore = Tu reçois six gemmes à dépenser.
descent-reward-chart = Plan
    .lore = Les grosses gemmes et les trappes sont sur ta carte.
descent-reward-relic = Relique
    .lore = Un reliquaire se trouve quelque part à cet étage.
descent-reward-riches = Fortune
    .lore = Tu reçois 25 gemmes à dépenser.
descent-reward-sale = Soldes
    .lore = Les reliques sont à moitié prix à la boutique qui suit.
descent-reward-glory = Gloire
    .lore = Un bonus de 150 % s’ajoute au score de l’étage.
descent-rank-crowds = Foule
    .lore = Il y a plus de monstres.
descent-rank-high-prices = Vie chère
    .lore = Les reliques coûtent un quart de plus.
descent-rank-light-sleepers = Sommeil léger
    .lore = Les dormeurs se lèvent plus tôt.
descent-rank-short-wick = Petite flamme
    .lore = Ta lampe porte une case moins loin.
descent-rank-early-wisps = Feux pressés
    .lore = Les feux follets viennent 20 secondes plus tôt.
descent-rank-dear-stew = Ragoût de luxe
    .lore = Les cœurs coûtent moitié plus.
descent-rank-steep-quota = Quota élevé
    .lore = La trappe demande plus de gemmes.
descent-rank-quick-strikes = Coups vifs
    .lore = Les monstres s’élancent plus vite.
descent-rank-swift-feet = Pieds légers
    .lore = Les monstres vont plus vite.
descent-rank-frailty = Fragilité
    .lore = Tu as un cœur de moins.

## Descent together

descent-party =
    .score = Étage { $depth }, { $score } pts
    .multiplied = Étage { $depth }, { $score } pts x{ $multiplier }
    .count = Départ : { $seconds }
    .stunned = K.-O. !
    .revived = { $name } est de retour !
    .defusals-left = { $count ->
        [one] Encore { $count } mine
       *[other] Encore { $count } mines
    }
    .ready = Prêt
    .defused-by = Mines désamorcées par { $shares }
descent-party-down = { $name } est à terre
descent-party-revival = { $count ->
    [one] Encore une mine désamorcée par un ami, et la lanterne revit.
   *[other] { $count } mines désamorcées par des amis raniment une lanterne.
}
descent-party-hatch = { $name } est à la trappe
    .text = { $count ->
        [one] Tout le monde descend dans { $count } seconde.
       *[other] Tout le monde descend dans { $count } secondes.
    }
descent-lantern = Lanterne
    .advice = Tu es une lanterne. Éclaire le chemin, et sonne pour attirer les monstres.
descent-party-keys =
    .fly = Voler
    .bell = Cloche
    .mark = Marquer
    .choose = Choisir
    .confirm = Valider
    .shop-on = Retour à la boutique
descent-party-status = Étage { $depth } : { $goal }.
    .shop = À la boutique, avec { $purse }.
    .miner = { $name } : { $hearts }, { $bombs }.
    .lantern = { $name } est une lanterne. { $revival }
    .stunned = { $name } est K.-O.
    .ready = { $name } a fini.
    .shopping = { $name }, { $hearts }. { $label }. { $lore }

## Arena

arena-info = Arène
    .blurb = Explose tes amis
arena-party = Fête
    .goal = Fais sauter les caisses pour trouver des bonus, et survis aux autres.
arena-classic-goal = XBlast : trois vies, des mèches lentes et deux minutes pour survivre aux autres.
arena-control =
    .move = Bouger
    .special = Lancer, déclencher
    .special-short = Lancer
arena-option-players = Joueurs
arena-option-wins = Victoires
arena-option-rim = Bombes du bord
    .on = oui
    .off = non
arena-option-board = Plateau
    .campaign = campagne
    .meadow = prairie
    .rink = patinoire
    .carousel = manège
    .hollows = combes
    .glacier = glacier
    .forge = forge
    .orchard = verger
    .portals = portails
    .smelter = fonderie
    .xblast = XBlast
    .shuffle = au hasard
    .generated = généré

arena-fighter-dugan = Dugan
arena-fighter-cinder = Cinder
arena-fighter-rivet = Rivet
arena-fighter-olma = Olma
arena-fighter-morel = Morel
arena-fighter-sprig = Sprig
arena-fighter-wisp = Wisp
arena-fighter-bram = Bram
arena-seat = J{ $seat }
arena-team = Équipe { $letter }

arena-pickup-bomb = Bombe
    .help = Pose une bombe de plus à la fois.
    .popup = +1 bombe
    .word = bombe
arena-pickup-range = Portée
    .help = Les flammes vont une case plus loin.
    .popup = +1 portée
    .word = portée
arena-pickup-speed = Vitesse
    .help = Marche plus vite.
    .popup = Plus vite
    .word = vitesse
arena-pickup-kick = Coup de pied
    .help = Fonce dans une bombe pour la faire glisser.
    .popup = Frappe les bombes
    .word = pied
    .short = pie
arena-pickup-throw = Lancer
    .help = Le second bouton lance une bombe par-dessus les murs.
    .popup = Lance les bombes
    .word = lancer
    .short = lan
arena-pickup-remote = Détonateur
    .help = Le second bouton fait sauter tes bombes.
    .popup = Bombes télécommandées
    .word = détonateur
    .short = dét
arena-pickup-pierce = Perforation
    .help = Les flammes traversent les caisses.
    .popup = Flammes perforantes
    .word = perce
    .short = per
arena-pickup-shield = Bouclier
    .help = Encaisse un coup.
    .popup = Bouclier
    .word = bouclier
    .short = bou
arena-pickup-row = Rangée
    .help = Appuie deux fois sur « Bombe » pour aligner les autres.
    .popup = Double appui : rangée
    .word = rangée
    .short = ran
arena-pickup-curse = Malédiction
    .help = Dérègle tes pas ou tes bombes. Se transmet au contact.
    .word = malédiction
    .short = mal
arena-curse-slow = Malédiction : lenteur
arena-curse-reversed = Malédiction : vertige
arena-curse-dropsy = Malédiction : largage
arena-curse-dud = Malédiction : panne

arena-lobby-pickups = Bonus
arena-preview-random = Au hasard
arena-preview-shuffle = Chaque manche se joue sur un autre plateau.
arena-preview-generated = Chaque manche se joue sur un nouveau plateau aléatoire.
arena-preview-board = Plateau : { $board }.
arena-start =
    .top-left = { $seat } commence en haut à gauche.
    .top = { $seat } commence en haut.
    .top-right = { $seat } commence en haut à droite.
    .left = { $seat } commence à gauche.
    .middle = { $seat } commence au centre.
    .right = { $seat } commence à droite.
    .bottom-left = { $seat } commence en bas à gauche.
    .bottom = { $seat } commence en bas.
    .bottom-right = { $seat } commence en bas à droite.

arena-round = Manche { $round }
arena-ready = Prêts ?
arena-go = Partez !
arena-sudden-death = Mort subite !
arena-rim-hint = Longe le bord et vise. Bombe pour lancer
    .blocked = Aucune case libre ici
    .aim = Longe le bord et vise
    .lob = Appuie sur Bombe pour lancer
arena-hud-classic = XBlast
arena-hud-goal = { $wins ->
    [1] Dernier en vie
   *[other] En { $wins } victoires
}
arena-hud-fast-forward = Accéléré
arena-hud-lives = Vies
arena-hud-wins = Victoires
arena-hud-knockouts = K.-O.
arena-terminal-stats = bombe { $bombs } port. { $range } vit. { $speed }
    .rim = sur le bord
    .classic = bombe { $bombs } portée { $range }
    .out = hors jeu
arena-terminal-tied = { $count } ex æquo

arena-result-draw = Égalité
arena-result-fighter = { $name } gagne
arena-result-team = L’équipe { $letter } gagne
arena-result-wipeout = Plus personne n’est debout
arena-result-timeout = Temps écoulé
arena-result-length = { $rounds ->
    [1] Victoire en { $time }
   *[other] { $rounds } manches en { $time }
}
arena-podium-knockouts = { $count } K.-O.
arena-podium-survival = Survie { $time }

arena-status-fight = Manche { $round }, en lice : { $names }
    .rim = Manche { $round }, en lice : { $names }. Sur le bord : { $riders }. Longe le bord, vise, et appuie sur Bombe pour lancer.
arena-status-result = Manche { $round } : { $result }
arena-status-over = Manche { $round } : { $result }. { $standings }
arena-standing = Place { $place } : { $who }. Manches gagnées : { $tally }. K.-O. : { $knockouts }. Survie : { $time }.
    .classic = Place { $place } : { $who }. Vies restantes : { $tally }. K.-O. : { $knockouts }. Survie : { $time }.

## Minefield

minefield-info = Champ de mines
    .blurb = Sans deviner
    .goal = Creuse toutes les cases sûres. Un chiffre compte les mines des huit cases voisines.
    .classic = Seule la première case est sûre : il faudra peut-être deviner.
minefield-no-guess = Sans hasard
    .promise = La logique suffit toujours à finir la grille.
minefield-difficulty =
    .easy = Débutant
    .normal = Intermédiaire
    .hard = Expert
minefield-option =
    .width = Largeur
    .height = Hauteur
    .mines = Mines
minefield-control =
    .dig = Creuser, dégager
    .flag = Drapeau
    .right-click = Clic droit
    .hold = Maintenir

minefield-counter = { $count ->
    [one] mine
   *[other] mines
}
    .terminal = Mines
minefield-timer = Temps
    .aided = Avec aide
minefield-tool-swap = Inverser creuser et drapeau
minefield-tool-hint = Indice
minefield-tool-odds = Probabilités
minefield-tool-flat = Vue de dessus
minefield-tool-isometric = Vue isométrique
button-show-the-odds = Voir les probabilités
    .question = Voir les probabilités ?
button-show-a-hint = Voir un indice
    .question = Voir un indice ?

minefield-lesson-start =
    .keys = Clique sur un bloc : le premier est sûr. Un clic droit pose un drapeau.
    .pad = Creuse un bloc : le premier est sûr.
    .touch = Touche un bloc : le premier est sûr. Un appui long pose un drapeau.
minefield-lesson-pan =
    .keys = Fais glisser la grille ou utilise les flèches pour voir le reste.
    .pad = Déplace le curseur pour voir le reste de la grille.
    .touch = Fais glisser la grille pour voir le reste.
minefield-start-refused = Aucune grille sans hasard n’a été trouvée depuis cette case. Essaie une autre case, ou moins de mines.
minefield-start-proved = Commence par la case cochée. De là, la logique suffit à finir la grille.
minefield-start-unproved = Commence par la case cochée. Il faudra peut-être deviner.
minefield-start-no-odds = Le premier coup est toujours sûr. Les probabilités viennent ensuite.
minefield-start-no-hint = Le premier coup est toujours sûr. Les indices viennent ensuite.

minefield-chance = { $percent } %
    .least = moins de 0,1 %
    .most = plus de 99,9 %
minefield-too-hard = Cette position est trop complexe à calculer.
minefield-hint-working = Recherche d’un coup certain...
minefield-hint-guess = Aucun coup n’est certain. La case en surbrillance est la plus sûre, avec un risque de { $chance }.
minefield-hint-mine = La case marquée cache une mine.
minefield-hint-safe = La case marquée est sûre.
minefield-hint-proof =
    .total = Le nombre de mines restantes le prouve.
    .both = Les cases en surbrillance et le nombre de mines restantes le prouvent.
    .number = Le { $number } en surbrillance le prouve.
    .numbers = Les { $count } chiffres en surbrillance le prouvent.
minefield-odds = Risque de mine, en pourcentage.
    .working = Calcul des dispositions...
    .here = Risque de mine ici : { $chance }
    .elsewhere = Autres cases : { $chance }

minefield-loss-working = Analyse des chiffres...
minefield-loss-chord = Un drapeau voisin du { $number } était mal placé : dégager autour a fait sauter une mine.
minefield-loss-proof =
    .total = Le nombre de mines restantes prouvait que c’était une mine.
    .both = Les cases en surbrillance et le nombre de mines restantes prouvaient que c’était une mine.
    .number = Le { $number } en surbrillance prouvait que c’était une mine.
    .numbers = Les { $count } chiffres en surbrillance prouvaient que c’était une mine.
minefield-loss-guess = C’était un pari : le risque de mine était de { $chance }.
    .too-hard = Le risque de cette mine est trop complexe à calculer.
minefield-loss-safe = La case cochée était sûre.
    .total = La case cochée était sûre, vu le nombre de mines restantes.
    .numbers = Les cases en surbrillance prouvaient que la case cochée était sûre.
    .too-hard = Il est trop difficile de dire si une case était sûre.
minefield-loss-best-guess = Aucune case n’était sûre, et il n’y avait pas de meilleur pari.
minefield-loss-better-guess = Aucune case n’était sûre, et le meilleur pari avait un risque de { $chance }.

minefield-status =
    .ready = La partie peut commencer.
    .playing = Partie en cours.
    .won = Gagné.
    .lost = Perdu.
    .left = Mines restantes : { $mines }. Cases sûres restantes : { $safe }.
minefield-status-cell = Case { $x }, { $y } : { $number }.
    .covered = Case { $x }, { $y } : couverte.
    .flagged = Case { $x }, { $y } : drapeau.
minefield-result =
    .won = Terrain déminé
    .lost = Tu as touché une mine
    .bot-lost = Le bot a touché une mine
    .board = { $mines ->
        [one] { $width } sur { $height }, avec { $mines } mine
       *[other] { $width } sur { $height }, avec { $mines } mines
    }
    .clicks = Clics
    .efficiency = Efficacité

## Heist

heist-info = Cambriolage
    .blurb = Reste dans l’ombre
heist-stealth = Infiltration
    .goal = Les diablotins ont mis le mineur en cage, six étages plus bas. Sors-le de là.
    .advice = Tu ne peux pas te battre. Reste dans le noir, hors des cases teintées.
heist-control =
    .sneak = Se faufiler
    .wait = Attendre
    .tap-twice = Toucher 2 fois
    .tap-yourself = Toucher ta case
    .tap-slot = Toucher l’icône
    .compass = Boussole
    .slot1 = Gadget 1
    .slot2 = Gadget 2
    .slot3 = Gadget 3
    .slot4 = Gadget 4

heist-guard-sentry = Sentinelle
    .subject = La sentinelle
    .lore = Fait sa ronde ou tient son poste. Ne voit rien dans son dos.
heist-guard-jailer = Geôlier
    .subject = Le geôlier
    .lore = Avance sur lui pour voler la clé, ou saute par-dessus pour l’arracher.
heist-guard-hound = Molosse
    .subject = Le molosse
    .lore = Te flaire à { $smell } pas. L’eau et la fumée masquent ton odeur.
heist-guard-watcher = Guetteur
    .subject = Le guetteur
    .lore = Voit tout autour de lui, mais flotte lentement et entend mal.
heist-guard-lamplighter = Allumeur
    .subject = L’allumeur
    .lore = Sa lanterne te révèle à tous les gardes.
heist-guard-bat = Chauve-souris
    .subject = La chauve-souris
    .lore = Survole l’eau et les tables. Voit dans le noir et entend bien.
heist-guard-crier = Crieur
    .subject = Le crieur
    .lore = S’il te repère, il donne l’alarme à la ronde.
heist-guard-brute = Brute
    .subject = La brute
    .lore = Lente. Une fois alertée, elle brise tonneaux et tables.
heist-guard-newt = Triton
    .subject = Le triton
    .lore = Nage, et te voit sous l’eau.
heist-guard-ram = Bélier
    .subject = Le bélier
    .lore = Son coup te projette au loin, dans un fracas qui attire les gardes.
heist-guard-magpie = Pie
    .subject = La pie
    .lore = Vole un gadget et dort dessus. Marche sur elle pour le reprendre.
heist-guard-dauber = Barbouilleur
    .subject = Le barbouilleur
    .lore = Sa peinture te fait luire dans le noir. L’eau la fait partir.
heist-guard-twin = Jumeau
    .subject = Le jumeau
    .lore = Ce que l’un voit, l’autre le traque, où qu’il soit.
heist-guard-mason = Maçon
    .subject = Le maçon
    .lore = Mure le passage derrière toi, pour un temps.
heist-guard-jester = Bouffon
    .subject = Le bouffon
    .lore = Son coup t’accroche une clochette, et tes pas s’entendent.
heist-guard-conjurer = Illusionniste
    .subject = L’illusionniste
    .lore = Échange sa place avec la tienne, de loin.
heist-guard-angler = Pêcheur
    .subject = Le pêcheur
    .lore = Lent, mais te ramène de loin au bout de sa ligne.
heist-guard-porter = Portier
    .subject = Le portier
    .lore = S’il te repère, l’escalier est barré pour un temps.
heist-trick =
    .swaps = { $guard } pointe sa baguette. Cache-toi !
    .hooks = { $guard } balance son hameçon. Cache-toi !
    .walls = { $guard } lève une brique. Cache-toi !
    .daubs = { $guard } charge son pinceau. Cache-toi !
heist-source-fire = Le feu
heist-source-blast = Ta propre bombe
heist-next =
    .tricks = Ensuite : joue un tour !
    .strikes = Ensuite : frappe, si tu restes
    .steps = Ensuite : va sur la flèche
    .turns = Ensuite : se tourne
    .stays = Ensuite : ne bouge pas
heist-mood =
    .asleep = Dort
    .patrolling = Patrouille
    .searching = Cherche
    .hunting = Te traque
    .drugged = { $turns ->
        [one] K.-O. pour { $turns } tour
       *[other] K.-O. pour { $turns } tours
    }
heist-sight = Vue : { $lit } dans la lumière, { $dark } dans le noir
    .even = { $cells ->
        [one] Voit à { $cells } case
       *[other] Voit à { $cells } cases
    }
    .all-round = Vue à 360° : { $lit } dans la lumière, { $dark } dans le noir
    .none = Ne voit rien

heist-gadget-smoke = Fumée
    .lore = Un nuage qui te cache. Les gardes y perdent ta trace.
    .used = Tu lâches la fumée.
heist-gadget-douse = Douche
    .lore = Éteint de loin un brasero ou un feu.
    .used = Tu arroses la flamme.
heist-gadget-dart = Dard
    .lore = Endort un garde pendant { $turns } { $turns ->
        [one] tour
       *[other] tours
    }.
    .used = Tu tires un dard.
heist-gadget-bell = Grelot
    .ringing = Grelot qui tinte
    .lore = Tinte là où il tombe et y attire les gardes.
    .used = Tu lances le grelot.
heist-gadget-swap = Échange
    .lore = Prends la place d’un garde, qui en reste étourdi.
    .used = Tu utilises l’échange.
heist-gadget-dig = Tunnel
    .lore = Creuse jusqu’à { $radius } { $radius ->
        [one] case
       *[other] cases
    } dans un mur. Nul autre n’y passe.
    .used = Tu creuses le mur.
heist-gadget-bomb = Bombe
    .lore = Explose à grand bruit en { $turns } { $turns ->
        [one] tour
       *[other] tours
    }. Perce les murs, assomme les gardes.
    .used = Tu poses la bombe.
heist-gadget-flint = Silex
    .lore = Enflamme les champignons ou le bois. Les gardes viennent voir.
    .used = Tu bats le silex.
heist-gadget-cloak = Cape
    .lore = Personne ne te voit pendant { $turns } { $turns ->
        [one] tour
       *[other] tours
    }.
    .used = Tu enfiles la cape.
heist-gadget-spring = Ressort
    .lore = Un bond de { $range } { $range ->
        [one] case
       *[other] cases
    } au plus, par-dessus tout ce qui est bas.
    .used = Tu bondis sur le ressort.
heist-gadget-map = Carte
    .lore = Montre tout l’étage et la position actuelle des gardes.
    .used = Tu déplies la carte.
heist-gadget-snare = Collet
    .lore = Assomme pour { $turns } { $turns ->
        [one] tour
       *[other] tours
    } le premier garde qui marche dessus.
    .used = Tu poses le collet.
heist-gadget-spores = Spores
    .lore = Fait pousser des champignons où te cacher, même en lumière.
    .used = Des champignons surgissent.
heist-gadget-hush = Chut
    .lore = Aucun bruit près de toi pendant { $turns } { $turns ->
        [one] tour
       *[other] tours
    }, pas même un cri.
    .used = Le silence tombe.
heist-gadget-pebble = Caillou
    .lore = Un garde tranquille te tourne le dos pendant { $turns } { $turns ->
        [one] tour
       *[other] tours
    }.
    .used = Tu lances le caillou.
heist-gadget-trumpet = Cornet
    .lore = Pendant { $turns } { $turns ->
        [one] tour
       *[other] tours
    }, tu entends tous les gardes proches, même à travers la roche.
    .used = Tu portes le cornet à l’oreille.
heist-gadget-cask = Fût
    .lore = Pose un tonneau, pour t’y cacher ou barrer un passage.
    .used = Tu poses le fût.
heist-gear-cowl = Capuche
heist-gear-moss = Cape moussue
heist-gear-reed = Roseau
heist-gear-kelp = Varech
heist-gear-slippers = Chaussons
heist-gear-ears = Oreilles
heist-gear-heels = Talons
heist-gear-scarf = Écharpe
heist-trait =
    .darkSight = Dans le noir, la vue des gardes { $way ->
        [up] augmente
       *[down] baisse
    } de { $amount }.
    .litSight = En lumière, la vue des gardes { $way ->
        [up] augmente
       *[down] baisse
    } de { $amount }.
    .hidesInFoliage = Dans les champignons, on ne te voit que de la case voisine.
    .hidesInWater = Rien ne te voit dans l’eau.
    .healsInWater = Nager te rend un cœur, une fois par étage.
    .scent = La portée de ton odeur { $way ->
        [up] augmente
       *[down] baisse
    } de { $amount }.
    .isQuiet = Gravats, coffres et cage ne font aucun bruit.
    .landingNoise = Les gardes entendent tes sauts.
    .earshot = Ton ouïe { $way ->
        [up] augmente
       *[down] baisse
    } de { $amount }.
    .leapTurns = L’attente entre deux sauts { $way ->
        [up] augmente
       *[down] baisse
    } de { $amount }.
    .huntTimePercent = Tes poursuivants sont plus { $way ->
        [up] lents
       *[down] rapides
    }.
heist-wear = Enfiler : { $gear }
    .off = Retirer : { $gear }
    .button = Enfiler
    .by-key = Appuie sur { $key } ou choisis Enfiler.
    .by-touch = Touche Enfiler pour l’essayer.
    .confirm = Valide ou annule.
    .dark = Pour l’ombre
    .water = Pour l’eau
    .noise = Pour le silence
    .speed = Pour la vitesse
heist-effect-Glowing = Lueur { $turns }
    .lore = Tu es comme en lumière, jusqu’à ce que tu nages.
    .ended = Tu cesses de luire.
heist-effect-Jingling = Clochette { $turns }
    .lore = Hors de l’eau, tes pas s’entendent.
    .ended = La clochette tombe.
heist-effect-LockedIn = Herse { $turns }
    .lore = Tu ne peux pas prendre l’escalier.
    .ended = L’escalier est rouvert.
heist-effect-Hushed = Chut { $turns }
    .lore = Aucun bruit près de toi.
    .ended = Le silence se lève.
heist-effect-Listening = Cornet { $turns }
    .lore = Tu entends tous les gardes proches.
    .ended = Le cornet se tait.
heist-leap = Saut
    .lore = Saute par-dessus un garde ou rebondis sur un mur. Puis souffle un peu.
    .by-key = Pour sauter, appuie sur { $key }.
    .by-pointer = Pour sauter, choisis l’éclair près de tes cœurs.
    .ready = Prêt
    .resting = { $turns ->
        [one] Dans { $turns } tour
       *[other] Dans { $turns } tours
    }
heist-slot = Emplacement { $number }
    .empty = Vide
    .lore = Marche sur un gadget pour le prendre.
    .charges = { $count ->
        [one] { $count } charge
       *[other] { $count } charges
    }
    .key = Touche : { $key }
heist-button =
    .leap-ready = Saut prêt
    .leap-resting = Saut dans { $turns }

heist-fixture-gong = Gong
    .lore = Les gardes à { $radius } pas viennent ici et s’attardent. Sois ailleurs.
    .used = Le gong retentit.
heist-fixture-trapdoor = Oubliette
    .lore = Saute à l’étage suivant, sans points. Cœurs perdus : { $hearts }, jamais le dernier.
    .used = Tu tombes par l’oubliette.
heist-fixture-pool = Vasque de vision
    .lore = Montre l’étage, et chaque garde pendant { $turns } tours.
    .used = La vasque te montre tout.
heist-fixture-damper = Étouffoir
    .lore = Éteint toute flamme à { $radius } cases.
    .used = Un courant d’air froid parcourt les conduits.
heist-fixture-censer = Encensoir
    .lore = Les gardes à { $radius } pas dorment { $turns } tours.
    .used = Des vapeurs soporifiques se répandent.
heist-condition-mist = Brume
    .lore = Personne ne voit à plus de { $sight } cases. Écoute les pas.
heist-condition-feast = Festin
    .lore = Les gardes couvent leurs tourtes, et le vacarme les assourdit.
heist-condition-flood = Crue
    .lore = L’eau te cache, sauf de ceux qui nagent.
heist-condition-watch = Relève
    .lore = Tous les { $turns } tours, les gardes échangent leurs postes.
heist-tile-floor = Sol de la caverne
    .lore = Doux sous le pied.
heist-tile-flagstones = Dalles
    .lore = Posées par des diablotins, de travers.
heist-tile-bedrock = Roche mère
    .lore = Rien ne la traverse.
heist-tile-rock = Roche
    .lore = Rebondis dessus pour sauter en arrière.
heist-tile-masonry = Mur
    .lore = { heist-tile-rock.lore }
heist-tile-door = Porte
    .lore = Bloque la vue, se referme derrière toi et ralentit les gardes.
heist-tile-openDoor = Porte ouverte
    .lore = Elle se ferme dès que le seuil est libre.
heist-tile-hole = Trou dans le mur
    .lore = Nul autre n’y passe. Personne ne t’y voit.
heist-tile-foliage = Champignons
    .lore = Sombres et touffus, ils ralentissent les gardes. Ils brûlent.
heist-tile-fire = Feu
    .lore = Se propage, éclaire et blesse. Les gardes l’évitent.
heist-tile-ash = Cendres
    .lore = Plus rien ne te cache ici.
heist-tile-rubble = Gravats
    .lore = Ça craque : les gardes t’entendent à 5 pas.
heist-tile-water = Eau
    .lore = On ne t’y voit que de la case voisine. Peu de gardes t’y suivent.
heist-tile-barrel = Tonneau
    .lore = Te cache entièrement. Entres-y à l’abri des regards.
heist-tile-table = Table
    .lore = Dessous, on ne te voit que de la case voisine.
heist-tile-brazier = Brasero
    .lore = Avance dessus pour l’éteindre. Un garde viendra le rallumer.
heist-tile-coldBrazier = Brasero éteint
    .lore = Un garde qui le voit vient le rallumer.
heist-tile-barricade = Barricade
    .lore = Elle s’écroulera bientôt. Tu peux sauter par-dessus.
heist-tile-stairsDown = Escalier descendant
    .lore = Il mène plus bas. Aucun garde ne t’y suit.
heist-tile-stairsUp = Escalier montant
    .lore = La sortie, mais pas sans le mineur.
heist-tile-cage = Cage
    .lore = Le mineur est dedans. Le geôlier a la clé.
heist-tile-openCage = Cage ouverte
    .lore = Enfin vide.
heist-tile-chest = Coffre
    .lore = Un trésor, et une charge par gadget. Le couvercle grince.
heist-tile-openChest = Coffre ouvert
    .lore = Pillé.
heist-tile-pedestal = Socle
    .lore = Il ne porte rien.
heist-tile-gildedStairs = Escalier doré
    .lore = Vers le magot des diablotins, avec le mineur. Payant, mais risqué.
heist-tile-hoard = Le magot
    .lore = Une fortune, si tu sors avec. Il tinte.
heist-thing-food = Tourte aux larves
    .lore = Rend un cœur. Elle attendra que tu en aies besoin.
heist-thing-key = Clé
    .lore = Ouvre la cage du mineur.
heist-thing-snare = Collet tendu
    .lore = Assomme le premier garde qui marche dessus.
heist-thing-smoke = Fumée
    .lore = Personne ne t’y voit, ni ne voit loin au travers.
heist-thing-footsteps = Bruits de pas
    .lore = Un garde que tu ne vois pas.
heist-thing-miner = Le mineur
    .lore = Il te suit, et les gardes l’ignorent.
    .exposed = Les gardes peuvent le voir sur la case que tu quittes. Attends, et il te rejoint.
    .digs = Avance contre un mur pour le faire creuser (reste : { $count }).
heist-lit-bomb = Bombe allumée
    .lore = { $turns ->
        [one] Explose dans { $turns } tour.
       *[other] Explose dans { $turns } tours.
    }
heist-ringing-bell =
    .lore = { $turns ->
        [one] Attire les gardes pendant { $turns } tour.
       *[other] Attire les gardes pendant { $turns } tours.
    }
heist-named-lore = { $name } : { $lore }
heist-cell =
    .you = Toi
    .unknown = Inconnu
    .last-seen = Dernière position connue.
    .has-loot = A ton gadget : { $gadget }
    .recharging = Tours avant sa prochaine ruse : { $turns }
    .has-key = Porte la clé
    .unseen = Zone inexplorée
    .watched = Sous surveillance
    .watched-next = Surveillée au prochain tour
    .remembered = Hors de vue
    .solid = Obstacle
    .lit = Dans la lumière
    .dark = Dans le noir
    .works-once = Ne sert qu’une fois.
    .spent = A déjà servi.
heist-path = { $steps } pas
    .watched = { heist-path }, dont { $watched } à découvert
    .tap-again = Touche encore pour y aller.

heist-floor = Étage { $depth }
    .escape = La fuite
    .hoard = Tréfonds { $depth }
heist-goal = { $floor } : { $task }
    .alarm = Alarme ! { heist-goal }
heist-task =
    .descend = Trouve l’escalier
    .steal = Vole la clé
    .rescue = Libère le mineur
    .escape = Trouve la sortie
    .choose = Sors, ou descends
    .loot = Prends le magot
heist-exposure-seen = On te voit !
    .spoken = On te voit !
heist-exposure-cloaked = Cape { $turns }
    .spoken = { $turns ->
        [one] La cape dure encore { $turns } tour.
       *[other] La cape dure encore { $turns } tours.
    }
heist-exposure-hunted = Traque
    .spoken = On te traque.
heist-exposure-lit = En lumière
    .spoken = Tu es dans la lumière.
heist-exposure-hidden = À l’abri
    .spoken = Tu es à l’abri.
heist-exposure-unseen = Incognito
    .spoken = Personne ne te voit.
heist-status = { $hearts ->
    [one] { heist-goal }. { $hearts } cœur.
   *[other] { heist-goal }. { $hearts } cœurs.
}
    .focus = { $name } : { $state }.
heist-tool-wait = Attendre ou valider
    .terminal = Attendre
heist-tool-explore = Explorer
heist-tool-examine = Examiner
heist-tool-gadget = Gadget
heist-tool-map = Plan
heist-tool-log = Récit
heist-journal =
    .guards = Gardes
    .gear = Tenues
    .gadgets = Gadgets
    .floors = Étages
    .feats = Exploits

heist-lesson =
    .turns = Rien ne bouge tant que tu ne bouges pas. Marche sur le pot de fumée pour le prendre.
    .rubble = Les gravats craquent et réveillent les dormeurs. Contourne-les.
    .sight = Il voit les cases rayées, puis celles en pointillé au tour suivant. La flèche est son prochain pas. Tonneaux et tables te cachent.
    .light = Les gardes voient loin dans la lumière. Les champignons sont toujours dans le noir.
    .brazier = Un œil marque un pas qui serait vu. Avance sur un brasero pour l’éteindre.
    .hole = Nul autre ne passe par un trou. Un coffre grince, mais il en vaut la peine.
    .water = Nage. Peu de gardes voient loin dans l’eau, ou t’y suivent.
    .bell = Un garde tient la porte du fond. Prends le grelot et lance-le pour l’éloigner.
    .vault = Avance sur un garde pour sauter par-dessus.
    .stairs = Si on te voit, cours, échappe aux regards et cache-toi. Maintenant, descends.
    .hunted = On te traque. Cours, échappe aux regards et cache-toi.
    .kick = Des gravats. Au coin, prends appui sur le mur pour passer par-dessus.
    .smoke = Il ne quitte pas le croisement des yeux. Arrête-toi avant la lumière, et lance la fumée.
heist-warning = Attention
    .fire = Ça brûle. Avance encore pour t’y risquer.
    .watched = On te verrait là-bas. Avance encore pour t’y risquer.
    .watched-here = On te verrait ici. Recommence pour t’y risquer.
    .miner = On verrait le mineur derrière toi. Saute, plonge à couvert, ou insiste.
heist-last-heart = Dernier cœur !
    .advice = Encore un coup et c’est fini. Saute, utilise un gadget ou disparais.
heist-trade = Échanger { $held } contre { $found }
    .advice = Choisis l’emplacement à échanger.
heist-aim =
    .again = Choisis encore pour valider.
    .pointer = Choisis une case marquée.
    .keys = Choisis une case marquée et valide.
    .no-leap = Pour sauter, place-toi près d’un mur ou d’un garde.
    .no-target = { $gadget } : aucune cible à portée.

heist-refusal =
    .blocked = Quelque chose bloque le passage.
    .winded = Tu es encore à bout de souffle.
    .noLanding = Il n’y a nulle part où atterrir.
    .watched = Pas sous les yeux d’un garde.
    .barred = L’escalier est barré pour l’instant.
    .nothingToWear = Pas de place ici pour poser ta tenue.
    .needsKey = Fermé. Le geôlier a la clé.
    .needsMiner = Pas sans le mineur.
    .emptySlot = Cet emplacement est vide.
    .badTarget = Impossible de l’utiliser là.
    .nothingToTake = Il n’y a pas de gadget ici.
    .noWall = Il n’y a pas de mur où rebondir.
    .noFixture = Il n’y a rien à utiliser là.
    .noFloorBelow = Elle ne s’ouvre pas à cet étage.
    .cannotDig = Le mineur ne peut pas creuser là.
heist-travel =
    .noWay = Tu ne connais aucun chemin pour y aller.
    .explored = Il n’y a plus rien à explorer à pied.
    .guard = Un garde apparaît.
    .footsteps = Tu entends des pas.
    .seen = { heist-exposure-seen.spoken }
    .hurt = Tu prends un coup !
    .watched = La case suivante est surveillée. Attends, ou passe ailleurs.
    .circling = Un garde barre le passage. Attends, ou passe ailleurs.
    .noisy = Le seul passage est couvert de gravats. À toi de t’y risquer.
    .hunted = On te traque. Cours te cacher avant d’explorer.
    .miner = On verrait le mineur derrière toi.
heist-notice = Tu remarques : { $thing }.
heist-offer = Appuie sur { $key } pour confirmer.
    .seen = On te verrait.
heist-dig = Faire creuser le mineur
    .lore = Un passage de { $cells } cases au plus, entendu à { $noise } pas. Reste à cet étage : { $count }.
heist-way-out = La sortie
    .lore = Vers l’évasion. Le magot reste ici pour de bon.
heist-way-deeper = Plus bas
    .lore = Étages jusqu’au magot : { $floors }. Chacun rapporte { $points } de plus et a sa sortie. Le magot vaut { $hoard } si tu t’évades.
heist-score = { $points } pts
heist-condition-timer = { $name } : { $turns }
heist-feats = Exploits : { $feats }
    .new = Nouvel exploit : { $feat } !
heist-feat-ghost = Fantôme
    .lore = Quitte un étage sans te faire voir.
heist-feat-tinker = Touche-à-tout
    .lore = Utilise trois installations en une partie.
heist-feat-tunnel = Chef de chantier
    .lore = Fais creuser le mineur.
heist-feat-escape = Sauvetage
    .lore = Gagne une partie entière.
heist-feat-unscathed = Pleine forme
    .lore = Gagne une partie entière, et finis avec tous tes cœurs.
heist-feat-bare-hands = Mains nues
    .lore = Gagne une partie entière sans gadget.
heist-feat-hoard = Cupidité
    .lore = Gagne une partie entière avec le magot.
heist-feat-phantom = Spectre
    .lore = Gagne une partie entière sans te faire voir.
heist-story = Bouge ou clique pour continuer.
    .touch = Touche l’écran pour continuer.
heist-log =
    .used = Tu utilises : { $gadget }.
    .opening = Les diablotins ont mis le mineur en cage. Libère-le sans te faire voir.
    .unproved = Aucun passage discret n’est connu à cet étage.
    .swapped = Vous échangez vos places.
    .ate = La tourte te rend un cœur.
    .key-taken = Tu as la clé !
    .key-dropped = La clé tombe.
    .miner-freed = Le mineur est libre. Maintenant, file !
    .doused = La flamme s’éteint.
    .relit = Le brasero est rallumé.
    .detonated = La bombe explose !
    .cloak-ended = La cape ne fait plus effet.
    .woke = { $guard } se réveille.
    .suspicious = { $guard } vient voir.
    .sniffed = { $guard } flaire ta piste.
    .spotted = { $guard } te repère !
    .lost-track = { $guard } a perdu ta trace.
    .calmed = { $guard } abandonne.
    .knocked-out = { $guard } s’écroule.
    .conjured = { $guard } prend ta place !
    .hooked = { $guard } te ramène à lui !
    .shoved = { $guard } t’envoie valser !
    .daubed = { $guard } te fait luire !
    .tagged = { $guard } t’accroche une clochette !
    .barred = { $guard } fait barrer l’escalier !
    .barricaded = { $guard } mure le passage !
    .twin-called = Son jumeau sait où tu es !
    .robbed = { $guard } te vole : { $gadget } !
    .loot-taken = Tu reprends ton bien.
    .snared = Le collet se referme.
    .turned-away = { $guard } se détourne.
    .gear-removed = Tu retires ta tenue.
    .gear-healed = L’eau te rend un cœur.
    .smashed = { $guard } fracasse le mobilier.
    .alarm-raised = Un cor sonne l’alarme !
    .alarm-ended = L’alarme s’arrête.
    .hurt = { $source } te prend un cœur !
    .last-heart = Ton dernier cœur !
    .treasure = Un trésor ! { $points } points, et de nouvelles charges.
    .ghosted = Fantôme : aucun garde n’a rien vu à cet étage.
    .floor = Tu te glisses à l’étage { $depth }.
    .escape = Toute la forteresse est réveillée. Cours !
    .won = Te voilà dehors, avec le mineur.
    .lost = On te capture.
    .miner-spotted = { $guard } voit le mineur !
    .miner-dug = Le mineur joue de la pioche.
    .two-ways = Il montre deux voies : la sortie, ou le magot.
    .deeper = Tu t’enfonces vers le magot.
    .hoard-taken = Le magot est à toi ! Reste à sortir.
    .watch-changed = Un tambour : c’est la relève.

heist-won = Joli coup !
    .alone = Tu as pris le large.
    .reason = Le mineur est libre.
    .unseen = Personne n’a jamais su que tu étais là.
    .rich = Riche à millions !
    .hoard = Le magot des diablotins part avec toi.
    .barely = De justesse !
    .bruised = { $hearts ->
        [1] Tu sors en boitant, avec ton dernier cœur.
       *[other] Tu sors en boitant, avec { $hearts } cœurs.
    }
    .away = Dehors !
    .turned-back = Tu as fait demi-tour avant le magot.
    .seen = { $count ->
        [1] Les diablotins n’ont donné la chasse qu’une fois.
       *[other] Les diablotins ont donné la chasse { $count } fois.
    }
heist-lost = En cage !
    .ending = Les diablotins avaient une cage en trop.
    .hurt = { $source } a pris ton dernier cœur à l’étage { $depth }.
    .hurt-escaping = { $source } a pris ton dernier cœur pendant la fuite.
    .late = Temps écoulé à l’étage { $depth }.
    .late-escaping = Temps écoulé pendant la fuite.
    .together = Le mineur retrouve sa cage, avec de la compagnie.
    .greedy = La sortie était libre, mais tu en voulais plus.
    .hoard = Les diablotins ont repris leur magot.
    .accident = Les diablotins n’ont eu qu’à te ramasser.
    .hurt-deep = { $source } a pris ton dernier cœur au tréfonds { $depth }.
    .late-deep = Le temps s’est écoulé au tréfonds { $depth }.
heist-figure =
    .turns = Tours
    .seen = Repérages
    .ghosted = Fantôme
    .time = Temps
heist-timeline = { $floor } : { $tally }
    .moves = { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
    .unseen = incognito
    .seen = { $count ->
        [one] { $count } repérage
       *[other] { $count } repérages
    }
    .alarm = alarme
    .hurt = { $count ->
        [one] { $count } blessure
       *[other] { $count } blessures
    }
    .treasure = { $count ->
        [one] { $count } coffre
       *[other] { $count } coffres
    }
    .key = clé
    .rescue = sauvetage
    .hoard = magot
    .lost = capture
