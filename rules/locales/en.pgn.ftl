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
