### Every sentence that Arbiter says to a player, in English. The syntax is Fluent's (https://projectfluent.org).
### A new language is a copy of this file, named by its language code. The build checks it.
###
### This file also declares the messages. `path-blocked` becomes `Message::PathBlocked` in Rust, and the comment line
### above it that starts with $ gives its arguments. A translation must use each argument that the English writes.
###
###   Type      Written as                  A selector branches on
###   Side      the term -side              white, black
###   Kind      the term -kind              pawn, knight, bishop, rook, queen, king, none
###   Piece     the term -piece             the same
###   Move      the term -move              move, capture, en-passant, castling, drop
###   Wing      the term -wing              kingside, queenside
###   Square    e4                          light, dark
###   Number    12 (Size likewise)          the number, or its CLDR plural category
###   Flag                                  yes, no
###   Verbatim  as it is: Nf3, a quotation
###   Text      other messages of this file
###   [Type]    through AND, OR or EACH     its length, as for a Number
###
### A function applies the term of the same name: THE($mover) is -the. A term sees the parts of its value:
###
###   of a Piece   $kind, $side, $square
###   of a Move    $move (to branch on), $side, $kind, $mover, $victim, $to, $promotion, $wing
###   of a Square  $square, $file, $rank; and of a Side, Kind, Wing or Number, $side, $kind, $wing or $number
###
### A language may add terms and options of its own. An option, as in THE($mover, case: "dative"), is the variable
### $case in that term and in all that it writes. A term's words can be a selector: { GENDER($mover) -> ... }.
### Five functions are built in:
###
###   AND($list), OR($list)   a, b and c. AND(THE($list)) applies the term to each item
###   EACH($list)             a; b; c
###   CAPITAL(...)            the same with a capital first letter
###   FORM($text, case: "x")  a Text, with options for the messages in it
###
### A line break within a sentence is read as a space.

## Words that sentences share

-between-sentences = { " " }
-list-comma = { ", " }
-list-semicolon = { "; " }
-list-and = { " and " }
-list-or = { " or " }

-side = { $side ->
    [white] White
   *[black] Black
}
-colour = { $side ->
    [white] white
   *[black] black
}
-kind = { $kind ->
    [pawn] pawn
    [knight] knight
    [bishop] bishop
    [rook] rook
    [queen] queen
   *[king] king
}
-wing = { $wing ->
    [kingside] kingside
   *[queenside] queenside
}
-file = { $file }
-rank = { $rank }
-piece = { $kind } on { $square }
-the = the { $kind } on { $square }
-owned = { $side }'s { $kind } on { $square }
-move = { $move ->
    [castling] castling { $wing }
    [drop] dropping a { $kind } on { $to }
    [capture] taking { THE($victim) } with { THE($mover) }
    [en-passant] taking { THE($victim) } en passant with { THE($mover) }
   *[move] moving { THE($mover) } to { $to }
}{ $promotion ->
    [none] { "" }
   *[other] { " " }and making it a { $promotion }
}

## How a game stands

# $side: Side
to-move = { $side } to move.
# $side: Side
in-check = { $side } is in check and must get out of it.
-duty = { $side } { $check ->
    [yes] is in check and must get out of it
   *[no] to move
}
# $side: Side, $in-check: Flag
may-claim-fifty-moves = { $in-check ->
    [yes] { DUTY($side, check: "yes") }
   *[no] { DUTY($side) }
}, or may claim a draw by the fifty-move rule.
# $side: Side, $in-check: Flag
may-announce-fifty-moves = { $in-check ->
    [yes] { DUTY($side, check: "yes") }
   *[no] { DUTY($side) }
}, and may claim a draw with a move that completes fifty moves.
# $side: Side, $in-check: Flag
may-claim-repetition = { $in-check ->
    [yes] { DUTY($side, check: "yes") }
   *[no] { DUTY($side) }
}, or may claim a draw by threefold repetition.
# $side: Side, $in-check: Flag
may-announce-repetition = { $in-check ->
    [yes] { DUTY($side, check: "yes") }
   *[no] { DUTY($side) }
}, and may claim a draw with a move that repeats a position for the third time.

## How a game ends

game-is-over = The game is over.
# $winner: Side
won-by-checkmate = { $winner } wins by checkmate.
drawn-by-stalemate = It is a draw by stalemate: the player to move is not in check but has no legal move.
drawn-by-material = It is a draw: neither side has enough pieces left to give checkmate.
drawn-by-dead-position = It is a draw: neither side can ever give checkmate, whatever moves are played.
drawn-by-threefold = It is a draw: the same position has come up three times.
drawn-by-fivefold = It is a draw: the same position has come up five times.
drawn-by-fifty-moves = It is a draw: each side has made 50 moves with no capture and no pawn move.
drawn-by-seventy-five-moves = It is a draw: each side has made 75 moves with no capture and no pawn move.

## Rulings. $on-time tells a flag fall from a resignation.

# $winner: Side, $loser: Side, $on-time: Flag
won-by-forfeit = { $winner } wins: { $loser } { $on-time ->
    [yes] ran out of time
   *[no] resigned
}.
# $player: Side, $opponent: Side, $on-time: Flag
forfeit-without-material = It is a draw: { $player } { $on-time ->
    [yes] ran out of time
   *[no] resigned
}, but { $opponent } does not have the pieces to give checkmate.
# $player: Side, $opponent: Side, $on-time: Flag
forfeit-without-mate = It is a draw: { $player } { $on-time ->
    [yes] ran out of time
   *[no] resigned
}, but { $opponent } could never give checkmate, whatever moves were played.
drawn-by-agreement = It is a draw: both players agreed to it.
agreement-too-early = The game goes on: the players may agree to a draw only after each has made a move.
# $times: Number, $moves: Number
claim-turned-down = The game goes on: this position has come up only { $times ->
    [1] once
   *[other] twice
}, not three times, and only { $moves } of 50 moves each have passed with no capture and no pawn move.
# $san: Verbatim
claim-needs-announcing = The claim would be good if it announced { $san }.
# $side: Side
claim-out-of-turn =
    The game goes on: it is { $side }'s turn, so only { $side } may claim a draw by repetition or by fifty moves.
claim-needs-history =
    The claim depends on moves from before this FEN. Send the position after the last capture or pawn move, with its
    counters, and every move since.
# $side: Side
mate-undecided =
    The search ran out of budget before it could tell whether { $side } can still give checkmate. MATE_TEST_MATERIAL
    rules by the pieces on the board, and always decides.

## Why a move is illegal

# $square: Square
no-piece-on-square = There is no piece on { $square } to move.
# $kind: Kind, $square: Square
no-such-piece-on-square = There is no { $kind } on { $square } to move.
# $there: Piece, $named: Kind
other-piece-on-square = The piece on { SQUARE($there) } is a { COLOUR($there) } { KIND($there) }, not a { $named }.
-square = { $square }
# $side: Side, $kind: Kind
no-such-piece = { $side } has no { $kind } on the board.
# $side: Side, $kind: Kind, $file: Verbatim
no-such-piece-on-file = { $side } has no { $kind } on the { $file }-file.
# $side: Side, $kind: Kind, $rank: Number
no-such-piece-on-rank = { $side } has no { $kind } on rank { $rank }.
# $side: Side, $piece: Piece
opponents-piece = It is { $side }'s turn, and the { $piece } is { SIDE($piece) }'s.
# $side: Side, $waiting: Side
must-wait = It is { $side }'s turn, so { $waiting } has to wait.
# $side: Side
whose-turn = It is { $side }'s turn.
# $uci: Verbatim
move-of-another-position = { $uci } is not one of the moves of this position.
# $mover: Piece
already-there = The { $mover } is already there. To move, it must go to another square.
# $mover: Piece, $there: Piece
own-piece-on-target = The { $mover } cannot go to { SQUARE($there) }: your own { KIND($there) } is standing there.
# $mover: Piece, $blocker: Piece
path-blocked = The { $mover } cannot jump over the { $blocker }.

# $mover: Piece, $to: Square
pawn-sideways = The { $mover } cannot go to { $to }: a pawn never moves sideways.
# $mover: Piece, $to: Square
pawn-too-far = The { $mover } cannot go to { $to }: a pawn moves one square forward, or two on its first move.
# $mover: Piece, $to: Square
bishop-changes-colour =
    The { $mover } cannot go to { $to }: a bishop moves diagonally, so it always stays on squares of the same colour.
# $mover: Piece, $to: Square
not-how-it-moves = The { $mover } cannot go to { $to }: { $mover ->
    [pawn] a pawn moves straight ahead, and captures just one square diagonally forward
    [knight] a knight moves in an L shape, two squares one way and then one to the side
    [bishop] a bishop moves along one diagonal, without turning
    [rook] a rook moves in a straight line forwards, backwards or sideways
    [queen] a queen moves in one straight line or along one diagonal, without turning
   *[king] a king moves just one square at a time
}.

# $mover: Piece, $to: Square
pawn-backwards = The { $mover } cannot go back to { $to }: pawns only move forwards.
# $mover: Piece
pawn-already-moved = The { $mover } cannot move two squares: a pawn may do that only on its first move.
# $mover: Piece, $blocker: Piece
pawn-blocked = The { $mover } is blocked by the { $blocker }: pawns capture diagonally, never straight ahead.
# $mover: Piece, $to: Square
pawn-nothing-to-capture =
    The { $mover } cannot go to { $to }: a pawn moves diagonally only to capture, and { $to } is empty.
# $mover: Piece, $victim: Piece
en-passant-too-late =
    The { $mover } cannot take the { $victim } en passant: that is allowed only straight after that pawn has moved two
    squares.

# The flag says that the piece wanted is of the mover's own kind.
# $mover: Piece, $wanted: Kind, $stays: Flag
only-pawns-promote = The { $mover } cannot { $stays ->
    [yes] stay
   *[no] become
} a { $wanted }: only a pawn can turn into another piece.
# $mover: Piece, $wanted: Kind
promotion-too-early = The { $mover } cannot { $wanted ->
    [pawn] stay
   *[other] become
} a { $wanted }: it must first reach the far side of the board.
# $mover: Piece, $wanted: Kind, $or-king: Flag
promotion-not-offered = The { $mover } cannot { $wanted ->
    [pawn] stay
   *[other] become
} a { $wanted }: it must become a queen, a rook, { $or-king ->
    [yes] a bishop, a knight or a king
   *[no] a bishop or a knight
}.
# $mover: Piece, $to: Square, $or-king: Flag
choose-promotion = The { $mover } reaches the far side on { $to }. Choose a queen, a rook, { $or-king ->
    [yes] a bishop, a knight or a king
   *[no] a bishop or a knight
}.

# $king: Piece, $victim: Piece, $guards: [Piece]
king-takes-protected = The { $king } cannot take the { $victim }: it is protected by { AND(THE($guards)) }.
# $king: Piece, $to: Square
kings-side-by-side = The { $king } cannot go to { $to }: two kings may never stand next to each other.
# $king: Piece, $to: Square, $attackers: [Piece]
king-into-check = The { $king } cannot go to { $to }: { AND(THE($attackers)) } would attack it there.
# $king: Piece, $checkers: [Piece]
still-in-check = The { $king } would still be in check from { AND(THE($checkers)) }.
must-answer-check = Your move must get the king out of check.
must-answer-double-check = Only a king move can escape a double check.
# $mover: Piece, $attackers: [Piece], $king: Piece
pinned = The { $mover } cannot move: { AND(THE($attackers)) } would then attack the { $king }.
# $mover: Piece, $to: Square, $attackers: [Piece], $king: Piece
pinned-to-line = The { $mover } cannot go to { $to }: { AND(THE($attackers)) } would then attack the { $king }.
# $mover: Piece, $attackers: [Piece], $king: Piece
pinned-en-passant = The { $mover } cannot capture en passant: { AND(THE($attackers)) } would then attack the { $king }.

# $side: Side
no-king-to-castle = { $side } has no king to castle with.
# $side: Side, $wing: Wing
castling-king-away = { $side } cannot castle { $wing }: the king is not on its starting square.
# $side: Side, $wing: Wing
castling-king-moved = { $side } cannot castle { $wing }: the king has already moved.
# $side: Side, $wing: Wing, $corner: Square
castling-rook-gone = { $side } cannot castle { $wing }: the rook that started on { $corner } is no longer there.
# $side: Side, $wing: Wing, $corner: Square
castling-rook-moved = { $side } cannot castle { $wing }: the rook on { $corner } has already moved.
# $side: Side, $wing: Wing, $corner: Square
castling-either-moved = { $side } cannot castle { $wing }: the king or the rook on { $corner } has already moved.
# $side: Side, $wing: Wing
castling-shuffled-rook-moved =
    { $side } cannot castle { $wing }: the rook on that side has already moved or been captured.
# $side: Side, $wing: Wing
castling-shuffled-either-moved =
    { $side } cannot castle { $wing }: the king has already moved, or the rook on that side has moved or been captured.
# $side: Side, $wing: Wing, $blockers: [Piece]
castling-blocked = { $side } cannot castle { $wing }: { AND(THE($blockers)) } { $blockers ->
    [one] is
   *[other] are
} in the way.
# $side: Side, $wing: Wing, $checkers: [Piece]
castling-out-of-check = { $side } cannot castle { $wing }: the king is in check from { AND(THE($checkers)) }.
# $side: Side, $wing: Wing, $square: Square, $attackers: [Piece]
castling-through-check =
    { $side } cannot castle { $wing }: the king would pass through { $square }, which is attacked by
    { AND(THE($attackers)) }.
# $side: Side, $wing: Wing, $square: Square, $attackers: [Piece]
castling-into-check =
    { $side } cannot castle { $wing }: the king would end up on { $square }, in check from { AND(THE($attackers)) }.
# $san: Verbatim, $uci: Verbatim
how-to-castle = To castle, play { $san } ({ $uci }).

## Why text is not a move. $text is what was typed, in quotation marks.

# $text: Verbatim, $knight: Verbatim
not-a-move = { $text } is not a move. Write one move, like e4, { $knight }f3, O-O or e2e4.
# $text: Verbatim
null-move = { $text } means passing, but in chess a player must make a move.
# $text: Verbatim, $language: Verbatim
# $king: Verbatim, $queen: Verbatim, $rook: Verbatim, $bishop: Verbatim, $knight: Verbatim
foreign-piece-letter =
    { $text } has a piece letter from another language. The notation language is { $language }, which has { $king } for
    king, { $queen } for queen, { $rook } for rook, { $bishop } for bishop and { $knight } for knight. Set it to the
    language that the move is written in.
# $text: Verbatim, $movers: [Piece]
several-moves-fit = { $text } could mean { OR(THE($movers)) }. Say which one moves.
# $san: Verbatim
did-you-mean = Did you mean { $san }?

## Why text is not a FEN

empty-fen = No position is given. Send a FEN, or "startpos".
# $text: Verbatim
no-ranks = A FEN starts with 8 ranks separated by slashes, but this starts with { $text }.
# $count: Size
wrong-rank-count = A board has 8 ranks, but this FEN has { $count }.
# $rank: Number, $text: Verbatim, $count: Number
wrong-rank-length = A rank has 8 squares, but rank { $rank }, { $text }, has { $count }.
# $rank: Number, $character: Verbatim
unknown-piece =
    Rank { $rank } has { $character }, which is neither a piece (KQRBNP for White, kqrbnp for Black) nor a count of
    empty squares (1 to 8).
missing-turn = The FEN does not say whose turn it is. Add w or b after the pieces.
# $text: Verbatim
invalid-turn = The side to move is w or b, not { $text }.
# $rooks: [Square]
missing-castling =
    The FEN does not say whether the rook on { OR($rooks) } may still castle. Add the rights, as in KQkq, or - for none.
# $text: Verbatim
invalid-castling = The castling rights are letters as in KQkq, or - for none, not { $text }.
# $side: Side, $wing: Wing
two-castling-rooks = { $side } is given two rooks to castle { $wing } with.
# $side: Side, $rooks: [Square]
castling-fits-only-chess960 =
    { $side }'s right to castle with the rook on { OR($rooks) } fits only Chess960. Set the variant to chess960, or take
    that right out of the FEN.
# $squares: [Square]
no-rook-to-castle = No rook on { OR($squares) } can have the right to castle.
# $text: Verbatim
invalid-en-passant = The en passant field is a square such as e3, or - for none, not { $text }.
# $side: Side, $square: Square
no-double-step =
    The en passant square is the one that a pawn has just skipped, but no { COLOUR($side) } pawn can have just skipped
    { $square }.
# $most: Number, $text: Verbatim
invalid-halfmove-clock = The halfmove clock is a whole number from 0 to { $most }, not { $text }.
# $most: Number, $text: Verbatim
invalid-move-number = The move number is a whole number from 0 to { $most }, not { $text }.
# $text: Verbatim
text-after-fen = A FEN ends with the move number, but { $text } follows it.

## Why a position cannot be played

# $side: Side
missing-king = { $side } has no king. For a lesson board without one, set the variant to practice.
# $side: Side, $kings: [Square]
extra-king = { $side } has kings on { AND($kings) }, but a side has only one.
# $pawns: [Square]
pawn-on-back-rank = A pawn can never stand on the first or the last rank: see { AND($pawns) }.
# $side: Side, $king: Piece, $checkers: [Piece]
waiting-side-in-check =
    It is { $side }'s turn, but the { $king } is already in check from { AND(THE($checkers)) }. No move may leave a king
    in check.

## Other input that is refused

# $text: Verbatim
unknown-square = { $text } is not a square. Squares run from a1 to h8.
# $text: Verbatim, $known: [Verbatim]
unknown-notation-language = No piece letters are known for { $text }. Use { OR($known) }.
# $number: Number
unknown-start-position = Chess960 positions are numbered from 0 to 959, so there is no number { $number }.
# $text: Verbatim, $known: [Verbatim]
unknown-ink = { $text } is not a colour to draw with. Use { OR($known) }.
# $text: Verbatim
not-two-squares = { $text } does not name two different squares, as g1f3 does.
# $most: Size, $size: Size
fen-too-long = A FEN may have at most { $most } bytes, and this one has { $size }.
# $most: Size, $size: Size
move-too-long = A move may have at most { $most } bytes, and this one has { $size }.
# $most: Size, $size: Size
too-many-plies = A game may have at most { $most } plies, and this one has { $size }.

## Repairs. $fault is one of the clauses below, which have no full stop.

# $fault: Text, $read-as: Verbatim
repaired = { $fault }. It was read as { $read-as }.
# $fault: Text
not-repaired = { $fault }, and strict reading repairs nothing.
# $fen: Verbatim
write-this-fen = Write { $fen }.

fault-white-space = There is stray white space, or something else in place of a space
fault-typographic-character = A character only looks like the usual one
fault-letter-case = A letter is in the wrong case
fault-start-alias = The starting position is not spelt "startpos"
fault-fen-label = The FEN has a label or quotes around it
fault-placement-spelling = The placement has a stray slash, or digits side by side
fault-turn-spelling = The side to move is not written as w or b
fault-missing-fields = The castling or the en passant field is missing
fault-missing-counters = A move counter is missing
fault-move-number-zero = The move number is 0, but moves count from 1
fault-epd-tail = EPD operations follow the position
fault-castling-letters = The castling rights are not written as in KQkq
fault-stale-castling-rights = A castling right is given for a king or rook that has left its square
fault-turn-passed = The side to move has no king and no move, so it is the other side's turn
fault-castling-not-played = Castling rights are given, but this game has no castling
fault-missing-pockets = The FEN does not say what is in the pockets
fault-missing-checks = The FEN does not say how many checks have been given
fault-move-number = A move number stands before the move
fault-figurine = A picture stands for the piece letter
fault-castling-spelling = Castling is not written as O-O or O-O-O
fault-long-algebraic = The move is in long algebraic notation
fault-pawn-letter = A pawn move has a piece letter
fault-needless-disambiguation = The move says more about its starting square than SAN does
fault-capture-mark = The x for a capture is missing, wrong or written another way
fault-promotion-spelling = The promotion is not written as in e8=Q or e7e8q
fault-needless-promotion = A promotion piece is given for a move that does not promote
fault-en-passant-mark = The move is marked e.p.
fault-check-mark = The + for check or # for checkmate is missing, wrong or written another way
fault-annotation = The move has a comment mark such as ! or ?, or punctuation after it

## Mistakes in setting up the board

queens-suggest-turned-board =
    Both queens are on the wrong side of their kings, so the board may be turned the wrong way.
board-sideways = The board is turned sideways.
light-corner-on-the-right = Each player needs a light square in the corner on their right.
sides-swapped = White and Black have swapped ends.
where-the-sides-start = White starts on ranks 1 and 2, and Black on ranks 7 and 8.
# $side: Side
pawns-behind-pieces = { $side }'s pawns are behind the other pieces. The pawns go in the front row.
# The two lists are equally long.
# $side: Side, $one: Kind, $ones: [Square], $other: Kind, $others: [Square]
pieces-swapped = { $ones ->
    [one] { $side }'s { $one } on { AND($ones) } and { $other } on { AND($others) } have swapped places.
   *[other] { $side }'s { $one }s on { AND($ones) } and { $other }s on { AND($others) } have swapped places.
}
# $square: Square
where-the-queen-starts = The queen starts on her own colour, the { $square ->
    [light] light
   *[dark] dark
} square { $square }.
where-knights-and-bishops-start = Knights start next to the rooks, and bishops next to the king and queen.
where-rooks-and-knights-start = Rooks start in the corners, with the knights next to them.
where-rooks-and-bishops-start = Rooks start in the corners, and bishops next to the king and queen.
# $piece: Piece, $rightful: Piece
piece-misplaced = The { $piece } is in the wrong place: a { COLOUR($rightful) } { KIND($rightful) } starts there.

## Positions that no game can reach

# $side: Side, $pawns: Number
too-many-pawns = { $side } has { $pawns } pawns, but a side starts with only 8.
# $side: Side, $promoted: Number, $pawns: Number
too-many-pieces = { $side } has too many pieces: { $promoted } must have come from pawns, but { $pawns } of 8 pawns remain.
# $side: Side
impossible-pawns = { $side }'s pawns cannot have reached these squares: a pawn changes file only by capturing.
# $bishop: Piece
impossible-bishop = The { $bishop } cannot have got there: the pawns in its way have never moved.
# $king: Piece, $checkers: [Piece]
impossible-check = No move can have put the { $king } in check from { AND(THE($checkers)) }.
# $clock: Number
clock-after-double-step =
    The en passant square shows that a pawn has just moved, so the halfmove clock would be 0, not { $clock }.
# $clock: Number, $number: Number, $plies: Number
clock-past-move-number =
    The halfmove clock is { $clock }, but by move { $number } only { $plies } half-moves have been played.

## A diagram, for those who cannot see it

diagram-title = Chess diagram
board-is-empty = The board is empty.
# $side: Side
army-is-empty = { $side }: no pieces.
# Each of $groups is a pieces-of-a-kind.
# $side: Side, $groups: [Text]
army = { $side }: { EACH($groups) }.
# $kind: Kind, $squares: [Square]
pieces-of-a-kind = { $squares ->
    [one] { $kind } on { AND($squares) }
   *[other] { $kind }s on { AND($squares) }
}
black-at-the-bottom = Black is at the bottom.
# $from: Square, $to: Square
last-move-was = The last move was from { $from } to { $to }.
# $king: Piece
king-is-lit = The { $king } is in check.
# $square: Square
reach-of-empty-square = There is no piece on { $square }.
# $piece: Piece, $quiet: [Square], $captures: [Square]
reach = { $quiet ->
    [0] { $captures ->
        [0] The { $piece } cannot move now.
       *[other] The { $piece } can capture on { OR($captures) }.
    }
   *[other] { $captures ->
        [0] The { $piece } can move to { OR($quiet) }.
       *[other] The { $piece } can move to { OR($quiet) }, or capture on { OR($captures) }.
    }
}
# The pen is one of the words below.
# $pen: Text, $square: Square
ring = A { $pen } ring marks { $square }.
# $pen: Text, $from: Square, $to: Square
arrow = A { $pen } arrow points from { $from } to { $to }.
pen-green = green
pen-red = red
pen-blue = blue
pen-yellow = yellow
pen-black = black
pen-grey = grey
pen-dashed = dashed
pen-dotted = dotted

## The other games: how they end

drawn-with-no-win-possible = It is a draw: with the pieces that are left, neither side can win.
# $winner: Side
won-by-explosion = { $winner } wins: the other king has been blown up.
# $winner: Side
won-by-losing-all = { $winner } wins by giving away every piece.
# $winner: Side
won-with-no-move = { $winner } wins by having no move left.
won-against-the-horde = Black wins by capturing the whole horde.
# $winner: Side
won-on-the-hill = { $winner } wins: the king has reached the centre of the board.
# $winner: Side
won-by-three-checks = { $winner } wins by giving three checks.
# $winner: Side
won-the-race = { $winner } wins the race: the king has reached the last rank.
drawn-race = It is a draw: both kings have reached the last rank.
# $player: Side, $opponent: Side
timeout-without-win = It is a draw: { $player } ran out of time, but { $opponent } cannot win with the pieces that are left.
# $times: Number
repetition-claim-turned-down = The game goes on: this position has come up only { $times ->
    [1] once
   *[other] twice
}, not three times.
# $side: Side
repetition-claim-out-of-turn = The game goes on: it is { $side }'s turn, so only { $side } may claim a draw by repetition.
claim-needs-whole-game = The claim depends on moves from before this FEN. Send the first position and every move since.

## The other games: why a move is illegal

# $capturers: [Piece]
capture-required = In antichess you must capture when you can, and { OR(THE($capturers)) } can.
# $king: Piece
king-cannot-capture = The { $king } cannot capture: in atomic chess it would blow itself up.
# $mover: Piece, $to: Square, $king: Piece
explodes-own-king = The { $mover } cannot capture on { $to }: the explosion would take your own { $king }.
# $mover: Piece, $to: Square, $king: Piece
check-forbidden =
    The { $mover } cannot go to { $to }: the { $king } would be in check, and no check may be given in a race.
orthodox-only = This works only for standard chess, Chess960 and lesson boards, and not for this game.
no-castling = There is no castling in this game.
# $mover: Piece
pawn-too-far-on = The { $mover } cannot move two squares: a pawn may do that only from its own side's first two ranks.
# $side: Side, $kind: Kind
not-in-pocket = { $side } has no { $kind } in the pocket to drop.
# $there: Piece
drop-on-occupied-square = A piece can be dropped only on an empty square, and the { $there } is in the way.
# $to: Square
pawn-drop-on-back-rank = A pawn cannot be dropped on { $to }: it may never stand on the first or the last rank.
# $text: Verbatim
no-drops = { $text } drops a piece on the board, which only crazyhouse allows.

## The other games: positions

# $text: Verbatim
invalid-pockets = The pockets hold the letters QRBNP for White and qrbnp for Black, not { $text }.
# $most: Number
pockets-too-full = The board and the pockets together may have at most { $most } pieces.
misplaced-tilde = A ~ marks a piece that was once a pawn, so it can follow only a queen, a rook, a bishop or a knight.
# $text: Verbatim
invalid-checks =
    The checks are written as 3+3 for those left or +0+0 for those given, and only one side can have given all three.
    This FEN has { $text }.
both-kings-missing = Neither side has a king.
horde-has-king = In horde, White has no king.
# $pawns: [Square]
horde-pawn-on-back-rank = In horde, only White's pawns may stand on the first rank, and none on the last: see { AND($pawns) }.
race-has-pawns = There are no pawns in racing kings.
race-has-check = A king is in check, but no check may be given in a race.

## The other games: diagrams

# $to: Square
last-move-was-drop = The last move dropped a piece on { $to }.
# $side: Side
pocket-is-empty = { $side }'s pocket is empty.
# Each of the groups is a so-many-pieces.
# $side: Side, $groups: [Text]
pocket = { $side }'s pocket: { AND($groups) }.
# $kind: Kind, $count: Number
so-many-pieces = { $count ->
    [one] { $count } { $kind }
   *[other] { $count } { $kind }s
}
# $side: Side, $count: Number
checks-left = { $count ->
    [0] { $side } has given all three checks.
    [one] { $side } needs { $count } more check to win.
   *[other] { $side } needs { $count } more checks to win.
}
