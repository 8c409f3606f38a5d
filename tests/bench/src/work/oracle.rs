//! What an answer must hold, by shakmaty: nothing here asks our own rules.

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use shakmaty::{Chess, Color, Move, Position, Role, Square};

use super::games::{Turn, fen, san, uci};

pub fn color(color: Color) -> &'static str {
    color.fold_wb("COLOR_WHITE", "COLOR_BLACK")
}

fn piece(role: Role) -> String {
    format!("PIECE_{role:?}").to_uppercase()
}

fn describe(position: &Chess, played: Move) -> Value {
    let (uci, san, us) = (uci(position, played), san(position, played), position.turn());
    let castling = played.castling_side().map(|side| {
        let [king_to, rook_from, rook_to] = [side.king_to(us), played.to(), side.rook_to(us)].map(|at| at.to_string());
        json!({"kingTo": king_to, "rookFrom": rook_from, "rookTo": rook_to})
    });
    let passed_pawn = |from: Square| Square::from_coords(played.to().file(), from.rank()).to_string();
    json!({
        "uci": uci, "san": san, "from": uci[..2], "to": uci[2..4], "piece": piece(played.role()),
        "captured": played.capture().map(piece), "promotion": played.promotion().map(piece),
        "givesCheck": san.ends_with(['+', '#']), "givesMate": san.ends_with('#'), "castling": castling,
        "enPassantCapture": played.from().filter(|_| played.is_en_passant()).map(passed_pawn),
    })
}

pub fn game_status(position: &Chess, occurrences: usize) -> Value {
    let checkers: Vec<String> = position.checkers().into_iter().map(|square| square.to_string()).collect();
    let mut state = json!({
        "turn": color(position.turn()), "inCheck": position.is_check(), "checkers": checkers, "occurrences": occurrences,
        "halfmoveClock": position.halfmoves(), "fullmoveNumber": position.fullmoves().get(),
    });
    // Without a rook or queen on each side the position may be dead, which shakmaty cannot tell.
    let is_armed = |side| position.board().rooks_and_queens().intersects(position.board().by_color(side));
    if position.is_checkmate() {
        state["outcome"] = position.turn().fold_wb("OUTCOME_BLACK_WINS", "OUTCOME_WHITE_WINS").into();
    } else if Color::ALL.into_iter().all(is_armed) && !position.is_stalemate() {
        state["outcome"] = "OUTCOME_ONGOING".into();
    }
    json!({"fen": fen(position), "state": state})
}

pub fn legal_moves(position: &Chess, occurrences: usize) -> Value {
    let mut answer = game_status(position, occurrences);
    answer["legalMoves"] = position.legal_moves().into_iter().map(|each| describe(position, each)).collect();
    answer
}

pub fn apply_move(turn: Turn) -> Value {
    let after = turn.at(turn.ply + 1);
    let mut answer = game_status(after.position(), after.occurrences());
    answer["move"] = describe(turn.position(), turn.next_move());
    let reset = after.last_reset();
    answer["resume"] = json!({"fen": fen(reset.position()), "moves": after.moves_since(reset, uci)});
    answer
}

/// Holds `found` to `expected`, whose objects list only the members that matter; `null` means absent. Moves and
/// checkers may come in any order, and `{"contains": …}` stands for a text.
pub fn check(expected: &Value, found: &Value) -> Result<()> {
    match (expected, found) {
        (Value::Object(members), Value::Object(_)) => members.iter().try_for_each(|(name, expected)| {
            let result = match name.as_str() {
                "legalMoves" | "checkers" if expected.is_array() => check(&sorted(expected), &sorted(&found[name])),
                _ => check(expected, &found[name]),
            };
            result.with_context(|| format!("in {name}"))
        }),
        (Value::Object(members), Value::String(text)) if let Some(Value::String(part)) = members.get("contains") => {
            ensure!(text.contains(part), "expected {part:?} within {text:.200}");
            Ok(())
        }
        (Value::Array(expected), Value::Array(found)) => {
            ensure!(expected.len() == found.len(), "expected {} items, found {}", expected.len(), found.len());
            expected.iter().zip(found).try_for_each(|(expected, found)| check(expected, found))
        }
        _ => {
            ensure!(expected == found, "expected {:.200}, found {:.200}", expected.to_string(), found.to_string());
            Ok(())
        }
    }
}

fn sorted(list: &Value) -> Value {
    let mut list = list.clone();
    if let Some(items) = list.as_array_mut() {
        items.sort_by_cached_key(|item| item.get("uci").unwrap_or(item).to_string());
    }
    list
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn moves_may_come_in_any_order_but_none_may_be_missing_or_wrong() {
        let expected = legal_moves(&Chess::default(), 1);
        let passes = |change: fn(&mut Vec<Value>)| {
            let mut found = expected.clone();
            change(found["legalMoves"].as_array_mut().unwrap());
            check(&expected, &found).is_ok()
        };
        assert!(passes(|moves| moves.reverse()));
        assert!(!passes(|moves| moves.truncate(19)));
        assert!(!passes(|moves| moves[3]["san"] = "Qh5".into()));
        assert!(!passes(|moves| moves[3]["captured"] = "PIECE_PAWN".into()));
    }
}
