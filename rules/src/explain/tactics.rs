//! What one move can do: mate, stalemate, or win material. A threat is what the opponent could do on their turn.

use super::{
    FindingCode::{self, *},
    Findings, Trade,
    finding::FindingBuilder,
};
use crate::{
    Board, Check, Color, Move, Position, Text, attacks,
    text::{Message, PlayedMove},
};

impl Move {
    /// This move of `side`, for a sentence.
    pub(super) fn by(self, side: Color) -> PlayedMove {
        PlayedMove { side, played: self }
    }
}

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
        let next = self.after_unchecked(played);
        next.turn != self.turn && !next.mates_in_one().is_empty()
    }
}

/// What the side to move can do.
pub(super) fn chances(position: &Position, findings: &mut Findings) {
    let (board, us) = (&position.board, position.turn);
    for mate in position.mates_in_one() {
        about_king(findings, board, MateInOne, us, mate).say(Message::CanMate { side: us, mate: mate.by(us) });
    }
    stalemates(position, findings);
    for trade in position.winning_trades().iter().filter(|trade| trade.first().captured.is_some()) {
        let mut finding = about_trade(findings, board, PieceCanBeWon, us, trade);
        let (capture, points) = (trade.first().by(us), trade.net().unsigned_abs());
        let (victim, taker, en_passant) = trade.parties(board);
        finding.say(match trade.moves.len() {
            1 => Message::CanWinPiece { side: us, victim, taker, en_passant },
            _ => Message::CanGainPoints { side: us, opponent: !us, capture, points },
        });
        if position.allows_mate(trade.first()) {
            finding.say(Message::ButThenMate { side: !us });
        }
    }
}

fn stalemates(position: &Position, findings: &mut Findings) {
    let (board, us) = (&position.board, position.turn);
    if board.king(!us).is_none() {
        return;
    }
    position.legal_moves().for_each(|each| {
        let next = position.after_unchecked(each);
        let replies = next.legal_moves();
        if replies.checkers().is_empty() && replies.is_empty() {
            about_king(findings, board, StalemateInOne, us, each)
                .say(Message::WouldStalemate { played: each.by(us) })
                .say(Message::WhyItWouldStalemate { side: !us });
        }
    });
}

/// What the opponent threatens. In check there is no passing, and the check is the threat.
pub(super) fn threats(position: &Position, findings: &mut Findings) {
    let (board, us) = (&position.board, position.turn);
    let Some(passed) = position.after_pass() else { return };
    for mate in passed.mates_in_one() {
        about_king(findings, board, MateThreat, us, mate).say(Message::ThreatensMate { side: !us, mate: mate.by(!us) });
    }
    for trade in passed.winning_trades() {
        danger(findings, board, us, &trade);
    }
}

/// Tells `side` of a trade that its opponent would win.
pub(super) fn danger(findings: &mut Findings, board: &Board, side: Color, trade: &Trade) {
    let code = if trade.first().captured.is_some() { PieceInDanger } else { PromotionThreat };
    about_trade(findings, board, code, side, trade).say(loss(side, trade, |threat| Message::InDanger { threat }));
}

/// A trade as `loser` sees it: the `sentence` about its first move, and what is lost even after taking back.
pub(super) fn loss(loser: Color, trade: &Trade, sentence: fn(PlayedMove) -> Message) -> Text {
    let mut text = Text::from(sentence(trade.first().by(!loser)));
    if trade.moves.len() > 1 {
        text.push(Message::TakesBackButLoses { side: loser, points: trade.net().unsigned_abs() });
    }
    text
}

/// Starts a finding about a move that mates or stalemates.
pub(super) fn about_king<'a>(
    findings: &'a mut Findings,
    board: &'a Board,
    code: FindingCode,
    side: Color,
    played: Move,
) -> FindingBuilder<'a> {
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
) -> FindingBuilder<'a> {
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
                    .say(Message::IsPinned { piece: board.placed(piece), pinner: board.placed(pinner) })
                    .on([piece, pinner, king]);
            }
        }
    }
}
