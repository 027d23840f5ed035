//! The page's markup. All its words are here, so that the scripts need no translations.

use std::sync::Arc;

use maud::{DOCTYPE, Markup, html};

use crate::languages;
use crate::problem::Problem;
use crate::text::{Locale, Text};
use crate::value::Value;

const EXAMPLE: &str = include_str!("../../examples/joystick.py");
const ICON: &str = "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 32 32'%3E\
    %3Crect width='32' height='32' rx='8' fill='%233358d4'/%3E\
    %3Cpath d='M8 13h16M8 19h16M20 7l-8 18' stroke='white' stroke-width='2.6' stroke-linecap='round'/%3E%3C/svg%3E";

pub fn page(problems: &[Arc<Problem>], locale: Locale) -> String {
    let say = |words: Text| words.get(locale).to_owned();
    let (other, other_name) = match locale {
        Locale::En => (Locale::Ko, "한국어"),
        Locale::Ko => (Locale::En, "English"),
    };
    let theme = say(text!("Light or dark", "밝게 또는 어둡게"));
    let offline = text!(
        "The server does not answer. Is `banrye serve` still running?",
        "서버가 응답하지 않습니다. `banrye serve` 명령이 실행 중인지 확인해 주세요."
    );
    let markup = html! {
        (DOCTYPE)
        html lang=(locale.tag()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { "banrye · 반례" }
                link rel="icon" href=(ICON);
                link rel="stylesheet" href="/view.css";
                link rel="stylesheet" href="/page.css";
                script defer src="/player.js" {}
                script type="module" src="/page.js" {}
            }
            body.banrye.app data-offline=(say(offline)) {
                header.top {
                    h1 { img src=(ICON) alt=""; "banrye" }
                    nav {
                        a href="#check" { (say(text!("Check", "검사"))) }
                        a href="#explore" { (say(text!("Explore", "살펴보기"))) }
                    }
                    button #locale type="button" lang=(other.tag()) { (other_name) }
                    button #theme type="button" title=(theme) aria-label=(theme) {
                        svg viewBox="0 0 20 20" aria-hidden="true" {
                            circle cx="10" cy="10" r="7" {}
                            path d="M10 3a7 7 0 0 1 0 14z" {}
                        }
                    }
                }
                main { (check(problems, &say)) (explore(problems, &say)) }
            }
        }
    };
    markup.into_string()
}

fn check(problems: &[Arc<Problem>], say: &dyn Fn(Text) -> String) -> Markup {
    let auto = say(text!("Detect", "자동"));
    let placeholder = text!(
        "Paste your solution here, or drop its file.",
        "풀이를 여기에 붙여 넣거나 파일을 끌어다 놓으세요."
    );
    html! {
        #check-view {
            form #check-form {
                .choices {
                    label {
                        span { (say(text!("Problem", "문제"))) }
                        select #problem {
                            option value="" data-label=(auto) { (auto) }
                            @for it in problems { option value=(it.id) { (say(it.title.clone())) } }
                        }
                    }
                    label {
                        span { (say(text!("Language", "언어"))) }
                        select #language {
                            option value="" data-label=(auto) { (auto) }
                            @for it in languages::ALL { option value=(it.id()) { (it.name()) } }
                        }
                    }
                }
                #editor {
                    #marks aria-hidden="true" {}
                    pre #gutter aria-hidden="true" {}
                    textarea #source wrap="off" spellcheck="false" autocapitalize="off" autocomplete="off"
                        required aria-label=(say(text!("Your code", "풀이 코드"))) placeholder=(say(placeholder)) {}
                }
                .actions {
                    button #run.primary type="submit" { (say(text!("Find a counterexample", "반례 찾기"))) }
                    button #cancel type="button" hidden { (say(text!("Cancel", "취소"))) }
                    button #open type="button" { (say(text!("Open a file", "파일 열기"))) }
                    input #file type="file" hidden;
                    kbd { "Ctrl+Enter" }
                }
            }
            #outcome {
                #status role="status" hidden
                    data-starting=(say(text!("Starting", "시작하는 중")))
                    data-unknown=(say(text!("Cannot tell which problem this solves. Choose it from the list.", "어떤 문제의 풀이인지 알 수 없습니다. 목록에서 문제를 골라 주세요.")))
                    data-cancelled=(say(text!("The check was cancelled.", "검사를 취소했습니다.")))
                    data-outdated=(say(text!("The code has changed since this result.", "이 결과가 나온 뒤에 코드가 바뀌었습니다."))) {}
                #result tabindex="-1" {
                    section.card.welcome {
                        h2 { (say(text!("It says “실패”. On which input?", "‘실패’라는데, 어떤 입력에서 틀렸을까요?"))) }
                        p.muted { (say(text!(
                            "banrye runs your solution on thousands of inputs, finds the smallest that goes wrong, and shows why. Your code stays on this computer.",
                            "풀이를 수천 가지 입력으로 실행해 가장 작은 반례를 찾고, 왜 틀렸는지 보여 줍니다. 코드는 이 컴퓨터 밖으로 나가지 않습니다."
                        ))) }
                        button #example type="button" data-source=(EXAMPLE) {
                            (say(text!("Try a wrong joystick solution", "틀린 조이스틱 풀이로 해 보기")))
                        }
                    }
                }
            }
        }
    }
}

fn explore(problems: &[Arc<Problem>], say: &dyn Fn(Text) -> String) -> Markup {
    let explained = || problems.iter().filter(|problem| problem.explain.is_some());
    let as_typed = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    html! {
        #explore-view hidden {
            form #explore-form {
                .segments role="radiogroup" aria-label=(say(text!("Problem", "문제"))) {
                    @for (index, it) in explained().enumerate() {
                        label {
                            input type="radio" name="subject" value=(it.id) checked[index == 0];
                            (say(it.title.clone()))
                        }
                    }
                }
                @for it in explained() {
                    @let example = it.examples.first().map(|example| &example.args[..]).unwrap_or_default();
                    .fields data-problem=(it.id) hidden {
                        @for (param, value) in it.signature.params.iter().zip(example) {
                            label {
                                span { (param.name) }
                                input id={ (it.id) "-" (param.name) } type="text" value=(as_typed(value))
                                    spellcheck="false" autocapitalize="off" autocomplete="off"
                                    aria-describedby="remark";
                            }
                        }
                    }
                }
                #remark role="status" {}
            }
            section #explanation.card {
                header {
                    h2 { (say(text!("Answer", "정답"))) " " output #answer {} }
                    p #click-hint.muted hidden {
                        (say(text!("Click a column to add a move.", "열을 클릭하면 크레인이 한 번 더 움직입니다.")))
                    }
                }
                #trace {}
            }
        }
    }
}
