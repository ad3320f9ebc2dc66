//! The `Game` class that JavaScript sees.
//!
//! Arguments arrive as `JsValue`, because wasm-bindgen's own conversions trust the caller's types.

use crate::{options, thinking};
use common::value::{self, Answer, plain};
use find_your_dogs::{Action, Move, Solver, Turn};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console)]
    fn log(format: &str, text: &str);
}

/// A series of hunts. A method that throws leaves the game as it was.
#[wasm_bindgen]
pub struct Game {
    pub(super) game: find_your_dogs::Game,
}

#[wasm_bindgen]
impl Game {
    /// Deals the first hunt. Throws if an option is unknown or out of range.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_optional_param_type = "Options")] options: JsValue,
    ) -> Result<Game, JsError> {
        let game = options::read(&options)?.deal()?;
        trace(&game, &game.turn());
        Ok(Self { game })
    }

    /// The game that a code from `save()` describes.
    pub fn load(#[wasm_bindgen(unchecked_param_type = "string")] code: JsValue) -> Result<Game, JsError> {
        Ok(Self { game: find_your_dogs::Game::load(&value::text(&code)?)? })
    }

    /// Flies to a connected state.
    #[wasm_bindgen(unchecked_return_type = "Turn")]
    pub fn fly(&mut self, #[wasm_bindgen(unchecked_param_type = "StateLike")] state: JsValue) -> Answer {
        self.play(Action::Fly, &state)
    }

    /// Calls for the dogs in a connected state.
    #[wasm_bindgen(unchecked_return_type = "Turn")]
    pub fn call(&mut self, #[wasm_bindgen(unchecked_param_type = "StateLike")] state: JsValue) -> Answer {
        self.play(Action::Call, &state)
    }

    /// Starts a hunt in which everybody stands somewhere new.
    #[wasm_bindgen(unchecked_return_type = "Turn")]
    pub fn reset(&mut self) -> Answer {
        let turn = self.game.reset();
        self.answer(&turn)
    }

    /// Ends the hunt.
    #[wasm_bindgen(unchecked_return_type = "Turn")]
    pub fn quit(&mut self) -> Answer {
        let turn = self.game.quit()?;
        self.answer(&turn)
    }

    /// Starts the next hunt of the series.
    #[wasm_bindgen(js_name = playAgain, unchecked_return_type = "Turn")]
    pub fn play_again(&mut self) -> Answer {
        let turn = self.game.play_again();
        self.answer(&turn)
    }

    /// The current turn.
    #[wasm_bindgen(unchecked_return_type = "Turn")]
    pub fn turn(&self) -> Answer {
        plain(&self.game.turn())
    }

    /// Every turn of this hunt.
    #[wasm_bindgen(unchecked_return_type = "Turn[]")]
    pub fn log(&self) -> Answer {
        plain(&self.game.log())
    }

    /// What was last heard in each state visited with a clear head.
    #[wasm_bindgen(unchecked_return_type = "Note[]")]
    pub fn notes(&self) -> Answer {
        plain(&self.game.notes())
    }

    /// The options that deal this very hunt again.
    #[wasm_bindgen(unchecked_return_type = "Settings")]
    pub fn settings(&self) -> Answer {
        plain(self.game.settings())
    }

    /// A short code of settings and moves, safe in a URL.
    pub fn save(&self) -> String {
        self.game.save()
    }

    /// Each state's chances. During a hunt, this marks it as assisted.
    #[wasm_bindgen(unchecked_return_type = "Odds[]")]
    pub fn odds(&mut self) -> Answer {
        plain(&self.game.odds()?)
    }

    /// For each state, why the dogs or Jarnaby can't be there. During a hunt, this marks it as assisted.
    #[wasm_bindgen(unchecked_return_type = "Deduction[]")]
    pub fn deductions(&mut self) -> Answer {
        plain(&self.game.deductions()?)
    }

    /// Solves for about this many milliseconds.
    #[wasm_bindgen(unchecked_return_type = "Progress")]
    pub fn think(&mut self, #[wasm_bindgen(unchecked_param_type = "number")] ms: JsValue) -> Answer {
        plain(&thinking::think(self.game.settings().rules, value::amount(&ms)?))
    }

    /// How well best play does under these rules, over all deals.
    #[wasm_bindgen(js_name = bestPlay, unchecked_return_type = "BestPlay")]
    pub fn best_play(&mut self) -> Answer {
        plain(&self.with_solver(|_, solver| solver.best_play())?)
    }

    /// Every legal move, best first; none if the hunt is over or hopeless. Marks the hunt as assisted.
    #[wasm_bindgen(unchecked_return_type = "Advice[]")]
    pub fn advice(&mut self) -> Answer {
        plain(&self.with_solver(find_your_dogs::Game::advice)?)
    }

    /// The first of `advice()`, with what it buys.
    #[wasm_bindgen(unchecked_return_type = "Hint | null")]
    pub fn hint(&mut self) -> Answer {
        plain(&self.with_solver(find_your_dogs::Game::hint)?)
    }

    /// Scores a finished hunt, with a reason for each move that was short of best.
    #[wasm_bindgen(unchecked_return_type = "Review")]
    pub fn review(&mut self) -> Answer {
        plain(&self.with_solver(|game, solver| game.review(solver))?)
    }

    /// Goes back to just after this many moves of a finished hunt, which then counts as assisted.
    #[wasm_bindgen(unchecked_return_type = "Turn")]
    pub fn rewind(&mut self, #[wasm_bindgen(unchecked_param_type = "number")] moves: JsValue) -> Answer {
        let turn = self.game.rewind(value::amount(&moves)? as usize)?;
        self.answer(&turn)
    }
}

impl Game {
    fn play(&mut self, action: Action, state: &JsValue) -> Answer {
        let turn = self.game.play(Move { action, state: value::parse(state)? })?;
        self.answer(&turn)
    }

    fn with_solver<T>(&mut self, ask: impl FnOnce(&mut find_your_dogs::Game, &mut Solver) -> T) -> T {
        let rules = self.game.settings().rules;
        ask(&mut self.game, thinking::solvers().borrow_mut().for_rules(rules))
    }

    fn answer(&self, turn: &Turn) -> Answer {
        trace(&self.game, turn);
        plain(turn)
    }
}

/// Logs where everybody is, if the settings ask for that.
pub(super) fn trace(game: &find_your_dogs::Game, turn: &Turn) {
    if game.settings().trace {
        // The first argument is a format string, which users' text must not be.
        log("%s", &format!("{}. {}", game.trace(), turn.message));
    }
}
