//! `arbiter adjudicate`.

use arbiter_client::{
    Client,
    v1::{AdjudicateRequest, AdjudicateResponse, Color, Event, MateTest},
};
use clap::Args;

use crate::{
    arguments::{Game, RESULTS, SIDES, choice},
    output::{Done, Exit, Output},
};

#[derive(Args)]
pub struct Adjudicate {
    /// What has happened
    #[arg(ignore_case = true)]
    #[arg(value_parser = choice(&[
        ("timeout", Event::Timeout),
        ("resignation", Event::Resignation),
        ("claim", Event::DrawClaim),
        ("agreement", Event::DrawAgreement),
    ]))]
    event: Event,

    /// Who ran out of time, resigned or claims
    #[arg(long, value_name = "SIDE", ignore_case = true, value_parser = choice(SIDES))]
    #[arg(required_if_eq_any = [("event", "timeout"), ("event", "resignation")])]
    player: Option<Color>,

    /// The move that is announced with a claim
    #[arg(long = "move", value_name = "MOVE")]
    announced: Option<String>,

    /// Whether the opponent could mate: by any legal moves, by the material alone, or as US Chess has it
    #[arg(long, value_name = "TEST", default_value = "fide", ignore_case = true)]
    #[arg(value_parser = choice(&[("fide", MateTest::Fide), ("material", MateTest::Material), ("us-chess", MateTest::UsChess)]))]
    mate_test: MateTest,

    #[command(flatten)]
    game: Game,
}

impl Adjudicate {
    pub async fn run(self, client: &Client, out: Output) -> Done {
        let request = AdjudicateRequest {
            event: self.event.into(),
            player: self.player.unwrap_or_default().into(),
            r#move: self.announced.unwrap_or_default(),
            mate_test: self.mate_test.into(),
            ..self.game.position()?.into()
        };
        let ruling = client.call(request).await?;
        out.answer(&ruling, &ruling.repairs, in_words(&ruling))?;
        Ok(if ruling.ending.is_some() { Exit::Yes } else { Exit::No })
    }
}

pub fn in_words(ruling: &AdjudicateResponse) -> Vec<String> {
    let result = RESULTS.iter().find(|(_, outcome)| *outcome == ruling.outcome()).map_or("*", |(result, _)| result);
    let mut lines = vec![format!("{result} {}", ruling.summary)];
    if !ruling.article.is_empty() {
        // Only the rules of US Chess have letters in their numbers.
        let book = if ruling.article.contains(char::is_alphabetic) { "US Chess, rule" } else { "FIDE Laws, article" };
        lines.push(format!("{book} {}", ruling.article));
    }
    if !ruling.helpmate.is_empty() {
        lines.push(format!("A possible mate: {}", ruling.helpmate.join(" ")));
    }
    if !ruling.forced_mate.is_empty() {
        lines.push(format!("The forced mate: {}", ruling.forced_mate.join(" ")));
    }
    lines
}
