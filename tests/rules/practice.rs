//! What a history sets next.

use super::tab::{Browser, Tab};
use super::*;
use find_your_dogs::course::{PracticeHistory, PracticeQuestion, Puzzles, QuestionKind, own_hunts};
use find_your_dogs::progress::Attempts;
use find_your_dogs::session::{Command, HostKind, SessionEvent, Slot};
use find_your_dogs::{Mistake, Seed};

/// Answers each task as it is set, and returns them with the one after.
fn answering(
    answers: &str,
    mut next: impl FnMut(PracticeHistory) -> Option<PracticeQuestion>,
) -> Vec<PracticeQuestion> {
    let mut lines = vec![String::from("a line from a later release")];
    let mut tasks = Vec::new();
    for answer in answers.split_whitespace().chain(["unanswered"]) {
        let Some(task) = next(PracticeHistory::read(&lines)) else { break };
        lines.push(format!("{answer} {}", task.save));
        tasks.push(task);
    }
    tasks
}

fn puzzles(answers: &str) -> Vec<PracticeQuestion> {
    answering(answers, |history| history.next_puzzle(Seed::default()))
}

fn moves_of(task: &PracticeQuestion) -> u8 {
    asked(&format!("save={}&ask=sure-win", task.save), "").unwrap().plan.unwrap().moves
}

#[test]
fn a_player_who_solves_them_all_gets_the_printed_puzzles() {
    let printed: Vec<_> = Puzzles::new(Seed::default()).take(14).map(|puzzle| puzzle.save).collect();
    let set = puzzles(&"right ".repeat(13));
    assert_eq!(set.iter().map(|task| task.save.clone()).collect::<Vec<_>>(), printed);
    assert_eq!(set[13].solved, 13);
}

#[test]
fn a_failure_makes_the_next_easier_and_comes_back_until_it_is_solved() {
    let set = puzzles("right right wrong right right right wrong right right right right right right right");
    assert_eq!(set[..4].iter().map(moves_of).collect::<Vec<_>>(), [2, 2, 3, 2]);
    let repeats: Vec<_> = (0..set.len()).filter(|&index| set[index].is_repeat).collect();
    assert_eq!(repeats, [6, 10]);
    assert!(repeats.iter().all(|&index| set[index].save == set[2].save));
}

#[test]
fn named_mistakes_become_questions_until_each_is_answered_rightly() {
    let mut attempts = Vec::new();
    let mut solvers = Solvers::new();
    let mut mistakes = |answers, attempts: &[String]| {
        answering(answers, |known| {
            known.next_mistake(own_hunts(Attempts(attempts, &Default::default()), &[]), &mut solvers)
        })
    };
    assert_eq!(mistakes("", &attempts), []);

    // There is no barking in WA. Then two barks leave only the NT, and the player lands on it.
    for (seed, start, moves) in [("a", "1,5,6", "call 2"), ("b", "1,2,6", "fly 3, fly 2")] {
        let mut hunt = Game::new(starting(seed, start));
        play(&mut hunt, moves);
        hunt.quit().unwrap();
        attempts = Attempts(&attempts, &Default::default()).with(&hunt).unwrap();
    }
    let set = mistakes("wrong right right", &attempts);
    let startled = (QuestionKind::Move, Some(Mistake::StartledDogs));
    let ruled_out = (QuestionKind::Dogs, Some(Mistake::RuledOutCall));
    assert_eq!(
        set.iter().map(|task| (task.kind, task.mistake)).collect::<Vec<_>>(),
        [startled, ruled_out, startled]
    );
    assert_eq!(is_right(&format!("save={}&ask=move", set[0].save), "call 2"), Some(true));
    assert_eq!(is_right(&format!("save={}&ask=dogs", set[1].save), "5,6,7"), Some(true));
}

#[test]
fn seeded_and_unfinished_hunts_are_drawn_on_unless_that_would_be_help() {
    let is_drawn_on = |query, is_over| {
        let mut hunt = Tab::new(query).game().clone();
        play(&mut hunt, "call 2");
        if is_over {
            hunt.quit().unwrap();
        }
        own_hunts(Attempts(&[], &Default::default()), &[hunt.save()]).len() == 1
    };
    assert!(is_drawn_on("seed=a&start=1,5,6", false) && is_drawn_on("seed=a&start=1,5,6&coach=after", true));
    assert!(!is_drawn_on("seed=a&start=1,5,6&coach=after", false));
    assert!(!is_drawn_on("seed=2027-01-01&start=1,5,6", false));
}

#[test]
fn only_the_first_answer_to_a_puzzle_counts_in_whichever_tab() {
    let mut tab = Browser::default().open_as(HostKind::Puzzles, "");
    let mut sleeper = tab.again();
    let first = tab.save();
    tab.guess().send(Command::Again).prove();
    assert_eq!(sleeper.guess().save(), tab.next().save());
    assert_eq!(tab.lines(Slot::Practice), [format!("wrong {first}")]);
}

#[test]
fn with_no_mistakes_to_practise_the_page_is_told() {
    assert!(
        Browser::default().open_as(HostKind::Mistakes, "").events.contains(&SessionEvent::NoMistakesLeft)
    );
}

#[test]
fn seeds_that_deal_alike_share_their_stored_puzzles() {
    let name = |seed: &str, in_use: &[&str]| {
        PracticeHistory::name_for(seed, &in_use.iter().map(|&name| name.into()).collect::<Vec<_>>())
    };
    assert_eq!(name("week3", &["puzzles:other", "puzzles:week 3"]), "puzzles:week 3");
    // An earlier release may have stored both.
    assert_eq!(name("week3", &["puzzles:week3", "puzzles:week 3"]), "puzzles:week3");
    assert_eq!(name("week 4", &["puzzles:week 3"]), "puzzles:week 4");
}

#[test]
fn a_fair_call_at_evens_mends_a_mistake() {
    let mut fair_calls = 0;
    for hunt in super::players::Player::Random.hunts(find_your_dogs::Preset::Classic, 150) {
        let attempts = Attempts(&[], &Default::default()).with(&hunt).unwrap();
        let mut tab = Browser::default().store("", Slot::Attempts, &attempts).open_as(HostKind::Mistakes, "");
        let odds = tab.game().clone().odds().unwrap();
        let evens =
            tab.view.map.destinations.iter().find(|state| odds[usize::from(state.number()) - 1].dogs == 0.5);
        let has_spare = tab.game().turn().status.senses.is_some_and(|senses| senses.wrong_calls < 2);
        if let Some(state) = evens.filter(|_| has_spare) {
            assert!(
                tab.send(Command::Call(state)).lines(Slot::Practice)[0].starts_with("right"),
                "{}",
                tab.save()
            );
            fair_calls += 1;
        }
    }
    assert!(fair_calls > 2, "{fair_calls}");
}
