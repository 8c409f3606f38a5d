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
