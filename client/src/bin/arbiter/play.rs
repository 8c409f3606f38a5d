//! A game in the terminal, for two players at one keyboard.

use std::io::{self, IsTerminal};

use arbiter_client::{
    Client, Error, Game, Position,
    v1::{AdjudicateRequest, AdjudicateResponse, Color, Event, WritePgnRequest},
};

use crate::{
    adjudicate::in_words,
    arguments::split_moves,
    board::Board,
    explain,
    output::{Done, Exit, Failure, Output, is_ruling},
    rules::name,
};

const HELP: &str = "\
Type a move, such as e4, Nf3, O-O or e2e4. Or:
  moves [SQUARE]  list the legal moves
  explain [MOVE]  tell what to notice, or what a move would do
  undo            take back a move, or a resignation or draw
  claim [MOVE]    claim a draw, perhaps with the move that brings it about
  draw            agree to a draw
  resign          give up
  flip            turn the board round
  board           draw the board again
  fen, pgn        print the position, or the game
  quit            leave";

pub async fn play(client: &Client, out: Output, position: Position) -> Done {
    if out.json {
        return Err(Failure::Usage("The game has no JSON form. Use arbiter move --json.".into()));
    }
    let mut table = Table { client, game: client.game(position).await?, ruling: None, bottom: Color::White, out };
    out.line("Type a move, such as e4 or g1f3, or \"help\".")?;
    table.show()?;
    let (is_typed, mut exit) = (io::stdin().is_terminal(), Exit::Yes);
    while let Some(line) = table.prompt(is_typed).await? {
        match table.obey(line.trim()).await {
            Ok(Next::Continue) => {}
            Ok(Next::Quit) => break,
            Err(Failure::Call(Error::Refused(refusal))) if is_ruling(&refusal) => {
                if !refusal.squares.is_empty() {
                    table.draw(&refusal.squares)?;
                }
                out.line(refusal)?;
                exit = is_typed.into();
            }
            // The game is kept here, so a person can go on when the server is back.
            Err(failure @ Failure::Call(_)) if is_typed => drop(out.report(&failure)),
            Err(failure) => return Err(failure),
        }
    }
    Ok(exit)
}

enum Next {
    Continue,
    Quit,
}

struct Table<'a> {
    client: &'a Client,
    game: Game,
    /// What has ended the game, where the board has not.
    ruling: Option<AdjudicateResponse>,
    bottom: Color,
    out: Output,
}

impl Table<'_> {
    /// Reads on another thread, so that the connection is looked after while a player thinks.
    async fn prompt(&self, is_typed: bool) -> io::Result<Option<String>> {
        let state = self.game.state();
        if is_typed {
            let dots = if state.turn() == Color::White { "." } else { "..." };
            self.out.raw(&if state.game_over || self.ruling.is_some() {
                "> ".into()
            } else {
                format!("{}{dots} ", state.fullmove_number)
            })?;
        }
        let line = tokio::task::spawn_blocking(|| io::stdin().lines().next().transpose()).await??;
        if is_typed && line.is_none() {
            self.out.line("")?;
        }
        Ok(line)
    }

    async fn obey(&mut self, line: &str) -> Result<Next, Failure> {
        // A move keeps its case: bxc4 is not Bxc4.
        let (lower_case, rest) = (line.to_lowercase(), line.split_once(' ').map_or("", |(_, rest)| rest.trim()));
        match lower_case.split_whitespace().collect::<Vec<_>>()[..] {
            [] => {}
            ["quit" | "exit" | "q"] => return Ok(Next::Quit),
            ["help" | "?"] => self.out.lines(HELP.lines())?,
            ["moves"] => self.list_moves(None)?,
            ["moves", square] => self.list_moves(Some(square))?,
            ["explain" | "hint"] => {
                let answer = self.client.explain_position(self.game.position()).await?;
                self.out.lines(explain::list(&answer.findings))?;
            }
            ["explain", ..] => {
                let answer = self.client.explain_move(self.game.position(), rest).await?;
                self.out.lines(explain::of_move(&answer))?;
            }
            ["undo" | "back"] if self.ruling.take().is_some() => self.show()?,
            ["undo" | "back"] => match self.game.take_back().await? {
                Some(_) => self.show()?,
                None => self.out.line("There is no move to take back.")?,
            },
            ["flip"] => {
                self.bottom = if self.bottom == Color::White { Color::Black } else { Color::White };
                self.show()?;
            }
            ["board"] => self.show()?,
            ["fen"] => self.out.line(self.game.fen())?,
            ["pgn"] => {
                let result = self.ruling.as_ref().map(|ruling| ruling.outcome).unwrap_or_default();
                let answer = self.client.call(WritePgnRequest { result, ..self.game.record().into() }).await?;
                self.out.lines(answer.pgn.lines())?;
            }
            _ if let Some(ruling) = &self.ruling => {
                self.out.line(format_args!("The game is over. {}", ruling.summary))?
            }
            ["claim", ..] => self.adjudicate(Event::DrawClaim, rest).await?,
            ["draw"] => self.adjudicate(Event::DrawAgreement, "").await?,
            ["resign"] => self.adjudicate(Event::Resignation, "").await?,
            _ => {
                // Two words are one move, as in "e2 e4". More are a game that was pasted.
                let moves = split_moves(line);
                for text in if moves.len() == 2 && !line.contains('.') { vec![line.into()] } else { moves } {
                    self.game.play(&text).await?;
                    self.show()?;
                }
            }
        }
        Ok(Next::Continue)
    }

    async fn adjudicate(&mut self, event: Event, announced: &str) -> Result<(), Failure> {
        let (event, player) = (event.into(), self.game.state().turn);
        let request = AdjudicateRequest { event, player, r#move: announced.into(), ..self.game.position().into() };
        let mut ruling = self.client.call(request).await?;
        // An announced move is played whatever the ruling, unless the game was over before it.
        if ruling.fen != self.game.fen() {
            self.game.play(announced).await?;
            self.draw(&[])?;
        }
        ruling.helpmate.clear();
        self.out.lines(in_words(&ruling))?;
        self.ruling = Some(ruling).filter(|ruling| ruling.ending.is_some() && !self.game.state().game_over);
        Ok(())
    }

    fn list_moves(&self, square: Option<&str>) -> io::Result<()> {
        let moves = self.game.legal_moves().iter().filter(|each| square.is_none_or(|from| each.from_square == from));
        let (names, targets): (Vec<&str>, Vec<String>) = moves.map(|each| (name(each), each.to_square.clone())).unzip();
        if names.is_empty() {
            return self
                .out
                .line(square.map_or("There is no legal move.".into(), |from| format!("No move starts on {from}.")));
        }
        if square.is_some() {
            self.draw(&targets)?;
        }
        self.out.line(names.join(" "))
    }

    fn show(&self) -> io::Result<()> {
        self.draw(&self.game.state().checkers)?;
        let summary = &self.game.state().summary;
        match (&self.ruling, self.game.moves().last()) {
            (Some(ruling), _) => self.out.line(&ruling.summary),
            (None, Some(last)) => self.out.line(format_args!("{}: {summary}", name(last))),
            (None, None) => self.out.line(summary),
        }
    }

    fn draw(&self, marked: &[String]) -> io::Result<()> {
        self.out.line("")?;
        Board { game: &self.game, bottom: self.bottom, marked }.print()?;
        self.out.line("")
    }
}
