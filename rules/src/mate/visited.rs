//! The positions that a search has seen. Each is kept whole, so a proof never rests on a hash.

use crate::{Bitboard, Board, Color, Move, Position, Square};

/// A position's place among those visited. The root is 0.
pub(super) type Id = u32;

/// A position without its counters, and the way to it.
struct Node {
    /// Three planes number the piece on each square, and the fourth holds White's pieces.
    planes: [Bitboard; 4],
    turn: Color,
    en_passant: Option<Square>,
    plies: u8,
    parent: Id,
    /// The move from the parent. The root has none.
    played: Option<Move>,
}

impl Node {
    #[inline(always)]
    fn planes(position: &Position) -> [Bitboard; 4] {
        let [pawns, knights, bishops, rooks, queens, kings] = position.board.pieces;
        // A rook that may castle is a seventh kind of piece.
        let castlers = position.castling_rooks;
        [
            pawns | bishops | queens | castlers,
            knights | bishops | kings | castlers,
            rooks | queens | kings,
            position.board.side(Color::White),
        ]
    }

    #[inline(always)]
    fn position(&self, root: &Position) -> Position {
        let [a, b, c, white] = self.planes;
        let pieces = [a & !b & !c, !a & b & !c, a & b & !c, c & !(a ^ b), a & !b & c, !a & b & c];
        let board = Board { colors: [white, (a | b | c) ^ white], pieces };
        Position { board, castling_rooks: a & b & c, turn: self.turn, en_passant: self.en_passant, ..*root }
    }

    #[inline(always)]
    fn repeats(&self, other: &Self) -> bool {
        (self.planes, self.turn, self.en_passant) == (other.planes, other.turn, other.en_passant)
    }

    #[inline(always)]
    fn hash(&self) -> usize {
        let [a, b, c, white] = self.planes.map(|plane| plane.0);
        mix(mix(a, b) ^ self.turn as u64, mix(c, white)) as usize
    }
}

/// Hashes two words into one.
#[inline(always)]
pub(crate) fn mix(a: u64, b: u64) -> u64 {
    let product = u128::from(a ^ 0x9e37_79b9_7f4a_7c15) * u128::from(b ^ 0xc2b2_ae3d_27d4_eb4f);
    (product >> 64) as u64 ^ product as u64
}

/// The visited positions, as a tree that remembers the way to each.
pub(super) struct Visited {
    root: Position,
    nodes: Vec<Node>,
    /// An open-addressed index into `nodes`, at most half full.
    slots: Vec<Id>,
}

const VACANT: Id = Id::MAX;

impl Visited {
    pub fn new(root: &Position) -> Self {
        Self { root: *root, nodes: Vec::with_capacity(64), slots: vec![VACANT; 256] }
    }

    /// Records `position`, unless it has been seen.
    #[inline(always)]
    pub fn insert(&mut self, position: &Position, parent: Id, played: Option<Move>) -> Option<Id> {
        let plies = self.nodes.get(parent as usize).map_or(0, |parent| parent.plies.saturating_add(1));
        let Position { turn, en_passant, .. } = *position;
        let node = Node { planes: Node::planes(position), turn, en_passant, plies, parent, played };
        let slot = self.slot_for(&node)?;
        let id = self.nodes.len() as Id;
        self.slots[slot] = id;
        self.nodes.push(node);
        if self.nodes.len() * 2 > self.slots.len() {
            self.grow();
        }
        Some(id)
    }

    /// The vacant slot where `node` belongs, unless its position has one already.
    #[inline(always)]
    fn slot_for(&self, node: &Node) -> Option<usize> {
        let mask = self.slots.len() - 1;
        let mut slot = node.hash() & mask;
        while let Some(other) = self.nodes.get(self.slots[slot] as usize) {
            if other.repeats(node) {
                return None;
            }
            slot = (slot + 1) & mask;
        }
        Some(slot)
    }

    #[cold]
    fn grow(&mut self) {
        let length = std::mem::take(&mut self.slots).len() * 2;
        self.slots = vec![VACANT; length];
        for (id, node) in self.nodes.iter().enumerate() {
            let mut slot = node.hash() & (length - 1);
            while self.slots[slot] != VACANT {
                slot = (slot + 1) & (length - 1);
            }
            self.slots[slot] = id as Id;
        }
    }

    #[inline(always)]
    pub fn position(&self, id: Id) -> Position {
        self.nodes[id as usize].position(&self.root)
    }

    /// The length of the line to a position, up to 255.
    #[inline(always)]
    pub fn plies(&self, id: Id) -> u8 {
        self.nodes[id as usize].plies
    }

    /// The moves from the root to a position.
    pub fn line_to(&self, id: Id) -> Vec<Move> {
        let mut line = Vec::with_capacity(self.plies(id).into());
        let mut node = &self.nodes[id as usize];
        while let Some(played) = node.played {
            line.push(played);
            node = &self.nodes[node.parent as usize];
        }
        line.reverse();
        line
    }

    pub fn reserve(&mut self, bytes: usize) {
        self.nodes.try_reserve_exact((bytes / size_of::<Node>()).saturating_sub(self.nodes.len())).ok();
    }

    /// The memory in use, with the most that the index can take for so many nodes.
    pub fn bytes(&self) -> usize {
        self.nodes.len() * (size_of::<Node>() + 4 * size_of::<Id>())
    }
}
