### Every sentence that Arbiter says to a player, in Italian. It is model-written.
### en.ftl describes the format.

## Words that sentences share

-between-sentences = { " " }
-list-comma = { ", " }
-list-semicolon = { "; " }
-list-and = { " e " }
-list-or = { " o " }
-side = { $side ->
    [white] il Bianco
   *[black] il Nero
}
# A side without its article.
-name = { $side ->
    [white] Bianco
   *[black] Nero
}
# A side's colour as an adjective. -colour agrees with a piece.
-masculine = { $side ->
    [white] bianco
   *[black] nero
}
-feminine = { $side ->
    [white] bianca
   *[black] nera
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
    [rook] a
    [queen] a
   *[other] o
}
-kind = { $kind ->
    [pawn] pedone
    [knight] cavallo
    [bishop] alfiere
    [rook] torre
    [queen] donna
   *[king] re
}
-kinds = { $kind ->
    [pawn] pedoni
    [knight] cavalli
    [bishop] alfieri
    [rook] torri
    [queen] donne
   *[king] re
}
-a = { $kind ->
    [rook] una
    [queen] una
   *[other] un
} { $kind }
-no = { $kind ->
    [rook] nessuna
    [queen] nessuna
   *[other] nessun
} { $kind }
-the = { $kind ->
    [pawn] il pedone
    [knight] il cavallo
    [bishop] l'alfiere
    [rook] la torre
    [queen] la donna
   *[king] il re
}
# A piece is written with its article, and the terms after this one join a preposition to it.
-piece = { THE($kind) } in { $square }
-of = { $kind ->
    [bishop] dell'alfiere
    [rook] della torre
    [queen] della donna
   *[other] del { $kind }
} in { $square }
-to = { $kind ->
    [bishop] all'alfiere
    [rook] alla torre
    [queen] alla donna
   *[other] al { $kind }
} in { $square }
-by = { $kind ->
    [bishop] dall'alfiere
    [rook] dalla torre
    [queen] dalla donna
   *[other] dal { $kind }
} in { $square }
# A piece with its colour. -coloured has no article.
-owned = { THE($kind) } { -colour } in { $square }
-coloured = { $kind } { -colour } in { $square }
-square = { $square }
-wing = { $wing ->
    [kingside] arrocco corto
   *[queenside] arrocco lungo
}
# A move as the way in which something is done. -infinitive has it as the subject of a sentence.
-move = { $move ->
    [castling] facendo l'{ $wing }
    [drop] mettendo { A($kind) } in { $to }
    [capture] catturando { $victim } con { $mover }
    [en-passant] catturando en passant { $victim } con { $mover }
   *[move] muovendo { THE($kind) } da { SQUARE($mover) } in { $to }
}{ $promotion ->
    [none] { "" }
   *[other] { " " }e promuovendolo { BECOMES($promotion) }
}
-infinitive = { $move ->
    [castling] fare l'{ $wing }
    [drop] mettere { A($kind) } in { $to }
    [capture] catturare { $victim } con { $mover }
    [en-passant] catturare en passant { $victim } con { $mover }
   *[move] muovere { THE($kind) } da { SQUARE($mover) } in { $to }
}{ $promotion ->
    [none] { "" }
   *[other] { " " }e promuoverlo { BECOMES($promotion) }
}
-becomes = { $kind ->
    [bishop] ad
   *[other] a
} { $kind }

## How a game stands

to-move = Tocca al { NAME($side) }.
in-check = { CAPITAL($side) } è sotto scacco e deve pararlo.
-duty = { $check ->
    [yes] { CAPITAL($side) } è sotto scacco e deve pararlo
   *[no] Tocca al { NAME($side) }
}
may-claim-fifty-moves = { $in-check ->
    [yes] { DUTY($side, check: "yes") }
   *[no] { DUTY($side) }
}. Se preferisce, può chiedere la patta per la regola delle cinquanta mosse.
may-announce-fifty-moves = { $in-check ->
    [yes] { DUTY($side, check: "yes") }
   *[no] { DUTY($side) }
}. Può chiedere la patta con una mossa che completi le cinquanta mosse.
may-claim-repetition = { $in-check ->
    [yes] { DUTY($side, check: "yes") }
   *[no] { DUTY($side) }
}. Se preferisce, può chiedere la patta per triplice ripetizione.
may-announce-repetition = { $in-check ->
    [yes] { DUTY($side, check: "yes") }
   *[no] { DUTY($side) }
}. Può chiedere la patta con una mossa che faccia comparire una posizione per la terza volta.

## How a game ends

game-is-over = La partita è finita.
won-by-checkmate = { CAPITAL($winner) } vince per scacco matto.
drawn-by-stalemate = È patta per stallo: chi deve muovere non è sotto scacco, ma non ha nessuna mossa legale.
drawn-by-material = È patta: a nessuno dei due restano abbastanza pezzi per dare scacco matto.
drawn-by-dead-position = È patta: qualunque mossa si giochi, nessuno dei due potrà mai dare scacco matto.
drawn-by-threefold = È patta: la stessa posizione è comparsa tre volte.
drawn-by-fivefold = È patta: la stessa posizione è comparsa cinque volte.
drawn-by-fifty-moves = È patta: ogni giocatore ha fatto 50 mosse senza catturare e senza muovere pedoni.
drawn-by-seventy-five-moves = È patta: ogni giocatore ha fatto 75 mosse senza catturare e senza muovere pedoni.

## Rulings. $on-time tells a flag fall from a resignation.

won-by-forfeit = { CAPITAL($winner) } vince: { $loser } { $on-time ->
    [yes] ha finito il tempo
   *[no] ha abbandonato
}.
forfeit-without-material = È patta: { $player } { $on-time ->
    [yes] ha finito il tempo
   *[no] ha abbandonato
}, ma { $opponent } non ha i pezzi che servono per dare scacco matto.
forfeit-without-mate = È patta: { $player } { $on-time ->
    [yes] ha finito il tempo
   *[no] ha abbandonato
}, ma { $opponent } non potrebbe mai dare scacco matto, con nessuna serie di mosse.
drawn-by-agreement = È patta: i due giocatori si sono messi d'accordo.
agreement-too-early =
    La partita continua: ci si può accordare per la patta solo dopo che ogni giocatore ha fatto una mossa.
claim-turned-down = La partita continua: questa posizione è comparsa solo { $times ->
    [1] una volta
   *[other] due volte
}, non tre, e delle 50 mosse a testa senza catture né mosse di pedone { $moves ->
    [0] non ne è ancora passata nessuna
    [1] ne è passata solo una
   *[other] ne sono passate solo { $moves }
}.
claim-needs-announcing = La richiesta sarebbe valida se annunciasse la mossa { $san }.
claim-out-of-turn =
    La partita continua: tocca al { NAME($side) }, quindi solo lui può chiedere la patta per ripetizione o per le
    cinquanta mosse.
claim-needs-history =
    La richiesta dipende da mosse precedenti a questa FEN. Invia la posizione dopo l'ultima cattura o mossa di pedone,
    con i suoi contatori, e tutte le mosse successive.
mate-undecided =
    La ricerca ha raggiunto il suo limite prima di capire se { $side } può ancora dare scacco matto. MATE_TEST_MATERIAL
    giudica dai pezzi sulla scacchiera, e decide sempre.

## Why a move is illegal

no-piece-on-square = In { $square } non c'è nessun pezzo da muovere.
no-such-piece-on-square = In { $square } non c'è { NO($kind) } da muovere.
other-piece-on-square = Il pezzo in { SQUARE($there) } è { A($there) } { COLOUR($there) }, non { A($named) }.
no-such-piece = { CAPITAL($side) } non ha { NO($kind) } sulla scacchiera.
no-such-piece-on-file = { CAPITAL($side) } non ha { NO($kind) } sulla colonna { $file }.
no-such-piece-on-rank = { CAPITAL($side) } non ha { NO($kind) } sulla traversa { $rank }.
opponents-piece = Tocca al { NAME($side) }, e { $piece } è del { NAME($piece) }.
must-wait = Tocca al { NAME($side) }, quindi { $waiting } deve aspettare.
whose-turn = Tocca al { NAME($side) }.
move-of-another-position = { $uci } non è una delle mosse di questa posizione.
already-there = { CAPITAL($mover) } è già lì. Per muoversi deve andare in un'altra casa.
own-piece-on-target = { CAPITAL($mover) } non può andare in { SQUARE($there) }: lì c'è già { GENDER($there) ->
    [feminine] la tua
   *[masculine] il tuo
} { KIND($there) }.
path-blocked = { CAPITAL($mover) } non può scavalcare { $blocker }.
pawn-sideways = { CAPITAL($mover) } non può andare in { $to }: un pedone non si muove mai di lato.
pawn-too-far =
    { CAPITAL($mover) } non può andare in { $to }: un pedone avanza di una casa, o di due alla sua prima mossa.
bishop-changes-colour =
    { CAPITAL($mover) } non può andare in { $to }: un alfiere si muove in diagonale, quindi resta sempre su case dello
    stesso colore.
not-how-it-moves = { CAPITAL($mover) } non può andare in { $to }: { $mover ->
    [pawn] un pedone avanza dritto, e cattura solo a una casa di distanza, in diagonale in avanti
    [knight] un cavallo si muove a L, due case in una direzione e poi una di lato
    [bishop] un alfiere si muove lungo una sola diagonale, senza girare
    [rook] una torre si muove in linea retta in avanti, indietro o di lato
    [queen] una donna si muove lungo una sola traversa, colonna o diagonale, senza girare
   *[king] un re si muove di una sola casa alla volta
}.
pawn-backwards = { CAPITAL($mover) } non può tornare indietro in { $to }: i pedoni vanno solo in avanti.
pawn-already-moved = { CAPITAL($mover) } non può avanzare di due case: un pedone può farlo solo alla sua prima mossa.
pawn-blocked =
    { CAPITAL($mover) } è bloccato { BY($blocker) }: i pedoni catturano in diagonale, mai dritto davanti a sé.
pawn-nothing-to-capture =
    { CAPITAL($mover) } non può andare in { $to }: un pedone va in diagonale solo per catturare, e la casa { $to } è
    vuota.
en-passant-too-late =
    { CAPITAL($mover) } non può catturare en passant { $victim }: si può fare solo subito dopo che quel pedone è
    avanzato di due case.
only-pawns-promote = { CAPITAL($mover) } non può { $stays ->
    [yes] essere promoss{ ENDING($mover) }
   *[no] diventare { A($wanted) }
}: solo un pedone può trasformarsi in un altro pezzo.
promotion-too-early = { CAPITAL($mover) } non può { $wanted ->
    [pawn] essere promosso
   *[other] diventare { A($wanted) }
}: prima deve arrivare in fondo alla scacchiera.
promotion-not-offered = { CAPITAL($mover) } non può { $wanted ->
    [pawn] restare un pedone
   *[other] diventare { A($wanted) }
}: deve diventare una donna, una torre, { $or-king ->
    [yes] un alfiere, un cavallo o un re
   *[no] un alfiere o un cavallo
}.
choose-promotion = { CAPITAL($mover) } arriva in fondo alla scacchiera, in { $to }. Scegli una donna, una torre,
    { $or-king ->
    [yes] un alfiere, un cavallo o un re
   *[no] un alfiere o un cavallo
}.
king-takes-protected =
    { CAPITAL($king) } non può catturare { $victim }, che è difes{ ENDING($victim) } { AND(BY($guards)) }.
kings-side-by-side = { CAPITAL($king) } non può andare in { $to }: i due re non possono mai stare uno accanto all'altro.
king-into-check = { CAPITAL($king) } non può andare in { $to }: lì sarebbe attaccato { AND(BY($attackers)) }.
still-in-check = { CAPITAL($king) } sarebbe ancora sotto scacco, attaccato { AND(BY($checkers)) }.
must-answer-check = La tua mossa deve liberare il re dallo scacco.
must-answer-double-check = Da uno scacco doppio si esce solo muovendo il re.
pinned = { CAPITAL($mover) } non può muoversi: { $king } verrebbe attaccato { AND(BY($attackers)) }.
pinned-to-line = { CAPITAL($mover) } non può andare in { $to }: { $king } verrebbe attaccato { AND(BY($attackers)) }.
pinned-en-passant =
    { CAPITAL($mover) } non può catturare en passant: { $king } verrebbe attaccato { AND(BY($attackers)) }.
no-king-to-castle = { CAPITAL($side) } non ha un re con cui arroccare.
castling-king-away = { CAPITAL($side) } non può fare l'{ $wing }: il re non è nella sua casa di partenza.
castling-king-moved = { CAPITAL($side) } non può fare l'{ $wing }: il re si è già mosso.
castling-rook-gone =
    { CAPITAL($side) } non può fare l'{ $wing }: la torre che all'inizio era in { $corner } non è più lì.
castling-rook-moved = { CAPITAL($side) } non può fare l'{ $wing }: la torre in { $corner } si è già mossa.
castling-either-moved =
    { CAPITAL($side) } non può fare l'{ $wing }: si è già mosso il re, oppure la torre in { $corner }.
castling-shuffled-rook-moved =
    { CAPITAL($side) } non può fare l'{ $wing }: la torre di quel lato si è già mossa o è stata catturata.
castling-shuffled-either-moved =
    { CAPITAL($side) } non può fare l'{ $wing }: il re si è già mosso, oppure la torre di quel lato si è mossa o è stata
    catturata.
castling-blocked = { CAPITAL($side) } non può fare l'{ $wing }: { AND($blockers) } { $blockers ->
    [1] sbarra
   *[other] sbarrano
} la strada.
castling-out-of-check =
    { CAPITAL($side) } non può fare l'{ $wing }: il re è sotto scacco, attaccato { AND(BY($checkers)) }.
castling-through-check =
    { CAPITAL($side) } non può fare l'{ $wing }: il re passerebbe per { $square }, una casa attaccata
    { AND(BY($attackers)) }.
castling-into-check =
    { CAPITAL($side) } non può fare l'{ $wing }: il re finirebbe sotto scacco in { $square }, attaccato
    { AND(BY($attackers)) }.
how-to-castle = Per arroccare, gioca { $san } ({ $uci }).

## Why text is not a move. $text is what was typed, in quotation marks.

not-a-move = { $text } non è una mossa. Scrivi una sola mossa, come e4, { $knight }f3, O-O oppure e2e4.
null-move = { $text } vuol dire passare il turno, ma negli scacchi è obbligatorio muovere.
foreign-piece-letter =
    { $text } contiene la lettera di un pezzo in un'altra lingua. La lingua della notazione è { $language }, che usa
    { $king } per il re, { $queen } per la donna, { $rook } per la torre, { $bishop } per l'alfiere e { $knight } per il
    cavallo. Imposta la lingua in cui è scritta la mossa.
several-moves-fit = { $text } può indicare { OR($movers) }. Specifica quale pezzo si muove.
did-you-mean = Volevi dire { $san }?

## Why text is not a FEN

empty-fen = Non è indicata nessuna posizione. Invia una FEN, oppure "startpos".
no-ranks = Una FEN comincia con 8 traverse separate da barre, ma questo testo comincia con { $text }.
wrong-rank-count = Una scacchiera ha 8 traverse, ma questa FEN ne ha { $count }.
wrong-rank-length = Una traversa ha 8 case, ma la traversa { $rank }, { $text }, ne ha { $count }.
unknown-piece =
    La traversa { $rank } contiene { $character }, che non è né un pezzo (KQRBNP per il Bianco, kqrbnp per il Nero) né
    un numero di case vuote (da 1 a 8).
missing-turn = La FEN non dice a chi tocca. Aggiungi w o b dopo i pezzi.
invalid-turn = Il turno si indica con w o b, non con { $text }.
missing-castling =
    La FEN non dice se si può ancora arroccare con la torre in { OR($rooks) }. Aggiungi i diritti di arrocco, come in
    KQkq, oppure - se non ce ne sono.
invalid-castling =
    I diritti di arrocco si scrivono con lettere, come in KQkq, o con - se non ce ne sono, non con { $text }.
two-castling-rooks = Sono indicate due torri per l'{ $wing } del { NAME($side) }.
castling-fits-only-chess960 =
    Il diritto del { NAME($side) } di arroccare con la torre in { OR($rooks) } è possibile solo negli Scacchi 960.
    Scegli la variante chess960, oppure togli quel diritto dalla FEN.
no-rook-to-castle = Nessuna torre in { OR($squares) } può avere il diritto di arroccare.
invalid-en-passant = Il campo della presa en passant è una casa, come e3, oppure - se non c'è, non { $text }.
no-double-step =
    La casa della presa en passant è quella che un pedone ha appena saltato, ma nessun pedone { MASCULINE($side) } può
    aver appena saltato { $square }.
invalid-halfmove-clock = Il contatore delle semimosse è un numero intero da 0 a { $most }, non { $text }.
invalid-move-number = Il numero della mossa è un numero intero da 0 a { $most }, non { $text }.
text-after-fen = Una FEN finisce con il numero della mossa, ma qui dopo c'è { $text }.

## Why a position cannot be played

missing-king = { CAPITAL($side) } non ha il re. Per una scacchiera da esercizio senza re, scegli la variante practice.
extra-king = { CAPITAL($side) } ha più di un re, in { AND($kings) }, ma ogni giocatore ne ha uno solo.
pawn-on-back-rank = Un pedone non può mai stare sulla prima o sull'ultima traversa: guarda in { AND($pawns) }.
waiting-side-in-check =
    Tocca al { NAME($side) }, ma { $king } è già sotto scacco, attaccato { AND(BY($checkers)) }. Non si può mai
    lasciare il proprio re sotto scacco.

## Other input that is refused

unknown-square = { $text } non è una casa. Le case vanno da a1 a h8.
unknown-notation-language = Non si conoscono le lettere dei pezzi per { $text }. Usa { OR($known) }.
unknown-start-position =
    Le posizioni degli Scacchi 960 sono numerate da 0 a 959, quindi la numero { $number } non esiste.
unknown-ink = { $text } non è un colore con cui si può disegnare. Usa { OR($known) }.
not-two-squares = { $text } non indica due case diverse, come in g1f3.
fen-too-long = Una FEN può avere al massimo { $most } byte, e questa ne ha { $size }.
move-too-long = Una mossa può avere al massimo { $most } byte, e questa ne ha { $size }.
too-many-plies = Una partita può avere al massimo { $most } semimosse, e questa ne ha { $size }.

## Repairs. $fault is one of the clauses below, which have no full stop.

repaired = { $fault }. Il testo è stato letto come { $read-as }.
not-repaired = { $fault }, e la lettura rigorosa non corregge nulla.
write-this-fen = Scrivi { $fen }.
fault-white-space = Ci sono spazi di troppo, o qualcos'altro al posto di uno spazio
fault-typographic-character = Un carattere somiglia a quello solito, ma è un altro
fault-letter-case = C'è una maiuscola al posto di una minuscola, o viceversa
fault-start-alias = La posizione iniziale non è scritta come "startpos"
fault-fen-label = La FEN ha un'etichetta o è tra virgolette
fault-placement-spelling = Nella disposizione dei pezzi c'è una barra di troppo, o ci sono cifre una accanto all'altra
fault-turn-spelling = Il turno non è scritto come w o b
fault-missing-fields = Manca il campo dell'arrocco o quello della presa en passant
fault-missing-counters = Manca un contatore delle mosse
fault-move-number-zero = Il numero della mossa è 0, ma le mosse si contano da 1
fault-epd-tail = Dopo la posizione ci sono operazioni EPD
fault-castling-letters = I diritti di arrocco non sono scritti come in KQkq
fault-stale-castling-rights = C'è un diritto di arrocco per un re o una torre che ha lasciato la sua casa
fault-turn-passed = Chi deve muovere non ha né re né mosse, quindi tocca all'altro
fault-castling-not-played = Sono indicati diritti di arrocco, ma in questo gioco non si arrocca
fault-missing-pockets = La FEN non dice che cosa c'è nelle riserve
fault-missing-checks = La FEN non dice quanti scacchi sono stati dati
fault-move-number = La mossa è preceduta da un numero di mossa
fault-figurine = C'è un disegno al posto della lettera del pezzo
fault-castling-spelling = L'arrocco non è scritto come O-O oppure O-O-O
fault-long-algebraic = La mossa è in notazione algebrica estesa
fault-pawn-letter = Una mossa di pedone ha la lettera del pezzo
fault-needless-disambiguation = La casa di partenza è precisata più di quanto richieda la notazione SAN
fault-capture-mark = La x della cattura manca, è di troppo o è scritta in un altro modo
fault-promotion-spelling = La promozione non è scritta come in e8=Q o e7e8q
fault-needless-promotion = È indicato un pezzo di promozione per una mossa senza promozione
fault-en-passant-mark = La mossa porta la sigla e.p. della presa en passant
fault-check-mark = Il + dello scacco o il # dello scacco matto manca, è sbagliato o è scritto in un altro modo
fault-annotation = La mossa è seguita da un segno di commento, come ! o ?, o da punteggiatura

## Mistakes in setting up the board

queens-suggest-turned-board =
    Tutte e due le donne sono dal lato sbagliato del loro re, quindi forse la scacchiera è girata male.
board-sideways = La scacchiera è girata di lato.
light-corner-on-the-right = Ogni giocatore deve avere una casa chiara nell'angolo alla sua destra.
sides-swapped = Il Bianco e il Nero si sono scambiati di posto.
where-the-sides-start = Il Bianco comincia sulle traverse 1 e 2, e il Nero sulle traverse 7 e 8.
pawns-behind-pieces = I pedoni del { NAME($side) } sono dietro agli altri pezzi. I pedoni vanno nella fila davanti.
-the-kinds = { $kind ->
    [bishop] gli
    [rook] le
    [queen] le
   *[other] i
} { KINDS($kind) }
pieces-swapped = { CAPITAL($side) } ha scambiato di posto { $ones ->
    [1] { THE($one) } in { AND($ones) } con { THE($other) } in { AND($others) }
   *[other] { THE_KINDS($one) } in { AND($ones) } con { THE_KINDS($other) } in { AND($others) }
}.
where-the-queen-starts = La donna comincia sul suo colore, nella casa { $square ->
    [light] chiara
   *[dark] scura
} { $square }.
where-knights-and-bishops-start = I cavalli cominciano accanto alle torri, e gli alfieri accanto al re e alla donna.
where-rooks-and-knights-start = Le torri cominciano negli angoli, con i cavalli accanto.
where-rooks-and-bishops-start = Le torri cominciano negli angoli, e gli alfieri accanto al re e alla donna.
piece-misplaced = { CAPITAL($piece) } è nel posto sbagliato: lì all'inizio va { A($rightful) } { COLOUR($rightful) }.

## Positions that no game can reach

too-many-pawns = { CAPITAL($side) } ha { $pawns } pedoni, ma all'inizio ogni giocatore ne ha solo 8.
too-many-pieces = { CAPITAL($side) } ha troppi pezzi: { $promoted } { $promoted ->
    [1] dovrebbe essere un pedone promosso
   *[other] dovrebbero essere pedoni promossi
}, ma degli 8 pedoni ne { $pawns ->
    [1] resta
   *[other] restano
} { $pawns }.
impossible-pawns =
    I pedoni del { NAME($side) } non possono essere arrivati in queste case: un pedone cambia colonna solo catturando.
impossible-bishop =
    { CAPITAL($bishop) } non può essere arrivato lì: i pedoni che gli sbarrano la strada non si sono mai mossi.
impossible-check = Nessuna mossa può aver prodotto questo scacco { AND(OF($checkers)) } { TO($king) }.
clock-after-double-step =
    La casa della presa en passant mostra che un pedone si è appena mosso, quindi il contatore delle semimosse sarebbe
    0, non { $clock }.
clock-past-move-number = Il contatore delle semimosse segna { $clock }, ma alla mossa { $number } { $plies ->
    [0] non ne è ancora stata giocata nessuna
    [1] ne è stata giocata solo una
   *[other] ne sono state giocate solo { $plies }
}.

## A diagram, for those who cannot see it

diagram-title = Diagramma di scacchi
board-is-empty = La scacchiera è vuota.
army-is-empty = { NAME($side) }: nessun pezzo.
army = { NAME($side) }: { EACH($groups) }.
pieces-of-a-kind = { $squares ->
    [1] { $kind }
   *[other] { KINDS($kind) }
} in { AND($squares) }
black-at-the-bottom = Il Nero è in basso.
last-move-was = L'ultima mossa è stata da { $from } a { $to }.
king-is-lit = { CAPITAL($king) } è sotto scacco.
reach-of-empty-square = In { $square } non c'è nessun pezzo.
reach = { CAPITAL($piece) } { $quiet ->
    [0] { $captures ->
        [0] ora non può muoversi
       *[other] può catturare in { OR($captures) }
    }
   *[other] { $captures ->
        [0] può andare in { OR($quiet) }
       *[other] può andare in { OR($quiet) }, oppure catturare in { OR($captures) }
    }
}.
ring = Un cerchio { $pen } segna la casa { $square }.
arrow = Una freccia { FORM($pen, gender: "feminine") } va da { $from } a { $to }.
pen-green = verde
pen-red = { $gender ->
    [feminine] rossa
   *[masculine] rosso
}
pen-blue = blu
pen-yellow = { $gender ->
    [feminine] gialla
   *[masculine] giallo
}
pen-black = { $gender ->
    [feminine] nera
   *[masculine] nero
}
pen-grey = { $gender ->
    [feminine] grigia
   *[masculine] grigio
}
pen-dashed = { $gender ->
    [feminine] tratteggiata
   *[masculine] tratteggiato
}
pen-dotted = a puntini

## The other games: how they end

drawn-with-no-win-possible = È patta: con i pezzi rimasti, nessuno dei due può vincere.
won-by-explosion = { CAPITAL($winner) } vince: l'altro re è esploso.
won-by-losing-all = { CAPITAL($winner) } vince perché ha dato via tutti i suoi pezzi.
won-with-no-move = { CAPITAL($winner) } vince perché non ha più mosse.
won-against-the-horde = Il Nero vince perché ha catturato tutta l'orda.
won-on-the-hill = { CAPITAL($winner) } vince: il suo re è arrivato al centro della scacchiera.
won-by-three-checks = { CAPITAL($winner) } vince perché ha dato tre scacchi.
won-the-race = { CAPITAL($winner) } vince la corsa: il suo re è arrivato all'ultima traversa.
drawn-race = È patta: tutti e due i re sono arrivati all'ultima traversa.
timeout-without-win = È patta: { $player } ha finito il tempo, ma { $opponent } non può vincere con i pezzi rimasti.
repetition-claim-turned-down = La partita continua: questa posizione è comparsa solo { $times ->
    [1] una volta
   *[other] due volte
}, non tre.
repetition-claim-out-of-turn =
    La partita continua: tocca al { NAME($side) }, quindi solo lui può chiedere la patta per ripetizione.
claim-needs-whole-game =
    La richiesta dipende da mosse precedenti a questa FEN. Invia la prima posizione e tutte le mosse successive.

## The other games: why a move is illegal

capture-required = Nel vinciperdi bisogna catturare quando si può, e puoi farlo con { OR($capturers) }.
king-cannot-capture = { CAPITAL($king) } non può catturare: negli scacchi atomici esploderebbe anche lui.
explodes-own-king =
    { CAPITAL($mover) } non può catturare in { $to }: l'esplosione colpirebbe il tuo re, in { SQUARE($king) }.
check-forbidden =
    { CAPITAL($mover) } non può andare in { $to }: { $king } sarebbe sotto scacco, e in una corsa non si può dare
    scacco.
orthodox-only =
    Questo funziona solo con gli scacchi classici, gli Scacchi 960 e le scacchiere da esercizio, non con questo gioco.
no-castling = In questo gioco non si arrocca.
pawn-too-far-on =
    { CAPITAL($mover) } non può avanzare di due case: un pedone può farlo solo dalle prime due traverse del suo lato.
not-in-pocket = { CAPITAL($side) } non ha in riserva { NO($kind) } da mettere sulla scacchiera.
drop-on-occupied-square = Un pezzo si può mettere solo su una casa vuota, e { $there } occupa il posto.
pawn-drop-on-back-rank = Non si può mettere un pedone in { $to }: non può mai stare sulla prima o sull'ultima traversa.
no-drops = { $text } mette un nuovo pezzo sulla scacchiera, e questo è permesso solo nella variante crazyhouse.

## The other games: positions

invalid-pockets = Le riserve contengono le lettere QRBNP per il Bianco e qrbnp per il Nero, non { $text }.
pockets-too-full = La scacchiera e le riserve insieme possono avere al massimo { $most } pezzi.
misplaced-tilde =
    Il segno ~ indica un pezzo che prima era un pedone, quindi può seguire solo una donna, una torre, un alfiere o un
    cavallo.
invalid-checks =
    Il conto degli scacchi si scrive 3+3 (quelli che mancano) oppure +0+0 (quelli già dati), e solo un giocatore può
    averli dati tutti e tre. Questa FEN ha { $text }.
both-kings-missing = Nessuno dei due ha il re.
horde-has-king = Nel gioco dell'orda, il Bianco non ha il re.
horde-pawn-on-back-rank =
    Nel gioco dell'orda, solo i pedoni bianchi possono stare sulla prima traversa, e nessuno sull'ultima: guarda in
    { AND($pawns) }.
race-has-pawns = Nella corsa dei re non ci sono pedoni.
race-has-check = Un re è sotto scacco, ma in una corsa non si può dare scacco.

## The other games: diagrams

last-move-was-drop = Con l'ultima mossa è stato messo in { $to } un pezzo della riserva.
pocket-is-empty = La riserva del { NAME($side) } è vuota.
pocket = Riserva del { NAME($side) }: { AND($groups) }.
so-many-pieces = { $count ->
    [1] { A($kind) }
   *[other] { $count } { KINDS($kind) }
}
checks-left = { $count ->
    [0] { CAPITAL($side) } ha dato tutti e tre gli scacchi.
    [1] Al { NAME($side) } manca uno scacco per vincere.
   *[other] Al { NAME($side) } mancano { $count } scacchi per vincere.
}

## PGN: why a game cannot be read

pgn-not-a-game = { $text } non è una partita: non ha né etichette né mosse.
pgn-broken-tag = { $text } non è un'etichetta completa. Scrivila su una sola riga, come [White "Anna"].
pgn-tags-differ = La partita ha due etichette { $name } diverse.
pgn-unsupported-variant = Questa è una partita di { $name }, un gioco che qui non è previsto.
pgn-not-antichess =
    Questa è una partita di { $name }, un gioco che non ha esattamente le regole del vinciperdi e qui non è previsto.
pgn-atomic-without-check =
    Questa è una partita di scacchi atomici giocata su { $site }, dove si può lasciare il re sotto scacco. Qui valgono
    solo le regole di lichess.
pgn-other-rules-listed =
    Questa è una partita di { $name } a cui le etichette danno una scacchiera o delle regole tutte sue. Qui valgono solo
    le regole di lichess.
pgn-unclosed-comment = Un commento si apre con { "{" } e non viene mai chiuso con { "}" }.
pgn-unclosed-variation = Una variante si apre con ( e non viene mai chiusa con ).
pgn-variation-before-move = Una variante deve venire dopo la mossa che sostituisce.
pgn-null-move-in-check = { CAPITAL($side) } è sotto scacco, quindi non può passare il turno.
pgn-allow-null-moves =
    Per poter passare il turno nella linea principale, come serve nelle lezioni, attiva allowNullMoves.
pgn-letter-or-mark =
    { $text } può essere la mossa { $piece-move }, oppure il segno di commento { $letter } seguito da { $other-move }, e
    le mosse successive non lo chiariscono. Togli lo spazio, oppure scrivi il segno come ${ $nag }.
pgn-wild-castling =
    In una partita di { $name } il re può arroccare dalla colonna d, e qui questo arrocco non è previsto.
pgn-not-orthodox = Questa è una partita di { $name }, e sono stati chiesti solo gli scacchi classici e gli Scacchi 960.
pgn-too-many-plies = Una partita può avere al massimo { $most } semimosse, varianti comprese.
pgn-too-many-notes = Una partita può avere al massimo { $mebibytes } MiB di etichette, commenti e codici NAG.
pgn-variations-too-deep = Ci possono essere al massimo { $most } livelli di varianti, una dentro l'altra.

## PGN: repairs. $fault is one of the clauses below, which have no full stop, and $remedy is one of the sentences.

pgn-repaired = { $fault }. { $remedy }
pgn-en-passant-repaired = La mossa porta la sigla e.p. della presa en passant. { $remedy }
pgn-on-line = Riga { $line }: { $notice }
pgn-stray-text = { $text } non fa parte di una partita
pgn-tag-spelling = L'etichetta { $name } non è scritta come in [White "Anna"]
pgn-wrong-move-number = La mossa { $right } porta il numero { $written }
pgn-punctuation = Tra le mosse compare { $mark }
pgn-sign = Il segno { $sign } non fa parte del PGN
pgn-nag-before-move = { $nag } compare prima di qualsiasi mossa
pgn-result-in-variation = Una variante finisce con il risultato { $result }
pgn-clock-spelling = Il tempo dell'orologio { $clock } non è scritto come in 0:05:00
pgn-result-spelling = Il risultato è scritto come { $result }
pgn-missing-result = Dopo le mosse manca il risultato
pgn-result-joined = Il risultato è attaccato all'ultima mossa
pgn-irregular-result = Il risultato { $result } non è uno dei quattro previsti dal PGN
pgn-spare-bracket = Questo segno { $bracket } non chiude niente
pgn-variation-continues = Una variante prosegue dalla mossa precedente, invece di sostituirla
pgn-repeated-tag = L'etichetta { $name } compare più di una volta
pgn-missing-variant = Manca l'etichetta Variant, anche se la FEN è possibile solo negli Scacchi 960
pgn-date-spelling = La data { $date } non è scritta come in 2024.03.09
pgn-read-as = Il testo è stato letto come { $text }.
pgn-read-with-previous-move = Questo testo è stato letto come parte della mossa precedente.
pgn-passed-over = Non se ne è tenuto conto.
pgn-number-passed-over = Il numero è stato ignorato.
pgn-goes-with-next-move = Vale per la mossa successiva, se c'è.
pgn-game-ends-here = La partita è stata considerata finita qui.
pgn-variation-ends-here = La variante finisce prima di questo punto.
pgn-kept-as-continuation = È stata tenuta come un altro modo di proseguire la partita.
pgn-kept-as-result = È stato tenuto come risultato della partita.
pgn-first-tag-counts = Vale la prima.
pgn-read-as-chess960 = La partita è stata letta come Scacchi 960.
pgn-written-as = Al suo posto è stato scritto { $text }.
pgn-only-first-written = È stata scritta solo la prima, e quella che dice { $value } è stata tralasciata.

## PGN: remarks

pgn-played-past-draw = La partita era finita dopo la semimossa { $ply }, ma si è continuato a giocare.
pgn-result-contradicts-tag = L'etichetta Result dice { $tagged }, ma le mosse finiscono con { $marked }.
pgn-result-contradicts-board = Il risultato indicato è { $result }, ma la scacchiera dice un'altra cosa.
pgn-unreadable-clock = Il valore dell'orologio { $clock } non è un tempo come 0:05:00. Resta nel suo commento.

## PGN: why a game cannot be written

pgn-invalid-tag-name = { $name } non può essere il nome di un'etichetta. Usa lettere, cifre e _.
pgn-tag-contradicts-start =
    L'etichetta { $name } dice { $value }, ma questa partita non comincia così. Togli l'etichetta.
pgn-board-denies-result = La scacchiera contraddice questo risultato. { $board } Non indicare il risultato.
pgn-board-denies-ending = La scacchiera contraddice questa conclusione. { $board } Non indicare come finisce la partita.
pgn-no-mate-or-stalemate = Le mosse non finiscono né con uno scacco matto né con uno stallo. Manca l'ultima?
pgn-other-ending = Le mosse non finiscono in quel modo.
pgn-material-suffices =
    Le mosse non finiscono con una patta per materiale insufficiente: ne resta abbastanza per vincere.
pgn-position-not-dead = Le mosse non finiscono in una posizione morta: { $side } potrebbe ancora dare scacco matto.
pgn-too-few-repetitions = L'ultima posizione è comparsa solo { $times ->
    [1] una volta
   *[other] { $times } volte
}, e per questa patta ne servono { $needed }.
pgn-too-few-quiet-moves =
    Per questa patta servono { $needed } mosse a testa senza catture né mosse di pedone, e a fine partita il conto è a
    { $moves }.
pgn-winner-cannot-win = { CAPITAL($winner) } non ha i pezzi che servono per vincere, quindi la partita finisce patta.
pgn-ending-is-a-draw = Una partita che finisce così è patta, ma il risultato dice un'altra cosa.
pgn-ending-needs-result =
    Se finisce il tempo o qualcuno abbandona, serve il risultato. Indica quello che ha dato Adjudicate.
pgn-termination-differs =
    Questa conclusione si scrive { $value }, ma l'etichetta Termination dice un'altra cosa. Togli una delle due.

## Teaching: check, and the ways out of it

king-in-check = { CAPITAL(AND($checkers)) } { $checkers ->
    [1] dà
   *[other] danno
} scacco al { COLOURED($king) }.
only-the-king-escapes = Da uno scacco doppio si esce solo muovendo il re.
king-can-step-away = Il re { MASCULINE($side) } può sfuggire allo scacco andando in { OR($squares) }.
king-cannot-step-away = Il re { MASCULINE($side) } non ha nessuna casa sicura in cui scappare.
can-block = { CAPITAL($side) } può coprire lo scacco muovendo { $ways }.
way-to-block = { THE($mover) } da { SQUARE($mover) } in { OR($squares) }
more-ways-to-block = { $ways }, { $next }
last-way-to-block = { $ways }, oppure { $last }
cannot-block-two = Una sola mossa non può coprire due scacchi.
cannot-block-knight = Lo scacco di un cavallo non si può coprire, perché il cavallo salta.
no-room-to-block = Non c'è spazio per coprire lo scacco: { $checker } è proprio accanto al re.
nothing-to-block-with = { CAPITAL($side) } non ha nessun pezzo che possa coprire lo scacco in { OR($squares) }.
can-take-checker = { CAPITAL($side) } può parare lo scacco { $en-passant ->
    [yes] catturando en passant
   *[no] catturando
} { OR($checkers) } con { OR($takers) }.
cannot-take-both-checkers = { CAPITAL($side) } non ha nessuna cattura che pari tutti e due gli scacchi.
cannot-take-checker = { CAPITAL($side) } non ha nessun pezzo che possa catturare { $checker }.
gives-check = Ora { AND($checkers) } { $checkers ->
    [1] dà
   *[other] danno
} scacco al { COLOURED($king) }.
check-is-not-mate = Non è scacco matto: { $side } può parare lo scacco { $way }.
escapes-by-king-move = { CAPITAL($side) } para lo scacco muovendo il re.
escapes-by-block = { CAPITAL($side) } para lo scacco mettendo un pezzo in mezzo.
escapes-by-capture = { CAPITAL($side) } para lo scacco catturando il pezzo che lo dava.

## Teaching: mate and stalemate

is-checkmate = È scacco matto: { AND($checkers) } { $checkers ->
    [1] dà
   *[other] danno
} scacco al { COLOURED($king) }, e non c'è modo di salvarlo.
gives-mate = Questo è scacco matto: { OWNED($king) } non ha modo di salvarsi dallo scacco { AND(OF($checkers)) }.
side-wins = Vince { $side }.
is-stalemate = È stallo: { OWNED($king) } non è sotto scacco, ma { $side } non ha nessuna mossa.
gives-stalemate = Questo è stallo: { OWNED($king) } non è sotto scacco, ma { $side } non ha nessuna mossa.
game-is-a-draw = La partita è patta.
stuck-by-pin = { CAPITAL(OWNED($piece)) } non può muoversi: deve continuare a fare da scudo al suo re.
stuck-pawn = { CAPITAL(OWNED($piece)) } non può muoversi: ha la strada bloccata e non può catturare niente.
stuck-behind-own-pieces = { CAPITAL(OWNED($piece)) } non può muoversi: ha la strada sbarrata da pezzi del suo colore.
can-mate = { CAPITAL($side) } può dare scacco matto { $mate }.
could-have-mated = { CAPITAL($side) } avrebbe potuto dare scacco matto { $mate }.
can-now-mate = Ora { $side } può dare scacco matto { $mate }.
threatens-mate = { CAPITAL($side) } minaccia di dare scacco matto { $mate }.
mate-was-unavoidable = Nessun'altra mossa avrebbe salvato { $side }.
mate-threat-ignored = { CAPITAL($side) } minacciava già quello scacco matto, e questa mossa non lo impedisce.
would-stalemate = { CAPITAL(INFINITIVE($played)) } porterebbe allo stallo.
why-it-would-stalemate =
    { CAPITAL($side) } non sarebbe sotto scacco, ma non avrebbe nessuna mossa, quindi la partita sarebbe patta.

## Teaching: material

-points = { $number } { $number ->
    [1] punto
   *[other] punti
}
no-points-on-board = Nessuno dei due ha pezzi che valgono punti.
material-is-level = I due giocatori sono alla pari: ognuno ha { POINTS($points) } di materiale.
material-of-lone-side = { CAPITAL($side) } ha { POINTS($points) } sulla scacchiera.
material-lead = { CAPITAL($side) } ha { POINTS($lead) } di vantaggio: { $more } contro { $fewer }.
-danger = { $move ->
    [capture] { OWNED($mover) } può catturare { OWNED($victim) }
    [en-passant] { OWNED($mover) } può catturare en passant { OWNED($victim) }
   *[move] { OWNED($mover) } può arrivare in { $to } e diventare una donna
}
can-win-piece = { CAPITAL($side) } può guadagnare { $victim } catturandol{ ENDING($victim) } { $en-passant ->
    [yes] en passant con
   *[no] con
} { $taker }.
can-gain-points = { CAPITAL($side) } può guadagnare { POINTS($points) } { $capture }, anche se { $opponent } riprende.
could-have-won-piece = { CAPITAL($side) } avrebbe potuto guadagnare { $victim } catturandol{ ENDING($victim) }
    { $en-passant ->
    [yes] en passant con
   *[no] con
} { $taker }.
could-have-gained-points =
    { CAPITAL($side) } avrebbe potuto guadagnare { POINTS($points) } { $capture }, anche se { $opponent } avesse
    ripreso.
gains-only = Questa mossa guadagna solo { POINTS($points) }.
in-danger = { CAPITAL(DANGER($threat)) }.
still-in-danger = La minaccia c'è ancora: { DANGER($threat) }.
now-in-danger = Dopo questa mossa, { DANGER($threat) }.
takes-back-but-loses = { CAPITAL($side) } può riprendere, ma perde comunque { POINTS($points) }.
losing-trade = In questo cambio { $side } prende { POINTS($gained) }, ma ne cede { $lost }.
even-trade =
    Catturare { OWNED($victim) } è un cambio alla pari: se { $opponent } riprende, ognuno prende { POINTS($points) }.
capture-gains = Catturare { OWNED($victim) } { $promotes ->
    [yes] e promuovere fa
   *[no] fa
} guadagnare { POINTS($points) }.
trade-gains = Catturare { OWNED($victim) } { $promotes ->
    [yes] e promuovere fa
   *[no] fa
} guadagnare { POINTS($points) }, anche se { $opponent } riprende.
is-pinned = { CAPITAL(OWNED($piece)) } è inchiodat{ ENDING($piece) }: deve restare tra il suo re e { OWNED($pinner) }.
is-pinned-but-can-take =
    { CAPITAL(OWNED($piece)) } è inchiodat{ ENDING($piece) } tra il suo re e { OWNED($pinner) }, ma può catturare il
    pezzo che l{ ENDING($piece) } inchioda.
-taking-back = { $victim } con { $mover }{ $promotion ->
    [none] { "" }
   *[other] , che diventa { A($promotion) }
}
can-take-back = { CAPITAL($side) } può riprendere { TAKING_BACK($capture) }.
could-have-taken-back = { CAPITAL($side) } avrebbe potuto riprendere { TAKING_BACK($capture) }.
takes-back-evenly = { CAPITAL($side) } riprende, e il cambio è alla pari: ognuno prende { POINTS($points) }.
takes-back-with-gain = { CAPITAL($side) } riprende e ci guadagna: prende { POINTS($gained) } e ne cede { $lost }.
takes-back-with-loss =
    { CAPITAL($side) } riprende, ma nel cambio ci perde: prende { POINTS($gained) } e ne cede { $lost }.
capture-gains-in-the-end = A conti fatti, catturare { OWNED($victim) } fa guadagnare { POINTS($points) }.

## Teaching: threats

now-threatens-mate = Ora { $side } minaccia di dare scacco matto { $mate }.
now-threatens-piece = Ora { OWNED($taker) } minaccia di catturare { OWNED($victim) }.
stops-mate = Questo impedisce al { NAME($opponent) } di dare scacco matto { $mate }.
moves-out-of-danger =
    { CAPITAL(OWNED($attacker)) } minacciava { OWNED($piece) }, che si è mess{ ENDING($piece) } al sicuro.
saves-piece = { CAPITAL(OWNED($attacker)) } minacciava { OWNED($piece) }, che con questa mossa è in salvo.
stops-promotion = { CAPITAL(OWNED($pawn)) } stava per diventare una donna, e questa mossa risponde alla minaccia.

## Teaching: tactics. In each, $first is the first move of several.

-moves = { $number ->
    [1] una mossa
   *[other] { $number } mosse
}
can-force-mate =
    { CAPITAL($side) } può forzare lo scacco matto in { MOVES($moves) }, cominciando col { INFINITIVE($first) }.
can-now-force-mate =
    Ora { $side } può forzare lo scacco matto in { MOVES($moves) }, cominciando col { INFINITIVE($first) }.
could-have-forced-mate =
    { CAPITAL($side) } avrebbe potuto forzare lo scacco matto in { MOVES($moves) }, cominciando col
    { INFINITIVE($first) }.
forces-mate = Qualunque cosa faccia ora { $opponent }, { $side } può dare scacco matto { $moves ->
    [1] alla prossima mossa
   *[other] entro { MOVES($moves) }
}.
can-win-by-tactic = { CAPITAL($side) } può guadagnare { POINTS($points) }, cominciando col { INFINITIVE($first) }.
can-now-win-by-tactic = Ora { $side } può guadagnare { POINTS($points) }, cominciando col { INFINITIVE($first) }.
could-have-won-by-tactic =
    { CAPITAL($side) } avrebbe potuto guadagnare { POINTS($points) }, cominciando col
    { INFINITIVE($first) }.
idea-of-fork = Il trucco è una forchetta: un pezzo ne attacca due insieme.
idea-of-skewer = Il trucco è un'infilata: quando il pezzo davanti si sposta, si può catturare quello dietro.
idea-of-discovered-attack = Il trucco è un attacco di scoperta: un pezzo si sposta e apre la strada a un altro.
idea-of-pin = Il trucco è un'inchiodatura: un pezzo resta bloccato davanti a uno più importante.
idea-of-trap = Il trucco è intrappolare un pezzo, così che non abbia nessuna casa sicura in cui andare.
idea-of-back-rank-mate = Finisce con il matto del corridoio, con il re chiuso dietro ai suoi stessi pezzi.
idea-of-smothered-mate = Finisce con il matto affogato, dato da un cavallo al re circondato dai suoi stessi pezzi.
forks = Questa è una forchetta: { OWNED($attacker) } attacca nello stesso momento { AND(OWNED($targets)) }.
skewers = Questa è un'infilata: { OWNED($attacker) } attacca { OWNED($front) }, e dietro c'è { $behind }.
discovers-attack =
    Questo è un attacco di scoperta: la mossa apre la strada, e così { OWNED($attacker) } attacca { OWNED($target) }.
discovers-check = Questo è uno scacco di scoperta: la mossa apre la strada, e così { OWNED($attacker) } attacca il re.
pins =
    Questa è un'inchiodatura: { OWNED($front) } è bloccat{ ENDING($front) } tra { OWNED($attacker) } e
    { OWNED($behind) }.
traps =
    { CAPITAL(OWNED($target)) } è in trappola: è attaccat{ ENDING($target) } { BY($attacker) } e non ha nessuna casa
    sicura in cui andare.
is-back-rank-mate = È il matto del corridoio: { OWNED($king) } è chiuso dietro ai suoi stessi pezzi.
is-smothered-mate = È il matto affogato: { OWNED($king) } è circondato dai suoi stessi pezzi, e un cavallo li scavalca.
sacrifices-for-mate = Questo è un sacrificio: { $side } offre { $piece } per dare scacco matto.
sacrifices-for-material = Questo è un sacrificio: { $side } offre { $piece }, e in cambio guadagna di più.

## Teaching: mate problems

no-forced-mate = { CAPITAL($side) } non può forzare lo scacco matto in { MOVES($moves) }.
try-mates = { $moves ->
    [1] Questa mossa dà scacco matto.
   *[other] Questa mossa funziona: forza lo scacco matto in { MOVES($moves) }, compresa questa.
}
quicker-mate-exists = C'è un modo più veloce, in { MOVES($moves) }.
try-fails = { $moves ->
    [1] Questa mossa non dà scacco matto.
   *[other] Questa mossa non forza lo scacco matto in { MOVES($moves) }.
}
try-is-refuted = { CAPITAL($side) } può difendersi { $defence }.
problem-undecided = La ricerca non è riuscita a capire se c'è un matto in { MOVES($moves) }. Chiedi meno mosse.
mate-too-long = Si può cercare un matto in un numero di mosse da 1 a { $most }, non in { $moves }.

## Teaching: the review of a game

too-long-to-review =
    Per essere analizzata, una partita può avere al massimo { $most } semimosse, e questa ne ha { $size }.
better-move = { CAPITAL($side) } avrebbe fatto meglio a { INFINITIVE($better) }.
habit-not-shown = Queste mosse mostrano troppo poco del gioco del { NAME($side) } per dirlo.
habit-took-centre = { CAPITAL($side) } ha messo un pedone al centro in apertura.
habit-left-centre = { CAPITAL($side) } non ha messo nessun pedone al centro in apertura.
habit-developed = { CAPITAL($side) } ha fatto uscire cavalli e alfieri per tempo.
habit-queen-first = { CAPITAL($side) } ha fatto uscire la donna prima dei cavalli e degli alfieri.
habit-left-at-home = Dopo { MOVES($moves) }, { $side } doveva ancora far uscire { $count } pezzi, tra cavalli e alfieri.
habit-castled = { CAPITAL($side) } ha arroccato presto, alla mossa { $number }.
habit-castled-late = { CAPITAL($side) } ha arroccato solo alla mossa { $number }.
habit-did-not-castle = { CAPITAL($side) } non ha arroccato.
habit-saw-threats = { CAPITAL($side) } non si è lasciato sfuggire nessuna minaccia semplice.
-times = { $number ->
    [1] una volta
    [2] due volte
   *[other] { $number } volte
}
habit-overlooked-threats = { CAPITAL(TIMES($times)) } { $side } non ha visto che cosa poteva fare l'avversario.
habit-kept-pieces = { CAPITAL($side) } non ha regalato nessun pezzo.
habit-gave-pieces-away = { CAPITAL($side) } ha regalato un pezzo o un pedone { TIMES($times) }.

## Teaching: castling, promotion, en passant and draws

can-castle-now = { CAPITAL($side) } ora può fare l'{ $wing }.
can-castle-next-turn = { CAPITAL($side) } potrà fare l'{ $wing } al prossimo turno, se non cambia niente.
has-castled = { CAPITAL($side) } ha arroccato: il re è in { $king } e la torre gli sta accanto, in { $rook }.
rook-gives-up-castling = Ora che questa torre si è mossa, { $side } non può più fare l'{ $wing }.
king-gives-up-castling = Ora che il re si è mosso, { $side } non può più arroccare.
can-promote =
    { CAPITAL(OWNED($pawn)) } può arrivare in { OR($squares) } e diventare una donna, una torre, un alfiere o un
    cavallo.
has-promoted = Il pedone { MASCULINE($side) } arriva in { $to } e diventa { A($kind) }.
can-take-en-passant = { CAPITAL(OWNED($pawn)) } può catturare en passant { $victim }, arrivando in { $to }.
en-passant-only-now = Si può fare solo adesso, subito dopo il doppio passo di quel pedone.
takes-en-passant = È una presa en passant: { $victim } viene catturato come se fosse avanzato di una sola casa.
can-claim-fifty-moves =
    { CAPITAL($side) } può chiedere la patta: ogni giocatore ha fatto 50 mosse senza catturare e senza muovere pedoni.
can-announce-fifty-moves =
    { CAPITAL($side) } può chiedere la patta con una mossa che completi 50 mosse a testa senza catture né mosse di
    pedone.
can-claim-repetition = { CAPITAL($side) } può chiedere la patta: la stessa posizione è comparsa tre volte.
can-announce-repetition =
    { CAPITAL($side) } può chiedere la patta con una mossa che faccia comparire la stessa posizione per la terza volta.

## Teaching: lesson boards

neither-side-can-move = Nessuno dei due può muovere, quindi la partita è finita.
no-pieces-left = { CAPITAL($side) } non ha pezzi sulla scacchiera.
turn-kept = { CAPITAL($opponent) } non può muovere, quindi tocca di nuovo al { NAME($side) }.

## Teaching: the opening

holds-centre = Al centro, { $side } ha { AND($pieces) }.
holds-and-attacks-centre = Al centro, { $side } ha { AND($pieces) }, e attacca { AND($squares) }.
attacks-centre = { CAPITAL($side) } non ha niente al centro, ma attacca { AND($squares) }.
nothing-in-centre = { CAPITAL($side) } non ha niente al centro, e non attacca nessuna delle quattro case centrali.
takes-centre = { CAPITAL(OWNED($pawn)) } ora è al centro.
develops-piece = { CAPITAL(OWNED($piece)) } è uscit{ ENDING($piece) } per entrare in gioco.
undeveloped = { CAPITAL($side) } deve ancora far uscire { AND($pieces) }.
developed = Tutti i cavalli e gli alfieri del { NAME($side) } sono usciti.
queen-out-early = { CAPITAL(OWNED($queen)) } è uscita presto, mentre { $at-home ->
    [1] deve ancora uscire un cavallo o un alfiere
   *[other] devono ancora uscire { $at-home } pezzi, tra cavalli e alfieri
}.
king-not-castled-yet = { CAPITAL(OWNED($king)) } è rimasto al centro: non ha ancora arroccato.
king-stuck-in-middle = { CAPITAL(OWNED($king)) } è rimasto al centro, e non può più arroccare.
king-in-the-open = { CAPITAL(OWNED($king)) } è uscito allo scoperto.
king-without-shelter = { CAPITAL(OWNED($king)) } non ha vicino nessun pedone che lo protegga.
king-with-one-pawn = { CAPITAL(OWNED($king)) } ha vicino solo { $pawn } a proteggerlo.
king-sheltered = { CAPITAL(OWNED($king)) } è protetto { $pawns ->
    [1] dal pedone
   *[other] dai pedoni
} in { AND($pawns) }.

## Teaching: one square

square-not-attacked = Nessun pezzo { MASCULINE($side) } attacca la casa { $square }.
square-attacked = { CAPITAL($side) } attacca la casa { $square } con { AND($attackers) }.
piece-not-attacked = Nessun pezzo { MASCULINE($side) } attacca { $piece }.
piece-attacked = { CAPITAL($side) } attacca { $piece } con { AND($attackers) }.
piece-not-defended = Nessun pezzo { MASCULINE($side) } difende { $piece }.
piece-defended = { CAPITAL($side) } difende { $piece } con { AND($defenders) }.
but-pinned = Ma { AND($pieces) } { $pieces ->
    [1] è un pezzo inchiodato, e non può
   *[other] sono pezzi inchiodati, e non possono
} andare lì.
how-a-piece-moves = { $kind ->
    [pawn] Il pedone avanza di una casa, o di due alla sua prima mossa, e cattura in diagonale, una casa in avanti.
    [knight] Il cavallo salta a L, due case in una direzione e poi una di lato.
    [bishop] L'alfiere si muove in diagonale, finché la strada è libera.
    [rook] La torre si muove in avanti, indietro o di lato, finché la strada è libera.
    [queen] La donna si muove in linea retta o in diagonale, finché la strada è libera.
   *[king] Il re si muove di una casa in qualsiasi direzione, ma non va mai sotto scacco.
}
piece-is-worth = Vale { POINTS($points) }.
piece-has-no-move = { CAPITAL(OWNED($piece)) } per ora non ha nessuna casa in cui andare.
-on-its-turn = Quando tocca al { NAME($side) }, { -piece }
piece-can-go = { $now ->
    [yes] { CAPITAL(OWNED($piece)) }
   *[no] { ON_ITS_TURN($piece) }
} può andare in { OR($squares) }.
piece-can-go-far = { $now ->
    [yes] { CAPITAL(OWNED($piece)) }
   *[no] { ON_ITS_TURN($piece) }
} può andare in { $count } case vuote.
piece-can-take = { $now ->
    [yes] { CAPITAL(OWNED($piece)) }
   *[no] { ON_ITS_TURN($piece) }
} può catturare { OR($victims) }.
piece-can-go-or-take = { $now ->
    [yes] { CAPITAL(OWNED($piece)) }
   *[no] { ON_ITS_TURN($piece) }
} può andare in { OR($squares) }, oppure catturare { OR($victims) }.
piece-can-go-far-or-take = { $now ->
    [yes] { CAPITAL(OWNED($piece)) }
   *[no] { ON_ITS_TURN($piece) }
} può andare in { $count } case vuote, oppure catturare { OR($victims) }.

## Teaching: a move for a screen reader. It has no symbol that a screen reader would spell out or skip.

-spoken = { $move ->
    [drop] { CAPITAL(THE($kind)) } { COLOUR($mover) } entra in gioco in { $to }
    [capture] { CAPITAL(OWNED($mover)) } cattura { $victim }
    [en-passant] { CAPITAL(OWNED($mover)) } cattura en passant { $victim } e arriva in { $to }
   *[move] { CAPITAL(THE($kind)) } { COLOUR($mover) } va da { SQUARE($mover) } in { $to }
}{ $promotion ->
    [none] { "" }
   *[other] { " " }e diventa { A($promotion) }
}
spoken-move = { SPOKEN($played) }{ $mate ->
    [yes] , scacco matto.
   *[no] { $check ->
        [yes] , scacco.
       *[no] { "." }
    }
}
spoken-castling = { CAPITAL($side) } fa l'{ $wing }, il re in { $king } e la torre in { $rook }{ $mate ->
    [yes] , scacco matto.
   *[no] { $check ->
        [yes] , scacco.
       *[no] { "." }
    }
}

## A real board that does not match the game

board-fits-no-move = A questa posizione non si arriva con nessuna mossa legale, e nemmeno con due di seguito.
put-piece-back = Metti { A($piece) } { COLOUR($piece) } in { SQUARE($piece) }.
clear-square = Togli il pezzo da { $square }.
replace-piece = Sostituisci il pezzo in { SQUARE($piece) } con { A($piece) } { COLOUR($piece) }.

## A flag falls, under the rules of US Chess

timeout-against-minor-piece =
    È patta: { $player } ha finito il tempo, ma { $opponent } ha solo il re e { A($kind) }, e non può forzare lo scacco
    matto entro { MOVES($moves) }.
timeout-against-two-knights =
    È patta: { $player } ha finito il tempo, ma non ha pedoni, e { $opponent }, con solo il re e due cavalli, non può
    forzare lo scacco matto entro { MOVES($moves) }.
won-on-time-with-forced-mate =
    { CAPITAL($winner) } vince: { $loser } ha finito il tempo, e { $winner } può forzare lo scacco matto in
    { MOVES($moves) }.
forced-mate-undecided = La ricerca ha raggiunto il suo limite prima di capire se { $side } può forzare lo scacco matto.
