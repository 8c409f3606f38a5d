//! What a move does.

use super::{
    ExplainOptions, Finding,
    FindingCode::*,
    Findings, Trade,
    check::{self, Escape},
    material, opening, special, spoken,
    study::Study,
    tactics::Tactic,
};
use crate::{
    Ending, Error, Game, Move, NotatedMove, Piece, Position, State, Text, Wing, lookahead::Analysis, text::Message,
};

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
    /// assert_eq!(explanation.findings[0].message, "White's queen on h5 can be taken by Black's knight on f6.");
    /// # Ok::<(), arbiter_rules::Error>(())
    /// ```
    pub fn play_and_explain(&mut self, played: Move) -> Result<MoveExplanation, Error> {
        self.play_and_explain_with(played, ExplainOptions::default())
    }

    /// As [`play_and_explain`](Self::play_and_explain), with the moves that went before or another budget.
    pub fn play_and_explain_with(&mut self, played: Move, options: ExplainOptions) -> Result<MoveExplanation, Error> {
        Ok(self.explain_move(played, options)?.0)
    }

    /// The explanation, and the search on which it rests.
    pub(super) fn explain_move(
        &mut self,
        played: Move,
        options: ExplainOptions,
    ) -> Result<(MoveExplanation, Option<Analysis>), Error> {
        let (before, mut study) = (*self.position(), Study::new(self, options.budget));
        self.try_play(played)?;
        let (notated, state, trade) = (before.notate(played), self.state(), before.trade(played));
        let ply = Ply { before: &before, played, after: self.position(), trade: &trade, history: options.history };
        let mates = matches!(state.ending, Some(Ending::Checkmate { .. }));
        let analysis = if mates { None } else { study.analyse(&before, Some(played)) };
        let mut findings = Findings::with_capacity(4);
        ply.facts(state.ending, analysis.as_ref(), &mut findings);
        if state.ending.is_none() {
            ply.allows(analysis.as_ref(), &mut study, &mut findings);
        }
        if !mates {
            ply.misses(analysis.as_ref(), &mut study, &mut findings);
        }
        if state.ending.is_none() {
            if let Some(analysis) = &analysis {
                ply.merits(analysis, &mut study, &mut findings);
            }
            // A habit gives way to a move that has a reason.
            let has_reason = findings.has_merit() || before.in_check();
            if !has_reason {
                ply.castling_rights(&mut findings);
            }
            opening::habits_of_move(&before, played, &ply.after.board, has_reason, &mut findings);
        }
        findings.drop_pawns_beside_pieces();
        let (words, trade) = (spoken::words(before.turn, notated), (trade.gained + trade.lost > 0).then_some(trade));
        Ok((MoveExplanation { notated, words, trade, findings: findings.by_urgency(), state }, analysis))
    }
}

/// A move, with what goes before and after it.
pub(super) struct Ply<'a> {
    pub history: &'a [Move],
    pub before: &'a Position,
    pub played: Move,
    pub after: &'a Position,
    /// The captures on its target square.
    pub trade: &'a Trade,
}

impl Ply<'_> {
    /// What the move does by the rules alone.
    fn facts(&self, ending: Option<Ending>, analysis: Option<&Analysis>, findings: &mut Findings) {
        let Self { before, played, after, .. } = *self;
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
                if let Some(pattern) = Tactic::of_mate(after) {
                    self.name(pattern, None, findings);
                }
            }
            (Some(draw), _) => special::draw(after, draw, findings),
            (None, Some(king)) if checkers.any() => {
                let mut finding = findings.add(board, GivesCheck, us);
                finding.say(Message::GivesCheck { king: board.placed(king), checkers: board.all_placed(checkers) });
                finding.on([king]).on(checkers);
                let mut ways = after.legal_moves().to_vec();
                let best = analysis
                    .and_then(|analysis| analysis.played.moves.get(1))
                    .or(ways.first().filter(|_| ways.len() == 1));
                if let Some(&way) = best {
                    finding.say(Message::CheckIsNotMate { side: !us, way: way.by(!us) });
                    ways.sort_by_key(|&each| each != way);
                }
                finding.moves(ways);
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

    fn castling_rights(&self, findings: &mut Findings) {
        let Self { before, played, after, .. } = *self;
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
