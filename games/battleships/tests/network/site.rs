//! The site's folder, and the addresses that players type.

use super::*;
use battleships::net::Address;
use std::fs;
use tokio::io::{AsyncReadExt, AsyncWriteExt};

async fn get(server: &str, path: &str) -> String {
    let mut socket = tokio::net::TcpStream::connect(server).await.unwrap();
    socket
        .write_all(format!("GET {path} HTTP/1.1\r\nHost: a\r\nConnection: close\r\n\r\n").as_bytes())
        .await
        .unwrap();
    let mut answer = String::new();
    socket.read_to_string(&mut answer).await.unwrap();
    answer
}

#[tokio::test]
async fn no_path_reaches_outside_the_folder() {
    let outside = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("battleships-site");
    let site = outside.join("site");
    _ = fs::remove_dir_all(&outside);
    fs::create_dir_all(site.join("game")).unwrap();
    for (file, text) in
        [("secret", "treasure"), ("site/.hidden", "treasure"), ("site/game/index.html", "ahoy")]
    {
        fs::write(outside.join(file), text).unwrap();
    }
    #[cfg(unix)]
    std::os::unix::fs::symlink(&outside, site.join("link")).unwrap();
    let server = start(Limits::default(), Some(site)).await;

    assert!(get(&server, "/game/").await.ends_with("ahoy"));
    assert!(get(&server, "/game").await.contains("location: /game/"));
    let absolute = format!("/{}", outside.join("secret").display()).replace(' ', "%20");
    let paths =
        "/../secret /%2e%2e/secret /game/..%2f..%2fsecret /..%5csecret /.hidden /link/secret /%00 /%ff";
    for path in paths.split(' ').chain([absolute.as_str()]) {
        let answer = get(&server, path).await;
        assert!(answer.starts_with("HTTP/1.1 404") && !answer.contains("treasure"), "{path}: {answer}");
    }
}

#[test]
fn an_address_is_read_in_its_usual_forms() {
    let read = |text: &str| {
        let Address { host, port, code } = text.parse().ok()?;
        Some(format!("{host} {} {}", port.unwrap_or(0), code.map_or("-".into(), |code| code.to_string())))
    };
    for (text, expected) in [
        (" Harbour.Local\r", "harbour.local 0 -"),
        ("10.0.0.5:9000", "10.0.0.5 9000 -"),
        ("::1", "[::1] 0 -"),
        ("[::1]:80", "[::1] 80 -"),
        ("http://a.test/battleships/?match=bcdfgh", "a.test 80 BCDFGH"),
        ("https://a.test/battleships/?match=BCDFGH&server=10.0.0.5%3A9000", "10.0.0.5 9000 BCDFGH"),
        (&"a?server=".repeat(7000), "a 0 -"),
    ] {
        assert_eq!(read(text).as_deref(), Some(expected));
    }
    for text in
        ["", "two words", "300.1.1.1", "1.2.3", "a:0", "a:99999", "ftp://a", "https://a", "me@a", "a?match=x"]
    {
        assert_eq!(read(text), None, "{text:?}");
    }
}

#[tokio::test]
async fn a_stalled_download_is_hung_up_on() {
    const SIZE: usize = 64 << 20;
    let site = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("battleships-stalled");
    fs::create_dir_all(&site).unwrap();
    fs::File::create(site.join("large")).unwrap().set_len(SIZE as u64).unwrap();
    let patience = Duration::from_millis(200);
    let server = start(Limits { patience, ..Limits::default() }, Some(site)).await;
    let mut socket = tokio::net::TcpStream::connect(server).await.unwrap();
    socket.write_all(b"GET /large HTTP/1.1\r\nHost: a\r\n\r\n").await.unwrap();
    // Writing fails once the server has hung up.
    let hung_up = async {
        while socket.write_all(b" ").await.is_ok() {
            tokio::time::sleep(patience).await;
        }
    };
    timeout(PATIENCE, hung_up).await.unwrap();
}
