//! The search's starting points, and the smallest case of each fault that it has found.

#[path = "../src/parsers.rs"]
mod parsers;

#[test]
fn no_kept_case_is_a_fault() {
    let cases: Vec<_> = std::fs::read_dir("cases").unwrap().map(|file| file.unwrap().path()).collect();
    assert!(cases.len() > 10);
    for case in cases {
        println!("{}", case.display());
        parsers::try_everything(&std::fs::read(case).unwrap());
    }
}
