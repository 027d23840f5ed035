//! Starts a browser and sends it WebDriver's commands.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};

use crate::http::{Running, receive, send};
use crate::support::Folder;

/// A command's method and path in WebDriver, and its name in Firefox's own protocol, Marionette.
pub type Order = (&'static str, &'static str, &'static str);

pub const GO: Order = ("POST", "/url", "Navigate");
pub const RELOAD: Order = ("POST", "/refresh", "Refresh");
pub const RUN: Order = ("POST", "/execute/sync", "ExecuteScript");
pub const ACT: Order = ("POST", "/actions", "PerformActions");
pub const SCREENSHOT: Order = ("GET", "/screenshot", "TakeScreenshot");
pub const TAB: Order = ("GET", "/window", "GetWindowHandle");
pub const NEW_TAB: Order = ("POST", "/window/new", "NewWindow");
pub const SWITCH: Order = ("POST", "/window", "SwitchToWindow");
pub const CLOSE: Order = ("DELETE", "/window", "CloseWindow");
// Only Chromium has these.
pub const DEVTOOLS: Order = ("POST", "/goog/cdp/execute", "");
pub const LOG: Order = ("POST", "/se/log", "");

enum Line {
    Chromium { port: u16, session: String },
    Firefox(TcpStream),
}

pub struct Driver {
    line: Line,
    _process: Running,
    _profile: Folder,
}

impl Driver {
    pub fn chromium() -> Driver {
        let mut command = Command::new("chromedriver");
        let mut process = Running(command.arg("--port=0").stdout(Stdio::piped()).spawn().unwrap());
        let mut lines =
            BufReader::new(process.0.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
        let port = lines.find_map(|line| {
            line.split_once("successfully on port ")?.1.trim_end_matches('.').parse().ok()
        });
        let (port, profile) = (port.unwrap(), Folder::new());

        let flags = "--headless --disable-gpu --disable-quic --no-first-run --disable-sync \
            --disable-background-networking --disable-component-update";
        let data = format!("--user-data-dir={}", profile.path().display());
        let mut args: Vec<&str> = flags.split_whitespace().chain([&*data]).collect();
        // Chromium refuses to start as root with its sandbox on.
        if Command::new("id").arg("-u").output().is_ok_and(|id| id.stdout == b"0\n") {
            args.push("--no-sandbox");
        }
        let options = json!({"goog:chromeOptions": {"args": args}, "goog:loggingPrefs": {"browser": "SEVERE"}, "timeouts": {"script": 120_000}});
        let session =
            http(port, "POST /session", &json!({"capabilities": {"alwaysMatch": options}}));
        let session = session["sessionId"].as_str().unwrap().into();
        Driver { line: Line::Chromium { port, session }, _process: process, _profile: profile }
    }

    /// Debian has no geckodriver, which would only translate to Marionette.
    pub fn firefox() -> Driver {
        let profile = Folder::new();
        profile.write("user.js", "user_pref('marionette.port', 0);\n");
        let mut command = Command::new("firefox-esr");
        command
            .args(["--headless", "--marionette", "--no-remote", "--profile"])
            .arg(profile.path());
        command.env("HOME", profile.path()).stdout(Stdio::null()).stderr(Stdio::null());
        let process = Running(command.spawn().unwrap());
        let port = (0..1200).find_map(|_| {
            std::thread::sleep(Duration::from_millis(100));
            std::fs::read_to_string(profile.path().join("MarionetteActivePort"))
                .ok()?
                .trim()
                .parse::<u16>()
                .ok()
        });
        let socket = TcpStream::connect(("127.0.0.1", port.unwrap())).unwrap();
        packet(&socket);
        marionette(&socket, "WebDriver:NewSession", &json!({}));
        Driver { line: Line::Firefox(socket), _process: process, _profile: profile }
    }

    pub fn is_chromium(&self) -> bool {
        matches!(self.line, Line::Chromium { .. })
    }

    pub fn order(&self, (method, path, name): Order, body: Value) -> Value {
        match &self.line {
            Line::Chromium { port, session } => {
                http(*port, &format!("{method} /session/{session}{path}"), &body)
            }
            Line::Firefox(socket) => marionette(socket, &format!("WebDriver:{name}"), &body),
        }
    }
}

impl Drop for Driver {
    fn drop(&mut self) {
        match &self.line {
            Line::Chromium { port, session } => {
                drop(http(*port, &format!("DELETE /session/{session}"), &json!({})))
            }
            Line::Firefox(socket) => drop(marionette(socket, "Marionette:Quit", &json!({}))),
        }
    }
}

fn http(port: u16, line: &str, body: &Value) -> Value {
    let body = if line.starts_with("POST") { body.to_string() } else { String::new() };
    let response = receive(send(port, line, &[], &body));
    assert_eq!(response.status, 200, "{line} {body:.300}: {}", response.body);
    serde_json::from_str::<Value>(&response.body).unwrap()["value"].take()
}

fn marionette(mut socket: &TcpStream, name: &str, body: &Value) -> Value {
    let command = json!([0, 0, name, body]).to_string();
    socket.write_all(format!("{}:{command}", command.len()).as_bytes()).unwrap();
    let mut answer = packet(socket);
    assert!(answer[2].is_null(), "{command:.300}: {}", answer[2]);
    answer[3].get_mut("value").map(Value::take).unwrap_or_default()
}

/// Its length, a colon, then JSON.
fn packet(mut socket: &TcpStream) -> Value {
    let (mut length, mut byte) = (0, [0]);
    while socket.read_exact(&mut byte).is_ok() && byte != *b":" {
        length = length * 10 + u64::from(byte[0] - b'0');
    }
    serde_json::from_reader(socket.take(length)).unwrap()
}
