//! Gives games their solvers, and solves against the clock.

use crate::{Progress, Rules, Solver};
use std::{cell::RefCell, rc::Rc};

pub type SharedSolver = Rc<RefCell<Solver>>;

thread_local! {
    /// A run of games under the same rules is solved once.
    static LATEST: RefCell<Option<SharedSolver>> = const { RefCell::new(None) };
}

pub fn solver_for(rules: Rules) -> SharedSolver {
    LATEST.with_borrow_mut(|latest| {
        latest.take_if(|solver| *solver.borrow().rules() != rules);
        latest.get_or_insert_with(|| Rc::new(RefCell::new(Solver::new(rules)))).clone()
    })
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
