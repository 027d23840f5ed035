//! The stepper and the growth plot.

use super::page::{END, HOME, LEFT, RIGHT, in_chromium};
use super::sample;
use crate::growth::{FLAGS, QUADRATIC, counting};

#[test]
fn a_trace_steps_by_keys_and_buttons_and_a_timeout_has_its_plot() {
    let folder = counting();
    folder.write("slow.py", QUADRATIC[0].2);
    folder.write("steps.py", sample("trace/steps.py").replace("(n):", "(a, n=2):"));
    in_chromium(&folder, &[], |page| {
        let open = |name: &str| page.go(&format!("file://{}/{name}", folder.path().display()));
        folder.run(&["trace", "steps.py", "[1]", "--html", "trace.html"]);
        open("trace.html");
        page.keys(&[RIGHT, RIGHT, RIGHT, LEFT]);
        page.shows(".count", "3 / 13");
        page.shows("dt.changed", "grid");
        page.holds("$$('.cells td').length == 5 && $('.current').innerText.includes('for i in')");
        page.keys(&[RIGHT, RIGHT]);
        page.shows(".stack", "add :2");
        page.keys(&[END]);
        page.shows(".printed", "합 3");
        page.click("[data-move=back]");
        page.shows(".count", "12 / 13");
        page.audit("trace");
        page.keys(&[HOME]);
        page.shows(".count", "1 / 13");

        // Silence is a right answer on a noisy machine, but not each time.
        let has_plot = |attempt: u32| {
            let name = format!("slow{attempt}.html");
            folder.run(&[&["check", "slow.py", "--html", &name], &FLAGS[..]].concat());
            open(&name);
            page.eval("$$('svg polyline').length > 1") == true
        };
        assert!((0..3).any(has_plot));
        page.audit("growth");
    });
}
