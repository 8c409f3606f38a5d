//! `arbiter board`.

use arbiter_client::{
    Client, Position,
    v1::{Color, LegalMovesRequest, RenderBoardRequest, Theme},
};
use clap::Args;

use crate::{
    arguments::{Game, SIDES, choice},
    board::Board,
    output::{Done, Exit, Output},
};

#[derive(Args)]
#[command(group = clap::ArgGroup::new("rendered").args(["svg", "describe"]))]
pub struct Diagram {
    #[command(flatten)]
    game: Game,

    /// The side at the bottom
    #[arg(long, value_name = "SIDE", default_value = "white", ignore_case = true, value_parser = choice(SIDES))]
    orientation: Color,

    /// Show the legal moves of the piece on this square
    #[arg(long)]
    square: Option<String>,

    /// Print an SVG picture. It can show any placement, even one that cannot be played
    #[arg(long)]
    svg: bool,

    /// Print the picture in words, as for a screen reader
    #[arg(long)]
    describe: bool,

    /// Ring a square of the picture: e4, or e4:red
    #[arg(long = "mark", value_name = "SQUARE", value_delimiter = ',', requires = "rendered")]
    marks: Vec<String>,

    /// Draw an arrow in the picture: g1f3, or g1f3:blue
    #[arg(long = "arrow", value_name = "MOVE", value_delimiter = ',', requires = "rendered")]
    arrows: Vec<String>,

    /// The colours of the picture
    #[arg(long, requires = "svg", ignore_case = true)]
    #[arg(value_parser = choice(&[
        ("wood", Theme::Wood),
        ("green", Theme::Green),
        ("blue", Theme::Blue),
        ("print", Theme::Print),
    ]))]
    theme: Option<Theme>,

    /// Mark the side to move, as on a worksheet
    #[arg(long, requires = "svg")]
    show_turn: bool,

    /// The width and height of the picture
    #[arg(long, value_name = "PIXELS", requires = "svg")]
    size: Option<u32>,
}

impl Diagram {
    pub async fn run(self, client: &Client, out: Output) -> Done {
        let (position, square) = (self.game.position()?, self.square.unwrap_or_default());
        if !(self.svg || self.describe || out.json) {
            return in_text(client, position, square, self.orientation).await;
        }
        let request = RenderBoardRequest {
            square,
            orientation: self.orientation.into(),
            marks: self.marks,
            arrows: self.arrows,
            theme: self.theme.unwrap_or_default().into(),
            show_turn: self.show_turn,
            size: self.size.unwrap_or_default(),
            ..position.into()
        };
        let picture = client.call(request).await?;
        if self.svg && !out.json {
            out.raw(&format!("{}\n", picture.svg.trim_end()))?;
        } else {
            out.answer(&picture, &[], picture.description.lines())?;
        }
        Ok(Exit::Yes)
    }
}

async fn in_text(client: &Client, position: Position, square: String, bottom: Color) -> Done {
    let game = client.game(position).await?;
    let mut marked = game.state().checkers.clone();
    if !square.is_empty() {
        let request = LegalMovesRequest { square, ..game.position().into() };
        marked = client.call(request).await?.legal_moves.into_iter().map(|each| each.to_square).collect();
    }
    Board { game: &game, bottom, marked: &marked }.print()?;
    Ok(Exit::Yes)
}
