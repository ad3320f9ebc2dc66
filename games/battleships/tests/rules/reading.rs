//! What people type.

use super::*;

#[test]
fn a_square_is_read_in_its_usual_forms() {
    for text in ["B7", "b7", " b 7\r", "B-7", "b,7", "7B", "7 b", "2 7", "2,7", "(2, 7)", "B07", "b\u{a0}7"] {
        assert_eq!(Cell::read(text, Size::default()), Ok(Cell::new(1, 6).unwrap()), "{text:?}");
    }
    assert_eq!(cell("j10").to_string(), "J10");
}

#[test]
fn a_bad_square_is_explained() {
    let why = |text| Cell::read(text, Size::default()).unwrap_err().to_string();
    for text in ["", "B", "27", "BB7", "B7x", "Б7", "B99999999999", "1 2 3"] {
        assert!(why(text).starts_with("Expected a square such as B7"), "{text:?}");
    }
    for text in ["J1", "A10", "A0", "0 1", "Z5", "257 1"] {
        assert!(why(text).ends_with("is off the board, which runs from A1 to I9."), "{text:?}");
    }
}

#[test]
fn bad_rules_are_explained() {
    let why = |text: &str| text.parse::<Lengths>().unwrap_err().to_string();
    assert_eq!(why(""), "Expected 1 to 5 ships, not 0.");
    assert_eq!(why("1 1 1 1 1 1"), "Expected 1 to 5 ships, not 6.");
    assert_eq!(why("5, 9"), "A ship is 1 to 8 squares long, not 9.");
    assert!(why("5, x").starts_with("Expected lengths such as"));
    assert!("11".parse::<Size>().unwrap_err().to_string().contains("8, 9 or 10"));
}

#[test]
fn a_match_code_ignores_case_and_spacing() {
    assert_eq!(" bcd-23f\n".parse::<Code>().unwrap().to_string(), "BCD23F");
    assert!(["", "BCD23", "../abc", "BCD23FG"].iter().all(|text| text.parse::<Code>().is_err()));
}
