//! Which hunt opens, and what is worth storing.

use super::visit::{Visit, setup};
use super::*;
use find_your_dogs::Preset;
use find_your_dogs::session::Origin;

#[test]
fn a_stored_hunt_comes_before_a_shared_one_and_that_before_the_settings() {
    let (shared, stored) = (game("1,5,6").save(), game("2,5,6").save());
    let query = format!("save={shared}&seed=other&hunts=many&calls-to-win=9");
    for (visit, origin, code) in [
        (Visit::new(&query), Origin::Dealt, &shared),
        (Visit::resuming(&query, &stored), Origin::Resumed, &stored),
    ] {
        let overview = visit.overview();
        assert_eq!(overview.is_shared, code == &shared);
        assert_eq!((overview.origin, &overview.record.text, overview.problem), (origin, code, None));
    }
}

#[test]
fn whatever_is_wrong_is_named_and_a_hunt_still_opens() {
    for (visit, words, preset) in [
        (
            Visit::new("preset=careful&calls-to-win=9"),
            "calls-to-win: Expected a whole number from 1 to 5",
            Preset::Classic,
        ),
        (Visit::new("preset=careful&save="), "link can't be opened. The save is empty.", Preset::Classic),
        (Visit::new("preset=careful&hunts=51"), "1 to 50, not \"51\". Nothing is scored.", Preset::Careful),
        (Visit::resuming("hunts=2.5", &game("1,5,6").save()), "Nothing is scored.", Preset::Classic),
        (
            Visit::resuming("preset=easy", "fyd2-AAAA"),
            "instead. Your last hunt can't be resumed.",
            Preset::Classic,
        ),
        (Visit::resuming("preset=careful", "fyd2-AAAA"), "later version", Preset::Careful),
    ] {
        assert!(visit.overview().problem.unwrap().contains(words), "{words}");
        assert!(visit.overview().activity.is_none());
        assert_eq!(visit.session.game().settings().preset, preset);
    }
}

#[test]
fn the_start_screen_is_for_a_hunt_not_yet_begun() {
    let mut game = game("1,5,6");
    let opening =
        |query: &str| Some(Visit::new(query).overview()).map(|it| (it.skips_start, it.opens_review));
    assert_eq!(opening(&format!("save={}&review", game.save())), Some((false, false)));
    assert_eq!(opening("autostart"), Some((true, false)));
    assert!(Visit::resuming("", &game.save()).overview().skips_start);
    game.quit().unwrap();
    assert_eq!(opening(&format!("save={}", game.save())), Some((true, false)));
    assert_eq!(opening(&format!("save={}&review", game.save())), Some((true, true)));
}

#[test]
fn a_later_visit_resumes_a_hunt_in_progress_or_any_activity() {
    for (query, lasts) in [("seed=a", [false, true, false]), ("seed=a&hunts=1", [true; 3])] {
        let mut visit = Visit::new(query);
        let stages = [visit.overview(), visit.move_once().overview(), visit.quit().overview()];
        assert_eq!(stages.map(|stage| stage.record.lasts), lasts);
    }
}

#[test]
fn a_daze_offers_every_state_and_takes_the_notes_away() {
    let mut visit = Visit::new("seed=a&start=1,5,6&move-limit=5&coach=after");
    let clear = visit.play("fly 2, fly 7").overview();
    assert_eq!((clear.destinations, clear.notes.len()), (["1", "3", "4", "6"].map(state).into(), 2));
    assert_eq!((clear.moves_left, clear.turn_count, clear.is_coach_on), (Some(4), 2, false));
    let dazed = visit.play("fly 6").overview();
    assert_eq!((dazed.destinations.len(), dazed.notes.len()), (State::COUNT, 0));
}

#[test]
fn after_a_bad_setting_every_hunt_has_the_same_names() {
    let mut visit = Visit::new("dogs=A&villain=Bob");
    let first = visit.session.game().settings().names.clone();
    visit.session.prefer("careful").unwrap();
    assert_eq!(visit.session.game().settings().names, first);
}

#[test]
fn a_shared_deal_starts_afresh_and_traces_nothing() {
    let shared = Game::load(&Visit::new("seed=a&trace").move_once().session.deal_code()).unwrap();
    assert_eq!(shared.save(), Game::new(settings("a")).save());
}

fn shelf(lines: &[&String]) -> String {
    lines.iter().map(|line| format!("{line}\n")).collect()
}

#[test]
fn a_link_opens_the_hunt_that_it_names_and_offers_any_other() {
    let begun = Visit::new("seed=a").move_once().stored();
    let later = Visit::new("seed=a").act(Game::reset).move_once().stored();
    let (link, both, only_later) = (Visit::new("seed=a").session, shelf(&[&begun, &later]), shelf(&[&later]));
    assert_eq!(link.line_to_open(&both), Some(&*begun));
    assert_eq!((link.line_to_open(&only_later), link.other_hunt(&only_later)), (None, Some(&*later)));
    assert_eq!(Visit::new("").session.line_to_open(&both), Some(&*later));
}

#[test]
fn a_shared_position_opens_only_what_goes_on_from_it() {
    let after = |moves| Visit::new("seed=a&start=1,5,6").play(moves).stored();
    let link = Visit::new(&format!("save={}", after("fly 4"))).session;
    assert!(link.line_to_open(&shelf(&[&after("fly 4, fly 8")])).is_some());
    assert!(link.line_to_open(&shelf(&[&after("fly 2, fly 4")])).is_none());

    let ended = Visit::new("seed=a&start=1,5,6").play("fly 4").quit().stored();
    let review = Visit::new(&format!("save={ended}&review")).session;
    assert!(review.line_to_open(&shelf(&[&after("fly 4, fly 8")])).is_none());
}

#[test]
fn of_an_activitys_records_the_furthest_opens_whichever_was_written_last() {
    let mut visit = Visit::new("seed=a&hunts=2");
    let stages = [visit.stored(), visit.move_once().stored(), visit.quit().stored()];
    let done = visit.act(Game::play_again).quit().stored();
    for stale in &stages {
        assert_eq!(visit.session.line_to_open(&shelf(&[&done, stale])), Some(&*done));
    }
    assert_eq!(visit.session.line_to_open(&shelf(&[&stages[1], &stages[0]])), Some(&*stages[1]));
}

#[test]
fn going_home_counts_nothing_and_finds_the_named_hunt_where_it_was_left() {
    for (query, moves) in [("", 0), ("seed=a", 1), ("seed=a&hunts=2", 1)] {
        let mut visit = Visit::new(query);
        let left = shelf(&[&visit.move_once().stored()]);
        visit.session.go_home(&left).unwrap();
        assert_eq!(visit.act(|_| ()).session.game().turn().status.moves, moves, "{query}");
        assert_eq!(visit.attempts.0, "");
    }
}

#[test]
fn a_preferred_preset_gives_way_to_an_authors_hunt() {
    for (query, preferred, preset) in [
        ("villain=Ned", "deadline", Preset::Deadline),
        ("seed=a", "deadline", Preset::Classic),
        ("", "junk", Preset::Classic),
    ] {
        let mut session = Visit::new(query).session;
        session.prefer(preferred).unwrap();
        assert_eq!(session.game().settings().preset, preset);
    }
}

#[test]
fn punctuation_after_a_link_is_dropped_unless_it_may_be_a_seeds() {
    let code = game("1,5,6").save();
    for mark in [".", ")", ").", ",", "!", "”", "。", "*"] {
        let seeded = setup(&format!("seed=week-3{mark}"));
        assert_eq!(seeded.settings.seed.to_string(), format!("week-3{mark}"));
        assert_eq!(seeded.likelier_seed().as_deref(), Some("week-3"));
        assert!(setup(&format!("autostart{mark}")).autostart);
        assert_eq!(Visit::new(&format!("save={code}{mark}")).stored(), code);
    }
    for seed in ["week-3", "a.b", "..."] {
        assert_eq!(setup(&format!("seed={seed}")).likelier_seed(), None);
    }
}
