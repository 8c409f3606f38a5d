### Every sentence that Arbiter says to a player, in French. It is model-written.
### en.ftl describes the format.

## Words that sentences share

-between-sentences = { " " }
-list-comma = { ", " }
-list-semicolon = { "\u00A0; " }
-list-and = { " et " }
-list-or = { " ou " }
-side = { $side ->
    [white] les Blancs
   *[black] les Noirs
}
# A side without its article.
-name = { $side ->
    [white] Blancs
   *[black] Noirs
}
# A side's colour as an adjective. -colour agrees with a piece.
-masculine = { $side ->
    [white] blanc
   *[black] noir
}
-feminine = { $side ->
    [white] blanche
   *[black] noire
}
-colour = { $kind ->
    [rook] { FEMININE($side) }
    [queen] { FEMININE($side) }
   *[other] { MASCULINE($side) }
}
-gender = { $kind ->
    [rook] feminine
    [queen] feminine
   *[other] masculine
}
# The ending of an adjective or a participle that agrees with a piece.
-ending = { $kind ->
    [rook] e
    [queen] e
   *[other] { "" }
}
-kind = { $kind ->
    [pawn] pion
    [knight] cavalier
    [bishop] fou
    [rook] tour
    [queen] dame
   *[king] roi
}
-kinds = { $kind }s
-a = { $kind ->
    [rook] une
    [queen] une
   *[other] un
} { $kind }
-the = { $kind ->
    [pawn] le pion
    [knight] le cavalier
    [bishop] le fou
    [rook] la tour
    [queen] la dame
   *[king] le roi
}
# A piece is written with its article, and the terms after this one join a preposition to it.
-piece = { THE($kind) } en { $square }
-of = { $kind ->
    [rook] de la
    [queen] de la
   *[other] du
} { $kind } en { $square }
-to = { $kind ->
    [rook] à la
    [queen] à la
   *[other] au
} { $kind } en { $square }
# A piece with its colour. -coloured has no article.
-owned = { THE($kind) } { -colour } en { $square }
-square = { $square }
-wing = { $wing ->
    [kingside] petit roque
   *[queenside] grand roque
}
# A move as the way in which something is done. -infinitive has it as the subject of a sentence.
-move = { $move ->
    [castling] en faisant le { $wing }
    [drop] en posant { A($kind) } en { $to }
    [capture] en prenant { $victim } avec { $mover }
    [en-passant] en prenant en passant { $victim } avec { $mover }
   *[move] en jouant { THE($kind) } de { SQUARE($mover) } en { $to }
}{ $promotion ->
    [none] { "" }
   *[other] { " " }et en le changeant en { $promotion }
}
-infinitive = { $move ->
    [castling] faire le { $wing }
    [drop] poser { A($kind) } en { $to }
    [capture] prendre { $victim } avec { $mover }
    [en-passant] prendre en passant { $victim } avec { $mover }
   *[move] jouer { THE($kind) } de { SQUARE($mover) } en { $to }
}{ $promotion ->
    [none] { "" }
   *[other] { " " }et le changer en { $promotion }
}

## How a game stands

to-move = C'est aux { NAME($side) } de jouer.
in-check = { CAPITAL($side) } sont en échec et doivent parer cet échec.
-duty = { $check ->
    [yes] { CAPITAL($side) } sont en échec et doivent parer cet échec
   *[no] C'est aux { NAME($side) } de jouer
}
may-claim-fifty-moves = { $in-check ->
    [yes] { DUTY($side, check: "yes") }
   *[no] { DUTY($side) }
}. S'ils préfèrent, ils peuvent réclamer la nulle par la règle des cinquante coups.
may-announce-fifty-moves = { $in-check ->
    [yes] { DUTY($side, check: "yes") }
   *[no] { DUTY($side) }
}. Ils peuvent réclamer la nulle avec un coup qui complète les cinquante coups.
may-claim-repetition = { $in-check ->
    [yes] { DUTY($side, check: "yes") }
   *[no] { DUTY($side) }
}. S'ils préfèrent, ils peuvent réclamer la nulle par triple répétition.
may-announce-repetition = { $in-check ->
    [yes] { DUTY($side, check: "yes") }
   *[no] { DUTY($side) }
}. Ils peuvent réclamer la nulle avec un coup qui fait apparaître une position pour la troisième fois.

## How a game ends

game-is-over = La partie est terminée.
won-by-checkmate = { CAPITAL($winner) } gagnent par échec et mat.
drawn-by-stalemate =
    La partie est nulle par pat : le joueur qui doit jouer n'est pas en échec, mais n'a aucun coup permis.
drawn-by-material = La partie est nulle : aucun camp n'a plus assez de pièces pour faire échec et mat.
drawn-by-dead-position =
    La partie est nulle : quels que soient les coups joués, aucun camp ne pourra jamais faire échec et mat.
drawn-by-threefold = La partie est nulle : la même position est apparue trois fois.
drawn-by-fivefold = La partie est nulle : la même position est apparue cinq fois.
drawn-by-fifty-moves = La partie est nulle : chaque camp a joué 50 coups sans rien prendre et sans bouger de pion.
drawn-by-seventy-five-moves =
    La partie est nulle : chaque camp a joué 75 coups sans rien prendre et sans bouger de pion.

## Rulings. $on-time tells a flag fall from a resignation.

won-by-forfeit = { CAPITAL($winner) } gagnent : { $loser } { $on-time ->
    [yes] n'ont plus de temps
   *[no] ont abandonné
}.
forfeit-without-material = La partie est nulle : { $player } { $on-time ->
    [yes] n'ont plus de temps
   *[no] ont abandonné
}, mais { $opponent } n'ont pas les pièces qu'il faut pour faire échec et mat.
forfeit-without-mate = La partie est nulle : { $player } { $on-time ->
    [yes] n'ont plus de temps
   *[no] ont abandonné
}, mais { $opponent } ne pourraient jamais faire échec et mat, quels que soient les coups joués.
drawn-by-agreement = La partie est nulle : les deux joueurs se sont mis d'accord.
agreement-too-early =
    La partie continue : les joueurs ne peuvent se mettre d'accord pour la nulle qu'après avoir joué chacun un coup.
claim-turned-down = La partie continue : cette position n'est apparue { $times ->
    [1] qu'une fois
   *[other] que deux fois
}, et non trois, et on n'en est qu'à { $moves } { $moves ->
    [one] coup
   *[other] coups
} sur 50 pour chaque camp sans prise ni coup de pion.
claim-needs-announcing = La demande serait valable si elle annonçait le coup { $san }.
claim-out-of-turn =
    La partie continue : c'est aux { NAME($side) } de jouer, donc eux seuls peuvent réclamer la nulle par répétition ou
    par la règle des cinquante coups.
claim-needs-history =
    La demande dépend de coups joués avant ce FEN. Envoie la position après la dernière prise ou le dernier coup de
    pion, avec ses compteurs, et tous les coups joués depuis.
mate-undecided =
    La recherche a atteint sa limite avant de savoir si { $side } peuvent encore faire échec et mat. MATE_TEST_MATERIAL
    juge d'après les pièces sur l'échiquier, et tranche toujours.

## Why a move is illegal

no-piece-on-square = Il n'y a pas de pièce à déplacer en { $square }.
no-such-piece-on-square = Il n'y a pas de { $kind } à déplacer en { $square }.
other-piece-on-square = La pièce en { SQUARE($there) } est { A($there) } { COLOUR($there) }, pas { A($named) }.
no-such-piece = { CAPITAL($side) } n'ont pas de { $kind } sur l'échiquier.
no-such-piece-on-file = { CAPITAL($side) } n'ont pas de { $kind } sur la colonne { $file }.
no-such-piece-on-rank = { CAPITAL($side) } n'ont pas de { $kind } sur la rangée { $rank }.
opponents-piece = C'est aux { NAME($side) } de jouer, et { $piece } appartient aux { NAME($piece) }.
must-wait = C'est aux { NAME($side) } de jouer, donc { $waiting } doivent attendre.
whose-turn = C'est aux { NAME($side) } de jouer.
move-of-another-position = { $uci } n'est pas un des coups de cette position.
already-there = { CAPITAL($mover) } est déjà sur cette case. Pour bouger, il faut aller sur une autre case.
own-piece-on-target = { CAPITAL($mover) } ne peut pas aller en { SQUARE($there) } : { GENDER($there) ->
    [feminine] ta
   *[masculine] ton
} { KIND($there) } s'y trouve déjà.
path-blocked = { CAPITAL($mover) } ne peut pas sauter par-dessus { $blocker }.
pawn-sideways = { CAPITAL($mover) } ne peut pas aller en { $to } : un pion ne se déplace jamais sur le côté.
pawn-too-far =
    { CAPITAL($mover) } ne peut pas aller en { $to } : un pion avance d'une case, ou de deux à son premier coup.
bishop-changes-colour =
    { CAPITAL($mover) } ne peut pas aller en { $to } : un fou se déplace en diagonale, donc il reste toujours sur des
    cases de la même couleur.
not-how-it-moves = { CAPITAL($mover) } ne peut pas aller en { $to } : { $mover ->
    [pawn] un pion avance tout droit, et ne prend qu'en diagonale, une case vers l'avant
    [knight] un cavalier se déplace en L, deux cases dans un sens puis une sur le côté
    [bishop] un fou suit une seule diagonale, sans tourner
    [rook] une tour va en ligne droite, en avant, en arrière ou sur le côté
    [queen] une dame suit une seule rangée, colonne ou diagonale, sans tourner
   *[king] un roi ne se déplace que d'une case à la fois
}.
pawn-backwards = { CAPITAL($mover) } ne peut pas reculer en { $to } : les pions ne font qu'avancer.
pawn-already-moved =
    { CAPITAL($mover) } ne peut pas avancer de deux cases : un pion ne peut le faire qu'à son premier coup.
pawn-blocked = { CAPITAL($mover) } est bloqué par { $blocker } : les pions prennent en diagonale, jamais tout droit.
pawn-nothing-to-capture =
    { CAPITAL($mover) } ne peut pas aller en { $to } : un pion ne va en diagonale que pour prendre, et la case { $to }
    est vide.
en-passant-too-late =
    { CAPITAL($mover) } ne peut pas prendre en passant { $victim } : ce n'est permis que juste après que ce pion a
    avancé de deux cases.
only-pawns-promote = { CAPITAL($mover) } ne peut pas { $stays ->
    [yes] être promu{ ENDING($mover) }
   *[no] devenir { A($wanted) }
} : seul un pion peut se changer en une autre pièce.
promotion-too-early = { CAPITAL($mover) } ne peut pas { $wanted ->
    [pawn] être promu
   *[other] devenir { A($wanted) }
} : il doit d'abord arriver tout au bout de l'échiquier.
promotion-not-offered = { CAPITAL($mover) } ne peut pas { $wanted ->
    [pawn] rester un pion
   *[other] devenir { A($wanted) }
} : il doit devenir une dame, une tour, { $or-king ->
    [yes] un fou, un cavalier ou un roi
   *[no] un fou ou un cavalier
}.
choose-promotion = { CAPITAL($mover) } arrive au bout de l'échiquier, en { $to }. Choisis une dame, une tour,
    { $or-king ->
    [yes] un fou, un cavalier ou un roi
   *[no] un fou ou un cavalier
}.
king-takes-protected =
    { CAPITAL($king) } ne peut pas prendre { $victim }, qui est protégé{ ENDING($victim) } par { AND($guards) }.
kings-side-by-side = { CAPITAL($king) } ne peut pas aller en { $to } : les deux rois ne peuvent jamais se toucher.
king-into-check = { CAPITAL($king) } ne peut pas aller en { $to } : il y serait attaqué par { AND($attackers) }.
still-in-check = { CAPITAL($king) } serait encore en échec, attaqué par { AND($checkers) }.
must-answer-check = Ton coup doit parer l'échec.
must-answer-double-check = Pour parer un échec double, il faut déplacer le roi.
pinned = { CAPITAL($mover) } ne peut pas bouger : { $king } serait alors attaqué par { AND($attackers) }.
pinned-to-line =
    { CAPITAL($mover) } ne peut pas aller en { $to } : { $king } serait alors attaqué par { AND($attackers) }.
pinned-en-passant =
    { CAPITAL($mover) } ne peut pas prendre en passant : { $king } serait alors attaqué par { AND($attackers) }.
no-king-to-castle = { CAPITAL($side) } n'ont pas de roi pour roquer.
castling-king-away = { CAPITAL($side) } ne peuvent pas faire le { $wing } : le roi n'est pas sur sa case de départ.
castling-king-moved = { CAPITAL($side) } ne peuvent pas faire le { $wing } : le roi a déjà bougé.
castling-rook-gone =
    { CAPITAL($side) } ne peuvent pas faire le { $wing } : la tour qui était en { $corner } au départ n'y est plus.
castling-rook-moved = { CAPITAL($side) } ne peuvent pas faire le { $wing } : la tour en { $corner } a déjà bougé.
castling-either-moved =
    { CAPITAL($side) } ne peuvent pas faire le { $wing } : le roi ou la tour en { $corner } a déjà bougé.
castling-shuffled-rook-moved =
    { CAPITAL($side) } ne peuvent pas faire le { $wing } : la tour de ce côté a déjà bougé ou a été prise.
castling-shuffled-either-moved =
    { CAPITAL($side) } ne peuvent pas faire le { $wing } : le roi a déjà bougé, ou bien la tour de ce côté a bougé ou a
    été prise.
castling-blocked = { CAPITAL($side) } ne peuvent pas faire le { $wing } : { AND($blockers) } { $blockers ->
    [1] barre
   *[other] barrent
} le chemin.
castling-out-of-check =
    { CAPITAL($side) } ne peuvent pas faire le { $wing } : le roi est mis en échec par { AND($checkers) }.
castling-through-check =
    { CAPITAL($side) } ne peuvent pas faire le { $wing } : le roi passerait par { $square }, une case attaquée par
    { AND($attackers) }.
castling-into-check =
    { CAPITAL($side) } ne peuvent pas faire le { $wing } : le roi arriverait en { $square }, où il serait mis en échec
    par { AND($attackers) }.
how-to-castle = Pour roquer, joue { $san } ({ $uci }).

## Why text is not a move. $text is what was typed, in quotation marks.

not-a-move = { $text } n'est pas un coup. Écris un seul coup, comme e4, { $knight }f3, O-O ou e2e4.
null-move = { $text } veut dire passer son tour, mais aux échecs on est obligé de jouer.
foreign-piece-letter =
    { $text } contient une lettre de pièce d'une autre langue. La langue de notation est { $language }, où l'on écrit
    { $king } pour le roi, { $queen } pour la dame, { $rook } pour la tour, { $bishop } pour le fou et { $knight } pour
    le cavalier. Choisis la langue dans laquelle le coup est écrit.
several-moves-fit = { $text } peut désigner { OR($movers) }. Précise quelle pièce joue.
did-you-mean = Voulais-tu dire { $san } ?

## Why text is not a FEN

empty-fen = Aucune position n'est donnée. Envoie un FEN, ou "startpos".
no-ranks = Un FEN commence par 8 rangées séparées par des barres obliques, mais ce texte commence par { $text }.
wrong-rank-count = Un échiquier a 8 rangées, mais ce FEN en a { $count }.
wrong-rank-length = Une rangée a 8 cases, mais la rangée { $rank }, { $text }, en a { $count }.
unknown-piece =
    La rangée { $rank } contient { $character }, qui n'est ni une pièce (KQRBNP pour les Blancs, kqrbnp pour les Noirs)
    ni un nombre de cases vides (de 1 à 8).
missing-turn = Le FEN ne dit pas à qui c'est de jouer. Ajoute w ou b après les pièces.
invalid-turn = Le trait s'écrit w ou b, pas { $text }.
missing-castling =
    Le FEN ne dit pas si l'on peut encore roquer avec la tour en { OR($rooks) }. Ajoute les droits au roque, comme dans
    KQkq, ou - s'il n'y en a aucun.
invalid-castling =
    Les droits au roque s'écrivent avec des lettres, comme dans KQkq, ou avec - s'il n'y en a aucun, pas avec { $text }.
two-castling-rooks = Deux tours sont indiquées pour le { $wing } des { NAME($side) }.
castling-fits-only-chess960 =
    Le droit des { NAME($side) } de roquer avec la tour en { OR($rooks) } n'est possible qu'aux échecs 960. Choisis la
    variante chess960, ou retire ce droit du FEN.
no-rook-to-castle = Aucune tour en { OR($squares) } ne peut avoir le droit de roquer.
invalid-en-passant = Le champ de la prise en passant est une case, comme e3, ou - s'il n'y en a pas, et non { $text }.
no-double-step =
    La case de prise en passant est celle qu'un pion vient de sauter, mais aucun pion { MASCULINE($side) } n'a pu sauter
    { $square } au dernier coup.
invalid-halfmove-clock = Le compteur de demi-coups est un nombre entier de 0 à { $most }, pas { $text }.
invalid-move-number = Le numéro du coup est un nombre entier de 0 à { $most }, pas { $text }.
text-after-fen = Un FEN se termine par le numéro du coup, mais ici il est suivi de { $text }.

## Why a position cannot be played

missing-king = { CAPITAL($side) } n'ont pas de roi. Pour un échiquier d'exercice sans roi, choisis la variante practice.
extra-king = { CAPITAL($side) } ont des rois en { AND($kings) }, mais chaque camp n'en a qu'un.
pawn-on-back-rank =
    Un pion ne peut jamais se trouver sur la première ni sur la dernière rangée : regarde en { AND($pawns) }.
waiting-side-in-check =
    C'est aux { NAME($side) } de jouer, mais { $king } est déjà mis en échec par { AND($checkers) }. On ne peut jamais
    laisser son roi en échec.

## Other input that is refused

unknown-square = { $text } n'est pas une case. Les cases vont de a1 à h8.
unknown-notation-language = Les lettres des pièces ne sont pas connues pour { $text }. Utilise { OR($known) }.
unknown-start-position =
    Les positions des échecs 960 sont numérotées de 0 à 959, donc le numéro { $number } n'existe pas.
unknown-ink = { $text } n'est pas une couleur avec laquelle on peut dessiner. Utilise { OR($known) }.
not-two-squares = { $text } n'indique pas deux cases différentes, comme dans g1f3.
fen-too-long = Un FEN peut avoir au plus { $most } octets, et celui-ci en a { $size }.
move-too-long = Un coup peut avoir au plus { $most } octets, et celui-ci en a { $size }.
too-many-plies = Une partie peut avoir au plus { $most } demi-coups, et celle-ci en a { $size }.

## Repairs. $fault is one of the clauses below, which have no full stop.

repaired = { $fault }. Le texte a été lu comme { $read-as }.
not-repaired = { $fault }, et la lecture stricte ne corrige rien.
write-this-fen = Écris { $fen }.
fault-white-space = Il y a des espaces en trop, ou autre chose à la place d'un espace
fault-typographic-character = Un caractère ressemble au caractère habituel, mais c'en est un autre
fault-letter-case = Il y a une majuscule à la place d'une minuscule, ou l'inverse
fault-start-alias = La position de départ n'est pas écrite "startpos"
fault-fen-label = Le FEN porte une étiquette ou est entre guillemets
fault-placement-spelling =
    Dans le placement des pièces, il y a une barre oblique en trop, ou des chiffres qui se suivent
fault-turn-spelling = Le trait n'est pas écrit w ou b
fault-missing-fields = Il manque le champ du roque ou celui de la prise en passant
fault-missing-counters = Il manque un compteur de coups
fault-move-number-zero = Le numéro du coup est 0, mais les coups se comptent à partir de 1
fault-epd-tail = Des opérations EPD suivent la position
fault-castling-letters = Les droits au roque ne sont pas écrits comme dans KQkq
fault-stale-castling-rights = Un droit au roque est donné à un roi ou à une tour qui a quitté sa case
fault-turn-passed = Le camp qui doit jouer n'a ni roi ni coup possible, donc c'est à l'autre de jouer
fault-castling-not-played = Des droits au roque sont donnés, mais on ne roque pas dans ce jeu
fault-missing-pockets = Le FEN ne dit pas ce qu'il y a dans les réserves
fault-missing-checks = Le FEN ne dit pas combien d'échecs ont été donnés
fault-move-number = Le coup est précédé d'un numéro de coup
fault-figurine = Un dessin remplace la lettre de la pièce
fault-castling-spelling = Le roque n'est pas écrit O-O ou O-O-O
fault-long-algebraic = Le coup est en notation algébrique longue
fault-pawn-letter = Un coup de pion porte une lettre de pièce
fault-needless-disambiguation = Le coup en dit plus sur sa case de départ que ne le demande la notation SAN
fault-capture-mark = Le x de la prise manque, est en trop ou est écrit autrement
fault-promotion-spelling = La promotion n'est pas écrite comme dans e8=Q ou e7e8q
fault-needless-promotion = Une pièce de promotion est donnée pour un coup sans promotion
fault-en-passant-mark = Le coup porte la mention e.p. de la prise en passant
fault-check-mark = Le + de l'échec ou le # du mat manque, est faux ou est écrit autrement
fault-annotation = Le coup est suivi d'un signe de commentaire, comme ! ou ?, ou d'une ponctuation

## Mistakes in setting up the board

queens-suggest-turned-board =
    Les deux dames sont du mauvais côté de leur roi, donc l'échiquier est peut-être tourné dans le mauvais sens.
board-sideways = L'échiquier est tourné d'un quart de tour.
light-corner-on-the-right = Chaque joueur doit avoir une case claire dans le coin à sa droite.
sides-swapped = Les Blancs et les Noirs ont échangé leurs côtés.
where-the-sides-start = Les Blancs commencent sur les rangées 1 et 2, et les Noirs sur les rangées 7 et 8.
pawns-behind-pieces = Les pions des { NAME($side) } sont derrière les autres pièces. Les pions se placent devant.
pieces-swapped = Chez { $side }, { $ones ->
    [1] { THE($one) } en { AND($ones) } et { THE($other) } en { AND($others) }
   *[other] les { KINDS($one) } en { AND($ones) } et les { KINDS($other) } en { AND($others) }
} ont échangé leurs places.
where-the-queen-starts = La dame commence sur sa couleur, la case { $square ->
    [light] claire
   *[dark] foncée
} { $square }.
where-knights-and-bishops-start = Les cavaliers commencent à côté des tours, et les fous à côté du roi et de la dame.
where-rooks-and-knights-start = Les tours commencent dans les coins, avec les cavaliers à côté d'elles.
where-rooks-and-bishops-start = Les tours commencent dans les coins, et les fous à côté du roi et de la dame.
piece-misplaced =
    { CAPITAL($piece) } n'est pas à sa place : c'est la case de départ d'{ A($rightful) } { COLOUR($rightful) }.

## Positions that no game can reach

too-many-pawns = { CAPITAL($side) } ont { $pawns } pions, mais chaque camp n'en a que 8 au départ.
too-many-pieces = { CAPITAL($side) } ont trop de pièces : il faudrait { $promoted } { $promoted ->
    [1] pion promu
   *[other] pions promus
}, mais il reste { $pawns } des 8 pions.
impossible-pawns =
    Les pions des { NAME($side) } n'ont pas pu arriver sur ces cases : un pion ne change de colonne qu'en prenant.
impossible-bishop = { CAPITAL($bishop) } n'a pas pu arriver là : les pions qui lui barrent le chemin n'ont jamais bougé.
impossible-check = Aucun coup n'a pu produire cet échec { AND(OF($checkers)) } { TO($king) }.
clock-after-double-step =
    La case de prise en passant montre qu'un pion vient de bouger, donc le compteur de demi-coups serait à 0, pas à
    { $clock }.
clock-past-move-number = Le compteur de demi-coups est à { $clock }, mais au coup { $number } { $plies ->
    [0] aucun demi-coup n'a encore été joué
    [1] un seul demi-coup a été joué
   *[other] seuls { $plies } demi-coups ont été joués
}.

## A diagram, for those who cannot see it

diagram-title = Diagramme d'échecs
board-is-empty = L'échiquier est vide.
army-is-empty = { NAME($side) } : aucune pièce.
army = { NAME($side) } : { EACH($groups) }.
pieces-of-a-kind = { $squares ->
    [1] { $kind }
   *[other] { KINDS($kind) }
} en { AND($squares) }
black-at-the-bottom = Les Noirs sont en bas.
last-move-was = Le dernier coup allait de { $from } à { $to }.
king-is-lit = { CAPITAL($king) } est en échec.
reach-of-empty-square = Il n'y a pas de pièce en { $square }.
reach = { CAPITAL($piece) } { $quiet ->
    [0] { $captures ->
        [0] ne peut pas bouger pour le moment
       *[other] peut prendre en { OR($captures) }
    }
   *[other] { $captures ->
        [0] peut aller en { OR($quiet) }
       *[other] peut aller en { OR($quiet) }, ou prendre en { OR($captures) }
    }
}.
ring = Un cercle { $pen } marque la case { $square }.
arrow = Une flèche { FORM($pen, gender: "feminine") } va de { $from } à { $to }.
pen-green = { $gender ->
    [feminine] verte
   *[masculine] vert
}
pen-red = rouge
pen-blue = { $gender ->
    [feminine] bleue
   *[masculine] bleu
}
pen-yellow = jaune
pen-black = { $gender ->
    [feminine] noire
   *[masculine] noir
}
pen-grey = { $gender ->
    [feminine] grise
   *[masculine] gris
}
pen-dashed = en tirets
pen-dotted = en pointillé

## The other games: how they end

drawn-with-no-win-possible = La partie est nulle : avec les pièces qui restent, aucun camp ne peut gagner.
won-by-explosion = { CAPITAL($winner) } gagnent : l'autre roi a explosé.
won-by-losing-all = { CAPITAL($winner) } gagnent, car ils ont donné toutes leurs pièces.
won-with-no-move = { CAPITAL($winner) } gagnent, car ils n'ont plus aucun coup à jouer.
won-against-the-horde = Les Noirs gagnent, car ils ont pris toute la horde.
won-on-the-hill = { CAPITAL($winner) } gagnent : leur roi a atteint le centre de l'échiquier.
won-by-three-checks = { CAPITAL($winner) } gagnent, car ils ont fait échec trois fois.
won-the-race = { CAPITAL($winner) } gagnent la course : leur roi a atteint la dernière rangée.
drawn-race = La partie est nulle : les deux rois ont atteint la dernière rangée.
timeout-without-win =
    La partie est nulle : { $player } n'ont plus de temps, mais { $opponent } ne peuvent pas gagner avec les pièces qui
    restent.
repetition-claim-turned-down = La partie continue : cette position n'est apparue { $times ->
    [1] qu'une fois
   *[other] que deux fois
}, et non trois.
repetition-claim-out-of-turn =
    La partie continue : c'est aux { NAME($side) } de jouer, donc eux seuls peuvent réclamer la nulle par répétition.
claim-needs-whole-game =
    La demande dépend de coups joués avant ce FEN. Envoie la première position et tous les coups joués depuis.

## The other games: why a move is illegal

capture-required =
    Au jeu de qui perd gagne, il faut prendre quand on le peut, et tu peux prendre avec { OR($capturers) }.
king-cannot-capture = { CAPITAL($king) } ne peut pas prendre : aux échecs atomiques, il exploserait lui aussi.
explodes-own-king =
    { CAPITAL($mover) } ne peut pas prendre en { $to } : l'explosion emporterait ton propre roi, en { SQUARE($king) }.
check-forbidden =
    { CAPITAL($mover) } ne peut pas aller en { $to } : { $king } serait en échec, et il est interdit de faire échec dans
    une course.
orthodox-only =
    Cela ne fonctionne que pour les échecs classiques, les échecs 960 et les échiquiers d'exercice, pas pour ce jeu.
no-castling = On ne roque pas dans ce jeu.
pawn-too-far-on =
    { CAPITAL($mover) } ne peut pas avancer de deux cases : un pion ne peut le faire que depuis les deux premières
    rangées de son camp.
not-in-pocket = { CAPITAL($side) } n'ont pas de { $kind } à poser : il n'y en a pas dans leur réserve.
drop-on-occupied-square = On ne peut poser une pièce que sur une case vide, et { $there } occupe la place.
pawn-drop-on-back-rank =
    On ne peut pas poser un pion en { $to } : il ne peut jamais se trouver sur la première ni sur la dernière rangée.
no-drops = { $text } pose une nouvelle pièce sur l'échiquier, ce qui n'est permis que dans la variante crazyhouse.

## The other games: positions

invalid-pockets = Les réserves contiennent les lettres QRBNP pour les Blancs et qrbnp pour les Noirs, pas { $text }.
pockets-too-full = L'échiquier et les réserves peuvent avoir au plus { $most } pièces en tout.
misplaced-tilde =
    Le signe ~ marque une pièce qui a été un pion, donc il ne peut suivre qu'une dame, une tour, un fou ou un cavalier.
invalid-checks =
    Le compte des échecs s'écrit 3+3 (ceux qui restent) ou +0+0 (ceux déjà donnés), et un seul camp peut avoir donné les
    trois. Ce FEN contient { $text }.
both-kings-missing = Aucun camp n'a de roi.
horde-has-king = Dans le jeu de la horde, les Blancs n'ont pas de roi.
horde-pawn-on-back-rank =
    Dans le jeu de la horde, seuls les pions blancs peuvent être sur la première rangée, et aucun sur la dernière :
    regarde en { AND($pawns) }.
race-has-pawns = Il n'y a pas de pions dans la course des rois.
race-has-check = Un roi est en échec, mais il est interdit de faire échec dans une course.

## The other games: diagrams

last-move-was-drop = Au dernier coup, une pièce de la réserve a été posée en { $to }.
pocket-is-empty = La réserve des { NAME($side) } est vide.
pocket = Réserve des { NAME($side) } : { AND($groups) }.
so-many-pieces = { $count ->
    [1] { A($kind) }
   *[other] { $count } { KINDS($kind) }
}
checks-left = { $count ->
    [0] { CAPITAL($side) } ont fait échec trois fois.
    [1] { CAPITAL($side) } doivent encore faire échec une fois pour gagner.
   *[other] { CAPITAL($side) } doivent encore faire échec { $count } fois pour gagner.
}

## PGN: why a game cannot be read

pgn-not-a-game = { $text } n'est pas une partie : il n'y a ni balises ni coups.
pgn-broken-tag = { $text } n'est pas une balise complète. Écris-la sur une seule ligne, comme [White "Anna"].
pgn-tags-differ = La partie a deux balises { $name } différentes.
pgn-unsupported-variant = C'est une partie de { $name }, un jeu auquel on ne joue pas ici.
pgn-not-antichess =
    C'est une partie de { $name }, dont les règles ne sont pas tout à fait celles du qui perd gagne, et on n'y joue pas
    ici.
pgn-atomic-without-check =
    C'est une partie d'échecs atomiques jouée sur { $site }, où l'on peut laisser son roi en échec. Ici, on ne joue
    qu'avec les règles de lichess.
pgn-other-rules-listed =
    C'est une partie de { $name } dont les balises fixent un échiquier ou des règles à part. Ici, on ne joue qu'avec les
    règles de lichess.
pgn-unclosed-comment = Un commentaire s'ouvre par { "{" } et n'est jamais fermé par { "}" }.
pgn-unclosed-variation = Une variante s'ouvre par ( et n'est jamais fermée par ).
pgn-variation-before-move = Une variante doit venir après le coup qu'elle remplace.
pgn-null-move-in-check = { CAPITAL($side) } sont en échec, donc ils ne peuvent pas passer leur tour.
pgn-allow-null-moves =
    Pour pouvoir passer un tour dans la ligne principale, comme il le faut dans les leçons, active allowNullMoves.
pgn-letter-or-mark =
    { $text } peut être le coup { $piece-move }, ou le signe de commentaire { $letter } suivi de { $other-move }, et les
    coups suivants ne permettent pas de trancher. Retire l'espace, ou écris le signe sous la forme ${ $nag }.
pgn-wild-castling =
    Dans une partie de { $name }, le roi peut roquer depuis la colonne d, et ce roque ne se joue pas ici.
pgn-not-orthodox = C'est une partie de { $name }, et seuls les échecs classiques et les échecs 960 ont été demandés.
pgn-too-many-plies = Une partie peut avoir au plus { $most } demi-coups, variantes comprises.
pgn-too-many-notes = Une partie peut avoir au plus { $mebibytes } Mio de balises, de commentaires et de codes NAG.
pgn-variations-too-deep = Il peut y avoir au plus { $most } niveaux de variantes, les unes dans les autres.

## PGN: repairs. $fault is one of the clauses below, which have no full stop, and $remedy is one of the sentences.

pgn-repaired = { $fault }. { $remedy }
pgn-en-passant-repaired = Le coup porte la mention e.p. de la prise en passant. { $remedy }
pgn-on-line = Ligne { $line } : { $notice }
pgn-stray-text = { $text } n'appartient à aucune partie
pgn-tag-spelling = La balise { $name } n'est pas écrite comme dans [White "Anna"]
pgn-wrong-move-number = Le coup { $right } porte le numéro { $written }
pgn-punctuation = { $mark } se trouve parmi les coups
pgn-sign = Le signe { $sign } n'existe pas en PGN
pgn-nag-before-move = { $nag } arrive avant le premier coup
pgn-result-in-variation = Une variante se termine par le résultat { $result }
pgn-clock-spelling = Le temps de pendule { $clock } n'est pas écrit comme dans 0:05:00
pgn-result-spelling = Le résultat est écrit { $result }
pgn-missing-result = Aucun résultat ne suit les coups
pgn-result-joined = Le résultat est collé au dernier coup
pgn-irregular-result = Le résultat { $result } n'est pas un des quatre qui existent en PGN
pgn-spare-bracket = Ce signe { $bracket } ne ferme rien
pgn-variation-continues = Une variante continue après le coup qui la précède, au lieu de le remplacer
pgn-repeated-tag = La balise { $name } apparaît plusieurs fois
pgn-missing-variant = Il n'y a pas de balise Variant, alors que le FEN n'est possible qu'aux échecs 960
pgn-date-spelling = La date { $date } n'est pas écrite comme dans 2024.03.09
pgn-read-as = Le texte a été lu comme { $text }.
pgn-read-with-previous-move = Cela a été lu comme faisant partie du coup précédent.
pgn-passed-over = Cela a été ignoré.
pgn-number-passed-over = Le numéro a été ignoré.
pgn-goes-with-next-move = Ce signe va avec le coup suivant, s'il y en a un.
pgn-game-ends-here = On a considéré que la partie se termine ici.
pgn-variation-ends-here = La variante s'arrête juste avant.
pgn-kept-as-continuation = Elle a été gardée comme une autre suite possible de la partie.
pgn-kept-as-result = Il a été gardé comme résultat de la partie.
pgn-first-tag-counts = C'est la première qui compte.
pgn-read-as-chess960 = La partie a été lue comme une partie d'échecs 960.
pgn-written-as = On a écrit { $text }.
pgn-only-first-written = Seule la première a été écrite, et celle qui dit { $value } a été laissée de côté.

## PGN: remarks

pgn-played-past-draw = La partie était terminée après le demi-coup { $ply }, mais on a continué à jouer.
pgn-result-contradicts-tag = La balise Result dit { $tagged }, mais les coups se terminent par { $marked }.
pgn-result-contradicts-board = Le résultat indiqué est { $result }, mais l'échiquier montre autre chose.
pgn-unreadable-clock =
    La valeur de pendule { $clock } n'est pas un temps comme 0:05:00. Elle reste dans son commentaire.

## PGN: why a game cannot be written

pgn-invalid-tag-name = { $name } ne peut pas être le nom d'une balise. Utilise des lettres, des chiffres et _.
pgn-tag-contradicts-start =
    La balise { $name } dit { $value }, mais cette partie ne commence pas ainsi. Retire la balise.
pgn-board-denies-result = L'échiquier contredit ce résultat. { $board } N'indique pas de résultat.
pgn-board-denies-ending = L'échiquier contredit cette façon de finir. { $board } N'indique pas comment la partie finit.
pgn-no-mate-or-stalemate = Les coups ne se terminent ni par un mat ni par un pat. Manque-t-il le dernier ?
pgn-other-ending = Les coups ne se terminent pas de cette façon.
pgn-material-suffices =
    Les coups ne se terminent pas par une nulle pour matériel insuffisant : il en reste assez pour gagner.
pgn-position-not-dead =
    Les coups ne se terminent pas par une position morte : { $side } pourraient encore faire échec et mat.
pgn-too-few-repetitions = La dernière position est apparue seulement { $times ->
    [1] une
   *[other] { $times }
} fois, et il en faut { $needed } pour cette nulle.
pgn-too-few-quiet-moves =
    Pour cette nulle, il faut { $needed } coups de chaque camp sans prise ni coup de pion, et on n'en est qu'à
    { $moves } à la fin de la partie.
pgn-winner-cannot-win = { CAPITAL($winner) } n'ont pas les pièces qu'il faut pour gagner, donc la partie est nulle.
pgn-ending-is-a-draw = Une partie qui finit ainsi est nulle, mais le résultat dit autre chose.
pgn-ending-needs-result =
    Quand le temps est écoulé ou qu'un joueur abandonne, il faut le résultat. Indique celui qu'Adjudicate a donné.
pgn-termination-differs =
    Cette façon de finir s'écrit { $value }, mais la balise Termination dit autre chose. Retire l'une des deux.

## Teaching: check, and the ways out of it

king-in-check = { CAPITAL(OWNED($king)) } est mis en échec par { AND($checkers) }.
only-the-king-escapes = Pour parer un échec double, il faut déplacer le roi.
king-can-step-away = Le roi { MASCULINE($side) } peut échapper à l'échec en allant en { OR($squares) }.
king-cannot-step-away = Le roi { MASCULINE($side) } n'a aucune case sûre où s'enfuir.
can-block = { CAPITAL($side) } peuvent bloquer l'échec en jouant { $ways }.
way-to-block = { THE($mover) } de { SQUARE($mover) } en { OR($squares) }
more-ways-to-block = { $ways }, { $next }
last-way-to-block = { $ways }, ou bien { $last }
cannot-block-two = Un seul coup ne peut pas bloquer deux échecs.
cannot-block-knight = On ne peut pas bloquer l'échec d'un cavalier, car le cavalier saute.
no-room-to-block = Il n'y a pas de place pour bloquer l'échec : { $checker } est juste à côté du roi.
nothing-to-block-with = { CAPITAL($side) } n'ont aucune pièce qui puisse bloquer l'échec en { OR($squares) }.
can-take-checker = { CAPITAL($side) } peuvent parer l'échec en { $en-passant ->
    [yes] prenant en passant
   *[no] prenant
} { OR($checkers) } avec { OR($takers) }.
cannot-take-both-checkers = { CAPITAL($side) } n'ont aucune prise qui pare les deux échecs.
cannot-take-checker = { CAPITAL($side) } n'ont aucune pièce qui puisse prendre { $checker }.
gives-check = { CAPITAL(OWNED($king)) } est maintenant mis en échec par { AND($checkers) }.
check-is-not-mate = Ce n'est pas échec et mat : { $side } peuvent parer l'échec { $way }.
escapes-by-king-move = { CAPITAL($side) } parent l'échec en déplaçant le roi.
escapes-by-block = { CAPITAL($side) } parent l'échec en le bloquant avec une pièce.
escapes-by-capture = { CAPITAL($side) } parent l'échec en prenant la pièce qui attaquait le roi.

## Teaching: mate and stalemate

is-checkmate = C'est échec et mat : { OWNED($king) } est mis en échec par { AND($checkers) }, et rien ne peut le sauver.
gives-mate = C'est échec et mat : { OWNED($king) } n'a aucun moyen d'échapper à l'échec { AND(OF($checkers)) }.
side-wins = { CAPITAL($side) } gagnent.
is-stalemate = C'est pat : { OWNED($king) } n'est pas en échec, mais { $side } n'ont aucun coup à jouer.
gives-stalemate = Ce coup fait pat : { OWNED($king) } n'est pas en échec, mais { $side } n'ont aucun coup à jouer.
game-is-a-draw = La partie est nulle.
stuck-by-pin = { CAPITAL(OWNED($piece)) } ne peut pas bouger : { GENDER($piece) ->
    [feminine] elle
   *[masculine] il
} doit continuer à protéger son roi.
stuck-pawn = { CAPITAL(OWNED($piece)) } ne peut pas bouger : son chemin est bloqué, et il ne peut rien prendre.
stuck-behind-own-pieces = { CAPITAL(OWNED($piece)) } ne peut pas bouger : des pièces de son camp lui barrent le chemin.
can-mate = { CAPITAL($side) } peuvent faire échec et mat { $mate }.
could-have-mated = { CAPITAL($side) } auraient pu faire échec et mat { $mate }.
can-now-mate = { CAPITAL($side) } peuvent maintenant faire échec et mat { $mate }.
threatens-mate = { CAPITAL($side) } menacent de faire échec et mat { $mate }.
mate-was-unavoidable = Aucun autre coup n'aurait sauvé { $side }.
mate-threat-ignored = { CAPITAL($side) } menaçaient déjà de faire ce mat, et ce coup ne l'empêche pas.
would-stalemate = { CAPITAL(INFINITIVE($played)) } ferait pat.
why-it-would-stalemate =
    { CAPITAL($side) } ne seraient pas en échec, mais n'auraient aucun coup à jouer, donc la partie serait nulle.

## Teaching: material

-points = { $number } { $number ->
    [one] point
   *[other] points
}
no-points-on-board = Aucun camp n'a de pièce qui vaut des points.
material-is-level = Les deux camps sont à égalité : chacun a { POINTS($points) } de matériel.
material-of-lone-side = { CAPITAL($side) } ont { POINTS($points) } sur l'échiquier.
material-lead = { CAPITAL($side) } ont { POINTS($lead) } d'avance : { $more } contre { $fewer }.
-danger = { $move ->
    [capture] { OWNED($victim) } peut être pris{ ENDING($victim) } par { OWNED($mover) }
    [en-passant] { OWNED($victim) } peut être pris en passant par { OWNED($mover) }
   *[move] { OWNED($mover) } peut arriver en { $to } et devenir une dame
}
can-win-piece = { CAPITAL($side) } peuvent gagner { $victim } en { GENDER($victim) ->
    [feminine] la
   *[masculine] le
} prenant { $en-passant ->
    [yes] en passant avec
   *[no] avec
} { $taker }.
can-gain-points = { CAPITAL($side) } peuvent gagner { POINTS($points) } { $capture }, même si { $opponent } reprennent.
could-have-won-piece = { CAPITAL($side) } auraient pu gagner { $victim } en { GENDER($victim) ->
    [feminine] la
   *[masculine] le
} prenant { $en-passant ->
    [yes] en passant avec
   *[no] avec
} { $taker }.
could-have-gained-points =
    { CAPITAL($side) } auraient pu gagner { POINTS($points) } { $capture }, même si { $opponent } avaient repris.
gains-only = Ce coup gagne seulement { POINTS($points) }.
in-danger = { CAPITAL(DANGER($threat)) }.
still-in-danger = La menace est toujours là : { DANGER($threat) }.
now-in-danger = Après ce coup, { DANGER($threat) }.
takes-back-but-loses = { CAPITAL($side) } peuvent reprendre, mais perdent quand même { POINTS($points) }.
losing-trade = Dans cet échange, { $side } gagnent { POINTS($gained) }, mais en donnent { $lost }.
even-trade =
    Prendre { OWNED($victim) } est un échange égal : si { $opponent } reprennent, chaque camp gagne { POINTS($points) }.
capture-gains = Prendre { OWNED($victim) } { $promotes ->
    [yes] avec promotion rapporte
   *[no] rapporte
} { POINTS($points) }.
trade-gains = Prendre { OWNED($victim) } { $promotes ->
    [yes] avec promotion rapporte
   *[no] rapporte
} { POINTS($points) }, même si { $opponent } reprennent.
is-pinned = { CAPITAL(OWNED($piece)) } est cloué{ ENDING($piece) } : { GENDER($piece) ->
    [feminine] elle
   *[masculine] il
} doit rester entre son roi et { OWNED($pinner) }.
is-pinned-but-can-take =
    { CAPITAL(OWNED($piece)) } est cloué{ ENDING($piece) } devant son roi par { OWNED($pinner) }, mais peut prendre
    cette pièce.
-taking-back = { $victim } avec { $mover }{ $promotion ->
    [none] { "" }
   *[other] , qui devient { A($promotion) }
}
can-take-back = { CAPITAL($side) } peuvent reprendre { TAKING_BACK($capture) }.
could-have-taken-back = { CAPITAL($side) } auraient pu reprendre { TAKING_BACK($capture) }.
takes-back-evenly = { CAPITAL($side) } reprennent, et l'échange est égal : chaque camp gagne { POINTS($points) }.
takes-back-with-gain =
    { CAPITAL($side) } reprennent et gagnent à l'échange : ils obtiennent { POINTS($gained) } et en donnent { $lost }.
takes-back-with-loss =
    { CAPITAL($side) } reprennent, mais perdent à l'échange : ils obtiennent { POINTS($gained) } et en donnent
    { $lost }.
capture-gains-in-the-end = Prendre { OWNED($victim) } rapporte { POINTS($points) } au bout du compte.

## Teaching: threats

now-threatens-mate = { CAPITAL($side) } menacent maintenant de faire échec et mat { $mate }.
now-threatens-piece = { CAPITAL(OWNED($taker)) } menace maintenant de prendre { OWNED($victim) }.
stops-mate = Cela empêche { $opponent } de faire échec et mat { $mate }.
moves-out-of-danger =
    { CAPITAL(OWNED($piece)) } était menacé{ ENDING($piece) } par { OWNED($attacker) }, et s'est mis{ ENDING($piece) } à
    l'abri.
saves-piece = { CAPITAL(OWNED($piece)) } était menacé{ ENDING($piece) } par { OWNED($attacker) }, et ce coup
    { GENDER($piece) ->
    [feminine] la
   *[masculine] le
} sauve.
stops-promotion = { CAPITAL(OWNED($pawn)) } allait devenir une dame, et ce coup répond à cette menace.

## Teaching: tactics. In each, $first is the first move of several.

-moves = { $number ->
    [1] un coup
    [0] 0 coup
   *[other] { $number } coups
}
can-force-mate =
    { CAPITAL($side) } peuvent forcer le mat en { MOVES($moves) }, en commençant par { INFINITIVE($first) }.
can-now-force-mate =
    { CAPITAL($side) } peuvent maintenant forcer le mat en { MOVES($moves) }, en commençant par { INFINITIVE($first) }.
could-have-forced-mate =
    { CAPITAL($side) } auraient pu forcer le mat en { MOVES($moves) }, en commençant par { INFINITIVE($first) }.
forces-mate = Quoi que fassent maintenant { $opponent }, { $side } peuvent faire échec et mat { $moves ->
    [1] au coup suivant
   *[other] en { MOVES($moves) } au plus
}.
can-win-by-tactic = { CAPITAL($side) } peuvent gagner { POINTS($points) }, en commençant par { INFINITIVE($first) }.
can-now-win-by-tactic =
    { CAPITAL($side) } peuvent maintenant gagner { POINTS($points) }, en commençant par { INFINITIVE($first) }.
could-have-won-by-tactic =
    { CAPITAL($side) } auraient pu gagner { POINTS($points) }, en commençant par { INFINITIVE($first) }.
idea-of-fork = L'astuce est une fourchette : une pièce en attaque deux à la fois.
idea-of-skewer = L'astuce est une enfilade : quand la pièce de devant s'en va, on peut prendre celle de derrière.
idea-of-discovered-attack =
    L'astuce est une attaque à la découverte : une pièce s'écarte et ouvre le chemin à une autre.
idea-of-pin = L'astuce est un clouage : une pièce est coincée devant une autre plus importante.
idea-of-trap = L'astuce est d'enfermer une pièce, pour qu'elle n'ait aucune case sûre où aller.
idea-of-back-rank-mate = Cela finit par un mat du couloir, avec le roi enfermé derrière ses propres pièces.
idea-of-smothered-mate = Cela finit par un mat à l'étouffée, donné par un cavalier au roi entouré de ses propres pièces.
forks = C'est une fourchette : { OWNED($attacker) } attaque en même temps { AND(OWNED($targets)) }.
skewers = C'est une enfilade : { OWNED($attacker) } attaque { OWNED($front) }, et { $behind } se trouve derrière.
discovers-attack =
    C'est une attaque à la découverte : le coup ouvre le chemin, et { OWNED($attacker) } attaque { OWNED($target) }.
discovers-check = C'est un échec à la découverte : le coup ouvre le chemin, et { OWNED($attacker) } attaque le roi.
pins =
    C'est un clouage : { OWNED($front) } est coincé{ ENDING($front) } entre { OWNED($attacker) } et { OWNED($behind) }.
traps = { CAPITAL(OWNED($target)) } est enfermé{ ENDING($target) } : attaqué{ ENDING($target) } par
    { OWNED($attacker) }, { GENDER($target) ->
    [feminine] elle
   *[masculine] il
} n'a aucune case sûre où aller.
is-back-rank-mate = C'est un mat du couloir : { OWNED($king) } est enfermé derrière ses propres pièces.
is-smothered-mate =
    C'est un mat à l'étouffée : { OWNED($king) } est entouré de ses propres pièces, et un cavalier saute par-dessus.
sacrifices-for-mate = C'est un sacrifice : { $side } offrent { $piece } pour faire échec et mat.
sacrifices-for-material = C'est un sacrifice : { $side } offrent { $piece }, et gagnent davantage en retour.

## Teaching: mate problems

no-forced-mate = { CAPITAL($side) } ne peuvent pas forcer le mat en { MOVES($moves) }.
try-mates = { $moves ->
    [1] Ce coup fait échec et mat.
   *[other] Ce coup marche : il force le mat en { MOVES($moves) }, en comptant celui-ci.
}
quicker-mate-exists = Il y a plus rapide, en { MOVES($moves) }.
try-fails = { $moves ->
    [1] Ce coup ne fait pas échec et mat.
   *[other] Ce coup ne force pas le mat en { MOVES($moves) }.
}
try-is-refuted = { CAPITAL($side) } peuvent se défendre { $defence }.
problem-undecided = La recherche n'a pas pu dire s'il y a un mat en { MOVES($moves) }. Demande moins de coups.
mate-too-long = On peut chercher un mat en 1 à { $most } coups, pas en { $moves }.

## Teaching: the review of a game

too-long-to-review = Pour être analysée, une partie peut avoir au plus { $most } demi-coups, et celle-ci en a { $size }.
better-move = { CAPITAL($side) } auraient mieux fait de { INFINITIVE($better) }.
habit-not-shown = Ces coups montrent trop peu du jeu des { NAME($side) } pour le dire.
habit-took-centre = { CAPITAL($side) } ont placé un pion au centre pendant l'ouverture.
habit-left-centre = { CAPITAL($side) } n'ont placé aucun pion au centre pendant l'ouverture.
habit-developed = { CAPITAL($side) } ont sorti cavaliers et fous à temps.
habit-queen-first = { CAPITAL($side) } ont sorti la dame avant les cavaliers et les fous.
habit-left-at-home =
    Après { MOVES($moves) }, parmi les cavaliers et les fous des { NAME($side) }, { $count } n'étaient pas encore
    sortis.
habit-castled = { CAPITAL($side) } ont roqué tôt, au coup { $number }.
habit-castled-late = { CAPITAL($side) } n'ont roqué qu'au coup { $number }.
habit-did-not-castle = { CAPITAL($side) } n'ont pas roqué.
habit-saw-threats = { CAPITAL($side) } n'ont laissé passer aucune menace simple.
-times = { $number ->
    [1] une
    [2] deux
   *[other] { $number }
} fois
habit-overlooked-threats =
    { CAPITAL(TIMES($times)) }, { $side } n'ont pas vu ce que l'adversaire pouvait faire.
habit-kept-pieces = { CAPITAL($side) } n'ont fait cadeau d'aucune pièce.
habit-gave-pieces-away = { CAPITAL($side) } ont fait { TIMES($times) } cadeau d'une pièce ou d'un pion.

## Teaching: castling, promotion, en passant and draws

can-castle-now = { CAPITAL($side) } peuvent faire le { $wing } maintenant.
can-castle-next-turn = { CAPITAL($side) } pourront faire le { $wing } à leur prochain coup, si rien ne change.
has-castled = { CAPITAL($side) } ont roqué : le roi est en { $king } et la tour à côté de lui, en { $rook }.
rook-gives-up-castling = Maintenant que cette tour a bougé, { $side } ne peuvent plus faire le { $wing }.
king-gives-up-castling = Maintenant que le roi a bougé, { $side } ne peuvent plus roquer.
can-promote =
    { CAPITAL(OWNED($pawn)) } peut arriver en { OR($squares) } et devenir une dame, une tour, un fou ou un cavalier.
has-promoted = Le pion { MASCULINE($side) } arrive en { $to } et devient { A($kind) }.
can-take-en-passant = { CAPITAL(OWNED($pawn)) } peut prendre en passant { $victim }, en arrivant en { $to }.
en-passant-only-now = Ce n'est permis que maintenant, juste après le double pas de ce pion.
takes-en-passant = C'est une prise en passant : { $victim } est pris comme s'il n'avait avancé que d'une case.
can-claim-fifty-moves =
    { CAPITAL($side) } peuvent réclamer la nulle : chaque camp a joué 50 coups sans rien prendre et sans bouger de pion.
can-announce-fifty-moves =
    { CAPITAL($side) } peuvent réclamer la nulle avec un coup qui complète 50 coups de chaque camp sans prise ni coup de
    pion.
can-claim-repetition = { CAPITAL($side) } peuvent réclamer la nulle : la même position est apparue trois fois.
can-announce-repetition =
    { CAPITAL($side) } peuvent réclamer la nulle avec un coup qui fait apparaître la même position pour la troisième
    fois.

## Teaching: lesson boards

neither-side-can-move = Aucun camp ne peut jouer, donc la partie est terminée.
no-pieces-left = { CAPITAL($side) } n'ont aucune pièce sur l'échiquier.
turn-kept = { CAPITAL($opponent) } ne peuvent pas jouer, donc { $side } rejouent.

## Teaching: the opening

holds-centre = Au centre, { $side } ont { AND($pieces) }.
holds-and-attacks-centre = Au centre, { $side } ont { AND($pieces) }, et attaquent { AND($squares) }.
attacks-centre = { CAPITAL($side) } n'ont rien au centre, mais attaquent { AND($squares) }.
nothing-in-centre = { CAPITAL($side) } n'ont rien au centre, et n'attaquent aucune de ses quatre cases.
takes-centre = { CAPITAL(OWNED($pawn)) } est maintenant au centre.
develops-piece = { CAPITAL(OWNED($piece)) } est sorti{ ENDING($piece) } pour entrer en jeu.
undeveloped = { CAPITAL($side) } doivent encore sortir { AND($pieces) }.
developed = Tous les cavaliers et les fous des { NAME($side) } sont sortis.
queen-out-early = { CAPITAL(OWNED($queen)) } est sortie tôt, alors que parmi les cavaliers et les fous, { $at-home ->
    [1] un n'est pas encore sorti
   *[other] { $at-home } ne sont pas encore sortis
}.
king-not-castled-yet = { CAPITAL(OWNED($king)) } est encore au milieu : il n'a pas encore roqué.
king-stuck-in-middle = { CAPITAL(OWNED($king)) } est au milieu, et ne peut plus roquer.
king-in-the-open = { CAPITAL(OWNED($king)) } s'est avancé à découvert.
king-without-shelter = { CAPITAL(OWNED($king)) } n'a aucun pion près de lui pour l'abriter.
king-with-one-pawn = { CAPITAL(OWNED($king)) } n'a que { $pawn } près de lui pour l'abriter.
king-sheltered = { CAPITAL(OWNED($king)) } est abrité par { $pawns ->
    [1] le pion
   *[other] les pions
} en { AND($pawns) }.

## Teaching: one square

square-not-attacked = Aucune pièce { FEMININE($side) } n'attaque la case { $square }.
square-attacked = { CAPITAL($side) } attaquent la case { $square } avec { AND($attackers) }.
piece-not-attacked = Aucune pièce { FEMININE($side) } n'attaque { $piece }.
piece-attacked = { CAPITAL($side) } attaquent { $piece } avec { AND($attackers) }.
piece-not-defended = Aucune pièce { FEMININE($side) } ne défend { $piece }.
piece-defended = { CAPITAL($side) } défendent { $piece } avec { AND($defenders) }.
but-pinned = Mais { AND($pieces) } { $pieces ->
    [1] est une pièce clouée, qui ne peut
   *[other] sont des pièces clouées, qui ne peuvent
} pas y aller.
how-a-piece-moves = { $kind ->
    [pawn] Le pion avance d'une case, ou de deux à son premier coup, et prend en diagonale, une case vers l'avant.
    [knight] Le cavalier saute en L, deux cases dans un sens puis une sur le côté.
    [bishop] Le fou se déplace en diagonale, tant que le chemin est libre.
    [rook] La tour se déplace en avant, en arrière ou sur le côté, tant que le chemin est libre.
    [queen] La dame se déplace en ligne droite ou en diagonale, tant que le chemin est libre.
   *[king] Le roi se déplace d'une case dans n'importe quelle direction, mais ne se met jamais en échec.
}
piece-is-worth = { GENDER($kind) ->
    [feminine] Elle
   *[masculine] Il
} vaut { POINTS($points) }.
piece-has-no-move = { CAPITAL(OWNED($piece)) } n'a aucune case où aller pour le moment.
-on-its-turn = Quand c'est aux { NAME($side) } de jouer, { -piece }
piece-can-go = { $now ->
    [yes] { CAPITAL(OWNED($piece)) }
   *[no] { ON_ITS_TURN($piece) }
} peut aller en { OR($squares) }.
piece-can-go-far = { $now ->
    [yes] { CAPITAL(OWNED($piece)) }
   *[no] { ON_ITS_TURN($piece) }
} peut aller sur { $count } cases vides.
piece-can-take = { $now ->
    [yes] { CAPITAL(OWNED($piece)) }
   *[no] { ON_ITS_TURN($piece) }
} peut prendre { OR($victims) }.
piece-can-go-or-take = { $now ->
    [yes] { CAPITAL(OWNED($piece)) }
   *[no] { ON_ITS_TURN($piece) }
} peut aller en { OR($squares) }, ou prendre { OR($victims) }.
piece-can-go-far-or-take = { $now ->
    [yes] { CAPITAL(OWNED($piece)) }
   *[no] { ON_ITS_TURN($piece) }
} peut aller sur { $count } cases vides, ou prendre { OR($victims) }.

## Teaching: a move for a screen reader. It has no symbol that a screen reader would spell out or skip.

-spoken = { $move ->
    [drop] { CAPITAL(THE($kind)) } { COLOUR($mover) } entre en jeu en { $to }
    [capture] { CAPITAL(OWNED($mover)) } prend { $victim }
    [en-passant] { CAPITAL(OWNED($mover)) } prend en passant { $victim } et arrive en { $to }
   *[move] { CAPITAL(THE($kind)) } { COLOUR($mover) } va de { SQUARE($mover) } à { $to }
}{ $promotion ->
    [none] { "" }
   *[other] { " " }et devient { A($promotion) }
}
spoken-move = { SPOKEN($played) }{ $mate ->
    [yes] , échec et mat.
   *[no] { $check ->
        [yes] , échec.
       *[no] { "." }
    }
}
spoken-castling = { CAPITAL($side) } font le { $wing }, le roi en { $king } et la tour en { $rook }{ $mate ->
    [yes] , échec et mat.
   *[no] { $check ->
        [yes] , échec.
       *[no] { "." }
    }
}

## A real board that does not match the game

board-fits-no-move = Aucun coup permis ne mène à cette position, ni aucune suite de deux coups.
put-piece-back = Pose { A($piece) } { COLOUR($piece) } en { SQUARE($piece) }.
clear-square = Retire la pièce qui est en { $square }.
replace-piece = Remplace la pièce en { SQUARE($piece) } par { A($piece) } { COLOUR($piece) }.

## A flag falls, under the rules of US Chess

timeout-against-minor-piece =
    La partie est nulle : { $player } n'ont plus de temps, mais { $opponent } n'ont que le roi et { A($kind) }, et ne
    peuvent pas forcer le mat en { MOVES($moves) } ou moins.
timeout-against-two-knights =
    La partie est nulle : { $player } n'ont plus de temps, mais ils n'ont pas de pion, et { $opponent }, avec seulement
    le roi et deux cavaliers, ne peuvent pas forcer le mat en { MOVES($moves) } ou moins.
won-on-time-with-forced-mate =
    { CAPITAL($winner) } gagnent : { $loser } n'ont plus de temps, et { $winner } peuvent forcer le mat en
    { MOVES($moves) }.
forced-mate-undecided = La recherche a atteint sa limite avant de savoir si { $side } peuvent forcer le mat.
