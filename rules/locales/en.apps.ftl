### Sentences for electronic boards, and for the US Chess flag rule. The head of en.ftl describes the format.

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
