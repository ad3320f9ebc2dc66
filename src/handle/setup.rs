//! What an author has set, for our own pages. The package does not export it.

use crate::game::Game;
use crate::thinking::{solvers, think_through};
use common::value::{Answer, plain};
use find_your_dogs::course::{Activity, Author, HandIn, PracticeHistory, Question};
use find_your_dogs::session::view::AskView;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// @internal
#[wasm_bindgen]
pub struct Setup(pub(super) find_your_dogs::setup::Setup);

/// How an activity's record stands.
///
/// @internal
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ActivityProgress {
    /// Of each hunt or question that is done.
    #[tsify(type = "(number | null)[]")]
    scores: Vec<Option<u8>>,
    to_go: usize,
    score: Option<u8>,
    /// Whether it was begun under other settings.
    is_outdated: bool,
}

#[wasm_bindgen]
impl Setup {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "[string, string][]")] pairs: JsValue,
    ) -> Result<Setup, JsError> {
        let pairs: Vec<(String, String)> = serde_wasm_bindgen::from_value(pairs)?;
        Ok(Self(find_your_dogs::setup::Setup::read(&pairs)))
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

    #[wasm_bindgen(js_name = isSameAssignment)]
    pub fn is_same_assignment(&self, other: &Setup) -> bool {
        self.0.is_same_assignment(&other.0)
    }

    /// The seed that was probably meant, if this one looks damaged.
    #[wasm_bindgen(js_name = likelierSeed)]
    pub fn likelier_seed(&self) -> Option<String> {
        self.0.likelier_seed()
    }

    /// The name under which its seed's puzzles are stored, if it has a seed.
    #[wasm_bindgen(js_name = puzzlesName)]
    pub fn puzzles_name(&self, in_use: Vec<String>) -> Option<String> {
        let seed = String::from(js_sys::JsString::from(self.0.settings.seed.to_string()).to_lower_case());
        self.0.is_seeded.then(|| PracticeHistory::name_for(&seed, &in_use))
    }

    /// A first hunt, in which any bad setting has its default.
    pub fn deal(&self) -> Result<Game, JsError> {
        Ok(Game { game: self.0.deal()? })
    }

    /// Solves what `question` needs, which would otherwise hold up the page.
    #[wasm_bindgen(unchecked_return_type = "Progress")]
    pub fn think(&self, ms: f64) -> Answer {
        let mut unsolved = Question::of(&self.0).iter().filter_map(Question::rules_to_solve).collect();
        plain(&think_through(&mut unsolved, ms))
    }

    /// The question that the settings name, checked.
    #[wasm_bindgen(unchecked_return_type = "AskView")]
    pub fn question(&self) -> Answer {
        plain(&AskView::of(Question::of(&self.0), &mut solvers().borrow_mut()))
    }

    /// Throws if the record can't be read, as the next two do.
    #[wasm_bindgen(unchecked_return_type = "ActivityProgress")]
    pub fn progress(&self, record: &str) -> Answer {
        let (activity, current) = Activity::load(&self.0, record, &mut solvers().borrow_mut())?;
        plain(&ActivityProgress {
            scores: activity.scores(),
            to_go: activity.to_go(),
            score: activity.score(),
            is_outdated: !activity.is_as_set(current.as_ref(), &self.0),
        })
    }

    /// Each hunt or question in a record, marked.
    #[wasm_bindgen(unchecked_return_type = "MarkedItem[]")]
    pub fn items(&self, record: &str) -> Answer {
        let (activity, _) = Activity::load(&self.0, record, &mut solvers().borrow_mut())?;
        plain(&activity.mark(&mut solvers().borrow_mut())?)
    }

    /// The hand-in code, for a platform that says who the student is. There is none if the name won't do.
    #[wasm_bindgen(js_name = handIn)]
    pub fn hand_in(&self, record: &str, name: &str, id: &str) -> Result<Option<String>, JsError> {
        let (activity, current) = Activity::load(&self.0, record, &mut solvers().borrow_mut())?;
        let author = Author { name, id, attempt: "" };
        Ok(HandIn::new(author, &self.0, &activity, current.as_ref()).ok().map(|hand_in| hand_in.code()))
    }
}
