//! A command that needs the coach waits until the rules are solved, unless the player moves on.

use super::*;
use find_your_dogs::progress::Day;
use find_your_dogs::session::view::{Screen, View};
use find_your_dogs::session::{Command, HostKind, Session};

/// The view once the coach has caught up with these commands, none of which found the rules solved.
fn after_solving(query: &str, commands: Vec<Command>) -> View {
    let solvers = Rc::new(RefCell::new(Solvers::new()));
    let mut session = Session::new(setup(query), HostKind::Plain, Vec::new(), solvers.clone()).unwrap();
    for command in [Command::Open(Vec::new())].into_iter().chain(commands) {
        session.dispatch(command, Day::default()).unwrap();
    }
    solvers.borrow_mut().for_rules(session.game().settings().rules).best_play().unwrap();
    session.dispatch(Command::Solved, Day::default()).unwrap().view
}

#[test]
fn a_hint_comes_unless_it_is_cancelled_or_the_player_moves() {
    for (next, comes) in
        [(Command::Dismiss, true), (Command::Cancel, false), (Command::Fly(state("QLD")), false)]
    {
        let view = after_solving(&format!("{}&preset=careful", tab::HUNT), vec![Command::Hint, next]);
        assert!(matches!(view.screen, Screen::Hunt(hunt) if hunt.hint.is_some() == comes));
    }
}

#[test]
fn a_links_review_opens_even_if_play_was_pressed_while_it_loaded() {
    let ended = tab::Tab::new(&format!("{}&preset=careful", tab::HUNT)).play("fly 4").quit().save();
    assert!(matches!(
        after_solving(&format!("save={ended}&review"), vec![Command::Play]).screen,
        Screen::Review(_)
    ));
}

#[test]
fn the_school_solves_the_next_level_ahead() {
    let unsolved = |level: &str| {
        let mut session =
            Session::new(setup(level), HostKind::Levels, Vec::new(), Default::default()).unwrap();
        let reply = session.dispatch(Command::Open(Vec::new()), Day::default()).unwrap();
        assert!(!reply.view.is_waiting);
        reply.unsolved
    };
    assert_eq!(unsolved("level=18"), [find_your_dogs::Preset::Careful.rules()]);
    assert_eq!(unsolved("level=5"), []);
}
