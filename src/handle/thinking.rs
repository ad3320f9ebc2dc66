//! The page's solvers, and solving against the clock.

use find_your_dogs::coach::Solvers;
use find_your_dogs::{Progress, Rules};
use std::{cell::RefCell, rc::Rc};

thread_local! {
    static SOLVERS: Rc<RefCell<Solvers>> = Rc::default();
}

pub fn solvers() -> Rc<RefCell<Solvers>> {
    SOLVERS.with(Rc::clone)
}

/// Always gets some work done, however short the time.
pub fn think(rules: Rules, milliseconds: f64) -> Progress {
    let deadline = js_sys::Date::now() + milliseconds;
    loop {
        let progress = solvers().borrow_mut().for_rules(rules).work();
        if progress != Progress::Working || js_sys::Date::now() >= deadline {
            return progress;
        }
    }
}

/// Works on the last of a list, and takes it off once it is solved or has proved too large.
pub fn think_through(unsolved: &mut Vec<Rules>, milliseconds: f64) -> Progress {
    unsolved.pop_if(|rules| think(*rules, milliseconds) != Progress::Working);
    if unsolved.is_empty() { Progress::Ready } else { Progress::Working }
}
