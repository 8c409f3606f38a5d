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
