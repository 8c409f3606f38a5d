### Arbiter's sentences in Russian. They are model-written.
### The head of en.ftl describes the format.

## Words that sentences share

-between-sentences = { " " }
-list-comma = { ", " }
-list-semicolon = { "; " }
-list-and = { " и " }
-list-or = { " или " }

-side = { $side ->
    [white] белые
   *[black] чёрные
}
# The genitive, which is also the accusative.
-side-gen = { $side ->
    [white] белых
   *[black] чёрных
}
-side-dat = { $side ->
    [white] белым
   *[black] чёрным
}
# The stem of the adjective. A sentence adds the ending.
-colour = { $side ->
    [white] бел
   *[black] чёрн
}
# It stands before "рокировку".
-wing = { $wing ->
    [kingside] короткую
   *[queenside] длинную
}
-square = { $square }
# "в 1-й горизонтали", but "во 2-й горизонтали".
-in-rank = { $number ->
    [2] во
   *[other] в
} { $number }-й горизонтали

-kind = { $kind ->
    [pawn] пешка
    [knight] конь
    [bishop] слон
    [rook] ладья
    [queen] ферзь
   *[king] король
}
-kind-gen = { $kind ->
    [pawn] пешки
    [knight] коня
    [bishop] слона
    [rook] ладьи
    [queen] ферзя
   *[king] короля
}
-kind-dat = { $kind ->
    [pawn] пешке
    [knight] коню
    [bishop] слону
    [rook] ладье
    [queen] ферзю
   *[king] королю
}
-kind-acc = { $kind ->
    [pawn] пешку
    [knight] коня
    [bishop] слона
    [rook] ладью
    [queen] ферзя
   *[king] короля
}
-kind-ins = { $kind ->
    [pawn] пешкой
    [knight] конём
    [bishop] слоном
    [rook] ладьёй
    [queen] ферзём
   *[king] королём
}
-kinds = { $kind ->
    [pawn] пешки
    [knight] кони
    [bishop] слоны
    [rook] ладьи
    [queen] ферзи
   *[king] короли
}
-kinds-gen = { $kind ->
    [pawn] пешек
    [knight] коней
    [bishop] слонов
    [rook] ладей
    [queen] ферзей
   *[king] королей
}

# Words that agree with a piece.
-gender = { $kind ->
    [pawn] f
    [rook] f
   *[other] m
}
-he = { $kind ->
    [pawn] она
    [rook] она
   *[other] он
}
-him = { $kind ->
    [pawn] её
    [rook] её
   *[other] его
}
-must = { $kind ->
    [pawn] должна
    [rook] должна
   *[other] должен
}
# The ending of a past tense or a short participle: "попал", "попала".
-a = { $kind ->
    [pawn] а
    [rook] а
   *[other] { "" }
}

# "ладья на a1" in the nominative, genitive, dative and accusative.
-piece = { $kind } на { $square }
-gen = { KIND_GEN($kind) } на { $square }
-dat = { KIND_DAT($kind) } на { $square }
-acc = { KIND_ACC($kind) } на { $square }
# "ладья с a1", "ладью с a1" and "ладьёй с a1", for a piece that acts on another square.
-from = { $kind } с { $square }
-acc-from = { KIND_ACC($kind) } с { $square }
-by = { KIND_INS($kind) } с { $square }
# "белая ладья", and "белая ладья на a1" in its cases.
-coloured = { COLOUR($side) }{ GENDER($kind) ->
    [f] ая
   *[m] ый
} { $kind }
-coloured-acc = { COLOUR($side) }{ GENDER($kind) ->
    [f] ую
   *[m] ого
} { KIND_ACC($kind) }
-owned = { -coloured } на { $square }
-owned-acc = { -coloured-acc } на { $square }
-owned-gen = { COLOUR($side) }{ GENDER($kind) ->
    [f] ой
   *[m] ого
} { -gen }
-owned-dat = { COLOUR($side) }{ GENDER($kind) ->
    [f] ой
   *[m] ому
} { -dat }
-owned-ins = { COLOUR($side) }{ GENDER($kind) ->
    [f] ой
   *[m] ым
} { KIND_INS($kind) } на { $square }

# A move is a clause, and stands after a colon.
-move = { $move ->
    [castling] король делает { $wing } рокировку
    [drop] { $kind } выставляется на { $to }
    [capture] { FROM($mover) } берёт { ACC($victim) }
    [en-passant] { FROM($mover) } берёт на проходе { ACC($victim) }
   *[move] { FROM($mover) } идёт на { $to }
}{ $promotion ->
    [none] { "" }
   *[other] { " " }и превращается в { KIND_ACC($promotion) }
}
# A capture or a promotion, as the danger that it is.
-danger = { $move ->
    [capture] { OWNED_ACC($victim) } может взять { OWNED($mover) }
    [en-passant] { OWNED_ACC($victim) } может взять на проходе { OWNED($mover) }
   *[move] { OWNED($mover) } может дойти до { $to } и стать ферзём
}
# A move for a screen reader.
-spoken = { CAPITAL(COLOURED($mover)) } { $move ->
    [drop] выставляется на { $to }
    [capture] с { SQUARE($mover) } берёт { ACC($victim) }
    [en-passant] с { SQUARE($mover) } берёт на проходе { ACC($victim) } и встаёт на { $to }
   *[move] с { SQUARE($mover) } идёт на { $to }
}{ $promotion ->
    [none] { "" }
   *[other] { " " }и превращается в { KIND_ACC($promotion) }
}
# The start of a sentence about a piece whose side is not to move.
-on-its-turn = При ходе { SIDE_GEN($side) } { -piece }

# Counts, in the nominative or the accusative.
-points = { $number } { $number ->
    [one] очко
    [few] очка
   *[many] очков
}
-moves = { $number } { $number ->
    [one] ход
    [few] хода
   *[many] ходов
}
-plies = { $number } { $number ->
    [one] полуход
    [few] полухода
   *[many] полуходов
}
-times = { $number ->
    [1] один раз
    [2] два раза
    [few] { $number } раза
   *[many] { $number } раз
}
# Counts after "не больше".
-plies-gen = { $number } { $number ->
    [one] полухода
   *[many] полуходов
}
-bytes-gen = { $number } { $number ->
    [one] байта
   *[many] байт
}

## How a game stands

to-move = Ход { SIDE_GEN($side) }.
in-check = { CAPITAL(SIDE_DAT($side)) } шах, и от него нужно защититься.
may-claim-fifty-moves = { $in-check ->
    [yes] { CAPITAL(SIDE_DAT($side)) } шах, и от него нужно защититься
   *[no] Ход { SIDE_GEN($side) }
}. Вместо хода они могут потребовать ничью по правилу 50 ходов.
may-announce-fifty-moves = { $in-check ->
    [yes] { CAPITAL(SIDE_DAT($side)) } шах, и от него нужно защититься
   *[no] Ход { SIDE_GEN($side) }
}. Они могут потребовать ничью, заявив ход, с которым наберётся 50 ходов.
may-claim-repetition = { $in-check ->
    [yes] { CAPITAL(SIDE_DAT($side)) } шах, и от него нужно защититься
   *[no] Ход { SIDE_GEN($side) }
}. Вместо хода они могут потребовать ничью из-за троекратного повторения позиции.
may-announce-repetition = { $in-check ->
    [yes] { CAPITAL(SIDE_DAT($side)) } шах, и от него нужно защититься
   *[no] Ход { SIDE_GEN($side) }
}. Они могут потребовать ничью, заявив ход, после которого позиция возникнет в третий раз.

## How a game ends

game-is-over = Партия окончена.
won-by-checkmate = { CAPITAL($winner) } поставили мат и победили.
drawn-by-stalemate = Пат, ничья: у того, чей сейчас ход, король не под шахом, но ходить нечем.
drawn-by-material = Ничья: ни одной из сторон не хватает фигур, чтобы поставить мат.
drawn-by-dead-position = Ничья: как ни ходи, ни одна из сторон уже не сможет поставить мат.
drawn-by-threefold = Ничья: одна и та же позиция возникла три раза.
drawn-by-fivefold = Ничья: одна и та же позиция возникла пять раз.
drawn-by-fifty-moves = Ничья: каждая сторона сделала 50 ходов без взятий и без ходов пешками.
drawn-by-seventy-five-moves = Ничья: каждая сторона сделала 75 ходов без взятий и без ходов пешками.

## Rulings. $on-time tells a flag fall from a resignation.

won-by-forfeit = { CAPITAL($winner) } победили: { $on-time ->
    [yes] у { SIDE_GEN($loser) } кончилось время
   *[no] { $loser } сдались
}.
forfeit-without-material = Ничья: { $on-time ->
    [yes] у { SIDE_GEN($player) } кончилось время
   *[no] { $player } сдались
}, но { SIDE_DAT($opponent) } не хватает фигур, чтобы поставить мат.
forfeit-without-mate = Ничья: { $on-time ->
    [yes] у { SIDE_GEN($player) } кончилось время
   *[no] { $player } сдались
}, но { $opponent } не смогли бы поставить мат ни при каких ходах.
drawn-by-agreement = Ничья: оба игрока на неё согласились.
agreement-too-early = Партия продолжается: согласиться на ничью можно только после того, как каждый игрок сделает ход.
claim-turned-down = Партия продолжается: эта позиция возникла только { TIMES($times) }, а не три, и из 50 ходов без
    взятий и без ходов пешками у каждой стороны { $moves ->
    [0] пока не набралось ни одного
    [one] набрался только { $moves }
   *[many] набралось только { $moves }
}.
claim-needs-announcing = Требование было бы верным, если бы вместе с ним был заявлен ход { $san }.
claim-out-of-turn =
    Партия продолжается: сейчас ход { SIDE_GEN($side) }, и только они могут потребовать ничью из-за повторения позиции
    или по правилу 50 ходов.
claim-needs-history =
    Требование зависит от ходов, сделанных до этого FEN. Нужно прислать позицию после последнего взятия или хода пешкой,
    с её счётчиками, и все ходы после неё.
mate-undecided =
    Поиск исчерпал свой лимит и не успел выяснить, могут ли { $side } ещё поставить мат. MATE_TEST_MATERIAL судит по
    фигурам на доске и всегда даёт ответ.

## Why a move is illegal

no-piece-on-square = На поле { $square } нет фигуры, которой можно пойти.
no-such-piece-on-square = На поле { $square } нет { KIND_GEN($kind) }.
other-piece-on-square = На поле { SQUARE($there) } стоит { COLOURED($there) }, а не { $named }.
no-such-piece = У { SIDE_GEN($side) } на доске нет { KIND_GEN($kind) }.
no-such-piece-on-file = У { SIDE_GEN($side) } нет { KIND_GEN($kind) } на вертикали { $file }.
no-such-piece-on-rank = У { SIDE_GEN($side) } нет { KIND_GEN($kind) } на { $rank }-й горизонтали.
opponents-piece = Сейчас ход { SIDE_GEN($side) }, а { $piece } принадлежит { SIDE_DAT($piece) }.
must-wait = Сейчас ход { SIDE_GEN($side) }, поэтому { SIDE_DAT($waiting) } нужно подождать.
whose-turn = Сейчас ход { SIDE_GEN($side) }.
move-of-another-position = В этой позиции нет хода { $uci }.
already-there =
    { CAPITAL(KIND($mover)) } уже стоит на { SQUARE($mover) }. Чтобы сделать ход, нужно пойти на другое поле.
own-piece-on-target = { CAPITAL(FROM($mover)) } не может пойти на { SQUARE($there) }: там стоит { GENDER($there) ->
    [f] твоя
   *[m] твой
} { KIND($there) }.
path-blocked = { CAPITAL($mover) } не может перепрыгнуть через { ACC($blocker) }.
pawn-sideways = { CAPITAL(FROM($mover)) } не может пойти на { $to }: пешки вбок не ходят.
pawn-too-far =
    { CAPITAL(FROM($mover)) } не может пойти на { $to }: пешка ходит на одно поле вперёд, а своим первым ходом может
    пойти на два.
bishop-changes-colour =
    { CAPITAL(FROM($mover)) } не может пойти на { $to }: слон ходит по диагонали, поэтому всегда остаётся на полях
    одного цвета.
not-how-it-moves = { CAPITAL(FROM($mover)) } не может пойти на { $to }: { $mover ->
    [pawn] пешка ходит прямо вперёд, а бьёт только на одно поле вперёд по диагонали
    [knight] конь ходит буквой «Г», на два поля прямо и потом на одно вбок
    [bishop] слон ходит по одной диагонали, не сворачивая
    [rook] ладья ходит по прямой вперёд, назад или вбок
    [queen] ферзь ходит по одной прямой или по одной диагонали, не сворачивая
   *[king] король ходит только на одно поле
}.
pawn-backwards = { CAPITAL(FROM($mover)) } не может пойти назад на { $to }: пешки ходят только вперёд.
pawn-already-moved = { CAPITAL($mover) } не может пойти на два поля: это разрешено только при её первом ходе.
pawn-blocked = { CAPITAL(DAT($mover)) } мешает { $blocker }: пешки бьют по диагонали, а не прямо.
pawn-nothing-to-capture =
    { CAPITAL(FROM($mover)) } не может пойти на { $to }: по диагонали пешка только бьёт, а на { $to } никого нет.
en-passant-too-late =
    { CAPITAL($mover) } не может взять на проходе { ACC($victim) }: это можно сделать только сразу после того, как та
    пешка пошла на два поля.
only-pawns-promote = { CAPITAL($mover) } не может { $stays ->
    [yes] ни в кого превратиться
   *[no] превратиться в { KIND_ACC($wanted) }
}: превращаться в другую фигуру умеет только пешка.
promotion-too-early = { CAPITAL($mover) } не может { $wanted ->
    [pawn] сейчас превратиться
   *[other] стать { KIND_INS($wanted) }
}: сначала ей нужно дойти до последней горизонтали.
promotion-not-offered = { CAPITAL($mover) } не может { $wanted ->
    [pawn] остаться
   *[other] стать
} { KIND_INS($wanted) }: она должна превратиться в ферзя, ладью, { $or-king ->
    [yes] слона, коня или короля
   *[no] слона или коня
}.
choose-promotion = { CAPITAL(FROM($mover)) } идёт на { $to }, на последнюю горизонталь. Выбери ферзя, ладью,
    { $or-king ->
    [yes] слона, коня или короля
   *[no] слона или коня
}.
king-takes-protected = { CAPITAL($king) } не может взять { ACC($victim) }: { HIM($victim) } { $guards ->
    [1] защищает
   *[other] защищают
} { AND($guards) }.
kings-side-by-side = { CAPITAL(FROM($king)) } не может пойти на { $to }: королям нельзя стоять рядом.
king-into-check = { CAPITAL(FROM($king)) } не может пойти на { $to }: там он попадёт под удар { AND(GEN($attackers)) }.
still-in-check = { CAPITAL($king) } останется под шахом от { AND(GEN($checkers)) }.
must-answer-check = Твой ход должен защитить короля от шаха.
must-answer-double-check = От двойного шаха спасает только ход королём.
pinned = { CAPITAL($mover) } не может ходить: тогда { $king } окажется под ударом { AND(GEN($attackers)) }.
pinned-to-line =
    { CAPITAL(FROM($mover)) } не может пойти на { $to }: тогда { $king } окажется под ударом { AND(GEN($attackers)) }.
pinned-en-passant =
    { CAPITAL($mover) } не может бить на проходе: тогда { $king } окажется под ударом { AND(GEN($attackers)) }.
no-king-to-castle = У { SIDE_GEN($side) } нет короля для рокировки.
castling-king-away = { CAPITAL($side) } не могут сделать { $wing } рокировку: король стоит не на своём начальном поле.
castling-king-moved = { CAPITAL($side) } не могут сделать { $wing } рокировку: король уже ходил.
castling-rook-gone =
    { CAPITAL($side) } не могут сделать { $wing } рокировку: ладьи, которая вначале стояла на { $corner }, там больше
    нет.
castling-rook-moved = { CAPITAL($side) } не могут сделать { $wing } рокировку: ладья на { $corner } уже ходила.
castling-either-moved =
    { CAPITAL($side) } не могут сделать { $wing } рокировку: уже был ход королём или ладьёй, которая стоит на
    { $corner }.
castling-shuffled-rook-moved =
    { CAPITAL($side) } не могут сделать { $wing } рокировку: ладья с этой стороны уже ходила или её взяли.
castling-shuffled-either-moved =
    { CAPITAL($side) } не могут сделать { $wing } рокировку: либо король уже ходил, либо ладья с этой стороны ходила или
    её взяли.
castling-blocked = { CAPITAL($side) } не могут сделать { $wing } рокировку: { $blockers ->
    [1] мешает
   *[other] мешают
} { AND($blockers) }.
castling-out-of-check =
    { CAPITAL($side) } не могут сделать { $wing } рокировку: король под шахом от { AND(GEN($checkers)) }.
castling-through-check =
    { CAPITAL($side) } не могут сделать { $wing } рокировку: королю пришлось бы пройти через поле { $square }, а оно под
    ударом { AND(GEN($attackers)) }.
castling-into-check =
    { CAPITAL($side) } не могут сделать { $wing } рокировку: на { $square } король окажется под шахом от
    { AND(GEN($attackers)) }.
how-to-castle = Чтобы сделать рокировку, сыграй { $san } ({ $uci }).

## Why text is not a move. $text is what was typed, in quotation marks.

not-a-move = { $text } — это не ход. Напиши один ход, например e4, { $knight }f3, O-O или e2e4.
null-move = { $text } означает пропуск хода, но в шахматах пропускать ход нельзя.
foreign-piece-letter =
    В записи { $text } фигура обозначена буквой из другого языка. Сейчас язык нотации — { $language }, в нём { $king } —
    король, { $queen } — ферзь, { $rook } — ладья, { $bishop } — слон, { $knight } — конь. Выбери язык, на котором
    записан ход.
several-moves-fit = Ход { $text } может сделать { OR($movers) }. Уточни, какая фигура ходит.
did-you-mean = Может быть, имелся в виду ход { $san }?

## Why text is not a FEN

empty-fen = Позиция не указана. Нужно прислать FEN или "startpos".
no-ranks = FEN начинается с 8 горизонталей, разделённых косой чертой, а здесь в начале стоит { $text }.
wrong-rank-count = На доске 8 горизонталей, а в этом FEN их { $count }.
wrong-rank-length = В горизонтали 8 полей, а { IN_RANK($rank) }, { $text }, их { $count }.
unknown-piece =
    { CAPITAL(IN_RANK($rank)) } стоит { $character }, а это не фигура (KQRBNP у белых, kqrbnp у чёрных) и не число
    пустых полей (от 1 до 8).
missing-turn = В FEN не сказано, чей ход. После фигур нужно добавить w или b.
invalid-turn = Очередь хода обозначается буквой w или b, а не { $text }.
missing-castling =
    В FEN не сказано, возможна ли ещё рокировка с ладьёй на { OR($rooks) }. Нужно добавить права на рокировку, например
    KQkq, или знак -, если их нет.
invalid-castling =
    Права на рокировку записываются буквами, как в KQkq, или знаком -, если их нет, а здесь стоит { $text }.
two-castling-rooks = У { SIDE_GEN($side) } право на { $wing } рокировку дано сразу двум ладьям.
castling-fits-only-chess960 =
    Право { SIDE_GEN($side) } на рокировку с ладьёй на { OR($rooks) } возможно только в шахматах-960. Нужно выбрать
    вариант chess960 или убрать это право из FEN.
no-rook-to-castle = На { OR($squares) } нет ладьи, у которой может быть право на рокировку.
invalid-en-passant =
    Для взятия на проходе указывается поле, например e3, или знак -, если его нет, а здесь стоит { $text }.
no-double-step =
    Поле взятия на проходе — это поле, через которое только что перешагнула пешка, но ни одна { COLOUR($side) }ая пешка
    не могла только что перешагнуть через { $square }.
invalid-halfmove-clock = Счётчик полуходов — это целое число от 0 до { $most }, а не { $text }.
invalid-move-number = Номер хода — это целое число от 0 до { $most }, а не { $text }.
text-after-fen = FEN заканчивается номером хода, а здесь после него стоит { $text }.

## Why a position cannot be played

missing-king = У { SIDE_GEN($side) } нет короля. Для учебной доски без короля нужно выбрать вариант practice.
extra-king = У { SIDE_GEN($side) } короли на { AND($kings) }, но у каждой стороны только один король.
pawn-on-back-rank = Пешка не может стоять на первой или последней горизонтали: посмотри на { AND($pawns) }.
waiting-side-in-check =
    Сейчас ход { SIDE_GEN($side) }, но { $king } уже под шахом от { AND(GEN($checkers)) }. Оставлять своего короля под
    шахом нельзя.

## Other input that is refused

unknown-square = { $text } — это не поле. Поля называются от a1 до h8.
unknown-notation-language = Для языка { $text } буквы фигур неизвестны. Можно выбрать { OR($known) }.
unknown-start-position = Позиции в шахматах-960 нумеруются от 0 до 959, поэтому номера { $number } нет.
unknown-ink = Цвета { $text } для рисования нет. Можно выбрать { OR($known) }.
not-two-squares = В записи { $text } нет двух разных полей, как в g1f3.
fen-too-long = В FEN может быть не больше { BYTES_GEN($most) }, а в этом их { $size }.
move-too-long = В записи хода может быть не больше { BYTES_GEN($most) }, а в этой их { $size }.
too-many-plies = В партии может быть не больше { PLIES_GEN($most) }, а в этой их { $size }.

## Repairs. $fault is one of the clauses below, which have no full stop.

repaired = { $fault }. Прочитано как { $read-as }.
not-repaired = { $fault }, а при строгом чтении ничего не исправляется.
write-this-fen = Нужно написать { $fen }.
fault-white-space = В записи есть лишние пробелы или другой знак вместо пробела
fault-typographic-character = Один из знаков только похож на обычный
fault-letter-case = Перепутаны заглавная и строчная буквы
fault-start-alias = Начальная позиция записана не как "startpos"
fault-fen-label = FEN записан с подписью или в кавычках
fault-placement-spelling = В расстановке есть лишняя косая черта или цифры подряд
fault-turn-spelling = Очередь хода записана не буквой w или b
fault-missing-fields = Не указаны права на рокировку или поле взятия на проходе
fault-missing-counters = Не хватает счётчика ходов
fault-move-number-zero = Номер хода равен 0, хотя ходы считают с 1
fault-epd-tail = После позиции идут операции EPD
fault-castling-letters = Права на рокировку записаны не по образцу KQkq
fault-stale-castling-rights = Указано право на рокировку, хотя короля или ладьи уже нет на своём поле
fault-turn-passed = У стороны, которая должна ходить, нет ни короля, ни ходов, поэтому ход переходит к сопернику
fault-castling-not-played = Указаны права на рокировку, хотя в этой игре рокировки нет
fault-missing-pockets = В FEN не сказано, какие фигуры есть в запасе
fault-missing-checks = В FEN не сказано, сколько шахов уже объявлено
fault-move-number = Перед ходом стоит его номер
fault-figurine = Вместо буквы фигуры стоит значок
fault-castling-spelling = Рокировка записана не как O-O или O-O-O
fault-long-algebraic = Ход записан полной нотацией
fault-pawn-letter = В ходе пешки стоит буква фигуры
fault-needless-disambiguation = Исходное поле хода указано подробнее, чем принято в SAN
fault-capture-mark = Знак взятия x пропущен, поставлен зря или записан иначе
fault-promotion-spelling = Превращение записано не по образцу e8=Q или e7e8q
fault-needless-promotion = Указана фигура для превращения, хотя в этом ходе превращения нет
fault-en-passant-mark = У хода стоит пометка «e.p.»
fault-check-mark = Знак шаха + или мата # пропущен, поставлен неверно или записан иначе
fault-annotation = После хода стоит оценка, например ! или ?, либо знак препинания

## Mistakes in setting up the board

queens-suggest-turned-board = Оба ферзя стоят не с той стороны от своих королей: возможно, доска повёрнута неправильно.
board-sideways = Доска повёрнута боком.
light-corner-on-the-right = У каждого игрока в правом углу должно быть белое поле.
sides-swapped = Белые и чёрные поменялись сторонами.
where-the-sides-start = Белые начинают на 1-й и 2-й горизонталях, а чёрные — на 7-й и 8-й.
pawns-behind-pieces = { CAPITAL($side) } пешки стоят позади остальных фигур. Их место — в переднем ряду.
pieces-swapped = { $ones ->
    [1] У { SIDE_GEN($side) } { $one } на { AND($ones) } и { $other } на { AND($others) } поменялись местами.
   *[other] У { SIDE_GEN($side) } { KINDS($one) } на { AND($ones) } и { KINDS($other) } на { AND($others) } поменялись
        местами.
}
where-the-queen-starts = Ферзь любит свой цвет: он начинает на { $square ->
    [light] белом
   *[dark] чёрном
} поле { $square }.
where-knights-and-bishops-start = Коней ставят рядом с ладьями, а слонов — рядом с королём и ферзём.
where-rooks-and-knights-start = Ладьи ставят по углам, а коней — рядом с ними.
where-rooks-and-bishops-start = Ладьи ставят по углам, а слонов — рядом с королём и ферзём.
piece-misplaced = { CAPITAL($piece) } стоит не на своём месте: в начале партии там стоит { COLOURED($rightful) }.

## Positions that no game can reach

too-many-pawns = У { SIDE_GEN($side) } { $pawns } { $pawns ->
    [one] пешка
    [few] пешки
   *[many] пешек
}, а в начале партии их только 8.
too-many-pieces = У { SIDE_GEN($side) } слишком много фигур: { $promoted ->
    [1] одна из них могла появиться только из пешки
    [one] { $promoted } из них могла появиться только из пешек
   *[many] { $promoted } из них могли появиться только из пешек
}, но из 8 пешек на доске { $pawns ->
    [one] осталась
   *[many] осталось
} { $pawns }.
impossible-pawns =
    { CAPITAL($side) } пешки не могли попасть на эти поля: на другую вертикаль пешка переходит только со взятием.
impossible-bishop = { CAPITAL($bishop) } не мог туда попасть: пешки у него на пути ещё не ходили.
impossible-check =
    Нет такого хода, после которого { $king } мог бы оказаться под шахом от { AND(GEN($checkers)) }.
clock-after-double-step =
    Поле взятия на проходе показывает, что только что ходила пешка, поэтому на счётчике полуходов должен быть 0, а не
    { $clock }.
clock-past-move-number = На счётчике полуходов { $clock }, но к { $number }-му ходу { $plies ->
    [0] не сделано ещё ни одного полухода
    [one] сделан только { PLIES($plies) }
   *[many] сделано только { PLIES($plies) }
}.

## A diagram, for those who cannot see it

diagram-title = Шахматная диаграмма
board-is-empty = Доска пуста.
army-is-empty = { CAPITAL($side) }: фигур нет.
army = { CAPITAL($side) }: { EACH($groups) }.
pieces-of-a-kind = { $squares ->
    [1] { $kind }
   *[other] { KINDS($kind) }
} на { AND($squares) }
black-at-the-bottom = Чёрные внизу.
last-move-was = Последний ход был с { $from } на { $to }.
king-is-lit = { CAPITAL($king) } под шахом.
reach-of-empty-square = На поле { $square } нет фигуры.
reach = { CAPITAL($piece) } { $quiet ->
    [0] { $captures ->
        [0] сейчас не может ходить
       *[other] может побить на { OR($captures) }
    }
   *[other] { $captures ->
        [0] может пойти на { OR($quiet) }
       *[other] может пойти на { OR($quiet) } либо побить на { OR($captures) }
    }
}.
ring = На поле { $square } стоит { $pen } круглая метка.
arrow = { CAPITAL($pen) } стрелка ведёт с { $from } на { $to }.
pen-green = зелёная
pen-red = красная
pen-blue = синяя
pen-yellow = жёлтая
pen-black = чёрная
pen-grey = серая
pen-dashed = штриховая
pen-dotted = точечная

## The other games: how they end

drawn-with-no-win-possible = Ничья: с оставшимися фигурами ни одна из сторон не может победить.
won-by-explosion = { CAPITAL($winner) } победили: король соперника взорван.
won-by-losing-all = { CAPITAL($winner) } отдали все фигуры и победили.
won-with-no-move = { CAPITAL($winner) } победили: у них не осталось ходов.
won-against-the-horde = Чёрные взяли всю орду и победили.
won-on-the-hill = { CAPITAL($winner) } победили: их король дошёл до центра доски.
won-by-three-checks = { CAPITAL($winner) } объявили три шаха и победили.
won-the-race = { CAPITAL($winner) } выиграли гонку: их король дошёл до последней горизонтали.
drawn-race = Ничья: оба короля дошли до последней горизонтали.
timeout-without-win =
    Ничья: у { SIDE_GEN($player) } кончилось время, но с оставшимися фигурами { $opponent } не могут победить.
repetition-claim-turned-down = Партия продолжается: эта позиция возникла только { TIMES($times) }, а не три.
repetition-claim-out-of-turn =
    Партия продолжается: сейчас ход { SIDE_GEN($side) }, и только они могут потребовать ничью из-за повторения позиции.
claim-needs-whole-game =
    Требование зависит от ходов, сделанных до этого FEN. Нужно прислать начальную позицию и все ходы после неё.

## The other games: why a move is illegal

capture-required = В поддавках бить обязательно, а сейчас может бить { OR($capturers) }.
king-cannot-capture = { CAPITAL($king) } не может бить: в атомных шахматах он взорвал бы сам себя.
explodes-own-king = { CAPITAL(FROM($mover)) } не может бить на { $to }: взрыв уничтожит твоего же { ACC($king) }.
check-forbidden =
    { CAPITAL(FROM($mover)) } не может пойти на { $to }: { $king } окажется под шахом, а в гонке королей шахи запрещены.
orthodox-only = Это работает только для обычных шахмат, шахмат-960 и учебных досок, а для этой игры — нет.
no-castling = В этой игре нет рокировки.
pawn-too-far-on =
    { CAPITAL($mover) } не может пойти на два поля: так пешка ходит только с двух первых горизонталей своей стороны.
not-in-pocket = У { SIDE_GEN($side) } в запасе нет { KIND_GEN($kind) }.
drop-on-occupied-square = Выставить фигуру можно только на пустое поле, а на { SQUARE($there) } стоит { KIND($there) }.
pawn-drop-on-back-rank = Пешку нельзя выставить на { $to }: она не может стоять на первой или последней горизонтали.
no-drops = Ход { $text } выставляет фигуру на доску, а так можно только в крейзихаусе.

## The other games: positions

invalid-pockets = Запас записывается буквами QRBNP для белых и qrbnp для чёрных, а здесь стоит { $text }.
pockets-too-full = На доске и в запасе вместе может быть не больше { $most } { $most ->
    [one] фигуры
   *[many] фигур
}.
misplaced-tilde =
    Знак ~ отмечает фигуру, которая раньше была пешкой, поэтому он может стоять только после ферзя, ладьи, слона или
    коня.
invalid-checks =
    Шахи записываются как 3+3 (сколько осталось) или +0+0 (сколько объявлено), и все три могла объявить только одна
    сторона. В этом FEN стоит { $text }.
both-kings-missing = Ни у одной из сторон нет короля.
horde-has-king = В игре «Орда» у белых нет короля.
horde-pawn-on-back-rank =
    В игре «Орда» на первой горизонтали могут стоять только белые пешки, а на последней — никакие: посмотри на
    { AND($pawns) }.
race-has-pawns = В гонке королей нет пешек.
race-has-check = Король под шахом, но в гонке королей шахи запрещены.

## The other games: diagrams

last-move-was-drop = Последним ходом на { $to } выставили фигуру.
pocket-is-empty = У { SIDE_GEN($side) } в запасе ничего нет.
pocket = В запасе у { SIDE_GEN($side) }: { AND($groups) }.
so-many-pieces = { $count } { $count ->
    [one] { $kind }
    [few] { KIND_GEN($kind) }
   *[many] { KINDS_GEN($kind) }
}
checks-left = { $count ->
    [0] { CAPITAL($side) } объявили все три шаха.
   *[other] Для победы { SIDE_DAT($side) } нужно объявить ещё { $count } { $count ->
        [one] шах
        [few] шаха
       *[many] шахов
    }.
}

## PGN: why a game cannot be read

pgn-not-a-game = { $text } — это не партия: здесь нет ни тегов, ни ходов.
pgn-broken-tag = { $text } — неполный тег. Его нужно записать в одну строку, например [White "Анна"].
pgn-tags-differ = В партии два разных тега { $name }.
pgn-unsupported-variant = Это партия в варианте { $name }, а он не поддерживается.
pgn-not-antichess =
    Это партия в варианте { $name }. Его правила не совсем такие, как в поддавках, и он не поддерживается.
pgn-atomic-without-check =
    Это партия в атомные шахматы с сервера { $site }, где короля можно оставлять под шахом. Поддерживаются только
    правила lichess.
pgn-other-rules-listed =
    Это партия в варианте { $name }, и её теги задают особую доску или особые правила. Поддерживаются только правила
    lichess.
pgn-unclosed-comment = Комментарий открыт знаком { "{" }, но не закрыт знаком { "}" }.
pgn-unclosed-variation = Вариант открыт скобкой (, но не закрыт скобкой ).
pgn-variation-before-move = Вариант должен стоять после хода, который он заменяет.
pgn-null-move-in-check = { CAPITAL(SIDE_DAT($side)) } шах, поэтому пропустить ход они не могут.
pgn-allow-null-moves =
    Чтобы разрешить пропуск хода в главном варианте, например для урока, нужно включить allowNullMoves.
pgn-letter-or-mark =
    { $text } может быть ходом { $piece-move } или знаком комментатора { $letter } и ходом { $other-move }, а по
    следующим ходам этого не понять. Нужно убрать пробел или записать знак как ${ $nag }.
pgn-wild-castling = В варианте { $name } король может рокировать с вертикали d, а такая рокировка не поддерживается.
pgn-not-orthodox = Это партия в варианте { $name }, а запрошены только обычные шахматы и шахматы-960.
pgn-too-many-plies = В партии может быть не больше { PLIES_GEN($most) }, считая варианты.
pgn-too-many-notes = Теги, комментарии и коды NAG одной партии могут занимать не больше { $mebibytes } МиБ.
pgn-variations-too-deep = Глубина вложенности вариантов может быть не больше { $most }.

## PGN: repairs. $fault is one of the clauses below, which have no full stop, and $remedy is one of the sentences.

pgn-repaired = { $fault }. { $remedy }
pgn-en-passant-repaired = У хода стоит пометка «e.p.». { $remedy }
pgn-on-line = Строка { $line }. { $notice }
pgn-stray-text = Текст { $text } не относится к партии
pgn-tag-spelling = Тег { $name } записан не по образцу [White "Анна"]
pgn-wrong-move-number = У { $right }-го хода стоит номер { $written }
pgn-punctuation = Среди ходов стоит { $mark }
pgn-sign = Знака { $sign } в PGN нет
pgn-nag-before-move = Перед знаком { $nag } нет ни одного хода
pgn-result-in-variation = Вариант заканчивается результатом { $result }
pgn-clock-spelling = Показание часов { $clock } записано не по образцу 0:05:00
pgn-result-spelling = Результат записан как { $result }
pgn-missing-result = После ходов нет результата
pgn-result-joined = Результат записан слитно с последним ходом
pgn-irregular-result = Результата { $result } нет среди четырёх, принятых в PGN
pgn-spare-bracket = Эта скобка { $bracket } ничего не закрывает
pgn-variation-continues = Вариант продолжает игру после предыдущего хода, а не заменяет его
pgn-repeated-tag = Тег { $name } указан несколько раз
pgn-missing-variant = Тега Variant нет, хотя FEN подходит только для шахмат-960
pgn-date-spelling = Дата { $date } записана не по образцу 2024.03.09
pgn-read-as = Прочитано как { $text }.
pgn-read-with-previous-move = Это прочитано как часть предыдущего хода.
pgn-passed-over = При чтении это пропущено.
pgn-number-passed-over = При чтении номер пропущен.
pgn-goes-with-next-move = Знак относится к следующему ходу, если такой есть.
pgn-game-ends-here = Считается, что запись партии здесь заканчивается.
pgn-variation-ends-here = Вариант заканчивается перед этим местом.
pgn-kept-as-continuation = Он сохранён как ещё одно возможное продолжение партии.
pgn-kept-as-result = Он сохранён как результат партии.
pgn-first-tag-counts = Учитывается первый.
pgn-read-as-chess960 = Партия прочитана как шахматы-960.
pgn-written-as = Записано как { $text }.
pgn-only-first-written = Записан только первый, а тег со значением { $value } опущен.

## PGN: remarks

pgn-played-past-draw = Партия закончилась после { $ply }-го полухода, но игру продолжили.
pgn-result-contradicts-tag = В теге Result указано { $tagged }, а после ходов стоит { $marked }.
pgn-result-contradicts-board = Указан результат { $result }, но позиция на доске говорит о другом.
pgn-unreadable-clock = Показание часов { $clock } не похоже на время вида 0:05:00. Оно остаётся в комментарии.

## PGN: why a game cannot be written

pgn-invalid-tag-name = { $name } не может быть именем тега. Допустимы латинские буквы, цифры и знак _.
pgn-tag-contradicts-start = В теге { $name } указано { $value }, но эта партия начинается иначе. Тег нужно убрать.
pgn-board-denies-result = Этот результат не сходится с позицией на доске. { $board } Результат нужно убрать.
pgn-board-denies-ending = Эта причина окончания партии не сходится с позицией на доске. { $board } Причину нужно убрать.
pgn-no-mate-or-stalemate = Ходы не приводят ни к мату, ни к пату. Не пропущен ли последний ход?
pgn-other-ending = Ходы не приводят к такому окончанию партии.
pgn-material-suffices = Ходы не приводят к ничьей из-за недостатка материала: оставшихся фигур хватает для победы.
pgn-position-not-dead = Ходы не приводят к мёртвой позиции: { $side } ещё могли бы поставить мат.
pgn-too-few-repetitions =
    Последняя позиция возникла только { TIMES($times) }, а для такой ничьей нужно { TIMES($needed) }.
pgn-too-few-quiet-moves =
    Для такой ничьей каждая сторона должна сделать { MOVES($needed) } без взятий и без ходов пешками, а к концу партии
    их только { $moves }.
pgn-winner-cannot-win =
    { CAPITAL(SIDE_DAT($winner)) } не хватает фигур для победы, поэтому такое окончание партии означает ничью.
pgn-ending-is-a-draw = Такое окончание партии означает ничью, но результат указан другой.
pgn-ending-needs-result =
    При просрочке времени или сдаче нужен результат. Следует указать тот, который вернул Adjudicate.
pgn-termination-differs =
    Такое окончание партии записывается как { $value }, а в теге Termination указано другое. Что-то одно нужно убрать.

## Teaching: check, and the ways out of it

king-in-check = { CAPITAL(OWNED($king)) } под шахом от { AND(GEN($checkers)) }.
only-the-king-escapes = От двойного шаха спасает только ход королём.
king-can-step-away = { CAPITAL(COLOUR($side)) }ый король может уйти от шаха: пойти на { OR($squares) }.
king-cannot-step-away = { CAPITAL(COLOUR($side)) }ому королю некуда отойти: безопасных полей нет.
can-block = { CAPITAL($side) } могут закрыться от шаха: пойти { $ways }.
way-to-block = { KIND_INS($mover) } с { SQUARE($mover) } на { OR($squares) }
more-ways-to-block = { $ways }, { $next }
last-way-to-block = { $ways } либо { $last }
cannot-block-two = Одним ходом от двух шахов не закрыться.
cannot-block-knight = От шаха конём закрыться нельзя, ведь конь прыгает через фигуры.
no-room-to-block = Закрыться негде: { $checker } стоит вплотную к королю.
nothing-to-block-with = { CAPITAL(SIDE_DAT($side)) } нечего поставить на { OR($squares) }, чтобы закрыться от шаха.
can-take-checker = { CAPITAL($side) } могут защититься от шаха: { $en-passant ->
    [yes] взять на проходе
   *[no] взять
} { OR(ACC($checkers)) } { OR(BY($takers)) }.
cannot-take-both-checkers = У { SIDE_GEN($side) } нет взятия, которое спасло бы сразу от обоих шахов.
cannot-take-checker = { CAPITAL(SIDE_DAT($side)) } нечем взять { ACC($checker) }.
gives-check = Теперь { OWNED($king) } под шахом от { AND(GEN($checkers)) }.
check-is-not-mate = Это не мат, { $side } могут защититься: { $way }.
escapes-by-king-move = { CAPITAL($side) } уводят короля из-под шаха.
escapes-by-block = { CAPITAL($side) } закрываются от шаха.
escapes-by-capture = { CAPITAL($side) } защищаются от шаха: берут фигуру, которая его объявила.

## Teaching: mate and stalemate

is-checkmate = Мат: { OWNED($king) } под шахом от { AND(GEN($checkers)) }, и спасения нет.
gives-mate = Это мат: { OWNED_DAT($king) } не спастись от шаха, который { $checkers ->
    [1] объявляет
   *[other] объявляют
} { AND($checkers) }.
side-wins = { CAPITAL($side) } победили.
is-stalemate = Пат: { OWNED($king) } не под шахом, но { SIDE_DAT($side) } нечем ходить.
gives-stalemate = Это пат: { OWNED($king) } не под шахом, но { SIDE_DAT($side) } нечем ходить.
game-is-a-draw = Партия закончилась вничью.
stuck-by-pin = { CAPITAL(OWNED($piece)) } не может ходить: { HE($piece) } { MUST($piece) } закрывать своего короля.
stuck-pawn = { CAPITAL(OWNED($piece)) } не может ходить: путь закрыт, а взять она никого не может.
stuck-behind-own-pieces = { CAPITAL(OWNED($piece)) } не может ходить: мешают свои же фигуры.
can-mate = { CAPITAL($side) } могут поставить мат: { $mate }.
could-have-mated = { CAPITAL($side) } могли поставить мат так: { $mate }.
can-now-mate = Теперь { $side } могут поставить мат: { $mate }.
threatens-mate = { CAPITAL($side) } грозят поставить мат так: { $mate }.
mate-was-unavoidable = { CAPITAL(SIDE_GEN($side)) } не спас бы и никакой другой ход.
mate-threat-ignored = { CAPITAL($side) } уже грозили этим матом, и этот ход от него не защищает.
would-stalemate = Такой ход привёл бы к пату: { $played }.
why-it-would-stalemate =
    Шаха { SIDE_DAT($side) } не было бы, но и ходить им было бы нечем, и партия закончилась бы вничью.

## Teaching: material

no-points-on-board = Ни у одной из сторон нет фигур, за которые считают очки.
material-is-level = Материал равный: у каждой стороны фигур на { POINTS($points) }.
material-of-lone-side = У { SIDE_GEN($side) } на доске фигур на { POINTS($points) }.
material-lead = У { SIDE_GEN($side) } на { POINTS($lead) } больше: { $more } против { $fewer }.
can-win-piece = { CAPITAL($side) } могут выиграть { ACC($victim) }, взяв { HIM($victim) } { $en-passant ->
    [yes] на проходе { BY($taker) }
   *[no] { BY($taker) }
}.
can-gain-points =
    { CAPITAL($side) } могут выиграть { POINTS($points) }, даже если { $opponent } побьют в ответ: { $capture }.
could-have-won-piece = { CAPITAL($side) } могли выиграть { ACC($victim) }, взяв { HIM($victim) } { $en-passant ->
    [yes] на проходе { BY($taker) }
   *[no] { BY($taker) }
}.
could-have-gained-points =
    { CAPITAL($side) } могли выиграть { POINTS($points) }, даже если бы { $opponent } побили в ответ: { $capture }.
gains-only = Этот ход приносит только { POINTS($points) }.
in-danger = { CAPITAL(DANGER($threat)) }.
still-in-danger = Угроза осталась: { DANGER($threat) }.
now-in-danger = После этого хода { DANGER($threat) }.
takes-back-but-loses = { CAPITAL($side) } могут побить в ответ, но всё равно теряют { POINTS($points) }.
losing-trade = При этом размене { $side } получают { POINTS($gained) }, а отдают { $lost }.
even-trade =
    Взятие { OWNED_GEN($victim) } — равный размен: если { $opponent } побьют в ответ, каждая сторона получит
    { POINTS($points) }.
capture-gains = Взятие { OWNED_GEN($victim) } { $promotes ->
    [yes] с превращением приносит
   *[no] приносит
} { POINTS($points) }.
trade-gains = Взятие { OWNED_GEN($victim) } { $promotes ->
    [yes] с превращением приносит
   *[no] приносит
} { POINTS($points) }, даже если { $opponent } побьют в ответ.
is-pinned =
    { CAPITAL(OWNED($piece)) } связан{ A($piece) }: { HE($piece) } { MUST($piece) } оставаться между своим королём и
    { OWNED_INS($pinner) }.
is-pinned-but-can-take =
    { CAPITAL(OWNED($piece)) } связан{ A($piece) } и закрывает своего короля от { OWNED_GEN($pinner) }, но может взять
    эту фигуру.
can-take-back = { CAPITAL($side) } могут побить в ответ: { $capture }.
could-have-taken-back = { CAPITAL($side) } могли побить в ответ так: { $capture }.
takes-back-evenly =
    { CAPITAL($side) } бьют в ответ, и размен выходит равным: каждая сторона получает { POINTS($points) }.
takes-back-with-gain =
    { CAPITAL($side) } бьют в ответ, и размен выходит в их пользу: они получают { POINTS($gained) }, а отдают { $lost }.
takes-back-with-loss =
    { CAPITAL($side) } бьют в ответ, но весь размен выходит не в их пользу: они получают { POINTS($gained) }, а отдают
    { $lost }.
capture-gains-in-the-end = Взятие { OWNED_GEN($victim) } в итоге приносит { POINTS($points) }.

## Teaching: threats

now-threatens-mate = Теперь { $side } грозят поставить мат так: { $mate }.
now-threatens-piece = Теперь { OWNED($taker) } грозит взять { OWNED_ACC($victim) }.
stops-mate = Этот ход не даёт { SIDE_DAT($opponent) } поставить мат так: { $mate }.
moves-out-of-danger = { CAPITAL(COLOURED($piece)) } { GENDER($piece) ->
    [f] ушла в безопасное место: на { SQUARE($piece) } ей
   *[m] ушёл в безопасное место: на { SQUARE($piece) } ему
} угрожал{ A($attacker) } { OWNED($attacker) }.
saves-piece =
    { CAPITAL(OWNED_DAT($piece)) } угрожал{ A($attacker) } { OWNED($attacker) }, но этот ход спасает
    { KIND_ACC($piece) }.
stops-promotion = { CAPITAL(OWNED($pawn)) } вот-вот могла стать ферзём, и этот ход отражает угрозу.

## Teaching: tactics. In each, $first is the first move of several.

can-force-mate = { CAPITAL($side) } могут при любой защите поставить мат в { MOVES($moves) }. Первый ход: { $first }.
can-now-force-mate = Теперь { $side } могут при любой защите поставить мат в { MOVES($moves) }. Первый ход: { $first }.
could-have-forced-mate =
    { CAPITAL($side) } могли при любой защите поставить мат в { MOVES($moves) }. Начать можно было так: { $first }.
forces-mate = Как бы теперь ни сыграли { $opponent }, { $side } могут поставить мат { $moves ->
    [1] следующим ходом
   *[other] самое большее за { MOVES($moves) }
}.
can-win-by-tactic = { CAPITAL($side) } могут выиграть { POINTS($points) }. Первый ход: { $first }.
can-now-win-by-tactic = Теперь { $side } могут выиграть { POINTS($points) }. Первый ход: { $first }.
could-have-won-by-tactic = { CAPITAL($side) } могли выиграть { POINTS($points) }. Начать можно было так: { $first }.
idea-of-fork = Этот приём — вилка: одна фигура нападает сразу на две.
idea-of-skewer = Этот приём — сквозной удар: когда передняя фигура отойдёт, можно будет взять ту, что стоит за ней.
idea-of-discovered-attack = Этот приём — вскрытое нападение: одна фигура отходит и открывает дорогу другой.
idea-of-pin = Этот приём — связка: фигуре приходится закрывать собой другую, более важную.
idea-of-trap = Этот приём — ловля фигуры: у неё не остаётся ни одного безопасного поля.
idea-of-back-rank-mate = В конце получается мат по последней горизонтали: король заперт за своими же фигурами.
idea-of-smothered-mate = В конце конь ставит спёртый мат: король со всех сторон окружён своими же фигурами.
forks = Это вилка: { OWNED($attacker) } нападает сразу на { AND(OWNED_ACC($targets)) }.
skewers = Это сквозной удар: { OWNED($attacker) } нападает на { OWNED_ACC($front) }, а за { GENDER($front) ->
    [f] ней
   *[m] ним
} стоит { $behind }.
discovers-attack =
    Это вскрытое нападение: ход открывает линию, и { OWNED($attacker) } нападает на { OWNED_ACC($target) }.
discovers-check = Это вскрытый шах: ход открывает линию, и { OWNED($attacker) } нападает на короля.
pins = Это связка: { OWNED($front) } застрял{ A($front) } между { OWNED_INS($attacker) } и { OWNED_INS($behind) }.
traps = { CAPITAL(OWNED($target)) } в ловушке: на { GENDER($target) ->
    [f] неё
   *[m] него
} нападает { OWNED($attacker) }, а безопасных полей для отхода нет.
is-back-rank-mate = Это мат по последней горизонтали: { OWNED($king) } заперт за своими же фигурами.
is-smothered-mate =
    Это спёртый мат: { OWNED($king) } со всех сторон окружён своими же фигурами, а конь через них перепрыгивает.
sacrifices-for-mate = Это жертва: { $side } готовы отдать { ACC($piece) }, чтобы поставить мат.
sacrifices-for-material = Это жертва: { $side } готовы отдать { ACC($piece) }, а взамен выигрывают больше.

## Teaching: mate problems

no-forced-mate = У { SIDE_GEN($side) } нет форсированного мата в { MOVES($moves) }.
try-mates = { $moves ->
    [1] Этот ход ставит мат.
   *[other] Ход верный: при любой защите получается мат в { MOVES($moves) }, считая этот.
}
quicker-mate-exists = Можно и быстрее, в { MOVES($moves) }.
try-fails = { $moves ->
    [1] Этот ход не ставит мат.
   *[other] После этого хода от мата в { MOVES($moves) } можно уйти.
}
try-is-refuted = { CAPITAL($side) } могут защититься так: { $defence }.
problem-undecided = Поиск не смог выяснить, есть ли мат в { MOVES($moves) }. Нужно задать меньше ходов.
mate-too-long = Число ходов до мата можно задать от 1 до { $most }, а здесь задано { $moves }.

## Teaching: the review of a game

too-long-to-review = Для разбора в партии должно быть не больше { PLIES_GEN($most) }, а в этой их { $size }.
better-move = { CAPITAL(SIDE_DAT($side)) } лучше было сыграть так: { $better }.
habit-not-shown = По этим ходам ещё нельзя судить об игре { SIDE_GEN($side) }.
habit-took-centre = В дебюте { $side } поставили пешку в центр.
habit-left-centre = В дебюте { $side } не поставили в центр ни одной пешки.
habit-developed = { CAPITAL($side) } вовремя вывели коней и слонов.
habit-queen-first = { CAPITAL($side) } вывели ферзя раньше коней и слонов.
habit-left-at-home = За { MOVES($moves) } { $side } так и не вывели { $count } из своих коней и слонов.
habit-castled = { CAPITAL($side) } рано сделали рокировку, на { $number }-м ходу.
habit-castled-late = { CAPITAL($side) } сделали рокировку только на { $number }-м ходу.
habit-did-not-castle = { CAPITAL($side) } не сделали рокировку.
habit-saw-threats = { CAPITAL($side) } не пропустили ни одной простой угрозы.
habit-overlooked-threats = { CAPITAL($side) } { TIMES($times) } не заметили, что может сделать соперник.
habit-kept-pieces = { CAPITAL($side) } не отдали даром ни одной фигуры.
habit-gave-pieces-away = { CAPITAL($side) } { TIMES($times) } оставили под боем фигуру или пешку.

## Teaching: castling, promotion, en passant and draws

can-castle-now = { CAPITAL($side) } сейчас могут сделать { $wing } рокировку.
can-castle-next-turn = Если ничего не изменится, { $side } следующим ходом смогут сделать { $wing } рокировку.
has-castled = { CAPITAL($side) } сделали рокировку: король стоит на { $king }, а ладья — рядом, на { $rook }.
rook-gives-up-castling = Эта ладья сделала ход, и теперь { $side } уже не смогут сделать { $wing } рокировку.
king-gives-up-castling = Король сделал ход, и теперь { $side } уже не смогут рокировать.
can-promote = { CAPITAL(OWNED($pawn)) } может дойти до { OR($squares) } и превратиться в ферзя, ладью, слона или коня.
has-promoted = { CAPITAL(COLOUR($side)) }ая пешка доходит до { $to } и превращается в { KIND_ACC($kind) }.
can-take-en-passant = { CAPITAL(OWNED($pawn)) } может взять на проходе { ACC($victim) } и встать на { $to }.
en-passant-only-now = Это можно сделать только сейчас, сразу после хода той пешки на два поля.
takes-en-passant = Это взятие на проходе: { ACC($victim) } берут так, будто она пошла только на одно поле.
can-claim-fifty-moves =
    { CAPITAL($side) } могут потребовать ничью: каждая сторона сделала 50 ходов без взятий и без ходов пешками.
can-announce-fifty-moves =
    { CAPITAL($side) } могут потребовать ничью, заявив ход, с которым у каждой стороны наберётся 50 ходов без взятий и
    без ходов пешками.
can-claim-repetition = { CAPITAL($side) } могут потребовать ничью: одна и та же позиция возникла три раза.
can-announce-repetition =
    { CAPITAL($side) } могут потребовать ничью, заявив ход, после которого та же позиция возникнет в третий раз.

## Teaching: lesson boards

neither-side-can-move = Ни одна из сторон не может ходить, поэтому партия окончена.
no-pieces-left = У { SIDE_GEN($side) } нет фигур на доске.
turn-kept = { CAPITAL(SIDE_DAT($opponent)) } нечем ходить, поэтому снова ходят { $side }.

## Teaching: the opening

holds-centre = В центре у { SIDE_GEN($side) } { $pieces ->
    [1] стоит
   *[other] стоят
} { AND($pieces) }.
holds-and-attacks-centre = В центре у { SIDE_GEN($side) } { $pieces ->
    [1] стоит
   *[other] стоят
} { AND($pieces) }, а ещё { $side } держат под ударом { AND($squares) }.
attacks-centre = У { SIDE_GEN($side) } в центре никого нет, но они держат под ударом { AND($squares) }.
nothing-in-centre =
    У { SIDE_GEN($side) } в центре никого нет, и ни одно из четырёх центральных полей они не держат под ударом.
takes-centre = { CAPITAL(OWNED($pawn)) } теперь стоит в центре.
develops-piece = { CAPITAL(COLOURED($piece)) } { GENDER($piece) ->
    [f] вышла
   *[m] вышел
} на { SQUARE($piece) } и вступает в игру.
undeveloped = { CAPITAL(SIDE_DAT($side)) } ещё нужно вывести { AND(ACC_FROM($pieces)) }.
developed = { CAPITAL($side) } вывели всех коней и слонов.
queen-out-early = { CAPITAL(OWNED($queen)) } вышел рано: из коней и слонов ещё { $at-home } стоят дома.
king-not-castled-yet = { CAPITAL(OWNED($king)) } всё ещё в центре: он пока не сделал рокировку.
king-stuck-in-middle = { CAPITAL(OWNED($king)) } остался в центре и уже не может сделать рокировку.
king-in-the-open = { CAPITAL(OWNED($king)) } вышел на открытое место.
king-without-shelter = Рядом с { OWNED_INS($king) } нет пешек, которые бы его прикрывали.
king-with-one-pawn = { CAPITAL(OWNED_ACC($king)) } прикрывает вблизи только { $pawn }.
king-sheltered = { CAPITAL(OWNED_ACC($king)) } прикрывают пешки на { AND($pawns) }.

## Teaching: one square

square-not-attacked = { CAPITAL($side) } не держат поле { $square } под ударом.
square-attacked = У { SIDE_GEN($side) } поле { $square } { $attackers ->
    [1] держит
   *[other] держат
} под ударом { AND($attackers) }.
piece-not-attacked = { CAPITAL($side) } не нападают на { ACC($piece) }.
piece-attacked = { CAPITAL($side) } нападают на { ACC($piece) } { AND(BY($attackers)) }.
piece-not-defended = { CAPITAL($side) } ничем не защищают { ACC($piece) }.
piece-defended = { CAPITAL($side) } защищают { ACC($piece) } { AND(BY($defenders)) }.
but-pinned = Но { AND($pieces) } под связкой и не { $pieces ->
    [1] может
   *[other] могут
} туда пойти.
how-a-piece-moves = { $kind ->
    [pawn] Пешка ходит на одно поле вперёд, а своим первым ходом может пойти на два. Бьёт она на одно поле вперёд по
        диагонали.
    [knight] Конь прыгает буквой «Г»: на два поля прямо и потом на одно вбок.
    [bishop] Слон ходит по диагонали на любое число полей, пока путь свободен.
    [rook] Ладья ходит вперёд, назад или вбок на любое число полей, пока путь свободен.
    [queen] Ферзь ходит по прямой или по диагонали на любое число полей, пока путь свободен.
   *[king] Король ходит на одно поле в любую сторону, но только не под шах.
}
piece-is-worth = { CAPITAL(HE($kind)) } стоит { POINTS($points) }.
piece-has-no-move = { CAPITAL(OWNED_DAT($piece)) } сейчас некуда пойти.
piece-can-go = { $now ->
    [yes] { CAPITAL(OWNED($piece)) }
   *[no] { ON_ITS_TURN($piece) }
} может пойти на { OR($squares) }.
piece-can-go-far = { $now ->
    [yes] { CAPITAL(OWNED($piece)) }
   *[no] { ON_ITS_TURN($piece) }
} может пойти на любое из { $count } { $count ->
    [one] свободного поля
   *[many] свободных полей
}.
piece-can-take = { $now ->
    [yes] { CAPITAL(OWNED($piece)) }
   *[no] { ON_ITS_TURN($piece) }
} может взять { OR(ACC($victims)) }.
piece-can-go-or-take = { $now ->
    [yes] { CAPITAL(OWNED($piece)) }
   *[no] { ON_ITS_TURN($piece) }
} может пойти на { OR($squares) } либо взять { OR(ACC($victims)) }.
piece-can-go-far-or-take = { $now ->
    [yes] { CAPITAL(OWNED($piece)) }
   *[no] { ON_ITS_TURN($piece) }
} может пойти на любое из { $count } { $count ->
    [one] свободного поля
   *[many] свободных полей
} либо взять { OR(ACC($victims)) }.

## Teaching: a move for a screen reader. It has no symbol that a screen reader would spell out or skip.

spoken-move = { SPOKEN($played) }{ $mate ->
    [yes] , мат
   *[no] { $check ->
        [yes] , шах
       *[no] { "" }
    }
}.
spoken-castling = { CAPITAL($side) } делают { $wing } рокировку, король на { $king }, ладья на { $rook }{ $mate ->
    [yes] , мат
   *[no] { $check ->
        [yes] , шах
       *[no] { "" }
    }
}.

## A real board that does not match the game

board-fits-no-move = Такая расстановка не получается ни после одного хода по правилам, ни после двух ходов подряд.
put-piece-back = Поставь { COLOURED_ACC($piece) } на { SQUARE($piece) }.
clear-square = Убери фигуру с поля { $square }.
replace-piece = Убери фигуру с поля { SQUARE($piece) } и поставь туда { COLOURED_ACC($piece) }.

## A flag falls, under the rules of US Chess

timeout-against-minor-piece =
    Ничья: у { SIDE_GEN($player) } кончилось время, но у { SIDE_GEN($opponent) } только король и { $kind }, и
    форсированного мата в { MOVES($moves) } или быстрее у них нет.
timeout-against-two-knights =
    Ничья: у { SIDE_GEN($player) } кончилось время, но пешек у них нет, а у { SIDE_GEN($opponent) } только король и два
    коня и нет форсированного мата в { MOVES($moves) } или быстрее.
won-on-time-with-forced-mate =
    { CAPITAL($winner) } победили: у { SIDE_GEN($loser) } кончилось время, а { $winner } могут при любой защите
    поставить мат в { MOVES($moves) }.
forced-mate-undecided = Поиск исчерпал свой лимит и не успел выяснить, есть ли у { SIDE_GEN($side) } форсированный мат.
