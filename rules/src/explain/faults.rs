//! What is wrong with a move. It is blamed only where the search shows that another does better.

use super::{
    FindingCode::*,
    Findings, Trade,
    finding::UNAVOIDABLE,
    played::Ply,
    study::{SLACK, Study, WORTH_A_TACTIC},
    wording,
};
use crate::{
    Variant,
    lookahead::{Analysis, Line, Score},
    text::Message,
};

/// The longest mate that a learner is expected to see.
const LONGEST_MATE_MISSED: u32 = 3;

/// A side that is so many points ahead has as good as won.
const DECISIVE: i32 = 8;

impl Ply<'_> {
    /// Whether the same side has as good as won after either move. Only plain mistakes are then worth a word.
    fn is_decided(&self, best: Score, played: Score) -> bool {
        let (board, us) = (&self.before.board, self.before.turn);
        let lead = board.points(us) as i32 - board.points(!us) as i32;
        best <= Score::Points(-DECISIVE - lead) || played >= Score::Points(DECISIVE - lead)
    }

    /// Whether the best move is better by enough to blame this one. A single pawn is not enough, as it is often given
    /// or left for reasons that the search knows nothing of. A lesson board has no such reasons.
    fn falls_short(&self, best: Score, played: Score) -> bool {
        let least = if self.before.variant() == Variant::Practice { 1 } else { WORTH_A_TACTIC };
        match played {
            Score::Points(points) => best >= Score::Points(points + least),
            _ => best > played,
        }
    }

    /// What the mover could have had.
    pub(super) fn misses(&self, analysis: Option<&Analysis>, study: &mut Study, findings: &mut Findings) {
        let (before, us) = (self.before, self.before.turn);
        if let Some(&mate) = before.mates_in_one().first() {
            let sentence = Message::CouldHaveMated { side: us, mate: mate.by(us) };
            findings.about_king(&before.board, MissesMate, us, mate).say(sentence);
            return;
        }
        let Some(Analysis { best, played, depth }) = analysis else { return };
        let kept = match played.score {
            Score::Mates(_) => return,
            Score::Points(points) => points.max(0),
            Score::Mated(_) => 0,
        };
        let is_decided = self.is_decided(best.score, played.score);
        let most = match (best.mate_in(), best.score) {
            (Some(moves @ ..=LONGEST_MATE_MISSED), _) if moves == 2 || !is_decided => {
                let sentence = Message::CouldHaveForcedMate { side: us, moves, first: best.first().by(us) };
                return findings.about_line(before, MissesTactic, us, best, sentence);
            }
            (Some(_), _) => i32::MAX,
            (_, Score::Points(most)) if most > kept && self.falls_short(best.score, played.score) => most,
            _ => return,
        };
        let least = kept.max(self.trade.net().min(kept + SLACK)) + 1;
        let capture = before.winning_trades().into_iter().find(|trade| {
            let is_other = (trade.first().from, trade.first().to) != (self.played.from, self.played.to);
            trade.is_capture()
                && is_other
                && trade.net() >= least
                && study.confirm(before, trade, least, *depth).is_some()
        });
        let is_plain = capture.as_ref().is_some_and(|trade| trade.net() >= most - SLACK);
        if let Some(points) =
            best.gain().filter(|_| !is_plain && !is_decided && (most - kept >= WORTH_A_TACTIC || !findings.has_fault()))
        {
            let sentence = Message::CouldHaveWonByTactic { side: us, points, first: best.first().by(us) };
            findings.about_line(before, MissesTactic, us, best, sentence);
        } else if let Some(trade) = capture {
            self.missed_capture(&trade, kept, findings);
        }
    }

    fn missed_capture(&self, missed: &Trade, kept: i32, findings: &mut Findings) {
        let (board, side) = (&self.before.board, self.before.turn);
        let ((victim, taker, en_passant), capture) = (missed.parties(board), missed.first().by(side));
        let mut finding = findings.about_trade(board, MissesCapture, side, missed);
        finding.say(match missed.moves.len() {
            _ if missed.with_history(self.history).is_some_and(|whole| whole.net() <= 0) => {
                Message::CouldHaveTakenBack { side, capture }
            }
            1 => Message::CouldHaveWonPiece { side, victim, taker, en_passant },
            _ => Message::CouldHaveGainedPoints { side, opponent: !side, capture, points: missed.net().unsigned_abs() },
        });
        if kept > 0 && kept == self.trade.net() {
            finding.say(Message::GainsOnly { points: kept.unsigned_abs() });
        }
    }

    /// What the opponent can now do, and whether the move is to blame.
    pub(super) fn allows(&self, analysis: Option<&Analysis>, study: &mut Study, findings: &mut Findings) {
        let (after, us) = (self.after, self.before.turn);
        let was_lost = analysis.is_some_and(|analysis| matches!(analysis.best.score, Score::Mated(_)));
        if after.turn == us || self.allows_mate_in_one(was_lost, findings) {
            return;
        }
        let Some(Analysis { best, played, depth }) = analysis else { return };
        let Some(reply) = played.reply() else { return };
        let is_decided = self.is_decided(best.score, played.score);
        if let Some(moves) = reply.mate_in() {
            let code = if is_decided { MateThreat } else { AllowsTactic };
            let sentence = Message::CanNowForceMate { side: !us, moves, first: reply.first().by(!us) };
            return findings.about_line(after, code, us, &reply, sentence);
        }
        let Score::Points(result @ ..0) = played.score else { return };
        // With two pieces attacked, or the king and a piece, even the best move may lose one of them.
        let unavoidable = if let Score::Points(points) = best.score { -points.min(0) } else { 0 };
        let (taken, lost) = (self.played.points() as i32, -result);
        let loss = after
            .winning_trades()
            .into_iter()
            .find(|trade| trade.net() > taken && study.confirm(after, trade, taken + 1, depth - 1).is_some());
        let is_to_blame = lost > unavoidable && self.falls_short(best.score, played.score);
        let is_plain = loss.as_ref().is_some_and(|trade| trade.net() - taken >= lost - SLACK);
        if let Some(points) = reply.gain().filter(|_| !is_plain && !is_decided && is_to_blame) {
            self.allows_tactic(&reply, points, findings);
        } else if let Some(loss) = loss {
            let is_to_blame = is_to_blame && loss.net() - taken > unavoidable;
            if is_to_blame { self.gives_away(&loss, findings) } else { findings.danger(&after.board, us, &loss) }
        }
    }

    fn allows_mate_in_one(&self, was_lost: bool, findings: &mut Findings) -> bool {
        let (board, us, mates) = (&self.after.board, self.before.turn, self.after.mates_in_one());
        let Some(&first) = mates.first() else { return false };
        let threats = self.before.after_pass().map(|passed| passed.mates_in_one()).unwrap_or_default();
        let old = threats.into_iter().find(|threat| mates.contains(threat));
        let mate = old.unwrap_or(first);
        let mut finding = findings.about_king(board, AllowsMate, us, mate);
        finding.say(Message::CanNowMate { side: !us, mate: mate.by(!us) });
        if was_lost {
            finding.say(Message::MateWasUnavoidable { side: us }).cause(UNAVOIDABLE);
        } else if old.is_some() {
            let mut finding = findings.add(board, IgnoresThreat, us);
            finding.say(Message::MateThreatIgnored { side: !us }).on(board.king(us)).on([mate.from]).moves([mate]);
        }
        true
    }

    fn allows_tactic(&self, reply: &Line, points: u32, findings: &mut Findings) {
        let us = self.before.turn;
        let sentence = Message::CanNowWinByTactic { side: !us, points, first: reply.first().by(!us) };
        findings.about_line(self.after, AllowsTactic, us, reply, sentence);
    }

    fn gives_away(&self, loss: &Trade, findings: &mut Findings) {
        let (board, us, target) = (&self.after.board, self.before.turn, loss.target());
        let threats = self.before.after_pass().map(|passed| passed.winning_trades()).unwrap_or_default();
        if target == self.played.to && loss.is_capture() {
            let mut finding = findings.about_trade(board, GivesPieceAway, us, loss);
            if self.played.points() > 0 {
                finding.say(Message::InDanger { threat: loss.first().by(!us) });
                finding.say(Message::LosingTrade { side: us, gained: self.trade.gained, lost: self.trade.lost });
                finding.points(self.trade.net().unsigned_abs());
            } else {
                finding.say(wording::loss(us, loss, |threat| Message::InDanger { threat }));
            }
        } else if threats.iter().any(|threat| threat.target() == target) {
            let sentence = wording::loss(us, loss, |threat| Message::StillInDanger { threat });
            findings.about_trade(board, IgnoresThreat, us, loss).say(sentence);
        } else {
            let code = if loss.is_capture() { GivesPieceAway } else { AllowsTactic };
            let sentence = wording::loss(us, loss, |threat| Message::NowInDanger { threat });
            findings.about_trade(board, code, us, loss).say(sentence);
        }
    }
}
