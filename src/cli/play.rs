//! The console game.

use crate::{format::wrapped, words};
use anyhow::{Result, ensure};
use catalogue::text;
use common::console::{self, ask, say, yes_or_no};
use find_your_dogs::{Action, Event, Game, Hint, Move, Solver, State, Turn};
use std::ops::ControlFlow::{self, Break, Continue};

enum Choice {
    Move(Move),
    Hint,
    Why(State),
    Map,
    Help,
    Reset,
    Quit,
}

pub fn play(game: Game, trace: bool) -> Result<()> {
    let rules = game.settings().rules;
    say(words::introduction(game.settings()))?;
    say(format!("{}\n", words::map(&rules.routes, &[])))?;
    let mut player = Player { game, solver: Solver::new(rules), trace, hints: 0 };
    if ask(text!("ask.play"), yes_or_no)? == Some(true) {
        say(format!("\n{}", words::COMMANDS.join("\n")))?;
        while player.hunt()? && ask(text!("ask.again"), yes_or_no)? == Some(true) {
            player.game.play_again();
        }
    }
    Ok(say(text!("farewell"))?)
}

struct Player {
    game: Game,
    solver: Solver,
    trace: bool,
    /// The steps of this turn's hint that have been given.
    hints: usize,
}

impl Player {
    /// Plays to an ending, or returns false when the input ends first.
    fn hunt(&mut self) -> Result<bool> {
        self.show(&self.game.turn())?;
        while self.game.turn().reveal.is_none() {
            let Some(choice) = choose()? else {
                say(words::reopening(&self.game))?;
                return Ok(false);
            };
            self.obey(choice)?;
        }
        if let Ok(review) = self.game.review(&mut self.solver) {
            say(words::score(&review))?;
        }
        say(format!("\n{}\n", words::reopening(&self.game)))?;
        Ok(true)
    }

    fn obey(&mut self, choice: Choice) -> Result<()> {
        let turn = match choice {
            Choice::Move(played) => self.game.play(played)?,
            Choice::Reset => self.game.reset(),
            Choice::Quit => self.game.quit()?,
            Choice::Hint => return Ok(say(wrapped(&self.hint()))?),
            Choice::Why(state) => return Ok(say(self.why(state))?),
            Choice::Map => return Ok(say(self.map())?),
            Choice::Help => return Ok(say(words::COMMANDS.join("\n"))?),
        };
        self.hints = 0;
        self.show(&turn)
    }

    fn hint(&mut self) -> String {
        match self.game.hint(&mut self.solver) {
            Ok(Some(Hint { steps, .. })) => {
                self.hints = steps.len().min(self.hints + 1);
                format!("{} {}", text!("hint.step", number = self.hints), steps[self.hints - 1].text)
            }
            Ok(None) => text!("coach.hopeless").into(),
            Err(error) => error.to_string(),
        }
    }

    fn why(&mut self, state: State) -> String {
        match self.game.why(state, usize::MAX) {
            Ok(both) => both.map(|why| wrapped(&why.text.to_string())).join("\n"),
            Err(error) => error.to_string(),
        }
    }

    fn map(&self) -> String {
        match self.game.turn().status.senses {
            Some(_) => words::map(&self.game.settings().rules.routes, &self.game.notes()),
            None => text!("chart.dazed").into(),
        }
    }

    fn show(&self, turn: &Turn) -> Result<()> {
        if self.trace {
            words::trace(&self.game, turn);
        }
        if turn.event == Event::Started {
            say(format!(
                "\n{}",
                console::paint(console::QUIET, text!("terms.seed", seed = self.game.settings().seed))
            ))?;
        } else {
            say("")?;
        }
        Ok(say(words::turn(turn, self.game.settings()))?)
    }
}

/// A whole move, or an action and then its state. The end of input gives nothing.
fn choose() -> Result<Option<Choice>> {
    let mut action: Option<Action> = None;
    loop {
        let question = match action {
            None => text!("ask.command"),
            Some(Action::Fly) => text!("ask.fly"),
            Some(Action::Call) => text!("ask.call"),
        };
        match ask(question, |text| understand(text, action))? {
            Some(Continue(chosen)) => action = chosen,
            Some(Break(choice)) => return Ok(Some(choice)),
            None => return Ok(None),
        }
    }
}

/// A choice, or else the action, if any, that the next line should give a state for.
fn understand(text: &str, action: Option<Action>) -> Result<ControlFlow<Choice, Option<Action>>> {
    let lower = text.to_lowercase();
    if let Some(state) = lower.strip_prefix("why") {
        ensure!(!state.is_empty(), text!("ask.why"));
        return Ok(Break(Choice::Why(
            state.trim_start().trim_start_matches("not").trim_end_matches('?').parse()?,
        )));
    }
    Ok(Break(match (lower.as_str(), action) {
        ("", Some(_)) => return Ok(Continue(None)),
        ("h" | "hint", _) => Choice::Hint,
        ("m" | "map", _) => Choice::Map,
        ("" | "?" | "help", _) => Choice::Help,
        ("r" | "reset", _) => Choice::Reset,
        ("q" | "quit" | "exit", _) => Choice::Quit,
        (_, Some(action)) => Choice::Move(Move { action, state: text.parse()? }),
        (_, None) => match text.parse() {
            Ok(action) => return Ok(Continue(Some(action))),
            Err(_) => Choice::Move(text.parse()?),
        },
    }))
}
