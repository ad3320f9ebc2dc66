//! Text that people type.

use super::*;
use find_your_dogs::{Action, Count, Name, ParseError, Placement, Preset, Routes, Seed};
use std::{fmt::Debug, str::FromStr};

#[track_caller]
fn assert_refused<T: FromStr<Err = ParseError> + Debug>(text: &str, cause: &str) {
    let message = text.parse::<T>().unwrap_err().to_string();
    assert!(message.contains(cause), "{message}");
    assert!(message.len() < 300 && !message.contains(char::is_control), "{message:?}");
}

#[test]
fn a_state_is_its_number_abbreviation_or_name() {
    for state in State::all() {
        let names =
            [state.number().to_string(), state.abbreviation().into(), state.name().into(), state.to_string()];
        for name in names {
            for text in [name.to_lowercase(), name.to_uppercase(), format!("\u{a0} {name}\r\n")] {
                assert_eq!(text.parse(), Ok(state), "{text:?}");
            }
        }
    }
}

#[test]
fn ordinary_variations_just_work() {
    assert_eq!(" CALL  new  south wales\r\n".parse::<Move>(), "call 5".parse());
    for text in ["f 3", "F3", "fly3", "Fly to South Australia", "fly\tsa"] {
        assert_eq!(text.parse(), Ok(Move { action: Action::Fly, state: state("3") }), "{text:?}");
    }
    assert_eq!("call into the Northern Territory".parse::<Move>(), "c 2".parse());
    assert_eq!(" Careful ".parse(), Ok(Preset::Careful));
    assert_eq!("wa , nsw,ACT".parse::<Placement>(), "1,5,6".parse());
    assert_eq!(
        "2-1, 1-2,nt - sa,3-4,4-5,5-6,6-7,7-8,".parse::<Routes>(),
        "1-2,2-3,3-4,4-5,5-6,6-7,7-8".parse()
    );
}

#[test]
fn errors_name_the_cause() {
    for junk in ["", "0", "9", "-1", "4.5", "Tassie", "\u{1b}[2J", &"x".repeat(10_000)] {
        assert_refused::<State>(junk, "Expected a state");
    }
    assert_refused::<Move>("fly", "Expected a move");
    assert_refused::<Move>("swim 3", "a move such as \"fly 3\" or \"call QLD\", not \"swim 3\"");
    assert_refused::<Move>("fly 9", "Expected a state");
    assert_refused::<Count<5>>("6", "from 1 to 5, not \"6\"");
    assert_refused::<Count<5>>("0", "from 1 to 5");
    assert_refused::<Preset>("easy", "one of classic, careful, deadline");
    assert_refused::<Placement>("1,2", "three states");
    assert_refused::<Placement>("1,2,2", "three different states");
    assert_refused::<Routes>("1-2,3", "a route such as 1-2, not \"3\"");
    assert_refused::<Routes>("4-4", "Queensland to itself");
    assert_refused::<Routes>("1-2,2-3,3-4,5-6,6-7,7-8", "New South Wales can't be reached");
}

#[test]
fn seeds_and_names_are_one_short_line() {
    assert!("犬".repeat(64).parse::<Seed>().is_ok() && "犬".repeat(24).parse::<Name>().is_ok());
    assert_refused::<Seed>(&"x".repeat(65), "1 to 64 characters");
    assert_refused::<Name>(&"x".repeat(25), "1 to 24 characters");
    assert_refused::<Seed>("  ", "1 to 64 characters");
    assert_refused::<Seed>("a\0b", "control characters");
    assert_refused::<Name>("Rex\u{1b}[31m", "control characters");
}
