//! The catalogue of findings.

/// The kinds of [`Finding`](crate::Finding), most urgent first. Each displays as its stable name: `PIECE_IN_DANGER`.
///
/// "Squares" lists what the finding's squares hold. For a finding about a move they are on the board after it, unless
/// they are marked "before".
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::Display, strum::IntoStaticStr, strum::VariantArray,
)]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE")]
#[non_exhaustive]
pub enum FindingCode {
    /// The side is checkmated. Squares: its king, each checker.
    Checkmate,
    /// The side is stalemated. Squares: its king.
    Stalemate,
    /// The move checkmates. Squares: the other king, each checker.
    GivesMate,
    /// The mate is along the back rank, with the king shut in by its own pieces. Squares: the king, the checker.
    BackRankMate,
    /// The mate is by a knight, with the king ringed by its own pieces. Squares: the king, the knight.
    SmotheredMate,
    /// The move stalemates. Squares: the other king.
    GivesStalemate,
    /// The game is drawn, other than by stalemate. The cause names the ending.
    Draw,
    /// On a practice board, neither side can move.
    NoMovesLeft,
    /// On a practice board, the move takes the side's last piece.
    NoPiecesLeft,

    /// The side is in check from one piece. Squares: its king, the checker.
    Check,
    /// The side is in check from several pieces. Squares: its king, each checker.
    DoubleCheck,
    /// The king can step out of check. Squares: the king, each square that it can go to.
    EscapeByKingMove,
    /// The check can be blocked. Squares: from and to, for each way.
    EscapeByBlock,
    /// A checker can be taken, by the king too. Squares: from and to, for each way.
    EscapeByCapture,
    /// The king cannot step out of check. Squares: the king.
    CannotMoveKing,
    /// The check cannot be blocked. Squares: those between a lone checker and the king.
    CannotBlock,
    /// No checker can be taken. Squares: each checker.
    CannotCapture,
    /// In mate or stalemate, why the king cannot go to one square. Squares: the king, that square, each attacker.
    KingSquareClosed,
    /// In stalemate, why another piece cannot move. Squares: the piece.
    PieceStuck,

    /// The side can mate. Squares: from, to, the other king.
    MateInOne,
    /// The side can force mate in two moves or more. Squares: from, to, the other king.
    ForcedMate,
    /// After the move, mate cannot be stopped. Squares: the piece, the other king.
    ForcesMate,
    /// After the move the opponent can mate. The cause is `UNAVOIDABLE` if no move would have prevented mate.
    /// Squares: from, to, the king.
    AllowsMate,
    /// Another move would have mated. Squares, before: from, to, the other king.
    MissesMate,
    /// The opponent would mate if it were their turn, or can force mate in a game that was lost already.
    /// Squares: from, to, the king.
    MateThreat,
    /// One move would stalemate the opponent. Squares: from, to, the other king.
    StalemateInOne,

    /// The move lets the opponent win a piece that was safe, or the one that moved. Squares: the piece, its taker.
    GivesPieceAway,
    /// A threat stands as it did before the move. Squares: what is threatened, the piece that threatens.
    IgnoresThreat,
    /// The move lets the opponent win material or force mate in several moves. The cause names the tactic, if it has
    /// a name. Squares: from and to of the first move and, for a mate, the king.
    AllowsTactic,
    /// Another move would have won more, or forced mate. The cause and the squares, before, are as for that.
    MissesTactic,
    /// A capture would have won more than the move does. Squares, before: the piece that could be won, its taker.
    MissesCapture,
    /// The side can win material in several moves. The cause names the tactic, if it has a name. Squares: from, to.
    Tactic,
    /// The side can win a piece. Squares: that piece, its taker.
    PieceCanBeWon,
    /// The opponent threatens to win a piece. Squares: that piece, its taker.
    PieceInDanger,
    /// The opponent threatens to promote, and gain by it. Squares: where, the pawn.
    PromotionThreat,

    /// The move brings out the queen while three knights and bishops are at home, or the queen stands so. Squares:
    /// the queen, each of those.
    QueenOutEarly,
    /// The move loses a right to castle. Squares, before: the rook that moves, or the king and each rook.
    GivesUpCastling,
    /// The move attacks two pieces at once, and wins by it. Squares: the piece, each target.
    Fork,
    /// The move attacks a piece, and wins the one behind it. Squares: the piece, the one in front, the one behind.
    Skewer,
    /// The move uncovers an attack, and wins by it. Squares: the attacker, its target, the piece that moved.
    DiscoveredAttack,
    /// The move pins a piece and wins by it, or pins it to its king. Squares: the pinner, the piece, what it shields.
    PinsPiece,
    /// The move wins a piece that has no safe square. Squares: the attacker, that piece.
    TrapsPiece,
    /// The move offers a piece, and wins more or mates. Squares: the piece.
    Sacrifice,
    /// The move captures, and comes out ahead. Squares, before: the piece taken, its taker.
    WinsMaterial,
    /// The move captures, and comes out level. Squares, before: the piece taken, its taker.
    EvenTrade,
    /// The move takes back, but less than was lost. Squares, before: the piece taken, its taker.
    TakesBack,
    /// The move meets a threat. Squares, before: what was threatened, the piece that threatened.
    StopsThreat,
    /// The move threatens mate in one. Squares: from, to, the other king.
    ThreatensMate,
    /// The move threatens to win a piece. Squares: that piece, its taker.
    ThreatensPiece,
    /// The move promotes. Squares: the new piece.
    Promotes,
    /// The move gives check, and the finding's moves are the ways out. Squares: the other king, each checker.
    GivesCheck,
    /// The move gets out of check. The cause is `KING_MOVE`, `BLOCK` or `CAPTURE`. Squares, before: the king, each
    /// checker.
    EscapesCheck,
    /// The move captures en passant. Squares, before: the pawn, where it lands, the pawn taken.
    TakesEnPassant,
    /// The move castles. Squares: the king, the rook.
    Castles,
    /// In the opening, the move brings a knight or bishop off the back rank. Squares: the piece.
    DevelopsPiece,
    /// In the opening, the move puts a pawn in the centre. Squares: the pawn.
    TakesCentre,
    /// On a practice board, the opponent has pieces but no move, so the side moves again. Squares: those pieces.
    TurnKept,

    /// The side may claim a draw. The cause names the rule.
    CanClaimDraw,
    /// A pawn can promote. Squares: the pawn, each square on which it can.
    CanPromote,
    /// A pawn can capture en passant. Squares: the pawn, where it lands, the pawn taken.
    CanTakeEnPassant,
    /// A piece is pinned to its king. Squares: the piece, the pinner, the king.
    Pin,

    /// How the piece on the square asked about moves. Squares: the piece, each square that it can go to.
    PieceMoves,
    /// The side's pieces that attack the square asked about. Squares: that square, each attacker.
    SquareAttackers,
    /// The side's pieces that defend its piece on the square asked about. Squares: that square, each defender.
    SquareDefenders,

    /// Who has more points. The side is the one ahead or, when they are level, the one to move.
    Material,
    /// The side may castle on one wing, as the board stands. Squares: the king, the rook.
    CanCastle,
    /// The side may not castle on one wing, though it looks as if it could. The cause and squares are those of the refusal to castle.
    CannotCastle,

    /// In the opening, the king has left the middle but has little cover. Squares: the king, each pawn that covers it.
    KingExposed,
    /// In the opening, the king is on the d-, e- or f-file of its first two ranks. Squares: the king.
    KingInMiddle,
    /// In the opening, the king is on a wing behind two pawns or more. Squares: the king, each of those.
    KingSheltered,
    /// In the opening, knights or bishops stand on the back rank. Squares: each of those.
    Undeveloped,
    /// In the opening, no knight or bishop stands on the back rank. Squares: each knight and bishop.
    Developed,
    /// In the opening, the side's share of d4, e4, d5 and e5. Squares: those it stands on, then others that it attacks.
    Centre,
}

impl FindingCode {
    /// Whether the finding is a danger to its side, or a mistake by it.
    pub fn is_warning(self) -> bool {
        use FindingCode::*;
        let danger = matches!(self, Check | DoubleCheck | MateThreat | PieceInDanger | PromotionThreat | Pin);
        let slip = matches!(self, GivesStalemate | StalemateInOne | QueenOutEarly | GivesUpCastling | KingExposed);
        danger || slip || self.is_about_fault()
    }

    /// Whether the finding is about material or a mate that a move allows or misses.
    pub(super) fn is_about_fault(self) -> bool {
        matches!(self, Self::AllowsMate | Self::MissesMate)
            || (Self::GivesPieceAway..=Self::MissesCapture).contains(&self)
    }

    /// The code by which this one is ranked. Findings about material at stake share a rank, so that points decide.
    pub(super) fn rank(self) -> Self {
        if (Self::GivesPieceAway..=Self::PromotionThreat).contains(&self) { Self::GivesPieceAway } else { self }
    }
}
