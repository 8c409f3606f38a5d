### Every sentence that Arbiter says to a player, in Portuguese, for both Brazil and Portugal. It is model-written.
### en.ftl describes the format.

## Words that sentences share

-between-sentences = { " " }
-list-comma = { ", " }
-list-semicolon = { "; " }
-list-and = { " e " }
-list-or = { " ou " }
-side = { $side ->
    [white] as brancas
   *[black] as pretas
}
# A side without its article.
-name = { $side ->
    [white] brancas
   *[black] pretas
}
# A side's colour as an adjective. -colour agrees with a piece.
-masculine = { $side ->
    [white] branco
   *[black] preto
}
-feminine = { $side ->
    [white] branca
   *[black] preta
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
    [pawn] peão
    [knight] cavalo
    [bishop] bispo
    [rook] torre
    [queen] dama
   *[king] rei
}
-kinds = { $kind ->
    [pawn] peões
    [knight] cavalos
    [bishop] bispos
    [rook] torres
    [queen] damas
   *[king] reis
}
-a = { $kind ->
    [rook] uma
    [queen] uma
   *[other] um
} { $kind }
-no = { $kind ->
    [rook] nenhuma
    [queen] nenhuma
   *[other] nenhum
} { $kind }
-the = { $kind ->
    [pawn] o peão
    [knight] o cavalo
    [bishop] o bispo
    [rook] a torre
    [queen] a dama
   *[king] o rei
}
# A piece is written with its article, and the terms after this one join a preposition to it.
-piece = { THE($kind) } de { $square }
-of = { $kind ->
    [rook] da
    [queen] da
   *[other] do
} { $kind } de { $square }
-to = { $kind ->
    [rook] à
    [queen] à
   *[other] ao
} { $kind } de { $square }
-by = { $kind ->
    [rook] pela
    [queen] pela
   *[other] pelo
} { $kind } de { $square }
# A piece with its colour. -coloured has no article.
-owned = { THE($kind) } { -colour } de { $square }
-square = { $square }
-wing = { $wing ->
    [kingside] roque pequeno
   *[queenside] roque grande
}
# A move as the way in which something is done. -infinitive has it as the subject of a sentence.
-move = { $move ->
    [castling] fazendo o { $wing }
    [drop] colocando { A($kind) } em { $to }
    [capture] capturando { $victim } com { $mover }
    [en-passant] capturando en passant { $victim } com { $mover }
   *[move] movendo { $mover } para { $to }
}{ $promotion ->
    [none] { "" }
   *[other] { " " }e promovendo-o a { $promotion }
}
-infinitive = { $move ->
    [castling] fazer o { $wing }
    [drop] colocar { A($kind) } em { $to }
    [capture] capturar { $victim } com { $mover }
    [en-passant] capturar en passant { $victim } com { $mover }
   *[move] mover { $mover } para { $to }
}{ $promotion ->
    [none] { "" }
   *[other] { " " }e promovê-lo a { $promotion }
}

## How a game stands

to-move = Jogam { $side }.
in-check = { CAPITAL($side) } estão em xeque e têm de sair dele.
-duty = { $check ->
    [yes] { CAPITAL($side) } estão em xeque e têm de sair dele
   *[no] Jogam { $side }
}
may-claim-fifty-moves = { $in-check ->
    [yes] { DUTY($side, check: "yes") }
   *[no] { DUTY($side) }
}. Se preferirem, podem reclamar empate pela regra dos cinquenta lances.
may-announce-fifty-moves = { $in-check ->
    [yes] { DUTY($side, check: "yes") }
   *[no] { DUTY($side) }
}. Podem reclamar empate com um lance que complete os cinquenta lances.
may-claim-repetition = { $in-check ->
    [yes] { DUTY($side, check: "yes") }
   *[no] { DUTY($side) }
}. Se preferirem, podem reclamar empate por tripla repetição.
may-announce-repetition = { $in-check ->
    [yes] { DUTY($side, check: "yes") }
   *[no] { DUTY($side) }
}. Podem reclamar empate com um lance que faça uma posição aparecer pela terceira vez.

## How a game ends

game-is-over = A partida terminou.
won-by-checkmate = { CAPITAL($winner) } ganham por xeque-mate.
drawn-by-stalemate = É empate por rei afogado: quem tem a vez não está em xeque, mas não tem nenhum lance permitido.
drawn-by-material = É empate: nenhum dos lados tem peças suficientes para dar xeque-mate.
drawn-by-dead-position = É empate: sejam quais forem os lances, nenhum dos lados poderá dar xeque-mate.
drawn-by-threefold = É empate: a mesma posição apareceu três vezes.
drawn-by-fivefold = É empate: a mesma posição apareceu cinco vezes.
drawn-by-fifty-moves = É empate: cada lado fez 50 lances sem capturar nada e sem mover nenhum peão.
drawn-by-seventy-five-moves = É empate: cada lado fez 75 lances sem capturar nada e sem mover nenhum peão.

## Rulings. $on-time tells a flag fall from a resignation.

won-by-forfeit = { CAPITAL($winner) } ganham: { $loser } { $on-time ->
    [yes] ficaram sem tempo
   *[no] desistiram
}.
forfeit-without-material = É empate: { $player } { $on-time ->
    [yes] ficaram sem tempo
   *[no] desistiram
}, mas { $opponent } não têm as peças necessárias para dar xeque-mate.
forfeit-without-mate = É empate: { $player } { $on-time ->
    [yes] ficaram sem tempo
   *[no] desistiram
}, mas { $opponent } nunca poderiam dar xeque-mate, fossem quais fossem os lances.
drawn-by-agreement = É empate: os dois jogadores concordaram em empatar.
agreement-too-early = A partida continua: os jogadores só podem combinar o empate depois de cada um ter feito um lance.
claim-turned-down = A partida continua: esta posição só apareceu { $times ->
    [1] uma vez
   *[other] duas vezes
}, e não três, e dos 50 lances de cada lado sem capturar nem mover peões { $moves ->
    [0] ainda não passou nenhum
    [1] só passou um
   *[other] só passaram { $moves }
}.
claim-needs-announcing = A reclamação seria válida se fosse anunciado o lance { $san }.
claim-out-of-turn =
    A partida continua: é a vez das { NAME($side) }, por isso só elas podem reclamar empate por repetição ou pelos
    cinquenta lances.
claim-needs-history =
    A reclamação depende de lances anteriores a este FEN. Envie a posição depois da última captura ou do último lance
    de peão, com os seus contadores, e todos os lances seguintes.
mate-undecided =
    A busca chegou ao limite sem descobrir se { $side } ainda podem dar xeque-mate. MATE_TEST_MATERIAL julga pelas peças
    que estão no tabuleiro, e decide sempre.

## Why a move is illegal

no-piece-on-square = Em { $square } não há nenhuma peça para mover.
no-such-piece-on-square = Em { $square } não há { NO($kind) } para mover.
other-piece-on-square = A peça de { SQUARE($there) } é { A($there) } { COLOUR($there) }, e não { A($named) }.
no-such-piece = { CAPITAL($side) } não têm { NO($kind) } no tabuleiro.
no-such-piece-on-file = { CAPITAL($side) } não têm { NO($kind) } na coluna { $file }.
no-such-piece-on-rank = { CAPITAL($side) } não têm { NO($kind) } na linha { $rank }.
opponents-piece = É a vez das { NAME($side) }, e { $piece } é das { NAME($piece) }.
must-wait = É a vez das { NAME($side) }, por isso { $waiting } têm de esperar.
whose-turn = É a vez das { NAME($side) }.
move-of-another-position = { $uci } não é um dos lances desta posição.
already-there = { CAPITAL($mover) } já está nessa casa. Para se mover, tem de ir para outra.
own-piece-on-target =
    { CAPITAL($mover) } não pode ir para { SQUARE($there) }: nessa casa já está { A($there) } da mesma cor.
path-blocked = { CAPITAL($mover) } não pode saltar por cima { OF($blocker) }.
pawn-sideways = { CAPITAL($mover) } não pode ir para { $to }: o peão nunca anda para o lado.
pawn-too-far = { CAPITAL($mover) } não pode ir para { $to }: o peão avança uma casa, ou duas no seu primeiro lance.
bishop-changes-colour =
    { CAPITAL($mover) } não pode ir para { $to }: o bispo anda na diagonal, por isso fica sempre em casas da mesma cor.
not-how-it-moves = { CAPITAL($mover) } não pode ir para { $to }: { $mover ->
    [pawn] o peão anda em frente, e só captura avançando uma casa na diagonal
    [knight] o cavalo anda em L, duas casas numa direção e depois uma para o lado
    [bishop] o bispo anda por uma só diagonal, sem virar
    [rook] a torre anda em linha reta para a frente, para trás ou para os lados
    [queen] a dama anda por uma só linha, coluna ou diagonal, sem virar
   *[king] o rei só anda uma casa de cada vez
}.
pawn-backwards = { CAPITAL($mover) } não pode recuar para { $to }: os peões só andam para a frente.
pawn-already-moved = { CAPITAL($mover) } não pode avançar duas casas: o peão só pode fazer isso no seu primeiro lance.
pawn-blocked = { CAPITAL($mover) } está bloqueado { BY($blocker) }: os peões capturam na diagonal, nunca em frente.
pawn-nothing-to-capture =
    { CAPITAL($mover) } não pode ir para { $to }: o peão só anda na diagonal para capturar, e a casa { $to } está vazia.
en-passant-too-late =
    { CAPITAL($mover) } não pode capturar en passant { $victim }: isso só é permitido logo depois de esse peão avançar
    duas casas.
only-pawns-promote = { CAPITAL($mover) } não pode { $stays ->
    [yes] ser promovid{ ENDING($mover) }
   *[no] transformar-se em { $wanted }
}: só o peão pode transformar-se em outra peça.
promotion-too-early = { CAPITAL($mover) } não pode { $wanted ->
    [pawn] ser promovido
   *[other] transformar-se em { $wanted }
}: primeiro tem de chegar ao outro lado do tabuleiro.
promotion-not-offered = { CAPITAL($mover) } não pode { $wanted ->
    [pawn] continuar a ser peão
   *[other] transformar-se em { $wanted }
}: tem de se transformar em dama, torre, { $or-king ->
    [yes] bispo, cavalo ou rei
   *[no] bispo ou cavalo
}.
choose-promotion = { CAPITAL($mover) } chega ao outro lado do tabuleiro em { $to }. Escolha dama, torre, { $or-king ->
    [yes] bispo, cavalo ou rei
   *[no] bispo ou cavalo
}.
king-takes-protected =
    { CAPITAL($king) } não pode capturar { $victim }, que está defendid{ ENDING($victim) } { AND(BY($guards)) }.
kings-side-by-side = { CAPITAL($king) } não pode ir para { $to }: os dois reis nunca podem ficar um ao lado do outro.
king-into-check = { CAPITAL($king) } não pode ir para { $to }: ali seria atacado { AND(BY($attackers)) }.
still-in-check = { CAPITAL($king) } continuaria em xeque, atacado { AND(BY($checkers)) }.
must-answer-check = O lance tem de tirar o rei do xeque.
must-answer-double-check = Só é possível sair de um xeque duplo movendo o rei.
pinned = { CAPITAL($mover) } não pode sair do lugar: { $king } seria atacado { AND(BY($attackers)) }.
pinned-to-line = { CAPITAL($mover) } não pode ir para { $to }: { $king } seria atacado { AND(BY($attackers)) }.
pinned-en-passant = { CAPITAL($mover) } não pode capturar en passant: { $king } seria atacado { AND(BY($attackers)) }.
no-king-to-castle = { CAPITAL($side) } não têm rei para fazer o roque.
castling-king-away = { CAPITAL($side) } não podem fazer o { $wing }: o rei não está na sua casa inicial.
castling-king-moved = { CAPITAL($side) } não podem fazer o { $wing }: o rei já se moveu.
castling-rook-gone = { CAPITAL($side) } não podem fazer o { $wing }: a torre que começou em { $corner } já não está lá.
castling-rook-moved = { CAPITAL($side) } não podem fazer o { $wing }: a torre de { $corner } já se moveu.
castling-either-moved = { CAPITAL($side) } não podem fazer o { $wing }: o rei ou a torre de { $corner } já se moveu.
castling-shuffled-rook-moved =
    { CAPITAL($side) } não podem fazer o { $wing }: a torre desse lado já se moveu ou foi capturada.
castling-shuffled-either-moved =
    { CAPITAL($side) } não podem fazer o { $wing }: o rei já se moveu, ou a torre desse lado já se moveu ou foi
    capturada.
castling-blocked = { CAPITAL($side) } não podem fazer o { $wing }: { AND($blockers) } { $blockers ->
    [1] está
   *[other] estão
} no caminho.
castling-out-of-check =
    { CAPITAL($side) } não podem fazer o { $wing }: o rei está em xeque, atacado { AND(BY($checkers)) }.
castling-through-check =
    { CAPITAL($side) } não podem fazer o { $wing }: o rei passaria por { $square }, uma casa atacada
    { AND(BY($attackers)) }.
castling-into-check =
    { CAPITAL($side) } não podem fazer o { $wing }: o rei ficaria em xeque em { $square }, atacado
    { AND(BY($attackers)) }.
how-to-castle = Para fazer o roque, jogue { $san } ({ $uci }).

## Why text is not a move. $text is what was typed, in quotation marks.

not-a-move = { $text } não é um lance. Escreva um só lance, como e4, { $knight }f3, O-O ou e2e4.
null-move = { $text } significa passar a vez, mas no xadrez é obrigatório jogar.
foreign-piece-letter =
    { $text } tem uma letra de peça de outro idioma. O idioma da notação é "{ $language }", que usa { $king } para o rei,
    { $queen } para a dama, { $rook } para a torre, { $bishop } para o bispo e { $knight } para o cavalo. Mude para o
    idioma em que o lance está escrito.
several-moves-fit = { $text } pode ser um lance { OR(OF($movers)) }. Diga qual é a peça que se move.
did-you-mean = Queria dizer { $san }?

## Why text is not a FEN

empty-fen = Não foi indicada nenhuma posição. Envie um FEN, ou "startpos".
no-ranks = Um FEN começa com 8 linhas separadas por barras, mas este texto começa com { $text }.
wrong-rank-count = Um tabuleiro tem 8 linhas, mas este FEN tem { $count }.
wrong-rank-length = Uma linha tem 8 casas, mas a linha { $rank }, { $text }, tem { $count }.
unknown-piece =
    Na linha { $rank } aparece { $character }, que não é uma peça (KQRBNP para as brancas, kqrbnp para as pretas) nem um
    número de casas vazias (de 1 a 8).
missing-turn = O FEN não diz de quem é a vez. Acrescente w ou b depois das peças.
invalid-turn = A vez de jogar é indicada com w ou b, e não com { $text }.
missing-castling =
    O FEN não diz se ainda é possível fazer o roque com a torre de { OR($rooks) }. Acrescente os direitos de roque, como
    em KQkq, ou - se não houver nenhum.
invalid-castling =
    Os direitos de roque são escritos com letras, como em KQkq, ou com - se não houver nenhum, e não com { $text }.
two-castling-rooks = Estão indicadas duas torres para o { $wing } das { NAME($side) }.
castling-fits-only-chess960 =
    O direito das { NAME($side) } de fazer o roque com a torre de { OR($rooks) } só é possível no Xadrez 960. Escolha a
    variante chess960, ou tire esse direito do FEN.
no-rook-to-castle = Em { OR($squares) } não há nenhuma torre que possa ter direito ao roque.
invalid-en-passant = O campo da captura en passant é uma casa, como e3, ou - se não houver nenhuma, e não { $text }.
no-double-step =
    A casa de en passant é a que um peão acabou de saltar, mas nenhum peão { MASCULINE($side) } pode ter acabado de
    saltar { $square }.
invalid-halfmove-clock = O contador de meios-lances é um número inteiro de 0 a { $most }, e não { $text }.
invalid-move-number = O número do lance é um número inteiro de 0 a { $most }, e não { $text }.
text-after-fen = Um FEN termina com o número do lance, mas depois dele aparece { $text }.

## Why a position cannot be played

missing-king = { CAPITAL($side) } não têm rei. Para um tabuleiro de exercícios sem rei, escolha a variante practice.
extra-king = { CAPITAL($side) } têm reis em { AND($kings) }, mas cada lado só tem um.
pawn-on-back-rank = Um peão nunca pode estar na primeira linha nem na última: veja { AND($pawns) }.
waiting-side-in-check =
    É a vez das { NAME($side) }, mas { $king } já está em xeque, atacado { AND(BY($checkers)) }. Nenhum lance pode
    deixar o próprio rei em xeque.

## Other input that is refused

unknown-square = { $text } não é uma casa. As casas vão de a1 a h8.
unknown-notation-language = Não são conhecidas as letras das peças para { $text }. Use { OR($known) }.
unknown-start-position = As posições do Xadrez 960 são numeradas de 0 a 959, por isso não existe a posição
    { $number }.
unknown-ink = { $text } não é uma cor com que se possa desenhar. Use { OR($known) }.
not-two-squares = { $text } não indica duas casas diferentes, como em g1f3.
fen-too-long = Um FEN pode ter no máximo { $most } bytes, e este tem { $size }.
move-too-long = Um lance pode ter no máximo { $most } bytes, e este tem { $size }.
too-many-plies = Uma partida pode ter no máximo { $most } meios-lances, e esta tem { $size }.

## Repairs. $fault is one of the clauses below, which have no full stop.

repaired = { $fault }. O texto foi lido como { $read-as }.
not-repaired = { $fault }, e a leitura rigorosa não corrige nada.
write-this-fen = Escreva { $fen }.
fault-white-space = Há espaços a mais, ou outra coisa no lugar de um espaço
fault-typographic-character = Um símbolo parece o habitual, mas é outro
fault-letter-case = Há uma maiúscula no lugar de uma minúscula, ou o contrário
fault-start-alias = A posição inicial não está escrita como "startpos"
fault-fen-label = O FEN tem um rótulo ou está entre aspas
fault-placement-spelling = Na disposição das peças há uma barra a mais, ou algarismos seguidos
fault-turn-spelling = A vez de jogar não está escrita como w ou b
fault-missing-fields = Falta o campo do roque ou o da captura en passant
fault-missing-counters = Falta um contador de lances
fault-move-number-zero = O número do lance é 0, mas os lances são contados a partir de 1
fault-epd-tail = Depois da posição há operações EPD
fault-castling-letters = Os direitos de roque não estão escritos como em KQkq
fault-stale-castling-rights = Há um direito de roque para um rei ou uma torre que saiu da sua casa
fault-turn-passed = O lado que tem a vez não tem rei nem lances, por isso a vez passa para o outro
fault-castling-not-played = Estão indicados direitos de roque, mas neste jogo não há roque
fault-missing-pockets = O FEN não diz o que há nas reservas
fault-missing-checks = O FEN não diz quantos xeques foram dados
fault-move-number = O lance vem precedido de um número de lance
fault-figurine = Há um desenho no lugar da letra da peça
fault-castling-spelling = O roque não está escrito como O-O nem como O-O-O
fault-long-algebraic = O lance está em notação algébrica longa
fault-pawn-letter = Um lance de peão tem letra de peça
fault-needless-disambiguation = O lance diz mais sobre a casa de partida do que a notação SAN pede
fault-capture-mark = O x de captura está ausente, errado ou escrito de outra forma
fault-promotion-spelling = A promoção não está escrita como em e8=Q ou e7e8q
fault-needless-promotion = Está indicada uma peça de promoção num lance sem promoção
fault-en-passant-mark = O lance tem a marca e.p. de captura en passant
fault-check-mark = O + de xeque ou o # de xeque-mate está ausente, errado ou escrito de outra forma
fault-annotation = O lance vem seguido de um sinal de comentário, como ! ou ?, ou de pontuação

## Mistakes in setting up the board

queens-suggest-turned-board =
    As duas damas estão do lado errado dos seus reis, por isso o tabuleiro pode estar na posição errada.
board-sideways = O tabuleiro está virado de lado.
light-corner-on-the-right = Cada jogador deve ter uma casa clara no canto à sua direita.
sides-swapped = As brancas e as pretas estão em lados trocados.
where-the-sides-start = As brancas começam nas linhas 1 e 2, e as pretas nas linhas 7 e 8.
pawns-behind-pieces = Os peões das { NAME($side) } estão atrás das outras peças. Os peões ficam na linha da frente.
-the-kinds = { $kind ->
    [rook] as
    [queen] as
   *[other] os
} { KINDS($kind) }
pieces-swapped = { CAPITAL($side) } têm { $ones ->
    [1] { THE($one) } de { AND($ones) } e { THE($other) } de { AND($others) }
   *[other] { THE_KINDS($one) } de { AND($ones) } e { THE_KINDS($other) } de { AND($others) }
} em lugares trocados.
where-the-queen-starts = A dama começa na sua cor, na casa { $square ->
    [light] clara
   *[dark] escura
} { $square }.
where-knights-and-bishops-start = Os cavalos começam ao lado das torres, e os bispos ao lado do rei e da dama.
where-rooks-and-knights-start = As torres começam nos cantos, com os cavalos ao lado.
where-rooks-and-bishops-start = As torres começam nos cantos, e os bispos ao lado do rei e da dama.
piece-misplaced = { CAPITAL($piece) } está no lugar errado: nessa casa começa { A($rightful) } { COLOUR($rightful) }.

## Positions that no game can reach

too-many-pawns = { CAPITAL($side) } têm { $pawns } peões, mas cada lado começa só com 8.
too-many-pieces = { CAPITAL($side) } têm peças a mais: { $promoted } { $promoted ->
    [1] teria de ser um peão promovido
   *[other] teriam de ser peões promovidos
}, mas { $pawns ->
    [1] resta
   *[other] restam
} { $pawns } dos 8 peões.
impossible-pawns =
    Os peões das { NAME($side) } não podem ter chegado a estas casas: o peão só muda de coluna quando captura.
impossible-bishop = { CAPITAL($bishop) } não pode ter chegado lá: os peões que lhe fecham o caminho nunca se moveram.
impossible-check = Nenhum lance pode ter criado este xeque { AND(OF($checkers)) } { TO($king) }.
clock-after-double-step =
    A casa de en passant mostra que um peão acabou de se mover, por isso o contador de meios-lances seria 0, e não
    { $clock }.
clock-past-move-number = O contador de meios-lances marca { $clock }, mas até o lance { $number } { $plies ->
    [0] ainda não foi jogado nenhum meio-lance
    [1] só foi jogado um meio-lance
   *[other] só foram jogados { $plies } meios-lances
}.

## A diagram, for those who cannot see it

diagram-title = Diagrama de xadrez
board-is-empty = O tabuleiro está vazio.
army-is-empty = { CAPITAL(NAME($side)) }: nenhuma peça.
army = { CAPITAL(NAME($side)) }: { EACH($groups) }.
pieces-of-a-kind = { $squares ->
    [1] { $kind }
   *[other] { KINDS($kind) }
} em { AND($squares) }
black-at-the-bottom = As pretas estão na parte de baixo.
last-move-was = O último lance foi de { $from } para { $to }.
king-is-lit = { CAPITAL($king) } está em xeque.
reach-of-empty-square = Em { $square } não há nenhuma peça.
reach = { CAPITAL($piece) } { $quiet ->
    [0] { $captures ->
        [0] não pode sair do lugar agora
       *[other] pode capturar em { OR($captures) }
    }
   *[other] { $captures ->
        [0] pode ir para { OR($quiet) }
       *[other] pode ir para { OR($quiet) }, ou capturar em { OR($captures) }
    }
}.
ring = Um círculo { $pen } marca a casa { $square }.
arrow = Uma seta { FORM($pen, gender: "feminine") } vai de { $from } para { $to }.
pen-green = verde
pen-red = { $gender ->
    [feminine] vermelha
   *[masculine] vermelho
}
pen-blue = azul
pen-yellow = { $gender ->
    [feminine] amarela
   *[masculine] amarelo
}
pen-black = { $gender ->
    [feminine] preta
   *[masculine] preto
}
pen-grey = { $gender ->
    [feminine] cinzenta
   *[masculine] cinzento
}
pen-dashed = { $gender ->
    [feminine] tracejada
   *[masculine] tracejado
}
pen-dotted = { $gender ->
    [feminine] pontilhada
   *[masculine] pontilhado
}

## The other games: how they end

drawn-with-no-win-possible = É empate: com as peças que restam, nenhum dos lados pode ganhar.
won-by-explosion = { CAPITAL($winner) } ganham: o outro rei explodiu.
won-by-losing-all = { CAPITAL($winner) } ganham porque entregaram todas as suas peças.
won-with-no-move = { CAPITAL($winner) } ganham porque ficaram sem nenhum lance.
won-against-the-horde = As pretas ganham porque capturaram a horda inteira.
won-on-the-hill = { CAPITAL($winner) } ganham: o seu rei chegou ao centro do tabuleiro.
won-by-three-checks = { CAPITAL($winner) } ganham porque deram três xeques.
won-the-race = { CAPITAL($winner) } ganham a corrida: o seu rei chegou à última linha.
drawn-race = É empate: os dois reis chegaram à última linha.
timeout-without-win =
    É empate: { $player } ficaram sem tempo, mas { $opponent } não podem ganhar com as peças que restam.
repetition-claim-turned-down = A partida continua: esta posição só apareceu { $times ->
    [1] uma vez
   *[other] duas vezes
}, e não três.
repetition-claim-out-of-turn =
    A partida continua: é a vez das { NAME($side) }, por isso só elas podem reclamar empate por repetição.
claim-needs-whole-game =
    A reclamação depende de lances anteriores a este FEN. Envie a primeira posição e todos os lances seguintes.

## The other games: why a move is illegal

capture-required =
    No antixadrez é obrigatório capturar sempre que possível, e é possível capturar com { OR($capturers) }.
king-cannot-capture = { CAPITAL($king) } não pode capturar: no xadrez atômico, ele também explodiria.
explodes-own-king =
    { CAPITAL($mover) } não pode capturar em { $to }: a explosão atingiria o seu próprio rei, em { SQUARE($king) }.
check-forbidden =
    { CAPITAL($mover) } não pode ir para { $to }: { $king } ficaria em xeque, e numa corrida não se pode dar xeque.
orthodox-only = Isto só funciona com o xadrez normal, o Xadrez 960 e os tabuleiros de exercícios, e não com este jogo.
no-castling = Neste jogo não há roque.
pawn-too-far-on =
    { CAPITAL($mover) } não pode avançar duas casas: o peão só pode fazer isso a partir das duas primeiras linhas do seu
    lado.
not-in-pocket = { CAPITAL($side) } não têm na reserva { NO($kind) } para colocar.
drop-on-occupied-square = Só se pode colocar uma peça numa casa vazia, e lá está { $there }.
pawn-drop-on-back-rank = Não se pode colocar um peão em { $to }: ele nunca pode estar na primeira linha nem na última.
no-drops = { $text } coloca uma peça nova no tabuleiro, e isso só é permitido na variante crazyhouse.

## The other games: positions

invalid-pockets = As reservas têm as letras QRBNP para as brancas e qrbnp para as pretas, e não { $text }.
pockets-too-full = O tabuleiro e as reservas, juntos, podem ter no máximo { $most } peças.
misplaced-tilde =
    O sinal ~ marca uma peça que já foi peão, por isso só pode vir depois de uma dama, uma torre, um bispo ou um cavalo.
invalid-checks =
    Os xeques são escritos como 3+3 (os que faltam) ou +0+0 (os já dados), e só um lado pode ter dado os três. Este FEN
    tem { $text }.
both-kings-missing = Nenhum dos lados tem rei.
horde-has-king = No jogo da horda, as brancas não têm rei.
horde-pawn-on-back-rank =
    No jogo da horda, só os peões brancos podem estar na primeira linha, e nenhum na última: veja { AND($pawns) }.
race-has-pawns = Na corrida de reis não há peões.
race-has-check = Um rei está em xeque, mas numa corrida não se pode dar xeque.

## The other games: diagrams

last-move-was-drop = No último lance foi colocada uma peça da reserva em { $to }.
pocket-is-empty = A reserva das { NAME($side) } está vazia.
pocket = Reserva das { NAME($side) }: { AND($groups) }.
so-many-pieces = { $count ->
    [1] { A($kind) }
   *[other] { $count } { KINDS($kind) }
}
checks-left = { $count ->
    [0] { CAPITAL($side) } já deram os três xeques.
    [1] { CAPITAL($side) } precisam de mais um xeque para ganhar.
   *[other] { CAPITAL($side) } precisam de mais { $count } xeques para ganhar.
}

## PGN: why a game cannot be read

pgn-not-a-game = { $text } não é uma partida: não tem etiquetas nem lances.
pgn-broken-tag = { $text } não é uma etiqueta completa. Escreva a etiqueta numa só linha, como [White "Ana"].
pgn-tags-differ = A partida tem duas etiquetas { $name } diferentes.
pgn-unsupported-variant = Esta é uma partida de { $name }, um jogo que não se joga aqui.
pgn-not-antichess = Esta é uma partida de { $name }, que não tem exatamente as regras do antixadrez e não se joga aqui.
pgn-atomic-without-check =
    Esta é uma partida de xadrez atômico de { $site }, onde se pode deixar o rei em xeque. Aqui só valem as regras do
    lichess.
pgn-other-rules-listed =
    Esta é uma partida de { $name } cujas etiquetas lhe dão um tabuleiro próprio ou regras próprias. Aqui só valem as
    regras do lichess.
pgn-unclosed-comment = Um comentário abre com { "{" } e nunca é fechado com { "}" }.
pgn-unclosed-variation = Uma variante abre com ( e nunca é fechada com ).
pgn-variation-before-move = Uma variante tem de vir depois do lance que substitui.
pgn-null-move-in-check = { CAPITAL($side) } estão em xeque, por isso não podem passar a vez.
pgn-allow-null-moves = Para poder passar a vez na linha principal, como é preciso nas lições, ative allowNullMoves.
pgn-letter-or-mark =
    { $text } pode ser o lance { $piece-move }, ou o sinal de comentário { $letter } seguido de { $other-move }, e os
    lances seguintes não tiram a dúvida. Tire o espaço, ou escreva o sinal como ${ $nag }.
pgn-wild-castling =
    Numa partida de { $name } o rei pode fazer o roque a partir da coluna d, e esse roque não se joga aqui.
pgn-not-orthodox = Esta é uma partida de { $name }, e só foram pedidos o xadrez normal e o Xadrez 960.
pgn-too-many-plies = Uma partida pode ter no máximo { $most } meios-lances, contando com as variantes.
pgn-too-many-notes = Uma partida pode ter no máximo { $mebibytes } MiB de etiquetas, comentários e códigos NAG.
pgn-variations-too-deep = Pode haver no máximo { $most } níveis de variantes, umas dentro das outras.

## PGN: repairs. $fault is one of the clauses below, which have no full stop, and $remedy is one of the sentences.

pgn-repaired = { $fault }. { $remedy }
pgn-en-passant-repaired = O lance tem a marca e.p. de captura en passant. { $remedy }
pgn-on-line = Linha { $line }: { $notice }
pgn-stray-text = { $text } não faz parte de uma partida
pgn-tag-spelling = A etiqueta { $name } não está escrita como em [White "Ana"]
pgn-wrong-move-number = O lance { $right } tem o número { $written }
pgn-punctuation = Entre os lances aparece { $mark }
pgn-sign = O sinal { $sign } não existe em PGN
pgn-nag-before-move = { $nag } aparece antes de qualquer lance
pgn-result-in-variation = Uma variante termina com o resultado { $result }
pgn-clock-spelling = O tempo do relógio { $clock } não está escrito como em 0:05:00
pgn-result-spelling = O resultado está escrito como { $result }
pgn-missing-result = Não há resultado depois dos lances
pgn-result-joined = O resultado está colado ao último lance
pgn-irregular-result = O resultado { $result } não é nenhum dos quatro que existem em PGN
pgn-spare-bracket = Este sinal { $bracket } não fecha nada
pgn-variation-continues = Uma variante continua a partir do lance anterior, em vez de o substituir
pgn-repeated-tag = A etiqueta { $name } aparece mais de uma vez
pgn-missing-variant = Não há etiqueta Variant, embora o FEN só seja possível no Xadrez 960
pgn-date-spelling = A data { $date } não está escrita como em 2024.03.09
pgn-read-as = O texto foi lido como { $text }.
pgn-read-with-previous-move = Isso foi lido como parte do lance anterior.
pgn-passed-over = Isso foi ignorado.
pgn-number-passed-over = O número foi ignorado.
pgn-goes-with-next-move = Fica com o lance seguinte, se houver.
pgn-game-ends-here = A partida foi dada como terminada aqui.
pgn-variation-ends-here = A variante termina antes disto.
pgn-kept-as-continuation = Foi mantida como outra forma de continuar a partida.
pgn-kept-as-result = Foi mantido como resultado da partida.
pgn-first-tag-counts = Vale a primeira.
pgn-read-as-chess960 = A partida foi lida como Xadrez 960.
pgn-written-as = Ficou escrito assim: { $text }.
pgn-only-first-written = Só foi escrita a primeira, e a que diz { $value } ficou de fora.

## PGN: remarks

pgn-played-past-draw = A partida terminou depois do meio-lance { $ply }, mas os jogadores continuaram.
pgn-result-contradicts-tag = A etiqueta Result diz { $tagged }, mas os lances terminam com { $marked }.
pgn-result-contradicts-board = O resultado indicado é { $result }, mas o tabuleiro mostra outra coisa.
pgn-unreadable-clock = O valor do relógio { $clock } não é um tempo como 0:05:00. Fica no seu comentário.

## PGN: why a game cannot be written

pgn-invalid-tag-name = { $name } não pode ser o nome de uma etiqueta. Use letras, algarismos e _.
pgn-tag-contradicts-start = A etiqueta { $name } diz { $value }, mas esta partida não começa assim. Retire a etiqueta.
pgn-board-denies-result = O tabuleiro contradiz este resultado. { $board } Não indique o resultado.
pgn-board-denies-ending = O tabuleiro contradiz esta forma de terminar. { $board } Não indique como a partida termina.
pgn-no-mate-or-stalemate = Os lances não terminam em xeque-mate nem em rei afogado. Falta o último?
pgn-other-ending = Os lances não terminam dessa forma.
pgn-material-suffices = Os lances não terminam em empate por material insuficiente: ainda há o bastante para ganhar.
pgn-position-not-dead = Os lances não terminam numa posição morta: { $side } ainda poderiam dar xeque-mate.
pgn-too-few-repetitions = A última posição só apareceu { $times ->
    [1] uma vez
    [2] duas vezes
   *[other] { $times } vezes
}, e este empate exige { $needed }.
pgn-too-few-quiet-moves =
    Este empate exige { $needed } lances de cada lado sem capturar nem mover peões, e a partida termina com a
    contagem em { $moves }.
pgn-winner-cannot-win =
    { CAPITAL($winner) } não têm as peças necessárias para ganhar, por isso a partida termina empatada.
pgn-ending-is-a-draw = Assim a partida termina empatada, mas o resultado diz outra coisa.
pgn-ending-needs-result =
    Quando o tempo acaba ou alguém desiste, é preciso indicar o resultado. Use o que Adjudicate deu.
pgn-termination-differs =
    Esta forma de terminar é escrita como { $value }, mas a etiqueta Termination diz outra coisa. Retire uma das duas.

## Teaching: check, and the ways out of it

king-in-check = { CAPITAL(OWNED($king)) } está em xeque, atacado { AND(BY($checkers)) }.
only-the-king-escapes = Só é possível sair de um xeque duplo movendo o rei.
king-can-step-away = O rei { MASCULINE($side) } pode fugir do xeque para { OR($squares) }.
king-cannot-step-away = O rei { MASCULINE($side) } não tem nenhuma casa segura para onde fugir.
can-block = { CAPITAL($side) } podem bloquear o xeque movendo { $ways }.
way-to-block = { $mover } para { OR($squares) }
more-ways-to-block = { $ways }, { $next }
last-way-to-block = { $ways }, ou então { $last }
cannot-block-two = Um só lance não pode bloquear dois xeques.
cannot-block-knight = O xeque de um cavalo não pode ser bloqueado, porque o cavalo salta.
no-room-to-block = Não há espaço para bloquear: { $checker } está encostad{ ENDING($checker) } ao rei.
nothing-to-block-with = { CAPITAL($side) } não têm nenhuma peça que possa bloquear o xeque em { OR($squares) }.
can-take-checker = { CAPITAL($side) } podem sair do xeque { $en-passant ->
    [yes] capturando en passant
   *[no] capturando
} { OR($checkers) } com { OR($takers) }.
cannot-take-both-checkers = { CAPITAL($side) } não têm nenhuma captura que acabe com os dois xeques.
cannot-take-checker = { CAPITAL($side) } não têm nenhuma peça que possa capturar { $checker }.
gives-check = Agora { OWNED($king) } está em xeque, atacado { AND(BY($checkers)) }.
check-is-not-mate = Não é xeque-mate: { $side } podem sair do xeque { $way }.
escapes-by-king-move = { CAPITAL($side) } saem do xeque movendo o rei.
escapes-by-block = { CAPITAL($side) } saem do xeque pondo uma peça no meio.
escapes-by-capture = { CAPITAL($side) } saem do xeque capturando a peça que atacava o rei.

## Teaching: mate and stalemate

is-checkmate = É xeque-mate: { OWNED($king) } está em xeque, atacado { AND(BY($checkers)) }, e não há saída.
gives-mate = Isto é xeque-mate: { OWNED($king) } não tem como escapar do xeque { AND(OF($checkers)) }.
side-wins = { CAPITAL($side) } ganham.
is-stalemate = É afogamento: { OWNED($king) } não está em xeque, mas { $side } não têm nenhum lance.
gives-stalemate = Este lance afoga o rei: { OWNED($king) } não está em xeque, mas { $side } não têm nenhum lance.
game-is-a-draw = A partida termina empatada.
stuck-by-pin = { CAPITAL(OWNED($piece)) } não pode sair do lugar: tem de continuar a proteger o seu rei.
stuck-pawn = { CAPITAL(OWNED($piece)) } não pode sair do lugar: tem o caminho bloqueado e não pode capturar nada.
stuck-behind-own-pieces = { CAPITAL(OWNED($piece)) } não pode sair do lugar: há peças da sua própria cor no caminho.
can-mate = { CAPITAL($side) } podem dar xeque-mate { $mate }.
could-have-mated = { CAPITAL($side) } podiam ter dado xeque-mate { $mate }.
can-now-mate = Agora { $side } podem dar xeque-mate { $mate }.
threatens-mate = { CAPITAL($side) } ameaçam dar xeque-mate { $mate }.
mate-was-unavoidable = Nenhum outro lance salvaria { $side }.
mate-threat-ignored = { CAPITAL($side) } já ameaçavam esse xeque-mate, e este lance não o impede.
would-stalemate = { CAPITAL(INFINITIVE($played)) } deixaria o rei afogado.
why-it-would-stalemate =
    { CAPITAL($side) } não estariam em xeque, mas não teriam nenhum lance, por isso a partida terminaria empatada.

## Teaching: material

-points = { $number } { $number ->
    [1] ponto
   *[other] pontos
}
no-points-on-board = Nenhum dos lados tem peças que valham pontos.
material-is-level = Os dois lados estão iguais: cada um tem { POINTS($points) } em peças.
material-of-lone-side = { CAPITAL($side) } têm { POINTS($points) } no tabuleiro.
material-lead = { CAPITAL($side) } têm { POINTS($lead) } de vantagem: { $more } contra { $fewer }.
-danger = { $move ->
    [capture] { OWNED($mover) } pode capturar { OWNED($victim) }
    [en-passant] { OWNED($mover) } pode capturar en passant { OWNED($victim) }
   *[move] { OWNED($mover) } pode chegar a { $to } e transformar-se em dama
}
can-win-piece = { CAPITAL($side) } podem ganhar { $victim }, capturando-{ ENDING($victim) } { $en-passant ->
    [yes] en passant com
   *[no] com
} { $taker }.
can-gain-points = { CAPITAL($side) } podem ganhar { POINTS($points) } { $capture }, mesmo que { $opponent } recapturem.
could-have-won-piece = { CAPITAL($side) } tiveram a oportunidade de ganhar { $victim }, capturando-{ ENDING($victim) }
    { $en-passant ->
    [yes] en passant com
   *[no] com
} { $taker }.
could-have-gained-points =
    { CAPITAL($side) } tiveram a oportunidade de ganhar { POINTS($points) } { $capture }, mesmo que { $opponent }
    recapturassem.
gains-only = Este lance só ganha { POINTS($points) }.
in-danger = { CAPITAL(DANGER($threat)) }.
still-in-danger = A ameaça continua: { DANGER($threat) }.
now-in-danger = Depois deste lance, { DANGER($threat) }.
takes-back-but-loses = { CAPITAL($side) } podem recapturar, mas mesmo assim perdem { POINTS($points) }.
losing-trade = Nesta troca { $side } ganham { POINTS($gained) }, mas entregam { $lost }.
even-trade =
    Capturar { OWNED($victim) } é uma troca igual: se { $opponent } recapturarem, cada lado ganha { POINTS($points) }.
capture-gains = Capturar { OWNED($victim) } { $promotes ->
    [yes] e promover o peão rende
   *[no] rende
} { POINTS($points) }.
trade-gains = Capturar { OWNED($victim) } { $promotes ->
    [yes] e promover o peão rende
   *[no] rende
} { POINTS($points) }, mesmo que { $opponent } recapturem.
is-pinned = { CAPITAL(OWNED($piece)) } está cravad{ ENDING($piece) }: tem de ficar entre o seu rei e { OWNED($pinner) }.
is-pinned-but-can-take =
    { CAPITAL(OWNED($piece)) } está cravad{ ENDING($piece) } entre o seu rei e { OWNED($pinner) }, mas pode capturar a
    peça que { ENDING($piece) } prende.
-taking-back = em { $to } com { $mover }{ $promotion ->
    [none] { "" }
   *[other] , que é promovido a { $promotion }
}
can-take-back = { CAPITAL($side) } podem recapturar { TAKING_BACK($capture) }.
could-have-taken-back = { CAPITAL($side) } podiam ter recapturado { TAKING_BACK($capture) }.
takes-back-evenly = { CAPITAL($side) } recapturam, e a troca fica igual: cada lado ganha { POINTS($points) }.
takes-back-with-gain =
    { CAPITAL($side) } recapturam e ganham com a troca: recebem { POINTS($gained) } e entregam { $lost }.
takes-back-with-loss =
    { CAPITAL($side) } recapturam, mas perdem com a troca: recebem { POINTS($gained) } e entregam { $lost }.
capture-gains-in-the-end = Capturar { OWNED($victim) } rende { POINTS($points) } no fim das contas.

## Teaching: threats

now-threatens-mate = Agora { $side } ameaçam dar xeque-mate { $mate }.
now-threatens-piece = Agora { OWNED($taker) } ameaça capturar { OWNED($victim) }.
stops-mate = Isto impede { $opponent } de dar xeque-mate { $mate }.
moves-out-of-danger = { CAPITAL(OWNED($attacker)) } ameaçava { OWNED($piece) }, que fugiu para um lugar seguro.
saves-piece = { CAPITAL(OWNED($attacker)) } ameaçava { OWNED($piece) }, que fica a salvo com este lance.
stops-promotion = { CAPITAL(OWNED($pawn)) } estava prestes a transformar-se em dama, e este lance resolve essa ameaça.

## Teaching: tactics. In each, $first is the first move of several.

-moves = { $number ->
    [1] um lance
   *[other] { $number } lances
}
can-force-mate =
    { CAPITAL($side) } podem forçar o xeque-mate em { MOVES($moves) }, começando por { INFINITIVE($first) }.
can-now-force-mate =
    Agora { $side } podem forçar o xeque-mate em { MOVES($moves) }, começando por { INFINITIVE($first) }.
could-have-forced-mate =
    { CAPITAL($side) } podiam ter forçado o xeque-mate em { MOVES($moves) }, começando por { INFINITIVE($first) }.
forces-mate = Façam { $opponent } o que fizerem, { $side } podem dar xeque-mate { $moves ->
    [1] no lance seguinte
   *[other] em { MOVES($moves) }, no máximo
}.
can-win-by-tactic = { CAPITAL($side) } podem ganhar { POINTS($points) }, começando por { INFINITIVE($first) }.
can-now-win-by-tactic = Agora { $side } podem ganhar { POINTS($points) }, começando por { INFINITIVE($first) }.
could-have-won-by-tactic =
    { CAPITAL($side) } tiveram a oportunidade de ganhar { POINTS($points) }, começando por { INFINITIVE($first) }.
idea-of-fork = O truque é um garfo: uma peça ataca duas ao mesmo tempo.
idea-of-skewer = O truque é um espeto: quando a peça da frente sai, a de trás pode ser capturada.
idea-of-discovered-attack = O truque é um ataque descoberto: uma peça sai da frente de outra.
idea-of-pin = O truque é uma cravada, ou pregagem: uma peça fica presa à frente de outra mais importante.
idea-of-trap = O truque é encurralar uma peça, para que não tenha nenhuma casa segura para onde ir.
idea-of-back-rank-mate = Termina com o mate do corredor, com o rei fechado atrás das suas próprias peças.
idea-of-smothered-mate = Termina com o mate sufocado, dado por um cavalo, com o rei cercado pelas suas próprias peças.
forks = Isto é um garfo: { OWNED($attacker) } ataca ao mesmo tempo { AND(OWNED($targets)) }.
skewers = Isto é um espeto: { OWNED($attacker) } ataca { OWNED($front) }, e atrás está { $behind }.
discovers-attack =
    Isto é um ataque descoberto: o lance abre caminho para { OWNED($attacker) } atacar { OWNED($target) }.
discovers-check = Isto é um xeque descoberto: o lance abre caminho para { OWNED($attacker) } atacar o rei.
pins =
    Isto é uma cravada, ou pregagem: { OWNED($front) } fica pres{ ENDING($front) } entre { OWNED($attacker) } e
    { OWNED($behind) }.
traps =
    { CAPITAL(OWNED($target)) } está encurralad{ ENDING($target) }: é atacad{ ENDING($target) }
    pel{ ENDING($attacker) } { KIND($attacker) } { COLOUR($attacker) } de { SQUARE($attacker) } e não tem nenhuma casa
    segura para onde ir.
is-back-rank-mate = É o mate do corredor: { OWNED($king) } está fechado atrás das suas próprias peças.
is-smothered-mate =
    É o mate sufocado: { OWNED($king) } está cercado pelas suas próprias peças, e um cavalo salta por cima delas.
sacrifices-for-mate = Isto é um sacrifício: { $side } oferecem { $piece } para dar xeque-mate.
sacrifices-for-material = Isto é um sacrifício: { $side } oferecem { $piece }, e ganham mais em troca.

## Teaching: mate problems

no-forced-mate = { CAPITAL($side) } não podem forçar o xeque-mate em { MOVES($moves) }.
try-mates = { $moves ->
    [1] Este lance é xeque-mate.
   *[other] Este lance funciona: força o xeque-mate em { MOVES($moves) }, contando com este.
}
quicker-mate-exists = Há uma forma mais rápida, em { MOVES($moves) }.
try-fails = { $moves ->
    [1] Este lance não é xeque-mate.
   *[other] Este lance não força o xeque-mate em { MOVES($moves) }.
}
try-is-refuted = { CAPITAL($side) } podem defender-se { $defence }.
problem-undecided = A busca não conseguiu descobrir se há mate em { MOVES($moves) }. Peça menos lances.
mate-too-long = É possível procurar um mate de 1 a { $most } lances, e não de { $moves }.

## Teaching: the review of a game

too-long-to-review = Para ser analisada, uma partida pode ter no máximo { $most } meios-lances, e esta tem { $size }.
better-move = Para { $side } teria sido melhor { INFINITIVE($better) }.
habit-not-shown = Estes lances não mostram o suficiente do jogo das { NAME($side) } para saber.
habit-took-centre = { CAPITAL($side) } puseram um peão no centro na abertura.
habit-left-centre = { CAPITAL($side) } não puseram nenhum peão no centro na abertura.
habit-developed = { CAPITAL($side) } puseram cavalos e bispos em jogo a tempo.
habit-queen-first = { CAPITAL($side) } saíram com a dama antes dos cavalos e dos bispos.
habit-left-at-home =
    Depois de { MOVES($moves) }, { $side } ainda tinham { $count } peças em casa, entre cavalos e bispos.
habit-castled = { CAPITAL($side) } fizeram o roque cedo, no lance { $number }.
habit-castled-late = { CAPITAL($side) } só fizeram o roque no lance { $number }.
habit-did-not-castle = { CAPITAL($side) } não fizeram o roque.
habit-saw-threats = { CAPITAL($side) } não deixaram de ver nenhuma ameaça simples.
-times = { $number ->
    [1] uma vez
    [2] duas vezes
   *[other] { $number } vezes
}
habit-overlooked-threats = { CAPITAL(TIMES($times)) }, { $side } não viram o que o adversário podia fazer.
habit-kept-pieces = { CAPITAL($side) } não entregaram nenhuma peça de graça.
habit-gave-pieces-away = { CAPITAL($side) } entregaram de graça uma peça ou um peão { TIMES($times) }.

## Teaching: castling, promotion, en passant and draws

can-castle-now = { CAPITAL($side) } podem fazer agora o { $wing }.
can-castle-next-turn = { CAPITAL($side) } poderão fazer o { $wing } no seu próximo lance, se nada mudar.
has-castled = { CAPITAL($side) } fizeram o roque: o rei está em { $king } e a torre ao lado, em { $rook }.
rook-gives-up-castling = Como esta torre se moveu, { $side } já não podem fazer o { $wing }.
king-gives-up-castling = Como o rei se moveu, { $side } já não podem fazer o roque.
can-promote = { CAPITAL(OWNED($pawn)) } pode chegar a { OR($squares) } e transformar-se em dama, torre, bispo ou cavalo.
has-promoted = O peão { MASCULINE($side) } chega a { $to } e é promovido a { $kind }.
can-take-en-passant = { CAPITAL(OWNED($pawn)) } pode capturar en passant { $victim }, indo para { $to }.
en-passant-only-now = Isso só é permitido agora, logo depois de esse peão ter avançado duas casas.
takes-en-passant = É uma captura en passant: { $victim } é capturado como se só tivesse avançado uma casa.
can-claim-fifty-moves =
    { CAPITAL($side) } podem reclamar empate: cada lado fez 50 lances sem capturar nada e sem mover nenhum peão.
can-announce-fifty-moves =
    { CAPITAL($side) } podem reclamar empate com um lance que complete 50 de cada lado sem capturar nada e sem mover
    nenhum peão.
can-claim-repetition = { CAPITAL($side) } podem reclamar empate: a mesma posição apareceu três vezes.
can-announce-repetition =
    { CAPITAL($side) } podem reclamar empate com um lance que faça a mesma posição aparecer pela terceira vez.

## Teaching: lesson boards

neither-side-can-move = Nenhum dos lados pode jogar, por isso a partida terminou.
no-pieces-left = { CAPITAL($side) } não têm peças no tabuleiro.
turn-kept = { CAPITAL($opponent) } não podem jogar, por isso { $side } jogam outra vez.

## Teaching: the opening

holds-centre = No centro, { $side } têm { AND($pieces) }.
holds-and-attacks-centre = No centro, { $side } têm { AND($pieces) }, e atacam { AND($squares) }.
attacks-centre = { CAPITAL($side) } não têm nada no centro, mas atacam { AND($squares) }.
nothing-in-centre = { CAPITAL($side) } não têm nada no centro, nem atacam nenhuma das quatro casas centrais.
takes-centre = { CAPITAL(OWNED($pawn)) } está agora no centro.
develops-piece = { CAPITAL(OWNED($piece)) } entrou em jogo.
undeveloped = { CAPITAL($side) } ainda têm de pôr em jogo { AND($pieces) }.
developed = Todos os cavalos e bispos das { NAME($side) } já entraram em jogo.
queen-out-early = { CAPITAL(OWNED($queen)) } saiu cedo, quando ainda há em casa { $at-home ->
    [1] um cavalo ou um bispo
   *[other] { $at-home } peças, entre cavalos e bispos
}.
king-not-castled-yet = { CAPITAL(OWNED($king)) } continua no meio: ainda não fez o roque.
king-stuck-in-middle = { CAPITAL(OWNED($king)) } está no meio, e já não pode fazer o roque.
king-in-the-open = { CAPITAL(OWNED($king)) } saiu para campo aberto.
king-without-shelter = { CAPITAL(OWNED($king)) } não tem por perto nenhum peão que o proteja.
king-with-one-pawn = { CAPITAL(OWNED($king)) } só tem por perto { $pawn } para se proteger.
king-sheltered = { CAPITAL(OWNED($king)) } está protegido { $pawns ->
    [1] pelo peão
   *[other] pelos peões
} de { AND($pawns) }.

## Teaching: one square

square-not-attacked = Nenhuma peça { FEMININE($side) } ataca a casa { $square }.
square-attacked = { CAPITAL($side) } atacam a casa { $square } com { AND($attackers) }.
piece-not-attacked = Nenhuma peça { FEMININE($side) } ataca { $piece }.
piece-attacked = { CAPITAL($side) } atacam { $piece } com { AND($attackers) }.
piece-not-defended = Nenhuma peça { FEMININE($side) } defende { $piece }.
piece-defended = { CAPITAL($side) } defendem { $piece } com { AND($defenders) }.
but-pinned = Mas { AND($pieces) } { $pieces ->
    [1] é uma peça cravada, e não pode
   *[other] são peças cravadas, e não podem
} ir para lá.
how-a-piece-moves = { $kind ->
    [pawn] O peão avança uma casa, ou duas no seu primeiro lance, e captura avançando uma casa na diagonal.
    [knight] O cavalo salta em L, duas casas numa direção e depois uma para o lado.
    [bishop] O bispo anda na diagonal, até onde o caminho estiver livre.
    [rook] A torre anda para a frente, para trás ou para os lados, até onde o caminho estiver livre.
    [queen] A dama anda em linha reta ou na diagonal, até onde o caminho estiver livre.
   *[king] O rei anda uma casa em qualquer direção, mas nunca para onde fique em xeque.
}
piece-is-worth = Vale { POINTS($points) }.
piece-has-no-move = { CAPITAL(OWNED($piece)) } não tem agora nenhuma casa para onde ir.
-on-its-turn = Na vez das { NAME($side) }, { -piece }
piece-can-go = { $now ->
    [yes] { CAPITAL(OWNED($piece)) }
   *[no] { ON_ITS_TURN($piece) }
} pode ir para { OR($squares) }.
piece-can-go-far = { $now ->
    [yes] { CAPITAL(OWNED($piece)) }
   *[no] { ON_ITS_TURN($piece) }
} pode ir para { $count } casas vazias.
piece-can-take = { $now ->
    [yes] { CAPITAL(OWNED($piece)) }
   *[no] { ON_ITS_TURN($piece) }
} pode capturar { OR($victims) }.
piece-can-go-or-take = { $now ->
    [yes] { CAPITAL(OWNED($piece)) }
   *[no] { ON_ITS_TURN($piece) }
} pode ir para { OR($squares) }, ou capturar { OR($victims) }.
piece-can-go-far-or-take = { $now ->
    [yes] { CAPITAL(OWNED($piece)) }
   *[no] { ON_ITS_TURN($piece) }
} pode ir para { $count } casas vazias, ou capturar { OR($victims) }.

## Teaching: a move for a screen reader. It has no symbol that a screen reader would spell out or skip.

-spoken = { $move ->
    [drop] { CAPITAL(THE($kind)) } { COLOUR($mover) } entra no tabuleiro em { $to }
    [capture] { CAPITAL(OWNED($mover)) } captura { $victim }
    [en-passant] { CAPITAL(OWNED($mover)) } captura en passant { $victim } e fica em { $to }
   *[move] { CAPITAL(THE($kind)) } { COLOUR($mover) } vai de { SQUARE($mover) } para { $to }
}{ $promotion ->
    [none] { "" }
   *[other] { " " }e é promovido a { $promotion }
}
spoken-move = { SPOKEN($played) }{ $mate ->
    [yes] , xeque-mate.
   *[no] { $check ->
        [yes] , xeque.
       *[no] { "." }
    }
}
spoken-castling = { CAPITAL($side) } fazem o { $wing }, o rei para { $king } e a torre para { $rook }{ $mate ->
    [yes] , xeque-mate.
   *[no] { $check ->
        [yes] , xeque.
       *[no] { "." }
    }
}

## A real board that does not match the game

board-fits-no-move = Nenhum lance permitido leva a este tabuleiro, nem dois lances seguidos.
put-piece-back = Coloque { A($piece) } { COLOUR($piece) } em { SQUARE($piece) }.
clear-square = Tire a peça de { $square }.
replace-piece = Troque a peça de { SQUARE($piece) } por { A($piece) } { COLOUR($piece) }.

## A flag falls, under the rules of US Chess

timeout-against-minor-piece =
    É empate: { $player } ficaram sem tempo, mas { $opponent } só têm o rei e { A($kind) }, e não podem forçar o
    xeque-mate em { MOVES($moves) } ou menos.
timeout-against-two-knights =
    É empate: { $player } ficaram sem tempo, mas não têm peões, e { $opponent }, só com o rei e dois cavalos, não podem
    forçar o xeque-mate em { MOVES($moves) } ou menos.
won-on-time-with-forced-mate =
    { CAPITAL($winner) } ganham: { $loser } ficaram sem tempo, e { $winner } podem forçar o xeque-mate em
    { MOVES($moves) }.
forced-mate-undecided = A busca chegou ao limite sem descobrir se { $side } podem forçar o xeque-mate.
