"""The three main calls and their batch, for standard chess and UCI moves."""

import chess
import msgspec

Json = dict[str, object]

PIECES = {piece: f"PIECE_{chess.piece_name(piece).upper()}" for piece in chess.PIECE_TYPES}


class GameRequest(msgspec.Struct, rename="camel"):
    fen: str
    moves: list[str] = []


class MoveRequest(GameRequest, kw_only=True):
    move: str
    include_replies: bool = False


class Call(msgspec.Struct, rename="camel"):
    legal_moves: GameRequest | None = None
    apply_move: MoveRequest | None = None
    game_status: GameRequest | None = None


class BatchRequest(msgspec.Struct):
    calls: list[Call]


def play(board: chess.Board, move: chess.Move) -> None:
    """Keeps only the moves since the last capture or pawn move on the board's stack."""
    board.push(move)
    if board.halfmove_clock == 0:
        board.clear_stack()


def replay(request: GameRequest) -> chess.Board:
    board = chess.Board(request.fen)
    if not board.is_valid():
        raise ValueError("illegal position")
    for uci in request.moves:
        play(board, board.parse_uci(uci))
    return board


def describe(board: chess.Board, move: chess.Move) -> Json:
    uci, san = move.uci(), board.san(move)
    described: Json = {
        "uci": uci,
        "san": san,
        "from": uci[:2],
        "to": uci[2:4],
        "piece": PIECES[board.piece_type_at(move.from_square) or chess.PAWN],
        "givesCheck": san[-1] in "+#",
        "givesMate": san[-1] == "#",
    }
    if "x" in san:
        captured = board.piece_type_at(move.to_square)
        described["captured"] = PIECES[captured or chess.PAWN]
        if not captured:
            described["enPassantCapture"] = uci[2] + uci[1]
    if move.promotion:
        described["promotion"] = PIECES[move.promotion]
    if san[0] == "O":
        rook_from, rook_to = ("h", "f") if uci[2] == "g" else ("a", "d")
        described["castling"] = {"kingTo": uci[2:4], "rookFrom": rook_from + uci[1], "rookTo": rook_to + uci[1]}
    return described


def describe_all(board: chess.Board) -> list[Json]:
    return [describe(board, move) for move in board.legal_moves]


def status(board: chess.Board) -> Json:
    checkers = [chess.square_name(square) for square in board.checkers()]
    occurrences = 1
    while board.is_repetition(occurrences + 1):
        occurrences += 1
    side, other = ("White", "Black") if board.turn else ("Black", "White")
    state: Json = {
        "turn": f"COLOR_{side.upper()}",
        "inCheck": bool(checkers),
        "checkers": checkers,
        "gameOver": False,
        "outcome": "OUTCOME_ONGOING",
        "drawClaims": [],
        "halfmoveClock": board.halfmove_clock,
        "fullmoveNumber": board.fullmove_number,
        "occurrences": occurrences,
        "historyComplete": board.halfmove_clock == len(board.move_stack),
        "summary": f"{side} to move.",
    }
    if outcome := board.outcome():
        ending = outcome.termination.name.replace("SEVENTYFIVE", "SEVENTY_FIVE")
        state.update(gameOver=True, ending=f"ENDING_{ending}", outcome="OUTCOME_DRAW", summary="The game is a draw.")
        if outcome.winner is not None:
            state.update(outcome=f"OUTCOME_{other.upper()}_WINS", summary=f"{other} wins.")
    return {"fen": board.fen(), "state": state, "repairs": []}


def legal_moves(request: GameRequest) -> Json:
    board = replay(request)
    return status(board) | {"legalMoves": describe_all(board)}


def apply_move(request: MoveRequest) -> Json:
    board = replay(request)
    move = board.parse_uci(request.move)
    answer: Json = {"move": describe(board, move)}
    play(board, move)
    answer["resume"] = {
        "fen": board.root().fen(),
        "moves": [each.uci() for each in board.move_stack],
        "variant": "VARIANT_STANDARD",
        "drawPolicy": "DRAW_POLICY_FIDE",
    }
    if request.include_replies:
        answer["replies"] = {"legalMoves": describe_all(board)}
    return status(board) | answer


def game_status(request: GameRequest) -> Json:
    return status(replay(request))


def answer_call(call: Call) -> Json:
    if call.legal_moves:
        return {"legalMoves": legal_moves(call.legal_moves)}
    if call.apply_move:
        return {"applyMove": apply_move(call.apply_move)}
    if call.game_status:
        return {"gameStatus": game_status(call.game_status)}
    raise ValueError("empty call")


def batch(request: BatchRequest) -> Json:
    return {"answers": [answer_call(call) for call in request.calls]}
