//! What one move can do: mate, stalemate, or win material. A threat is what the opponent could do on their turn.

use super::{
    FindingCode::{self, *},
    Findings, Trade,
    finding::Draft,
    phrase::{Owned, Phrase, Playing, Points, The},
};
use crate::{Board, Check, Color, Move, Position, attacks};

impl Position {
    /// The moves that checkmate.
    pub(super) fn mates_in_one(&self) -> Vec<Move> {
        let mut mates = Vec::new();
        self.legal_moves().for_each_notated(|each| {
            if each.check == Some(Check::Mate) {
                mates.push(each.played);
            }
        });
        mates
    }

    /// Whether the opponent can answer `played` with checkmate.
    pub(super) fn allows_mate(&self, played: Move) -> bool {
        let next = self.after(played);
        next.turn != self.turn && !next.mates_in_one().is_empty()
    }
}

/// What the side to move can do.
pub(super) fn chances(position: &Position, findings: &mut Findings) {
    let (board, us) = (&position.board, position.turn);
    for mate in position.mates_in_one() {
        about_king(findings, board, MateInOne, us, mate).say((us, " can give checkmate by ", Playing(mate)));
    }
    stalemates(position, findings);
    for trade in position.winning_trades().iter().filter(|trade| trade.first().captured.is_some()) {
        let mut finding = about_trade(findings, board, PieceCanBeWon, us, trade);
        finding.say((us, " can ", Gain(trade, ["win ", "gain "])));
        if position.allows_mate(trade.first()) {
            finding.say(("but then ", !us, " could give checkmate"));
        }
    }
}

fn stalemates(position: &Position, findings: &mut Findings) {
    let (board, us) = (&position.board, position.turn);
    if board.king(!us).is_none() {
        return;
    }
    position.legal_moves().for_each(|each| {
        let next = position.after(each);
        let replies = next.legal_moves();
        if replies.checkers().is_empty() && replies.is_empty() {
            about_king(findings, board, StalemateInOne, us, each)
                .say((Playing(each), " would be stalemate"))
                .say((!us, " would not be in check but would have no move, so the game would be a draw"));
        }
    });
}

/// What the opponent threatens. In check there is no passing, and the check is the threat.
pub(super) fn threats(position: &Position, findings: &mut Findings) {
    let (board, us) = (&position.board, position.turn);
    let Some(passed) = position.after_pass() else { return };
    for mate in passed.mates_in_one() {
        about_king(findings, board, MateThreat, us, mate).say((!us, " threatens to give checkmate by ", Playing(mate)));
    }
    for trade in passed.winning_trades() {
        danger(findings, board, us, &trade);
    }
}

/// Tells `side` of a trade that its opponent would win.
pub(super) fn danger(findings: &mut Findings, board: &Board, side: Color, trade: &Trade) {
    let code = if trade.first().captured.is_some() { PieceInDanger } else { PromotionThreat };
    about_trade(findings, board, code, side, trade).say(Loss(trade));
}

/// A trade as its winner sees it, with the verb for a piece that is free and the one for points: "win the queen on h5
/// by taking it with the knight on f6".
pub(super) struct Gain<'a>(pub &'a Trade, pub [&'static str; 2]);

impl Phrase for Gain<'_> {
    fn write(self, board: &Board, out: &mut String) {
        let (Self(trade, [win, gain]), first) = (&self, self.0.first());
        if trade.moves.len() == 1 {
            let how = first.en_passant_capture().map(|_| " en passant");
            (*win, The(trade.target()), " by taking it", how, " with ", The(first.from)).write(board, out);
        } else {
            let (points, loser) = (Points(trade.net().unsigned_abs()), board.at(trade.target()).map(|it| it.color));
            (*gain, points, " by ", Playing(first), ", even if ", loser, " takes back").write(board, out);
        }
    }
}

/// A trade as its loser sees it: "the queen on h5 can be taken by the knight on f6".
pub(super) struct Loss<'a>(pub &'a Trade);

impl Phrase for Loss<'_> {
    fn write(self, board: &Board, out: &mut String) {
        let (trade, first) = (self.0, self.0.first());
        if let Some(victim) = first.victim() {
            let how = first.en_passant_capture().map(|_| " en passant");
            (The(victim), " can be taken", how, " by ", The(first.from)).write(board, out);
        } else {
            (Owned(first.from), " can reach ", first.to, " and become a queen").write(board, out);
        }
        let loser = board.at(first.from).map(|taker| !taker.color);
        let cost = (". ", loser, " can take back, but still loses ", Points(trade.net().unsigned_abs()));
        (trade.moves.len() > 1).then_some(cost).write(board, out);
    }
}

/// Starts a finding about a move that mates or stalemates.
pub(super) fn about_king<'a>(
    findings: &'a mut Findings,
    board: &'a Board,
    code: FindingCode,
    side: Color,
    played: Move,
) -> Draft<'a> {
    let king = board.at(played.from).and_then(|mover| board.king(!mover.color));
    let mut finding = findings.add(board, code, side);
    finding.on([played.from, played.to]).on(king).moves([played]);
    finding
}

/// Starts a finding about a trade that begins on `board`.
pub(super) fn about_trade<'a>(
    findings: &'a mut Findings,
    board: &'a Board,
    code: FindingCode,
    side: Color,
    trade: &Trade,
) -> Draft<'a> {
    let mut finding = findings.add(board, code, side);
    finding.on([trade.target(), trade.first().from]).moves(trade.moves.iter().copied());
    finding.points(trade.net().unsigned_abs());
    finding
}

pub(super) fn pins(position: &Position, findings: &mut Findings) {
    let board = &position.board;
    for side in [position.turn, !position.turn] {
        let Some(king) = board.king(side) else { continue };
        let pinned = position.seen_by(side).legal_moves().pinned();
        for pinner in board.sliders_facing(king, !side) {
            let shield = attacks::between(king, pinner) & board.occupied();
            if let Some(piece) = (shield & pinned).first().filter(|_| !shield.several()) {
                findings
                    .add(board, Pin, side)
                    .say((The(piece), " is pinned: it has to stay between its king and ", The(pinner)))
                    .on([piece, pinner, king]);
            }
        }
    }
}
