//! Plays the hunts with a bot.

use super::marking::{Marking, lock};
use super::{fault::Cause, wire::Wire};
use find_your_dogs::Event;
use std::{sync::Mutex, time::Duration};

pub fn referee(marking: &Mutex<Marking>, games: u32, mut bot: Wire) -> Option<Cause> {
    let Err(cause) = play(marking, games, &mut bot) else { return bot.hang_up().err() };
    // Closing its pipes before it is killed would make it crash, and mislead its author.
    std::mem::forget(bot);
    Some(cause)
}

fn play(marking: &Mutex<Marking>, games: u32, bot: &mut Wire) -> Result<(), Cause> {
    for hunt in 1..=games {
        let mut turn = lock(marking).begin(hunt);
        while turn.reveal.is_none() {
            // A bot that answers endings is best caught at its first, before it plays out of step.
            let pause = (hunt == 2 && turn.event == Event::Started).then_some(Duration::from_millis(50));
            let answer = bot.ask(&turn, pause)?;
            turn = lock(marking).apply(answer)?;
        }
        bot.tell(&turn);
    }
    Ok(())
}
