### Every sentence that Arbiter says to a player, in Spanish. It is model-written.
### en.ftl describes the format.

## Words that sentences share

-between-sentences = { " " }
-list-comma = { ", " }
-list-semicolon = { "; " }
-list-and = { " y " }
-list-or = { " o " }
-side = { $side ->
    [white] las blancas
   *[black] las negras
}
# A side without its article.
-name = { $side ->
    [white] blancas
   *[black] negras
}
# A side's colour as an adjective. -colour agrees with a piece.
-masculine = { $side ->
    [white] blanco
   *[black] negro
}
-feminine = { $side ->
    [white] blanca
   *[black] negra
}
-colour = { $kind ->
    [rook] { FEMININE($side) }
    [queen] { FEMININE($side) }
   *[other] { MASCULINE($side) }
}
# The ending of an adjective or a participle that agrees with a piece.
-ending = { $kind ->
    [rook] a
    [queen] a
   *[other] o
}
-kind = { $kind ->
    [pawn] peón
    [knight] caballo
    [bishop] alfil
    [rook] torre
    [queen] dama
   *[king] rey
}
-kinds = { $kind ->
    [pawn] peones
    [knight] caballos
    [bishop] alfiles
    [rook] torres
    [queen] damas
   *[king] reyes
}
-a = { $kind ->
    [rook] una
    [queen] una
   *[other] un
} { $kind }
-no = { $kind ->
    [rook] ninguna
    [queen] ninguna
   *[other] ningún
} { $kind }
-the = { $kind ->
    [pawn] el peón
    [knight] el caballo
    [bishop] el alfil
    [rook] la torre
    [queen] la dama
   *[king] el rey
}
# A piece is written with its article, and the terms after this one join a preposition to it.
-piece = { THE($kind) } de { $square }
-of = { $kind ->
    [rook] de la
    [queen] de la
   *[other] del
} { $kind } de { $square }
-to = { $kind ->
    [rook] a la
    [queen] a la
   *[other] al
} { $kind } de { $square }
# A piece with its colour. -coloured has no article.
-owned = { THE($kind) } { -colour } de { $square }
-coloured = { $kind } { -colour } de { $square }
-square = { $square }
-wing = { $wing ->
    [kingside] enroque corto
   *[queenside] enroque largo
}
# A move as the way in which something is done. -infinitive has it as the subject of a sentence.
-move = { $move ->
    [castling] haciendo el { $wing }
    [drop] colocando { A($kind) } en { $to }
    [capture] capturando { $victim } con { $mover }
    [en-passant] capturando al paso { $victim } con { $mover }
   *[move] moviendo { $mover } a { $to }
}{ $promotion ->
    [none] { "" }
   *[other] { " " }y convirtiéndolo en { $promotion }
}
-infinitive = { $move ->
    [castling] hacer el { $wing }
    [drop] colocar { A($kind) } en { $to }
    [capture] capturar { $victim } con { $mover }
    [en-passant] capturar al paso { $victim } con { $mover }
   *[move] mover { $mover } a { $to }
}{ $promotion ->
    [none] { "" }
   *[other] { " " }y convertirlo en { $promotion }
}

## How a game stands

to-move = Juegan { $side }.
in-check = { CAPITAL($side) } están en jaque y tienen que salir de él.
-duty = { $check ->
    [yes] { CAPITAL($side) } están en jaque y tienen que salir de él
   *[no] Juegan { $side }
}
may-claim-fifty-moves = { $in-check ->
    [yes] { DUTY($side, check: "yes") }
   *[no] { DUTY($side) }
}. Si lo prefieren, pueden reclamar tablas por la regla de las cincuenta jugadas.
may-announce-fifty-moves = { $in-check ->
    [yes] { DUTY($side, check: "yes") }
   *[no] { DUTY($side) }
}. Pueden reclamar tablas con una jugada que complete las cincuenta jugadas.
may-claim-repetition = { $in-check ->
    [yes] { DUTY($side, check: "yes") }
   *[no] { DUTY($side) }
}. Si lo prefieren, pueden reclamar tablas por triple repetición.
may-announce-repetition = { $in-check ->
    [yes] { DUTY($side, check: "yes") }
   *[no] { DUTY($side) }
}. Pueden reclamar tablas con una jugada que haga aparecer una posición por tercera vez.

## How a game ends

game-is-over = La partida ha terminado.
won-by-checkmate = Ganan { $winner } por jaque mate.
drawn-by-stalemate =
    Son tablas por rey ahogado: el jugador al que le toca no está en jaque, pero no tiene ninguna jugada legal.
drawn-by-material = Son tablas: a ningún bando le quedan piezas suficientes para dar jaque mate.
drawn-by-dead-position = Son tablas: se juegue lo que se juegue, ningún bando podrá dar jaque mate.
drawn-by-threefold = Son tablas: la misma posición ha aparecido tres veces.
drawn-by-fivefold = Son tablas: la misma posición ha aparecido cinco veces.
drawn-by-fifty-moves = Son tablas: cada bando ha hecho 50 jugadas sin capturar nada ni mover un peón.
drawn-by-seventy-five-moves = Son tablas: cada bando ha hecho 75 jugadas sin capturar nada ni mover un peón.

## Rulings. $on-time tells a flag fall from a resignation.

won-by-forfeit = Ganan { $winner }: { $loser } { $on-time ->
    [yes] se han quedado sin tiempo
   *[no] han abandonado
}.
forfeit-without-material = Son tablas: { $player } { $on-time ->
    [yes] se han quedado sin tiempo
   *[no] han abandonado
}, pero { $opponent } no tienen las piezas necesarias para dar jaque mate.
forfeit-without-mate = Son tablas: { $player } { $on-time ->
    [yes] se han quedado sin tiempo
   *[no] han abandonado
}, pero { $opponent } nunca podrían dar jaque mate, se jugara lo que se jugara.
drawn-by-agreement = Son tablas: los dos jugadores se han puesto de acuerdo.
agreement-too-early = La partida sigue: solo se pueden acordar tablas cuando cada jugador ha hecho al menos una jugada.
claim-turned-down = La partida sigue: esta posición solo ha aparecido { $times ->
    [1] una vez
   *[other] dos veces
}, no tres, y de las 50 jugadas de cada bando sin capturar ni mover un peón { $moves ->
    [0] todavía no va ninguna
    [1] solo va una
   *[other] solo van { $moves }
}.
claim-needs-announcing = La reclamación sería válida si se anunciara la jugada { $san }.
claim-out-of-turn =
    La partida sigue: les toca a { $side }, así que solo ellas pueden reclamar tablas por repetición o por las cincuenta
    jugadas.
claim-needs-history =
    La reclamación depende de jugadas anteriores a este FEN. Envía la posición que quedó tras la última captura o jugada
    de peón, con sus contadores, y todas las jugadas posteriores.
mate-undecided =
    La búsqueda llegó a su límite sin averiguar si { $side } aún pueden dar jaque mate. MATE_TEST_MATERIAL juzga por las
    piezas que hay en el tablero, y siempre decide.

## Why a move is illegal

no-piece-on-square = En { $square } no hay ninguna pieza que mover.
no-such-piece-on-square = En { $square } no hay { NO($kind) } que mover.
other-piece-on-square = La pieza de { SQUARE($there) } es { A($there) } { COLOUR($there) }, no { A($named) }.
no-such-piece = { CAPITAL($side) } no tienen { NO($kind) } en el tablero.
no-such-piece-on-file = { CAPITAL($side) } no tienen { NO($kind) } en la columna { $file }.
no-such-piece-on-rank = { CAPITAL($side) } no tienen { NO($kind) } en la fila { $rank }.
opponents-piece = Les toca a { $side }, y { $piece } es de { SIDE($piece) }.
must-wait = Les toca a { $side }, así que { $waiting } tienen que esperar.
whose-turn = Les toca a { $side }.
move-of-another-position = { $uci } no es una de las jugadas de esta posición.
already-there = { CAPITAL($mover) } ya está ahí. Para moverse, tiene que ir a otra casilla.
own-piece-on-target = { CAPITAL($mover) } no puede ir a { SQUARE($there) }: ahí ya está tu { KIND($there) }.
path-blocked = { CAPITAL($mover) } no puede saltar por encima { OF($blocker) }.
pawn-sideways = { CAPITAL($mover) } no puede ir a { $to }: un peón nunca se mueve de lado.
pawn-too-far = { CAPITAL($mover) } no puede ir a { $to }: un peón avanza una casilla, o dos en su primera jugada.
bishop-changes-colour =
    { CAPITAL($mover) } no puede ir a { $to }: un alfil se mueve en diagonal, así que siempre va por casillas del mismo
    color.
not-how-it-moves = { CAPITAL($mover) } no puede ir a { $to }: { $mover ->
    [pawn] un peón avanza en línea recta, y solo captura avanzando una casilla en diagonal
    [knight] un caballo se mueve en forma de L, dos casillas en una dirección y luego una hacia un lado
    [bishop] un alfil se mueve por una sola diagonal, sin girar
    [rook] una torre se mueve en línea recta hacia delante, hacia atrás o hacia los lados
    [queen] una dama se mueve por una sola fila, columna o diagonal, sin girar
   *[king] un rey se mueve solo una casilla cada vez
}.
pawn-backwards = { CAPITAL($mover) } no puede retroceder a { $to }: los peones solo van hacia delante.
pawn-already-moved = { CAPITAL($mover) } no puede avanzar dos casillas: un peón solo puede hacerlo en su primera jugada.
pawn-blocked = { CAPITAL($blocker) } le cierra el paso { TO($mover) }: los peones capturan en diagonal, nunca de frente.
pawn-nothing-to-capture =
    { CAPITAL($mover) } no puede ir a { $to }: un peón solo va en diagonal para capturar, y en { $to } no hay nada.
en-passant-too-late =
    { CAPITAL($mover) } no puede capturar al paso { $victim }: solo se puede justo después de que ese peón avance dos
    casillas.
only-pawns-promote = { CAPITAL($mover) } no puede { $stays ->
    [yes] coronar
   *[no] convertirse en { $wanted }
}: solo un peón puede convertirse en otra pieza.
promotion-too-early = { CAPITAL($mover) } no puede { $wanted ->
    [pawn] coronar
   *[other] convertirse en { $wanted }
}: antes tiene que llegar al otro extremo del tablero.
promotion-not-offered = { CAPITAL($mover) } no puede { $wanted ->
    [pawn] seguir siendo peón
   *[other] convertirse en { $wanted }
}: tiene que convertirse en dama, torre, { $or-king ->
    [yes] alfil, caballo o rey
   *[no] alfil o caballo
}.
choose-promotion = { CAPITAL($mover) } llega al otro extremo del tablero en { $to }. Elige dama, torre, { $or-king ->
    [yes] alfil, caballo o rey
   *[no] alfil o caballo
}.
king-takes-protected =
    { CAPITAL($king) } no puede capturar { $victim }: está defendid{ ENDING($victim) } por { AND($guards) }.
kings-side-by-side = { CAPITAL($king) } no puede ir a { $to }: los dos reyes nunca pueden estar uno junto al otro.
king-into-check = { CAPITAL($king) } no puede ir a { $to }: allí lo { $attackers ->
    [1] atacaría
   *[other] atacarían
} { AND($attackers) }.
still-in-check = { CAPITAL($king) } seguiría en jaque, atacado por { AND($checkers) }.
must-answer-check = Tu jugada tiene que sacar al rey del jaque.
must-answer-double-check = De un jaque doble solo se sale moviendo el rey.
pinned = { CAPITAL($mover) } no puede moverse: entonces { AND($attackers) } { $attackers ->
    [1] atacaría
   *[other] atacarían
} { TO($king) }.
pinned-to-line = { CAPITAL($mover) } no puede ir a { $to }: entonces { AND($attackers) } { $attackers ->
    [1] atacaría
   *[other] atacarían
} { TO($king) }.
pinned-en-passant = { CAPITAL($mover) } no puede capturar al paso: entonces { AND($attackers) } { $attackers ->
    [1] atacaría
   *[other] atacarían
} { TO($king) }.
no-king-to-castle = { CAPITAL($side) } no tienen rey con el que enrocar.
castling-king-away = { CAPITAL($side) } no pueden hacer el { $wing }: el rey no está en su casilla inicial.
castling-king-moved = { CAPITAL($side) } no pueden hacer el { $wing }: el rey ya se ha movido.
castling-rook-gone = { CAPITAL($side) } no pueden hacer el { $wing }: la torre que empezó en { $corner } ya no está ahí.
castling-rook-moved = { CAPITAL($side) } no pueden hacer el { $wing }: la torre de { $corner } ya se ha movido.
castling-either-moved =
    { CAPITAL($side) } no pueden hacer el { $wing }: ya se ha movido el rey o la torre de { $corner }.
castling-shuffled-rook-moved =
    { CAPITAL($side) } no pueden hacer el { $wing }: la torre de ese lado ya se ha movido o ha sido capturada.
castling-shuffled-either-moved =
    { CAPITAL($side) } no pueden hacer el { $wing }: el rey ya se ha movido, o la torre de ese lado se ha movido o ha
    sido capturada.
castling-blocked = { CAPITAL($side) } no pueden hacer el { $wing }: { AND($blockers) } { $blockers ->
    [1] está
   *[other] están
} en el camino.
castling-out-of-check =
    { CAPITAL($side) } no pueden hacer el { $wing }: el rey está en jaque, atacado por { AND($checkers) }.
castling-through-check =
    { CAPITAL($side) } no pueden hacer el { $wing }: el rey pasaría por { $square }, una casilla atacada por
    { AND($attackers) }.
castling-into-check =
    { CAPITAL($side) } no pueden hacer el { $wing }: el rey quedaría en jaque en { $square }, atacado por
    { AND($attackers) }.
how-to-castle = Para enrocar, juega { $san } ({ $uci }).

## Why text is not a move. $text is what was typed, in quotation marks.

not-a-move = { $text } no es una jugada. Escribe una sola jugada, como e4, { $knight }f3, O-O o e2e4.
null-move = { $text } significa pasar el turno, pero en ajedrez es obligatorio mover.
foreign-piece-letter =
    { $text } lleva una letra de pieza de otro idioma. El idioma de la notación es "{ $language }", que usa { $king }
    para el rey, { $queen } para la dama, { $rook } para la torre, { $bishop } para el alfil y { $knight } para el
    caballo. Cámbialo al idioma en que está escrita la jugada.
several-moves-fit = { $text } puede referirse { OR(TO($movers)) }. Di cuál se mueve.
did-you-mean = ¿Querías decir { $san }?

## Why text is not a FEN

empty-fen = No se ha dado ninguna posición. Envía un FEN, o "startpos".
no-ranks = Un FEN empieza con 8 filas separadas por barras, pero este texto empieza con { $text }.
wrong-rank-count = Un tablero tiene 8 filas, pero este FEN tiene { $count }.
wrong-rank-length = Una fila tiene 8 casillas, pero la fila { $rank }, { $text }, tiene { $count }.
unknown-piece =
    En la fila { $rank } aparece { $character }, que no es una pieza (KQRBNP para las blancas, kqrbnp para las negras)
    ni un número de casillas vacías (de 1 a 8).
missing-turn = El FEN no dice a quién le toca. Añade w o b después de las piezas.
invalid-turn = El turno se indica con w o b, no con { $text }.
missing-castling =
    El FEN no dice si todavía se puede enrocar con la torre de { OR($rooks) }. Añade los derechos de enroque, como en
    KQkq, o - si no hay ninguno.
invalid-castling =
    Los derechos de enroque se escriben con letras, como en KQkq, o con - si no hay ninguno, no con { $text }.
two-castling-rooks = Se indican dos torres para el { $wing } de { $side }.
castling-fits-only-chess960 =
    El derecho de { $side } a enrocar con la torre de { OR($rooks) } solo es posible en Ajedrez 960. Elige la variante
    chess960, o quita ese derecho del FEN.
no-rook-to-castle = En { OR($squares) } no hay ninguna torre que pueda tener derecho a enrocar.
invalid-en-passant = El campo de la captura al paso es una casilla, como e3, o - si no hay ninguna, no { $text }.
no-double-step =
    La casilla de captura al paso es la que un peón acaba de saltarse, pero ningún peón { MASCULINE($side) } puede
    haberse saltado { $square } en la última jugada.
invalid-halfmove-clock = El contador de medias jugadas es un número entero de 0 a { $most }, no { $text }.
invalid-move-number = El número de jugada es un número entero de 0 a { $most }, no { $text }.
text-after-fen = Un FEN termina con el número de jugada, pero aquí le sigue { $text }.

## Why a position cannot be played

missing-king = { CAPITAL($side) } no tienen rey. Para un tablero de ejercicios sin rey, elige la variante practice.
extra-king = { CAPITAL($side) } tienen reyes en { AND($kings) }, pero cada bando tiene solo uno.
pawn-on-back-rank = Un peón nunca puede estar en la primera fila ni en la última: mira { AND($pawns) }.
waiting-side-in-check =
    Les toca a { $side }, pero { $king } ya está en jaque, atacado por { AND($checkers) }. Ninguna jugada puede dejar al
    propio rey en jaque.

## Other input that is refused

unknown-square = { $text } no es una casilla. Las casillas van de a1 a h8.
unknown-notation-language = No se conocen las letras de las piezas para { $text }. Usa { OR($known) }.
unknown-start-position =
    Las posiciones de Ajedrez 960 van numeradas del 0 al 959, así que no existe la número { $number }.
unknown-ink = { $text } no es un color con el que se pueda dibujar. Usa { OR($known) }.
not-two-squares = { $text } no indica dos casillas distintas, como en g1f3.
fen-too-long = Un FEN puede tener como máximo { $most } bytes, y este tiene { $size }.
move-too-long = Una jugada puede tener como máximo { $most } bytes, y esta tiene { $size }.
too-many-plies = Una partida puede tener como máximo { $most } medias jugadas, y esta tiene { $size }.

## Repairs. $fault is one of the clauses below, which have no full stop.

repaired = { $fault }. Se ha leído como { $read-as }.
not-repaired = { $fault }, y la lectura estricta no corrige nada.
write-this-fen = Escribe { $fen }.
fault-white-space = Sobran espacios, o hay otra cosa en lugar de un espacio
fault-typographic-character = Un carácter se parece al habitual, pero es otro
fault-letter-case = Hay una mayúscula en lugar de una minúscula, o al revés
fault-start-alias = La posición inicial no está escrita como "startpos"
fault-fen-label = El FEN lleva un rótulo o va entre comillas
fault-placement-spelling = En la colocación de las piezas sobra una barra, o hay cifras seguidas
fault-turn-spelling = El turno no está escrito como w o b
fault-missing-fields = Falta el campo del enroque o el de la captura al paso
fault-missing-counters = Falta un contador de jugadas
fault-move-number-zero = El número de jugada es 0, pero las jugadas se cuentan desde 1
fault-epd-tail = Después de la posición hay operaciones EPD
fault-castling-letters = Los derechos de enroque no están escritos como en KQkq
fault-stale-castling-rights = Se da derecho de enroque a un rey o una torre que ha dejado su casilla
fault-turn-passed = El bando al que le toca no tiene rey ni jugadas, así que le toca al otro
fault-castling-not-played = Se dan derechos de enroque, pero en este juego no hay enroque
fault-missing-pockets = El FEN no dice qué hay en las reservas
fault-missing-checks = El FEN no dice cuántos jaques se han dado
fault-move-number = La jugada lleva delante un número de jugada
fault-figurine = Hay un dibujo en lugar de la letra de la pieza
fault-castling-spelling = El enroque no está escrito como O-O ni como O-O-O
fault-long-algebraic = La jugada está en notación algebraica larga
fault-pawn-letter = Una jugada de peón lleva letra de pieza
fault-needless-disambiguation = La jugada dice más sobre su casilla de salida de lo que pide la notación SAN
fault-capture-mark = La x de captura falta, sobra o está escrita de otra forma
fault-promotion-spelling = La coronación no está escrita como en e8=Q o e7e8q
fault-needless-promotion = Se indica una pieza de coronación en una jugada que no corona
fault-en-passant-mark = La jugada lleva la marca e.p. de captura al paso
fault-check-mark = El + de jaque o el # de jaque mate falta, está equivocado o está escrito de otra forma
fault-annotation = La jugada lleva detrás un signo de comentario, como ! o ?, o un signo de puntuación

## Mistakes in setting up the board

queens-suggest-turned-board =
    Las dos damas están en el lado equivocado de su rey, así que puede que el tablero esté mal orientado.
board-sideways = El tablero está puesto de lado.
light-corner-on-the-right = Cada jugador debe tener una casilla clara en la esquina de su derecha.
sides-swapped = Las blancas están en el lado de las negras, y las negras en el de las blancas.
where-the-sides-start = Las blancas empiezan en las filas 1 y 2, y las negras en las filas 7 y 8.
pawns-behind-pieces = Los peones de { $side } están detrás de las demás piezas. Los peones van en la fila de delante.
-the-kinds = { $kind ->
    [rook] las
    [queen] las
   *[other] los
} { KINDS($kind) }
pieces-swapped = { CAPITAL($side) } han intercambiado de lugar { $ones ->
    [1] { THE($one) } de { AND($ones) } y { THE($other) } de { AND($others) }
   *[other] { THE_KINDS($one) } de { AND($ones) } y { THE_KINDS($other) } de { AND($others) }
}.
where-the-queen-starts = La dama empieza en su color, en la casilla { $square ->
    [light] clara
   *[dark] oscura
} { $square }.
where-knights-and-bishops-start = Los caballos empiezan junto a las torres, y los alfiles junto al rey y la dama.
where-rooks-and-knights-start = Las torres empiezan en las esquinas, con los caballos a su lado.
where-rooks-and-bishops-start = Las torres empiezan en las esquinas, y los alfiles junto al rey y la dama.
piece-misplaced = { CAPITAL($piece) } no está en su lugar: ahí empieza { A($rightful) } { COLOUR($rightful) }.

## Positions that no game can reach

too-many-pawns = { CAPITAL($side) } tienen { $pawns } peones, pero cada bando empieza con solo 8.
too-many-pieces = { CAPITAL($side) } tienen demasiadas piezas: { $promoted } { $promoted ->
    [1] tendría que ser un peón coronado
   *[other] tendrían que ser peones coronados
}, pero { $pawns ->
    [1] queda
   *[other] quedan
} { $pawns } de los 8 peones.
impossible-pawns =
    Los peones de { $side } no pueden haber llegado a estas casillas: un peón solo cambia de columna al capturar.
impossible-bishop =
    { CAPITAL($bishop) } no puede haber llegado ahí: los peones que le cierran el paso nunca se han movido.
impossible-check = Ninguna jugada puede haber producido este jaque { AND(OF($checkers)) } { TO($king) }.
clock-after-double-step =
    La casilla de captura al paso indica que un peón acaba de moverse, así que el contador de medias jugadas sería 0, no
    { $clock }.
clock-past-move-number = El contador de medias jugadas marca { $clock }, pero hasta la jugada { $number } { $plies ->
    [0] aún no se ha hecho ninguna media jugada
    [1] solo se ha hecho una media jugada
   *[other] solo se han hecho { $plies } medias jugadas
}.

## A diagram, for those who cannot see it

diagram-title = Diagrama de ajedrez
board-is-empty = El tablero está vacío.
army-is-empty = { CAPITAL(NAME($side)) }: ninguna pieza.
army = { CAPITAL(NAME($side)) }: { EACH($groups) }.
pieces-of-a-kind = { $squares ->
    [1] { $kind }
   *[other] { KINDS($kind) }
} en { AND($squares) }
black-at-the-bottom = Las negras están abajo.
last-move-was = La última jugada fue de { $from } a { $to }.
king-is-lit = { CAPITAL($king) } está en jaque.
reach-of-empty-square = En { $square } no hay ninguna pieza.
reach = { CAPITAL($piece) } { $quiet ->
    [0] { $captures ->
        [0] no puede moverse ahora
       *[other] puede capturar en { OR($captures) }
    }
   *[other] { $captures ->
        [0] puede ir a { OR($quiet) }
       *[other] puede ir a { OR($quiet) }, o capturar en { OR($captures) }
    }
}.
ring = Un círculo { $pen } marca la casilla { $square }.
arrow = Una flecha { FORM($pen, gender: "feminine") } va de { $from } a { $to }.
pen-green = verde
pen-red = { $gender ->
    [feminine] roja
   *[masculine] rojo
}
pen-blue = azul
pen-yellow = { $gender ->
    [feminine] amarilla
   *[masculine] amarillo
}
pen-black = { $gender ->
    [feminine] negra
   *[masculine] negro
}
pen-grey = gris
pen-dashed = de línea discontinua
pen-dotted = de puntos

## The other games: how they end

drawn-with-no-win-possible = Son tablas: con las piezas que quedan, ningún bando puede ganar.
won-by-explosion = Ganan { $winner }: el otro rey ha explotado.
won-by-losing-all = Ganan { $winner } porque han entregado todas sus piezas.
won-with-no-move = Ganan { $winner } porque no les queda ninguna jugada.
won-against-the-horde = Ganan las negras porque han capturado toda la horda.
won-on-the-hill = Ganan { $winner }: su rey ha llegado al centro del tablero.
won-by-three-checks = Ganan { $winner } porque han dado tres jaques.
won-the-race = { CAPITAL($winner) } ganan la carrera: su rey ha llegado a la última fila.
drawn-race = Son tablas: los dos reyes han llegado a la última fila.
timeout-without-win =
    Son tablas: { $player } se han quedado sin tiempo, pero { $opponent } no pueden ganar con las piezas que quedan.
repetition-claim-turned-down = La partida sigue: esta posición solo ha aparecido { $times ->
    [1] una vez
   *[other] dos veces
}, no tres.
repetition-claim-out-of-turn =
    La partida sigue: les toca a { $side }, así que solo ellas pueden reclamar tablas por repetición.
claim-needs-whole-game =
    La reclamación depende de jugadas anteriores a este FEN. Envía la primera posición y todas las jugadas posteriores.

## The other games: why a move is illegal

capture-required = En el antiajedrez es obligatorio capturar cuando se puede, y puedes hacerlo con { OR($capturers) }.
king-cannot-capture = { CAPITAL($king) } no puede capturar: en el ajedrez atómico explotaría él también.
explodes-own-king =
    { CAPITAL($mover) } no puede capturar en { $to }: la explosión alcanzaría a tu propio rey, en { SQUARE($king) }.
check-forbidden =
    { CAPITAL($mover) } no puede ir a { $to }: { $king } quedaría en jaque, y en una carrera no se puede dar jaque.
orthodox-only =
    Esto solo funciona con el ajedrez normal, el Ajedrez 960 y los tableros de ejercicios, no con este juego.
no-castling = En este juego no hay enroque.
pawn-too-far-on =
    { CAPITAL($mover) } no puede avanzar dos casillas: un peón solo puede hacerlo desde las dos primeras filas de su
    bando.
not-in-pocket = { CAPITAL($side) } no tienen en la reserva { NO($kind) } que colocar.
drop-on-occupied-square = Una pieza solo se puede colocar en una casilla vacía, y ahí está { $there }.
pawn-drop-on-back-rank = No se puede colocar un peón en { $to }: nunca puede estar en la primera fila ni en la última.
no-drops = { $text } coloca una pieza nueva en el tablero, y eso solo se permite en la variante crazyhouse.

## The other games: positions

invalid-pockets = Las reservas llevan las letras QRBNP para las blancas y qrbnp para las negras, no { $text }.
pockets-too-full = Entre el tablero y las reservas puede haber como máximo { $most } piezas.
misplaced-tilde =
    El signo ~ marca una pieza que antes fue peón, así que solo puede ir tras una dama, una torre, un alfil o un
    caballo.
invalid-checks =
    Los jaques se escriben como 3+3 (los que faltan) o +0+0 (los ya dados), y solo un bando puede haber dado los tres.
    Este FEN tiene { $text }.
both-kings-missing = Ningún bando tiene rey.
horde-has-king = En el juego de la horda, las blancas no tienen rey.
horde-pawn-on-back-rank =
    En el juego de la horda, solo los peones blancos pueden estar en la primera fila, y ninguno en la última: mira
    { AND($pawns) }.
race-has-pawns = En la carrera de reyes no hay peones.
race-has-check = Un rey está en jaque, pero en una carrera no se puede dar jaque.

## The other games: diagrams

last-move-was-drop = En la última jugada se colocó una pieza de la reserva en { $to }.
pocket-is-empty = La reserva de { $side } está vacía.
pocket = Reserva de { $side }: { AND($groups) }.
so-many-pieces = { $count ->
    [1] { A($kind) }
   *[other] { $count } { KINDS($kind) }
}
checks-left = { $count ->
    [0] { CAPITAL($side) } ya han dado los tres jaques.
    [1] A { $side } les falta un jaque para ganar.
   *[other] A { $side } les faltan { $count } jaques para ganar.
}

## PGN: why a game cannot be read

pgn-not-a-game = { $text } no es una partida: no tiene etiquetas ni jugadas.
pgn-broken-tag = { $text } no es una etiqueta completa. Escríbela en una sola línea, como [White "Ana"].
pgn-tags-differ = La partida tiene dos etiquetas { $name } distintas.
pgn-unsupported-variant = Esta es una partida de { $name }, un juego que aquí no se admite.
pgn-not-antichess =
    Esta es una partida de { $name }, cuyas reglas no son del todo las del antiajedrez, y aquí no se admite.
pgn-atomic-without-check =
    Esta es una partida de ajedrez atómico de { $site }, donde se puede dejar al rey en jaque. Aquí solo se admiten las
    reglas de lichess.
pgn-other-rules-listed =
    Esta es una partida de { $name } cuyas etiquetas le dan un tablero o unas reglas propias. Aquí solo se admiten las
    reglas de lichess.
pgn-unclosed-comment = Un comentario se abre con { "{" } y nunca se cierra con { "}" }.
pgn-unclosed-variation = Una variante se abre con ( y nunca se cierra con ).
pgn-variation-before-move = Una variante tiene que ir después de la jugada a la que sustituye.
pgn-null-move-in-check = { CAPITAL($side) } están en jaque, así que no pueden pasar el turno.
pgn-allow-null-moves =
    Para poder pasar el turno en la línea principal, como hace falta en las lecciones, activa allowNullMoves.
pgn-letter-or-mark =
    { $text } puede ser la jugada { $piece-move }, o el signo de comentario { $letter } seguido de { $other-move }, y
    las jugadas siguientes no lo aclaran. Quita el espacio, o escribe el signo como ${ $nag }.
pgn-wild-castling =
    En una partida de { $name } el rey puede enrocar desde la columna d, y aquí no se admite ese enroque.
pgn-not-orthodox = Esta es una partida de { $name }, y solo se han pedido ajedrez normal y Ajedrez 960.
pgn-too-many-plies = Una partida puede tener como máximo { $most } medias jugadas, contando las variantes.
pgn-too-many-notes = Una partida puede tener como máximo { $mebibytes } MiB de etiquetas, comentarios y códigos NAG.
pgn-variations-too-deep = Puede haber como máximo { $most } niveles de variantes, una dentro de otra.

## PGN: repairs. $fault is one of the clauses below, which have no full stop, and $remedy is one of the sentences.

pgn-repaired = { $fault }. { $remedy }
pgn-en-passant-repaired = La jugada lleva la marca e.p. de captura al paso. { $remedy }
pgn-on-line = Línea { $line }: { $notice }
pgn-stray-text = { $text } no forma parte de una partida
pgn-tag-spelling = La etiqueta { $name } no está escrita como en [White "Ana"]
pgn-wrong-move-number = La jugada { $right } lleva el número { $written }
pgn-punctuation = Entre las jugadas aparece { $mark }
pgn-sign = El signo { $sign } no existe en PGN
pgn-nag-before-move = { $nag } aparece antes de cualquier jugada
pgn-result-in-variation = Una variante termina con el resultado { $result }
pgn-clock-spelling = El tiempo del reloj { $clock } no está escrito como en 0:05:00
pgn-result-spelling = El resultado está escrito como { $result }
pgn-missing-result = No hay resultado después de las jugadas
pgn-result-joined = El resultado está pegado a la última jugada
pgn-irregular-result = El resultado { $result } no es ninguno de los cuatro que hay en PGN
pgn-spare-bracket = Este signo { $bracket } no cierra nada
pgn-variation-continues = Una variante continúa desde la jugada anterior, en vez de sustituirla
pgn-repeated-tag = La etiqueta { $name } aparece más de una vez
pgn-missing-variant = No hay etiqueta Variant, aunque el FEN solo es posible en Ajedrez 960
pgn-date-spelling = La fecha { $date } no está escrita como en 2024.03.09
pgn-read-as = Se ha leído como { $text }.
pgn-read-with-previous-move = Se ha leído como parte de la jugada anterior.
pgn-passed-over = Se ha pasado por alto.
pgn-number-passed-over = El número se ha pasado por alto.
pgn-goes-with-next-move = Se aplica a la jugada siguiente, si la hay.
pgn-game-ends-here = Se ha entendido que la partida termina aquí.
pgn-variation-ends-here = La variante termina antes de esto.
pgn-kept-as-continuation = Se ha conservado como otra forma de seguir la partida.
pgn-kept-as-result = Se ha conservado como resultado de la partida.
pgn-first-tag-counts = Vale la primera.
pgn-read-as-chess960 = La partida se ha leído como Ajedrez 960.
pgn-written-as = Se ha escrito como { $text }.
pgn-only-first-written = Solo se ha escrito la primera, y se ha omitido la que dice { $value }.

## PGN: remarks

pgn-played-past-draw = La partida terminó tras la media jugada { $ply }, pero se siguió jugando.
pgn-result-contradicts-tag = La etiqueta Result dice { $tagged }, pero las jugadas terminan con { $marked }.
pgn-result-contradicts-board = El resultado indicado es { $result }, pero el tablero dice otra cosa.
pgn-unreadable-clock = El valor del reloj { $clock } no es un tiempo como 0:05:00. Se queda en su comentario.

## PGN: why a game cannot be written

pgn-invalid-tag-name = { $name } no puede ser el nombre de una etiqueta. Usa letras, cifras y _.
pgn-tag-contradicts-start = La etiqueta { $name } dice { $value }, pero esta partida no empieza así. Quita la etiqueta.
pgn-board-denies-result = El tablero contradice este resultado. { $board } No indiques el resultado.
pgn-board-denies-ending = El tablero contradice esta forma de terminar. { $board } No indiques cómo termina la partida.
pgn-no-mate-or-stalemate = Las jugadas no terminan en jaque mate ni en rey ahogado. ¿Falta la última?
pgn-other-ending = Las jugadas no terminan de esa forma.
pgn-material-suffices = Las jugadas no terminan en tablas por material insuficiente: queda bastante para ganar.
pgn-position-not-dead = Las jugadas no terminan en una posición muerta: { $side } aún podrían dar jaque mate.
pgn-too-few-repetitions = La última posición solo ha aparecido { $times ->
    [1] una vez
   *[other] { $times } veces
}, y para estas tablas hacen falta { $needed }.
pgn-too-few-quiet-moves =
    Para estas tablas hacen falta { $needed } jugadas de cada bando sin capturar ni mover un peón, y la partida termina
    cuando la cuenta está en { $moves }.
pgn-winner-cannot-win =
    { CAPITAL($winner) } no tienen las piezas necesarias para ganar, así que la partida termina en tablas.
pgn-ending-is-a-draw = Así la partida termina en tablas, pero el resultado dice otra cosa.
pgn-ending-needs-result =
    Si se acaba el tiempo o alguien abandona, hace falta el resultado. Indica el que dio Adjudicate.
pgn-termination-differs =
    Esta forma de terminar se escribe { $value }, pero la etiqueta Termination dice otra cosa. Quita una de las dos.

## Teaching: check, and the ways out of it

king-in-check = { CAPITAL(AND($checkers)) } { $checkers ->
    [1] da
   *[other] dan
} jaque al { COLOURED($king) }.
only-the-king-escapes = De un jaque doble solo se sale moviendo el rey.
king-can-step-away = El rey { MASCULINE($side) } puede salir del jaque yendo a { OR($squares) }.
king-cannot-step-away = El rey { MASCULINE($side) } no tiene ninguna casilla segura adonde huir.
can-block = { CAPITAL($side) } pueden tapar el jaque moviendo { $ways }.
way-to-block = { $mover } a { OR($squares) }
more-ways-to-block = { $ways }, { $next }
last-way-to-block = { $ways }, o bien { $last }
cannot-block-two = Una sola jugada no puede tapar dos jaques.
cannot-block-knight = El jaque de un caballo no se puede tapar, porque el caballo salta.
no-room-to-block = No hay espacio para tapar el jaque: { $checker } está justo al lado del rey.
nothing-to-block-with = { CAPITAL($side) } no tienen ninguna pieza que pueda tapar el jaque en { OR($squares) }.
can-take-checker = { CAPITAL($side) } pueden salir del jaque { $en-passant ->
    [yes] capturando al paso
   *[no] capturando
} { OR($checkers) } con { OR($takers) }.
cannot-take-both-checkers = { CAPITAL($side) } no tienen ninguna captura que acabe con los dos jaques.
cannot-take-checker = { CAPITAL($side) } no tienen ninguna pieza que pueda capturar { $checker }.
gives-check = Ahora { AND($checkers) } { $checkers ->
    [1] da
   *[other] dan
} jaque al { COLOURED($king) }.
check-is-not-mate = No es jaque mate: { $side } pueden salir del jaque { $way }.
escapes-by-king-move = { CAPITAL($side) } salen del jaque moviendo el rey.
escapes-by-block = { CAPITAL($side) } salen del jaque poniendo una pieza en medio.
escapes-by-capture = { CAPITAL($side) } salen del jaque capturando la pieza que lo daba.

## Teaching: mate and stalemate

is-checkmate = Es jaque mate: { AND($checkers) } { $checkers ->
    [1] da
   *[other] dan
} jaque al { COLOURED($king) }, y no hay forma de salvarlo.
gives-mate = Esto es jaque mate: { OWNED($king) } no tiene forma de salvarse del jaque { AND(OF($checkers)) }.
side-wins = Ganan { $side }.
is-stalemate = Es un ahogado: { OWNED($king) } no está en jaque, pero { $side } no tienen ninguna jugada.
gives-stalemate = Esta jugada ahoga al rey: { OWNED($king) } no está en jaque, pero { $side } no tienen ninguna jugada.
game-is-a-draw = La partida termina en tablas.
stuck-by-pin = { CAPITAL(OWNED($piece)) } no puede moverse: tiene que seguir protegiendo a su rey.
stuck-pawn = { CAPITAL(OWNED($piece)) } no puede moverse: tiene el paso cerrado y no puede capturar nada.
stuck-behind-own-pieces = { CAPITAL(OWNED($piece)) } no puede moverse: las piezas de su propio bando le cierran el paso.
can-mate = { CAPITAL($side) } pueden dar jaque mate { $mate }.
could-have-mated = { CAPITAL($side) } podrían haber dado jaque mate { $mate }.
can-now-mate = Ahora { $side } pueden dar jaque mate { $mate }.
threatens-mate = { CAPITAL($side) } amenazan con dar jaque mate { $mate }.
mate-was-unavoidable = Ninguna otra jugada habría salvado a { $side }.
mate-threat-ignored = { CAPITAL($side) } ya amenazaban ese jaque mate, y esta jugada no lo evita.
would-stalemate = { CAPITAL(INFINITIVE($played)) } dejaría al rey ahogado.
why-it-would-stalemate =
    { CAPITAL($side) } no estarían en jaque, pero no tendrían ninguna jugada, así que la partida acabaría en tablas.

## Teaching: material

-points = { $number } { $number ->
    [1] punto
   *[other] puntos
}
no-points-on-board = Ningún bando tiene piezas que valgan puntos.
material-is-level = Los dos bandos están igualados: cada uno tiene { POINTS($points) } en piezas.
material-of-lone-side = { CAPITAL($side) } tienen { POINTS($points) } en el tablero.
material-lead = { CAPITAL($side) } llevan { POINTS($lead) } de ventaja: { $more } contra { $fewer }.
-danger = { $move ->
    [capture] { OWNED($mover) } puede capturar { OWNED($victim) }
    [en-passant] { OWNED($mover) } puede capturar al paso { OWNED($victim) }
   *[move] { OWNED($mover) } puede llegar a { $to } y convertirse en dama
}
can-win-piece = { CAPITAL($side) } pueden ganar { $victim } capturándol{ ENDING($victim) } { $en-passant ->
    [yes] al paso con
   *[no] con
} { $taker }.
can-gain-points = { CAPITAL($side) } pueden ganar { POINTS($points) } { $capture }, aunque { $opponent } recapturen.
could-have-won-piece = { CAPITAL($side) } podrían haber ganado { $victim } capturándol{ ENDING($victim) }
    { $en-passant ->
    [yes] al paso con
   *[no] con
} { $taker }.
could-have-gained-points =
    { CAPITAL($side) } podrían haber ganado { POINTS($points) } { $capture }, aunque { $opponent } recapturaran.
gains-only = Esta jugada solo gana { POINTS($points) }.
in-danger = { CAPITAL(DANGER($threat)) }.
still-in-danger = La amenaza sigue ahí: { DANGER($threat) }.
now-in-danger = Después de esta jugada, { DANGER($threat) }.
takes-back-but-loses = { CAPITAL($side) } pueden recapturar, pero aun así pierden { POINTS($points) }.
losing-trade = En este cambio { $side } ganan { POINTS($gained) }, pero entregan { $lost }.
even-trade =
    Capturar { OWNED($victim) } es un cambio igualado: si { $opponent } recapturan, cada bando se lleva
    { POINTS($points) }.
capture-gains = Capturar { OWNED($victim) } { $promotes ->
    [yes] y coronar hace
   *[no] hace
} ganar { POINTS($points) }.
trade-gains = Capturar { OWNED($victim) } { $promotes ->
    [yes] y coronar hace
   *[no] hace
} ganar { POINTS($points) }, aunque { $opponent } recapturen.
is-pinned =
    { CAPITAL(OWNED($piece)) } está clavad{ ENDING($piece) }: tiene que quedarse entre su rey y { OWNED($pinner) }.
is-pinned-but-can-take =
    { CAPITAL(OWNED($piece)) } está clavad{ ENDING($piece) } delante de su rey por { OWNED($pinner) }, pero puede
    capturar esa pieza.
-taking-back = en { $to } con { $mover }{ $promotion ->
    [none] { "" }
   *[other] , que se convierte en { $promotion }
}
can-take-back = { CAPITAL($side) } pueden recapturar { TAKING_BACK($capture) }.
could-have-taken-back = { CAPITAL($side) } podrían haber recapturado { TAKING_BACK($capture) }.
takes-back-evenly = { CAPITAL($side) } recapturan, y el cambio queda igualado: cada bando se lleva { POINTS($points) }.
takes-back-with-gain =
    { CAPITAL($side) } recapturan y salen ganando: se llevan { POINTS($gained) } y entregan { $lost }.
takes-back-with-loss =
    { CAPITAL($side) } recapturan, pero salen perdiendo: se llevan { POINTS($gained) } y entregan { $lost }.
capture-gains-in-the-end = Capturar { OWNED($victim) } hace ganar { POINTS($points) } al final.

## Teaching: threats

now-threatens-mate = Ahora { $side } amenazan con dar jaque mate { $mate }.
now-threatens-piece = Ahora { OWNED($taker) } amenaza con capturar { OWNED($victim) }.
stops-mate = Esto impide que { $opponent } den jaque mate { $mate }.
moves-out-of-danger =
    { CAPITAL(OWNED($piece)) } estaba amenazad{ ENDING($piece) } por { OWNED($attacker) }, y se ha puesto a salvo.
saves-piece =
    { CAPITAL(OWNED($piece)) } estaba amenazad{ ENDING($piece) } por { OWNED($attacker) }, y esta jugada
    l{ ENDING($piece) } salva.
stops-promotion =
    { CAPITAL(OWNED($pawn)) } estaba a punto de convertirse en dama, y esta jugada se ocupa de esa amenaza.

## Teaching: tactics. In each, $first is the first move of several.

-moves = { $number ->
    [1] una jugada
   *[other] { $number } jugadas
}
can-force-mate =
    { CAPITAL($side) } pueden forzar el jaque mate en { MOVES($moves) }, empezando por { INFINITIVE($first) }.
can-now-force-mate =
    Ahora { $side } pueden forzar el jaque mate en { MOVES($moves) }, empezando por { INFINITIVE($first) }.
could-have-forced-mate =
    { CAPITAL($side) } podrían haber forzado el jaque mate en { MOVES($moves) }, empezando por { INFINITIVE($first) }.
forces-mate = Hagan lo que hagan ahora { $opponent }, { $side } pueden dar jaque mate { $moves ->
    [1] en la jugada siguiente
   *[other] en { MOVES($moves) } como mucho
}.
can-win-by-tactic = { CAPITAL($side) } pueden ganar { POINTS($points) }, empezando por { INFINITIVE($first) }.
can-now-win-by-tactic = Ahora { $side } pueden ganar { POINTS($points) }, empezando por { INFINITIVE($first) }.
could-have-won-by-tactic =
    { CAPITAL($side) } podrían haber ganado { POINTS($points) }, empezando por { INFINITIVE($first) }.
idea-of-fork = El truco es una horquilla: una pieza ataca a dos a la vez.
idea-of-skewer = El truco es una enfilada: cuando la pieza de delante se aparta, se puede capturar la de detrás.
idea-of-discovered-attack = El truco es un ataque a la descubierta: una pieza se aparta y le abre el camino a otra.
idea-of-pin = El truco es una clavada: una pieza se queda atada delante de otra más importante.
idea-of-trap = El truco es encerrar una pieza, para que no tenga ninguna casilla segura adonde ir.
idea-of-back-rank-mate = Termina con el mate del pasillo, con el rey encerrado detrás de sus propias piezas.
idea-of-smothered-mate = Termina con el mate de la coz: lo da un caballo, con el rey rodeado por sus propias piezas.
-at = { $kind ->
    [rook] a la
    [queen] a la
   *[other] al
} { -coloured }
forks = Esto es una horquilla: { OWNED($attacker) } ataca a la vez { AND(AT($targets)) }.
skewers = Esto es una enfilada: { OWNED($attacker) } ataca { AT($front) }, y detrás está { $behind }.
discovers-attack =
    Esto es un ataque a la descubierta: la jugada abre el camino para que { OWNED($attacker) } ataque { AT($target) }.
discovers-check =
    Esto es un jaque a la descubierta: la jugada abre el camino para que { OWNED($attacker) } ataque al rey.
pins =
    Esto es una clavada: { OWNED($front) } se queda atad{ ENDING($front) } entre { OWNED($attacker) } y
    { OWNED($behind) }.
traps =
    { CAPITAL(OWNED($target)) } está encerrad{ ENDING($target) }: l{ ENDING($target) } ataca { OWNED($attacker) }, y no
    tiene ninguna casilla segura adonde ir.
is-back-rank-mate = Es el mate del pasillo: { OWNED($king) } está encerrado detrás de sus propias piezas.
is-smothered-mate =
    Es el mate de la coz: { OWNED($king) } está rodeado por sus propias piezas, y un caballo salta por encima de ellas.
sacrifices-for-mate = Esto es un sacrificio: { $side } ofrecen { $piece } para dar jaque mate.
sacrifices-for-material = Esto es un sacrificio: { $side } ofrecen { $piece }, y a cambio ganan más.

## Teaching: mate problems

no-forced-mate = { CAPITAL($side) } no pueden forzar el jaque mate en { MOVES($moves) }.
try-mates = { $moves ->
    [1] Esta jugada es jaque mate.
   *[other] Esta jugada funciona: fuerza el jaque mate en { MOVES($moves) }, contando esta.
}
quicker-mate-exists = Hay una forma más rápida, en { MOVES($moves) }.
try-fails = { $moves ->
    [1] Esta jugada no es jaque mate.
   *[other] Esta jugada no fuerza el jaque mate en { MOVES($moves) }.
}
try-is-refuted = { CAPITAL($side) } pueden defenderse { $defence }.
problem-undecided = La búsqueda no ha podido averiguar si hay mate en { MOVES($moves) }. Pide menos jugadas.
mate-too-long = Se puede buscar un mate de 1 a { $most } jugadas, no de { $moves }.

## Teaching: the review of a game

too-long-to-review =
    Solo se puede repasar una partida que tenga como máximo { $most } medias jugadas, y esta tiene { $size }.
better-move = Para { $side } habría sido mejor { INFINITIVE($better) }.
habit-not-shown = Estas jugadas muestran muy poco del juego de { $side } para saberlo.
habit-took-centre = { CAPITAL($side) } pusieron un peón en el centro en la apertura.
habit-left-centre = { CAPITAL($side) } no pusieron ningún peón en el centro en la apertura.
habit-developed = { CAPITAL($side) } sacaron caballos y alfiles a tiempo.
habit-queen-first = { CAPITAL($side) } sacaron la dama antes que los caballos y los alfiles.
habit-left-at-home =
    Después de { MOVES($moves) }, a { $side } aún les quedaban por sacar { $count } piezas, entre caballos y alfiles.
habit-castled = { CAPITAL($side) } enrocaron pronto, en la jugada { $number }.
habit-castled-late = { CAPITAL($side) } no enrocaron hasta la jugada { $number }.
habit-did-not-castle = { CAPITAL($side) } no enrocaron.
habit-saw-threats = { CAPITAL($side) } no pasaron por alto ninguna amenaza sencilla.
-times = { $number ->
    [1] una vez
    [2] dos veces
   *[other] { $number } veces
}
habit-overlooked-threats = { CAPITAL($side) } pasaron por alto { TIMES($times) } lo que podía hacer el rival.
habit-kept-pieces = { CAPITAL($side) } no regalaron ninguna pieza.
habit-gave-pieces-away = { CAPITAL($side) } regalaron una pieza o un peón { TIMES($times) }.

## Teaching: castling, promotion, en passant and draws

can-castle-now = { CAPITAL($side) } pueden hacer ahora el { $wing }.
can-castle-next-turn = { CAPITAL($side) } podrán hacer el { $wing } en su próximo turno, si nada cambia.
has-castled = { CAPITAL($side) } han enrocado: el rey está en { $king } y la torre a su lado, en { $rook }.
rook-gives-up-castling = Como esta torre se ha movido, { $side } ya no pueden hacer el { $wing }.
king-gives-up-castling = Como el rey se ha movido, { $side } ya no pueden enrocar.
can-promote = { CAPITAL(OWNED($pawn)) } puede llegar a { OR($squares) } y convertirse en dama, torre, alfil o caballo.
has-promoted = El peón { MASCULINE($side) } llega a { $to } y se convierte en { $kind }.
can-take-en-passant = { CAPITAL(OWNED($pawn)) } puede capturar al paso { $victim }, y quedaría en { $to }.
en-passant-only-now = Solo se puede hacer ahora, justo después de que ese peón haya avanzado dos casillas.
takes-en-passant = Es una captura al paso: se captura { $victim } como si solo hubiera avanzado una casilla.
can-claim-fifty-moves =
    { CAPITAL($side) } pueden reclamar tablas: cada bando ha hecho 50 jugadas sin capturar nada ni mover un peón.
can-announce-fifty-moves =
    { CAPITAL($side) } pueden reclamar tablas con una jugada que complete 50 de cada bando sin capturar nada ni mover un
    peón.
can-claim-repetition = { CAPITAL($side) } pueden reclamar tablas: la misma posición ha aparecido tres veces.
can-announce-repetition =
    { CAPITAL($side) } pueden reclamar tablas con una jugada que haga aparecer la misma posición por tercera vez.

## Teaching: lesson boards

neither-side-can-move = Ningún bando puede mover, así que la partida ha terminado.
no-pieces-left = { CAPITAL($side) } no tienen piezas en el tablero.
turn-kept = { CAPITAL($opponent) } no pueden mover, así que vuelven a jugar { $side }.

## Teaching: the opening

holds-centre = En el centro, { $side } tienen { AND($pieces) }.
holds-and-attacks-centre = En el centro, { $side } tienen { AND($pieces) }, y atacan { AND($squares) }.
attacks-centre = { CAPITAL($side) } no tienen nada en el centro, pero atacan { AND($squares) }.
nothing-in-centre = { CAPITAL($side) } no tienen nada en el centro, ni atacan ninguna de sus cuatro casillas.
takes-centre = { CAPITAL(OWNED($pawn)) } está ahora en el centro.
develops-piece = { CAPITAL(OWNED($piece)) } ha salido a jugar.
undeveloped = { CAPITAL($side) } todavía tienen que sacar { AND($pieces) }.
developed = Ya han salido todos los caballos y alfiles de { $side }.
queen-out-early = { CAPITAL(OWNED($queen)) } ha salido pronto, cuando aún { $at-home ->
    [1] queda en casa un caballo o un alfil
   *[other] quedan en casa { $at-home } piezas, entre caballos y alfiles
}.
king-not-castled-yet = { CAPITAL(OWNED($king)) } sigue en el medio: todavía no ha enrocado.
king-stuck-in-middle = { CAPITAL(OWNED($king)) } está en el medio, y ya no puede enrocar.
king-in-the-open = { CAPITAL(OWNED($king)) } ha salido a campo abierto.
king-without-shelter = { CAPITAL(OWNED($king)) } no tiene cerca ningún peón que lo proteja.
king-with-one-pawn = { CAPITAL(OWNED($king)) } solo tiene cerca { $pawn } para protegerse.
king-sheltered = { CAPITAL(OWNED($king)) } está protegido por { $pawns ->
    [1] el peón
   *[other] los peones
} de { AND($pawns) }.

## Teaching: one square

square-not-attacked = Ninguna pieza { FEMININE($side) } ataca la casilla { $square }.
square-attacked = { CAPITAL($side) } atacan la casilla { $square } con { AND($attackers) }.
piece-not-attacked = Ninguna pieza { FEMININE($side) } ataca { TO($piece) }.
piece-attacked = { CAPITAL($side) } atacan { TO($piece) } con { AND($attackers) }.
piece-not-defended = Ninguna pieza { FEMININE($side) } defiende { TO($piece) }.
piece-defended = { CAPITAL($side) } defienden { TO($piece) } con { AND($defenders) }.
but-pinned = Pero { AND($pieces) } { $pieces ->
    [1] es una pieza clavada, y no puede
   *[other] son piezas clavadas, y no pueden
} ir ahí.
how-a-piece-moves = { $kind ->
    [pawn] El peón avanza una casilla, o dos en su primera jugada, y captura avanzando una casilla en diagonal.
    [knight] El caballo salta en forma de L, dos casillas en una dirección y luego una hacia un lado.
    [bishop] El alfil se mueve en diagonal, mientras tenga el camino libre.
    [rook] La torre se mueve hacia delante, hacia atrás o hacia los lados, mientras tenga el camino libre.
    [queen] La dama se mueve en línea recta o en diagonal, mientras tenga el camino libre.
   *[king] El rey se mueve una casilla en cualquier dirección, pero nunca adonde quede en jaque.
}
piece-is-worth = Vale { POINTS($points) }.
piece-has-no-move = { CAPITAL(OWNED($piece)) } no tiene ahora ninguna casilla adonde ir.
-on-its-turn = En el turno de { $side }, { -piece }
piece-can-go = { $now ->
    [yes] { CAPITAL(OWNED($piece)) }
   *[no] { ON_ITS_TURN($piece) }
} puede ir a { OR($squares) }.
piece-can-go-far = { $now ->
    [yes] { CAPITAL(OWNED($piece)) }
   *[no] { ON_ITS_TURN($piece) }
} puede ir a { $count } casillas vacías.
piece-can-take = { $now ->
    [yes] { CAPITAL(OWNED($piece)) }
   *[no] { ON_ITS_TURN($piece) }
} puede capturar { OR($victims) }.
piece-can-go-or-take = { $now ->
    [yes] { CAPITAL(OWNED($piece)) }
   *[no] { ON_ITS_TURN($piece) }
} puede ir a { OR($squares) }, o capturar { OR($victims) }.
piece-can-go-far-or-take = { $now ->
    [yes] { CAPITAL(OWNED($piece)) }
   *[no] { ON_ITS_TURN($piece) }
} puede ir a { $count } casillas vacías, o capturar { OR($victims) }.

## Teaching: a move for a screen reader. It has no symbol that a screen reader would spell out or skip.

-spoken = { $move ->
    [drop] { CAPITAL(THE($kind)) } { COLOUR($mover) } entra en el tablero por { $to }
    [capture] { CAPITAL(OWNED($mover)) } captura { $victim }
    [en-passant] { CAPITAL(OWNED($mover)) } captura al paso { $victim } y queda en { $to }
   *[move] { CAPITAL(THE($kind)) } { COLOUR($mover) } va de { SQUARE($mover) } a { $to }
}{ $promotion ->
    [none] { "" }
   *[other] { " " }y se convierte en { $promotion }
}
spoken-move = { SPOKEN($played) }{ $mate ->
    [yes] , jaque mate.
   *[no] { $check ->
        [yes] , jaque.
       *[no] { "." }
    }
}
spoken-castling = { CAPITAL($side) } hacen el { $wing }, el rey a { $king } y la torre a { $rook }{ $mate ->
    [yes] , jaque mate.
   *[no] { $check ->
        [yes] , jaque.
       *[no] { "." }
    }
}

## A real board that does not match the game

board-fits-no-move = A este tablero no se llega con ninguna jugada legal, ni con dos seguidas.
put-piece-back = Pon { A($piece) } { COLOUR($piece) } en { SQUARE($piece) }.
clear-square = Quita la pieza de { $square }.
replace-piece = Cambia la pieza de { SQUARE($piece) } por { A($piece) } { COLOUR($piece) }.

## A flag falls, under the rules of US Chess

timeout-against-minor-piece =
    Son tablas: { $player } se han quedado sin tiempo, pero { $opponent } solo tienen el rey y { A($kind) }, y no pueden
    forzar el jaque mate en { MOVES($moves) } o menos.
timeout-against-two-knights =
    Son tablas: { $player } se han quedado sin tiempo, pero no tienen peones, y { $opponent }, con solo el rey y dos
    caballos, no pueden forzar el jaque mate en { MOVES($moves) } o menos.
won-on-time-with-forced-mate =
    Ganan { $winner }: { $loser } se han quedado sin tiempo, y { $winner } pueden forzar el jaque mate en
    { MOVES($moves) }.
forced-mate-undecided = La búsqueda llegó a su límite sin averiguar si { $side } pueden forzar el jaque mate.
