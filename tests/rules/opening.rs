//! Which hunt opens, what a link shows, and what is worth storing.

use super::tab::{Browser, HUNT, Tab};
use super::*;
use find_your_dogs::Preset;
use find_your_dogs::session::view::{DialogView, Remedy, Screen};
use find_your_dogs::session::{Command, Dialog, HostKind, SessionEvent, Slot};

fn seed(tab: &Tab) -> String {
    tab.game().settings().seed.to_string()
}

fn remedy(tab: &Tab) -> Option<Remedy> {
    tab.view.notice.as_ref()?.remedy
}

fn shared_query(tab: &mut Tab) -> String {
    let DialogView::Share(share) = tab.dialog(Dialog::Share) else { panic!("nothing to share") };
    share.query
}

#[test]
fn a_save_comes_before_the_other_settings_and_is_resumed_where_it_was_left() {
    let shared = game("1,5,6").save();
    let mut tab = Tab::new(&format!("save={shared}&seed=other&hunts=many&calls-to-win=9"));
    assert_eq!((tab.save(), tab.notice()), (shared, String::new()));
    assert!(matches!(&tab.view.screen, Screen::Start(start) if start.is_from_link));
    let later = tab.move_once().again();
    assert_eq!((later.save(), later.screen(), later.caption()), (tab.save(), "hunt", String::new()));
    assert!(!later.events.iter().any(|event| matches!(event, SessionEvent::Turn(_))));
}

#[test]
fn whatever_is_wrong_is_named_and_a_hunt_still_opens() {
    let begun = Tab::new(HUNT).move_once().save();
    for (query, stored, words, preset) in [
        (
            "preset=careful&calls-to-win=9",
            None,
            "calls-to-win: Expected a whole number from 1 to 5",
            Preset::Classic,
        ),
        ("preset=careful&save=", None, "link can't be opened. The save is empty.", Preset::Classic),
        ("preset=careful&hunts=51", None, "1 to 50, not \"51\". Nothing is scored.", Preset::Careful),
        ("puzzles=21", None, "1 to 20", Preset::Classic),
        ("hunts=2.5", Some(&*begun), "Nothing is scored.", Preset::Classic),
        ("preset=easy", Some("fyd2-AAAA"), "instead. Your last hunt can't be resumed.", Preset::Classic),
        ("preset=careful", Some("fyd2-AAAA"), "later version", Preset::Careful),
    ] {
        let tab = Tab::resuming(query, stored.as_slice());
        assert!(tab.notice().contains(words), "{query}: {}", tab.notice());
        assert!(tab.view.activity.is_none());
        assert_eq!(tab.game().settings().preset, preset);
    }
}

#[test]
fn a_game_that_cannot_be_read_is_kept_until_it_is_discarded() {
    let mut tab = Tab::resuming(HUNT, &["fyd2-AAAA"]);
    assert_eq!(remedy(&tab), Some(Remedy::Discard));
    assert_eq!(tab.again().move_once().lines(Slot::Games)[0], "fyd2-AAAA");
    tab.wake();
    assert_eq!(tab.send(Command::Discard).lines(Slot::Games), [tab.save()]);
}

#[test]
fn the_start_screen_is_for_a_hunt_not_yet_begun() {
    let mut game = game("1,5,6");
    let screen = |game: &Game, more| Tab::new(&format!("save={}{more}", game.save())).screen();
    assert_eq!((screen(&game, "&review"), screen(&game, "&autostart")), ("start", "hunt"));
    play(&mut game, "fly 4");
    assert_eq!((screen(&game, ""), Tab::resuming("", &[&game.save()]).screen()), ("hunt", "hunt"));
    game.quit().unwrap();
    assert_eq!((screen(&game, ""), screen(&game, "&review")), ("ending", "review"));
}

#[test]
fn a_later_visit_resumes_a_hunt_in_progress_or_any_activity() {
    for (query, stored) in [("seed=a&autostart", [0, 1, 0]), ("seed=a&autostart&hunts=1", [1; 3])] {
        let mut tab = Tab::new(query);
        let count = |tab: &Tab| tab.lines(Slot::Games).len();
        assert_eq!([count(&tab), count(tab.move_once()), count(tab.quit())], stored);
    }
}

#[test]
fn a_daze_offers_every_state_and_takes_the_notes_away() {
    let mut tab = Tab::new(&format!("{HUNT}&move-limit=5&coach=after"));
    let clear = &tab.play("fly 2, fly 7").view;
    assert_eq!(clear.map.destinations, ["1", "3", "4", "6"].map(state).into_iter().collect());
    assert_eq!((clear.map.notes.len(), clear.is_coach_on), (2, false));
    assert!(matches!(&clear.screen, Screen::Hunt(hunt) if hunt.moves.to_string() == "4 moves left"));
    let dazed = &tab.play("fly 6").view;
    assert_eq!(
        (dazed.map.destinations.iter().count(), dazed.map.notes.len(), dazed.map.location),
        (State::COUNT, 0, None)
    );
    assert!(
        matches!(&dazed.screen, Screen::Hunt(hunt) if hunt.story.lines.iter().all(|line| line.heard.is_none()))
    );
}

#[test]
fn after_a_bad_setting_every_hunt_has_the_same_names() {
    let mut tab = Tab::new("dogs=A&villain=Bob");
    let first = tab.view.names.clone();
    assert_eq!(tab.send(Command::Preset(Preset::Careful)).view.names, first);
}

#[test]
fn a_shared_deal_starts_afresh_and_traces_nothing() {
    let query = shared_query(Tab::new("seed=a&trace").move_once().quit());
    assert_eq!(query, format!("save={}", Game::new(settings("a")).save()));
}

#[test]
fn a_lessons_link_opens_its_own_hunt_every_time_and_offers_the_later_one() {
    for query in ["seed=a", HUNT] {
        let mut tab = Tab::new(query);
        let other = tab.move_once().send(Command::Reset).move_once().save();
        assert_eq!(tab.reload().save(), other);
        let mut later = tab.again();
        assert_eq!(seed(&later), "a");
        let is_offered = matches!(&later.view.screen, Screen::Start(start) if start.has_other_hunt);
        assert!(is_offered || remedy(&later) == Some(Remedy::CarryOn));
        assert_eq!(later.send(Command::CarryOn).save(), other);
    }
}

#[test]
fn of_several_hunts_a_link_opens_the_one_it_names_and_free_play_the_newest() {
    let begun = Tab::new("seed=a").move_once().save();
    let later = Tab::new("seed=a").send(Command::Reset).move_once().save();
    assert_eq!(Tab::resuming("seed=a", &[&begun, &later]).save(), begun);
    assert_eq!(Tab::resuming("", &[&begun, &later]).save(), later);
}

#[test]
fn a_shared_position_opens_only_what_goes_on_from_it() {
    let after = |moves| Tab::new(HUNT).play(moves).save();
    let resumes = |query: &str, moves| Tab::resuming(query, &[&after(moves)]).save() == after(moves);
    let link = format!("save={}", after("fly 4"));
    assert!(resumes(&link, "fly 4, fly 8") && !resumes(&link, "fly 2, fly 4"));
    let ended = Tab::new(HUNT).play("fly 4").quit().save();
    assert!(!resumes(&format!("save={ended}&review"), "fly 4, fly 8"));
}

#[test]
fn a_shared_review_opens_again_as_it_was_sent_and_says_whose_it_is() {
    let mut sender = Tab::new(HUNT);
    let link = shared_query(sender.send(Command::Odds).play_well().send(Command::Review(0)));
    let reader = Browser::default();
    for query in [link.clone(), format!("{link}).")] {
        let mut tab = reader.open(&query);
        assert!(
            matches!(&tab.view.screen, Screen::Review(review) if review.score.to_string().contains("assisted"))
        );
        assert!(tab.caption().contains("Someone else's hunt"));
        assert_eq!(tab.save(), sender.save());
        assert_eq!(tab.send(Command::LeaveReview).play_again().move_once().caption(), "");
    }
}

#[test]
fn a_reload_keeps_the_screen() {
    let mut tab = Tab::new(HUNT);
    tab.play("fly 4, fly 2").quit().send(Command::Review(0)).send(Command::StepBy(1));
    assert!(matches!(&tab.reload().view.screen, Screen::Review(review) if review.step == 1));
    assert_eq!(tab.send(Command::LeaveReview).reload().screen(), "ending");
    assert_eq!(tab.send(Command::Home).reload().screen(), "start");
}

#[test]
fn going_home_counts_nothing_and_finds_the_named_hunt_where_it_was_left() {
    for (query, moves) in [("", 0), ("seed=a", 1), ("seed=a&hunts=2", 1)] {
        let mut tab = Tab::new(query);
        tab.move_once().send(Command::Home).send(Command::Play);
        assert_eq!(
            tab.events.iter().any(|event| matches!(event, SessionEvent::Turn(_))),
            moves == 0,
            "{query}"
        );
        assert_eq!((tab.game().turn().status.moves, tab.lines(Slot::Attempts).len()), (moves, 0), "{query}");
    }
}

#[test]
fn home_keeps_the_hunt_and_leaves_the_daily_hunt_free() {
    let mut tab = Tab::new("");
    let kept = tab.move_once().save();
    assert!(tab.send(Command::Home).reload().send(Command::Daily).caption().contains("Daily hunt"));
    assert_eq!(tab.move_once().send(Command::Home).send(Command::CarryOn).save(), kept);
}

#[test]
fn a_preferred_preset_gives_way_to_an_authors_hunt() {
    for (query, preferred, preset) in [
        ("villain=Ned", "deadline", Preset::Deadline),
        ("seed=a", "deadline", Preset::Classic),
        ("", "junk", Preset::Classic),
    ] {
        let tab = Browser::default().store(query, Slot::Preset, &[preferred]).open(query);
        assert_eq!(tab.game().settings().preset, preset);
    }
}

#[test]
fn punctuation_after_a_link_is_dropped_unless_it_may_be_a_seeds() {
    let code = game("1,5,6").save();
    for mark in [".", ")", ").", ",", "!", "”", "。", "*"] {
        let query = format!("seed=week-3{mark}");
        let doubted = Browser::default().open_as(HostKind::Link, &query);
        assert_eq!((seed(&doubted), remedy(&doubted)), (format!("week-3{mark}"), Some(Remedy::MendSeed)));
        assert_eq!(
            (setup(&query).likelier_seed().as_deref(), remedy(&Tab::new(&query))),
            (Some("week-3"), None)
        );
        assert!(setup(&format!("autostart{mark}")).autostart);
        assert_eq!(Tab::new(&format!("save={code}{mark}")).save(), code);
    }
    for seed in ["week-3", "a.b", "..."] {
        assert_eq!(setup(&format!("seed={seed}")).likelier_seed(), None);
    }
}

#[test]
fn a_review_is_shared_at_its_move_and_opens_there_even_after_a_retry() {
    let link = shared_query(Tab::new(HUNT).play("fly 4, fly 2, fly 1").quit().send(Command::Review(2)));
    let mut reader = Tab::new(&link);
    assert_eq!(reader.send(Command::Retry).move_once().screen(), "hunt");
    assert!(matches!(reader.again().view.screen, Screen::Review(review) if review.step == 2));
}

#[test]
fn each_of_several_unfinished_hunts_can_be_reached() {
    let mut tab = Tab::new("");
    let codes = [(); 2].map(|()| {
        let code = tab.move_once().save();
        tab.send(Command::Home);
        code
    });
    let Some(DialogView::Unfinished { hunts }) = tab.send(Command::CarryOn).view.dialog.clone() else {
        panic!("no list")
    };
    assert_eq!(hunts.iter().map(|hunt| &hunt.code).collect::<Vec<_>>(), [&codes[1], &codes[0]]);
    assert_eq!(tab.send(Command::Resume(codes[0].clone())).save(), codes[0]);
}

#[test]
fn a_seed_with_an_unusual_space_is_dealt_as_it_is_and_questioned() {
    for space in ['\u{a0}', '\u{202f}', '\u{3000}'] {
        let query = format!("seed=week{space}3");
        let tab = Browser::default().open_as(HostKind::Link, &query);
        assert!(tab.notice().contains("unusual space") && seed(&tab).contains(space));
        assert_eq!(setup(&query).likelier_seed().as_deref(), Some("week 3"));
    }
}
