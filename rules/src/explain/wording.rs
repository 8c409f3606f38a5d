//! The findings that a position and a move have in common: those about a mate, a trade or a line.

use super::{
    FindingCode::{self, *},
    Findings, Trade,
    finding::FindingBuilder,
    tactics::Tactic,
};
use crate::{
    Board, Color, Move, Position, Text,
    lookahead::Line,
    text::{Message, PlayedMove},
};

impl Move {
    /// This move of `side`, for a sentence.
    pub(super) fn by(self, side: Color) -> PlayedMove {
        PlayedMove { side, played: self }
    }
}

impl Findings {
    /// Starts a finding about a move that mates or stalemates.
    pub fn about_king<'a>(
        &'a mut self,
        board: &'a Board,
        code: FindingCode,
        side: Color,
        played: Move,
    ) -> FindingBuilder<'a> {
        let king = board.at(played.from).and_then(|mover| board.king(!mover.color));
        let mut finding = self.add(board, code, side);
        finding.on([played.from, played.to]).on(king).moves([played]);
        finding
    }

    /// Starts a finding about a trade that begins on `board`.
    pub fn about_trade<'a>(
        &'a mut self,
        board: &'a Board,
        code: FindingCode,
        side: Color,
        trade: &Trade,
    ) -> FindingBuilder<'a> {
        let mut finding = self.add(board, code, side);
        finding.on([trade.target(), trade.first().from]).moves(trade.moves.iter().copied());
        finding.points(trade.net().unsigned_abs());
        finding
    }

    /// Tells of a line that begins in `position`: the `sentence`, and then the name of its tactic if it has one.
    pub fn about_line(&mut self, position: &Position, code: FindingCode, side: Color, line: &Line, sentence: Message) {
        let (first, tactic) = (line.first(), Tactic::of_line(position, line));
        let mut finding = self.add(&position.board, code, side);
        finding.say(sentence).on([first.from, first.to]).moves(line.shown().iter().copied());
        if let Some(points) = line.gain() {
            finding.points(points);
        } else {
            finding.on(position.board.king(!position.turn));
        }
        if let Some(tactic) = tactic {
            finding.say(tactic.idea()).cause(tactic.code().into());
        } else if line.mate_in().is_some() {
            finding.cause(ForcedMate.into());
        }
    }

    /// Tells `side` of a trade that its opponent would win.
    pub fn danger(&mut self, board: &Board, side: Color, trade: &Trade) {
        let code = if trade.is_capture() { PieceInDanger } else { PromotionThreat };
        self.about_trade(board, code, side, trade).say(loss(side, trade, |threat| Message::InDanger { threat }));
    }
}

/// A trade as `loser` sees it: the `sentence` about its first move, and what is lost even after taking back.
pub(super) fn loss(loser: Color, trade: &Trade, sentence: fn(PlayedMove) -> Message) -> Text {
    let mut text = Text::from(sentence(trade.first().by(!loser)));
    if trade.moves.len() > 1 {
        text.push(Message::TakesBackButLoses { side: loser, points: trade.net().unsigned_abs() });
    }
    text
}
