//! A format whose version has risen.

use common::save::{Format, SaveError};

const FIRST: Format<u32> = Format { title: "Test", prefix: "t", readers: &[metres] };
const SECOND: Format<u32> = Format { readers: &[metres, kilometres], ..FIRST };

fn metres(bytes: &mut std::slice::Iter<u8>) -> Option<u32> {
    bytes.next().map(|&byte| byte.into())
}

fn kilometres(bytes: &mut std::slice::Iter<u8>) -> Option<u32> {
    Some(metres(bytes)? * 1000)
}

#[test]
fn each_code_is_read_by_its_own_version() {
    let old = FIRST.seal(vec![7]);
    let new = SECOND.seal(vec![7]);
    assert!(old.starts_with("t1-") && new.starts_with("t2-"));
    assert_eq!((SECOND.read(&old), SECOND.read(&new)), (Ok(7), Ok(7000)));
    assert_eq!(FIRST.read(&new), Err(SaveError::LaterVersion("Test")));
    assert_eq!(SECOND.read(&old.replace("t1", "t0")), Err(SaveError::Damaged));
}
