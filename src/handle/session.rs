//! The classes that only our own pages use. They trust their callers, and the package does not export them.

use crate::{coaching::Coaching, game::Game, thinking::SOLVERS};
use common::value::{Answer, plain};
use find_your_dogs::progress::{Attempts, Day, Statistics};
use js_sys::{Array, Date};
use wasm_bindgen::prelude::*;

/// What an author has set.
///
/// @internal
#[wasm_bindgen]
pub struct Setup(pub(super) find_your_dogs::setup::Setup);

#[wasm_bindgen]
impl Setup {
    #[wasm_bindgen(constructor)]
    pub fn new(#[wasm_bindgen(unchecked_param_type = "[string, string][]")] pairs: Array) -> Self {
        let part =
            |pair: &JsValue, index| pair.unchecked_ref::<Array>().get(index).as_string().unwrap_or_default();
        Self(find_your_dogs::setup::Setup::read(
            &pairs.iter().map(|pair| (part(&pair, 0), part(&pair, 1))).collect::<Vec<_>>(),
        ))
    }

    /// The pairs that name a setting.
    #[wasm_bindgen(unchecked_return_type = "[string, string][]")]
    pub fn given(&self) -> Answer {
        plain(&self.0.given())
    }

    /// The pairs that tell its stored games from those of other settings.
    #[wasm_bindgen(unchecked_return_type = "[string, string][]")]
    pub fn identity(&self) -> Answer {
        plain(&self.0.identity())
    }

    #[wasm_bindgen(unchecked_return_type = "BadSetting[]")]
    pub fn faults(&self) -> Answer {
        plain(&self.0.faults)
    }

    /// The seed without its last punctuation, if it ends in any.
    #[wasm_bindgen(js_name = likelierSeed)]
    pub fn likelier_seed(&self) -> Option<String> {
        self.0.likelier_seed()
    }

    /// A first hunt, in which any bad setting has its default.
    pub fn deal(&self) -> Result<Game, JsError> {
        Ok(Game { game: self.0.deal()? })
    }
}

/// One visit to one element. `shelf` is its stored lines, and `attempts` those of the player's first attempts.
///
/// @internal
#[wasm_bindgen]
pub struct Session(find_your_dogs::session::Session);

#[wasm_bindgen]
impl Session {
    #[wasm_bindgen(constructor)]
    pub fn new(setup: &Setup, is_graded: bool) -> Result<Session, JsError> {
        Ok(Self(find_your_dogs::session::Session::open(setup.0.clone(), is_graded)?))
    }

    /// Goes on from what was stored, in place of the hunt just dealt.
    pub fn reopen(&mut self, stored: &str) {
        self.0.reopen(stored);
    }

    /// The line that a new visit goes on from.
    #[wasm_bindgen(js_name = lineToOpen)]
    pub fn line_to_open(&self, shelf: &str) -> Option<String> {
        self.0.line_to_open(shelf).map(String::from)
    }

    /// The unfinished hunt to offer beside this one.
    #[wasm_bindgen(js_name = otherHunt)]
    pub fn other_hunt(&self, shelf: &str) -> Option<String> {
        self.0.other_hunt(shelf).map(String::from)
    }

    #[wasm_bindgen(js_name = goHome)]
    pub fn go_home(&mut self, shelf: &str) -> Result<(), JsError> {
        Ok(self.0.go_home(shelf)?)
    }

    #[wasm_bindgen(js_name = isSameGame)]
    pub fn is_same_game(&self, stored: &str) -> bool {
        self.0.is_same_game(stored)
    }

    /// Brings the game up to what other tabs have made of it, and returns whether that changed it.
    #[wasm_bindgen(js_name = catchUp)]
    pub fn catch_up(&mut self, game: &mut Game, stored: Option<String>, attempts: &str) -> bool {
        let has_changed = self.0.catch_up(stored.as_deref(), &Attempts(attempts.into()));
        if has_changed {
            game.game = self.0.game().clone();
        }
        has_changed
    }

    #[wasm_bindgen(js_name = scoreForQuitting)]
    pub fn score_for_quitting(&self) -> Option<u8> {
        SOLVERS.with_borrow_mut(|solvers| self.0.score_for_quitting(solvers))
    }

    /// A copy of the current hunt, to play on.
    pub fn game(&self) -> Game {
        Game::traced(self.0.game().clone())
    }

    pub fn coaching(&self) -> Coaching {
        Coaching(Game { game: self.0.game().clone() })
    }

    #[wasm_bindgen(unchecked_return_type = "Overview")]
    pub fn overview(&self) -> Answer {
        plain(&self.0.overview())
    }

    /// Counts what has happened to the game. Returns the attempts if they have changed.
    pub fn follow(&mut self, game: &Game, attempts: &str) -> Option<String> {
        let mut after = Attempts(attempts.into());
        self.0.follow(&game.game, &mut after);
        Some(after.0).filter(|after| after != attempts)
    }

    #[wasm_bindgen(js_name = followActivity)]
    pub fn follow_activity(&mut self, game: &Game) {
        SOLVERS.with_borrow_mut(|solvers| self.0.follow_activity(&game.game, solvers));
    }

    pub fn prefer(&mut self, preset: &str) -> Result<(), JsError> {
        Ok(self.0.prefer(preset)?)
    }

    #[wasm_bindgen(js_name = chooseDaily)]
    pub fn choose_daily(&mut self, attempts: &str) -> Result<(), JsError> {
        Ok(self.0.choose_daily(today(), &Attempts(attempts.into()))?)
    }

    /// Returns whether this was a daily hunt, and so another has been dealt.
    #[wasm_bindgen(js_name = leaveDaily)]
    pub fn leave_daily(&mut self) -> Result<bool, JsError> {
        Ok(self.0.leave_daily()?)
    }

    /// The finished attempt that counts, if this is a daily hunt.
    #[wasm_bindgen(js_name = dailyResult)]
    pub fn daily_result(&self, attempts: &str) -> Option<Game> {
        self.0.daily_result(&Attempts(attempts.into())).map(|game| Game { game })
    }

    #[wasm_bindgen(js_name = startAgain)]
    pub fn start_again(&mut self) -> Result<(), JsError> {
        Ok(self.0.start_again()?)
    }

    /// Throws if a hunt may not be tried again yet.
    #[wasm_bindgen(js_name = checkRetry)]
    pub fn check_retry(&self) -> Result<(), JsError> {
        self.0.check_retry().map_err(JsError::new)
    }

    #[wasm_bindgen(unchecked_return_type = "Statistics")]
    pub fn statistics(&self, attempts: &str) -> Answer {
        plain(&Statistics::of(&Attempts(attempts.into()), today()))
    }

    /// A code that deals the current hunt again from its start.
    #[wasm_bindgen(js_name = dealCode)]
    pub fn deal_code(&self) -> String {
        self.0.deal_code()
    }
}

/// A chance as people are shown it, with no decimals or one.
///
/// @internal
#[wasm_bindgen]
pub fn percent(chance: f64, decimals: u8) -> String {
    find_your_dogs::coach::percent(chance, decimals)
}

fn today() -> Day {
    let now = Date::new_0();
    Day { year: now.get_full_year(), month: now.get_month() + 1, day: now.get_date() }
}
