//! Marks a bot: the protocol, the faults, the figures and the report. The terminal and the workshop both use this.

mod dialogue;
mod fault;
mod goals;
mod limits;
mod marking;
mod protocol;
mod report;
mod rivals;
mod scores;

pub use dialogue::Dialogue;
pub use fault::{Cause, Fault};
pub use goals::Goal;
pub use limits::{Limit, MOST_MEGABYTES, time_for_run};
pub use marking::Marking;
pub use protocol::{next_answer, no_moves_left, understand};
pub use report::{Figures, Report};
pub use scores::{Habit, Outcome};
