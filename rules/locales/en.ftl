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
    [yes] be promoted
   *[no] become a { $wanted }
}: only a pawn can turn into another piece.
# $mover: Piece, $wanted: Kind
promotion-too-early = The { $mover } cannot { $wanted ->
    [pawn] be promoted
   *[other] become a { $wanted }
}: it must first reach the far side of the board.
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
    It is { $side }'s turn, but the { $king } is already in check from { AND(THE($checkers)) }. No move may leave
    the player's own king in check.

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
fault-en-passant-mark = The move has an e.p. mark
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

## Teaching: check, and the ways out of it

# $king: Piece, $checkers: [Piece]
king-in-check = { OWNED($king) } is in check from { AND(THE($checkers)) }.
only-the-king-escapes = Only a king move can escape a double check.
# $side: Side, $squares: [Square]
king-can-step-away = { $side }'s king can move out of check, to { OR($squares) }.
# $side: Side
king-cannot-step-away = { $side }'s king has no safe square to run to.
# $side: Side, $ways: Text
can-block = { $side } can block the check by moving { $ways }.
# What can-block lists: one piece and its squares, a list with one more, and a list with its last.
# $mover: Piece, $squares: [Square]
way-to-block = { THE($mover) } to { OR($squares) }
# $ways: Text, $next: Text
more-ways-to-block = { $ways }, { $next }
# $ways: Text, $last: Text
last-way-to-block = { $ways }, or { $last }
cannot-block-two = One move cannot block two checks.
cannot-block-knight = A knight's check cannot be blocked, because a knight jumps.
# $checker: Piece
no-room-to-block = There is no room to block: { THE($checker) } is right next to the king.
# $side: Side, $squares: [Square]
nothing-to-block-with = { $side } has no piece that can block the check on { OR($squares) }.
# $side: Side, $checkers: [Piece], $takers: [Piece], $en-passant: Flag
can-take-checker = { $side } can end the check by taking { OR(THE($checkers)) } { $en-passant ->
    [yes] en passant with
   *[no] with
} { OR(THE($takers)) }.
# $side: Side
cannot-take-both-checkers = { $side } has no capture that ends both checks.
# $side: Side, $checker: Piece
cannot-take-checker = { $side } has no piece that can take { THE($checker) }.
# $king: Piece, $checkers: [Piece]
gives-check = { OWNED($king) } is now in check from { AND(THE($checkers)) }.
# $side: Side, $way: Move
check-is-not-mate = It is not checkmate: { $side } can get out of it by { $way }.
# $side: Side
escapes-by-king-move = { $side } gets out of check by moving the king.
# $side: Side
escapes-by-block = { $side } gets out of check by blocking it.
# $side: Side
escapes-by-capture = { $side } gets out of check by taking the piece that gave it.

## Teaching: mate and stalemate

# $king: Piece, $checkers: [Piece]
is-checkmate = It is checkmate: { OWNED($king) } is in check from { AND(THE($checkers)) }, and there is no way out.
# $king: Piece, $checkers: [Piece]
gives-mate = This is checkmate: { OWNED($king) } has no way out of the check from { AND(THE($checkers)) }.
# $side: Side
side-wins = { $side } wins.
# $king: Piece, $side: Side
is-stalemate = It is stalemate: { OWNED($king) } is not in check, but { $side } has no move.
# $king: Piece, $side: Side
gives-stalemate = This is stalemate: { OWNED($king) } is not in check, but { $side } has no move.
game-is-a-draw = The game is a draw.
# $piece: Piece
stuck-by-pin = { OWNED($piece) } cannot move: it has to keep shielding its king.
# $piece: Piece
stuck-pawn = { OWNED($piece) } cannot move: its way is blocked, and there is nothing that it can take.
# $piece: Piece
stuck-behind-own-pieces = { OWNED($piece) } cannot move: pieces of its own side are in the way.
# $side: Side, $mate: Move
can-mate = { $side } can give checkmate by { $mate }.
# $side: Side, $mate: Move
could-have-mated = { $side } could have given checkmate by { $mate }.
# $side: Side, $mate: Move
can-now-mate = { $side } can now give checkmate by { $mate }.
# $side: Side, $mate: Move
threatens-mate = { $side } threatens to give checkmate by { $mate }.
# $side: Side
mate-was-unavoidable = No other move would have saved { $side }.
# $side: Side
mate-threat-ignored = { $side } was already threatening that checkmate, and this move does not stop it.
# $played: Move
would-stalemate = { CAPITAL($played) } would be stalemate.
# $side: Side
why-it-would-stalemate = { $side } would not be in check but would have no move, so the game would be a draw.

## Teaching: material

-points = { $number } { $number ->
    [one] point
   *[other] points
}
no-points-on-board = Neither side has a piece that counts for points.
# $points: Number
material-is-level = The sides are level: each has pieces worth { POINTS($points) }.
# $side: Side, $points: Number
material-of-lone-side = { $side } has { POINTS($points) } on the board.
# $side: Side, $lead: Number, $more: Number, $fewer: Number
material-lead = { $side } is { POINTS($lead) } ahead, with { $more } against { $fewer }.

# A capture or a promotion, as the danger that it is.
-danger = { $move ->
    [capture] { OWNED($victim) } can be taken by { OWNED($mover) }
    [en-passant] { OWNED($victim) } can be taken en passant by { OWNED($mover) }
   *[move] { OWNED($mover) } can reach { $to } and become a queen
}

# $side: Side, $victim: Piece, $taker: Piece, $en-passant: Flag
can-win-piece = { $side } can win { THE($victim) } by taking it { $en-passant ->
    [yes] en passant with
   *[no] with
} { THE($taker) }.
# $side: Side, $opponent: Side, $capture: Move, $points: Number
can-gain-points = { $side } can gain { POINTS($points) } by { $capture }, even if { $opponent } takes back.
# $side: Side, $victim: Piece, $taker: Piece, $en-passant: Flag
could-have-won-piece = { $side } could have won { THE($victim) } by taking it { $en-passant ->
    [yes] en passant with
   *[no] with
} { THE($taker) }.
# $side: Side, $opponent: Side, $capture: Move, $points: Number
could-have-gained-points = { $side } could have gained { POINTS($points) } by { $capture }, even if { $opponent }
    takes back.
# $points: Number
gains-only = This move gains only { POINTS($points) }.
# $threat: Move
in-danger = { DANGER($threat) }.
# $threat: Move
still-in-danger = The threat is still there: { DANGER($threat) }.
# $threat: Move
now-in-danger = After this move, { DANGER($threat) }.
# $side: Side, $points: Number
takes-back-but-loses = { $side } can take back, but still loses { POINTS($points) }.
# $side: Side, $gained: Number, $lost: Number
losing-trade = In this trade { $side } gets { POINTS($gained) } but gives up { $lost }.
# $victim: Piece, $opponent: Side, $points: Number
even-trade = Taking { OWNED($victim) } is an even trade: if { $opponent } takes back, each side gets { POINTS($points) }.
# $victim: Piece, $promotes: Flag, $points: Number
capture-gains = Taking { OWNED($victim) } { $promotes ->
    [yes] and promoting gains
   *[no] gains
} { POINTS($points) }.
# $victim: Piece, $promotes: Flag, $points: Number, $opponent: Side
trade-gains = Taking { OWNED($victim) } { $promotes ->
    [yes] and promoting gains
   *[no] gains
} { POINTS($points) }, even if { $opponent } takes back.
# $piece: Piece, $pinner: Piece
is-pinned = { OWNED($piece) } is pinned: it has to stay between its king and { OWNED($pinner) }.
# $piece: Piece, $pinner: Piece
is-pinned-but-can-take = { OWNED($piece) } is pinned to its king by { OWNED($pinner) }, but it can take that piece.
# $side: Side, $capture: Move
can-take-back = { $side } can take back, by { $capture }.
# $side: Side, $capture: Move
could-have-taken-back = { $side } could have taken back, by { $capture }.
# $side: Side, $points: Number
takes-back-evenly = { $side } takes back, and the trade is even: each side gets { POINTS($points) }.
# $side: Side, $gained: Number, $lost: Number
takes-back-with-gain = { $side } takes back and wins the trade, getting { POINTS($gained) } for { $lost }.
# $side: Side, $gained: Number, $lost: Number
takes-back-with-loss = { $side } takes back but loses the whole trade, getting { POINTS($gained) } for { $lost }.
# $victim: Piece, $points: Number
capture-gains-in-the-end = Taking { OWNED($victim) } gains { POINTS($points) } in the end.

## Teaching: threats

# $side: Side, $mate: Move
now-threatens-mate = { $side } now threatens to give checkmate by { $mate }.
# $taker: Piece, $victim: Piece
now-threatens-piece = { OWNED($taker) } now threatens to take { OWNED($victim) }.
# $opponent: Side, $mate: Move
stops-mate = This stops { $opponent } from giving checkmate by { $mate }.
# $piece: Piece, $attacker: Piece
# The piece is named by the square that it has left.
moves-out-of-danger = { OWNED($piece) } was in danger from { OWNED($attacker) }, and has moved to safety.
# $piece: Piece, $attacker: Piece
saves-piece = { OWNED($piece) } was in danger from { OWNED($attacker) }, and this move saves it.
# $pawn: Piece
stops-promotion = { OWNED($pawn) } was about to become a queen, and this move deals with that.

## Teaching: tactics. In each, $first is the first move of several.

-moves = { $number } { $number ->
    [one] move
   *[other] moves
}
# $side: Side, $moves: Number, $first: Move
can-force-mate = { $side } can force checkmate in { MOVES($moves) }, starting by { $first }.
# $side: Side, $moves: Number, $first: Move
can-now-force-mate = { $side } can now force checkmate in { MOVES($moves) }, starting by { $first }.
# $side: Side, $moves: Number, $first: Move
could-have-forced-mate = { $side } could have forced checkmate in { MOVES($moves) }, starting by { $first }.
# $side: Side, $opponent: Side, $moves: Number
forces-mate = Whatever { $opponent } does now, { $side } can give checkmate { $moves ->
    [1] on the next move
   *[other] within { MOVES($moves) }
}.
# $side: Side, $points: Number, $first: Move
can-win-by-tactic = { $side } can win { POINTS($points) }, starting by { $first }.
# $side: Side, $points: Number, $first: Move
can-now-win-by-tactic = { $side } can now win { POINTS($points) }, starting by { $first }.
# $side: Side, $points: Number, $first: Move
could-have-won-by-tactic = { $side } could have won { POINTS($points) }, starting by { $first }.

# Each of these follows one of the sentences above.
idea-of-fork = The trick is a fork: one piece attacks two at once.
idea-of-skewer = The trick is a skewer: when the piece in front moves away, the one behind it can be taken.
idea-of-discovered-attack = The trick is a discovered attack: one piece moves out of the way of another.
idea-of-pin = The trick is a pin: a piece is stuck in front of a more important one.
idea-of-trap = The trick is to trap a piece, so that it has no safe square to go to.
idea-of-back-rank-mate = It ends in a back-rank mate, with the king shut in behind its own pieces.
idea-of-smothered-mate = It ends in a smothered mate by a knight, with the king's own pieces all around it.

# $attacker: Piece, $targets: [Piece]
forks = This is a fork: { OWNED($attacker) } attacks { AND(OWNED($targets)) } at the same time.
# $attacker: Piece, $front: Piece, $behind: Piece
skewers = This is a skewer: { OWNED($attacker) } attacks { OWNED($front) }, and { THE($behind) } stands behind it.
# $attacker: Piece, $target: Piece
discovers-attack = This is a discovered attack: the move opens the way for { OWNED($attacker) } to attack
    { OWNED($target) }.
# $attacker: Piece
discovers-check = This is a discovered check: the move opens the way for { OWNED($attacker) } to attack the king.
# $attacker: Piece, $front: Piece, $behind: Piece
pins = This is a pin: { OWNED($front) } is stuck between { OWNED($attacker) } and { OWNED($behind) }.
# $target: Piece, $attacker: Piece
traps = { OWNED($target) } is trapped: { OWNED($attacker) } attacks it, and it has no safe square to go to.
# $king: Piece
is-back-rank-mate = This is a back-rank mate: { OWNED($king) } is shut in behind its own pieces.
# $king: Piece
is-smothered-mate = This is a smothered mate: { OWNED($king) } has its own pieces all around it, and a knight jumps
    over them.
# $side: Side, $piece: Piece
sacrifices-for-mate = This is a sacrifice: { $side } offers { THE($piece) } in order to give checkmate.
# $side: Side, $piece: Piece
sacrifices-for-material = This is a sacrifice: { $side } offers { THE($piece) }, and wins more in return.

## Teaching: mate problems

# $side: Side, $moves: Number
no-forced-mate = { $side } cannot force checkmate in { MOVES($moves) }.
# $moves: Number
try-mates = { $moves ->
    [1] This move is checkmate.
   *[other] This move works: it forces checkmate in { MOVES($moves) }, counting this one.
}
# $moves: Number
quicker-mate-exists = There is a quicker way, in { MOVES($moves) }.
# $moves: Number
try-fails = { $moves ->
    [1] This move is not checkmate.
   *[other] This move does not force checkmate in { MOVES($moves) }.
}
# $side: Side, $defence: Move
try-is-refuted = { $side } can defend by { $defence }.
# $moves: Number
problem-undecided = The search could not tell whether there is a mate in { MOVES($moves) }. Ask for fewer moves.
# $most: Number, $moves: Number
mate-too-long = A mate may be sought in 1 to { $most } moves, and not in { $moves }.

## Teaching: the review of a game

# $most: Size, $size: Size
too-long-to-review = A game may have at most { $most } plies to be reviewed, and this one has { $size }.
# $side: Side, $better: Move
better-move = { $side } would have done better by { $better }.
# $side: Side
habit-not-shown = These moves show too little of { $side }'s play to tell.
# $side: Side
habit-took-centre = { $side } put a pawn in the centre in the opening.
# $side: Side
habit-left-centre = { $side } put no pawn in the centre in the opening.
# $side: Side
habit-developed = { $side } brought out knights and bishops in good time.
# $side: Side
habit-queen-first = { $side } brought out the queen before the knights and bishops.
# The count is at least 2.
# $side: Side, $count: Number, $moves: Number
habit-left-at-home = After { MOVES($moves) }, { $count } of { $side }'s knights and bishops had not yet come out.
# $side: Side, $number: Number
habit-castled = { $side } castled early, on move { $number }.
# $side: Side, $number: Number
habit-castled-late = { $side } did not castle until move { $number }.
# $side: Side
habit-did-not-castle = { $side } did not castle.
# $side: Side
habit-saw-threats = { $side } overlooked no simple threat.
-times = { $number ->
    [1] once
    [2] twice
   *[other] on { $number } moves
}
# $side: Side, $times: Size
habit-overlooked-threats = { CAPITAL(TIMES($times)) }, { $side } overlooked what the opponent could do.
# $side: Side
habit-kept-pieces = { $side } gave no piece away.
# $side: Side, $times: Size
habit-gave-pieces-away = { CAPITAL(TIMES($times)) }, { $side } left a piece or a pawn to be taken.

## Teaching: castling, promotion, en passant and draws

# $side: Side, $wing: Wing
can-castle-now = { $side } can castle { $wing } now.
# $side: Side, $wing: Wing
can-castle-next-turn = { $side } can castle { $wing } next turn, if nothing changes.
# $side: Side, $king: Square, $rook: Square
has-castled = { $side } has castled: the king is on { $king } and the rook is beside it on { $rook }.
# $side: Side, $wing: Wing
rook-gives-up-castling = Now that this rook has moved, { $side } can no longer castle { $wing }.
# $side: Side
king-gives-up-castling = Now that the king has moved, { $side } can no longer castle.
# $pawn: Piece, $squares: [Square]
can-promote = { OWNED($pawn) } can reach { OR($squares) } and become a queen, rook, bishop or knight.
# $side: Side, $to: Square, $kind: Kind
has-promoted = { $side }'s pawn reaches { $to } and becomes a { $kind }.
# $pawn: Piece, $victim: Piece, $to: Square
can-take-en-passant = { OWNED($pawn) } can take { THE($victim) } en passant, landing on { $to }.
en-passant-only-now = This is allowed only now, straight after that pawn's double step.
# $victim: Piece
takes-en-passant = This is en passant: { THE($victim) } is taken as if it had moved only one square.
# $side: Side
can-claim-fifty-moves = { $side } may claim a draw: each side has made 50 moves with no capture and no pawn move.
# $side: Side
can-announce-fifty-moves = { $side } may claim a draw with a move that completes 50 moves each with no capture and no
    pawn move.
# $side: Side
can-claim-repetition = { $side } may claim a draw: the same position has come up three times.
# $side: Side
can-announce-repetition = { $side } may claim a draw with a move that brings up the same position for the third time.

## Teaching: lesson boards

neither-side-can-move = Neither side can move, so the game is over.
# $side: Side
no-pieces-left = { $side } has no pieces on the board.
# $side: Side, $opponent: Side
turn-kept = { $opponent } cannot move, so { $side } goes again.

## Teaching: the opening

# $side: Side, $pieces: [Piece]
holds-centre = In the centre, { $side } has { AND(THE($pieces)) }.
# $side: Side, $pieces: [Piece], $squares: [Square]
holds-and-attacks-centre = In the centre, { $side } has { AND(THE($pieces)) }, and attacks { AND($squares) }.
# $side: Side, $squares: [Square]
attacks-centre = { $side } has nothing in the centre, but attacks { AND($squares) }.
# $side: Side
nothing-in-centre = { $side } has nothing in the centre, and attacks none of its four squares.
# $pawn: Piece
takes-centre = { OWNED($pawn) } now stands in the centre.
# $piece: Piece
develops-piece = { OWNED($piece) } has come out to join the game.
# $side: Side, $pieces: [Piece]
undeveloped = { $side } still has to bring out { AND(THE($pieces)) }.
# $side: Side
developed = All of { $side }'s knights and bishops have come out.
# $queen: Piece, $at-home: Number
queen-out-early = { OWNED($queen) } has come out early, while { $at-home } knights and bishops are still at home.
# $king: Piece
king-not-castled-yet = { OWNED($king) } is still in the middle: it has not castled yet.
# $king: Piece
king-stuck-in-middle = { OWNED($king) } is in the middle, and can no longer castle.
# $king: Piece
king-in-the-open = { OWNED($king) } has walked out into the open.
# $king: Piece
king-without-shelter = { OWNED($king) } has no pawn close by to shelter it.
# $king: Piece, $pawn: Piece
king-with-one-pawn = { OWNED($king) } has only { THE($pawn) } close by to shelter it.
# $king: Piece, $pawns: [Square]
king-sheltered = { OWNED($king) } is sheltered by the pawns on { AND($pawns) }.

## Teaching: one square

# $side: Side, $square: Square
square-not-attacked = No { COLOUR($side) } piece attacks the square { $square }.
# $side: Side, $square: Square, $attackers: [Piece]
square-attacked = { $side } attacks the square { $square } with { AND(THE($attackers)) }.
# $side: Side, $piece: Piece
piece-not-attacked = No { COLOUR($side) } piece attacks { THE($piece) }.
# $side: Side, $piece: Piece, $attackers: [Piece]
piece-attacked = { $side } attacks { THE($piece) } with { AND(THE($attackers)) }.
# $side: Side, $piece: Piece
piece-not-defended = No { COLOUR($side) } piece defends { THE($piece) }.
# $side: Side, $piece: Piece, $defenders: [Piece]
piece-defended = { $side } defends { THE($piece) } with { AND(THE($defenders)) }.
# $pieces: [Piece]
but-pinned = But { AND(THE($pieces)) } { $pieces ->
    [1] is
   *[other] are
} pinned, and cannot go there.
# $kind: Kind
how-a-piece-moves = { $kind ->
    [pawn] A pawn moves one square forward, or two on its first move, and captures one square diagonally forward.
    [knight] A knight jumps in an L shape, two squares one way and then one to the side.
    [bishop] A bishop moves diagonally, as far as the way is clear.
    [rook] A rook moves forwards, backwards or sideways, as far as the way is clear.
    [queen] A queen moves straight or diagonally, as far as the way is clear.
   *[king] A king moves one square in any direction, but never into check.
}
# It follows how-a-piece-moves, and $kind is there for the pronoun.
# $kind: Kind, $points: Number
piece-is-worth = { $kind ->
   *[other] It
} is worth { POINTS($points) }.
# $piece: Piece
piece-has-no-move = { OWNED($piece) } has no square to go to just now.

# In the next five, $now is no when it is the other side's turn.
-on-its-turn = On { $side }'s turn, the { $kind } on { $square }
# $piece: Piece, $now: Flag, $squares: [Square]
piece-can-go = { $now ->
    [yes] { OWNED($piece) }
   *[no] { ON_ITS_TURN($piece) }
} can go to { OR($squares) }.
# $piece: Piece, $now: Flag, $count: Number
piece-can-go-far = { $now ->
    [yes] { OWNED($piece) }
   *[no] { ON_ITS_TURN($piece) }
} can go to { $count } empty squares.
# $piece: Piece, $now: Flag, $victims: [Piece]
piece-can-take = { $now ->
    [yes] { OWNED($piece) }
   *[no] { ON_ITS_TURN($piece) }
} can take { OR(THE($victims)) }.
# $piece: Piece, $now: Flag, $squares: [Square], $victims: [Piece]
piece-can-go-or-take = { $now ->
    [yes] { OWNED($piece) }
   *[no] { ON_ITS_TURN($piece) }
} can go to { OR($squares) }, or take { OR(THE($victims)) }.
# $piece: Piece, $now: Flag, $count: Number, $victims: [Piece]
piece-can-go-far-or-take = { $now ->
    [yes] { OWNED($piece) }
   *[no] { ON_ITS_TURN($piece) }
} can go to { $count } empty squares, or take { OR(THE($victims)) }.

## Teaching: a move for a screen reader. It has no symbol that a screen reader would spell out or skip.

-spoken = { $move ->
    [drop] { $side } drops a { $kind } on { $to }
    [capture] { $side } { $kind } from { SQUARE($mover) } takes { THE($victim) }
    [en-passant] { $side } { $kind } from { SQUARE($mover) } takes { THE($victim) } en passant and lands on { $to }
   *[move] { $side } { $kind } from { SQUARE($mover) } to { $to }
}{ $promotion ->
    [none] { "" }
   *[other] { " " }and becomes a { $promotion }
}
# $played: Move, $check: Flag, $mate: Flag
spoken-move = { SPOKEN($played) }{ $mate ->
    [yes] , checkmate.
   *[no] { $check ->
        [yes] , check.
       *[no] { "." }
    }
}
# $side: Side, $wing: Wing, $king: Square, $rook: Square, $check: Flag, $mate: Flag
spoken-castling = { $side } castles { $wing }, king to { $king } and rook to { $rook }{ $mate ->
    [yes] , checkmate.
   *[no] { $check ->
        [yes] , check.
       *[no] { "." }
    }
}

## PGN: why a game cannot be read

# $text: Verbatim
pgn-not-a-game = { $text } is not a game: it has no tags and no moves.
# $text: Verbatim
pgn-broken-tag = { $text } is not a whole tag. Write it on one line, like [White "Anna"].
# $name: Verbatim
pgn-tags-differ = The game has two { $name } tags that differ.
# $name: Verbatim
pgn-unsupported-variant = This is a game of { $name }, which is not one of the games that are played.
# $name: Verbatim
pgn-not-antichess = This is a game of { $name }, whose rules are not quite those of Antichess, and it is not played.
# $site: Verbatim
pgn-atomic-without-check =
    This is a game of Atomic from { $site }, where a king may be left in check. Only lichess's rules are played.
# $name: Verbatim
pgn-other-rules-listed =
    This is a game of { $name } whose tags give it a board or rules of its own. Only lichess's rules are played.
pgn-unclosed-comment = A comment opens with { "{" } and is never closed with { "}" }.
pgn-unclosed-variation = A variation opens with ( and is never closed with ).
pgn-variation-before-move = A variation must come after the move that it replaces.
# $side: Side
pgn-null-move-in-check = { $side } is in check, and so cannot pass.
pgn-allow-null-moves = To take passes in the main line, as lessons need, set allowNullMoves.
# $text: Verbatim, $piece-move: Verbatim, $other-move: Verbatim, $letter: Verbatim, $nag: Number
pgn-letter-or-mark =
    { $text } could be the move { $piece-move }, or the annotator's mark { $letter } and then { $other-move }, and the
    moves after it do not show which. Take out the space, or write the mark as ${ $nag }.
# $name: Verbatim
pgn-wild-castling = In a game of { $name } a king may castle from the d-file, and that kind of castling is not played.
# $name: Verbatim
pgn-not-orthodox = This is a game of { $name }, and only standard chess and Chess960 were asked for.
# $most: Size
pgn-too-many-plies = A game may have at most { $most } plies, variations included.
# $mebibytes: Size
pgn-too-many-notes = A game may have at most { $mebibytes } MiB of tags, comments and NAGs.
# $most: Size
pgn-variations-too-deep = Variations may be nested at most { $most } deep.

## PGN: repairs. $fault is one of the clauses below, which have no full stop, and $remedy is one of the sentences.

# $fault: Text, $remedy: Text
pgn-repaired = { $fault }. { $remedy }
# The abbreviation has the full stop already.
# $remedy: Text
pgn-en-passant-repaired = The move is marked e.p. { $remedy }
# $line: Number, $notice: Text
pgn-on-line = Line { $line }: { $notice }

# $text: Verbatim
pgn-stray-text = { $text } is not part of a game
# $name: Verbatim
pgn-tag-spelling = The { $name } tag is not written as in [White "Anna"]
# $right: Number, $written: Number
pgn-wrong-move-number = Move { $right } is numbered { $written }
# $mark: Verbatim
pgn-punctuation = { $mark } stands among the moves
# $sign: Verbatim
pgn-sign = The sign { $sign } is not PGN
# $nag: Verbatim
pgn-nag-before-move = { $nag } comes before any move
# $result: Verbatim
pgn-result-in-variation = A variation ends with the result { $result }
# $clock: Verbatim
pgn-clock-spelling = The clock { $clock } is not written as in 0:05:00
# $result: Verbatim
pgn-result-spelling = The result is written { $result }
pgn-missing-result = No result follows the moves
pgn-result-joined = The result is joined to the last move
# $result: Verbatim
pgn-irregular-result = The result { $result } is not one of the four that PGN has
# $bracket: Verbatim
pgn-spare-bracket = This { $bracket } closes nothing
pgn-variation-continues = A variation goes on from the move before it, and does not replace that move
# $name: Verbatim
pgn-repeated-tag = The { $name } tag is given more than once
pgn-missing-variant = No Variant tag is given, though the FEN fits only Chess960
# $date: Verbatim
pgn-date-spelling = The date { $date } is not written as in 2024.03.09

# $text: Verbatim
pgn-read-as = It was read as { $text }.
pgn-read-with-previous-move = It was read as part of the move before it.
pgn-passed-over = It was passed over.
pgn-number-passed-over = The number was passed over.
pgn-goes-with-next-move = It goes with the next move, if any.
pgn-game-ends-here = The game was taken to end here.
pgn-variation-ends-here = The variation ends before this.
pgn-kept-as-continuation = It was kept as another way for the game to go on.
pgn-kept-as-result = It was kept as the result of the game.
pgn-first-tag-counts = The first one counts.
pgn-read-as-chess960 = The game was read as Chess960.
# $text: Verbatim
pgn-written-as = It was written as { $text }.
# $value: Verbatim
pgn-only-first-written = Only the first was written, and the one that says { $value } was left out.

## PGN: remarks

# $ply: Number
pgn-played-past-draw = The game was over after ply { $ply }, but play went on.
# $tagged: Verbatim, $marked: Verbatim
pgn-result-contradicts-tag = The Result tag says { $tagged }, but the moves end with { $marked }.
# $result: Verbatim
pgn-result-contradicts-board = The result is given as { $result }, but the board disagrees.
# $clock: Verbatim
pgn-unreadable-clock = The clock { $clock } is not a time like 0:05:00. It stays in its comment.

## PGN: why a game cannot be written

# $name: Verbatim
pgn-invalid-tag-name = { $name } cannot be the name of a tag. Use letters, digits and _.
# $name: Verbatim, $value: Verbatim
pgn-tag-contradicts-start = The { $name } tag says { $value }, which is not how this game starts. Leave the tag out.
# The variable $board says how the board has ended the game.
# $board: Text
pgn-board-denies-result = The board disagrees with this result. { $board } Leave it out.
# $board: Text
pgn-board-denies-ending = The board disagrees with this ending. { $board } Leave it out.
pgn-no-mate-or-stalemate = The moves end in neither checkmate nor stalemate. Is the last missing?
pgn-other-ending = The moves do not end in that way.
pgn-material-suffices = The moves do not end in a draw by insufficient material: enough is left to win with.
# $side: Side
pgn-position-not-dead = The moves do not end in a dead position: { $side } could still give checkmate.
# $times: Number, $needed: Number
pgn-too-few-repetitions = The last position has come up only { $times ->
    [1] once
   *[other] { $times } times
}, and this draw takes { $needed }.
# $moves: Number, $needed: Number
pgn-too-few-quiet-moves =
    This draw takes { $needed } moves by each side with no capture and no pawn move, and the game ends after { $moves }.
# $winner: Side
pgn-winner-cannot-win = { $winner } does not have the pieces to win, so this ending is a draw.
pgn-ending-is-a-draw = This ending is a draw, but the result says otherwise.
pgn-ending-needs-result = A timeout or a resignation needs its result. Give the outcome that Adjudicate gave.
# $value: Verbatim
pgn-termination-differs = This ending is written as { $value }, but the Termination tag differs. Leave one out.

## A real board that does not match the game

board-fits-no-move = No legal move leads to this board, and no two moves in a row do.
# Said to the player at the board: the square is empty, and this piece belongs there.
# $piece: Piece
put-piece-back = Put a { COLOUR($piece) } { KIND($piece) } on { SQUARE($piece) }.
# Said to the player at the board: something stands on a square that should be empty.
# $square: Square
clear-square = Take the piece off { $square }.
# Said to the player at the board: another piece stands where this one belongs.
# $piece: Piece
replace-piece = Replace the piece on { SQUARE($piece) } with a { COLOUR($piece) } { KIND($piece) }.

## A flag falls, under the rules of US Chess

# The kind is a knight or a bishop.
# $player: Side, $opponent: Side, $kind: Kind, $moves: Number
timeout-against-minor-piece =
    It is a draw: { $player } ran out of time, but { $opponent } has only a king and a { $kind }, and cannot force
    checkmate within { $moves } { $moves ->
        [one] move
       *[other] moves
    }.
# $player: Side, $opponent: Side, $moves: Number
timeout-against-two-knights =
    It is a draw: { $player } ran out of time, but has no pawns, and { $opponent } has only a king and two knights, and
    cannot force checkmate within { $moves } { $moves ->
        [one] move
       *[other] moves
    }.
# $winner: Side, $loser: Side, $moves: Number
won-on-time-with-forced-mate =
    { $winner } wins: { $loser } ran out of time, and { $winner } can force checkmate in { $moves } { $moves ->
        [one] move
       *[other] moves
    }.
# $side: Side
forced-mate-undecided = The search ran out of budget before it could tell whether { $side } can force checkmate.
