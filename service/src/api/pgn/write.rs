//! WritePgn.

use std::borrow::Cow;

use arbiter_rules::{
    Color, Game, Move, Outcome, Position,
    pgn::{Line, Ply, Score, Tag},
};
use prost::Message;

use crate::{
    api::{
        Call, Context, MAX_ANSWER_BYTES, Request, convert,
        game::{named_game, replay_cost},
    },
    error::{Cause, Error, InField},
    wire::{CompactMove, pb},
};

impl Request for pb::WritePgnRequest {
    fn cost(&self) -> u32 {
        replay_cost(&self.moves) + (self.encoded_len() / 256) as u32
    }
}

impl Call for pb::WritePgnRequest {
    type Answer = pb::WritePgnResponse;

    fn answer(&self, _: &Context) -> Result<Self::Answer, Error> {
        let answer = match &self.game {
            None => self.write_moves()?,
            Some(game) if self.fen.is_empty() && self.moves.is_empty() && self.tags.is_empty() && self.result == 0 => {
                pb::WritePgnResponse { pgn: write_game(game).field("game")?, repairs: Vec::new() }
            }
            Some(_) => {
                let message = "Give either a game, or fen, moves, tags and result. To change a game, edit it.";
                return Err(Error::new(Cause::InvalidValue, message).in_field("game"));
            }
        };
        if answer.encoded_len() > MAX_ANSWER_BYTES {
            let message = format!("An answer may have at most {} MiB.", MAX_ANSWER_BYTES >> 20);
            return Err(Error::new(Cause::AnswerTooLarge, message));
        }
        Ok(answer)
    }
}

impl pb::WritePgnRequest {
    fn write_moves(&self) -> Result<pb::WritePgnResponse, Error> {
        let (mut start, mut main_line) = (None, Line::default());
        let replay = named_game!(self).replay_with(|replay, played| {
            start.get_or_insert(*replay.game.position());
            main_line.plies.push(played.into());
        })?;
        let start = start.unwrap_or(*replay.game.position());
        let pgn = write(&self.tags, start, main_line, self.result, || replay.game.state().outcome())?;
        Ok(pb::WritePgnResponse { pgn, repairs: replay.repairs.entries })
    }
}

fn write_game(game: &pb::ReadPgnResponse) -> Result<String, Error> {
    let refuse = |field, message| Err(Error::new(Cause::InvalidValue, message).in_field(field));
    if game.error.is_some() {
        return refuse("error", "This game was not read to its end. To write what was read, take its error out.");
    }
    if game.plies.is_empty() && game.ply_count > 0 {
        return refuse("plies", "This game has lost its moves. Read it without omitPlies.");
    }
    let start = Position::read_fen(&game.start_fen, convert::read_variant(game.variant)?).field("startFen")?.value;
    let main_line = line(&game.comments, &game.plies, start, 0, &mut 0)?;
    write(&game.tags, start, main_line, game.result, || Outcome::Ongoing)
}

/// The result is `result`, or else that of the tags, or else `otherwise`.
fn write(
    tags: &[pb::Tag],
    start: Position,
    main_line: Line,
    result: i32,
    otherwise: impl FnOnce() -> Outcome,
) -> Result<String, Error> {
    let tags: Vec<Tag> = tags.iter().map(|tag| Tag { name: &tag.name, value: tag.value.as_str().into() }).collect();
    let result = match convert::known(result, "result")? {
        pb::Outcome::Unspecified => tags.iter().find_map(Tag::result).unwrap_or_else(otherwise),
        pb::Outcome::Ongoing => Outcome::Ongoing,
        pb::Outcome::WhiteWins => Outcome::Win(Color::White),
        pb::Outcome::BlackWins => Outcome::Win(Color::Black),
        pb::Outcome::Draw => Outcome::Draw,
    };
    Score { tags, start, main_line, result }.write().field("tags")
}

/// Checks a line that lies within `depth` variations, and adds its plies to `count`.
fn line<'a>(
    comments: &'a [String],
    plies: &'a [pb::Ply],
    mut position: Position,
    depth: usize,
    count: &mut usize,
) -> Result<Line<'a>, Error> {
    Line::check_depth(depth)?;
    *count += plies.len();
    Game::check_length(*count).field("plies")?;
    let mut checked = Line { comments: borrowed(comments), plies: Vec::with_capacity(plies.len()) };
    for (index, sent) in plies.iter().enumerate() {
        let ply = ply(sent, position, depth, count).field(format_args!("plies[{index}]"))?;
        position.play(ply.played);
        checked.plies.push(ply);
    }
    Ok(checked)
}

fn ply<'a>(ply: &'a pb::Ply, position: Position, depth: usize, count: &mut usize) -> Result<Ply<'a>, Error> {
    let nag = |&nag| u8::try_from(nag).map_err(|_| Error::new(Cause::InvalidValue, "A NAG is a number from 0 to 255."));
    let variations = ply.variations.iter().enumerate().map(|(index, variation)| {
        line(&variation.comments, &variation.plies, position, depth + 1, count)
            .field(format_args!("variations[{index}]"))
    });
    Ok(Ply {
        played: read_move(ply.r#move.as_ref(), &position).field("move")?,
        nags: ply.nags.iter().map(nag).collect::<Result<_, _>>().field("nags")?,
        clock_ms: ply.clock_ms,
        comments: borrowed(&ply.comments),
        variations: variations.collect::<Result<_, _>>()?,
    })
}

fn read_move(sent: Option<&CompactMove>, position: &Position) -> Result<Move, Error> {
    let sent = sent.map(CompactMove::to_plain).unwrap_or_default();
    let read = |text: &str, field| (!text.is_empty()).then(|| position.read_move(text).field(field)).transpose();
    match (read(&sent.uci, "uci")?, read(&sent.san, "san")?) {
        (Some(one), Some(other)) if one != other => {
            Err(Error::new(Cause::InvalidValue, "The uci and the san are different moves. Leave one out."))
        }
        (uci, san) => uci.or(san).ok_or_else(|| Error::new(Cause::MissingField, "Give the move's uci or its san.")),
    }
}

fn borrowed(comments: &[String]) -> Vec<Cow<'_, str>> {
    comments.iter().map(Cow::from).collect()
}
