//! The routes and guards of `banrye serve`.

use std::io::Read;
use std::net::{Shutdown, TcpStream};

use serde_json::{Value, json};

use crate::http::{Response, Served, receive, send};
use crate::support::{Folder, has, repo};

fn request(source: &str) -> String {
    json!({"source": source, "language": "python", "problem": "joystick"}).to_string()
}

fn start_check(served: &Served, headers: &[(&str, &str)], body: &str) -> TcpStream {
    let bearer = format!("Bearer {}", served.token);
    send(served.port, "POST /api/check", &[headers, &[("Authorization", &bearer)]].concat(), body)
}

fn check(served: &Served, headers: &[(&str, &str)], body: &str) -> Response {
    receive(start_check(served, headers, body))
}

#[test]
fn the_api_answers_with_the_object_of_check_json() {
    if !has(&["python3"]) {
        return;
    }
    let folder = Folder::new();
    let source = std::fs::read_to_string(repo("examples/joystick.py")).unwrap();
    let served = Served::start(&folder, &[]);
    let socket = start_check(&served, &[], &request(&source));
    socket.shutdown(Shutdown::Write).unwrap();
    let answer: Value = serde_json::from_str(&receive(socket).body).unwrap();
    assert_eq!(answer["failures"][0]["mistake"], "nearest_letter_first");
    assert_eq!(answer, folder.check("solution.py", source, &["--problem", "joystick"]));
}

#[test]
fn only_our_page_with_its_token_gets_in() {
    let served = Served::start(&Folder::new(), &[]);
    let (port, body) = (served.port, request("x"));
    assert_eq!(receive(send(port, "POST /api/check", &[], &body)).status, 401);
    for token in ["", "0", &served.token[1..], &format!("{}0", served.token)] {
        let bearer = format!("Bearer {token}");
        assert_eq!(
            receive(send(port, "POST /page/check", &[("Authorization", &bearer)], &body)).status,
            401
        );
        assert_eq!(receive(send(port, &format!("GET /?token={token}"), &[], "")).status, 401);
    }
    for header in [
        ("Host", "foreign.test"),
        ("Host", &format!("127.0.0.1.foreign.test:{port}")),
        ("Origin", "http://foreign.test"),
        ("Origin", "http://127.0.0.1:1"),
        ("Origin", "null"),
    ] {
        assert_eq!(check(&served, &[header], &body).status, 403, "{header:?}");
    }
    let page = receive(send(port, &format!("GET /?token={}&locale=ko", served.token), &[], ""));
    assert!(page.status == 200 && page.body.contains("반례 찾기"));
    assert!(page.head.contains("Content-Security-Policy: default-src 'none'"));
    assert_ne!(served.token, Served::start(&Folder::new(), &[]).token);
}

#[test]
fn a_bad_request_is_refused_with_a_reason() {
    let served = Served::start(&Folder::new(), &[]);
    let path = repo("examples/joystick.py").display().to_string();
    for body in [
        "{".into(),
        "[".repeat(100_000),
        json!({"source": "", "language": "cobol"}).to_string(),
        json!({"source": "", "language": "python", "problem": path}).to_string(),
        json!({"source": "", "language": "python", "problem": "../joystick"}).to_string(),
    ] {
        let response = check(&served, &[], &body);
        assert!(response.status == 400 && response.body.contains("message"), "{response:?}");
    }
    assert_eq!(check(&served, &[("Content-Type", "text/plain")], &request("")).status, 415);
    assert_eq!(check(&served, &[], &request(&"#".repeat(4 << 20))).status, 413);
    assert_eq!(check(&served, &[("Content-Length", "99999999999999999999")], "").status, 413);
    assert_eq!(receive(send(served.port, "GET /../Cargo.toml", &[], "")).status, 404);
}

#[test]
fn slow_clients_block_nobody_and_dropped_ones_free_their_places() {
    if !has(&["python3"]) {
        return;
    }
    let served = Served::start(&Folder::new(), &[]);
    let _idle: Vec<TcpStream> =
        (0..20).map(|_| start_check(&served, &[("Content-Length", "9")], "")).collect();
    let hang = request("import time\ndef solution(name):\n    time.sleep(999)\n");
    let mut hanging = [(); 2].map(|()| start_check(&served, &[], &hang));
    hanging.iter_mut().for_each(|socket| socket.read_exact(&mut [0; 12]).unwrap());
    let quick = request("def solution(name):\n    return 0\n");
    assert_eq!(check(&served, &[], &quick).status, 429);

    drop(hanging);
    let retry = |_| {
        std::thread::sleep(std::time::Duration::from_millis(100));
        check(&served, &[], &quick)
    };
    let answer = (0..100).map(retry).find(|response| response.status != 429).unwrap();
    assert!(answer.body.contains(r#""verdict":"fail""#), "{answer:?}");
}

#[test]
fn a_problem_file_is_offered_by_its_title() {
    if !has(&["python3"]) {
        return;
    }
    let folder = Folder::new();
    folder.write("twice.py", "def solution(n):\n    return 2 * n\n");
    let params = "[[params]]\nname = 'n'\ntype = 'int'\nrange = [0, 9]\n";
    folder.write(
        "p.toml",
        format!("format = 1\ntitle = 'Twice'\nreference = 'twice.py'\nreturns = 'int'\n{params}"),
    );
    let served = Served::start(&folder, &["--problem", "p.toml"]);
    let body = |problem| {
        json!({"source": "def solution(n):\n    return n * n\n", "problem": problem}).to_string()
    };
    assert!(check(&served, &[], &body("Twice")).body.contains(r#""args":[1]"#));
    assert_eq!(check(&served, &[], &body("p.toml")).status, 400);
}
