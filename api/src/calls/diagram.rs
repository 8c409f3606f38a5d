//! RenderBoard.

use std::str::FromStr;

use arbiter_proto::Cause;
use arbiter_rules::{
    AnyRules, Board, Color, Game, Position,
    diagram::{Diagram, Picture, Reach, Theme},
};

use super::{
    convert,
    game::{named_game, replay_cost},
};
use crate::{
    call::{Call, Request},
    error::{Error, InField, Unanswered},
    language::AsksLanguage,
    limits::Limits,
    pb,
};

/// The most marks, and the most arrows.
const MAX_ANNOTATIONS: usize = 64;
const MAX_TITLE_BYTES: usize = 256;
const MIN_SIZE: u32 = 64;
const MAX_SIZE: u32 = 4096;

impl Request for pb::RenderBoardRequest {
    fn cost(&self) -> u32 {
        replay_cost(&self.moves)
    }
}

impl Call for pb::RenderBoardRequest {
    type Answer = pb::RenderBoardResponse;

    fn answer(&self, _: &Limits) -> Result<Self::Answer, Unanswered> {
        let mut diagram = board(self)?;
        diagram.orientation = convert::read_color(self.orientation, "orientation")?.unwrap_or(Color::White);
        diagram.locale = self.locale();
        diagram.theme = read_theme(self.theme)?;
        diagram.size = read_size(self.size)?.unwrap_or(diagram.size);
        diagram.title = read_title(&self.title)?.unwrap_or(diagram.title);
        diagram.marks = read_annotations(&self.marks, "marks")?;
        diagram.arrows = read_annotations(&self.arrows, "arrows")?;
        diagram.coordinates = !self.hide_coordinates;
        diagram.turn_marker = self.show_turn;
        diagram.check = !self.hide_check;
        let last_move = convert::read_optional(&self.last_move, "lastMove")?.or(diagram.last_move);
        diagram.last_move = last_move.filter(|_| !self.hide_last_move);
        let Picture { svg, description } = diagram.draw();
        Ok(pb::RenderBoardResponse { svg, description, language: None })
    }
}

/// Any placement will do, unless the request asks for something that takes the rules.
fn board(request: &pb::RenderBoardRequest) -> Result<Diagram<'_>, Error> {
    let square = convert::read_optional(&request.square, "square")?;
    let rules = convert::read_rules(request.variant)?;
    let has_pockets_or_checks = matches!(rules, AnyRules::Crazyhouse(_) | AnyRules::ThreeCheck(_));
    if !has_pockets_or_checks
        && request.moves.is_empty()
        && square.is_none()
        && !request.strict
        && !request.fen.is_empty()
    {
        let policy = convert::read_draw_policy(request.draw_policy)?;
        // This changes nothing here, but a wrong one is refused as in every call.
        convert::read_notation(&request.notation_language, &request.language)?;
        let mut diagram = Diagram::new(Board::read(&request.fen, rules).field("fen")?);
        diagram.rules = rules;
        let turn = Color::to_move_in(&request.fen);
        diagram.turn = if request.show_turn { Some(turn.field("fen")?) } else { turn.ok() };
        let position = Position::read_fen(&request.fen, rules).ok();
        diagram.ending = position.and_then(|position| Game::from_reading(&position, policy).ending());
        return Ok(diagram);
    }
    let mut last_move = None;
    let game = named_game!(request).replay_with(rules, |_, played| last_move = Some(played.into()))?.game;
    let mut diagram = Diagram::of(game.position());
    diagram.last_move = last_move;
    diagram.ending = game.ending();
    diagram.reach = square.map(|from| match game.require_in_play() {
        Ok(()) => Reach::new(game.position(), from),
        Err(_) => Reach::nowhere(from),
    });
    Ok(diagram)
}

fn read_theme(number: i32) -> Result<Theme, Error> {
    Ok(match convert::known(number, "theme")? {
        pb::Theme::Unspecified | pb::Theme::Wood => Theme::Wood,
        pb::Theme::Green => Theme::Green,
        pb::Theme::Blue => Theme::Blue,
        pb::Theme::Print => Theme::Print,
    })
}

fn read_size(size: u32) -> Result<Option<u32>, Error> {
    match size {
        0 => Ok(None),
        MIN_SIZE..=MAX_SIZE => Ok(Some(size)),
        _ => {
            let message = format!("The size is from {MIN_SIZE} to {MAX_SIZE} pixels, not {size}.");
            Err(Error::new(Cause::InvalidValue, message).in_field("size"))
        }
    }
}

fn read_title(title: &str) -> Result<Option<&str>, Error> {
    if title.len() > MAX_TITLE_BYTES {
        let message = format!("A title may have at most {MAX_TITLE_BYTES} bytes, and this one has {}.", title.len());
        return Err(Error::new(Cause::DiagramTooLarge, message).in_field("title"));
    }
    Ok(Some(title.trim()).filter(|title| !title.is_empty()))
}

fn read_annotations<T: FromStr<Err = arbiter_rules::Error>>(texts: &[String], field: &str) -> Result<Vec<T>, Error> {
    if texts.len() > MAX_ANNOTATIONS {
        let message = format!("A diagram may have at most {MAX_ANNOTATIONS} {field}, and this has {}.", texts.len());
        return Err(Error::new(Cause::DiagramTooLarge, message).in_field(field));
    }
    texts.iter().enumerate().map(|(index, text)| text.parse().field(format_args!("{field}[{index}]"))).collect()
}
