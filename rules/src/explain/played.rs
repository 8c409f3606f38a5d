//! What a move does.

use super::{
    Finding,
    FindingCode::*,
    Findings, Trade,
    check::{self, Escape},
    material, opening, special, spoken,
    tactics::{self, about_king, about_trade, danger},
};
use crate::{Ending, Error, Game, Move, NotatedMove, Piece, Position, State, Text, Wing, text::Message};

/// What a move does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveExplanation {
    /// The move, with its SAN.
    pub notated: NotatedMove,
    /// The move for a screen reader: "White knight from f3 takes the pawn on e5, check."
    pub words: Text,
    /// What is won and lost, if the move captures or promotes, or the piece can be won where it lands.
    pub trade: Option<Trade>,
    /// The findings, most urgent first.
    pub findings: Vec<Finding>,
    /// How the game stands after the move.
    pub state: State,
}

impl Game {
    /// Plays a move and explains it. What [`try_play`](Self::try_play) refuses leaves the game as it was.
    ///
    /// ```
    /// use arbiter_rules::{DrawPolicy, Game, Position};
    ///
    /// let position: Position = "rnbqkb1r/pppppppp/5n2/8/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 1 2".parse()?;
    /// let explanation = Game::new(position, DrawPolicy::Fide).play_and_explain(position.read_move("Qh5")?)?;
    /// assert_eq!(explanation.words, "White queen from d1 to h5.");
    /// assert_eq!(explanation.findings[0].message, "The queen on h5 can be taken by the knight on f6.");
    /// # Ok::<(), arbiter_rules::Error>(())
    /// ```
    pub fn play_and_explain(&mut self, played: Move) -> Result<MoveExplanation, Error> {
        let before = *self.position();
        self.try_play(played)?;
        let (notated, state, trade) = (before.notate(played), self.state(), before.trade(played));
        let ply = Ply { before: &before, played, after: self.position() };
        let mut findings = Findings::with_capacity(4);
        ply.facts(state.ending, &mut findings);
        if !matches!(state.ending, Some(Ending::Checkmate { .. })) {
            ply.missed_mates(&mut findings);
            ply.missed_capture(&trade, &mut findings);
        }
        if state.ending.is_none() {
            ply.trade(&trade, &mut findings);
            ply.replies(&trade, &mut findings);
            ply.castling_rights(&mut findings);
            opening::habits_of_move(&before, played, &ply.after.board, &mut findings);
        }
        let trade = (trade.gained + trade.lost > 0).then_some(trade);
        Ok(MoveExplanation {
            notated,
            words: spoken::words(before.turn, notated),
            trade,
            findings: findings.by_urgency(),
            state,
        })
    }
}

struct Ply<'a> {
    before: &'a Position,
    played: Move,
    after: &'a Position,
}

impl Ply<'_> {
    /// What the move does by the rules alone.
    fn facts(&self, ending: Option<Ending>, findings: &mut Findings) {
        let Self { before, played, after } = *self;
        let (board, us, checkers) = (&after.board, before.turn, after.checkers());
        match (ending, board.king(!us)) {
            (Some(Ending::Stalemate), None) => check::no_moves_left(after, findings),
            (Some(Ending::Stalemate), Some(king)) => {
                findings
                    .add(board, GivesStalemate, us)
                    .say(Message::GivesStalemate { king: board.placed(king), side: !us })
                    .say(Message::GameIsADraw)
                    .on([king]);
            }
            (Some(Ending::Checkmate { .. }), Some(king)) => {
                findings
                    .add(board, GivesMate, us)
                    .say(Message::GivesMate { king: board.placed(king), checkers: board.all_placed(checkers) })
                    .say(Message::SideWins { side: us })
                    .on([king])
                    .on(checkers);
            }
            (Some(draw), _) => special::draw(after, draw, findings),
            (None, Some(king)) if checkers.any() => {
                let mut finding = findings.add(board, GivesCheck, us);
                finding.say(Message::GivesCheck { king: board.placed(king), checkers: board.all_placed(checkers) });
                finding.on([king]).on(checkers);
                let ways = after.legal_moves().to_vec();
                // The way that a learner who hoped for mate has most likely overlooked.
                if let Some(&way) = ways.iter().max_by_key(|&&way| Escape::of(way, checkers)) {
                    finding.say(Message::CheckIsNotMate { side: !us, way: way.by(!us) }).moves(ways);
                }
            }
            (None, _) if after.turn == us && board.side(!us).any() => {
                findings
                    .add(board, TurnKept, us)
                    .say(Message::TurnKept { side: us, opponent: !us })
                    .on(board.side(!us));
            }
            (None, _) => {}
        }
        if played.captured.is_some() {
            material::no_pieces_left(after, !us, findings);
        }
        self.escape(findings);
        self.special_move(findings);
    }

    fn escape(&self, findings: &mut Findings) {
        let (board, us, checkers) = (&self.before.board, self.before.turn, self.before.checkers());
        if checkers.is_empty() {
            return;
        }
        let way = Escape::of(self.played, checkers);
        let how = match way {
            Escape::KingMove => Message::EscapesByKingMove { side: us },
            Escape::Block => Message::EscapesByBlock { side: us },
            Escape::Capture => Message::EscapesByCapture { side: us },
        };
        let mut finding = findings.add(board, EscapesCheck, us);
        finding.say(how).on(board.king(us)).on(checkers).cause(way.into());
    }

    fn special_move(&self, findings: &mut Findings) {
        let (played, us, board) = (self.played, self.before.turn, &self.after.board);
        if let Some(promotion) = played.promotion() {
            let mut finding = findings.add(board, Promotes, us);
            finding.say(Message::HasPromoted { side: us, to: played.to, kind: promotion.piece() }).on([played.to]);
        } else if let Some(taken) = played.en_passant_capture() {
            findings
                .add(&self.before.board, TakesEnPassant, us)
                .say(Message::TakesEnPassant { victim: self.before.board.placed(taken) })
                .on([played.from, played.to, taken]);
        } else if let Some(castling) = played.castling() {
            findings
                .add(board, Castles, us)
                .say(Message::HasCastled { side: us, king: castling.king_to, rook: castling.rook_to })
                .on([castling.king_to, castling.rook_to])
                .wing(castling.wing);
        }
    }

    fn missed_mates(&self, findings: &mut Findings) {
        let (board, us) = (&self.before.board, self.before.turn);
        for mate in self.before.mates_in_one() {
            about_king(findings, board, MissesMate, us, mate)
                .say(Message::CouldHaveMated { side: us, mate: mate.by(us) });
        }
    }

    /// The capture that would have won most, if that is more than the move wins. One that allows mate is no loss.
    fn missed_capture(&self, trade: &Trade, findings: &mut Findings) {
        let Self { before, played, .. } = *self;
        let is_missed = |chance: &Trade| {
            let first = chance.first();
            let is_other = first.captured.is_some() && (first.from, first.to) != (played.from, played.to);
            is_other && chance.net() > trade.net() && !before.allows_mate(first)
        };
        let Some(best) = before.winning_trades().into_iter().filter(is_missed).max_by_key(Trade::net) else { return };
        let mut finding = about_trade(findings, &before.board, MissesCapture, before.turn, &best);
        let (side, capture, points) = (before.turn, best.first().by(before.turn), best.net().unsigned_abs());
        let (victim, taker, en_passant) = best.parties(&before.board);
        finding.say(match best.moves.len() {
            1 => Message::CouldHaveWonPiece { side, victim, taker, en_passant },
            _ => Message::CouldHaveGainedPoints { side, opponent: !side, capture, points },
        });
        if trade.net() > 0 {
            finding.say(Message::GainsOnly { points: trade.net().unsigned_abs() });
        }
    }

    /// A capture that comes out ahead or level. One that loses is among the [`replies`](Self::replies).
    fn trade(&self, trade: &Trade, findings: &mut Findings) {
        let (board, us) = (&self.before.board, self.before.turn);
        if self.played.captured.is_none() || trade.net() < 0 {
            return;
        }
        let mut finding =
            about_trade(findings, board, if trade.net() > 0 { WinsMaterial } else { EvenTrade }, us, trade);
        let (victim, points) = (board.placed(trade.target()), trade.net().unsigned_abs());
        let promotes = self.played.promotion().is_some();
        finding.say(if trade.net() == 0 {
            Message::EvenTrade { victim, opponent: !us, points: trade.lost }
        } else if trade.lost == 0 {
            Message::CaptureGains { victim, promotes, points }
        } else {
            Message::TradeGains { victim, promotes, points, opponent: !us }
        });
    }

    /// What the opponent can now do, and whether the move is to blame.
    fn replies(&self, trade: &Trade, findings: &mut Findings) {
        let Self { before, played, after } = *self;
        let (board, us) = (&after.board, before.turn);
        if after.turn == us {
            return;
        }
        let passed = before.after_pass();
        let mates = after.mates_in_one();
        for &mate in &mates {
            about_king(findings, board, AllowsMate, us, mate)
                .say(Message::CanNowMate { side: !us, mate: mate.by(!us) });
        }
        if let Some(passed) = passed.filter(|_| !mates.is_empty())
            && let Some(mate) = passed.mates_in_one().into_iter().find(|threat| mates.contains(threat))
        {
            let mut finding = findings.add(board, IgnoresThreat, us);
            finding.say(Message::MateThreatIgnored { side: !us });
            finding.on(board.king(us)).on([mate.from]).moves([mate]);
        }

        // What the move has just taken pays for a loss of the same size.
        let mut losses = after.winning_trades();
        losses.retain(|loss| loss.net() > played.points() as i32);
        if losses.is_empty() {
            return;
        }
        let threats = passed.map(|passed| passed.winning_trades()).unwrap_or_default();
        let same = |one: &Trade, other: &Trade| one.target() == other.target();
        let forced = before.legal_moves().count() == 1;
        for loss in &losses {
            let (target, captures) = (loss.target(), loss.first().captured.is_some());
            let old = threats.iter().any(|threat| same(threat, loss));
            // With two pieces attacked, or the king and a piece, one move may save only one of them.
            let saved_as_much = threats
                .iter()
                .any(|threat| threat.net() >= loss.net() && !losses.iter().any(|left| same(threat, left)));
            let forked = passed.is_none() && before.board.attackers(target, !us).contains(loss.first().from);
            if forced {
                danger(findings, board, us, loss);
            } else if target == played.to && captures {
                let mut finding = about_trade(findings, board, GivesPieceAway, us, loss);
                if played.points() > 0 {
                    let (victim, taker) = (board.placed(target), board.placed(loss.first().from));
                    finding.say(Message::CapturerCanBeTaken { victim, taker });
                    finding.say(Message::LosingTrade { side: us, gained: trade.gained, lost: trade.lost });
                    finding.points(trade.net().unsigned_abs());
                } else {
                    finding.say(tactics::loss(us, loss, |threat| Message::InDanger { threat }));
                }
            } else if old && !saved_as_much {
                about_trade(findings, board, IgnoresThreat, us, loss)
                    .say(tactics::loss(us, loss, |threat| Message::StillInDanger { threat }));
            } else if old || forked || !captures {
                danger(findings, board, us, loss);
            } else {
                about_trade(findings, board, GivesPieceAway, us, loss)
                    .say(tactics::loss(us, loss, |threat| Message::NowInDanger { threat }));
            }
        }
    }

    fn castling_rights(&self, findings: &mut Findings) {
        let Self { before, played, after } = *self;
        let (board, us) = (&before.board, before.turn);
        let lost = before.castling_rooks & !after.castling_rooks & board.side(us);
        if lost.is_empty() || played.castling().is_some() {
            return;
        }
        let mut finding = findings.add(board, GivesUpCastling, us);
        finding.on([played.from]);
        match board.king(us).filter(|_| played.piece == Piece::Rook) {
            Some(king) => {
                let wing = Wing::of(played.from, king);
                finding.say(Message::RookGivesUpCastling { side: us, wing }).wing(wing)
            }
            None => finding.say(Message::KingGivesUpCastling { side: us }).on(lost),
        };
    }
}
