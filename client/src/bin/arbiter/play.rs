//! A game in the terminal, for two players at one keyboard.

use std::io::{self, IsTerminal};

use arbiter_client::{Client, Error, Game, Position, v1::Color};

use crate::{
    arguments::split_moves,
    board::Board,
    output::{Done, Exit, Failure, Output, is_ruling},
    rules::name,
};

const HELP: [&str; 7] = [
    "Type a move, such as e4, Nf3, O-O or e2e4. Or:",
    "  moves [SQUARE]  list the legal moves",
    "  undo            take a move back",
    "  flip            turn the board round",
    "  board           draw the board again",
    "  fen             print the position",
    "  quit            leave",
];

pub async fn play(client: &Client, out: Output, position: Position) -> Done {
    if out.json {
        return Err(Failure::Usage("The game has no JSON form. Use arbiter move --json.".into()));
    }
    let mut table = Table { game: client.game(position).await?, bottom: Color::White, out };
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

struct Table {
    game: Game,
    bottom: Color,
    out: Output,
}

impl Table {
    /// Reads on another thread, so that the connection is looked after while a player thinks.
    async fn prompt(&self, is_typed: bool) -> io::Result<Option<String>> {
        let state = self.game.state();
        if is_typed {
            let dots = if state.turn() == Color::White { "." } else { "..." };
            self.out.raw(&if state.game_over { "> ".into() } else { format!("{}{dots} ", state.fullmove_number) })?;
        }
        let line = tokio::task::spawn_blocking(|| io::stdin().lines().next().transpose()).await??;
        if is_typed && line.is_none() {
            self.out.line("")?;
        }
        Ok(line)
    }

    async fn obey(&mut self, line: &str) -> Result<Next, Failure> {
        let lower_case = line.to_lowercase();
        match lower_case.split_whitespace().collect::<Vec<_>>()[..] {
            ["quit" | "exit" | "q"] => return Ok(Next::Quit),
            ["help" | "?"] => HELP.iter().try_for_each(|line| self.out.line(line))?,
            ["moves"] => self.list_moves(None)?,
            ["moves", square] => self.list_moves(Some(square))?,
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
            _ => {
                for text in split_moves(line) {
                    self.game.play(&text).await?;
                    self.show()?;
                }
            }
        }
        Ok(Next::Continue)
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
        let state = self.game.state();
        self.draw(&state.checkers)?;
        match self.game.moves().last() {
            Some(last) => self.out.line(format_args!("{}: {}", name(last), state.summary)),
            None => self.out.line(&state.summary),
        }
    }

    fn draw(&self, marked: &[String]) -> io::Result<()> {
        let last_move = self.game.moves().last().map_or(Vec::new(), |last| vec![&*last.from_square, &last.to_square]);
        self.out.line("")?;
        Board { fen: self.game.fen(), bottom: self.bottom, last_move, marked }.print()?;
        self.out.line("")
    }
}
