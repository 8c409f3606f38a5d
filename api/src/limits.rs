//! How much work a call may do.
//!
//! Nearly every search ends within microseconds, and a few take half a second. So a server first tries a call with
//! [`Limits::brief`], on the thread where it arrives. If the call stops with [`Unanswered::NeedsSearch`], it is made
//! again with [`Limits::full`], where it holds up nobody. A program with one thread starts with the full limits.

use arbiter_proto::Reason;
use arbiter_rules::Budget;

use crate::error::{Error, Unanswered};

/// All that a call is given besides its request.
#[derive(Clone, Copy)]
pub struct Limits<'a> {
    search_nodes: u64,
    is_brief: bool,
    caller_left: &'a dyn Fn() -> bool,
    report: &'a dyn Fn(InnerCall, usize),
}

/// A call within a batch or a stream, and what came of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct InnerCall {
    /// As in the proto: `ApplyMove`. There is none for a call that is empty.
    pub method: Option<&'static str>,
    pub refusal: Option<Reason>,
}

impl<'a> Limits<'a> {
    /// About half a second and 64 MiB.
    pub const DEFAULT_SEARCH_NODES: u64 = Budget::DEFAULT_NODES;

    /// For a first try, which gives up on a search that is not quick.
    pub fn brief(search_nodes: u64, caller_left: &'a dyn Fn() -> bool) -> Self {
        Self { search_nodes, is_brief: true, caller_left, report: &|_, _| {} }
    }

    /// Each search may weigh `search_nodes` moves, and stops early once `caller_left` says so.
    pub fn full(search_nodes: u64, caller_left: &'a dyn Fn() -> bool) -> Self {
        Self { search_nodes, is_brief: false, caller_left, report: &|_, _| {} }
    }

    /// Once a batch or a stream has answered its calls, `report` is told of them, with a count for those that are alike.
    pub fn reporting_to(self, report: &'a dyn Fn(InnerCall, usize)) -> Self {
        Self { report, ..self }
    }

    pub(crate) fn report(&self, call: InnerCall, count: usize) {
        (self.report)(call, count);
    }

    /// The budget for a search, which on a first try is at most `brief_nodes`.
    pub(crate) fn budget(&self, brief_nodes: u64) -> Budget<'a> {
        let nodes = if self.is_brief { self.search_nodes.min(brief_nodes) } else { self.search_nodes };
        Budget { nodes, cancelled: self.caller_left }
    }

    /// To be called when a search has spent its budget. It ends a first try. On a full one, the call goes on to say
    /// what it can.
    pub(crate) fn require_full(&self) -> Result<(), Unanswered> {
        self.require_full_for(1)
    }

    /// As [`require_full`](Self::require_full), for a call that is charged as so many long `searches`.
    pub(crate) fn require_full_for(&self, searches: u32) -> Result<(), Unanswered> {
        if self.is_brief { Err(Unanswered::NeedsSearch { searches }) } else { Ok(()) }
    }
}

impl Unanswered {
    /// The refusal of a call that was made with [`Limits::full`].
    pub fn after_full_search(self) -> Error {
        match self {
            Self::Refused(error) => error,
            Self::NeedsSearch { .. } => unreachable!("only brief limits stop a search"),
        }
    }
}
