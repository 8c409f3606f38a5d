## PGN: why a game cannot be read

# $text: Verbatim
pgn-not-a-game = { $text } is not a game: it has no tags and no moves.
# $text: Verbatim
pgn-broken-tag = { $text } is not a whole tag. Write it on one line, like [White "Anna"].
# $name: Verbatim
pgn-tags-differ = The game has two { $name } tags that differ.
# $name: Verbatim
pgn-unsupported-variant = This is a game of { $name }. Only standard chess and Chess960 are played.
pgn-unclosed-comment = A comment opens with { "{" } and is never closed with { "}" }.
pgn-unclosed-variation = A variation opens with ( and is never closed with ).
pgn-variation-before-move = A variation must come after the move that it replaces.
pgn-bracket-closes-nothing = This ) closes no variation.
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

# $text: Verbatim
pgn-read-as = It was read as { $text }.
pgn-read-with-previous-move = It was read as part of the move before it.
pgn-passed-over = It was passed over.
pgn-number-passed-over = The number was passed over.
pgn-goes-with-next-move = It goes with the next move, if any.
pgn-game-ends-here = The game was taken to end here.
pgn-variation-ends-here = The variation ends before this.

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
pgn-ending-is-a-draw = This ending is a draw, but the result says otherwise.
pgn-ending-needs-result = A timeout or a resignation needs its result. Give the outcome that Adjudicate gave.
# $value: Verbatim
pgn-termination-differs = This ending is written as { $value }, but the Termination tag differs. Leave one out.
