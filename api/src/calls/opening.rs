//! `includeOpening`. The names take some 400 kB, so a build may leave out the feature `openings`.

use arbiter_proto::Cause;
use arbiter_rules::{Opening, Position, RuleSet};

use crate::{error::Error, pb};

/// The last named position that a game has passed through.
#[derive(Clone, Copy, Default)]
pub struct LastOpening(Option<Opening>);

impl LastOpening {
    #[inline]
    pub fn if_asked(include_opening: bool) -> Result<Option<Self>, Error> {
        if include_opening && !cfg!(feature = "openings") {
            let message = "This build of Arbiter has no names of openings.";
            return Err(Error::new(Cause::InvalidValue, message).in_field("includeOpening"));
        }
        Ok(include_opening.then(Self::default))
    }

    pub fn pass_through<R: RuleSet>(&mut self, position: &Position<R>) {
        self.0 = Opening::of(position).or(self.0);
    }

    /// The opening, once the game has reached its `last` position.
    pub fn at_end<R: RuleSet>(mut self, last: &Position<R>) -> Option<pb::Opening> {
        self.pass_through(last);
        self.0.map(opening)
    }
}

pub fn opening(Opening { eco, name, ply }: Opening) -> pb::Opening {
    pb::Opening { eco: eco.into(), name: name.into(), ply }
}
