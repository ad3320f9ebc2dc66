//! The page's solvers, and solving against the clock.

use find_your_dogs::coach::Solvers;
use find_your_dogs::{Progress, Rules, Solver};
use std::cell::RefCell;

/// Short enough to leave time for a frame.
pub const SLICE_MS: f64 = 8.0;

thread_local! {
    pub static SOLVERS: RefCell<Solvers> = const { RefCell::new(Solvers::new()) };
}

/// Always gets some work done, however short the time.
pub fn think(solver: &mut Solver, milliseconds: f64) -> Progress {
    let deadline = js_sys::Date::now() + milliseconds;
    loop {
        let progress = solver.work();
        if progress != Progress::Working || js_sys::Date::now() >= deadline {
            return progress;
        }
    }
}

/// Works on them for one slice of time, if there is any work left.
pub fn are_solved(solvers: &mut Solvers, rules: impl IntoIterator<Item = Rules>) -> bool {
    rules.into_iter().all(|rules| think(solvers.for_rules(rules), SLICE_MS) != Progress::Working)
}
