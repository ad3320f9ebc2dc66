//! The referee as the workshop uses it, where the bot does the calling.

use super::*;
use find_your_dogs::bots::{Cause, Dialogue, Goal, Marking};
use find_your_dogs::{Action, Mistake, Solver};

fn dialogue(games: u32) -> Dialogue {
    Dialogue::new(Marking::new(&starting("a", "1,5,6"), games))
}

/// Plays to the end of the input. The choice may peek at the game, which no real bot can.
fn played(games: u32, mut choose: impl FnMut(&Game) -> Move) -> Dialogue {
    let mut dialogue = dialogue(games);
    while let Some(line) = dialogue.read() {
        if line.contains(r#""phase":"playing""#) {
            let Move { action, state } = choose(&dialogue.marking.game);
            let verb = if action == Action::Fly { "fly" } else { "call" };
            dialogue.write(format!("{verb} {}\r\n", state.number()).as_bytes());
        }
    }
    dialogue.end(&Cause::Exited(None));
    dialogue
}

#[test]
fn best_play_reaches_every_goal_and_calling_blindly_none() {
    let mut solver = Solver::new(settings("a").rules);
    let best = played(30, |game| game.clone().advice(&mut solver).unwrap()[0].as_move());
    let goals = [Goal::BeatRandom, Goal::NoRuledOutCalls, Goal::WinMost, Goal::ScoreHigh];
    assert_eq!(best.report().goals(), goals);
    assert!(best.report().mistakes.is_empty() && best.report().instructive.is_empty());

    let blind = played(30, |game| *game.legal_moves().iter().find(|it| it.action == Action::Call).unwrap());
    let report = blind.report();
    let habit = &report.mistakes[0];
    let example = &report.mistakes[0].example;
    assert_eq!((report.goals(), habit.mistake), (vec![], Mistake::RuledOutCall));
    let review = Game::load(&example.code).unwrap().review(&mut solver).unwrap();
    assert_eq!(review.steps[example.played - 1].mistake, Some(habit.mistake));
    assert!(habit.count >= habit.hunts && report.instructive.iter().all(|hunt| hunt.score < Some(100)));
}

#[test]
fn each_fault_has_the_name_that_the_terminal_gives_it() {
    let flood = "x".repeat(5000);
    for (written, cause) in [
        ("", "hung"),
        ("fly 4", "hung"),
        ("thinking\nfly 4\n", "junk"),
        ("fly 4\nfly 1\n", "out-of-turn"),
        (&flood, "flooded"),
        (&"\n".repeat(101), "flooded"),
    ] {
        let mut dialogue = dialogue(2);
        dialogue.read();
        dialogue.write(written.as_bytes());
        assert_eq!(dialogue.read(), None);
        let fault = dialogue.report().fault.unwrap();
        assert_eq!((&*fault.cause, fault.hunt, fault.turn), (cause, 1, 1), "{written:?}");
    }
}

#[test]
fn a_last_answer_counts_though_the_bot_leaves_at_once() {
    for (games, last_words, cause) in
        [(1, "", None), (2, "", Some("exited")), (1, "quit\n", Some("out-of-turn"))]
    {
        let mut dialogue = dialogue(games);
        dialogue.read();
        dialogue.write(format!("quit\n{last_words}").as_bytes());
        dialogue.end(&Cause::Exited(None));
        assert_eq!(dialogue.report().fault.map(|fault| fault.cause).as_deref(), cause);
    }
}

#[test]
fn an_ending_arrives_with_the_next_hunt_as_through_a_pipe() {
    let mut dialogue = dialogue(2);
    dialogue.read();
    dialogue.write(b"\nfly 4");
    assert!(!dialogue.can_read());
    dialogue.write(b"\n");
    assert!(dialogue.can_read() && dialogue.read().unwrap().lines().count() == 1);
    dialogue.write(b"quit\n");
    assert_eq!((dialogue.read().unwrap().lines().count(), dialogue.place), (2, (2, 0)));
    let places = [(); 2].map(|()| {
        dialogue.took_line();
        dialogue.place
    });
    assert_eq!(places, [(1, 1), (2, 0)]);
}
