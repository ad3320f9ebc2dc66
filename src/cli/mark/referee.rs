//! Plays the hunts with a bot, while another thread watches the clock.

use super::wire::Wire;
use crate::words;
use find_your_dogs::bots::{Cause, Marking};
use find_your_dogs::{Event, Turn};
use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

pub struct Timed {
    pub marking: Marking,
    /// How long the bot has had for this answer.
    pub waited: Duration,
    trace: bool,
}

pub fn lock(timed: &Mutex<Timed>) -> MutexGuard<'_, Timed> {
    timed.lock().expect("neither thread panics")
}

impl Timed {
    pub fn new(marking: Marking, trace: bool) -> Self {
        Self { marking, waited: Duration::ZERO, trace }
    }

    /// Moves the marking on to the bot's next turn, and starts its clock.
    fn advance(&mut self, step: impl FnOnce(&mut Marking) -> Result<Turn, Cause>) -> Result<Turn, Cause> {
        let turn = step(&mut self.marking)?;
        if self.trace {
            words::trace(&self.marking.game, &turn);
        }
        self.waited = Duration::ZERO;
        Ok(turn)
    }
}

pub fn referee(timed: &Mutex<Timed>, games: u32, mut bot: Wire) -> Option<Cause> {
    let Err(cause) = play(timed, games, &mut bot) else { return bot.hang_up().err() };
    // Closing its pipes before it is killed would make it crash, and mislead its author.
    std::mem::forget(bot);
    Some(cause)
}

fn play(timed: &Mutex<Timed>, games: u32, bot: &mut Wire) -> Result<(), Cause> {
    for hunt in 1..=games {
        let mut turn = lock(timed).advance(|marking| Ok(marking.begin(hunt)))?;
        while turn.reveal.is_none() {
            // A bot that answers endings is best caught at its first, before it plays out of step.
            let pause = (hunt == 2 && turn.event == Event::Started).then_some(Duration::from_millis(50));
            let answer = bot.ask(&turn, pause)?;
            turn = lock(timed).advance(|marking| marking.apply(answer))?;
        }
        bot.tell(&turn);
    }
    Ok(())
}
