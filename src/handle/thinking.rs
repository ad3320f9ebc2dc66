//! The page's solvers, and solving against the clock.

use find_your_dogs::{Progress, Solver, Solvers};
use std::cell::RefCell;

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
