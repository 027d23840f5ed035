//! The server of `banrye serve`. docs/web.md has its routes and guards.

mod check;
mod explore;
mod guard;
mod http;
mod page;

use std::io;
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use serde::de::DeserializeOwned;

use crate::catalog::{self, BUILT_IN};
use crate::problem::Problem;
use crate::process;
use crate::text::{Locale, Text};
use crate::view::html::{PLAYER, STYLESHEET};
use guard::Guard;
use http::{Connection, Head, MAX_BODY, Status};

const JSON: &str = "application/json";
const MOST_CONNECTIONS: usize = 512;

/// Each with its path and type. They hold no secret, so they need no token.
const ASSETS: &[(&str, &str, &str)] = &[
    ("/view.css", "text/css", STYLESHEET),
    ("/page.css", "text/css", include_str!("assets/page.css")),
    ("/player.js", "text/javascript", PLAYER),
    ("/page.js", "text/javascript", include_str!("assets/page.js")),
    ("/shared.js", "text/javascript", include_str!("assets/shared.js")),
    ("/check.js", "text/javascript", include_str!("assets/check.js")),
    ("/editor.js", "text/javascript", include_str!("assets/editor.js")),
    ("/explore.js", "text/javascript", include_str!("assets/explore.js")),
];

pub struct Server {
    listener: TcpListener,
    guard: Guard,
    locale: Locale,
    problems: Vec<Arc<Problem>>,
    connections: Slots,
    checks: Slots,
}

/// Why a request gets no answer.
struct Refusal(Status, Text);

impl Server {
    /// Offers the built-in problems and `others`, on the loopback address only.
    pub fn bind(port: u16, others: &[Arc<Problem>], locale: Locale) -> io::Result<Server> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
        let guard = Guard::new(listener.local_addr()?.port())
            .map_err(|it| io::Error::other(it.to_string()))?;
        let built_in = BUILT_IN.iter().map(|entry| Arc::new((entry.problem)()));
        let problems = built_in.chain(others.iter().cloned()).collect();
        let (connections, checks) = (Slots::new(MOST_CONNECTIONS), Slots::new(check::MOST_AT_ONCE));
        Ok(Server { listener, guard, locale, problems, connections, checks })
    }

    pub fn url(&self) -> String {
        format!("http://127.0.0.1:{}/?token={}", self.guard.port, self.guard.token)
    }

    /// Until Ctrl-C, and then until the checks under way have ended their workers.
    pub fn run(&self) {
        let pause = || std::thread::sleep(Duration::from_millis(100));
        std::thread::scope(|scope| {
            scope.spawn(|| {
                while !process::interrupted() {
                    pause();
                }
                // Only a connection ends a waiting `accept`.
                let _ = TcpStream::connect((Ipv4Addr::LOCALHOST, self.guard.port));
            });
            while !process::interrupted() {
                match (self.listener.accept(), self.connections.take()) {
                    (Ok((socket, _)), Some(slot)) => {
                        let _ = std::thread::Builder::new().spawn_scoped(scope, move || {
                            let _ =
                                Connection::new(socket).map(|connection| self.serve(connection));
                            drop(slot);
                        });
                    }
                    _ => pause(),
                }
            }
        });
    }

    fn serve(&self, mut connection: Connection) {
        let head = connection.head();
        let asked = head.as_ref().ok().and_then(|head| Locale::from_tag(head.query("locale")?));
        let locale = asked.unwrap_or(self.locale);
        let routed =
            head.map_err(Refusal::from).and_then(|head| self.route(&mut connection, &head, locale));
        if let Err(Refusal(status, message)) = routed {
            let body = serde_json::json!({ "message": message.get(locale) });
            let _ = connection.respond(status, JSON, &body.to_string());
        }
        connection.close();
    }

    fn route(
        &self,
        connection: &mut Connection,
        head: &Head,
        locale: Locale,
    ) -> Result<(), Refusal> {
        self.guard.admit_site(head)?;
        let asset = ASSETS.iter().find(|(path, ..)| *path == head.path);
        let (kind, body) = match (head.method.as_str(), head.path.as_str(), asset) {
            ("GET", _, Some((_, kind, content))) => (*kind, content.to_string()),
            ("GET", "/", _) => {
                self.guard.admit_token(head.query("token"))?;
                ("text/html", page::page(&self.problems, locale))
            }
            ("POST", path, _) => {
                self.guard.admit_bearer(head)?;
                let answer = match path {
                    "/api/check" => {
                        return check::for_script(
                            self,
                            read_json(connection, head)?,
                            connection,
                            locale,
                        );
                    }
                    "/page/check" => {
                        return check::for_page(
                            self,
                            read_json(connection, head)?,
                            connection,
                            locale,
                        );
                    }
                    "/page/detect" => check::detect(read_json(connection, head)?),
                    "/page/decode" => crate::source::decode(&connection.body(head)?).into(),
                    "/page/explain" => {
                        explore::explain(self, read_json(connection, head)?, locale)?
                    }
                    _ => return Err(Status::NotFound.into()),
                };
                (JSON, answer.to_string())
            }
            (_, "/api/check", _) => {
                self.guard.admit_bearer(head)?;
                return Err(Status::MethodNotAllowed.into());
            }
            _ => return Err(Status::NotFound.into()),
        };
        let _ = connection.respond(Status::Ok, kind, &body);
        Ok(())
    }

    /// Never a path: a problem file names code to run.
    fn problem(&self, name: &str) -> Result<&Arc<Problem>, Refusal> {
        let with_id = |id: &str| self.problems.iter().rfind(|problem| problem.id == id);
        let by_other_name =
            || with_id(catalog::named(name).filter(|_| !name.starts_with(['.', '/']))?.id);
        with_id(name).or_else(by_other_name).ok_or_else(|| {
            let ids = self.problems.iter().map(|it| it.id.as_str()).collect::<Vec<_>>().join(", ");
            Refusal::bad(text!(
                "The problem must be one of: {ids}",
                "문제는 다음 중 하나여야 합니다: {ids}"
            ))
        })
    }
}

fn read_json<T: DeserializeOwned>(connection: &mut Connection, head: &Head) -> Result<T, Refusal> {
    let kind = head.headers("content-type").next().and_then(|kind| kind.split(';').next());
    if !kind.is_some_and(|kind| kind.trim().eq_ignore_ascii_case(JSON)) {
        return Err(Status::UnsupportedMediaType.into());
    }
    serde_json::from_slice(&connection.body(head)?).map_err(|error| {
        Refusal::bad(text!(
            "Cannot read the request's JSON: {error}",
            "요청의 JSON을 읽을 수 없습니다: {error}"
        ))
    })
}

impl Refusal {
    fn bad(message: Text) -> Refusal {
        Refusal(Status::BadRequest, message)
    }
}

impl From<Status> for Refusal {
    fn from(status: Status) -> Refusal {
        let mib = MAX_BODY >> 20;
        Refusal(
            status,
            match status {
                Status::Unauthorized => text!(
                    "The token is missing or wrong. Open the address that `banrye serve` printed.",
                    "토큰이 없거나 맞지 않습니다. `banrye serve` 명령이 출력한 주소로 접속해 주세요."
                ),
                Status::Forbidden => text!(
                    "Requests from other sites are refused.",
                    "다른 사이트에서 온 요청은 받지 않습니다."
                ),
                Status::NotFound => text!("There is no such page.", "없는 페이지입니다."),
                Status::MethodNotAllowed => text!("Use POST.", "POST 요청만 받습니다."),
                Status::LengthRequired => {
                    text!("Content-Length is required.", "Content-Length 헤더가 필요합니다.")
                }
                Status::ContentTooLarge => {
                    text!("The request is over {mib} MiB.", "요청이 {mib} MiB를 넘습니다.")
                }
                Status::UnsupportedMediaType => {
                    text!("Send the body as {JSON}.", "본문은 {JSON} 형식이어야 합니다.")
                }
                Status::TooManyRequests => text!(
                    "Other checks are running. Try again when one has ended.",
                    "다른 검사가 진행 중입니다. 끝난 뒤에 다시 시도해 주세요."
                ),
                Status::Ok | Status::BadRequest | Status::RequestTimeout => {
                    text!(
                        "The request is incomplete or malformed.",
                        "요청이 불완전하거나 형식이 잘못되었습니다."
                    )
                }
            },
        )
    }
}

/// A cap on how many of something run at once.
struct Slots(AtomicUsize);

struct Slot<'a>(&'a Slots);

impl Slots {
    fn new(count: usize) -> Slots {
        Slots(AtomicUsize::new(count))
    }

    fn take(&self) -> Option<Slot<'_>> {
        let taken =
            self.0.fetch_update(Ordering::SeqCst, Ordering::SeqCst, |free| free.checked_sub(1));
        taken.ok().map(|_| Slot(self))
    }
}

impl Drop for Slot<'_> {
    fn drop(&mut self) {
        self.0.0.fetch_add(1, Ordering::SeqCst);
    }
}
