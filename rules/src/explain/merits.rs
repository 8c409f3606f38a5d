//! What a move achieves. Nothing is claimed for a move that the search finds to lose.

use super::{
    FindingCode::*,
    Findings, Trade,
    played::Ply,
    study::{SLACK, Study, WORTH_A_TACTIC},
    tactics::Tactic,
};
use crate::{
    Piece,
    lookahead::{Analysis, Line, Score, loses_exchange},
    text::Message,
};

impl Ply<'_> {
    pub(super) fn merits(&self, analysis: &Analysis, study: &mut Study, findings: &mut Findings) {
        let (line, us) = (&analysis.played, self.before.turn);
        if line.score < Score::LEVEL {
            return;
        }
        let tactics = Tactic::of_move(self.before, line);
        for &tactic in &tactics {
            self.name(tactic, Some(line), findings);
        }
        if line.score == analysis.best.score {
            self.sacrifice(line, findings);
        }
        if let Some(moves) = line.mate_in() {
            let mut finding = findings.add(&self.after.board, ForcesMate, us);
            finding.say(Message::ForcesMate { side: us, opponent: !us, moves: moves - 1 });
            finding.on([self.played.to]).on(self.after.board.king(!us)).moves(line.moves.iter().copied());
            return;
        }
        self.capture(line, !tactics.is_empty(), findings);
        // A move that lets something better go by is not praised for lesser things.
        if findings.has_fault() || self.after.turn == us {
            return;
        }
        self.stops_threat(study, findings);
        let threatens_mate = self.threatens_mate(findings);
        if tactics.is_empty() {
            if let Some(pin) = Tactic::holding_pin(self.before, self.played) {
                self.name(pin, None, findings);
            }
            if !threatens_mate {
                self.threatens_piece(study, findings);
            }
        }
    }

    /// Names a tactic of the move, with the line in which it wins if there is one.
    pub(super) fn name(&self, tactic: Tactic, line: Option<&Line>, findings: &mut Findings) {
        let mut finding = findings.add(&self.after.board, tactic.code(), self.before.turn);
        finding.say(tactic.describe(&self.after.board)).on(tactic.squares());
        finding.moves(line.map_or(&[self.played][..], Line::shown).iter().copied());
        if let Some(points) = line.and_then(Line::gain) {
            finding.points(points);
        }
    }

    fn sacrifice(&self, line: &Line, findings: &mut Findings) {
        let (played, side, board) = (self.played, self.before.turn, &self.after.board);
        let is_offered = played.piece != Piece::Pawn
            && loses_exchange(self.before, played)
            && self.after.legal_moves().captures_of(played.to).next().is_some();
        let sentence = match (line.mate_in(), line.gain()) {
            _ if !is_offered => return,
            (Some(_), _) => Message::SacrificesForMate { side, piece: board.placed(played.to) },
            (_, Some(points)) if points as i32 >= WORTH_A_TACTIC => {
                Message::SacrificesForMaterial { side, piece: board.placed(played.to) }
            }
            _ => return,
        };
        let mut finding = findings.add(board, Sacrifice, side);
        finding.say(sentence).on([played.to]).moves(line.shown().iter().copied());
        if let Some(points) = line.gain() {
            finding.points(points);
        }
    }

    /// What a capture comes to: as a trade on its square where the search agrees, and else as the search has it.
    fn capture(&self, line: &Line, is_tactic: bool, findings: &mut Findings) {
        let (board, us, trade) = (&self.before.board, self.before.turn, self.trade);
        let Score::Points(result) = line.score else { return };
        if !trade.is_capture() {
            return;
        }
        let (victim, net) = (board.placed(trade.target()), trade.net());
        let agrees = net >= 0 && result >= net - SLACK && (result > 0 || net == 0);
        if let Some(whole) = trade.with_history(self.history).filter(|_| agrees) {
            self.recapture(&whole, findings);
        } else if agrees && (net > 0 || result < WORTH_A_TACTIC) {
            let (points, promotes) = (net.unsigned_abs(), self.played.promotion().is_some());
            let (code, sentence) = match (net, trade.lost) {
                (0, points) => (EvenTrade, Message::EvenTrade { victim, opponent: !us, points }),
                (_, 0) => (WinsMaterial, Message::CaptureGains { victim, promotes, points }),
                _ => (WinsMaterial, Message::TradeGains { victim, promotes, points, opponent: !us }),
            };
            findings.about_trade(board, code, us, trade).say(sentence);
        } else if let Some(points) = line.gain().filter(|_| !is_tactic && result >= WORTH_A_TACTIC) {
            let mut finding = findings.add(board, WinsMaterial, us);
            finding.say(Message::CaptureGainsInTheEnd { victim, points }).points(points);
            finding.on([victim.square, self.played.from]).moves(line.shown().iter().copied());
        }
    }

    /// A capture that takes back. `whole` counts the captures before it too.
    fn recapture(&self, whole: &Trade, findings: &mut Findings) {
        let (side, gained, lost) = (self.before.turn, whole.gained, whole.lost);
        let (code, sentence) = match whole.net() {
            0 => (EvenTrade, Message::TakesBackEvenly { side, points: gained }),
            1.. => (WinsMaterial, Message::TakesBackWithGain { side, gained, lost }),
            _ => (TakesBack, Message::TakesBackWithLoss { side, gained, lost }),
        };
        findings.about_trade(&self.before.board, code, side, whole).say(sentence);
    }

    fn stops_threat(&self, study: &mut Study, findings: &mut Findings) {
        let (board, us, played) = (&self.before.board, self.before.turn, self.played);
        // A check only puts a threat off, unless it takes the piece that threatens or moves the one in danger.
        let is_met = |taker, target| !self.after.in_check() || played.victim() == Some(taker) || played.from == target;
        let Some(passed) = self.before.after_pass() else { return };
        if let Some(&mate) = passed.mates_in_one().first() {
            if is_met(mate.from, mate.to) {
                let mut finding = findings.add(board, StopsThreat, us);
                finding.say(Message::StopsMate { opponent: !us, mate: mate.by(!us) });
                finding.on(board.king(us)).on([mate.from]).moves([mate]);
            }
            return;
        }
        let Some(threat) = passed.winning_trades().into_iter().find(|trade| study.is_threat(&passed, trade)) else {
            return;
        };
        let (target, taker) = (threat.target(), threat.first().from);
        let now_on = if played.from == target { played.to } else { target };
        let remains = self.after.winning_trades().iter().any(|trade| trade.target() == now_on);
        // What a capture comes to has been said. That it saves a pawn, or that a piece taken threatens no more, need not be.
        if remains
            || !is_met(taker, target)
            || played.captured.is_some() && threat.net() < WORTH_A_TACTIC
            || played.victim() == Some(taker)
        {
            return;
        }
        let (piece, attacker) = (board.placed(target), board.placed(taker));
        findings.about_trade(board, StopsThreat, us, &threat).say(match threat.is_capture() {
            true if played.from == target => Message::MovesOutOfDanger { piece, attacker },
            true => Message::SavesPiece { piece, attacker },
            false => Message::StopsPromotion { pawn: attacker },
        });
    }

    fn threatens_mate(&self, findings: &mut Findings) -> bool {
        let us = self.before.turn;
        let mate = self.after.after_pass().and_then(|passed| passed.mates_in_one().first().copied());
        if let Some(mate) = mate {
            let sentence = Message::NowThreatensMate { side: us, mate: mate.by(us) };
            findings.about_king(&self.after.board, ThreatensMate, us, mate).say(sentence);
        }
        mate.is_some()
    }

    fn threatens_piece(&self, study: &mut Study, findings: &mut Findings) {
        let (board, us) = (&self.after.board, self.before.turn);
        // After a capture that can be answered, the board is not yet what it will be.
        let is_settled = self.played.captured.is_none() || board.attackers(self.played.to, !us).is_empty();
        let Some(passed) = self.after.after_pass().filter(|_| is_settled && self.trade.lost == 0) else { return };
        let old = self.before.winning_trades();
        let is_new = |trade: &Trade| {
            trade.is_capture()
                && trade.net() >= self.trade.net()
                && old.iter().all(|known| known.target() != trade.target())
        };
        if let Some(trade) =
            passed.winning_trades().iter().find(|trade| is_new(trade) && study.is_threat(&passed, trade))
        {
            let (victim, taker, _) = trade.parties(board);
            findings.about_trade(board, ThreatensPiece, us, trade).say(Message::NowThreatensPiece { taker, victim });
        }
    }
}
