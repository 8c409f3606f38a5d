### Arbiter's sentences in German. They are model-written.
### The head of en.ftl describes the format.

## Words that sentences share

-between-sentences = { " " }
-list-comma = { ", " }
-list-semicolon = { "; " }
-list-and = { " und " }
-list-or = { " oder " }

-side = { $side ->
    [white] Weiß
   *[black] Schwarz
}
# The stem of the adjective. A sentence adds the ending.
-colour = { $side ->
    [white] weiß
   *[black] schwarz
}
-wing = { $wing ->
    [kingside] kurz
   *[queenside] lang
}
-square = { $square }

-kind = { $kind ->
    [pawn] Bauer
    [knight] Springer
    [bishop] Läufer
    [rook] Turm
    [queen] Dame
   *[king] König
}
# The accusative and the dative.
-kind-oblique = { $kind ->
    [pawn] Bauern
    [knight] Springer
    [bishop] Läufer
    [rook] Turm
    [queen] Dame
   *[king] König
}
-kinds = { $kind ->
    [pawn] Bauern
    [knight] Springer
    [bishop] Läufer
    [rook] Türme
    [queen] Damen
   *[king] Könige
}

# Words that agree with a piece. Only the queen is feminine.
-der = { $kind ->
    [queen] die
   *[other] der
}
-den = { $kind ->
    [queen] die
   *[other] den
}
-dem = { $kind ->
    [queen] der
   *[other] dem
}
-vom = { $kind ->
    [queen] von der
   *[other] vom
}
-zum = { $kind ->
    [queen] zur
   *[other] zum
}
-ein = { $kind ->
    [queen] eine
   *[other] ein
}
-einen = { $kind ->
    [queen] eine
   *[other] einen
}
-er = { $kind ->
    [queen] sie
   *[other] er
}
-ihn = { $kind ->
    [queen] sie
   *[other] ihn
}
-seinem = { $kind ->
    [queen] ihrem
   *[other] seinem
}

# "der Turm auf a1" in the nominative, accusative and dative, and after "von".
-piece = { DER($kind) } { $kind } auf { $square }
-acc = { DEN($kind) } { KIND_OBLIQUE($kind) } auf { $square }
-dat = { DEM($kind) } { KIND_OBLIQUE($kind) } auf { $square }
-von = { VOM($kind) } { KIND_OBLIQUE($kind) } auf { $square }
# "der weiße Turm auf a1", likewise.
-owned = { DER($kind) } { COLOUR($side) }e { $kind } auf { $square }
-owned-acc = { DEN($kind) } { COLOUR($side) }{ $kind ->
    [queen] e
   *[other] en
} { KIND_OBLIQUE($kind) } auf { $square }
-owned-dat = { DEM($kind) } { COLOUR($side) }en { KIND_OBLIQUE($kind) } auf { $square }
-owned-von = { VOM($kind) } { COLOUR($side) }en { KIND_OBLIQUE($kind) } auf { $square }
# "ein weißer Turm" and "einen weißen Turm".
-a-coloured = { $kind ->
    [queen] eine { COLOUR($side) }e
   *[other] ein { COLOUR($side) }er
} { $kind }
-a-coloured-acc = { $kind ->
    [queen] eine { COLOUR($side) }e
   *[other] einen { COLOUR($side) }en
} { KIND_OBLIQUE($kind) }

# A move is a main clause, and stands after a colon.
-move = { $move ->
    [castling] { $side } rochiert { $wing }
    [drop] { CAPITAL(EIN($kind)) } { $kind } wird auf { $to } eingesetzt
    [capture] { CAPITAL($mover) } schlägt { ACC($victim) }
    [en-passant] { CAPITAL($mover) } schlägt { ACC($victim) } en passant
   *[move] { CAPITAL($mover) } zieht nach { $to }
}{ $promotion ->
    [none] { "" }
   *[other] { " " }und wird { ZUM($promotion) } { $promotion }
}
# A capture or a promotion, as the danger that it is.
-danger = { $move ->
    [capture] { CAPITAL(OWNED($victim)) } kann { OWNED_VON($mover) } geschlagen werden
    [en-passant] { CAPITAL(OWNED($victim)) } kann { OWNED_VON($mover) } en passant geschlagen werden
   *[move] { CAPITAL(OWNED($mover)) } kann { $to } erreichen und zur Dame werden
}
# A move for a screen reader.
-spoken = { $side }, { $kind } { $move ->
    [drop] wird auf { $to } eingesetzt
    [capture] von { SQUARE($mover) } schlägt { ACC($victim) }
    [en-passant] von { SQUARE($mover) } schlägt { ACC($victim) } en passant und landet auf { $to }
   *[move] von { SQUARE($mover) } nach { $to }
}{ $promotion ->
    [none] { "" }
   *[other] { " " }und wird { ZUM($promotion) } { $promotion }
}
# The start of a sentence about a piece whose side is not to move.
-on-its-turn = Wenn { $side } am Zug ist, kann { -piece }

-points = { $number } { $number ->
    [one] Punkt
   *[other] Punkte
}
# The dative, after "in", "bei" or "nach".
-moves = { $number ->
    [one] einem Zug
   *[other] { $number } Zügen
}
-times = { $number ->
    [1] einmal
    [2] zweimal
    [3] dreimal
   *[other] { $number }-mal
}

## How a game stands

to-move = { $side } ist am Zug.
in-check = { $side } steht im Schach und muss es abwehren.
may-claim-fifty-moves = { $side } { $in-check ->
    [yes] steht im Schach und muss es abwehren, darf aber stattdessen
   *[no] ist am Zug, darf aber auch
} nach der 50-Züge-Regel ein Remis beanspruchen.
may-announce-fifty-moves = { $side } { $in-check ->
    [yes] steht im Schach und muss es abwehren
   *[no] ist am Zug
}. Mit einem Zug, der die 50 Züge voll macht, darf { $side } ein Remis beanspruchen.
may-claim-repetition = { $side } { $in-check ->
    [yes] steht im Schach und muss es abwehren, darf aber stattdessen
   *[no] ist am Zug, darf aber auch
} wegen dreifacher Stellungswiederholung ein Remis beanspruchen.
may-announce-repetition = { $side } { $in-check ->
    [yes] steht im Schach und muss es abwehren
   *[no] ist am Zug
}. Mit einem Zug, nach dem dieselbe Stellung zum dritten Mal entsteht, darf { $side } ein Remis beanspruchen.

## How a game ends

game-is-over = Die Partie ist zu Ende.
won-by-checkmate = { $winner } gewinnt durch Schachmatt.
drawn-by-stalemate = Remis durch Patt: Wer am Zug ist, steht nicht im Schach, hat aber keinen erlaubten Zug.
drawn-by-material = Remis: Keine Seite hat noch genug Figuren zum Mattsetzen.
drawn-by-dead-position = Remis: Keine Seite kann noch mattsetzen, egal welche Züge gespielt werden.
drawn-by-threefold = Remis: Dieselbe Stellung ist dreimal vorgekommen.
drawn-by-fivefold = Remis: Dieselbe Stellung ist fünfmal vorgekommen.
drawn-by-fifty-moves = Remis: Beide Seiten haben je 50 Züge gemacht, ohne zu schlagen und ohne einen Bauern zu ziehen.
drawn-by-seventy-five-moves =
    Remis: Beide Seiten haben je 75 Züge gemacht, ohne zu schlagen und ohne einen Bauern zu ziehen.

## Rulings. $on-time tells a flag fall from a resignation.

won-by-forfeit = { $winner } gewinnt: { $loser } hat { $on-time ->
    [yes] die Zeit überschritten
   *[no] aufgegeben
}.
forfeit-without-material = Remis: { $player } hat { $on-time ->
    [yes] die Zeit überschritten
   *[no] aufgegeben
}, aber { $opponent } fehlen die Figuren zum Mattsetzen.
forfeit-without-mate = Remis: { $player } hat { $on-time ->
    [yes] die Zeit überschritten
   *[no] aufgegeben
}, aber { $opponent } könnte nie mattsetzen, egal welche Züge gespielt würden.
drawn-by-agreement = Remis: Beide Spieler haben sich darauf geeinigt.
agreement-too-early =
    Die Partie geht weiter: Die Spieler dürfen sich erst auf ein Remis einigen, wenn beide einen Zug gemacht haben.
claim-turned-down = Die Partie geht weiter: Diese Stellung ist erst { TIMES($times) } vorgekommen, nicht dreimal, und
    von den 50 Zügen je Seite ohne Schlagen und ohne Bauernzug { $moves ->
    [0] ist noch keiner
    [1] ist erst einer
   *[other] sind erst { $moves }
} gespielt.
claim-needs-announcing = Der Anspruch wäre berechtigt, wenn dazu der Zug { $san } angekündigt würde.
claim-out-of-turn =
    Die Partie geht weiter: { $side } ist am Zug, also darf nur { $side } ein Remis wegen Stellungswiederholung oder
    nach der 50-Züge-Regel beanspruchen.
claim-needs-history =
    Der Anspruch hängt von Zügen ab, die vor dieser FEN liegen. Sende die Stellung nach dem letzten Schlagen oder
    Bauernzug mit ihren Zählern und alle Züge seitdem.
mate-undecided =
    Die Suche hat ihre Grenze erreicht, bevor klar war, ob { $side } noch mattsetzen kann. MATE_TEST_MATERIAL urteilt
    nach den Figuren auf dem Brett und entscheidet immer.

## Why a move is illegal

no-piece-on-square = Auf { $square } steht keine Figur, die ziehen könnte.
no-such-piece-on-square = Auf { $square } steht k{ EIN($kind) } { $kind }.
other-piece-on-square = Auf { SQUARE($there) } steht { A_COLOURED($there) } und k{ EIN($named) } { $named }.
no-such-piece = { $side } hat k{ EINEN($kind) } { KIND_OBLIQUE($kind) } auf dem Brett.
no-such-piece-on-file = { $side } hat k{ EINEN($kind) } { KIND_OBLIQUE($kind) } auf der { $file }-Linie.
no-such-piece-on-rank = { $side } hat k{ EINEN($kind) } { KIND_OBLIQUE($kind) } auf der { $rank }. Reihe.
opponents-piece = { $side } ist am Zug, und { $piece } gehört { SIDE($piece) }.
must-wait = { $side } ist am Zug, also muss { $waiting } warten.
whose-turn = { $side } ist am Zug.
move-of-another-position = { $uci } gehört nicht zu den Zügen dieser Stellung.
already-there = { CAPITAL($mover) } steht schon dort. Für einen Zug muss { ER($mover) } auf ein anderes Feld.
own-piece-on-target = { CAPITAL($mover) } kann nicht nach { SQUARE($there) } ziehen: Dort steht { $there ->
    [queen] deine eigene
   *[other] dein eigener
} { KIND($there) }.
path-blocked = { CAPITAL($mover) } kann nicht über { ACC($blocker) } springen.
pawn-sideways = { CAPITAL($mover) } kann nicht nach { $to } ziehen: Ein Bauer zieht nie zur Seite.
pawn-too-far =
    { CAPITAL($mover) } kann nicht nach { $to } ziehen: Ein Bauer zieht ein Feld vor, bei seinem ersten Zug auch zwei.
bishop-changes-colour =
    { CAPITAL($mover) } kann nicht nach { $to } ziehen: Ein Läufer zieht schräg und bleibt deshalb immer auf Feldern
    derselben Farbe.
not-how-it-moves = { CAPITAL($mover) } kann nicht nach { $to } ziehen: { $mover ->
    [pawn] Ein Bauer zieht geradeaus und schlägt nur ein Feld schräg nach vorn
    [knight] Ein Springer zieht wie ein L, zwei Felder in eine Richtung und dann eins zur Seite
    [bishop] Ein Läufer zieht auf einer Diagonale, ohne abzubiegen
    [rook] Ein Turm zieht gerade nach vorn, nach hinten oder zur Seite
    [queen] Eine Dame zieht gerade oder schräg, ohne abzubiegen
   *[king] Ein König zieht immer nur ein Feld weit
}.
pawn-backwards = { CAPITAL($mover) } kann nicht zurück nach { $to }: Bauern ziehen nur vorwärts.
pawn-already-moved = { CAPITAL($mover) } kann nicht zwei Felder ziehen: Das darf ein Bauer nur bei seinem ersten Zug.
pawn-blocked = { CAPITAL($mover) } wird { VON($blocker) } blockiert: Bauern schlagen schräg, nie geradeaus.
pawn-nothing-to-capture =
    { CAPITAL($mover) } kann nicht nach { $to } ziehen: Schräg zieht ein Bauer nur, wenn er schlägt, und { $to } ist
    leer.
en-passant-too-late =
    { CAPITAL($mover) } darf { ACC($victim) } nicht en passant schlagen: Das geht nur sofort, nachdem dieser Bauer zwei
    Felder gezogen ist.
only-pawns-promote = { CAPITAL($mover) } kann { $stays ->
    [yes] nicht umgewandelt werden
   *[no] nicht { ZUM($wanted) } { KIND_OBLIQUE($wanted) } werden
}: Nur ein Bauer kann sich in eine andere Figur verwandeln.
promotion-too-early = { CAPITAL($mover) } kann { $wanted ->
    [pawn] noch nicht umgewandelt werden
   *[other] nicht { ZUM($wanted) } { $wanted } werden
}: Er muss erst die letzte Reihe erreichen.
promotion-not-offered = { CAPITAL($mover) } kann { $wanted ->
    [pawn] kein Bauer bleiben
   *[other] nicht { ZUM($wanted) } { $wanted } werden
}: Er muss sich in eine Dame, einen Turm, { $or-king ->
    [yes] einen Läufer, einen Springer oder einen König
   *[no] einen Läufer oder einen Springer
} verwandeln.
choose-promotion = { CAPITAL($mover) } erreicht auf { $to } die letzte Reihe. Wähle eine Dame, einen Turm, { $or-king ->
    [yes] einen Läufer, einen Springer oder einen König
   *[no] einen Läufer oder einen Springer
}.
king-takes-protected =
    { CAPITAL($king) } darf { ACC($victim) } nicht schlagen: { CAPITAL(DER($victim)) } { KIND($victim) } ist
    { AND(VON($guards)) } gedeckt.
kings-side-by-side =
    { CAPITAL($king) } darf nicht nach { $to } ziehen: Zwei Könige dürfen nie direkt nebeneinander stehen.
king-into-check = { CAPITAL($king) } darf nicht nach { $to } ziehen: Dort würde er { AND(VON($attackers)) } angegriffen.
still-in-check = { CAPITAL($king) } stünde immer noch im Schach, angegriffen { AND(VON($checkers)) }.
must-answer-check = Dein Zug muss das Schach abwehren.
must-answer-double-check = Gegen ein Doppelschach hilft nur ein Königszug.
pinned = { CAPITAL($mover) } darf nicht ziehen: Sonst { $attackers ->
    [1] würde
   *[other] würden
} { AND($attackers) } { ACC($king) } angreifen.
pinned-to-line = { CAPITAL($mover) } darf nicht nach { $to } ziehen: Sonst { $attackers ->
    [1] würde
   *[other] würden
} { AND($attackers) } { ACC($king) } angreifen.
pinned-en-passant = { CAPITAL($mover) } darf nicht en passant schlagen: Sonst { $attackers ->
    [1] würde
   *[other] würden
} { AND($attackers) } { ACC($king) } angreifen.
no-king-to-castle = { $side } hat keinen König zum Rochieren.
castling-king-away = { $side } darf nicht { $wing } rochieren: Der König steht nicht auf seinem Startfeld.
castling-king-moved = { $side } darf nicht { $wing } rochieren: Der König hat schon gezogen.
castling-rook-gone =
    { $side } darf nicht { $wing } rochieren: Der Turm, der am Anfang auf { $corner } stand, ist nicht mehr dort.
castling-rook-moved = { $side } darf nicht { $wing } rochieren: Der Turm auf { $corner } hat schon gezogen.
castling-either-moved =
    { $side } darf nicht { $wing } rochieren: Der König oder der Turm auf { $corner } hat schon gezogen.
castling-shuffled-rook-moved =
    { $side } darf nicht { $wing } rochieren: Der Turm auf dieser Seite hat schon gezogen oder wurde geschlagen.
castling-shuffled-either-moved =
    { $side } darf nicht { $wing } rochieren: Der König hat schon gezogen, oder der Turm auf dieser Seite hat gezogen
    oder wurde geschlagen.
castling-blocked = { $side } kann nicht { $wing } rochieren: { CAPITAL(AND($blockers)) } { $blockers ->
    [1] steht
   *[other] stehen
} im Weg.
castling-out-of-check = { $side } darf nicht { $wing } rochieren: { CAPITAL(AND($checkers)) } { $checkers ->
    [1] gibt
   *[other] geben
} dem König Schach.
castling-through-check =
    { $side } darf nicht { $wing } rochieren: Der König müsste über { $square } ziehen, und dieses Feld wird
    { AND(VON($attackers)) } angegriffen.
castling-into-check =
    { $side } darf nicht { $wing } rochieren: Der König stünde danach auf { $square } im Schach, angegriffen
    { AND(VON($attackers)) }.
how-to-castle = Zum Rochieren spiele { $san } ({ $uci }).

## Why text is not a move. $text is what was typed, in quotation marks.

not-a-move = { $text } ist kein Zug. Schreib einen einzelnen Zug, zum Beispiel e4, { $knight }f3, O-O oder e2e4.
null-move = { $text } bedeutet Aussetzen, aber im Schach muss man ziehen.
foreign-piece-letter =
    { $text } enthält einen Figurenbuchstaben aus einer anderen Sprache. Als Sprache der Notation ist „{ $language }“
    eingestellt: { $king } steht für König, { $queen } für Dame, { $rook } für Turm, { $bishop } für Läufer und
    { $knight } für Springer. Stell die Sprache ein, in der der Zug geschrieben ist.
several-moves-fit = Mit { $text } kann { OR($movers) } gemeint sein. Gib an, welche Figur zieht.
did-you-mean = Meintest du { $san }?

## Why text is not a FEN

empty-fen = Es ist keine Stellung angegeben. Sende eine FEN oder "startpos".
no-ranks = Eine FEN beginnt mit 8 Reihen, getrennt durch Schrägstriche, aber hier steht am Anfang { $text }.
wrong-rank-count = Ein Brett hat 8 Reihen, aber diese FEN hat { $count }.
wrong-rank-length = Eine Reihe hat 8 Felder, aber die { $rank }. Reihe, { $text }, hat { $count }.
unknown-piece =
    In der { $rank }. Reihe steht { $character }. Das ist weder eine Figur (KQRBNP für Weiß, kqrbnp für Schwarz) noch
    eine Anzahl leerer Felder (1 bis 8).
missing-turn = Die FEN sagt nicht, wer am Zug ist. Ergänze w oder b nach den Figuren.
invalid-turn = Wer am Zug ist, wird mit w oder b angegeben, nicht mit { $text }.
missing-castling =
    Die FEN sagt nicht, ob der Turm auf { OR($rooks) } noch rochieren darf. Ergänze die Rochaderechte, etwa KQkq, oder -
    für keine.
invalid-castling = Die Rochaderechte sind Buchstaben wie in KQkq oder - für keine, aber nicht { $text }.
two-castling-rooks = Für { $side } sind zwei Türme angegeben, um { $wing } zu rochieren.
castling-fits-only-chess960 =
    Das Recht von { $side }, mit dem Turm auf { OR($rooks) } zu rochieren, passt nur zu Schach960. Stell die Variante
    auf chess960 oder nimm dieses Recht aus der FEN.
no-rook-to-castle = Auf { OR($squares) } steht kein Turm, der das Rochaderecht haben kann.
invalid-en-passant = Die En-passant-Angabe ist ein Feld wie e3 oder - für keines, aber nicht { $text }.
no-double-step =
    Das En-passant-Feld ist das Feld, das ein Bauer gerade übersprungen hat, aber kein { COLOUR($side) }er Bauer kann
    gerade { $square } übersprungen haben.
invalid-halfmove-clock = Der Halbzugzähler ist eine ganze Zahl von 0 bis { $most }, nicht { $text }.
invalid-move-number = Die Zugnummer ist eine ganze Zahl von 0 bis { $most }, nicht { $text }.
text-after-fen = Eine FEN endet mit der Zugnummer, aber danach folgt noch { $text }.

## Why a position cannot be played

missing-king = { $side } hat keinen König. Für ein Übungsbrett ohne König stell die Variante auf practice.
extra-king = { $side } hat Könige auf { AND($kings) }, aber jede Seite hat nur einen.
pawn-on-back-rank = Ein Bauer kann nie auf der ersten oder der letzten Reihe stehen: Schau auf { AND($pawns) }.
waiting-side-in-check =
    { $side } ist am Zug, aber { $king } steht schon im Schach, angegriffen { AND(VON($checkers)) }. Kein Zug darf den
    eigenen König im Schach lassen.

## Other input that is refused

unknown-square = { $text } ist kein Feld. Die Felder gehen von a1 bis h8.
unknown-notation-language = Für { $text } sind keine Figurenbuchstaben bekannt. Verwende { OR($known) }.
unknown-start-position =
    Die Stellungen im Schach960 sind von 0 bis 959 nummeriert, die Nummer { $number } gibt es also nicht.
unknown-ink = { $text } ist keine Farbe zum Zeichnen. Verwende { OR($known) }.
not-two-squares = { $text } nennt nicht zwei verschiedene Felder, wie es g1f3 tut.
fen-too-long = Eine FEN darf höchstens { $most } Byte lang sein, und diese hat { $size }.
move-too-long = Ein Zug darf höchstens { $most } Byte lang sein, und dieser hat { $size }.
too-many-plies = Eine Partie darf höchstens { $most } Halbzüge haben, und diese hat { $size }.

## Repairs. $fault is one of the clauses below, which have no full stop.

repaired = { $fault }. Gelesen wurde { $read-as }.
not-repaired = { $fault }, und beim strengen Lesen wird nichts ausgebessert.
write-this-fen = Schreib { $fen }.
fault-white-space = Es gibt überzählige Leerzeichen oder etwas anderes anstelle eines Leerzeichens
fault-typographic-character = Ein Zeichen sieht nur so aus wie das übliche
fault-letter-case = Bei einem Buchstaben stimmt die Groß- oder Kleinschreibung nicht
fault-start-alias = Die Grundstellung ist nicht als "startpos" geschrieben
fault-fen-label = Die FEN hat eine Beschriftung oder steht in Anführungszeichen
fault-placement-spelling = Die Aufstellung enthält einen überzähligen Schrägstrich oder Ziffern direkt nebeneinander
fault-turn-spelling = Die Seite am Zug ist nicht mit w oder b angegeben
fault-missing-fields = Die Angabe zur Rochade oder zu en passant fehlt
fault-missing-counters = Ein Zugzähler fehlt
fault-move-number-zero = Die Zugnummer ist 0, aber Züge werden ab 1 gezählt
fault-epd-tail = Auf die Stellung folgen EPD-Operationen
fault-castling-letters = Die Rochaderechte sind nicht wie in KQkq geschrieben
fault-stale-castling-rights = Ein Rochaderecht ist für einen König oder Turm angegeben, der sein Feld verlassen hat
fault-turn-passed = Die Seite am Zug hat keinen König und keinen Zug, also ist die andere Seite dran
fault-castling-not-played = Es sind Rochaderechte angegeben, aber in diesem Spiel gibt es keine Rochade
fault-missing-pockets = Die FEN sagt nicht, welche Figuren in der Reserve sind
fault-missing-checks = Die FEN sagt nicht, wie oft schon Schach gegeben wurde
fault-move-number = Vor dem Zug steht eine Zugnummer
fault-figurine = Statt des Figurenbuchstabens steht ein Bild
fault-castling-spelling = Die Rochade ist nicht als O-O oder O-O-O geschrieben
fault-long-algebraic = Der Zug steht in ausführlicher algebraischer Notation
fault-pawn-letter = Ein Bauernzug hat einen Figurenbuchstaben
fault-needless-disambiguation = Der Zug sagt mehr über sein Startfeld, als in SAN üblich ist
fault-capture-mark = Das x für das Schlagen fehlt, ist falsch oder ist anders geschrieben
fault-promotion-spelling = Die Umwandlung ist nicht wie in e8=Q oder e7e8q geschrieben
fault-needless-promotion = Eine Umwandlungsfigur ist angegeben, obwohl der Zug keine Umwandlung ist
fault-en-passant-mark = Der Zug trägt den Zusatz „e.p.“
fault-check-mark = Das + für Schach oder das # für Matt fehlt, ist falsch oder ist anders geschrieben
fault-annotation = Nach dem Zug steht ein Kommentarzeichen wie ! oder ? oder ein Satzzeichen

## Mistakes in setting up the board

queens-suggest-turned-board =
    Beide Damen stehen auf der falschen Seite ihres Königs. Vielleicht liegt das Brett falsch herum.
board-sideways = Das Brett liegt quer.
light-corner-on-the-right = Jeder Spieler muss rechts in der Ecke ein helles Feld haben.
sides-swapped = Weiß und Schwarz haben die Seiten getauscht.
where-the-sides-start = Weiß beginnt auf den Reihen 1 und 2, Schwarz auf den Reihen 7 und 8.
pawns-behind-pieces =
    Die { COLOUR($side) }en Bauern stehen hinter den anderen Figuren. Sie gehören in die vordere Reihe.
pieces-swapped = { $ones ->
    [1] { CAPITAL(DER($one)) } { COLOUR($side) }e { $one } auf { AND($ones) } und { DER($other) } { $other } auf
        { AND($others) } sind vertauscht.
   *[other] Die { COLOUR($side) }en { KINDS($one) } auf { AND($ones) } und die { KINDS($other) } auf { AND($others) }
        sind vertauscht.
}
where-the-queen-starts = Die Dame beginnt auf ihrer eigenen Farbe, auf dem { $square ->
    [light] hellen
   *[dark] dunklen
} Feld { $square }.
where-knights-and-bishops-start = Die Springer beginnen neben den Türmen, die Läufer neben König und Dame.
where-rooks-and-knights-start = Die Türme beginnen in den Ecken, die Springer direkt daneben.
where-rooks-and-bishops-start = Die Türme beginnen in den Ecken, die Läufer neben König und Dame.
piece-misplaced = { CAPITAL($piece) } steht falsch: Dort beginnt { A_COLOURED($rightful) }.

## Positions that no game can reach

too-many-pawns = { $side } hat { $pawns } Bauern, aber jede Seite beginnt mit nur 8.
too-many-pieces = { $side } hat zu viele Figuren: { $promoted ->
    [1] Eine muss aus einem Bauern
   *[other] { $promoted } müssen aus Bauern
} entstanden sein, aber von 8 Bauern { $pawns ->
    [0] ist keiner mehr
    [1] ist noch einer
   *[other] sind noch { $pawns }
} da.
impossible-pawns =
    Die { COLOUR($side) }en Bauern können diese Felder nicht erreicht haben: Ein Bauer wechselt die Linie nur, wenn er
    schlägt.
impossible-bishop =
    { CAPITAL($bishop) } kann nicht dorthin gekommen sein: Die Bauern, die ihm im Weg stehen, haben nie gezogen.
impossible-check = Kein Zug kann dazu geführt haben, dass { AND($checkers) } { DAT($king) } Schach { $checkers ->
    [1] gibt
   *[other] geben
}.
clock-after-double-step =
    Das En-passant-Feld zeigt, dass gerade ein Bauer gezogen hat. Der Halbzugzähler müsste also 0 sein, nicht
    { $clock }.
clock-past-move-number = Der Halbzugzähler steht auf { $clock }, aber bis zum { $number }. Zug { $plies ->
    [0] wurde noch kein Halbzug
    [1] wurde erst ein Halbzug
   *[other] wurden erst { $plies } Halbzüge
} gespielt.

## A diagram, for those who cannot see it

diagram-title = Schachdiagramm
board-is-empty = Das Brett ist leer.
army-is-empty = { $side }: keine Figuren.
army = { $side }: { EACH($groups) }.
pieces-of-a-kind = { $squares ->
    [1] { $kind }
   *[other] { KINDS($kind) }
} auf { AND($squares) }
black-at-the-bottom = Schwarz ist unten.
last-move-was = Der letzte Zug ging von { $from } nach { $to }.
king-is-lit = { CAPITAL($king) } steht im Schach.
reach-of-empty-square = Auf { $square } steht keine Figur.
reach = { CAPITAL($piece) } kann { $quiet ->
    [0] { $captures ->
        [0] jetzt nicht ziehen
       *[other] auf { OR($captures) } schlagen
    }
   *[other] { $captures ->
        [0] nach { OR($quiet) } ziehen
       *[other] nach { OR($quiet) } ziehen oder auf { OR($captures) } schlagen
    }
}.
ring = Ein { $pen } Ring markiert { $square }.
arrow = Ein { $pen } Pfeil zeigt von { $from } nach { $to }.
pen-green = grüner
pen-red = roter
pen-blue = blauer
pen-yellow = gelber
pen-black = schwarzer
pen-grey = grauer
pen-dashed = gestrichelter
pen-dotted = gepunkteter

## The other games: how they end

drawn-with-no-win-possible = Remis: Mit den Figuren, die noch da sind, kann keine Seite gewinnen.
won-by-explosion = { $winner } gewinnt: Der gegnerische König ist explodiert.
won-by-losing-all = { $winner } ist alle Figuren losgeworden und gewinnt.
won-with-no-move = { $winner } hat keinen Zug mehr und gewinnt damit.
won-against-the-horde = Schwarz hat die ganze Horde geschlagen und gewinnt.
won-on-the-hill = { $winner } gewinnt: Der König hat das Zentrum erreicht.
won-by-three-checks = { $winner } hat dreimal Schach gegeben und gewinnt.
won-the-race = { $winner } gewinnt das Rennen: Der König hat die letzte Reihe erreicht.
drawn-race = Remis: Beide Könige haben die letzte Reihe erreicht.
timeout-without-win =
    Remis: { $player } hat die Zeit überschritten, aber { $opponent } kann mit den übrigen Figuren nicht gewinnen.
repetition-claim-turned-down =
    Die Partie geht weiter: Diese Stellung ist erst { TIMES($times) } vorgekommen, nicht dreimal.
repetition-claim-out-of-turn =
    Die Partie geht weiter: { $side } ist am Zug, also darf nur { $side } ein Remis wegen Stellungswiederholung
    beanspruchen.
claim-needs-whole-game =
    Der Anspruch hängt von Zügen ab, die vor dieser FEN liegen. Sende die erste Stellung und alle Züge seitdem.

## The other games: why a move is illegal

capture-required = Im Räuberschach musst du schlagen, wenn es geht, und { OR($capturers) } kann schlagen.
king-cannot-capture = { CAPITAL($king) } darf nicht schlagen: Im Atomschach würde er dabei selbst explodieren.
explodes-own-king =
    { CAPITAL($mover) } darf nicht auf { $to } schlagen: Die Explosion würde deinen eigenen König auf { SQUARE($king) }
    treffen.
check-forbidden =
    { CAPITAL($mover) } darf nicht nach { $to } ziehen: { CAPITAL($king) } stünde im Schach, und im Königsrennen ist
    Schachgeben verboten.
orthodox-only = Das geht nur bei normalem Schach, Schach960 und Übungsbrettern, aber nicht bei diesem Spiel.
no-castling = In diesem Spiel gibt es keine Rochade.
pawn-too-far-on =
    { CAPITAL($mover) } kann nicht zwei Felder ziehen: Das darf ein Bauer nur von den ersten beiden Reihen seiner Seite
    aus.
not-in-pocket = { $side } hat k{ EINEN($kind) } { KIND_OBLIQUE($kind) } zum Einsetzen in der Reserve.
drop-on-occupied-square = Eine Figur darf nur auf einem leeren Feld eingesetzt werden, und { $there } steht im Weg.
pawn-drop-on-back-rank =
    Auf { $to } darf kein Bauer eingesetzt werden: Ein Bauer darf nie auf der ersten oder der letzten Reihe stehen.
no-drops = { $text } setzt eine Figur auf dem Brett ein, und das ist nur im Einsetzschach erlaubt.

## The other games: positions

invalid-pockets = In der Reserve stehen die Buchstaben QRBNP für Weiß und qrbnp für Schwarz, nicht { $text }.
pockets-too-full = Auf dem Brett und in der Reserve dürfen zusammen höchstens { $most } Figuren sein.
misplaced-tilde =
    Ein ~ kennzeichnet eine Figur, die einmal ein Bauer war. Es kann also nur nach einer Dame, einem Turm, einem Läufer
    oder einem Springer stehen.
invalid-checks =
    Die Schachgebote werden als 3+3 (noch offen) oder als +0+0 (schon gegeben) geschrieben, und nur eine Seite kann alle
    drei gegeben haben. In dieser FEN steht { $text }.
both-kings-missing = Keine Seite hat einen König.
horde-has-king = Im Hordenschach hat Weiß keinen König.
horde-pawn-on-back-rank =
    Im Hordenschach dürfen nur weiße Bauern auf der ersten Reihe stehen und gar keine auf der letzten: Schau auf
    { AND($pawns) }.
race-has-pawns = Im Königsrennen gibt es keine Bauern.
race-has-check = Ein König steht im Schach, aber im Königsrennen ist Schachgeben verboten.

## The other games: diagrams

last-move-was-drop = Im letzten Zug wurde eine Figur auf { $to } eingesetzt.
pocket-is-empty = Die Reserve von { $side } ist leer.
pocket = Reserve von { $side }: { AND($groups) }.
so-many-pieces = { $count ->
    [one] { EIN($kind) } { $kind }
   *[other] { $count } { KINDS($kind) }
}
checks-left = { $count ->
    [0] { $side } hat alle drei Schachs gegeben.
   *[other] { $side } muss noch { TIMES($count) } Schach geben, um zu gewinnen.
}

## PGN: why a game cannot be read

pgn-not-a-game = { $text } ist keine Partie: Es gibt darin weder Tags noch Züge.
pgn-broken-tag = { $text } ist kein vollständiges Tag. Schreib es in eine Zeile, zum Beispiel [White "Anna"].
pgn-tags-differ = Die Partie hat zwei { $name }-Tags, die sich unterscheiden.
pgn-unsupported-variant = Das ist eine Partie der Variante { $name }, und diese Variante wird nicht unterstützt.
pgn-not-antichess =
    Das ist eine Partie der Variante { $name }. Ihre Regeln sind nicht ganz die des Räuberschachs, und sie wird nicht
    unterstützt.
pgn-atomic-without-check =
    Das ist eine Partie Atomschach von { $site }, wo ein König im Schach stehen bleiben darf. Unterstützt werden nur die
    Regeln von lichess.
pgn-other-rules-listed =
    Das ist eine Partie der Variante { $name }, deren Tags ein eigenes Brett oder eigene Regeln angeben. Unterstützt
    werden nur die Regeln von lichess.
pgn-unclosed-comment = Ein Kommentar beginnt mit { "{" } und wird nie mit { "}" } geschlossen.
pgn-unclosed-variation = Eine Variante beginnt mit ( und wird nie mit ) geschlossen.
pgn-variation-before-move = Eine Variante muss nach dem Zug stehen, den sie ersetzt.
pgn-null-move-in-check = { $side } steht im Schach und kann deshalb nicht aussetzen.
pgn-allow-null-moves =
    Um das Aussetzen in der Hauptvariante zu erlauben, wie es Lektionen brauchen, setze allowNullMoves.
pgn-letter-or-mark =
    { $text } kann der Zug { $piece-move } sein oder das Kommentarzeichen { $letter } und danach { $other-move }, und
    die folgenden Züge zeigen nicht, was gemeint ist. Entferne das Leerzeichen oder schreib das Zeichen als ${ $nag }.
pgn-wild-castling =
    In der Variante { $name } darf ein König von der d-Linie aus rochieren, und diese Art der Rochade wird nicht
    unterstützt.
pgn-not-orthodox = Das ist eine Partie der Variante { $name }, aber verlangt waren nur normales Schach und Schach960.
pgn-too-many-plies = Eine Partie darf höchstens { $most } Halbzüge haben, Varianten mitgezählt.
pgn-too-many-notes = Eine Partie darf höchstens { $mebibytes } MiB an Tags, Kommentaren und NAGs haben.
pgn-variations-too-deep = Varianten dürfen höchstens { $most } Ebenen tief verschachtelt sein.

## PGN: repairs. $fault is one of the clauses below, which have no full stop, and $remedy is one of the sentences.

pgn-repaired = { $fault }. { $remedy }
pgn-en-passant-repaired = Der Zug trägt den Zusatz „e.p.“. { $remedy }
pgn-on-line = Zeile { $line }: { $notice }
pgn-stray-text = { $text } gehört zu keiner Partie
pgn-tag-spelling = Das Tag { $name } ist nicht wie in [White "Anna"] geschrieben
pgn-wrong-move-number = Der { $right }. Zug trägt die Nummer { $written }
pgn-punctuation = Zwischen den Zügen steht { $mark }
pgn-sign = Das Zeichen { $sign } gehört nicht zu PGN
pgn-nag-before-move = { $nag } steht da, ohne dass ein Zug vorausgeht
pgn-result-in-variation = Eine Variante endet mit dem Ergebnis { $result }
pgn-clock-spelling = Die Zeitangabe { $clock } ist nicht in der Form 0:05:00 geschrieben
pgn-result-spelling = Das Ergebnis ist als { $result } geschrieben
pgn-missing-result = Auf die Züge folgt kein Ergebnis
pgn-result-joined = Das Ergebnis hängt direkt am letzten Zug
pgn-irregular-result = Das Ergebnis { $result } ist keines der vier, die PGN kennt
pgn-spare-bracket = Diese Klammer { $bracket } schließt nichts
pgn-variation-continues = Eine Variante setzt nach dem Zug davor fort, statt ihn zu ersetzen
pgn-repeated-tag = Das Tag { $name } kommt mehr als einmal vor
pgn-missing-variant = Das Tag Variant fehlt, obwohl die FEN nur zu Schach960 passt
pgn-date-spelling = Das Datum { $date } ist nicht in der Form 2024.03.09 geschrieben
pgn-read-as = Gelesen wurde { $text }.
pgn-read-with-previous-move = Das wurde als Teil des Zuges davor gelesen.
pgn-passed-over = Das wurde übergangen.
pgn-number-passed-over = Die Nummer wurde übergangen.
pgn-goes-with-next-move = Es gehört zum nächsten Zug, falls einer folgt.
pgn-game-ends-here = Die Partie gilt hier als beendet.
pgn-variation-ends-here = Die Variante endet davor.
pgn-kept-as-continuation = Sie wurde als weitere mögliche Fortsetzung der Partie behalten.
pgn-kept-as-result = Es wurde als Ergebnis der Partie behalten.
pgn-first-tag-counts = Es gilt das erste.
pgn-read-as-chess960 = Die Partie wurde als Schach960 gelesen.
pgn-written-as = Geschrieben wurde { $text }.
pgn-only-first-written = Nur das erste wurde geschrieben, und das mit dem Wert { $value } wurde weggelassen.

## PGN: remarks

pgn-played-past-draw = Die Partie war nach dem { $ply }. Halbzug zu Ende, aber es wurde weitergespielt.
pgn-result-contradicts-tag = Im Tag Result steht { $tagged }, aber die Züge enden mit { $marked }.
pgn-result-contradicts-board = Als Ergebnis ist { $result } angegeben, aber das Brett zeigt etwas anderes.
pgn-unreadable-clock = Die Zeitangabe { $clock } ist keine Zeit wie 0:05:00. Sie bleibt in ihrem Kommentar.

## PGN: why a game cannot be written

pgn-invalid-tag-name = { $name } kann nicht der Name eines Tags sein. Verwende Buchstaben, Ziffern und _.
pgn-tag-contradicts-start = Im Tag { $name } steht { $value }, aber so beginnt diese Partie nicht. Lass das Tag weg.
pgn-board-denies-result = Dieses Ergebnis passt nicht zum Brett. { $board } Lass das Ergebnis weg.
pgn-board-denies-ending = Dieses Partieende passt nicht zum Brett. { $board } Lass die Angabe weg.
pgn-no-mate-or-stalemate = Die Züge enden weder mit Matt noch mit Patt. Fehlt der letzte Zug?
pgn-other-ending = Die Züge enden nicht auf diese Weise.
pgn-material-suffices =
    Die Züge enden nicht mit einem Remis wegen ungenügenden Materials: Es ist noch genug zum Gewinnen da.
pgn-position-not-dead = Die Züge enden nicht in einer toten Stellung: { $side } könnte noch mattsetzen.
pgn-too-few-repetitions =
    Die letzte Stellung ist erst { TIMES($times) } vorgekommen. Für dieses Remis muss sie { TIMES($needed) } vorkommen.
pgn-too-few-quiet-moves =
    Für dieses Remis braucht es { $needed } Züge je Seite ohne Schlagen und ohne Bauernzug, aber am Ende der Partie
    { $moves ->
    [0] ist es noch keiner
    [1] ist es erst einer
   *[other] sind es erst { $moves }
}.
pgn-winner-cannot-win = { $winner } fehlen die Figuren zum Gewinnen, also bedeutet dieses Partieende ein Remis.
pgn-ending-is-a-draw = Dieses Partieende ist ein Remis, aber das Ergebnis sagt etwas anderes.
pgn-ending-needs-result =
    Zu einer Zeitüberschreitung oder Aufgabe gehört ein Ergebnis. Gib das Ergebnis an, das Adjudicate geliefert hat.
pgn-termination-differs =
    Dieses Partieende wird als { $value } geschrieben, aber im Tag Termination steht etwas anderes. Lass eines von
    beiden weg.

## Teaching: check, and the ways out of it

king-in-check = { CAPITAL(OWNED($king)) } steht im Schach, angegriffen { AND(VON($checkers)) }.
only-the-king-escapes = Gegen ein Doppelschach hilft nur ein Königszug.
king-can-step-away = Der { COLOUR($side) }e König kann dem Schach ausweichen, nach { OR($squares) }.
king-cannot-step-away = Der { COLOUR($side) }e König hat kein sicheres Feld, auf das er fliehen kann.
can-block = { $side } kann gegen das Schach eine Figur dazwischenziehen: { $ways }.
way-to-block = { DEN($mover) } { KIND_OBLIQUE($mover) } von { SQUARE($mover) } nach { OR($squares) }
more-ways-to-block = { $ways }, { $next }
last-way-to-block = { $ways } oder { $last }
cannot-block-two = Gegen zwei Schachs auf einmal hilft kein Dazwischenziehen.
cannot-block-knight = Gegen ein Springerschach hilft kein Dazwischenziehen, denn ein Springer springt.
no-room-to-block = Zum Dazwischenziehen ist kein Platz: { CAPITAL($checker) } steht direkt neben dem König.
nothing-to-block-with = { $side } hat keine Figur, die auf { OR($squares) } dazwischenziehen kann.
can-take-checker = { $side } kann { OR(ACC($checkers)) } mit { OR(DAT($takers)) } { $en-passant ->
    [yes] en passant schlagen
   *[no] schlagen
} und so das Schach abwehren.
cannot-take-both-checkers = { $side } kann nicht so schlagen, dass beide Schachs abgewehrt sind.
cannot-take-checker = { $side } hat keine Figur, die { ACC($checker) } schlagen kann.
gives-check = { CAPITAL(OWNED($king)) } steht jetzt im Schach, angegriffen { AND(VON($checkers)) }.
check-is-not-mate = Das ist kein Matt, denn { $side } kann sich retten: { $way }.
escapes-by-king-move = { $side } weicht dem Schach mit dem König aus.
escapes-by-block = { $side } zieht eine Figur dazwischen und wehrt so das Schach ab.
escapes-by-capture = { $side } schlägt die Figur, die Schach gegeben hat, und wehrt so das Schach ab.

## Teaching: mate and stalemate

is-checkmate =
    Schachmatt: { CAPITAL(OWNED($king)) } wird { AND(VON($checkers)) } angegriffen, und es gibt keine Rettung.
gives-mate =
    Das ist Schachmatt: { CAPITAL(OWNED($king)) } wird { AND(VON($checkers)) } angegriffen und kann sich nicht retten.
side-wins = { $side } gewinnt.
is-stalemate = Patt: { CAPITAL(OWNED($king)) } steht nicht im Schach, aber { $side } hat keinen Zug.
gives-stalemate = Das ist Patt: { CAPITAL(OWNED($king)) } steht nicht im Schach, aber { $side } hat keinen Zug.
game-is-a-draw = Die Partie endet remis.
stuck-by-pin =
    { CAPITAL(OWNED($piece)) } darf nicht ziehen: { CAPITAL(ER($piece)) } muss weiter den eigenen König schützen.
stuck-pawn =
    { CAPITAL(OWNED($piece)) } kann nicht ziehen: Der Weg ist versperrt, und es gibt nichts, was er schlagen kann.
stuck-behind-own-pieces = { CAPITAL(OWNED($piece)) } kann nicht ziehen: Eigene Figuren stehen im Weg.
can-mate = { $side } kann mattsetzen: { $mate }.
could-have-mated = { $side } hätte so mattsetzen können: { $mate }.
can-now-mate = Jetzt kann { $side } mattsetzen: { $mate }.
threatens-mate = { $side } droht mit Matt: { $mate }.
mate-was-unavoidable = Auch ein anderer Zug hätte { $side } nicht gerettet.
mate-threat-ignored = { $side } hat schon vorher mit diesem Matt gedroht, und der Zug verhindert es nicht.
would-stalemate = Dieser Zug würde pattsetzen: { $played }.
why-it-would-stalemate = { $side } stünde nicht im Schach, hätte aber keinen Zug. Die Partie wäre also remis.

## Teaching: material

no-points-on-board = Keine Seite hat eine Figur, die Punkte wert ist.
material-is-level = Das Material ist ausgeglichen: Die Figuren jeder Seite sind { POINTS($points) } wert.
material-of-lone-side = { $side } hat { POINTS($points) } auf dem Brett.
material-lead = { $side } hat { POINTS($lead) } mehr: { $more } zu { $fewer }.
can-win-piece = { $side } kann { ACC($victim) } gewinnen: { CAPITAL($taker) } kann { IHN($victim) } { $en-passant ->
    [yes] en passant schlagen
   *[no] schlagen
}.
can-gain-points = { $side } kann { POINTS($points) } gewinnen, auch wenn { $opponent } zurückschlägt: { $capture }.
could-have-won-piece = { $side } hätte { ACC($victim) } gewinnen können: { CAPITAL($taker) } hätte { IHN($victim) }
    { $en-passant ->
    [yes] en passant schlagen
   *[no] schlagen
} können.
could-have-gained-points =
    { $side } hätte { POINTS($points) } gewinnen können, auch wenn { $opponent } zurückschlägt, und zwar so:
    { $capture }.
gains-only = Dieser Zug bringt nur { POINTS($points) }.
in-danger = { DANGER($threat) }.
still-in-danger = Die Drohung ist noch da: { DANGER($threat) }.
now-in-danger = Nach diesem Zug droht Gefahr: { DANGER($threat) }.
takes-back-but-loses = { $side } kann zurückschlagen, verliert aber trotzdem { POINTS($points) }.
losing-trade = Bei diesem Tausch bekommt { $side } { POINTS($gained) }, gibt aber { $lost } her.
even-trade =
    { CAPITAL(OWNED_ACC($victim)) } zu schlagen ist ein gleichwertiger Tausch: Wenn { $opponent } zurückschlägt, bekommt
    jede Seite { POINTS($points) }.
capture-gains = { CAPITAL(OWNED_ACC($victim)) } zu schlagen { $promotes ->
    [yes] und dabei umzuwandeln bringt
   *[no] bringt
} { POINTS($points) }.
trade-gains = { CAPITAL(OWNED_ACC($victim)) } zu schlagen { $promotes ->
    [yes] und dabei umzuwandeln bringt
   *[no] bringt
} { POINTS($points) }, auch wenn { $opponent } zurückschlägt.
is-pinned =
    { CAPITAL(OWNED($piece)) } ist gefesselt: { CAPITAL(ER($piece)) } muss zwischen { SEINEM($piece) } König und
    { OWNED_DAT($pinner) } bleiben.
is-pinned-but-can-take =
    { CAPITAL(OWNED($piece)) } ist { OWNED_VON($pinner) } an den König gefesselt, kann diese Figur aber schlagen.
can-take-back = { $side } kann zurückschlagen: { $capture }.
could-have-taken-back = { $side } hätte so zurückschlagen können: { $capture }.
takes-back-evenly = { $side } schlägt zurück, und der Tausch ist gleichwertig: Jede Seite bekommt { POINTS($points) }.
takes-back-with-gain =
    { $side } schlägt zurück und macht einen guten Tausch: { $side } bekommt { POINTS($gained) } und gibt nur { $lost }
    her.
takes-back-with-loss =
    { $side } schlägt zurück, macht aber insgesamt einen schlechten Tausch: { $side } bekommt { POINTS($gained) } und
    gibt { $lost } her.
capture-gains-in-the-end = { CAPITAL(OWNED_ACC($victim)) } zu schlagen bringt am Ende { POINTS($points) }.

## Teaching: threats

now-threatens-mate = Jetzt droht { $side } mit Matt: { $mate }.
now-threatens-piece = { CAPITAL(OWNED($taker)) } droht jetzt, { OWNED_ACC($victim) } zu schlagen.
stops-mate = Das verhindert, dass { $opponent } so mattsetzt: { $mate }.
moves-out-of-danger =
    { CAPITAL(OWNED($piece)) } war { OWNED_VON($attacker) } bedroht und hat sich in Sicherheit gebracht.
saves-piece = { CAPITAL(OWNED($piece)) } war { OWNED_VON($attacker) } bedroht, und dieser Zug rettet { IHN($piece) }.
stops-promotion = { CAPITAL(OWNED($pawn)) } war kurz davor, zur Dame zu werden, und dieser Zug wehrt die Gefahr ab.

## Teaching: tactics. In each, $first is the first move of several.

can-force-mate = { $side } kann in { MOVES($moves) } ein Matt erzwingen. Es beginnt so: { $first }.
can-now-force-mate = Jetzt kann { $side } in { MOVES($moves) } ein Matt erzwingen. Es beginnt so: { $first }.
could-have-forced-mate =
    { $side } hätte in { MOVES($moves) } ein Matt erzwingen können. Es hätte so begonnen: { $first }.
forces-mate = Egal was { $opponent } jetzt macht: { $side } kann { $moves ->
    [1] im nächsten Zug
   *[other] in höchstens { MOVES($moves) }
} mattsetzen.
can-win-by-tactic = { $side } kann { POINTS($points) } gewinnen. Es beginnt so: { $first }.
can-now-win-by-tactic = Jetzt kann { $side } { POINTS($points) } gewinnen. Es beginnt so: { $first }.
could-have-won-by-tactic = { $side } hätte { POINTS($points) } gewinnen können. Es hätte so begonnen: { $first }.
idea-of-fork = Der Trick ist eine Gabel: Eine Figur greift zwei auf einmal an.
idea-of-skewer = Der Trick ist ein Spieß: Wenn die vordere Figur wegzieht, kann die Figur dahinter geschlagen werden.
idea-of-discovered-attack = Der Trick ist ein Abzugsangriff: Eine Figur macht einer anderen den Weg frei.
idea-of-pin = Der Trick ist eine Fesselung: Eine Figur steckt vor einer wichtigeren fest.
idea-of-trap = Der Trick ist, eine Figur zu fangen, sodass sie kein sicheres Feld mehr hat.
idea-of-back-rank-mate = Am Ende steht ein Grundreihenmatt: Der König ist hinter seinen eigenen Figuren eingesperrt.
idea-of-smothered-mate =
    Am Ende steht ein ersticktes Matt durch einen Springer: Der König ist ringsum von seinen eigenen Figuren umgeben.
forks = Das ist eine Gabel: { CAPITAL(OWNED($attacker)) } greift gleichzeitig { AND(OWNED_ACC($targets)) } an.
skewers =
    Das ist ein Spieß: { CAPITAL(OWNED($attacker)) } greift { OWNED_ACC($front) } an, und dahinter steht { $behind }.
discovers-attack =
    Das ist ein Abzugsangriff: Der Zug macht den Weg frei, und { OWNED($attacker) } greift { OWNED_ACC($target) } an.
discovers-check = Das ist ein Abzugsschach: Der Zug macht den Weg frei, und { OWNED($attacker) } greift den König an.
pins =
    Das ist eine Fesselung: { CAPITAL(OWNED($front)) } steckt zwischen { OWNED_DAT($attacker) } und
    { OWNED_DAT($behind) } fest.
traps =
    { CAPITAL(OWNED($target)) } ist gefangen: { CAPITAL(ER($target)) } wird { OWNED_VON($attacker) } angegriffen und
    kann auf kein sicheres Feld ziehen.
is-back-rank-mate =
    Das ist ein Grundreihenmatt: { CAPITAL(OWNED($king)) } ist hinter seinen eigenen Figuren eingesperrt.
is-smothered-mate =
    Das ist ein ersticktes Matt: { CAPITAL(OWNED($king)) } ist ringsum von seinen eigenen Figuren umgeben, und ein
    Springer springt über sie hinweg.
sacrifices-for-mate = Das ist ein Opfer: { $side } bietet { ACC($piece) } an, um mattzusetzen.
sacrifices-for-material = Das ist ein Opfer: { $side } bietet { ACC($piece) } an und gewinnt dafür mehr zurück.

## Teaching: mate problems

no-forced-mate = { $side } kann in { MOVES($moves) } kein Matt erzwingen.
try-mates = { $moves ->
    [1] Dieser Zug setzt matt.
   *[other] Dieser Zug klappt: Er erzwingt das Matt in { MOVES($moves) }, ihn selbst mitgezählt.
}
quicker-mate-exists = Es geht auch schneller, in { MOVES($moves) }.
try-fails = { $moves ->
    [1] Dieser Zug setzt nicht matt.
   *[other] Dieser Zug erzwingt kein Matt in { MOVES($moves) }.
}
try-is-refuted = { $side } kann sich so verteidigen: { $defence }.
problem-undecided = Die Suche konnte nicht klären, ob es ein Matt in { MOVES($moves) } gibt. Frag nach weniger Zügen.
mate-too-long = Ein Matt kann in 1 bis { $most } Zügen gesucht werden, aber nicht in { $moves }.

## Teaching: the review of a game

too-long-to-review = Für eine Auswertung darf eine Partie höchstens { $most } Halbzüge haben, und diese hat { $size }.
better-move = Für { $side } wäre dieser Zug besser gewesen: { $better }.
habit-not-shown = Diese Züge zeigen zu wenig vom Spiel von { $side }, um das zu beurteilen.
habit-took-centre = { $side } hat in der Eröffnung einen Bauern ins Zentrum gestellt.
habit-left-centre = { $side } hat in der Eröffnung keinen Bauern ins Zentrum gestellt.
habit-developed = { $side } hat Springer und Läufer rechtzeitig entwickelt.
habit-queen-first = { $side } hat die Dame vor den Springern und Läufern ins Spiel gebracht.
habit-left-at-home =
    Nach { MOVES($moves) } hatte { $side } von den Springern und Läufern { $count } noch nicht entwickelt.
habit-castled = { $side } hat früh rochiert, im { $number }. Zug.
habit-castled-late = { $side } hat erst im { $number }. Zug rochiert.
habit-did-not-castle = { $side } hat nicht rochiert.
habit-saw-threats = { $side } hat keine einfache Drohung übersehen.
habit-overlooked-threats = { $side } hat { TIMES($times) } übersehen, was der Gegner tun konnte.
habit-kept-pieces = { $side } hat keine Figur verschenkt.
habit-gave-pieces-away =
    { $side } hat { TIMES($times) } eine Figur oder einen Bauern so stehen lassen, dass der Gegner schlagen konnte.

## Teaching: castling, promotion, en passant and draws

can-castle-now = { $side } darf jetzt { $wing } rochieren.
can-castle-next-turn = { $side } darf im nächsten Zug { $wing } rochieren, wenn sich nichts ändert.
has-castled = { $side } hat rochiert: Der König steht auf { $king } und der Turm daneben auf { $rook }.
rook-gives-up-castling = Weil dieser Turm gezogen hat, darf { $side } nicht mehr { $wing } rochieren.
king-gives-up-castling = Weil der König gezogen hat, darf { $side } nicht mehr rochieren.
can-promote =
    { CAPITAL(OWNED($pawn)) } kann { OR($squares) } erreichen und sich in eine Dame, einen Turm, einen Läufer oder einen
    Springer verwandeln.
has-promoted = Der { COLOUR($side) }e Bauer erreicht { $to } und wird { ZUM($kind) } { KIND_OBLIQUE($kind) }.
can-take-en-passant = { CAPITAL(OWNED($pawn)) } kann { ACC($victim) } en passant schlagen und landet dabei auf { $to }.
en-passant-only-now = Das ist nur jetzt erlaubt, direkt nach dem Doppelschritt dieses Bauern.
takes-en-passant =
    Das ist Schlagen en passant: { CAPITAL($victim) } wird so geschlagen, als wäre er nur ein Feld gezogen.
can-claim-fifty-moves =
    { $side } darf ein Remis beanspruchen: Beide Seiten haben je 50 Züge gemacht, ohne zu schlagen und ohne einen Bauern
    zu ziehen.
can-announce-fifty-moves =
    Mit einem Zug, der 50 Züge je Seite ohne Schlagen und ohne Bauernzug voll macht, darf { $side } ein Remis
    beanspruchen.
can-claim-repetition = { $side } darf ein Remis beanspruchen: Dieselbe Stellung ist dreimal vorgekommen.
can-announce-repetition =
    Mit einem Zug, nach dem dieselbe Stellung zum dritten Mal entsteht, darf { $side } ein Remis beanspruchen.

## Teaching: lesson boards

neither-side-can-move = Keine Seite kann ziehen, also ist die Partie zu Ende.
no-pieces-left = { $side } hat keine Figuren auf dem Brett.
turn-kept = { $opponent } kann nicht ziehen, also ist { $side } noch einmal dran.

## Teaching: the opening

holds-centre = Im Zentrum hat { $side } { AND(ACC($pieces)) }.
holds-and-attacks-centre = Im Zentrum hat { $side } { AND(ACC($pieces)) } und greift { AND($squares) } an.
attacks-centre = { $side } hat keine Figur im Zentrum, greift aber { AND($squares) } an.
nothing-in-centre = { $side } hat keine Figur im Zentrum und greift keines seiner vier Felder an.
takes-centre = { CAPITAL(OWNED($pawn)) } steht jetzt im Zentrum.
develops-piece = { CAPITAL(OWNED($piece)) } ist herausgekommen und spielt jetzt mit.
undeveloped = { $side } muss noch { AND(ACC($pieces)) } ins Spiel bringen.
developed = { $side } hat alle Springer und Läufer ins Spiel gebracht.
queen-out-early =
    { CAPITAL(OWNED($queen)) } ist früh herausgekommen, obwohl von den Springern und Läufern noch { $at-home } zu Hause
    stehen.
king-not-castled-yet = { CAPITAL(OWNED($king)) } steht noch in der Mitte: Er hat noch nicht rochiert.
king-stuck-in-middle = { CAPITAL(OWNED($king)) } steht in der Mitte und darf nicht mehr rochieren.
king-in-the-open = { CAPITAL(OWNED($king)) } ist aus seiner Deckung herausgelaufen.
king-without-shelter = { CAPITAL(OWNED($king)) } hat keinen Bauern in der Nähe, der ihn schützt.
king-with-one-pawn = { CAPITAL(OWNED($king)) } hat in der Nähe nur { ACC($pawn) } als Schutz.
king-sheltered = { CAPITAL(OWNED($king)) } wird von den Bauern auf { AND($pawns) } geschützt.

## Teaching: one square

square-not-attacked = Keine { COLOUR($side) }e Figur greift das Feld { $square } an.
square-attacked = { $side } greift das Feld { $square } mit { AND(DAT($attackers)) } an.
piece-not-attacked = Keine { COLOUR($side) }e Figur greift { ACC($piece) } an.
piece-attacked = { $side } greift { ACC($piece) } mit { AND(DAT($attackers)) } an.
piece-not-defended = Keine { COLOUR($side) }e Figur deckt { ACC($piece) }.
piece-defended = { $side } deckt { ACC($piece) } mit { AND(DAT($defenders)) }.
but-pinned = Aber { AND($pieces) } { $pieces ->
    [1] ist gefesselt und darf
   *[other] sind gefesselt und dürfen
} nicht dorthin ziehen.
how-a-piece-moves = { $kind ->
    [pawn] Ein Bauer zieht ein Feld vor, bei seinem ersten Zug auch zwei, und schlägt ein Feld schräg nach vorn.
    [knight] Ein Springer springt wie ein L, zwei Felder in eine Richtung und dann eins zur Seite.
    [bishop] Ein Läufer zieht schräg, so weit der Weg frei ist.
    [rook] Ein Turm zieht nach vorn, nach hinten oder zur Seite, so weit der Weg frei ist.
    [queen] Eine Dame zieht gerade oder schräg, so weit der Weg frei ist.
   *[king] Ein König zieht ein Feld in eine beliebige Richtung, aber nie ins Schach.
}
piece-is-worth = { CAPITAL(ER($kind)) } ist { POINTS($points) } wert.
piece-has-no-move = { CAPITAL(OWNED($piece)) } hat gerade kein Feld, auf das { ER($piece) } ziehen kann.
piece-can-go = { $now ->
    [yes] { CAPITAL(OWNED($piece)) } kann
   *[no] { ON_ITS_TURN($piece) }
} nach { OR($squares) } ziehen.
piece-can-go-far = { $now ->
    [yes] { CAPITAL(OWNED($piece)) } kann
   *[no] { ON_ITS_TURN($piece) }
} auf { $count } leere Felder ziehen.
piece-can-take = { $now ->
    [yes] { CAPITAL(OWNED($piece)) } kann
   *[no] { ON_ITS_TURN($piece) }
} { OR(ACC($victims)) } schlagen.
piece-can-go-or-take = { $now ->
    [yes] { CAPITAL(OWNED($piece)) } kann
   *[no] { ON_ITS_TURN($piece) }
} nach { OR($squares) } ziehen oder { OR(ACC($victims)) } schlagen.
piece-can-go-far-or-take = { $now ->
    [yes] { CAPITAL(OWNED($piece)) } kann
   *[no] { ON_ITS_TURN($piece) }
} auf { $count } leere Felder ziehen oder { OR(ACC($victims)) } schlagen.

## Teaching: a move for a screen reader. It has no symbol that a screen reader would spell out or skip.

spoken-move = { SPOKEN($played) }{ $mate ->
    [yes] , Schachmatt
   *[no] { $check ->
        [yes] , Schach
       *[no] { "" }
    }
}.
spoken-castling = { $side } rochiert { $wing }, König nach { $king } und Turm nach { $rook }{ $mate ->
    [yes] , Schachmatt
   *[no] { $check ->
        [yes] , Schach
       *[no] { "" }
    }
}.

## A real board that does not match the game

board-fits-no-move = Kein erlaubter Zug führt zu dieser Stellung auf dem Brett, und auch keine zwei Züge hintereinander.
put-piece-back = Stell { A_COLOURED_ACC($piece) } auf { SQUARE($piece) }.
clear-square = Nimm die Figur von { $square } weg.
replace-piece = Ersetze die Figur auf { SQUARE($piece) } durch { A_COLOURED_ACC($piece) }.

## A flag falls, under the rules of US Chess

timeout-against-minor-piece =
    Remis: { $player } hat die Zeit überschritten, aber { $opponent } hat nur den König und { EINEN($kind) }
    { KIND_OBLIQUE($kind) } und kann kein Matt in { MOVES($moves) } oder weniger erzwingen.
timeout-against-two-knights =
    Remis: { $player } hat die Zeit überschritten, hat aber keine Bauern, und { $opponent } hat nur den König und zwei
    Springer und kann kein Matt in { MOVES($moves) } oder weniger erzwingen.
won-on-time-with-forced-mate =
    { $winner } gewinnt: { $loser } hat die Zeit überschritten, und { $winner } kann in { MOVES($moves) } ein Matt
    erzwingen.
forced-mate-undecided = Die Suche hat ihre Grenze erreicht, bevor klar war, ob { $side } ein Matt erzwingen kann.
