//! What a move does.

use super::{
    Finding,
    FindingCode::*,
    Findings, Trade,
    check::{self, Escape},
    material, opening,
    phrase::{Owned, Playing, Points, The, all},
    special, spoken,
    tactics::{Gain, Loss, about_king, about_trade, danger},
};
use crate::{Ending, Game, Move, NotatedMove, Piece, Position, State, Wing};

/// What a move does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveExplanation {
    /// The move, with its SAN.
    pub notated: NotatedMove,
    /// The move for a screen reader: "White knight from f3 takes the pawn on e5, check."
    pub words: String,
    /// What is won and lost, if the move captures or promotes, or the piece can be won where it lands.
    pub trade: Option<Trade>,
    /// The findings, most urgent first.
    pub findings: Vec<Finding>,
    /// How the game stands after the move.
    pub state: State,
}

impl Game {
    /// Plays one of the position's legal moves, and explains it.
    ///
    /// ```
    /// use arbiter_rules::{DrawPolicy, Game, Position};
    ///
    /// let position: Position = "rnbqkb1r/pppppppp/5n2/8/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 1 2".parse()?;
    /// let explanation = Game::new(position, DrawPolicy::Fide).play_and_explain(position.read_move("Qh5")?);
    /// assert_eq!(explanation.words, "White queen from d1 to h5.");
    /// assert_eq!(explanation.findings[0].message, "The queen on h5 can be taken by the knight on f6.");
    /// # Ok::<(), arbiter_rules::Error>(())
    /// ```
    pub fn play_and_explain(&mut self, played: Move) -> MoveExplanation {
        let before = *self.position();
        self.play(played);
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
        MoveExplanation {
            notated,
            words: spoken::words(&before, notated),
            trade,
            findings: findings.by_urgency(),
            state,
        }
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
                    .say(("this is stalemate: ", Owned(king), " is not in check, but ", !us, " has no move"))
                    .say("the game is a draw")
                    .on([king]);
            }
            (Some(Ending::Checkmate { .. }), Some(king)) => {
                findings
                    .add(board, GivesMate, us)
                    .say(("this is checkmate: ", Owned(king), " has no way out of the check from ", all(checkers)))
                    .say((us, " wins"))
                    .on([king])
                    .on(checkers);
            }
            (Some(draw), _) => special::draw(after, draw, findings),
            (None, Some(king)) if checkers.any() => {
                let mut finding = findings.add(board, GivesCheck, us);
                finding.say((Owned(king), " is now in check from ", all(checkers))).on([king]).on(checkers);
                let ways = after.legal_moves().to_vec();
                // The way that a learner who hoped for mate has most likely overlooked.
                if let Some(&way) = ways.iter().max_by_key(|&&way| Escape::of(way, checkers)) {
                    finding.say(("it is not checkmate: ", !us, " can get out of it by ", Playing(way))).moves(ways);
                }
            }
            (None, _) if after.turn == us && board.side(!us).any() => {
                findings
                    .add(board, TurnKept, us)
                    .say((!us, " cannot move, so ", us, " goes again"))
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
            Escape::KingMove => "moving the king",
            Escape::Block => "blocking it",
            Escape::Capture => "taking the piece that gave it",
        };
        let mut finding = findings.add(board, EscapesCheck, us);
        finding.say((us, " gets out of check by ", how)).on(board.king(us)).on(checkers).cause(way.into());
    }

    fn special_move(&self, findings: &mut Findings) {
        let (played, us, board) = (self.played, self.before.turn, &self.after.board);
        if let Some(promotion) = played.promotion() {
            let mut finding = findings.add(board, Promotes, us);
            finding.say((us, "'s pawn reaches ", played.to, " and becomes a ", promotion.piece())).on([played.to]);
        } else if let Some(taken) = played.en_passant_capture() {
            findings
                .add(&self.before.board, TakesEnPassant, us)
                .say(("this is en passant: ", The(taken), " is taken as if it had moved only one square"))
                .on([played.from, played.to, taken]);
        } else if let Some(castling) = played.castling() {
            findings
                .add(board, Castles, us)
                .say((
                    us,
                    " has castled: the king is on ",
                    castling.king_to,
                    " and the rook is beside it on ",
                    castling.rook_to,
                ))
                .on([castling.king_to, castling.rook_to])
                .wing(castling.wing);
        }
    }

    fn missed_mates(&self, findings: &mut Findings) {
        let (board, us) = (&self.before.board, self.before.turn);
        for mate in self.before.mates_in_one() {
            about_king(findings, board, MissesMate, us, mate).say((
                us,
                " could have given checkmate by ",
                Playing(mate),
            ));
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
        finding.say((before.turn, " could have ", Gain(&best, ["won ", "gained "])));
        if trade.net() > 0 {
            finding.say(("this move gains only ", Points(trade.net().unsigned_abs())));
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
        let (taken, gain) = (The(trade.target()), Points(trade.net().unsigned_abs()));
        let promoting = self.played.promotion().map(|_| " and promoting");
        if trade.net() == 0 {
            finding.say((
                "taking ",
                taken,
                " is an even trade: if ",
                !us,
                " takes back, each side gets ",
                Points(trade.lost),
            ));
        } else if trade.lost == 0 {
            finding.say(("taking ", taken, promoting, " gains ", gain));
        } else {
            finding.say(("taking ", taken, promoting, " gains ", gain, ", even if ", !us, " takes back"));
        }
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
            about_king(findings, board, AllowsMate, us, mate).say((!us, " can now give checkmate by ", Playing(mate)));
        }
        if let Some(passed) = passed.filter(|_| !mates.is_empty())
            && let Some(mate) = passed.mates_in_one().into_iter().find(|threat| mates.contains(threat))
        {
            let mut finding = findings.add(board, IgnoresThreat, us);
            finding.say((!us, " was already threatening that checkmate, and this move does not stop it"));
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
                    finding.say((The(target), " can be taken by ", The(loss.first().from)));
                    finding.say(("in this trade ", us, " gets ", Points(trade.gained), " but gives up ", trade.lost));
                    finding.points(trade.net().unsigned_abs());
                } else {
                    finding.say(Loss(loss));
                }
            } else if old && !saved_as_much {
                about_trade(findings, board, IgnoresThreat, us, loss).say(("the threat is still there: ", Loss(loss)));
            } else if old || forked || !captures {
                danger(findings, board, us, loss);
            } else {
                about_trade(findings, board, GivesPieceAway, us, loss).say(("after this move, ", Loss(loss)));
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
                finding.say(("now that this rook has moved, ", us, " can no longer castle ", wing)).wing(wing)
            }
            None => finding.say(("now that the king has moved, ", us, " can no longer castle")).on(lost),
        };
    }
}
