//! What a ply's comments hold for programs, between the types of the rules and those of the proto.

use arbiter_proto::Cause;
use arbiter_rules::pgn::{Advantage, Annotations, ClockPlace, Evaluation, MAX_SHAPES, Ply};

use crate::{
    error::{Error, InField},
    pb,
};

/// The fields that the commands in the comments of `ply` give, and the place of its clock among them.
pub fn describe(ply: &Ply) -> pb::Ply {
    if ply.comments.is_empty() {
        return pb::Ply::default();
    }
    let Annotations { evaluation, elapsed_ms, marks, arrows } = ply.annotations();
    let evaluation = evaluation.map(|Evaluation { advantage, depth }| match advantage {
        Advantage::Centipawns(centipawns) => pb::Evaluation { centipawns: Some(centipawns), mate: None, depth },
        Advantage::Mate(moves) => pb::Evaluation { centipawns: None, mate: Some(moves), depth },
    });
    let clock_place = ply.clock_place.filter(|&place| place != ply.usual_clock_place());
    pb::Ply {
        evaluation,
        elapsed_ms,
        marks: marks.iter().map(ToString::to_string).collect(),
        arrows: arrows.iter().map(ToString::to_string).collect(),
        clock_place: clock_place.map(|ClockPlace { comment, word }| pb::ClockPlace {
            comment: comment as u32,
            word: word.map(|word| word as u32),
        }),
        ..Default::default()
    }
}

pub fn read(ply: &pb::Ply) -> Result<Annotations, Error> {
    let evaluation =
        ply.evaluation.as_ref().map(|&pb::Evaluation { centipawns, mate, depth }| match (centipawns, mate) {
            (Some(centipawns), None) => Ok(Evaluation { advantage: Advantage::Centipawns(centipawns), depth }),
            (None, Some(moves)) => Ok(Evaluation { advantage: Advantage::Mate(moves), depth }),
            _ => Err(Error::new(Cause::InvalidValue, "Give either centipawns or mate.").in_field("evaluation")),
        });
    Ok(Annotations {
        evaluation: evaluation.transpose()?,
        elapsed_ms: ply.elapsed_ms,
        marks: read_shapes(&ply.marks, "marks")?,
        arrows: read_shapes(&ply.arrows, "arrows")?,
    })
}

pub fn read_clock_place(place: &pb::ClockPlace) -> ClockPlace {
    ClockPlace { comment: place.comment as usize, word: place.word.map(|word| word as usize) }
}

fn read_shapes<T: std::str::FromStr<Err = arbiter_rules::Error>>(
    texts: &[String],
    field: &str,
) -> Result<Vec<T>, Error> {
    if texts.len() > MAX_SHAPES {
        let message = format!("A ply may have at most {MAX_SHAPES} {field}.");
        return Err(Error::new(Cause::InvalidValue, message).in_field(field));
    }
    texts.iter().enumerate().map(|(index, text)| text.parse().field(format_args!("{field}[{index}]"))).collect()
}
