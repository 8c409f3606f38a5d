//! A placement in which some pieces are not recognised.

use super::{
    placement,
    read::{check_length, names_the_start},
    tidy::tidy,
};
use crate::{Color, Error, Repairs, RuleSet, Sighting};

/// Each of these stands for a piece of no known kind or colour.
const UNKNOWN: [char; 4] = ['x', 'X', '?', '*'];

impl Sighting {
    /// Reads the first field of a FEN, in which `x`, `?` or `*` is a piece that is not recognised. `startpos` is the
    /// set-up of `rules`. Other fields, pockets and the marks of promoted pieces are passed over.
    pub fn read(text: &str, rules: impl RuleSet) -> Result<Self, Error> {
        check_length(text)?;
        let text = tidy(text, &mut Repairs::default());
        if names_the_start(&text) {
            return Ok(Self { known: rules.start_board(), ..Self::default() });
        }
        let mut field = text.split([' ', '[']).next().unwrap_or_default().trim_matches('/').replace('~', "");
        if let Some((ninth_rank, _)) = field.match_indices('/').nth(7).filter(|_| rules.pockets().is_some()) {
            field.truncate(ninth_rank);
        }
        // The pieces that are not recognised are those that change colour between two readings.
        let read_with =
            |pawn| placement::read(&field.replace(UNKNOWN, pawn), &mut Repairs::default(), &mut Vec::new()).0;
        let Some((mut known, other)) = read_with("P").zip(read_with("p")) else {
            let mut problems = Vec::new();
            placement::diagnose(&field, &UNKNOWN, &mut problems);
            return Err(problems.swap_remove(0));
        };
        let unknown = known.side(Color::White) ^ other.side(Color::White);
        known.clear(unknown);
        Ok(Self { known, unknown })
    }
}
