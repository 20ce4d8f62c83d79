### Deepfuse en français. Written by a model, and not checked by a native speaker.

language-name = Français
language-setting = Langue
    .system = Système
    .help = La langue des menus, des leçons et des messages.
language-unknown = La langue { $typed } n’existe pas. Choix possibles : { $choices }.
language-not-loaded = Impossible de charger la langue { $name } : { $cause }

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

minefield-counter = Reste
    .terminal = Mines
minefield-timer = Temps
    .aided = Avec aide
minefield-tool-swap = Inverser creuser et drapeau
minefield-tool-hint = Indice
minefield-tool-odds = Probabilités
minefield-tool-undo = Annuler le coup
minefield-tool-again = Nouvelle grille
minefield-tool-flat = Vue de dessus
minefield-tool-isometric = Vue isométrique
minefield-ask-odds = Voir les probabilités
minefield-ask-hint = Voir un indice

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
minefield-loss-chord = Un drapeau voisin du { $number } était faux : creuser autour a touché une mine.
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
    .ready = Prêt.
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

heist-guard-sentry = Sentinelle
    .subject = La sentinelle
    .lore = Fait sa ronde ou tient son poste. Ne voit rien dans son dos.
heist-guard-jailer = Geôlier
    .subject = Le geôlier
    .lore = Avance sur lui pour voler la clé, ou saute par-dessus pour l’arracher.
heist-guard-hound = Molosse
    .subject = Le molosse
    .lore = Te flaire à 4 pas. L’eau et la fumée masquent ton odeur.
heist-guard-watcher = Guetteur
    .subject = Le guetteur
    .lore = Voit tout autour de lui, mais flotte lentement et entend mal.
heist-guard-lamplighter = Allumeur
    .subject = L’allumeur
    .lore = Sa lanterne t’éclaire pour tous les gardes.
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
heist-source-fire = Le feu
heist-source-blast = Ta propre bombe
heist-mood =
    .asleep = Dort
    .patrolling = Patrouille
    .searching = Cherche
    .hunting = Te traque
    .drugged = { $turns ->
        [one] K.-O. pour { $turns } tour
       *[other] K.-O. pour { $turns } tours
    }
heist-sight = Voit à { $lit } dans la lumière, à { $dark } dans le noir
    .even = { $cells ->
        [one] Voit à { $cells } case
       *[other] Voit à { $cells } cases
    }
    .all-round = Voit tout autour, à { $lit } dans la lumière, à { $dark } dans le noir
    .none = Ne voit rien

heist-gadget-smoke = Fumigène
    .lore = Un nuage qui te cache. Les gardes y perdent ta trace.
    .used = Tu lâches le fumigène.
heist-gadget-douse = Éteignoir
    .lore = Éteint de loin un brasero ou un feu.
    .used = Tu lances l’éteignoir.
heist-gadget-dart = Fléchette
    .lore = Endort un garde pendant 25 tours.
    .used = Tu tires une fléchette.
heist-gadget-bell = Grelot
    .lore = Tinte là où il tombe et y attire les gardes.
    .used = Tu lances le grelot.
heist-gadget-swap = Échange
    .lore = Prends la place d’un garde, qui en reste étourdi.
    .used = Tu utilises l’échange.
heist-gadget-dig = Tunnel
    .lore = Creuse jusqu’à 3 cases dans un mur. Nul autre n’y passe.
    .used = Tu creuses le mur.
heist-gadget-bomb = Bombe
    .lore = Explose à grand bruit en 5 tours. Perce les murs, assomme les gardes.
    .used = Tu poses la bombe.
heist-gadget-flint = Silex
    .lore = Enflamme les champignons ou le bois. Les gardes viennent voir.
    .used = Tu bats le silex.
heist-gadget-cloak = Cape
    .lore = Personne ne te voit pendant 7 tours.
    .used = Tu enfiles la cape.
heist-gadget-spring = Ressort
    .lore = Un bond de 5 cases au plus, par-dessus tout ce qui est bas.
    .used = Tu bondis sur le ressort.
heist-gadget-map = Carte
    .lore = Montre tout l’étage et la position actuelle des gardes.
    .used = Tu déplies la carte.
heist-leap = Saut
    .lore = Saute par-dessus un garde ou rebondis sur un mur. Puis souffle un peu.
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

heist-tile-floor = Sol de la grotte
    .lore = Doux sous le pied.
heist-tile-flagstones = Dalles
    .lore = Posées par des diablotins, de travers.
heist-tile-bedrock = Roche dure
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
heist-thing-food = Tourte aux larves
    .lore = Rend un cœur. Elle attendra que tu en aies besoin.
heist-thing-key = Clé
    .lore = Ouvre la cage du mineur.
heist-thing-smoke = Fumée
    .lore = Personne ne t’y voit, ni ne voit loin au travers.
heist-thing-footsteps = Bruits de pas
    .lore = Un garde que tu ne vois pas.
heist-thing-miner = Le mineur
    .lore = Il te suit, et les gardes l’ignorent.
heist-lit-bomb = Bombe allumée
    .lore = { $turns ->
        [one] Explose dans { $turns } tour.
       *[other] Explose dans { $turns } tours.
    }
heist-ringing-bell = Grelot qui tinte
    .lore = { $turns ->
        [one] Attire les gardes pendant { $turns } tour.
       *[other] Attire les gardes pendant { $turns } tours.
    }
heist-named-lore = { $name } : { $lore }
heist-cell =
    .you = Toi
    .unknown = Inconnu
    .last-seen = Dernière position connue.
    .has-key = A la clé
    .unseen = Zone inexplorée
    .watched = Sous surveillance
    .remembered = Hors de vue
    .solid = Obstacle
    .lit = Dans la lumière
    .dark = Dans le noir
heist-path = { $steps } pas
    .watched = { heist-path }, dont { $watched } à découvert
    .tap-again = Touche encore pour y aller.

heist-floor = Étage { $depth }
    .escape = La fuite
heist-goal = { $floor } : { $task }
    .alarm = Alarme ! { heist-goal }
heist-task =
    .descend = Trouve l’escalier
    .steal = Vole la clé
    .rescue = Libère le mineur
    .escape = Trouve la sortie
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
heist-tool-explore = Explorer
heist-tool-examine = Examiner
heist-tool-gadget = Gadget
heist-tool-log = Messages
heist-tool-zoom-in = Zoomer
heist-tool-zoom-out = Dézoomer
heist-tool-pause = Pause
heist-journal =
    .guards = Gardes
    .gadgets = Gadgets

heist-lesson =
    .turns = Rien ne bouge tant que tu ne bouges pas. Marche sur le fumigène pour le prendre.
    .rubble = Les gravats craquent et réveillent les dormeurs. Contourne-les.
    .sight = Il ne voit que les cases teintées. Tonneaux et tables te cachent.
    .light = Les gardes voient loin dans la lumière. Les champignons sont toujours dans le noir.
    .brazier = Avance sur un brasero pour l’éteindre.
    .hole = Nul autre ne passe par un trou. Un coffre grince, mais il en vaut la peine.
    .water = Nage. Peu de gardes voient loin dans l’eau, ou t’y suivent.
    .bell = Il ne quittera pas cette porte. Lance le grelot pour l’éloigner.
    .vault = Avance sur un garde pour sauter par-dessus.
    .stairs = Si on te voit, cours, sors de sa vue et cache-toi. Maintenant, descends.
    .hunted = On te traque. Cours, sors de sa vue et cache-toi.
heist-warning = Attention
    .fire = Ça brûle. Avance encore pour t’y risquer.
    .watched = On te verrait là-bas. Avance encore pour t’y risquer.
heist-last-heart = Dernier cœur !
    .advice = Encore un coup et c’est fini. Saute, utilise un gadget ou disparais.
heist-trade = Échanger : { $held } contre { $found }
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
    .needsKey = Fermé. Le geôlier a la clé.
    .needsMiner = Pas sans le mineur.
    .emptySlot = Cet emplacement est vide.
    .badTarget = Impossible de l’utiliser là.
    .nothingToTake = Il n’y a pas de gadget ici.
    .noWall = Il n’y a pas de mur où rebondir.
heist-travel =
    .noWay = Tu ne connais aucun chemin pour y aller.
    .explored = Il n’y a plus rien à explorer à pied.
    .guard = Un garde apparaît.
    .footsteps = Tu entends des pas.
    .find = Tu remarques quelque chose.
    .seen = { heist-exposure-seen.spoken }
    .hurt = Tu prends un coup !
    .watched = La case suivante est surveillée. Attends, ou passe ailleurs.
    .circling = Un garde barre le passage. Attends, ou passe ailleurs.
    .noisy = Le seul passage est couvert de gravats. À toi de t’y risquer.
    .hunted = On te traque. Cours te cacher avant d’explorer.
heist-log =
    .opening = Les diablotins ont mis le mineur en cage. Libère-le sans te faire voir.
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
    .smashed = { $guard } fracasse le mobilier.
    .alarm-raised = Un cor sonne l’alarme !
    .alarm-ended = L’alarme est levée.
    .hurt = { $source } te prend un cœur !
    .last-heart = Ton dernier cœur !
    .treasure = Un trésor ! { $points } points, et de nouvelles charges.
    .ghosted = Fantôme : aucun garde n’a rien vu à cet étage.
    .floor = Tu te glisses à l’étage { $depth }.
    .escape = Toute la forteresse est réveillée. Cours !
    .won = Te voilà dehors, avec le mineur.
    .lost = On te capture.

heist-won = Ni vu ni connu !
    .reason = Le mineur est libre.
    .unseen = Personne n’a jamais su que tu étais là.
heist-lost = En cage !
    .ending = Les diablotins avaient une cage en trop.
    .hurt = { $source } a pris ton dernier cœur à l’étage { $depth }.
    .hurt-escaping = { $source } a pris ton dernier cœur pendant la fuite.
    .late = Le temps s’est écoulé à l’étage { $depth }.
    .late-escaping = Le temps s’est écoulé pendant la fuite.
heist-figure =
    .turns = Tours
    .seen = Repéré
    .ghosted = Fantôme
    .time = Temps
heist-timeline = { $floor } : { $tally }
    .moves = { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
    .unseen = incognito
    .seen = repéré { $count } fois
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
    .lost = capture
