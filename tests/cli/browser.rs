//! The web page in a real Chromium, driven over WebDriver. Screenshots go to target/tmp/screenshots.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use base64::Engine;
use serde_json::{Value, json};

use crate::http::{Running, Served, receive, send};
use crate::support::{Folder, has};

// WebDriver's codes for keys.
const TAB: &str = "\u{e004}";
const ENTER: &str = "\u{e007}";
const ESCAPE: &str = "\u{e00c}";
const RIGHT: &str = "\u{e014}";
const CONTROL_ENTER: &str = "\u{e009}\u{e007}";

struct Browser {
    port: u16,
    session: String,
    _driver: Running,
}

impl Browser {
    fn open(url: &str, folder: &Folder) -> Browser {
        let mut command = Command::new("chromedriver");
        let mut driver = Running(command.arg("--port=0").stdout(Stdio::piped()).spawn().unwrap());
        let mut lines =
            BufReader::new(driver.0.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
        let port = lines.find_map(|line| {
            line.split_once("successfully on port ")?.1.trim_end_matches('.').parse().ok()
        });
        let mut browser = Browser { port: port.unwrap(), session: String::new(), _driver: driver };

        let flags = "--headless --disable-gpu --disable-quic --no-first-run --disable-sync \
            --disable-background-networking --disable-component-update";
        let profile = format!("--user-data-dir={}", folder.path().join("profile").display());
        let mut args: Vec<&str> = flags.split_whitespace().chain([&*profile]).collect();
        // Chromium refuses to start as root with its sandbox on.
        if Command::new("id").arg("-u").output().is_ok_and(|id| id.stdout == b"0\n") {
            args.push("--no-sandbox");
        }
        let options = json!({"goog:chromeOptions": {"args": args}, "goog:loggingPrefs": {"browser": "SEVERE"}});
        let session = browser.post("", json!({"capabilities": {"alwaysMatch": options}}));
        browser.session = format!("/{}", session["sessionId"].as_str().unwrap());
        browser.resize(1280, 900);
        browser.post("/url", json!({"url": url}));
        browser
    }

    fn call(&self, method: &str, path: &str, body: &str) -> Value {
        let response = receive(send(
            self.port,
            &format!("{method} /session{}{path}", self.session),
            &[],
            body,
        ));
        assert_eq!(response.status, 200, "{path} {body}: {}", response.body);
        serde_json::from_str::<Value>(&response.body).unwrap()["value"].take()
    }

    fn post(&self, path: &str, body: Value) -> Value {
        self.call("POST", path, &body.to_string())
    }

    fn eval(&self, expression: &str) -> Value {
        let script = format!("const $ = (it) => document.querySelector(it); return {expression}");
        self.post("/execute/sync", json!({"script": script, "args": []}))
    }

    fn wait(&self, condition: &str) {
        let holds = |_: &u32| {
            std::thread::sleep(Duration::from_millis(50));
            self.eval(&format!("Boolean({condition})")) == true
        };
        assert!(
            (0..1000).any(|it| holds(&it)),
            "never {condition}: {}",
            self.eval("document.body.innerText")
        );
    }

    fn shows(&self, selector: &str, words: &str) {
        self.wait(&format!("$({selector:?})?.innerText.includes({words:?})"));
    }

    fn on(&self, selector: &str, action: &str, body: Value) {
        let found = self.post("/element", json!({"using": "css selector", "value": selector}));
        let id = found.as_object().unwrap().values().next().unwrap().as_str().unwrap();
        self.post(&format!("/element/{id}/{action}"), body);
    }

    fn click(&self, selector: &str) {
        self.on(selector, "click", json!({}));
    }

    fn keys(&self, selector: &str, keys: &str) {
        self.on(selector, "value", json!({"text": keys}));
    }

    fn retype(&self, selector: &str, text: &str) {
        self.on(selector, "clear", json!({}));
        self.keys(selector, text);
    }

    fn resize(&self, width: u32, height: u32) {
        let params =
            json!({"width": width, "height": height, "deviceScaleFactor": 1, "mobile": false});
        self.post(
            "/goog/cdp/execute",
            json!({"cmd": "Emulation.setDeviceMetricsOverride", "params": params}),
        );
    }

    /// Also asserts that nothing overflows the window, or was blocked or thrown.
    fn shoot(&self, name: &str) {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("screenshots");
        std::fs::create_dir_all(&folder).unwrap();
        let encoded = self.call("GET", "/screenshot", "");
        let png = base64::prelude::BASE64_STANDARD.decode(encoded.as_str().unwrap()).unwrap();
        std::fs::write(folder.join(format!("{name}.png")), png).unwrap();
        assert_eq!(self.eval("document.documentElement.scrollWidth <= innerWidth"), true, "{name}");
        assert_eq!(self.post("/se/log", json!({"type": "browser"})), json!([]), "{name}");
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        if !self.session.is_empty() {
            receive(send(self.port, &format!("DELETE /session{}", self.session), &[], ""));
        }
    }
}

#[test]
fn a_learner_checks_code_in_the_page() {
    if !has(&["python3", "chromedriver"]) {
        return;
    }
    let folder = Folder::new();
    let served = Served::start(&folder, &[]);
    let page = Browser::open(&served.url, &folder);
    page.shoot("welcome");
    page.click("#example");
    page.shows("#result .mistake", "nearest");
    page.shows("#problem option", "Detect: Joystick");
    page.shoot("counterexample");
    page.click("#result [data-action=next]");
    page.shows("#result .count", "0 /");
    page.click("#result [data-copied]");
    page.wait("$('#result [data-copied]').innerText == 'Copied' || getSelection() != ''");

    // The keyboard alone, with output that would be markup if it were not escaped.
    page.retype("#source", "def solution(name):\n    print('<img src=x>')\n    return [][0]\n");
    page.shows("#status", "changed");
    page.keys("#source", TAB);
    page.keys(":focus", ENTER);
    page.shows("#result", "<img src=x>");
    assert_eq!(page.eval("$('#marks mark').style.getPropertyValue('--line')"), "3");
    page.shoot("crash");

    page.retype("#source", "def solution(name):\n    while True: pass\n");
    page.keys("#source", CONTROL_ENTER);
    page.wait("$('#status.busy') && !$('#cancel').hidden");
    page.shoot("running");
    page.keys("#source", ESCAPE);
    page.shows("#status", "cancelled");

    page.click("#theme");
    page.click("#locale");
    page.shows("#run", "반례 찾기");
    page.wait("$('#source').value.includes('while True') && $(':root').dataset.theme == 'dark'");

    let code = encoding_rs::EUC_KR.encode("# 한글 주석\ndef solution(s):\n    return 0\n").0;
    page.keys("#file", folder.write("다트 게임.py", code).to_str().unwrap());
    page.wait("$('#source').value.includes('한글 주석')");
    page.shows("#problem option", "다트");
    page.resize(360, 1400);
    page.click("#run");
    page.shows("#result", "0S0S1S");
    page.shoot("narrow-dark-korean");
    let is_ours = "(it) => it.name.startsWith(location.origin)";
    assert_eq!(
        page.eval(&format!("performance.getEntriesByType('resource').every({is_ours})")),
        true
    );
}

#[test]
fn a_learner_explores_inputs_in_the_page() {
    if !has(&["chromedriver"]) {
        return;
    }
    let folder = Folder::new();
    let served = Served::start(&folder, &[]);
    let page = Browser::open(&served.url, &folder);
    page.keys("[href='#explore']", ENTER);
    page.shows("#answer", "37");
    page.retype("#dart-dartResult", "1S11D3T");
    page.wait("$('#remark code')?.innerText == '1S11D3T' && $('[aria-invalid=true]')");
    page.shoot("explore-dart");

    page.keys("[name=subject]:checked", RIGHT);
    page.shows("#answer", "4");
    page.retype("#crane-moves", "[1]");
    page.shows("#answer", "0");
    page.click("[data-column='4'] rect");
    page.shows("#answer", "2");
    assert_eq!(page.eval("$('#crane-moves').value"), "[1,4]");
    page.shoot("explore-crane");

    page.keys("[name=subject]:checked", RIGHT);
    page.retype("#joystick-name", "abbaabaab");
    page.shows("#answer", "11");
    page.post("/refresh", json!({}));
    page.shows("#answer", "11");
    page.resize(360, 900);
    page.shoot("explore-joystick-narrow");
}
